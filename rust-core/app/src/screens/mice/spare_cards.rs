//! What is left of a roll once a mouse is where she wants to be.

use pawgram_rules::Seat;
use pawgram_rules::mice::{Card, Move, Phase, Position};

use super::example_row::example_row;
use super::turns::MousePlay;
use crate::play::squares_along;

/// Whether her cards so far end on a cheese, or in a race at her home, for all that she can see.
pub(super) fn is_at_goal(play: &MousePlay, seat: Seat) -> bool {
    is_goal(&play.game.preview(seat, &play.draft(seat)).position, play, seat)
}

fn is_goal(end: &Position, play: &MousePlay, seat: Seat) -> bool {
    let mouse = end.mice()[seat];
    let is_there = match play.game.is_race() {
        true => mouse.at == mouse.home,
        false => play.game.position().cheese().contains(&mouse.at),
    };
    is_there && !play.table.chair(seat).no_ghost
}

pub(super) fn has_cards_to_spare(play: &MousePlay, seat: Seat) -> bool {
    is_at_goal(play, seat) || !could_take_more(play, seat)
}

/// Whether the rest of her roll could take her to more cheese.
pub(super) fn could_take_more(play: &MousePlay, seat: Seat) -> bool {
    let Phase::LayCards { count, .. } = play.game.phase() else { return false };
    let (laid, taken) =
        (play.draft(seat), |row: &[_]| play.game.preview(seat, row).trace.cheese_taken());
    example_row(&play.game, seat, count.into(), &laid)
        .is_some_and(|best| taken(&best) > taken(&laid))
}

/// A little one who is on her cheese thinks that she has finished, so Run fills her row with turns.
pub(super) fn may_run_early(play: &MousePlay, seat: Seat) -> bool {
    !fillers(play, seat).is_empty()
}

/// What her ghost walks. It makes the turns that Run would add, unless she has reason to lay on.
pub(super) fn cards_to_foresee(play: &MousePlay, seat: Seat) -> Vec<Card> {
    let (mut cards, fillers) = (play.draft(seat), fillers(play, seat));
    // An even number of them undo each other.
    if fillers.len() % 2 == 1
        && !play.table.is_showing_where_card_goes()
        && !could_take_more(play, seat)
    {
        cards.extend(fillers);
    }
    cards
}

/// The turns that Run would add. They undo each other, and an odd one is towards the nearest cheese.
pub(super) fn fillers(play: &MousePlay, seat: Seat) -> Vec<Card> {
    let (laid, count) = (play.draft(seat), play.cards_to_go(seat));
    if !play.table.chair(seat).nibble || laid.is_empty() || count == 0 {
        return Vec::new();
    }
    let preview = play.game.preview(seat, &laid);
    let (end, mouse) = (&preview.position, preview.position.mice()[seat]);
    if preview.fault.is_some() || !is_goal(end, play, seat) || end.has_other_mouse(seat, mouse.at) {
        return Vec::new();
    }
    let towards = |way, cheese| squares_along(way, mouse.at, cheese);
    let gaps = end
        .cheese()
        .iter()
        .map(|&it| (towards(mouse.facing, it), towards(mouse.facing.right(), it)));
    let is_to_the_right = gaps
        .min_by_key(|(ahead, right)| ahead.abs() + right.abs())
        .is_some_and(|(_, right)| right > 0);
    let turns = if is_to_the_right { [Move::Right, Move::Left] } else { [Move::Left, Move::Right] };
    turns.into_iter().cycle().take(count).map(Card::from).collect()
}
