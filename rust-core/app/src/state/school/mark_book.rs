use std::collections::BTreeSet;

use pawgram_classroom::{Pupil, TaughtClass, mark_book};
use pawgram_packs::results::Dialect;
use pawgram_saves::Store;
use pawgram_words::{Words, msg};

use super::columns::column;
use super::marks::all_marks;
use crate::state::context::Context;
use crate::state::ids::PackId;
use crate::state::library::Library;
use crate::state::sharing::{Export, File};

/// Of the whole class, or of one pupil.
pub(crate) fn export_mark_book(
    class: &TaughtClass,
    only: Option<&Pupil>,
    cx: &mut Context,
) -> Export {
    let pupils = only.map_or_else(|| class.register().pupils.clone(), |pupil| vec![pupil.clone()]);
    let (class, locale, dialect) =
        (class.clone(), cx.locale().to_owned(), Dialect::of(&cx.window.locale));
    let utc_offset = cx.window.utc_offset_minutes;
    let making = cx.jobs.with_store(move |store, _| {
        Some(mark_book_file(&class, &pupils, store, (&locale, dialect, utc_offset)))
    });
    Export::of(making, cx)
}

fn mark_book_file(
    class: &TaughtClass,
    pupils: &[Pupil],
    store: &Store,
    (locale, dialect, utc_offset): (&str, Dialect, i32),
) -> File {
    let (words, library) = (Words::for_locale(locale), Library::default());
    let marks = all_marks(class, store, &words, utc_offset);
    let (mut columns, mut seen) = (Vec::new(), BTreeSet::new());
    for (pack, level) in class.levels(&marks) {
        let world = library.world(&PackId::new(&pack), store);
        let mut column = column(&pack, &level, world.as_deref(), &words, locale);
        let pack_title = world.as_ref().and_then(|world| world.title.as_ref());
        let pack_title = pack_title.map_or(pack.as_str(), |it| it.in_language(locale));
        // As the table of the first lesson that had it.
        let first_set =
            class.lessons().filter(|(_, work)| work.pack == pack).find_map(|(_, work)| {
                Some((&work.title, work.levels.iter().position(|id| column.ids.contains(id))?))
            });
        column.title = match first_set {
            Some((lesson, index)) => format!("{lesson}: {}. {}", index + 1, column.title),
            None => format!("{pack_title}: {}", column.title),
        };
        if seen.insert((pack, column.ids.clone()))
            && (column.board.is_some()
                || pupils.iter().any(|it| marks.standing(it.id, &column).is_some()))
        {
            columns.push(column);
        }
    }
    let whose = if let [only] = pupils { &only.name } else { &class.register().name };
    File::csv(
        &words.say(&msg::mark_book_file_name(whose.as_str())),
        mark_book(pupils, &columns, &marks, dialect, &words),
    )
}
