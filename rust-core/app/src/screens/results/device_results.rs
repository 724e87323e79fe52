//! This device's label, and the packs that its players have tried.

use pawgram_art::Art;
use pawgram_classroom::{JoinedClass, Register};
use pawgram_packs::limits::TITLE_CHARACTERS;
use pawgram_words::msg;

use super::export::{export_entry, export_results};
use super::pack_list::PackList;
use crate::boundary::Keyboard;
use crate::state::{
    Context, Controller, Export, Route, Scope, StoreJob, TableOpener, TeachingRoute, read_results,
    teacher,
};
use crate::ui::{Entry, Form, Pager, View, ViewContext};

pub(crate) struct DeviceResultsPage {
    reading: Option<StoreJob<PackList>>,
    list: Option<PackList>,
    export: Export,
    /// Those that it has joined, each with where its results are.
    classes: Vec<(String, Route)>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    Turn(Pager),
    Export,
    Back,
}

impl DeviceResultsPage {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let reading =
            read_results(Scope::ThisDevice, cx, |results, _, _| PackList::of(&results.class()));
        let results_of = |class: &JoinedClass| {
            let Register { id, name, .. } = class.register();
            let tablet = Route::Teaching(TeachingRoute::Tablet(*id));
            (
                name.clone(),
                teacher::latest_table(*id, TableOpener::DeviceResults, cx).unwrap_or(tablet),
            )
        };
        Self {
            reading: Some(reading),
            list: None,
            export: Export::default(),
            classes: cx.joined.all().iter().map(results_of).collect(),
        }
    }
}

impl Controller for DeviceResultsPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::with_notices("results-here", msg::results_here(), Action::Back, cx);
        for (number, (name, route)) in (1..).zip(&self.classes) {
            let class = Entry::new(format!("class-{number}"), name.as_str())
                .detail(msg::lesson_results_elsewhere());
            form.entry(class.picture(Art::ChoiceGrownUps).on_tap(Action::Go(route.clone())));
        }
        form.field("label", msg::device_label(), &cx.device.label, Keyboard::Text, None);
        let hand_over = Entry::new("hand-over", msg::hand_over_all());
        form.entry(
            hand_over.picture(Art::ButtonShare).on_tap(Action::Go(Route::HandOver { pack: None })),
        );
        match &self.list {
            None if self.reading.is_none() => {}
            None => form.progress("progress", msg::reading(), None),
            Some(list) if list.packs.is_empty() && !self.classes.is_empty() => {}
            Some(list) if list.packs.is_empty() => form.paragraph("none", msg::results_none()),
            Some(list) => {
                list.add_to(&mut form, Scope::ThisDevice, Action::Go, Action::Turn);
                form.entry(export_entry(Action::Export));
            }
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Go(route) => cx.go(route),
            Action::Turn(pager) => self.list.iter_mut().for_each(|list| list.pager = pager),
            Action::Export => self.export = export_results(Scope::ThisDevice, None, cx),
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::GrownUps);
    }

    fn typed(&mut self, _field: &str, text: String, cx: &mut Context) {
        cx.change_device(|device| device.label = text.chars().take(TITLE_CHARACTERS).collect());
    }

    fn collect(&mut self, cx: &mut Context) {
        self.export.collect(cx);
        if let Some(list) = cx.answer_of(&mut self.reading) {
            self.list = Some(list);
        }
    }
}
