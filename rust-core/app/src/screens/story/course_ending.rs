//! The end of the course: all her friends come to her den for a party.

use pawgram_art::Art;
use pawgram_sound::Noise;
use pawgram_words::msg;

use super::chest::draw_chest;
use super::film::Film;
use crate::play::draw_confetti;
use crate::state::{Context, Controller, Friend, Route, friends, jewels};
use crate::ui::{Layer, Point, Portrait, Rect, Scene, Stand, View, ViewContext, ease};

/// The seconds at which the friends have all come, the chest is full, and the dance is over.
const GATHERED: f32 = 4.0;
const FILLED: f32 = 6.2;
const END: f32 = 11.0;
const NOISES: &[(f32, Noise)] = &[
    (0.6, Noise::Hop),
    (1.4, Noise::Hop),
    (2.2, Noise::Hop),
    (3.0, Noise::Giggle),
    (GATHERED, Noise::Surprise),
    (GATHERED + 1.0, Noise::Surprise),
    (FILLED, Noise::Fanfare),
    (FILLED + 2.2, Noise::Cheer),
];

pub(crate) struct CourseEnding {
    /// Those whom she has reached. A challenge may have taken her past the others.
    friends: Vec<Friend>,
    jewels: usize,
    film: Film,
}

impl CourseEnding {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let mut friends = friends(cx);
        let jewels = jewels(&friends, cx);
        friends.retain(|friend| friend.is_reached);
        cx.call_out(msg::course_ended());
        Self { friends, jewels, film: Film::new(END, NOISES, cx) }
    }
}

impl Controller for CourseEnding {
    type Action = Route;

    fn view(&self, cx: &ViewContext) -> View<Route> {
        let (mut scene, film) =
            (Scene::new(cx.say(&msg::the_party()), Art::BackdropDen, cx), &self.film);
        let mut room = film.draw_way_on(msg::course_ended(), Route::Den, &mut scene, cx);
        room.cut_top((room.height - room.width).max(0.0) * 0.8);
        let stage = room.inner_square();
        let (middle, side) = (stage.at(0.5, 0.52), stage.width * 0.24);
        let round = 360.0 * ease::smooth(film.between(FILLED, END - 0.4));
        for (index, friend) in self.friends.iter().enumerate() {
            let share = index as f32 / self.friends.len() as f32;
            let (start, way) =
                (0.3 + 2.6 * share, Point::new(-1.0, 0.0).turned(360.0 * share + round));
            let coming = ease::smooth(film.between(start, start + 1.0));
            let hop = film.hops(start, start + 1.0, 3.0)
                + film.hops(FILLED + share, END - 1.0 + share, 7.0);
            let centre = middle + way * (stage.width * (1.1 - 0.71 * coming))
                - Point::new(0.0, side * 0.2 * hop);
            let guest = scene.picture(
                ("friend", index),
                Layer::Effect,
                friend.story.friend,
                Rect::square(centre, side.min(stage.width * 2.4 / self.friends.len() as f32)),
            );
            guest.faded(coming * 3.0);
        }
        let chest = Rect::square(middle + Point::new(side * 0.55, side * 0.35), side * 1.1);
        draw_chest(self.jewels, film.between(GATHERED, FILLED), chest, &mut scene);
        let leap = Point::new(-side * 0.45, -side * 0.4 * film.hops(FILLED, END - 0.5, 6.0));
        let stand = Stand::new(Layer::Animal, Rect::square(middle + leap, side * 1.3));
        let degrees = 12.0 * ease::wiggle(film.between(FILLED, END - 0.5), 3.0);
        Portrait::of(&cx.profile).draw_face(
            "player",
            Stand { degrees, ..stand },
            &mut scene,
            |prop| prop,
        );
        draw_confetti((2.0 * film.between(FILLED, END)).fract(), &mut scene, cx);
        View::Stage(scene)
    }

    fn act(&mut self, route: Route, cx: &mut Context) {
        cx.play(Noise::Tap);
        cx.go(route);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Den);
    }

    fn is_moving(&self) -> bool {
        self.film.is_running()
    }

    fn advance(&mut self, millis: f32, cx: &mut Context) {
        self.film.advance(millis, cx);
    }
}
