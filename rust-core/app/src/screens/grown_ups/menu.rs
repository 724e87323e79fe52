//! The first page behind the gate.

use pawgram_art::Art;
use pawgram_classroom::TaughtClass;
use pawgram_words::{Message, msg};

use crate::state::{Context, Controller, Route, TableOpener, TeachingRoute, tablet, teacher};
use crate::ui::{Control, Entry, Form, Notice, View, ViewContext};

const MOST_CLASSES_LISTED: usize = 3;

pub(crate) struct GrownUpsPage {
    is_in_lesson: bool,
    /// Of the lesson that is running, if its class is taught here.
    results: Option<Route>,
    /// Those that are taught here, if they are few.
    classes: Vec<TaughtClass>,
}

impl GrownUpsPage {
    pub(crate) fn new(cx: &Context) -> Self {
        let class = cx.joined.running().map(|(class, _)| class.register().id);
        let classes = teacher::classes(cx.store());
        Self {
            is_in_lesson: class.is_some(),
            classes: if classes.len() <= MOST_CLASSES_LISTED { classes } else { Vec::new() },
            results: class.and_then(|id| teacher::latest_table(id, TableOpener::GrownUps, cx)),
        }
    }
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    Understood,
    EndLesson,
}

impl Controller for GrownUpsPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::plain("grown-ups", msg::grown_ups(), Action::Go(Route::Home), cx);
        form.notices(if cx.notices.is_empty() { &cx.report } else { &cx.notices });
        let health = cx.health;
        let news = [
            ("recovered", msg::saves_recovered(health.recovered), health.recovered),
            ("lost", msg::saves_lost(health.lost), health.lost),
            ("newer", msg::saves_newer(health.newer), health.newer),
        ];
        for (id, message, _) in news.into_iter().filter(|&(.., count)| count > 0) {
            form.entry(Entry::new(id, message).picture(Art::BadgeWarning));
        }
        if health.recovered + health.lost > 0 {
            form.buttons(
                "told",
                vec![Control::new("understood", msg::understood(), Action::Understood)],
            );
        }
        if self.is_in_lesson {
            let results = self
                .results
                .clone()
                .map(|table| Control::new("table", msg::see_class(), Action::Go(table)).primary());
            let end = Control::new("end-lesson", msg::end_lesson_here(), Action::EndLesson);
            let end = if results.is_some() { end } else { end.primary() };
            form.buttons("lesson", results.into_iter().chain([end]).collect());
        }
        let row =
            |form: &mut Form<'_, Action>, id: &str, art: Art, title: Message, route: Route| {
                form.entry(Entry::new(id, title).picture(art).on_tap(Action::Go(route)));
            };
        form.heading("teaching", msg::menu_teaching());
        for (number, class) in (1..).zip(self.classes.iter().map(TaughtClass::register)) {
            let entry = Entry::new(format!("taught-{number}"), class.name.as_str())
                .detail(msg::pupil_count(class.pupils.len()));
            let page = Route::Teaching(TeachingRoute::Class(class.id));
            form.entry(entry.picture(Art::BadgeGrownUp).on_tap(Action::Go(page)));
        }
        row(&mut form, "guide", Art::ChoiceGuide, msg::guide(), Route::Guide);
        row(&mut form, "library", Art::ChoiceCatalogue, msg::library(), Route::Library);
        row(&mut form, "packs", Art::ChoicePacks, msg::packs(), Route::Packs);
        let classes = Entry::new("class", msg::class()).picture(Art::ChoiceGrownUps);
        let classes =
            if self.classes.is_empty() { classes } else { classes.detail(msg::all_classes()) };
        form.entry(classes.on_tap(Action::Go(Route::Classes)));
        form.heading("device", msg::menu_device());
        row(&mut form, "players", Art::ChoicePlayers, msg::players(), Route::ManagePlayers);
        row(&mut form, "results", Art::ChoiceResults, msg::results_here(), Route::DeviceResults);
        row(&mut form, "certificates", Art::BadgeTrophy, msg::certificates(), Route::Certificates);
        row(&mut form, "settings", Art::ButtonSettings, msg::settings(), Route::Settings);
        row(
            &mut form,
            "pin",
            Art::ChoiceGate,
            msg::pin_title(),
            Route::SetPin { back: Box::new(Route::GrownUps) },
        );
        row(&mut form, "backup", Art::ChoiceBackup, msg::backup(), Route::Backup);
        row(&mut form, "privacy", Art::ChoicePrivacy, msg::privacy(), Route::Privacy);
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Go(route) => cx.go(route),
            Action::Understood => cx.store().mark_told(),
            Action::EndLesson => match teacher::class_with_only_this_tablet(cx) {
                Some(mut class) => teacher::end_lesson(&mut class, cx),
                None => {
                    tablet::end_lesson(cx);
                    cx.go_with_notice(Route::Home, Notice::Done(msg::lesson_ended_here()));
                }
            },
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.leave_report(Vec::new());
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }
}
