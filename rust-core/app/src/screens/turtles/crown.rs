//! The crown, for a program that beats the level's own solution and is proved the shortest of all.

use pawgram_rules::turtles::{Game, Program};
use pawgram_solver::{Answer, best, solve};

use crate::state::{Context, Job};

#[derive(Default)]
pub(super) struct Crown {
    pub(super) is_won: bool,
    proof: Option<Job<bool>>,
}

impl Crown {
    /// For a game that has just been won.
    pub(super) fn look(&mut self, game: &Game, cx: &mut Context) {
        let (level, cards) = (game.level().clone(), game.cards_played(0));
        if level.task().is_none()
            && level.solution().map(Program::card_count).is_some_and(|length| cards < length)
        {
            // Her own program is the one to beat, so that only shorter ones are searched.
            let hers = level.clone().with_solution(game.line(0)).unwrap_or(level);
            self.proof = Some(cx.jobs.solve(move |budget| {
                let answer = best(&hers, &solve(&hers, 0, budget), budget);
                matches!(answer, Answer::Proved(shortest) if shortest.card_count() >= cards)
            }));
        }
    }

    /// Returns whether it has just been won.
    pub(super) fn collect(&mut self) -> bool {
        let is_news = Job::collect(&mut self.proof) == Some(true);
        self.is_won |= is_news;
        is_news
    }
}
