//! The main row, once the function is known.

use std::collections::hash_map::Entry;

use pawgram_rules::turtles::Card;
use rustc_hash::FxHashMap;

use super::path::Horizon;
use crate::budget::{GaveUp, Meter};
use crate::search::{Puzzle, State};

/// States past this are searched again when they come up, rather than remembered.
const MAX_REMEMBERED: usize = 100_000;
/// With no more cards left than this, searching again is quicker than remembering.
const NOT_WORTH_REMEMBERING: usize = 2;

/// A depth-first search for a main row, kept to the poses that a [`Horizon`] allows.
pub(super) struct RowSearch<'a> {
    puzzle: &'a Puzzle,
    horizon: &'a Horizon,
    function: &'a [Card],
    /// The most cards with which a state has been tried, by the calls that it had to make.
    tried: FxHashMap<(State, u8), u16>,
}

impl<'a> RowSearch<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, horizon: &'a Horizon, function: &'a [Card]) -> Self {
        Self { puzzle, horizon, function, tried: FxHashMap::default() }
    }

    /// Some row of at most `cards`, with at least `calls` frogs, that ends on the jewel.
    pub(super) fn any(
        &mut self,
        from: &State,
        cards: usize,
        calls: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Card>>, GaveUp> {
        if !self.horizon.allows(from.pose, cards, calls) {
            return Ok(None);
        }
        let mut backwards = Vec::new();
        if !self.wins(from, cards, calls, &mut backwards, meter)? {
            return Ok(None);
        }
        // The states on the way were noted as tried, but they did not fail.
        self.tried.clear();
        backwards.reverse();
        Ok(Some(backwards))
    }

    pub(super) fn shortest(
        &mut self,
        from: &State,
        at_most: usize,
        calls: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Card>>, GaveUp> {
        (0..=at_most).find_map(|cards| self.any(from, cards, calls, meter).transpose()).transpose()
    }

    fn wins(
        &mut self,
        from: &State,
        cards: usize,
        calls: usize,
        backwards: &mut Vec<Card>,
        meter: &mut Meter,
    ) -> Result<bool, GaveUp> {
        let puzzle = self.puzzle;
        if calls == 0 && puzzle.is_won(from) {
            return Ok(true);
        }
        if cards == 0 || !self.is_new(from, cards, calls) {
            return Ok(false);
        }
        meter.spend(1)?;
        for &card in [Card::Frog].iter().chain(&puzzle.cards) {
            let mut state = *from;
            let (played, calls) = match card {
                Card::Frog => (puzzle.play_all(&mut state, self.function), calls.saturating_sub(1)),
                card => (puzzle.play(&mut state, card), calls),
            };
            if played
                && self.horizon.allows(state.pose, cards - 1, calls)
                && state != *from
                && self.wins(&state, cards - 1, calls, backwards, meter)?
            {
                backwards.push(card);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_new(&mut self, state: &State, cards: usize, calls: usize) -> bool {
        if cards <= NOT_WORTH_REMEMBERING {
            return true;
        }
        let has_room = self.tried.len() < MAX_REMEMBERED;
        match self.tried.entry((*state, calls as u8)) {
            Entry::Occupied(tried) if usize::from(*tried.get()) >= cards => return false,
            Entry::Vacant(_) if !has_room => {}
            entry => _ = entry.insert_entry(cards as u16),
        }
        true
    }
}
