//! The maze and the table that shows it, kept in step as the cards are run and taken back.

use pawgram_rules::Direction;
use pawgram_rules::mice::{Card, Level, Maze, MazeRefusal, MazeRun, Position};
use pawgram_saves::{Chair, MazeSave, Seating};
use pawgram_solver::maze::wrong_turn;

use crate::play::{CardId, Cue, HandRules, Mark, ProgramEditor, Row, Spot, Table, TrayNeeds};
use crate::screens::mice::beats::{MouseBeat, card_cues};
use crate::screens::mice::picking::Picking;
use crate::screens::mice::pieces::way_of;
use crate::ui::{Portrait, Species, ViewContext};

pub(super) struct MazePlay {
    pub(super) level: Level,
    pub(super) maze: Maze,
    pub(super) par: Option<usize>,
    pub(super) table: Table<Card, MouseBeat>,
    /// The last, until it is taken back.
    pub(super) run: Option<MazeRun>,
    start: Position,
}

impl MazePlay {
    /// `None` if the level is no maze.
    pub(super) fn new(
        MazeSave { level, mut cards, has_run, par }: MazeSave,
        cx: &ViewContext,
    ) -> Option<Self> {
        let maze = level.maze()?.clone();
        cards.retain(|card| maze.cards.contains(&card.step));
        cards.truncate(Maze::ROW_LIMIT);
        let (no_ghost, no_hints) = (cx.profile.no_ghost, cx.profile.no_hints);
        let chair = Chair {
            animal: cx.profile.animal % Species::ANIMALS,
            no_ghost,
            no_hints,
            ..Chair::default()
        };
        let needs = TrayNeeds {
            hand: maze.cards.len(),
            cells: par.map_or(0, |par| par * 3 / 2).clamp(14, 24),
            slots: None,
            has_function: false,
            plans_ahead: true,
        };
        let seating = Seating { chairs: vec![chair], ..Seating::default() };
        let mut table = Table::new(
            Species::Mouse,
            level.size(),
            seating,
            vec![(ProgramEditor::new(&[], &cards, &[]), needs)],
        );
        let (sitter, mouse) = (&mut table.sitters[0], Portrait::mouse_of(&cx.profile));
        (sitter.face, sitter.piece) = (mouse, mouse);
        let run = level.run_maze(&cards).ok().filter(|_| has_run);
        let mut play = Self { start: Position::at_start(&level), level, maze, par, table, run };
        play.drop_stale_warps();
        Some(play)
    }

    pub(super) fn to_save(&self) -> MazeSave {
        MazeSave {
            level: self.level.clone(),
            cards: self.cards(),
            has_run: self.run.is_some(),
            par: self.par,
        }
    }

    pub(super) fn cards(&self) -> Vec<Card> {
        self.table.rows(0).cards(Row::Main)
    }

    pub(super) fn position(&self) -> &Position {
        self.run.as_ref().map_or(&self.start, |run| &run.position)
    }

    pub(super) fn shown_position(&self) -> &Position {
        self.table.playback.position().unwrap_or(self.position())
    }

    pub(super) fn is_won(&self) -> bool {
        self.run.as_ref().is_some_and(MazeRun::is_won)
    }

    pub(super) fn has_failed(&self) -> bool {
        self.run.is_some() && !self.is_won()
    }

    /// Won, and seen to be.
    pub(super) fn is_finished(&self) -> bool {
        self.is_won() && !self.table.playback.is_busy()
    }

    pub(super) fn stars(&self) -> u8 {
        let cards = self.cards().len();
        pawgram_solver::stars(cards, self.par.unwrap_or(cards))
    }

    pub(super) fn hand_rules(&self) -> HandRules<Card> {
        let is_running = self.table.playback.is_busy() && !self.table.playback.is_rewinding();
        let hand = self.maze.cards.iter().copied().map(Card::from).collect();
        let slots = self.is_finished().then_some(0);
        HandRules {
            empty_places: 0,
            is_extra_idle: false,
            hand,
            slots,
            limit: None,
            is_open: !is_running && !self.is_won(),
        }
    }

    pub(super) fn may_run(&self) -> bool {
        self.run.is_none() && !self.table.rows(0).is_empty() && !self.table.playback.is_busy()
    }

    pub(super) fn run(&mut self, cx: &ViewContext) -> Result<(), MazeRefusal> {
        let run = self.level.run_maze(&self.cards())?;
        self.table.editors[0].let_go();
        self.table.editors[0].mark = None;
        self.table.playback.play(self.start.clone(), self.cues(&run, cx));
        self.run = Some(run);
        Ok(())
    }

    /// Plays the last run backwards, if there is one.
    pub(super) fn rewind(&mut self, cx: &ViewContext) {
        if let Some(run) = self.run.take() {
            let cues = self.cues(&run, cx);
            self.table.playback.rewind(run.position, cues);
        }
    }

    fn cues(&self, run: &MazeRun, cx: &ViewContext) -> Vec<Cue<MouseBeat>> {
        let voice = self.table.voice(0, cx);
        let mut cues = card_cues(&run.trace, self.table.rows(0), voice);
        cues.extend(run.crash.zip(self.way_of_crash(run)).map(|(fault, way)| Cue {
            lit: [self.id_at(fault.card), None],
            starts_card: true,
            ..MouseBeat::Crash(way, fault.cause).cue(0, voice)
        }));
        cues
    }

    /// From the mouse to what it has run into.
    pub(super) fn way_of_crash(&self, run: &MazeRun) -> Option<Direction> {
        let facing = run.position.mice()[0].facing;
        run.crash.map(|fault| way_of(self.cards().get(fault.card), facing))
    }

    pub(super) fn id_at(&self, index: usize) -> Option<CardId> {
        self.table.rows(0).id_at(Spot { row: Row::Main, index })
    }

    /// The card that crashed, or else the slot after cards that were too few.
    pub(super) fn mark_failed_run(&mut self, cx: &ViewContext) {
        let Some(run) = self.run.as_ref().filter(|run| !run.is_won()) else { return };
        self.mark_slip_before(run.crash.map_or(self.cards().len(), |fault| fault.card), cx);
    }

    /// Marks a turn that goes the wrong way, or else the card at `end`.
    pub(super) fn mark_slip_before(&mut self, end: usize, cx: &ViewContext) {
        let turn = wrong_turn(&self.level, &self.cards());
        self.mark(turn.map_or(end, |(index, _)| index), cx);
    }

    pub(super) fn mark(&mut self, index: usize, cx: &ViewContext) {
        self.table.editors[0].mark = Some(self.id_at(index).map_or(Mark::NextSlot, Mark::Card));
        self.table.bring_into_view(0, Spot { row: Row::Main, index }, cx);
    }

    /// `None` unless the card enters a pad.
    pub(super) fn picking_for(&self, id: CardId) -> Option<Picking> {
        let cards = &self.cards()[..=self.table.rows(0).spot_of(id)?.index];
        Picking::among_pads(id, self.level.maze_warps(cards), &self.level.preview_maze(cards).trace)
    }

    /// `None` unless the last card enters a pad.
    pub(super) fn last_warp(&self) -> Option<Picking> {
        Picking::for_last_card(self.table.rows(0), |id| self.picking_for(id))
    }

    /// Drops each warp that the cards before it no longer lead to. Those after a crash wait for it to be mended.
    pub(super) fn drop_stale_warps(&mut self) {
        while let Err(MazeRefusal::Card(fault)) = self.level.run_maze(&self.cards()) {
            let stale = self.table.rows(0).row(Row::Main)[fault.card];
            if stale.card.warp.is_none() {
                return;
            }
            self.table.editors[0].amend(stale.id, stale.card.step.into());
        }
    }
}
