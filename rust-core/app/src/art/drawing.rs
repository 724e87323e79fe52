use std::hash::{DefaultHasher, Hash, Hasher};

use super::Art;
use crate::boundary::Picture;
use crate::stage::Rect;

/// Sets a drawing's id apart from the ids of files.
const DRAWN: u32 = 1 << 31;

/// A picture that is put together as the app runs, such as a small view of a board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Art { art: Art, place: Rect, degrees: f32 },
    Block { color: u32, place: Rect },
}

impl Drawing {
    /// The size is in units of the drawing's own choosing.
    pub(crate) fn new(width: f32, height: f32) -> Self {
        Self { width, height, parts: Vec::new() }
    }

    pub(crate) fn add(&mut self, art: Art, place: Rect) {
        self.add_turned(art, place, 0.0);
    }

    pub(crate) fn add_turned(&mut self, art: Art, place: Rect, degrees: f32) {
        self.parts.push(Part::Art { art, place, degrees });
    }

    pub(crate) fn fill(&mut self, color: u32, place: Rect) {
        self.parts.push(Part::Block { color, place });
    }

    /// Its id follows from its content, so a shell's cache never shows a stale one.
    pub(crate) fn picture(&self, width: f32, height: f32, density: f32) -> Picture {
        let mut hasher = DefaultHasher::new();
        for part in &self.parts {
            let (what, place, degrees) = match *part {
                Part::Art { art, place, degrees } => (art as u32, place, degrees),
                Part::Block { color, place } => (color, place, 0.0),
            };
            (what, [place.x, place.y, place.width, place.height, degrees].map(f32::to_bits))
                .hash(&mut hasher);
        }
        [self.width, self.height].map(f32::to_bits).hash(&mut hasher);
        super::sized(hasher.finish() as u32 | DRAWN, width * density, height * density)
    }
}
