//! Which of a pack's levels a lesson has.

use std::collections::BTreeSet;
use std::sync::Arc;

use pawgram_art::{Art, Drawing};
use pawgram_classroom::library::{Plan, Unit};
use pawgram_classroom::{MOST_LEVELS, TaughtClass, Work};
use pawgram_words::{Argument, Message, msg};

use super::going_on::{levels_after, levels_taught, levels_to_choose_from, shortened_plan};
use super::helping::names_where;
use crate::play::thumbnail;
use crate::state::{
    ClassTable, Context, Controller, LessonTable, Route, SheetRow, StoreJob, TeachingRoute, World,
    comma_list, teacher,
};
use crate::ui::{Control, Form, Pager, Rect, View, ViewContext};

const LEVELS_AT_A_TIME: usize = 40;
const MOST_NAMED: usize = 3;
/// Of a plan, for children who take turns at one tablet.
const LEVELS_IN_A_TURN: usize = 3;

pub(crate) struct ChooseLevelsPage {
    class: TaughtClass,
    world: Arc<World>,
    /// The plan that is being shortened. It gives the lesson its name.
    plan: Option<(&'static Unit, &'static Plan)>,
    /// The indices of the levels to choose from.
    on_offer: Vec<usize>,
    /// Of those, the ones that the class has had already.
    taught: Vec<usize>,
    /// How the class did in the levels `taught`, in that order.
    marks: Option<ClassTable>,
    reading: Option<StoreJob<ClassTable>>,
    /// The lesson that levels are being added to, if one is.
    extended: Option<Arc<Work>>,
    /// By their places among those.
    chosen: BTreeSet<usize>,
    pager: Pager,
    back: Route,
}

#[derive(Clone)]
pub(crate) enum Action {
    Flip(usize),
    /// This many, from the first.
    Choose(usize),
    Turn(Pager),
    Start,
    Back,
}

impl ChooseLevelsPage {
    pub(crate) fn new(
        class: TaughtClass,
        world: Arc<World>,
        plan: Option<(&'static Unit, &'static Plan)>,
        cx: &mut Context,
    ) -> Self {
        let packs = Route::Teaching(TeachingRoute::ChoosePack(class.register().id));
        let back = match plan {
            Some((unit, plan)) => Route::Plan { unit, plan, back: Box::new(packs) },
            None => packs,
        };
        Self::going_on_with(plan, class, world, back, cx)
    }

    /// From where the class has got to in the `plan`. One that is finished starts afresh.
    pub(crate) fn going_on_with(
        plan: Option<(&'static Unit, &'static Plan)>,
        class: TaughtClass,
        world: Arc<World>,
        back: Route,
        cx: &mut Context,
    ) -> Self {
        let unfinished = |(_, plan): (_, &Plan)| {
            Some(levels_taught(plan, &class)).filter(|it| it.len() < plan.levels.len())
        };
        let levels = plan.and_then(unfinished).unwrap_or_default();
        let taught = world.indices_of(&levels);
        let work = Work::new(world.name(cx), world.id.to_string(), levels);
        let reading =
            (!taught.is_empty()).then(|| ClassTable::read(class.clone(), Arc::new(work), cx));
        Self { reading, ..Self::leaving_out(&taught, class, world, plan, back) }
    }

    /// With the lesson's own levels, and the next few.
    pub(crate) fn adding_to(class: TaughtClass, world: Arc<World>, lesson: LessonTable) -> Self {
        let taught = world.indices_of(&lesson.work.levels);
        let plan = shortened_plan(&lesson.work);
        let added = levels_after(&lesson.work, &world);
        let extended = Some(Arc::clone(&lesson.work));
        let back = Route::Teaching(TeachingRoute::Table(lesson));
        let page = Self::leaving_out(&taught, class, world, plan, back);
        let is_chosen =
            |&place: &usize| taught.iter().chain(&added).any(|&it| it == page.on_offer[place]);
        let chosen = (0..page.on_offer.len()).filter(is_chosen).collect();
        Self { extended, chosen, ..page }
    }

    /// The first levels that were not `taught` are chosen.
    fn leaving_out(
        taught: &[usize],
        class: TaughtClass,
        world: Arc<World>,
        plan: Option<(&'static Unit, &'static Plan)>,
        back: Route,
    ) -> Self {
        let on_offer = levels_to_choose_from(plan, &world);
        let takes_turns = plan.is_some() && class.register().tablets == 1;
        let chosen = (0..on_offer.len())
            .filter(|&place| !taught.contains(&on_offer[place]))
            .take(if takes_turns { LEVELS_IN_A_TURN } else { MOST_LEVELS })
            .collect();
        let pager = Pager::new(on_offer.len(), LEVELS_AT_A_TIME);
        Self {
            class,
            world,
            plan,
            on_offer,
            taught: taught.to_vec(),
            marks: None,
            reading: None,
            extended: None,
            chosen,
            pager,
            back,
        }
    }

    /// `None` unless the level with this index was taught, and somebody is stuck on it.
    fn who_is_stuck(&self, index: usize) -> Option<Message> {
        let place = self.taught.iter().position(|&it| it == index)?;
        let is_stuck = |row: &SheetRow| {
            row.cell(place).is_some_and(|it| it.attempt.stuck && !it.attempt.arrived)
        };
        let names = names_where(&self.marks.as_ref()?.sheet, is_stuck);
        match names.len() {
            0 => None,
            1..=MOST_NAMED => Some(msg::still_stuck(comma_list(names))),
            count => Some(msg::still_stuck(count)),
        }
    }

    fn title(&self, cx: &ViewContext) -> String {
        match self.plan {
            Some((_, plan)) => cx.translate(&plan.title),
            None => self.world.name(cx),
        }
    }
}

impl Controller for ChooseLevelsPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::with_notices("choose-levels", self.title(cx), Action::Back, cx);
        form.paragraph(
            "about",
            msg::levels_chosen().all(self.on_offer.len()).count(self.chosen.len()),
        );
        if self.on_offer.len() > MOST_LEVELS {
            form.paragraph("limit", msg::levels_at_most(MOST_LEVELS));
        }
        let all = Action::Choose(self.on_offer.len().min(MOST_LEVELS));
        form.buttons(
            "quick",
            vec![
                Control::new("all", msg::choose_all(), all),
                Control::new("none", msg::choose_none(), Action::Choose(0)),
            ],
        );
        let (when_set, start) = match self.extended {
            Some(_) => (msg::is_in_lesson(), msg::add_these_levels()),
            None => (msg::was_in_lesson(), msg::start_this_lesson()),
        };
        let tile = |place: usize| {
            let index = self.on_offer[place];
            let (title, is_chosen) =
                (self.world.level_name(index, cx), self.chosen.contains(&place));
            // As the children will see them.
            let number = self.chosen.range(..=place).count();
            let name: Argument = match is_chosen {
                true => msg::numbered_level().number(number).title(title).into(),
                false => title.into(),
            };
            let name = match self.taught.contains(&index) {
                true => {
                    let note = self.who_is_stuck(index).unwrap_or_else(|| when_set.clone());
                    msg::and_below().first(name).second(note).into()
                }
                false => name,
            };
            let control = Control::new(format!("level-{}", place + 1), name, Action::Flip(place));
            // The tick stands beside the board, where it hides no jewel.
            let mut picture = Drawing::new(1.4, 1.0);
            picture.fit(&thumbnail(&self.world.levels[index].board), Rect::new(0.2, 0.0, 1.0, 1.0));
            if is_chosen {
                picture.add(Art::BadgeYes, Rect::new(1.15, 0.0, 0.25, 0.25));
            }
            control.picture(picture).captioned().selected(is_chosen)
        };
        // A lesson's few levels have room to be seen.
        let side = if self.on_offer.len() <= 12 && cx.safe_area().shorter_side() >= 600.0 {
            176.0
        } else {
            104.0
        };
        form.tiles("levels", None, side, self.pager.range().map(tile).collect());
        self.pager.add_to(&mut form, "levels", Action::Turn);

        let can_start = (1..=MOST_LEVELS).contains(&self.chosen.len());
        form.footer(Control::new("start", start, Action::Start).primary().enabled(can_start));
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Flip(index) => _ = self.chosen.remove(&index) || self.chosen.insert(index),
            Action::Choose(count) => self.chosen = (0..count).collect(),
            Action::Turn(pager) => self.pager = pager,
            Action::Start => {
                let levels = self
                    .chosen
                    .iter()
                    .map(|&place| self.world.levels[self.on_offer[place]].id.clone())
                    .collect();
                let work = Work::new(self.title(cx), self.world.id.to_string(), levels);
                match &self.extended {
                    Some(before) => teacher::extend_lesson(&mut self.class, before, work, cx),
                    None => teacher::begin_lesson(&mut self.class, work, cx),
                }
            }
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.back.clone());
    }

    fn collect(&mut self, cx: &mut Context) {
        let Some(marks) = cx.answer_of(&mut self.reading) else { return };
        self.marks = Some(marks);
        // The results advise staying with these.
        for (place, &index) in self.on_offer.iter().enumerate() {
            if self.who_is_stuck(index).is_some() {
                self.chosen.insert(place);
            }
        }
    }
}
