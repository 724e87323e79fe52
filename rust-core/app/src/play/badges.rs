//! What a level for one shows round its board and cards.

use pawgram_art::{Art, palette};
use pawgram_words::{Message, msg};

use crate::ui::{Layer, Point, Rect, Scene, ViewContext};

/// For a teacher who walks past. A tap does `explain`.
pub(crate) fn draw_call_for_help<A: Clone>(room: Rect, explain: A, scene: &mut Scene<A>) {
    let corner = Rect::square(room.at(1.0, 0.0) + Point::new(-24.0, 24.0), 40.0);
    scene.picture("stuck", Layer::Effect, Art::BadgeHelpMe, corner).pops();
    scene.target("stuck", msg::needs_help(), corner.inset(-4.0)).on_tap(Some(explain));
}

/// A score so far, under a picture of what it counts.
pub(crate) fn draw_score<A: Clone>(
    (art, figures, label): (Art, Message, Message),
    mut place: Rect,
    scene: &mut Scene<A>,
    cx: &ViewContext,
) {
    scene.target("count", label, place);
    scene.plate("count-plate", Layer::Slot, palette::CREAM, 10.0, place);
    scene.picture("count", Layer::Control, art, place.cut_top(place.height * 0.52).inner_square());
    scene.text("count-text", Layer::Control, cx.say(&figures), 16.0 * cx.scale(), place);
}

pub(crate) fn cards_of_par(cards: usize, par: usize) -> (Art, Message, Message) {
    (
        if cards > par { Art::BadgeCards } else { Art::BadgeCardsStar },
        msg::count_of_limit().cards(cards).limit(par),
        msg::cards_of_par().cards(cards).par(par),
    )
}
