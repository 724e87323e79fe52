//! Where a game of Turtle Trails is kept, and what it leaves in her results.

use pawgram_classroom::TURNS_IN_A_SPIN;
use pawgram_rules::turtles::{Outcome, PlayedTurn};
use pawgram_saves::{Chair, Key, LevelResult, PlayerId, Profile, Store, TurtleSave};

use super::company::arrivals;
use super::turns::TurtlePlay;
use crate::play::PlaySource;
use crate::state::{Context, GameId, LevelId, LevelRef, World, moved_to, shelve, solo_save};
use crate::ui::Species;

/// Card by card, one who has laid this many times par is stuck, though she has bumped into nothing.
const PARS_WHEN_LOST: usize = 3;
const SHORTEST_PAR_COUNTED: usize = 5;

/// The player's unfinished game of the level, on the board as it is now, or else a new game.
pub(super) fn open_level(id: LevelRef, cx: &mut Context) -> Option<(TurtleSave, PlaySource)> {
    let source = PlaySource::open_level(id.clone(), |world, index| world.solo(index).is_some(), cx);
    let (player, store) = (cx.player(), cx.store());
    let Some((card, index)) = source.listed() else {
        // A game holds its own level, so it can be finished when its pack has gone.
        return Some((alone(store.load(&id.game_key(player))?, cx), source));
    };
    let (level, par) = (card.world.solo(index)?, card.world.par(index));
    let save = match unfinished_game(&card.world, index, player, store) {
        Some(save) if save.game.level() == level => TurtleSave { par, ..save },
        Some(save) => TurtleSave { par, ..moved_to(level, save) },
        None => solo_save(level.clone(), par),
    };
    Some((alone(save, cx), source))
}

/// The player's own animal and help settings apply, whatever they were when it was saved.
pub(super) fn alone(mut save: TurtleSave, cx: &Context) -> TurtleSave {
    let Profile { animal, no_ghost, no_hints, .. } = cx.profile;
    let animal = animal % Species::ANIMALS;
    save.seating.chairs =
        vec![Chair { animal, mode: save.game.modes()[0], no_ghost, no_hints, ..Chair::default() }];
    save
}

/// A level that is won, or not begun, leaves nothing behind.
pub(super) fn store(play: &TurtlePlay, source: &PlaySource, cx: &Context) {
    let save = play.to_save();
    match source {
        PlaySource::Level { id, .. } if !play.is_begun() || play.is_won() => {
            cx.store().remove(&id.game_key(cx.player()))
        }
        PlaySource::Level { id, .. } => cx.store().save_owned(&id.game_key(cx.player()), save),
        PlaySource::Endless { .. } => cx.store().save_owned(&Key::endless(cx.player()), save),
        PlaySource::Table => {
            if save.game.is_over() {
                shelve(GameId::TurtleTrails, &save.seating, &arrivals(&save.game), cx.store());
            }
            cx.store().save_owned(&Key::turtle_table(), save);
        }
        PlaySource::Trial { .. } => {}
    }
}

pub(super) fn record_turn(
    play: &TurtlePlay,
    turn: &PlayedTurn,
    had_hint: bool,
    source: &mut PlaySource,
    cx: &mut Context,
) {
    let (game, has_failed) = (&play.game, turn.outcome == Outcome::Failed);
    source.record(cx, |result| {
        let (line, level) =
            (if has_failed { turn.program.clone() } else { game.line(0) }, game.level());
        result.tries = result.tries.saturating_add(u32::from(game.history().len() == 1));
        let turns = play.turns_on_the_spot();
        let has_spun = turns / TURNS_IN_A_SPIN
            > turns.saturating_sub(turn.program.main.len()) / TURNS_IN_A_SPIN;
        let went_wrong = (has_failed || has_spun || play.bumped_turn().is_some()) && !play.is_won();
        result.note_failed_runs(u32::from(went_wrong));
        let is_by_card = !play.mode(0).is_whole_program();
        if is_by_card
            && play.par.is_some_and(|par| {
                line.card_count() >= PARS_WHEN_LOST * par.max(SHORTEST_PAR_COUNTED)
            })
            && !play.is_won()
        {
            result.note_failed_runs(LevelResult::FAILED_RUNS_WHEN_STUCK);
        }
        if play.is_won() {
            result.stars = result.stars.max(play.stars());
            if result.best.as_ref().is_none_or(|best| level.score(&line) < level.score(best)) {
                result.best = Some(line.clone());
            }
        }
        // Her teacher needs the cards that she was stuck with, and not a fresh start that is right so far.
        let abandoned = result.last.take().filter(|last| !line.main.starts_with(&last.main));
        let is_sound = is_by_card && result.is_stuck() && !went_wrong;
        result.slipped = result.slipped.take().or(abandoned).filter(|_| is_sound);
        result.last = Some(line);
    });
    if play.is_won() {
        source.record_win(had_hint, cx);
    }
}

/// One that was begun under a former id of the level is moved to the present one.
fn unfinished_game(
    world: &World,
    index: usize,
    player: PlayerId,
    store: &Store,
) -> Option<TurtleSave> {
    let id = world.level_ref(index);
    let mut save = store.load(&id.game_key(player));
    for former in world.former_ids(index) {
        let key = LevelRef { level: LevelId::new(former), ..id.clone() }.game_key(player);
        if let Some(older) = store.load(&key) {
            store.save(&id.game_key(player), save.get_or_insert(older));
            store.remove(&key);
        }
    }
    save
}
