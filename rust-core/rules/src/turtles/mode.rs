use serde::{Deserialize, Serialize};

/// What a turn is. Sorts in the order in which the modes are learned.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    OneCard,
    ThreeCards,
    #[default]
    Program,
    Function,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::OneCard, Self::ThreeCards, Self::Program, Self::Function];

    /// `None` where a turn is a whole program.
    pub fn cards_per_turn(self) -> Option<usize> {
        match self {
            Self::OneCard => Some(1),
            Self::ThreeCards => Some(3),
            Self::Program | Self::Function => None,
        }
    }

    /// A whole program must end on the jewel; in the other modes, stepping on it is enough.
    pub fn is_whole_program(self) -> bool {
        self.cards_per_turn().is_none()
    }
}
