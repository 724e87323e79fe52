//! Which world is in view, and where its stones lead.

use std::sync::Arc;

use pawgram_saves::Place;
use pawgram_sound::Noise;

use pawgram_words::{Message, msg};

use super::news::{is_new, note_seen};
use crate::play::titled;
use crate::state::{
    Context, Controller, Course, LevelRef, Makers, PackId, Route, Scorecard, SidePath, World,
    challenge_from, is_childrens, is_finished, open_levels, side_paths,
};
use crate::ui::{PointingHand, View, ViewContext};

pub(super) const RATTLE_MILLIS: f32 = 500.0;

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    /// Shows the page of this world that holds this stop.
    Turn(usize),
    /// A tap on this stone, which is locked.
    Rattle(Stop),
    /// Says who waits in this world.
    Tell,
}

/// A stone of the trail, by its index among the levels or the side paths.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(crate) enum Stop {
    Level(usize),
    Side(usize),
}

pub(crate) struct MapScreen {
    /// The ids of all worlds, and this one's place among them.
    pub(super) worlds: Vec<PackId>,
    pub(super) world: usize,
    pub(super) card: Scorecard,
    pub(super) open: Vec<bool>,
    pub(super) names: Vec<String>,
    pub(super) side_paths: Vec<SidePath>,
    pub(super) stops: Vec<Stop>,
    /// The level to play next, on which the player's animal stands.
    pub(super) frontier: Option<usize>,
    pub(super) in_view: usize,
    /// How long the hand has been showing a newcomer where to tap.
    pub(super) pointing_millis: Option<f32>,
    /// The locked level that was tapped, and how long ago.
    pub(super) rattling: Option<(Stop, f32)>,
    /// That of this world if it is shut, or else of the next one that is.
    pub(super) challenge: Option<LevelRef>,
}

impl MapScreen {
    pub(crate) fn new(course: Course, pack: Option<PackId>, cx: &mut Context) -> Option<Self> {
        let worlds = course.map_order(cx.store());
        let last_level = cx.profile.last_level.clone().map(LevelRef::from_stored);
        let last_world = course.last_world(&cx.profile);
        // A child who has been nowhere yet starts in the pack that was added for her.
        let wanted = pack
            .or(last_world)
            .or_else(|| Some(last_level.clone()?.pack).filter(|id| !is_childrens(id)))
            .or_else(|| worlds.iter().find(|id| is_new(id, cx) && !is_childrens(id)).cloned());
        let world = worlds.iter().position(|id| Some(id) == wanted.as_ref()).unwrap_or(0);
        let id = worlds.get(world)?;
        let listed = cx.world(id).unwrap_or_else(|| Arc::new(World::unreadable(id)));
        let card = Scorecard::load(listed, cx.player(), cx.store());
        note_seen(id, cx);
        let (open, challenge) = (open_levels(&card, cx), challenge_from(id, cx));
        if open.contains(&true) && (last_level.is_some() || world > 0) {
            cx.change_profile(|profile| Course::note_visit(id, profile));
        }
        let frontier = (0..open.len()).find(|&index| open[index] && card.stars(index) == 0);
        let last_here = last_level
            .as_ref()
            .filter(|last| last.pack == card.world.id)
            .and_then(|last| card.world.index_of(&last.level));
        cx.remember_place(Place::Map { pack: card.world.id.to_string() });
        let side_paths = side_paths(&card, &open, cx);
        let beside =
            |level: usize| side_paths.iter().position(|path| path.after == level).map(Stop::Side);
        let stops: Vec<Stop> = (0..open.len())
            .flat_map(|level| [Stop::Level(level)].into_iter().chain(beside(level)))
            .collect();
        let in_view = stops
            .iter()
            .position(|&stop| Some(stop) == last_here.or(frontier).map(Stop::Level))
            .unwrap_or(0);
        let makers = Makers::of(id, cx);
        let names =
            (0..open.len()).map(|index| makers.level_name(&card.world, index, cx)).collect();
        let is_new_here = last_level.is_none()
            || (course == Course::Mazes && world == 0 && card.levels_won() == 0);
        let is_lost = is_new_here || !open.contains(&true);
        let pointing_millis =
            is_lost.then_some(if cx.reduced_motion() { PointingHand::MILLIS } else { 0.0 });
        let map = Self {
            worlds,
            world,
            in_view,
            names,
            side_paths,
            stops,
            card,
            open,
            frontier,
            pointing_millis,
            rattling: None,
            challenge,
        };
        if map.card.levels_won() == 0 {
            cx.call_out(map.story(cx));
        }
        Some(map)
    }

    pub(super) fn is_shut(&self) -> bool {
        self.challenge.is_some() && !self.open.contains(&true)
    }

    /// The world's name, and why to go there or how to get in.
    pub(super) fn story(&self, cx: &ViewContext) -> Message {
        let world = &self.card.world;
        let reason = match world.scenery().story {
            _ if self.is_shut() => msg::world_is_shut(),
            Some(story) if is_finished(&self.card) => msg::friend_is_reached((story.name)()),
            Some(story) => msg::friend_is_waiting((story.name)()),
            None => msg::pick_a_stone(),
        };
        titled(world.name(cx), reason)
    }

    pub(super) fn way_into(&self, index: usize) -> Route {
        Route::to_play(self.card.world.level_ref(index), &self.card.world.levels[index].board)
    }
}

impl Controller for MapScreen {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        View::Stage(self.scene(cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        cx.play(if matches!(action, Action::Rattle(_)) { Noise::Clank } else { Noise::Tap });
        match action {
            Action::Rattle(level) => {
                cx.tell(if self.is_shut() { msg::world_is_shut() } else { msg::level_is_locked() });
                if !cx.reduced_motion() {
                    self.rattling = Some((level, 0.0));
                }
                let moving = if cx.reduced_motion() { 0.0 } else { PointingHand::ROUND_MILLIS };
                self.pointing_millis = Some(PointingHand::MILLIS - moving);
            }
            Action::Tell => cx.read_aloud(cx.say(&self.story(cx))),
            Action::Go(route) => cx.go(route),
            Action::Turn(level) => self.in_view = level,
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn is_moving(&self) -> bool {
        self.rattling.is_some()
            || self.pointing_millis.is_some_and(|millis| millis < PointingHand::MILLIS)
    }

    fn advance(&mut self, millis: f32, _cx: &mut Context) {
        self.pointing_millis = self.pointing_millis.map(|so_far| so_far + millis);
        let advanced = self.rattling.map(|(level, so_far)| (level, so_far + millis));
        self.rattling = advanced.filter(|&(_, so_far)| so_far < RATTLE_MILLIS);
    }
}
