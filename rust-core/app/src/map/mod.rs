//! The level map: a trail of stepping stones for each world.

mod trail;
mod view;

use std::sync::Arc;

use pawgram_packs::AnyLevel;
use pawgram_saves::Place;

use crate::art::Species;
use crate::context::Context;
use crate::library::{Library, Scorecard, World, open_levels};
use crate::route::Route;
use crate::screen::{Screen, View};
use crate::sound::Noise;
use crate::stage::Demo;

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    /// Shows the page of this world that holds this level.
    Turn(usize),
}

pub(crate) struct MapScreen {
    /// The ids of all worlds, and this one's place among them.
    worlds: Vec<String>,
    world: usize,
    card: Scorecard,
    open: Vec<bool>,
    /// The level to play next, on which the player's animal stands.
    frontier: Option<usize>,
    in_view: usize,
    /// How long the hand has been showing a newcomer where to tap.
    demo_millis: Option<f32>,
}

fn idea_of(pack: &str) -> String {
    format!("pack:{pack}")
}

impl MapScreen {
    pub(crate) fn new(pack: Option<String>, cx: &mut Context) -> Option<Self> {
        let worlds = Library::map_order(cx.store());
        let last_level = cx.profile().last_level.clone();
        // An added pack lies beyond the whole course, so the map opens on it once.
        let is_news =
            |id: &&String| !World::is_built_in(id) && !cx.profile().met.contains(&idea_of(id));
        let wanted = pack
            .or_else(|| worlds.iter().find(is_news).cloned())
            .or_else(|| Some(last_level.clone()?.0));
        let world = worlds.iter().position(|id| Some(id) == wanted.as_ref()).unwrap_or(0);
        let id = worlds.get(world)?;
        let listed =
            cx.library.world(id, cx.store()).unwrap_or_else(|| Arc::new(World::unreadable(id)));
        let card = Scorecard::load(listed, cx.player(), cx.store());
        if !World::is_built_in(id) {
            cx.change_profile(|profile| profile.met.extend([idea_of(id)]));
        }
        let open = open_levels(&card, cx);
        let frontier = (0..open.len()).find(|&index| open[index] && card.stars(index) == 0);
        let last_here = last_level
            .as_ref()
            .filter(|(pack, _)| *pack == card.world.id)
            .and_then(|(_, level)| card.world.index_of(level));
        cx.remember_place(Place::Map { pack: card.world.id.clone() });
        let demo_millis = last_level.is_none().then_some(0.0);
        Some(Self {
            worlds,
            world,
            in_view: last_here.or(frontier).unwrap_or(0),
            card,
            open,
            frontier,
            demo_millis,
        })
    }

    /// A board for several players leads to the seating.
    fn way_into(&self, index: usize) -> Route {
        let (pack, level) = (self.card.world.id.clone(), &self.card.world.levels[index]);
        let species = match &level.board {
            AnyLevel::Turtles(board) if board.players().len() == 1 => {
                return Route::Level { pack, level: level.id.clone() };
            }
            AnyLevel::Turtles(_) => Species::Turtle,
            AnyLevel::Mice(_) => Species::Mouse,
        };
        Route::Seating { species, board: Some((pack, level.id.clone())) }
    }
}

impl Screen for MapScreen {
    type Action = Action;

    fn view(&self, cx: &Context) -> View<Action> {
        View::Stage(self.scene(cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        cx.play(Noise::Tap);
        match action {
            Action::Go(route) => cx.go(route),
            Action::Turn(level) => self.in_view = level,
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn is_moving(&self) -> bool {
        self.demo_millis.is_some_and(|millis| millis < Demo::MILLIS)
    }

    fn advance(&mut self, millis: f32, _cx: &mut Context) {
        self.demo_millis = self.demo_millis.map(|so_far| so_far + millis);
    }
}
