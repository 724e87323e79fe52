//! Small pictures side by side on a page, such as the cards of a program.

use std::ops::{Range, RangeInclusive};

use pawgram_art::{Art, Drawing, palette};
use pawgram_words::Message;

use crate::ui::geometry::Rect;
use crate::ui::nesting::{nested_color, nested_height};
use crate::ui::portrait::Portrait;

/// In pictures.
pub(super) const FACE_WIDTH: f32 = 1.3;

pub(crate) const DIGITS: [Art; 10] = [
    Art::CardCount0,
    Art::CardCount1,
    Art::CardCount2,
    Art::CardCount3,
    Art::CardCount4,
    Art::CardCount5,
    Art::CardCount6,
    Art::CardCount7,
    Art::CardCount8,
    Art::CardCount9,
];

pub(crate) struct PictureRow {
    pub(crate) id: String,
    /// Each with its name.
    pub(crate) things: Vec<(Art, Message)>,
    /// The things that a colour joins, the outer before the inner.
    pub(crate) bands: Vec<(RangeInclusive<usize>, u32)>,
    /// Pictures that lie on things.
    pub(crate) overlays: Vec<(usize, Art)>,
    /// The thing that is marked as wrong.
    pub(crate) fault: Option<usize>,
    /// Whether each thing has its place written under it, from 1.
    pub(crate) is_numbered: bool,
}

impl PictureRow {
    pub(crate) fn new(id: impl Into<String>, things: Vec<(Art, Message)>) -> Self {
        Self {
            id: id.into(),
            things,
            bands: Vec::new(),
            overlays: Vec::new(),
            fault: None,
            is_numbered: false,
        }
    }

    pub(crate) fn numbered(self) -> Self {
        Self { is_numbered: true, ..self }
    }

    /// One line, on which the things `shown` begin at the column `first`.
    pub(super) fn draw(&self, shown: Range<usize>, first: usize, columns: usize) -> Drawing {
        let mut drawing = Drawing::new(columns as f32, self.height());
        let left = |index: usize| (first + index - shown.start) as f32;
        for (span, color) in &self.bands {
            let (from, to) = (shown.start.max(*span.start()), (shown.end - 1).min(*span.end()));
            if from <= to {
                let height = self.height_at(*span.start());
                let (top, width) = ((1.0 - height) / 2.0, (to - from) as f32 + 1.0);
                // It comes out from behind the card that opens it.
                let hidden = if from == *span.start() { 0.5 } else { 0.0 };
                let band = Rect::new(left(from) + hidden, top, width - hidden - 0.08, height);
                drawing.fill(palette::INK, band);
                drawing.fill(nested_color(*color, self.depth_at(*span.start())), band.inset(0.025));
            }
        }
        for index in shown.clone() {
            let cell = Rect::new(left(index), 0.0, 1.0, 1.0);
            let overlays = self.overlays.iter().filter(|it| it.0 == index).map(|it| it.1);
            for art in [self.things[index].0].into_iter().chain(overlays) {
                drawing.add(art, cell.scaled(self.height_at(index)));
            }
            if self.is_numbered {
                add_number(index + 1, Rect { y: 0.76, ..cell }, &mut drawing);
            }
            if self.fault == Some(index) {
                // Low down, where no card has its arrow's head.
                drawing.add(Art::CardOops, Rect::new(cell.x + 0.5, 0.5, 0.5, 0.5));
            }
        }
        drawing
    }

    /// Of a line, in pictures.
    fn height(&self) -> f32 {
        if self.is_numbered { 1.4 } else { 1.0 }
    }

    fn height_at(&self, index: usize) -> f32 {
        0.92 * nested_height(self.depth_at(index))
    }

    fn depth_at(&self, index: usize) -> usize {
        let holds = |span: &RangeInclusive<usize>| *span.start() < index && index < *span.end();
        self.bands.iter().filter(|(span, _)| holds(span)).count()
    }
}

/// The `line` on a panel that is as long as its `pictures`, which begin at the column `first`.
pub(super) fn on_panel(line: &Drawing, first: usize, pictures: usize) -> Drawing {
    let mut panel = Drawing::new(line.width + 0.8, line.height + 0.4);
    let pill = Rect::new(first as f32, 0.0, pictures as f32 + 0.8, panel.height);
    panel.fill_rimmed_pill(palette::CREAM, (palette::INK, 0.04), pill);
    panel.fit(line, Rect::new(0.4, 0.2, line.width, line.height));
    panel
}

/// Only the first line has her face, or the next would look like another go.
pub(super) fn on_players_panel(line: &Drawing, player: Portrait, is_first: bool) -> Drawing {
    let mut panel = Drawing::new(FACE_WIDTH + line.width + 0.8, line.height + 0.6);
    let pill = Rect::new(0.0, 0.0, panel.width, panel.height);
    panel.fill_rimmed_pill(palette::CREAM, (player.animal.color(), 0.1), pill);
    if is_first {
        panel.fit(&player.drawing(), Rect::new(0.3, 0.2, 1.2, 1.2));
    }
    panel.fit(line, Rect::new(FACE_WIDTH + 0.3, 0.3, line.width, line.height));
    panel
}

/// A digit fills only the middle of its picture, so the pictures overlap.
/// In the middle of `cell`, and about a third as high.
pub(crate) fn add_number(number: usize, cell: Rect, drawing: &mut Drawing) {
    let (digits, pitch) = (number.to_string(), 0.24 * cell.width);
    let left = cell.x - pitch * (digits.len() - 1) as f32 / 2.0;
    for (place, digit) in digits.bytes().enumerate() {
        let art = DIGITS[usize::from(digit - b'0')];
        drawing.add(art, Rect { x: left + pitch * place as f32, ..cell });
    }
}

#[cfg(test)]
mod tests {
    use pawgram_words::msg;

    use super::*;

    #[test]
    fn a_numbered_row_counts_on_from_line_to_line() {
        let row = PictureRow::new("cards", vec![(Art::CardForward, msg::card_forward()); 10]);
        let line = row.numbered().draw(8..10, 0, 8);
        let digits =
            line.pictures().filter_map(|(art, ..)| DIGITS.iter().position(|&it| it == art));
        assert_eq!(digits.collect::<Vec<_>>(), [9, 1, 0]);
    }

    #[test]
    fn what_a_band_holds_is_smaller_on_every_line_that_the_band_crosses() {
        let mut row = PictureRow::new("cards", vec![(Art::CardForward, msg::card_forward()); 6]);
        row.bands = vec![(1..=4, 0xFFF5_AD6B)];
        let heights = |shown| {
            let line = row.draw(shown, 0, 3);
            line.pictures().map(|(_, place, _)| (place.height * 100.0).round()).collect::<Vec<_>>()
        };
        assert_eq!([heights(0..3), heights(3..6)], [[92.0, 92.0, 77.0], [77.0, 92.0, 92.0]]);
    }
}
