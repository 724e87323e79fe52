//! How well a level fits a recipe.

use pawgram_rules::turtles::{Event, Level, Mode, Position, Program, Tile};

use super::Recipe;
use crate::Answer;
use crate::budget::Meter;
use crate::search::{Puzzle, shortest_route};
use crate::solve::{function_answer, plain_answer};

/// A level that takes more work than this to prove would keep its player waiting for hints.
const PLAIN_WORK: u64 = 30_000;
const FUNCTION_WORK: u64 = 600_000;

#[derive(Clone, Copy)]
pub(super) struct Faults {
    cards_off: usize,
    pub(super) idle_obstacles: usize,
}

impl Faults {
    pub(super) fn weight(self) -> usize {
        self.cards_off + 3 * self.idle_obstacles
    }
}

/// `None` if the level cannot be solved, or its faults weigh more than `to_match`.
pub(super) fn faults(
    level: &Level,
    recipe: &Recipe,
    aim: usize,
    to_match: usize,
    meter: &mut Meter,
) -> Option<Faults> {
    let Answer::Proved(route) = route(level, 0, meter) else { return None };
    let mut faults = Faults { cards_off: route.card_count().abs_diff(aim), idle_obstacles: 0 };
    for obstacle in recipe.obstacles() {
        if faults.weight() <= to_match && !matters(obstacle, level, &route, meter) {
            faults.idle_obstacles += 1;
        }
    }
    (faults.weight() <= to_match).then_some(faults)
}

/// Stone matters if it lengthens the way; ice and crates, if no shortest way leaves them alone.
fn matters(obstacle: Tile, level: &Level, route: &Program, meter: &mut Meter) -> bool {
    let trace = Position::at_start(level).run(0, route, Mode::Program);
    let is_met = trace.steps.iter().any(|step| match obstacle {
        Tile::Ice => matches!(step.event, Event::Melted { .. }),
        Tile::Crate => matches!(step.event, Event::Pushed { .. }),
        _ => true,
    });
    if !is_met {
        return false;
    }
    let is_stone = obstacle == Tile::Stone;
    let mut setup = level.setup().clone();
    for at in level.board().size().squares().filter(|&at| level.board().tile(at) == obstacle) {
        setup.board.set(at, if is_stone { Tile::Floor } else { Tile::Stone });
    }
    setup.max_cards = Some(route.card_count() - usize::from(is_stone));
    Level::new(setup).is_ok_and(|without| match self::route(&without, 0, meter) {
        Answer::Proved(_) | Answer::BestFound(_) => is_stone,
        Answer::Unsolvable => !is_stone,
        Answer::Unknown => false,
    })
}

pub(super) enum Unfit {
    TooHard,
    FrogIsIdle,
    Unfair,
}

/// The proved par of the recipe's mode, which is the same for every seat.
pub(super) fn par_if_fit(
    level: &Level,
    recipe: &Recipe,
    meter: &mut Meter,
) -> Result<usize, Unfit> {
    let par = par_of_seat(level, 0, meter)?;
    if recipe.players > 1 && recipe.par.contains(&par) {
        for seat in 1..recipe.players {
            if par_of_seat(level, seat, meter)? != par {
                return Err(Unfit::Unfair);
            }
        }
        if !all_arrive_in_any_order(level, &Position::at_start(level), meter) {
            return Err(Unfit::Unfair);
        }
    }
    Ok(par)
}

fn par_of_seat(level: &Level, seat: usize, meter: &mut Meter) -> Result<usize, Unfit> {
    let proved = |answer: &Answer| match answer {
        Answer::Proved(program) => Ok(program.card_count()),
        _ => Err(Unfit::TooHard),
    };
    let plain = route(level, seat, meter);
    let par = proved(&plain)?;
    if level.mode() != Mode::Function {
        return Ok(par);
    }
    let answer = meter.at_most(FUNCTION_WORK, |meter| function_answer(level, seat, &plain, meter));
    Some(proved(&answer)?).filter(|&with_frog| with_frog < par).ok_or(Unfit::FrogIsIdle)
}

/// Whichever turtle goes next, by a shortest way, those that are left can still follow.
fn all_arrive_in_any_order(level: &Level, position: &Position, meter: &mut Meter) -> bool {
    let cards = level.cards_for(Mode::Program);
    (0..level.players().len()).filter(|&seat| !position.turtles()[seat].arrived).all(|seat| {
        let Some(puzzle) = Puzzle::new(position, seat, &cards) else { return false };
        let answer = meter.at_most(PLAIN_WORK, |meter| shortest_route(&puzzle, usize::MAX, meter));
        answer.program().is_some_and(|route| {
            let mut after = position.clone();
            after.run(seat, route, Mode::Program);
            all_arrive_in_any_order(level, &after, meter)
        })
    })
}

fn route(level: &Level, seat: usize, meter: &mut Meter) -> Answer {
    meter.at_most(PLAIN_WORK, |meter| plain_answer(level, seat, meter))
}
