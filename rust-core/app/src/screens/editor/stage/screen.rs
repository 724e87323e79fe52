//! Passes each touch to the board that is being edited, and leads on to keeping or trying it.

use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_rules::Square;
use pawgram_rules::mice::Label;
use pawgram_rules::turtles::{Program, Task};
use pawgram_saves::{MazeSave, Sketch};
use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use super::action::{Action, Finish};
use super::board_view::describe;
use super::editing::{Editing, NotKept};
use super::label_page::label_page;
use super::layout::EditorLayout;
use super::options::options_page;
use super::stroke::Stroke;
use super::view::{draw_brought, editor_scene};
use super::viewport::Viewport;
use crate::play::{SquareOrLine, line_name};
use crate::screens::editor::canvas::{Canvas, Piece, Tool};
use crate::screens::editor::stones::with_way_opened;
use crate::screens::editor::verdict::{BoardVerdict, Hindrance};
use crate::state::{Context, Controller, EditedLevel, MadePack, ReturnedCards, Route, solo_save};
use crate::ui::{Choice, DragStep, Point, Popup, View, ViewContext};

pub(crate) struct EditorScreen {
    editing: Editing,
    stroke: Option<Stroke>,
    /// Where a finger holds the tool that it has dragged from the tray.
    bringing: Option<Point>,
    /// The top left square in view, while zoomed in.
    zoom: Option<Square>,
    /// What was asked for before the search had ended.
    waiting: Option<Finish>,
    popup: Option<(Art, Message)>,
    shows_options: bool,
}

impl EditorScreen {
    pub(crate) fn new(
        level: EditedLevel,
        history: Vec<Sketch>,
        laid: Option<ReturnedCards>,
        cx: &mut Context,
    ) -> Option<Self> {
        let mut editing = Editing::new(level, history, cx)?;
        let changed = laid.and_then(|laid| match laid {
            ReturnedCards::Solution(solution) => Some(editing.canvas.with_solution(Some(solution))),
            ReturnedCards::Start(task, start) => editing.canvas.with_task(Some((task, start))),
        });
        if let Some(canvas) = changed {
            editing.change(canvas, cx);
        }
        Some(Self {
            editing,
            stroke: None,
            bringing: None,
            zoom: None,
            waiting: None,
            popup: None,
            shows_options: false,
        })
    }

    pub(crate) fn for_new_board(cx: &mut Context) -> Option<Self> {
        let id = MadePack::new_level_for_children(cx);
        cx.call_out(msg::editor_intro());
        Self::new(EditedLevel { id, is_behind_gate: false, table: None }, Vec::new(), None, cx)
    }

    /// The way back from a trial.
    fn here(&self) -> Box<Route> {
        Box::new(Route::BoardEditor {
            edited: self.editing.level.clone(),
            history: self.editing.history.clone(),
            laid: None,
        })
    }

    /// It begins with the start that there is, or else with a program that arrives.
    fn laying(&self, task: Task) -> Option<Route> {
        let Editing { canvas, check, .. } = &self.editing;
        let way = check.fresh().and_then(BoardVerdict::way);
        let cards =
            canvas.0.task.as_ref().map(|(_, start)| start).or(way).cloned().unwrap_or_default();
        let level = canvas.with_task(Some((task, Program::default())))?.without_start()?;
        Some(Route::LayStart { level: Box::new(level), task, cards, back: self.here() })
    }

    fn layout(&self, cx: &ViewContext) -> EditorLayout {
        EditorLayout::new(
            self.editing.canvas.tools().len() + usize::from(self.editing.canvas.maze().is_none()),
            cx,
        )
    }

    fn viewport(&self, cx: &ViewContext) -> Viewport {
        Viewport::new(self.editing.canvas.surface().size(), self.zoom, &self.layout(cx), cx)
    }

    fn parent(&self) -> Route {
        let EditedLevel { id, is_behind_gate, table } = &self.editing.level;
        if table.is_some() {
            Route::Seating { game: self.editing.canvas.kit().game, board: Some(id.clone()) }
        } else if *is_behind_gate {
            Route::PackEditor { pack: Some(id.pack.clone()) }
        } else {
            Route::OurBoards
        }
    }

    /// Zooming in starts round the chosen animal.
    fn flip_zoom(&mut self, cx: &mut Context) {
        cx.play(Noise::Tap);
        if self.viewport(cx).is_zoomed() {
            return self.zoom = None;
        }
        let mut pieces = self.editing.canvas.surface().pieces().into_iter();
        let animal = pieces.find(|&(piece, ..)| piece == Piece::Animal(self.editing.seat));
        let middle = animal.map_or(Square::new(0, 0), |(_, at, _)| at);
        self.zoom = Some(middle);
        self.zoom = Some(self.viewport(cx).origin_round(middle));
    }

    fn follow(&mut self, step: DragStep, cx: &mut Context) {
        let (viewport, editing) = (self.viewport(cx), &mut self.editing);
        match (step, self.stroke.take()) {
            (DragStep::Start(finger), earlier) => {
                self.stroke = Stroke::under(finger, viewport, editing, cx).or(earlier)
            }
            (DragStep::Move(finger), Some(mut stroke)) => {
                stroke.carry_on(finger, viewport, editing, cx);
                self.stroke = Some(stroke);
            }
            (DragStep::Drop(finger), Some(mut stroke)) => {
                stroke.carry_on(finger, viewport, editing, cx);
                stroke.finish(editing, cx);
            }
            (DragStep::Cancel, Some(stroke)) => stroke.cancel(editing, cx),
            (_, None) => {}
        }
    }

    fn bring(&mut self, tool: Tool, step: DragStep, cx: &mut Context) {
        if self.editing.tool != tool {
            self.editing.choose(tool, cx);
        }
        self.bringing = match step {
            DragStep::Start(finger) | DragStep::Move(finger) => Some(finger),
            DragStep::Drop(_) | DragStep::Cancel => None,
        };
        if let DragStep::Drop(finger) = step
            && let Some(stroke) = Stroke::under(finger, self.viewport(cx), &mut self.editing, cx)
        {
            stroke.finish(&mut self.editing, cx);
        }
    }

    fn dab(&mut self, place: SquareOrLine, cx: &mut Context) {
        Stroke::begin(place, Point::default(), &mut self.editing, cx).finish(&mut self.editing, cx);
        cx.announce(&match place {
            SquareOrLine::Square(square) => describe(&self.editing, square),
            SquareOrLine::Line(line) => line_name(line),
        });
    }

    /// Returns whether the board is now in its pack.
    fn keep(&mut self, cx: &Context) -> bool {
        let kept = self.editing.keep(cx);
        if let Err(NotKept::PackIsFull) = kept {
            self.popup = Some((Art::BadgeWarning, msg::editor_pack_full()));
        }
        kept.is_ok()
    }

    fn rub_out(&mut self, cleared: Canvas, cx: &mut Context) {
        self.editing.change(cleared, cx);
        self.popup = None;
        cx.play(Noise::Discard);
    }

    fn finish(&mut self, finish: Finish, cx: &mut Context) {
        let Some(verdict) = self.editing.check.fresh() else { return self.waiting = Some(finish) };
        let (par, news) = (verdict.par(), verdict.news());
        let may_try = verdict.is_sound() || *verdict == BoardVerdict::Unproved;
        let edited = self.editing.level.clone();
        let onward = match (finish, self.editing.canvas.level()) {
            (Finish::Leave, _) => {
                self.keep(cx);
                return cx.go(self.parent());
            }
            (Finish::Keep, _) => self.keep(cx).then(|| self.parent()),
            (Finish::Try, Some(AnyLevel::Turtles(board))) if may_try && edited.table.is_none() => {
                let par = par.filter(|_| board.players().len() == 1);
                Some(Route::Trial { save: Box::new(solo_save(board, par)), back: self.here() })
            }
            (Finish::Try, Some(AnyLevel::Mice(maze))) if maze.maze().is_some() => {
                may_try.then(|| Route::MazeTrial {
                    save: Box::new(MazeSave::new(maze, par)),
                    back: self.here(),
                })
            }
            (Finish::Try, None) if self.editing.canvas.task().is_some() => {
                self.editing.canvas.task().and_then(|task| self.laying(task))
            }
            // Other games need a table, and its seating asks before it replaces a game.
            (Finish::Try, _) => {
                let game = self.editing.canvas.kit().game;
                self.keep(cx).then_some(Route::Seating { game, board: Some(edited.id) })
            }
        };
        match onward {
            Some(route) => {
                cx.play(Noise::Cheer);
                cx.go(route);
            }
            None => {
                let (_, words) = self.popup.get_or_insert(news);
                cx.play(Noise::Oops);
                cx.call_out(words.clone());
            }
        }
    }
}

impl Controller for EditorScreen {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        if let Some(((at, typed), maze)) =
            self.editing.labelling.as_ref().zip(self.editing.canvas.maze())
        {
            return label_page(*at, typed, maze.rules(), cx);
        }
        if self.shows_options {
            return options_page(&self.editing, cx);
        }
        let mut scene = editor_scene(&self.editing, &self.layout(cx), self.viewport(cx), cx);
        if let Some(finger) = self.bringing {
            draw_brought(&self.editing, finger, &mut scene, cx);
        }
        if let Some((art, words)) = self.popup.clone() {
            let mut popup =
                Popup::advice(art, words.clone().into(), Action::Read(words), Action::Back);
            if let Some(BoardVerdict::NoWay(Hindrance::JewelOutOfReach(_))) =
                self.editing.check.fresh()
            {
                let erase = self
                    .editing
                    .stone_in_the_way()
                    .map_or(Action::Choose(Tool::Eraser), Action::OpenWay);
                let eraser = Choice::new("rub-out", Art::ButtonEraser, msg::editor_eraser(), erase);
                // A tick would look like a way to play it all the same.
                popup.choices.pop();
                let close = Choice::new("close", Art::ButtonClose, msg::back(), Action::Back);
                popup.suggested = Some(eraser.id);
                popup.choices.extend([eraser, close]);
            }
            popup.draw(&mut scene, cx);
        }
        View::Stage(scene)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.waiting.take_if(|_| !matches!(action, Action::Back));
        if !matches!(action, Action::Stroke(_)) {
            // A button that another finger was already holding.
            self.follow(DragStep::Cancel, cx);
        }
        match action {
            Action::Back => self.back(cx),
            Action::Stroke(step) => self.follow(step, cx),
            Action::Dab(place) => self.dab(place, cx),
            Action::RubOut(stone) => {
                let mut canvas = self.editing.canvas.clone();
                canvas.apply(Tool::Eraser, SquareOrLine::Square(stone));
                self.rub_out(canvas, cx);
            }
            Action::OpenWay(stone) => {
                self.rub_out(with_way_opened(&self.editing.canvas, stone), cx)
            }
            Action::Choose(tool) => {
                self.popup = None;
                self.editing.choose(tool, cx);
            }
            Action::Bring(tool, step) => self.bring(tool, step, cx),
            Action::AddPlayer => self.editing.add_player(cx),
            Action::Change(canvas) => {
                self.editing.change(*canvas, cx);
                cx.play(Noise::Tap);
            }
            Action::Undo => self.editing.undo(cx),
            Action::Zoom => self.flip_zoom(cx),
            Action::Pan(way) => self.zoom = self.viewport(cx).panned(way).or(self.zoom),
            Action::Options => self.shows_options = true,
            Action::LayStart(task) => {
                if let Some(route) = self.laying(task) {
                    cx.go(route);
                }
            }
            Action::Label(text) => {
                let labelled = self.editing.labelling.take().zip(self.editing.canvas.maze());
                if let Some(canvas) =
                    labelled.map(|((at, _), maze)| Canvas(maze.with_label(at, &text)))
                {
                    self.editing.change(canvas, cx);
                }
                cx.play(Noise::Lay);
            }
            Action::Finish(finish) => self.finish(finish, cx),
            Action::Read(words) => cx.read_aloud(cx.say(&words)),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        let is_impatient = matches!(self.waiting.take(), Some(Finish::Leave));
        if let Some((_, typed)) = self.editing.labelling.clone() {
            return self.act(Action::Label(typed), cx);
        }
        if self.popup.take().is_some() || std::mem::take(&mut self.shows_options) {
            return;
        }
        // Nobody need know about saving.
        if self.editing.is_draft() && !is_impatient {
            return self.finish(Finish::Leave, cx);
        }
        cx.go(self.parent());
    }

    fn typed(&mut self, _field: &str, text: String, _cx: &mut Context) {
        self.editing
            .labelling
            .iter_mut()
            .for_each(|(_, typed)| *typed = text.chars().take(Label::LONGEST).collect());
    }

    fn is_moving(&self) -> bool {
        self.editing.check.is_patient()
    }

    fn advance(&mut self, millis: f32, _cx: &mut Context) {
        self.editing.check.advance(millis);
    }

    fn collect(&mut self, cx: &mut Context) {
        if self.editing.check.collect(cx)
            && let Some(finish) = self.waiting.take()
        {
            self.finish(finish, cx);
        }
    }
}
