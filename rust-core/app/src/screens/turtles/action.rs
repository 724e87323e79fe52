use crate::ui::DragStep;
use pawgram_rules::turtles::Card;
use pawgram_rules::{Seat, Square};

use crate::play::PlayAction;

/// What only Turtle Trails has.
#[derive(Clone)]
pub(crate) enum TurtleAction {
    Pass,
    Hint(Seat),
    /// Takes back this many turns.
    Rewind(usize),
    Restart,
    /// Lays out the shortest program with which she has won the level.
    LayBest,
    ShowBoard(usize),
    /// In a predicting level.
    Flag(Square),
    /// A finger on its board.
    Aim(DragStep),
    /// A finger on a table's board, where an obstacle tells its rule.
    AskAbout(DragStep),
    Onward,
}

pub(super) type Action = PlayAction<Card, TurtleAction>;
