//! What the coach says there is to do.

use pawgram_rules::Seat;
use pawgram_rules::mice::{Cause, Event, Fault, Move, Phase, Step, Trace};
use pawgram_words::{Message, msg};

use super::beats::fault_name;
use super::example_row::example_row;
use super::picking::Picking;
use super::score::score_label;
use super::spare_cards::{could_take_more, has_cards_to_spare, is_at_goal, may_run_early};
use super::turns::MousePlay;
use crate::play::{Prompt, after_news, and_then, direction_name, square_name};
use crate::state::names_of;
use crate::ui::ViewContext;

pub(super) fn prompt(
    play: &MousePlay,
    picking: Option<&Picking>,
    fault: Option<Fault>,
    cx: &ViewContext,
) -> Option<Prompt> {
    let seat = play.active_seat();
    let call = |seat, task| Prompt::spoken(and_then(msg::whose_turn(play.table.name(seat)), task));
    let roll = || if play.game.is_race() { msg::task_race() } else { msg::task_roll() };
    Some(match (play.game.phase(), picking) {
        (Phase::Ran(_), _) if play.table.playback.is_busy() => {
            Prompt::shown(msg::is_on_the_way(play.table.name(seat)))
        }
        _ if play.table.playback.is_busy() => return None,
        (Phase::Over, _) => Prompt::spoken(and_then(verdict(play), msg::tap_for_results())),
        (Phase::Tie(_), _) => Prompt::spoken(and_then(tie(play), msg::share_or_race())),
        _ if !play.is_person(seat) => Prompt::shown(msg::is_thinking(play.table.name(seat))),
        (_, Some(picking)) if picking.example().is_none() => Prompt::spoken(msg::now_the_tick()),
        (Phase::PlacePad(_), Some(picking)) => call(seat, picking.question()),
        (_, Some(picking)) => Prompt::spoken(picking.question()),
        (Phase::Roll(_), _) => call(seat, roll()),
        (Phase::LayCards { count, .. }, _) => {
            let laid = play.counted_cards(seat);
            match (fault, play.cards_to_go(seat)) {
                (Some(fault), _) => Prompt::spoken(refusal(fault, play)),
                (None, left) if play.draft(seat).is_empty() => {
                    Prompt::spoken(msg::fault_count(left))
                }
                (None, 0) if passes_cheese(play, seat) => {
                    Prompt::spoken(and_then(msg::passes_cheese(), msg::change_or_run()))
                }
                (None, 0) if overlooks_cheese(play, seat) => {
                    Prompt::spoken(and_then(msg::cheese_is_ahead(), msg::change_or_run()))
                }
                (None, 0) => Prompt::shown(msg::press_run()),
                (None, _)
                    if play.is_over_a_mouse(seat)
                        && example_row(&play.game, seat, count.into(), &play.draft(seat))
                            .is_none() =>
                {
                    Prompt::spoken(msg::teach_refusal(fault_name(Cause::EndsOnMouse)))
                }
                (None, _) if may_run_early(play, seat) => {
                    Prompt::spoken(match could_take_more(play, seat) {
                        true => msg::cheese_and_more(),
                        false => msg::cheese_is_enough(),
                    })
                }
                (None, left) if is_at_goal(play, seat) => {
                    Prompt::spoken(and_then(msg::cards_to_go(left), msg::spare_cards()))
                }
                (None, left) if laid < play.draft(seat).len() => {
                    Prompt::shown(and_then(msg::cards_to_go(left), msg::jump_is_free()))
                }
                (None, left) => Prompt::shown(msg::cards_to_go(left)),
            }
        }
        (Phase::Ran(_), _) => {
            let line = match play.game.next() {
                None => return Some(Prompt::spoken(game_is_decided(play))),
                Some(next) if play.is_person(next) => {
                    and_then(msg::whose_turn(play.table.name(next)), roll())
                }
                Some(next) => msg::tap_next_player(play.table.name(next)),
            };
            Prompt::spoken(after_news(news_of_turn(play), line, play.table.lies_flat(cx), cx))
        }
        _ => Prompt::spoken(msg::no_wall_fits()),
    })
}

/// For the turn that has just run, if it took any.
pub(super) fn cheer_for_cheese(play: &MousePlay) -> Option<Message> {
    let Phase::Ran(seat) = play.game.phase() else { return None };
    (play.game.turns().last()?.trace.cheese_taken() > 0)
        .then(|| msg::cheese_for(play.table.name(seat)))
}

fn news_of_turn(play: &MousePlay) -> Option<Message> {
    let trace = &play.game.turns().last()?.trace;
    match cheer_for_cheese(play) {
        Some(cheer) if play.game.position().cheese().len() == 1 => {
            Some(and_then(cheer, msg::one_cheese_left()))
        }
        Some(cheer) => Some(cheer),
        None => (play.is_person(trace.seat) && misses_cheese(trace, play))
            .then(|| msg::ran_past_cheese(play.table.name(trace.seat))),
    }
}

/// Whether her ghost runs over a cheese, and comes away with none.
pub(super) fn passes_cheese(play: &MousePlay, seat: Seat) -> bool {
    let trace = play.game.preview(seat, &play.draft(seat)).trace;
    !play.table.chair(seat).no_ghost && misses_cheese(&trace, play)
}

/// Whether one Forward would reach a cheese, and her ghost comes away with none.
pub(super) fn overlooks_cheese(play: &MousePlay, seat: Seat) -> bool {
    let (position, chair) = (play.game.position(), play.table.chair(seat));
    let ahead = position.pose_after(seat, position.mice()[seat].pose(), Move::Forward.into());
    ahead.is_ok_and(|pose| pose.hopping.is_none() && position.cheese().contains(&pose.at))
        && !chair.no_ghost
        && !chair.no_hints
        && play.game.preview(seat, &play.draft(seat)).trace.cheese_taken() == 0
}

fn misses_cheese(trace: &Trace, play: &MousePlay) -> bool {
    let is_on_cheese = |step: &Step| match step.event {
        Event::Stepped { to, .. } | Event::Backed { to, .. } => {
            play.game.position().cheese().contains(&to)
        }
        _ => false,
    };
    trace.cheese_taken() == 0 && trace.steps.iter().any(is_on_cheese)
}

/// The bug can still take the last turn back, so the winner is crowned by a tap.
pub(super) fn game_is_decided(play: &MousePlay) -> Message {
    let news = if play.game.is_race() { msg::first_home() } else { msg::last_cheese() };
    and_then(news, msg::tap_the_crown())
}

pub(super) fn tie(play: &MousePlay) -> Message {
    let names = names_of(play.game.leaders().into_iter().map(|seat| &play.table.sitters[seat]));
    msg::tie_between(names.unwrap_or_else(|| "".into()))
}

pub(super) fn refusal(fault: Fault, play: &MousePlay) -> Message {
    if is_backing_by_mistake(play, fault) {
        return msg::back_is_backwards();
    }
    // That is the card which the hand shows her.
    if play.table.chair(play.active_seat()).nibble && could_jump(play, fault) {
        return msg::teach_jump();
    }
    if !matches!(fault.cause, Cause::WrongCount(_)) {
        let why = msg::row_refused().place(fault.card + 1).why(fault_name(fault.cause));
        return and_then(why, msg::bug_or_change());
    }
    let seat = play.active_seat();
    let has_jump = play.counted_cards(seat) < play.draft(seat).len();
    let advice = if has_jump {
        Some(msg::jump_is_free())
    } else {
        has_cards_to_spare(play, seat).then(msg::spare_cards)
    };
    advice.into_iter().fold(msg::cards_to_go(play.cards_to_go(seat)), and_then)
}

/// Whether the jump would do in place of the card that runs into a wall.
pub(super) fn could_jump(play: &MousePlay, fault: Fault) -> bool {
    matches!(fault.cause, Cause::Wall(_))
        && play.fault_with_jump(play.active_seat(), fault.card).is_none()
}

/// Whether the bug is the way to be rid of this card. It only undoes, and so takes the last; but of
/// cards that are all alike, the next would only slide into the place of one that is binned.
pub(super) fn is_for_the_bug(index: usize, play: &MousePlay) -> bool {
    let seat = play.active_seat();
    let laid = play.draft(seat);
    let is_alike = laid.get(index..).unwrap_or_default().windows(2).all(|pair| pair[0] == pair[1]);
    is_alike && play.table.rows(seat).undo_removes_last()
}

/// `why`, and how to be rid of the card at fault.
pub(super) fn how_to_mend(why: Message, fault: Fault, play: &MousePlay) -> Message {
    match is_for_the_bug(fault.card, play) {
        true => msg::teach_refusal(why),
        false => msg::teach_binning(why),
    }
}

pub(super) fn introduction(play: &MousePlay, seat: Seat) -> Message {
    let nibbles = |seat| play.game.house_rules().nibbles(seat);
    let mut people = play.table.seats().filter(|&other| play.is_person(other));
    // Where the rules differ, the others would take that for a fault.
    let rule = match (nibbles(seat), people.any(|other| nibbles(other) != nibbles(seat))) {
        (true, true) => msg::intro_mice_little_one(),
        (false, true) => msg::intro_mice_big_one(),
        (true, false) => msg::intro_mice_nibbling(),
        (false, false) => msg::intro_mice(),
    };
    // After a cheer, the line is long enough and the aim is plain.
    if cheer_for_cheese(play).is_some() { rule } else { and_then(rule, msg::most_cheese_wins()) }
}

/// For a first backward card that cannot run: a small child takes it for "down".
pub(super) fn is_backing_by_mistake(play: &MousePlay, fault: Fault) -> bool {
    play.draft(play.active_seat()).get(fault.card).is_some_and(|card| card.step == Move::Back)
        && fault.card == 0
        && !matches!(fault.cause, Cause::WrongCount(_))
}

/// Who has won, by name.
pub(super) fn verdict(play: &MousePlay) -> Message {
    let winners = play.game.winners();
    let names = names_of(winners.iter().map(|&seat| &play.table.sitters[seat]));
    names.map_or_else(msg::cheese_chase, |names| msg::winners().count(winners.len()).names(names))
}

pub(super) fn summary(play: &MousePlay, seat: Seat) -> Message {
    let mouse = play.game.position().mice()[seat];
    let stands = msg::stands_at().square(square_name(mouse.at)).way(direction_name(mouse.facing));
    and_then(stands, score_label(play, seat))
}
