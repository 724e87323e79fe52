//! How each record from a backup joins what is here. Merging twice must equal merging once.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::records::*;

/// Something that can be stored. With no methods of its own, the local value wins a merge.
pub trait Record: Serialize + DeserializeOwned + PartialEq {
    /// Whether some values belong in the `downloads` folder. Only one type may say so.
    const DOWNLOADABLE: bool = false;

    fn is_downloaded(&self) -> bool {
        false
    }

    /// Takes in what `other` can add, and gives up nothing of its own.
    fn absorb(&mut self, _other: Self) {}

    /// What a device that has no such record takes from a backup.
    fn adopted(self) -> Option<Self> {
        Some(self)
    }
}

impl Record for TurtleSave {}

impl Record for MouseSave {}

impl Record for ClassResults {
    fn absorb(&mut self, other: Self) {
        self.hand_overs.extend(other.hand_overs);
    }
}

impl Record for Place {
    fn adopted(self) -> Option<Self> {
        None
    }
}

impl Record for Device {
    /// One backup may be restored to a whole class's tablets, which must stay distinct.
    fn adopted(self) -> Option<Self> {
        Some(Self { id: 0, ..self })
    }
}

impl Record for Drafts {
    fn absorb(&mut self, other: Self) {
        for draft in other.boards {
            if !self.boards.iter().any(|ours| ours.pack == draft.pack && ours.level == draft.level)
            {
                self.boards.push(draft);
            }
        }
        for (pack, title) in other.titles {
            self.titles.entry(pack).or_insert(title);
        }
    }
}

impl Record for Profile {
    fn absorb(&mut self, other: Self) {
        self.met.extend(other.met);
        self.deleted &= other.deleted;
        self.last_level = self.last_level.take().or(other.last_level);
    }
}

impl Record for Progress {
    fn absorb(&mut self, other: Self) {
        for (level, theirs) in other.levels {
            match self.levels.get_mut(&level) {
                Some(ours) => keep_better(ours, theirs),
                None => drop(self.levels.insert(level, theirs)),
            }
        }
    }
}

fn keep_better(ours: &mut LevelResult, theirs: LevelResult) {
    // Results for different boards cannot be compared.
    if ours.board != theirs.board {
        return;
    }
    let programs = [ours.best.take(), theirs.best];
    ours.best = programs.into_iter().flatten().min_by_key(|program| program.card_count());
    ours.last = ours.last.take().or(theirs.last);
    ours.stars = ours.stars.max(theirs.stars);
    // Not sums, since both sides may have counted the same tries.
    ours.tries = ours.tries.max(theirs.tries);
    ours.failed_runs = ours.failed_runs.max(theirs.failed_runs);
    ours.hints = ours.hints.max(theirs.hints);
    ours.had_last_hint |= theirs.had_last_hint;
}

impl Record for StoredPack {
    const DOWNLOADABLE: bool = true;

    fn is_downloaded(&self) -> bool {
        matches!(self.origin, Origin::Downloaded { .. })
    }

    fn absorb(&mut self, other: Self) {
        if self.json == other.json {
            for (level, par) in other.pars {
                self.pars.entry(level).or_insert(par);
            }
        }
    }
}
