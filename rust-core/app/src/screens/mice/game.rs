//! One game in play. Each move is committed and saved before it is shown.

use pawgram_rules::mice::{self, Card, Cause, Fault, Move, Phase, Play, Refusal, SeatChange};
use pawgram_rules::{Seat, Square};
use pawgram_saves::Key;
use pawgram_sound::Noise;
use pawgram_words::msg;

use super::action::MouseAction;
use super::beats::fault_name;
use super::computer::{Computer, Plan};
use super::lesson::Lesson;
use super::picking::{Picking, Purpose};
use super::pointing::{next_thing_to_do, place_to_show, way_back_to_cheese};
use super::prompts;
use super::spare_cards::{fillers, has_cards_to_spare};
use super::turns::MousePlay;
use crate::play::{
    Edit, EditOutcome, Game, Mark, Objection, Pointing, Row, Spot, SquareOrLine, TableOf,
    TrayButton,
};
use crate::state::{Context, GameId, shelve};
use crate::ui::DragStep;

pub(crate) struct CheeseChase {
    pub(super) play: MousePlay,
    /// What is being chosen on the board.
    pub(super) picking: Option<Picking>,
    /// The row was refused, or she has asked for help, so its fault is shown even with no ghost.
    pub(super) was_refused: bool,
    computer: Computer,
    lesson: Lesson,
}

impl CheeseChase {
    pub(crate) fn at_table(cx: &mut Context) -> Option<Self> {
        let play = MousePlay::new(cx.store().load(&Key::mouse_table())?, cx);
        let (computer, lesson) = (Computer::default(), Lesson::begin(&play, cx));
        let mut game = Self { play, picking: None, was_refused: false, computer, lesson };
        game.refresh(cx);
        Some(game)
    }

    /// What must be chosen on the board before the turn can go on.
    pub(super) fn question(&self) -> Option<&Picking> {
        self.picking.as_ref().and_then(Picking::if_awaited)
    }

    /// Whether a pad explains itself when it is touched, or takes an earlier card's warp.
    pub(super) fn pads_answer(&self) -> bool {
        self.picking.is_none() && !self.play.table.playback.is_busy() && !self.play.game.is_over()
    }

    /// A little one who cannot read that her cards lead there is shown which.
    fn touch_cheese(&mut self, cx: &mut Context) {
        self.play.table.coach.say(msg::cards_lead_to_cheese(), cx);
        if self.play.is_helped_unasked(self.play.active_seat()) {
            self.lesson.repeat(&mut self.play, cx);
            self.teach(cx);
        }
    }

    pub(super) fn shows_ghost(&self, seat: Seat) -> bool {
        self.play.is_laying(seat)
            && (!self.play.table.chair(seat).no_ghost || self.was_refused || self.picking.is_some())
    }

    /// Why the row that is being laid could not run, if its player can see that.
    pub(super) fn shown_fault(&self) -> Option<Fault> {
        let seat = Some(self.play.active_seat()).filter(|&seat| self.shows_ghost(seat))?;
        self.play.game.preview(seat, &self.play.draft(seat)).fault
    }

    /// A row that is only too short has nothing wrong with it.
    fn mark_fault(&mut self, fault: Option<Fault>) {
        let (seat, table) = (self.play.active_seat(), &mut self.play.table);
        let spot = fault.map(|fault| Spot { row: Row::Main, index: fault.card });
        let card = spot.and_then(|spot| table.rows(seat).id_at(spot));
        table.editors.iter_mut().for_each(|editor| editor.mark = None);
        table.editors[seat].mark = card.map(Mark::Card);
    }

    pub(super) fn may_bug(&self, seat: Seat) -> bool {
        let play = &self.play;
        let has_card = play.is_laying(seat) && play.table.rows(seat).can_undo();
        let has_turn = play.game.phase() == Phase::Ran(seat) && play.is_person(seat);
        let has_wall = self.picking.as_ref().is_some_and(Picking::has_lifted_wall);
        has_card || has_turn || (play.is_awaited(seat) && has_wall)
    }

    /// If the hand shows the bug for a fault, the cards go back to before it. Returns whether any did.
    fn take_back_to_fault(&mut self, cx: &mut Context) -> bool {
        let seat = self.play.active_seat();
        let has_more = |game: &Self| {
            game.shown_fault().is_some() && game.play.table.rows(seat).undo_removes_last()
        };
        let is_due = self.play.table.is_pointing_at(TrayButton::Bug) && has_more(self);
        while is_due && has_more(self) && self.play.is_laying(seat) {
            self.edit(seat, Edit::Undo, cx);
        }
        is_due
    }

    fn decide(
        &mut self,
        change: impl FnOnce(&mut mice::Game) -> Result<(), Refusal>,
        cx: &mut Context,
    ) {
        let Some(seat) = self.play.game.phase().seat() else { return };
        if let Err(refusal) = self.play.commit(seat, change, cx) {
            return self.refuse(refusal, cx);
        }
        if self.play.game.is_over() {
            self.play.table.celebrate(cx);
        }
        self.after_change(cx);
    }

    fn refuse(&mut self, refusal: Refusal, cx: &mut Context) {
        cx.play(Noise::Oops);
        if let Refusal::Cards(fault) = refusal {
            self.was_refused = true;
            self.play.table.coach.say(prompts::refusal(fault, &self.play), cx);
            self.teach(cx);
            if matches!(fault.cause, Cause::WrongCount(_)) {
                let seat = self.play.active_seat();
                let pointing = match has_cards_to_spare(&self.play, seat) {
                    true => Some(Pointing::TapCard(seat, Move::Left.into()))
                        .filter(|_| !self.play.is_over_a_mouse(seat)),
                    false if self.play.table.chair(seat).no_hints => None,
                    false => next_thing_to_do(&self.play, self.question(), self.shown_fault()),
                };
                self.play.table.remind(pointing, cx);
            } else {
                let pointing = next_thing_to_do(&self.play, self.question(), Some(fault));
                self.play.table.remind(pointing, cx);
            }
        }
    }

    /// With a roll of one, a second card can only be meant in place of the first.
    fn change_of_mind(&self, seat: Seat, edit: Edit<Card>) -> Option<Edit<Card>> {
        let (Edit::Add(card), [laid]) = (edit, self.play.table.rows(seat).row(Row::Main)) else {
            return None;
        };
        let is_full = self.play.roll_to_lay(seat) == Some(1) && laid.card.counts();
        let is_other = card.counts() && card.step != laid.card.step;
        (is_full && is_other && self.question().is_none()).then_some(Edit::Replace(laid.id, card))
    }

    /// After an edit that was refused.
    fn show_way_past(&mut self, objection: Objection, seat: Seat, cx: &mut Context) {
        let play = &self.play;
        let (words, pointing) = match self.shown_fault() {
            _ if self.question().is_some() => return self.explain_run(seat, cx),
            Some(fault) => match next_thing_to_do(play, None, Some(fault)) {
                jump @ Some(Pointing::Replace(..)) => (msg::teach_jump(), jump),
                other => (prompts::how_to_mend(fault_name(fault.cause), fault, play), other),
            },
            None if objection == Objection::RowFull && self.may_bug(seat) => {
                let run = Pointing::Tap(seat, TrayButton::Run);
                (msg::row_full_bug_or_run(), way_back_to_cheese(play, None).or(Some(run)))
            }
            None => return,
        };
        self.play.table.coach.say(words, cx);
        self.play.table.remind(pointing, cx);
    }

    fn aim(&mut self, step: DragStep, cx: &mut Context) {
        let (DragStep::Start(finger) | DragStep::Move(finger) | DragStep::Drop(finger)) = step
        else {
            return;
        };
        let board = self.play.table.board(&self.play.table.layout(cx), cx);
        let size = self.play.game.level().size();
        let position = self.play.game.position();
        let touched_pad = position.pads().iter().find(|&&pad| board.square(pad).contains(finger));
        if touched_pad
            .zip(self.picking.as_ref())
            .is_some_and(|(&pad, picking)| picking.cannot_warp_to(pad))
        {
            if matches!(step, DragStep::Drop(_)) {
                self.refuse_taken_pad(cx);
            }
            return;
        }
        let by_square = self.picking.as_mut().filter(|picking| picking.has_many_lines());
        if let Some(picking) = by_square {
            picking.note_finger(finger, size, board);
        }
        if let Some(place) = self.picking.as_ref().and_then(|it| it.newly_nearest(finger, board)) {
            self.pick(place, cx);
        }
    }

    fn pick(&mut self, place: SquareOrLine, cx: &mut Context) {
        let Some(picking) = &mut self.picking else { return };
        let seat = self.play.active_seat();
        if picking.preview(place, &mut self.play.table.editors[seat]) {
            self.play.drop_stale_warps(seat);
            self.was_refused = false;
            self.save(cx);
        }
        cx.play(Noise::Tap);
        cx.announce(&place.name());
        self.teach(cx);
    }

    /// It is meant for the latest of her cards that enters a pad, if there is one.
    fn touch_pad(&mut self, pad: Square, cx: &mut Context) {
        let (play, seat) = (&self.play, self.play.active_seat());
        let is_open = play.is_laying(seat);
        let laid = play.table.rows(seat).row(Row::Main).iter().filter(|_| is_open);
        match laid.rev().find_map(|laid| Picking::for_warp(seat, laid.id, play)) {
            Some(picking) if !picking.cannot_warp_to(pad) => {
                self.picking = Some(picking);
                self.pick(SquareOrLine::Square(pad), cx);
            }
            Some(_) => self.refuse_taken_pad(cx),
            None => self.play.table.coach.say(msg::teach_pads(), cx),
        }
    }

    fn refuse_taken_pad(&mut self, cx: &mut Context) {
        cx.play(Noise::Oops);
        self.play.table.coach.say(msg::pad_is_taken(), cx);
    }

    /// The first half of choosing a line, for a screen reader.
    fn pick_beside(&mut self, square: Square, cx: &mut Context) {
        self.picking.iter_mut().for_each(|picking| picking.beside = Some(square));
        cx.play(Noise::Tap);
        cx.announce(&msg::choose_a_side());
    }

    fn confirm(&mut self, cx: &mut Context) {
        let Some(Picking { purpose, preview: Some(place), .. }) = self.picking else { return };
        match (purpose, place) {
            (Purpose::Pad, SquareOrLine::Square(at)) => self.decide(|game| game.place_pad(at), cx),
            (Purpose::NewWall, SquareOrLine::Line(line)) => {
                self.decide(|game| game.place_wall(line), cx)
            }
            (Purpose::LineFor(from), SquareOrLine::Line(to)) => {
                self.decide(|game| game.move_wall(from, to), cx)
            }
            (Purpose::WallToMove, SquareOrLine::Line(wall)) => {
                self.picking = Some(Picking::for_lifted(wall, &self.play));
                cx.play(Noise::Lift);
                self.teach(cx);
            }
            _ => {}
        }
    }

    fn save(&self, cx: &Context) {
        let MousePlay { game, table } = &self.play;
        if game.is_over() {
            shelve(GameId::CheeseChase, &table.seating, &game.winners(), cx.store());
        }
        cx.store().save_owned(&Key::mouse_table(), self.play.to_save());
    }

    fn after_change(&mut self, cx: &mut Context) {
        self.was_refused = false;
        self.save(cx);
        self.refresh(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        for change in self.play.settle_seats() {
            if let SeatChange::ComesIn(seat) = change {
                cx.tell(msg::has_joined(self.play.table.name(seat)));
            }
        }
        self.picking = Picking::for_phase(&self.play);
        self.computer = Computer::wake(&mut self.play, cx);
        self.teach(cx);
    }

    fn teach(&mut self, cx: &mut Context) {
        let fault = self.shown_fault();
        self.mark_fault(fault);
        let question = self.picking.as_ref().and_then(Picking::if_awaited);
        self.lesson.teach(&mut self.play, question, fault, cx);
    }
}

impl Game for CheeseChase {
    fn table_mut(&mut self) -> &mut TableOf<Self> {
        &mut self.play.table
    }

    fn edit(&mut self, seat: Seat, edit: Edit<Card>, cx: &mut Context) {
        let edit = self.change_of_mind(seat, edit).unwrap_or(edit);
        let outcome = self.play.table.edit(seat, edit, &self.play.hand_rules(seat), cx);
        if let EditOutcome::Refused(objection) = outcome {
            self.show_way_past(objection, seat, cx);
        }
        let touched = match outcome {
            EditOutcome::Laid(id) | EditOutcome::Replaced(id) => Some(id),
            EditOutcome::Pointed => self.play.table.editors[seat].selected(),
            _ => None,
        };
        if outcome.alters_rows() {
            self.play.drop_stale_warps(seat);
            self.was_refused = false;
            self.save(cx);
        }
        if outcome.alters_rows() || outcome == EditOutcome::Pointed {
            let asked = touched.and_then(|id| Picking::for_warp(seat, id, &self.play));
            self.picking = asked.or_else(|| Picking::for_phase(&self.play));
            if matches!(edit, Edit::Select(_)) && self.question().is_none() {
                self.play.table.explain_selection(seat, &self.play.hand_rules(seat), cx);
            }
            self.teach(cx);
        }
        if outcome.alters_rows() {
            let has_ghost = self.shows_ghost(seat) && !self.play.table.rows(seat).is_empty();
            let ghost = has_ghost.then(|| {
                self.play.game.preview(seat, &self.play.draft(seat)).position.mice()[seat]
            });
            self.play.table.announce_edit(seat, outcome, ghost.map(|end| (end.at, end.facing)), cx);
        }
    }

    fn run(&mut self, seat: Seat, cx: &mut Context) {
        for card in fillers(&self.play, seat) {
            self.play.table.editors[seat].push(card);
        }
        let cards = Play::Cards(self.play.draft(seat));
        self.decide(|game| game.answer(&cards), cx);
        if self.play.game.can_bug() && self.play.is_person(seat) {
            cx.call_out(msg::call_run());
        }
    }

    fn bug(&mut self, seat: Seat, cx: &mut Context) {
        if self.play.undo(seat, cx) {
            self.play.table.call_bug(seat, cx);
        } else if self.play.table.chair(seat).nibble && self.take_back_to_fault(cx) {
            // A little one would think that the bug had not worked, if the fault were still there.
            return;
        } else if self.play.is_laying(seat) {
            return self.edit(seat, Edit::Undo, cx);
        }
        cx.play(Noise::Bug);
        self.play.drop_stale_warps(seat);
        self.after_change(cx);
    }

    fn next_turn(&mut self, cx: &mut Context) {
        let Phase::Ran(seat) = self.play.game.phase() else { return };
        self.play.table.editors[seat].clear();
        let hand_on = |game: &mut mice::Game| {
            game.start_next_turn();
            Ok(())
        };
        self.decide(hand_on, cx);
        if let Phase::Roll(next) = self.play.game.phase() {
            self.play.table.call_turn(next, cx);
        }
    }

    fn nudge(&mut self, cx: &mut Context) {
        let pointing = next_thing_to_do(&self.play, self.question(), self.shown_fault());
        let play = &mut self.play;
        if play.is_awaited(play.active_seat()) || play.is_tie_for_people() || play.game.is_over() {
            play.table.coach.say_again(cx);

            // Which cards to lay is the game itself, so that is a hint.
            let is_unwanted = |pointing: &Pointing<Card>| match pointing {
                Pointing::Lay(seat, ..) => play.table.chair(*seat).no_hints,
                _ => false,
            };
            let pointing = pointing.filter(|pointing| !is_unwanted(pointing));
            play.table.remind(pointing, cx);
        }
    }

    fn explain_run(&mut self, seat: Seat, cx: &mut Context) {
        let (words, pointing) = match self.question() {
            _ if !self.play.is_awaited(seat) => return,
            Some(picking) => {
                (picking.question(), place_to_show(picking, &self.play).map(Pointing::TapOnBoard))
            }
            // The refusal says what is missing or wrong.
            None if !self.play.table.rows(seat).is_empty() => return self.run(seat, cx),
            None => (msg::lay_cards_first(), Some(Pointing::TapCard(seat, Move::Forward.into()))),
        };
        self.play.table.coach.say(words, cx);
        self.play.table.remind(pointing, cx);
    }

    fn show_me(&mut self, cx: &mut Context) {
        self.take_back_to_fault(cx);
        self.lesson.repeat(&mut self.play, cx);
        // She has asked, so a fault is shown even with no ghost. It matters more than the hand.
        self.was_refused = true;
        let line = self.play.table.coach.line().cloned();
        self.teach(cx);
        let has_taught = self.play.table.coach.line() != line.as_ref();
        let is_plain = !has_taught && self.question().is_none() && self.shown_fault().is_none();
        if is_plain && self.play.table.is_pointing() {
            self.play.table.coach.say(msg::follow_the_hand(), cx);
        }
    }

    fn act(&mut self, action: MouseAction, cx: &mut Context) {
        match action {
            MouseAction::Roll => {
                self.next_turn(cx);
                self.decide(|game| game.roll().map(drop), cx);
            }
            MouseAction::PickBeside(square) => self.pick_beside(square, cx),
            MouseAction::Aim(step) => self.aim(step, cx),
            MouseAction::Pick(place) => self.pick(place, cx),
            MouseAction::TouchPad(pad) => self.touch_pad(pad, cx),
            MouseAction::TouchCheese => self.touch_cheese(cx),
            MouseAction::Confirm => self.confirm(cx),
            MouseAction::LeaveWalls => self.decide(mice::Game::leave_walls, cx),
            MouseAction::ShareWin => self.decide(mice::Game::share_win, cx),
            MouseAction::RaceHome => self.decide(mice::Game::race_home, cx),
            MouseAction::StopAndCount => {
                self.next_turn(cx);
                self.decide(mice::Game::stop_and_count, cx);
            }
        }
    }

    fn save_chair(&mut self, seat: Seat, cx: &mut Context) {
        self.play.table.remember_chair(seat, cx);
        self.save(cx);
    }

    fn after_playback(&mut self, cx: &mut Context) {
        self.refresh(cx);
    }

    fn collect(&mut self, _cx: &mut Context) {
        self.computer.collect();
    }

    fn is_moving(&self) -> bool {
        self.computer.is_ready()
    }

    fn advance(&mut self, millis: f32, cx: &mut Context) {
        match self.computer.advance(millis, &mut self.play, cx) {
            Some(Plan::Carry(decision)) => self.decide(|game| decision.apply(game), cx),
            Some(Plan::HandOn) => self.next_turn(cx),
            None => {}
        }
    }
}
