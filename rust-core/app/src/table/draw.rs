//! The parts of the stage that both games draw alike.

use pawgram_rules::Seat;
use pawgram_words::Message;

use super::menu::ghost_choice;
use super::{Beat, BoardView, Pointing, Setting, Table, TableAction, TableLayout};
use crate::art::{Art, palette};
use crate::boundary::Key;
use crate::context::Context;
use crate::desk::{Desk, Offer, PlayingCard, TrayLayout};
use crate::stage::{Choice, Demo, Layer, Popup, Rect, Scene};

/// What run and step do while nothing is playing.
pub(crate) struct RunButtons<A> {
    pub(crate) run: Option<A>,
    pub(crate) step: Option<A>,
}

impl<C: PlayingCard, B: Beat> Table<C, B> {
    pub(crate) fn draw_bar<A: Clone + From<TableAction>>(
        &self,
        leave: A,
        layout: &TableLayout,
        scene: &mut Scene<A>,
    ) {
        scene.button("back", Art::ButtonBack, Message::new("back"), layout.back, Some(leave));
        scene.button(
            "menu",
            Art::ButtonMenu,
            Message::new("menu"),
            layout.menu,
            Some(TableAction::OpenMenu.into()),
        );
    }

    /// The places of the players' portraits in the banner, each on a disc. `active`'s is lit.
    pub(crate) fn draw_portrait_discs<A: Clone>(
        &self,
        active: Seat,
        banner: Rect,
        scene: &mut Scene<A>,
    ) -> Vec<Rect> {
        let places: Vec<Rect> = banner.spread(self.desks.len(), banner.height, 8.0).collect();
        for (seat, &place) in places.iter().enumerate() {
            let (disc, color) = if seat == active {
                (place, palette::GOLD)
            } else {
                (place.scaled(0.84), palette::CREAM)
            };
            scene
                .plate(
                    ("disc-rim", seat),
                    Layer::Tray,
                    self.animal(seat).color(),
                    place.width,
                    disc,
                )
                .glides();
            scene
                .plate(("disc", seat), Layer::Tray, color, place.width, disc.inset(2.5))
                .raised(1)
                .glides();
        }
        places
    }

    /// Draws the trays that are in view: all of them on a flat tablet, or else `active`'s.
    pub(crate) fn draw_trays<A: Clone>(
        &self,
        active: Seat,
        layout: &TableLayout,
        scene: &mut Scene<A>,
        mut draw: impl FnMut(Seat, &TrayLayout, &mut Scene<A>),
    ) {
        for seat in self.seats().filter(|&seat| layout.is_flat || seat == active) {
            let tray = self.tray(seat, layout);
            scene.within(tray.place.frame, seat, &id_prefix(seat, layout), |scene| {
                let rim =
                    if self.desks.len() == 1 { palette::WOOD } else { self.animal(seat).color() };
                scene.panel("tray", Layer::Tray, rim, 20.0, tray.whole());
                if layout.is_flat && seat == active {
                    let whole = tray.whole();
                    scene.plate("halo-edge", Layer::Board, rim, 28.0, whole.inset(-9.0)).raised(-2);
                    scene
                        .plate("halo", Layer::Tray, palette::SUNLIGHT, 15.0, whole.inset(4.5))
                        .raised(-1);
                }
                draw(seat, &tray, scene);
            });
        }
        scene.give_keys_to(active);
    }

    pub(crate) fn draw_owner<A: Clone>(
        &self,
        seat: Seat,
        label: Message,
        tray: &TrayLayout,
        scene: &mut Scene<A>,
    ) {
        if tray.owner.width >= 32.0 {
            scene.picture("owner", Layer::Control, self.animal(seat).face(), tray.owner).pops();
            scene.target("owner", label, tray.owner);
        }
    }

    pub(crate) fn draw_bug<A: Clone>(
        &self,
        action: Option<A>,
        tray: &TrayLayout,
        scene: &mut Scene<A>,
    ) {
        scene
            .button("bug", Art::ButtonBug, Message::new("bug"), tray.bug, action)
            .shortcut(Some(Key::Backspace));
    }

    /// While `seat`'s cards play, these pause, resume and step through them.
    pub(crate) fn draw_run_buttons<A: Clone + From<TableAction>>(
        &self,
        seat: Seat,
        idle: RunButtons<A>,
        tray: &TrayLayout,
        scene: &mut Scene<A>,
    ) {
        let is_playing = self.playback.seat() == Some(seat) && !self.playback.is_rewinding();
        let (art, label, run) = match (is_playing, self.playback.is_paused()) {
            (true, false) => {
                (Art::ButtonPause, Message::new("pause"), Some(TableAction::Pause.into()))
            }
            (true, true) => {
                (Art::ButtonRun, Message::new("resume"), Some(TableAction::Resume.into()))
            }
            (false, _) => (Art::ButtonRun, Message::new("run"), idle.run),
        };
        let step = if is_playing { Some(TableAction::StepOn.into()) } else { idle.step };
        scene
            .button("step", Art::ButtonStep, Message::new("step"), tray.step, step)
            .shortcut(Some(Key::Space));
        scene.button("run", art, label, tray.run, run).shortcut(Some(Key::Enter));
    }

    /// Big buttons in place of the rows. The last is the main one; a `None` action only shows.
    pub(crate) fn draw_prompt<A: Clone>(
        &self,
        choices: Vec<Choice<Option<A>>>,
        tray: &TrayLayout,
        scene: &mut Scene<A>,
    ) {
        let (count, body) = (choices.len(), tray.body);
        let side = (body.height * 0.94)
            .min(body.width / count as f32 * 0.86)
            .min(150.0 * tray.place.scale);
        for (index, (choice, place)) in
            choices.into_iter().zip(body.spread(count, side, 16.0)).enumerate()
        {
            let is_main = index + 1 == count;
            let place = if is_main {
                place
            } else {
                Rect::square(place.centre(), (side * 0.7).max(64.0).min(side))
            };
            let opacity = if choice.action.is_some() { 1.0 } else { 0.35 };
            scene
                .button_picture(choice.id, Layer::Control, choice.art, place)
                .faded(opacity)
                .pops();
            scene
                .target(choice.id, choice.label, place)
                .on_tap(choice.action)
                .shortcut(is_main.then_some(Key::Enter));
        }
    }

    /// The animal whose turn is next, on a golden disc with a small run button to invite a tap.
    pub(crate) fn draw_next_player<A: Clone>(
        &self,
        next: Seat,
        action: A,
        place: Rect,
        scene: &mut Scene<A>,
    ) {
        let (animal, place) =
            (self.animal(next), Rect::square(place.centre(), place.width.min(200.0)));
        scene
            .plate("next-rim", Layer::Control, animal.color(), place.width, place)
            .raised(-2)
            .pops();
        scene
            .plate("next-disc", Layer::Control, palette::GOLD, place.width, place.scaled(0.93))
            .raised(-1)
            .pops();
        scene.button_picture("next-turn", Layer::Control, animal.face(), place.scaled(0.8)).pops();
        let corner = Rect::square(place.at(0.85, 0.85), place.width * 0.34);
        scene.picture("next-go", Layer::Control, Art::ButtonNext, corner).raised(1).pops();
        let label = Message::new("start-turn").with("animal", animal.name());
        scene.target("next-turn", label, place).on_tap(Some(action)).shortcut(Some(Key::Enter));
    }

    /// The party and the teaching hand, over everything else.
    pub(crate) fn draw_flourishes<A: Clone>(
        &self,
        offer: impl Fn(Seat) -> Offer<C>,
        layout: &TableLayout,
        board: BoardView,
        scene: &mut Scene<A>,
        cx: &Context,
    ) {
        if let Some((party, millis)) = self.party {
            party.draw(millis, board.area(), scene, cx);
        }
        let Some((pointing, millis)) = &self.pointing else { return };
        let in_tray = |seat, id: &str| id_prefix(seat, layout) + id;
        let demo = match *pointing {
            _ if self.desks.iter().any(Desk::is_dragging) => None,
            Pointing::Tap(seat, id) => Some(Demo::tap(in_tray(seat, id))),
            Pointing::TapOnBoard(ref id) => Some(Demo::tap(id.clone())),
            Pointing::Lay(seat, slug, art, spot) => {
                let to = self.desks[seat].place_of(spot, &offer(seat), &self.tray(seat, layout));
                to.map(|to| Demo::drag(in_tray(seat, &format!("hand-{slug}")), to, art))
            }
            Pointing::Remove(seat, art, spot) => {
                let bin = self.tray(seat, layout).bin;
                Some(Demo::drag(in_tray(seat, &spot.target()), bin, art).towards(Art::ButtonBin))
            }
        };
        if let Some(demo) = demo {
            demo.draw(scene, *millis);
        }
    }

    /// The menu, with a game's own choices between the settings and the way out.
    pub(crate) fn menu<A: From<TableAction>>(
        &self,
        seat: Seat,
        own: Vec<Choice<A>>,
        cx: &Context,
    ) -> Popup<A> {
        let setting = |setting: Setting| setting.choice(TableAction::Change(setting).into(), cx);
        let ghost = ghost_choice(!self.chair(seat).no_ghost, TableAction::ToggleGhost(seat).into());
        let close = Choice::new(
            "close",
            Art::ButtonTick,
            Message::new("carry-on"),
            TableAction::CloseMenu.into(),
        );
        let choices = [setting(Setting::Sound), setting(Setting::Speed), ghost]
            .into_iter()
            .chain(own)
            .chain([close]);
        Popup { news: None, choices: choices.collect() }
    }
}

fn id_prefix(seat: Seat, layout: &TableLayout) -> String {
    if layout.is_flat { format!("seat{}-", seat + 1) } else { String::new() }
}
