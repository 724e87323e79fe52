//! Gathers a class's marks from wherever they are kept. It is slow work.

use std::sync::Arc;

use pawgram_classroom::{Column, Document, Mark, Marks, Minute, TaughtClass, Work};
use pawgram_rules::mice;
use pawgram_rules::turtles::Program;
use pawgram_saves::Store;
use pawgram_words::Words;

use super::columns::{board_of, columns_of};
use super::documents;
use crate::state::ids::PackId;
use crate::state::library::{Library, World};
use crate::state::results::{Collected, Scope, Sheet};

/// A class's marks, and the levels of one lesson to read them by.
pub(super) struct LessonMarks {
    pub(super) marks: Marks,
    pub(super) columns: Vec<Column>,
    pub(super) world: Option<Arc<World>>,
}

impl LessonMarks {
    pub(super) fn load(
        class: &TaughtClass,
        work: &Work,
        store: &Store,
        (locale, utc_offset): (&str, i32),
    ) -> Self {
        let (words, world) =
            (Words::for_locale(locale), Library::default().world(&PackId::new(&work.pack), store));
        let columns = columns_of(work, world.as_deref(), &words, locale);
        Self { marks: all_marks(class, store, &words, utc_offset), columns, world }
    }
}

/// From every tablet, and from the results by device that the teacher has said are a pupil's.
pub(crate) fn all_marks(
    class: &TaughtClass,
    store: &Store,
    words: &Words,
    utc_offset: i32,
) -> Marks {
    let mut marks = Marks::default();
    class
        .tablets_heard_from()
        .for_each(|tablet| marks.absorb(documents::marks(class.register().id, tablet, store)));
    if !class.claims().is_empty() {
        let collected = Collected::load(store);
        for (pack, _) in collected.class().packs() {
            let sheet = Sheet::new(Scope::Collected, PackId::new(pack), &collected, store, words);
            add_claimed(class, &sheet, &collected, utc_offset, &mut marks);
        }
    }
    marks
}

fn add_claimed(
    class: &TaughtClass,
    sheet: &Sheet,
    collected: &Collected,
    utc_offset: i32,
    marks: &mut Marks,
) {
    for claim in class.claims() {
        let made = Minute::at(collected.made(claim.device), utc_offset);
        let rows = sheet.rows.iter().filter(|row| row.source == Some((claim.device, claim.player)));
        for cell in rows.flat_map(|row| &row.cells) {
            let (level, it) = (&sheet.levels[cell.level].0, &cell.attempt);
            let present =
                sheet.world.as_ref().and_then(|world| board_of(world, world.index_of(level)?));
            // Which other version it was is not known, and does not matter.
            let board = present.unwrap_or(0) ^ u16::from(cell.is_of_other_version);
            let cards = it
                .program
                .as_ref()
                .map(Program::to_string)
                .or(cell.mouse_program.as_deref().map(mice::Card::write_row));
            let mark =
                Mark::new(it.stars.max(it.arrived.into()), it.tries, it.hints, it.stuck, cards);
            marks.put(claim.pupil, (sheet.pack.as_str(), level.as_str(), board), made, &mark);
        }
    }
}
