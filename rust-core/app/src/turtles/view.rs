//! Puts the scene together: the bar, the trays and what lies over them.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Mode, Phase};
use pawgram_words::Message;

use super::{Action, TurtleScreen, mode_art};
use crate::art::{Art, palette};
use crate::context::Context;
use crate::desk::{Marks, Offer, Painter, TrayLayout};
use crate::stage::{Choice, Layer, Point, Popup, Rect, Scene};
use crate::table::{RunButtons, TableAction};

impl TurtleScreen {
    pub(super) fn scene(&self, cx: &Context) -> Scene<Action> {
        let (layout, active) = (self.table.layout(cx), self.active_seat());
        let board = self.table.board(&layout, cx);
        let title = self.occasion.title(cx);
        let mut scene = Scene::new(title.clone(), self.occasion.backdrop(), cx);

        self.table.draw_bar(Action::Go(self.occasion.parent()), &layout, &mut scene);
        match layout.banner {
            Some(banner) if self.game.is_solo() => self.draw_title(title, banner, &mut scene, cx),
            Some(banner) => self.draw_portraits(active, banner, &mut scene),
            None => {}
        }
        self.draw_board(board, &mut scene, cx);
        let in_focus = self.next_player().filter(|_| layout.is_flat).unwrap_or(active);
        self.table.draw_trays(in_focus, &layout, &mut scene, |seat, tray, scene| {
            self.draw_tray(seat, tray, layout.is_flat, scene, cx)
        });
        if self.occasion.is_stuck() {
            // For a teacher who walks past.
            let corner = Rect::square(layout.board.at(1.0, 0.0) + Point::new(-22.0, 22.0), 40.0);
            scene.picture("stuck", Layer::Effect, Art::BadgeHelpMe, corner).pops();
            scene.target("stuck", Message::new("needs-help"), corner);
        }
        if self.is_finished() {
            self.draw_finale(board, &mut scene, cx);
        } else {
            self.describe_board(board, &mut scene);
        }
        self.table.draw_flourishes(|seat| self.offer(seat, cx), &layout, board, &mut scene, cx);
        if let Some(popup) = self.popup(cx) {
            popup.draw(&mut scene, cx);
        }
        scene
    }

    /// Over, and seen to be.
    pub(super) fn is_finished(&self) -> bool {
        self.game.is_over() && !self.table.playback.is_busy()
    }

    fn draw_title(&self, title: String, banner: Rect, scene: &mut Scene<Action>, cx: &Context) {
        let place = Rect::around(
            banner.centre(),
            (banner.width - 8.0).min(340.0 * cx.scale()),
            banner.height,
        );
        let label = Message::new("title-and-tip").with("title", title.as_str());
        scene.target("tip", label, place).on_tap(Some(Action::Tip));
        let mut plate = place.inset(2.0);
        scene.panel("title", Layer::Tray, palette::SAND, plate.height / 2.0, plate);
        scene.button_picture(
            "tip",
            Layer::Control,
            Art::ButtonSpeak,
            plate.cut_right(plate.height).inset(5.0),
        );
        plate.cut_left(8.0);
        scene.text("title", Layer::Control, title, 17.0 * cx.scale(), plate.inset(3.0));
    }

    /// A player who has arrived gets a button to cheer the others on.
    fn draw_portraits(&self, active: Seat, banner: Rect, scene: &mut Scene<Action>) {
        for (seat, place) in
            self.table.draw_portrait_discs(active, banner, scene).into_iter().enumerate()
        {
            let (id, animal) = (format!("portrait-{}", seat + 1), self.table.animal(seat));
            scene.button_picture(
                &id,
                Layer::Control,
                animal.face(),
                place.scaled(if seat == active { 0.82 } else { 0.66 }),
            );
            if self.is_seen_to_have_arrived(seat) {
                let corner = Rect::square(place.at(0.8, 0.8), place.width * 0.5);
                scene
                    .picture(("cheer", seat), Layer::Control, Art::ButtonCheer, corner)
                    .raised(1)
                    .pops();
                scene
                    .target(&id, self.cheer_label(seat), place)
                    .on_tap(Some(TableAction::Cheer(seat).into()));
            } else {
                scene.target(&id, animal.name(), place).selected(seat == active);
            }
        }
    }

    fn is_seen_to_have_arrived(&self, seat: Seat) -> bool {
        self.table.playback.position().unwrap_or(self.game.position()).turtles()[seat].arrived
    }

    fn cheer_label(&self, seat: Seat) -> Message {
        Message::new("cheer").with("animal", self.table.animal(seat).name())
    }

    /// The seat whose turn may be started now.
    fn next_player(&self) -> Option<Seat> {
        let is_between_turns = matches!(self.game.phase(), Phase::Ran(_) | Phase::Spent(_));
        self.game.next().filter(|_| is_between_turns && !self.table.playback.is_busy())
    }

    fn draw_tray(
        &self,
        seat: Seat,
        tray: &TrayLayout,
        is_flat: bool,
        scene: &mut Scene<Action>,
        cx: &Context,
    ) {
        let (table, offer) = (&self.table, self.offer(seat, cx));
        table.draw_bug(self.may_bug(seat, cx).then_some(Action::Bug(seat)), tray, scene);
        if let Some(next) =
            self.next_player().filter(|&next| !is_flat || (next == seat && !offer.is_open))
        {
            scene.mark_moment("next player");
            return table.draw_next_player(next, Action::NextTurn, tray.body.inner_square(), scene);
        }

        let lit =
            if table.playback.seat() == Some(seat) { table.playback.lit() } else { [None; 2] };
        let marks = Marks { lit, wrong: self.wrong[seat] };
        let painter = Painter {
            desk: &table.desks[seat],
            offer: &offer,
            layout: tray,
            marks,
            seat,
            wrap: Action::Desk,
        };
        if !self.game.is_solo() {
            table.draw_owner(
                seat,
                Message::new("cards-of").with("animal", table.animal(seat).name()),
                tray,
                scene,
            );
        }
        if self.is_finished() {
            painter.rows(scene);
            return self.draw_way_on(tray, scene);
        }
        if self.is_seen_to_have_arrived(seat) {
            painter.rows(scene);
            let cheer = Some(TableAction::Cheer(seat).into());
            scene.button(
                "cheer",
                Art::ButtonCheer,
                self.cheer_label(seat),
                tray.hand.inner_square(),
                cheer,
            );
            return;
        }
        painter.hand(scene);
        painter.rows(scene);
        if !painter.bin(scene) {
            self.draw_count(seat, tray, scene, cx);
        }
        self.draw_controls(seat, &offer, tray, scene);
    }

    fn draw_controls(
        &self,
        seat: Seat,
        offer: &Offer<Card>,
        tray: &TrayLayout,
        scene: &mut Scene<Action>,
    ) {
        let table = &self.table;
        let is_one_card = self.mode(seat) == Mode::OneCard;
        if !table.chair(seat).no_hints {
            let art = if self.advice.is_thinking_for(seat) {
                Art::BadgeThinking
            } else {
                Art::ButtonHint
            };
            let place = if is_one_card {
                Rect::square(tray.run.centre(), tray.hint.width)
            } else {
                tray.hint
            };
            let may_ask = offer.is_open && !table.playback.is_busy();
            scene.button(
                "hint",
                art,
                Message::new("hint"),
                place,
                may_ask.then_some(Action::Hint(seat)),
            );
        }
        if self.next_player() == Some(seat) {
            scene.mark_moment("next player");
            table.draw_next_player(seat, Action::NextTurn, tray.run, scene);
        } else if !is_one_card {
            let may_run = self.may_run(seat) && !table.playback.is_rewinding();
            let buttons = RunButtons {
                run: may_run.then_some(Action::Run(seat)),
                step: may_run.then_some(Action::Step(seat)),
            };
            table.draw_run_buttons(seat, buttons, tray, scene);
        }
    }

    /// How many cards are laid, where the number is the score or there is a limit.
    fn draw_count(&self, seat: Seat, tray: &TrayLayout, scene: &mut Scene<Action>, cx: &Context) {
        let played =
            if self.mode(seat).is_whole_program() { 0 } else { self.game.line(seat).card_count() };
        let cards = played + self.draft(seat).card_count();
        let (figures, label) = match self.game.level().max_cards() {
            Some(limit) => (
                Message::new("count-of-limit").with("limit", limit),
                Message::new("cards-of-limit").with("limit", limit),
            ),
            None if self.mode(seat) == Mode::Function => {
                (Message::new("count"), Message::new("card-count"))
            }
            None => return,
        };
        let mut place = tray.bin;
        scene.target("count", label.with("cards", cards), place);
        scene.picture(
            "count",
            Layer::Control,
            Art::BadgeCards,
            place.cut_top(place.height * 0.56).inner_square(),
        );
        scene.text(
            "count-text",
            Layer::Control,
            cx.say(&figures.with("cards", cards)),
            16.0 * cx.scale(),
            place,
        );
    }

    fn popup(&self, cx: &Context) -> Option<Popup<Action>> {
        let seat = self.active_seat();
        if self.is_tip_open {
            return Some(Popup::advice(
                mode_art(self.mode(seat)),
                self.tip(cx).into(),
                Action::Tip,
                Action::Dismiss,
            ));
        }
        if !self.table.is_menu_open {
            return self.lookout.news.map(|trouble| trouble.popup());
        }
        let (is_solo, is_to_play) = (
            self.game.is_solo(),
            self.game.phase() == Phase::ToPlay(seat) && !self.table.playback.is_busy(),
        );
        let choices = [
            (is_to_play && !self.table.chair(seat).no_hints).then(|| {
                Choice::new(
                    "show-me",
                    Art::ButtonShowMe,
                    Message::new("show-me"),
                    Action::ShowMe(seat),
                )
            }),
            (!is_solo).then(|| {
                Choice::new("rules", Art::ButtonSpeak, Message::new("how-to-play"), Action::Tip)
            }),
            (!is_solo && is_to_play)
                .then(|| Choice::new("pass", Art::ButtonPass, Message::new("pass"), Action::Pass)),
            is_solo.then(|| {
                Choice::new(
                    "restart",
                    Art::ButtonAgain,
                    Message::new("start-again"),
                    Action::Restart,
                )
            }),
            self.occasion.new_game().map(|route| {
                Choice::new(
                    "new-game",
                    Art::ButtonNewGame,
                    Message::new("new-game"),
                    Action::Go(route),
                )
            }),
        ];
        Some(self.table.menu(seat, choices.into_iter().flatten().collect(), cx))
    }
}
