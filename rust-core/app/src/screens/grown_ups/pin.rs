//! Setting a PIN in place of the gate's sum.

use std::ops::RangeInclusive;

use pawgram_saves::Pin;
use pawgram_words::msg;

use crate::boundary::Keyboard;
use crate::state::{Context, Controller, Route, gate};
use crate::ui::{Control, Form, Notice, View, ViewContext, digits_in};

const DIGITS: RangeInclusive<usize> = 4..=12;

pub(crate) struct PinPage {
    has_pin: bool,
    typed: [String; 2],
    back: Route,
}

#[derive(Clone)]
pub(crate) enum Action {
    Set,
    Remove,
    Back,
}

impl PinPage {
    pub(crate) fn new(back: Route, cx: &Context) -> Self {
        Self { has_pin: gate::load(cx).pin.is_some(), typed: Default::default(), back }
    }
}

impl Controller for PinPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::with_notices("pin", msg::pin_title(), Action::Back, cx);
        form.trailing(Control::new("set", msg::pin_set(), Action::Set).primary());
        form.field("pin", msg::pin_new(), &self.typed[0], Keyboard::Secret, None);
        form.field("again", msg::pin_again(), &self.typed[1], Keyboard::Secret, Some(Action::Set));
        form.paragraph("about", msg::pin_about(gate::DAYS_TO_LIFT_PIN as usize));
        if self.has_pin {
            form.buttons(
                "without",
                vec![Control::new("remove", msg::pin_remove(), Action::Remove)],
            );
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        cx.clear_notices();
        let [digits, again] =
            self.typed.each_ref().map(|typed| digits_in(typed).unwrap_or_default());
        let (pin, news) = match action {
            Action::Back => return self.back(cx),
            Action::Set if !DIGITS.contains(&digits.len()) => {
                return cx.notify(Notice::Problem(
                    msg::pin_length().least(*DIGITS.start()).most(*DIGITS.end()),
                ));
            }
            Action::Set if digits != again => {
                return cx.notify(Notice::Problem(msg::pin_differs()));
            }
            Action::Set => (Some(Pin::of(&digits)), msg::pin_is_set()),
            Action::Remove => (None, msg::pin_is_removed()),
        };
        gate::change(cx, |gate| gate.pin = pin);
        cx.go_with_notice(self.back.clone(), Notice::Done(news));
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.back.clone());
    }

    fn typed(&mut self, field: &str, text: String, _cx: &mut Context) {
        self.typed[usize::from(field == "again")] = text;
    }
}
