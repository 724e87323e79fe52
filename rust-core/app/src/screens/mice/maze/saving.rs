//! Where a maze in play is kept, and what it leaves in her results.

use pawgram_saves::{Key, MazeSave};

use super::runs::MazePlay;
use crate::play::PlaySource;
use crate::state::{Context, LevelRef};

/// With the cards that she has left there. If the maze has changed since, they have yet to be run.
pub(super) fn open_level(id: LevelRef, cx: &mut Context) -> Option<(MazeSave, PlaySource)> {
    let source = PlaySource::open_level(id.clone(), |world, index| world.maze(index).is_some(), cx);
    let Some((card, index)) = source.listed() else {
        return Some((cx.store().load(&id.maze_key(cx.player()))?, source));
    };
    let fresh = MazeSave::new(card.world.maze(index)?.clone(), card.world.par(index));
    let save = match cx.store().load(&card.world.level_ref(index).maze_key(cx.player())) {
        Some(MazeSave { level, cards, has_run, .. }) => {
            MazeSave { cards, has_run: has_run && level == fresh.level, ..fresh }
        }
        None => fresh,
    };
    Some((save, source))
}

/// A level that is won, or not begun, leaves nothing behind.
pub(super) fn store(play: &MazePlay, source: &PlaySource, cx: &Context) {
    match source {
        PlaySource::Level { id, .. } if play.is_won() || play.table.rows(0).is_empty() => {
            cx.store().remove(&id.maze_key(cx.player()))
        }
        PlaySource::Level { id, .. } => {
            cx.store().save_owned(&id.maze_key(cx.player()), play.to_save())
        }
        PlaySource::Endless { .. } => {
            cx.store().save_owned(&Key::endless_maze(cx.player()), play.to_save())
        }
        PlaySource::Table | PlaySource::Trial { .. } => {}
    }
}

pub(super) fn record_run(
    play: &MazePlay,
    had_hint: bool,
    source: &mut PlaySource,
    cx: &mut Context,
) {
    source.record(cx, |result| {
        result.last_row = play.cards();
        result.tries = result.tries.saturating_add(1);
        result.note_failed_runs(u32::from(!play.is_won()));
        if play.is_won() {
            result.stars = result.stars.max(play.stars());
            if !result.is_won() || result.last_row.len() < result.best_row.len() {
                result.best_row = play.cards();
            }
        }
    });
    if play.is_won() {
        source.record_win(had_hint, cx);
    }
}
