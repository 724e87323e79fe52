//! Where the laid cards lead: paw prints, and a pale animal at their end.

use std::collections::BTreeMap;

use pawgram_art::Art;
use pawgram_rules::{Direction, Seat, Square};

use super::pose::{degrees, turn_degrees};
use super::view::BoardView;
use crate::ui::{Animal, Layer, Scene};

pub(crate) struct Ghost {
    pub(crate) facing: Direction,
    /// Counts every turn, so that the ghost swings the way that a new card says.
    degrees: f32,
    /// The last print on each square.
    prints: BTreeMap<Square, Direction>,
}

impl Ghost {
    pub(crate) fn new(facing: Direction) -> Self {
        Self { facing, degrees: degrees(facing), prints: BTreeMap::new() }
    }

    pub(crate) fn turn(&mut self, to: Direction) {
        self.degrees += turn_degrees(self.facing, to);
        self.facing = to;
    }

    pub(crate) fn leave(&mut self, square: Square) {
        self.prints.insert(square, self.facing);
    }

    pub(crate) fn draw<A: Clone>(
        &self,
        seat: Seat,
        animal: Animal,
        (end, is_bare): (Square, bool),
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
        // One that has only turned peeps out from under the animal.
        let peep = if self.prints.is_empty() { 0.3 } else { 0.0 };
        // Their colours would mix, so on a jewel, a cheese or a pad it is small and nearly solid.
        let (size, opacity) =
            if is_bare || self.prints.is_empty() { (0.86, 0.62) } else { (0.6, 0.92) };
        let place = board.at(board.centre(end) + board.step(self.facing) * peep).scaled(size);
        scene
            .picture(("ghost", seat), Layer::Animal, animal.top(), place)
            .raised(-4)
            .turned(self.degrees)
            .faded(opacity)
            .pops();
    }
}
