use serde::{Deserialize, Serialize};

use super::card::row_as_text;
use super::{Card, Roll, Trace, Wall};

/// What a player does with a roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Play {
    Cards(#[serde(with = "row_as_text")] Vec<Card>),
    PlaceWall(Wall),
    MoveWall { from: Wall, to: Wall },
    LeaveWalls,
}

impl Play {
    /// None for a wall.
    pub fn cards(&self) -> &[Card] {
        match self {
            Self::Cards(cards) => cards,
            _ => &[],
        }
    }

    /// The roll that this play answers.
    pub fn roll(&self) -> Roll {
        let Self::Cards(cards) = self else { return Roll::Wall };
        let count = cards.iter().filter(|card| card.counts()).count();
        Roll::Number(count.try_into().unwrap_or(u8::MAX))
    }
}

/// A turn that has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub play: Play,
    /// It names the seat. A wall's has no steps.
    pub trace: Trace,
}

/// Why a card cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("a wall is in the way")]
    Wall(Wall),
    #[error("it leaves the board")]
    Edge,
    #[error("there is no wall to jump")]
    NoWallToJump,
    #[error("the jump is spent")]
    JumpSpent,
    #[error("over another mouse, the next card must carry on")]
    MustCarryOn,
    #[error("the cards end on another mouse")]
    EndsOnMouse,
    #[error("it cannot warp there")]
    BadWarp,
    #[error("the roll was {0}")]
    WrongCount(u8),
}

/// The first thing that is wrong with a row of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at card index {card}: {cause}")]
pub struct Fault {
    /// The card's index. If there are too few, that of the first empty slot.
    pub card: usize,
    pub cause: Cause,
}

/// Why nothing happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is waiting for something else")]
    NotNow,
    #[error("the die has no such face")]
    NoSuchRoll,
    #[error(transparent)]
    Cards(#[from] Fault),
    #[error("a pad cannot go there")]
    BadPadPlace,
    #[error("that line is taken, or off the board")]
    LineNotFree,
    #[error("no wall stands there")]
    NoSuchWall,
    #[error("that wall would cut a square off")]
    Trap,
}
