//! What a table needs to know while a grown-up is advised.

use pawgram_saves::Chair;

use super::program_editor::{PlayingCard, Row, Rows};

/// A grown-up is being advised. The cards are numbered if one is at fault.
#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub(super) at_fault: Option<usize>,
}

/// How to see the animal as it stood before the card at fault.
#[derive(Clone, Copy)]
pub(super) enum WayBack {
    None,
    /// So many cards have been played, a few at a time.
    Bug(usize),
    /// So many lie in the row, and the ghost can stop at any.
    Ghost(usize),
}

impl WayBack {
    pub(super) fn among<C: PlayingCard>(rows: &Rows<C>, chair: Chair) -> Self {
        let (played, laid) = (rows.played_before(Row::Main), rows.row(Row::Main));
        if !played.is_empty() {
            Self::Bug(played.len())
        } else if chair.no_ghost || laid.iter().any(|it| it.card.is_closing()) {
            Self::None
        } else {
            Self::Ghost(laid.len())
        }
    }

    pub(super) fn cards(self) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Bug(cards) | Self::Ghost(cards) => Some(cards),
        }
    }
}
