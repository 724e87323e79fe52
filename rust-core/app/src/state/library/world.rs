use pawgram_rules::mice;
use std::collections::BTreeMap;

use pawgram_packs::builtin::{
    self, Builtin, CHALLENGES, MAZE_WORLDS, MOUSE_TABLES, SIDE_PATHS, STARTER, TURTLE_TABLES,
    WORLDS,
};
use pawgram_packs::{AnyLevel, Pack, PackLevel, Text};
use pawgram_rules::turtles::Level;
use pawgram_saves::{KeptPack, Origin, Store, level_family};
use pawgram_words::msg;

use crate::state::ids::{LevelId, LevelRef, PackId};
use crate::ui::{Scenery, ViewContext};

/// A pack, as the app shows it.
pub(crate) struct World {
    pub(crate) id: PackId,
    pub(crate) title: Option<Text>,
    pub(crate) levels: Vec<PackLevel>,
    /// `None` for a built-in pack, whose pars are in a table.
    pars: Option<BTreeMap<String, usize>>,
    /// By level id: the ids that it had in earlier versions of the pack.
    former_ids: BTreeMap<String, Vec<String>>,
    is_home_made: bool,
}

fn built_in(id: &PackId) -> Option<&'static Builtin> {
    WORLDS
        .iter()
        .chain(MAZE_WORLDS)
        .chain([&STARTER, &CHALLENGES, &SIDE_PATHS, &TURTLE_TABLES, &MOUSE_TABLES])
        .find(|pack| pack.id == id.as_str())
}

impl World {
    pub(crate) fn is_built_in(id: &PackId) -> bool {
        built_in(id).is_some()
    }

    /// A stored pack with the same id, such as a later version, takes its place.
    pub(crate) fn in_library(id: &PackId) -> Option<&'static Builtin> {
        builtin::LIBRARY.iter().find(|pack| pack.id == id.as_str())
    }

    pub(super) fn read(id: &PackId, store: &Store) -> Option<Self> {
        match built_in(id) {
            Some(pack) => Some(Self::of_pack(id.clone(), pack.read().ok()?)),
            None => match store.load(&id.key()) {
                Some(kept) => Self::of_kept(&kept),
                None => Some(Self::of_pack(id.clone(), Self::in_library(id)?.read().ok()?)),
            },
        }
    }

    pub(crate) fn of_kept(kept: &KeptPack) -> Option<Self> {
        let stored = kept.pack();
        let world = Self::of_pack(
            PackId::new(&stored.id),
            pawgram_packs::read(stored.json.as_bytes()).ok()?,
        );
        let former = |level: &PackLevel| {
            (level.id.clone(), kept.former_ids(&level.id).map(str::to_owned).collect())
        };
        Some(Self {
            pars: Some(stored.pars.clone()),
            former_ids: world.levels.iter().map(former).collect(),
            is_home_made: stored.origin == Origin::Made,
            ..world
        })
    }

    fn of_pack(id: PackId, pack: Pack) -> Self {
        let levels = pack.levels.into_iter().flatten().collect();
        Self { title: pack.title, levels, ..Self::unreadable(&id) }
    }

    /// Stands in for a pack that is stored but cannot be read, so that the map leads past it.
    pub(crate) fn unreadable(id: &PackId) -> Self {
        Self {
            id: id.clone(),
            title: None,
            levels: Vec::new(),
            pars: None,
            former_ids: BTreeMap::new(),
            is_home_made: false,
        }
    }

    /// Of the level that has this id, or else had it.
    pub(crate) fn index_of(&self, id: &LevelId) -> Option<usize> {
        let had_it = |&index: &usize| self.former_ids(index).any(|former| former == id.as_str());
        let has_it = self.levels.iter().position(|level| level.id == id.as_str());
        has_it.or_else(|| (0..self.levels.len()).find(had_it))
    }

    /// Of those that it has.
    pub(crate) fn indices_of(&self, ids: &[String]) -> Vec<usize> {
        ids.iter().filter_map(|id| self.index_of(&LevelId::new(id))).collect()
    }

    /// A level with no id of its own is named for its board, so a changed board has a new one.
    pub(crate) fn former_ids(&self, index: usize) -> impl Iterator<Item = &str> {
        let former = self.former_ids.get(&self.levels[index].id).into_iter().flatten();
        former.map(String::as_str).filter(|&id| self.levels.iter().all(|level| level.id != id))
    }

    /// What the level's results are stored under.
    pub(super) fn result_id(&self, index: usize) -> &str {
        let id = &self.levels[index].id;
        if self.is_home_made { level_family(id) } else { id }
    }

    /// The level at `index`, if it is for one turtle.
    pub(crate) fn solo(&self, index: usize) -> Option<&Level> {
        match &self.levels.get(index)?.board {
            AnyLevel::Turtles(level) if level.players().len() == 1 => Some(level),
            _ => None,
        }
    }

    pub(crate) fn maze(&self, index: usize) -> Option<&mice::Level> {
        match &self.levels.get(index)?.board {
            AnyLevel::Mice(level) if level.maze().is_some() => Some(level),
            _ => None,
        }
    }

    pub(crate) fn is_for_one(&self, index: usize) -> bool {
        self.solo(index).is_some() || self.maze(index).is_some()
    }

    pub(crate) fn par(&self, index: usize) -> Option<usize> {
        let level = &self.levels.get(index)?.id;
        match &self.pars {
            Some(pars) => pars.get(level).copied(),
            None => builtin::par(self.id.as_str(), level),
        }
    }

    /// Some of its levels, as a pack of their own.
    pub(crate) fn excerpt(&self, title: Text, indices: &[usize]) -> Pack {
        Pack::new(Some(title), indices.iter().map(|&index| self.levels[index].clone()).collect())
    }

    pub(crate) fn level_ref(&self, index: usize) -> LevelRef {
        LevelRef { pack: self.id.clone(), level: LevelId::of(&self.levels[index]) }
    }

    pub(crate) fn name(&self, cx: &ViewContext) -> String {
        self.title.as_ref().map_or_else(|| self.id.to_string(), |title| cx.translate(title))
    }

    pub(crate) fn level_name(&self, index: usize, cx: &ViewContext) -> String {
        match self.levels.get(index).and_then(|level| level.title.as_ref()) {
            Some(title) => cx.translate(title),
            None => cx.say(&msg::level_number(index + 1)),
        }
    }

    pub(crate) fn scenery(&self) -> &'static Scenery {
        Scenery::of(self.id.as_str())
    }

    /// The level at which its friend waits: the last that is no bonus.
    pub(crate) fn last_step(&self) -> Option<usize> {
        self.levels
            .iter()
            .rposition(|level| !level.optional)
            .filter(|_| self.scenery().story.is_some())
    }
}
