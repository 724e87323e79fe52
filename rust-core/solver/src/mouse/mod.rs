//! The computer mouse, for any seat of Cheese Chase.
//!
//! ```
//! use pawgram_rules::mice::{Game, HouseRules, Level, Setup};
//! use pawgram_solver::mouse::{Skill, decide};
//!
//! let mut game = Game::new(Level::new(Setup::standard())?, HouseRules::default(), 0, 7)?;
//! while let Some(decision) = decide(&game, Skill::Clever, 1) {
//!     decision.apply(&mut game)?;
//!     game.start_next_turn();
//! }
//! assert!(game.is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clever;
mod endings;
mod gentle;
mod outlook;
mod reach;

use pawgram_rules::Square;
use pawgram_rules::mice::{Card, Game, Phase, Refusal, Wall};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// People are offered the stop after ten rounds with no cheese. The computer waits much longer,
/// so that it never hurries them, and a game of computers alone still ends.
const PATIENCE_IN_ROUNDS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    /// Ambles towards cheese, often misses it, and keeps its walls out of the way.
    Gentle,
    /// Uses the pads, the jump, the walls and the chances of the next roll.
    Clever,
}

/// One action, of the kind that the game's phase awaits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    PlacePad(Square),
    Roll,
    Cards(Vec<Card>),
    PlaceWall(Wall),
    MoveWall {
        from: Wall,
        to: Wall,
    },
    LeaveWalls,
    ShareWin,
    RaceHome,
    /// In place of a roll, after forty rounds with no cheese taken.
    StopAndCount,
}

impl Decision {
    /// After cards or a wall, the trace is that of the last of [`Game::turns`].
    pub fn apply(&self, game: &mut Game) -> Result<(), Refusal> {
        match *self {
            Self::PlacePad(at) => game.place_pad(at),
            Self::Roll => game.roll().map(drop),
            Self::Cards(ref cards) => game.play(cards).map(drop),
            Self::PlaceWall(line) => game.place_wall(line),
            Self::MoveWall { from, to } => game.move_wall(from, to),
            Self::LeaveWalls => game.leave_walls(),
            Self::ShareWin => game.share_win(),
            Self::RaceHome => game.race_home(),
            Self::StopAndCount => game.stop_and_count(),
        }
    }
}

/// What the seat that `game` awaits does. `None` once its turn has run, and when the game is over.
///
/// It looks only at what every player can see. One `seed` may serve for a whole game.
pub fn decide(game: &Game, skill: Skill, seed: u64) -> Option<Decision> {
    let moment = (game.turns().len() + game.position().pads().len()) as u64;
    let rng = &mut Pcg32::seed_from_u64(seed ^ moment.rotate_left(32));
    match (game.phase(), skill) {
        (Phase::PlacePad(_), Skill::Gentle) => {
            game.pad_places().choose(rng).copied().map(Decision::PlacePad)
        }
        (Phase::PlacePad(seat), Skill::Clever) => {
            clever::pad(game, seat, rng).map(Decision::PlacePad)
        }
        (Phase::Roll(_), _) if game.idle_rounds() >= PATIENCE_IN_ROUNDS => {
            Some(Decision::StopAndCount)
        }
        (Phase::Roll(_), _) => Some(Decision::Roll),
        (Phase::LayCards { seat, count }, Skill::Gentle) => {
            gentle::cards(game, seat, count, rng).map(Decision::Cards)
        }
        (Phase::LayCards { seat, count }, Skill::Clever) => {
            clever::cards(game, seat, count, rng).map(Decision::Cards)
        }
        (Phase::PlaceWall(_), Skill::Gentle) => {
            gentle::new_wall(game, rng).map(Decision::PlaceWall)
        }
        (Phase::PlaceWall(seat), Skill::Clever) => {
            clever::new_wall(game, seat, rng).map(Decision::PlaceWall)
        }
        (Phase::MoveWall(_), Skill::Gentle) => Some(move_or_leave(gentle::moved_wall(game, rng))),
        (Phase::MoveWall(seat), Skill::Clever) => {
            Some(move_or_leave(clever::moved_wall(game, seat, rng)))
        }
        (Phase::LeaveWalls(_), _) => Some(Decision::LeaveWalls),
        (Phase::Tie(_), Skill::Gentle) => Some(Decision::ShareWin),
        (Phase::Tie(_), Skill::Clever) => Some(Decision::RaceHome),
        (Phase::Ran(_) | Phase::Over, _) => None,
    }
}

fn move_or_leave(moved: Option<(Wall, Wall)>) -> Decision {
    moved.map_or(Decision::LeaveWalls, |(from, to)| Decision::MoveWall { from, to })
}

/// The choice with the highest score. Lots are drawn among equals, so that no seat is favoured.
fn best<T>(mut choices: Vec<T>, rng: &mut Pcg32, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    choices.shuffle(rng);
    let scored = choices.into_iter().map(|choice| (score(&choice), choice));
    scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, choice)| choice)
}
