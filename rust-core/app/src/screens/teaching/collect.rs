//! Photographing the tablets. It reads no marks, so each photo costs the same.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_classroom::{ClassId, TaughtClass, Work};
use pawgram_words::{Message, msg};

use crate::boundary::Delivery;
use crate::state::{Context, Controller, LessonTable, Picker, Route, TeachingRoute, teacher};
use crate::ui::{Control, Entry, Form, View, ViewContext};

pub(crate) struct CollectPage {
    class: ClassId,
    work: Option<Arc<Work>>,
    tally: Message,
    taken: usize,
    is_complete: bool,
}

#[derive(Clone)]
pub(crate) enum Action {
    Pick(Picker),
    Go(TeachingRoute),
}

impl CollectPage {
    pub(crate) fn new(class: &TaughtClass, cx: &Context) -> Self {
        let tally = teacher::tally(class, cx);
        let (taken, is_complete) = (tally.taken, tally.missing.is_empty());
        let count = msg::tally().tablets(taken + tally.missing.len()).taken(taken);
        let tally = match is_complete || taken == 0 {
            true => count,
            false => {
                msg::tally_missing().missing(teacher::tablet_names(tally.missing)).tally(count)
            }
        };
        let work = class.latest_lesson().map(|(_, work)| Arc::new(work.clone()));
        Self { class: class.register().id, work, tally, taken, is_complete }
    }
}

impl Controller for CollectPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::with_notices(
            "collect",
            msg::collect_results(),
            Action::Go(TeachingRoute::Class(self.class)),
            cx,
        );
        form.heading("tally", self.tally.clone());
        form.paragraph("about", msg::collect_about());
        let photo = Control::new(
            "scan",
            if self.taken == 0 { msg::take_photo() } else { msg::next_photo() },
            Action::Pick(Picker::Camera),
        );
        let table = self.work.clone().map(|work| {
            Control::new(
                "table",
                msg::see_class(),
                Action::Go(TeachingRoute::Table(LessonTable::of(self.class, work))),
            )
        });
        let buttons = match self.is_complete {
            true => [Some(photo), table.map(Control::primary)],
            false => [Some(photo.primary()), table],
        };
        form.buttons("next", buttons.into_iter().flatten().collect());
        form.entry(
            Entry::new("scan-photo", msg::scan_photo())
                .picture(Art::ChoiceQr)
                .on_tap(Action::Pick(Picker::Photos)),
        );
        form.entry(
            Entry::new("import-file", msg::import_file())
                .picture(Art::ChoiceFile)
                .on_tap(Action::Pick(Picker::File)),
        );
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Pick(picker) => picker.open(cx),
            Action::Go(route) => cx.go(Route::Teaching(route)),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        self.act(Action::Go(TeachingRoute::Class(self.class)), cx);
    }

    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        Picker::answered(delivery, Route::Teaching(TeachingRoute::Collect(self.class)), cx)
    }
}
