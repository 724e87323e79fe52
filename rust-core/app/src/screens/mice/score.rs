//! How much cheese a mouse has.

use std::hash::Hash;

use pawgram_art::{Art, palette};
use pawgram_rules::Seat;
use pawgram_words::{Message, msg};

use super::action::Action;
use super::turns::MousePlay;
use crate::play::{and_then, draw_portraits};
use crate::state::{GameId, Route};
use crate::ui::{Layer, Rect, Scene, ViewContext};

pub(super) fn score_label(play: &MousePlay, seat: Seat) -> Message {
    let cheese = play.shown_position().mice()[seat].cheese;
    msg::cheese_of().animal(play.table.name(seat)).cheese(cheese)
}

/// Each portrait with its score. It is the turn of `active`.
pub(super) fn draw_scoreboard(
    play: &MousePlay,
    active: Seat,
    banner: Rect,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let has_left = |seat: Seat| play.game.position().mice()[seat].has_left;
    let is_lit = |seat: Seat| match play.game.winners() {
        winners if winners.is_empty() => seat == play.table.focus(),
        winners => winners.contains(&seat),
    };
    // Where there is room, each score has a face's width beside its own.
    let (side, mut faces) = (banner.height, banner);
    let is_wide = banner.width >= 2.45 * side * play.table.seats().len() as f32;
    let gap = if is_wide { faces.cut_right(side).width * 2.0 } else { 8.0 };
    let portraits = draw_portraits(&play.table, is_lit, has_left, (faces, gap), scene);
    for (seat, (id, place)) in portraits.into_iter().enumerate() {
        let draw_score = if is_wide { draw_score_beside } else { draw_score_on };
        draw_score(place, play, seat, scene, cx);
        let label = play.table.absence(seat).into_iter().fold(score_label(play, seat), and_then);
        let portrait = scene.target(&id, label, place).selected(seat == active);
        if play.table.absence(seat).is_some() && !play.game.is_over() {
            portrait.on_tap(Some(Action::go(Route::Reseat(GameId::CheeseChase))));
        }
    }
}

/// At the foot of her `portrait`, beside a cheese to show what is counted.
pub(super) fn draw_score_on(
    portrait: Rect,
    play: &MousePlay,
    seat: Seat,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let side = portrait.width * 0.46 * cx.window.font_scale.clamp(1.0, 1.25);
    // It grows inwards, clear of her name.
    let inwards = side / portrait.width / 2.0 - 0.23;
    let badge = |across| Rect::square(portrait.at(across - inwards, 0.8), side);
    scene.picture(("score-cheese", seat), Layer::Control, Art::BoardCheese, badge(0.5)).raised(1);
    draw_score(play, seat, Layer::Control, badge(0.84), scene, cx);
}

/// To the right of her `portrait`, and as large as that allows.
fn draw_score_beside(
    portrait: Rect,
    play: &MousePlay,
    seat: Seat,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let badge = |across, share| Rect::square(portrait.at(across, 0.5), portrait.width * share);
    scene
        .picture(("score-cheese", seat), Layer::Control, Art::BoardCheese, badge(1.24, 0.5))
        .raised(1);
    let share = 0.66 * cx.window.font_scale.clamp(1.0, 1.3);
    draw_score(play, seat, Layer::Control, badge(1.47 + share / 2.0, share), scene, cx);
}

pub(super) fn draw_score(
    play: &MousePlay,
    seat: Seat,
    layer: Layer,
    place: Rect,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let cheese = play.shown_position().mice()[seat].cheese;
    draw_count(("score", seat, layer), cheese, layer, place, scene, cx);
}

/// On a gold disc.
pub(super) fn draw_count(
    key: impl Hash + Copy,
    count: usize,
    layer: Layer,
    place: Rect,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    scene.disc(key, (layer, 2), palette::GOLD, place);
    scene
        .text(key, layer, cx.say(&msg::count(count)), place.height * 0.62, place.inset(1.0))
        .raised(1);
}
