//! A board under the pencil. Every turtle always has its jewel, and no two pieces share a square.

mod arrange;
mod paint;
mod rules;

pub(super) use paint::Paint;
use pawgram_packs::AnyLevel;
use pawgram_rules::turtles::{Board, Mode};
use pawgram_rules::{Direction, Seat, Size, Square, mice, turtles};
use pawgram_saves::Sketch;

use crate::art::{Art, Drawing, Species};

/// Small enough for finger-sized squares on every phone.
const FIRST_SIDE: usize = 5;

#[derive(Clone, PartialEq)]
pub(crate) struct Canvas(pub(super) Sketch);

/// What is moved about rather than painted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece {
    Animal(Seat),
    Jewel(Seat),
}

impl Piece {
    pub(super) fn seat(self) -> Seat {
        let (Self::Animal(seat) | Self::Jewel(seat)) = self;
        seat
    }
}

impl Canvas {
    /// It can be won as it is, in either game.
    pub(super) fn blank(mode: Mode) -> Self {
        let size = Size::new(FIRST_SIDE, FIRST_SIDE).unwrap_or(Size::STANDARD);
        let (at, jewel) = (Square::new(0, 2), Square::new(4, 2));
        let turtle = turtles::Start { at, facing: Direction::East, jewel };
        let mouse = |corner, facing| mice::Start { at: Square::new(corner, corner), facing };
        Self(Sketch {
            is_for_mice: false,
            turtles: turtles::Setup::new(Board::bare(size), vec![turtle], mode),
            mice: mice::Setup {
                size,
                players: vec![mouse(0, Direction::South), mouse(4, Direction::North)],
                cheese: vec![Square::new(2, 2)],
                warps: Vec::new(),
                walls: Vec::new(),
            },
        })
    }

    pub(super) fn of(level: &AnyLevel) -> Self {
        let blank = Self::blank(Mode::default()).0;
        Self(match level {
            AnyLevel::Turtles(level) => Sketch { turtles: level.setup().clone(), ..blank },
            AnyLevel::Mice(level) => {
                Sketch { is_for_mice: true, mice: level.setup().clone(), ..blank }
            }
        })
    }

    /// `None` if it breaks a rule of the set-up, as a board with no cheese does.
    pub(super) fn level(&self) -> Option<AnyLevel> {
        match self.species() {
            Species::Turtle => self.turtle_level().map(AnyLevel::Turtles),
            Species::Mouse => mice::Level::new(self.0.mice.clone()).ok().map(AnyLevel::Mice),
        }
    }

    fn turtle_level(&self) -> Option<turtles::Level> {
        turtles::Level::new(self.0.turtles.clone()).ok()
    }

    pub(super) fn species(&self) -> Species {
        if self.0.is_for_mice { Species::Mouse } else { Species::Turtle }
    }

    pub(super) fn size(&self) -> Size {
        if self.0.is_for_mice { self.0.mice.size } else { self.0.turtles.board.size() }
    }

    pub(super) fn seats(&self) -> usize {
        if self.0.is_for_mice { self.0.mice.players.len() } else { self.0.turtles.players.len() }
    }

    /// Each piece with its square and, for an animal, the way it faces.
    pub(super) fn pieces(&self) -> Vec<(Piece, Square, Option<Direction>)> {
        if self.0.is_for_mice {
            let starts = self.0.mice.players.iter().enumerate();
            return starts
                .map(|(seat, start)| (Piece::Animal(seat), start.at, Some(start.facing)))
                .collect();
        }
        let both = |(seat, start): (Seat, &turtles::Start)| {
            [
                (Piece::Animal(seat), start.at, Some(start.facing)),
                (Piece::Jewel(seat), start.jewel, None),
            ]
        };
        self.0.turtles.players.iter().enumerate().flat_map(both).collect()
    }

    pub(super) fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces().into_iter().find(|&(_, at, _)| at == square).map(|(piece, ..)| piece)
    }

    pub(super) fn thumbnail(&self) -> Drawing {
        if self.0.is_for_mice {
            return crate::mice::setup_thumbnail(&self.0.mice);
        }
        let level = self.turtle_level();
        level.map_or_else(|| Drawing::new(1.0, 1.0), |level| crate::turtles::thumbnail(&level))
    }

    /// With a pencil in its corner, to show that it is not finished.
    pub(super) fn draft_thumbnail(&self) -> Drawing {
        let mut drawing = self.thumbnail();
        let side = drawing.width.min(drawing.height) * 0.42;
        let corner = crate::stage::Rect::new(drawing.width - side, 0.0, side, side);
        drawing.add(Art::ButtonEdit, corner);
        drawing
    }
}
