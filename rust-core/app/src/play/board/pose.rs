//! Where an animal stands, and the way that it faces.

use pawgram_rules::{Direction, Square};

use crate::ui::Point;

/// How an animal stands at one instant of a beat.
pub(crate) struct Pose {
    pub(crate) centre: Point,
    pub(crate) degrees: f32,
    pub(crate) size: f32,
}

pub(crate) fn degrees(facing: Direction) -> f32 {
    f32::from(facing as u8) * 90.0
}

/// A quarter turn, as -90 or 90.
pub(crate) fn turn_degrees(from: Direction, to: Direction) -> f32 {
    if from.right() == to { 90.0 } else { -90.0 }
}

/// How far `to` lies in that `way` from `from`. Less than zero if it lies the other way.
pub(crate) fn squares_along(way: Direction, from: Square, to: Square) -> i16 {
    let (across, down) = way.offset();
    let gap = |to: u8, from: u8| i16::from(to) - i16::from(from);
    i16::from(across) * gap(to.column, from.column) + i16::from(down) * gap(to.row, from.row)
}

/// With nothing in the way.
pub(crate) fn steps_between(one: Square, other: Square) -> u16 {
    u16::from(one.column.abs_diff(other.column)) + u16::from(one.row.abs_diff(other.row))
}
