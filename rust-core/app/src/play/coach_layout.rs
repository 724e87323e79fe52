//! Shares the coach's panel between a face, a name and the line.

use crate::ui::{Rect, SMALLEST_CONTROL, ViewContext};

const WIDEST_LINE: f32 = 560.0;
const NARROWEST_NAME: f32 = 100.0;
const LETTER_WIDTH: f32 = 11.0;
const SMALLEST_HEADING: f32 = 1.3 * SMALLEST_CONTROL;

pub(super) struct CoachLayout {
    pub(super) panel: Rect,
    pub(super) face: Rect,
    /// `None` if there is no name, or no room for it.
    pub(super) name: Option<Rect>,
    /// What the face and the name leave of the panel.
    pub(super) body: Rect,
    pub(super) words: Rect,
}

impl CoachLayout {
    pub(super) fn new(room: Rect, name: Option<&str>, cx: &ViewContext) -> Self {
        let widest = WIDEST_LINE * cx.scale();
        match room.height > (2.3 * SMALLEST_CONTROL).max(room.width.min(widest) / 2.5) {
            true => Self::tall(
                Rect::around(room.centre(), room.width.min(widest), room.height),
                name.is_some(),
                cx,
            ),
            false => Self::strip(room, name, cx),
        }
    }

    /// The face and the name are a heading.
    fn tall(panel: Rect, has_name: bool, cx: &ViewContext) -> Self {
        let side = (panel.height * 0.25).min(SMALLEST_HEADING * cx.scale()).max(SMALLEST_HEADING);
        let (mut body, margin) = (panel, (panel.height - side - SMALLEST_CONTROL).clamp(0.0, 6.0));
        let heading = body.cut_top(side + margin).cut_bottom(side);
        let mut line = Rect::around(
            heading.centre(),
            if has_name { heading.width * 0.86 } else { side },
            side,
        );
        let face = line.cut_left(side);
        let name = has_name.then(|| Rect::around(line.centre(), line.width - 12.0, side * 0.72));
        Self { panel, face, name, body, words: body.inset(14.0) }
    }

    /// The name only takes width that the line has no use for.
    fn strip(room: Rect, name: Option<&str>, cx: &ViewContext) -> Self {
        let (widest, text_scale) = (WIDEST_LINE * cx.scale(), cx.scale() * cx.window.font_scale);
        let for_name = name
            .map(|name| NARROWEST_NAME.max(name.chars().count() as f32 * LETTER_WIDTH) * text_scale)
            .map(|wanted| wanted.min(room.width - widest - 12.0))
            .filter(|&width| width >= NARROWEST_NAME * text_scale);
        let width = (room.width - 4.0).min(widest + for_name.unwrap_or(0.0));
        let panel = Rect::around(room.centre(), width, room.height);
        // On a phone the words need all the room there is.
        let margin = match panel.height > 90.0 {
            true => 11.0,
            false if panel.width > 420.0 || panel.height > 66.0 => 5.5,
            false => 3.0,
        };
        let mut body = panel;
        let face = body.cut_left(panel.height.min(SMALLEST_CONTROL * cx.scale())).inner_square();
        let name = for_name.map(|width| body.cut_left(width).inset(margin + 2.0));
        let words = Rect { width: body.width - 5.0, ..body }.inset(margin);
        Self { panel, face, name, body, words }
    }
}
