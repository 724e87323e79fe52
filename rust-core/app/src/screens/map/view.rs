//! Draws the map: the world's title, one page of its trail, and the ways to elsewhere.

use crate::play::{endless_set_up, side_path_art};
use pawgram_art::{Art, palette};
use pawgram_rules::turtles::Task;
use pawgram_saves::LevelResult;
use pawgram_words::msg;

use super::news::is_new;
use super::screen::{Action, MapScreen, RATTLE_MILLIS, Stop};
use super::trail::Trail;
use crate::boundary::KeyboardKey;
use crate::state::{Course, PackId, Route, World};
use crate::ui::{
    Layer, Pointable, PointingHand, Portrait, Rect, SMALLEST_CONTROL, Scene, Stand, ViewContext,
    ease,
};

/// The stone of the level with this index.
struct Stone(usize);

impl Pointable for Stone {
    fn id(&self) -> String {
        format!("level-{}", self.0 + 1)
    }
}

struct ChallengeButton;

impl Pointable for ChallengeButton {
    fn id(&self) -> String {
        "challenge".to_owned()
    }
}

impl MapScreen {
    pub(super) fn scene(&self, cx: &ViewContext) -> Scene<Action> {
        let (world, scale) = (&self.card.world, cx.scale());
        let mut scene = Scene::new(world.name(cx), world.scenery().backdrop, cx);
        let mut room = cx.safe_area().inset(4.0);
        self.draw_top(room.cut_top(SMALLEST_CONTROL * scale), &mut scene, cx);
        let mut bottom = room.cut_bottom(56.0 * scale);
        room.cut_top(12.0 * scale);

        let trail = Trail::new(room, self.stops.len(), self.in_view, cx);
        for stop in trail.stops.clone() {
            let place = Rect::square(trail.centre(stop), trail.stone);
            match self.stops[stop] {
                Stop::Level(index) => self.draw_stone(index, place, &mut scene, cx),
                Stop::Side(index) => self.draw_side_path(index, place, &mut scene),
            }
            if stop + 1 < trail.stops.end {
                for (index, pebble) in trail.pebbles(stop).enumerate() {
                    scene.picture(
                        ("pebble", stop, index),
                        Layer::Trail,
                        Art::MapPebble,
                        Rect::square(pebble, trail.stone * 0.22),
                    );
                }
            }
        }
        self.draw_arrows(&trail, &mut bottom, &mut scene, cx);
        self.draw_ways_out(bottom, &mut scene, cx);
        let next = self.frontier.map(|level| PointingHand::tap(&Stone(level)));
        let hand = next.or_else(|| self.is_shut().then(|| PointingHand::tap(&ChallengeButton)));
        if let Some((hand, millis)) = hand.zip(self.pointing_millis) {
            hand.draw(&mut scene, millis, cx);
        }
        scene
    }

    fn draw_top(&self, mut bar: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
        let (world, side) = (&self.card.world, bar.height);
        let (home, endless) = cx.cut_corners(&mut bar, side);
        scene.button("back", Art::ButtonHome, msg::home(), home, Some(Action::Go(Route::Home)));
        let mut plate =
            Rect::around(bar.centre(), (bar.width - 12.0).min(380.0 * cx.scale()), side - 4.0);
        let label = msg::world_and_stars().stars(self.card.all_stars()).world(world.name(cx));
        scene.target("world", label, plate.inset(-2.0)).on_tap(Some(Action::Tell));
        scene.panel("title", Layer::Tray, palette::SAND, plate.height / 2.0, plate);
        scene.picture(
            "emblem",
            Layer::Control,
            world.scenery().emblem,
            plate.cut_left(plate.height),
        );
        plate.cut_right(10.0);
        scene.text("title", Layer::Control, world.name(cx), 18.0 * cx.scale(), plate.inset(3.0));
        scene.panel("endless", Layer::Tray, palette::SAND, side / 2.0, endless);
        scene.button_picture("endless", Layer::Control, Art::ChoiceEndless, endless.scaled(0.8));
        scene
            .target("endless", msg::endless(), endless)
            .on_tap(Some(Action::Go(endless_set_up(Course::of(&world.id), false))));
    }

    fn draw_stone(&self, index: usize, place: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
        let (world, stars, is_open) = (&self.card.world, self.card.stars(index), self.open[index]);
        let (number, count, title) = (index + 1, usize::from(stars), self.names[index].as_str());
        let (art, label) = match (is_open, world.levels[index].optional) {
            (false, _) => (Art::MapStoneLocked, msg::stone_locked(number)),
            (true, true) => {
                (Art::MapStoneBonus, msg::stone_bonus().number(number).stars(count).title(title))
            }
            (true, false) => {
                let art = if stars == 0 { Art::MapStoneOpen } else { Art::MapStoneDone };
                (art, msg::stone().number(number).stars(count).title(title))
            }
        };
        let id = Stone(index).id();

        let stone = place.scaled(if is_open { 1.0 } else { 0.8 });
        scene.button_picture(&id, Layer::Piece, art, stone).turned(self.shake(Stop::Level(index)));
        let is_own_work = self.card.result(index).is_some_and(LevelResult::is_own_work);
        if is_own_work {
            // On the stone, and clear of the path.
            let rosette = Rect::square(place.at(0.14, 0.16), place.width * 0.36);
            scene
                .picture(("own-work", index), Layer::Animal, Art::BadgeOwnWork, rosette)
                .raised(-1);
        }
        let label = if is_own_work { msg::stone_own_work(label) } else { label };
        let has_crown = self.card.result(index).is_some_and(|result| result.has_crown);
        if has_crown {
            scene.picture(
                ("crown", index),
                Layer::Animal,
                Art::ChoiceCrown,
                Rect::square(place.at(0.95, 0.1), place.width * 0.45),
            );
        }
        let label = if has_crown { msg::stone_crowned(label) } else { label };
        let enter = (self.frontier == Some(index)).then_some(KeyboardKey::Enter);
        scene
            .target(&id, label, place)
            .on_tap(is_open.then(|| Action::Go(self.way_into(index))))
            .when_off(Action::Rattle(Stop::Level(index)))
            .shortcut(enter);
        if is_open {
            let number = cx.say(&msg::count(index + 1));
            scene.text(
                ("number", index),
                Layer::Piece,
                number,
                place.width * 0.36,
                place.scaled(0.56),
            );
        }
        draw_stars(Stop::Level(index), stars, place, scene);
        if self.frontier == Some(index) {
            let beside = Rect::square(place.at(0.04, -0.02), place.width * 0.68);
            let stand = Stand::new(Layer::Effect, in_view(beside, cx));
            traveller(&world.id, cx).draw_face("player", stand, scene, |prop| prop);
        }
        if let Some(story) = world.scenery().story.filter(|_| world.last_step() == Some(index)) {
            let art = if stars > 0 { story.friend } else { story.waiting };
            let beside = Rect::square(place.at(1.06, -0.02), place.width * 0.8);
            scene.picture("friend", Layer::Effect, art, in_view(beside, cx)).raised(-1);
        }
    }

    /// In degrees.
    fn shake(&self, stop: Stop) -> f32 {
        let rattle = self.rattling.filter(|&(rattling, _)| rattling == stop);
        rattle.map_or(0.0, |(_, millis)| 40.0 * ease::wiggle(millis / RATTLE_MILLIS, 3.0))
    }

    /// Smaller, and with no number, since the trail goes on without it.
    fn draw_side_path(&self, index: usize, place: Rect, scene: &mut Scene<Action>) {
        let (path, stop) = (&self.side_paths[index], Stop::Side(index));
        let (id, task) = (
            format!("side-{}", index + 1),
            if path.task == Task::Mend { msg::task_mend() } else { msg::task_predict() },
        );
        let label = match path.is_open {
            true => msg::side_stone()
                .path(msg::side_path(task))
                .stars(usize::from(path.stars))
                .title(path.title.as_str()),
            false => msg::world_locked(msg::side_path(task)),
        };
        let stone = scene.button_picture(
            &id,
            Layer::Piece,
            side_path_art(path.task),
            place.scaled(if path.is_open { 0.88 } else { 0.6 }),
        );
        stone.turned(self.shake(stop)).faded(if path.is_open { 1.0 } else { 0.55 });
        scene
            .target(&id, label, place)
            .on_tap(path.is_open.then(|| Action::Go(Route::Level(path.id.clone()))))
            .when_off(Action::Rattle(stop));
        draw_stars(stop, path.stars, place, scene);
    }

    /// Arrows that turn the pages of this world and then lead to the next. They are cut from `bar`.
    fn draw_arrows(
        &self,
        trail: &Trail,
        bar: &mut Rect,
        scene: &mut Scene<Action>,
        cx: &ViewContext,
    ) {
        let to_world = |index: Option<usize>| {
            Some(Action::Go(Route::Map { pack: Some(self.worlds.get(index?)?.clone()) }))
        };
        // From the first world, the way back leads round to the added packs.
        let last_added = self.worlds.iter().rposition(|id| !World::is_built_in(id));
        let earlier = trail
            .stops
            .start
            .checked_sub(1)
            .map(Action::Turn)
            .or_else(|| to_world(self.world.checked_sub(1).or(last_added)));
        let has_more = trail.stops.end < self.stops.len();
        let later = has_more
            .then_some(Action::Turn(trail.stops.end))
            .or_else(|| to_world(Some(self.world + 1)));
        let side = bar.height;
        let mut ends = [
            (Art::ButtonPageBack, bar.cut_left(side), KeyboardKey::Left),
            (Art::ButtonPageNext, bar.cut_right(side), KeyboardKey::Right),
        ];
        if cx.words.is_right_to_left() {
            ends.reverse();
        }
        let ways =
            [("earlier", msg::earlier_levels(), earlier), ("later", msg::later_levels(), later)];
        for ((id, label, action), (art, place, key)) in ways.into_iter().zip(ends) {
            scene.button(id, art, label, place, action).shortcut(Some(key));
        }
    }

    fn draw_ways_out(&self, bar: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
        let challenge = self.challenge.clone().map(Route::Level);
        let worlds = if Course::of(&self.card.world.id) == Course::Mazes {
            Route::MazeWorlds
        } else {
            Route::Worlds
        };
        let mats = self
            .worlds
            .last()
            .filter(|&last| Course::of(last) == Course::Mazes && *last != self.card.world.id);
        let ways = [
            Some(("worlds", Art::ButtonWorlds, msg::all_worlds(), worlds)),
            challenge.map(|route| ("challenge", Art::ButtonLeap, msg::challenge(), route)),
            mats.map(|pack| {
                (
                    "mats",
                    Art::MapEmblemPlayroom,
                    msg::mats(),
                    Route::Map { pack: Some(pack.clone()) },
                )
            }),
            Some(("den", Art::ButtonDen, msg::my_den(), Route::Den)),
        ];
        let ways: Vec<_> = ways.into_iter().flatten().collect();
        let places: Vec<Rect> = bar.spread(ways.len(), bar.height, 10.0).collect();
        if self.worlds.iter().any(|id| is_new(id, cx)) {
            let corner = Rect::square(places[0].at(0.85, 0.1), bar.height * 0.55);
            scene.picture("new-pack", Layer::Lifted, Art::EffectSparkle, corner);
        }
        for ((id, art, label, route), place) in ways.into_iter().zip(places) {
            scene.button(id, art, label, place, Some(Action::Go(route)));
        }
    }
}

/// Moved sideways, if it would cross the window's edge.
fn in_view(place: Rect, cx: &ViewContext) -> Rect {
    let room = cx.safe_area().inset(2.0);
    Rect { x: place.x.min(room.right() - place.width).max(room.x), ..place }
}

fn draw_stars(stop: Stop, stars: u8, stone: Rect, scene: &mut Scene<Action>) {
    let shelf = Rect::around(stone.at(0.5, 1.0), stone.width * 1.1, stone.width * 0.38);
    for (star, spot) in shelf.spread(3, shelf.height, -2.0).enumerate().filter(|_| stars > 0) {
        let art = if star < usize::from(stars) { Art::BadgeStar } else { Art::BadgeStarEmpty };
        scene.picture(("star", stop, star), Layer::Animal, art, spot).raised(star as i32);
    }
}

/// The player as she is seen on the map of this world: among mazes, as a mouse.
pub(super) fn traveller(world: &PackId, cx: &ViewContext) -> Portrait {
    if Course::of(world) == Course::Mazes {
        Portrait::mouse_of(&cx.profile)
    } else {
        Portrait::of(&cx.profile)
    }
}
