//! Marks the animal whose turn it is: a ring of her colour under it, and a pin with her face.

use pawgram_art::{Art, palette};
use pawgram_rules::{Direction, Square};

use super::{Beat, BoardView, PlayingCard, Table};
use crate::ui::{Layer, Point, Prop, Rect, Scene, Stand};

/// Here the ring alone is easy to find.
const LARGE_SQUARE: f32 = 64.0;

pub(crate) struct TurnMarker {
    pub(crate) at: Square,
    pub(crate) facing: Direction,
    /// The squares that the pin had better not cover.
    pub(crate) things: Vec<Square>,
    /// Whether she is choosing her way or a place, so that the pin would hide what she needs to see.
    pub(crate) is_choosing: bool,
}

impl TurnMarker {
    /// The face is turned by `degrees`, to be upright for her.
    pub(super) fn draw<C: PlayingCard, B: Beat, A: Clone>(
        &self,
        table: &Table<C, B>,
        degrees: f32,
        board: BoardView,
        scene: &mut Scene<A>,
    ) {
        let (seat, square) = (table.focus(), board.square(self.at));
        // Under any pad or puddle that she stands on.
        for (level, color, size) in
            [(-5, table.animal(seat).color(), 1.1), (-4, palette::SUNLIGHT, 0.92)]
        {
            let ring = square.scaled(size);
            scene
                .plate(("spot", seat, level), Layer::Ground, color, ring.width, ring)
                .raised(level)
                .pops();
        }
        // Once she lays cards, the pin would hide the way. On large squares it looks like a piece.
        if board.side >= LARGE_SQUARE || self.is_choosing || !table.rows(seat).is_empty() {
            return;
        }
        let side = (board.side * 0.72).clamp(26.0, 64.0);
        let lean = self.lean(degrees, side, board);
        let pin = Rect::square(self.along(lean, side * 0.46, board), side);
        scene
            .picture(("marker", seat), Layer::Effect, Art::BadgeTurnMarker, pin)
            .turned(lean)
            .pops();
        let face = Rect::square(self.along(lean, side * 0.58, board), side * 0.46);
        let stand = Stand { level: 1, degrees, ..Stand::new(Layer::Effect, face) };
        table.sitters[seat].face.draw_face(("marker", seat), stand, scene, Prop::pops);
    }

    /// The way in which a pin of this `side` hides the least, and stays over the board. Of equals
    /// it takes a corner, and the nearest to `upright`.
    fn lean(&self, upright: f32, side: f32, board: BoardView) -> f32 {
        let hidden = |lean: f32| -> f32 {
            let head = self.along(lean, side * 0.58, board);
            let others = self.things.iter().filter(|&&square| square != self.at);
            let covered = |centre: Point| (board.side * 0.75 - centre.distance(head)).max(0.0);
            // Pinned to its nose, it would be taken for the animal's head.
            let ahead = board.centre(self.at) + board.step(self.facing);
            4.0 * covered(ahead) + others.map(|&square| covered(board.centre(square))).sum::<f32>()
        };
        [45.0, -45.0, 135.0, -135.0, 90.0, -90.0, 0.0, 180.0]
            .map(|lean| upright + lean)
            .into_iter()
            .filter(|&lean| {
                board.area().contains(self.along(lean, side * 0.46 + board.side * 0.2, board))
            })
            .min_by(|&one, &other| hidden(one).total_cmp(&hidden(other)))
            .unwrap_or(upright)
    }

    /// So far from the pin's point.
    fn along(&self, lean: f32, length: f32, board: BoardView) -> Point {
        board.centre(self.at) + Point::new(0.0, -board.side * 0.4 - length).turned(lean)
    }
}
