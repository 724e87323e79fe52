//! Where a tapped card goes.

use super::card::PlayingCard;
use super::rows::{CardId, Row, Rows, Spot};

/// Where a card is put.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Landing {
    /// The index is in the row as it is without that card.
    At(Spot),
    InPlaceOf(CardId),
}

impl Landing {
    fn row(self) -> Option<Row> {
        if let Self::At(spot) = self { Some(spot.row) } else { None }
    }
}

pub(super) struct Aim<C> {
    pub(super) row: Row,
    pub(super) selected: Option<CardId>,
    /// The closing end of the bracket that taps go into.
    pub(super) inside: Option<CardId>,
    /// Whether a card takes the selected one's place, rather than going before it.
    pub(super) is_swapping: bool,
    /// What the teaching hand shows. A tap on that card does the same as the drag, if that goes to this row.
    shown: Option<(C, Landing)>,
}

impl<C: PlayingCard> Aim<C> {
    pub(super) fn new() -> Self {
        Self { row: Row::Main, selected: None, inside: None, is_swapping: false, shown: None }
    }

    /// To its end. The teaching hand still shows what it did.
    pub(super) fn move_to(&mut self, row: Row) {
        *self = Self { row, shown: self.shown, ..Self::new() };
    }

    pub(super) fn show(&mut self, shown: Option<(C, Landing)>) {
        self.shown = shown;
    }

    pub(super) fn is_shown(&self, card: C) -> bool {
        self.shown.is_some_and(|(shown, _)| shown == card)
    }

    /// Whether a tapped card would miss this row. A frog has only one row to go to.
    pub(super) fn misses(&self, row: Row, card: C) -> bool {
        row != self.row && !card.is_call()
    }

    /// The frog can only go in the main row, so it does, wherever taps are aimed.
    pub(super) fn landing(&self, card: C, rows: &Rows<C>) -> Landing {
        let spot = match (self.selected, self.shown) {
            (Some(id), _) if self.is_swapping => return Landing::InPlaceOf(id),
            (None, Some((shown, landing)))
                if shown == card && !landing.row().is_some_and(|row| self.misses(row, card)) =>
            {
                return landing;
            }
            (selected, _) => selected
                .or(self.inside)
                .and_then(|id| rows.spot_of(id))
                .unwrap_or(rows.end_of(self.row)),
        };
        let is_astray = card.is_call() && spot.row == Row::Function;
        Landing::At(if is_astray { rows.end_of(Row::Main) } else { spot })
    }
}
