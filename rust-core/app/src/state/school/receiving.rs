//! The class codes that a grown-up has scanned or opened.

use std::sync::Arc;

use pawgram_classroom::{ClassCode, ClassId, HandIn, JoinedClass, Marks, TaughtClass};
use pawgram_saves::Store;
use pawgram_words::{Message, msg};

use super::routes::{LessonRoute, TeachingRoute};
use super::teacher::{save, tablet_names};
use super::{documents, tablet};
use crate::state::context::Context;
use crate::state::importing::Batch;
use crate::state::route::Route;
use crate::ui::Notice;

/// It reads and writes that tablet's marks alone, so it costs the same in a class of any size.
fn take(hand_in: &HandIn, store: &Store) -> Result<(), Message> {
    let mut class =
        documents::taught(hand_in.class, store).ok_or_else(msg::hand_in_of_other_class)?;
    let mut marks = documents::marks(hand_in.class, hand_in.tablet, store);
    class.take(hand_in, &mut marks);
    keep(hand_in, &class, &marks, store);
    Ok(())
}

fn keep(hand_in: &HandIn, class: &TaughtClass, marks: &Marks, store: &Store) {
    documents::save(&documents::marks_key(hand_in.class, hand_in.tablet), marks, store);
    save(class, store);
}

/// Where the teacher's device is one of her tablets too, its results need no photo.
pub(crate) fn collect_own(class: ClassId, cx: &Context) {
    let hand_in = cx.joined.get(class).and_then(JoinedClass::hand_in);
    let Some((hand_in, before)) = hand_in.zip(documents::taught(class, cx.store())) else { return };
    let marks_before = documents::marks(class, hand_in.tablet, cx.store());
    let (mut class, mut marks) = (before.clone(), marks_before.clone());
    class.take(&hand_in, &mut marks);
    // This happens whenever she opens a page.
    if (&class, &marks) != (&before, &marks_before) {
        keep(&hand_in, &class, &marks, cx.store());
    }
}

/// Does what a grown-up's codes ask, and goes on to the page that shows it, or else back to `from`.
pub(crate) fn receive(batch: Batch, from: Route, cx: &mut Context) {
    let (mut route, mut taken) = (None, Vec::new());
    let mut notices: Vec<Notice> = batch.troubles.iter().cloned().map(Notice::Problem).collect();
    for code in &batch.codes {
        let ClassCode::HandIn(hand_in) = code else { continue };
        match take(hand_in, cx.store()) {
            Ok(()) => {
                taken.push(hand_in.tablet);
                route = Some(Route::Teaching(TeachingRoute::Collect(hand_in.class)));
            }
            Err(problem) => notices.push(Notice::Problem(problem)),
        }
    }
    if !taken.is_empty() {
        notices.insert(0, Notice::Done(msg::hand_ins_taken(tablet_names(taken))));
    }
    if !batch.hand_overs.is_empty() {
        route = Some(Route::TakeIn(batch.hand_overs.clone().into()));
    }
    // The lesson's code may still be on the wall behind the tablets.
    let is_collecting =
        route.is_some() || matches!(from, Route::Teaching(TeachingRoute::Collect(_)));
    match batch.codes.iter().find(|code| !matches!(code, ClassCode::HandIn(_))) {
        Some(_) if is_collecting && notices.is_empty() && route.is_none() => {
            notices.push(Notice::Problem(msg::code_for_tablets()))
        }
        Some(code) if !is_collecting => match (code, tablet::accepts(code, cx)) {
            (ClassCode::Join(_), _) | (ClassCode::Lesson(..), false) => {
                route = Some(Route::Teaching(TeachingRoute::Join(Arc::new(code.clone()))))
            }
            (_, true) => route = Some(Route::Lesson(LessonRoute::Take(Arc::new(batch.clone())))),
            (_, false) => notices.push(Notice::Problem(msg::join_first())),
        },
        _ => {}
    }
    let route = route.unwrap_or(from);
    cx.go(route.clone());
    for notice in notices {
        cx.go_with_notice(route.clone(), notice);
    }
}
