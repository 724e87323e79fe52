//! The end of a level for one: her stars, and the ways on.

use super::offers::main_offer;
use pawgram_art::{Art, palette};
use pawgram_words::{Message, msg};

use super::action::PlayAction;
use super::ending::draw_crowned;
use super::program_editor::{TrayButton, TrayLayout};
use crate::boundary::KeyboardKey;
use crate::state::{Route, Sitter};
use crate::ui::{Choice, Layer, Prop, Rect, Scene, Stand, ViewContext};

pub(crate) struct Finale {
    pub(crate) stars: u8,
    pub(crate) score: Message,
    /// Whether the score is a number of something, and not a sentence.
    pub(crate) is_count: bool,
    pub(crate) prize: Art,
    pub(crate) is_own_work: bool,
    pub(crate) has_crown: bool,
}

/// How many cards, and how many it could be.
pub(crate) fn cards_against_par(cards: usize, par: Option<usize>) -> Message {
    match par {
        Some(par) if cards > par => msg::cards_and_par().cards(cards).par(par),
        _ => msg::card_count(cards),
    }
}

impl Finale {
    /// In the middle of the board's `room`.
    pub(crate) fn draw<A: Clone>(
        self,
        sitter: &Sitter,
        room: Rect,
        scene: &mut Scene<A>,
        cx: &ViewContext,
    ) {
        let Self { stars, score: words, .. } = self;
        scene.mark_moment("finale");
        let unit = (room.width / 4.0).min(room.height / 3.3).min(84.0 * cx.scale());
        let mut sheet = Rect::around(room.centre(), unit * 3.8, unit * 3.1);
        scene.clear_animals_for(sheet);
        scene.panel("finale", Layer::Lifted, palette::GOLD, 26.0, sheet);
        let label = msg::stars_earned().score(words.clone()).stars(usize::from(stars));
        scene.target("finale", label, sheet);

        sheet = sheet.inset(unit * 0.12);
        // It says what the rosette is for, unless she is being asked to do better.
        let words = if self.is_own_work && self.is_count && stars == 3 {
            msg::score_with_no_hint(words)
        } else {
            words
        };
        scene.text(
            "finale-text",
            Layer::Lifted,
            cx.say(&words),
            17.0 * cx.scale(),
            sheet.cut_bottom(unit * 0.55),
        );
        let prizes = sheet.cut_top(unit);
        let place = sheet.inner_square();
        let beside =
            |across: f32, size: f32| Rect::square(place.at(across, 0.65), place.width * size);
        let stand = Stand::new(Layer::Lifted, place);
        if self.has_crown {
            draw_crowned("winner", sitter.face, stand, scene);
        } else {
            sitter.face.draw_face("winner", stand, scene, Prop::pops);
        }
        if self.is_own_work {
            scene.picture("own-work", Layer::Lifted, Art::BadgeOwnWork, beside(1.35, 0.6)).pops();
            scene.target("own-work", msg::own_work(), beside(1.35, 0.6));
        }
        if self.has_crown {
            scene.target(
                "crown",
                msg::crown(),
                Rect::square(place.at(0.5, 0.0), place.width * 0.5),
            );
        }
        scene.picture("prize", Layer::Lifted, self.prize, beside(-0.3, 0.55)).pops();
        for (star, place) in prizes.spread(3, unit, unit * 0.08).enumerate() {
            let art = if star < usize::from(stars) { Art::BadgeStar } else { Art::BadgeStarEmpty };
            scene
                .picture(("star", star), Layer::Lifted, art, place)
                .pops()
                .turned((star as f32 - 1.0) * 12.0);
        }
    }
}

/// In place of the buttons, so that the winning cards stay in view.
pub(crate) fn draw_ways_on<C: Clone, Own: Clone>(
    map: Route,
    (again, onward): (Choice<PlayAction<C, Own>>, Own),
    offers: &[Choice<Route>],
    tray: &TrayLayout,
    scene: &mut Scene<PlayAction<C, Own>>,
    cx: &ViewContext,
) {
    // Away from where the cards were for as long as there is room, since a child may still be tapping there.
    let main = main_offer(offers, cx);
    let in_bin = offers.iter().position(|offer| Some(offer.id) != main);
    // Under the way on, since the first cards lie in the middle of the hand.
    let (mut hand, side) = (tray.hand, tray.hand.shorter_side().min(96.0));
    for (index, Choice { id, art, label, action }) in offers.iter().enumerate() {
        let place = if in_bin == Some(index) {
            tray.bin
        } else {
            Rect::square(hand.cut_right(side + 12.0).centre(), side)
        };
        scene.button(id, *art, label.clone(), place, Some(PlayAction::go(action.clone())));
    }
    scene.button("map", Art::ButtonMap, msg::to_map(), tray.hint, Some(PlayAction::go(map)));
    scene.button(again.id, again.art, again.label, tray.step, Some(again.action));
    scene
        .button(
            TrayButton::Onward.id(),
            Art::ButtonNext,
            msg::onward(),
            tray.run,
            Some(PlayAction::Own(onward)),
        )
        .shortcut(Some(KeyboardKey::Enter));
}

pub(crate) fn play_again<C, Own>(restart: Own) -> Choice<PlayAction<C, Own>> {
    Choice::new("again", Art::ButtonAgain, msg::play_again(), PlayAction::Own(restart))
}
