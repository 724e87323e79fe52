//! What leads a class's table: whom to help and how, and who is ready for more.

use pawgram_art::Art;
use pawgram_classroom::Work;
use pawgram_classroom::library::{Plan, Unit, plan_on, plan_with};
use pawgram_words::{Argument, Message, msg};

use crate::state::{
    ClassTable, LessonTable, Route, Sheet, SheetCell, SheetRow, TeachingRoute, World, comma_list,
};
use crate::ui::{Entry, Form, ViewContext};

/// Where they are half the class or more.
const MOST_IDLE_NAMED: usize = 5;
/// Of those who got through. The others have a paw in the table.
const MOST_SLIPS_SHOWN: usize = 3;
const LEVELS_ADDED: usize = 3;

/// `open` shows the cards in a row and a level.
pub(super) fn add_advice<A>(
    table: &ClassTable,
    open: fn(usize, usize) -> A,
    form: &mut Form<A>,
    cx: &ViewContext,
) {
    let lines: Vec<String> = table.advice.iter().map(|it| cx.say(it)).collect();
    match lines.is_empty() {
        true if table.sheet.is_blank() => form.paragraph("advice", msg::nothing_handed_in()),
        true => {
            form.heading("needs-help", msg::who_needs_help());
            form.paragraph("advice", msg::nobody_is_stuck());
        }
        false => {
            form.heading("needs-help", msg::who_needs_help());
            form.news("advice", lines.join("\n"));
        }
    }
    for (index, cell) in table.examples() {
        let remedy =
            cell.slip.as_ref().map_or_else(msg::remedy_step_through, |it| it.remedy.clone());
        let entry = example(format!("example-{}", cell.level + 1), &table.sheet, index, cell);
        form.entry(entry.detail(remedy).on_tap(open(index, cell.level)));
    }
}

/// Who was stuck and then solved it, and with what slip.
pub(super) fn add_got_through<A>(sheet: &Sheet, open: fn(usize, usize) -> A, form: &mut Form<A>) {
    let names = names_where(sheet, has_got_through);
    if !names.is_empty() {
        form.paragraph("got-through", msg::got_through(comma_list(names)));
    }
    let slips = sheet.rows.iter().enumerate().filter_map(|(index, row)| {
        row.cells
            .iter()
            .find_map(|cell| Some((index, cell, cell.when_stuck.as_ref()?.slip.as_ref()?)))
    });
    for (index, cell, slip) in slips.take(MOST_SLIPS_SHOWN) {
        let entry = example(format!("got-through-{}", index + 1), sheet, index, cell);
        let entry = entry.detail(slip.words.clone()).on_tap(open(index, cell.level));
        form.entry(entry);
    }
}

fn example<A>(id: String, sheet: &Sheet, row: usize, cell: &SheetCell) -> Entry<A> {
    let (row, level) = (&sheet.rows[row], sheet.levels[cell.level].1.as_str());
    Entry::new(id, msg::see_cards_of().level(level).name(row.name.as_str()))
        .picture(row.face.clone())
}

/// A lesson for each topic on which somebody is or was stuck. Its page comes back to `here`.
pub(super) fn add_practice<A>(
    sheet: &Sheet,
    work: &Work,
    here: &Route,
    go: fn(Route) -> A,
    form: &mut Form<A>,
) {
    let topic = |cell: &SheetCell| {
        let stuck = if cell.attempt.stuck { cell } else { cell.when_stuck.as_ref()? };
        Some(stuck.slip.as_ref()?.topic)
    };
    let mut topics = Vec::new();
    for wanted in sheet.rows.iter().flat_map(|row| &row.cells).filter_map(topic) {
        let Some(lesson) = plan_on(wanted, work).filter(|_| !topics.contains(&wanted)) else {
            continue;
        };
        topics.push(wanted);
        let names = names_where(sheet, |row| row.cells.iter().any(|it| topic(it) == Some(wanted)));
        let title = msg::practice_for().names(comma_list(names)).title(&lesson.1.title);
        let entry = plan_entry(format!("practice-{}", topics.len()), title, lesson, here, go);
        form.entry(entry);
    }
}

fn has_got_through(row: &SheetRow) -> bool {
    row.cells.iter().any(|cell| cell.was_stuck)
}

fn names_where(sheet: &Sheet, is_so: impl Fn(&SheetRow) -> bool) -> Vec<Argument> {
    sheet.rows.iter().filter(|row| is_so(row)).map(|row| row.name.as_str().into()).collect()
}

/// Those who were stuck and got through are named already.
fn names_and_levels(sheet: &Sheet, is_so: fn(&SheetCell) -> bool) -> Vec<Argument> {
    let named = |row: &SheetRow| {
        let levels: Vec<_> =
            row.cells.iter().filter(|it| is_so(it)).map(|it| it.level + 1).collect();
        let words = (!levels.is_empty()).then(|| msg::name_and_levels().count(levels.len()))?;
        Some(words.levels(comma_list(levels)).name(row.name.as_str()).into())
    };
    sheet.rows.iter().filter(|row| !has_got_through(row)).filter_map(named).collect()
}

/// Who needed hints, and who went a long way round.
pub(super) fn add_hard_won<A>(sheet: &Sheet, open: fn(usize, usize) -> A, form: &mut Form<A>) {
    let helped = names_and_levels(sheet, |cell| cell.attempt.arrived && cell.attempt.hints > 0);
    add_list("helped", msg::solved_with_hints, helped, form);
    add_list(
        "roundabout",
        msg::solved_the_long_way,
        names_and_levels(sheet, SheetCell::is_roundabout),
        form,
    );
    let mut rows = sheet.rows.iter().enumerate().filter(|(_, row)| !has_got_through(row));
    let first = rows
        .find_map(|(index, row)| Some((index, row.cells.iter().find(|it| it.is_roundabout())?)));
    if let Some((index, cell)) = first {
        let entry =
            example("long-way".into(), sheet, index, cell).detail(msg::remedy_trace_the_way());
        form.entry(entry.on_tap(open(index, cell.level)));
    }
}

fn add_list<A>(
    id: &str,
    words: impl Fn(Argument) -> Message,
    names: Vec<Argument>,
    form: &mut Form<A>,
) {
    if !names.is_empty() {
        form.paragraph(id, words(comma_list(names)));
    }
}

/// The heading, and advice if anybody is stuck. `again` starts a lesson that has ended.
pub(super) fn add_staying<A>(sheet: &Sheet, again: Option<A>, form: &mut Form<A>) {
    if !sheet.is_blank() {
        form.heading("whole-class", msg::whole_class());
    }
    if !is_anybody_stuck(sheet) {
        return;
    }
    let stay = Entry::new("stay", msg::stay_with_levels()).detail(msg::marks_stay());
    match again {
        Some(again) => form.entry(stay.picture(Art::ButtonAgain).on_tap(again)),
        None => form.paragraph("stay", msg::stay_with_levels()),
    }
}

fn is_anybody_stuck(sheet: &Sheet) -> bool {
    sheet.rows.iter().flat_map(|row| &row.cells).any(|it| it.attempt.stuck)
}

/// How far the others have got, and what those who are ready could do. Its pages come back `here`.
pub(super) fn add_names<A>(
    sheet: &Sheet,
    lesson: &LessonTable,
    here: &Route,
    (go, print): (fn(Route) -> A, A),
    form: &mut Form<A>,
) {
    let to_solve = levels_with_marks(sheet).max(1);
    let solved_alone = |row: &SheetRow| {
        row.cells.iter().filter(|it| it.attempt.arrived && it.attempt.hints == 0).count()
    };
    let ready = names_where(sheet, |row| {
        solved_alone(row) >= to_solve
            && !has_got_through(row)
            && !row.cells.iter().any(SheetCell::is_roundabout)
    });
    let if_unfinished = |row: &SheetRow| {
        let solved = row.cells.iter().filter(|it| it.attempt.arrived).count();
        let is_at_work = !row.cells.is_empty() && !row.cells.iter().any(|it| it.attempt.stuck);
        let words =
            || msg::name_and_solved().all(to_solve).name(row.name.as_str()).solved(solved).into();
        (is_at_work && solved < to_solve).then(words)
    };
    let unfinished: Vec<Argument> = sheet.rows.iter().filter_map(if_unfinished).collect();
    let mut idle = names_where(sheet, |row| row.cells.is_empty());
    if sheet.is_blank() {
        idle.clear();
    } else if idle.len() >= sheet.rows.len().div_ceil(2).max(MOST_IDLE_NAMED + 1) {
        // Half of a large class is not worth naming.
        form.paragraph("idle", msg::no_work_from_many().all(sheet.rows.len()).count(idle.len()));
        idle.clear();
    }

    if !unfinished.is_empty() && !is_anybody_stuck(sheet) {
        form.paragraph("more-time", msg::give_more_time());
    }
    add_list("unfinished", msg::not_finished_yet, unfinished, form);
    add_list("idle", msg::no_work_from, idle, form);
    add_list("ready", msg::ready_for_more, ready.clone(), form);
    if ready.is_empty() {
        return;
    }
    let has_more = sheet.world.as_ref().is_some_and(|it| it.levels.len() > sheet.levels.len());
    if has_more && ready.len() < sheet.rows.len() {
        let more = go(Route::Teaching(TeachingRoute::ChooseMore(lesson.clone())));
        let entry = Entry::new("more-levels", msg::more_levels_for(comma_list(ready)));
        form.entry(entry.detail(msg::more_levels_about()).picture(Art::BadgeStar).on_tap(more));
        let entry = Entry::new("worksheets-meanwhile", msg::worksheets_meanwhile());
        form.entry(entry.detail(msg::worksheets_are_new()).picture(Art::ChoiceFile).on_tap(print));
    }
    if let Some(onward) = next_lesson(lesson, here, go) {
        form.entry(onward);
    }
}

/// The rest of a plan that was shortened, or else the one that follows it in its unit. Its page comes back `here`.
fn next_lesson<A>(lesson: &LessonTable, here: &Route, go: fn(Route) -> A) -> Option<Entry<A>> {
    let (unit, taught) = plan_with(&lesson.work)?;
    if lesson.work.levels.len() < taught.levels.len() {
        let rest = Route::Teaching(TeachingRoute::ChooseRest(lesson.clone()));
        return Some(
            Entry::new("next-lesson", msg::rest_of_lesson())
                .detail(msg::rest_of_lesson_about(msg::earlier_lessons()))
                .picture(Art::ChoiceGuide)
                .on_tap(go(rest)),
        );
    }
    let plan = unit.lessons.iter().skip_while(|plan| !std::ptr::eq(*plan, taught)).nth(1)?;
    Some(plan_entry("next-lesson".into(), msg::next_lesson(&plan.title), (unit, plan), here, go))
}

fn plan_entry<A>(
    id: String,
    title: Message,
    (unit, plan): (&'static Unit, &'static Plan),
    here: &Route,
    go: fn(Route) -> A,
) -> Entry<A> {
    let page = Route::Plan { unit, plan, back: Box::new(here.clone()) };
    Entry::new(id, title).detail(&plan.objective).picture(Art::ChoiceGuide).on_tap(go(page))
}

/// A board for a table has none.
fn levels_with_marks(sheet: &Sheet) -> usize {
    let is_for_table = |id| {
        sheet
            .world
            .as_ref()
            .is_some_and(|world| world.index_of(id).is_some_and(|index| !world.is_for_one(index)))
    };
    sheet.levels.iter().filter(|(id, _)| !is_for_table(id)).count()
}

/// The indices of a few levels to go on with: of the lesson's plan or, if it had all those, of its pack.
/// Those that follow the lesson come first.
pub(super) fn levels_after(work: &Work, world: &World) -> Vec<usize> {
    let taught = world.indices_of(&work.levels);
    let plan = plan_with(work).filter(|(_, plan)| plan.levels.len() > taught.len());
    let mut all = plan.map_or_else(
        || (0..world.levels.len()).collect(),
        |(_, plan)| world.indices_of(&plan.levels),
    );
    let last = all.iter().rposition(|index| taught.contains(index));
    all.rotate_left(last.map_or(0, |last| last + 1));
    all.into_iter().filter(|index| !taught.contains(index)).take(LEVELS_ADDED).collect()
}
