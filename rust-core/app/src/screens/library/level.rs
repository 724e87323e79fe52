//! One level of a pack, for a grown-up to play, or to see with its answer.

use std::sync::Arc;

use pawgram_packs::AnyLevel;

use pawgram_saves::MazeSave;

use pawgram_words::msg;

use crate::play::{Answer, square_name, thumbnail};
use crate::state::{Context, Controller, Job, LevelRef, Route, World, replay_save, solo_save};
use crate::ui::{Control, Form, View, ViewContext};

pub(crate) struct LevelPage {
    world: Arc<World>,
    index: usize,
    back: Route,
    solving: Option<Job<Answer>>,
    answer: Option<Answer>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Play,
    Solve,
    Run,
    Back,
}

impl LevelPage {
    pub(crate) fn new(
        level: &LevelRef,
        back: Route,
        shows_answer: bool,
        cx: &mut Context,
    ) -> Option<Self> {
        let world = cx.world(&level.pack)?;
        let mut page =
            Self { index: world.index_of(&level.level)?, world, back, solving: None, answer: None };
        if shows_answer {
            page.act(Action::Solve, cx);
        }
        Some(page)
    }

    fn board(&self) -> &AnyLevel {
        &self.world.levels[self.index].board
    }

    /// Nothing is kept of it. A board for several players needs a table.
    fn trial(&self, answer: Option<&Answer>) -> Option<Route> {
        let (level, par) = (self.world.level_ref(self.index), self.world.par(self.index));
        let back = Box::new(Route::PackLevel {
            level: level.clone(),
            back: Box::new(self.back.clone()),
            shows_answer: self.answer.is_some(),
        });
        Some(match (self.board(), answer) {
            (board, _) if !self.world.is_for_one(self.index) => Route::to_play(level, board),
            (AnyLevel::Turtles(board), Some(Answer::Turtle(program))) => {
                Route::Trial { save: Box::new(replay_save(board, program.clone(), par)?), back }
            }
            (AnyLevel::Turtles(board), _) => {
                Route::Trial { save: Box::new(solo_save(board.clone(), par)), back }
            }
            (AnyLevel::Mice(board), answer) => {
                let cards = if let Some(Answer::Mouse(cards)) = answer {
                    cards.clone()
                } else {
                    Vec::new()
                };
                Route::MazeTrial {
                    save: Box::new(MazeSave { cards, ..MazeSave::new(board.clone(), par) }),
                    back,
                }
            }
        })
    }

    fn add_answer(&self, answer: &Answer, form: &mut Form<'_, Action>) {
        answer.add_to(form);
        if matches!(answer, Answer::Unknown) {
            return;
        }
        match self.world.solo(self.index).and_then(|level| level.stops_at()) {
            Some(stop) => form.paragraph("stop", msg::answer_stops_at(square_name(stop))),
            None => {
                form.buttons("running", vec![Control::new("run", msg::run_answer(), Action::Run)])
            }
        }
    }
}

impl Controller for LevelPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let name = self.world.level_name(self.index, cx);
        let mut form = Form::with_notices("level", name.as_str(), Action::Back, cx);
        form.illustration(
            "board",
            thumbnail(self.board()),
            (cx.safe_area().height * 0.36).max(140.0),
            name.as_str(),
        );
        if let Some(tip) = &self.world.levels[self.index].tip {
            form.paragraph("tip", tip);
        }
        let has_answer = self.world.is_for_one(self.index) && self.answer.is_none();
        let solve = has_answer.then(|| {
            Control::new("solve", msg::see_answer(), Action::Solve).enabled(self.solving.is_none())
        });
        form.buttons(
            "ways",
            [Control::new("play", msg::play_level(), Action::Play).primary()]
                .into_iter()
                .chain(solve)
                .collect(),
        );
        if let Some(answer) = &self.answer {
            self.add_answer(answer, &mut form);
            if cx.words.is_right_to_left() {
                form.paragraph("direction", msg::cards_run_from_left());
            }
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play => {
                if let Some(route) = self.trial(None) {
                    cx.go(route);
                }
            }
            Action::Run => {
                if let Some(route) = self.trial(self.answer.as_ref()) {
                    cx.go(route);
                }
            }
            Action::Solve => self.solving = Some(Answer::find(self.board(), cx)),
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.back.clone());
    }

    fn collect(&mut self, _cx: &mut Context) {
        self.answer = Job::collect(&mut self.solving).or(self.answer.take());
    }
}
