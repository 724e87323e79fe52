//! Every way to add lasers to a path, tried on the real board.

use pawgram_rules::turtles::{Card, Program};

use super::path::{Horizon, Motion, Path};
use super::row::RowSearch;
use super::{CALLS_TO_PAY, Record};
use crate::budget::{GaveUp, Meter};
use crate::search::{Facing, Puzzle, State};

/// A turtle that is in its first call.
#[derive(Clone, Copy)]
struct Runner {
    state: State,
    /// The cards of the main row before that call.
    cards_before: usize,
}

struct Placer<'a> {
    puzzle: &'a Puzzle,
    path: &'a Path,
    horizon: &'a Horizon,
    record: &'a mut Record,
    meter: &'a mut Meter,
    length: usize,
    function: Vec<Card>,
    /// A stack of groups: for each part of the function so far, the runners that have not bumped.
    runners: Vec<Runner>,
}

/// Tries each function of `length` cards that follows `path`.
pub(super) fn place_lasers(
    puzzle: &Puzzle,
    path: &Path,
    length: usize,
    horizon: &mut Horizon,
    record: &mut Record,
    meter: &mut Meter,
) -> Result<(), GaveUp> {
    let (cards, room) = (path.cards(puzzle), record.room_beside(length));
    let motion = Motion::of(puzzle, &cards);
    horizon.survey(puzzle, &motion, room);
    let runners = first_calls(puzzle, &motion, horizon, room, meter)?;
    let function = Vec::with_capacity(length);
    let mut placer = Placer { puzzle, path, horizon, record, meter, length, function, runners };
    placer.at_stop(0, path.turns[0], length - cards.len(), 0)
}

/// The states from which the first call could be made.
fn first_calls(
    puzzle: &Puzzle,
    motion: &Motion,
    horizon: &Horizon,
    room: usize,
    meter: &mut Meter,
) -> Result<Vec<Runner>, GaveUp> {
    let mut runners = vec![Runner { state: puzzle.start, cards_before: 0 }];
    let mut seen = rustc_hash::FxHashSet::from_iter([puzzle.start]);
    let mut next = 0;
    while let Some(&Runner { state: from, cards_before }) = runners.get(next) {
        meter.spend(1)?;
        next += 1;
        for &card in &puzzle.cards {
            let (mut state, cards_before) = (from, cards_before + 1);
            if puzzle.play(&mut state, card)
                && horizon.allows(state.pose, room - cards_before, CALLS_TO_PAY)
                && seen.insert(state)
            {
                runners.push(Runner { state, cards_before });
            }
        }
    }
    let starts = motion.starts();
    runners.retain(|Runner { state, cards_before }| {
        starts.has(state.pose)
            && horizon.allows(
                motion.end_from(state.pose),
                room - cards_before - 1,
                CALLS_TO_PAY - 1,
            )
    });
    Ok(runners)
}

impl Placer<'_> {
    /// Goes on from a `stop` between two steps, where the turtle still has to turn by `quarters`.
    /// The runners from `group` on are alive, and `spare` cards are left beyond the bare path.
    fn at_stop(
        &mut self,
        stop: usize,
        quarters: Facing,
        spare: usize,
        group: usize,
    ) -> Result<(), GaveUp> {
        let Some(turn) = self.puzzle.turn(quarters) else { return Ok(()) };
        match self.path.turns.get(stop + 1) {
            Some(&next) => self.with(turn, Some(Card::Forward), group, |placer, group| {
                placer.at_stop(stop + 1, next, spare, group)
            })?,
            None if spare == 0 => self.with(turn, None, group, Self::finish)?,
            None => {}
        }
        if spare == 0 {
            return Ok(());
        }
        for aim in 0..4 {
            let rest = (quarters + 4 - aim) % 4;
            if let (Some(there), Some(back)) = (self.puzzle.turn(aim), self.puzzle.turn(rest))
                && let Some(spare) = (spare + turn.len()).checked_sub(there.len() + 1 + back.len())
            {
                self.with(there, Some(Card::Laser), group, |placer, group| {
                    placer.at_stop(stop, rest, spare, group)
                })?;
            }
        }
        Ok(())
    }

    /// Adds cards to the function and, if any runner survives them, goes on with `then`.
    fn with(
        &mut self,
        turn: &[Card],
        last: Option<Card>,
        group: usize,
        then: impl FnOnce(&mut Self, usize) -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        let (cards, survivors) = (self.function.len(), self.runners.len());
        self.meter.spend(1 + (survivors - group) as u64 / 4)?;
        self.function.extend(turn.iter().copied().chain(last));
        for index in group..survivors {
            let mut runner = self.runners[index];
            if self.puzzle.play_all(&mut runner.state, &self.function[cards..]) {
                self.runners.push(runner);
            }
        }
        if self.runners.len() > survivors {
            then(self, survivors)?;
        }
        self.function.truncate(cards);
        self.runners.truncate(survivors);
        Ok(())
    }

    fn finish(&mut self, group: usize) -> Result<(), GaveUp> {
        let room = self.record.room_beside(self.length);
        let mut search = RowSearch::new(self.puzzle, self.horizon, &self.function);
        for Runner { state, cards_before } in &self.runners[group..] {
            if let Some(cards) = room.checked_sub(cards_before + 1)
                && search.any(state, cards, CALLS_TO_PAY - 1, self.meter)?.is_some()
            {
                let main = search.shortest(&self.puzzle.start, room, CALLS_TO_PAY, self.meter)?;
                if let Some(main) = main {
                    self.record.set(Program { main, function: self.function.clone() });
                }
                break;
            }
        }
        Ok(())
    }
}
