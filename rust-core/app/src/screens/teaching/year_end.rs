//! Ending a class: its marks are saved, its tablets forget it, and then this device does.

use pawgram_art::Art;
use pawgram_classroom::{ClassCode, TaughtClass};
use pawgram_words::msg;

use crate::state::{
    Context, Controller, Export, Poster, Route, TeachingRoute, export_mark_book, teacher,
};
use crate::ui::{Control, Entry, Form, Notice, View, ViewContext};

pub(crate) struct YearEndPage {
    class: TaughtClass,
    is_asking: bool,
    mark_book: Export,
}

#[derive(Clone)]
pub(crate) enum Action {
    Export,
    ShowCode,
    Ask,
    Erase,
    Back,
}

impl YearEndPage {
    pub(crate) fn new(class: TaughtClass) -> Self {
        Self { class, is_asking: false, mark_book: Export::default() }
    }
}

impl Controller for YearEndPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::with_notices("year-end", msg::end_year(), Action::Back, cx);
        form.paragraph("about", msg::end_year_steps());
        let steps = [
            (
                "mark-book",
                Art::ButtonSave,
                msg::save_mark_book(),
                msg::mark_book_about(),
                Action::Export,
            ),
            (
                "year-code",
                Art::ChoiceQr,
                msg::erase_on_tablets(),
                msg::end_year_note(),
                Action::ShowCode,
            ),
            ("erase", Art::ButtonEraser, msg::erase_here(), msg::erase_here_about(), Action::Ask),
        ];
        for (id, art, title, detail, action) in steps {
            form.entry(Entry::new(id, title).detail(detail).picture(art).on_tap(action));
        }
        if self.is_asking {
            let choices = vec![
                Control::new("export", msg::save_marks_first(), Action::Export),
                Control::new("confirm", msg::erase_it(), Action::Erase).destructive(),
                Control::new("keep", msg::keep_it(), Action::Back).primary(),
            ];
            form.dialog(
                Art::ButtonEraser,
                msg::erase_class_question(self.class.register().name.as_str()),
                choices,
            );
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (id, name) = (self.class.register().id, self.class.register().name.clone());
        match action {
            Action::Export => self.mark_book = export_mark_book(&self.class, None, cx),
            Action::ShowCode => match Poster::of_class(
                &ClassCode::EndYear(id),
                cx.say(&msg::erase_from_tablets(name)),
                msg::scan_code_note(),
                None,
            ) {
                Ok(poster) => {
                    let back = Box::new(Route::Teaching(TeachingRoute::YearEnd(id)));
                    cx.go_with_notice(
                        Route::Code { poster: poster.into(), back },
                        Notice::Problem(msg::end_year_note()),
                    );
                }
                Err(problem) => cx.notify(Notice::Problem(problem)),
            },
            Action::Ask => self.is_asking = true,
            Action::Erase => {
                teacher::erase_class(&self.class, cx);
                cx.go_with_notice(Route::Classes, Notice::Done(msg::class_erased(name)));
            }
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.is_asking) {
            cx.go(Route::Teaching(TeachingRoute::Class(self.class.register().id)));
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        self.mark_book.collect(cx);
    }
}
