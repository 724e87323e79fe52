use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long a question may take. The clock starts anew with each call that is given it.
#[derive(Clone, Debug)]
pub struct Budget {
    time: Duration,
    cancel: Option<Arc<AtomicBool>>,
}

impl Default for Budget {
    /// Two seconds.
    fn default() -> Self {
        Self::millis(2_000)
    }
}

impl Budget {
    pub fn millis(millis: u64) -> Self {
        Self { time: Duration::from_millis(millis), cancel: None }
    }

    /// The search also stops soon after `flag` is set.
    #[must_use]
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    pub(crate) fn start(&self) -> Meter {
        Meter {
            deadline: Instant::now().checked_add(self.time),
            cancel: self.cancel.clone(),
            ..Meter::of_work(u64::MAX)
        }
    }
}

/// A search ran out of time, work or memory, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GaveUp;

/// A budget that is being spent. A unit of work is about the cost of visiting one state.
pub(crate) struct Meter {
    deadline: Option<Instant>,
    cancel: Option<Arc<AtomicBool>>,
    work: u64,
    work_limit: u64,
    next_check: u64,
}

impl Meter {
    /// Reading the clock costs more than visiting a state.
    const CHECK_EVERY: u64 = 1_024;

    /// Never reads a clock, so it gives up at the same point on every machine.
    pub(crate) fn of_work(work_limit: u64) -> Self {
        Self { deadline: None, cancel: None, work: 0, work_limit, next_check: 0 }
    }

    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> Result<(), GaveUp> {
        self.work += work;
        if self.work < self.next_check { Ok(()) } else { self.check() }
    }

    #[cold]
    pub(crate) fn check(&mut self) -> Result<(), GaveUp> {
        if self.work > self.work_limit
            || self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(GaveUp);
        }
        self.next_check = self.work + Self::CHECK_EVERY;
        Ok(())
    }

    /// Lets `task` do at most `work` more.
    pub(crate) fn at_most<T>(&mut self, work: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.work_limit;
        self.work_limit = whole.min(self.work.saturating_add(work));
        let result = task(self);
        self.work_limit = whole;
        result
    }

    /// Lets `task` have `percent` of the time that is left.
    pub(crate) fn share<T>(&mut self, percent: u32, task: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.deadline;
        self.deadline = whole.map(|end| {
            let now = Instant::now();
            now + end.saturating_duration_since(now) / 100 * percent
        });
        let result = task(self);
        self.deadline = whole;
        result
    }
}
