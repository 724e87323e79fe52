//! A tablet that lies flat: a tray on each player's side, and as large a board as they leave.

use pawgram_rules::{Seat, Size};
use pawgram_saves::Chair;

use super::board::BoardView;
use super::program_editor::{TrayPlace, TrayShape};
use crate::ui::{Point, Rect, SMALLEST_CONTROL, SeatFrame, ViewContext};

const MARGIN: f32 = 4.0;
const COACH_STRIP: f32 = 48.0;
const BUTTON_GAP: f32 = 20.0;
/// A square of this size gains little by being larger.
const ROOMY_SQUARE: f32 = 68.0;
/// A board that stays put may be this share of one that slides.
const WORTH_STAYING: f32 = 0.88;
/// The coach stands beside the board where there is this much room on each side of it.
const COACH_BUBBLE: f32 = 130.0;

#[derive(Clone, Copy)]
pub(super) struct FlatSeat {
    /// In quarter turns clockwise from the bottom.
    pub(super) side: u8,
    pub(super) cells: usize,
    pub(super) has_function: bool,
    /// Its tray stays open while others play.
    pub(super) plans_ahead: bool,
}

impl FlatSeat {
    fn is_at_short_side(self, is_wide: bool) -> bool {
        self.side.is_multiple_of(2) != is_wide
    }
}

pub(super) struct FlatLayout {
    pub(super) trays: Vec<TrayPlace>,
    pub(super) back: Rect,
    pub(super) menu: Rect,
    pub(super) board: Rect,
    /// Facing the player in focus.
    pub(super) coach: (SeatFrame, Rect),
}

/// Each player's side: the one that she has chosen, or else a usual one that is free. Those go
/// clockwise from the bottom, and take the short ends first, which leaves the most for the board.
pub(crate) fn sides_of(chairs: &[Chair], cx: &ViewContext) -> Vec<u8> {
    let is_wide = cx.safe_area().width > cx.safe_area().height;
    let usual: [u8; 4] = match (chairs.len(), is_wide) {
        (2, true) => [1, 3, 0, 2],
        (2, false) => [0, 2, 1, 3],
        (3, true) => [0, 1, 3, 2],
        _ => [0, 1, 2, 3],
    };
    let mut sides: Vec<Option<u8>> = Vec::new();
    for Chair { side, .. } in chairs {
        sides.push(side.map(|side| side % 4).filter(|side| !sides.contains(&Some(*side))));
    }
    for seat in 0..sides.len() {
        let mut offers = usual.get(seat).into_iter().chain(&usual).copied();
        sides[seat] = sides[seat].or_else(|| offers.find(|side| !sides.contains(&Some(*side))));
    }
    sides.into_iter().map(Option::unwrap_or_default).collect()
}

impl FlatLayout {
    /// The board has one size whoever is in `focus`. It keeps its place too, unless its squares would be small.
    pub(super) fn new(
        room: Rect,
        size: Size,
        seats: &[FlatSeat],
        focus: Seat,
        font_scale: f32,
    ) -> Self {
        let roomiest = |seat| Self::with_all_free_room(room, size, seats, seat, font_scale);
        let rooms: Vec<Rect> = (0..seats.len()).map(|seat| roomiest(seat).0.board).collect();
        let square =
            rooms.iter().map(|&room| BoardView::fitting_side(size, room)).fold(f32::MAX, f32::min);
        let shared = rooms.iter().copied().reduce(Rect::overlap).unwrap_or(room);
        let when_still = BoardView::fitting_side(size, shared);
        let square = if when_still >= ROOMY_SQUARE.min(square * WORTH_STAYING) {
            when_still
        } else {
            square
        };
        let (mut layout, has_bubble) = roomiest(focus);
        let (free, extent) = (layout.board, BoardView::extent(size, square));
        let nearest = |wanted: f32, length: f32, span: fn(&Rect) -> (f32, f32)| {
            let shared = span(&shared);
            let (from, to) = if shared.1 - shared.0 >= length - 0.5 { shared } else { span(&free) };
            wanted.max(from + length / 2.0).min(to - length / 2.0)
        };
        let middle = Point::new(
            nearest(room.centre().x, extent.x, |it| (it.x, it.right())),
            nearest(room.centre().y, extent.y, |it| (it.y, it.bottom())),
        );
        layout.board = Rect::around(middle, extent.x, extent.y);
        if has_bubble {
            let frame = layout.coach.0;
            // The buttons are at the far player's end.
            let mut beside = free;
            beside.cut_top((layout.back.bottom() - free.y).max(0.0));
            layout.coach.1 =
                bubble(frame.local_rect(beside), frame.local_rect(layout.board), font_scale);
        } else if font_scale > 1.0 {
            // Large text may have the room between the strip and the board, while it stays a strip.
            let (frame, strip) = &mut layout.coach;
            let spare = strip.y - frame.local_rect(layout.board).bottom() - 2.0 * MARGIN;
            let more = spare
                .min(strip.height * (font_scale - 1.0) / 2.0)
                .min(strip.width / 2.6 - strip.height)
                .max(0.0);
            (strip.y, strip.height) = (strip.y - more, strip.height + more);
        }
        if room.width > room.height {
            // Away from the fingers at a short side, as far as the board leaves room.
            let inward = |spare: f32| (spare - MARGIN).clamp(0.0, BUTTON_GAP);
            let widest = Rect::around(shared.centre(), extent.x, extent.y);
            layout.back.x += inward(widest.x - layout.back.right());
            layout.menu.x -= inward(layout.menu.x - widest.right());
        }
        layout
    }

    /// With whether the coach is still to be put beside the board.
    fn with_all_free_room(
        mut room: Rect,
        size: Size,
        seats: &[FlatSeat],
        focus: Seat,
        font_scale: f32,
    ) -> (Self, bool) {
        let scale = (room.shorter_side() / 760.0).clamp(1.0, 1.2);
        let is_wide = room.width > room.height;
        let (trays, mut clear) = cut_trays(&mut room, seats, focus, scale);
        let (small, with_buttons) = (SMALLEST_CONTROL * scale, clear);
        let (mut first, mut last) = match is_wide {
            true => (clear.cut_left(small), clear.cut_right(small)),
            false => (clear.cut_top(small), clear.cut_bottom(small)),
        };
        // Clear of the halo round a tray.
        let corner = |side: &mut Rect| {
            side.cut_top(if is_wide { 2.0 * MARGIN } else { 0.0 });
            side.cut_top(small)
        };
        let (back, menu) = (corner(&mut first).cut_left(small), corner(&mut last).cut_right(small));
        let room = match is_wide {
            true => Rect { x: clear.x, width: clear.width, ..room },
            false => Rect { y: clear.y, height: clear.height, ..room },
        };
        let frame = SeatFrame { origin: room.centre(), quarter_turns: seats[focus].side };
        let (mut free, extent) = (frame.local_rect(room.inset(2.0)), {
            let extent = BoardView::extent(size, BoardView::fitting_side(size, room));
            frame.local_rect(Rect::around(room.centre(), extent.x, extent.y))
        });
        let has_bubble = free.width - extent.width >= 2.0 * COACH_BUBBLE;
        // At a short side there is room to spare, and the line is short.
        let is_short_side = seats[focus].is_at_short_side(is_wide);
        let depth = match is_short_side {
            true => font_scale.clamp(1.0, 2.0) * 1.35,
            false => 1.0 + (font_scale - 1.0).clamp(0.0, 1.0) * 1.2,
        };
        let strip = COACH_STRIP * scale * depth;
        let coach = if has_bubble {
            free
        } else if is_short_side {
            // Between the buttons' corners, so that the board need not make way for it.
            free.cut_bottom((strip + 8.0 - small).max(0.0));
            let band = frame.local_rect(with_buttons);
            let corner = small + 3.0 * MARGIN;
            Rect::new(band.x + corner, free.bottom(), band.width - 2.0 * corner, strip)
        } else {
            let line = free.cut_bottom(strip + 8.0);
            let ends = if is_wide { 2.0 * BUTTON_GAP } else { 0.0 };
            Rect::around(line.centre(), line.width - ends, line.height)
        };
        let coach = (frame, Rect { height: strip, y: coach.y + 2.0, ..coach });
        (Self { trays, back, menu, board: frame.place_rect(free), coach }, has_bubble)
    }
}

/// In the wider of the two flanks, at the player's own end.
fn bubble(free: Rect, board: Rect, font_scale: f32) -> Rect {
    let (left, right) = (board.x - free.x, free.right() - board.right());
    let (x, width) = if left >= right { (free.x, left) } else { (board.right(), right) };
    let growth = font_scale.clamp(1.0, 2.0);
    let height = (190.0 * growth).min(free.height - 10.0);
    let middle = Point::new(x + width / 2.0, free.bottom() - height / 2.0 - 10.0);
    Rect::around(middle, (width - 8.0).min(240.0 * growth.sqrt()), height)
}

/// With the room that no tray ever covers, where buttons can stay.
fn cut_trays(
    room: &mut Rect,
    seats: &[FlatSeat],
    focus: Seat,
    scale: f32,
) -> (Vec<TrayPlace>, Rect) {
    let (is_wide, is_long) =
        (room.width > room.height, room.width.max(room.height) > 1100.0 * scale);
    let blank = TrayPlace {
        frame: SeatFrame::default(),
        width: room.shorter_side(),
        height: 0.0,
        shape: TrayShape::Strip,
        scale,
        is_in_small_window: false,
        hand: 0,
    };
    let mut trays = vec![blank; seats.len()];

    // The short sides are cut first, so that their trays get the whole of them.
    let is_short_side = |seat: Seat| seats[seat].is_at_short_side(is_wide);
    let mut order: Vec<Seat> = (0..seats.len()).collect();
    order.sort_by_cached_key(|&seat| usize::from(!is_short_side(seat)));
    let (whole, mut along, mut clear) = (*room, *room, *room);
    for seat in order {
        let (FlatSeat { side, cells, has_function, plans_ahead }, tray) =
            (seats[seat], &mut trays[seat]);
        let cells = if is_short_side(seat) && is_long { cells.min(14) } else { 1 };
        let rows = tray.lines_high(cells.div_ceil(7) + usize::from(has_function), has_function);
        cut_side(&mut clear, side, tray.height_for(rows) + MARGIN);
        if is_short_side(seat) {
            // As if it were open, so that the other trays stay where they are.
            cut_side(&mut along, side, tray.height_for(rows) + MARGIN);
        }
        if seat != focus && !plans_ahead {
            tray.shape = TrayShape::Slim;
        }
        tray.height = tray.height_for(rows);
        cut_side(room, side, tray.height + MARGIN);
        let strip =
            cut_side(&mut if is_short_side(seat) { whole } else { along }, side, tray.height);
        tray.width = strip.width.max(strip.height).min(800.0 * scale);
        let middle = SeatFrame { origin: strip.centre(), quarter_turns: side };
        let origin = middle.place(Point::new(tray.width, tray.height) * -0.5);
        tray.frame = SeatFrame { origin, ..middle };
    }
    (trays, clear)
}

fn cut_side(room: &mut Rect, side: u8, depth: f32) -> Rect {
    match side {
        0 => room.cut_bottom(depth),
        1 => room.cut_left(depth),
        2 => room.cut_top(depth),
        _ => room.cut_right(depth),
    }
}
