//! Joining a class: the tablet picks its number.

use std::sync::Arc;

use pawgram_classroom::{ClassCode, MOST_TABLETS, Register, TaughtClass};
use pawgram_words::msg;

use crate::state::{
    Batch, Context, Controller, LessonRoute, Route, TeachingRoute, gate, tablet, teacher,
};
use crate::ui::{Control, Form, Notice, View, ViewContext};

pub(crate) struct JoinPage {
    register: Register,
    code: Arc<ClassCode>,
    /// The class, if it is taught here and has room for one more tablet.
    taught: Option<TaughtClass>,
    set_pin: Option<Route>,
}

#[derive(Clone)]
pub(crate) enum Action {
    /// As the tablet with this number.
    Join(u8),
    Go(Route),
}

impl JoinPage {
    pub(crate) fn new(code: Arc<ClassCode>, cx: &Context) -> Option<Self> {
        let (ClassCode::Join(register) | ClassCode::Lesson(register, _)) = &*code else {
            return None;
        };
        let taught = teacher::class(register.id, cx.store())
            .filter(|it| it.register() == register && register.tablets < MOST_TABLETS);
        let set_pin = gate::pin_offer(Route::Teaching(TeachingRoute::Join(Arc::clone(&code))), cx);
        Some(Self { register: register.clone(), code, taught, set_pin })
    }
}

impl Controller for JoinPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::with_notices(
            "join",
            msg::join_title(self.register.name.as_str()),
            Action::Go(Route::Classes),
            cx,
        );
        if self.register.tablets == 1 {
            form.paragraph("about", msg::joining_as_only_tablet());
            let join = Control::new(
                "number-1",
                msg::join_title(self.register.name.as_str()),
                Action::Join(1),
            );
            form.buttons("numbers", vec![join.primary()]);
        } else {
            form.heading("question", msg::which_tablet());
            form.paragraph("about", msg::which_tablet_about());
            form.buttons(
                "numbers",
                Control::tablet_numbers(self.register.tablets, None, Action::Join),
            );
            if self.taught.is_some() {
                let number = self.register.tablets + 1;
                form.buttons(
                    "own",
                    vec![Control::new(
                        "extra",
                        msg::extra_tablet(usize::from(number)),
                        Action::Join(number),
                    )],
                );
            }
        }
        if let Some(route) = self.set_pin.clone() {
            form.entry(gate::pin_row(Action::Go(route)));
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let number = match action {
            Action::Join(number) => number,
            Action::Go(route) => return cx.go(route),
        };
        let mut grown = self.taught.clone().filter(|_| number > self.register.tablets);
        if let Some(class) = &mut grown {
            class.describe(&self.register.name, number.into());
        }
        let register = grown.as_ref().map_or(&self.register, TaughtClass::register).clone();
        let joined = tablet::join(register, Some(number), cx);
        if let Some(class) = grown.filter(|_| joined.is_ok()) {
            teacher::save(&class, cx.store());
        }
        let news = msg::joined()
            .class(self.register.name.as_str())
            .tablet(msg::tablet_number(usize::from(number)));
        match (joined, &*self.code) {
            (Err(problem), _) => cx.notify(Notice::Problem(problem)),
            (Ok(()), ClassCode::Join(_)) => cx.go_with_notice(Route::Home, Notice::Done(news)),
            (Ok(()), lesson) => cx.go(Route::Lesson(LessonRoute::Take(Arc::new(Batch {
                codes: vec![lesson.clone()],
                ..Batch::default()
            })))),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Classes);
    }
}
