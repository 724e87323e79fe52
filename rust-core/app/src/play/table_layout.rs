//! Shares the window between the board and the trays.

use pawgram_rules::{Seat, Size};
use pawgram_saves::Chair;

use super::board::BoardView;
use super::flat_layout::{FlatLayout, FlatSeat, sides_of};
use super::program_editor::{TrayLayout, TrayPlace, TrayShape};
use crate::ui::{Rect, SMALLEST_CONTROL, SeatFrame, ViewContext};

const MARGIN: f32 = 4.0;
/// With a tray's own padding, this keeps cards 24 dp from where the system's swipes begin.
const SWIPE_MARGIN: f32 = 16.0;
/// The tray gives up lines of cards rather than leave the board squares smaller than this.
const FAIR_SQUARE: f32 = 26.0;
/// Below this the buttons move beside the board, if that helps.
const CRAMPED_SQUARE: f32 = 22.0;
const SMALLEST_SQUARE: f32 = 13.0;
/// With less room than this each way, the big controls shrink a little.
const SMALL_WINDOW: f32 = 460.0;
const COACH_STRIP: f32 = 34.0;
const ADVICE_HEIGHT: f32 = 104.0;
const WIDE_COACH: f32 = 780.0;
/// The coach gives way rather than leave the board less than this.
const ROOM_UNDER_COACH: f32 = 204.0;
const NARROWEST_COACH: f32 = 200.0;

const STRIP: f32 = 58.0;
const PANEL_WIDTH: f32 = 352.0;
/// For five cards of the hand.
const NARROWEST_TRAY: f32 = 296.0;
/// Four trays fit round the board on nothing smaller.
const SMALLEST_FLAT_TABLET: f32 = 590.0;

/// What one seat's tray must hold.
#[derive(Clone, Copy)]
pub(crate) struct TrayNeeds {
    /// How many cells should be in view at once.
    pub(crate) cells: usize,
    /// How many cards a turn is, at most, if that is fixed.
    pub(crate) slots: Option<usize>,
    pub(crate) has_function: bool,
    /// How many cards it has in its hand.
    pub(crate) hand: usize,
    /// Whether its player can lay cards while others play.
    pub(crate) plans_ahead: bool,
}

pub(crate) struct TableLayout {
    pub(crate) back: Rect,
    pub(crate) menu: Rect,
    /// For the players' portraits, where there are several.
    pub(crate) banner: Option<Rect>,
    /// For the coach's line. A crowded window has no room for it.
    pub(crate) coach: Option<(SeatFrame, Rect)>,
    pub(crate) board: Rect,
    /// For choosing among several boards.
    pub(crate) strip: Option<Rect>,
    /// One for each seat. Unless the tablet lies flat they are all the same, and one is shown.
    trays: Vec<TrayPlace>,
    /// Of each seat's main row, and of its frog's.
    cells: Vec<(usize, Option<usize>)>,
    pub(crate) is_flat: bool,
    /// There is no room to play.
    pub(crate) is_too_small: bool,
}

pub(crate) fn can_lie_flat(cx: &ViewContext) -> bool {
    cx.safe_area().shorter_side() >= SMALLEST_FLAT_TABLET
}

impl TableLayout {
    /// `lengths` are those of each seat's two rows. A tablet that lies `flat` has a seat in focus.
    pub(crate) fn new(
        board: Size,
        seats: &[TrayNeeds],
        lengths: impl Iterator<Item = [usize; 2]>,
        flat: Option<(&[Chair], Seat)>,
        cx: &ViewContext,
    ) -> Self {
        let mut room = cx.safe_area().inset(MARGIN);
        room.cut_bottom((room.bottom() - cx.window.height + SWIPE_MARGIN).max(0.0));
        let layout = if let Some((chairs, focus)) = flat {
            room.cut_top((SWIPE_MARGIN - room.y).max(0.0));
            Self::flat(room, board, seats, chairs, focus, cx)
        } else {
            Self::passed_on(room, board, seats, cx)
        };
        let cells = |(needs, [main, function]): (&TrayNeeds, [usize; 2])| {
            (main + needs.slots.unwrap_or(1), needs.has_function.then_some(function + 1))
        };
        Self { cells: seats.iter().zip(lengths).map(cells).collect(), ..layout }
    }

    pub(crate) fn tray(&self, seat: Seat) -> TrayLayout {
        TrayLayout::new(self.trays[seat], self.cells[seat])
    }

    /// For a grown-up's advice, which is long. The board gives up the room, and so stays in view.
    /// Over a tray at the side, or in a tablet's wide bar, the coach has enough already.
    pub(super) fn enlarge_coach(&mut self, cx: &ViewContext) {
        let is_wide = |place: Rect| place.width >= WIDE_COACH && !cx.has_large_text();
        if self.coach.is_some_and(|(_, place)| place.x >= self.board.right() || is_wide(place)) {
            return;
        }
        let wanted = ADVICE_HEIGHT * cx.scale() * cx.window.font_scale.max(1.0);
        let strip = self.coach.map(|(_, place)| place).filter(|it| it.y > self.back.centre().y);
        let had = strip.map_or(0.0, |it| it.height);
        let more = self.board.cut_top((wanted - had).clamp(0.0, self.board.height * 0.4));
        let place = strip.map_or(more, |it| Rect { height: had + more.height, ..it });
        self.coach = Some((SeatFrame::default(), place));
    }

    /// From whichever way the board has room to spare.
    pub(super) fn cut_strip(&mut self, cx: &ViewContext) {
        let (side, board) = (STRIP * cx.scale(), &mut self.board);
        let is_beside = board.width > board.height && board.height >= 3.0 * SMALLEST_CONTROL;
        self.strip = Some(if is_beside { board.cut_left(side) } else { board.cut_top(side) });
    }

    /// What sets the ids in this seat's tray apart, where several trays are in view.
    pub(super) fn id_prefix(&self, seat: Seat) -> String {
        if self.is_flat { format!("seat{}-", seat + 1) } else { String::new() }
    }

    /// The roomiest tray that leaves the board fair squares, or else whichever leaves it the largest.
    fn passed_on(room: Rect, board: Size, seats: &[TrayNeeds], cx: &ViewContext) -> Self {
        let scale = cx.scale();
        let is_sideways =
            room.width > room.height * 1.1 && room.width >= PANEL_WIDTH * scale + 200.0;
        let width = if is_sideways { PANEL_WIDTH * scale } else { room.width.min(520.0 * scale) };
        let blank = TrayPlace {
            frame: SeatFrame::default(),
            width,
            height: 0.0,
            shape: TrayShape::Panel,
            scale,
            is_in_small_window: room.width.max(room.height) < SMALL_WINDOW,
            hand: seats.iter().map(|seat| seat.hand).max().unwrap_or(0),
        };
        let cells = seats.iter().map(|seat| seat.cells).max().unwrap_or(1);
        // One tray for all, so that the board does not jump to another size at each turn.
        let heights = blank.row_heights(cells, seats.iter().any(|seat| seat.has_function));
        let with = |shape, rows| {
            let tray = TrayPlace { shape, ..blank };
            Self::around(
                TrayPlace { height: tray.height_for(rows), ..tray },
                is_sideways,
                room,
                seats.len(),
                cx,
            )
        };
        let square = |layout: &Self| BoardView::fitting_side(board, layout.board);
        let widest = BoardView::fitting_side(board, room);
        let wanted =
            |index| if index == 0 && !is_sideways { widest.min(60.0) * 0.9 } else { FAIR_SQUARE };
        let mut panels = heights.iter().map(|&rows| with(TrayShape::Panel, rows)).enumerate();
        let fair = panels.find(|(index, layout)| {
            !layout.is_too_small && (is_sideways || square(layout) >= wanted(*index))
        });
        let least = heights.last().copied().unwrap_or_default();
        let mut layout = fair.map_or_else(|| with(TrayShape::Panel, least), |(_, layout)| layout);
        if !is_sideways && square(&layout) < CRAMPED_SQUARE {
            let low = with(TrayShape::Low { rise: 0.0 }, least);
            layout = if !low.is_too_small && square(&low) > square(&layout) { low } else { layout };
        }
        layout.is_too_small |= square(&layout) < SMALLEST_SQUARE;
        layout
    }

    /// The bar and the board, in what `tray` leaves of `room`.
    fn around(
        mut tray: TrayPlace,
        is_sideways: bool,
        mut room: Rect,
        seats: usize,
        cx: &ViewContext,
    ) -> Self {
        let mut is_too_small = tray.height > room.height || tray.width < NARROWEST_TRAY;
        let small = SMALLEST_CONTROL * tray.scale;
        // A tray at the side may leave the bar, and so the coach's line, the whole width.
        let has_wide_bar = is_sideways && seats == 1 && room.height >= tray.height + small + MARGIN;
        let wide_bar = has_wide_bar.then(|| room.cut_top(small));
        let mut strip = if is_sideways {
            room.cut_right(tray.width + MARGIN).cut_right(tray.width)
        } else {
            room.cut_bottom(tray.height + MARGIN).cut_bottom(tray.height)
        };
        let over_tray = cut_large_coach(&mut strip, &mut tray.height, cx);
        tray.frame.origin = Rect::around(strip.centre(), tray.width, tray.height).at(0.0, 0.0);

        let mut bar = wide_bar.unwrap_or_else(|| room.cut_top(small));
        let (back, menu) = cx.cut_corners(&mut bar, small);
        let is_crowded = bar.width < seats as f32 * small;
        let banner = (seats > 1).then(|| if is_crowded { room.cut_bottom(small) } else { bar });
        let free_bar = banner.is_none().then_some(bar);
        let (coach, banner) =
            match over_tray.or_else(|| cut_coach(&mut room, free_bar, has_wide_bar, cx)) {
                // With room for only one of them, the line matters more than the portraits.
                None if !is_crowded && bar.width >= NARROWEST_COACH => (Some(bar), None),
                coach => (coach, banner),
            };
        if let TrayShape::Low { .. } = tray.shape {
            let flank = tray.flank(room.height);
            (tray.shape, is_too_small) =
                (TrayShape::Low { rise: room.height }, is_too_small || flank.is_none());
            room =
                Rect::around(room.centre(), tray.width - 2.0 * flank.unwrap_or(0.0), room.height);
        }
        let (board, trays, cells) = (room.inset(1.0), vec![tray; seats], Vec::new());
        let coach = coach.map(|place| (SeatFrame::default(), place));
        Self {
            back,
            menu,
            banner,
            coach,
            board,
            strip: None,
            trays,
            cells,
            is_flat: false,
            is_too_small,
        }
    }

    fn flat(
        room: Rect,
        size: Size,
        needs: &[TrayNeeds],
        chairs: &[Chair],
        focus: Seat,
        cx: &ViewContext,
    ) -> Self {
        let seat = |((needs, chair), side): ((&TrayNeeds, &Chair), u8)| FlatSeat {
            side,
            cells: needs.cells,
            has_function: needs.has_function,
            plans_ahead: needs.plans_ahead && !chair.sits_out,
        };
        let sides = sides_of(chairs, cx);
        let seats: Vec<FlatSeat> = needs.iter().zip(chairs).zip(sides).map(seat).collect();
        let FlatLayout { trays, back, menu, board, coach } =
            FlatLayout::new(room, size, &seats, focus, cx.window.font_scale);
        Self {
            back,
            menu,
            banner: None,
            coach: Some(coach),
            board,
            strip: None,
            trays,
            cells: Vec::new(),
            is_flat: true,
            is_too_small: false,
        }
    }
}

/// Large text needs more lines than a strip over the board has, so it takes the room above a tray
/// at the side. That leaves the tray the rest of its `column`, into which its height grows.
fn cut_large_coach(column: &mut Rect, tray: &mut f32, cx: &ViewContext) -> Option<Rect> {
    let (line, gap) = (SMALLEST_CONTROL * cx.scale() * cx.window.font_scale, 2.0 * MARGIN);
    let height = (column.height - *tray - gap).min(2.6 * line);
    (cx.has_large_text() && height >= 2.0 * line).then(|| {
        *tray = (column.height - height - gap).min(*tray * 1.3);
        *column = Rect::around(column.centre(), column.width, height + gap + *tray);
        column.cut_top(height + gap).cut_top(height)
    })
}

/// The place of the coach's line: the top `bar`, if that is free and will do, or else a strip of `room`.
fn cut_coach(
    room: &mut Rect,
    bar: Option<Rect>,
    is_bar_wide: bool,
    cx: &ViewContext,
) -> Option<Rect> {
    let small = SMALLEST_CONTROL * cx.scale();
    let spare = room.height - ROOM_UNDER_COACH * cx.scale();
    let has_large_text = cx.has_large_text();
    // It may have more lines where a square board would leave that unused.
    let for_large_text = small * cx.window.font_scale;
    let unused = (room.height - for_large_text - room.width).clamp(0.0, for_large_text * 0.6);
    match bar {
        _ if has_large_text && spare >= for_large_text => {
            Some(room.cut_top(for_large_text + unused))
        }
        None => {
            let height = [small, COACH_STRIP * cx.scale()].into_iter().find(|&it| it <= spare);
            height.map(|height| {
                // What a square board leaves unused sets it apart from the portraits, and gives it a third line.
                let unused = (room.height - height - room.width).clamp(0.0, small * 0.6);
                room.cut_top(height + unused).cut_bottom(height + unused * 0.8)
            })
        }
        // A board in a narrow column leaves room to spare above it.
        Some(bar) if bar.width < NARROWEST_COACH && room.height > room.width => {
            Some(room.cut_top(small))
        }
        // A wide bar reaches over the tray, so it cannot grow downwards.
        Some(bar) if has_large_text && !is_bar_wide => {
            Some(Rect { height: bar.height + room.cut_top(spare.max(0.0)).height, ..bar })
        }
        Some(bar) => Some(bar),
    }
}
