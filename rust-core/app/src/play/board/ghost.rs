//! Where the laid cards lead: paw prints, and a pale animal at their end.

use std::collections::{BTreeMap, BTreeSet};

use pawgram_art::{Art, palette};
use pawgram_rules::{Direction, Seat, Square};

use super::pose::{degrees, turn_degrees};
use super::view::BoardView;
use crate::ui::{Animal, Layer, Scene};

/// What is on the square where the ghost ends.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum GhostSpot {
    Floor,
    /// Her jewel, or a cheese.
    Prize,
    /// The same, but she crashes there, so it is not ringed.
    MissedPrize,
    Animal,
    /// Her own animal, which the ghost hides, since she only turns it.
    Herself,
    Thing,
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
}

impl Ghost {
    pub(crate) fn new(facing: Direction) -> Self {
        Self {
            facing,
            degrees: degrees(facing),

            prints: BTreeMap::new(),
            start: None,
            prizes: BTreeSet::new(),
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
        for (&square, &facing) in &self.prints {
            let place = board.square(square).scaled(0.85);
            scene
                .picture(("paw", seat, square), Layer::Trail, Art::BoardPaw, place)
                .turned(degrees(facing))
                .pops();
        }
        // Their colours would mix, so a prize lights up in its place.
        let passed = self.prizes.iter().copied().filter(|&square| square != end);
        for square in passed.chain((spot == GhostSpot::Prize).then_some(end)) {
            for (level, color, size) in [(1, animal.color(), 1.06), (2, palette::WHITE, 0.9)] {
                let disc = board.square(square).scaled(size);
                scene
                    .plate(("reached", seat, square, level), Layer::Trail, color, disc.width, disc)
                    .raised(level)
                    .pops();
            }
        }
        if spot == GhostSpot::Herself {
            let place = board.square(end);
            scene
                .plate(
                    ("ghost-disc", seat),
                    Layer::Effect,
                    palette::CREAM,
                    place.width,
                    place.scaled(0.94),
                )
                .raised(-3);
            scene
                .picture(("ghost", seat), Layer::Effect, animal.top(), place.scaled(0.9))
                .raised(-2)
                .turned(self.degrees)
                .faded(0.75)
                .pops();
            return;
        }
        // It noses the prize. An arrow there would seem to send it further.
        if matches!(spot, GhostSpot::Prize | GhostSpot::MissedPrize)
            && self.start.is_some_and(|start| start != end)
        {
            let behind = board.centre(end) - board.step(self.facing) * 0.2;
            let place = board.at(behind).scaled(0.58);
            scene
                .picture(("ghost", seat), Layer::Animal, animal.top(), place)
                .raised(-4)
                .turned(self.degrees)
                .faded(0.85)
                .pops();
            return;
        }
        // On an animal it would look like a second head. An arrow shows which way it faces.
        if spot == GhostSpot::Animal || self.start.is_none_or(|start| start == end) {
            let place = board.within_frame(
                board.at(board.centre(end) + board.step(self.facing) * 0.58).scaled(0.52),
            );
            scene
                .picture(("heading", seat), Layer::Animal, Art::BoardHeading, place)
                .raised(4)
                .turned(self.degrees)
                .pops();
            return;
        }
        // Anything else would show through, so a disc hides all but its rim.
        let place = board.square(end).scaled(if spot == GhostSpot::Floor { 0.86 } else { 0.72 });
        if spot == GhostSpot::Thing {
            let disc = place.scaled(0.92);
            scene
                .plate(("ghost-disc", seat), Layer::Animal, palette::CREAM, disc.width, disc)
                .raised(-1)
                .pops();
        }
        scene
            .picture(("ghost", seat), Layer::Animal, animal.top(), place)
            .raised(if spot == GhostSpot::Thing { 0 } else { -4 })
            .turned(self.degrees)
            .faded(if spot == GhostSpot::Thing { 0.9 } else { 0.62 })
            .pops();
    }
}
