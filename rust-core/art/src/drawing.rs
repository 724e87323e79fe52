use std::hash::{DefaultHasher, Hash, Hasher};

use crate::files::Art;
use crate::raster::Raster;

/// Sets a drawing's id apart from the ids of files.
const DRAWN: u32 = 1 << 31;

/// A rectangle of a drawing, from its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// A picture that is put together as the app runs, such as a small view of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub(crate) parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Art { art: Art, place: Area, degrees: f32 },
    Block { color: u32, place: Area },
    Pill { color: u32, place: Area },
}

impl Drawing {
    /// The size is in units of the drawing's own choosing.
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, parts: Vec::new() }
    }

    pub fn add(&mut self, art: Art, place: impl Into<Area>) {
        self.add_turned(art, place, 0.0);
    }

    pub fn add_turned(&mut self, art: Art, place: impl Into<Area>, degrees: f32) {
        self.parts.push(Part::Art { art, place: place.into(), degrees });
    }

    pub fn fill(&mut self, color: u32, place: impl Into<Area>) {
        self.parts.push(Part::Block { color, place: place.into() });
    }

    /// With round ends. It lies or stands, whichever way it is longer.
    pub fn fill_pill(&mut self, color: u32, place: impl Into<Area>) {
        self.parts.push(Part::Pill { color, place: place.into() });
    }

    /// The same, with a rim of this colour and width inside its `place`.
    pub fn fill_rimmed_pill(
        &mut self,
        color: u32,
        (rim, width): (u32, f32),
        place: impl Into<Area>,
    ) {
        let place = place.into();
        let inside = Area {
            x: place.x + width,
            y: place.y + width,
            width: place.width - 2.0 * width,
            height: place.height - 2.0 * width,
        };
        self.fill_pill(rim, place);
        self.fill_pill(color, inside);
    }

    /// Another drawing, as large as fits in the middle of `room`.
    pub fn fit(&mut self, other: &Self, room: impl Into<Area>) {
        let room = room.into();
        let scale = (room.width / other.width).min(room.height / other.height);
        let (left, top) = (
            room.x + (room.width - other.width * scale) / 2.0,
            room.y + (room.height - other.height * scale) / 2.0,
        );
        self.parts.extend(other.parts.iter().copied().map(|mut part| {
            let (Part::Art { place, .. } | Part::Block { place, .. } | Part::Pill { place, .. }) =
                &mut part;
            *place = Area {
                x: left + place.x * scale,
                y: top + place.y * scale,
                width: place.width * scale,
                height: place.height * scale,
            };
            part
        }));
    }

    /// In the middle of a square, so that drawings of any shape line up.
    #[must_use]
    pub fn squared(&self) -> Self {
        let mut square = Self::new(1.0, 1.0);
        square.fit(self, Area { x: 0.0, y: 0.0, width: 1.0, height: 1.0 });
        square
    }

    /// Each with its place and its degrees, the lowest first.
    pub fn pictures(&self) -> impl Iterator<Item = (Art, Area, f32)> {
        self.parts.iter().filter_map(|part| match *part {
            Part::Art { art, place, degrees } => Some((art, place, degrees)),
            Part::Block { .. } | Part::Pill { .. } => None,
        })
    }

    /// Its id follows from its content, so a shell's cache never shows a stale one.
    pub fn raster(&self, width: f32, height: f32, density: f32) -> Raster {
        let mut hasher = DefaultHasher::new();
        for part in &self.parts {
            let (what, place, degrees) = match *part {
                Part::Art { art, place, degrees } => (art as u32, place, degrees),
                Part::Block { color, place } => (color, place, 0.0),
                Part::Pill { color, place } => (color, place, 1.0),
            };
            (what, [place.x, place.y, place.width, place.height, degrees].map(f32::to_bits))
                .hash(&mut hasher);
        }
        [self.width, self.height].map(f32::to_bits).hash(&mut hasher);
        Raster::at_least(hasher.finish() as u32 | DRAWN, width * density, height * density)
    }
}
