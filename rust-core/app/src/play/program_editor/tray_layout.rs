//! Where everything in a seat's tray is, in that seat's own frame.

use super::card::PlayingCard;
use super::grid::{Grid, SMALLEST_CELL};
use super::hand_rules::HandRules;
use super::rows::Row;
use crate::ui::{Point, Rect, SMALLEST_CONTROL, SeatFrame};

const BIG_CONTROL: f32 = 64.0;
const BIG_CONTROL_WHEN_NARROW: f32 = 56.0;
const PADDING: f32 = 8.0;
const GAP: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TrayShape {
    /// Buttons, rows and hand, one above the other.
    Panel,
    /// Long and low, for one side of a tablet that lies flat.
    Strip,
    /// One line, for a side whose player has nothing to do.
    Slim,
    /// Only the rows and the hand. The buttons stand beside the board, in this much room above.
    Low { rise: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrayPlace {
    pub(crate) frame: SeatFrame,
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) shape: TrayShape,
    pub(crate) scale: f32,
    pub(crate) is_in_small_window: bool,
    /// How many cards the hand has.
    pub(crate) hand: usize,
}

impl TrayPlace {
    /// Of the hand's cards, run and bug.
    fn big(&self) -> f32 {
        let fits_five = self.width >= 5.0 * BIG_CONTROL + 2.0 * PADDING;

        self.scale
            * if fits_five && !self.is_in_small_window {
                BIG_CONTROL
            } else {
                BIG_CONTROL_WHEN_NARROW
            }
    }

    fn small(&self) -> f32 {
        self.scale * SMALLEST_CONTROL
    }

    /// Five always share a line. A hand with brackets may need two.
    fn hand_lines(&self) -> usize {
        let in_a_line = ((self.width - 2.0 * PADDING) / self.big()) as usize;
        self.hand.div_ceil(in_a_line.max(5)).max(1)
    }

    /// Its height, if its rows have this much between them.
    pub(crate) fn height_for(&self, rows: f32) -> f32 {
        let above_hand = match self.shape {
            TrayShape::Panel => self.big() + GAP + rows,
            TrayShape::Strip => rows.max(self.big()),
            TrayShape::Low { .. } => rows,
            TrayShape::Slim => return 2.0 * PADDING + self.big(),
        };
        2.0 * PADDING + self.big() * self.hand_lines() as f32 + GAP + above_hand
    }

    /// The height of this many lines of cells at their full size.
    pub(crate) fn lines_high(&self, lines: usize, has_function: bool) -> f32 {
        lines as f32 * self.small() + if has_function { GAP } else { 0.0 }
    }

    /// The heights that the rows might have between them. The first shows `cells` at their full
    /// size, the second shows them shrunk, and the last has one line for each row.
    pub(crate) fn row_heights(&self, cells: usize, has_function: bool) -> Vec<f32> {
        let (small, shrunk) = (self.small(), SMALLEST_CELL * self.scale);
        let lines = |side: f32| {
            cells.div_ceil(((self.width - 2.0 * PADDING) / side + 0.01).max(1.0) as usize)
        };
        let fewer = (1..=lines(shrunk)).rev().map(|lines| (lines as f32 * shrunk).max(small));
        let heights = [lines(small) as f32 * small].into_iter().chain(fewer);
        heights.map(|height| height + if has_function { small + GAP } else { 0.0 }).collect()
    }

    /// How much of the width the buttons of a low tray take from each side of the board, if they fit.
    pub(crate) fn flank(&self, rise: f32) -> Option<f32> {
        let (big, small) = (self.big(), self.small());
        match rise - big {
            spare if spare >= 2.0 * small => Some(big),
            spare if spare >= small => Some(2.0 * small),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TrayLayout {
    pub(crate) place: TrayPlace,
    pub(crate) bug: Rect,
    /// The bin, or whatever is shown while no card could go in it.
    pub(crate) bin: Rect,
    /// Whose tray it is.
    pub(crate) owner: Rect,
    pub(crate) hint: Rect,
    pub(crate) step: Rect,
    pub(crate) run: Rect,
    pub(crate) hand: Rect,
    /// The rows, and in a panel the hand too: where something big can be shown in their place.
    pub(crate) body: Rect,
    main: Grid,
    /// With the place of the frog that labels it.
    pub(super) function: Option<(Rect, Grid)>,
}

impl TrayLayout {
    /// `cells` is how many the main row has to show, and the frog's if there is one.
    pub(crate) fn new(place: TrayPlace, cells: (usize, Option<usize>)) -> Self {
        let (big, small) = (place.big(), place.small());
        let mut rows = Rect::new(0.0, 0.0, place.width, place.height).inset(PADDING);
        // Wrists rest on the bottom edge, so the bug and the bin are never on it.
        let mut hand = rows.cut_bottom(big * place.hand_lines() as f32);
        rows.cut_bottom(GAP);
        let gap = ((rows.width - 2.0 * big - 4.0 * small) / 5.0).clamp(0.0, GAP);
        let left = |line: &mut Rect, side: f32| {
            Rect::square(line.cut_left(side + gap).cut_left(side).centre(), side)
        };
        let right = |line: &mut Rect, side: f32| {
            Rect::square(line.cut_right(side + gap).cut_right(side).centre(), side)
        };
        let (bug, bin, owner, hint, step, run, body);
        match place.shape {
            TrayShape::Panel => {
                let mut line = rows.cut_top(big);
                rows.cut_top(GAP);
                (bug, bin) = (left(&mut line, big), left(&mut line, small));
                (run, step, hint) =
                    (right(&mut line, big), right(&mut line, small), right(&mut line, small));
                owner = line.inner_square();
                body = Rect::new(rows.x, rows.y, rows.width, hand.bottom() - rows.y);
            }
            TrayShape::Strip => {
                (bug, hint, bin) =
                    (left(&mut rows, big), right(&mut rows, small), right(&mut rows, small));
                (owner, run, step) =
                    (left(&mut hand, big), right(&mut hand, big), right(&mut hand, small));
                body = Rect::new(hand.x, rows.y, rows.right() - hand.x, hand.bottom() - rows.y);
            }
            TrayShape::Slim => {
                hand = Rect::new(0.0, 0.0, place.width, place.height).inset(PADDING);
                (bug, owner, run) =
                    (left(&mut hand, big), left(&mut hand, small), right(&mut hand, big));
                (bin, hint, step, body) = (run, run, run, hand);
            }
            TrayShape::Low { rise } => {
                let is_tall = place.flank(rise) == Some(big);
                let column = |edge: f32, inwards: f32| {
                    let at = |across: f32, up: f32| Point::new(edge + inwards * across, -up - 2.0);
                    let third = if is_tall {
                        at(small / 2.0, big + 1.5 * small)
                    } else {
                        at(1.5 * small, big + small / 2.0)
                    };
                    let places = [
                        (at(big / 2.0, big / 2.0), big),
                        (at(small / 2.0, big + small / 2.0), small),
                        (third, small),
                    ];
                    places.map(|(centre, side)| Rect::square(centre, side))
                };
                [bug, bin, owner] = column(0.0, 1.0);
                [run, step, hint] = column(place.width, -1.0);
                body = Rect::new(rows.x, rows.y, rows.width, hand.bottom() - rows.y);
            }
        }
        let (main, function) = match cells {
            (main, Some(function)) => {
                let (main, function) = share_room(rows, [main, function], place.scale);
                (main, Some(function))
            }
            (_, None) => (Grid::new(rows, place.scale), None),
        };
        Self { place, bug, bin, owner, hint, step, run, hand, body, main, function }
    }

    /// Her place while the bug is the only other thing in her line.
    pub(crate) fn owner_alone(&self) -> Rect {
        match self.place.shape {
            TrayShape::Panel => {
                Rect { x: self.body.centre().x - self.owner.width / 2.0, ..self.owner }
            }
            _ => self.owner,
        }
    }

    pub(crate) fn whole(&self) -> Rect {
        Rect::new(0.0, 0.0, self.place.width, self.place.height)
    }

    /// The line of a panel's buttons, but for the bug.
    pub(crate) fn beside_bug(&self) -> Option<Rect> {
        let left = self.bug.right() + GAP;
        let line = Rect::new(left, self.bug.y, self.run.right() - left, self.bug.height);
        (self.place.shape == TrayShape::Panel).then(|| self.place.frame.place_rect(line))
    }

    /// Places the size of the hand's cards, spread along its line.
    pub(crate) fn hand_places(&self, count: usize) -> impl Iterator<Item = Rect> + use<> {
        let lines = if count > 5 { self.place.hand_lines() } else { 1 };
        let (side, in_a_line, gap) =
            (self.card_side(), count.div_ceil(lines).max(1), 14.0 * self.place.scale);
        let mut room = Rect::around(self.hand.centre(), self.hand.width, side * lines as f32);
        (0..count).step_by(in_a_line).flat_map(move |first| {
            room.cut_top(side).spread(in_a_line.min(count - first), side, gap)
        })
    }

    pub(super) fn card_side(&self) -> f32 {
        self.hand.height / self.place.hand_lines() as f32
    }

    pub(super) fn hand_place<C: PlayingCard>(&self, rules: &HandRules<C>, card: C) -> Option<Rect> {
        let index = rules.hand.iter().position(|offered| offered.slug() == card.slug())?;
        self.hand_places(rules.places()).nth(index)
    }

    pub(super) fn grid(&self, row: Row) -> Option<Grid> {
        match row {
            Row::Main => Some(self.main),
            Row::Function => self.function.map(|(_, grid)| grid),
        }
    }
}

/// Between the main row and the frog's, with its label. It hides the fewest cells, then shrinks the
/// fewest, and is otherwise as even as can be.
fn share_room(room: Rect, cells: [usize; 2], scale: f32) -> (Grid, (Rect, Grid)) {
    let (small, both) = (SMALLEST_CONTROL * scale, room.height - GAP);
    let split = |height: f32| {
        let mut main = room;
        let mut function = main.cut_bottom(height);
        main.cut_bottom(GAP);
        let frog = function.cut_left(small).inner_square();
        (Grid::new(main, scale), (frog, Grid::new(function, scale)))
    };
    let cost = |&height: &f32| {
        let (main, (_, function)) = split(height);
        let rows = [(main.capacities(), cells[0]), (function.capacities(), cells[1])];
        let hidden: usize = rows.iter().map(|&([_, most], cells)| cells.saturating_sub(most)).sum();
        let shrunk: usize =
            rows.iter().filter(|&&([most, _], cells)| cells > most).map(|row| row.1).sum();
        (hidden, shrunk, (height - both / 2.0).abs() as usize)
    };
    let whole_lines =
        (1..=6).flat_map(|lines| [small, SMALLEST_CELL * scale].map(|side| side * lines as f32));
    let heights = whole_lines.filter(|&height| height >= small && both - height >= small - 0.01);
    split([both / 2.0].into_iter().chain(heights).min_by_key(cost).unwrap_or(small))
}
