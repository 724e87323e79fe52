//! Between routes and the stored place that the app comes back to.

use pawgram_saves::{Key, Place};

use super::games::{ALL_GAMES, table_game};
use crate::play::TableGame;
use crate::screens::editor::OurBoardsPage;
use crate::state::{Context, LevelRef, PackId, Route};

/// What is behind the gate is not resumed, since a child may be the next to open the app.
pub(super) fn place_of(route: &Route) -> Place {
    match route {
        _ if route.is_behind_gate() => Place::Home,
        Route::Level(id) | Route::LevelWithHelper(id) => {
            let (pack, level) = id.to_stored();
            Place::Level { pack, level }
        }
        Route::Endless => Place::Endless,
        Route::EndlessMaze => Place::EndlessMaze,
        Route::Table(game) | Route::Reseat(game) | Route::Rules(game) => table_game(*game).place(),
        Route::BoardEditor { .. } | Route::NewBoard => Place::Editor,
        Route::Trial { back, .. }
        | Route::MazeTrial { back, .. }
        | Route::LayStart { back, .. }
        | Route::Dare { back, .. } => place_of(back),
        _ => Place::Home,
    }
}

/// Where the app was when it last ran.
pub(super) fn resume(cx: &Context) -> Route {
    match cx.place().clone() {
        Place::Editor => OurBoardsPage::new(cx).last_open().map_or(Route::OurBoards, Route::edit),
        Place::Map { pack } => Route::Map { pack: Some(PackId::new(pack)) },
        Place::Level { pack, level } => Route::Level(LevelRef::from_stored((pack, level))),
        Place::Endless => Route::Endless,
        Place::EndlessMaze => Route::EndlessMaze,
        place => game_at(&place).map_or(Route::Home, |game| Route::Table(game.id())),
    }
}

/// Takes the save that is shown at `place` out of use.
pub(super) fn set_aside(place: &Place, cx: &Context) {
    let store = cx.store();
    match place {
        Place::Level { pack, level } => {
            store.set_aside(&Key::level(cx.player(), pack, level));
            store.set_aside(&Key::maze(cx.player(), pack, level));
        }
        Place::EndlessMaze => store.set_aside(&Key::endless_maze(cx.player())),
        Place::Endless => store.set_aside(&Key::endless(cx.player())),
        Place::Editor => store.set_aside(&Key::drafts()),
        place => {
            if let Some(game) = game_at(place) {
                game.set_aside(store);
            }
        }
    }
}

fn game_at(place: &Place) -> Option<&'static dyn TableGame> {
    ALL_GAMES.into_iter().map(table_game).find(|game| game.place() == *place)
}
