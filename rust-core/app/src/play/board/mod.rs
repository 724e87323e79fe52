//! A board of squares, whatever is played on it.

mod ghost;
mod names;
mod pose;
mod square_or_line;
mod view;
mod warp_line;

pub(crate) use ghost::{Ghost, GhostSpot};
pub(crate) use names::{
    animal_facing, describe_square, direction_name, line_name, square_id, square_name,
};
pub(crate) use pose::{Pose, degrees, squares_along, steps_between, turn_degrees};
pub(crate) use square_or_line::SquareOrLine;
pub(crate) use view::{BoardView, floor_tile};
pub(super) use warp_line::draw_warp_line;
