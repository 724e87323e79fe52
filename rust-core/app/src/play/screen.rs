//! The one screen on which every game is played.

use pawgram_art::{Art, palette};
use pawgram_rules::Seat;
use pawgram_sound::Noise;
use pawgram_words::{Argument, msg};

use super::action::{Adjustment, PlayAction};
use super::adviser::{Adviser, is_advising};
use super::badges::draw_call_for_help;
use super::coach::{Prompt, and_then};
use super::critter::draw_critter;
use super::ending::Ending;
use super::game::{ActionOf, Game};
use super::life::Fidget;
use super::menu::{game_menu, next_speed};
use super::moving::{ask_for, drag_piece, move_piece, offer_piece};
use super::program_editor::{Row, TrayButton};
use super::raised_paw::RaisedPaw;
use super::source::PlaySource;
use super::teaching_hand::Pointing;
use super::too_small::draw_too_small;
use super::tray::draw_trays;
use crate::state::{Context, Controller, Route};
use crate::ui::{Popup, Scene, View, ViewContext};

/// A turn at a table has fewer stops than this for a screen reader, with the two of the teaching hand.
const MOST_STOPS: usize = 90;

pub(crate) struct GameScreen<G> {
    game: G,
    cover: Option<Cover>,
    ending: Option<Ending>,
    paw: RaisedPaw,
    adviser: Adviser,
    /// In a lesson, who is at work.
    pupils: Option<Argument>,
}

/// Whether a grown-up opens the game, to talk it over with the child.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Helper {
    Absent,
    Present,
}

#[derive(Clone, Copy, PartialEq)]
enum Cover {
    /// It holds the playback.
    Menu,
    HowToPlay,
    Paw,
}

impl<G: Game> GameScreen<G> {
    pub(crate) fn new(game: G, helper: Helper, cx: &mut Context) -> Self {
        let paw = RaisedPaw::new(game.source(), cx);
        let pupils = game.source().and_then(|source| source.pupils(cx));
        let mut screen =
            Self { game, cover: None, ending: None, paw, adviser: Adviser::default(), pupils };
        screen.game.table_mut().is_replay = screen.game.source().is_some_and(PlaySource::is_replay);
        screen.game.table_mut().explain_waiting(cx);
        if helper == Helper::Present && screen.game.source().is_some_and(PlaySource::is_stuck) {
            screen.adviser.look_for_slip(&screen.game, cx);
            screen.answer_paw(cx);
        }
        screen.coach(cx);
        screen
    }

    /// Call it after anything that may change the game.
    fn coach(&mut self, cx: &mut Context) {
        let (seat, has_company) = (self.game.seat_in_focus(), self.game.table().seats().len() > 1);
        let has_ended = has_company && self.game.is_finished();
        if has_ended != self.ending.is_some() {
            self.ending = has_ended.then(|| self.game.ending()).flatten();
        }
        let prompt = match self.game.table().chore() {
            Some(chore) => Some(ask_for(&chore, self.game.table_mut(), cx)),
            // It stays while the bug takes them back to the card that it speaks of.
            None if is_advising(&self.game) => {
                Some(Prompt::shown(self.adviser.advice(&self.game).unwrap_or_else(msg::reading)))
            }
            None if self.game.table().playback.is_paused() => Some(Prompt::shown(msg::is_paused())),
            None => self.game.prompt(cx),
        };
        let table = self.game.table_mut();
        table.turn_to(seat, cx);
        table.coach.follow(prompt, cx);
    }

    /// The paw goes up while a bump is being explained, so its own words wait until she is still.
    fn nudge(&mut self, cx: &mut Context) {
        if self.game.table().is_replay {
            return;
        }
        self.game.nudge(cx);
        // She may be about to tap that card, which would then go elsewhere.
        if !self.game.table().is_showing_where_card_goes()
            && self.paw.take_explanation(self.game.source())
        {
            let coach = &mut self.game.table_mut().coach;
            let words = coach.line().cloned().into_iter().fold(msg::paw_is_up(), and_then);
            coach.say(words, cx);
            self.game.table_mut().point(Some(Pointing::Tap(0, TrayButton::Paw)), cx);
        }
    }

    /// A teacher who wants to see a pupil's cards again does not think of the bug.
    fn run(&mut self, seat: Seat, cx: &mut Context) {
        if self.game.table().is_replay {
            self.game.back_to_start(cx);
        }
        self.game.run(seat, cx);
    }

    fn answer_paw(&mut self, cx: &mut Context) {
        self.cover = None;
        self.game.source().into_iter().for_each(|source| self.paw.answer(source, cx));
        self.game.back_to_start(cx);
        self.game.note_help(cx);
        self.adviser.advise(&mut self.game, cx);
    }

    fn is_covered(&self) -> bool {
        self.cover.is_some() || self.game.news().is_some()
    }

    fn is_held(&self) -> bool {
        self.cover == Some(Cover::Menu)
    }

    fn adjust(&mut self, adjustment: Adjustment, cx: &mut Context) {
        let table = self.game.table_mut();
        if table.playback.is_paused() {
            table.stop_pointing_at(TrayButton::Run, cx);
        }
        match adjustment {
            Adjustment::OpenMenu => self.cover = Some(Cover::Menu),
            Adjustment::CloseMenu => self.cover = None,
            Adjustment::FlipSound => cx.change_device(|device| device.muted ^= true),
            Adjustment::NextSpeed => {
                cx.change_device(|device| device.speed = next_speed(device.speed))
            }
            Adjustment::FlipGhost(seat) => {
                table.seating.chairs[seat].no_ghost ^= true;
                self.game.save_chair(seat, cx);
            }
            Adjustment::Pause => {
                table.playback.pause();
                // She may only have tapped Run twice.
                let run = table.playback.seat().map(|seat| Pointing::Tap(seat, TrayButton::Run));
                table.remind(run, cx);
            }
            Adjustment::Resume => table.playback.resume(),
            Adjustment::StepOn => table.playback.step(),
            Adjustment::StepBack => table.playback.step_back(),
        }
        cx.play(Noise::Tap);
    }

    fn popup(&self, cx: &ViewContext) -> Option<Popup<ActionOf<G>>> {
        match self.cover {
            Some(Cover::HowToPlay) => {
                let (art, words) = self.game.how_to_play(cx);
                Some(Popup::advice(art, words, PlayAction::HowToPlay, PlayAction::Dismiss))
            }
            Some(Cover::Menu) => {
                let (seat, mut own) = self.game.menu(cx);
                own.extend(self.paw.pass_on());
                Some(game_menu(self.game.title(cx), seat, self.game.table().chair(seat), own, cx))
            }
            Some(Cover::Paw) => Some(self.paw.popup(self.game.help_choices(cx))),
            None => self.game.news(),
        }
    }
}

impl<G: Game> Controller for GameScreen<G> {
    type Action = ActionOf<G>;

    fn view(&self, cx: &ViewContext) -> View<Self::Action> {
        let (game, table) = (&self.game, self.game.table());
        let layout = table.layout(cx);
        let mut scene = Scene::new(game.title(cx), game.scenery().backdrop, cx);
        if layout.is_too_small {
            draw_too_small(PlayAction::go(game.parent()), &mut scene, cx);
            return View::Stage(scene);
        }
        let (seat, has_company) = (table.focus(), table.seats().len() > 1);
        let (rim, summary) = match has_company && self.ending.is_none() {
            true => (
                table.animal(seat).color(),
                and_then(msg::turn_of(table.name(seat)), game.summary()),
            ),
            false => (palette::SAND, game.summary()),
        };
        // On a flat tablet, the trays have the names.
        let is_named =
            has_company && self.ending.is_none() && !layout.is_flat && !game.asks_everybody();
        let name = is_named.then(|| table.name(seat)).or_else(|| self.pupils.clone());
        table.coach.draw((&table.sitters[seat], name), rim, summary, &layout, &mut scene, cx);

        let (parent, menu) = (game.parent(), PlayAction::Adjust(Adjustment::OpenMenu));
        // An arrow here is taken for a card by those who cannot read.
        let way_out = match parent {
            Route::Map { .. } | Route::Mazes => Art::ButtonMap,
            Route::Home => Art::ButtonHome,
            _ => Art::ButtonClose,
        };
        scene.button("back", way_out, msg::back(), layout.back, Some(PlayAction::go(parent)));
        scene.button("menu", Art::ButtonMenu, msg::menu(), layout.menu, Some(menu));
        if let Some(banner) = layout.banner {
            game.draw_banner(banner, &mut scene, cx);
        }
        let board = table.board(&layout, cx);
        if let Some(critter) = game.scenery().critter {
            let hop = table.life.time_in(Fidget::CritterHop);
            draw_critter(critter, hop, board.area(), layout.board, &mut scene, cx);
        }
        board.draw_floor(game.scenery(), &mut scene);
        game.draw_board(board, &mut scene, cx);
        if let Some(ending) = &self.ending {
            ending.draw(&table.sitters, (board, layout.board), &mut scene, cx);
        } else if let Some(marker) =
            game.turn_marker(seat).filter(|_| has_company && !table.playback.is_busy())
        {
            marker.draw(table, layout.tray(seat).place.frame.degrees(), board, &mut scene);
        }
        draw_trays(table, &layout, &mut scene, |tray, scene| game.draw_tray(tray, scene, cx));
        if self.paw.is_up(game.source()) {
            draw_call_for_help(&self.paw.sign, layout.board, board, &mut scene, cx);
        }
        game.draw_over_board(&layout, &mut scene, cx);
        if let Some(chore) = table.chore() {
            offer_piece(&chore, msg::the_piece(table.name(chore.seat)), board, &mut scene);
        }
        scene.shorten_reading(if has_company { MOST_STOPS - 2 } else { usize::MAX });
        table.draw_flourishes(|seat| game.hand_rules(seat, cx), &layout, &mut scene, cx);
        if let Some(popup) = self.popup(cx) {
            popup.draw(&mut scene, cx);
        }
        View::Stage(scene)
    }

    fn act(&mut self, action: Self::Action, cx: &mut Context) {
        if action.is_move() {
            self.game.table_mut().note_progress();
        }

        if action.ends_advice() {
            self.game.table_mut().advice = None;
        }
        if action.turns_to_other_help() {
            self.adviser.give_way();
        }
        let before = self.adviser.trouble(&self.game);
        match action {
            PlayAction::Edit(seat, edit) => self.game.edit(seat, edit, cx),
            PlayAction::Run(seat) => self.run(seat, cx),
            PlayAction::Step(seat) => {
                self.run(seat, cx);
                self.game.table_mut().playback.step();
            }
            PlayAction::Bug(seat) => {
                if !self.adviser.take_back(&mut self.game, cx) {
                    self.game.bug(seat, cx);
                }
            }
            PlayAction::NextTurn => self.game.next_turn(cx),
            PlayAction::Cheer(seat) => self.game.table_mut().cheer(seat, cx),
            PlayAction::DragPiece(step) => {
                let head_start = drag_piece(step, self.game.table_mut(), cx);
                self.advance(head_start, cx);
            }
            PlayAction::MovePiece(gesture) => move_piece(gesture, self.game.table_mut(), cx),
            PlayAction::ReplayRoutes => self.ending.iter_mut().for_each(Ending::replay),
            PlayAction::Poke(seat) => {
                self.game.table_mut().life.start(Fidget::Giggle(seat));
                cx.play_as(Noise::Giggle, self.game.table().voice(seat, cx), false);
            }
            PlayAction::TapCritter => {
                self.game.table_mut().life.start(Fidget::CritterHop);
                cx.play(Noise::Chirp);
            }
            PlayAction::Explain(words) => self.game.table_mut().coach.say(*words, cx),
            PlayAction::OpenPaw => {
                self.game.table_mut().stop_pointing_at(TrayButton::Paw, cx);
                self.adviser.look_for_slip(&self.game, cx);
                cx.call_out(msg::paw_is_up());
                self.cover = Some(Cover::Paw);
            }
            PlayAction::AnswerPaw => self.answer_paw(cx),
            PlayAction::SayAgain => {
                let line = self.game.table().coach.line().map(|line| cx.words.text(line));
                if let Some(line) = line {
                    cx.read_aloud(line);
                }
            }
            PlayAction::AskWhy(seat, TrayButton::Bug) => {
                let table = self.game.table();
                let has_played = !table.rows(seat).played_before(Row::Main).is_empty();
                // She is sorry about a card, so the hand shows the one that puts it right.
                if has_played
                    && !table.chair(seat).no_hints
                    && seat == self.game.seat_in_focus()
                    && !table.playback.is_busy()
                {
                    self.game.point_the_way(seat, cx);
                }
                let why = if has_played {
                    msg::too_late_to_take_back()
                } else {
                    msg::nothing_to_take_back()
                };
                self.game.table_mut().coach.say(why, cx);
            }
            PlayAction::AskWhy(seat, _) => self.game.explain_run(seat, cx),
            PlayAction::Skip => {
                self.game.table_mut().playback.stop();
                self.game.after_playback(cx);
            }
            PlayAction::Adjust(adjustment) => self.adjust(adjustment, cx),
            PlayAction::ShowMe => {
                self.cover = None;
                self.game.show_me(cx);
            }
            PlayAction::HowToPlay => {
                self.cover = Some(Cover::HowToPlay);
                cx.read_aloud(self.game.how_to_play(cx).1);
            }
            PlayAction::Dismiss => {
                self.cover = None;
                self.game.dismiss_news();
            }
            PlayAction::Go(route) => cx.go(*route),
            PlayAction::Own(action) => self.game.act(action, cx),
            PlayAction::FromMenu(action) => {
                self.cover = None;
                self.game.act(action, cx);
            }
        }
        if let Some(source) = self.game.source().filter(|_| self.adviser.is_following()) {
            self.paw.overlook_new_try(source);
        }
        self.adviser.follow(before, &mut self.game, cx);
        self.coach(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        match self.is_covered() {
            true => self.act(PlayAction::Dismiss, cx),
            false => cx.go(self.game.parent()),
        }
    }

    fn is_moving(&self) -> bool {
        self.game.table().is_moving(self.is_held())
            || self.ending.as_ref().is_some_and(Ending::is_moving)
            || (self.cover.is_none() && self.game.is_moving())
    }

    fn advance(&mut self, millis: f32, cx: &mut Context) {
        self.ending.iter_mut().for_each(|ending| ending.advance(millis, cx));
        let is_held = self.is_held();
        if self.game.table_mut().advance(millis, is_held, cx) {
            self.game.after_playback(cx);
        } else if self.cover.is_none() {
            self.game.advance(millis, cx);
        }
        self.coach(cx);
    }

    fn wake_after(&self, cx: &ViewContext) -> Option<u32> {
        let table = self.game.table();
        let is_idle = !self.is_covered() && (!table.playback.is_busy() || table.chore().is_some());
        table.life.wake_after(cx.reduced_motion()).filter(|_| is_idle)
    }

    fn wake(&mut self, millis: u32, cx: &mut Context) {
        if self.game.table_mut().life.wake(millis as f32, cx.reduced_motion()) {
            match self.game.table().chore() {
                Some(_) => {
                    self.game.table_mut().mover.has_the_knack = false;
                    self.game.table().coach.say_again(cx);
                }
                // They are talking it over.
                None if is_advising(&self.game) => {}
                None => self.nudge(cx),
            }
            self.coach(cx);
        }
    }

    fn stir(&mut self) {
        self.game.table_mut().life.stir();
    }

    fn collect(&mut self, cx: &mut Context) {
        self.game.collect(cx);
        self.adviser.collect(&mut self.game, cx);
        self.coach(cx);
    }
}
