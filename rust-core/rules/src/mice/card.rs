use std::fmt;
use std::str::FromStr;

use crate::Square;

/// The picture on a card.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Forward,
    Back,
    Left,
    Right,
    /// Once a game, on top of the number rolled: forward over a wall.
    Jump,
}

impl Move {
    pub const ALL: [Self; 5] = [Self::Forward, Self::Back, Self::Left, Self::Right, Self::Jump];

    pub fn letter(self) -> char {
        match self {
            Self::Forward => 'F',
            Self::Back => 'B',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Jump => 'J',
        }
    }

    pub fn is_turn(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.letter() == letter)
    }
}

/// A laid card. Written `F`, or `F@5,2` if it warps on to the pad at `[5, 2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub step: Move,
    pub warp: Option<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a card")]
pub struct CardError {
    pub text: String,
}

impl Card {
    /// Whether the card is one of the number rolled. The jump is not.
    pub fn counts(self) -> bool {
        self.step != Move::Jump
    }

    /// Reads cards with spaces between them: `F F@5,2 L`.
    pub fn read_row(text: &str) -> Result<Vec<Self>, CardError> {
        text.split_whitespace().map(str::parse).collect()
    }

    pub fn write_row(cards: &[Self]) -> String {
        cards.iter().map(Self::to_string).collect::<Vec<_>>().join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        let mut letters = text.chars();
        let step = Move::from_letter(letters.next()?)?;
        if letters.as_str().is_empty() {
            return Some(step.into());
        }
        let (column, row) = letters.as_str().strip_prefix('@')?.split_once(',')?;
        Some(Self { step, warp: Some(Square::new(column.parse().ok()?, row.parse().ok()?)) })
    }
}

impl From<Move> for Card {
    fn from(step: Move) -> Self {
        Self { step, warp: None }
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        Self::read(text).ok_or_else(|| CardError { text: text.to_owned() })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.step.letter())?;
        self.warp.map_or(Ok(()), |pad| write!(out, "@{},{}", pad.column, pad.row))
    }
}

impl serde::Serialize for Card {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Card {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
    }
}

/// Stores a whole row of cards as one string.
pub(super) mod row_as_text {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Card;

    pub(crate) fn serialize<S: Serializer>(cards: &[Card], out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&Card::write_row(cards))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Card>, D::Error> {
        Card::read_row(&String::deserialize(input)?).map_err(serde::de::Error::custom)
    }
}
