use pawgram_rules::Square;
use pawgram_rules::mice::Card;

use crate::play::{PlayAction, SquareOrLine};
use crate::ui::DragStep;

/// What only Cheese Chase has.
#[derive(Clone)]
pub(crate) enum MouseAction {
    Roll,
    /// A finger on the board.
    Aim(DragStep),
    Pick(SquareOrLine),
    /// A square, one of whose sides is to be picked next.
    PickBeside(Square),
    /// A touch on a pad while nothing is being chosen.
    TouchPad(Square),
    TouchCheese,
    Confirm,
    LeaveWalls,
    ShareWin,
    RaceHome,
    StopAndCount,
}

pub(super) type Action = PlayAction<Card, MouseAction>;
