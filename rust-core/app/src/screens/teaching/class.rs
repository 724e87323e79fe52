//! One class, in the order of a lesson: start, collect, look.

use pawgram_art::Art;
use pawgram_classroom::library::plan_with;
use pawgram_classroom::{ClassCode, Minute, Tally, TaughtClass, Work};
use pawgram_saves::Key;
use pawgram_words::{Message, msg};

use super::codes::{Made, make_code};
use super::going_on::next_lesson;
use super::printed::{certificates, name_cards};
use crate::state::{
    Batch, Context, Controller, Export, LessonTable, PackId, Printing, Route, Shown, StoreJob,
    TeachingRoute, export_mark_book, gate, outcome, receive, tablet, teacher,
};
use crate::ui::{Control, Entry, Form, Notice, Pager, View, ViewContext};

const LESSONS_AT_A_TIME: usize = 20;

pub(crate) struct ClassPage {
    class: TaughtClass,
    /// Whether the latest lesson's pack is one that tablets do not come with.
    has_own_pack: bool,
    /// The code that is being made.
    shown: Option<Shown>,
    is_asking_to_end: bool,
    has_results_by_device: bool,
    is_only_tablet: bool,
    tally: Tally,
    set_pin: Option<Route>,
    making: Option<StoreJob<Result<Made, Message>>>,
    mark_book: Export,
    printing: Printing,
    earlier: Pager,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(TeachingRoute),
    Open(Route),
    StartAgain(Work),
    /// Makes this device the class's only tablet.
    UseThisTablet,
    AskToEnd,
    End,
    Export,
    NameCards,
    Certificates,
    Turn(Pager),
    Back,
}

fn row(id: &str, art: Art, title: Message, detail: Message, action: Action) -> Entry<Action> {
    Entry::new(id, title).detail(detail).picture(art).on_tap(action)
}

/// The latest first. One that was started again straight away counts once.
fn earlier_lessons(class: &TaughtClass) -> Vec<(Minute, &Work)> {
    let mut lessons: Vec<_> = class.lessons().rev().collect();
    // One that was started again, perhaps with more levels, is the same lesson.
    lessons.dedup_by(|(_, earlier), (_, later)| {
        earlier.pack == later.pack && earlier.levels.iter().all(|id| later.levels.contains(id))
    });
    lessons.into_iter().skip(1).collect()
}

impl ClassPage {
    pub(crate) fn new(class: TaughtClass, shown: Option<Shown>, cx: &mut Context) -> Self {
        let making = shown.map(|shown| {
            let (class, locale) = (class.clone(), cx.locale().to_owned());
            let utc_offset = cx.window.utc_offset_minutes;
            cx.jobs.with_store(move |store, _| {
                Some(make_code(&class, shown, store, (&locale, utc_offset)))
            })
        });
        let has_own_pack = class
            .latest_lesson()
            .is_some_and(|(_, work)| cx.store().load(&PackId::new(&work.pack).key()).is_some());
        let earlier = Pager::new(earlier_lessons(&class).len(), LESSONS_AT_A_TIME);
        let has_results_by_device = !cx.store().ids_for(Key::hand_overs).is_empty()
            || cx.store().load(&Key::class()).is_some();
        Self {
            is_only_tablet: teacher::is_only_tablet(&class, cx),
            tally: teacher::tally(&class, cx),
            set_pin: gate::pin_offer(
                Route::Teaching(TeachingRoute::Class(class.register().id)),
                cx,
            ),
            class,
            has_own_pack,
            shown,
            is_asking_to_end: false,
            has_results_by_device,
            making,
            mark_book: Export::default(),
            printing: Printing::default(),
            earlier,
        }
    }

    /// Returns whether it could.
    fn join_as_only_tablet(&self, cx: &mut Context) -> bool {
        let joined = tablet::join(self.class.register().clone(), Some(1), cx);
        joined.map_err(|problem| cx.notify(Notice::Problem(problem))).is_ok()
    }

    /// Opens the lesson's code as if it had been scanned. Among several tablets, that asks for this one's number.
    fn play_here(&self, code: ClassCode, back: Route, cx: &mut Context) {
        if self.class.register().tablets > 1 || self.join_as_only_tablet(cx) {
            receive(Batch { codes: vec![code], ..Batch::default() }, back, cx);
        }
    }

    fn add_latest(&self, form: &mut Form<'_, Action>, date: Message, work: &Work) {
        let (id, has_ended) = (self.class.register().id, self.class.has_lesson_ended());
        let heading = msg::dated_lesson().date(date).title(work.title.as_str());
        form.heading("latest", if has_ended { msg::ended_lesson(heading) } else { heading });
        let again = Entry::new("start-again", msg::start_lesson_again())
            .picture(Art::ButtonAgain)
            .on_tap(Action::StartAgain(work.clone()));
        let here = Action::Go(TeachingRoute::Show(id, Shown::LessonHere));
        let here = row(
            "play-here",
            Art::ChoicePassOn,
            msg::play_lesson_here(),
            msg::play_lesson_here_about(),
            here,
        );
        let plan = plan_with(work).map(|(unit, plan)| {
            let back = Box::new(Route::Teaching(TeachingRoute::Class(id)));
            let entry = Entry::new("plan", msg::the_plan()).detail(&plan.objective);
            entry.picture(Art::ChoiceGuide).on_tap(Action::Open(Route::Plan { unit, plan, back }))
        });
        let table = Action::Go(TeachingRoute::Table(LessonTable::of(id, work.clone())));
        let table =
            row("table", Art::ChoiceResults, msg::see_class(), msg::see_class_about(), table);
        let end =
            |detail, action| row("end-lesson", Art::ButtonTick, msg::end_lesson(), detail, action);

        let rows = if self.is_only_tablet {
            let end = (!has_ended).then(|| end(msg::end_lesson_here_about(), Action::End));
            vec![
                Some(if has_ended { again.detail(msg::same_levels_again()) } else { here }),
                plan,
                Some(table),
                end,
            ]
        } else {
            let show = |shown| Action::Go(TeachingRoute::Show(id, shown));
            let lesson = row(
                "lesson-code",
                Art::ChoiceQr,
                msg::show_lesson_code(),
                msg::show_lesson_code_about(),
                show(Shown::Lesson),
            );
            let pack = row(
                "pack-code",
                Art::ChoicePacks,
                msg::show_pack_code(),
                msg::show_pack_code_about(),
                show(Shown::Pack),
            );
            let tally = &self.tally;
            let so_far = msg::tally().tablets(tally.taken + tally.missing.len()).taken(tally.taken);
            let collect = row(
                "collect",
                Art::ButtonCamera,
                msg::collect_results(),
                so_far,
                Action::Go(TeachingRoute::Collect(id)),
            );
            let (first, here, end) = match has_ended {
                true => (
                    again.detail(msg::start_lesson_again_about()),
                    None,
                    row(
                        "end-lesson",
                        Art::ChoiceQr,
                        msg::show_ending_code(),
                        msg::lesson_has_ended(),
                        Action::End,
                    ),
                ),
                false => (lesson, Some(here), end(msg::end_lesson_about(), Action::AskToEnd)),
            };
            let pack = self.has_own_pack.then_some(pack);
            vec![Some(first), here, plan, pack, Some(collect), Some(table), Some(end)]
        };
        let next = next_lesson(
            &self.class,
            (work, msg::rest_is_chosen()),
            TeachingRoute::Class(id),
            Action::Open,
        );
        next.filter(|_| has_ended)
            .into_iter()
            .chain(rows.into_iter().flatten())
            .for_each(|row| form.entry(row));
    }

    fn add_earlier(&self, form: &mut Form<'_, Action>) {
        let lessons = earlier_lessons(&self.class);
        if !lessons.is_empty() {
            form.heading("earlier", msg::earlier_lessons());
        }
        for index in self.earlier.range() {
            let (began, work) = lessons[index];
            let table =
                TeachingRoute::Table(LessonTable::of(self.class.register().id, work.clone()));
            form.entry(
                Entry::new(format!("earlier-{}", index + 1), work.title.as_str())
                    .detail(began.in_words())
                    .on_tap(Action::Go(table)),
            );
        }
        self.earlier.add_to(form, "lessons", Action::Turn);
    }
}

impl Controller for ClassPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let (register, id) = (self.class.register(), self.class.register().id);
        let mut form = Form::with_notices("taught", register.name.as_str(), Action::Back, cx);
        if self.making.is_some() {
            form.progress("progress", msg::reading(), None);
            return form.finish();
        }
        let set_up = |form: &mut Form<'_, Action>| {
            form.entry(row(
                "join-code",
                Art::ChoiceQr,
                msg::set_up_tablets(),
                if self.is_only_tablet {
                    msg::set_up_if_another()
                } else {
                    msg::set_up_tablets_about()
                },
                Action::Go(TeachingRoute::Show(id, Shown::Join)),
            ));
        };
        let latest = self.class.latest_lesson();
        let is_new = latest.is_none() && !self.is_only_tablet;
        if is_new && register.tablets == 1 {
            let here = Entry::new("use-this-tablet", msg::use_this_tablet());
            let here = here.detail(msg::play_lesson_here_about()).picture(Art::ChoicePassOn);
            form.entry(here.on_tap(Action::UseThisTablet));
            form.heading("other-tablet", msg::with_another_tablet());
        }
        if is_new {
            set_up(&mut form);
        }
        form.entry(row(
            "start-lesson",
            Art::ButtonRun,
            msg::start_lesson(),
            if self.is_only_tablet {
                msg::start_lesson_here_about()
            } else {
                msg::start_lesson_about()
            },
            Action::Go(TeachingRoute::ChoosePack(id)),
        ));
        if let Some((began, work)) = latest {
            self.add_latest(&mut form, began.in_words(), work);
        }

        form.heading("year", msg::the_year());
        form.entry(row(
            "pupils",
            Art::ChoicePlayers,
            msg::pupils(),
            msg::pupils_and_pictures(msg::pupil_count(register.pupils.len())),
            Action::Go(TeachingRoute::Pupils(id)),
        ));
        if let Some(route) = self.set_pin.clone() {
            form.entry(gate::pin_row(Action::Open(route)));
        }
        if !is_new {
            set_up(&mut form);
        }
        form.entry(row(
            "mark-book",
            Art::ButtonSave,
            msg::save_mark_book(),
            msg::mark_book_about(),
            Action::Export,
        ));
        if self.has_results_by_device {
            form.entry(row(
                "claims",
                Art::ChoiceResults,
                msg::results_by_device(),
                msg::claims_about(),
                Action::Go(TeachingRoute::Claims(id)),
            ));
        }
        form.entry(row(
            "year-end",
            Art::ButtonEraser,
            msg::end_year(),
            msg::end_year_about(),
            Action::Go(TeachingRoute::YearEnd(id)),
        ));
        self.add_earlier(&mut form);
        form.heading("print", msg::print_heading());
        form.entry(row(
            "name-cards",
            Art::ChoicePerson,
            msg::name_cards(),
            msg::name_cards_about(),
            Action::NameCards,
        ));
        form.entry(row(
            "certificates",
            Art::BadgeTrophy,
            msg::certificates(),
            msg::class_certificates_about(),
            Action::Certificates,
        ));

        if self.is_asking_to_end {
            let choices = vec![
                Control::new("keep", msg::cancel_work(), Action::Back),
                Control::new(
                    "collect-first",
                    msg::collect_results(),
                    Action::Go(TeachingRoute::Collect(id)),
                ),
                Control::new("confirm", msg::end_lesson(), Action::End).primary(),
            ];
            form.dialog(Art::BadgeThinking, msg::end_lesson_question(), choices);
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Go(route) => cx.go(Route::Teaching(route)),
            Action::Open(route) => cx.go(route),
            Action::UseThisTablet => {
                if self.join_as_only_tablet(cx) {
                    cx.go(Route::Teaching(TeachingRoute::ChoosePack(self.class.register().id)));
                }
            }
            Action::AskToEnd => self.is_asking_to_end = true,
            Action::End => teacher::end_lesson(&mut self.class, cx),
            Action::StartAgain(work) => teacher::begin_lesson(&mut self.class, work, cx),
            Action::Export => self.mark_book = export_mark_book(&self.class, None, cx),
            Action::NameCards => self.printing = name_cards(&self.class, cx),
            Action::Certificates => self.printing = certificates(&self.class, cx),
            Action::Turn(pager) => self.earlier = pager,
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.is_asking_to_end) {
            cx.go(Route::Classes);
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        self.mark_book.collect(cx);
        self.printing.collect(cx);
        let back = Box::new(Route::Teaching(TeachingRoute::Class(self.class.register().id)));
        match outcome::of_store_job(&mut self.making).map(|made| made?) {
            Some(Ok(Made::Code(code))) => self.play_here(*code, *back, cx),
            Some(Ok(Made::Poster(poster))) => {
                let (code, missing) = (Route::Code { poster, back }, self.tally.missing.clone());
                cx.go(code.clone());
                if self.shown == Some(Shown::EndLesson) {
                    cx.go_with_notice(code.clone(), Notice::Done(msg::lesson_ended_for_teacher()));
                    if !missing.is_empty() {
                        let warning = msg::collect_before_ending(teacher::tablet_names(missing));
                        cx.go_with_notice(code, Notice::Problem(warning));
                    }
                }
            }
            Some(Err(problem)) => cx.notify(Notice::Problem(problem)),
            None => {}
        }
    }
}
