//! Where the laid cards lead: paw prints, and a pale animal at their end.

use std::collections::{BTreeMap, BTreeSet};

use pawgram_art::{Art, palette};
use pawgram_rules::{Direction, Seat, Square};

use super::pose::{degrees, turn_degrees};
use super::view::BoardView;
use super::warp_line::draw_warp_line;
use crate::ui::{Animal, Layer, Rect, Scene};

/// What is on the square where the ghost ends.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum GhostSpot {
    Floor,
    /// Her jewel, or a cheese.
    Prize(Art),
    /// The same, but she crashes there, so it does not light up.
    MissedPrize(Art),
    /// Another animal, which she is hopping over.
    Animal,
    /// The same, but her cards go wrong there, and the mark of that needs the room.
    Crash,
    /// Her own animal, which the ghost hides, since she only turns it.
    Herself,
    Thing,
}

/// How the pale animal is drawn.
struct Figure {
    place: Rect,
    layer: Layer,
    level: i32,
    opacity: f32,
    /// It hides what would show through.
    disc: Option<Rect>,
}

pub(crate) struct Ghost {
    pub(crate) facing: Direction,
    /// Counts every turn, so that the ghost swings the way that a new card says.
    degrees: f32,
    /// The last print on each square.
    prints: BTreeMap<Square, Direction>,
    /// Where the animal itself stands, once the ghost has left there.
    start: Option<Square>,
    /// Where it has taken something on the way.
    prizes: BTreeSet<Square>,
    /// The pads that it has gone between.
    warps: BTreeSet<(Square, Square)>,
}

impl Ghost {
    pub(crate) fn new(facing: Direction) -> Self {
        Self {
            facing,
            degrees: degrees(facing),
            prints: BTreeMap::new(),
            start: None,
            prizes: BTreeSet::new(),
            warps: BTreeSet::new(),
        }
    }

    pub(crate) fn turn(&mut self, to: Direction) {
        self.degrees += turn_degrees(self.facing, to);
        self.facing = to;
    }

    pub(crate) fn leave(&mut self, square: Square) {
        self.start.get_or_insert(square);
        self.prints.insert(square, self.facing);
    }

    pub(crate) fn warp(&mut self, from: Square, to: Square) {
        self.leave(from);
        self.warps.insert((from, to));
    }

    pub(crate) fn take(&mut self, square: Square) {
        self.prizes.insert(square);
    }

    pub(crate) fn draw<A: Clone>(
        &self,
        seat: Seat,
        animal: Animal,
        (end, spot): (Square, GhostSpot),
        board: BoardView,
        scene: &mut Scene<A>,
    ) {
        for &(from, to) in &self.warps {
            let (ends, dot) = ((board.centre(from), board.centre(to)), (board.side * 0.1).min(7.0));
            draw_warp_line(("ghost", from, to), ends, 1.0, (animal.color(), dot), scene);
        }
        self.draw_trail(seat, (end, spot), board, scene);
        let Some(Figure { place, layer, level, opacity, disc }) = self.figure(end, spot, board)
        else {
            let ahead = board.at(board.centre(end) + board.step(self.facing) * 0.58).scaled(0.52);
            scene
                .picture(
                    ("heading", seat),
                    Layer::Animal,
                    Art::BoardHeading,
                    board.within_frame(ahead),
                )
                .raised(4)
                .turned(self.degrees)
                .pops();
            return;
        };
        if let Some(disc) = disc {
            scene
                .plate(("ghost-disc", seat), layer, palette::CREAM, disc.width, disc)
                .raised(level - 1)
                .pops();
        }
        scene
            .picture(("ghost", seat), layer, animal.top(), place)
            .raised(level)
            .turned(self.degrees)
            .faded(opacity)
            .pops();
        if let GhostSpot::Prize(prize) | GhostSpot::MissedPrize(prize) = spot {
            let back = board.at(board.centre(end) - board.step(self.facing) * 0.24).scaled(0.4);
            scene.picture(("ghost-prize", seat), layer, prize, back).raised(level + 1).pops();
        }
    }

    fn draw_trail<A: Clone>(
        &self,
        seat: Seat,
        (end, spot): (Square, GhostSpot),
        board: BoardView,
        scene: &mut Scene<A>,
    ) {
        // A print would be lost in a pad's swirl.
        let is_on_floor = |(square, _): &(&Square, _)| {
            self.warps.iter().all(|(from, to)| from != *square && to != *square)
        };
        for (&square, &facing) in self.prints.iter().filter(is_on_floor) {
            let place = board.square(square).scaled(0.85);
            scene
                .picture(("paw", seat, square), Layer::Trail, Art::BoardPaw, place)
                .turned(degrees(facing))
                .pops();
        }
        // Not in her colour, which rings the real animal, nor in gold, which rings what can be chosen.
        let passed = self.prizes.iter().copied().filter(|&square| square != end);
        for square in passed.chain(matches!(spot, GhostSpot::Prize(_)).then_some(end)) {
            let disc = board.square(square).scaled(0.96);
            scene
                .plate(("reached-rim", seat, square), Layer::Trail, palette::WOOD, disc.width, disc)
                .raised(2)
                .pops();
            scene
                .plate(
                    ("reached", seat, square),
                    Layer::Trail,
                    palette::WHITE,
                    disc.width,
                    disc.scaled(0.92),
                )
                .raised(3)
                .pops();
        }
    }

    /// `None` in a crash, and on her own animal, where it would look like a second head. An arrow then shows which way it faces.
    fn figure(&self, end: Square, spot: GhostSpot, board: BoardView) -> Option<Figure> {
        let (square, has_left) = (board.square(end), self.start.is_some_and(|start| start != end));
        let bare =
            |place, opacity| Figure { place, layer: Layer::Animal, level: -4, opacity, disc: None };
        Some(match spot {
            GhostSpot::Herself => Figure {
                layer: Layer::Effect,
                level: -2,
                disc: Some(square.scaled(0.94)),
                ..bare(square.scaled(0.9), 0.75)
            },
            // In mid-hop: small, and on a disc that sets it apart from the other.
            GhostSpot::Animal => {
                let ahead = board.at(board.centre(end) + board.step(self.facing) * 0.3);
                let disc = board.within_frame(ahead.scaled(0.68));
                Figure {
                    layer: Layer::Effect,
                    level: -2,
                    disc: Some(disc),
                    ..bare(disc.scaled(0.9), 0.8)
                }
            }
            GhostSpot::Crash => return None,
            _ if !has_left => return None,
            // It hides the prize, and carries a small one on its back.
            GhostSpot::Prize(_) | GhostSpot::MissedPrize(_) => {
                Figure { disc: Some(square), ..bare(square.scaled(0.84), 0.7) }
            }
            GhostSpot::Thing => Figure {
                level: 0,
                disc: Some(square.scaled(0.66)),
                ..bare(square.scaled(0.8), 0.75)
            },
            GhostSpot::Floor => bare(square.scaled(0.86), 0.68),
        })
    }
}
