//! Makes a class from a register, or adds to one.

use pawgram_classroom::{ClassId, MOST_TABLETS, TaughtClass, read_names};
use pawgram_words::{Message, msg};

use crate::boundary::{Delivery, Keyboard};
use crate::state::{Context, Controller, Picker, Route, TeachingRoute, teacher};
use crate::ui::{Control, Form, Notice, View, ViewContext, digits_in};

#[derive(Default)]
pub(crate) struct AddPupilsPage {
    /// `None` if it is to be made.
    class: Option<TaughtClass>,
    /// The page that asked for a class, if one did.
    asker: Option<Route>,
    name: String,
    tablets: String,
    names: String,
    /// How many files have been imported. Each gives the text area a new id, and so a new text.
    imports: usize,
}

#[derive(Clone)]
pub(crate) enum Action {
    Import,
    Add,
    Back,
}

/// `None` unless it is a number of tablets that a class can have. Nothing at all means one to each pair.
pub(super) fn tablets_in(typed: &str, pupils: usize) -> Option<usize> {
    if typed.trim().is_empty() {
        return Some(pupils.div_ceil(2));
    }
    digits_in(typed)?.parse().ok().filter(|count| (1..=MOST_TABLETS.into()).contains(count))
}

impl AddPupilsPage {
    pub(crate) fn new(class: Option<TaughtClass>, asker: Option<Route>) -> Self {
        Self { class, asker, ..Self::default() }
    }

    fn add(&self, cx: &mut Context) -> Result<(), Message> {
        let names = read_names(self.names.as_bytes())?;
        let mut class = match &self.class {
            Some(class) => class.clone(),
            None => {
                let tablets = tablets_in(&self.tablets, names.len())
                    .ok_or_else(|| msg::tablets_range(usize::from(MOST_TABLETS)))?;
                let name = if self.name.trim().is_empty() {
                    cx.say(&msg::my_class())
                } else {
                    self.name.clone()
                };
                TaughtClass::new(ClassId(cx.random() as u32), &name, tablets)
            }
        };
        let added = class.add_pupils(&names, cx.random())?;
        teacher::save(&class, cx.store());
        let id = class.register().id;
        let (route, news) = match self.class {
            Some(_) => (TeachingRoute::Pupils(id), msg::pupils_added(added)),
            None if class.register().tablets == 1 => {
                (TeachingRoute::Class(id), msg::class_made_for_one(msg::pupil_count(added)))
            }
            None => (TeachingRoute::Class(id), msg::class_made(msg::pupil_count(added))),
        };
        match &self.asker {
            Some(asker) => cx.go_with_notice(
                asker.clone(),
                Notice::Done(msg::class_made_for_lesson(msg::pupil_count(added))),
            ),
            None => cx.go_with_notice(Route::Teaching(route), Notice::Done(news)),
        }
        Ok(())
    }
}

impl Controller for AddPupilsPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let (title, verb) = if self.class.is_some() {
            (msg::add_pupils(), msg::word_add())
        } else {
            (msg::new_class(), msg::word_make())
        };
        let mut form = Form::with_notices("add-pupils", title, Action::Back, cx);
        form.trailing(Control::new("add", verb, Action::Add).primary());
        if self.class.is_none() {
            form.field("name", msg::class_name(), &self.name, Keyboard::Text, None);
            form.field("tablets", msg::tablet_count(), &self.tablets, Keyboard::Digits, None);
        }
        form.text_area(&format!("names-{}", self.imports), msg::names_label(), &self.names);
        form.paragraph("about", msg::names_about());
        form.buttons(
            "importing",
            vec![Control::new("import-file", msg::import_register(), Action::Import)],
        );
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        cx.clear_notices();
        match action {
            Action::Import => Picker::File.open(cx),
            Action::Add => {
                self.add(cx).unwrap_or_else(|problem| cx.notify(Notice::Problem(problem)))
            }
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.class.as_ref().map_or(self.asker.clone().unwrap_or(Route::Classes), |class| {
            Route::Teaching(TeachingRoute::Pupils(class.register().id))
        }));
    }

    fn typed(&mut self, field: &str, text: String, _cx: &mut Context) {
        match field {
            "name" => self.name = text,
            "tablets" => self.tablets = text,
            _ => self.names = text,
        }
    }

    /// The names are shown first, so that the teacher sees what was understood.
    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        let Delivery::File { bytes } = delivery else { return Some(delivery) };
        cx.clear_notices();
        match read_names(&bytes) {
            Ok(names) => {
                (self.names, self.imports) = (names.join("\n"), self.imports + 1);
                cx.notify(Notice::Done(msg::names_found(names.len())));
            }
            Err(problem) => cx.notify(Notice::Problem(problem)),
        }
        None
    }
}
