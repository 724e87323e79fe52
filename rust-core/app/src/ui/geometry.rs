//! Points and rectangles, in dp.

use std::ops::{Add, Mul, Sub};

/// No control is smaller.
pub(crate) const SMALLEST_CONTROL: f32 = 48.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// Clockwise about the origin.
    pub(crate) fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Rect {
    pub(crate) fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub(crate) fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub(crate) fn square(centre: Point, side: f32) -> Self {
        Self::around(centre, side, side)
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point that is these shares of the way across and down.
    pub(crate) fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.x + self.width * across, self.y + self.height * down)
    }

    pub(crate) fn shorter_side(self) -> f32 {
        self.width.min(self.height)
    }

    /// The largest square in its middle.
    pub(crate) fn inner_square(self) -> Self {
        Self::square(self.centre(), self.shorter_side())
    }

    /// Smaller by `margin` on every side; a negative one grows it.
    pub(crate) fn inset(self, margin: f32) -> Self {
        Self::around(self.centre(), self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self::around(self.centre(), self.width * factor, self.height * factor)
    }

    /// Zero inside.
    pub(crate) fn distance(self, point: Point) -> f32 {
        let across = (self.x - point.x).max(point.x - self.right()).max(0.0);
        let down = (self.y - point.y).max(point.y - self.bottom()).max(0.0);
        across.hypot(down)
    }

    /// With no size, if the two do not meet.
    pub(crate) fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        self.distance(point) == 0.0
    }

    /// Cuts a strip off the top and returns it. So too for the other sides.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        *self = Self::new(self.x, self.y + height, self.width, self.height - height);
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        let strip = Self { y: self.bottom() - height, height, ..*self };
        *self = Self::new(self.x, self.y, self.width, self.height - height);
        strip
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        *self = Self::new(self.x + width, self.y, self.width - width, self.height);
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        let strip = Self { x: self.right() - width, width, ..*self };
        *self = Self::new(self.x, self.y, self.width - width, self.height);
        strip
    }

    /// `count` squares side by side in its middle, `gap` apart if there is room.
    pub(crate) fn spread(self, count: usize, side: f32, gap: f32) -> impl Iterator<Item = Self> {
        let gaps = count.saturating_sub(1) as f32;
        let pitch = (side + gap).min((self.width - side) / gaps.max(1.0));
        let first = self.centre() - Point::new(pitch * gaps / 2.0, 0.0);
        (0..count)
            .map(move |index| Self::square(first + Point::new(pitch * index as f32, 0.0), side))
    }
}

/// Coordinates that are turned to face one side of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SeatFrame {
    pub(crate) origin: Point,
    /// Clockwise.
    pub(crate) quarter_turns: u8,
}

impl SeatFrame {
    pub(crate) fn degrees(self) -> f32 {
        f32::from(self.quarter_turns) * 90.0
    }

    pub(crate) fn place(self, local: Point) -> Point {
        self.origin + quarter_turned(local, self.quarter_turns)
    }

    pub(crate) fn place_rect(self, local: Rect) -> Rect {
        let extent = quarter_turned(Point::new(local.width, local.height), self.quarter_turns);
        Rect::around(self.place(local.centre()), extent.x.abs(), extent.y.abs())
    }

    pub(crate) fn local(self, on_stage: Point) -> Point {
        quarter_turned(on_stage - self.origin, 4 - self.quarter_turns % 4)
    }

    pub(crate) fn local_rect(self, on_stage: Rect) -> Rect {
        let Rect { width, height, .. } = self.place_rect(on_stage);
        Rect::around(self.local(on_stage.centre()), width, height)
    }
}

/// Exact, unlike [`Point::turned`].
fn quarter_turned(point: Point, quarter_turns: u8) -> Point {
    (0..quarter_turns % 4).fold(point, |point, _| Point::new(-point.y, point.x))
}
