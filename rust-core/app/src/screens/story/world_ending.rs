//! The end of a world: she reaches its friend, who gives her something to wear.

use pawgram_art::Art;
use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use super::film::Film;
use crate::play::{draw_confetti, map_of};
use crate::state::{Context, Controller, Course, PackId, Route};
use crate::ui::{
    Layer, Point, Portrait, Rect, Scene, Scenery, Stand, Story, View, ViewContext, ease,
};

/// The seconds at which they meet, the box lands, it opens, and the hat is on her head.
const MEETING: f32 = 2.2;
const LANDING: f32 = 3.9;
const OPENING: f32 = 4.8;
const WEARING: f32 = 6.2;
const END: f32 = 8.6;
const NOISES: &[(f32, Noise)] = &[
    (0.6, Noise::Step),
    (1.1, Noise::Step),
    (1.6, Noise::Step),
    (MEETING, Noise::Cheer),
    (LANDING, Noise::Wall),
    (LANDING + 0.2, Noise::Rattle),
    (OPENING, Noise::Surprise),
    (WEARING, Noise::Fanfare),
];

pub(crate) struct WorldEnding {
    scenery: &'static Scenery,
    story: Story,
    /// As she arrives.
    portrait: Portrait,
    film: Film,
    course: Course,
    then: Route,
}

impl WorldEnding {
    /// The gift is hers from the start, so that leaving early loses nothing.
    pub(crate) fn new(world: &PackId, then: Route, cx: &mut Context) -> Option<Self> {
        let scenery = Scenery::of(world.as_str());
        let (story, portrait) = (scenery.story?, Portrait::of(&cx.profile));
        cx.change_profile(|profile| {
            profile.gifts.insert(world.to_string());
            profile.wearing = Some(world.to_string());
        });
        let ending = Self {
            scenery,
            story,
            portrait,
            film: Film::new(END, NOISES, cx),
            course: Course::of(world),
            then,
        };
        if !ending.film.is_running() {
            cx.call_out(ending.told());
        }
        Some(ending)
    }

    fn told(&self) -> Message {
        msg::ending_told().friend((self.story.name)()).gift((self.story.gift_name)())
    }

    /// Returns where she stands.
    fn draw_meeting(&self, stage: Rect, scene: &mut Scene<Route>) -> Rect {
        let (film, side) = (&self.film, stage.width * 0.4);
        let joy =
            film.hops(MEETING, MEETING + 1.2, 3.0) + film.hops(WEARING + 0.2, WEARING + 1.8, 4.0);
        let standing = |across: f32, lift: f32| {
            Rect::square(stage.at(across, 0.62) - Point::new(0.0, side * lift), side)
        };
        let has_met = film.between(MEETING - 0.1, MEETING) >= 1.0;
        let art = if has_met { self.story.friend } else { self.story.waiting };
        let sway = 5.0 * ease::wiggle(film.between(0.0, MEETING), 2.0);
        scene.picture("friend", Layer::Animal, art, standing(0.2, 0.22 * joy)).turned(sway);

        // A waiting friend looks to the right, so she comes from there.
        let walk = film.between(0.4, MEETING);
        let place =
            standing(0.8 + 1.4 * (1.0 - walk), 0.08 * film.hops(0.4, MEETING, 5.0) + 0.16 * joy);
        let hat = match film.between(OPENING, WEARING) {
            0.0 => self.portrait.hat,
            1.0 => Some(self.story.gift),
            _ => None,
        };
        let stand =
            Stand { degrees: 7.0 * ease::wiggle(walk, 5.0), ..Stand::new(Layer::Animal, place) };
        self.portrait.wearing(hat).draw_face("player", stand, scene, |prop| prop);

        for heart in 0..5_u8 {
            let start = MEETING + 0.18 * f32::from(heart);
            let (time, across) =
                (film.between(start, start + 1.1), 0.34 + 0.08 * f32::from(heart * 3 % 5));
            let place = Rect::square(stage.at(across, 0.5 - 0.4 * time), side * 0.3);
            scene
                .picture(("heart", heart), Layer::Effect, Art::EffectHeart, place)
                .faded(2.0 * ease::arc(time));
        }
        place
    }

    fn draw_gift(&self, stage: Rect, wearer: Rect, scene: &mut Scene<Route>) {
        let (film, side) = (&self.film, stage.width * 0.26);
        let (fall, flight) = (film.between(LANDING - 0.5, LANDING), film.between(OPENING, WEARING));
        let place = Rect::square(stage.at(0.5, 0.1 + 0.64 * fall * fall), side);
        let art = if flight > 0.0 { Art::BadgeGiftOpen } else { Art::BadgeGiftBox };
        let shake = 14.0 * ease::wiggle(film.between(LANDING + 0.1, OPENING), 4.0);
        scene.picture("box", Layer::Effect, art, place).raised(1).turned(shake).faded(fall * 4.0);
        if flight > 0.0 && flight < 1.0 {
            let (head, tilt) = self.portrait.hat_place(wearer);
            let (rise, hop) =
                (ease::between(flight, 0.0, 0.35), ease::smooth(ease::between(flight, 0.65, 1.0)));
            let aloft = place.centre().towards(stage.at(0.5, 0.22), ease::smooth(rise));
            let at = Rect::square(aloft.towards(head.centre(), hop), head.width);
            let size = ease::pop(rise) * (1.5 - 0.5 * hop);
            scene
                .picture("glow", Layer::Effect, Art::EffectSparkle, at)
                .raised(2)
                .scaled(size * 1.6)
                .turned(200.0 * flight)
                .faded(1.0 - hop);
            scene
                .picture("gift", Layer::Effect, self.story.gift, at)
                .raised(3)
                .scaled(size)
                .turned(tilt * hop);
        }
    }
}

impl Controller for WorldEnding {
    type Action = Route;

    fn view(&self, cx: &ViewContext) -> View<Route> {
        let mut scene = Scene::new(cx.say(&(self.story.name)()), self.scenery.backdrop, cx);
        let room = self.film.draw_way_on(self.told(), self.then.clone(), &mut scene, cx);
        let stage = room.inner_square();

        let wearer = self.draw_meeting(stage, &mut scene);
        self.draw_gift(stage, wearer, &mut scene);
        draw_confetti(self.film.between(WEARING, END), &mut scene, cx);
        View::Stage(scene)
    }

    fn act(&mut self, route: Route, cx: &mut Context) {
        cx.play(Noise::Tap);
        cx.go(route);
    }

    fn back(&mut self, cx: &mut Context) {
        // There is only one party, and she would miss it.
        let has_party = matches!(self.then, Route::CourseEnding);
        cx.go(if has_party { Route::CourseEnding } else { map_of(self.course) });
    }

    fn is_moving(&self) -> bool {
        self.film.is_running()
    }

    fn advance(&mut self, millis: f32, cx: &mut Context) {
        let was_wrapped = self.film.between(OPENING, END) == 0.0;
        self.film.advance(millis, cx);
        if was_wrapped && self.film.between(OPENING, END) > 0.0 {
            cx.call_out(self.told());
        }
    }
}
