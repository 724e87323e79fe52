//! How much a child had tried a level, to tell when she has tried it afresh.

use pawgram_saves::LevelResult;

#[derive(Clone, Copy)]
pub(crate) struct Effort {
    tries: u32,
    failed_runs: u32,
}

impl Effort {
    pub(crate) fn of(result: &LevelResult) -> Self {
        Self { tries: result.tries, failed_runs: result.failed_runs }
    }

    pub(crate) fn in_same_try_as(self, now: &LevelResult) -> Self {
        Self { tries: now.tries, ..self }
    }

    /// Card by card a try is a whole game, so a few more bumps count as one too.
    pub(crate) fn is_outdone_by(self, now: &LevelResult) -> bool {
        now.tries != self.tries
            || now.failed_runs.abs_diff(self.failed_runs) >= LevelResult::FAILED_RUNS_WHEN_STUCK
    }
}
