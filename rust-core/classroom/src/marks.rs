//! How each pupil has done. Everything here only rises, so neither order nor repeats matter.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Document, Mark, Minute, PupilId};

/// By pupil, pack, level and the level's version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(BTreeMap<PupilId, BTreeMap<String, BTreeMap<String, Versions>>>);

type Versions = BTreeMap<u16, Record>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Record {
    stars: u8,
    is_stuck: bool,
    solved: Option<Minute>,
    /// The tries and hints of each lesson.
    effort: BTreeMap<Minute, (u32, u32)>,
    cards: Option<Cards>,
    /// The latest try, where `cards` are a win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    failed: Option<Cards>,
    /// Those who shared her tablet when she solved it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    partners: BTreeSet<PupilId>,
    /// The same when she did not.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    tried_with: BTreeSet<PupilId>,
}

/// The greatest is kept: the best win, or else the latest try.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Cards {
    Tried { lesson: Minute, tries: u32, letters: String },
    Won { stars: u8, shortness: i32, letters: String },
}

/// A level, as a column of the table or the mark book.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    pub title: String,
    pub pack: String,
    /// Its own, and any that it had before.
    pub ids: Vec<String>,
    /// The version that the teacher has, if that is known.
    pub board: Option<u16>,
}

impl Column {
    pub fn new(title: String, pack: String, ids: Vec<String>, board: Option<u16>) -> Self {
        Self { title, pack, ids, board }
    }
}

/// One pupil in one level, over all tablets and lessons.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    pub mark: Mark,
    /// Whether the stars, the cards or being stuck are from another version than the column's.
    pub is_of_other_version: bool,
    pub solved: Option<Minute>,
    pub last_tried: Minute,
    /// Whether she was stuck before she solved it.
    pub was_stuck: bool,
    /// The letters of the cards that she was stuck with then, if they were handed in.
    pub stuck_with: Option<String>,
    /// Those who shared her tablet when she solved it or, until then, when she tried it.
    pub partners: BTreeSet<PupilId>,
}

impl Record {
    fn of(mark: &Mark, lesson: Minute) -> Self {
        let stars = mark.stars.min(3);
        let cards = mark.cards.clone().map(|letters| match stars {
            0 => Cards::Tried { lesson, tries: mark.tries, letters },
            _ => Cards::Won { stars, shortness: -(letters.len() as i32), letters },
        });
        let effort = [(lesson, (mark.tries, mark.hints))].into();
        Self {
            stars,
            is_stuck: mark.is_stuck,
            solved: (stars > 0).then_some(lesson),
            effort,
            cards,
            failed: None,
            partners: BTreeSet::new(),
            tried_with: BTreeSet::new(),
        }
    }

    fn absorb(&mut self, other: Self) {
        self.stars = self.stars.max(other.stars);
        self.is_stuck |= other.is_stuck;
        self.solved = self.solved.into_iter().chain(other.solved).min();
        let all = [self.cards.take(), self.failed.take(), other.cards, other.failed];
        let (wins, tries): (Vec<_>, Vec<_>) =
            all.into_iter().flatten().partition(|it| matches!(it, Cards::Won { .. }));
        (self.cards, self.failed) = match (wins.into_iter().max(), tries.into_iter().max()) {
            (None, latest) => (latest, None),
            both => both,
        };
        self.partners.extend(other.partners);
        self.tried_with.extend(other.tried_with);
        for (lesson, (tries, hints)) in other.effort {
            let ours = self.effort.entry(lesson).or_default();
            *ours = (ours.0.max(tries), ours.1.max(hints));
        }
    }

    fn last_tried(&self) -> Minute {
        self.effort.keys().last().copied().unwrap_or_default()
    }

    fn failed_letters(&self) -> Option<String> {
        match self.failed.as_ref().or(self.cards.as_ref())? {
            Cards::Tried { letters, .. } => Some(letters.clone()),
            Cards::Won { .. } => None,
        }
    }

    fn letters(&self) -> Option<String> {
        match self.cards.as_ref()? {
            Cards::Tried { .. } if self.stars > 0 => None,
            Cards::Tried { letters, .. } | Cards::Won { letters, .. } => Some(letters.clone()),
        }
    }
}

impl Marks {
    /// `level` is the pack's id, the level's, and its version.
    pub fn put(&mut self, pupil: PupilId, level: (&str, &str, u16), lesson: Minute, mark: &Mark) {
        self.record(pupil, level).absorb(Record::of(mark, lesson));
    }

    /// All of the `group` have made the `mark` together.
    pub(crate) fn note_partners(
        &mut self,
        pupil: PupilId,
        level: (&str, &str, u16),
        mark: &Mark,
        group: &BTreeSet<PupilId>,
    ) {
        let record = self.record(pupil, level);
        let partners = if mark.stars > 0 { &mut record.partners } else { &mut record.tried_with };
        partners.extend(group.iter().filter(|&&other| other != pupil));
    }

    pub fn erase(&mut self, pupil: PupilId) {
        self.0.remove(&pupil);
    }

    /// `None` if she has not tried it. Solved on any version is solved.
    pub fn standing(&self, pupil: PupilId, column: &Column) -> Option<Standing> {
        let levels = self.0.get(&pupil)?.get(&column.pack)?;
        let versions: Vec<(&u16, &Record)> =
            column.ids.iter().filter_map(|id| levels.get(id)).flatten().collect();
        let is_present = |board: u16| column.board.is_none_or(|present| present == board);
        let &(&board, shown) = versions.iter().max_by_key(|&&(&board, it)| {
            (it.stars > 0, is_present(board), it.stars, it.last_tried())
        })?;
        let efforts = || versions.iter().flat_map(|(_, it)| it.effort.values());
        let mark = Mark {
            stars: shown.stars,
            tries: efforts().map(|it| it.0).fold(0, u32::saturating_add),
            hints: efforts().map(|it| it.1).fold(0, u32::saturating_add),
            is_stuck: shown.is_stuck && shown.stars == 0,
            cards: shown.letters(),
        };
        let was_stuck = shown.is_stuck && shown.stars > 0;
        Some(Standing {
            mark,
            is_of_other_version: !is_present(board),
            solved: versions.iter().filter_map(|(_, it)| it.solved).min(),
            last_tried: versions.iter().map(|(_, it)| it.last_tried()).max()?,
            was_stuck,
            stuck_with: shown.failed_letters().filter(|_| was_stuck),
            partners: if shown.stars > 0 { &shown.partners } else { &shown.tried_with }.clone(),
        })
    }

    pub fn levels_solved(&self, pupil: PupilId) -> usize {
        let levels =
            self.0.get(&pupil).into_iter().flat_map(BTreeMap::values).flat_map(BTreeMap::values);
        levels.filter(|versions| versions.values().any(|it| it.stars > 0)).count()
    }

    /// The ids of each pack and level that anybody has tried, with repeats.
    pub(crate) fn levels(&self) -> impl Iterator<Item = (&str, &str)> {
        let packs = self.0.values().flatten();
        packs.flat_map(|(pack, levels)| {
            levels.keys().map(move |level| (pack.as_str(), level.as_str()))
        })
    }

    fn record(&mut self, pupil: PupilId, (pack, level, board): (&str, &str, u16)) -> &mut Record {
        let levels = self.0.entry(pupil).or_default().entry(pack.to_owned()).or_default();
        levels.entry(level.to_owned()).or_default().entry(board).or_default()
    }
}

impl Document for Marks {
    fn absorb(&mut self, other: Self) {
        for (pupil, packs) in other.0 {
            for (pack, levels) in packs {
                for (level, versions) in levels {
                    for (board, theirs) in versions {
                        self.record(pupil, (&pack, &level, board)).absorb(theirs);
                    }
                }
            }
        }
    }
}
