//! What can be done to a seat's cards, and what comes of it.

use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use super::rows::{CardId, Row, Spot};
use crate::ui::DragStep;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DragOrigin<C> {
    Hand(C),
    Row(CardId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit<C> {
    /// Wherever taps go: see [`super::aim::Aim`].
    Add(C),
    AddTo(C, Row),
    Select(CardId),
    Remove(CardId),
    /// Makes the next card that is tapped take the place of the selected one, or stops that.
    FlipSwap,
    Replace(CardId, C),
    Move(CardId, Spot),
    /// One higher, or one lower.
    Recount(CardId, bool),
    /// Makes taps go into the bracket that this end closes.
    AimInside(CardId),
    /// Makes taps go to the end of this row.
    Aim(Row),
    /// A finger on a free slot, which aims at its row.
    TouchSlot(Spot),
    /// Shows a row that overflows from this cell on.
    Page(Row, usize),
    Drag(DragOrigin<C>, DragStep),
    /// A finger on a card of an earlier turn.
    TouchPlayed,
    /// The bug button.
    Undo,
}

/// What came of an [`Edit`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditOutcome {
    Nothing,
    Pointed,
    /// The next card that is tapped will replace the selected one.
    Swapping,
    Lifted,
    Refused(Objection),
    Laid(CardId),
    Replaced(CardId),
    Moved(CardId),
    Removed,
    Undone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Objection {
    /// The frog cannot lie in its own row.
    WrongRow,
    RowFull,
    /// A row has room for one extra card.
    SecondExtra,
    /// The level allows no more cards.
    Limit,
    /// It was dropped far from any row.
    Astray,
    TooDeep,
    OnlyOutermost,
    /// An end of a bracket would part from the other.
    EndAstray,
    /// A bracket and a card cannot take each other's place.
    Unlike,
    /// A card would take the place of its twin.
    Same,
    /// It belongs to an earlier turn.
    Played,
}

impl Objection {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::WrongRow => msg::refused_frog_in_own_row(),
            Self::RowFull => msg::refused_row_full(),
            Self::SecondExtra => msg::refused_second_jump(),
            Self::Limit => msg::refused_limit(),
            Self::Astray => msg::refused_astray(),
            Self::TooDeep => msg::refused_too_deep(),
            Self::OnlyOutermost => msg::refused_until_inside(),
            Self::EndAstray => msg::refused_end_astray(),
            Self::Unlike => msg::refused_swap_bracket(),
            Self::Same => msg::refused_same_card(),
            Self::Played => msg::refused_played(),
        }
    }
}

impl EditOutcome {
    pub(crate) fn alters_rows(self) -> bool {
        matches!(
            self,
            Self::Laid(_) | Self::Replaced(_) | Self::Moved(_) | Self::Removed | Self::Undone
        )
    }

    pub(crate) fn noise(self) -> Option<Noise> {
        match self {
            Self::Nothing => None,
            Self::Pointed | Self::Swapping => Some(Noise::Tap),
            Self::Lifted => Some(Noise::Lift),
            Self::Laid(_) | Self::Replaced(_) | Self::Moved(_) => Some(Noise::Lay),
            Self::Refused(_) | Self::Removed => Some(Noise::Discard),
            Self::Undone => Some(Noise::Bug),
        }
    }
}
