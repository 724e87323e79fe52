//! What the teaching hand shows in Cheese Chase.

use pawgram_rules::Seat;
use pawgram_rules::mice::{Card, Fault, Move, Phase};

use super::example_row::{example_pad, example_row, has_lost_ground};
use super::picking::{Picking, Purpose};
use super::prompts::is_for_the_bug;
use super::spare_cards::{could_take_more, may_run_early};
use super::turns::MousePlay;
use crate::play::{Pointing, Row, Spot, SquareOrLine, TrayButton};

/// After this many rounds with no cheese taken, the hand suggests stopping.
const HOPELESS_ROUNDS: usize = 20;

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
pub(super) fn undoes_last_card(pointing: Option<Pointing<Card>>, play: &MousePlay) -> bool {
    let Some(Pointing::Lay(seat, next, _)) = pointing else { return false };
    matches!(
        play.draft(seat).last().map(|last| (last.step, next.step)),
        Some((Move::Left, Move::Right) | (Move::Right, Move::Left) | (Move::Back, Move::Forward))
    )
}

/// Her last card is to go, if she could have done better with her roll. While she is `picking` a
/// pad, that is only a backward card, which she may have taken for "down", and which no pad makes good.
pub(super) fn way_back_to_cheese(
    play: &MousePlay,
    picking: Option<&Picking>,
) -> Option<Pointing<Card>> {
    let Phase::LayCards { seat, count } = play.game.phase() else { return None };
    let laid = play.draft(seat);
    let (&last, before) = laid.split_last().filter(|_| play.is_awaited(seat))?;
    let warp = match picking {
        None => last.warp,
        Some(picking @ Picking { purpose: Purpose::Warp(_, entered), .. })
            if last.step == Move::Back =>
        {
            let SquareOrLine::Square(pad) = place_to_show(picking, play)? else { return None };
            (pad != *entered).then_some(pad)
        }
        Some(_) => return None,
    };
    let at_best = [before, &[Card { warp, ..last }]].concat();
    has_lost_ground(&play.game, seat, count.into(), &at_best).then(|| {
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
