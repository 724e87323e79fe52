//! Slow work. It runs on a shell's background thread, never under the lock that touches need.

use std::any::Any;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};

use super::mishaps::Mishaps;

type Work = Box<dyn FnOnce() + Send>;

#[derive(Default)]
pub(crate) struct JobQueue {
    waiting: Mutex<VecDeque<Work>>,
    panics: AtomicU32,
    pub(crate) mishaps: Mishaps,
}

/// An answer that is on its way. Dropping it cancels the work, so a late answer is never seen.
pub(crate) struct Job<T> {
    /// Always a `T`. A channel for each type would add over 100 kB to the APK.
    answer: Receiver<Box<dyn Any + Send>>,
    kind: PhantomData<T>,
    cancelled: Arc<AtomicBool>,
}

/// Work that reads the store, and may end with nothing to show.
pub(crate) type StoreJob<T> = Job<Option<T>>;

impl JobQueue {
    /// `work` is given the flag that says when to give up.
    pub(crate) fn add<T: Send + 'static>(
        &self,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, answer) = channel::<Box<dyn Any + Send>>();
        let cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&cancelled);
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).push_back(Box::new(
            move || {
                if !flag.load(Ordering::Relaxed) {
                    // It fails only if the answer is no longer wanted.
                    let _ = sender.send(Box::new(work(flag)));
                }
            },
        ));
        Job { answer, kind: PhantomData, cancelled }
    }

    pub(crate) fn work(&self) {
        // The touch that woke this thread may not have ended yet.
        std::thread::yield_now();
        let next = self.waiting.lock().unwrap_or_else(PoisonError::into_inner).pop_front();
        if next.is_some_and(|work| self.mishaps.catching(work).is_none()) {
            self.panics.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub(crate) fn panics(&self) -> u32 {
        self.panics.load(Ordering::Relaxed)
    }
}

impl<T: 'static> Job<T> {
    /// Empties `slot` once its job has ended, and gives the answer unless the job panicked.
    pub(crate) fn collect(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answer.try_recv();
        if !matches!(answer, Err(TryRecvError::Empty)) {
            *slot = None;
        }
        Some(*answer.ok()?.downcast().ok()?)
    }

    /// Lets the work be done, though nobody will see its answer.
    pub(crate) fn detach(mut self) {
        self.cancelled = Arc::default();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
