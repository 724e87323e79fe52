//! What a level for one shows round its board and cards.

use pawgram_art::{Art, palette};
use pawgram_words::{Message, msg};

use super::BoardView;
use super::action::PlayAction;
use super::program_editor::TrayButton;
use crate::ui::{Layer, Rect, SMALLEST_CONTROL, Scene, ViewContext};

/// For a teacher who walks past, so it is as large as the `room` round the board allows.
pub(super) fn draw_call_for_help<C: Clone, Own: Clone>(
    words: &Message,
    room: Rect,
    board: BoardView,
    scene: &mut Scene<PlayAction<C, Own>>,
    cx: &ViewContext,
) {
    let area = board.area();
    let (above, beside) = (area.y - room.y, room.right() - area.right());
    let side = (above.max(beside) - 16.0).max(area.width * 0.14).clamp(SMALLEST_CONTROL, 160.0);
    let corners = [(1.0, 0.0), (0.0, 0.0), (1.0, 1.0)]
        .map(|(across, down)| Rect::square(room.inset(side / 2.0).at(across, down), side));
    let has_sign = above.max(beside) >= 72.0;
    // With no room round the board, it lies on it, but not on the animal or its goal.
    let corner =
        corners.into_iter().find(|&it| has_sign || scene.is_clear(it)).unwrap_or(corners[0]);
    // The board glows, since a phone has no room for a paw that shows from across the room.
    scene.plate("stuck-glow", Layer::Board, palette::GOLD, 30.0, area.inset(-24.0)).raised(-3);
    scene.panel("stuck-disc", Layer::Tray, palette::GOLD, side / 2.0, corner);
    scene.picture("stuck", Layer::Tray, Art::BadgeHelpMe, corner.scaled(0.86)).pops();
    if has_sign {
        // Off the board, where it could hide the jewel.
        let sign = match above > beside {
            true => Rect::around(corner.at(-0.8, 0.5), side * 1.5, side * 0.5),
            false => Rect::new(corner.x, corner.bottom(), side, 54.0),
        };
        scene.panel("stuck-sign", Layer::Tray, palette::GOLD, 16.0, sign);
        scene.text(
            "stuck-words",
            Layer::Tray,
            cx.say(words),
            20.0,
            Rect::around(sign.centre(), sign.width - 20.0, sign.height - 10.0),
        );
    }
    scene.target(TrayButton::Paw.id(), msg::needs_help(), corner).on_tap(Some(PlayAction::OpenPaw));
}

/// A score so far, under a picture of what it counts. A tap has it put into words.
pub(crate) fn draw_score<C: Clone, Own: Clone>(
    (art, figures, label): (Art, Message, Message),
    mut place: Rect,
    scene: &mut Scene<PlayAction<C, Own>>,
    cx: &ViewContext,
) {
    scene.target("count", label.clone(), place).on_tap(Some(PlayAction::Explain(Box::new(label))));
    scene.keep_clear_if_room(place);
    scene.plate("count-plate", Layer::Slot, palette::CREAM, 10.0, place);
    scene.picture("count", Layer::Control, art, place.cut_top(place.height * 0.52).inner_square());
    scene.text("count-text", Layer::Control, cx.say(&figures), 16.0 * cx.scale(), place);
}

pub(crate) fn cards_of_par(cards: usize, par: usize) -> (Art, Message, Message) {
    (
        if cards > par { Art::BadgeCards } else { Art::BadgeCardsStar },
        count_of_par(cards, par),
        msg::cards_of_par().cards(cards).par(par),
    )
}

/// Par is no limit, so past it the count stands alone: "8/5" would look like a mistake.
pub(crate) fn count_of_par(count: usize, par: usize) -> Message {
    if count > par { msg::count(count) } else { msg::count_of_limit().cards(count).limit(par) }
}
