//! A class as one of its tablets keeps it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use pawgram_words::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::lesson::Sitting;
use crate::{Document, HandIn, Lesson, Mark, Minute, PupilId, Register};

const LESSON_SECONDS: u64 = 3 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinedClass {
    register: Register,
    /// A managed tablet may not know it yet.
    number: Option<u8>,
    /// The latest, whether or not it is over.
    lesson: Option<Lesson>,
    /// When it was taken up here, in seconds since 1970, for as long as it runs.
    running_since: Option<u64>,
    /// The teacher has ended every lesson up to this one.
    ended: Option<Minute>,
    present: BTreeSet<PupilId>,
    /// Those that no lesson's code has given a receipt for.
    outstanding: Vec<Sitting>,
}

impl JoinedClass {
    pub fn new(register: Register) -> Self {
        Self {
            register,
            number: None,
            lesson: None,
            running_since: None,
            ended: None,
            present: BTreeSet::new(),
            outstanding: Vec::new(),
        }
    }

    pub fn register(&self) -> &Register {
        &self.register
    }

    pub fn number(&self) -> Option<u8> {
        self.number
    }

    /// One that the class does not have changes nothing.
    pub fn set_number(&mut self, number: u8) {
        self.number =
            Some(number).filter(|it| (1..=self.register.tablets).contains(it)).or(self.number);
    }

    /// Whoever has left the class leaves nothing here. An older register changes nothing.
    pub fn update_register(&mut self, register: Register) {
        if register.revision >= self.register.revision {
            self.replace_register(register);
        }
    }

    fn replace_register(&mut self, register: Register) {
        let is_enrolled = |pupil: &PupilId| register.pupil(*pupil).is_some();
        if !self.present.iter().all(is_enrolled) {
            self.present.clear();
        }
        self.outstanding.iter_mut().for_each(|sitting| sitting.pupils.retain(is_enrolled));
        self.outstanding.retain(|sitting| !sitting.pupils.is_empty());
        self.register = register;
    }

    /// Starts it, or carries on with it. Gives whether it is new here.
    pub fn take_lesson(
        &mut self,
        register: Register,
        lesson: Lesson,
        now: u64,
    ) -> Result<bool, Message> {
        let latest = self.lesson.as_ref().map(|it| it.began);
        if Some(lesson.began) < latest || Some(lesson.began) <= self.ended {
            return Err(msg::lesson_is_over());
        }
        let is_new = Some(lesson.began) > latest;
        if is_new {
            self.outstanding.retain(|sitting| !lesson.receipts.contains(&sitting.receipt()));
            // Even with a lower revision, as when the teacher has gone back to a backup.
            self.replace_register(register);
            self.stop();
        } else {
            self.update_register(register);
        }
        (self.lesson, self.running_since) = (Some(lesson), self.running_since.or(Some(now)));
        Ok(is_new)
    }

    /// The lesson that has the tablet, if one has.
    pub fn running(&self) -> Option<&Lesson> {
        self.running_since.and(self.lesson.as_ref())
    }

    /// None are left if the clock has gone back, since nothing can then be said.
    pub fn seconds_left(&self, now: u64) -> u64 {
        let spent = self.running_since.and_then(|since| now.checked_sub(since));
        spent.map_or(0, |spent| LESSON_SECONDS.saturating_sub(spent))
    }

    /// Its code can start it again.
    pub fn stop(&mut self) {
        (self.running_since, self.present) = (None, BTreeSet::new());
    }

    /// The teacher has ended the lesson that `began` then. A later one goes on.
    pub fn end(&mut self, began: Minute) -> Result<(), Message> {
        if self.lesson.as_ref().is_some_and(|lesson| lesson.began > began) {
            return Err(msg::lesson_is_over());
        }
        self.ended = self.ended.max(Some(began));
        self.stop();
        Ok(())
    }

    pub fn present(&self) -> &BTreeSet<PupilId> {
        &self.present
    }

    pub fn seat(&mut self, pupils: BTreeSet<PupilId>) {
        self.present = pupils;
    }

    /// Names those who are present in this lesson, and nobody else. Never zero.
    pub fn sitting_number(&self) -> Option<u32> {
        let named = (self.register.id, self.running()?.began, &self.present);
        (!self.present.is_empty())
            .then(|| crc32fast::hash(&postcard::to_allocvec(&named).unwrap_or_default()).max(1))
    }

    /// All who are present get the credit.
    pub fn record(&mut self, level: &str, board: u16, mark: Mark) {
        let Some(kept) =
            self.mark_in_sitting(0, level, board).filter(|kept| mark.stars >= kept.stars)
        else {
            return;
        };
        // Her teacher will want to know, even once she has solved it.
        let is_stuck = kept.is_stuck || (mark.is_stuck && kept.stars == 0);
        let is_won = mark.stars > 0;
        let before = std::mem::replace(kept, Mark { is_stuck, ..mark });
        if is_won
            && is_stuck
            && before.stars == 0
            && before.cards.is_some()
            && let Some(earlier) = self.mark_in_sitting(1, level, board)
        {
            *earlier = before;
        }
    }

    /// A mark has one row of cards, so those that they were stuck with before a win go in a second sitting.
    fn mark_in_sitting(&mut self, nth: usize, level: &str, board: u16) -> Option<&mut Mark> {
        let lesson = self.lesson.as_ref().filter(|_| !self.present.is_empty())?;
        let is_theirs = |it: &Sitting| it.lesson == lesson.began && it.pupils == self.present;
        if self.outstanding.iter().filter(|it| is_theirs(it)).count() <= nth {
            let (pupils, pack) = (self.present.clone(), lesson.work.pack.clone());
            self.outstanding.push(Sitting {
                lesson: lesson.began,
                pupils,
                pack,
                marks: BTreeMap::new(),
            });
        }
        let sitting = self.outstanding.iter_mut().filter(|it| is_theirs(it)).nth(nth)?;
        Some(sitting.marks.entry(level.to_owned()).or_default().entry(board).or_default())
    }

    /// In the lesson's level with this index: the fewest that any of those present has, from any tablet.
    pub fn stars(&self, index: usize) -> u8 {
        self.present.iter().map(|pupil| self.stars_of(pupil, index)).min().unwrap_or(0)
    }

    fn stars_of(&self, pupil: &PupilId, index: usize) -> u8 {
        let Some((lesson, level)) =
            self.lesson.as_ref().and_then(|it| Some((it, it.work.levels.get(index)?)))
        else {
            return 0;
        };

        let brought = lesson.stars.get(pupil).and_then(|stars| stars.get(index)).copied();
        let sittings = self
            .outstanding
            .iter()
            .filter(|it| it.pupils.contains(pupil) && it.pack == lesson.work.pack);
        let here = sittings.filter_map(|it| it.marks.get(level)).flat_map(BTreeMap::values);
        here.map(|mark| mark.stars).chain(brought).max().unwrap_or(0).min(3)
    }

    /// Whether any of those present has got stuck on that level in this lesson, and still is.
    pub fn is_stuck(&self, index: usize) -> bool {
        self.present.iter().any(|pupil| self.is_stuck_on(pupil, index))
    }

    /// Whether she has tried a level at this tablet in this lesson.
    pub fn has_played(&self, pupil: PupilId) -> bool {
        self.sittings_of(&pupil).any(|sitting| !sitting.marks.is_empty())
    }

    /// Whether she has solved every level of the lesson, on any tablet and on any day.
    pub fn has_finished(&self, pupil: PupilId) -> bool {
        !self.level_indices().is_empty()
            && self.level_indices().all(|index| self.has_solved(pupil, index))
    }

    /// In all of them together.
    pub fn stars_won(&self, pupil: PupilId) -> usize {
        self.level_indices().map(|index| usize::from(self.stars_of(&pupil, index))).sum()
    }

    /// Whether she has solved the one with this index.
    pub fn has_solved(&self, pupil: PupilId, index: usize) -> bool {
        self.stars_of(&pupil, index) > 0
    }

    fn level_indices(&self) -> Range<usize> {
        0..self.lesson.as_ref().map_or(0, |lesson| lesson.work.levels.len())
    }

    /// In this lesson.
    fn sittings_of(&self, pupil: &PupilId) -> impl Iterator<Item = &Sitting> {
        let began = self.lesson.as_ref().map(|lesson| lesson.began);
        self.outstanding
            .iter()
            .filter(move |it| Some(it.lesson) == began && it.pupils.contains(pupil))
    }

    /// Whether she has got stuck at this tablet in this lesson, and still is.
    pub fn needs_help(&self, pupil: PupilId) -> bool {
        self.level_indices().any(|index| self.is_stuck_on(&pupil, index))
    }

    fn is_stuck_on(&self, pupil: &PupilId, index: usize) -> bool {
        let Some(lesson) = &self.lesson else { return false };
        let marks =
            self.sittings_of(pupil).filter_map(|it| it.marks.get(lesson.work.levels.get(index)?));
        self.stars_of(pupil, index) == 0
            && marks.flat_map(BTreeMap::values).any(|mark| mark.is_stuck)
    }

    /// `None` until the tablet has a number and has had a lesson.
    pub fn hand_in(&self) -> Option<HandIn> {
        let (tablet, lesson) = (self.number?, self.lesson.as_ref()?.began);
        Some(HandIn { class: self.register.id, tablet, lesson, sittings: self.outstanding.clone() })
    }
}

impl Document for JoinedClass {
    /// The later state leads, and the other adds the sittings that it lacks.
    fn absorb(&mut self, mut other: Self) {
        let lateness =
            |it: &Self| (it.lesson.as_ref().map(|it| it.began), it.register.revision, it.ended);
        if lateness(&other) > lateness(self) {
            std::mem::swap(self, &mut other);
        }
        other.outstanding.retain(|sitting| !self.outstanding.contains(sitting));
        self.outstanding.extend(other.outstanding);
        self.replace_register(self.register.clone());
    }
}
