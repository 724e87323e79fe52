//! Where a lesson's levels come from.

use pawgram_art::Art;
use pawgram_classroom::TaughtClass;
use pawgram_classroom::library::{Shelf, listed, shelves};
use pawgram_packs::builtin::{Builtin, LIBRARY, MAZE_WORLDS, WORLDS};
use pawgram_words::{Argument, msg};

use super::going_on::levels_taught;
use crate::state::{Context, Controller, PackId, PackSummary, Route, StoreJob, TeachingRoute};
use crate::ui::{Entry, Form, Pager, View, ViewContext};

const PACKS_AT_A_TIME: usize = 50;

pub(crate) struct ChoosePackPage {
    class: TaughtClass,
    /// Each with its name and emblem.
    worlds: Vec<(PackId, String, Art)>,
    library: Vec<(PackId, String, Art)>,
    reading: Option<StoreJob<Vec<PackSummary>>>,
    packs: Vec<PackSummary>,
    pager: Pager,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    Turn(Pager),
    Back,
}

impl ChoosePackPage {
    pub(crate) fn new(class: TaughtClass, cx: &mut Context) -> Self {
        let named = |pack: &Builtin| {
            let world = cx.world(&PackId::new(pack.id))?;
            Some((
                world.id.clone(),
                world.name(cx),
                if LIBRARY.contains(pack) { Art::ChoicePacks } else { world.scenery().emblem },
            ))
        };
        let (worlds, library) = (
            WORLDS.iter().chain(MAZE_WORLDS).filter_map(named).collect(),
            LIBRARY.iter().filter_map(named).collect(),
        );
        let reading = Some(PackSummary::read_all(cx.locale().to_owned(), &mut cx.jobs));
        Self {
            class,
            worlds,
            library,
            reading,
            packs: Vec::new(),
            pager: Pager::new(0, PACKS_AT_A_TIME),
        }
    }
}

impl Controller for ChoosePackPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::with_notices("choose-pack", msg::start_lesson(), Action::Back, cx);
        let entry = |id: &PackId, name: String, art: Art| {
            let levels = Route::Teaching(TeachingRoute::ChooseLevels(
                self.class.register().id,
                id.clone(),
                None,
            ));
            Entry::new(format!("pack-{id}"), name).picture(art).on_tap(Action::Go(levels))
        };
        let back = Box::new(Route::Teaching(TeachingRoute::ChoosePack(self.class.register().id)));
        for Shelf { unit, .. } in shelves() {
            form.heading(
                &unit.id,
                msg::library_unit()
                    .ages(msg::ages().from(unit.ages.0).to(unit.ages.1))
                    .title(&unit.title),
            );
            for (number, plan) in (1_usize..).zip(&unit.lessons) {
                let (title, route) = (
                    msg::numbered_level().number(number).title(&plan.title),
                    Route::Plan { unit, plan, back: back.clone() },
                );
                let taught = self.class.lessons().rfind(|(_, work)| plan.is_of(work));
                let count = levels_taught(plan, &self.class).len();
                let (art, news) = match taught.map(|(began, _)| began.in_words()) {
                    Some(date) if count < plan.levels.len() => {
                        let part = msg::taught_in_part().all(plan.levels.len()).count(count);
                        (Art::BadgeClock, Some(part.date(date)))
                    }
                    Some(date) => (Art::BadgeYes, Some(msg::taught_on(date))),
                    None => (Art::ChoiceGuide, None),
                };
                let detail: Argument = match news {
                    Some(news) => msg::and_below().first(news).second(&plan.objective).into(),
                    None => (&plan.objective).into(),
                };
                form.entry(
                    Entry::new(format!("{}-{number}", unit.id), title)
                        .detail(detail)
                        .picture(art)
                        .on_tap(Action::Go(route)),
                );
            }
        }
        if !self.packs.is_empty() {
            form.heading("own", msg::packs_here());
        }
        for pack in &self.packs[self.pager.range()] {
            form.entry(
                entry(&pack.id, cx.translate(&pack.title), Art::ChoicePacks)
                    .detail(pack.description(cx)),
            );
        }
        self.pager.add_to(&mut form, "packs", Action::Turn);
        for (id, heading, packs) in [
            ("library", msg::library(), &self.library),
            ("worlds", msg::all_worlds(), &self.worlds),
        ] {
            form.heading(id, heading);
            for (id, name, emblem) in
                packs.iter().filter(|(id, ..)| self.packs.iter().all(|own| own.id != *id))
            {
                let row = entry(id, name.clone(), *emblem);
                form.entry(match listed(id.as_str()) {
                    Some(listed) => row.detail(&listed.about),
                    None if MAZE_WORLDS.iter().any(|world| world.id == id.as_str()) => {
                        row.detail(msg::mouse_mazes())
                    }
                    None => row.detail(msg::turtle_trails()),
                });
            }
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Go(route) => cx.go(route),
            Action::Turn(pager) => self.pager = pager,
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Teaching(TeachingRoute::Class(self.class.register().id)));
    }

    fn collect(&mut self, cx: &mut Context) {
        if let Some(packs) = cx.answer_of(&mut self.reading) {
            (self.pager, self.packs) = (Pager::new(packs.len(), PACKS_AT_A_TIME), packs);
        }
    }
}
