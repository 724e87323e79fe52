//! Joining a class: the tablet picks its number.

use std::sync::Arc;

use pawgram_classroom::{ClassCode, MOST_TABLETS, Register, TaughtClass};
use pawgram_words::msg;

use crate::state::{Batch, Context, Controller, LessonRoute, Route, tablet, teacher};
use crate::ui::{Control, Form, Notice, View, ViewContext};

pub(crate) struct JoinPage {
    register: Register,
    code: Arc<ClassCode>,
    /// The class, if it is taught here and has room for one more tablet.
    taught: Option<TaughtClass>,
}

impl JoinPage {
    pub(crate) fn new(code: Arc<ClassCode>, cx: &Context) -> Option<Self> {
        let (ClassCode::Join(register) | ClassCode::Lesson(register, _)) = &*code else {
            return None;
        };
        let taught = teacher::class(register.id, cx.store())
            .filter(|it| it.register() == register && register.tablets < MOST_TABLETS);
        Some(Self { register: register.clone(), code, taught })
    }
}

impl Controller for JoinPage {
    /// A number, or the way back.
    type Action = Option<u8>;

    fn view(&self, cx: &ViewContext) -> View<Option<u8>> {
        let mut form =
            Form::with_notices("join", msg::join_title(self.register.name.as_str()), None, cx);
        if self.register.tablets == 1 {
            form.paragraph("about", msg::joining_as_only_tablet());
            let join =
                Control::new("number-1", msg::join_title(self.register.name.as_str()), Some(1));
            form.buttons("numbers", vec![join.primary()]);
        } else {
            form.heading("question", msg::which_tablet());
            form.paragraph("about", msg::which_tablet_about());
            form.buttons("numbers", Control::tablet_numbers(self.register.tablets, None, Some));
            if self.taught.is_some() {
                let number = self.register.tablets + 1;
                form.buttons(
                    "own",
                    vec![Control::new(
                        "extra",
                        msg::extra_tablet(usize::from(number)),
                        Some(number),
                    )],
                );
            }
        }
        form.paragraph("pin", msg::joining_pin_tip(msg::pin_title()));
        form.finish()
    }

    fn act(&mut self, number: Option<u8>, cx: &mut Context) {
        let Some(number) = number else { return self.back(cx) };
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
