use std::sync::Arc;

use pawgram_rules::turtles::Level;
use pawgram_saves::{Key, LevelResult, PlayerId, Progress, Store};

use super::World;

/// One player's results in one world.
pub(crate) struct Scorecard {
    pub(crate) world: Arc<World>,
    player: PlayerId,
    progress: Progress,
}

impl Scorecard {
    pub(crate) fn load(world: Arc<World>, player: PlayerId, store: &Store) -> Self {
        let progress = store.load(&Key::progress(player, &world.id)).unwrap_or_default();
        Self { world, player, progress }
    }

    /// `None` if the level has not been tried, or has changed since.
    pub(crate) fn result(&self, index: usize) -> Option<&LevelResult> {
        let result = self.progress.levels.get(&self.world.levels.get(index)?.id)?;
        (result.board == checksum(self.world.solo(index)?)).then_some(result)
    }

    /// None until the turtle has arrived.
    pub(crate) fn stars(&self, index: usize) -> u8 {
        self.result(index).map_or(0, |result| result.stars)
    }

    pub(crate) fn record(
        &mut self,
        index: usize,
        store: &Store,
        change: impl FnOnce(&mut LevelResult),
    ) {
        let Some(level) = self.world.solo(index) else { return };
        let fresh = LevelResult { board: checksum(level), ..LevelResult::default() };
        let mut result = self.result(index).cloned().unwrap_or(fresh);
        change(&mut result);
        self.progress.levels.insert(self.world.levels[index].id.clone(), result);
        store.save(&Key::progress(self.player, &self.world.id), &self.progress);
    }
}

/// Covers all that affects play. It is stored, so it must never change for a given level.
fn checksum(level: &Level) -> u32 {
    let cards: String = level.cards_for(level.mode()).iter().map(|card| card.letter()).collect();
    let (rows, limit) = (level.setup().marked_rows().join("/"), level.max_cards().unwrap_or(0));
    crc32fast::hash(format!("{rows} {} {cards} {limit}", level.mode() as u8).as_bytes())
}
