//! What is left of a roll once a mouse is where she wants to be.

use pawgram_rules::Seat;
use pawgram_rules::mice::{Card, Move, Phase, Position};

use super::example_row::example_row;
use super::turns::MousePlay;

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

/// The fillers, if they turn her and there is nothing to gain by going on. Her ghost walks them too.
pub(super) fn fillers_to_end_with(play: &MousePlay, seat: Seat) -> Vec<Card> {
    Some(fillers(play, seat))
        .filter(|it| it.len() % 2 == 1 && !could_take_more(play, seat))
        .unwrap_or_default()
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
    let gaps = end.cheese().iter().map(|cheese| {
        (
            i16::from(cheese.column) - i16::from(mouse.at.column),
            i16::from(cheese.row) - i16::from(mouse.at.row),
        )
    });
    let (across, down) = mouse.facing.right().offset();
    let is_to_the_right = gaps
        .min_by_key(|(x, y)| x.abs() + y.abs())
        .is_some_and(|(x, y)| x * i16::from(across) + y * i16::from(down) > 0);
    let turns = if is_to_the_right { [Move::Right, Move::Left] } else { [Move::Left, Move::Right] };
    turns.into_iter().cycle().take(count).map(Card::from).collect()
}
