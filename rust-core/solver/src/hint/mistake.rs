//! The card that a teacher would point at after a failed run.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Game, Mode, Program};

use super::Place;
use super::coach::Coach;
use super::guided::{is_guided, single_slip};
use crate::budget::{GaveUp, Meter};
use crate::reach::settled;
use crate::search::{State, shortest_route};
use crate::{Answer, Budget};

/// The card that [`hint`](super::hint) would change, or before which it would add one. `None` if
/// the cards arrive without a bump, or are right so far and merely stop short.
///
/// In `one-card` mode, and where there is no hint, it is the first card that goes astray. With
/// brackets, several boards or a solution, it is a card whose change alone would mend the rows.
pub fn first_wrong_card(game: &Game, seat: Seat, laid: &Program, budget: &Budget) -> Option<Place> {
    let (game, meter) = (settled(game), &mut budget.start());
    let coach = Coach::new(&game, seat)?;
    if is_guided(game.level()) {
        return single_slip(game.level(), laid);
    }
    if coach.mode != Mode::OneCard
        && let Some(advice) = coach.advise(laid, meter)
    {
        return advice.place().filter(|place| place.card_in(laid).is_some());
    }
    coach.first_illegal(laid).or_else(|| first_astray(&coach, laid, meter))
}

/// The first card that bumps, leaves the jewel or loses it; or before that, the card that leads
/// away after the turtle was at its nearest. A detour that gets nearer in the end is no mistake.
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
