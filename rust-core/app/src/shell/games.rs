//! The list of games. A new one is added here, and nowhere else in this layer.

use super::host::{Hosted, host_typed};
use crate::play::{Game, GameScreen, Helper, TableGame};
use crate::screens::mice::{CheeseChase, MazeGame, MouseTable};
use crate::screens::turtles::{SoloGame, TurtleTable, TurtleTrails};
use crate::state::{Context, GameId, LevelRef};

pub(super) const ALL_GAMES: [GameId; 2] = [GameId::TurtleTrails, GameId::CheeseChase];

/// What the home, seating and results pages know of a game.
pub(super) fn table_game(game: GameId) -> &'static dyn TableGame {
    match game {
        GameId::TurtleTrails => &TurtleTable,
        GameId::CheeseChase => &MouseTable,
    }
}

/// `None` if no such game has been begun.
pub(super) fn table_screen(game: GameId, cx: &mut Context) -> Option<Box<dyn Hosted>> {
    Some(match game {
        GameId::TurtleTrails => host_game(TurtleTrails::at_table(cx)?, cx),
        GameId::CheeseChase => host_game(CheeseChase::at_table(cx)?, cx),
    })
}

pub(super) fn host_game(game: impl Game, cx: &mut Context) -> Box<dyn Hosted> {
    host_typed(GameScreen::new(game, Helper::Absent, cx))
}

/// `None` if the level has gone, and she has no unfinished game of it.
pub(super) fn level_screen(
    id: LevelRef,
    helper: Helper,
    cx: &mut Context,
) -> Option<Box<dyn Hosted>> {
    let is_maze = cx.world(&id.pack).is_some_and(|world| {
        world.index_of(&id.level).and_then(|index| world.maze(index)).is_some()
    });
    match (!is_maze).then(|| SoloGame::level(id.clone(), cx)).flatten() {
        Some(SoloGame::Laying(game)) => Some(host_typed(GameScreen::new(*game, helper, cx))),
        Some(SoloGame::Predicting(game)) => Some(host_game(*game, cx)),
        None => Some(host_typed(GameScreen::new(MazeGame::level(id, cx)?, helper, cx))),
    }
}

pub(super) fn host_solo(game: SoloGame, cx: &mut Context) -> Box<dyn Hosted> {
    match game {
        SoloGame::Laying(game) => host_game(*game, cx),
        SoloGame::Predicting(game) => host_game(*game, cx),
    }
}
