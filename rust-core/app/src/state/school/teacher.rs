//! What the teacher's device does with a class.

use pawgram_art::Art;
use pawgram_classroom::{Claim, ClassId, JoinedClass, Minute, PupilId, Tally, TaughtClass, Work};
use pawgram_saves::{PlayerId, Store};
use pawgram_words::{Argument, msg};

use super::routes::{LessonRoute, LessonTable, Shown, TableOpener, TeachingRoute};
use super::{documents, tablet};
use crate::state::context::Context;
use crate::state::lists::and_list;
use crate::state::results::{CollectedChange, change_collected};
use crate::state::route::Route;
use crate::ui::Notice;

pub(crate) fn class(id: ClassId, store: &Store) -> Option<TaughtClass> {
    documents::taught(id, store)
}

pub(crate) fn has_class(store: &Store) -> bool {
    documents::has_taught(store)
}

/// By name.
pub(crate) fn classes(store: &Store) -> Vec<TaughtClass> {
    let mut classes = documents::all_taught(store);
    classes.sort_by_cached_key(|class| class.register().name.to_lowercase());
    classes
}

pub(crate) fn save(class: &TaughtClass, store: &Store) {
    documents::save(&documents::taught_key(class.register().id), class, store);
}

/// Whether this device is the class's only tablet, so that no code has anywhere to go.
pub(crate) fn is_only_tablet(class: &TaughtClass, cx: &Context) -> bool {
    class.register().tablets == 1 && cx.joined.get(class.register().id).is_some()
}

/// Her own device is never missing, as its results need no collecting.
pub(crate) fn tally(class: &TaughtClass, cx: &Context) -> Tally {
    let (mut tally, own) =
        (class.tally(), cx.joined.get(class.register().id).and_then(JoinedClass::number));
    tally.missing.retain(|&tablet| Some(tablet) != own);
    tally
}

/// Whether her own device has handed in, and no other ever has. Then there may be no others in use.
pub(crate) fn has_only_own_work(class: &TaughtClass, cx: &Context) -> bool {
    let own = cx.joined.get(class.register().id).and_then(JoinedClass::number);
    own.is_some() && class.tablets_heard_from().eq(own)
}

/// Of the lesson that is running here.
pub(crate) fn class_with_only_this_tablet(cx: &Context) -> Option<TaughtClass> {
    class(cx.joined.running()?.0.register().id, cx.store())
        .filter(|class| is_only_tablet(class, cx))
}

/// For the children's "Show my teacher": a code to photograph or, on her own device, her table.
pub(crate) fn way_to_hand_in(id: ClassId, cx: &Context) -> Route {
    latest_table(id, TableOpener::Home, cx)
        .map_or(Route::Lesson(LessonRoute::HandIn), |table| Route::gate(table, Route::Home))
}

/// It shows a code only if the `way` leads to one.
pub(crate) fn picture_of_hand_in(way: &Route) -> Art {
    if matches!(way, Route::Lesson(LessonRoute::HandIn)) {
        Art::ButtonHandIn
    } else {
        Art::ButtonShowStars
    }
}

/// `None` unless the class is taught here, and has had a lesson.
pub(crate) fn latest_table(id: ClassId, opened_from: TableOpener, cx: &Context) -> Option<Route> {
    let work = class(id, cx.store())?.latest_lesson()?.1.clone();
    let table = LessonTable { opened_from, ..LessonTable::of(id, work) };
    Some(Route::Teaching(TeachingRoute::Table(table)))
}

/// And goes to its code, or else into it.
pub(crate) fn begin_lesson(class: &mut TaughtClass, work: Work, cx: &mut Context) {
    class.begin_lesson(work, Minute::at(cx.now(), cx.window.utc_offset_minutes));
    give_out_lesson(class, cx);
}

/// The same for `work` that adds to `before`. If that is still running, it stays the same lesson.
pub(crate) fn extend_lesson(class: &mut TaughtClass, before: &Work, work: Work, cx: &mut Context) {
    if class.has_lesson_ended() || class.latest_lesson().is_none_or(|(_, it)| it != before) {
        return begin_lesson(class, work, cx);
    }
    class.change_lesson(Work::new(before.title.clone(), work.pack, work.levels));
    // Whoever had her own tablet last, it is for the one who is ready now.
    cx.change_joined(class.register().id, |joined| joined.seat(Default::default()));
    give_out_lesson(class, cx);
}

fn give_out_lesson(class: &TaughtClass, cx: &mut Context) {
    save(class, cx.store());
    let shown = if is_only_tablet(class, cx) { Shown::LessonHere } else { Shown::Lesson };
    cx.go(Route::Teaching(TeachingRoute::Show(class.register().id, shown)));
}

/// Here too, and goes to the code that ends it on any other tablets, or else to the results.
pub(crate) fn end_lesson(class: &mut TaughtClass, cx: &mut Context) {
    class.end_lesson();
    save(class, cx.store());
    let (id, began) = (class.register().id, class.latest_lesson().map(|(began, _)| began));
    _ = began.and_then(|began| cx.change_joined(id, |joined| joined.end(began)));
    match is_only_tablet(class, cx) {
        true => {
            let results = latest_table(id, TableOpener::Class, cx).unwrap_or(Route::Home);
            cx.go_with_notice(results, Notice::Done(msg::lesson_ended_results_kept()))
        }
        false => cx.go(Route::Teaching(TeachingRoute::Show(id, Shown::EndLesson))),
    }
}

pub(crate) fn erase_pupil(class: &mut TaughtClass, pupil: PupilId, cx: &mut Context) {
    let id = class.register().id;
    erase_claimed(class.claims().iter().filter(|claim| claim.pupil == pupil), cx);
    for tablet in class.tablets_heard_from() {
        let mut marks = documents::marks(id, tablet, cx.store());
        marks.erase(pupil);
        documents::save(&documents::marks_key(id, tablet), &marks, cx.store());
    }
    class.erase(pupil);
    save(class, cx.store());
    cx.change_joined(id, |joined| joined.update_register(class.register().clone()));
}

/// The register goes last, so that the class is still listed if the process dies half-way.
pub(crate) fn erase_class(class: &TaughtClass, cx: &mut Context) {
    let id = class.register().id;
    erase_claimed(class.claims().iter(), cx);
    class
        .tablets_heard_from()
        .for_each(|tablet| cx.store().erase(&documents::marks_key(id, tablet)));
    cx.store().erase(&documents::taught_key(id));
    if cx.joined.get(id).is_some() {
        tablet::leave(id, cx);
    }
}

/// Results by device hold names too.
fn erase_claimed<'a>(claims: impl Iterator<Item = &'a Claim>, cx: &mut Context) {
    for &Claim { device, player, .. } in claims {
        let change = CollectedChange::Erase { player: PlayerId(player), devices: [device; 2] };
        cx.jobs.with_store(move |store, _| Some(change_collected(&change, store))).detach();
    }
}

/// "Tablet 5, Tablet 7 and Tablet 9".
pub(crate) fn tablet_names(mut numbers: Vec<u8>) -> Argument {
    numbers.sort_unstable();
    numbers.dedup();
    let names = numbers.into_iter().map(|number| msg::tablet_number(usize::from(number)).into());
    and_list(names.collect()).unwrap_or_else(|| "".into())
}
