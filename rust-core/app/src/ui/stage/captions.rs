//! One size for the words under neighbouring buttons.

use pawgram_words::Message;

use crate::ui::geometry::Point;
use crate::ui::view_context::ViewContext;

/// Of bold letters, on average, as shares of their size.
const LETTER_WIDTH: f32 = 0.6;
const LINE_HEIGHT: f32 = 1.35;

/// At most `wanted`. A shell shrinks each caption to fit its `room`, so they all take the size at which
/// the longest does, on one line or two.
pub(crate) fn caption_size<'m>(
    labels: impl Iterator<Item = &'m Message>,
    room: Point,
    wanted: f32,
    cx: &ViewContext,
) -> f32 {
    let across = |letters: f32| room.x / (LETTER_WIDTH * letters.max(1.0));
    let fitting = |label: &Message| {
        let text = cx.say(label);
        let letters = text.chars().count() as f32;
        let word = text.split(' ').map(|word| word.chars().count()).max().unwrap_or(0) as f32;
        let on_one = across(letters).min(room.y / LINE_HEIGHT);
        on_one.max(across(word.max(letters * 0.6)).min(room.y / (2.0 * LINE_HEIGHT)))
    };
    labels.map(|label| fitting(label) / cx.window.font_scale).fold(wanted, f32::min)
}
