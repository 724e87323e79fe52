//! Whether a child who plays a few cards at a time is better off going back than going on.

use pawgram_rules::turtles::{Card, Game, Mode, Program};
use pawgram_solver::{Budget, Hint, hint, stars};

const TURNS_LOOKED_BACK: usize = 3;
/// In turns.
const LONG_WANDER: usize = 8;

/// Whether the last few turns' cards and the `way` from here are more than were needed before them.
pub(super) fn is_detour(game: &Game, way: &Hint, budget: &Budget) -> bool {
    let (mut before, ahead) = (game.clone(), way.program.card_count());
    // Never further back than there is left to go. Three cards come back to her row,
    // where good ones would only be run again.
    let most = if game.modes()[0] == Mode::OneCard { TURNS_LOOKED_BACK } else { 1 };
    let turns = std::iter::from_fn(|| before.undo()).take(ahead.clamp(1, most));
    let played: usize = turns.map(|turn| turn.program.card_count()).sum();
    // After a long wander, taking back every wasted card would be slower than going on.
    let to_beat = if game.history().len() > LONG_WANDER { ahead } else { played + ahead };
    played > 0
        && hint(&before, 0, &Program::default(), budget)
            .is_some_and(|it| it.program.card_count() < to_beat)
}

/// Unasked, the hand lets her go her own way, but does not lead her round and round.
pub(super) fn would_spin(game: &Game, way: &Hint) -> bool {
    let last = game.history().last().and_then(|turn| turn.program.main.last());
    let cards: Vec<&Card> = last.into_iter().chain(&way.program.main).collect();
    let is_turn = |card: &&Card| card.is_turn();
    game.modes()[0] == Mode::OneCard && cards.windows(2).any(|pair| pair.iter().all(is_turn))
}

/// Nor does it lead her to the fewest stars, which she would think were its reward.
pub(super) fn would_win_one_star(game: &Game, way: &Hint, par: Option<usize>) -> bool {
    let cards = game.line(0).card_count() + way.program.card_count();
    par.is_some_and(|par| stars(cards, par) == 1)
}
