use pawgram_rules::mice::Card;

use crate::play::{PlayAction, SquareOrLine};
use crate::ui::DragStep;

/// What only a maze has.
#[derive(Clone)]
pub(crate) enum MazeAction {
    Hint,
    /// A finger on the board, while a pad is being picked.
    Aim(DragStep),
    Pick(SquareOrLine),
    Restart,
    Onward,
}

pub(super) type Action = PlayAction<Card, MazeAction>;
