//! Which game a level for one turtle is played as.

use pawgram_rules::turtles::Task;
use pawgram_saves::{Key, TurtleSave};

use super::game::TurtleTrails;
use super::predicting::Predicting;
use super::saving::{alone, open_level};
use crate::play::PlaySource;
use crate::state::{Context, Course, LevelRef, Route};

pub(crate) enum SoloGame {
    Laying(Box<TurtleTrails>),
    Predicting(Box<Predicting>),
}

impl SoloGame {
    pub(crate) fn level(id: LevelRef, cx: &mut Context) -> Option<Self> {
        let (save, source) = open_level(id, cx)?;
        Some(Self::new(save, source, cx))
    }

    pub(crate) fn endless(cx: &mut Context) -> Option<Self> {
        let save = alone(cx.store().load(&Key::endless(cx.player()))?, cx);
        let source =
            PlaySource::Endless { course: Course::Trails, is_counted: save.game.is_over() };
        Some(Self::new(save, source, cx))
    }

    pub(crate) fn trial(save: TurtleSave, back: Box<Route>, cx: &mut Context) -> Self {
        Self::new(save, PlaySource::trial(back, cx), cx)
    }

    fn new(save: TurtleSave, source: PlaySource, cx: &mut Context) -> Self {
        match save.game.level().task() {
            Some(Task::Predict) => Self::Predicting(Box::new(Predicting::new(save, source, cx))),
            _ => Self::Laying(Box::new(TurtleTrails::begin(save, source, cx))),
        }
    }
}
