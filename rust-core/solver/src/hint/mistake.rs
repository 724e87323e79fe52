//! The card that a teacher would point at after a failed run.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Game, Program};

use super::Place;
use super::coach::Coach;
use crate::budget::{GaveUp, Meter};
use crate::reach::settled;
use crate::search::{State, shortest_route};
use crate::{Answer, Budget};

/// The first card that bumps, leaves the jewel or loses it; or before that, the card that leads
/// away after the turtle was at its nearest. A detour that gets nearer in the end is no mistake.
///
/// `None` if the cards win, or are right so far and merely stop short.
pub fn first_wrong_card(game: &Game, seat: Seat, laid: &Program, budget: &Budget) -> Option<Place> {
    let (game, meter) = (settled(game), &mut budget.start());
    let coach = Coach::new(&game, seat).filter(|coach| !coach.wins(laid))?;
    if let Some(place) = coach.first_illegal(laid) {
        return Some(place);
    }
    let astray = first_astray(&coach, laid, meter)?;
    // The best use of a function can take the turtle the long way, or over the jewel.
    if laid.main.contains(&Card::Frog)
        && let Some(ideal) = coach.ideal(meter)
        && let Some(program) = coach.complete(laid, &ideal, meter)
        && program.card_count() <= ideal.card_count()
        && program.function == laid.function
    {
        return None;
    }
    Some(astray)
}

fn first_astray(coach: &Coach, laid: &Program, meter: &mut Meter) -> Option<Place> {
    let puzzle = &coach.puzzle;
    let mut route_from = |state: State| match meter.check() {
        Ok(()) => shortest_route(&puzzle.starting_from(state), usize::MAX, meter),
        Err(GaveUp) => Answer::Unknown,
    };
    let mut state = puzzle.start;
    let mut nearest = route_from(state).program().map(Program::card_count);
    let mut astray = None;
    for (source, card) in laid.unfolded() {
        let (before, place) = (state, Place::to_blame(source, laid));
        if !puzzle.play(&mut state, card) || (puzzle.is_won(&before) && !puzzle.is_won(&state)) {
            return astray.or(Some(place));
        }
        if state == before {
            continue;
        }
        match (nearest, route_from(state)) {
            (Some(_), Answer::Unsolvable) => return astray.or(Some(place)),
            (Some(cards), Answer::Proved(route)) if route.card_count() >= cards.max(1) => {
                astray = astray.or(Some(place));
            }
            (_, answer) => (nearest, astray) = (answer.program().map(Program::card_count), None),
        }
    }
    astray
}
