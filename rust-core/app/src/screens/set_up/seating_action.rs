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
    Chair(Chair),
    Table(Seating),
    /// The same, with the board that has been tapped.
    Board(Seating),
    FlipObstacle(TableObstacle),
    LayOut,
    ShowMore,
    /// Starts this game, after asking if that would end another.
    Start(Seating),
    Replace(Seating),
    CarryOn,
    Dismiss,
    Go(Route),
}
