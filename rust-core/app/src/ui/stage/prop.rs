//! One thing to be seen on the stage.

use crate::boundary::Look;
use crate::ui::geometry::{Point, Rect};

/// From the back to the front. Props that overlap must differ in layer, or in [`Prop::raised`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layer {
    Backdrop,
    Board,
    Floor,
    Ground,
    Trail,
    Piece,
    Animal,
    Effect,
    Tray,
    Slot,
    Card,
    Control,
    Lifted,
    Confetti,
    Popup,
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub(crate) centre: Point,
    /// Width and height.
    pub(crate) extent: Point,
    pub(crate) degrees: f32,
    pub(crate) opacity: f32,
}

/// How a prop gets from the placement in which it was last shown to its new one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Motion {
    /// At once: the screen animates it, or it never moves.
    Direct,
    Glide,
    /// It keeps up with a finger, and eases everything but its place.
    Follow,
}

#[derive(Clone, Debug)]
pub(crate) struct Prop {
    pub(super) key: u64,
    pub(super) order: i32,
    pub(super) look: Look,
    pub(super) placement: Placement,
    pub(super) motion: Motion,
    /// Where it comes from when it appears, and goes to when it disappears.
    pub(super) offstage: Option<Placement>,
}

impl Prop {
    pub(super) fn new(key: u64, layer: Layer, look: Look, placement: Placement) -> Self {
        Self {
            key,
            order: layer as i32 * 10,
            look,
            placement,
            motion: Motion::Direct,
            offstage: None,
        }
    }

    pub(super) fn lowest_order(layer: Layer) -> i32 {
        layer as i32 * 10 - 5
    }

    /// Above, or below, the others of its layer: from -5 to 4.
    pub(crate) fn raised(&mut self, levels: i32) -> &mut Self {
        self.order += levels;
        self
    }

    pub(crate) fn turned(&mut self, degrees: f32) -> &mut Self {
        self.placement.degrees += degrees;
        self
    }

    pub(crate) fn faded(&mut self, opacity: f32) -> &mut Self {
        self.placement.opacity *= opacity.clamp(0.0, 1.0);
        self
    }

    /// Keeps the same bitmap, so it suits a size that changes on every frame.
    pub(crate) fn scaled(&mut self, factor: f32) -> &mut Self {
        self.stretched(factor, factor)
    }

    pub(crate) fn stretched(&mut self, across: f32, down: f32) -> &mut Self {
        self.placement.extent =
            Point::new(self.placement.extent.x * across, self.placement.extent.y * down);
        self
    }

    pub(crate) fn glides(&mut self) -> &mut Self {
        self.motion = Motion::Glide;
        self
    }

    /// For a button on something that does not glide.
    pub(crate) fn jumps(&mut self) -> &mut Self {
        self.motion = Motion::Direct;
        self
    }

    pub(crate) fn follows(&mut self) -> &mut Self {
        self.motion = Motion::Follow;
        self
    }

    /// It glides, and grows from nothing when it appears.
    pub(crate) fn pops(&mut self) -> &mut Self {
        self.offstage =
            Some(Placement { extent: self.placement.extent * 0.3, opacity: 0.0, ..self.placement });
        self.glides()
    }

    /// It glides in from `home`, which is in the stage's own coordinates, and back there.
    pub(crate) fn lives_at(&mut self, home: Rect) -> &mut Self {
        let extent = Point::new(home.width, home.height);
        self.offstage =
            Some(Placement { centre: home.centre(), extent, opacity: 0.0, ..self.placement });
        self.glides()
    }
}
