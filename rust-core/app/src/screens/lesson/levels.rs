//! The lesson's levels, with the stars that those at the tablet have from anywhere.

use std::sync::Arc;

use pawgram_art::{Art, Drawing};
use pawgram_classroom::library::{Plan, plan_with};
use pawgram_classroom::{JoinedClass, Lesson};
use pawgram_words::{Words, msg};

use super::frame::{Exit, Frame};
use crate::boundary::Delivery;
use crate::play::{and_then, can_lie_flat, thumbnail_for};
use crate::state::in_lesson::{PackState, faces_and_names, is_done, pupil_at_level, unsolved};
use crate::state::{
    Context, Controller, LessonRoute, LevelId, PackId, Picker, Route, World, teacher,
};
use crate::ui::{Control, Image, Rect, View, ViewContext};

pub(crate) struct LevelsPage {
    frame: Frame,
    class: JoinedClass,
    lesson: Lesson,
    pack: PackState,
    world: Option<Arc<World>>,
    is_done: bool,
    hand_in: Route,
    seconds_left: u64,
}

impl LevelsPage {
    pub(crate) fn new(
        class: JoinedClass,
        lesson: Lesson,
        pack: PackState,
        cx: &mut Context,
    ) -> Self {
        let is_done = is_done(&class, &lesson);
        let greeting = match pack {
            PackState::Missing => msg::lesson_needs_pack(),
            _ if is_done => msg::lesson_all_done(),
            _ => msg::lesson_choose_level(),
        };
        let (world, seconds_left) =
            (cx.world(&PackId::new(&lesson.work.pack)), class.seconds_left(cx.now()));
        let hand_in = teacher::way_to_hand_in(class.register().id, cx);
        Self {
            frame: Frame::new(greeting, cx),
            hand_in,
            class,
            lesson,
            pack,
            world,
            is_done,
            seconds_left,
        }
    }

    /// In this tablet's language if its plan or its pack has that, and else in the teacher's.
    fn title(&self, cx: &ViewContext) -> String {
        let work = &self.lesson.work;
        let is_named_after = |plan: &Plan| {
            Words::languages().any(|(tag, _)| plan.title.in_language(tag) == work.title)
        };
        match (plan_with(work).filter(|(_, plan)| is_named_after(plan)), &self.world) {
            (Some((_, plan)), _) => cx.translate(&plan.title),
            (None, Some(world)) => world.name(cx),
            (None, None) => work.title.clone(),
        }
    }

    fn tiles(&self, world: &World, cx: &ViewContext) -> Vec<Control<Exit>> {
        let next = unsolved(&self.class, &self.lesson).next();
        let tile = |(place, id): (usize, &String)| {
            let (index, stars) = (world.index_of(&LevelId::new(id))?, self.class.stars(place));
            let (board, name) = (
                &world.levels[index].board,
                msg::numbered_level().number(place + 1).title(world.level_name(index, cx)),
            );
            let mut label = msg::lesson_level().level(name.clone()).stars(usize::from(stars));
            let animal = pupil_at_level(&self.class, place).map_or(0, |pupil| pupil.portrait);
            let is_stuck = self.class.is_stuck(place);
            let stars = (world.is_for_one(index) && !is_stuck).then_some(stars);
            let mut picture = over_stars(&thumbnail_for(animal, board), stars);
            if is_stuck {
                // In place of the stars, where it hides no jewel.
                picture.add(Art::BadgeHelpMe, Rect::new(0.33, 0.66, 0.34, 0.34));
                label = and_then(label, msg::needs_help());
            }
            let control = Control::new(
                format!("level-{}", place + 1),
                label,
                Exit::Go(Route::to_play(world.level_ref(index), board)),
            );
            Some(control.picture(picture).caption(name).selected(next == Some(place)))
        };
        self.lesson.work.levels.iter().enumerate().filter_map(tile).collect()
    }
}

fn over_stars(board: &Drawing, stars: Option<u8>) -> Drawing {
    let mut drawing = Drawing::new(1.0, 1.0);
    drawing.fit(board, Rect::new(0.0, 0.0, 1.0, 0.74));
    for (place, stars) in (0..3).filter_map(|place| Some((place, stars?))) {
        let art = if place < stars { Art::BadgeStar } else { Art::BadgeStarEmpty };
        drawing.add(art, Rect::new(0.125 + 0.25 * f32::from(place), 0.75, 0.25, 0.25));
    }
    drawing
}

impl Controller for LevelsPage {
    type Action = Exit;

    fn handles_back(&self) -> bool {
        false
    }

    fn view(&self, cx: &ViewContext) -> View<Exit> {
        let mut form = self.frame.form("lesson", self.title(cx), |way| way, cx);
        if self.pack != PackState::Ready {
            form.paragraph(
                "pack",
                if self.pack == PackState::Missing {
                    msg::lesson_needs_pack()
                } else {
                    msg::lesson_has_new_pack()
                },
            );
            let scan = Control::new("scan-pack", msg::scan_pack(), Exit::Scan)
                .picture(Art::ButtonCamera)
                .captioned();
            form.big_tiles("scanning", 96.0, vec![scan]);
        }
        let hand_in =
            Control::new("hand-in", msg::show_my_teacher(), Exit::Go(self.hand_in.clone()));
        let hand_in = hand_in.picture(teacher::picture_of_hand_in(&self.hand_in)).captioned();
        let Some(world) = self.world.as_ref().filter(|_| self.pack != PackState::Missing) else {
            form.footer(hand_in);
            return form.finish();
        };
        let (faces, names) = faces_and_names(&self.class);
        form.emblem(faces.clone());
        // With one tablet, a child who cannot finish has to hand it on too.
        let is_shared = self.class.register().tablets == 1;
        let (picture, words) = match self.is_done || is_shared {
            true => (Image::Square(Art::ChoicePassOn), msg::pass_tablet_on()),
            false => (Image::from(faces).with_badge(Art::ButtonPlayers), msg::change_pupils()),
        };
        let who = Exit::Go(Route::Lesson(LessonRoute::Who));
        let who = Control::new("who", msg::change_player(names.clone()), who);
        let ways_out = vec![who.picture(picture).caption(words), hand_in];
        if self.is_done {
            form.heading(
                "solved-all",
                if is_shared { msg::all_done_pass_on() } else { msg::lesson_all_done() },
            );
            form.tiles("done", None, 88.0, ways_out);
        } else {
            ways_out.into_iter().for_each(|way| form.footer(way));
        }
        form.heading("names", names);
        let is_roomy = self.lesson.work.levels.len() <= 4 && can_lie_flat(cx);
        form.tiles("levels", None, if is_roomy { 190.0 } else { 132.0 }, self.tiles(world, cx));
        form.finish()
    }

    fn act(&mut self, way: Exit, cx: &mut Context) {
        way.take(cx);
    }

    fn back(&mut self, _cx: &mut Context) {}

    fn wake_after(&self, _cx: &ViewContext) -> Option<u32> {
        Some(self.seconds_left as u32 * 1_000 + 1_000)
    }

    /// The lesson's time is up.
    fn wake(&mut self, _millis: u32, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        Picker::scanned_by_child(delivery, cx)
    }
}
