//! The codes that a teacher shows to her class's tablets. Making them is slow work.

use std::sync::Arc;

use pawgram_classroom::{ClassCode, TaughtClass, Work};
use pawgram_saves::Store;
use pawgram_words::{Message, Words, msg};

use crate::play::and_then;
use crate::state::{
    Library, PackId, PlayHere, Poster, Shown, TeachingRoute, address_of, all_marks, columns_of,
};

pub(super) enum Made {
    Poster(Arc<Poster>),
    /// The lesson's, which this device takes itself.
    Code(Box<ClassCode>),
}

pub(super) fn make_code(
    class: &TaughtClass,
    shown: Shown,
    store: &Store,
    (locale, utc_offset): (&str, i32),
) -> Result<Made, Message> {
    let (register, words) = (class.register(), Words::for_locale(locale));
    let lesson = || class.latest_lesson().ok_or_else(msg::no_lesson_yet);
    let (code, title, note) = match shown {
        Shown::Join => (
            ClassCode::Join(register.clone()),
            msg::join_title(register.name.as_str()),
            msg::join_note(),
        ),
        Shown::Lesson | Shown::LessonHere => {
            let work = lesson()?.1;
            (
                lesson_code(class, work, store, &words, (locale, utc_offset))?,
                msg::lesson_title(work.title.as_str()),
                msg::lesson_note(),
            )
        }
        Shown::Pack => {
            let work = lesson()?.1;
            let kept =
                store.load(&PackId::new(&work.pack).key()).ok_or_else(msg::lesson_pack_gone)?;
            let pack = pawgram_packs::read(kept.pack().json.as_bytes())
                .map_err(|error| error.message())?;
            (
                ClassCode::Pack(register.id, pack.to_compact_json()),
                msg::pack_title(work.title.as_str()),
                msg::pack_note(),
            )
        }
        Shown::EndLesson => (
            ClassCode::EndLesson(register.id, lesson()?.0),
            msg::end_lesson(),
            and_then(msg::scan_code_note(), msg::end_lesson_note()),
        ),
    };
    let next = match shown {
        Shown::Join => Some((msg::start_lesson(), TeachingRoute::ChoosePack(register.id))),
        Shown::Lesson | Shown::Pack => {
            Some((msg::collect_results(), TeachingRoute::Collect(register.id)))
        }
        Shown::LessonHere => return Ok(Made::Code(Box::new(code))),
        Shown::EndLesson => None,
    };
    let mut poster = Poster::of_class(&code, words.say(&title), note, next)?;
    // Once several tablets have handed in, the code is for them, and needs all the room.
    let may_play_here = shown == Shown::Lesson && class.tablets_heard_from().count() < 2;
    poster.here = may_play_here.then_some(PlayHere {
        route: TeachingRoute::Show(register.id, Shown::LessonHere),
        is_only_tablet: register.tablets == 1,
    });
    Ok(Made::Poster(Arc::new(poster)))
}

fn lesson_code(
    class: &TaughtClass,
    work: &Work,
    store: &Store,
    words: &Words,
    (locale, utc_offset): (&str, i32),
) -> Result<ClassCode, Message> {
    let id = PackId::new(&work.pack);
    let world = Library::default().world(&id, store).ok_or_else(msg::lesson_pack_gone)?;
    let mut columns = columns_of(work, Some(&world), words, locale);
    columns.retain(|column| world.levels.iter().any(|level| column.ids.contains(&level.id)));
    let address =
        store.load(&id.key()).and_then(|kept| address_of(&kept.pack().origin).map(str::to_owned));
    let code = class.lesson_code(&columns, &all_marks(class, store, words, utc_offset), address);
    code.filter(|_| !columns.is_empty()).ok_or_else(msg::lesson_pack_gone)
}
