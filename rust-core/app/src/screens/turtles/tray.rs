//! One seat's tray: its cards and buttons, or the next player in their place.

use pawgram_art::Art;
use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Mode};
use pawgram_words::msg;

use super::action::{Action, TurtleAction};
use super::beats::TurtleBeat;

use super::finale::draw_way_on;
use super::game::TurtleTrails;
use super::turns::TurtlePlay;
use crate::play::{
    PlayingCard, Tray, TrayButton, TrayLayout, cards_of_par, count_of_par, draw_score,
};
use crate::ui::{Choice, Layer, Rect, Scene, ViewContext};

pub(super) fn draw_tray(
    game: &TurtleTrails,
    tray: &Tray<Card, TurtleBeat>,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (play, seat, layout) = (&game.play, tray.seat, &tray.layout);
    let (rules, name) = (play.hand_rules(seat, cx), play.table.name(seat));
    let bugs = if tray.is_flat { seat } else { play.active_seat() };
    tray.draw_bug(bugs, game.may_bug(bugs, cx), scene);
    let is_next = play.next_player() == Some(seat);
    if is_next && play.needs_hand_over(cx) {
        return tray.draw_next_player(seat, scene);
    }
    // For the last one left, a tap there would only take her bug away.
    if is_next && tray.is_flat && seat != play.active_seat() {
        tray.draw_owner_to_tap(scene);
    } else if !play.game.is_solo() && (tray.is_flat || !play.is_finished()) {
        tray.draw_owner(layout.owner, msg::cards_of(name.clone()), scene);
    }
    if tray.is_slim() {
        return draw_waiting(game, tray, scene, cx);
    }
    let painter = tray.painter(&rules, play.table.editors[seat].mark);
    if play.is_finished() && !play.game.is_solo() {
        draw_ways_on_from_table(tray, scene, cx);
    } else if play.is_finished() {
        painter.rows(scene);
        draw_way_on(&game.source, &game.offers, layout, scene, cx);
    } else if play.is_seen_to_have_arrived(seat) {
        painter.rows(scene);
        let (label, place) = (msg::cheer(name), layout.hand.inner_square());
        scene.button("cheer", Art::ButtonCheer, label, place, Some(Action::Cheer(seat)));
    } else {
        let is_moved_by_hand = tray.draw_handles(rules.hand.contains(&Card::Laser), scene);
        if !is_moved_by_hand {
            painter.hand(scene);
        }
        painter.rows(scene);
        if is_moved_by_hand || (tray.is_playing() && play.mode(seat) != Mode::OneCard) {
            tray.draw_back_and_skip(scene);
            return tray.draw_run_buttons(false, true, scene);
        }
        if !painter.bin(scene) {
            draw_count(play, seat, layout, scene, cx);
        }
        let is_step_free = !painter.swap(scene) && !draw_best(game, layout, scene);
        draw_controls(game, rules.is_open, is_step_free, tray, scene, cx);
    }
}

fn draw_ways_on_from_table(
    tray: &Tray<Card, TurtleBeat>,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let onward = Some(Action::Own(TurtleAction::Onward));
    let choices = vec![
        Choice::new("routes", Art::ButtonRoutes, msg::replay_routes(), Some(Action::ReplayRoutes)),
        Choice::new(TrayButton::Onward.id(), Art::ButtonNext, msg::to_results(), onward),
    ];
    tray.draw_prompt(choices, scene, cx);
}

/// A slim tray: her name, her latest cards, and a way to cheer once she has arrived.
fn draw_waiting(
    game: &TurtleTrails,
    tray: &Tray<Card, TurtleBeat>,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let mut room = tray.draw_name(scene, cx);
    let (played, side) = (game.play.game.line(tray.seat).main, room.height * 0.56);
    let first = played.len().saturating_sub((room.width / side) as usize);
    for (index, card) in played.iter().enumerate().skip(first) {
        let place = room.cut_left(side).inner_square().scaled(0.94);
        scene.picture(("earlier", index), Layer::Card, card.art(), place).pops();
    }
    if game.play.is_seen_to_have_arrived(tray.seat) {
        let (label, cheer) =
            (msg::cheer(game.play.table.name(tray.seat)), Action::Cheer(tray.seat));
        scene.button("cheer", Art::ButtonCheer, label, tray.layout.run, Some(cheer));
    }
}

/// Returns whether it is shown, in place of the step button.
fn draw_best(game: &TurtleTrails, tray: &TrayLayout, scene: &mut Scene<Action>) -> bool {
    let Some(best) = game.best_on_offer() else { return false };
    let (label, lay) =
        (msg::lay_best(msg::card_count(best.card_count())), Action::Own(TurtleAction::LayBest));
    scene.button("best", Art::ButtonBest, label, tray.step, Some(lay));
    true
}

fn draw_controls(
    game: &TurtleTrails,
    is_open: bool,
    has_step: bool,
    tray: &Tray<Card, TurtleBeat>,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (play, seat, layout) = (&game.play, tray.seat, &tray.layout);
    let (playback, is_one_card) = (&play.table.playback, play.mode(seat) == Mode::OneCard);
    if !play.table.chair(seat).no_hints {
        let art =
            if game.hints.is_thinking_for(seat) { Art::BadgeThinking } else { Art::ButtonHint };
        let place = match is_one_card {
            true => Rect::square(layout.run.centre(), layout.hint.width),
            false => layout.hint,
        };
        let ask = (is_open && (!playback.is_busy() || game.hints.shown().is_some()))
            .then_some(Action::Own(TurtleAction::Hint(seat)));
        scene.button(TrayButton::Hint.id(), art, msg::hint(), place, ask);
    }
    if !is_one_card {
        let may_replay = game.source.is_replay() && play.failed_turn().is_some();
        let may_run = (may_replay || play.may_run(seat, cx)) && !playback.is_rewinding();
        tray.draw_run_buttons(may_run, has_step, scene);
    }
}

/// How many cards she has used, against the limit or else the number that earns three stars.
fn draw_count(
    play: &TurtlePlay,
    seat: Seat,
    tray: &TrayLayout,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let played = if play.mode(seat).is_whole_program() { 0 } else { play.game.cards_played(seat) };
    let cards = played + play.draft(seat).card_count();
    let figures = |target| msg::count_of_limit().cards(cards).limit(target);
    let badge = match (play.game.level().max_cards(), play.par) {
        (_, Some(par)) if play.game.level().task().is_some() => {
            let edits = play.game.level().score(&play.draft(seat));
            (Art::BadgeEdits, count_of_par(edits, par), msg::edits_of_par().edits(edits).par(par))
        }
        (Some(limit), _) => {
            (Art::BadgeCards, figures(limit), msg::cards_of_limit().cards(cards).limit(limit))
        }
        (None, Some(par)) => cards_of_par(cards, par),
        _ if play.mode(seat) == Mode::Function => {
            (Art::BadgeCards, msg::count(cards), msg::card_count(cards))
        }
        _ => return,
    };
    draw_score(badge, tray.bin, scene, cx);
}
