//! Finds where a pupil's cards first go wrong, and what kind of slip that is.

use std::cell::LazyCell;

use pawgram_packs::AnyLevel;
use pawgram_rules::mice;
use pawgram_rules::turtles::{Card, Game, Level, Program};
use pawgram_solver::{Budget, hint_at_slip, maze, model_answer, stars};

/// A program with brackets may go round and round.
const STEPS_LOOKED_AT: usize = 2_000;

/// The first edit that would mend a program, with the number of its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slip {
    Other(usize),
    InFunction(usize),
    StopsShort,
    LongWay(usize),
    Spins,
    StepTooFew(usize),
    StepTooMany(usize),
    NoTurn(usize),
    NeedlessTurn(usize),
    EarlyTurn(usize),
    NoLaser(usize),
    TooFewPasses(usize),
    TooManyPasses(usize),
    NoRepeat,
    TurnInRepeat(usize),
    WrongTurn(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Step,
    Turn,
    Laser,
    Other,
}

pub(crate) fn slip_in(letters: &str, board: &AnyLevel, budget: &Budget) -> Option<Slip> {
    match board {
        AnyLevel::Turtles(level) => turtle_slip(&letters.parse().ok()?, level, budget),
        AnyLevel::Mice(level) => mouse_slip(&mice::Card::read_row(letters).ok()?, level, budget),
    }
}

fn kind(card: Card) -> Kind {
    match card {
        Card::Forward => Kind::Step,
        Card::Left | Card::Right => Kind::Turn,
        Card::Laser => Kind::Laser,
        _ => Kind::Other,
    }
}

/// The first place at which her main row and the answer's have different cards.
fn fork(laid: &Program, answer: &Program) -> Option<usize> {
    laid.main.iter().zip(&answer.main).position(|(hers, other)| hers != other)
}

pub(crate) fn turtle_slip(laid: &Program, level: &Level, budget: &Budget) -> Option<Slip> {
    let last_walked = last_card_that_walks(laid, level);
    if ends_in_spin(&laid.main, last_walked) {
        return Some(Slip::Spins);
    }
    let game = Game::new(level.as_whole_program().ok()?).with_room_for(laid.main.len());
    let hint = hint_at_slip(&game, 0, laid, budget)?;
    let place = hint.place()?;
    if place.in_function {
        return Some(Slip::InFunction(place.index + 1));
    }
    let (answer, is_by_card) = (
        LazyCell::new(|| model_answer(level, budget).program().cloned()),
        !level.mode().is_whole_program(),
    );
    // Card by card she has no plan, so a card that the answer has too was no slip, whatever edit is cheapest.
    // Nor has she a way of her own, if she has not left the square since.
    if is_by_card
        && let Some(answer) = &*answer
        && let Some(index) =
            fork(laid, answer).filter(|&index| index > place.index || last_walked < Some(index))
    {
        return Some(match (kind(laid.main[index]), kind(answer.main[index])) {
            (Kind::Turn, Kind::Step) if answer.main[index..].iter().any(|card| card.is_turn()) => {
                Slip::EarlyTurn(index + 1)
            }
            (Kind::Turn, Kind::Step) => Slip::NeedlessTurn(index + 1),
            (hers, wanted) => slip_of_edit(Some(hers), Some(wanted), index, laid.main.len()),
        });
    }
    let wrong = hint.wrong_card.and_then(|_| laid.main.get(place.index).copied());
    if let Some(slip) = known_slip(laid, &hint.program, (place.index, wrong), level) {
        return Some(slip);
    }
    let next =
        hint.next_card.filter(|_| hint.is_replacement || wrong.is_none()).map(|(_, card)| card);
    let slip = slip_of_edit(wrong.map(kind), next.map(kind), place.index, laid.main.len());
    let long_way = || {
        let shortest = answer.as_ref()?;
        let (cards, fewest) = (hint.program.card_count(), shortest.card_count());
        let is_long = is_long_way(stars(cards, fewest), cards, fewest);
        let fork = fork(laid, shortest)?;
        (is_long && fork < place.index).then_some(Slip::LongWay(fork + 1))
    };
    // Card by card, no card can be changed without going back all the way to it.
    let may_wander = slip == Slip::StopsShort || is_by_card;
    Some(may_wander.then(long_way).flatten().unwrap_or(slip))
}

/// Its place in the main row.
fn last_card_that_walks(laid: &Program, level: &Level) -> Option<usize> {
    let steps = Game::new(level.clone()).try_on(0, 0, laid).take(STEPS_LOOKED_AT);
    steps.filter(|step| step.event.left_square().is_some()).last().map(|step| step.source.main)
}

/// Steps that she tries after a spin, and that bump, do not change what she needs.
fn ends_in_spin(row: &[Card], last_walked: Option<usize>) -> bool {
    let last_steps = row.iter().rposition(|&card| card != Card::Forward).map_or(0, |last| last + 1);
    let turns = row[..last_steps].iter().rev().take_while(|card| card.is_turn()).count();
    turns >= crate::TURNS_IN_A_SPIN && last_walked < Some(last_steps)
}

/// A misunderstanding that shows in her whole program beside the `mended` one. The first edit is
/// at `index`, and takes out any `wrong` card.
fn known_slip(
    laid: &Program,
    mended: &Program,
    (index, wrong): (usize, Option<Card>),
    level: &Level,
) -> Option<Slip> {
    if let Some(turn) = turn_in_repeat(&laid.main).filter(|_| !may_turn_in_bracket(&mended.main)) {
        return Some(Slip::TurnInRepeat(turn + 1));
    }
    let turns_from_here = |row: &[Card]| row[index..].iter().any(|card| card.is_turn());
    let has_repeat = |program: &Program| {
        program.main.iter().chain(&program.function).any(|card| card.is_repeat())
    };
    let slip = match laid.main.get(index).copied().zip(mended.main.get(index).copied()) {
        // The first edit may be another where more than the turn is wrong, or her turn would do later on.
        Some((Card::Left, Card::Right) | (Card::Right, Card::Left)) => Slip::WrongTurn,
        Some((Card::Left | Card::Right, Card::Forward))
            if wrong.is_some() && turns_from_here(&mended.main) =>
        {
            Slip::EarlyTurn
        }
        Some((Card::Forward, Card::Left | Card::Right))
            if wrong.is_some() && !turns_from_here(&laid.main) =>
        {
            Slip::NoTurn
        }
        Some((own, wanted)) if wrong.is_some() && own.is_repeat() && wanted.is_repeat() => {
            if own.count() < wanted.count() { Slip::TooFewPasses } else { Slip::TooManyPasses }
        }
        _ => {
            let needs_repeat =
                level.max_cards().is_some() && has_repeat(mended) && !has_repeat(laid);
            return needs_repeat.then_some(Slip::NoRepeat);
        }
    };
    Some(slip(index + 1))
}

/// Whether a win with so many `stars` and `cards` has far more than the `fewest`.
pub fn is_long_way(stars: u8, cards: usize, fewest: usize) -> bool {
    stars == 1 && cards > fewest + 2
}

/// The place of the first turn card whose nearest bracket is a repeat.
fn turn_in_repeat(row: &[Card]) -> Option<usize> {
    let mut open = Vec::new();
    row.iter().position(|&card| {
        match card {
            Card::End => _ = open.pop(),
            _ if card.opens_bracket() => open.push(card),
            _ => {}
        }
        card.is_turn() && open.last().is_some_and(|it| it.is_repeat())
    })
}

/// Whether a turn, or a frog that might play one, lies in any bracket.
fn may_turn_in_bracket(row: &[Card]) -> bool {
    let mut depth = 0;
    row.iter().any(|&card| {
        depth += i32::from(card.opens_bracket()) - i32::from(card == Card::End);
        depth > 0 && matches!(card, Card::Left | Card::Right | Card::Frog)
    })
}

fn mouse_slip(laid: &[mice::Card], level: &mice::Level, budget: &Budget) -> Option<Slip> {
    let kind = |card: &mice::Card| match card.step {
        mice::Move::Forward | mice::Move::Back => Kind::Step,
        mice::Move::Left | mice::Move::Right => Kind::Turn,
        mice::Move::Jump => Kind::Other,
    };
    let hint = maze::hint_at_slip(level, laid, budget)?;
    let (wrong, next) = (laid.get(hint.index).filter(|_| hint.is_wrong), hint.next_card.as_ref());
    let step_at = |cards: &[mice::Card]| cards.get(hint.index).map(|card| card.step);
    if step_at(laid)
        .zip(step_at(&hint.program))
        .is_some_and(|(hers, other)| hers.is_turn() && other.is_turn() && hers != other)
    {
        return Some(Slip::WrongTurn(hint.index + 1));
    }
    let turns_later = hint.program.iter().skip(hint.index).any(|card| kind(card) == Kind::Turn);
    if wrong.map(kind) == Some(Kind::Turn)
        && hint.program.get(hint.index).map(kind) == Some(Kind::Step)
        && turns_later
    {
        return Some(Slip::EarlyTurn(hint.index + 1));
    }
    wrong.or(next).map(|_| slip_of_edit(wrong.map(kind), next.map(kind), hint.index, laid.len()))
}

fn slip_of_edit(wrong: Option<Kind>, next: Option<Kind>, index: usize, length: usize) -> Slip {
    let number = index + 1;
    match (wrong, next) {
        (None, _) if index >= length => Slip::StopsShort,
        (Some(Kind::Turn), Some(Kind::Turn)) => Slip::WrongTurn(number),
        (Some(Kind::Turn), None) => Slip::NeedlessTurn(number),
        (Some(Kind::Step), None) => Slip::StepTooMany(number),
        (_, Some(Kind::Laser)) => Slip::NoLaser(number),
        (None | Some(Kind::Step), Some(Kind::Turn)) => Slip::NoTurn(number),
        (None, Some(Kind::Step)) => Slip::StepTooFew(number),
        _ => Slip::Other(number),
    }
}
