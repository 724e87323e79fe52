//! Puts the scene together: the bar, the trays and what lies over them.

use pawgram_rules::Seat;
use pawgram_rules::mice::{Phase, Roll};
use pawgram_words::Message;

use super::beats::MouseBeat;
use super::cards::{die_art, roll_name};
use super::picking::Purpose;
use super::{Action, MouseScreen};
use crate::art::{Art, Species, palette};
use crate::boundary::Key;
use crate::context::Context;
use crate::desk::{Mark, Marks, Painter, Row, Spot, TrayLayout};
use crate::route::Route;
use crate::stage::{Choice, Layer, Point, Popup, Rect, Scene, ease};
use crate::table::RunButtons;

impl MouseScreen {
    pub(super) fn scene(&self, cx: &Context) -> Scene<Action> {
        let (layout, active) = (self.table.layout(cx), self.active_seat());
        let board = self.table.board(&layout, cx);
        let mut scene = Scene::new(cx.say(&Message::new("cheese-chase")), Art::BackdropKitchen, cx);

        self.table.draw_bar(Action::Go(Route::Home), &layout, &mut scene);
        if let Some(banner) = layout.banner {
            self.draw_portraits(active, banner, &mut scene, cx);
        }
        self.draw_board(board, &mut scene, cx);
        let is_handing_over = layout.is_flat && self.game.can_bug() && self.is_awaited(active);
        let in_focus = self.game.next().filter(|_| is_handing_over).unwrap_or(active);
        self.table.draw_trays(in_focus, &layout, &mut scene, |seat, tray, scene| {
            self.draw_tray(seat, tray, layout.is_flat, scene, cx)
        });
        self.describe_board(board, &mut scene);
        self.table.draw_flourishes(|seat| self.offer(seat), &layout, board, &mut scene, cx);
        if let Some(popup) = self.popup(cx) {
            popup.draw(&mut scene, cx);
        }
        scene
    }

    fn score(&self, seat: Seat) -> Message {
        let cheese = self.shown_position().mice()[seat].cheese;
        Message::new("cheese-of")
            .with("animal", self.table.animal(seat).name())
            .with("cheese", cheese)
    }

    fn draw_score(&self, seat: Seat, place: Rect, scene: &mut Scene<Action>, cx: &Context) {
        let cheese = Message::new("count").with("cards", self.shown_position().mice()[seat].cheese);
        scene
            .plate(("score-rim", seat), Layer::Control, palette::INK, place.width, place)
            .raised(1);
        scene
            .plate(
                ("score-disc", seat),
                Layer::Control,
                palette::GOLD,
                place.width,
                place.inset(1.5),
            )
            .raised(2);
        scene
            .text(
                ("score", seat),
                Layer::Control,
                cx.say(&cheese),
                place.height * 0.62,
                place.inset(1.0),
            )
            .raised(1);
    }

    fn draw_portraits(&self, active: Seat, banner: Rect, scene: &mut Scene<Action>, cx: &Context) {
        for (seat, place) in
            self.table.draw_portrait_discs(active, banner, scene).into_iter().enumerate()
        {
            let opacity = if self.game.position().mice()[seat].has_left { 0.35 } else { 1.0 };
            let face = place.scaled(if seat == active { 0.82 } else { 0.66 });
            scene
                .picture(("portrait", seat), Layer::Control, self.table.animal(seat).face(), face)
                .faded(opacity)
                .glides();
            self.draw_score(seat, Rect::square(place.at(0.8, 0.78), place.width * 0.46), scene, cx);
            scene
                .target(&format!("portrait-{}", seat + 1), self.score(seat), place)
                .selected(seat == active);
        }
    }

    fn draw_tray(
        &self,
        seat: Seat,
        tray: &TrayLayout,
        is_flat: bool,
        scene: &mut Scene<Action>,
        cx: &Context,
    ) {
        let (table, is_active) = (&self.table, seat == self.active_seat());
        table.draw_bug(self.may_bug(seat).then_some(Action::Bug), tray, scene);
        table.draw_owner(seat, self.score(seat), tray, scene);
        if is_flat {
            self.draw_score(
                seat,
                Rect::square(tray.owner.at(0.85, 0.8), tray.owner.width * 0.46),
                scene,
                cx,
            );
        }
        match (table.playback.current(), self.game.phase()) {
            (Some((mover, MouseBeat::Roll(roll), time)), _) if mover == seat => {
                draw_rolling(roll, time, tray, scene, cx)
            }
            (_, Phase::Ran(last)) if self.is_awaited(last) => {
                self.draw_hand_over(seat, last, tray, is_flat, scene)
            }
            (_, Phase::Over) => {
                scene.mark_moment("over");
                let onward = Choice::new(
                    "onward",
                    Art::ButtonNext,
                    Message::new("onward"),
                    Some(Action::Go(Route::Results(Species::Mouse))),
                );
                table.draw_prompt(vec![onward], tray, scene);
            }
            _ if !is_active => self.draw_larder(seat, tray, scene),
            (_, Phase::LayCards { .. }) if self.is_die_unrolled() => {}
            (_, Phase::LayCards { .. }) => self.draw_cards(seat, tray, scene),
            (_, Phase::Ran(_)) if !table.desks[seat].is_empty() => {
                self.draw_cards(seat, tray, scene)
            }
            _ => self.draw_question(seat, tray, scene),
        }
        if is_active && !self.is_die_unrolled() {
            self.draw_die(tray, scene);
        }
    }

    /// A waiting seat shows the cheese that it has taken.
    fn draw_larder(&self, seat: Seat, tray: &TrayLayout, scene: &mut Scene<Action>) {
        let count = self.shown_position().mice()[seat].cheese;
        for (index, place) in tray.body.spread(count, tray.body.height * 0.55, 4.0).enumerate() {
            scene.picture(("larder", index), Layer::Card, Art::BoardCheese, place).pops();
        }
    }

    /// The roll is committed, but has not been seen to land.
    fn is_die_unrolled(&self) -> bool {
        self.table.playback.next_beat().is_some_and(|beat| matches!(beat, MouseBeat::Roll(_)))
    }

    fn draw_die(&self, tray: &TrayLayout, scene: &mut Scene<Action>) {
        let last_roll =
            || Some(self.game.turns().last().filter(|_| self.game.can_bug())?.play.roll());
        if let Some(roll) = self.game.phase().rolled().or_else(last_roll) {
            let from = scene.on_stage(tray.body.inner_square());
            scene
                .picture("rolled", Layer::Control, die_art(roll), tray.hint.scaled(0.92))
                .lives_at(from);
            scene.target("rolled", roll_name(roll), tray.hint);
        }
    }

    fn draw_hand_over(
        &self,
        seat: Seat,
        last: Seat,
        tray: &TrayLayout,
        is_flat: bool,
        scene: &mut Scene<Action>,
    ) {
        scene.mark_moment("next player");
        match self.game.next() {
            Some(next) if !is_flat || next == seat => {
                self.table.draw_next_player(next, Action::NextTurn, tray.body.inner_square(), scene)
            }
            None if seat == last => {
                let count = Choice::new(
                    "next-turn",
                    Art::ButtonCount,
                    Message::new("count-cheese"),
                    Some(Action::NextTurn),
                );
                self.table.draw_prompt(vec![count], tray, scene);
            }
            _ if seat == last && !self.table.desks[seat].is_empty() => {
                self.draw_cards(seat, tray, scene)
            }
            _ => self.draw_larder(seat, tray, scene),
        }
    }

    fn draw_cards(&self, seat: Seat, tray: &TrayLayout, scene: &mut Scene<Action>) {
        let (table, offer, desk) = (&self.table, self.offer(seat), &self.table.desks[seat]);
        let fault = self
            .shows_ghost(seat)
            .then(|| self.game.preview(seat, &self.draft(seat)).fault)
            .flatten();
        let faulty_card =
            fault.and_then(|fault| desk.id_at(Spot { row: Row::Main, index: fault.card }));
        let wrong = faulty_card.map(Mark::Card).or(self.was_refused.then_some(Mark::NextSlot));
        let painter = Painter {
            desk,
            offer: &offer,
            layout: tray,
            marks: Marks { lit: table.playback.lit(), wrong },
            seat,
            wrap: Action::Desk,
        };
        painter.hand(scene);
        painter.rows(scene);
        painter.bin(scene);
        if let Some(picking) = &self.picking {
            scene.mark_moment("warp");
            scene
                .button(
                    "confirm",
                    Art::ButtonTick,
                    picking.question(),
                    tray.run,
                    Some(Action::Confirm),
                )
                .shortcut(Some(Key::Enter));
        } else {
            let may_run = offer.is_open && !desk.is_empty();
            table.draw_run_buttons(
                seat,
                RunButtons {
                    run: may_run.then_some(Action::Run),
                    step: may_run.then_some(Action::Step),
                },
                tray,
                scene,
            );
        }
    }

    /// Whatever the seat is asked that is not answered with cards.
    fn draw_question(&self, seat: Seat, tray: &TrayLayout, scene: &mut Scene<Action>) {
        let may = |action| self.is_awaited(seat).then_some(action);
        let leave = || {
            Choice::new(
                "leave-walls",
                Art::ButtonLeaveWalls,
                Message::new("leave-walls"),
                may(Action::LeaveWalls),
            )
        };
        let choices = match (self.game.phase(), &self.picking) {
            (_, Some(picking)) => {
                if picking.purpose == Purpose::Pad {
                    scene.picture("pad-to-place", Layer::Control, Art::BoardWarp, tray.hint).pops();
                }
                let tick = Choice::new(
                    "confirm",
                    Art::ButtonTick,
                    picking.question(),
                    picking.preview.map(|_| Action::Confirm),
                );
                matches!(self.game.phase(), Phase::MoveWall(_))
                    .then(leave)
                    .into_iter()
                    .chain([tick])
                    .collect()
            }
            (Phase::Roll(_), _) if !self.table.playback.is_busy() => {
                let stop = || {
                    Choice::new(
                        "stop",
                        Art::ButtonCount,
                        Message::new("stop-and-count"),
                        may(Action::StopAndCount),
                    )
                };
                let die =
                    Choice::new("die", Art::DieUnrolled, Message::new("roll"), may(Action::Roll));
                self.game.may_stop_and_count().then(stop).into_iter().chain([die]).collect()
            }
            (Phase::LeaveWalls(_), _) if self.is_awaited(seat) => vec![leave()],
            (Phase::Tie(_), _) if self.is_tie_for_people() => vec![
                Choice::new(
                    "share",
                    Art::ButtonShareWin,
                    Message::new("share-win"),
                    Some(Action::ShareWin),
                ),
                Choice::new(
                    "race",
                    Art::ButtonRace,
                    Message::new("race-home"),
                    Some(Action::RaceHome),
                ),
            ],
            _ if self.is_person(seat) => Vec::new(),
            _ => {
                scene
                    .picture(
                        "thinking",
                        Layer::Control,
                        Art::BadgeThinking,
                        tray.body.inner_square().scaled(0.6),
                    )
                    .pops();
                Vec::new()
            }
        };
        scene.mark_moment(choices.iter().map(|choice| choice.id).collect::<Vec<_>>());
        self.table.draw_prompt(choices, tray, scene);
    }

    fn popup(&self, cx: &Context) -> Option<Popup<Action>> {
        if self.are_rules_open {
            return Some(Popup::advice(
                Art::BoardCheese,
                Message::new("intro-mice").into(),
                Action::Rules,
                Action::Dismiss,
            ));
        }
        let choices = || {
            vec![
                Choice::new("show-me", Art::ButtonShowMe, Message::new("show-me"), Action::ShowMe),
                Choice::new("rules", Art::ButtonSpeak, Message::new("how-to-play"), Action::Rules),
                Choice::new(
                    "new-game",
                    Art::ButtonNewGame,
                    Message::new("new-game"),
                    Action::Go(Route::Seating { species: Species::Mouse, board: None }),
                ),
            ]
        };
        self.table.is_menu_open.then(|| self.table.menu(self.active_seat(), choices(), cx))
    }
}

/// It tumbles through the faces, then rests on the one rolled.
fn draw_rolling(roll: Roll, time: f32, tray: &TrayLayout, scene: &mut Scene<Action>, cx: &Context) {
    let tumble = ease::between(time, 0.0, 0.62);
    let is_tumbling = tumble < 1.0 && !cx.reduced_motion();
    let face = if is_tumbling { Roll::ALL[(tumble.sqrt() * 11.0) as usize * 5 % 6] } else { roll };
    let rest = tray.body.inner_square().scaled(0.72);
    let (bounce, spin) = if is_tumbling {
        ((tumble * 9.4).sin().abs() * (1.0 - tumble), 540.0 * (1.0 - tumble).powi(2))
    } else {
        (0.0, 0.0)
    };
    let place = Rect::square(
        rest.centre() - Point::new(0.0, rest.height * 0.5 * bounce),
        rest.width.min(110.0),
    );
    scene.picture("rolling", Layer::Lifted, die_art(face), place).turned(spin);
}
