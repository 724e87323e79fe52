//! What a teacher is told of the library's packs, and its units of lessons. The files are in `library/teaching`.

use std::sync::LazyLock;

use pawgram_packs::Text;
use pawgram_words::{Message, msg};
use serde::Deserialize;

use crate::Work;

const SHELVES: [&str; 2] = [
    include_str!("../../../library/teaching/ages-5-7.json"),
    include_str!("../../../library/teaching/ages-7-10.json"),
];

/// The packs for one range of ages, and the unit that is taught from them.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Shelf {
    pub packs: Vec<Listed>,
    pub unit: Unit,
}

#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Listed {
    pub id: String,
    pub topic: Topic,
    pub ages: (usize, usize),
    pub about: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Topic {
    Sequences,
    LeftAndRight,
    Debugging,
    Predicting,
    Loops,
    Conditions,
    Functions,
    Letters,
    Numbers,
    Together,
}

#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Unit {
    pub id: String,
    pub ages: (usize, usize),
    pub title: Text,
    pub about: Text,
    pub lessons: Vec<Plan>,
}

#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    pub title: Text,
    pub pack: String,
    pub levels: Vec<String>,
    pub objective: Text,
    pub starter: Text,
    pub watch_for: Text,
    pub closing: Text,
    standards: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Standard {
    id: String,
    /// In our own words.
    pub gist: Text,
}

/// The youngest first.
pub fn shelves() -> &'static [Shelf] {
    static READ: LazyLock<Vec<Shelf>> = LazyLock::new(|| {
        SHELVES.iter().filter_map(|json| serde_json::from_str(json).ok()).collect()
    });
    &READ
}

/// The library's lesson that has these levels, and perhaps more.
pub fn plan_with(work: &Work) -> Option<(&'static Unit, &'static Plan)> {
    plans().find(|(_, plan)| plan.is_of(work))
}

/// A lesson on this topic, for the same ages as the work's own if there is one. If the work is on
/// that topic itself, only an easier lesson will do.
pub fn plan_on(topic: Topic, work: &Work) -> Option<(&'static Unit, &'static Plan)> {
    let ages = plan_with(work).map(|(unit, _)| unit.ages);
    plans()
        .filter(|(_, plan)| listed(&plan.pack).is_some_and(|pack| pack.topic == topic))
        .take_while(|(_, plan)| !plan.is_of(work))
        .min_by_key(|(unit, _)| Some(unit.ages) != ages)
}

fn plans() -> impl Iterator<Item = (&'static Unit, &'static Plan)> {
    shelves().iter().flat_map(|shelf| shelf.unit.lessons.iter().map(|plan| (&shelf.unit, plan)))
}

pub fn listed(pack: &str) -> Option<&'static Listed> {
    shelves().iter().flat_map(|shelf| &shelf.packs).find(|listed| listed.id == pack)
}

impl Plan {
    /// Whether the work is its levels, or some of them.
    pub fn is_of(&self, work: &Work) -> bool {
        self.pack == work.pack && work.levels.iter().all(|id| self.levels.contains(id))
    }

    /// Those that it serves.
    pub fn standards(&self) -> impl Iterator<Item = &'static Standard> {
        static READ: LazyLock<Vec<Standard>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../../library/teaching/standards.json"))
                .unwrap_or_default()
        });
        READ.iter().filter(|standard| self.standards.contains(&standard.id))
    }
}

impl Standard {
    /// England's points have no codes, so they go by their place in the list.
    pub fn name(&self) -> Message {
        match self.id.strip_prefix("KS").and_then(|rest| rest.split_once('-')) {
            Some((stage, point)) => msg::standard_england().point(point).stage(stage),
            None => msg::standard_csta(self.id.as_str()),
        }
    }
}

impl Topic {
    pub fn name(self) -> Message {
        match self {
            Self::Sequences => msg::topic_sequences(),
            Self::LeftAndRight => msg::topic_left_and_right(),
            Self::Debugging => msg::topic_debugging(),
            Self::Predicting => msg::topic_predicting(),
            Self::Loops => msg::topic_loops(),
            Self::Conditions => msg::topic_conditions(),
            Self::Functions => msg::topic_functions(),
            Self::Letters => msg::topic_letters(),
            Self::Numbers => msg::topic_numbers(),
            Self::Together => msg::topic_together(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use pawgram_packs::builtin::LIBRARY;

    use super::*;

    #[test]
    fn every_pack_is_listed_and_every_lesson_has_its_levels_and_standards_in_five_languages() {
        let listed: Vec<_> = shelves().iter().flat_map(|shelf| &shelf.packs).collect();
        assert!(listed.iter().map(|it| it.id.as_str()).eq(LIBRARY.iter().map(|it| it.id)));
        assert_eq!(listed.iter().map(|it| it.topic).collect::<BTreeSet<_>>().len(), 10);
        let mut texts: Vec<&Text> = listed.iter().map(|it| &it.about).collect();
        for Shelf { unit, .. } in shelves() {
            texts.extend([&unit.title, &unit.about]);
            let served: BTreeSet<_> =
                unit.lessons.iter().flat_map(Plan::standards).map(|it| &it.id).collect();
            assert_eq!((unit.lessons.len(), served.len()), (6, 8));
            for plan in &unit.lessons {
                let pack = LIBRARY.iter().find(|it| it.id == plan.pack).unwrap().read().unwrap();
                assert!(
                    plan.levels.iter().all(|id| pack
                        .levels
                        .iter()
                        .flatten()
                        .any(|it| it.id == *id))
                );
                assert_eq!(plan.standards().count(), plan.standards.len());
                texts.extend([
                    &plan.title,
                    &plan.objective,
                    &plan.starter,
                    &plan.watch_for,
                    &plan.closing,
                ]);
                texts.extend(plan.standards().map(|it| &it.gist));
            }
        }
        for text in texts {
            assert!(
                matches!(text, Text::ByLanguage(it) if it.keys().eq(["ar", "de", "en", "es", "fr"])),
                "{text:?}"
            );
        }
    }
}
