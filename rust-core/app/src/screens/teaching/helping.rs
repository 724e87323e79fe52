//! What leads a class's table: whom to help, and how.

use pawgram_art::Art;
use pawgram_classroom::Work;
use pawgram_classroom::library::{Plan, Unit, plan_on};
use pawgram_words::{Argument, Message, msg};

use crate::state::{ClassTable, Route, Sheet, SheetCell, SheetRow, comma_list};
use crate::ui::{Entry, Form, ViewContext};

/// Of those who got through. The others have a paw in the table.
const MOST_SLIPS_SHOWN: usize = 3;

/// `open` shows the cards in a row and a level.
pub(super) fn add_advice<A>(
    table: &ClassTable,
    open: fn(usize, usize) -> A,
    form: &mut Form<A>,
    cx: &ViewContext,
) {
    let lines: Vec<String> = table.advice.iter().map(|it| cx.say(it)).collect();
    if lines.is_empty() && table.sheet.is_blank() {
        return form.paragraph("advice", msg::nothing_handed_in());
    }
    form.heading("needs-help", msg::who_needs_help());
    match lines.is_empty() {
        true => form.paragraph("advice", msg::nobody_is_stuck()),
        false => form.news("advice", lines.join("\n")),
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
        let entry =
            entry.detail(msg::slip_when_stuck(slip.words.clone())).on_tap(open(index, cell.level));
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

pub(super) fn has_got_through(row: &SheetRow) -> bool {
    row.cells.iter().any(|cell| cell.was_stuck)
}

pub(super) fn names_where(sheet: &Sheet, is_so: impl Fn(&SheetRow) -> bool) -> Vec<Argument> {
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

pub(super) fn add_list<A>(
    id: &str,
    words: impl Fn(Argument) -> Message,
    names: Vec<Argument>,
    form: &mut Form<A>,
) {
    if !names.is_empty() {
        form.paragraph(id, words(comma_list(names)));
    }
}

pub(super) fn plan_entry<A>(
    id: String,
    title: Message,
    (unit, plan): (&'static Unit, &'static Plan),
    here: &Route,
    go: fn(Route) -> A,
) -> Entry<A> {
    let page = Route::Plan { unit, plan, back: Box::new(here.clone()) };
    Entry::new(id, title).detail(&plan.objective).picture(Art::ChoiceGuide).on_tap(go(page))
}
