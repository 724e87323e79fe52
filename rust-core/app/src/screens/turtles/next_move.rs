//! The edit that a solver's hint asks for, as the teaching hand shows it and as the coach says it.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Mode, Phase};
use pawgram_solver::Hint;
use pawgram_words::{Message, msg};

use super::mistakes::spot_from;
use super::turns::TurtlePlay;
use crate::play::{PlayingCard, Pointing, Row, Spot, TrayButton, and_then};

pub(super) fn next_move(seat: Seat, hint: &Hint, play: &TurtlePlay) -> Option<Pointing<Card>> {
    Some(match (hint.wrong_card.map(spot_from), hint.next_card) {
        _ if play.game.phase() == Phase::Failed(seat) => Pointing::Tap(seat, TrayButton::Bug),
        (Some(end), Some((next, Card::End))) => Pointing::Shift(seat, Card::End, end, next.index),
        (Some(wrong), Some((_, card))) if card.is_repeat() => Pointing::TapSlot(seat, wrong),
        (Some(wrong), Some((_, card))) if hint.is_replacement => {
            Pointing::Replace(seat, card, wrong)
        }
        (Some(wrong), _) => Pointing::Remove(seat, play.table.rows(seat).at(wrong)?.card, wrong),
        (None, Some((next, card))) => Pointing::Lay(
            seat,
            if card.is_repeat() { Card::Repeat2 } else { card },
            spot_from(next),
        ),
        (None, None) => Pointing::Tap(seat, TrayButton::Run),
    })
}

/// Taking away the card that she has just laid, if she can see her ghost bump with it.
pub(super) fn removal_of_bump(seat: Seat, play: &TurtlePlay) -> Option<Pointing<Card>> {
    play.ghost_run(seat).filter(|_| play.game.is_solo())?;
    let (rows, index) = (play.table.rows(seat), play.card_that_bumps(seat)?);
    let spot = Spot { row: Row::Main, index };
    let card = rows.at(spot)?.card;
    let is_last = index + 1 == rows.row(Row::Main).len();
    (is_last && !card.is_call()).then_some(Pointing::Remove(seat, card, spot))
}

pub(super) fn next_move_in_words(seat: Seat, hint: &Hint, play: &TurtlePlay) -> Message {
    match (hint.wrong_card, hint.next_card) {
        _ if play.game.phase() == Phase::Failed(seat) => msg::press_bug_first(),
        (Some(_), Some((next, Card::End))) => msg::hint_move_end(next.index + 1),
        (Some(_), Some((_, card))) if card.is_repeat() => {
            msg::hint_count(usize::from(card.count().unwrap_or(0)))
        }
        (Some(_), Some((_, card))) if hint.is_replacement => {
            and_then(wrong_card_in_words(hint), msg::hint_swap(card.name()))
        }
        (Some(_), _) => and_then(wrong_card_in_words(hint), msg::hint_remove()),
        (None, Some((_, card))) if play.mode(seat) == Mode::OneCard => msg::hint_play(card.name()),
        (None, Some((next, card))) if next.in_function => {
            msg::hint_function_card().card(card.name()).place(next.index + 1)
        }
        (None, Some((next, card))) => msg::hint_next_card().card(card.name()).place(next.index + 1),
        (None, None) => msg::hint_run(),
    }
}

pub(super) fn wrong_card_in_words(hint: &Hint) -> Message {
    match hint.wrong_card {
        // A child does not count the closing ends.
        _ if hint.program.has_brackets() => msg::hint_marked_card(),
        Some(wrong) if wrong.in_function => msg::hint_wrong_function_card(wrong.index + 1),
        wrong => msg::hint_wrong_card(wrong.map_or(0, |wrong| wrong.index) + 1),
    }
}

pub(super) fn has_slip(seat: Seat, hint: &Hint, play: &TurtlePlay) -> bool {
    let is_among_hers = |(next, _)| play.table.rows(seat).at(spot_from(next)).is_some();
    hint.wrong_card.is_some() || hint.next_card.is_some_and(is_among_hers)
}

pub(super) fn is_counting(hint: &Hint) -> bool {
    hint.is_replacement && hint.next_card.is_some_and(|(_, card)| card.is_repeat())
}
