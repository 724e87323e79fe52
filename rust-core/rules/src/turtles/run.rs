//! The one interpreter. It plays a step at a time, since with the frog a run can have 250,000.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use super::brackets::end_of;
use super::{BracketFault, Card, Event, Mode, Position, Program, Source, Step};
use crate::Seat;

/// With brackets on offer, a run fails beyond this many of forward, turns and laser, or of tests.
pub const MOST_DEEDS: usize = 2_000;
pub const MOST_TESTS: usize = 20_000;

/// What fails a run before its last card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strictness {
    Lenient,
    NoBumps,
    /// No bumps, and no more than the limits.
    Brackets,
}

/// A bracket whose cards are playing.
#[derive(Clone, Copy, Debug)]
struct Open {
    source: Source,
    pass: u16,
}

/// The steps of [`Position::run`], worked out as they are asked for. [`super::Game::try_on`] gives
/// one that keeps to its level's rules.
#[derive(Clone, Debug)]
pub struct Run {
    position: Position,
    seat: Seat,
    program: Program,
    mode: Mode,
    strictness: Strictness,
    next: Source,
    open: Vec<Open>,
    /// Where each pass of until has begun.
    passes: HashSet<Position>,
    deeds: usize,
    tests: usize,
    has_failed: bool,
}

impl Run {
    /// A program with brackets fails at a bump. One whose brackets lie wrongly plays nothing, since
    /// it might never end.
    pub fn new(position: Position, seat: Seat, mut program: Program, mode: Mode) -> Self {
        if program.check_brackets().is_err_and(|fault| fault != BracketFault::Empty) {
            program.main.clear();
        }
        let strictness =
            if program.has_brackets() { Strictness::Brackets } else { Strictness::Lenient };
        let next = Source { main: 0, function: None };
        let (open, passes) = (Vec::new(), HashSet::new());
        Self {
            position,
            seat,
            program,
            mode,
            strictness,
            next,
            open,
            passes,
            deeds: 0,
            tests: 0,
            has_failed: false,
        }
    }

    pub(super) fn at_least(self, strictness: Strictness) -> Self {
        Self { strictness: self.strictness.max(strictness), ..self }
    }

    /// The position when all that is left has been played. A call of the function from a position
    /// that it has been called from before is not played again.
    pub fn finish(mut self) -> Position {
        let mut calls: FxHashMap<Position, Position> = FxHashMap::default();
        let may_skip = self.strictness < Strictness::Brackets && self.mode.is_whole_program();
        while let Some(card) = self.next_card() {
            if card != Card::Frog || self.next.function.is_some() || !may_skip {
                self.play(card);
            } else if let Some(after) = calls.get(&self.position) {
                self.position.clone_from(after);
                self.next.main += 1;
            } else {
                let before = self.position.clone();
                self.play(card);
                while let Some(card) = self.next_card().filter(|_| self.next.function.is_some()) {
                    self.play(card);
                }
                calls.insert(before, self.position.clone());
            }
        }
        let has_arrived = !self.has_failed && self.position.is_on_jewel(self.seat);
        self.position.set_arrived(self.seat, has_arrived);
        self.position
    }

    /// At the function's end, it goes back to the main row.
    fn next_card(&mut self) -> Option<Card> {
        if self.next.function.is_some_and(|index| index >= self.program.function.len()) {
            self.next = Source { main: self.next.main + 1, function: None };
        }
        self.card_at(self.next)
    }

    fn card_at(&self, source: Source) -> Option<Card> {
        match source.function {
            Some(index) => self.program.function.get(index).copied(),
            None => self.program.main.get(source.main).copied(),
        }
    }

    fn play(&mut self, card: Card) -> Option<Step> {
        let source = self.next;
        self.next = after(source);
        match card {
            Card::Frog => {
                if source.function.is_none() {
                    self.next = Source { function: Some(0), ..source };
                }
                None
            }
            Card::End => {
                self.open.pop().and_then(|Open { source, pass }| self.begin_pass(source, pass + 1))
            }

            Card::IfBlocked | Card::IfDaisy | Card::IfPoppy => self.test(source, card),
            Card::Forward | Card::Left | Card::Right | Card::Laser => self.act(source, card),
            _ => self.begin_pass(source, 1),
        }
    }

    /// Of the bracket at `source`, if it has that many.
    fn begin_pass(&mut self, source: Source, pass: u16) -> Option<Step> {
        let card = self.card_at(source)?;
        match card {
            _ if card.count().is_some_and(|count| pass <= count.into()) => {}
            Card::Until if self.position.is_on_jewel(self.seat) => {
                self.stop();
                return None;
            }
            Card::Until if !self.passes.insert(self.position.clone()) => {
                return self.get_dizzy(source, card);
            }
            Card::Until => {}
            _ => return None,
        }
        self.open.push(Open { source, pass });
        self.next = after(source);
        Some(Step { source, card, event: Event::Pass(pass) })
    }

    fn test(&mut self, source: Source, card: Card) -> Option<Step> {
        self.tests += 1;
        if self.tests > MOST_TESTS {
            return self.get_dizzy(source, card);
        }
        let event = self.position.effect_of(self.seat, card)?;
        if event == Event::Tested(true) {
            self.open.push(Open { source, pass: 1 });
        } else {
            let past = |row: &[Card], index| end_of(row, index).map_or(row.len(), |end| end + 1);
            match source.function {
                Some(index) => self.next.function = Some(past(&self.program.function, index)),
                None => self.next.main = past(&self.program.main, source.main),
            }
        }
        Some(Step { source, card, event })
    }

    fn act(&mut self, source: Source, card: Card) -> Option<Step> {
        self.deeds += 1;
        if self.deeds > MOST_DEEDS && self.strictness == Strictness::Brackets {
            return self.get_dizzy(source, card);
        }
        let event = self.position.play(self.seat, card)?;
        self.has_failed =
            matches!(event, Event::Bumped(_)) && self.strictness > Strictness::Lenient;
        let is_in_until =
            self.open.first().is_some_and(|open| self.card_at(open.source) == Some(Card::Until));
        let stops_on_jewel = is_in_until || !self.mode.is_whole_program();
        if self.has_failed || (stops_on_jewel && self.position.is_on_jewel(self.seat)) {
            self.stop();
        }
        Some(Step { source, card, event })
    }

    fn get_dizzy(&mut self, source: Source, card: Card) -> Option<Step> {
        self.has_failed = true;
        self.stop();
        Some(Step { source, card, event: Event::Dizzy })
    }

    fn stop(&mut self) {
        self.next = Source { main: self.program.main.len(), function: None };
    }
}

fn after(source: Source) -> Source {
    match source.function {
        Some(index) => Source { function: Some(index + 1), ..source },
        None => Source { main: source.main + 1, ..source },
    }
}

impl Iterator for Run {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        loop {
            let card = self.next_card()?;
            if let Some(step) = self.play(card) {
                return Some(step);
            }
        }
    }
}
