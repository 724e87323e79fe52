use pawgram_rules::mice;
use std::collections::BTreeMap;

use pawgram_rules::turtles::Program;
use serde::{Deserialize, Serialize};

/// One player's results in one pack, by level id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub levels: BTreeMap<String, LevelResult>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelResult {
    /// A checksum of the level that this is about.
    pub board: u32,
    /// The shortest program that arrived.
    pub best: Option<Program>,
    pub stars: u8,
    /// The latest cards that were run.
    pub last: Option<Program>,
    /// Card by card, those that she was stuck with, while the others that she has begun since are sound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slipped: Option<Program>,
    /// In a maze, in place of `best` and `last`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub best_row: Vec<mice::Card>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub last_row: Vec<mice::Card>,
    pub tries: u32,
    pub failed_runs: u32,
    pub hints: u32,
    pub had_last_hint: bool,
    /// Read it with [`LevelResult::is_own_work`].
    pub won_unaided: bool,
    /// `best` is shorter than the level's own solution, and has been proved the shortest.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_crown: bool,
    /// Longer programs that arrived on other devices. One may still arrive when the board changes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_wins: Vec<Program>,
    /// The results on the level's other versions, by checksum. Theirs is empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_boards: Vec<LevelResult>,
}

impl LevelResult {
    pub const FAILED_RUNS_WHEN_STUCK: u32 = 3;

    pub fn is_won(&self) -> bool {
        self.best.is_some() || !self.best_row.is_empty()
    }

    /// Three failed runs, or the last hint, without arriving. Card by card, a bump counts as one,
    /// and so does turning right round; wandering far beyond par counts as all three.
    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.has_struggled()
    }

    /// Once she has won, they are tries at fewer cards, and do not count.
    pub fn note_failed_runs(&mut self, count: u32) {
        if !self.is_won() {
            self.failed_runs = self.failed_runs.saturating_add(count);
        }
    }

    /// Whether she has been stuck, though she may have arrived since.
    pub fn has_struggled(&self) -> bool {
        self.failed_runs >= Self::FAILED_RUNS_WHEN_STUCK || self.had_last_hint
    }

    /// Whether some try arrived with no hint.
    pub fn is_own_work(&self) -> bool {
        self.won_unaided || (self.is_won() && self.hints == 0)
    }

    /// This result, and those on the level's other versions.
    pub fn on_all_boards(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.other_boards)
    }

    /// The programs that have arrived on this board.
    pub fn wins(&self) -> impl Iterator<Item = &Program> {
        self.best.iter().chain(&self.other_wins)
    }

    /// Makes this the result on `board`, and keeps what it was among the others.
    pub fn turn_to(&mut self, board: u32) {
        if self.board != board {
            let before = std::mem::replace(self, Self { board, ..Self::default() });
            self.absorb(before);
        }
    }

    /// The same in any order, apart from which board is in front.
    pub(crate) fn absorb(&mut self, mut other: Self) {
        let others = std::mem::take(&mut other.other_boards);
        for theirs in others.into_iter().chain([other]) {
            match self.other_boards.binary_search_by_key(&theirs.board, |ours| ours.board) {
                _ if theirs.board == self.board => self.keep_better(theirs),
                Ok(index) => self.other_boards[index].keep_better(theirs),
                Err(index) => self.other_boards.insert(index, theirs),
            }
        }
    }

    fn keep_better(&mut self, theirs: Self) {
        let is_own_work = self.is_own_work() || theirs.is_own_work();
        let mut wins: Vec<Program> = self.best.take().into_iter().chain(theirs.best).collect();
        wins.extend(self.other_wins.drain(..).chain(theirs.other_wins));
        wins.sort_by_cached_key(|program| (program.card_count(), program.to_string()));
        wins.dedup();
        let mut wins = wins.into_iter();
        (self.best, self.other_wins) = (wins.next(), wins.collect());
        let lateness =
            |tries: u32, last: &Option<Program>| (tries, last.as_ref().map(Program::to_string));
        if (lateness(theirs.tries, &theirs.last), lateness(0, &theirs.slipped))
            > (lateness(self.tries, &self.last), lateness(0, &self.slipped))
        {
            (self.last, self.slipped) = (theirs.last, theirs.slipped);
        }
        let length = |row: &[mice::Card]| (row.is_empty(), row.len(), mice::Card::write_row(row));
        if length(&theirs.best_row) < length(&self.best_row) {
            self.best_row = theirs.best_row;
        }
        if (theirs.tries, length(&theirs.last_row)) > (self.tries, length(&self.last_row)) {
            self.last_row = theirs.last_row;
        }
        self.stars = self.stars.max(theirs.stars);
        // Not sums, since both sides may have counted the same tries.
        self.tries = self.tries.max(theirs.tries);
        self.failed_runs = self.failed_runs.max(theirs.failed_runs);
        self.hints = self.hints.max(theirs.hints);
        self.had_last_hint |= theirs.had_last_hint;
        self.has_crown |= theirs.has_crown;
        self.won_unaided = is_own_work && self.hints > 0;
    }
}
