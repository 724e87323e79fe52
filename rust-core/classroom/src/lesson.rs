//! What a teacher sets, and what a tablet hands in.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Datelike, NaiveDate};
use pawgram_words::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::{ClassId, PupilId};

/// Minutes since 1970, by the clock on the teacher's wall. A lesson is known by the one it began in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Minute(pub u32);

impl Minute {
    /// `seconds` are since 1970 in Greenwich.
    pub fn at(seconds: u64, utc_offset_minutes: i32) -> Self {
        let minutes = (seconds / 60).saturating_add_signed(utc_offset_minutes.into());
        Self(u32::try_from(minutes).unwrap_or(u32::MAX))
    }

    /// Such as `2027-01-31`, which every spreadsheet takes for a date.
    pub fn date(self) -> String {
        self.day().to_string()
    }

    /// Such as "31 January". A class lasts one year.
    pub fn in_words(self) -> Message {
        let months = [
            msg::january,
            msg::february,
            msg::march,
            msg::april,
            msg::may,
            msg::june,
            msg::july,
            msg::august,
            msg::september,
            msg::october,
            msg::november,
            msg::december,
        ];
        msg::day_of_year()
            .day(self.day().day() as usize)
            .month(months[self.day().month0() as usize]())
    }

    fn day(self) -> NaiveDate {
        DateTime::from_timestamp(i64::from(self.0) * 60, 0).unwrap_or_default().date_naive()
    }
}

/// Levels of one pack, by their ids.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Work {
    pub title: String,
    pub pack: String,
    pub levels: Vec<String>,
}

impl Work {
    pub fn new(title: String, pack: String, levels: Vec<String>) -> Self {
        Self { title, pack, levels }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lesson {
    pub began: Minute,
    pub work: Work,
    /// The version of each level that the teacher has. A board for a table has none.
    pub boards: Vec<Option<u16>>,
    /// Where the pack can be downloaded.
    pub address: Option<String>,
    /// In each level, of the pupils who have any.
    pub(crate) stars: BTreeMap<PupilId, Vec<u8>>,
    /// Of the sittings that the teacher has, which the tablets need not hand in again.
    pub(crate) receipts: BTreeSet<u32>,
}

/// How one level went in one sitting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// None until it is solved.
    pub stars: u8,
    pub tries: u32,
    pub hints: u32,
    pub is_stuck: bool,
    /// The letters of the best program that arrived, or else of the last that was run.
    pub cards: Option<String>,
}

impl Mark {
    pub fn new(stars: u8, tries: u32, hints: u32, is_stuck: bool, cards: Option<String>) -> Self {
        Self { stars, tries, hints, is_stuck, cards }
    }
}

/// What the pupils at one tablet did together in one lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub(crate) lesson: Minute,
    pub(crate) pupils: BTreeSet<PupilId>,
    pub(crate) pack: String,
    /// By level, and then by its version.
    pub(crate) marks: BTreeMap<String, BTreeMap<u16, Mark>>,
}

impl Sitting {
    pub(crate) fn without_winning_cards(&self) -> Self {
        let mut less = self.clone();
        let marks = less.marks.values_mut().flat_map(BTreeMap::values_mut);
        marks.filter(|mark| mark.stars > 0).for_each(|mark| mark.cards = None);
        less
    }

    /// It changes with anything more that is done.
    pub(crate) fn receipt(&self) -> u32 {
        crc32fast::hash(&postcard::to_allocvec(&self.without_winning_cards()).unwrap_or_default())
    }
}

/// All that one tablet has which the teacher may lack. It holds no names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandIn {
    pub class: ClassId,
    pub tablet: u8,
    /// The latest that the tablet has had.
    pub lesson: Minute,
    pub(crate) sittings: Vec<Sitting>,
}
