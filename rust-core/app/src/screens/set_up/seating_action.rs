use pawgram_saves::{Chair, Identity, Seating};

use crate::state::Route;
use crate::state::TableObstacle;

/// What a tap on the seating page can mean.
#[derive(Clone)]
pub(crate) enum Action {
    /// Seats this player, or sends her away.
    FlipPlayer(Identity),
    /// The same for a guest with this animal.
    FlipGuest(u8),
    Open(Topic),
    OpenBoards,
    /// Before a first game, where it may be for one child.
    AskIfAlone,
    Chair(Chair),
    Table(Seating),
    /// The same, with the board that has been tapped.
    Board(Seating),
    FlipObstacle(TableObstacle),
    /// For a whole program, which a bare board is too easy for.
    AddIce,
    LayOut,
    ShowMore,
    /// Starts this game, after asking if that would end another.
    Start(Seating),
    Replace(Seating),
    CarryOn,
    /// Closes a dialog, or a page of answers.
    Dismiss,
    Go(Route),
}

/// What a row of the page asks about.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// How the player with this animal plays.
    Way(u8),
    /// Where she sits round a flat tablet.
    Side(u8),
    Youngest,
    WhoMoves,
}
