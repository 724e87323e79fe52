//! How background work has ended. A job that panicked is a problem to show, not an endless wait.

use pawgram_words::{Message, msg};

use super::jobs::{Job, StoreJob};

/// `None` while the job is running, and if there is none.
pub(crate) fn of_job<T: 'static>(slot: &mut Option<Job<T>>) -> Option<Result<T, Message>> {
    slot.as_ref()?;
    let answer = Job::collect(slot);
    slot.is_none().then(|| answer.ok_or_else(mishap))
}

pub(crate) fn of_store_job<T: 'static>(
    slot: &mut Option<StoreJob<T>>,
) -> Option<Result<T, Message>> {
    Some(of_job(slot)?.and_then(|answer| answer.ok_or_else(mishap)))
}

fn mishap() -> Message {
    msg::work_failed()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::jobs::JobQueue;

    #[test]
    fn a_job_that_panics_ends_in_a_problem_once() {
        let queue = JobQueue::default();
        let mut slot: Option<StoreJob<()>> = Some(queue.add(|_| panic!("planted")));
        assert_eq!(of_store_job(&mut slot), None);
        queue.work();
        assert_eq!(of_store_job(&mut slot), Some(Err(mishap())));
        assert_eq!(of_store_job(&mut slot), None);
    }
}
