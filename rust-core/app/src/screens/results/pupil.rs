//! One player in one pack: each level that was tried, with its cards and a replay.

use std::sync::Arc;

use pawgram_art::{Art, Drawing};
use pawgram_classroom::{JoinedClass, Lesson, PupilId};
use pawgram_packs::AnyLevel;
use pawgram_rules::turtles::{Game, Level, Program, Task};
use pawgram_saves::{Chair, MazeSave, TurtleSave};
use pawgram_words::{Message, msg};

use crate::play::{
    Answer, brackets_in_words, card_row, numbered_rows, program_rows, thumbnail, thumbnail_of_run,
};
use crate::state::{
    Context, Controller, Job, LessonTable, LevelRef, Route, Sheet, SheetCell, TeachingRoute, World,
    attempt_mark, replay_save,
};
use crate::ui::{Control, Entry, Form, Image, Pager, PictureRow, Rect, Species, View, ViewContext};

const LEVELS_AT_A_TIME: usize = 12;
/// A longer row is shown only in part here. The replay has the rest.
const CARDS_SHOWN: usize = 60;

pub(crate) struct PupilPage {
    sheet: Arc<Sheet>,
    row: usize,
    pager: Pager,
    /// The lesson, if this is part of a class's table.
    in_table: Option<LessonTable>,
    /// Shown under her cards, where the page has one level and she has not won all its stars.
    answer: Option<Answer>,
    solving: Option<Job<Answer>>,
    /// Her, if this tablet has the lesson now, so that she can take it and try again.
    at_hand: Option<PupilId>,
    /// While she may be looking on, the answer waits for a tap.
    is_answer_hidden: bool,
}

#[derive(Clone)]
pub(crate) enum Action {
    Replay(usize),
    Answer(usize, LevelRef),
    TryAgain(PupilId, LevelRef),
    Turn(Pager),
    ShowAnswer,
    Back,
}

impl PupilPage {
    pub(crate) fn new(sheet: Arc<Sheet>, row: usize, attempt: usize) -> Option<Self> {
        let pager = Pager::new(sheet.rows.get(row)?.cells.len(), LEVELS_AT_A_TIME).at(attempt);
        Some(Self {
            sheet,
            row,
            pager,
            in_table: None,
            answer: None,
            solving: None,
            at_hand: None,
            is_answer_hidden: false,
        })
    }

    pub(crate) fn in_table(
        sheet: Arc<Sheet>,
        attempt: usize,
        table: LessonTable,
        cx: &mut Context,
    ) -> Option<Self> {
        let is_this_lesson = |(class, lesson): &(&JoinedClass, &Lesson)| {
            class.register().id == table.class && lesson.work == *table.work
        };
        let at_hand = cx.joined.running().filter(is_this_lesson).and(sheet.rows.first()?.pupil);
        let mut page = Self {
            in_table: Some(table),
            at_hand,
            is_answer_hidden: at_hand.is_some(),
            ..Self::new(sheet, 0, attempt)?
        };
        page.solving = page.board_to_answer().map(|board| Answer::find(board, cx));
        Some(page)
    }

    /// Of the page's only level. One that is predicted has no cards to compare.
    fn board_to_answer(&self) -> Option<&AnyLevel> {
        let [cell] = &self.sheet.rows[self.row].cells[..] else { return None };
        let is_predicted = self.level(cell).and_then(Level::task) == Some(Task::Predict);
        let (world, index) = self.place_as_played(cell)?;
        (cell.attempt.stars < 3 && !is_predicted).then(|| &world.levels[index].board)
    }

    /// Of the cell's level, if its pack is here.
    fn place(&self, cell: &SheetCell) -> Option<(&World, usize)> {
        let world = self.sheet.world.as_deref()?;
        Some((world, world.index_of(&self.sheet.levels[cell.level].0)?))
    }

    /// The same, if that is the version that she played.
    fn place_as_played(&self, cell: &SheetCell) -> Option<(&World, usize)> {
        self.place(cell).filter(|_| !cell.is_of_other_version)
    }

    fn level(&self, cell: &SheetCell) -> Option<&Level> {
        self.place_as_played(cell).and_then(|(world, index)| world.solo(index))
    }

    fn own_level(&self, cell: &SheetCell) -> Option<LevelRef> {
        self.place(cell).map(|(world, index)| world.level_ref(index))
    }

    fn maze_replay(&self, cell: &SheetCell) -> Option<MazeSave> {
        let maze = self.place_as_played(cell).and_then(|(world, index)| world.maze(index))?;
        Some(MazeSave {
            cards: cell.mouse_program.clone()?,
            ..MazeSave::new(maze.clone(), cell.par)
        })
    }

    fn replay(&self, cell: &SheetCell) -> Option<TurtleSave> {
        let mut save = replay_save(self.level(cell)?, cell.attempt.program.clone()?, cell.par)?;
        save.seating.chairs =
            vec![Chair { animal: self.animal(), mode: save.game.modes()[0], ..Chair::default() }];
        Some(save)
    }

    /// The turtle of her colour.
    fn animal(&self) -> u8 {
        self.sheet.rows[self.row].animal % Species::ANIMALS
    }

    /// The board, with where her cards lead.
    fn trail(&self, cell: &SheetCell) -> Option<Drawing> {
        let (level, cards) = (self.level(cell)?, cell.attempt.program.as_ref()?);
        let run = Game::new(level.clone()).try_on(0, 0, cards);
        Some(thumbnail_of_run(level, self.animal(), run, card_at_fault(cell)))
    }

    /// Where a long way round leaves the answer.
    fn fork_in(&self, cell: &SheetCell) -> Option<usize> {
        let is_mended = self.level(cell).and_then(Level::task).is_some();
        let answer = self.answer.as_ref().filter(|_| cell.is_roundabout() && !is_mended)?;
        answer.parts_from(cell.attempt.program.as_ref(), cell.mouse_program.as_deref())
    }

    /// Her cards, what is wrong with them, and any answer.
    fn add_work(&self, id: &str, cell: &SheetCell, form: &mut Form<Action>) {
        if let Some(company) = &cell.company {
            form.paragraph(&format!("{id}-remarks"), company.clone());
        }
        let fork = self.fork_in(cell);
        if let Some(index) = fork {
            form.paragraph(&format!("{id}-fork"), msg::parts_from_answer(index + 1));
        }
        add_slip(id, cell, form);
        if self.answer.is_some() || cell.was_stuck {
            // She may have laid others since.
            let heading = match cell.attempt.stuck && !cell.attempt.arrived {
                true => msg::cards_when_stuck(),
                false => msg::cards_of(self.sheet.rows[self.row].name.as_str()),
            };
            form.heading(&format!("{id}-laid"), heading);
        }
        add_cards(id, cell, fork, form);
        if let Some(index) = card_at_fault(cell).or(fork).filter(|&index| index < CARDS_SHOWN) {
            form.paragraph(&format!("{id}-marked"), msg::red_face_marks(index + 1));
        }
        if cell.was_stuck {
            add_when_stuck(id, cell, form);
        }
        match &self.answer {
            Some(_) if self.is_answer_hidden && !cell.attempt.arrived => {
                form.buttons(
                    "reveal",
                    vec![Control::new("show-answer", msg::see_answer(), Action::ShowAnswer)],
                );
            }
            Some(answer) => answer.add_to(form),
            None => {}
        }
    }

    fn add_board(&self, id: &str, cell: &SheetCell, form: &mut Form<Action>) {
        let Some((world, index)) = self.place_as_played(cell) else { return };
        let shown = cell.when_stuck.as_deref().unwrap_or(cell);
        if self.answer.is_some() || cell.when_stuck.is_some() {
            let heading = match card_at_fault(cell).is_some() || cell.when_stuck.is_some() {
                true if cell.was_stuck => msg::where_it_went_wrong(),
                true => msg::where_it_goes_wrong(),
                false => msg::where_cards_lead(self.sheet.rows[self.row].name.as_str()),
            };
            form.heading("trail", heading);
        }
        let trail = self.trail(shown);
        if let Some(card) = card_at_fault(shown).filter(|_| trail.is_some()) {
            form.paragraph("pose", msg::turtle_before_card(card + 1));
        }
        let picture = trail.unwrap_or_else(|| thumbnail(&world.levels[index].board));
        form.illustration(
            &format!("{id}-board"),
            picture,
            300.0,
            self.sheet.levels[cell.level].1.as_str(),
        );
    }

    /// For a level that she has not solved. Where its answer is on this page, she may have another go.
    fn way_to_level(&self, id: &str, attempt: usize, level: LevelRef) -> Control<Action> {
        let words = match (&self.answer, self.at_hand) {
            (Some(_), Some(pupil)) => {
                let words = msg::let_try_again(self.sheet.rows[self.row].name.as_str());
                return Control::new(format!("{id}-again"), words, Action::TryAgain(pupil, level))
                    .primary();
            }
            (Some(_), None) => msg::open_level(),
            (None, _) => msg::see_answer(),
        };
        Control::new(format!("{id}-answer"), words, Action::Answer(attempt, level))
    }

    fn here(&self, attempt: usize) -> Box<Route> {
        let sheet = Arc::clone(&self.sheet);
        Box::new(match self.in_table.clone() {
            Some(table) => Route::Teaching(TeachingRoute::Cell(table, sheet, attempt)),
            None => Route::Pupil { sheet, row: self.row, attempt },
        })
    }
}

fn mark_with_stars(cell: &SheetCell) -> Image {
    if !cell.attempt.arrived {
        return attempt_mark(Some(cell)).0.into();
    }
    let mut stars = Drawing::new(1.0, 1.0);
    for (place, (x, y)) in (0..).zip([(0.22, 0.0), (0.0, 0.44), (0.44, 0.44)]) {
        let art = if place < cell.attempt.stars { Art::BadgeStar } else { Art::BadgeStarEmpty };
        stars.add(art, Rect::new(x, y, 0.56, 0.56));
    }
    stars.into()
}

fn facts(cell: &SheetCell, level: Option<&Level>) -> Message {
    let task = level.and_then(Level::task);
    // Card by card, the bug mends within one try, so the count of tries would mislead.
    let is_stuck_by_card = (cell.attempt.stuck || cell.was_stuck)
        && level.is_some_and(|it| !it.mode().is_whole_program());
    let outcome = match (cell.attempt.cards, cell.par) {
        (Some(edits), Some(par)) if task == Some(Task::Mend) => {
            msg::mended_against_par().changes(msg::edit_count(edits)).par(par)
        }
        (Some(cards), Some(par)) => msg::arrived_against_par().cards(cards).par(par),
        (Some(cards), None) => msg::arrived_with(cards),
        (None, _) if is_stuck_by_card && cell.attempt.hints == 0 && cell.slip.is_none() => {
            msg::stuck_after_bumps()
        }
        (None, _) => attempt_mark(Some(cell)).1,
    };
    let outcome = if cell.is_of_other_version && cell.attempt.cards.is_some() {
        msg::on_other_version(outcome)
    } else {
        outcome
    };
    if is_stuck_by_card {
        return match cell.attempt.hints {
            0 => outcome,
            hints => msg::outcome_and_hints().hints(hints as usize).outcome(outcome),
        };
    }
    msg::attempt_facts()
        .hints(cell.attempt.hints as usize)
        .outcome(outcome)
        .tries(cell.attempt.tries as usize)
}

fn card_at_fault(cell: &SheetCell) -> Option<usize> {
    cell.slip.as_ref()?.index
}

fn add_slip(id: &str, cell: &SheetCell, form: &mut Form<Action>) {
    if let Some(slip) = &cell.slip {
        form.paragraph(&format!("{id}-slip"), slip.words.clone());
        form.paragraph(&format!("{id}-remedy"), slip.remedy.clone());
    } else if cell.is_roundabout() && !cell.was_stuck {
        form.paragraph(&format!("{id}-remedy"), msg::remedy_trace_the_way());
    }
}

fn add_when_stuck(id: &str, cell: &SheetCell, form: &mut Form<Action>) {
    let id = format!("{id}-when-stuck");
    form.paragraph(&id, msg::was_stuck());
    let Some(then) = &cell.when_stuck else { return };
    form.heading(&format!("{id}-try"), msg::cards_when_stuck());
    add_cards(&id, then, None, form);
    add_slip(&id, then, form);
}

/// The card of any slip is marked, or else the one at the `fork`.
fn add_cards(id: &str, cell: &SheetCell, fork: Option<usize>, form: &mut Form<Action>) {
    let fault = card_at_fault(cell).or(fork);
    if let Some(row) = &cell.mouse_program {
        let shown = card_row(&format!("{id}-cards"), None, &row[..row.len().min(CARDS_SHOWN)]);
        form.picture_row(&PictureRow { fault, ..shown.numbered() });
    }
    if let Some(Program { main, function }) = &cell.attempt.program {
        let [shown_main, shown_function] =
            [main, function].map(|row| row[..row.len().min(CARDS_SHOWN)].to_vec());
        let shown = Program { main: shown_main, function: shown_function };
        let rows = numbered_rows(&format!("{id}-cards"), &shown);
        for (row, fault) in rows.into_iter().zip([fault, None]) {
            form.picture_row(&PictureRow { fault, ..row });
        }
        if let Some(words) = brackets_in_words(&shown) {
            form.paragraph(&format!("{id}-in-words"), words);
        }
        let hidden = main.len() + function.len() - shown.main.len() - shown.function.len();
        if hidden > 0 {
            form.paragraph(&format!("{id}-more"), msg::more_cards(hidden));
        }
    }
}

impl Controller for PupilPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let row = &self.sheet.rows[self.row];
        let mut form = Form::with_notices("pupil", row.name.as_str(), Action::Back, cx);
        if row.cells.len() == 1 {
            form.widen();
        }
        form.heading("pack", self.sheet.title.as_str());
        if self.in_table.is_none() {
            form.paragraph("summary", row.summary.as_str());
        } else if row.cells.is_empty() {
            form.paragraph("summary", msg::row_not_begun());
        }
        if self.sheet.world.is_none() && !row.cells.is_empty() {
            form.paragraph("no-replay", msg::replay_needs_pack());
        }
        if cx.words.is_right_to_left() && !row.cells.is_empty() {
            form.paragraph("direction", msg::cards_run_from_left());
        }
        self.pager.add_to(&mut form, "levels", Action::Turn);
        for index in self.pager.range() {
            let cell = &row.cells[index];
            let (id, name) =
                (format!("level-{}", cell.level + 1), self.sheet.levels[cell.level].1.as_str());
            let mut entry = Entry::new(&id, name)
                .detail(facts(cell, self.level(cell)))
                .picture(mark_with_stars(cell));
            if (cell.attempt.program.is_some() && self.level(cell).is_some())
                || self.maze_replay(cell).is_some()
            {
                let label = msg::replay(name);
                let replay = Control::new(format!("{id}-replay"), label, Action::Replay(index));
                entry = entry.button(replay.caption(msg::word_replay()));
            }
            if let Some(level) = self.own_level(cell).filter(|_| !cell.attempt.arrived) {
                entry = entry.button(self.way_to_level(&id, index, level));
            }
            form.entry(entry);
            form.half(|form| self.add_work(&id, cell, form));
            if row.cells.len() == 1 {
                form.half(|form| self.add_board(&id, cell, form));
            }
            let to_mend =
                self.level(cell).filter(|it| row.cells.len() == 1 && it.task() == Some(Task::Mend));
            if let Some(start) = to_mend.and_then(Level::start) {
                form.paragraph(&format!("{id}-given"), msg::cards_given());
                for row in program_rows(&format!("{id}-given-cards"), start) {
                    form.picture_row(&row);
                }
            }
        }
        if row.cells.iter().any(|it| it.attempt.hints > 0 && (it.was_stuck || it.attempt.stuck)) {
            form.paragraph("help", msg::help_counts_as_hint());
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Replay(attempt) => {
                let cell = &self.sheet.rows[self.row].cells[attempt];
                let back = self.here(attempt);
                if let Some(save) = self.replay(cell) {
                    cx.go(Route::Trial { save: Box::new(save), back });
                } else if let Some(save) = self.maze_replay(cell) {
                    cx.go(Route::MazeTrial { save: Box::new(save), back });
                }
            }
            Action::Answer(attempt, level) => {
                cx.go(Route::PackLevel { level, back: self.here(attempt), shows_answer: true })
            }
            Action::TryAgain(pupil, level) => {
                if let Some(table) = &self.in_table {
                    cx.change_joined(table.class, |class| class.seat([pupil].into()));
                    cx.go(Route::LevelWithHelper(level));
                }
            }
            Action::Turn(pager) => self.pager = pager,
            Action::ShowAnswer => self.is_answer_hidden = false,
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        let grid = Route::Grid { scope: self.sheet.scope, pack: self.sheet.pack.clone() };
        cx.go(self
            .in_table
            .clone()
            .map_or(grid, |table| Route::Teaching(TeachingRoute::Table(table))));
    }

    fn collect(&mut self, _cx: &mut Context) {
        self.answer = Job::collect(&mut self.solving).or(self.answer.take());
    }
}
