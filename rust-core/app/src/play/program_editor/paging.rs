//! Which part of a row is in view, when not all of it fits.

use super::card::PlayingCard;
use super::grid::VisibleCells;
use super::hand_rules::HandRules;
use super::rows::{Row, Rows};
use super::tray_layout::TrayLayout;

/// For each row, the first cell in view.
pub(super) struct Paging([usize; 2]);

impl Paging {
    /// Turned to the end of each row.
    pub(super) fn new() -> Self {
        Self([usize::MAX; 2])
    }

    pub(super) fn first(&self, row: Row) -> usize {
        self.0[row as usize]
    }

    pub(super) fn turn_to(&mut self, row: Row, first: usize) {
        self.0[row as usize] = first;
    }

    /// Counted as if nothing were dragged, so that arrows do not come and go under a finger.
    pub(super) fn visible<C: PlayingCard>(
        &self,
        row: Row,
        rows: &Rows<C>,
        rules: &HandRules<C>,
        layout: &TrayLayout,
    ) -> Option<VisibleCells> {
        let empty = rules.empty_slots(rows.row(row), rows.counted().count()).len();
        let cells = rows.cell_of(rows.end_of(row)) + empty;
        Some(layout.grid(row)?.visible(cells, self.first(row)))
    }

    /// With the cell after it, so that there is somewhere to drop the next card.
    pub(super) fn show<C: PlayingCard>(
        &mut self,
        row: Row,
        cell: usize,
        rows: &Rows<C>,
        layout: &TrayLayout,
    ) {
        let Some(grid) = layout.grid(row) else { return };
        let (per_page, step) = (grid.cells_per_page(), grid.scroll_step());
        let highest = cell / step * step;
        let lowest = (cell + 2).saturating_sub(per_page).next_multiple_of(step).min(highest);
        let cells = rows.played_before(Row::Main).len() + rows.row(row).len() + 1;
        let in_view = self.first(row).min(grid.last_page(cells));
        self.turn_to(row, in_view.clamp(lowest, highest));
    }
}
