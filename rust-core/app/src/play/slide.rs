//! The board's glide to a new place, when a flat tablet's trays change.

use crate::ui::{Point, Rect, ease};

const MILLIS: f32 = 280.0;

#[derive(Clone, Copy)]
pub(super) struct Slide {
    from: Point,
    millis: f32,
}

impl Slide {
    pub(super) fn starting_at(centre: Point) -> Self {
        Self { from: centre, millis: 0.0 }
    }

    /// `None` once it has arrived.
    pub(super) fn advanced(self, millis: f32) -> Option<Self> {
        Some(Self { millis: self.millis + millis, ..self }).filter(|it| it.millis < MILLIS)
    }

    pub(super) fn on_way_to(self, place: Rect) -> Rect {
        let middle = self.from.towards(place.centre(), ease::smooth(self.millis / MILLIS));
        Rect::around(middle, place.width, place.height)
    }
}
