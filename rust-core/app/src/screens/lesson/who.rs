//! The class's pictures, from which each child at the tablet picks her own.

use std::collections::{BTreeMap, BTreeSet};

use pawgram_art::{Art, Drawing, palette};
use pawgram_classroom::{JoinedClass, Pupil, PupilId, Register};
use pawgram_sound::Noise;
use pawgram_words::{Argument, msg};

use super::frame::{Exit, Frame, in_bar};
use crate::boundary::Delivery;
use crate::state::{
    Context, Controller, LessonRoute, Picker, Route, StoreJob, comma_list, outcome, stuck_pupils,
    teacher,
};
use crate::ui::{Control, Portrait, Rect, View, ViewContext, add_number};

/// A pair, and the odd one out.
const MOST_AT_A_TABLET: usize = 3;

pub(crate) struct WhoPage {
    frame: Frame,
    register: Register,
    chosen: Vec<PupilId>,
    /// Their paws stay up while others have the tablet.
    stuck: Vec<PupilId>,
    /// On the teacher's own tablet, those who were stuck before the lesson was started again.
    stuck_before: Option<StoreJob<Vec<PupilId>>>,
    /// The stars of each who has had a turn here in this lesson, or needs none.
    stars: BTreeMap<PupilId, usize>,
    /// Whether the last tap was by one too many.
    has_refused: bool,
    can_go_back: bool,
    hand_in: Route,
}

#[derive(Clone)]
pub(crate) enum Action {
    Choose(PupilId),
    Start,
    Other(Exit),
}

impl WhoPage {
    pub(crate) fn new(class: &JoinedClass, cx: &mut Context) -> Self {
        let pupils = || class.register().pupils.iter().map(|pupil| pupil.id);
        let taught = teacher::class(class.register().id, cx.store()).zip(class.running());
        let stuck_before = taught.map(|(taught, lesson)| {
            let (work, locale, here) = (lesson.work.clone(), cx.locale().to_owned(), class.clone());
            cx.jobs.with_store(move |store, _| {
                let stuck = stuck_pupils(&taught, &work, store, &locale).into_iter();
                let still = stuck.filter(|&(pupil, level)| !here.has_solved(pupil, level));
                Some(still.map(|(pupil, _)| pupil).collect())
            })
        });
        // Nobody is chosen, or the next child would add herself to the last.
        Self {
            frame: Frame::new(msg::who_are_you_spoken(), cx),
            register: class.register().clone(),
            can_go_back: !class.present().is_empty(),
            chosen: Vec::new(),
            stuck: pupils().filter(|&id| class.needs_help(id)).collect(),
            stars: pupils()
                .filter(|&id| class.has_played(id) || class.has_finished(id))
                .map(|id| (id, class.stars_won(id)))
                .collect(),
            stuck_before,
            has_refused: false,
            hand_in: teacher::way_to_hand_in(class.register().id, cx),
        }
    }

    fn choose(&mut self, pupil: PupilId, cx: &mut Context) {
        self.has_refused = self.chosen.len() == MOST_AT_A_TABLET && !self.chosen.contains(&pupil);
        if self.has_refused {
            cx.play(Noise::Oops);
            return cx.tell(msg::three_at_most());
        }
        cx.play(Noise::Hop);
        if self.chosen.contains(&pupil) {
            return self.chosen.retain(|&other| other != pupil);
        }
        self.chosen.push(pupil);
        if let Some(pupil) = self.register.pupil(pupil) {
            cx.call_out(pupil.name.as_str());
        }
    }
}

/// A count, and not a mark for having finished, since that would go when levels are added.
fn add_progress(stars: usize, picture: &mut Drawing) {
    let corner = Rect::new(0.62, 0.0, 0.2, 0.2);
    if stars == 0 {
        return picture.add(Art::BadgeThinking, Rect::new(0.7, 0.0, 0.3, 0.3));
    }
    picture.add(Art::BadgeStar, corner);
    add_number(stars, Rect::square(corner.at(1.45, 0.55), 0.4), picture);
}

impl Controller for WhoPage {
    type Action = Action;

    fn handles_back(&self) -> bool {
        self.can_go_back
    }

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = self.frame.form("who", msg::who_are_you(), Action::Other, cx);
        // Last week's work may be waiting, on a tablet that nobody sits at today.
        let hand_in = Action::Other(Exit::Go(self.hand_in.clone()));
        let hand_in = Control::new("hand-in", msg::show_my_teacher(), hand_in)
            .picture(teacher::picture_of_hand_in(&self.hand_in));
        if self.can_go_back {
            form.back(Action::Other(Exit::Go(Route::Lesson(LessonRoute::Levels))));
        }
        // A phone's bar has no room for it beside the camera.
        if !self.frame.has_codes_to_scan || cx.safe_area().width >= 600.0 {
            form.trailing(in_bar(hand_in, cx));
        } else if !self.can_go_back {
            form.leading(hand_in);
        }
        let tile = |(number, pupil): (usize, &Pupil)| {
            let mut picture = Portrait::numbered(pupil.portrait).drawing();
            let mut label = Argument::from(pupil.name.as_str());
            let is_stuck = self.stuck.contains(&pupil.id);
            if let Some(&stars) = self.stars.get(&pupil.id).filter(|&&it| it > 0 || !is_stuck) {
                add_progress(stars, &mut picture);
            }
            if is_stuck {
                // On a disc, or it is lost against a shell.
                let disc = Rect::new(0.5, 0.5, 0.5, 0.5);
                picture.fill_rimmed_pill(palette::WHITE, (palette::INK, 0.018), disc);
                picture.add(Art::BadgeHelpMe, disc.scaled(0.86));
                label = msg::owners_thing().name(label).thing(msg::needs_help()).into();
            }
            Control::new(format!("pupil-{number}"), label, Action::Choose(pupil.id))
                .picture(picture)
                .caption(pupil.name.as_str())
                .selected(self.chosen.contains(&pupil.id))
        };
        form.heading("how", msg::tap_own_picture());
        // A small class has room for large pictures.
        let room = cx.safe_area().width * (cx.safe_area().height - 260.0).max(0.0);
        let size = (room / self.register.pupils.len().max(1) as f32).sqrt() * 0.5 / cx.scale();
        form.tiles(
            "pupils",
            None,
            size.clamp(64.0, 120.0),
            (1..).zip(&self.register.pupils).map(tile).collect(),
        );
        let names: Vec<&str> = self
            .chosen
            .iter()
            .filter_map(|id| self.register.pupil(*id))
            .map(|it| it.name.as_str())
            .collect();
        let start = Control::new("start", msg::thats_us(), Action::Start).picture(Art::ButtonTick);
        form.footer(if self.has_refused {
            start.caption(msg::three_at_most())
        } else if names.is_empty() {
            start.captioned()
        } else {
            start.caption(comma_list(names))
        });
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Choose(pupil) => self.choose(pupil, cx),
            Action::Start if self.chosen.is_empty() => cx.tell(msg::who_are_you_spoken()),
            Action::Start => {
                cx.change_joined(self.register.id, |class| {
                    class.seat(self.chosen.iter().copied().collect())
                });
                cx.go(Route::Lesson(LessonRoute::Levels));
            }
            Action::Other(way) => {
                // The last child has handed the tablet on, so it must not come back to her.
                if matches!(way, Exit::Go(Route::Gate { .. })) {
                    cx.change_joined(self.register.id, |class| class.seat(BTreeSet::new()));
                }
                way.take(cx)
            }
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.can_go_back {
            cx.go(Route::Lesson(LessonRoute::Levels));
        }
    }

    fn collect(&mut self, _cx: &mut Context) {
        self.stuck
            .extend(outcome::of_store_job(&mut self.stuck_before).into_iter().flatten().flatten());
    }

    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        Picker::scanned_by_child(delivery, cx)
    }
}
