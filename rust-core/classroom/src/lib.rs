//! A class of pupils on shared tablets, with no accounts and no server. `docs/teachers.md` says how it
//! is used, and `docs/formats.md` what its codes hold.
//!
//! The teacher's device keeps a [`TaughtClass`] and its [`Marks`]. Each tablet keeps a [`JoinedClass`].
//! All that passes between them is a [`ClassCode`].

mod advice;
mod code;
mod document;
mod joined;
mod lesson;
pub mod library;
mod mark_book;
mod marks;
mod names;
mod register;
mod slip;
mod taught;

pub use advice::{FirstSlip, advice, first_slip, slip_in_cards, turn_at_fault};
pub use code::ClassCode;
pub use document::Document;
pub use joined::JoinedClass;
pub use lesson::{HandIn, Lesson, Mark, Minute, Work};
pub use mark_book::mark_book;
pub use marks::{Column, Marks, Standing};
pub use names::read_names;
pub use register::{ClassId, Pupil, PupilId, Register};
pub use slip::is_long_way;
pub use taught::{Claim, Tally, TaughtClass};

pub const MOST_PUPILS: usize = 40;
pub const MOST_TABLETS: u8 = 40;
/// That one device teaches, and that one tablet joins.
pub const MOST_CLASSES: usize = 12;
/// In one lesson.
pub const MOST_LEVELS: usize = 100;
/// So many turn cards on end bring a turtle right round, which counts as a try that went wrong.
pub const TURNS_IN_A_SPIN: usize = 4;
const NAME_CHARACTERS: usize = 60;

#[cfg(test)]
mod tests;
