//! Her own place: her jewels, and her friends with the gifts that she can wear.

use pawgram_art::{Art, palette};

use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use super::chest::draw_chest;
use crate::state::{Context, Controller, Friend, Route, friends, jewels};
use crate::ui::{
    Layer, Pointable, PointingHand, Portrait, Rect, SMALLEST_CONTROL, Scene, Stand, View,
    ViewContext, ease,
};

const HOP_MILLIS: f32 = 600.0;

pub(crate) struct DenScreen {
    friends: Vec<Friend>,
    jewels: usize,
    /// What was tapped, and how long ago.
    hopping: Option<(Resident, f32)>,
    /// For how long the hand has shown where friends are found.
    pointing: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Resident {
    Player,
    Chest,
    Friend(usize),
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    Tap(Resident),
}

struct WorldsButton;

impl Pointable for WorldsButton {
    fn id(&self) -> String {
        "worlds".to_owned()
    }
}

fn is_unwrapped(friend: &Friend, cx: &ViewContext) -> bool {
    cx.profile.gifts.contains(friend.world.as_str())
}

fn is_worn(friend: &Friend, cx: &ViewContext) -> bool {
    cx.profile.wearing.as_deref() == Some(friend.world.as_str())
}

fn label(friend: &Friend, cx: &ViewContext) -> Message {
    let (name, gift) = ((friend.story.name)(), (friend.story.gift_name)());
    match (is_unwrapped(friend, cx), friend.is_reached) {
        (true, _) => msg::friend_and_gift().friend(name).gift(gift),
        (false, true) => msg::friend_has_a_gift(name),
        (false, false) => msg::friend_is_waiting(name),
    }
}

impl DenScreen {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let friends = friends(cx);
        let jewels = jewels(&friends, cx);
        let giver = friends.iter().find(|friend| friend.is_reached && !is_unwrapped(friend, cx));
        cx.call_out(match giver {
            Some(friend) => label(friend, cx),
            None if cx.profile.gifts.is_empty() => msg::den_is_empty(),
            None => msg::den_welcome(),
        });
        Self { friends, jewels, hopping: None, pointing: None }
    }

    /// `place`, lifted by any hop.
    fn hopped(&self, resident: Resident, place: Rect) -> Rect {
        let millis = self.hopping.filter(|&(hopper, _)| hopper == resident).map_or(0.0, |it| it.1);
        Rect { y: place.y - place.height * 0.2 * ease::arc(millis / HOP_MILLIS), ..place }
    }

    fn draw_player_and_chest(&self, room: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
        let side = (room.width / 2.1).min(room.height * 0.8).min(240.0);
        let line = Rect::around(room.at(0.5, 0.58), room.width, side);
        let mut places = line.spread(2, side, side * 0.08);
        let Some((own, chest)) = places.next().zip(places.next()) else { return };
        let stand = Stand::new(Layer::Animal, self.hopped(Resident::Player, own));
        Portrait::of(&cx.profile).draw_face("player", stand, scene, |prop| prop);
        scene
            .target("player", Portrait::of(&cx.profile).name(), own)
            .on_tap(Some(Action::Tap(Resident::Player)));

        draw_chest(self.jewels, 1.0, self.hopped(Resident::Chest, chest), scene);
        scene
            .target("chest", msg::jewel_count(self.jewels), chest)
            .on_tap(Some(Action::Tap(Resident::Chest)));
        let sign = Rect::around(chest.at(0.5, 0.92), side * 0.46, side * 0.24);
        scene.panel("jewels", Layer::Tray, palette::GOLD, sign.height / 2.0, sign);
        scene.text(
            "jewels",
            Layer::Control,
            cx.say(&msg::count(self.jewels)),
            side * 0.15,
            sign.inset(4.0),
        );
    }

    fn draw_friend(&self, index: usize, place: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
        let (friend, resident) = (&self.friends[index], Resident::Friend(index));
        let target = scene.target(&format!("friend-{}", friend.world), label(friend, cx), place);
        target.on_tap(Some(Action::Tap(resident))).selected(is_worn(friend, cx));
        let place = self.hopped(resident, place);
        if !friend.is_reached && !is_unwrapped(friend, cx) {
            // Only a thought, as yet.
            scene
                .picture(("bubble", index), Layer::Ground, Art::BadgeBubble, place.scaled(0.9))
                .faded(0.7);
            let inside = Rect::square(place.at(0.5, 0.45), place.width * 0.55);
            scene
                .picture(("friend", index), Layer::Animal, friend.story.waiting, inside)
                .faded(0.55);
            return;
        }
        scene.picture(("friend", index), Layer::Animal, friend.story.friend, place.scaled(0.92));
        let corner = Rect::square(place.at(0.8, 0.78), place.width * 0.46);
        let (art, rim) = match is_unwrapped(friend, cx) {
            true if is_worn(friend, cx) => (Art::BadgeBareHead, palette::GOLD),
            true => (friend.story.gift, palette::SAND),
            false => (Art::BadgeGiftBox, palette::GOLD),
        };
        scene.panel(("tray", index), Layer::Tray, rim, corner.width / 2.0, corner);
        scene.picture(("gift", index), Layer::Control, art, corner.scaled(0.8));
    }

    fn greet(&self, friend: &Friend, cx: &mut Context) {
        if is_unwrapped(friend, cx) {
            let wearing = Some(friend.world.to_string()).filter(|_| !is_worn(friend, cx));
            cx.change_profile(|profile| profile.wearing = wearing);
        } else if friend.is_reached {
            return cx.go(Route::ending(friend.world.clone(), Route::Den));
        }
        cx.play(Noise::Hop);
        cx.call_out(label(friend, cx));
    }
}

impl Controller for DenScreen {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut scene = Scene::new(cx.say(&msg::my_den()), Art::BackdropDen, cx);
        let (mut room, side) = (cx.safe_area().inset(4.0), SMALLEST_CONTROL * cx.scale());
        let mut bar = room.cut_top(side);
        let go = |route| Some(Action::Go(route));
        let (home, worlds) = cx.cut_corners(&mut bar, side);
        scene.button("back", Art::ButtonHome, msg::home(), home, go(Route::Home));
        scene.button("worlds", Art::ButtonWorlds, msg::all_worlds(), worlds, go(Route::Worlds));

        let is_wide = room.width > room.height;
        let columns = if is_wide { 8 } else { 4 };
        let lines = self.friends.len().div_ceil(columns);
        let side =
            (room.width / columns as f32).min(room.height * if is_wide { 0.28 } else { 0.15 });
        let mut lawn = room.cut_bottom(side * lines as f32 + 8.0);
        room.cut_top((room.height - side * 1.9).max(0.0));
        self.draw_player_and_chest(room, &mut scene, cx);
        for first in (0..self.friends.len()).step_by(columns) {
            let count = columns.min(self.friends.len() - first);
            for (column, place) in lawn.cut_top(side).spread(count, side, side * 0.3).enumerate() {
                self.draw_friend(first + column, place, &mut scene, cx);
            }
        }
        if let Some(millis) = self.pointing {
            PointingHand::tap(&WorldsButton).draw(&mut scene, millis, cx);
        }
        View::Stage(scene)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let resident = match action {
            Action::Go(route) => {
                cx.play(Noise::Tap);
                return cx.go(route);
            }
            Action::Tap(resident) => resident,
        };
        self.hopping = Some((resident, 0.0)).filter(|_| !cx.reduced_motion());
        let is_waiting = |friend: &Friend| !friend.is_reached && !is_unwrapped(friend, cx);
        let is_missed =
            matches!(resident, Resident::Friend(index) if is_waiting(&self.friends[index]));
        self.pointing =
            is_missed.then_some(if cx.reduced_motion() { PointingHand::MILLIS } else { 0.0 });
        match resident {
            Resident::Player => cx.play(Noise::Giggle),
            Resident::Chest => {
                cx.play(Noise::Surprise);
                cx.call_out(msg::jewel_count(self.jewels));
            }
            Resident::Friend(index) => self.greet(&self.friends[index], cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn is_moving(&self) -> bool {
        self.hopping.is_some() || self.pointing.is_some_and(|millis| millis < PointingHand::MILLIS)
    }

    fn advance(&mut self, millis: f32, _cx: &mut Context) {
        self.pointing = self.pointing.map(|so_far| so_far + millis);
        let advanced = self.hopping.map(|(resident, so_far)| (resident, so_far + millis));
        self.hopping = advanced.filter(|&(_, so_far)| so_far < HOP_MILLIS);
    }
}
