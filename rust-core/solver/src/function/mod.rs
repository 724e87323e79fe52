//! The shortest program with the frog.

mod path;
mod row;

use pawgram_rules::turtles::{Card, Program};

use self::path::{CALLS_TO_PAY, Horizon, Motion};
use self::row::RowSearch;
use crate::Answer;
use crate::budget::{GaveUp, Meter};
use crate::search::{Puzzle, State, can_arrive};

/// `plain` is the answer without the frog, for the same `limit`.
pub(crate) fn shortest_with_function(
    puzzle: &Puzzle,
    plain: &Answer,
    limit: usize,
    meter: &mut Meter,
) -> Answer {
    let mut best = plain.program().cloned();
    if best.is_none() && can_arrive(puzzle, meter) == Ok(false) {
        return Answer::Unsolvable;
    }
    let finished = improve(puzzle, &mut best, limit.min(Program::ROW_LIMIT), meter).is_ok()
        && matches!(plain, Answer::Proved(_) | Answer::Unsolvable);
    match (best, finished) {
        (Some(program), true) => Answer::Proved(program),
        (Some(program), false) => Answer::BestFound(program),
        (None, true) => Answer::Unsolvable,
        (None, false) => Answer::Unknown,
    }
}

fn improve(
    puzzle: &Puzzle,
    best: &mut Option<Program>,
    limit: usize,
    meter: &mut Meter,
) -> Result<(), GaveUp> {
    let mut length = 2;
    while length + CALLS_TO_PAY <= best.as_ref().map_or(limit, |best| best.card_count() - 1) {
        extend(puzzle, &mut Vec::new(), length, best, limit, meter)?;
        length += 1;
    }
    Ok(())
}

fn extend(
    puzzle: &Puzzle,
    function: &mut Vec<Card>,
    length: usize,
    best: &mut Option<Program>,
    limit: usize,
    meter: &mut Meter,
) -> Result<(), GaveUp> {
    meter.spend(8)?;
    if Motion::of(puzzle, function).starts().cells().is_empty() {
        return Ok(());
    }
    if function.len() == length {
        let room = best.as_ref().map_or(limit, |best| best.card_count() - 1).saturating_sub(length);
        if let Some(main) = shortest_row(puzzle, &puzzle.start, function, room, meter)? {
            *best = Some(Program { main, function: function.clone() });
        }
        return Ok(());
    }
    for &card in &puzzle.cards {
        function.push(card);
        extend(puzzle, function, length, best, limit, meter)?;
        function.pop();
    }
    Ok(())
}

/// The shortest main row of at most `limit` cards that wins with this `function`.
pub(crate) fn shortest_row(
    puzzle: &Puzzle,
    from: &State,
    function: &[Card],
    limit: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Card>>, GaveUp> {
    let mut horizon = Horizon::default();
    horizon.survey(puzzle, &Motion::of(puzzle, function), limit);
    RowSearch::new(puzzle, &horizon, function).shortest(from, limit, 0, meter)
}
