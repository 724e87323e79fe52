//! A class's marks, as its table shows them. All of this is slow work.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use pawgram_classroom::{
    Column, FirstSlip, Pupil, PupilId, Standing, TaughtClass, Work, advice, first_slip,
};
use pawgram_packs::results::Attempt;
use pawgram_rules::mice;
use pawgram_rules::turtles::Program;
use pawgram_saves::Store;
use pawgram_solver::Budget;
use pawgram_words::{Argument, Message, Words, msg};

use super::marks::LessonMarks;
use crate::state::context::Context;
use crate::state::ids::{LevelId, PackId};
use crate::state::jobs::StoreJob;
use crate::state::library::World;
use crate::state::lists::{and_list, comma_list};
use crate::state::results::{Scope, Sheet, SheetCell, SheetRow};
use crate::ui::Portrait;

/// The levels on which the most are stuck.
const MOST_ADVICE: usize = 3;
const SLIP_MILLIS: u64 = 300;

pub(crate) struct ClassTable {
    /// In the register's order.
    pub(crate) sheet: Sheet,
    pub(crate) advice: Vec<Message>,
    /// The level that each piece of advice is about.
    advised: Vec<usize>,
}

impl ClassTable {
    /// In the background, since it reads every tablet's marks.
    pub(crate) fn read(class: TaughtClass, work: Arc<Work>, cx: &mut Context) -> StoreJob<Self> {
        let (locale, utc_offset) = (cx.locale().to_owned(), cx.window.utc_offset_minutes);
        cx.jobs.with_store(move |store, _| {
            Some(Self::new(&class, &work, store, (&locale, utc_offset)))
        })
    }

    pub(crate) fn new(
        class: &TaughtClass,
        work: &Work,
        store: &Store,
        (locale, utc_offset): (&str, i32),
    ) -> Self {
        let (words, pack) = (Words::for_locale(locale), PackId::new(&work.pack));
        let LessonMarks { marks, columns, world } =
            LessonMarks::load(class, work, store, (locale, utc_offset));
        let pupils = &class.register().pupils;
        let place = |column: &Column| {
            let world = world.as_deref()?;
            Some((world, world.index_of(&LevelId::new(column.ids.first()?))?))
        };
        let row = |pupil: &Pupil| {
            let cells = columns.iter().enumerate().filter_map(|(level, column)| {
                let standing = marks.standing(pupil.id, column)?;
                let company = company_in(&standing, pupils);
                Some(SheetCell { company, ..cell(level, standing, place(column)) })
            });
            let face = Portrait::numbered(pupil.portrait).drawing().into();
            SheetRow {
                name: pupil.name.clone(),
                animal: pupil.portrait,
                face,
                summary: String::new(),
                cells: cells.collect(),
                source: None,
                pupil: Some(pupil.id),
            }
        };
        let advice_on = |(index, column): (usize, &Column)| {
            let standings: Vec<_> =
                pupils.iter().filter_map(|pupil| marks.standing(pupil.id, column)).collect();
            let board = place(column).map(|(world, index)| &world.levels[index].board);
            let (count, words) =
                advice(index + 1, board, &standings, &Budget::millis(SLIP_MILLIS))?;
            let is_stuck = |pupil: &&Pupil| {
                marks.standing(pupil.id, column).is_some_and(|it| it.mark.is_stuck)
            };
            let stuck: Vec<&Pupil> = pupils.iter().filter(is_stuck).collect();
            if let [Pupil { name, .. }] = stuck[..] {
                let stuck = standings.iter().find(|it| it.mark.is_stuck).zip(board);
                let slip = stuck
                    .and_then(|(it, board)| first_slip(board, it, &Budget::millis(SLIP_MILLIS)));
                let slip = slip.map_or(Argument::from(""), |slip| slip.words.into());
                let words = msg::advice_for_one().level(index + 1).name(name.as_str()).slip(slip);
                return Some((count, index, words));
            }
            let partners = |pupil: &Pupil| {
                marks.standing(pupil.id, column).map(|it| it.partners).unwrap_or_default()
            };
            Some((
                count,
                index,
                msg::advice_with_names().advice(words).names(in_pairs(stuck, partners)),
            ))
        };
        let mut advice: Vec<_> = columns.iter().enumerate().filter_map(advice_on).collect();
        advice.sort_by_cached_key(|&(stuck, ..)| Reverse(stuck));
        advice.truncate(MOST_ADVICE);
        let level = |(index, column): (usize, &Column)| {
            (
                LevelId::new(&column.ids[0]),
                words.say(&msg::numbered_level().number(index + 1).title(column.title.as_str())),
            )
        };
        let (levels, rows) =
            (columns.iter().enumerate().map(level).collect(), pupils.iter().map(row).collect());
        let sheet =
            Sheet { scope: Scope::Collected, pack, title: work.title.clone(), levels, rows, world };

        Self {
            sheet,
            advised: advice.iter().map(|&(_, level, _)| level).collect(),
            advice: advice.into_iter().map(|(.., words)| words).collect(),
        }
    }

    /// For each piece of advice, the row and the cell of a pupil who makes the commonest slip.
    pub(crate) fn examples(&self) -> impl Iterator<Item = (usize, &SheetCell)> {
        self.advised.iter().filter_map(|&level| {
            let rows = self.sheet.rows.iter().enumerate();
            let cells = rows.filter_map(|(index, row)| Some((index, row.cell(level)?)));
            let stuck: Vec<_> = cells.filter(|(_, cell)| cell.attempt.stuck).collect();
            let slips: Vec<_> = stuck.iter().map(|(_, cell)| cell.slip.as_ref()).collect();
            stuck.get(FirstSlip::most_made(&slips).unwrap_or(0)).copied()
        })
    }

    /// One row, with all its cells or with one.
    pub(crate) fn excerpt(&self, row: usize, level: Option<usize>) -> Arc<Sheet> {
        let mut row = self.sheet.rows[row].clone();
        row.cells.retain(|cell| level.is_none_or(|level| cell.level == level));
        Arc::new(Sheet { rows: vec![row], ..self.sheet.clone() })
    }
}

/// Who is stuck on which of the levels of the `work`, by the marks that have been collected.
pub(crate) fn stuck_pupils(
    class: &TaughtClass,
    work: &Work,
    store: &Store,
    locale: &str,
) -> Vec<(PupilId, usize)> {
    let LessonMarks { marks, columns, .. } = LessonMarks::load(class, work, store, (locale, 0));
    let is_stuck = |&(pupil, level): &(PupilId, usize)| {
        marks.standing(pupil, &columns[level]).is_some_and(|it| it.mark.is_stuck)
    };
    let pupils = class.register().pupils.iter();
    pupils.flat_map(|it| (0..columns.len()).map(|level| (it.id, level))).filter(is_stuck).collect()
}

/// "Ada with Ben, Cem", so that one pair's slip does not look like two.
fn in_pairs(mut pupils: Vec<&Pupil>, partners: impl Fn(&Pupil) -> BTreeSet<PupilId>) -> Argument {
    let mut groups: Vec<Argument> = Vec::new();
    while !pupils.is_empty() {
        let first = pupils.remove(0);
        let (hers, name) = (partners(first), first.name.as_str());
        let others = pupils
            .extract_if(.., |it| hers.contains(&it.id))
            .map(|it| it.name.as_str().into())
            .collect();
        groups.push(match and_list(others) {
            Some(others) => msg::as_a_pair().name(name).names(others).into(),
            None => name.into(),
        });
    }
    comma_list(groups)
}

fn company_in(standing: &Standing, pupils: &[Pupil]) -> Option<Message> {
    let partners = pupils.iter().filter(|pupil| standing.partners.contains(&pupil.id));
    let names: Vec<&str> = partners.map(|pupil| pupil.name.as_str()).collect();
    let together = if standing.mark.stars > 0 { msg::solved_with } else { msg::tried_with };
    (!names.is_empty()).then(|| together(comma_list(names)))
}

fn cell(level: usize, standing: Standing, place: Option<(&World, usize)>) -> SheetCell {
    let when_stuck =
        standing.stuck_with.clone().filter(|_| !standing.is_of_other_version).map(|letters| {
            let mut then = standing.clone();
            (then.mark.stars, then.mark.cards, then.stuck_with) = (0, Some(letters), None);
            Box::new(cell(level, then, place))
        });
    // One who only wandered, and never turned back, has no other cards to show.
    let has_gone_on = standing
        .mark
        .cards
        .as_ref()
        .zip(standing.stuck_with.as_ref())
        .is_some_and(|(won, then)| won.starts_with(then.as_str()));
    let has_only_wandered = has_gone_on
        && when_stuck.as_ref().and_then(|it| it.slip.as_ref()).is_some_and(FirstSlip::is_detour);
    let unsolved =
        place.filter(|_| standing.mark.stars == 0).map(|(world, index)| &world.levels[index].board);
    let slip =
        unsolved.and_then(|board| first_slip(board, &standing, &Budget::millis(SLIP_MILLIS)));
    let Standing { mark, is_of_other_version, was_stuck, .. } = standing;
    let is_maze = place.is_some_and(|(world, index)| world.maze(index).is_some());
    let mouse_program =
        mark.cards.as_deref().filter(|_| is_maze).and_then(|it| mice::Card::read_row(it).ok());
    let program: Option<Program> =
        mark.cards.as_deref().filter(|_| !is_maze).and_then(|it| it.parse().ok());
    let board = place.and_then(|(world, index)| world.solo(index));
    let score = board
        .zip(program.as_ref())
        .map(|(board, program)| board.score(program))
        .or(mouse_program.as_ref().map(Vec::len));
    let arrived = mark.stars > 0;
    let attempt = Attempt {
        arrived,
        cards: score.filter(|_| arrived),
        stars: mark.stars,
        tries: mark.tries,
        hints: mark.hints,
        stuck: mark.is_stuck,
        program,
    };
    SheetCell {
        level,
        par: place.and_then(|(world, index)| world.par(index)),
        attempt,
        mouse_program,
        is_of_other_version,
        slip,
        when_stuck: when_stuck.filter(|_| !has_only_wandered),
        was_stuck: was_stuck && !has_only_wandered,
        company: None,
    }
}
