//! Asks a managed tablet for its number, if its label gave none.

use pawgram_classroom::{ClassId, JoinedClass};
use pawgram_words::msg;

use super::frame::{Exit, Frame};
use crate::boundary::Delivery;
use crate::state::{Context, Controller, LessonRoute, Picker, Route};
use crate::ui::{Control, View, ViewContext};

pub(crate) struct NumberPage {
    frame: Frame,
    class: ClassId,
    tablets: u8,
}

#[derive(Clone)]
pub(crate) enum Action {
    Choose(u8),
    Other(Exit),
}

impl NumberPage {
    pub(crate) fn new(class: &JoinedClass, cx: &mut Context) -> Self {
        Self {
            frame: Frame::new(msg::which_tablet(), cx),
            class: class.register().id,
            tablets: class.register().tablets,
        }
    }
}

impl Controller for NumberPage {
    type Action = Action;

    fn handles_back(&self) -> bool {
        false
    }

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = self.frame.form("number", msg::which_tablet(), Action::Other, cx);
        form.buttons("numbers", Control::tablet_numbers(self.tablets, None, Action::Choose));
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Choose(number) => {
                cx.change_joined(self.class, |class| class.set_number(number));
                cx.go(Route::Lesson(LessonRoute::Levels));
            }
            Action::Other(way) => way.take(cx),
        }
    }

    fn back(&mut self, _cx: &mut Context) {}

    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        Picker::scanned_by_child(delivery, cx)
    }
}
