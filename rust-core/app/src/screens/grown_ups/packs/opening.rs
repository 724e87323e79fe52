//! The page that is up while something is read, downloaded and checked.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use pawgram_packs::Pack;
use pawgram_saves::Origin;
use pawgram_words::{Message, msg};

use crate::boundary::Delivery;
use crate::state::{
    Candidate, Context, Controller, Import, ImportSource, Imported, Route, StoreJob, outcome,
    receive,
};
use crate::ui::{Control, Form, Notice, View, ViewContext};

/// How often the count of checked levels is brought up to date.
const COUNT_MILLIS: f32 = 300.0;

pub(crate) struct OpeningPage {
    from: Route,
    step: Step,
}

enum Step {
    Import(Box<Import>),
    Checking(Checking),
}

struct Checking {
    job: Option<StoreJob<Candidate>>,
    done: Arc<AtomicUsize>,
    shown: usize,
    levels: usize,
    millis: f32,
}

#[derive(Clone)]
pub(crate) struct Cancel;

impl Checking {
    fn start(pack: Pack, origin: Origin, cx: &mut Context) -> Self {
        let (done, levels) = (Arc::new(AtomicUsize::new(0)), pack.levels.len());
        let counter = Arc::clone(&done);
        let job = cx.jobs.with_store(move |store, cancelled| {
            let count = |done| counter.store(done, Ordering::Relaxed);
            Candidate::check(pack, origin, store, &cancelled, count)
        });
        Self { job: Some(job), done, shown: 0, levels, millis: 0.0 }
    }
}

impl OpeningPage {
    pub(crate) fn new(source: ImportSource, from: Route, cx: &mut Context) -> Self {
        Self { from, step: Step::Import(Box::new(Import::start(source, cx))) }
    }

    fn fail(&self, problem: Message, cx: &mut Context) {
        cx.go_with_notice(self.from.clone(), Notice::Problem(problem));
    }

    fn carry_on_with(&mut self, content: Imported, cx: &mut Context) {
        match content {
            Imported::Pack(pack, origin) => {
                self.step = Step::Checking(Checking::start(pack, origin, cx));
            }
            Imported::Batch(batch) => receive(batch, self.from.clone(), cx),
            Imported::Catalogue(fetched) => {
                if let Some(address) = &fetched.asked {
                    cx.change_device(|device| device.catalogue = address.to_string());
                }
                cx.catalogue = Some(Arc::new(fetched));
                cx.go(Route::catalogue());
            }
        }
    }
}

impl Controller for OpeningPage {
    type Action = Cancel;

    fn view(&self, cx: &ViewContext) -> View<Cancel> {
        let mut form = Form::with_notices("opening", msg::opening(), Cancel, cx);
        let (label, fraction) = match &self.step {
            Step::Import(import) => import.progress(),
            &Step::Checking(Checking { shown, levels, .. }) => (
                msg::checking_levels().done(shown).levels(levels),
                Some(shown as f32 / levels.max(1) as f32),
            ),
        };
        form.progress("progress", label, fraction);
        form.buttons("choices", vec![Control::new("cancel", msg::cancel_work(), Cancel)]);
        form.finish()
    }

    fn act(&mut self, _: Cancel, cx: &mut Context) {
        self.back(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.from.clone());
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Step::Import(import) = &mut self.step {
            import.cancel(cx);
        }
    }

    fn is_moving(&self) -> bool {
        matches!(self.step, Step::Checking(_))
    }

    fn advance(&mut self, millis: f32, _cx: &mut Context) {
        if let Step::Checking(checking) = &mut self.step {
            checking.millis += millis;
            if checking.millis >= COUNT_MILLIS {
                (checking.shown, checking.millis) = (checking.done.load(Ordering::Relaxed), 0.0);
            }
        }
    }

    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        match &mut self.step {
            Step::Import(import) if import.is_waiting_for(&delivery) => {
                if let Some(problem) = import.take(delivery, cx) {
                    self.fail(problem, cx);
                }
                None
            }
            _ => Some(delivery),
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        match &mut self.step {
            Step::Import(import) => match import.collect(cx) {
                Some(Ok(content)) => self.carry_on_with(content, cx),
                Some(Err(problem)) => self.fail(problem, cx),
                None => {}
            },
            Step::Checking(Checking { job, .. }) => match outcome::of_store_job(job) {
                Some(Ok(candidate)) => {
                    let (candidate, from) = (Arc::new(candidate), Box::new(self.from.clone()));
                    cx.go(Route::Preview { candidate, from });
                }
                Some(Err(problem)) => self.fail(problem, cx),
                None => {}
            },
        }
    }
}
