//! Every world at once: an island for each of the app's own, and a door to each that was added.

use pawgram_art::{Art, palette};
use pawgram_rules::turtles::Card;
use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use super::news::is_new;
use super::view::traveller;
use crate::play::{PlayingCard, map_of};
use crate::state::{
    Context, Controller, Course, PackId, Route, World, is_childrens, is_finished, open_levels,
};
use crate::ui::{Layer, Point, Rect, SMALLEST_CONTROL, Scene, Scenery, Stand, View, ViewContext};

/// The least room for an island and its name.
const CELL: Point = Point::new(96.0, 104.0);
/// An island shows the card that it teaches, so that one can be looked for.
const NEW_CARDS: [(&str, Card); 6] = [
    ("beam", Card::Laser),
    ("pawgram-fair", Card::REPEATS[1]),
    ("pond", Card::Frog),
    ("pawgram-tower", Card::REPEATS[2]),
    ("pawgram-cave", Card::IfBlocked),
    ("pawgram-garden", Card::IfDaisy),
];

pub(crate) struct WorldsScreen {
    course: Course,
    places: Vec<Destination>,
    /// The index of one that is on the page in view.
    in_view: usize,
}

struct Destination {
    id: PackId,
    name: String,
    stars: usize,
    is_open: bool,
    is_finished: bool,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    Turn(usize),
}

impl Destination {
    fn read(id: PackId, cx: &Context) -> Option<Self> {
        let card = cx.scorecard(&id)?;
        let (name, is_open) = (card.world.name(cx), open_levels(&card, cx).contains(&true));
        Some(Self { id, name, stars: card.all_stars(), is_open, is_finished: is_finished(&card) })
    }

    fn label(&self, cx: &ViewContext) -> Message {
        match self.name.as_str() {
            name if !self.is_open => msg::world_locked(name),
            name if is_new(&self.id, cx) => msg::world_new(name),
            name => msg::world_and_stars().stars(self.stars).world(name),
        }
    }

    fn draw(&self, mut cell: Rect, is_here: bool, scene: &mut Scene<Action>, cx: &ViewContext) {
        let (id, key) = (format!("world-{}", self.id), |part: &'static str| (part, &self.id));
        let go = Action::Go(Route::Map { pack: Some(self.id.clone()) });
        scene.target(&id, self.label(cx), cell).on_tap(Some(go)).selected(is_here);
        let sign = cell.cut_bottom(cell.height * 0.24).inset(1.0);
        scene.plate(key("sign"), Layer::Tray, palette::CREAM, 10.0, sign);
        scene.text(
            key("name"),
            Layer::Control,
            self.name.clone(),
            13.0 * cx.scale(),
            sign.inset(2.0),
        );

        let (place, scenery) = (cell.inner_square(), Scenery::of(self.id.as_str()));
        let spot =
            |across, down, side: f32| Rect::square(place.at(across, down), place.width * side);
        if World::is_built_in(&self.id) {
            scene.button_picture(&id, Layer::Ground, Art::MapIsland, place);
            let emblem =
                scene.picture(key("emblem"), Layer::Piece, scenery.emblem, spot(0.5, 0.4, 0.6));
            emblem.faded(if self.is_open { 1.0 } else { 0.6 });
        } else {
            let door = if is_childrens(&self.id) { Art::MapDoorBuilder } else { Art::MapDoor };
            scene.button_picture(&id, Layer::Ground, door, place.scaled(0.9));
        }
        if let Some(&(_, card)) = NEW_CARDS.iter().find(|(world, _)| *world == self.id.as_str()) {
            scene
                .picture(key("new-card"), Layer::Animal, card.art(), spot(0.88, 0.16, 0.3))
                .turned(10.0);
        }
        let badge = match scenery.story {
            _ if !self.is_open => Some(Art::BadgePadlock),
            Some(story) => Some(if self.is_finished { story.friend } else { story.waiting }),
            None => is_new(&self.id, cx).then_some(Art::EffectSparkle),
        };
        if let Some(badge) = badge {
            scene.picture(key("badge"), Layer::Animal, badge, spot(0.86, 0.68, 0.46));
        }
        if is_here {
            let stand = Stand::new(Layer::Animal, spot(0.12, 0.7, 0.5));
            traveller(&self.id, cx).draw_face("player", stand, scene, |prop| prop);
        }
    }
}

impl WorldsScreen {
    pub(crate) fn new(course: Course, cx: &mut Context) -> Self {
        let all = course.map_order(cx.store()).into_iter();
        let places: Vec<_> = all.filter_map(|id| Destination::read(id, cx)).collect();
        cx.call_out(msg::pick_a_world());
        Self { course, places, in_view: 0 }
    }

    /// The columns and lines of a page: as few as show everything, so that each is as large as can be.
    fn grid(&self, room: Rect, scale: f32) -> (usize, usize) {
        let most = |length: f32, cell: f32| ((length / (cell * scale)) as usize).max(1);
        let (most_columns, most_lines) = (most(room.width, CELL.x), most(room.height, CELL.y));
        let shown = self.places.len().clamp(1, most_columns * most_lines);
        let size = |columns: usize| {
            (room.width / columns as f32 / CELL.x)
                .min(room.height / shown.div_ceil(columns) as f32 / CELL.y)
        };
        let columns = (1..=most_columns).max_by(|&one, &other| size(one).total_cmp(&size(other)));
        columns.map_or((1, 1), |columns| (columns, shown.div_ceil(columns)))
    }
}

impl Controller for WorldsScreen {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut scene = Scene::new(cx.say(&msg::all_worlds()), Art::BackdropSea, cx);
        let (mut room, side) = (cx.safe_area().inset(4.0), SMALLEST_CONTROL * cx.scale());
        let mut bar = room.cut_top(side);
        let go = |route| Some(Action::Go(route));
        let (back, den) = cx.cut_corners(&mut bar, side);
        scene.button("back", cx.childs_way_back(), msg::back(), back, go(map_of(self.course)));
        scene.button("den", Art::ButtonDen, msg::my_den(), den, go(Route::Den));

        room = room.inset(4.0);
        let (columns, lines) = self.grid(room, cx.scale());
        let (per_page, count) = (columns * lines, self.places.len());
        let first = self.in_view / per_page * per_page;
        let here =
            self.course.last_world(&cx.profile).or(self.places.first().map(|it| it.id.clone()));
        for (index, place) in self.places.iter().skip(first).take(per_page).enumerate() {
            let (width, height) = (room.width / columns as f32, room.height / lines as f32);
            let along = index % columns;
            let column = if cx.words.is_right_to_left() { columns - 1 - along } else { along };
            let centre = room.at(0.0, 0.0)
                + Point::new(
                    (column as f32 + 0.5) * width,
                    ((index / columns) as f32 + 0.5) * height,
                );
            let size = (width / CELL.x).min(height / CELL.y).min(2.2) * 0.95;
            let cell = Rect::around(centre, CELL.x * size, CELL.y * size);
            place.draw(cell, here.as_ref() == Some(&place.id), &mut scene, cx);
        }
        if count > per_page {
            let earlier = first.checked_sub(1).map(Action::Turn);
            let later = (first + per_page < count).then_some(Action::Turn(first + per_page));
            let mut ways = [
                ("earlier", msg::earlier_worlds(), earlier),
                ("later", msg::later_worlds(), later),
            ];
            if cx.words.is_right_to_left() {
                ways.reverse();
            }
            let arrows = [Art::ButtonPageBack, Art::ButtonPageNext]
                .into_iter()
                .zip(bar.spread(2, side, 24.0));
            for ((id, label, action), (art, place)) in ways.into_iter().zip(arrows) {
                scene.button(id, art, label, place, action);
            }
        }
        View::Stage(scene)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        cx.play(Noise::Tap);
        match action {
            Action::Go(route) => cx.go(route),
            Action::Turn(index) => self.in_view = index,
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(map_of(self.course));
    }
}
