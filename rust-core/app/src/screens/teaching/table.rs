//! The class in one lesson's levels: what to do next, and then pupils down and levels across.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_classroom::library::plan_with;
use pawgram_classroom::{PupilId, TaughtClass, Work};

use pawgram_print::Pages;
use pawgram_words::{Message, msg};

use super::going_on::{add_behind, add_next_steps, add_staying, idle, levels_after};
use super::helping::{add_advice, add_got_through, add_hard_won, add_practice};
use crate::play::and_then;
use crate::state::{
    ClassTable, Context, Controller, Export, LessonTable, Printing, Route, Sheet, SheetCell,
    StoreJob, TableOpener, TeachingRoute, World, attempt_mark, export_mark_book, in_lesson,
    outcome, teacher,
};
use crate::ui::{Control, Entry, Form, Notice, Pager, View, ViewContext};

const LEVELS_AT_A_TIME: usize = 30;

pub(crate) struct TablePage {
    class: TaughtClass,
    mark_book: Export,
    printing: Printing,
    lesson: LessonTable,
    reading: Option<StoreJob<ClassTable>>,
    table: Option<ClassTable>,
    levels: Pager,
    /// Which tablets have yet to hand in, if this is the latest lesson.
    missing: Option<Message>,
    /// Whether it has ended, or another has followed it.
    is_past: bool,
    /// Whether another lesson had some of its levels, whose marks count here too.
    has_earlier_marks: bool,
    /// The row that she has come for.
    wanted: Option<usize>,
    is_asking_to_end: bool,
}

#[derive(Clone)]
pub(crate) enum Action {
    /// A row, and one level of it or all.
    Open(usize, Option<usize>),
    /// The same, from the findings above the table.
    OpenExample(usize, usize),
    Go(Route),
    Turn(Pager),
    Export,
    PrintLesson,
    PrintNextLevels,
    StartAgain,
    AskToEnd,
    End,
    ToChildren,
    Back,
}

impl TablePage {
    pub(crate) fn new(
        class: TaughtClass,
        lesson: LessonTable,
        pupil: Option<PupilId>,
        cx: &mut Context,
    ) -> Self {
        let work = Arc::clone(&lesson.work);

        let is_latest = class.latest_lesson().is_some_and(|(_, latest)| *latest == *work);
        let tally =
            Some(teacher::tally(&class, cx)).filter(|it| is_latest && !it.missing.is_empty());
        let missing = tally.map(|tally| match tally.taken {
            0 => msg::marks_from_before(),
            _ if teacher::has_only_own_work(&class, cx) => msg::only_this_tablets_work(),
            _ => msg::not_collected(teacher::tablet_names(tally.missing)),
        });
        let reading = ClassTable::read(class.clone(), Arc::clone(&work), cx);
        let shares_a_level = |other: &Work| {
            other.pack == work.pack && other.levels.iter().any(|id| work.levels.contains(id))
        };
        let has_earlier_marks = class
            .lessons()
            .map(|(_, other)| other)
            .take_while(|other| **other != *work)
            .any(shares_a_level);
        Self {
            has_earlier_marks,
            is_past: !is_latest || class.has_lesson_ended(),
            wanted: class.register().pupils.iter().position(|it| Some(it.id) == pupil),
            class,
            mark_book: Export::default(),
            printing: Printing::default(),
            levels: Pager::new(work.levels.len(), LEVELS_AT_A_TIME),
            lesson,
            reading: Some(reading),
            table: None,
            is_asking_to_end: false,
            missing,
        }
    }

    fn class_page(&self) -> Route {
        Route::Teaching(TeachingRoute::Class(self.lesson.class))
    }

    fn open(&self, row: usize, level: Option<usize>, is_at_marks: bool, cx: &mut Context) {
        if let Some(table) = &self.table {
            let back = LessonTable { is_at_marks, ..self.lesson.clone() };
            cx.go(Route::Teaching(TeachingRoute::Cell(back, table.excerpt(row, level), 0)));
        }
    }

    fn print_worksheets(&mut self, indices: fn(&Work, &World) -> Vec<usize>, cx: &mut Context) {
        let Some(world) = self.table.as_ref().and_then(|it| it.sheet.world.as_ref()) else {
            return;
        };
        let work = &self.lesson.work;
        let pack = world.excerpt(work.title.as_str().into(), &indices(work, world));
        self.printing = Printing::worksheets(pack, Pages::Tasks, cx);
    }

    /// Few columns have room for their levels' names.
    fn rows(&self, sheet: &Sheet, has_room: bool) -> Vec<Vec<Control<Action>>> {
        let levels = || self.levels.range();
        // Where most work in pairs, that is not worth a word in each cell.
        let in_teams =
            sheet.rows.iter().filter(|row| row.cells.iter().any(|it| it.company.is_some()));
        let are_teams_rare = 2 * in_teams.count() <= sheet.rows.len();
        let heading = |level: usize| {
            let heading =
                Control::label(format!("column-{}", level + 1), sheet.levels[level].1.as_str());
            if has_room { heading.captioned() } else { heading.caption(level + 1) }
        };
        let mut rows = vec![
            [Control::label("corner", msg::book_pupil()).captioned()]
                .into_iter()
                .chain(levels().map(heading))
                .collect(),
        ];
        for (index, row) in sheet.rows.iter().enumerate() {
            let id = format!("pupil-{}", index + 1);
            let name = Control::new(&id, row.name.as_str(), Action::Open(index, None))
                .picture(row.face.clone())
                .captioned();
            let cell = |level: usize| {
                let (cell, name) = (row.cell(level), row.name.as_str());
                let label = msg::table_cell().level(level + 1).mark(words_for(cell)).name(name);
                let open = Action::Open(index, Some(level));
                let control = Control::new(format!("{id}-level-{}", level + 1), label, open);
                drawn(control, cell, has_room, are_teams_rare)
            };
            rows.push([name].into_iter().chain(levels().map(cell)).collect());
        }
        type Counts = fn(&SheetCell) -> bool;
        let totals: [(_, _, Counts); 2] = [
            ("solved", msg::total_solved(), |it| it.attempt.arrived),
            ("stuck", msg::total_stuck(), |it| it.attempt.stuck),
        ];
        for (id, name, counts) in totals {
            let total = |level: usize| {
                let count =
                    sheet.rows.iter().filter(|row| row.cell(level).is_some_and(counts)).count();
                let label = msg::table_cell().level(level + 1).mark(count).name(name.clone());
                Control::label(format!("{id}-level-{}", level + 1), label).caption(count)
            };
            rows.push(
                [Control::label(id, name.clone()).captioned()]
                    .into_iter()
                    .chain(levels().map(total))
                    .collect(),
            );
        }
        rows
    }
}

fn words_for(cell: Option<&SheetCell>) -> Message {
    let words = match cell.map(|cell| usize::from(cell.attempt.stars)).filter(|&stars| stars > 0) {
        Some(stars) => msg::mark_with_stars().mark(attempt_mark(cell).1).stars(stars),
        None => attempt_mark(cell).1,
    };
    match cell.is_some_and(|cell| cell.was_stuck) {
        true => msg::mark_after_stuck(words),
        false => words,
    }
}

/// Each state has a shape of its own, and a win has its number of stars beside it. With room, it has words too.
fn drawn(
    control: Control<Action>,
    cell: Option<&SheetCell>,
    has_room: bool,
    are_teams_rare: bool,
) -> Control<Action> {
    let Some(cell) = cell else { return control.caption("–").enabled(false) };
    let other = if cell.is_of_other_version { "*" } else { "" };
    let (art, short) = match &cell.attempt {
        it if it.arrived => {
            let star = if cell.was_stuck { Art::BadgeGotThrough } else { Art::BadgeStar };
            (star, format!("{}{other}", it.stars))
        }
        it if it.stuck => (Art::BadgeHelpMe, other.to_owned()),
        _ => (Art::BadgeThinking, other.to_owned()),
    };
    let control = control.picture(art).selected(cell.attempt.stuck && !cell.attempt.arrived);
    match (has_room, cell.attempt.arrived) {
        (true, true) if cell.was_stuck => control.caption(msg::mark_after_stuck(short)),
        (true, true) if are_teams_rare && cell.company.is_some() => {
            control.caption(msg::mark_in_company(short))
        }
        (true, false) if !cell.is_of_other_version => control.caption(attempt_mark(Some(cell)).1),
        _ => control.caption(short),
    }
}

/// The rarer marks are explained only where they occur.
fn add_key(sheet: &Sheet, form: &mut Form<Action>) {
    let has =
        |is_so: fn(&SheetCell) -> bool| sheet.rows.iter().flat_map(|row| &row.cells).any(is_so);
    let line = |id, art: Art, words| Entry::new(id, words).picture(art);
    form.heading("key-heading", msg::key_heading());
    form.entry(line("key-solved", Art::BadgeStar, msg::key_solved()).detail(msg::key_stars()));
    if has(|cell| cell.was_stuck) {
        form.entry(line("key-got-through", Art::BadgeGotThrough, msg::table_key_got_through()));
    }
    form.entry(line("key-stuck", Art::BadgeHelpMe, msg::mark_stuck()).detail(msg::key_stuck()));
    form.entry(line("key-trying", Art::BadgeThinking, msg::mark_trying()));
    let other_version = has(|cell| cell.is_of_other_version).then(msg::table_key_other_version);
    form.paragraph("key", other_version.into_iter().fold(msg::table_key(), and_then));
}

impl Controller for TablePage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        // A page of its own for the wait, so that the table keeps its scroll position.
        let is_coming_back = self.lesson.is_at_marks && self.table.is_none();
        let id = if is_coming_back { "reading-table" } else { "table" };
        let mut form = Form::with_notices(id, self.lesson.work.title.as_str(), Action::Back, cx);
        let Some(table @ ClassTable { sheet, .. }) = &self.table else {
            form.progress("progress", msg::reading(), None);
            return form.finish();
        };
        form.widen();
        self.printing.add_to(&mut form);
        if let Some(missing) = self.missing.clone().filter(|_| !sheet.is_blank()) {
            form.paragraph("missing", missing);
        } else if self.has_earlier_marks && !sheet.is_blank() {
            form.paragraph("earlier-marks", msg::marks_include_earlier());
        }
        form.open_at(self.lesson.is_at_marks.then(|| "marks".into()));
        let lesson = LessonTable { is_at_marks: false, ..self.lesson.clone() };
        let here = Route::Teaching(TeachingRoute::Table(lesson.clone()));
        form.half(|form| {
            add_advice(table, Action::OpenExample, form, cx);
            add_got_through(sheet, Action::OpenExample, form);
            add_practice(sheet, &self.lesson.work, &here, Action::Go, form);
            add_hard_won(sheet, Action::OpenExample, form);
            add_behind(sheet, form);
        });
        form.half(|form| {
            add_staying(sheet, form);

            add_next_steps(
                sheet,
                (&self.class, &lesson, self.is_past),
                (Action::Go, Action::PrintNextLevels),
                form,
            );
        });

        form.heading("how", msg::table_tap());
        self.levels.add_to(&mut form, "levels", Action::Turn);
        let has_room = cx.safe_area().width / cx.window.font_scale
            >= 200.0 + 110.0 * sheet.levels.len() as f32;
        form.table("marks", self.rows(sheet, has_room));
        if !has_room {
            form.paragraph(
                "levels",
                sheet.levels[self.levels.range()]
                    .iter()
                    // A number at the end of a line would seem to belong to the name before it.
                    .map(|(_, name)| name.replacen(' ', "\u{a0}", 1))
                    .collect::<Vec<_>>()
                    .join(" · "),
            );
        }
        add_key(sheet, &mut form);
        let export = Control::new("mark-book", msg::save_mark_book(), Action::Export);
        let class = Control::new("open-class", msg::open_class(), Action::Go(self.class_page()));
        let plan = plan_with(&self.lesson.work).map(|(unit, plan)| Route::Plan {
            unit,
            plan,
            back: Box::new(here),
        });
        let buttons = [
            Some(export),
            plan.map(|plan| Control::new("plan", msg::the_plan(), Action::Go(plan))),
            sheet
                .world
                .as_ref()
                .map(|_| Control::new("worksheets", msg::print_worksheets(), Action::PrintLesson)),
            (self.lesson.opened_from != TableOpener::Class).then_some(class),
        ];
        form.buttons("keeping", buttons.into_iter().flatten().collect());
        if self.is_past {
            form.paragraph("marks-stay", msg::marks_stay());
        }

        let idle = idle(sheet);
        // With tablets still to collect, the class's page asks first.
        if !self.is_past && self.missing.is_none() {
            let end = if idle.is_some() { Action::AskToEnd } else { Action::End };
            form.footer(Control::new("end-lesson", msg::end_lesson(), end));
        }
        if self.is_past {
            form.footer(Control::new("start-again", msg::start_lesson_again(), Action::StartAgain));
            form.footer(Control::new("done", msg::done(), Action::Go(Route::Home)).primary());
        }
        if !self.is_past && self.lesson.opened_from == TableOpener::Home {
            form.footer(
                Control::new("to-children", msg::back_to_children(), Action::ToChildren).primary(),
            );
        }
        if let Some(idle) = idle.filter(|_| self.is_asking_to_end) {
            let choices = vec![
                Control::new("keep", msg::cancel_work(), Action::Back),
                Control::new("confirm", msg::end_lesson(), Action::End).primary(),
            ];
            form.dialog(Art::BadgeThinking, and_then(idle, msg::end_lesson_anyway()), choices);
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Open(row, level) => self.open(row, level, true, cx),
            Action::OpenExample(row, level) => self.open(row, Some(level), false, cx),
            Action::Export => self.mark_book = export_mark_book(&self.class, None, cx),
            Action::PrintLesson => {
                self.print_worksheets(|work, world| world.indices_of(&work.levels), cx)
            }
            Action::PrintNextLevels => self.print_worksheets(levels_after, cx),
            Action::StartAgain => {
                teacher::begin_lesson(&mut self.class, Work::clone(&self.lesson.work), cx)
            }
            Action::AskToEnd => self.is_asking_to_end = true,
            Action::End => teacher::end_lesson(&mut self.class, cx),
            Action::ToChildren => cx.go(in_lesson::way_back_to_children(cx)),
            Action::Go(route) => cx.go(route),
            Action::Turn(pager) => self.levels = pager,
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_asking_to_end) {
            return;
        }
        cx.go(match self.lesson.opened_from {
            TableOpener::Class => self.class_page(),
            TableOpener::Home => Route::Home,
            TableOpener::GrownUps => Route::GrownUps,
            TableOpener::DeviceResults => Route::DeviceResults,
        });
    }

    fn collect(&mut self, cx: &mut Context) {
        self.mark_book.collect(cx);
        self.printing.collect(cx);
        match outcome::of_store_job(&mut self.reading) {
            Some(Ok(table)) => {
                self.table = Some(table);
                if let Some(row) = self.wanted {
                    self.open(row, None, false, cx);
                }
            }
            Some(Err(problem)) => cx.go_with_notice(self.class_page(), Notice::Problem(problem)),
            None => {}
        }
    }
}
