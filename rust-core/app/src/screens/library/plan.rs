//! One lesson of a unit: its plan, its pages to print, and starting it with a class.

use std::sync::Arc;

use pawgram_classroom::library::{Plan, Unit};
use pawgram_classroom::{TaughtClass, Work};
use pawgram_packs::Pack;
use pawgram_print::Pages;
use pawgram_words::msg;

use super::level_tiles::add_levels;
use crate::state::{
    Context, Controller, PackId, Printing, Route, Shown, TeachingRoute, World, teacher,
};
use crate::ui::{Control, Entry, Form, View, ViewContext};

pub(crate) struct PlanPage {
    unit: &'static Unit,
    plan: &'static Plan,
    back: Route,
    world: Arc<World>,
    /// Each with whether this device is its only tablet.
    classes: Vec<(bool, TaughtClass)>,
    printing: Printing,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    /// With the class at this index.
    Start(usize),
    Worksheets(Pages),
    Plan,
    FloorCards,
}

impl PlanPage {
    pub(crate) fn new(
        unit: &'static Unit,
        plan: &'static Plan,
        back: Route,
        cx: &Context,
    ) -> Option<Self> {
        let world = cx.world(&PackId::new(&plan.pack))?;
        let classes = teacher::classes(cx.store())
            .into_iter()
            .map(|class| (teacher::is_only_tablet(&class, cx), class))
            .collect();
        Some(Self { unit, plan, back, world, classes, printing: Printing::default() })
    }

    fn here(&self) -> Route {
        Route::Plan { unit: self.unit, plan: self.plan, back: Box::new(self.back.clone()) }
    }

    fn indices(&self) -> Vec<usize> {
        self.world.indices_of(&self.plan.levels)
    }

    fn pack(&self) -> Pack {
        self.world.excerpt(self.plan.title.clone(), &self.indices())
    }
}

impl Controller for PlanPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form =
            Form::with_notices("plan", &self.plan.title, Action::Go(self.back.clone()), cx);
        let start = |(index, (is_only_tablet, class)): (usize, &(bool, TaughtClass))| {
            let (name, number) = (class.register().name.as_str(), index + 1);
            let start =
                |words| Control::new(format!("start-{number}"), words, Action::Start(index));
            let is_latest = class.latest_lesson().is_some_and(|(_, work)| self.plan.is_of(work));
            // One tablet has no code to show.
            if !is_latest || class.has_lesson_ended() || *is_only_tablet {
                let choose = TeachingRoute::ChooseLevels(
                    class.register().id,
                    self.world.id.clone(),
                    Some((self.unit, self.plan)),
                );
                let fewer = Control::new(
                    format!("fewer-{number}"),
                    msg::start_with_fewer(name),
                    Action::Go(Route::Teaching(choose)),
                );
                let all = start(msg::start_with(name));
                // On one tablet, turns must be short.
                return if *is_only_tablet {
                    vec![fewer.primary(), all]
                } else {
                    vec![all.primary(), fewer]
                };
            }
            let show = Action::Go(Route::Teaching(TeachingRoute::Show(
                class.register().id,
                Shown::Lesson,
            )));
            vec![
                Control::new(format!("code-{number}"), msg::show_code_to(name), show).primary(),
                start(msg::start_again_with(name)),
            ]
        };
        let make = Action::Go(Route::NewClass { back: Box::new(self.here()) });
        let make = self
            .classes
            .is_empty()
            .then(|| Control::new("new-class", msg::make_class_to_start(), make));
        let printed = vec![
            Control::new("worksheets", msg::print_worksheets(), Action::Worksheets(Pages::Tasks)),
            Control::new("answers", msg::print_answers(), Action::Worksheets(Pages::Answers)),
            Control::new("print-plan", msg::print_plan(), Action::Plan),
            Control::new("floor-cards", msg::print_floor_cards(), Action::FloorCards),
        ];
        form.buttons(
            "ways",
            self.classes
                .iter()
                .enumerate()
                .flat_map(start)
                .chain(make.map(Control::primary))
                .collect(),
        );

        let part = |form: &mut Form<'_, Action>, id: &str, heading, text: &pawgram_packs::Text| {
            form.heading(id, heading);
            form.paragraph(&format!("{id}-text"), text);
        };
        part(&mut form, "objective", msg::plan_objective(), &self.plan.objective);
        form.heading("before", msg::plan_before());
        let alone = self.classes.iter().filter(|(_, class)| class.register().tablets == 1).count();
        if alone > 0 {
            form.paragraph("one-tablet", msg::plan_one_tablet());
        }
        let has_codes = alone == 0 || alone < self.classes.len();
        form.paragraph(
            "before-text",
            if has_codes { msg::plan_before_steps() } else { msg::plan_printing() },
        );
        form.buttons("printed", printed);
        self.printing.add_to(&mut form);
        part(&mut form, "starter", msg::plan_starter(), &self.plan.starter);
        form.heading("levels", msg::plan_levels());
        form.paragraph(
            "at-tablets",
            if has_codes { msg::plan_at_tablets() } else { msg::plan_taking_turns() },
        );
        if cx.words.is_right_to_left() {
            form.paragraph("direction", msg::cards_run_from_left());
        }
        add_levels(&mut form, &self.world, (1..).zip(self.indices()), Action::Go, &self.here(), cx);
        part(&mut form, "watch-for", msg::plan_watch_for(), &self.plan.watch_for);
        part(&mut form, "closing", msg::plan_closing(), &self.plan.closing);
        form.heading("standards", msg::plan_standards());
        for (index, standard) in self.plan.standards().enumerate() {
            form.entry(
                Entry::new(format!("standard-{}", index + 1), standard.name())
                    .detail(&standard.gist),
            );
        }
        form.paragraph("not-covered", msg::not_covered());
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (unit, plan, pack) = (self.unit, self.plan, self.pack());
        match action {
            Action::Go(route) => cx.go(route),
            Action::Start(index) => {
                let work =
                    Work::new(cx.translate(&plan.title), plan.pack.clone(), plan.levels.clone());
                teacher::begin_lesson(&mut self.classes[index].1, work, cx);
            }
            Action::Worksheets(pages) => self.printing = Printing::worksheets(pack, pages, cx),
            Action::Plan => {
                let name = msg::lesson_title(&plan.title);
                self.printing = Printing::start(&name, cx, move |locale, _| {
                    pawgram_print::lesson_plan(unit, plan, &pack, locale)
                });
            }
            Action::FloorCards => self.printing = Printing::floor_cards(Some(pack), cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.back.clone());
    }

    fn collect(&mut self, cx: &mut Context) {
        self.printing.collect(cx);
    }
}
