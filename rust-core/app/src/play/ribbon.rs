//! A strip of news that lies over the board.

use super::board::BoardView;
use crate::ui::{Point, Rect};
use pawgram_rules::Square;

/// Where in the board's `room` a ribbon hides the least. Each of `things` has how much it matters.
pub(crate) fn ribbon_place(
    (width, height): (f32, f32),
    things: &[(Square, f32)],
    (board, room): (BoardView, Rect),
) -> Rect {
    let area = board.area();
    let covered = |ribbon: &Rect| -> f32 {
        let hidden = |&(square, weight): &(Square, f32)| {
            weight * (board.side * 0.7 - ribbon.distance(board.centre(square))).max(0.0)
        };
        things.iter().map(hidden).sum()
    };
    let outside = [area.y - height * 0.5, area.bottom() + height * 0.5]
        .map(|y| y.max(room.y + height * 0.5).min(room.bottom() - height * 0.5))
        .map(|y| Point::new(area.centre().x, y));
    let inside = [0.0, 1.0, 0.5, 0.33, 0.67, 0.17, 0.83]
        .map(|down| area.at(0.5, down) + Point::new(0.0, height * 0.8 * (0.5 - down)));
    // Of equals the first is taken, so the places that are farthest out come first.
    outside
        .into_iter()
        .chain(inside)
        .map(|centre| Rect::around(centre, width, height))
        .min_by(|one, other| covered(one).total_cmp(&covered(other)))
        .unwrap_or(area)
}
