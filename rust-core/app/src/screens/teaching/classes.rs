//! The first page of the classroom: the classes that are taught here, and those that this tablet is in.

use pawgram_art::Art;
use pawgram_classroom::{JoinedClass, MOST_CLASSES, TaughtClass};
use pawgram_words::msg;

use crate::boundary::Delivery;
use crate::state::{
    CollectedChange, Context, Controller, Picker, Route, StoreJob, TeachingRoute, change_collected,
    teacher,
};
use crate::ui::{Entry, Form, Notice, View, ViewContext};

pub(crate) struct ClassesPage {
    taught: Vec<TaughtClass>,
    joined: Vec<JoinedClass>,
    taking_in: Option<StoreJob<Vec<Notice>>>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    Pick(Picker),
}

impl ClassesPage {
    pub(crate) fn new(change: CollectedChange, cx: &mut Context) -> Self {
        let has_work = !matches!(change, CollectedChange::None);
        let taking_in = has_work
            .then(|| cx.jobs.with_store(move |store, _| Some(change_collected(&change, store))));
        Self { taught: teacher::classes(cx.store()), joined: cx.joined.all().to_vec(), taking_in }
    }
}

impl Controller for ClassesPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let go = |route| Action::Go(Route::Teaching(route));
        let mut form = Form::with_notices("class", msg::class(), Action::Go(Route::GrownUps), cx);
        form.heading("taught", msg::classes_taught());
        for (number, class) in (1..).zip(&self.taught) {
            let register = class.register();
            let entry = Entry::new(format!("class-{number}"), register.name.as_str())
                .detail(msg::pupil_count(register.pupils.len()));
            form.entry(
                entry.picture(Art::ChoicePlayers).on_tap(go(TeachingRoute::Class(register.id))),
            );
        }
        let new = Entry::new("new-class", msg::new_class()).picture(Art::ButtonAdd);
        form.entry(match self.taught.len() < MOST_CLASSES {
            true => new.on_tap(go(TeachingRoute::AddPupils(None))),
            false => new.detail(msg::too_many_classes(MOST_CLASSES)),
        });
        form.heading("joined", msg::classes_joined());
        for (number, class) in (1..).zip(&self.joined) {
            let (id, name) = (format!("joined-{number}"), class.register().name.as_str());
            let entry = match class.number().map(|it| msg::tablet_number(usize::from(it))) {
                Some(tablet) => Entry::new(id, msg::tablet_of_class().class(name).tablet(tablet)),
                None => Entry::new(id, name).detail(msg::which_tablet()),
            };
            form.entry(
                entry.picture(Art::BadgeYes).on_tap(go(TeachingRoute::Tablet(class.register().id))),
            );
        }
        if self.joined.is_empty() {
            form.paragraph("joining", msg::joining_about());
        }
        Picker::add_all_to(&mut form, Action::Pick);
        form.heading("without", msg::without_a_class());
        let by_device = Entry::new("by-device", msg::results_by_device())
            .detail(msg::results_by_device_about());
        form.entry(by_device.picture(Art::ChoiceResults).on_tap(Action::Go(Route::ByDevice)));
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Go(route) => cx.go(route),
            Action::Pick(picker) => picker.open(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::GrownUps);
    }

    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        Picker::answered(delivery, Route::Classes, cx)
    }

    fn leave(&mut self, _cx: &mut Context) {
        self.taking_in.take().into_iter().for_each(StoreJob::detach);
    }

    fn collect(&mut self, cx: &mut Context) {
        let notices = cx.answer_of(&mut self.taking_in);
        notices.into_iter().flatten().for_each(|notice| cx.notify(notice));
    }
}
