//! What lies in each cell of a row, with a gap where a dragged card will land.

use super::drag::Fate;
use super::grid::Window;
use super::{Desk, Laid, Offer, PlayingCard, Row, Spot, TrayLayout};
use crate::art::Art;
use crate::stage::Rect;

#[derive(Clone, Copy)]
pub(super) enum Cell<C> {
    Played(Laid<C>),
    Card(Laid<C>, usize),
    Gap,
    Slot(Art),
}

impl<C: PlayingCard> Desk<C> {
    /// Where a card that is laid at `spot` will lie, if that is in view.
    pub(crate) fn place_of(
        &self,
        spot: Spot,
        offer: &Offer<C>,
        layout: &TrayLayout,
    ) -> Option<Rect> {
        let window = self.window(spot.row, offer, layout)?;
        window.place(self.cells_before(spot.row) + spot.index).ok().map(Rect::inner_square)
    }

    /// Counted as if nothing were dragged, so that arrows do not come and go under a finger.
    pub(super) fn window(&self, row: Row, offer: &Offer<C>, layout: &TrayLayout) -> Option<Window> {
        let in_all = self.rows.iter().map(Vec::len).sum();
        let empty = offer.empty_slots(self.row(row), in_all).len();
        let cells = self.cells_before(row) + self.row(row).len() + empty;
        Some(layout.grid(row)?.window(cells, self.first_shown[row as usize]))
    }

    pub(super) fn cells(&self, row: Row, offer: &Offer<C>) -> Vec<Cell<C>> {
        let is_lifted =
            |laid: &Laid<C>| self.drag.as_ref().is_some_and(|drag| drag.laid.id == laid.id);
        let mut lying: Vec<Laid<C>> =
            self.row(row).iter().copied().filter(|laid| !is_lifted(laid)).collect();
        let mut cells: Vec<Cell<C>> =
            lying.iter().enumerate().map(|(index, &laid)| Cell::Card(laid, index)).collect();
        let mut in_all = self.rows.iter().flatten().filter(|laid| !is_lifted(laid)).count();
        let mut has_gap = false;
        if let Some(drag) = &self.drag
            && let Fate::Lands(spot) = drag.fate
            && spot.row == row
        {
            cells.insert(spot.index.min(cells.len()), Cell::Gap);
            lying.push(drag.laid);
            (in_all, has_gap) = (in_all + 1, true);
        }
        if !has_gap || offer.slots.is_some() {
            cells.extend(offer.empty_slots(&lying, in_all).into_iter().map(Cell::Slot));
        }
        let played = &self.played[..self.cells_before(row)];
        played.iter().copied().map(Cell::Played).chain(cells).collect()
    }
}
