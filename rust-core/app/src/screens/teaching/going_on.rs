//! How far the whole class has got, and what it could do next.

use pawgram_art::Art;
use pawgram_classroom::library::{Plan, Unit, plan_with};
use pawgram_classroom::{TaughtClass, Work};
use pawgram_words::{Argument, Message, msg};

use super::helping::{add_list, has_got_through, names_where, plan_entry};
use crate::state::{
    LessonTable, Route, Sheet, SheetCell, SheetRow, TeachingRoute, World, and_list, comma_list,
};
use crate::ui::{Entry, Form};

/// Where they are half the class or more.
const MOST_IDLE_NAMED: usize = 5;
const LEVELS_ADDED: usize = 3;

/// The heading, and advice if anybody needs longer.
pub(super) fn add_staying<A>(sheet: &Sheet, form: &mut Form<A>) {
    let advice = match is_anybody_stuck(sheet) {
        true => Some(("stay", msg::stay_with_levels())),
        false => (!unfinished(sheet).is_empty()).then(|| ("more-time", msg::give_more_time())),
    };
    if advice.is_some() || !ready_for_more(sheet).is_empty() {
        form.heading("whole-class", msg::whole_class());
    }
    advice.into_iter().for_each(|(id, words)| form.paragraph(id, words));
}

fn is_anybody_stuck(sheet: &Sheet) -> bool {
    sheet.rows.iter().flat_map(|row| &row.cells).any(|it| it.attempt.stuck)
}

/// The names of those who have solved every level unaided, and by no long way.
fn ready_for_more(sheet: &Sheet) -> Vec<Argument> {
    let solved_alone = |row: &SheetRow| {
        row.cells.iter().filter(|it| it.attempt.arrived && it.attempt.hints == 0).count()
    };
    let to_solve = levels_to_solve(sheet);
    names_where(sheet, |row| {
        solved_alone(row) >= to_solve
            && !has_got_through(row)
            && !row.cells.iter().any(SheetCell::is_roundabout)
    })
}

/// Those who are at work and not stuck, each with how far she has got.
fn unfinished(sheet: &Sheet) -> Vec<Argument> {
    let to_solve = levels_to_solve(sheet);
    let if_unfinished = |row: &SheetRow| {
        let solved = row.cells.iter().filter(|it| it.attempt.arrived).count();
        let is_at_work = !row.cells.is_empty() && !row.cells.iter().any(|it| it.attempt.stuck);
        let words =
            || msg::name_and_solved().all(to_solve).name(row.name.as_str()).solved(solved).into();
        (is_at_work && solved < to_solve).then(words)
    };
    sheet.rows.iter().filter_map(if_unfinished).collect()
}

/// Who has not finished, and who has not begun.
pub(super) fn add_behind<A>(sheet: &Sheet, form: &mut Form<A>) {
    let (unfinished, idle) = (unfinished(sheet), idle(sheet));
    if !unfinished.is_empty() || idle.is_some() {
        form.heading("behind", msg::the_others());
    }
    add_list("unfinished", msg::not_finished_yet, unfinished, form);
    idle.into_iter().for_each(|idle| form.paragraph("idle", idle));
}

/// Who has not begun, if others have.
pub(super) fn idle(sheet: &Sheet) -> Option<Message> {
    let names = names_where(sheet, |row| row.cells.is_empty() && !sheet.is_blank());
    // Half of a large class is not worth naming.
    match names.len() >= sheet.rows.len().div_ceil(2).max(MOST_IDLE_NAMED + 1) {
        true => Some(msg::no_work_from_many().all(sheet.rows.len()).count(names.len())),
        false => (!names.is_empty()).then(|| msg::no_work_from(comma_list(names))),
    }
}

/// Who is ready for more, and what they could do. Its pages come back to the `lesson`'s table.
pub(super) fn add_next_steps<A>(
    sheet: &Sheet,
    (class, lesson, is_past): (&TaughtClass, &LessonTable, bool),
    (go, print): (fn(Route) -> A, A),
    form: &mut Form<A>,
) {
    let ready = ready_for_more(sheet);
    add_list("ready", msg::ready_for_more, ready.clone(), form);
    if ready.is_empty() {
        return;
    }

    let has_more = sheet.world.as_ref().is_some_and(|it| it.levels.len() > sheet.levels.len());
    if has_more && !is_past && ready.len() < sheet.rows.len() {
        let more = go(Route::Teaching(TeachingRoute::ChooseMore(lesson.clone())));
        let entry = Entry::new(
            "more-levels",
            msg::more_levels_for(and_list(ready).unwrap_or_else(|| "".into())),
        );
        form.entry(entry.detail(msg::more_levels_about()).picture(Art::BadgeStar).on_tap(more));
        let entry = Entry::new("worksheets-meanwhile", msg::worksheets_meanwhile());
        form.entry(entry.detail(msg::worksheets_are_new()).picture(Art::ChoiceFile).on_tap(print));
    }
    // It would gainsay the advice to stay with these levels.
    let may_go_on = is_past || !is_anybody_stuck(sheet);
    let about = msg::rest_of_lesson_about(msg::earlier_lessons());
    let here = TeachingRoute::Table(lesson.clone());
    if let Some(onward) = next_lesson(class, (&lesson.work, about), here, go).filter(|_| may_go_on)
    {
        form.entry(onward);
    }
}

/// The rest of the `work`'s plan, with words `about` that, or else the plan that follows it in its
/// unit. Its page comes back `here`.
pub(super) fn next_lesson<A>(
    class: &TaughtClass,
    (work, about): (&Work, Message),
    here: TeachingRoute,
    go: fn(Route) -> A,
) -> Option<Entry<A>> {
    let (unit, taught) = plan_with(work)?;
    if levels_taught(taught, class).len() < taught.levels.len() {
        let rest = TeachingRoute::ChooseRest(class.register().id, (unit, taught), Box::new(here));
        let entry = Entry::new("next-lesson", msg::rest_of_lesson()).detail(about);
        return Some(entry.picture(Art::ChoiceGuide).on_tap(go(Route::Teaching(rest))));
    }
    let plan = unit.lessons.iter().skip_while(|plan| !std::ptr::eq(*plan, taught)).nth(1)?;
    Some(plan_entry(
        "next-lesson".into(),
        msg::next_lesson(&plan.title),
        (unit, plan),
        &Route::Teaching(here),
        go,
    ))
}

/// At least one. A board for a table has no marks, so it does not count.
fn levels_to_solve(sheet: &Sheet) -> usize {
    let is_for_table = |id| {
        sheet
            .world
            .as_ref()
            .is_some_and(|world| world.index_of(id).is_some_and(|index| !world.is_for_one(index)))
    };
    sheet.levels.iter().filter(|(id, _)| !is_for_table(id)).count().max(1)
}

/// The indices of a few levels to go on with: of the lesson's plan or, if it had all those, of its pack.
/// Those that follow the lesson come first.
pub(super) fn levels_after(work: &Work, world: &World) -> Vec<usize> {
    let taught = world.indices_of(&work.levels);
    let mut all = levels_to_choose_from(shortened_plan(work), world);
    let last = all.iter().rposition(|index| taught.contains(index));
    all.rotate_left(last.map_or(0, |last| last + 1));
    all.into_iter().filter(|index| !taught.contains(index)).take(LEVELS_ADDED).collect()
}

/// The plan that the `work` is from, if it leaves some of that out.
pub(super) fn shortened_plan(work: &Work) -> Option<(&'static Unit, &'static Plan)> {
    plan_with(work).filter(|(_, plan)| plan.levels.len() > work.levels.len())
}

/// The indices of the `plan`'s levels, or else of the whole pack's.
pub(super) fn levels_to_choose_from(plan: Option<(&Unit, &Plan)>, world: &World) -> Vec<usize> {
    match plan {
        Some((_, plan)) => world.indices_of(&plan.levels),
        None => (0..world.levels.len()).collect(),
    }
}

/// The ids of the `plan`'s levels that the `class` has had in any lesson.
pub(super) fn levels_taught(plan: &Plan, class: &TaughtClass) -> Vec<String> {
    let was_set = |id: &&String| {
        class.lessons().any(|(_, work)| plan.is_of(work) && work.levels.contains(id))
    };
    plan.levels.iter().filter(was_set).cloned().collect()
}
