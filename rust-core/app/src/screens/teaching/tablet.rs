//! This tablet in a class that it has joined: its number, its results as a file, and leaving.

use pawgram_art::Art;
use pawgram_classroom::{ClassCode, JoinedClass};
use pawgram_words::msg;

use crate::state::{Context, Controller, Poster, Route, TeachingRoute, tablet};
use crate::ui::{Control, Entry, Form, Notice, View, ViewContext};

pub(crate) struct TabletPage {
    class: JoinedClass,
    is_asking: bool,
}

#[derive(Clone)]
pub(crate) enum Action {
    Number(u8),
    HandIn,
    Ask,
    Leave,
    Back,
}

impl TabletPage {
    pub(crate) fn new(class: JoinedClass) -> Self {
        Self { class, is_asking: false }
    }

    fn hand_in(&self, here: Route, cx: &mut Context) {
        let Some(hand_in) = self.class.hand_in() else { return };
        let title = cx.say(&msg::tablet_number(usize::from(hand_in.tablet)));
        match Poster::of_class(&ClassCode::HandIn(hand_in), title, msg::hand_in_note(), None) {
            Ok(poster) => cx.go(Route::Code { poster: poster.into(), back: Box::new(here) }),
            Err(problem) => cx.notify(Notice::Problem(problem)),
        }
    }
}

impl Controller for TabletPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let register = self.class.register();
        let mut form = Form::with_notices("tablet", register.name.as_str(), Action::Back, cx);
        let has_work = self.class.hand_in().is_some();
        if has_work {
            form.entry(
                Entry::new("hand-in", msg::hand_in())
                    .detail(msg::hand_in_note())
                    .picture(Art::ButtonShare)
                    .on_tap(Action::HandIn),
            );
        }
        form.entry(
            Entry::new("leave", msg::leave_class()).picture(Art::ButtonEraser).on_tap(Action::Ask),
        );
        form.heading("question", msg::which_tablet());
        form.buttons(
            "numbers",
            Control::tablet_numbers(register.tablets, self.class.number(), Action::Number),
        );
        if self.is_asking {
            let choices = [
                has_work.then(|| Control::new("export", msg::hand_in_first(), Action::HandIn)),
                Some(Control::new("confirm", msg::erase_it(), Action::Leave).destructive()),
                Some(Control::new("keep", msg::keep_it(), Action::Back).primary()),
            ];
            form.dialog(
                Art::ButtonEraser,
                msg::leave_class_question(register.name.as_str()),
                choices.into_iter().flatten().collect(),
            );
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let id = self.class.register().id;
        let here = Route::Teaching(TeachingRoute::Tablet(id));
        match action {
            Action::Number(number) => {
                cx.change_joined(id, |class| class.set_number(number));
                cx.go(here);
            }
            Action::HandIn => self.hand_in(here, cx),
            Action::Ask => self.is_asking = true,
            Action::Leave => {
                tablet::leave(id, cx);
                cx.go_with_notice(
                    Route::Classes,
                    Notice::Done(msg::class_erased(self.class.register().name.as_str())),
                );
            }
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.is_asking) {
            cx.go(Route::Classes);
        }
    }
}
