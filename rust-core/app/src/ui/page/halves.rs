//! Puts a long page's groups of items two to a line.

use crate::boundary::{ItemPair, Page};
use crate::ui::ViewContext;

const GAP: f32 = 12.0;

pub(super) struct Halves {
    whole_width: f32,
    /// Whether the last pair still lacks its second half, and may be given one.
    is_line_open: bool,
}

impl Halves {
    /// Widens the page, unless two halves of the `narrowest` width, at the usual size of text, would not fit.
    pub(super) fn if_room(narrowest: f32, page: &mut Page, cx: &ViewContext) -> Option<Self> {
        let whole_width = (cx.safe_area().width - 24.0).min(1200.0);
        (whole_width >= 2.0 * narrowest * cx.window.font_scale.max(1.0)).then(|| {
            page.content_width = whole_width;
            Self { whole_width, is_line_open: false }
        })
    }

    pub(super) fn end_line(&mut self) {
        self.is_line_open = false;
    }

    /// Until [`Self::end`], items are fitted to half the width.
    pub(super) fn begin(&self, page: &mut Page) {
        page.content_width = (self.whole_width - GAP) / 2.0;
    }

    /// The half is made of the items from `start` on.
    pub(super) fn end(&mut self, start: usize, page: &mut Page) {
        let width = std::mem::replace(&mut page.content_width, self.whole_width);
        let (start, end) = (start as u32, page.items.len() as u32);
        match page.pairs.last_mut() {
            _ if start == end => {}
            Some(pair) if self.is_line_open && pair.end == start => {
                (pair.end, self.is_line_open) = (end, false);
            }
            _ => {
                page.pairs.push(ItemPair { start, middle: end, end, width });
                self.is_line_open = true;
            }
        }
    }
}
