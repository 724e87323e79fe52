//! The results by device that have been taken in: their packs, and their devices.

use pawgram_art::Art;
use pawgram_saves::Store;
use pawgram_words::{Argument, msg};

use super::export::{export_entry, export_results};
use super::pack_list::PackList;
use crate::state::{
    Collected, CollectedChange, Context, Controller, Export, Route, Scope, StoreJob,
    change_collected, device_name,
};
use crate::ui::{Control, Entry, Form, Pager, View, ViewContext};

const DEVICES_AT_A_TIME: usize = 50;

pub(crate) struct ByDevicePage {
    working: Option<StoreJob<Overview>>,
    /// Whether `working` changes the class, and so must not be cancelled by leaving.
    is_changing: bool,
    overview: Option<Overview>,
    export: Export,
    /// What is to be forgotten, if the grown-up agrees.
    asking: Option<Forgettable>,
}

struct Overview {
    packs: PackList,
    devices: Vec<(u64, Argument)>,
    pager: Pager,
}

#[derive(Clone)]
pub(crate) enum Forgettable {
    Device(u64, Argument),
    Everything,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    TurnPacks(Pager),
    TurnDevices(Pager),
    Export,
    Ask(Forgettable),
    Forget(Option<u64>),
    Back,
}

/// Slow.
fn apply(change: &CollectedChange, store: &Store) -> Overview {
    change_collected(change, store);
    let class = Collected::load(store).class();
    let mut devices: Vec<_> = class.devices().collect();
    let name = |&(id, label): &(u64, &str), all: &[(u64, &str)]| {
        device_name(id, label, all.iter().any(|&(other, theirs)| other != id && theirs == label))
    };

    // The length puts "Tablet 2" before "Tablet 10".
    devices.sort_by_key(|&(_, label)| (label.len(), label));
    let devices: Vec<_> = devices.iter().map(|device| (device.0, name(device, &devices))).collect();
    let pager = Pager::new(devices.len(), DEVICES_AT_A_TIME);
    Overview { packs: PackList::of(&class), devices, pager }
}

impl ByDevicePage {
    pub(crate) fn new(change: CollectedChange, cx: &mut Context) -> Self {
        Self {
            is_changing: !matches!(change, CollectedChange::None),
            working: Some(cx.jobs.with_store(move |store, _| Some(apply(&change, store)))),
            overview: None,
            export: Export::default(),
            asking: None,
        }
    }
}

impl Overview {
    fn add_to(&self, form: &mut Form<'_, Action>) {
        if self.devices.is_empty() {
            return form.paragraph("none", msg::class_none());
        }
        form.heading("by-pack", msg::class_by_pack());
        self.packs.add_to(form, Scope::Collected, Action::Go, Action::TurnPacks);
        form.entry(export_entry(Action::Export));
        form.heading("devices", msg::class_devices(self.devices.len()));
        self.pager.add_to(form, "devices", Action::TurnDevices);
        for index in self.pager.range() {
            let ((device, name), id) = (&self.devices[index], format!("device-{}", index + 1));
            let label = msg::forget_device(name.clone());
            let ask = Action::Ask(Forgettable::Device(*device, name.clone()));
            let forget = Control::new(format!("{id}-forget"), label, ask).caption(msg::remove_it());
            form.entry(Entry::new(id, name.clone()).button(forget));
        }
        let all = Entry::new("forget-all", msg::forget_class()).picture(Art::ButtonBin);
        form.entry(all.on_tap(Action::Ask(Forgettable::Everything)));
    }
}

impl Controller for ByDevicePage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::with_notices("by-device", msg::results_by_device(), Action::Back, cx);

        match &self.overview {
            Some(overview) => overview.add_to(&mut form),
            None if self.working.is_none() => {}
            None => form.progress("progress", msg::reading(), None),
        }
        if let Some(asking) = &self.asking {
            let (question, device) = match asking {
                Forgettable::Device(id, name) => {
                    (msg::forget_device_question(name.clone()), Some(*id))
                }
                Forgettable::Everything => (msg::forget_class_question(), None),
            };
            let choices = vec![
                Control::new("confirm", msg::remove_it(), Action::Forget(device)).destructive(),
                Control::new("keep", msg::keep_it(), Action::Back).primary(),
            ];
            form.dialog(Art::ButtonBin, question, choices);
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Go(route) => cx.go(route),
            Action::TurnPacks(pager) => {
                self.overview.iter_mut().for_each(|it| it.packs.pager = pager)
            }
            Action::TurnDevices(pager) => self.overview.iter_mut().for_each(|it| it.pager = pager),
            Action::Export => self.export = export_results(Scope::Collected, None, cx),
            Action::Ask(what) => self.asking = Some(what),
            Action::Forget(device) => {
                cx.clear_notices();
                *self = Self::new(CollectedChange::Forget(device), cx);
            }
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.asking.take().is_none() {
            cx.go(Route::Classes);
        }
    }

    fn leave(&mut self, _cx: &mut Context) {
        if let Some(job) = self.working.take().filter(|_| self.is_changing) {
            job.detach();
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        self.export.collect(cx);
        if let Some(overview) = cx.answer_of(&mut self.working) {
            self.overview = Some(overview);
        }
    }
}
