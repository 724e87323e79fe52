//! What leads a class's table: whom to help and how, and who is ready for more.

use pawgram_art::Art;
use pawgram_classroom::Work;
use pawgram_classroom::library::plan_with;
use pawgram_words::{Argument, Message, msg};

use crate::state::{ClassTable, Route, Sheet, SheetRow, comma_list};
use crate::ui::{Entry, Form, ViewContext};

/// Where they are half the class or more.
const MOST_IDLE_NAMED: usize = 5;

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
        true => form.paragraph("advice", msg::players_stuck(0_usize)),
        false => form.news("advice", lines.join("\n")),
    }
    for (index, cell) in table.examples() {
        let row = &table.sheet.rows[index];
        let level = table.sheet.levels[cell.level].1.as_str();
        let title = msg::see_cards_of().level(level).name(row.name.as_str());
        let remedy =
            cell.slip.as_ref().map_or_else(msg::remedy_step_through, |it| it.remedy.clone());
        let entry = Entry::new(format!("example-{}", cell.level + 1), title).detail(remedy);
        form.entry(entry.picture(row.face.clone()).on_tap(open(index, cell.level)));
    }
}

/// The others who stand out. `onward` is offered for those who are ready for more.
pub(super) fn add_names<A>(table: &ClassTable, onward: Option<Entry<A>>, form: &mut Form<A>) {
    let ClassTable { sheet, got_through, .. } = table;
    let names_where = |is_so: &dyn Fn(&SheetRow) -> bool| -> Vec<&str> {
        sheet.rows.iter().filter(|row| is_so(row)).map(|row| row.name.as_str()).collect()
    };
    let to_solve = levels_with_marks(sheet).max(1);
    let solved_alone = |row: &SheetRow| {
        row.cells.iter().filter(|it| it.attempt.arrived && it.attempt.hints == 0).count()
    };
    let helped =
        names_where(&|row| row.cells.iter().any(|it| it.attempt.arrived && it.attempt.hints > 0));
    let ready =
        names_where(&|row| solved_alone(row) >= to_solve && !got_through.contains(&row.name));
    let mut idle = names_where(&|row| row.cells.is_empty());
    if sheet.is_blank() {
        idle.clear();
    } else if idle.len() >= sheet.rows.len().div_ceil(2).max(MOST_IDLE_NAMED + 1) {
        // Half of a large class is not worth naming.
        form.paragraph("idle", msg::no_work_from_many().all(sheet.rows.len()).count(idle.len()));
        idle.clear();
    }

    let onward = onward.filter(|_| !ready.is_empty());
    let mut add = |id, words: fn(Argument) -> Message, names: Vec<&str>| {
        if !names.is_empty() {
            form.paragraph(id, words(comma_list(names)));
        }
    };
    add("got-through", msg::got_through, got_through.iter().map(String::as_str).collect());
    add("helped", msg::solved_with_hints, helped);
    add("idle", msg::no_work_from, idle);
    add("ready", msg::ready_for_more, ready);
    if let Some(onward) = onward {
        form.entry(onward);
    }
}

/// The plan that follows this work's in its unit. Its page comes back to `here`.
pub(super) fn next_lesson<A>(work: &Work, here: Route, go: fn(Route) -> A) -> Option<Entry<A>> {
    let (unit, taught) = plan_with(work)?;
    let plan = unit.lessons.iter().skip_while(|plan| !std::ptr::eq(*plan, taught)).nth(1)?;
    let entry = Entry::new("next-lesson", msg::next_lesson(&plan.title)).detail(&plan.objective);
    Some(entry.picture(Art::ChoiceGuide).on_tap(go(Route::Plan {
        unit,
        plan,
        back: Box::new(here),
    })))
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
