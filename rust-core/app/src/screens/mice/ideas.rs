//! The ideas of Cheese Chase, and the moment at which each one matters.

use pawgram_rules::Seat;
use pawgram_rules::mice::{Card, Cause, Fault, Move, Phase};
use pawgram_words::{Message, msg};

use super::beats::fault_name;
use super::example_row::{example_row, has_lost_ground};
use super::picking::{Picking, Purpose};
use super::pointing::way_back_to_cheese;
use super::prompts::{
    cheer_for_cheese, could_jump, game_is_decided, how_to_mend, introduction,
    is_backing_by_mistake, tie,
};
use super::spare_cards::{is_at_goal, may_run_early};
use super::turns::MousePlay;
use crate::play::{Taught, after_news, and_then};
use crate::ui::ViewContext;

#[derive(Clone, Copy)]
pub(super) struct Idea {
    /// As a profile stores it.
    pub(super) name: &'static str,
    /// Whoever has met this other idea knows it already.
    known_from: Option<&'static str>,
    /// Whether the hand then guides her through the turn.
    pub(super) has_hand: bool,
}

const BASICS: Idea = Idea::named("cheese-chase");
const PLACING_PAD: Idea = Idea::named("pad");
const PADS: Idea = Idea::named("pads").known_from(PLACING_PAD.name);
const FORWARD: Idea = Idea::named("mouse-forward").known_from("maze-forward");
const TURN: Idea = Idea::named("mouse-turn").known_from("maze-left");
const BACK: Idea = Idea::named("mouse-back").known_from("maze-back");
const HOP: Idea = Idea::named("hop");
const JUMPING: Idea = Idea::named("jump");
const WALL_AHEAD: Idea = Idea::named("wall-ahead").known_from(JUMPING.name);
/// The hand would be laying some other card.
const JUMP_CARD: Idea =
    Idea { has_hand: false, ..Idea::named("jump-card").known_from(JUMPING.name) };

impl Idea {
    const fn named(name: &'static str) -> Self {
        Self { name, known_from: None, has_hand: true }
    }

    const fn known_from(self, other: &'static str) -> Self {
        Self { known_from: Some(other), ..self }
    }

    fn is_new_to(self, seat: Seat, taught: &Taught) -> bool {
        ![self.name].into_iter().chain(self.known_from).any(|name| taught.has_met(seat, name))
    }
}

/// The most pressing idea that bears on what the seat is asked now, and that she has not met.
pub(super) fn new_idea(
    seat: Seat,
    taught: &Taught,
    play: &MousePlay,
    picking: Option<&Picking>,
    fault: Option<Fault>,
    cx: &ViewContext,
) -> Option<(Idea, Message)> {
    let is_new = |idea: Idea| idea.is_new_to(seat, taught);
    let call = |words| {
        let line = and_then(msg::whose_turn(play.table.name(seat)), words);
        after_news(cheer_for_cheese(play), line, play.table.lies_flat(cx), cx)
    };
    let is_to_roll = play.game.phase() == Phase::Roll(seat) || play.next_to_roll() == Some(seat);
    let has_backed = play.draft(seat).last().is_some_and(|card| card.step == Move::Back);
    let (idea, words) = match picking.map(|picking| picking.purpose) {
        _ if play.table.playback.is_busy() || !play.is_person(seat) => return None,
        _ if play.is_tie_for_people() => {
            (Idea::named("tie"), and_then(tie(play), msg::teach_tie()))
        }
        _ if play.waits_for_crown() => (Idea::named("crown"), game_is_decided(play)),
        Some(Purpose::Pad) => (PLACING_PAD, call(msg::teach_pad())),
        Some(Purpose::NewWall) => (Idea::named("wall"), msg::teach_wall()),
        Some(Purpose::WallToMove | Purpose::LineFor(_)) => {
            (Idea::named("move-wall"), msg::teach_move_wall())
        }
        Some(Purpose::Warp(..)) if has_backed && is_new(BACK) => {
            let is_slip = way_back_to_cheese(play, picking).is_some();
            let why = msg::back_is_backwards();
            (BACK, if is_slip { msg::teach_refusal(why) } else { and_then(why, msg::pick_warp()) })
        }
        Some(Purpose::Warp(..)) => (Idea::named("warp"), msg::teach_warp()),
        None if is_to_roll && play.game.is_race() => (Idea::named("race"), call(msg::teach_race())),
        None if is_to_roll => (BASICS, call(introduction(play, seat))),
        None if !play.is_laying(seat) => return None,
        None => match fault {
            Some(fault) => for_fault(seat, fault, play),
            None if play.draft(seat).is_empty() => return for_empty_row(seat, is_new, play),
            None => return for_sound_row(seat, is_new, play),
        },
    };
    is_new(idea).then_some((idea, words))
}

fn for_empty_row(
    seat: Seat,
    is_new: impl Fn(Idea) -> bool,
    play: &MousePlay,
) -> Option<(Idea, Message)> {
    let count = play.roll_to_lay(seat)?;
    let first_card = || match example_row(&play.game, seat, count, &[])?.first()?.step {
        Move::Forward => Some((FORWARD, msg::teach_forward())),
        Move::Left | Move::Right => Some((TURN, msg::teach_turn())),
        Move::Jump => Some((WALL_AHEAD, msg::teach_jump())),
        Move::Back => Some((BACK, msg::teach_back())),
    };
    let has_walls = !play.game.position().walls().is_empty();
    let has_jump = play.hand_rules(seat).hand.contains(&Move::Jump.into());
    let ideas = [
        ([FORWARD, TURN, BACK].into_iter().any(&is_new) || (has_walls && is_new(WALL_AHEAD)))
            .then(first_card)
            .flatten(),
        (!play.game.position().pads().is_empty()).then(|| (PADS, msg::teach_pads())),
        has_jump.then(|| (JUMP_CARD, msg::teach_jump_card())),
    ];
    let (idea, words) = ideas.into_iter().flatten().find(|&(idea, _)| is_new(idea))?;
    Some((idea, and_then(msg::fault_count(count), words)))
}

/// For cards in which she can see nothing wrong.
fn for_sound_row(
    seat: Seat,
    is_new: impl Fn(Idea) -> bool,
    play: &MousePlay,
) -> Option<(Idea, Message)> {
    let (laid, to_go) = (play.draft(seat), play.cards_to_go(seat));
    let (last, is_there) = (laid.last()?.step, is_at_goal(play, seat));
    let has_spare_cards = to_go > 0 && is_there && !may_run_early(play, seat);
    let can_hop = to_go > 0 && play.is_over_a_mouse(seat) && would_land(seat, &laid, play);
    let ideas = [
        has_spare_cards.then(|| {
            (Idea::named("spare-cards"), and_then(msg::cards_to_go(to_go), msg::spare_cards()))
        }),
        (last.is_turn() && to_go > 0 && !is_there).then(|| (TURN, msg::teach_turn())),
        (last == Move::Back && is_new(BACK)).then(|| (BACK, about_backing(seat, &laid, play))),
        can_hop.then(|| (HOP, msg::teach_hop())),
    ];
    ideas.into_iter().flatten().find(|&(idea, _)| is_new(idea))
}

/// Where the card does her good, she has not taken it for "down".
fn about_backing(seat: Seat, laid: &[Card], play: &MousePlay) -> Message {
    match play.roll_to_lay(seat).is_some_and(|count| has_lost_ground(&play.game, seat, count, laid))
    {
        true => msg::back_is_backwards(),
        false => msg::teach_back(),
    }
}

fn for_fault(seat: Seat, fault: Fault, play: &MousePlay) -> (Idea, Message) {
    let laid = play.draft(seat);
    let is_on_mouse = fault.cause == Cause::EndsOnMouse || play.is_over_a_mouse(seat);
    // With no card left to hop on, or nowhere to land, she needs the way back instead.
    let has_card = fault.cause == Cause::MustCarryOn || (is_on_mouse && play.cards_to_go(seat) > 0);
    if has_card && would_land(seat, &laid[..fault.card.min(laid.len())], play) {
        return (HOP, msg::teach_hop());
    }
    if could_jump(play, fault) {
        return (JUMPING, msg::teach_jump());
    }
    let why = match is_backing_by_mistake(play, fault) {
        true => msg::back_is_backwards(),
        false => fault_name(fault.cause),
    };
    (Idea::named("refusal"), how_to_mend(why, fault, play))
}

/// Whether one more of her last card could be run.
fn would_land(seat: Seat, cards: &[Card], play: &MousePlay) -> bool {
    cards.last().is_some_and(|last| {
        play.game.preview(seat, &[cards, &[last.step.into()]].concat()).fault.is_none()
    })
}
