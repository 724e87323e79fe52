//! Where the stones of a trail lie.

use std::ops::Range;

use crate::ui::{Point, Rect, ViewContext, ease};

/// The least room for a stone and its stars.
const CELL: Point = Point::new(76.0, 80.0);

/// One page of a trail that winds from the top of `area` to the bottom.
pub(super) struct Trail {
    area: Rect,
    columns: usize,
    rows: usize,
    /// It begins on the side where reading does.
    is_mirrored: bool,
    pub(super) stops: Range<usize>,
    pub(super) stone: f32,
}

impl Trail {
    /// The page that holds stop `in_view`, of `count`.
    pub(super) fn new(area: Rect, count: usize, in_view: usize, cx: &ViewContext) -> Self {
        let scale = cx.scale();
        let most_columns = ((area.width / (CELL.x * scale)) as usize).max(1);
        let most_rows = ((area.height / (CELL.y * scale)) as usize).max(1);
        let per_page = count.div_ceil(count.div_ceil(most_columns * most_rows).max(1)).max(1);
        let first = in_view / per_page * per_page;

        let cell = |columns: usize| {
            (area.width / columns as f32 / CELL.x)
                .min(area.height / per_page.div_ceil(columns) as f32 / CELL.y)
        };
        let columns = (1..=most_columns)
            .max_by(|&one, &other| cell(one).total_cmp(&cell(other)))
            .unwrap_or(1);
        let stone = (cell(columns) * 56.0).clamp(52.0, 84.0 * scale);
        Self {
            area,
            columns,
            rows: per_page.div_ceil(columns),
            is_mirrored: cx.words.is_right_to_left(),
            stops: first..(first + per_page).min(count),
            stone,
        }
    }

    fn runs_right(&self, row: usize) -> bool {
        row.is_multiple_of(2) != self.is_mirrored
    }

    pub(super) fn centre(&self, stop: usize) -> Point {
        let step = stop - self.stops.start;
        let (row, along) = (step / self.columns, step % self.columns);
        let column = if self.runs_right(row) { along } else { self.columns - 1 - along };
        let (across, down) =
            ((column as f32 + 0.5) / self.columns as f32, (row as f32 + 0.45) / self.rows as f32);
        let slack =
            (self.area.height / self.rows as f32 - self.stone * 1.45).clamp(0.0, self.stone * 0.5);
        self.area.at(across, down)
            + Point::new(0.0, (column as f32 * 1.9 + 0.6).sin() * slack * 0.5)
    }

    /// The pebbles between a stone and the next. At the end of a row the way bulges outwards.
    pub(super) fn pebbles(&self, stop: usize) -> impl Iterator<Item = Point> {
        let (from, to) = (self.centre(stop), self.centre(stop + 1));
        let step = stop - self.stops.start;
        let outwards = if self.runs_right(step / self.columns) { 1.0 } else { -1.0 };
        let is_bend = (step + 1).is_multiple_of(self.columns);
        let bulge = if is_bend {
            outwards * (self.area.width / self.columns as f32 * 0.42).min(self.stone * 0.8)
        } else {
            0.0
        };
        let count = ((from.distance(to) + bulge.abs()) / (self.stone * 0.3)) as usize;
        (1..count).map(move |pebble| {
            let share = pebble as f32 / count as f32;
            from.towards(to, share) + Point::new(bulge * ease::arc(share), 0.0)
        })
    }
}
