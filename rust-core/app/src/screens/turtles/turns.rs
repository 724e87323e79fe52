//! The rules' game and the table that shows it, kept in step as turns are run and taken back.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{
    BracketFault, Card, Event, Game, Mode, Outcome, Phase, PlayedTurn, Position, Program, Refusal,
    Run, SeatChange, Task,
};
use pawgram_saves::{Chair, Guess, TurtleSave};

use super::beats::{STEPS_LOOKED_AT, TurtleBeat, cues};
use super::company::settle_seats;
use super::several_boards::SeveralBoards;
use crate::play::{Beat, Cue, HandRules, ProgramEditor, Row, Signs, Table, TrayNeeds};
use crate::ui::{Species, ViewContext};

pub(super) struct TurtlePlay {
    pub(super) game: Game,
    pub(super) table: Table<Card, TurtleBeat>,
    pub(super) par: Option<usize>,
    pub(super) guess: Option<Guess>,
    pub(super) boards: Option<SeveralBoards>,
    /// The cards that each seat is offered.
    pub(super) hands: Vec<Vec<Card>>,
}

impl TurtlePlay {
    pub(super) fn new(save: TurtleSave) -> Self {
        let TurtleSave { game, drafts, mut seating, par, guess } = save;
        for (seat, &mode) in game.modes().iter().enumerate().skip(seating.chairs.len()) {
            seating.chairs.push(Chair { animal: seat as u8, mode, ..Chair::default() });
        }
        let draft = |seat: Seat| drafts.get(seat).cloned().unwrap_or_default();
        let hands: Vec<_> =
            (0..game.modes().len()).map(|seat| hand_of(&game, seat, &draft(seat))).collect();
        let seats = hands.iter().enumerate().map(|(seat, hand)| {
            (editor_for(&game, seat, hand, &draft(seat)), needs_of(&game, seat, hand, par))
        });
        let size = game.level().board().size();
        let (table, boards) =
            (Table::new(Species::Turtle, size, seating, seats.collect()), SeveralBoards::of(&game));
        let mut play = Self { table, game, par, guess, boards, hands };
        play.table.has_strip = play.boards.is_some();
        while play.go_on_to_next_board().is_some() {}
        play.note_who_waits();
        play
    }

    pub(super) fn to_save(&self) -> TurtleSave {
        TurtleSave {
            game: self.game.clone(),
            drafts: self.table.seats().map(|seat| self.draft(seat)).collect(),
            seating: self.table.seating.clone(),
            par: self.par,
            guess: self.guess,
        }
    }

    /// Returns what has changed.
    pub(super) fn settle_seats(&mut self) -> Vec<(Seat, SeatChange)> {
        let changes = settle_seats(&mut self.game, &self.table.seating.chairs);
        self.note_who_waits();
        changes
    }

    fn note_who_waits(&mut self) {
        let waits = |&seat: &Seat| self.game.sits_out(seat) && !self.table.chair(seat).sits_out;
        self.table.waits_to_join = self.table.seats().filter(waits).collect();
    }

    pub(super) fn mode(&self, seat: Seat) -> Mode {
        self.game.modes()[seat]
    }

    /// The seat whose cards are playing, or whose turn it is or just was.
    pub(super) fn active_seat(&self) -> Seat {
        let (Phase::ToPlay(seat) | Phase::Failed(seat) | Phase::Ran(seat) | Phase::Spent(seat)) =
            self.game.phase();
        self.table.playback.seat().unwrap_or(seat)
    }

    /// The seat whose turn may be started now.
    pub(super) fn next_player(&self) -> Option<Seat> {
        let is_between_turns = matches!(self.game.phase(), Phase::Ran(_) | Phase::Spent(_));
        self.game.next().filter(|_| is_between_turns && !self.table.playback.is_busy())
    }

    /// Whether the next turn waits for a tap on its player's picture. It does not on a flat
    /// tablet, nor for the last who has a way to go.
    pub(super) fn needs_hand_over(&self, cx: &ViewContext) -> bool {
        let has_played = |seat| self.game.phase() == Phase::Ran(seat);
        !self.table.lies_flat(cx) && !self.next_player().is_some_and(has_played)
    }

    /// The last turn, if it bumped and play went on, as it does card by card.
    pub(super) fn bumped_turn(&self) -> Option<&PlayedTurn> {
        self.game.history().last().filter(|turn| {
            turn.outcome == Outcome::Played
                && turn.steps().any(|step| matches!(step.event, Event::Bumped(_)))
        })
    }

    /// Alone, card by card: how many turn cards she has played since any other.
    pub(super) fn turns_on_the_spot(&self) -> usize {
        let is_by_card = self.game.is_solo() && !self.mode(0).is_whole_program();
        let turns = self.game.history().latest_first().take_while(|_| is_by_card);
        let cards = turns.flat_map(|turn| turn.program.main.iter().rev()).take(STEPS_LOOKED_AT);
        cards.take_while(|card| card.is_turn()).count()
    }

    /// Whether the ghost shows a whole program that does not end on the jewel.
    pub(super) fn ghost_stops_short(&self, seat: Seat) -> bool {
        let end = self.ghost_run(seat).map(|run| run.finish().turtles()[seat]);
        self.mode(seat).is_whole_program() && end.is_some_and(|turtle| turtle.at != turtle.jewel)
    }

    /// Alone, card by card: the last turn bumped, and nothing has been laid since.
    pub(super) fn has_bump_to_take_back(&self) -> bool {
        let is_at_rest = self.table.rows(0).is_empty() && !self.table.playback.is_busy();
        self.game.is_solo() && is_at_rest && self.bumped_turn().is_some() && self.game.can_bug()
    }

    /// The seat that may run now. On a flat tablet, the next player's own run starts her turn.
    pub(super) fn seat_to_play(&self, cx: &ViewContext) -> Option<Seat> {
        match self.game.phase() {
            Phase::ToPlay(seat) => Some(seat),
            _ => self.next_player().filter(|_| !self.needs_hand_over(cx)),
        }
    }

    pub(super) fn shown_position(&self) -> &Position {
        self.table.playback.position().unwrap_or(self.position())
    }

    /// Of the board in view, as the game stands.
    pub(super) fn position(&self) -> &Position {
        self.boards.as_ref().map_or(self.game.position(), |boards| &boards.position)
    }

    fn board_in_view(&self) -> usize {
        self.boards.as_ref().map_or(0, |boards| boards.in_view)
    }

    /// `turn` on the board in view, with how it ends there.
    pub(super) fn run_in_view(&self, turn: &PlayedTurn) -> (Run, Outcome) {
        let run = match self.board_in_view() {
            0 => turn.steps(),
            board => self.game.try_on(board, 0, &turn.program),
        };
        let has_arrived = self.boards.is_some() && run.clone().finish().turtles()[0].arrived;
        (run, if has_arrived { Outcome::Arrived } else { turn.outcome })
    }

    /// It stands as the last run left it, or else at its start.
    pub(super) fn show_board(&mut self, board: usize) {
        let Some(boards) = &mut self.boards else { return };
        (boards.in_view, boards.position) = (board, boards.start_of(board));
        self.table.size = boards.position.board().size();
        let has_run = board < boards.wins.len();
        let end = self
            .game
            .history()
            .last()
            .filter(|_| has_run)
            .map(|turn| self.run_in_view(turn).0.finish());
        if let Some((boards, end)) = self.boards.as_mut().zip(end) {
            boards.position = end;
        }
    }

    /// Takes the last run to the next board, if it has won those before. Gives that board's start.
    fn go_on_to_next_board(&mut self) -> Option<Position> {
        let turn = self.game.history().last()?;
        let boards = self.boards.as_mut().filter(|boards| boards.has_more_to_win())?;
        let board = boards.wins.len();
        let (start, mut run) = (boards.start_of(board), self.game.try_on(board, 0, &turn.program));
        if board == 0 {
            run = turn.steps();
        }
        boards.wins.push(run.finish().turtles()[0].arrived);
        self.show_board(board);
        Some(start)
    }

    /// Queues the last run on the next board. Returns whether there is one.
    pub(super) fn play_next_board(&mut self, cx: &ViewContext) -> bool {
        let Some((start, turn)) = self.go_on_to_next_board().zip(self.game.history().last()) else {
            return false;
        };
        let (run, outcome) = self.run_in_view(turn);
        let cues = cues(run, (0, outcome), self.table.rows(0), self.table.voice(0, cx));
        self.table.playback.play(start, cues);
        true
    }

    fn has_arrived(&self, seat: Seat) -> bool {
        self.game.position().turtles()[seat].arrived
    }

    pub(super) fn is_seen_to_have_arrived(&self, seat: Seat) -> bool {
        self.shown_position().turtles()[seat].arrived && !self.game.sits_out(seat)
    }

    /// Everybody has arrived, or the run has stopped at her flag.
    pub(super) fn is_won(&self) -> bool {
        let stop = self.failed_turn().map(|_| self.game.position().turtles()[0].at);
        self.game.is_over() || self.guess.is_some_and(|guess| Some(guess.flag) == stop)
    }

    /// Whether there is anything to come back to.
    pub(super) fn is_begun(&self) -> bool {
        let start = self.game.level().start().cloned().unwrap_or_default();
        !self.game.history().is_empty() || self.guess.is_some() || self.draft(0) != start
    }

    /// Of a game for one that is won: cards, edits or tries.
    pub(super) fn score(&self) -> usize {
        self.guess.map_or_else(|| self.game.level().score(&self.game.line(0)), |guess| guess.tries)
    }

    /// Won, and seen to be.
    pub(super) fn is_finished(&self) -> bool {
        self.is_won() && !self.table.playback.is_busy()
    }

    /// With no par to measure against, arriving earns all three.
    pub(super) fn stars(&self) -> u8 {
        pawgram_solver::stars_on(self.game.level(), self.score(), self.par.unwrap_or(self.score()))
    }

    pub(super) fn draft(&self, seat: Seat) -> Program {
        let rows = self.table.rows(seat);
        Program { main: rows.cards(Row::Main), function: rows.cards(Row::Function) }
    }

    pub(super) fn hand_rules(&self, seat: Seat, cx: &ViewContext) -> HandRules<Card> {
        let (mode, playback) = (self.mode(seat), &self.table.playback);
        let is_running =
            mode.is_whole_program() && playback.seat() == Some(seat) && !playback.is_rewinding();
        let has_turn =
            self.seat_to_play(cx) == Some(seat) || self.game.phase() == Phase::Failed(seat);
        let may_prepare = mode != Mode::OneCard && self.table.lies_flat(cx);
        HandRules {
            empty_places: 0,
            is_extra_idle: false,
            hand: self.hands[seat].clone(),
            slots: if self.is_finished()
                || (!self.game.is_solo() && self.is_seen_to_have_arrived(seat))
            {
                Some(0)
            } else {
                mode.cards_per_turn()
            },
            limit: self.game.cards_left(seat),
            is_open: (has_turn || may_prepare) && !is_running && !self.has_arrived(seat),
        }
    }

    pub(super) fn is_row_full(&self, seat: Seat) -> bool {
        self.mode(seat).cards_per_turn() == Some(self.table.rows(seat).row(Row::Main).len())
    }

    pub(super) fn may_run(&self, seat: Seat, cx: &ViewContext) -> bool {
        self.seat_to_play(cx) == Some(seat) && !self.table.rows(seat).row(Row::Main).is_empty()
    }

    /// Commits the seat's cards, and queues their cues.
    pub(super) fn run(&mut self, seat: Seat, cx: &ViewContext) -> Result<PlayedTurn, Refusal> {
        if self.next_player() == Some(seat) {
            // Cards that are refused leave the last player her bug button.
            let mut tried = self.game.clone();
            tried.start_next_turn();
            tried.take_turn(&self.draft(seat))?;
            self.game.start_next_turn();
        }
        let turn = self.game.take_turn(&self.draft(seat))?;
        self.boards.iter_mut().for_each(|boards| boards.wins.clear());
        if !self.play_next_board(cx) {
            // A prediction that comes true is nothing to look puzzled about.
            let outcome =
                if self.guess.is_some() && self.is_won() { Outcome::Played } else { turn.outcome };
            let cues = cues(
                turn.steps(),
                (seat, outcome),
                self.table.rows(seat),
                self.table.voice(seat, cx),
            );
            self.table.playback.play(turn.before().clone(), cues);
        }
        self.table.wait_for_mover(seat);
        if self.mode(seat).is_whole_program() {
            self.table.editors[seat].let_go();
        } else {
            self.table.editors[seat].retire(turn.program.main.len());
        }
        Ok(turn)
    }

    /// Shows the first `steps` of the seat's program and, if it is her own, a puzzled look, and then takes them back.
    pub(super) fn rehearse(&mut self, seat: Seat, steps: usize, cx: &ViewContext) {
        let Ok((turn, _)) = self.game.foresee(seat, &self.draft(seat)) else { return };
        self.show_board(0);
        let mut left = steps.min(STEPS_LOOKED_AT);
        let is_in_time = |cue: &Cue<TurtleBeat>| {
            let is_wanted = left > 0 && !matches!(cue.beat, TurtleBeat::Arrive | TurtleBeat::Oops);
            left -= usize::from(
                is_wanted && matches!(cue.beat, TurtleBeat::Card(event) if event.is_deed()),
            );
            is_wanted
        };
        let voice = self.table.voice(seat, cx);
        let mut shown: Vec<_> =
            cues(turn.steps(), (seat, turn.outcome), self.table.rows(seat), voice)
                .take_while(is_in_time)
                .collect();
        let puzzled = Cue {
            seat,
            voice,
            beat: TurtleBeat::Oops,
            lit: [None; 2],
            signs: Signs::default(),
            starts_card: false,
        };
        shown.extend(self.game.level().stops_at().is_none().then_some(puzzled));
        self.table.playback.rehearse(turn.before().clone(), shown);
    }

    /// The laid cards, step by step, if the seat has a ghost to show them.
    pub(super) fn ghost_run(&self, seat: Seat) -> Option<Run> {
        let is_waiting_for_bug = matches!(self.game.phase(), Phase::Failed(_));
        let has_ghost = !is_waiting_for_bug && !self.table.chair(seat).no_ghost;
        let draft = Program {
            main: self.table.ghost_cards(seat),
            function: self.table.rows(seat).cards(Row::Function),
        };
        let draft = Some(draft).filter(|draft| has_ghost && !draft.main.is_empty())?;
        Some(self.game.try_on(self.board_in_view(), seat, &draft))
    }

    pub(super) fn has_unused_function(&self, seat: Seat) -> bool {
        let Program { main, function } = self.draft(seat);
        !function.is_empty() && !main.contains(&Card::Frog)
    }

    /// The first card of the main row that would bump.
    pub(super) fn card_that_bumps(&self, seat: Seat) -> Option<usize> {
        let mut steps = self.game.try_on(0, seat, &self.draft(seat)).take(STEPS_LOOKED_AT);
        steps.find(|step| matches!(step.event, Event::Bumped(_))).map(|step| step.source.main)
    }

    /// The last turn, if it was a run that failed.
    pub(super) fn failed_turn(&self) -> Option<&PlayedTurn> {
        self.game.history().last().filter(|turn| turn.outcome == Outcome::Failed)
    }

    /// Whether the bug button would take back `seat`'s turn, rather than a card or nothing.
    pub(super) fn would_bug_turn(&self, seat: Seat) -> bool {
        let is_own = self.game.history().last().is_some_and(|turn| turn.seat == seat);
        let is_laying = self.table.rows(seat).can_undo()
            && !self.has_arrived(seat)
            && self.game.phase() != Phase::Failed(seat);
        let has_passed = self.game.phase() == Phase::Ran(seat)
            && self.game.history().last().is_some_and(|turn| turn.program.main.is_empty());
        self.game.can_bug() && is_own && (has_passed || !is_laying)
    }

    pub(super) fn may_bug(&self, seat: Seat, cx: &ViewContext) -> bool {
        // At a table, a live bug button would give away how a running program ends.
        let is_watching = !self.game.is_solo()
            && self.mode(seat).is_whole_program()
            && self.table.playback.seat() == Some(seat);
        let has_card = self.hand_rules(seat, cx).is_open && self.table.rows(seat).can_undo();
        !is_watching && (self.would_bug_turn(seat) || has_card)
    }

    /// Plays backwards the turn that `undo` takes back. Three cards come back to be mended; one
    /// card goes back to the hand.
    pub(super) fn undo(&mut self, undo: fn(&mut Game) -> Option<PlayedTurn>, cx: &ViewContext) {
        let Some(turn) = undo(&mut self.game) else { return };
        let seat = turn.seat;
        let (mode, voice) = (self.mode(seat), self.table.voice(seat, cx));
        let (run, outcome) = self.run_in_view(&turn);
        self.show_board(self.board_in_view());
        let mut after =
            if self.boards.is_some() { self.position().clone() } else { turn.before().clone() };
        let editor = &mut self.table.editors[seat];
        if !mode.is_whole_program() && !turn.program.main.is_empty() {
            editor.recall(turn.program.main.len());
        }
        let mut all = cues(run, (seat, outcome), editor.rows(), voice);
        let shown: Vec<_> = all.by_ref().take(STEPS_LOOKED_AT).collect();
        if all.next().is_some() {
            self.table.playback.stop();
        }
        shown.iter().for_each(|cue| cue.beat.apply(seat, &mut after));
        self.table.playback.rewind(after, shown);
        if mode == Mode::OneCard {
            editor.take_back();
        }
    }
}

/// A table's board that is for any mode names the frog only for those who have chosen to play with it.
fn hand_of(game: &Game, seat: Seat, draft: &Program) -> Vec<Card> {
    let is_for_others = game.modes()[seat] == Mode::Program
        && game.modes().contains(&Mode::Function)
        && !game.level().mode().is_whole_program();
    let is_in_use = !draft.function.is_empty() || draft.main.contains(&Card::Frog);
    let mut hand = game.cards_for(seat);
    hand.retain(|&card| card != Card::Frog || is_in_use || !is_for_others);
    hand
}

/// A stored draft is cut down to what the seat could have laid.
fn editor_for(game: &Game, seat: Seat, hand: &[Card], draft: &Program) -> ProgramEditor<Card> {
    let mode = game.modes()[seat];
    let played = if mode.is_whole_program() { Vec::new() } else { game.line(seat).main };
    let room =
        if mode == Mode::OneCard { 0 } else { mode.cards_per_turn().unwrap_or(game.row_limit()) };
    let sound = |row: &[Card], room| {
        let mut cards: Vec<Card> =
            row.iter().copied().filter(|card| card.is_among(hand)).take(room).collect();
        let fault = Program::from(cards.clone()).check_brackets().err();
        cards.retain(|&card| {
            !card.is_of_bracket() || fault.is_none_or(|fault| fault == BracketFault::Empty)
        });
        cards
    };
    let function_room = if hand.contains(&Card::Frog) { room } else { 0 };
    let mut editor = ProgramEditor::new(
        &played,
        &sound(&draft.main, room),
        &sound(&draft.function, function_room),
    );
    editor.is_for_mending = game.level().task() == Some(Task::Mend);
    editor
}

/// Room for twenty cards and the next, or for half as many again as par.
fn needs_of(game: &Game, seat: Seat, hand: &[Card], par: Option<usize>) -> TrayNeeds {
    let slots = game.modes()[seat].cards_per_turn();
    TrayNeeds {
        hand: hand.len(),
        cells: if game.level().task() == Some(Task::Predict) {
            // No card is added.
            game.level().start().map_or(0, |start| start.main.len()).max(1)
        } else if slots.is_some() || game.level().has_brackets() {
            14
        } else if !game.is_solo() {
            // Two lines on a phone, where a third would leave a table's large board too small.
            16
        } else {
            par.map_or(0, |par| par * 3 / 2).clamp(21, 24)
        },
        slots,
        has_function: hand.contains(&Card::Frog),
        plans_ahead: slots != Some(1),
    }
}
