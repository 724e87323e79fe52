//! Par, hints, new levels and the computer mouse.
//!
//! Every search takes a [`Budget`], and says so when that was not enough. It never guesses,
//! and it gives up rather than hold more than 16 MiB.
//!
//! ```
//! use pawgram_rules::turtles::{Level, Mode, Setup};
//! use pawgram_solver::{Budget, solve, stars};
//!
//! let level = Level::new(Setup::from_rows(&[">.I.I.I*"], Mode::Function)?)?;
//! let solution = solve(&level, 0, &Budget::millis(60_000));
//! assert_eq!(solution.par_for(Mode::Program), Some(10));
//! assert_eq!(solution.par_for(Mode::Function), Some(7));
//! assert_eq!(stars(10, 7), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod brackets;
mod budget;
mod function;
mod generate;
mod hint;
pub mod maze;
mod mending;
pub mod mouse;
mod off_course;
mod reach;
mod search;
mod solve;

pub use budget::Budget;
pub use generate::{BracketIdea, Recipe, generate, generate_pattern, generate_with_brackets};
pub use hint::{Hint, Place, first_wrong_card, hint, hint_at_slip};
pub use mending::{Slip, plant_slips};
pub use reach::{Reach, reach, turns_to_rewind};
pub use solve::{
    Answer, Solution, best, fewest_edits, model_answer, shortest, solve, stars, stars_on,
};

// Some tests need private parts, so the others join them in one binary.
#[cfg(test)]
extern crate self as pawgram_solver;
#[cfg(test)]
mod tests;
