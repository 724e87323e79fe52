//! One board being edited: its changes, their undoing, and its draft.

use pawgram_rules::turtles::Mode;
use pawgram_rules::{Seat, Square};
use pawgram_saves::Sketch;
use pawgram_sound::Noise;

use super::solver_check::SolverCheck;
use crate::screens::editor::canvas::{Canvas, Tool};
use crate::screens::editor::verdict::{BoardVerdict, Hindrance};
use crate::state::{Context, DraftBook, EditedLevel, MadePack, Makers};
use crate::ui::{Animal, Species};

const UNDO_STEPS: usize = 200;

pub(super) struct Editing {
    pub(super) level: EditedLevel,
    pub(super) canvas: Canvas,
    pub(super) history: Vec<Sketch>,
    pub(super) tool: Tool,
    /// Whose animal and jewel the tools place.
    pub(super) seat: Seat,
    pub(super) check: SolverCheck,
    /// The square that is being written on, and the text so far.
    pub(super) labelling: Option<(Square, String)>,
    /// The board as its pack has it, or a blank one. Anything else is a draft.
    original: Canvas,
    pack: MadePack,
    drafts: DraftBook,
}

/// Why a board was not kept.
pub(super) enum NotKept {
    NotSound,
    PackIsFull,
}

impl Editing {
    pub(super) fn new(level: EditedLevel, history: Vec<Sketch>, cx: &mut Context) -> Option<Self> {
        let mut drafts = DraftBook::load(cx.store());
        let pack = MadePack::load(&level.id.pack, &drafts, cx)?;
        let original = match pack.index_of(&level.id.level) {
            Some(index) => Canvas::of(&pack.levels[index].board),
            None if level.is_behind_gate => Canvas::blank(Mode::Program),
            None => level
                .table
                .as_ref()
                .map_or_else(|| Canvas::blank(Mode::OneCard), |table| Canvas::of(&table.0)),
        };
        if !level.is_behind_gate {
            drafts.note_open(&level.id.level, cx.store());
        }
        let canvas = drafts.get(&level.id).cloned().map_or_else(|| original.clone(), Canvas);
        let (tool, mut check) = (canvas.kit().tools[0], SolverCheck::default());
        check.start(canvas.clone(), cx);
        Some(Self {
            level,
            canvas,
            history,
            tool,
            seat: 0,
            check,
            labelling: None,
            original,
            pack,
            drafts,
        })
    }

    /// Seats beyond a table's own get the animals that it has left.
    pub(super) fn animal(&self, seat: Seat) -> Animal {
        let seated = self.level.table.as_ref().map_or(&[][..], |table| &table.1);
        let others = (0..Species::ANIMALS).filter(|animal| !seated.contains(animal));
        self.canvas
            .kit()
            .species
            .animal(seated.iter().copied().chain(others).nth(seat).unwrap_or(0))
    }

    /// One that shuts the way to the jewel.
    pub(super) fn stone_in_the_way(&self) -> Option<Square> {
        match self.check.shown()? {
            BoardVerdict::NoWay(Hindrance::JewelOutOfReach(stone)) => *stone,
            _ => None,
        }
    }

    pub(super) fn is_draft(&self) -> bool {
        self.canvas.showing_board(0) != self.original
    }

    /// Shows this board, without saving it. Returns whether it is a different one.
    pub(super) fn show(&mut self, canvas: Canvas, cx: &mut Context) -> bool {
        if canvas == self.canvas {
            return false;
        }
        let tools = canvas.tools();
        if !tools.contains(&self.tool) {
            self.tool = tools[0];
        }
        self.seat = self.seat.min(canvas.surface().seats().saturating_sub(1));
        self.check.start(canvas.clone(), cx);
        self.canvas = canvas;
        true
    }

    /// Makes one step for undo of all that has changed since `before`.
    pub(super) fn commit(&mut self, before: Canvas, cx: &Context) {
        if before != self.canvas {
            self.history.drain(..(self.history.len() + 1).saturating_sub(UNDO_STEPS));
            self.history.push(before.0);
            self.save_draft(cx);
        }
    }

    pub(super) fn change(&mut self, canvas: Canvas, cx: &mut Context) {
        let before = self.canvas.clone();
        self.show(canvas, cx);
        self.commit(before, cx);
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(earlier) = self.history.pop() else { return };
        self.show(Canvas(earlier), cx);
        self.save_draft(cx);
        cx.play(Noise::Bug);
    }

    /// Choosing the animal or the jewel again passes on to the next player's.
    pub(super) fn choose(&mut self, tool: Tool, cx: &mut Context) {
        if tool == self.tool && tool.piece(self.seat).is_some() {
            self.seat = (self.seat + 1) % self.canvas.surface().seats().max(1);
        }
        self.tool = tool;
        cx.play(Noise::Lift);
    }

    pub(super) fn add_player(&mut self, cx: &mut Context) {
        let Some(canvas) = self.canvas.with_another_player() else { return };
        (self.tool, self.seat) = (Tool::Animal, self.canvas.surface().seats());
        self.change(canvas, cx);
        cx.play(Noise::Hop);
    }

    /// Stores the level in its pack.
    pub(super) fn keep(&mut self, cx: &Context) -> Result<(), NotKept> {
        let sound = self.check.fresh().filter(|verdict| verdict.is_sound());
        let (verdict, board) = sound.zip(self.canvas.level()).ok_or(NotKept::NotSound)?;
        // Her score to beat stands for as long as the board is the same.
        let id = &self.level.id;
        let maker = Makers::of(&id.pack, cx).rival(&id.level, cx).filter(|_| !self.is_draft());
        let is_kept = self.pack.clone().keep(
            &id.level,
            (board, verdict.par()),
            maker.and_then(|it| it.score),
            &mut self.drafts,
            cx,
        );
        is_kept.then_some(()).ok_or(NotKept::PackIsFull)
    }

    fn save_draft(&mut self, cx: &Context) {
        let draft = self.is_draft().then(|| self.canvas.0.clone());
        self.drafts.set(&self.level.id, draft, cx.store());
    }
}
