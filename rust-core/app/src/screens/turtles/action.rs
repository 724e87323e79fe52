use pawgram_rules::turtles::{Card, Thing};
use pawgram_rules::{Seat, Square};

use crate::play::PlayAction;
use crate::ui::DragStep;

/// What only Turtle Trails has.
#[derive(Clone)]
pub(crate) enum TurtleAction {
    Pass,
    Hint(Seat),
    /// She has tapped a hint's ring, as if that would take her there.
    ShowWayToRing(Seat),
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
    /// At a table, an obstacle tells its rule.
    AskAbout(Thing),
    Onward,
}

pub(super) type Action = PlayAction<Card, TurtleAction>;
