use super::ProgramError;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub enum Card {
    Forward,
    Left,
    Right,
    Laser,
    /// Plays the function.
    Frog,
    /// Opens a bracket that plays its cards twice. On offer, it stands for every count.
    Repeat2,
    Repeat3,
    Repeat4,
    Repeat5,
    Repeat6,
    Repeat7,
    Repeat8,
    Repeat9,
    /// Opens a bracket that plays its cards until the turtle is on its jewel.
    Until,
    /// Opens a bracket that plays its cards once, if forward would bump.
    IfBlocked,
    IfDaisy,
    IfPoppy,
    /// Closes the latest bracket that is open.
    End,
}

impl Card {
    pub const ALL: [Self; 5] = [Self::Forward, Self::Left, Self::Right, Self::Laser, Self::Frog];
    /// As they are on offer.
    pub const BRACKETS: [Self; 5] =
        [Self::Repeat2, Self::Until, Self::IfBlocked, Self::IfDaisy, Self::IfPoppy];
    pub const REPEATS: [Self; 8] = [
        Self::Repeat2,
        Self::Repeat3,
        Self::Repeat4,
        Self::Repeat5,
        Self::Repeat6,
        Self::Repeat7,
        Self::Repeat8,
        Self::Repeat9,
    ];

    pub fn letter(self) -> char {
        match self {
            Self::Forward => 'F',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Laser => 'Z',
            Self::Frog => 'C',
            Self::Until => 'U',
            Self::IfBlocked => 'B',
            Self::IfDaisy => 'D',
            Self::IfPoppy => 'P',
            Self::End => ')',
            _ => 'N',
        }
    }

    /// Of [`Card::ALL`]. `try_from` knows the brackets too.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|card| card.letter() == letter)
    }

    /// [`Card::ALL`], and then the brackets.
    pub fn offerable() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain(Self::BRACKETS)
    }

    pub fn repeat(count: u8) -> Option<Self> {
        Self::REPEATS.get(usize::from(count.checked_sub(2)?)).copied()
    }

    /// How often a repeat plays its cards.
    pub fn count(self) -> Option<u8> {
        self.is_repeat().then(|| self as u8 - Self::Repeat2 as u8 + 2)
    }

    pub fn is_repeat(self) -> bool {
        (Self::Repeat2..=Self::Repeat9).contains(&self)
    }

    pub fn opens_bracket(self) -> bool {
        self > Self::Frog && self != Self::End
    }

    pub fn is_test(self) -> bool {
        matches!(self, Self::IfBlocked | Self::IfDaisy | Self::IfPoppy)
    }

    pub fn is_turn(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Forward, a turn or the laser.
    pub fn is_plain(self) -> bool {
        self < Self::Frog
    }

    /// Either end of one.
    pub fn is_of_bracket(self) -> bool {
        self > Self::Frog
    }

    /// Whether it can be laid from this hand. A closing end comes with any bracket.
    pub fn is_among(self, on_offer: &[Self]) -> bool {
        let gives = |offered: &Self| {
            offered.letter() == self.letter() || (self == Self::End && offered.opens_bracket())
        };
        on_offer.iter().any(gives)
    }
}

impl TryFrom<char> for Card {
    type Error = ProgramError;

    fn try_from(letter: char) -> Result<Self, ProgramError> {
        Self::offerable().find(|card| card.letter() == letter).ok_or(ProgramError { letter })
    }
}

impl From<Card> for char {
    fn from(card: Card) -> Self {
        card.letter()
    }
}
