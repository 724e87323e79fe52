//! One game in play. Each move is committed and saved before it is shown.

use pawgram_classroom::TURNS_IN_A_SPIN;
use pawgram_rules::Seat;
use pawgram_rules::turtles::{self, Card, Mode, Outcome, Program, Refusal};
use pawgram_saves::{Key, TurtleSave};
use pawgram_sound::Noise;
use pawgram_words::msg;

use super::action::TurtleAction;
use super::attempt::Attempt;
use super::company::arrivals;
use super::crown::Crown;
use super::dead_end::DeadEndCheck;
use super::finale::{greet_win, offers_after};
use super::hints::{HintOutcome, Hints};
use super::lesson::Lesson;
use super::mistakes::{Mistakes, mark, mark_bumps, pupils_slip};
use super::prompts::{first_bump, nudge, opening};
use super::refusals::{explain_idle_run, explain_refusal};
use super::saving::{record_turn, store};
use super::table_tips::{TableTips, rule_of, turn_into_edge, why_she_bumps};
use super::turns::TurtlePlay;
use crate::play::{
    Edit, EditOutcome, Game, GameView, PlaySource, Pointing, Row, Spot, TableOf, TrayButton,
    and_then,
};
use crate::state::{Context, Route, Sitter, names_of};
use crate::ui::{Choice, ViewContext};

pub(crate) struct TurtleTrails {
    pub(super) play: TurtlePlay,
    pub(super) source: PlaySource,
    pub(super) hints: Hints,
    pub(super) dead_end: DeadEndCheck,
    pub(super) attempt: Attempt,
    pub(super) crown: Crown,
    /// What the finale offers.
    pub(super) offers: Vec<Choice<Route>>,
    /// What the bug brings back after "Start again".
    before_restart: Option<TurtleSave>,
    mistakes: Mistakes,
    lesson: Lesson,
    tips: TableTips,
}

impl TurtleTrails {
    pub(crate) fn at_table(cx: &mut Context) -> Option<Self> {
        Some(Self::begin(cx.store().load(&Key::turtle_table())?, PlaySource::Table, cx))
    }

    fn new(save: TurtleSave, source: PlaySource, cx: &mut Context) -> Self {
        let mut play = TurtlePlay::new(save);
        match source {
            PlaySource::Level { .. } | PlaySource::Endless { .. } => {
                play.table.sitters = vec![Sitter::alone(cx)]
            }
            PlaySource::Table => play.table.seat_players(cx),
            PlaySource::Trial { ref back, .. } if matches!(**back, Route::BoardEditor { .. }) => {
                let (sitter, hat) = (&mut play.table.sitters[0], Sitter::alone(cx).face.hat);
                (sitter.face.hat, sitter.piece.hat) = (hat, hat);
            }
            PlaySource::Trial { .. } => {}
        }
        let best = source.result().and_then(|result| result.best.as_ref());
        let had_hint = source.had_hint(play.is_begun());
        play.table.has_strip |= source.rival().is_some();
        let mut game = Self {
            mistakes: Mistakes::recall(&mut play, cx),
            hints: Hints::default(),
            crown: Crown::default(),
            dead_end: DeadEndCheck::default(),
            attempt: Attempt::new(had_hint, best.map(Program::card_count)),
            offers: Vec::new(),
            before_restart: None,
            lesson: Lesson::begin(&play, &source, cx),
            tips: TableTips::begin(&play, &source, cx),
            play,
            source,
        };
        game.mark_mistake(cx);
        game.refresh(cx);
        game
    }

    pub(super) fn begin(save: TurtleSave, source: PlaySource, cx: &mut Context) -> Self {
        let mut game = Self::new(save, source, cx);
        if let Some(words) = opening(&game.play, &game.source, &game.lesson, cx) {
            game.play.table.coach.say(game.source.addressed(words, cx), cx);
        }
        game
    }

    pub(super) fn may_bug(&self, seat: Seat, cx: &ViewContext) -> bool {
        self.play.may_bug(seat, cx) || self.before_restart.is_some()
    }

    /// Her shortest win, while there is an empty row that could hold it.
    pub(super) fn best_on_offer(&self) -> Option<&Program> {
        let is_free = self.play.mode(0).is_whole_program() && self.play.table.rows(0).is_empty();
        self.source.result()?.best.as_ref().filter(|_| is_free)
    }

    fn mark_mistake(&mut self, cx: &mut Context) {
        match pupils_slip(&self.play, &self.source).and_then(|slip| slip.index) {
            Some(index) => mark(0, Spot { row: Row::Main, index }, &mut self.play, cx),
            None => self.mistakes.mark_failed_run(&mut self.play, cx),
        }
    }

    fn refuse(&mut self, seat: Seat, refusal: Refusal, cx: &mut Context) {
        cx.play(Noise::Oops);
        explain_refusal(seat, refusal, &mut self.play, cx);
        self.mistakes.store(&self.play, cx);
    }

    /// A winning program that could be shorter stays, to be worked on.
    fn restart(&mut self, cx: &mut Context) {
        let before = self.play.to_save();
        let (level, modes) = (before.game.level().clone(), before.game.modes().to_vec());
        let Ok(game) = turtles::Game::seated(level, modes, 0) else { return };
        let is_won = before.game.is_over();
        let start = game.level().start().cloned();
        let is_to_shorten = is_won
            && start.is_none()
            && self.play.stars() < 3
            && self.play.mode(0).is_whole_program();
        let drafts =
            if is_to_shorten { before.drafts.clone() } else { start.into_iter().collect() };
        self.carry_on_from(TurtleSave { game, drafts, ..before.clone() }, cx);
        self.attempt.had_hint &= !is_won;
        self.before_restart = (!is_won).then_some(before);
        if is_to_shorten {
            self.play.table.coach.say(msg::make_it_shorter(), cx);
        }
    }

    fn carry_on_from(&mut self, save: TurtleSave, cx: &mut Context) {
        let had_hint = self.attempt.had_hint;
        *self = Self::new(save, std::mem::take(&mut self.source), cx);
        self.attempt.had_hint = had_hint;
        self.save(cx);
    }

    fn lay_best(&mut self, cx: &mut Context) {
        let Some(best) = self.best_on_offer().cloned() else { return };
        self.play.table.editors[0].lay_out(&best.main, &best.function);
        cx.play(Noise::Lay);
        self.play.table.coach.say(msg::here_is_your_best(), cx);
        self.after_change(cx);
    }

    fn start_turn(&mut self, cx: &mut Context) -> Option<Seat> {
        let seat = self.play.game.start_next_turn()?;
        for (joined, _) in self.play.settle_seats() {
            cx.tell(msg::has_joined(self.play.table.name(joined)));
        }
        Some(seat)
    }

    /// Taking turns back takes back the changes of seat since, so those are made again.
    fn after_undo(&mut self, cx: &mut Context) {
        if !self.play.settle_seats().is_empty() {
            self.carry_on_from(self.play.to_save(), cx);
        }
        self.after_change(cx);
    }

    fn celebrate(&mut self, cx: &mut Context) {
        self.play.table.celebrate(cx);
        if !self.play.game.is_solo() {
            let sitters =
                arrivals(&self.play.game).into_iter().map(|seat| &self.play.table.sitters[seat]);
            let praise = names_of(sitters).map(msg::well_done_all);
            return self
                .play
                .table
                .coach
                .say(praise.into_iter().fold(msg::everybody_arrived(), and_then), cx);
        }
        self.crown.look(&self.play.game, cx);
        self.offers = offers_after(&self.play, &self.source, cx);
        let (words, shown) = greet_win(&self.play, &self.source, &self.attempt, &self.offers, cx);
        if let Some(id) = shown {
            self.play.table.point(Some(Pointing::Tap(0, TrayButton::Offer(id))), cx);
        }
        self.play.table.coach.say(words, cx);
    }

    fn note_hint(&mut self, is_last: bool, cx: &mut Context) {
        self.attempt.had_hint = true;
        self.source.record_hint(is_last, cx);
        self.save(cx);
    }

    fn save(&self, cx: &Context) {
        store(&self.play, &self.source, cx);
    }

    fn after_change(&mut self, cx: &mut Context) {
        self.save(cx);
        self.refresh(cx);
    }

    /// Drops what was said about the position before, and looks afresh once the board is still.
    fn refresh(&mut self, cx: &mut Context) {
        self.dead_end.look(&self.play, cx);
        if !self.play.table.playback.is_busy() {
            mark_bumps(&mut self.play);
        }
        let led = self.hints.seat_being_led(&self.play);
        self.hints.forget();
        self.mistakes.stop_searching_unless_failed(&self.play);
        if let Some(seat) = self.lesson.seat_to_guide(&self.play, cx).or(led) {
            self.hints.guide(seat, &self.play, cx);
        }
        self.play.table.point(self.lesson.pointing(&self.play, cx), cx);
        self.mistakes.store(&self.play, cx);
    }
}

impl Game for TurtleTrails {
    fn table_mut(&mut self) -> &mut TableOf<Self> {
        &mut self.play.table
    }

    fn edit(&mut self, seat: Seat, edit: Edit<Card>, cx: &mut Context) {
        let (rules, function) =
            (self.play.hand_rules(seat, cx), self.play.table.rows(seat).cards(Row::Function));
        let wins = |main| {
            let foreseen =
                self.play.game.foresee(seat, &Program { main, function: function.clone() });
            foreseen.is_ok_and(|(_, after)| after.turtles()[seat].arrived)
        };
        let outcome = self.play.table.edit_as_meant((seat, edit), wins, &rules, cx);
        if matches!(outcome, EditOutcome::Laid(_)) && self.play.mode(seat) == Mode::OneCard {
            self.run(seat, cx);
        } else if outcome.alters_rows() {
            // Mending is as good as pressing the bug. At a table, that would end her turn.
            if self.play.game.is_solo() && self.play.failed_turn().is_some() {
                self.play.undo(turtles::Game::press_bug, cx);
            }
            let ghost = self.play.ghost_run(seat).map(|run| run.finish().turtles()[seat]);
            self.play.table.announce_edit(seat, outcome, ghost.map(|end| (end.at, end.facing)), cx);
            self.save(cx);
            if !self.hints.is_for_other_than(seat) {
                self.refresh(cx);
            }
            if self.play.seat_to_play(cx) == Some(seat) {
                self.tips.tell(&mut self.play, cx);
            }
        } else if matches!(edit, Edit::Select(_)) {
            self.play.table.explain_selection(seat, &rules, cx);
        }
    }

    fn run(&mut self, seat: Seat, cx: &mut Context) {
        if !self.play.may_run(seat, cx) {
            return;
        }
        // Once, since at a table a failed run costs her the turn.
        if self.play.has_unused_function(seat)
            && !self.play.game.is_solo()
            && !std::mem::replace(&mut self.attempt.knows_of_unused_function, true)
        {
            self.play.table.point(Some(Pointing::TapCard(seat, Card::Frog)), cx);
            return self.play.table.coach.say(msg::frog_row_unused(), cx);
        }
        // The others move a little and stay there, so a newcomer expects the same.
        if self.lesson.is_new_to_tables(seat)
            && self.play.ghost_stops_short(seat)
            && !self.attempt.warned.contains(&seat)
        {
            self.attempt.warned.push(seat);
            let bumps = why_she_bumps(seat, &self.play).is_some();
            if let Some(index) = self.play.card_that_bumps(seat).filter(|_| bumps) {
                mark(seat, Spot { row: Row::Main, index }, &mut self.play, cx);
                self.mistakes.look_for_slip(seat, &self.play, cx);
            }
            let words = if bumps { msg::would_bump() } else { msg::would_stop_short() };
            return self.play.table.coach.say(words, cx);
        }
        if self.play.next_player().is_some() && !self.play.table.waits_to_join.is_empty() {
            // Somebody can only come in between two turns.
            self.start_turn(cx);
        }
        let turn = match self.play.run(seat, cx) {
            Ok(turn) => turn,
            Err(refusal) => return self.refuse(seat, refusal, cx),
        };
        if self.play.mode(seat) != Mode::OneCard {
            cx.call_out(msg::call_run());
        }
        self.play.table.editors[seat].mark = None;
        self.attempt.was_stuck |= self.source.is_stuck();
        self.attempt.note(&turn);
        record_turn(&self.play, &turn, self.attempt.had_hint, &mut self.source, cx);
        self.lesson.note_run();
        self.hints.note_run();
        self.before_restart.take_if(|_| turn.outcome == Outcome::Arrived);
        self.lesson.note_what_was_learned(seat, &self.play, &self.source, cx);
        self.after_change(cx);
    }

    fn bug(&mut self, seat: Seat, cx: &mut Context) {
        if self.play.would_bug_turn(seat) {
            self.play.undo(turtles::Game::press_bug, cx);
            self.attempt.taken_back = Some(self.play.draft(seat));
            let is_by_card = !self.play.mode(seat).is_whole_program();
            let at_fault = || turn_into_edge(seat, &self.play).or(self.play.card_that_bumps(seat));
            let at_fault = is_by_card.then(at_fault).flatten();
            if let Some(index) = at_fault {
                mark(seat, Spot { row: Row::Main, index }, &mut self.play, cx);
            }
            // Of a card at fault, the prompt has more to say.
            match is_by_card && at_fault.is_none() {
                true => self.play.table.call_bug(seat, cx),
                false => cx.call_out(msg::call_bug()),
            }
        } else if self.play.table.rows(seat).can_undo() {
            return self.edit(seat, Edit::Undo, cx);
        } else if let Some(save) = self.before_restart.take() {
            self.carry_on_from(save, cx);
            self.play.table.coach.say(msg::cards_are_back(), cx);
        }
        cx.play(Noise::Bug);
        self.after_undo(cx);
    }

    fn next_turn(&mut self, cx: &mut Context) {
        if let Some(seat) = self.start_turn(cx) {
            self.play.table.call_turn(seat, cx);
            self.after_change(cx);
            self.tips.tell(&mut self.play, cx);
        }
    }

    fn nudge(&mut self, cx: &mut Context) {
        let (words, pointing) =
            nudge(&self.play, &self.lesson, self.attempt.taken_back.as_ref(), cx);
        match words {
            Some(words) => self.play.table.coach.say(words, cx),
            None => self.play.table.coach.say_again(cx),
        }
        self.play.table.remind(pointing, cx);
    }

    fn explain_run(&mut self, seat: Seat, cx: &mut Context) {
        explain_idle_run(seat, &mut self.play, cx);
    }

    fn show_me(&mut self, cx: &mut Context) {
        self.hints.leads_all_the_way = self.source.is_stuck();
        self.hints.show_next_card(self.seat_in_focus(), &self.play, cx);
    }

    fn point_the_way(&mut self, seat: Seat, cx: &mut Context) {
        self.hints.guide(seat, &self.play, cx);
    }

    fn back_to_start(&mut self, cx: &mut Context) {
        if self.play.failed_turn().is_some() {
            self.play.undo(turtles::Game::press_bug, cx);
            self.play.table.playback.stop();
            self.after_undo(cx);
        }
    }

    fn take_back_to(&mut self, index: usize, cx: &mut Context) {
        for _ in 0..self.play.game.history().len() {
            if self.play.game.cards_played(0) <= index {
                break;
            }
            self.play.undo(turtles::Game::undo, cx);
        }
        cx.play(Noise::Bug);
        self.after_undo(cx);
    }

    fn note_help(&mut self, cx: &mut Context) {
        self.note_hint(false, cx);
    }

    fn act(&mut self, action: TurtleAction, cx: &mut Context) {
        match action {
            TurtleAction::Pass => {
                self.start_turn(cx);
                if self.play.game.pass().is_ok() {
                    self.after_change(cx);
                }
            }
            TurtleAction::Hint(seat) => {
                self.hints.ask(seat, self.source.is_stuck(), &mut self.play, cx)
            }
            TurtleAction::ShowWayToRing(seat) => {
                self.hints.show_way_to_ring(seat, &mut self.play, cx)
            }
            TurtleAction::Rewind(turns) => {
                (0..turns).for_each(|_| self.play.undo(turtles::Game::undo, cx));
                self.after_undo(cx);
            }
            TurtleAction::Restart => self.restart(cx),
            TurtleAction::LayBest => self.lay_best(cx),
            TurtleAction::ShowBoard(board) => {
                self.play.show_board(board);
                cx.play(Noise::Tap);
                self.hints.forget();
            }
            TurtleAction::AskAbout(thing) => {
                if let Some(tip) = rule_of(thing, self.seat_in_focus(), &self.play) {
                    self.play.table.coach.say(tip, cx);
                }
            }
            TurtleAction::Flag(_) | TurtleAction::Aim(_) => {}
            TurtleAction::Onward => cx.go(self.source.onward(cx)),
        }
    }

    fn save_chair(&mut self, seat: Seat, cx: &mut Context) {
        match self.source {
            PlaySource::Level { .. } | PlaySource::Endless { .. } => {
                cx.change_profile(|profile| profile.no_ghost = self.play.table.chair(seat).no_ghost)
            }
            PlaySource::Table => self.play.table.remember_chair(seat, cx),
            PlaySource::Trial { .. } => {}
        }
        self.save(cx);
    }

    fn after_playback(&mut self, cx: &mut Context) {
        // It was a hint's rehearsal, and the hint stays.
        if self.hints.shown().is_some() {
            return self.hints.after_rehearsal(&mut self.play, cx);
        }
        if self.play.play_next_board(cx) {
            return cx.announce(&msg::said_board(
                self.play.boards.as_ref().map_or(1, |boards| boards.wins.len()),
            ));
        }
        self.mark_mistake(cx);
        self.refresh(cx);
        let (seat, advice) = (self.play.active_seat(), self.attempt.take_advice());
        if self.play.game.is_over() {
            self.celebrate(cx);
        } else if Lesson::is_first_bump(&self.play, cx) {
            let line = first_bump(seat, &self.play);
            self.play.table.coach.say(line, cx);
            self.hints.forget();
            self.play.table.point(Some(Pointing::Tap(seat, TrayButton::Bug)), cx);
        } else if let Some(advice) = advice.filter(|_| self.play.game.is_solo()) {
            self.play.table.coach.say(advice, cx);
            let has_hints = !self.play.table.chair(seat).no_hints;
            self.play.table.point(has_hints.then_some(Pointing::Tap(seat, TrayButton::Hint)), cx);
        } else {
            self.tips.tell(&mut self.play, cx);
            // Or the next player's hand would take its place.
            if self.play.table.is_pointing_at(TrayButton::Bug) && !self.play.game.is_solo() {
                self.hints.forget();
            }
            // The line says so too, but she may not read.
            if self.play.game.is_solo()
                && self.play.turns_on_the_spot() > TURNS_IN_A_SPIN
                && !self.play.table.chair(seat).no_hints
            {
                self.play.table.remind(Some(Pointing::Tap(seat, TrayButton::Hint)), cx);
            }
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        if self.crown.collect() && self.play.is_finished() {
            self.source.record_crown(cx);
            cx.play(Noise::Surprise);
            self.play.table.coach.say(msg::praise_crown(), cx);
        }
        self.mistakes.collect(&mut self.play, cx);
        match self.hints.collect(&mut self.play, cx) {
            Some(HintOutcome::Given { is_last }) => self.note_hint(is_last, cx),
            Some(HintOutcome::TakeBack { is_first }) => {
                if is_first {
                    self.note_hint(false, cx);
                }
                self.play.undo(turtles::Game::press_bug, cx);
                cx.play(Noise::Bug);
                self.after_undo(cx);
            }
            Some(HintOutcome::NoWay) => self.dead_end.look_again(&self.play, cx),
            None => {}
        }
        self.dead_end.collect(cx);
        self.mistakes.store(&self.play, cx);
    }

    fn dismiss_news(&mut self) {
        self.dead_end.dismiss();
    }
}
