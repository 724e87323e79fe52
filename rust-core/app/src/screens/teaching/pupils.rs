//! A class's register, its name and its number of tablets.

use pawgram_art::Art;
use pawgram_classroom::{MOST_TABLETS, TaughtClass};
use pawgram_words::msg;

use super::add_pupils::tablets_in;
use crate::boundary::Keyboard;
use crate::state::{Context, Controller, Route, TeachingRoute, teacher};
use crate::ui::{Entry, Form, Portrait, View, ViewContext};

pub(crate) struct PupilsPage {
    class: TaughtClass,
    /// The class's name and its number of tablets when the page opened.
    before: (String, usize),
    explains_number: bool,
}

impl PupilsPage {
    pub(crate) fn new(class: TaughtClass) -> Self {
        let before = (class.register().name.clone(), class.register().tablets.into());
        Self { class, before, explains_number: false }
    }
}

impl Controller for PupilsPage {
    type Action = TeachingRoute;

    fn view(&self, cx: &ViewContext) -> View<TeachingRoute> {
        let (register, id) = (self.class.register(), self.class.register().id);
        let mut form = Form::with_notices("pupils", msg::pupils(), TeachingRoute::Class(id), cx);
        form.field("name", msg::class_name(), &register.name, Keyboard::Text, None);
        form.field(
            "tablets",
            msg::tablet_count(),
            &register.tablets.to_string(),
            Keyboard::Digits,
            None,
        );
        if self.explains_number {
            form.paragraph("tablets-range", msg::tablets_range(usize::from(MOST_TABLETS)));
        }
        form.paragraph("about", msg::pupils_about());
        form.entry(
            Entry::new("add", msg::add_pupils())
                .picture(Art::ButtonAdd)
                .on_tap(TeachingRoute::AddPupils(Some(id))),
        );
        form.heading("count", msg::pupil_count(register.pupils.len()));
        for (number, pupil) in (1..).zip(&register.pupils) {
            let entry = Entry::new(format!("pupil-{number}"), pupil.name.as_str());
            form.entry(
                entry
                    .picture(Portrait::numbered(pupil.portrait).drawing())
                    .on_tap(TeachingRoute::Pupil(id, pupil.id)),
            );
        }
        form.finish()
    }

    fn act(&mut self, route: TeachingRoute, cx: &mut Context) {
        cx.go(Route::Teaching(route));
    }

    fn back(&mut self, cx: &mut Context) {
        self.act(TeachingRoute::Class(self.class.register().id), cx);
    }

    /// An empty name, or a number that cannot be, puts back what the page opened with.
    fn typed(&mut self, field: &str, text: String, cx: &mut Context) {
        let (name, tablets) =
            (self.class.register().name.clone(), self.class.register().tablets.into());
        match field {
            "name" => self
                .class
                .describe(if text.trim().is_empty() { &self.before.0 } else { &text }, tablets),
            "tablets" => {
                let typed = tablets_in(&text, self.class.register().pupils.len());
                self.explains_number = typed.is_none() || text.trim().is_empty();
                self.class.describe(&name, typed.unwrap_or(self.before.1));
            }
            _ => return,
        }
        teacher::save(&self.class, cx.store());
    }
}
