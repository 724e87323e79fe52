//! One seat's tray: its cards, a question, its cheese, or the next player.

use pawgram_art::Art;
use pawgram_rules::mice::{Card, PADS, Phase};
use pawgram_words::msg;

use super::action::{Action, MouseAction};
use super::beats::MouseBeat;
use super::die::{draw_die, draw_rolling, is_die_unrolled};
use super::game::CheeseChase;
use super::picking::Purpose;
use super::score::{draw_count, draw_score, draw_score_on, score_label};
use super::spare_cards::fillers;
use super::turns::MousePlay;
use crate::play::{PlayingCard, Row, Spot, Tray, TrayButton};
use crate::state::{GameId, Route};
use crate::ui::{Choice, Layer, Need, Rect, Scene, ViewContext};

type MouseTray<'a> = Tray<'a, Card, MouseBeat>;

pub(super) fn draw_tray(
    chase: &CheeseChase,
    tray: &MouseTray,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (play, table, seat) = (&chase.play, &chase.play.table, tray.seat);
    // Nothing can be taken back now, and large words need the whole tray.
    if play.game.is_over() && !tray.is_flat && !table.playback.is_busy() {
        return draw_ways_on(tray.layout.whole().inset(10.0), tray, scene, cx);
    }
    let bugs = if tray.is_flat { seat } else { play.active_seat() };
    tray.draw_bug(bugs, chase.may_bug(bugs), scene);
    let is_to_roll = play.next_to_roll() == Some(seat);
    match tray.is_flat {
        true => draw_owner_at_own_side(play, tray, scene, cx),
        false => draw_holder(play, tray, scene),
    }
    if tray.is_slim() {
        return draw_larder(chase, tray, scene, cx);
    }
    match (table.playback.current(), play.game.phase()) {
        (Some((_, MouseBeat::Roll(roll), time)), _) => {
            draw_rolling(roll, time, &tray.layout, scene, cx)
        }
        _ if is_to_roll && !tray.is_flat => draw_next_to_roll(tray, scene),
        _ if is_to_roll => tray.draw_prompt(vec![die(true)], scene, cx),
        (_, Phase::Ran(last)) if play.is_awaited(last) => draw_hand_over(chase, tray, scene, cx),
        (_, Phase::Over) => draw_ways_on(tray.layout.body, tray, scene, cx),
        (_, Phase::LayCards { .. }) if is_die_unrolled(play) => {}
        (_, Phase::LayCards { .. }) => return draw_cards(chase, tray, scene),
        (_, Phase::Ran(_)) if !table.rows(seat).is_empty() => {
            return draw_cards(chase, tray, scene);
        }
        _ => draw_question(chase, tray, scene, cx),
    }
    if seat == play.active_seat() && !play.waits_for_crown() && !is_die_unrolled(play) {
        draw_die(play, &tray.layout, scene);
    }
}

fn draw_owner_at_own_side(
    play: &MousePlay,
    tray: &MouseTray,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (seat, place) = (tray.seat, tray.layout.owner);
    match play.next_to_roll() == Some(seat) {
        true => tray.draw_owner_to_tap(scene),
        false => tray.draw_owner(place, score_label(play, seat), scene),
    }
    if !tray.is_slim() {
        draw_score_on(place, play, seat, scene, cx);
    }
}

/// Who has the tablet that is passed on.
fn draw_holder(play: &MousePlay, tray: &MouseTray, scene: &mut Scene<Action>) {
    // Among the buttons for her cards she would look like one more, and beside the crown she would
    // seem to have won. A tie is for all its leaders to settle.
    let has_cards = matches!(play.game.phase(), Phase::LayCards { .. } | Phase::Ran(_));
    if has_cards || play.waits_for_crown() || play.is_tie_for_people() {
        return;
    }
    let has_only_prompt =
        matches!(play.game.phase(), Phase::Roll(_)) && !play.table.playback.is_busy();
    let place = if has_only_prompt { tray.layout.owner_alone() } else { tray.layout.owner };
    tray.draw_owner(place, score_label(play, tray.seat), scene);
}

fn die(is_awaited: bool) -> Choice<Option<Action>> {
    let roll = is_awaited.then_some(Action::Own(MouseAction::Roll));
    Choice::new(TrayButton::Die.id(), Art::DieUnrolled, msg::roll(), roll)
}

/// Her picture, and beside it the die, which saves her a tap.
fn draw_next_to_roll(tray: &MouseTray, scene: &mut Scene<Action>) {
    let body = tray.layout.body;
    let side = body.height.min(body.width * 0.45).min(200.0);
    let mut pair = Rect::around(body.centre(), side * 2.15, side);
    tray.draw_on_disc(tray.seat, pair.cut_left(side), scene);
    let Choice { id, art, label, action } = die(true);
    scene.button(id, art, label, pair.cut_right(side), action).needed(Need::First);
}

fn draw_ways_on(room: Rect, tray: &MouseTray, scene: &mut Scene<Action>, cx: &ViewContext) {
    scene.mark_moment("over");
    let go = |route| Some(Action::go(route));
    // The middle one lies where the crown was, so it must not lead away from the winner.
    let choices = vec![
        Choice::new("count-cards", Art::ChoiceCountCards, msg::count_cards(), go(Route::CardCount)),
        Choice::new("routes", Art::ButtonRoutes, msg::replay_routes(), Some(Action::ReplayRoutes)),
        Choice::new(
            TrayButton::Onward.id(),
            Art::ButtonNext,
            msg::to_results(),
            go(Route::TableResults(GameId::CheeseChase)),
        ),
    ];
    tray.draw_prompt_in(room, choices, scene, cx);
}

fn is_running(chase: &CheeseChase, tray: &MouseTray) -> bool {
    let has_run = matches!(chase.play.game.phase(), Phase::Ran(_));
    has_run && tray.is_playing() && !chase.play.table.rows(tray.seat).is_empty()
}

/// A waiting seat shows its name, and the cheese that it has taken.
fn draw_larder(chase: &CheeseChase, tray: &MouseTray, scene: &mut Scene<Action>, cx: &ViewContext) {
    let (mut room, count) =
        (tray.draw_name(scene, cx), chase.play.shown_position().mice()[tray.seat].cheese);
    let number = room.cut_left(room.height).inner_square().scaled(0.86);
    draw_score(&chase.play, tray.seat, Layer::Control, number, scene, cx);
    for (index, place) in room.spread(count, room.height * 0.8, 4.0).enumerate() {
        scene.picture(("larder", index), Layer::Card, Art::BoardCheese, place).pops();
    }
}

fn draw_hand_over(
    chase: &CheeseChase,
    tray: &MouseTray,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    if let Some(next) = chase.play.game.next() {
        return tray.draw_next_computer(next, scene);
    }
    scene.mark_moment("count");
    let (id, count) = (TrayButton::NextTurn.id(), Some(Action::NextTurn));
    tray.draw_prompt(
        vec![Choice::new(id, Art::ChoiceCrown, msg::count_cheese(), count)],
        scene,
        cx,
    );
}

fn draw_cards(chase: &CheeseChase, tray: &MouseTray, scene: &mut Scene<Action>) {
    let seat = tray.seat;
    let rules = chase.play.hand_rules(seat);
    let painter = tray.painter(&rules, chase.play.table.editors[seat].mark);
    if !tray.draw_handles(false, scene) {
        painter.hand(scene);
    }
    painter.rows(scene);
    let fillers = fillers(&chase.play, seat);
    // They would seem to be other cards for the same slots.
    if !chase.play.table.is_showing_where_card_goes() {
        draw_fillers(&fillers, &chase.play, tray, scene);
    }
    if is_running(chase, tray) {
        tray.draw_back_and_skip(scene);
    } else {
        if !painter.bin(scene) {
            draw_die(&chase.play, &tray.layout, scene);
        }
        if rules.is_open && !chase.play.table.chair(seat).no_hints {
            let (id, place) = (TrayButton::Hint.id(), tray.layout.hint);
            scene.button(id, Art::ButtonHint, msg::hint(), place, Some(Action::ShowMe));
        }
    }
    let is_ready = chase.play.cards_to_go(seat) == fillers.len() && chase.shown_fault().is_none();
    let is_step_free = !painter.swap(scene);
    let may_run = rules.is_open && is_ready && chase.question().is_none();
    tray.draw_run_buttons(may_run, is_step_free, scene);
}

fn draw_fillers(fillers: &[Card], play: &MousePlay, tray: &MouseTray, scene: &mut Scene<Action>) {
    let (seat, rules) = (tray.seat, play.hand_rules(tray.seat));
    for (index, card) in (play.draft(seat).len()..).zip(fillers) {
        let spot = Spot { row: Row::Main, index };
        if let Some(place) = play.table.editors[seat].place_of(spot, &rules, &tray.layout) {
            scene
                .picture(("filler", index), Layer::Slot, card.art(), place.scaled(0.8))
                .faded(0.4)
                .pops();
        }
    }
}

fn draw_pads_to_place(play: &MousePlay, place: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
    let left = PADS.saturating_sub(play.game.position().pads().len());
    let badge = Rect::square(place.at(0.85, 0.8), place.width * 0.6);
    scene.picture("pad-to-place", Layer::Control, Art::BoardWarp, place).pops();
    draw_count("pads-left", left, Layer::Control, badge, scene, cx);
}

/// Whatever the seat is asked that is not answered with cards.
fn draw_question(
    chase: &CheeseChase,
    tray: &MouseTray,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let seat = tray.seat;
    let (phase, is_awaited) = (chase.play.game.phase(), chase.play.is_awaited(seat));
    let ask = |id, art, label, action| Choice::new(id, art, label, is_awaited.then_some(action));
    let leave = ask(
        TrayButton::LeaveWalls.id(),
        Art::ButtonLeaveWalls,
        msg::leave_walls(),
        Action::Own(MouseAction::LeaveWalls),
    );
    let mut choices = Vec::new();
    match (phase, &chase.picking) {
        (_, Some(picking)) => {
            if picking.purpose == Purpose::Pad {
                draw_pads_to_place(&chase.play, tray.layout.hint, scene, cx);
            }
            let confirm = picking.preview.map(|_| Action::Own(MouseAction::Confirm));
            choices.extend(matches!(phase, Phase::MoveWall(_)).then_some(leave));
            choices.push(Choice::new(
                TrayButton::Confirm.id(),
                Art::ButtonTick,
                picking.answer(),
                confirm,
            ));
        }
        (Phase::Roll(_), _) if !chase.play.table.playback.is_busy() => {
            if chase.play.game.may_stop_and_count() {
                let label = msg::stop_and_count();
                choices.push(ask(
                    TrayButton::Stop.id(),
                    Art::ButtonCount,
                    label,
                    Action::Own(MouseAction::StopAndCount),
                ));
            }
            choices.push(die(is_awaited));
        }
        (Phase::LeaveWalls(_), _) if is_awaited => choices.push(leave),
        (Phase::Tie(_), _) if chase.play.is_tie_for_people() => {
            let (share, race) = (
                Some(Action::Own(MouseAction::ShareWin)),
                Some(Action::Own(MouseAction::RaceHome)),
            );
            choices.extend([
                Choice::new(TrayButton::Share.id(), Art::ButtonShareWin, msg::share_win(), share),
                Choice::new("race", Art::ButtonRace, msg::race_home(), race),
            ]);
        }
        _ if chase.play.is_person(seat) => {}
        _ => {
            let place = tray.layout.body.inner_square().scaled(0.6);
            scene.picture("thinking", Layer::Control, Art::BadgeThinking, place).pops();
        }
    }
    scene.mark_moment(choices.iter().map(|choice| choice.id).collect::<Vec<_>>());
    tray.draw_prompt(choices, scene, cx);
}
