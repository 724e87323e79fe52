//! Each idea of the game, taught to each player when it first comes up for her.

use pawgram_rules::Seat;
use pawgram_rules::mice::{Card, Cause, Fault, Move, Phase};
use pawgram_words::{Message, msg};

use super::beats::fault_name;
use super::example_row::{example_pad, example_row, has_lost_ground};
use super::picking::{Picking, Purpose};
use super::prompts::{
    could_jump, game_is_decided, how_to_mend, introduction, is_backing_by_mistake, is_for_the_bug,
    overlooks_cheese, passes_cheese, tie,
};
use super::spare_cards::{could_take_more, is_at_goal, may_run_early};
use super::turns::MousePlay;
use crate::play::{Pointing, Row, Spot, SquareOrLine, Taught, TrayButton, and_then};
use crate::state::Context;
use crate::ui::ViewContext;

const BASICS: &str = "cheese-chase";
const PADS: &str = "pads";
const FORWARD: &str = "mouse-forward";
const TURN: &str = "mouse-turn";
const BACK: &str = "mouse-back";
const JUMP_CARD: &str = "jump-card";
/// After this many rounds with no cheese taken, the hand suggests stopping.
const HOPELESS_ROUNDS: usize = 20;

pub(super) struct Lesson {
    taught: Taught,
    /// The hand guides this seat until the next one has the turn.
    guided: Option<Seat>,
    /// Whether she has asked for that, so that it may take her cards back.
    is_asked: bool,
}

impl Lesson {
    pub(super) fn begin(play: &MousePlay, cx: &Context) -> Self {
        Self { taught: Taught::recall(&play.table.sitters, cx), guided: None, is_asked: false }
    }

    /// For the rest of the turn.
    pub(super) fn repeat(&mut self, play: &mut MousePlay, cx: &ViewContext) {
        (self.guided, self.is_asked) = (Some(learner(play)), true);
        play.table.point(None, cx);
    }

    pub(super) fn teach(
        &mut self,
        play: &mut MousePlay,
        picking: Option<&Picking>,
        fault: Option<Fault>,
        cx: &mut Context,
    ) {
        let seat = learner(play);
        self.guided.take_if(|guided| *guided != seat);
        self.is_asked &= self.guided.is_some();
        let has_met = |idea: &str| self.taught.has_met(seat, idea);
        let is_new = |&(idea, _): &(&str, Message)| match idea {
            // Using one has taught her what it is.
            FORWARD if has_met("maze-forward") => false,
            TURN if has_met("maze-left") => false,
            BACK if has_met("maze-back") => false,
            PADS if has_met("pad") => false,
            JUMP_CARD if has_met("jump") => false,
            _ => !has_met(idea),
        };
        if let Some((idea, words)) = ideas_now(seat, play, picking, fault).into_iter().find(is_new)
        {
            self.taught.note(seat, idea, &play.table.sitters, cx);
            play.table.coach.say(words, cx);
            // The jump card comes with no hand, which would be laying some other card.
            self.guided = self.guided.or((idea != JUMP_CARD).then_some(seat));
        }
        // A little one does not see that the marks on the board, or the computer's picture, want a tap.
        // Nor does she read what is wrong with her row.
        let is_computer_next = play.next_player().is_some_and(|next| !play.is_person(next));
        let is_full = play.is_laying(seat) && play.cards_to_go(seat) == 0;
        let is_wrong = fault.is_some() || (is_full && overlooks_cheese(play, seat));
        if (picking.is_some() || is_computer_next || is_wrong)
            && play.table.chair(seat).nibble
            && !play.table.chair(seat).no_hints
        {
            self.guided = Some(seat);
        }
        // Unasked, it lets her go her own way, but does not send her to run past a cheese.
        let would_miss = || is_full && (passes_cheese(play, seat) || overlooks_cheese(play, seat));
        let next_step = self.guided.and_then(|_| next_thing_to_do(play, picking, fault));
        let is_wanted = self.is_asked
            || (self.guided.is_some() && (would_miss() || undoes_last_card(next_step, play)));
        let may_go_back = is_wanted && picking.is_none() && fault.is_none();
        let way_back = may_go_back.then(|| way_back_to_cheese(play)).flatten();
        // She is changing a card already.
        let is_mending =
            way_back.is_some() && !self.is_asked && play.table.editors[seat].selected().is_some();
        play.table.point(way_back.or(next_step).filter(|_| !is_mending), cx);
    }
}

/// The person who has something to decide.
fn learner(play: &MousePlay) -> Seat {
    let person_in_tie = || play.game.leaders().into_iter().find(|&seat| play.is_person(seat));
    let in_tie = play.is_tie_for_people().then(person_in_tie).flatten();
    in_tie.or(play.next_to_roll()).unwrap_or(play.active_seat())
}

/// The ideas that bear on what the seat is asked now, the most pressing first.
fn ideas_now(
    seat: Seat,
    play: &MousePlay,
    picking: Option<&Picking>,
    fault: Option<Fault>,
) -> Vec<(&'static str, Message)> {
    let call = |words| and_then(msg::whose_turn(play.table.name(seat)), words);
    let is_to_roll = play.game.phase() == Phase::Roll(seat) || play.next_to_roll() == Some(seat);
    vec![match picking.map(|picking| picking.purpose) {
        _ if play.table.playback.is_busy() || !play.is_person(seat) => return Vec::new(),
        _ if play.is_tie_for_people() => ("tie", and_then(tie(play), msg::teach_tie())),
        _ if play.waits_for_crown() => ("crown", game_is_decided(play)),
        Some(Purpose::Pad) => ("pad", call(msg::teach_pad())),
        Some(Purpose::NewWall) => ("wall", msg::teach_wall()),
        Some(Purpose::WallToMove | Purpose::LineFor(_)) => ("move-wall", msg::teach_move_wall()),
        Some(Purpose::Warp(..)) => ("warp", msg::teach_warp()),
        None if is_to_roll && play.game.is_race() => ("race", call(msg::teach_race())),
        None if is_to_roll => (BASICS, call(introduction(play, seat))),
        None if play.is_laying(seat) => return ideas_in_row(seat, play, fault),
        None => return Vec::new(),
    }]
}

fn ideas_in_row(
    seat: Seat,
    play: &MousePlay,
    fault: Option<Fault>,
) -> Vec<(&'static str, Message)> {
    let (laid, cause) = (play.draft(seat), fault.map(|fault| fault.cause));

    let is_on_mouse = matches!(cause, Some(Cause::EndsOnMouse | Cause::MustCarryOn))
        || play.is_over_a_mouse(seat);
    // With no card left to hop on, or nowhere to land, she needs the way back instead.
    let so_far = &laid[..fault.map_or(laid.len(), |fault| fault.card.min(laid.len()))];
    let lands = |last: &Card| {
        play.game.preview(seat, &[so_far, &[last.step.into()]].concat()).fault.is_none()
    };
    let has_card = play.cards_to_go(seat) > 0 || cause == Some(Cause::MustCarryOn);
    let can_hop = is_on_mouse && has_card && so_far.last().is_some_and(lands);
    let could_jump = fault.is_some_and(|fault| could_jump(play, fault));
    let why = |fault: Fault| match is_backing_by_mistake(play, fault) {
        true => msg::back_is_backwards(),
        false => fault_name(fault.cause),
    };
    let position = play.game.position();
    let count = play.roll_to_lay(seat).unwrap_or(0);
    let first_words = laid.is_empty().then(|| msg::fault_count(count));
    let first_card = |task: Message| match example_row(&play.game, seat, count, &[])?.first()?.step
    {
        Move::Forward => Some((FORWARD, and_then(task, msg::teach_forward()))),
        Move::Left | Move::Right => Some((TURN, and_then(task, msg::teach_turn()))),
        Move::Back | Move::Jump => None,
    };
    let has_turned = laid.last().is_some_and(|card| card.step.is_turn());
    let has_backed_astray = laid.last().is_some_and(|card| card.step == Move::Back)
        && has_lost_ground(&play.game, seat, count, &laid);
    let ideas = [
        first_words.clone().and_then(first_card),
        first_words
            .clone()
            .filter(|_| !position.pads().is_empty())
            .map(|task| (PADS, and_then(task, msg::teach_pads()))),
        first_words
            .filter(|_| {
                !position.walls().is_empty()
                    && play.hand_rules(seat).hand.contains(&Move::Jump.into())
            })
            .map(|task| (JUMP_CARD, and_then(task, msg::teach_jump_card()))),
        (fault.is_none()
            && play.cards_to_go(seat) > 0
            && is_at_goal(play, seat)
            && !may_run_early(play, seat))
        .then(|| {
            ("spare-cards", and_then(msg::cards_to_go(play.cards_to_go(seat)), msg::spare_cards()))
        }),
        (has_turned && fault.is_none() && play.cards_to_go(seat) > 0 && !is_at_goal(play, seat))
            .then(|| (TURN, msg::teach_turn())),
        (has_backed_astray && fault.is_none()).then(|| (BACK, msg::back_is_backwards())),
        can_hop.then(|| ("hop", msg::teach_hop())),
        could_jump.then(|| ("jump", msg::teach_jump())),
        fault
            .filter(|_| !can_hop && !could_jump)
            .map(|fault| ("refusal", how_to_mend(why(fault), fault, play))),
    ];
    ideas.into_iter().flatten().collect()
}

/// `fault` is the one that is shown.
pub(super) fn next_thing_to_do(
    play: &MousePlay,
    picking: Option<&Picking>,
    fault: Option<Fault>,
) -> Option<Pointing<Card>> {
    let seat = play.active_seat();
    let tap = |button| Some(Pointing::Tap(seat, button));
    if let Some(next) = play.next_to_roll() {
        return Some(Pointing::Tap(next, TrayButton::Die));
    }
    match (play.game.phase(), picking) {
        (Phase::Over, _) => tap(TrayButton::Onward),
        _ if play.is_tie_for_people() => tap(TrayButton::Share),
        _ if !play.is_awaited(seat) => None,
        (_, Some(picking)) => {
            place_to_show(picking, play).map(Pointing::TapOnBoard).or(tap(TrayButton::Confirm))
        }
        (Phase::Roll(_), _) if play.game.idle_rounds() >= HOPELESS_ROUNDS => tap(TrayButton::Stop),
        (Phase::Roll(_), _) => tap(TrayButton::Die),
        // With no ghost she is to find her slip by running the cards, as the coach says.
        (Phase::LayCards { .. }, _)
            if fault.is_none() && play.game.preview(seat, &play.draft(seat)).fault.is_some() =>
        {
            tap(TrayButton::Run).filter(|_| play.cards_to_go(seat) == 0)
        }
        (Phase::LayCards { .. }, _)
            if may_run_early(play, seat) && !could_take_more(play, seat) =>
        {
            tap(TrayButton::Run)
        }
        (Phase::LayCards { count, .. }, _) => next_card_to_lay(seat, usize::from(count), play),
        (Phase::LeaveWalls(_), _) => tap(TrayButton::LeaveWalls),
        (Phase::Ran(_), _) => Some(play.table.pointing_to_next_turn(seat, play.game.next())),
        _ => None,
    }
}

/// Whether the hand would show a card that only undoes her last one.
fn undoes_last_card(pointing: Option<Pointing<Card>>, play: &MousePlay) -> bool {
    let Some(Pointing::Lay(seat, next, _)) = pointing else { return false };
    matches!(
        play.draft(seat).last().map(|last| (last.step, next.step)),
        Some((Move::Left, Move::Right) | (Move::Right, Move::Left) | (Move::Back, Move::Forward))
    )
}

/// Her last card is to go, if she could have done better with her roll.
pub(super) fn way_back_to_cheese(play: &MousePlay) -> Option<Pointing<Card>> {
    let Phase::LayCards { seat, count } = play.game.phase() else { return None };
    let laid = play.draft(seat);
    let (&last, before) = laid.split_last().filter(|_| play.is_awaited(seat))?;
    has_lost_ground(&play.game, seat, count.into(), &laid).then(|| {
        match play.table.rows(seat).undo_removes_last() {
            true => Pointing::Tap(seat, TrayButton::Bug),
            false => Pointing::Remove(seat, last, Spot { row: Row::Main, index: before.len() }),
        }
    })
}

/// For a warp, the pad that leads on best, unless her hints are off.
pub(super) fn place_to_show(picking: &Picking, play: &MousePlay) -> Option<SquareOrLine> {
    let best_pad = || {
        let (Purpose::Warp(id, entered), Phase::LayCards { seat, count, .. }) =
            (picking.purpose, play.game.phase())
        else {
            return None;
        };
        let (index, laid) = (play.table.rows(seat).spot_of(id)?.index, play.draft(seat));
        let others = play.game.warp_choices(seat, &laid, index);
        example_pad(&play.game, seat, count.into(), &laid[..=index], (&others, entered))
    };
    let has_hints = !play.table.chair(play.active_seat()).no_hints;
    picking
        .example()
        .map(|any| has_hints.then(best_pad).flatten().map_or(any, SquareOrLine::Square))
}

fn next_card_to_lay(seat: Seat, count: usize, play: &MousePlay) -> Option<Pointing<Card>> {
    let laid = play.draft(seat);
    let spot = |index| Spot { row: Row::Main, index };
    let Some(row) = example_row(&play.game, seat, count, &laid) else {
        let fault = play.game.preview(seat, &laid).fault;
        let index = fault.map_or(laid.len().checked_sub(1)?, |fault| fault.card);
        let card = *laid.get(index)?;
        let can_jump = play.fault_with_jump(seat, index).is_none();
        return Some(match can_jump && card.step == Move::Forward {
            true => Pointing::Replace(seat, Move::Jump.into(), spot(index)),
            // The coach's words name the bug.
            false if is_for_the_bug(index, play) => Pointing::Tap(seat, TrayButton::Bug),
            false => Pointing::Remove(seat, card, spot(index)),
        });
    };
    Some(row.get(laid.len()).map_or(Pointing::Tap(seat, TrayButton::Run), |&card| {
        Pointing::Lay(seat, card.step.into(), spot(laid.len()))
    }))
}
