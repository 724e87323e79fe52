//! A small view of a board, for pages.

use super::board::{GRASS, piece_art};
use crate::art::{Art, Drawing, Species};
use crate::stage::Rect;
use crate::table::board::{degrees, floor_tile};
use pawgram_rules::Square;
use pawgram_rules::turtles::Level;

/// A small view of a level as it starts.
pub(crate) fn thumbnail(level: &Level) -> Drawing {
    let (board, size) = (level.board(), level.board().size());
    let place = |square: Square| Rect::new(square.column.into(), square.row.into(), 1.0, 1.0);
    let mut drawing = Drawing::new(size.columns().into(), size.rows().into());
    for square in size.squares() {
        drawing.add(floor_tile(GRASS, square), place(square).scaled(1.04));
    }
    for square in size.squares() {
        let tile = board.tile(square);
        if let Some(art) = piece_art(tile).or(tile.has_puddle().then_some(Art::BoardPuddle)) {
            drawing.add(art, place(square));
        }
    }
    for (seat, start) in level.players().iter().enumerate() {
        let animal = Species::Turtle.animal(seat as u8);
        drawing.add(animal.goal(), place(start.jewel));
        drawing.add_turned(animal.top(), place(start.at), degrees(start.facing));
    }
    drawing
}
