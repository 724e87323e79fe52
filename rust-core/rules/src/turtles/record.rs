//! A game as it is stored: its level and its turns, checked by playing them again.

use serde::{Deserialize, Serialize};

use super::{Game, Level, Mode, Phase, Program, Refusal, SeatingError};
use crate::Seat;

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    level: Level,
    modes: Vec<Mode>,
    /// Each with its seat, since a rewound program leaves a gap in the order. A pass has no cards.
    turns: Vec<(Seat, Program)>,
    phase: Phase,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum RecordError {
    #[error(transparent)]
    Seating(#[from] SeatingError),
    #[error("a stored turn breaks the rules: {0}")]
    Turn(#[from] Refusal),
    #[error("the stored turns do not lead to the stored phase")]
    Phase,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        let turns = game.turns().iter().map(|turn| (turn.trace.seat, turn.program.clone()));
        Self {
            level: game.level().clone(),
            modes: game.modes().to_vec(),
            turns: turns.collect(),
            phase: game.phase(),
        }
    }
}

impl TryFrom<Record> for Game {
    type Error = RecordError;

    fn try_from(record: Record) -> Result<Self, RecordError> {
        let mut game = Game::seated(record.level, record.modes, 0)?;
        for (seat, program) in record.turns {
            game.phase = waiting_on(&game, seat, Phase::ToPlay)?;
            if program == Program::default() {
                game.pass()?;
            } else {
                game.play(&program)?;
            }
        }
        game.phase = match record.phase {
            phase if phase == game.phase => phase,
            Phase::ToPlay(seat) => waiting_on(&game, seat, Phase::ToPlay)?,
            Phase::Spent(seat) if !game.is_solo() => waiting_on(&game, seat, Phase::Spent)?,
            _ => return Err(RecordError::Phase),
        };
        Ok(game)
    }
}

/// `phase` for `seat`, if that seat is still playing and no failed program waits for the bug.
fn waiting_on(game: &Game, seat: Seat, phase: fn(Seat) -> Phase) -> Result<Phase, RecordError> {
    match (game.position().turtles().get(seat), game.phase) {
        (None, _) | (_, Phase::Failed(_)) => Err(RecordError::Phase),
        (Some(turtle), _) if turtle.arrived => Err(RecordError::Phase),
        _ => Ok(phase(seat)),
    }
}
