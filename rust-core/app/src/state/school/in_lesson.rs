//! A tablet during a lesson: who plays, where they may go, and what they have done.

use pawgram_art::Drawing;
use pawgram_classroom::{JoinedClass, Lesson, Mark, Pupil};
use pawgram_saves::{Key, PlayerId};
use pawgram_words::Argument;

use super::columns::board_of;
use super::routes::LessonRoute;
use crate::state::context::Context;
use crate::state::ids::{LevelId, LevelRef, PackId};
use crate::state::lists::comma_list;
use crate::state::results::cards_in_letters;
use crate::state::route::Route;
use crate::ui::{Portrait, Rect};

/// How this tablet's copy of a lesson's pack compares with the teacher's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PackState {
    Ready,
    OtherVersion,
    Missing,
}

/// Notes what the pupils have done, and ends a lesson whose time is up. Gives where `route` leads
/// on this tablet now: during a lesson, only to its work.
pub(crate) fn settle_and_route(route: Route, cx: &mut Context) -> Route {
    note_progress(cx);
    let run_out = cx
        .joined
        .running()
        .map(|(class, _)| class)
        .filter(|class| class.seconds_left(cx.now()) == 0);
    if let Some(id) = run_out.map(|class| class.register().id) {
        cx.change_joined(id, JoinedClass::stop);
    }
    seat_player(cx);
    if let Route::Level(id) | Route::LevelWithHelper(id) = &route
        && let Some(portrait) = layer_of_cards(id, cx).map(|pupil| pupil.portrait)
    {
        cx.change_profile(|profile| profile.animal = portrait);
    }
    let Some((class, lesson)) = cx.joined.running() else { return route };
    let is_work = |id: &LevelRef| !class.present().is_empty() && index_in(lesson, id, cx).is_some();
    let is_allowed = match &route {
        Route::Level(id) | Route::LevelWithHelper(id) | Route::Seating { board: Some(id), .. } => {
            is_work(id)
        }
        Route::Seating { board: None, .. }
        | Route::Shelf { .. }
        | Route::Table(_)
        | Route::TableResults(_)
        | Route::Reseat(_)
        | Route::Rules(_)
        | Route::CardCount
        | Route::Newcomer { .. } => lesson.boards.contains(&None),
        Route::Lesson(_) | Route::Gate { .. } | Route::Interrupted => true,
        route => route.is_behind_gate(),
    };
    if is_allowed { route } else { Route::Lesson(LessonRoute::Levels) }
}

/// Of those who are present.
pub(crate) fn faces_and_names(class: &JoinedClass) -> (Drawing, Argument) {
    let pupils: Vec<_> = pupils_present(class).collect();
    // More than two overlap, to fit on a phone.
    let step = 1.0 / pupils.len().saturating_sub(1).max(1) as f32;
    let mut drawing = Drawing::new(pupils.len().clamp(1, 2) as f32, 1.0);
    for (place, pupil) in pupils.iter().enumerate() {
        Portrait::numbered(pupil.portrait)
            .add_to(&mut drawing, Rect::new(step * place as f32, 0.0, 1.0, 1.0));
    }
    (drawing, names_present(class))
}

pub(crate) fn names_present(class: &JoinedClass) -> Argument {
    comma_list(pupils_present(class).map(|pupil| pupil.name.as_str()))
}

pub(crate) fn pupils_present(class: &JoinedClass) -> impl Iterator<Item = &Pupil> {
    class.present().iter().filter_map(|id| class.register().pupil(*id))
}

/// Those who share a tablet take a level each, and the animal on the board is hers.
pub(crate) fn layer_of_cards<'a>(level: &LevelRef, cx: &'a Context) -> Option<&'a Pupil> {
    let (class, lesson) = cx.joined.running().filter(|(class, _)| class.present().len() > 1)?;
    pupil_at_level(class, index_in(lesson, level, cx)?)
}

/// Whose turn it is, of those who are present, at the lesson's level with this index.
pub(crate) fn pupil_at_level(class: &JoinedClass, index: usize) -> Option<&Pupil> {
    class.register().pupil(*class.present().iter().cycle().nth(index)?)
}

/// During a lesson: its next level that they have not solved, or else its page.
pub(crate) fn onward(won: &LevelRef, cx: &Context) -> Option<Route> {
    let (class, lesson) = cx.joined.running()?;
    let won_at = index_in(lesson, won, cx)?;
    let next = unsolved(class, lesson).find(|&index| index > won_at);
    let level = |index: usize| LevelRef {
        pack: won.pack.clone(),
        level: LevelId::new(&lesson.work.levels[index]),
    };
    Some(next.map_or(Route::Lesson(LessonRoute::Levels), |index| Route::Level(level(index))))
}

/// From the teacher's pages. Those who have shown her that they are done have had their turn.
pub(crate) fn way_back_to_children(cx: &Context) -> Route {
    match cx.joined.running().is_some_and(|(class, lesson)| is_done(class, lesson)) {
        true => Route::Lesson(LessonRoute::Who),
        false => Route::Home,
    }
}

/// Whether those present have solved every level that has stars to win.
pub(crate) fn is_done(class: &JoinedClass, lesson: &Lesson) -> bool {
    lesson.boards.iter().any(Option::is_some) && unsolved(class, lesson).next().is_none()
}

/// The places in the lesson of the levels that those present have yet to solve. A table's board has no stars to win.
pub(crate) fn unsolved(class: &JoinedClass, lesson: &Lesson) -> impl Iterator<Item = usize> {
    (0..lesson.boards.len())
        .filter(|&index| lesson.boards[index].is_some() && class.stars(index) == 0)
}

pub(crate) fn pack_state(lesson: &Lesson, cx: &Context) -> PackState {
    let Some(world) = cx.world(&PackId::new(&lesson.work.pack)) else { return PackState::Missing };
    let state = |(id, board): (&String, &Option<u16>)| match world.index_of(&LevelId::new(id)) {
        Some(index) if board_of(&world, index) == *board => PackState::Ready,
        Some(_) => PackState::OtherVersion,
        None => PackState::Missing,
    };
    lesson.work.levels.iter().zip(&lesson.boards).map(state).max().unwrap_or(PackState::Ready)
}

fn index_in(lesson: &Lesson, id: &LevelRef, cx: &Context) -> Option<usize> {
    let world = cx.world(&id.pack).filter(|_| id.pack.as_str() == lesson.work.pack)?;
    let wanted = world.index_of(&id.level)?;
    lesson.work.levels.iter().position(|level| world.index_of(&LevelId::new(level)) == Some(wanted))
}

/// Copies the results of those present into what the tablet will hand in.
pub(crate) fn note_progress(cx: &mut Context) {
    let running =
        cx.joined.running().filter(|(class, _)| class.sitting_number() == Some(cx.player().0));
    let Some((class, lesson)) = running else { return };
    let Some(card) = cx.scorecard(&PackId::new(&lesson.work.pack)) else { return };
    let mark = |level: &String| {
        let index = card.world.index_of(&LevelId::new(level))?;
        let result = card.result(index)?;
        let slipped =
            result.slipped.as_ref().filter(|_| result.is_stuck()).map(ToString::to_string);
        let cards = slipped.or_else(|| cards_in_letters(result, card.world.solo(index)));
        let mark =
            Mark::new(result.stars, result.tries, result.hints, result.has_struggled(), cards);
        Some((level.clone(), board_of(&card.world, index)?, mark))
    };
    let marks: Vec<_> = lesson.work.levels.iter().filter_map(mark).collect();
    cx.change_joined(class.register().id, |class| {
        for (level, board, mark) in marks {
            class.record(&level, board, mark);
        }
    });
}

/// Those who are present play as one player, who lasts as long as the lesson.
pub(super) fn seat_player(cx: &mut Context) {
    let seated = cx.joined.running().and_then(|(class, _)| {
        Some((
            PlayerId(class.sitting_number()?),
            class.register().pupil(*class.present().first()?)?.portrait,
        ))
    });
    let own = if cx.profile.is_pupil { cx.device.player_before_lesson } else { cx.player() };
    let player = seated.map_or(own, |(player, _)| player);
    if player != cx.player() {
        cx.change_device(|device| (device.player, device.player_before_lesson) = (player, own));
    }
    if let Some((_, portrait)) = seated {
        cx.change_profile(|profile| {
            (profile.is_pupil, profile.deleted, profile.animal) = (true, true, portrait)
        });
    }
}

/// What they did is in their class's sittings by now.
pub(super) fn erase_lesson_players(cx: &Context) {
    let is_pupil =
        |player: &PlayerId| cx.store().load(&Key::profile(*player)).is_some_and(|it| it.is_pupil);
    cx.store()
        .players()
        .into_iter()
        .filter(is_pupil)
        .for_each(|player| cx.store().erase_player(player));
}
