//! The walls between squares.

use pawgram_art::Art;
use pawgram_rules::mice::Wall;

use crate::play::board::BoardView;
use crate::ui::{Layer, Point, Prop, Rect, Scene};

pub(super) const WALL_THICKNESS: f32 = 0.24;

pub(super) fn wall_degrees(wall: Wall) -> f32 {
    if wall.is_upright() { 90.0 } else { 0.0 }
}

pub(crate) fn draw_wall<A: Clone>(
    key: impl std::hash::Hash,
    line: Wall,
    centre: Point,
    board: BoardView,
    scene: &mut Scene<A>,
) -> &mut Prop {
    let place = Rect::around(centre, board.side * 1.04, board.side * 1.04 * WALL_THICKNESS);
    scene
        .picture(key, Layer::Piece, Art::BoardWall, place)
        .raised(if line.is_upright() { 2 } else { 1 })
        .turned(wall_degrees(line))
}

/// A dotted line, where a wall could go.
pub(crate) fn draw_wall_slot<A: Clone>(
    line: Wall,
    centre: Point,
    board: BoardView,
    scene: &mut Scene<A>,
) {
    let place = Rect::around(centre, board.side, board.side * WALL_THICKNESS);
    scene
        .picture(("free", line), Layer::Trail, Art::BoardWallSlot, place)
        .turned(wall_degrees(line))
        .faded(0.7);
}
