//! What the coach says there is to do.

use super::beats::fault_name;
use pawgram_rules::Seat;
use pawgram_rules::mice::{Cause, Fault, Move, Phase};
use pawgram_words::{Message, msg};

use super::picking::Picking;
use super::score::score_label;
use super::turns::MousePlay;
use crate::play::{Prompt, and_then, direction_name, square_name};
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
        (Phase::Tie(_), _) => Prompt::spoken(msg::share_or_race()),
        _ if !play.is_person(seat) => Prompt::shown(msg::is_thinking(play.table.name(seat))),
        (_, Some(picking)) if picking.example().is_none() => Prompt::spoken(msg::now_the_tick()),
        (Phase::PlacePad(_), Some(picking)) => call(seat, picking.question()),
        (_, Some(picking)) => Prompt::spoken(picking.question()),
        (Phase::Roll(_), _) => call(seat, roll()),
        (Phase::LayCards { count, .. }, _) => {
            let laid = counted_cards(play);
            match (fault, usize::from(count).saturating_sub(laid)) {
                (Some(fault), _) => Prompt::spoken(refusal(fault, play)),
                (None, left) if laid == 0 => Prompt::spoken(msg::fault_count(left)),
                (None, 0) => Prompt::shown(msg::press_run()),
                (None, left) if laid < play.draft(seat).len() => {
                    Prompt::shown(and_then(msg::cards_to_go(left), msg::jump_is_free()))
                }
                (None, left) => Prompt::shown(msg::cards_to_go(left)),
            }
        }
        (Phase::Ran(_), _) => match play.game.next() {
            None => Prompt::spoken(msg::count_cheese()),
            Some(next) if play.is_person(next) => {
                let task =
                    if play.next_to_roll(cx).is_some() { roll() } else { msg::tap_your_picture() };
                let line = and_then(msg::whose_turn(play.table.name(next)), task);
                let has_cheese =
                    play.game.turns().last().is_some_and(|turn| turn.trace.cheese_taken() > 0);
                Prompt::spoken(if has_cheese {
                    and_then(msg::cheese_for(play.table.name(seat)), line)
                } else {
                    line
                })
            }
            Some(next) => Prompt::spoken(msg::tap_next_player(play.table.name(next))),
        },
        _ => Prompt::spoken(msg::no_wall_fits()),
    })
}

pub(super) fn refusal(fault: Fault, play: &MousePlay) -> Message {
    if is_backing_by_mistake(play, fault) {
        return msg::back_is_backwards();
    }
    let Cause::WrongCount(count) = fault.cause else {
        return msg::row_refused().place(fault.card + 1).why(fault_name(fault.cause));
    };
    let counted = counted_cards(play);
    let has_jump = counted < play.draft(play.active_seat()).len();
    let advice = if has_jump { msg::jump_is_free() } else { msg::spare_cards() };
    and_then(msg::cards_to_go(usize::from(count).saturating_sub(counted)), advice)
}

/// How many of the laid cards count towards the roll.
fn counted_cards(play: &MousePlay) -> usize {
    play.draft(play.active_seat()).iter().filter(|card| card.counts()).count()
}

pub(super) fn introduction(play: &MousePlay, seat: Seat) -> Message {
    if play.game.house_rules().nibbles(seat) {
        msg::intro_mice_nibbling()
    } else {
        msg::intro_mice()
    }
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
