//! Why cards will not run: what the coach says, and where that is shown.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Phase, Refusal};
use pawgram_words::msg;

use super::mistakes::{first_empty_bracket, mark, mark_idle_frog};
use super::turns::TurtlePlay;
use crate::play::{Mark, Pointing, Row, Spot, TrayButton};
use crate::state::Context;

pub(super) fn explain_refusal(
    seat: Seat,
    refusal: Refusal,
    play: &mut TurtlePlay,
    cx: &mut Context,
) {
    let words = match refusal {
        Refusal::EmptyFunction => {
            mark_idle_frog(seat, play);
            play.table.editors[seat].aim_at(Row::Function);
            play.table
                .point(Some(Pointing::TapSlot(seat, Spot { row: Row::Function, index: 0 })), cx);
            msg::refused_empty_function()
        }
        Refusal::TooManyCards(limit) => msg::refused_over_limit(limit),
        Refusal::Brackets(_) => {
            let empty = first_empty_bracket(seat, play);
            if let Some(spot) = empty {
                mark(seat, Spot { index: spot.index - 1, ..spot }, play, cx)
            }
            play.table.point(empty.map(|end| Pointing::TapSlot(seat, end)), cx);
            msg::refused_empty_bracket()
        }
        _ => {
            play.table.editors[seat].mark = Some(Mark::NextSlot);
            msg::refused_too_few()
        }
    };
    play.table.coach.say(words, cx);
}

/// For a tap on Run while it is switched off.
pub(super) fn explain_idle_run(seat: Seat, play: &mut TurtlePlay, cx: &mut Context) {
    let first_card = play.hands[seat].first().map(|&card| Pointing::TapCard(seat, card));
    let is_her_turn = play.seat_to_play(cx) == Some(seat);
    let (words, pointing) = match play.game.phase() {
        _ if play.table.playback.is_busy() => return,
        Phase::Failed(own) if own == seat => {
            (msg::press_bug_first(), Some(Pointing::Tap(seat, TrayButton::Bug)))
        }
        Phase::Failed(other) => (
            msg::owners_thing().name(play.table.name(other)).thing(msg::press_bug_first()),
            Some(Pointing::Tap(other, TrayButton::Bug)),
        ),
        _ if is_her_turn && play.has_unused_function(seat) => {
            (msg::frog_row_unused(), Some(Pointing::TapCard(seat, Card::Frog)))
        }
        _ if is_her_turn => (msg::lay_cards_first(), first_card),
        _ => {
            (msg::owners_thing().name(play.table.name(seat)).thing(msg::wait_for_your_turn()), None)
        }
    };
    play.table.coach.say(words, cx);
    play.table.remind(pointing, cx);
}
