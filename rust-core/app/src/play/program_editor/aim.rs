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

pub(super) struct Aim<C> {
    pub(super) row: Row,
    pub(super) selected: Option<CardId>,
    /// The closing end of the bracket that taps go into.
    pub(super) inside: Option<CardId>,
    /// Whether a card takes the selected one's place, rather than going before it.
    pub(super) is_swapping: bool,
    /// What the teaching hand shows. A tap on that card does the same as the drag.
    shown: Option<(C, Landing)>,
}

impl<C: PlayingCard> Aim<C> {
    /// At its end.
    pub(super) fn at(row: Row) -> Self {
        Self { row, selected: None, inside: None, is_swapping: false, shown: None }
    }

    pub(super) fn shows_card_in(&self, row: Row) -> bool {
        matches!(self.shown, Some((_, Landing::At(spot))) if spot.row == row)
    }

    pub(super) fn show(&mut self, shown: Option<(C, Landing)>) {
        if let Some((_, Landing::At(spot))) = shown.filter(|_| self.selected.is_none()) {
            self.row = spot.row;
        }
        self.shown = shown;
    }

    /// The frog can only go in the main row, so it does, wherever taps are aimed.
    pub(super) fn landing(&self, card: C, rows: &Rows<C>) -> Landing {
        let spot = match (self.selected, self.shown) {
            (Some(id), _) if self.is_swapping => return Landing::InPlaceOf(id),
            (None, Some((shown, landing))) if shown == card => return landing,
            (selected, _) => selected
                .or(self.inside)
                .and_then(|id| rows.spot_of(id))
                .unwrap_or(rows.end_of(self.row)),
        };
        let is_astray = card.is_call() && spot.row == Row::Function;
        Landing::At(if is_astray { rows.end_of(Row::Main) } else { spot })
    }
}
