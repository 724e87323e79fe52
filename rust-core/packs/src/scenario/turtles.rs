use pawgram_rules::turtles::{Game, Level, Outcome, Turtle};
use pawgram_rules::{Direction, Seat, Square};
use pawgram_words::Message;
use serde::Serialize;

use super::Verdict;
use crate::json::Field;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Ending {
    turns: Vec<Verdict>,
    players: Vec<Player>,
    rows: Vec<String>,
    next: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Player {
    at: Square,
    facing: Direction,
    arrived: bool,
}

pub(super) fn play<'a>(
    level: Level,
    turns: impl Iterator<Item = Field<'a>>,
) -> Result<Ending, Message> {
    let mut game = Game::new(level);
    let turns =
        turns.map(|turn| Ok(take_turn(&mut game, turn.text()?).unwrap_or(Verdict::Refused)));
    let turns = turns.collect::<Result<_, Message>>()?;
    let player = |&Turtle { at, facing, arrived, .. }: &Turtle| Player { at, facing, arrived };
    Ok(Ending {
        turns,
        players: game.position().turtles().iter().map(player).collect(),
        rows: game.position().board().rows(),
        next: game.next(),
    })
}

/// `None` if the turn is refused.
fn take_turn(game: &mut Game, turn: &str) -> Option<Verdict> {
    let outcome = if turn.eq_ignore_ascii_case("pass") {
        game.pass().ok().map(|()| Outcome::Played)?
    } else {
        game.play(&turn.parse().ok()?).ok()?.outcome
    };
    let verdict = match outcome {
        Outcome::Played => Verdict::Played,
        Outcome::Arrived => Verdict::Arrived,
        Outcome::Failed => {
            game.bug();
            Verdict::Rewound
        }
    };
    game.start_next_turn();
    Some(verdict)
}
