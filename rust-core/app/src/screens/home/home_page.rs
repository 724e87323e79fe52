//! The first page: a big picture for each thing to play.

use pawgram_art::{Art, Drawing};
use pawgram_classroom::JoinedClass;
use pawgram_saves::Identity;
use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use crate::boundary::Delivery;
use crate::play::{Door, TableGame, can_lie_flat};
use crate::state::{Context, Controller, Friend, Picker, Roster, Route, friends, gate, teacher};
use crate::ui::{Control, Form, Image, Portrait, Rect, View, ViewContext};

/// Where each friend stands in the clearing, the first nearest to the player.
const FRIENDS_FEET: [(u16, u16); 9] = [
    (90, 104),
    (203, 105),
    (56, 106),
    (238, 107),
    (74, 74),
    (23, 104),
    (274, 105),
    (40, 72),
    (195, 74),
];

const NARROWEST_DOOR: f32 = 96.0;

pub(crate) struct HomePage {
    games: Vec<&'static dyn TableGame>,
    /// For each of the games, whether one is under way.
    is_waiting: Vec<bool>,
    roster: Roster,
    friends: Vec<Friend>,
    /// Whether it is in a class whose teacher has a device of her own, with codes to scan.
    is_in_class: bool,
    /// If it has any work to hand in.
    hand_in: Option<Route>,
    warning: Option<Message>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    Table(&'static dyn TableGame),
    Scan,
}

impl HomePage {
    pub(crate) fn new(games: Vec<&'static dyn TableGame>, cx: &mut Context) -> Self {
        let page = Self::of(games, cx);
        let player = cx.player();
        if cx.greeted.replace(player) != Some(player) {
            cx.call_out(if is_guest(cx) { msg::hello() } else { msg::hello_to(page.label(cx)) });
        }
        page
    }

    fn of(games: Vec<&'static dyn TableGame>, cx: &Context) -> Self {
        let has_other_device = |joined: &JoinedClass| {
            teacher::class(joined.register().id, cx.store())
                .is_none_or(|it| !teacher::is_only_tablet(&it, cx))
        };
        Self {
            is_waiting: games.iter().map(|game| game.is_unfinished(cx.store())).collect(),
            games,
            roster: Roster::load(cx.store()),
            friends: friends(cx),
            is_in_class: cx.joined.all().iter().any(has_other_device),
            hand_in: cx.joined.latest().map(|it| teacher::way_to_hand_in(it.register().id, cx)),
            warning: gate::warning(cx),
        }
    }

    /// Of the player who is playing.
    fn label(&self, cx: &ViewContext) -> String {
        let player = self.roster.everybody(cx).into_iter().find(|player| player.id == cx.player());
        player.map(|player| player.label).unwrap_or_default()
    }

    /// Her animal before its den, with the friends whom she has reached.
    fn clearing(&self, cx: &ViewContext) -> Drawing {
        let mut drawing = Drawing::new(300.0, 110.0);
        drawing.add(Art::HomeScene, Rect::new(0.0, 0.0, 300.0, 110.0));
        let reached = self.friends.iter().filter(|friend| friend.is_reached);
        let mut standing: Vec<_> = reached.zip(FRIENDS_FEET).collect();
        standing.sort_by_cached_key(|(_, (_, y))| usize::from(*y));
        for (friend, (x, y)) in standing {
            drawing.add(
                friend.story.friend,
                Rect::new(f32::from(x) - 19.0, f32::from(y) - 38.0, 38.0, 38.0),
            );
        }
        Portrait::of(&cx.profile).add_to(&mut drawing, Rect::new(108.0, 30.0, 74.0, 74.0));
        drawing
    }
}

impl Controller for HomePage {
    type Action = Action;

    fn handles_back(&self) -> bool {
        false
    }

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::new("home", msg::app_name(), Art::BackdropMeadow, cx);
        form.centre();
        form.emblem(Art::HomeLogo);
        form.notices(if cx.notices.is_empty() { &cx.report } else { &cx.notices });
        if let Some(warning) = &self.warning {
            form.news("warning", warning.clone());
        }
        if self.is_in_class {
            form.footer(
                Control::new("scan-lesson", msg::scan_lesson(), Action::Scan)
                    .picture(Art::ButtonCamera)
                    .captioned(),
            );
            if let Some(way) = &self.hand_in {
                form.footer(
                    Control::new("hand-in", msg::show_my_teacher(), Action::Go(way.clone()))
                        .picture(teacher::picture_of_hand_in(way))
                        .captioned(),
                );
            }
        }
        let playing = msg::change_player(self.label(cx));
        form.leading(
            Control::new("players", playing, Action::Go(Route::Players)).picture(medallion(cx)),
        );
        let gate = Action::Go(Route::gate(Route::GrownUps, Route::Home));
        let has_news = cx.health.recovered + cx.health.lost + cx.health.newer > 0;
        let art = if has_news { Art::BadgeWarning } else { Art::ButtonSettings };
        let gate = Control::new("grown-ups", msg::grown_ups(), gate).picture(art);
        // A teacher looks for it by name.
        let names_gate = can_lie_flat(cx);
        form.trailing(if names_gate { gate.captioned() } else { gate });

        let tile = |id, label, art, action| {
            Control::new(id, label, action).picture(Image::Wide(art)).captioned()
        };
        let mut trails = tile(
            "trails",
            msg::turtle_trails(),
            Art::HomeTrails,
            Action::Go(Route::Map { pack: None }),
        );
        if cx.profile.met.is_empty() && !self.is_in_class {
            // A newcomer would otherwise try the largest picture first.
            trails = trails.picture(Image::Wide(Art::HomeTrails).with_badge(Art::BadgePointer));
        }
        let door = |(&game, &is_waiting): (&&'static dyn TableGame, &bool)| {
            let Door { id, name, art } = game.door();
            let door = tile(id, name, art, Action::Table(game));
            if is_waiting {
                door.picture(Image::Wide(art).with_badge(Art::ButtonRun))
            } else {
                door
            }
        };
        let mazes = tile("mazes", msg::mouse_mazes(), Art::HomeMazes, Action::Go(Route::Mazes));
        let builder =
            tile("builder", msg::build_a_board(), Art::HomeBuilder, Action::Go(Route::OurBoards));
        let mut doors: Vec<_> = [trails, mazes]
            .into_iter()
            .chain(self.games.iter().zip(&self.is_waiting).map(door))
            .chain([builder])
            .collect();
        let name = if is_guest(cx) { msg::my_den() } else { msg::den_of(self.label(cx)) };
        let den = Control::new("den", name, Action::Go(Route::Den));
        let room = cx.safe_area();
        let narrowest = NARROWEST_DOOR * cx.window.font_scale.clamp(1.0, 1.5);
        let most = if room.width > room.height { doors.len() } else { 3 };
        let columns =
            (2..=most).rfind(|&columns| form.widest_big_tile(columns) >= narrowest).unwrap_or(2);
        let lines = doors.len().div_ceil(columns);
        let columns = doors.len().div_ceil(lines);
        // What the bar and the captions leave is shared between the clearing and the doors.
        let caption = 30.0 + 22.0 * cx.window.font_scale;
        let bars = if self.is_in_class { 180.0 } else { 76.0 };
        let gate_caption = if names_gate { 24.0 * cx.window.font_scale } else { 0.0 };
        let captions = (lines + 1) as f32 * caption + gate_caption;
        let news = form.news_count() as f32 * (40.0 + 24.0 * cx.window.font_scale);
        let height = (room.height - bars * cx.scale() - captions - news).max(150.0);
        let share = if lines == 1 { 0.5 } else { 0.74 / lines as f32 };
        let door_width =
            (height * share * 4.0 / 3.0).max(narrowest).min(form.widest_big_tile(columns));
        let clearing_height =
            (height - lines as f32 * door_width * 3.0 / 4.0).max(48.0 * cx.window.font_scale);
        form.big_tiles(
            "clearing",
            clearing_height * 300.0 / 110.0,
            vec![den.picture(self.clearing(cx)).captioned()],
        );
        for line in 0..lines {
            form.big_tiles(
                &format!("doors-{line}"),
                door_width,
                doors.drain(..columns.min(doors.len())).collect(),
            );
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        cx.play(Noise::Tap);
        cx.go(match action {
            Action::Scan => return Picker::Camera.open(cx),
            Action::Go(route) => route,
            Action::Table(game) if game.is_unfinished(cx.store()) => Route::Table(game.id()),
            Action::Table(game) => Route::Seating { game: game.id(), board: None },
        });
    }

    fn back(&mut self, _cx: &mut Context) {}

    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        if self.is_in_class { Picker::scanned_by_child(delivery, cx) } else { Some(delivery) }
    }

    /// A restore may have ended, or the school may have put the tablet in a class.
    fn collect(&mut self, cx: &mut Context) {
        *self = Self::of(self.games.clone(), cx);
    }
}

/// The player's animal in a golden ring, so that it looks like the button that it is.
fn medallion(cx: &ViewContext) -> Drawing {
    let (mut drawing, whole) = (Drawing::new(1.0, 1.0), Rect::new(0.0, 0.0, 1.0, 1.0));
    drawing.add(Art::MapStoneOpen, whole);
    Portrait::of(&cx.profile).add_to(&mut drawing, Rect { y: 0.16, ..whole.scaled(0.72) });
    drawing
}

fn is_guest(cx: &ViewContext) -> bool {
    cx.profile.identity_as(cx.player()) == Identity::GUEST
}
