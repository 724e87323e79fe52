//! What the coach says there is to do, and where its hand shows that.

use pawgram_classroom::TURNS_IN_A_SPIN;
use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Event, Mode, Phase, Program};
use pawgram_words::{Argument, Message, msg};

use super::beats::STEPS_LOOKED_AT;
use super::lesson::Lesson;
use super::mistakes::pupils_slip;
use super::table_tips::{or_let_next_play, way_past_obstacle, why_she_bumps};
use super::turns::TurtlePlay;
use crate::play::{
    Mark, PlaySource, Pointing, Prompt, Row, TrayButton, after_news, and_then, can_lie_flat,
    dare_in_words, direction_name, squares_along, titled,
};
use crate::ui::ViewContext;

/// For a game that has just come into view. A tip is about the way from the start, so a turtle
/// that has left there does not hear it again.
pub(super) fn opening(
    play: &TurtlePlay,
    source: &PlaySource,
    lesson: &Lesson,
    cx: &ViewContext,
) -> Option<Argument> {
    let seat = play.active_seat();
    Some(match source.own_tip(cx) {
        _ if play.game.phase() != Phase::ToPlay(seat) || play.game.is_over() => return None,
        _ if !play.game.is_solo() => {
            let intro = lesson.is_new_to_tables(seat).then(msg::intro_turtles)?;
            and_then(msg::whose_turn(play.table.name(seat)), intro).into()
        }
        _ if !play.game.history().is_empty() && !play.mode(seat).is_whole_program() => {
            msg::where_you_stopped().into()
        }
        Some(tip) if !play.game.history().is_empty() && play.game.level().task().is_none() => tip,
        _ if !play.game.history().is_empty() => thing_to_do(seat, play).into(),
        _ if source.rival().is_some() => {
            dare_in_words(source.rival()?, play.game.level().task()).into()
        }
        Some(tip) if play.game.level().task().is_some() => {
            and_then(thing_to_do(seat, play), tip).into()
        }
        Some(tip) if source.is_challenge() => and_then(msg::challenge_opens_world(), tip).into(),
        Some(tip) => tip,
        None => titled(source.heading(cx), thing_to_do(seat, play)).into(),
    })
}

pub(super) fn prompt(play: &TurtlePlay, source: &PlaySource, cx: &ViewContext) -> Option<Prompt> {
    let call = |seat, task| and_then(msg::whose_turn(play.table.name(seat)), task);
    Some(match play.game.phase() {
        _ if play.table.playback.is_busy() => return None,
        _ if play.game.is_over() => Prompt::shown(msg::press_onward()),
        Phase::Failed(seat) if !play.game.is_solo() => {
            let words = if has_gone_too_far(play) {
                msg::too_far_this_turn()
            } else {
                msg::not_there_this_turn()
            };
            Prompt::spoken(msg::owners_thing().name(play.table.name(seat)).thing(words))
        }
        Phase::Failed(_) => Prompt::spoken(
            pupils_slip(play, source).map_or_else(|| failure(play), |slip| slip.words.clone()),
        ),
        Phase::Ran(last) | Phase::Spent(last) => {
            let next = play.game.next()?;
            let to_do = match play.needs_hand_over(cx) {
                true => msg::tap_your_picture(),
                false => task_at_table(next, play),
            };
            let line = call(next, to_do);
            // On a phone, large text has no room for a second thing to tap. At a flat tablet, her own tray has a button.
            let is_flat = play.table.lies_flat(cx);
            let arrival = if is_flat || (cx.has_large_text() && !can_lie_flat(cx)) {
                msg::has_arrived
            } else {
                msg::arrived_can_cheer
            };
            let news = play.is_seen_to_have_arrived(last).then(|| arrival(play.table.name(last)));
            Prompt::spoken(after_news(news, line, is_flat, cx))
        }
        Phase::ToPlay(seat) if !play.game.is_solo() => {
            let is_at_work =
                !play.table.rows(seat).is_empty() && play.table.editors[seat].mark.is_none();
            if !is_at_work {
                return Some(Prompt::spoken(call(seat, task_at_table(seat, play))));
            }
            Prompt::shown(match (why_she_bumps(seat, play), play.table.editors[seat].aimed_row()) {
                (Some(why), _) => call(seat, why),
                (None, Row::Function) if play.has_unused_function(seat) => {
                    msg::frog_card_plays_row()
                }
                (None, Row::Function) if would_arrive(seat, play) => call(seat, msg::hint_run()),
                (None, Row::Function) => msg::filling_frog_row(),
                (None, Row::Main) if has_idle_frog(seat, play) => msg::tip_frog(),
                (None, Row::Main) if has_only_begun_with_frog(seat, play) => msg::filling_top_row(),
                (None, Row::Main) => call(seat, usual_task(seat, play)),
            })
        }
        Phase::ToPlay(_) if play.has_bump_to_take_back() => Prompt::shown(msg::teach_bug()),
        Phase::ToPlay(_) if play.turns_on_the_spot() > TURNS_IN_A_SPIN => {
            Prompt::shown(msg::nudge_spinning())
        }
        Phase::ToPlay(seat) => match source.own_tip(cx) {
            Some(tip)
                if play.mode(seat).is_whole_program() && play.game.level().task().is_none() =>
            {
                Prompt::shown(tip)
            }
            _ => Prompt::shown(thing_to_do(seat, play)),
        },
    })
}

pub(super) fn first_bump(seat: Seat, play: &TurtlePlay) -> Message {
    if play.game.is_solo() {
        return msg::teach_bug();
    }
    // The line stands by the next player, so it speaks of her and not to her.
    let bump = msg::bump_at_table(play.table.name(seat));
    way_past_obstacle(seat, play).or(or_let_next_play(seat, play)).into_iter().fold(bump, and_then)
}

fn failure(play: &TurtlePlay) -> Message {
    let with_brackets = play.failed_turn().filter(|_| play.game.level().has_brackets());
    match with_brackets.and_then(|turn| play.run_in_view(turn).0.last()).map(|step| step.event) {
        _ if play.game.level().task().is_some() => msg::failed_mending(),
        _ if play.boards.as_ref().is_some_and(|boards| boards.wins.contains(&true)) => {
            msg::failed_on_board()
        }
        _ if play.has_unused_function(0) => msg::frog_row_unused(),
        Some(Event::Bumped(_)) => msg::failed_bump(),
        Some(Event::Dizzy) => msg::failed_dizzy(),
        _ if has_gone_too_far(play) => msg::too_far(),
        _ => msg::not_there_yet(),
    }
}

/// Whether the run that failed walked off her jewel.
fn has_gone_too_far(play: &TurtlePlay) -> bool {
    play.failed_turn().is_some_and(|turn| {
        let jewel = play.position().turtles()[turn.seat].jewel;
        play.run_in_view(turn)
            .0
            .take(STEPS_LOOKED_AT)
            .any(|step| step.event.left_square() == Some(jewel))
    })
}

fn task(mode: Mode) -> Message {
    match mode {
        Mode::OneCard => msg::task_one_card(),
        Mode::ThreeCards => msg::rule_three_cards(),
        Mode::Program | Mode::Function => msg::task_program(),
    }
}

/// Whether a card is marked as wrong, or a run has stopped short.
fn has_slip(seat: Seat, play: &TurtlePlay) -> bool {
    let mark = play.table.editors[seat].mark;
    mark.is_some_and(|mark| mark != Mark::NextSlot || play.mode(seat).is_whole_program())
}

fn task_at_table(seat: Seat, play: &TurtlePlay) -> Message {
    // With a card to mend, only an obstacle's rule is more use than saying so.
    let why = match has_slip(seat, play) && play.mode(seat).is_whole_program() {
        true => way_past_obstacle(seat, play),
        false => why_she_bumps(seat, play),
    };
    why.unwrap_or_else(|| usual_task(seat, play))
}

fn usual_task(seat: Seat, play: &TurtlePlay) -> Message {
    if has_slip(seat, play) {
        msg::mend_from_the_mark()
    } else if play.is_row_full(seat) || would_arrive(seat, play) {
        msg::hint_run()
    } else if play.mode(seat) == Mode::Function && play.table.rows(seat).is_empty() {
        msg::task_function()
    } else {
        task(play.mode(seat))
    }
}

fn has_idle_frog(seat: Seat, play: &TurtlePlay) -> bool {
    let draft = play.draft(seat);
    draft.function.is_empty() && draft.main.contains(&Card::Frog)
}

/// Whether the frog's row has cards, and the main row has gone no further than its first frog.
fn has_only_begun_with_frog(seat: Seat, play: &TurtlePlay) -> bool {
    let draft = play.draft(seat);
    let first_frog = draft.main.iter().position(|&card| card == Card::Frog);
    !draft.function.is_empty() && first_frog.is_some_and(|index| index + 1 == draft.main.len())
}

fn thing_to_do(seat: Seat, play: &TurtlePlay) -> Message {
    match play.game.level().task() {
        Some(_) if would_arrive(seat, play) => msg::hint_run(),
        Some(_) => msg::rule_mend(),
        None if has_slip(seat, play) && play.is_row_full(seat) => msg::mend_from_the_mark(),
        None if play.is_row_full(seat) || would_arrive(seat, play) => msg::hint_run(),
        None => task(play.mode(seat)),
    }
}

/// As her ghost shows.
fn would_arrive(seat: Seat, play: &TurtlePlay) -> bool {
    let foreseen = || play.game.foresee(seat, &play.draft(seat));
    play.ghost_run(seat).is_some()
        && foreseen().is_ok_and(|(_, after)| after.turtles()[seat].arrived)
}

/// After a still spell: any words to take the place of the line, and what to point at.
pub(super) fn nudge(
    play: &TurtlePlay,
    lesson: &Lesson,
    taken_back: Option<&Program>,
    cx: &ViewContext,
) -> (Option<Message>, Option<Pointing<Card>>) {
    let tap = |seat, button| Some(Pointing::Tap(seat, button));

    // She has taken these very cards back, so running them is not what she wants.
    let is_ready = |seat| play.is_row_full(seat) && taken_back != Some(&play.draft(seat));
    match play.seat_to_play(cx).map_or(play.game.phase(), Phase::ToPlay) {
        _ if play.game.is_over() => {
            (Some(msg::press_onward()), tap(play.active_seat(), TrayButton::Onward))
        }
        _ if play.table.is_pointing() => (None, None),
        _ if lesson.is_to_watch(play) => (None, tap(0, TrayButton::Run)),
        Phase::Failed(seat) => (None, tap(seat, TrayButton::Bug)),
        Phase::Ran(seat) | Phase::Spent(seat) => {
            (None, Some(play.table.pointing_to_next_turn(seat, play.game.next())))
        }
        Phase::ToPlay(seat) if play.has_bump_to_take_back() => (None, tap(seat, TrayButton::Bug)),
        Phase::ToPlay(seat) if has_slip(seat, play) && play.is_row_full(seat) => {
            (None, tap(seat, TrayButton::Hint).filter(|_| !play.table.chair(seat).no_hints))
        }
        Phase::ToPlay(seat) if is_ready(seat) || would_arrive(seat, play) => {
            (Some(msg::hint_run()), tap(seat, TrayButton::Run))
        }
        Phase::ToPlay(seat) if play.table.chair(seat).no_hints => (None, None),
        Phase::ToPlay(seat) => (Some(msg::nudge_hint()), tap(seat, TrayButton::Hint)),
    }
}

/// Which way the animal faces, and where its jewel is from there.
pub(super) fn summary(play: &TurtlePlay, seat: Seat) -> Message {
    let turtle = play.position().turtles()[seat];
    let along = |way| squares_along(way, turtle.at, turtle.jewel);
    let distance = |way, there: fn(usize) -> Message, back: fn(usize) -> Message| match along(way) {
        0 => None,
        squares => Some((if squares > 0 { there } else { back })(squares.unsigned_abs().into())),
    };
    let parts = [
        distance(turtle.facing, msg::squares_ahead, msg::squares_behind),
        distance(turtle.facing.right(), msg::squares_right, msg::squares_left),
    ];
    let place = parts
        .into_iter()
        .flatten()
        .reduce(|before, name| msg::name_and().before(before).name(name));
    and_then(
        msg::said_turned(direction_name(turtle.facing)),
        place.map_or_else(msg::on_the_jewel, msg::jewel_is),
    )
}
