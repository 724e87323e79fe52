//! The hint that a person would give: it begins where the child went wrong, even if that takes more edits.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Event, Game, Program, Source};

use super::coach::{Advice, Coach};
use super::edits::Mending;
use super::guided::is_guided;
use super::{Hint, Place, fewest_edits};
use crate::Budget;
use crate::brackets::arrives;
use crate::budget::Meter;
use crate::off_course::first_off_course;
use crate::reach::settled;

/// Of those before the first card that must go. Each costs a search.
const TURNS_SUSPECTED: usize = 2;
/// Where each costs only a run.
const TURNS_TRIED: usize = 20;
const STEPS_LOOKED_AT: usize = 200;

/// As [`hint`](super::hint), but in a whole program it keeps to the child's own route: it changes no card
/// that was on a shortest way, and swaps a wrong turn where that would patch it up with more cards.
/// Each edit must be made whole: where a wrong card is only taken away, the next hint may put it back.
pub fn hint_at_slip(game: &Game, seat: Seat, laid: &Program, budget: &Budget) -> Option<Hint> {
    let (game, meter) = (settled(game), &mut budget.start());
    let coach = Coach::new(&game, seat)?;
    let fewest = fewest_edits(&coach, laid, meter)?;
    let is_open = coach.mode.is_whole_program()
        && laid.card_count() <= coach.cards_left
        && (is_guided(game.level()) || coach.first_illegal(laid).is_none());
    let at_slip = fewest.place().filter(|place| is_open && !place.in_function).and_then(|blamed| {
        if is_guided(game.level()) {
            return turn_that_mends(&game, laid);
        }
        past_jewel(&coach, laid)
            .or_else(|| off_course(&coach, laid, (blamed, &fewest.program), meter))
            .or_else(|| wrong_turn(&coach, laid, (blamed, &fewest.program), meter))
    });
    Some(Hint::new(at_slip.unwrap_or(fewest), &coach, laid))
}

/// The cards get there, and go on.
fn past_jewel(coach: &Coach, laid: &Program) -> Option<Advice> {
    let arrival = arrival(coach, laid).filter(|_| is_plain(laid))?.main;
    let is_harmless = |card: &&Card| matches!(card, Card::Left | Card::Right | Card::Laser);
    let index = arrival + 1 + laid.main[arrival + 1..].iter().take_while(is_harmless).count();
    (index < laid.main.len()).then(|| Advice {
        wrong_card: Some(Place::main(index)),
        next_card: None,
        program: laid.main[..index].to_vec().into(),
    })
}

fn off_course(
    coach: &Coach,
    laid: &Program,
    (blamed, mended): (Place, &Program),
    meter: &mut Meter,
) -> Option<Advice> {
    let way_on = |start: &[Card]| {
        let way = coach.advise(&start.to_vec().into(), meter)?.program;
        is_plain(&way).then_some(way.main)
    };
    let own = is_plain(laid).then_some(&laid.main)?;
    let way = first_off_course(own, (blamed.index, &mended.main), way_on)?;
    Some(coach.first_edit(laid, Mending::new(laid, way.into(), coach.mode)))
}

/// The fewest edits keep every card that can still lead to the jewel, even by way of a dead end. So an
/// earlier turn is to blame if the other way would get as far, and be the shorter way there.
fn wrong_turn(
    coach: &Coach,
    laid: &Program,
    (blamed, mended): (Place, &Program),
    meter: &mut Meter,
) -> Option<Advice> {
    let is_astray = arrival(coach, laid).is_none();
    let suspects =
        other_turns(laid, &coach.on_offer).filter(|&(index, _)| is_astray && index < blamed.index);
    suspects.take(TURNS_SUSPECTED).find_map(|(index, turned)| {
        // Card by card she would have won there, whatever she went on to lay.
        let better = past_jewel(coach, &turned).or_else(|| coach.advise(&turned, meter))?;
        let sound = better.place().filter(|it| !it.in_function).map_or(usize::MAX, |it| it.index);
        let is_shorter = better.program.card_count() < mended.card_count();
        let gets_there = sound > index && arrival(coach, &turned).is_some();
        (gets_there || (is_shorter && sound >= blamed.index))
            .then(|| swap(index, turned.main[index], better.program))
    })
}

/// Where hints lead to a model answer, a program of her own may be only one turn from arriving.
fn turn_that_mends(game: &Game, laid: &Program) -> Option<Advice> {
    let level = game.level();
    let (index, turned) = other_turns(laid, &game.cards_for(0))
        .take(TURNS_TRIED)
        .find(|(_, turned)| arrives(level, turned))?;
    Some(swap(index, turned.main[index], turned))
}

/// `laid` with one turn made the other way, and its place. The last comes first.
fn other_turns(laid: &Program, on_offer: &[Card]) -> impl Iterator<Item = (usize, Program)> {
    laid.main.iter().enumerate().rev().filter_map(|(index, card)| {
        let other = match card {
            Card::Left => Card::Right,
            Card::Right => Card::Left,
            _ => return None,
        };
        let mut turned = laid.clone();
        turned.main[index] = other;
        on_offer.contains(&other).then_some((index, turned))
    })
}

fn swap(index: usize, card: Card, program: Program) -> Advice {
    let place = Place::main(index);
    Advice { wrong_card: Some(place), next_card: Some((place, card)), program }
}

/// The card that first steps on the jewel, if no bump comes before it.
fn arrival(coach: &Coach, rows: &Program) -> Option<Source> {
    let jewel = coach.turtle().jewel;
    let steps = coach.run(rows).take(STEPS_LOOKED_AT);
    let mut sound = steps.take_while(|step| !matches!(step.event, Event::Bumped(_)));
    let is_there = |event| matches!(event, Event::Walked { to, .. } if to == jewel);
    sound.find(|step| is_there(step.event)).map(|step| step.source)
}

fn is_plain(program: &Program) -> bool {
    program.function.is_empty() && !program.main.contains(&Card::Frog)
}
