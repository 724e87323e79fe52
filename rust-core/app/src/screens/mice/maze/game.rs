//! One maze in play. Each move is saved before it is shown.

use pawgram_classroom::FirstSlip;
use pawgram_packs::AnyLevel;
use pawgram_rules::Seat;
use pawgram_rules::mice::Card;
use pawgram_saves::{Key, MazeSave};
use pawgram_sound::Noise;
use pawgram_words::{Argument, msg};

use super::action::MazeAction;
use super::help::{Help, Request};
use super::runs::MazePlay;
use super::saving::{open_level, record_run, store};
use crate::play::{
    Edit, EditOutcome, Game, Mark, PlaySource, Pointing, SquareOrLine, TableOf, TrayButton,
    and_then, dare_in_words, dare_outcome, offer_to_show, offers,
};
use crate::screens::mice::picking::Picking;
use crate::state::{Context, Course, LevelRef, Route};
use crate::ui::{Choice, DragStep, ViewContext};

pub(crate) struct MazeGame {
    pub(super) play: MazePlay,
    pub(super) source: PlaySource,
    /// While the pad for a card is being chosen.
    pub(super) picking: Option<Picking>,
    pub(super) help: Help,
    pub(super) had_hint: bool,
    pub(super) offers: Vec<Choice<Route>>,
    has_failed_before: bool,
}

impl MazeGame {
    pub(crate) fn level(id: LevelRef, cx: &mut Context) -> Option<Self> {
        let (save, source) = open_level(id, cx)?;
        Self::new(save, source, cx)
    }

    pub(crate) fn endless(cx: &mut Context) -> Option<Self> {
        let save = cx.store().load(&Key::endless_maze(cx.player()))?;
        let source = PlaySource::Endless { course: Course::Mazes, is_counted: save.is_won() };
        Self::new(save, source, cx)
    }

    pub(crate) fn trial(save: MazeSave, back: Box<Route>, cx: &mut Context) -> Option<Self> {
        Self::new(save, PlaySource::trial(back, cx), cx)
    }

    fn new(save: MazeSave, source: PlaySource, cx: &mut Context) -> Option<Self> {
        let mut play = MazePlay::new(save, cx)?;
        play.table.has_strip = source.rival().is_some();
        mark_mistake(&mut play, &source, cx);
        let (help, had_hint) = (
            Help::new(&play, source.is_built_in_level(), cx),
            source.had_hint(!play.cards().is_empty()),
        );
        let mut game = Self {
            play,
            source,
            picking: None,
            help,
            had_hint,
            offers: Vec::new(),
            has_failed_before: false,
        };
        if game.play.run.is_none() {
            let dare = game.source.rival().map(|rival| dare_in_words(rival, None));
            let words =
                dare.into_iter().fold(game.task(cx), |task, dare| and_then(dare, task).into());
            game.play.table.coach.say(game.source.addressed(words, cx), cx);
        }
        game.refresh(cx);
        Some(game)
    }

    /// The level's own tip, or else the rule.
    pub(super) fn task(&self, cx: &ViewContext) -> Argument {
        match (self.source.own_tip(cx), self.play.maze.hide_cheese, self.play.maze.in_order) {
            (Some(tip), ..) => tip,
            (None, true, _) => msg::rule_hidden_cheese().into(),
            (None, false, true) => msg::rule_maze_in_order().into(),
            (None, false, false) => msg::rule_maze().into(),
        }
    }

    /// The pad that must be touched before the cards can run.
    pub(super) fn question(&self) -> Option<&Picking> {
        self.picking.as_ref().and_then(Picking::if_awaited)
    }

    fn pick(&mut self, place: SquareOrLine, cx: &mut Context) {
        let Some(picking) = &mut self.picking else { return };
        picking.preview(place, &mut self.play.table.editors[0]);
        self.play.drop_stale_warps();
        cx.play(Noise::Tap);
        cx.announce(&place.name());
        self.after_change(cx);
    }

    fn aim(&mut self, step: DragStep, cx: &mut Context) {
        let (DragStep::Start(finger) | DragStep::Move(finger)) = step else { return };
        let board = self.play.table.board(&self.play.table.layout(cx), cx);
        if let Some(place) = self.picking.as_ref().and_then(|it| it.newly_nearest(finger, board)) {
            self.pick(place, cx);
        }
    }

    /// A winning program that could be shorter stays, to be worked on. The bug brings back any other.
    fn restart(&mut self, cx: &mut Context) {
        let (is_won, is_to_shorten) =
            (self.play.is_won(), self.play.is_won() && self.play.stars() < 3);
        (self.play.run, self.picking, self.help.leads_all_the_way) = (None, None, false);
        self.play.table.playback.stop();
        self.had_hint &= !is_won;
        match is_to_shorten {
            true => self.play.table.coach.say(msg::make_it_shorter(), cx),
            false => self.play.table.editors[0].lay_out(&[], &[]),
        }
        self.after_change(cx);
    }

    fn celebrate(&mut self, cx: &mut Context) {
        let cards = self.play.cards().len();
        let praise = match (self.has_failed_before, self.play.stars()) {
            (true, _) => msg::praise_bug_found(),
            (false, 3) if cards.is_multiple_of(2) => msg::praise_shortest(),
            (false, _) => msg::praise_cheese(),
        };
        self.play.table.celebrate(cx);
        self.play.table.coach.say(dare_outcome(self.source.rival(), cards).unwrap_or(praise), cx);
        self.offers =
            offers(&self.source, AnyLevel::Mice(self.play.level.clone()), cards, None, cx);
        if let Some(id) = offer_to_show(&self.offers, cx) {
            self.play.table.point(Some(Pointing::Tap(0, TrayButton::Offer(id))), cx);
        }
    }

    fn after_change(&mut self, cx: &mut Context) {
        store(&self.play, &self.source, cx);
        self.refresh(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.help.refresh(&self.play, cx);
        let is_due = self.play.has_failed()
            || self.card_too_many().is_some()
            || (self.play.is_won() && self.help.is_teaching());
        self.play.table.point(self.next_thing_to_do().filter(|_| is_due), cx);
    }

    fn next_thing_to_do(&self) -> Option<Pointing<Card>> {
        let (play, chair) = (&self.play, self.play.table.chair(0));
        let would_win = || {
            !chair.no_ghost
                && !play.maze.hide_cheese
                && play.level.preview_maze(&play.cards()).is_won()
        };
        let button = match self.question() {
            _ if play.table.playback.is_busy() => return None,
            _ if play.is_won() => TrayButton::Onward,
            _ if play.has_failed() => TrayButton::Bug,
            Some(picking) => return picking.example().map(Pointing::TapOnBoard),
            None if would_win() => TrayButton::Run,
            None => {
                let hint = (!chair.no_hints).then_some(Pointing::Tap(0, TrayButton::Hint));
                return self.card_too_many().or(hint);
            }
        };
        Some(Pointing::Tap(0, button))
    }

    /// Taking the marked card to the bin, if those before it would win.
    fn card_too_many(&self) -> Option<Pointing<Card>> {
        let (play, cards) = (&self.play, self.play.cards());
        let Some(Mark::Card(id)) = play.table.editors[0].mark else { return None };
        let spot = play.table.rows(0).spot_of(id).filter(|_| play.run.is_none())?;
        let is_spare = play.level.preview_maze(&cards[..spot.index]).is_won();
        is_spare.then(|| Pointing::Remove(0, cards[spot.index], spot))
    }
}

/// In a replay whose cards are still the pupil's.
pub(super) fn pupils_slip<'a>(play: &MazePlay, source: &'a PlaySource) -> Option<&'a FirstSlip> {
    source.pupils_slip(|cell| cell.mouse_program == Some(play.cards()))
}

fn mark_mistake(play: &mut MazePlay, source: &PlaySource, cx: &Context) {
    match pupils_slip(play, source).and_then(|slip| slip.index) {
        Some(index) => play.mark(index, cx),
        None => play.mark_failed_run(cx),
    }
}

impl Game for MazeGame {
    fn table_mut(&mut self) -> &mut TableOf<Self> {
        &mut self.play.table
    }

    fn edit(&mut self, seat: Seat, edit: Edit<Card>, cx: &mut Context) {
        let rules = self.play.hand_rules();
        let wins = |row: Vec<Card>| self.play.level.preview_maze(&row).is_won();
        let outcome = self.play.table.edit_as_meant((seat, edit), wins, &rules, cx);
        let touched = match outcome {
            EditOutcome::Laid(id) | EditOutcome::Replaced(id) => Some(id),
            EditOutcome::Pointed => self.play.table.editors[seat].selected(),
            _ => None,
        };
        if outcome.alters_rows() {
            self.play.drop_stale_warps();
            let end = self.play.level.preview_maze(&self.play.cards()).position.mice()[seat];
            let ghost = (!self.play.table.chair(seat).no_ghost).then_some((end.at, end.facing));
            self.play.table.announce_edit(seat, outcome, ghost, cx);
        }
        let picking = touched.and_then(|id| self.play.picking_for(id));
        // Mending is as good as pressing the bug.
        if outcome.alters_rows()
            || picking.is_some()
            || (outcome == EditOutcome::Pointed && self.picking.is_some())
        {
            self.picking = picking.or_else(|| self.play.last_warp());
            self.play.rewind(cx);
            // Once a run has shown it, a crash keeps its red face until it is mended.
            let crash = self.play.level.preview_maze(&self.play.cards()).crash;
            if let Some(fault) = crash.filter(|_| {
                self.has_failed_before
                    && outcome.alters_rows()
                    && !self.play.table.chair(seat).no_ghost
            }) {
                self.play.mark_slip_before(fault.card, cx);
            }
            self.after_change(cx);
        }
        if matches!(edit, Edit::Select(_)) && self.question().is_none() {
            self.play.table.explain_selection(seat, &self.play.hand_rules(), cx);
        }
    }

    fn run(&mut self, _seat: Seat, cx: &mut Context) {
        if self.play.may_run() && self.play.run(cx).is_ok() {
            self.picking = None;
            self.has_failed_before |= self.play.has_failed();
            cx.call_out(msg::call_run());
            record_run(&self.play, self.had_hint, &mut self.source, cx);
            if self.play.is_won() {
                self.help.note_win(cx);
            }
            self.after_change(cx);
        }
    }

    fn bug(&mut self, seat: Seat, cx: &mut Context) {
        if self.play.run.is_none() {
            return self.edit(seat, Edit::Undo, cx);
        }
        self.play.rewind(cx);
        self.picking = self.play.last_warp();
        cx.call_out(msg::call_bug());
        cx.play(Noise::Bug);
        self.after_change(cx);
    }

    fn nudge(&mut self, cx: &mut Context) {
        self.play.table.coach.say_again(cx);
        self.play.table.remind(self.next_thing_to_do(), cx);
    }

    fn explain_run(&mut self, seat: Seat, cx: &mut Context) {
        let (words, pointing) = match self.play.has_failed() {
            _ if self.play.table.playback.is_busy() => return,
            true => (msg::press_bug_first(), self.next_thing_to_do()),
            false if self.question().is_some() => (msg::pick_warp(), self.next_thing_to_do()),
            false => (
                msg::lay_cards_first(),
                self.play.maze.cards.first().map(|&step| Pointing::TapCard(seat, step.into())),
            ),
        };
        self.play.table.coach.say(words, cx);
        self.play.table.remind(pointing, cx);
    }

    fn show_me(&mut self, cx: &mut Context) {
        self.back_to_start(cx);
        self.help.leads_all_the_way = self.source.is_stuck();
        self.help.search(Request::NextCard, &self.play, cx);
    }

    fn back_to_start(&mut self, cx: &mut Context) {
        self.play.table.playback.stop();
        if self.play.run.take().is_some() {
            self.after_change(cx);
        }
    }

    fn note_help(&mut self, cx: &mut Context) {
        self.had_hint = true;
        self.source.record_hint(false, cx);
    }

    fn act(&mut self, action: MazeAction, cx: &mut Context) {
        match action {
            MazeAction::Hint => {
                cx.play(Noise::Tap);
                self.back_to_start(cx);
                self.help.ask(&self.play, cx);
            }
            MazeAction::Aim(step) => self.aim(step, cx),
            MazeAction::Pick(place) => self.pick(place, cx),
            MazeAction::Restart => self.restart(cx),
            MazeAction::Onward => cx.go(self.source.onward(cx)),
        }
    }

    fn save_chair(&mut self, seat: Seat, cx: &mut Context) {
        cx.change_profile(|profile| profile.no_ghost = self.play.table.chair(seat).no_ghost);
    }

    fn after_playback(&mut self, cx: &mut Context) {
        mark_mistake(&mut self.play, &self.source, cx);
        self.refresh(cx);
        if self.play.is_won() {
            self.celebrate(cx);
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        let answered = self.help.collect(&mut self.play, self.picking.as_ref(), cx);
        if let Some(request) = answered.filter(|request| request.is_asked()) {
            self.had_hint = true;
            self.source.record_hint(request == Request::NextCard, cx);
        }
    }
}
