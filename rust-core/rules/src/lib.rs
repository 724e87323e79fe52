//! The rules of Pawgram's games. There is no clock, file or pixel in here.
//!
//! An unchecked [`turtles::Setup`] becomes a [`turtles::Level`] through one fallible constructor.
//! Playing a turn commits it at once and yields a [`turtles::Trace`] of what happened.
//!
//! ```
//! use pawgram_rules::turtles::{Game, Level, Mode, Outcome, Setup};
//!
//! let setup = Setup::from_rows(&[">I.", "##*"], Mode::Program)?;
//! let mut game = Game::new(Level::new(setup)?);
//!
//! let turn = game.play(&"ZFFRF".parse()?)?;
//! assert_eq!(turn.outcome, Outcome::Arrived);
//! assert!(game.is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod grid;
pub mod mice;
mod seats;
pub mod turtles;

pub use grid::{BadSize, Direction, Size, Square};
pub use seats::{MAX_PLAYERS, Seat};
