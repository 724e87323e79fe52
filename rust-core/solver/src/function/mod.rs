//! The shortest program with the frog.
//!
//! Functions are tried shortest first, so that a good program soon limits the rest. Each is built
//! in two stages: its path, which most often rules it out, and then its lasers.

mod fold;
mod lasers;
mod path;
mod row;
mod sweep;

use pawgram_rules::turtles::{Card, Program};

use self::path::{Horizon, Motion};
use self::row::RowSearch;
use self::sweep::{Care, sweep};
use crate::Answer;
use crate::budget::{GaveUp, Meter};
use crate::search::{Puzzle, State, can_arrive};

/// A function saves nothing unless it is called this often.
const CALLS_TO_PAY: usize = 2;

/// Enough work for nearly every board that fits the box.
const QUICK_LOOK: u64 = 300_000;

/// The best program so far.
struct Record {
    program: Option<Program>,
    /// The most cards that a better one may have.
    room: usize,
}

impl Record {
    fn set(&mut self, program: Program) {
        self.room = program.card_count().saturating_sub(1);
        self.program = Some(program);
    }

    /// The longest main row that would set a new record with a function of `length` cards.
    fn room_beside(&self, length: usize) -> usize {
        self.room.saturating_sub(length)
    }
}

/// `plain` is the answer without the frog, for the same `limit`.
pub(crate) fn shortest_with_function(
    puzzle: &Puzzle,
    plain: &Answer,
    limit: usize,
    meter: &mut Meter,
) -> Answer {
    let mut record = Record { program: None, room: limit.min(Program::ROW_LIMIT) };
    match plain.program() {
        Some(program) => record.set(fold::folded(&program.main)),
        None if can_arrive(puzzle, meter) == Ok(false) => return Answer::Unsolvable,
        None => {}
    }
    let is_proved = improve(puzzle, &mut record, meter).is_ok()
        && matches!(plain, Answer::Proved(_) | Answer::Unsolvable);
    match (record.program, is_proved) {
        (Some(program), true) => Answer::Proved(program),
        (Some(program), false) => Answer::BestFound(program),
        (None, true) => Answer::Unsolvable,
        (None, false) => Answer::Unknown,
    }
}

/// On a hard board, one stubborn function must not keep the good ones from being tried.
fn improve(puzzle: &Puzzle, record: &mut Record, meter: &mut Meter) -> Result<(), GaveUp> {
    if meter.at_most(QUICK_LOOK, |meter| sweep(puzzle, Care::Thorough, record, meter)).is_ok() {
        return Ok(());
    }
    sweep(puzzle, Care::Skim, record, meter)?;
    sweep(puzzle, Care::Thorough, record, meter)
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
    RowSearch::new(puzzle, &horizon, function).shortest(from, limit, 0, &mut None, meter)
}
