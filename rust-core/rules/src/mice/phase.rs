use serde::{Deserialize, Serialize};

use super::Roll;
use crate::Seat;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    PlacePad(Seat),
    Roll(Seat),
    /// Exactly `count` cards, and perhaps the jump.
    LayCards {
        seat: Seat,
        count: u8,
    },
    /// A wall from beside the board.
    PlaceWall(Seat),
    /// All the walls stand: one may be moved, or they may be left.
    MoveWall(Seat),
    /// A wall was rolled but no line can take one, so the walls must be left.
    LeaveWalls(Seat),
    /// The next turn, or the end, for this seat's turn has run. Until then the bug can undo it.
    Ran(Seat),
    /// The tied leaders' choice: to share the win, or a race home that this seat would begin.
    Tie(Seat),
    Over,
}

impl Phase {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::PlacePad(seat)
            | Self::Roll(seat)
            | Self::LayCards { seat, .. }
            | Self::PlaceWall(seat)
            | Self::MoveWall(seat)
            | Self::LeaveWalls(seat)
            | Self::Ran(seat)
            | Self::Tie(seat) => Some(seat),
            Self::Over => None,
        }
    }

    /// The roll that waits for an answer.
    pub fn rolled(self) -> Option<Roll> {
        match self {
            Self::LayCards { count, .. } => Some(Roll::Number(count)),
            Self::PlaceWall(_) | Self::MoveWall(_) | Self::LeaveWalls(_) => Some(Roll::Wall),
            _ => None,
        }
    }
}
