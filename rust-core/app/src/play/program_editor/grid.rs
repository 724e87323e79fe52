//! A row of cards as lines of cells. They shrink to fit, and then page by arrows.

use std::ops::Range;

use crate::ui::{Point, Rect, SMALLEST_CONTROL};

/// The side of a laid card's cell, where that keeps more of them in view.
pub(super) const SMALLEST_CELL: f32 = 40.0;

/// The room that a row has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Grid {
    pub(super) area: Rect,
    scale: f32,
}

#[derive(Clone, Copy)]
struct Cells {
    area: Rect,
    columns: usize,
    lines: usize,
}

/// The part of a row that is in view.
pub(super) struct VisibleCells {
    cells: Cells,
    first: usize,
    /// Back, then on.
    pub(super) arrows: Option<[Arrow; 2]>,
}

#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub(super) place: Rect,
    /// The first cell in view after a press. `None` at the end of the row.
    pub(super) leads_to: Option<usize>,
}

impl Cells {
    /// As many whole cells of at least `side` as fit.
    fn new(area: Rect, side: f32) -> Self {
        let count = |length: f32| ((length / side + 0.01) as usize).max(1);
        Self { area, columns: count(area.width), lines: count(area.height) }
    }

    fn count(self) -> usize {
        self.columns * self.lines
    }

    fn place(self, index: usize) -> Rect {
        let (width, height) =
            (self.area.width / self.columns as f32, self.area.height / self.lines as f32);
        let (column, line) = ((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::new(self.area.x + column * width, self.area.y + line * height, width, height)
    }
}

impl Grid {
    pub(super) fn new(area: Rect, scale: f32) -> Self {
        Self { area, scale }
    }

    /// How many cells it shows with no arrows: at their full size, and shrunk.
    pub(super) fn capacities(self) -> [usize; 2] {
        self.sizes().map(Cells::count)
    }

    pub(super) fn cells_per_page(self) -> usize {
        self.paged().0.count()
    }

    /// The first cell in view is a multiple of this. Whole lines scroll, so that each card keeps its column.
    pub(super) fn scroll_step(self) -> usize {
        let cells = self.paged().0;
        if cells.lines > 1 { cells.columns } else { 1 }
    }

    /// The first cell in view at the end of a row of `count`.
    pub(super) fn last_page(self, count: usize) -> usize {
        count.saturating_sub(self.cells_per_page()).next_multiple_of(self.scroll_step())
    }

    pub(super) fn visible(self, count: usize, first: usize) -> VisibleCells {
        if let Some(cells) = self.sizes().into_iter().find(|cells| count <= cells.count()) {
            return VisibleCells { cells, first: 0, arrows: None };
        }
        let (cells, [back, on]) = self.paged();
        let (page, step) = (cells.count(), self.scroll_step());
        let last_page = self.last_page(count);
        let first = first.min(last_page) / step * step;
        let back = Arrow { place: back, leads_to: (first > 0).then(|| first.saturating_sub(page)) };
        let on = Arrow { place: on, leads_to: (first < last_page).then_some(first + page) };
        VisibleCells { cells, first, arrows: Some([back, on]) }
    }

    fn sizes(self) -> [Cells; 2] {
        [SMALLEST_CONTROL, SMALLEST_CELL].map(|side| Cells::new(self.area, side * self.scale))
    }

    /// The arrows take a column at each side.
    fn paged(self) -> (Cells, [Rect; 2]) {
        let (mut area, arrow) = (self.area, SMALLEST_CONTROL * self.scale);
        let arrows = [area.cut_left(arrow), area.cut_right(arrow)];
        (Cells::new(area, SMALLEST_CELL * self.scale), arrows)
    }
}

impl VisibleCells {
    /// `Err` holds the arrow behind which the cell is hidden.
    pub(super) fn place(&self, cell: usize) -> Result<Rect, Rect> {
        match self.arrows {
            Some([back, _]) if cell < self.first => Err(back.place),
            Some([_, on]) if cell >= self.first + self.cells.count() => Err(on.place),
            _ => Ok(self.cells.place(cell - self.first)),
        }
    }

    /// Those in view and a page each way, from where cards glide in when the page turns.
    pub(super) fn within_reach(&self) -> Range<usize> {
        let page = self.cells.count();
        self.first.saturating_sub(page)..self.first + 2 * page
    }

    /// Of the cells in view, filled or not.
    pub(super) fn nearest(&self, point: Point) -> usize {
        let distance = |&cell: &usize| self.cells.place(cell).centre().distance(point);
        let cells = 0..self.cells.count();
        self.first
            + cells.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(0)
    }
}
