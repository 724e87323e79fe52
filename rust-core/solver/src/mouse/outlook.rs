//! What a place on the board promises, given the chances of the die.

use std::sync::LazyLock;

use pawgram_rules::mice::{Pose, Position, Roll};
use pawgram_rules::{Seat, Square};

use super::reach::{Tricks, stops};

/// What is left of a cheese's worth for each turn that it takes to get.
const PER_TURN: f32 = 0.7;
/// What each further goal adds, compared with the one before it.
const PER_FURTHER_GOAL: f32 = 0.3;
/// Goals beyond the nearest few add too little to be worth the search.
const GOALS_IN_MIND: usize = 3;
/// What is left of a goal's worth if only the jump leads to it.
const BEHIND_A_WALL: f32 = 0.5;

/// The chance that the next roll covers this many cards.
pub(super) fn chance_next_roll(cards: usize) -> f32 {
    let covers = |roll: &&Roll| matches!(roll, Roll::Number(count) if usize::from(*count) >= cards);
    Roll::ALL.iter().filter(covers).count() as f32 / Roll::ALL.len() as f32
}

/// The worth of a goal this many cards away, averaged over all the rolls that lead to it.
fn worth_at(cards: usize) -> f32 {
    static WORTHS: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let per_face = PER_TURN / Roll::ALL.len() as f32;
        let mut worths = vec![1.0];
        for cards in 1..100_usize {
            let after = |roll: &Roll| match *roll {
                Roll::Number(count) => worths[cards.saturating_sub(count.into())],
                Roll::Wall => 0.0,
            };
            // A wall leaves the mouse where it is, which the divisor accounts for.
            let worth = per_face * Roll::ALL.iter().map(after).sum::<f32>() / (1.0 - per_face);
            worths.push(worth);
        }
        worths
    });
    WORTHS.get(cards).copied().unwrap_or_default()
}

/// What `seat` can hope for from `pose`, in cheeses. Each goal comes with its weight.
pub(super) fn outlook(position: &Position, seat: Seat, pose: Pose, goals: &[(Square, f32)]) -> f32 {
    let hope_with = |tricks| {
        let worth = |(at, cards)| {
            goals.iter().find(|goal| goal.0 == at).map(|&(_, weight)| weight * worth_at(cards))
        };
        let nearest = stops(position, seat, pose, tricks).filter_map(worth);
        let mut worths: Vec<f32> = nearest.take(GOALS_IN_MIND.min(goals.len())).collect();
        worths.sort_by(f32::total_cmp);
        worths.into_iter().reduce(|further, worth| worth + PER_FURTHER_GOAL * further)
    };
    let by_jump = || pose.has_jump.then(|| hope_with(Tricks::WarpsAndJump)).flatten();
    hope_with(Tricks::Warps).or_else(|| Some(BEHIND_A_WALL * by_jump()?)).unwrap_or_default()
}
