//! Whether a jewel can still be reached, and how far to go back if not.

use std::borrow::Cow;

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Game, Phase, Program};

use crate::budget::{GaveUp, Meter};
use crate::search::{Puzzle, can_arrive, can_arrive_with_help, shortest_route};
use crate::{Answer, Budget};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The turtle can get there by itself, or has arrived.
    Open,
    /// It could, if the other turtles had left with their jewels.
    TurtleInTheWay,
    /// It cannot, whatever anybody plays.
    Lost,
    /// The budget ran out, or it would take another turtle's pushing or melting.
    Unknown,
}

/// Judges the present position, apart from a failed program that waits to be rewound.
///
/// The level's card limit counts only for the last turtle on the board, and without the frog.
pub fn reach(game: &Game, seat: Seat, budget: &Budget) -> Reach {
    judge(&settled(game), seat, &mut budget.start()).unwrap_or(Reach::Unknown)
}

/// How many calls of [`Game::take_back`] lead to the last position in which nobody was lost.
/// It is 0 if nobody is lost now, or if somebody always was.
pub fn turns_to_rewind(game: &Game, budget: &Budget) -> usize {
    let meter = &mut budget.start();
    let mut is_anybody_lost = |game: &Game| {
        (0..game.modes().len()).any(|seat| judge(game, seat, meter) == Ok(Reach::Lost))
    };
    let mut earlier = settled(game).into_owned();
    if is_anybody_lost(&earlier) {
        while earlier.take_back().is_some() {
            if !is_anybody_lost(&earlier) {
                return game.turns().len() - earlier.turns().len();
            }
        }
    }
    0
}

/// The game once a failed program has been rewound.
pub(crate) fn settled(game: &Game) -> Cow<'_, Game> {
    let mut game = Cow::Borrowed(game);
    if matches!(game.phase(), Phase::Failed(_)) {
        game.to_mut().take_back();
    }
    game
}

fn judge(game: &Game, seat: Seat, meter: &mut Meter) -> Result<Reach, GaveUp> {
    let position = game.position();
    if position.turtles().get(seat).ok_or(GaveUp)?.arrived {
        return Ok(Reach::Open);
    }
    let cards = game.cards_for(seat);
    let puzzle = Puzzle::new(position, seat, &cards).ok_or(GaveUp)?;
    if position.turtles().iter().filter(|turtle| !turtle.arrived).count() == 1 {
        let arrives = match game.cards_left(seat) {
            Some(left @ ..=Program::ROW_LIMIT) if !cards.contains(&Card::Frog) => {
                match shortest_route(&puzzle, left, meter) {
                    Answer::Unknown => return Err(GaveUp),
                    answer => answer.program().is_some(),
                }
            }
            _ => can_arrive(&puzzle, meter)?,
        };
        return Ok(if arrives { Reach::Open } else { Reach::Lost });
    }
    if can_arrive(&puzzle, meter)? {
        return Ok(Reach::Open);
    }
    let alone = Puzzle::alone(position, seat, &cards).ok_or(GaveUp)?;
    Ok(if can_arrive(&alone, meter)? {
        Reach::TurtleInTheWay
    } else if can_arrive_with_help(&alone, position, seat, meter)? {
        Reach::Unknown
    } else {
        Reach::Lost
    })
}
