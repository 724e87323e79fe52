//! "Show my teacher": the tablet's results as a code, with no names in it.

use std::sync::Arc;

use pawgram_art::{Art, Drawing};
use pawgram_classroom::ClassCode;
use pawgram_words::{Message, msg};

use crate::state::in_lesson::faces_and_names;
use crate::state::{Context, Controller, Poster, Route};
use crate::ui::{Form, View, ViewContext};

pub(crate) struct HandInPage {
    title: String,
    /// Of those at the tablet, so that they know the code for their own work.
    faces: Option<Drawing>,
    poster: Result<Arc<Poster>, Message>,
    shown: usize,
}

#[derive(Clone)]
pub(crate) enum Action {
    Next,
    Back,
}

impl HandInPage {
    pub(crate) fn new(cx: &mut Context) -> Option<Self> {
        let class = cx.joined.latest()?;
        let hand_in = class.hand_in()?;
        let faces = (!class.present().is_empty()).then(|| faces_and_names(class).0);
        let title = cx.say(&msg::tablet_number(usize::from(hand_in.tablet)));
        cx.call_out(msg::hold_it_up());
        Some(Self {
            poster: Poster::of_class(
                &ClassCode::HandIn(hand_in),
                title.clone(),
                msg::hold_it_up(),
                None,
            )
            .map(Arc::new),
            title,
            faces,
            shown: 0,
        })
    }
}

impl Controller for HandInPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::new("hand-in", self.title.as_str(), Art::BackdropMeadow, cx);
        form.back(Action::Back);
        self.faces.iter().for_each(|faces| form.emblem(faces.clone()));
        match &self.poster {
            Ok(poster) => poster.add_to(&mut form, self.shown, Action::Next, cx),
            Err(problem) => form.news("problem", problem.clone()),
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Next => self.shown += 1,
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }
}
