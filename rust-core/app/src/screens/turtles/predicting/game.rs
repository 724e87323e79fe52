//! The flag, the run, and the help with them.

use pawgram_packs::AnyLevel;
use pawgram_rules::turtles::{self, Card, Task};
use pawgram_rules::{Seat, Square};
use pawgram_saves::{Guess, TurtleSave};
use pawgram_sound::Noise;
use pawgram_words::{Argument, msg};

use crate::play::{
    Edit, Game, HandRules, PlaySource, Pointing, SquareOrLine, TableOf, TrayButton, and_then,
    dare_in_words, offers, square_name,
};
use crate::screens::turtles::action::TurtleAction;
use crate::screens::turtles::beats::STEPS_LOOKED_AT;
use crate::screens::turtles::saving::{record_turn, store};
use crate::screens::turtles::turns::TurtlePlay;
use crate::state::{Context, Route, Sitter, solo_save};
use crate::ui::{Choice, DragStep, ViewContext};

const IDEA: &str = "predict";

pub(crate) struct Predicting {
    pub(super) play: TurtlePlay,
    pub(super) source: PlaySource,
    pub(super) had_hint: bool,
    pub(super) offers: Vec<Choice<Route>>,
    /// Where the first hint has left her to go on from.
    pub(super) halfway: Option<Square>,
    /// The hand then shows the answer: in her first such level, and after the last hint.
    is_shown: bool,
}

impl Predicting {
    pub(crate) fn new(save: TurtleSave, source: PlaySource, cx: &mut Context) -> Self {
        let drafts = save.game.level().start().cloned().into_iter().collect();
        let mut play = TurtlePlay::new(TurtleSave { drafts, ..save });
        (play.table.seating.chairs[0].no_ghost, play.table.has_strip) =
            (true, source.rival().is_some());
        if !source.is_trial() {
            play.table.sitters = vec![Sitter::alone(cx)];
        }
        let is_shown = source.is_built_in_level() && !cx.profile.met.contains(IDEA);
        let had_hint = source.had_hint(play.is_begun());
        let mut game = Self { play, source, had_hint, offers: Vec::new(), halfway: None, is_shown };
        if !game.play.is_begun() {
            let before = game.source.rival().map(|rival| dare_in_words(rival, Some(Task::Predict)));
            let words =
                before.into_iter().fold(msg::rule_predict(), |rule, dare| and_then(dare, rule));
            let words: Argument = game.source.own_tip(cx).into_iter().fold(words, and_then).into();
            game.play.table.coach.say(game.source.addressed(words, cx), cx);
        }
        game.teach(cx);
        game
    }

    pub(super) fn flag(&self) -> Option<Square> {
        self.play.guess.map(|guess| guess.flag)
    }

    pub(super) fn takes_flag(&self) -> bool {
        let playback = &self.play.table.playback;
        !self.play.is_won()
            && (!playback.is_busy() || playback.is_rewinding() || self.play.failed_turn().is_none())
    }

    pub(super) fn may_run(&self) -> bool {
        self.flag().is_some()
            && self.play.failed_turn().is_none()
            && !self.play.table.playback.is_busy()
    }

    fn plant(&mut self, flag: Square, cx: &mut Context) {
        if !self.takes_flag() || self.flag() == Some(flag) {
            return;
        }
        if self.play.failed_turn().is_some() {
            self.play.undo(turtles::Game::press_bug, cx);
        }
        self.play.guess =
            Some(Guess { flag, tries: self.play.guess.map_or(0, |guess| guess.tries) });
        cx.play(Noise::Lay);
        cx.announce(&msg::flag_is_on(square_name(flag)));
        self.after_change(cx);
    }

    fn aim(&mut self, step: DragStep, cx: &mut Context) {
        let (DragStep::Start(finger) | DragStep::Move(finger) | DragStep::Drop(finger)) = step
        else {
            return;
        };
        let board = self.play.table.board(&self.play.table.layout(cx), cx);
        if let Some(square) =
            self.play.table.size.squares().find(|&square| board.square(square).contains(finger))
        {
            self.plant(square, cx);
        }
    }

    /// First the run's first half, and then the answer.
    fn hint(&mut self, cx: &mut Context) {
        if self.play.failed_turn().is_some() {
            self.play.game.press_bug();
        }
        self.play.table.playback.stop();
        let mut position = self.play.game.position().clone();
        let run = self.play.game.try_on(0, 0, &self.play.draft(0));
        let deeds: Vec<_> = run.take(STEPS_LOOKED_AT).filter(|step| step.event.is_deed()).collect();
        self.is_shown |= self.halfway.is_some() || deeds.len() < 2;
        if self.is_shown {
            self.play.table.coach.say(
                msg::hint_flag(
                    self.play.game.level().stops_at().map_or_else(msg::thing_flag, square_name),
                ),
                cx,
            );
        } else {
            deeds[..deeds.len() / 2].iter().for_each(|step| position.apply(0, step.event));
            self.halfway = Some(position.turtles()[0].at);
            self.play.rehearse(0, deeds.len() / 2, cx);
            self.play.table.coach.say(msg::hint_first_half(), cx);
        }
        self.had_hint = true;
        self.source.record_hint(self.is_shown, cx);
        self.play.table.point(None, cx);
        self.after_change(cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        let (level, seating) = (self.play.game.level().clone(), self.play.table.seating.clone());
        // A try that has been seen counts until the level is won.
        let guess = self.play.guess.filter(|guess| guess.tries > 0 && !self.play.is_won());
        *self = Self::new(
            TurtleSave { seating, guess, ..solo_save(level, self.play.par) },
            std::mem::take(&mut self.source),
            cx,
        );
        self.after_change(cx);
    }

    fn after_change(&mut self, cx: &mut Context) {
        store(&self.play, &self.source, cx);
        self.teach(cx);
    }

    fn teach(&mut self, cx: &ViewContext) {
        let pointing = self
            .next_thing_to_do()
            .filter(|_| self.is_shown || self.play.failed_turn().is_some() && !self.play.is_won());
        self.play.table.point(pointing, cx);
    }

    fn next_thing_to_do(&self) -> Option<Pointing<Card>> {
        let tap = |button| Some(Pointing::Tap(0, button));
        // A first guess of her own is worth running, right or wrong.
        let is_untried = !self.had_hint && self.play.guess.is_some_and(|guess| guess.tries == 0);
        match self.play.game.level().stops_at() {
            _ if self.play.table.playback.is_busy() => None,
            _ if self.play.is_won() => tap(TrayButton::Onward),
            _ if self.play.failed_turn().is_some() => tap(TrayButton::Bug),
            Some(stop) if self.is_shown && self.flag() != Some(stop) && !is_untried => {
                Some(Pointing::TapOnBoard(SquareOrLine::Square(stop)))
            }
            _ if self.flag().is_some() => tap(TrayButton::Run),
            _ => tap(TrayButton::Hint).filter(|_| !self.play.table.chair(0).no_hints),
        }
    }
}

impl Game for Predicting {
    fn table_mut(&mut self) -> &mut TableOf<Self> {
        &mut self.play.table
    }

    /// Only turning the rows' pages comes to anything.
    fn edit(&mut self, seat: Seat, edit: Edit<Card>, cx: &mut Context) {
        let rules = HandRules { is_open: false, ..self.play.hand_rules(seat, cx) };
        self.play.table.edit(seat, edit, &rules, cx);
    }

    fn run(&mut self, seat: Seat, cx: &mut Context) {
        let Some(guess) = self.play.guess.filter(|_| self.may_run()) else { return };
        self.play.guess = Some(Guess { tries: guess.tries.saturating_add(1), ..guess });
        if let Ok(turn) = self.play.run(seat, cx) {
            cx.call_out(msg::call_run());
            record_turn(&self.play, &turn, self.had_hint, &mut self.source, cx);
        }
        if self.play.is_won() && self.source.is_built_in_level() {
            cx.change_profile(|profile| profile.met.extend([IDEA.to_owned()]));
        }
        self.after_change(cx);
    }

    fn bug(&mut self, _seat: Seat, cx: &mut Context) {
        self.play.undo(turtles::Game::press_bug, cx);
        cx.play(Noise::Bug);
        self.after_change(cx);
    }

    fn nudge(&mut self, cx: &mut Context) {
        self.play.table.coach.say_again(cx);
        self.play.table.remind(self.next_thing_to_do(), cx);
    }

    fn explain_run(&mut self, _seat: Seat, cx: &mut Context) {
        let words = if self.play.failed_turn().is_some() {
            msg::press_bug_first()
        } else {
            msg::rule_predict()
        };
        self.play.table.coach.say(words, cx);
    }

    fn show_me(&mut self, cx: &mut Context) {
        self.is_shown = true;
        self.hint(cx);
    }

    fn note_help(&mut self, cx: &mut Context) {
        self.had_hint = true;
        self.source.record_hint(false, cx);
    }

    fn act(&mut self, action: TurtleAction, cx: &mut Context) {
        match action {
            TurtleAction::Flag(square) => self.plant(square, cx),
            TurtleAction::Aim(step) => self.aim(step, cx),
            TurtleAction::Hint(_) => self.hint(cx),
            TurtleAction::Restart => self.restart(cx),
            TurtleAction::Onward => cx.go(self.source.onward(cx)),
            _ => {}
        }
    }

    /// There is no ghost here, whatever the menu says.
    fn save_chair(&mut self, _seat: Seat, _cx: &mut Context) {
        self.play.table.seating.chairs[0].no_ghost = true;
    }

    fn after_playback(&mut self, cx: &mut Context) {
        if self.play.is_won() {
            self.play.table.celebrate(cx);
            self.play.table.coach.say(msg::praise_predicted(), cx);
            self.offers = offers(
                &self.source,
                AnyLevel::Turtles(self.play.game.level().clone()),
                1,
                None,
                cx,
            );
        }
        self.teach(cx);
    }
}
