//! Changing a pupil's name or picture, and erasing her for good.

use pawgram_art::Art;
use pawgram_classroom::{Pupil, PupilId, TaughtClass, Work};
use pawgram_words::msg;

use crate::boundary::Keyboard;
use crate::state::{
    Context, Controller, Export, LessonTable, Route, TeachingRoute, export_mark_book, teacher,
};
use crate::ui::{Control, Entry, Form, Notice, Portrait, View, ViewContext};

pub(crate) struct EditPupilPage {
    class: TaughtClass,
    /// As she was when the page opened.
    pupil: Pupil,
    is_asking: bool,
    mark_book: Export,
}

#[derive(Clone)]
pub(crate) enum Action {
    Portrait(u8),
    SeeWork(Work),
    Ask,
    Export,
    Erase,
    Back,
}

impl EditPupilPage {
    pub(crate) fn new(class: TaughtClass, pupil: PupilId) -> Option<Self> {
        Some(Self {
            pupil: class.register().pupil(pupil)?.clone(),
            class,
            is_asking: false,
            mark_book: Export::default(),
        })
    }

    fn now(&self) -> &Pupil {
        self.class.register().pupil(self.pupil.id).unwrap_or(&self.pupil)
    }

    fn parent(&self) -> Route {
        Route::Teaching(TeachingRoute::Pupils(self.class.register().id))
    }
}

impl Controller for EditPupilPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let (name, face) = (self.now().name.as_str(), Portrait::numbered(self.now().portrait));
        let mut form = Form::with_notices("edit-pupil", name, Action::Back, cx);
        form.trailing(Control::new("done", msg::done(), Action::Back).primary());
        form.illustration("picture", face.drawing(), 96.0, face.name());
        form.field("name", msg::pupil_name(), &self.pupil.name, Keyboard::Text, Some(Action::Back));

        if let Some((_, work)) = self.class.latest_lesson() {
            let entry = Entry::new("work", msg::see_work_of(name)).detail(work.title.as_str());
            form.entry(entry.picture(Art::ChoiceResults).on_tap(Action::SeeWork(work.clone())));
        }
        let tile = |number: u8| {
            let picture = Portrait::numbered(number);
            Control::new(
                format!("picture-{}", number + 1),
                picture.name(),
                Action::Portrait(number),
            )
            .picture(picture.drawing())
            .selected(number == self.now().portrait)
        };
        // With her own among them, so that none moves when she picks one.
        let mut numbers: Vec<u8> = self.class.register().free_portraits().collect();
        numbers.push(self.now().portrait);
        numbers.sort_unstable();

        if numbers.len() > 1 {
            form.heading("other-pictures", msg::other_pictures());
            form.tiles("pictures", None, 88.0, numbers.into_iter().map(tile).collect());
        }
        let erase = Control::new("erase", msg::erase_player(name), Action::Ask);
        form.buttons("leaving", vec![erase.destructive()]);
        if self.is_asking {
            let choices = vec![
                Control::new("export", msg::save_marks_first(), Action::Export),
                Control::new("confirm", msg::erase_it(), Action::Erase).destructive(),
                Control::new("keep", msg::keep_it(), Action::Back).primary(),
            ];
            form.dialog(Art::ButtonEraser, msg::erase_pupil_question(name), choices);
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Portrait(number) => {
                self.class.give_portrait(self.pupil.id, number);
                teacher::save(&self.class, cx.store());
            }
            Action::SeeWork(work) => cx.go(Route::Teaching(TeachingRoute::WorkOf(
                LessonTable::of(self.class.register().id, work),
                self.pupil.id,
            ))),
            Action::Ask => self.is_asking = true,
            Action::Export => self.mark_book = export_mark_book(&self.class, Some(self.now()), cx),
            Action::Erase => {
                teacher::erase_pupil(&mut self.class, self.pupil.id, cx);
                cx.go_with_notice(self.parent(), Notice::Done(msg::pupil_erased()));
            }
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.is_asking) {
            cx.go(self.parent());
        }
    }

    fn typed(&mut self, _field: &str, text: String, cx: &mut Context) {
        self.class
            .rename(self.pupil.id, if text.trim().is_empty() { &self.pupil.name } else { &text });
        teacher::save(&self.class, cx.store());
    }

    fn collect(&mut self, cx: &mut Context) {
        self.mark_book.collect(cx);
    }
}
