//! A lower bound that knows about crates, for boards on which they force a long way round.

use std::collections::VecDeque;

use pawgram_rules::turtles::Card;

use super::cells::{Cell, ahead};
use super::{Pose, Puzzle, State};
use crate::budget::{GaveUp, Meter};

const NEVER: u8 = u8::MAX;

/// The exact cards needed from every pose, with no ice and only two crates, wherever those are.
/// Taking things away never makes a board harder, so this holds for each pair of the real crates.
pub(super) struct PairTable {
    /// Numbers the ground without gaps, which keeps the table under 7 MB.
    ranks: [u8; 256],
    cells: usize,
    cards: Vec<u8>,
}

impl PairTable {
    /// Searches backwards from the jewel. A pair on one square stands for a single crate.
    pub(super) fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self, GaveUp> {
        let mut ranks = [0; 256];
        for (rank, cell) in puzzle.ground.iter().enumerate() {
            ranks[usize::from(cell)] = rank as u8;
        }
        let cells = puzzle.ground.iter().count();
        let mut table = Self { ranks, cells, cards: vec![NEVER; cells * (cells + 1) * cells * 2] };
        let mut waiting = VecDeque::new();
        for first in puzzle.lanes.iter() {
            for second in puzzle.lanes.iter().filter(|&second| second >= first) {
                for facing in 0..4 {
                    let pose = Pose { at: puzzle.jewel, facing };
                    table.note([first, second], pose, 0, &mut waiting);
                }
            }
        }
        let undoing = |card, quarters| puzzle.offers(card).then_some(quarters);
        let turns_back = [undoing(Card::Left, 1), undoing(Card::Right, 3)];
        while let Some((pair, Pose { at, facing }, cards)) = waiting.pop_front() {
            meter.spend(1)?;
            let cards = (cards + 1).min(NEVER - 1);
            for quarters in turns_back.into_iter().flatten() {
                table.note(pair, Pose { at, facing: (facing + quarters) % 4 }, cards, &mut waiting);
            }
            let (behind, pushed) = (Pose { at: ahead(at, facing + 2), facing }, ahead(at, facing));
            if puzzle.ground.has(behind.at) && !pair.contains(&behind.at) {
                table.note(pair, behind, cards, &mut waiting);
                if pair.contains(&pushed) && puzzle.lanes.has(at) {
                    let before = pair.map(|cell| if cell == pushed { at } else { cell });
                    table.note(before, behind, cards, &mut waiting);
                }
            }
        }
        Ok(table)
    }

    /// `None` if some pair shuts the turtle out.
    pub(super) fn cards_at_least(&self, state: &State) -> Option<u16> {
        let (mut most, mut others) = (0, state.crates);
        for first in state.crates.iter() {
            for second in others.iter() {
                most = most.max(self.cards[self.index([first, second], state.pose)]);
            }
            others.toggle(first);
        }
        (most != NEVER).then_some(most.into())
    }

    #[inline]
    fn note(
        &mut self,
        pair: [Cell; 2],
        pose: Pose,
        cards: u8,
        waiting: &mut VecDeque<([Cell; 2], Pose, u8)>,
    ) {
        let index = self.index(pair, pose);
        if self.cards[index] == NEVER {
            self.cards[index] = cards;
            waiting.push_back((pair, pose, cards));
        }
    }

    #[inline]
    fn index(&self, [first, second]: [Cell; 2], pose: Pose) -> usize {
        let rank = |cell: Cell| usize::from(self.ranks[usize::from(cell)]);
        let (low, high) = (rank(first.min(second)), rank(first.max(second)));
        ((high * (high + 1) / 2 + low) * self.cells + rank(pose.at)) * 4 + usize::from(pose.facing)
    }
}

#[cfg(test)]
mod tests {
    use pawgram_rules::turtles::{Level, Mode, Position, Setup};
    use rand::SeedableRng;
    use rand::seq::SliceRandom;
    use rand_pcg::Pcg32;

    use super::*;
    use crate::search::astar::{Pace, Search};

    /// Small boards are solved before the table is built, so no other test compares it.
    #[test]
    fn the_table_is_exact_for_two_crates_and_never_too_high_for_more() {
        for seed in 0..1_000 {
            let is_exact = seed % 2 == 0;
            let marks = if is_exact { ">*CC######" } else { ">*CCCCII###" };
            let mut marks: Vec<char> = format!("{marks:.<25}").chars().collect();
            marks.shuffle(&mut Pcg32::seed_from_u64(seed));
            let rows: Vec<String> = marks.chunks(5).map(String::from_iter).collect();
            let level = Level::new(Setup::from_rows(&rows, Mode::Program).unwrap()).unwrap();
            let mut cards = level.cards_for(Mode::Program);
            cards.retain(|&card| card != Card::Left || seed % 3 != 0);
            let puzzle = Puzzle::new(&Position::at_start(&level), 0, &cards).unwrap();
            let meter = &mut Meter::of_work(u64::MAX);

            let route = Search::new(&puzzle).route(usize::MAX, Pace::Exact, meter).unwrap();
            let par = route.map_or(u16::MAX, |cards| cards.len() as u16);
            let table = PairTable::new(&puzzle, meter).unwrap();
            let bound = table.cards_at_least(&puzzle.start).unwrap_or(u16::MAX);
            assert!(bound <= par, "{rows:?}");
            assert!(bound == par || !is_exact || puzzle.start.crates.is_empty(), "{rows:?}");
        }
    }
}
