//! Where the laid cards lead: paw prints, and a pale animal at their end.

use std::collections::BTreeMap;

use pawgram_art::{Art, palette};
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
    /// Where the animal itself stands, once the ghost has left there.
    start: Option<Square>,
}

impl Ghost {
    pub(crate) fn new(facing: Direction) -> Self {
        Self { facing, degrees: degrees(facing), prints: BTreeMap::new(), start: None }
    }

    pub(crate) fn turn(&mut self, to: Direction) {
        self.degrees += turn_degrees(self.facing, to);
        self.facing = to;
    }

    pub(crate) fn leave(&mut self, square: Square) {
        self.start.get_or_insert(square);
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
        // Under the animal it would look like a second head, so an arrow shows which way it faces.
        if self.start.is_none_or(|start| start == end) {
            let place = board.at(board.centre(end) + board.step(self.facing) * 0.55).scaled(0.42);
            scene
                .picture(("heading", seat), Layer::Animal, Art::BoardHeading, place)
                .raised(4)
                .turned(self.degrees)
                .pops();
            return;
        }
        // Their colours would mix, so on a jewel, a cheese or a pad it is a small badge, which leaves that in view.
        let (mut place, mut opacity) = (board.square(end).scaled(0.86), 0.62);
        if !is_bare {
            let centre = board.centre(end) + board.step(self.facing) * -0.2;
            (place, opacity) = (board.at(centre).scaled(0.52), 1.0);
            scene
                .plate(
                    ("ghost-disc", seat),
                    Layer::Animal,
                    palette::CREAM,
                    place.width,
                    place.scaled(1.08),
                )
                .raised(-5)
                .faded(0.92)
                .pops();
        }
        scene
            .picture(("ghost", seat), Layer::Animal, animal.top(), place)
            .raised(-4)
            .turned(self.degrees)
            .faded(opacity)
            .pops();
    }
}
