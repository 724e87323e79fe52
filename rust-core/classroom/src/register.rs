//! Who is in a class.

use std::collections::BTreeSet;
use std::fmt;

use pawgram_words::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::names::tidy;
use crate::{MOST_PUPILS, MOST_TABLETS, NAME_CHARACTERS};

/// Drawn at random, so that two teachers' classes differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ClassId(pub u32);

impl fmt::Display for ClassId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Hers for as long as she is in the class, under any name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PupilId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pupil {
    pub id: PupilId,
    /// No classmate has it.
    pub name: String,
    /// Below [`MOST_PUPILS`]. No classmate has it.
    pub portrait: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Register {
    pub id: ClassId,
    pub name: String,
    /// They are numbered from 1.
    pub tablets: u8,
    pub pupils: Vec<Pupil>,
    /// How often it has been changed.
    pub(crate) revision: u32,
}

impl Register {
    pub fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    /// Whether one that has come in a code keeps the limits.
    pub(crate) fn is_sound(&self) -> bool {
        let ids: BTreeSet<PupilId> = self.pupils.iter().map(|pupil| pupil.id).collect();
        let mut names = self.pupils.iter().map(|pupil| &pupil.name).chain([&self.name]);
        (1..=MOST_TABLETS).contains(&self.tablets)
            && ids.len() == self.pupils.len()
            && ids.len() <= MOST_PUPILS
            && names.all(|name| name.chars().count() <= 2 * NAME_CHARACTERS)
    }

    /// Of a list, those who are not here yet. A name alone is always somebody new.
    pub(crate) fn newcomers<'a>(&self, names: &'a [String]) -> Result<Vec<&'a String>, Message> {
        let mut listed = Self { pupils: Vec::new(), ..self.clone() };
        let is_new = |name: &&String| {
            listed.enrol(PupilId(0), name);
            names.len() == 1
                || listed.pupils.last().is_some_and(|pupil| !self.has_name(&pupil.name))
        };
        let too_many = |count: usize| msg::register_too_long().count(count).limit(MOST_PUPILS);
        if names.len() > MOST_PUPILS {
            return Err(too_many(names.len()));
        }
        let newcomers: Vec<_> = names.iter().filter(is_new).collect();
        let count = self.pupils.len() + newcomers.len();
        if count > MOST_PUPILS { Err(too_many(count)) } else { Ok(newcomers) }
    }

    pub(crate) fn enrol(&mut self, id: PupilId, name: &str) {
        let portrait = self.free_portraits().next().unwrap_or(0);
        self.pupils.push(Pupil { id, name: self.told_apart(name), portrait });
    }

    /// The pictures that no pupil has.
    pub fn free_portraits(&self) -> impl Iterator<Item = u8> {
        (0..MOST_PUPILS as u8)
            .filter(|&number| self.pupils.iter().all(|pupil| pupil.portrait != number))
    }

    /// One that a classmate has changes nothing.
    pub(crate) fn give_portrait(&mut self, id: PupilId, portrait: u8) {
        let is_free = self.free_portraits().any(|free| free == portrait);
        for pupil in self.pupils.iter_mut().filter(|pupil| is_free && pupil.id == id) {
            pupil.portrait = portrait;
        }
    }

    /// A blank name changes nothing.
    pub(crate) fn rename(&mut self, id: PupilId, name: &str) {
        let index = self.pupils.iter().position(|pupil| pupil.id == id);
        if let Some(index) = index.filter(|_| !tidy(name).is_empty()) {
            self.pupils[index].name.clear();
            self.pupils[index].name = self.told_apart(name);
        }
    }

    fn has_name(&self, name: &str) -> bool {
        self.pupils.iter().any(|pupil| pupil.name.to_lowercase() == name.to_lowercase())
    }

    fn told_apart(&self, name: &str) -> String {
        let name = tidy(name);
        let numbered = (2..).map(|number| format!("{name} {number}"));
        [name.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| !self.has_name(name))
            .unwrap_or_default()
    }
}
