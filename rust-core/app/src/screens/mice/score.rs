//! How much cheese a mouse has.

use pawgram_art::palette;
use pawgram_rules::Seat;
use pawgram_words::{Message, msg};

use super::action::Action;
use super::turns::MousePlay;
use crate::ui::{Layer, Rect, Scene, ViewContext};

pub(super) fn score_label(play: &MousePlay, seat: Seat) -> Message {
    let cheese = play.shown_position().mice()[seat].cheese;
    msg::cheese_of().animal(play.table.name(seat)).cheese(cheese)
}

pub(super) fn draw_score(
    play: &MousePlay,
    seat: Seat,
    layer: Layer,
    place: Rect,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let cheese = msg::count(play.shown_position().mice()[seat].cheese);
    scene.disc(("score", seat, layer), (layer, 2), palette::GOLD, place);
    scene
        .text(("score", seat, layer), layer, cx.say(&cheese), place.height * 0.62, place.inset(1.0))
        .raised(1);
}
