//! A class as its teacher's device keeps it.

use std::collections::{BTreeMap, BTreeSet};

use pawgram_words::Message;
use serde::{Deserialize, Serialize};

use crate::names::tidy;
use crate::{
    ClassCode, ClassId, Column, Document, HandIn, Lesson, MOST_PUPILS, MOST_TABLETS, Marks, Minute,
    PupilId, Register, Work,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaughtClass {
    register: Register,
    /// So that neither a late hand-in nor an old backup brings them back.
    erased: BTreeSet<PupilId>,
    lessons: BTreeMap<Minute, Work>,
    tablets: BTreeMap<u8, Receipts>,
    claims: Vec<Claim>,
    /// The latest lesson for which the code that ends it has been shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<Minute>,
}

/// Of a tablet's hand-ins since the latest lesson that it has had.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Receipts {
    lesson: Minute,
    sittings: BTreeSet<u32>,
}

/// Says which pupil a player is, in results that came by device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Claim {
    pub device: u64,
    pub player: u32,
    pub pupil: PupilId,
}

/// Which tablets have handed in the latest lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub taken: usize,
    pub missing: Vec<u8>,
}

impl TaughtClass {
    /// It has no pupils yet.
    pub fn new(id: ClassId, name: &str, tablets: usize) -> Self {
        let mut class = Self::of(Register {
            id,
            name: String::new(),
            tablets: 1,
            pupils: Vec::new(),
            revision: 0,
        });
        class.describe(name, tablets);
        class
    }

    fn of(register: Register) -> Self {
        Self {
            register,
            erased: BTreeSet::new(),
            lessons: BTreeMap::new(),
            tablets: BTreeMap::new(),
            claims: Vec::new(),
            ended: None,
        }
    }

    /// As much of the class as a code to its tablets tells.
    pub fn in_code(code: ClassCode) -> Option<Self> {
        match code {
            ClassCode::Join(register) => Some(Self::of(register)),
            ClassCode::Lesson(register, lesson) => {
                Some(Self { lessons: [(lesson.began, lesson.work)].into(), ..Self::of(register) })
            }
            _ => None,
        }
    }

    pub fn register(&self) -> &Register {
        &self.register
    }

    fn revise(&mut self) -> &mut Register {
        self.register.revision = self.register.revision.saturating_add(1);
        &mut self.register
    }

    pub fn describe(&mut self, name: &str, tablets: usize) {
        let register = self.revise();
        (register.name, register.tablets) =
            (tidy(name), tablets.clamp(1, MOST_TABLETS.into()) as u8);
    }

    /// Gives how many were new. Their ids are drawn from `seed`.
    pub fn add_pupils(&mut self, names: &[String], seed: u64) -> Result<usize, Message> {
        let newcomers = self.register.newcomers(names)?;
        for name in &newcomers {
            let ids = (0..=u16::MAX).map(|step| PupilId((seed as u16).wrapping_add(step)));
            let mut free =
                ids.filter(|id| self.register.pupil(*id).is_none() && !self.erased.contains(id));
            let id = free.next().unwrap_or(PupilId(0));
            self.revise().enrol(id, name);
        }
        Ok(newcomers.len())
    }

    pub fn rename(&mut self, pupil: PupilId, name: &str) {
        self.revise().rename(pupil, name);
    }

    pub fn give_portrait(&mut self, pupil: PupilId, portrait: u8) {
        self.revise().give_portrait(pupil, portrait);
    }

    /// Her [`Marks`] are the caller's to erase.
    pub fn erase(&mut self, pupil: PupilId) {
        self.revise().pupils.retain(|it| it.id != pupil);
        self.claims.retain(|claim| claim.pupil != pupil);
        self.erased.insert(pupil);
    }

    /// The earliest first.
    pub fn lessons(&self) -> impl DoubleEndedIterator<Item = (Minute, &Work)> {
        self.lessons.iter().map(|(began, work)| (*began, work))
    }

    pub fn latest_lesson(&self) -> Option<(Minute, &Work)> {
        self.lessons().next_back()
    }

    /// The ids of each pack and level that has been set, in that order, and then of any other with marks.
    pub fn levels(&self, marks: &Marks) -> Vec<(String, String)> {
        let set = self
            .lessons
            .values()
            .flat_map(|work| work.levels.iter().map(|level| (work.pack.as_str(), level.as_str())));
        let mut seen = BTreeSet::new();
        let levels = set.chain(marks.levels()).filter(|level| seen.insert(*level));
        levels.map(|(pack, level)| (pack.to_owned(), level.to_owned())).collect()
    }

    /// It is later than the last one, even if the clock has gone back.
    pub fn begin_lesson(&mut self, work: Work, now: Minute) {
        let after = self.lessons.keys().last().map(|last| Minute(last.0.saturating_add(1)));
        self.lessons.insert(now.max(after.unwrap_or(now)), work);
    }

    /// The latest lesson goes on with other levels. A tablet that takes its code again keeps all that was begun.
    pub fn change_lesson(&mut self, work: Work) {
        if let Some(mut latest) = self.lessons.last_entry() {
            latest.insert(work);
        }
    }

    pub fn end_lesson(&mut self) {
        self.ended = self.lessons.keys().last().copied();
    }

    pub fn has_lesson_ended(&self) -> bool {
        self.ended.is_some() && self.ended.as_ref() == self.lessons.keys().last()
    }

    /// The code of the latest lesson. `columns` are its levels as they are now.
    pub fn lesson_code(
        &self,
        columns: &[Column],
        marks: &Marks,
        address: Option<String>,
    ) -> Option<ClassCode> {
        let (began, work) = self.latest_lesson()?;
        let levels = columns.iter().filter_map(|column| column.ids.first().cloned()).collect();
        let stars_of = |pupil| {
            let stars: Vec<u8> = columns
                .iter()
                .map(|it| marks.standing(pupil, it).map_or(0, |it| it.mark.stars))
                .collect();
            stars.iter().any(|&stars| stars > 0).then_some((pupil, stars))
        };
        let lesson = Lesson {
            began,
            work: Work { levels, ..work.clone() },
            boards: columns.iter().map(|column| column.board).collect(),
            address,
            stars: self.register.pupils.iter().filter_map(|pupil| stars_of(pupil.id)).collect(),
            receipts: self.tablets.values().flat_map(|it| &it.sittings).copied().collect(),
        };
        Some(ClassCode::Lesson(self.register.clone(), lesson))
    }

    /// `marks` need only be those that came from the same tablet.
    pub fn take(&mut self, hand_in: &HandIn, marks: &mut Marks) {
        for sitting in &hand_in.sittings {
            for &pupil in sitting.pupils.difference(&self.erased) {
                for (level, versions) in &sitting.marks {
                    for (&board, mark) in versions {
                        let level = (sitting.pack.as_str(), level.as_str(), board);
                        marks.put(pupil, level, sitting.lesson, mark);
                        marks.note_partners(pupil, level, mark, &sitting.pupils);
                    }
                }
            }
        }
        let sittings = hand_in.sittings.iter().map(|sitting| sitting.receipt()).collect();
        self.note(hand_in.tablet, Receipts { lesson: hand_in.lesson, sittings });
    }

    fn note(&mut self, tablet: u8, theirs: Receipts) {
        let ours = self.tablets.entry(tablet).or_default();
        if theirs.lesson > ours.lesson {
            *ours = theirs;
        } else if theirs.lesson == ours.lesson {
            ours.sittings.extend(theirs.sittings);
        }
    }

    /// Those that have ever handed anything in.
    pub fn tablets_heard_from(&self) -> impl Iterator<Item = u8> {
        self.tablets.keys().copied()
    }

    pub fn tally(&self) -> Tally {
        let latest = self.lessons.keys().last().copied().unwrap_or_default();
        let is_missing = |tablet: &u8| self.tablets.get(tablet).is_none_or(|it| it.lesson < latest);
        let missing: Vec<u8> = (1..=self.register.tablets).filter(is_missing).collect();
        Tally { taken: usize::from(self.register.tablets) - missing.len(), missing }
    }

    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// With no pupil, the player is nobody's again.
    pub fn claim(&mut self, device: u64, player: u32, pupil: Option<PupilId>) {
        self.claims.retain(|claim| (claim.device, claim.player) != (device, player));
        self.claims.extend(pupil.map(|pupil| Claim { device, player, pupil }));
    }
}

impl Document for TaughtClass {
    /// The register that was changed more often leads, and the other adds the pupils that it lacks.
    fn absorb(&mut self, mut other: Self) {
        if other.register.revision > self.register.revision {
            std::mem::swap(self, &mut other);
        }
        self.erased.extend(other.erased);
        self.register.pupils.retain(|pupil| !self.erased.contains(&pupil.id));
        for pupil in other.register.pupils.iter().filter(|pupil| !self.erased.contains(&pupil.id)) {
            if self.register.pupil(pupil.id).is_none() && self.register.pupils.len() < MOST_PUPILS {
                self.register.enrol(pupil.id, &pupil.name);
            }
        }
        for (began, theirs) in other.lessons {
            // Levels may have been added since a backup was made.
            if self.lessons.get(&began).is_none_or(|ours| ours.levels.len() <= theirs.levels.len())
            {
                self.lessons.insert(began, theirs);
            }
        }
        self.ended = self.ended.max(other.ended);
        for (tablet, receipts) in other.tablets {
            self.note(tablet, receipts);
        }
        for claim in other.claims {
            if !self
                .claims
                .iter()
                .any(|ours| (ours.device, ours.player) == (claim.device, claim.player))
            {
                self.claims.push(claim);
            }
        }
        self.claims.retain(|claim| !self.erased.contains(&claim.pupil));
    }
}
