//! One seat's cards: the hand, the rows, and the finger that moves cards between them.

mod aim;
mod bands;
mod card;
mod cells;
mod drag;
mod edit;
mod editor;
mod grid;
mod hand_rules;
mod nesting;
mod paging;
mod painter;
mod row_painter;
mod rows;
mod spoken;
pub(crate) use bands::Sign;
pub(crate) use painter::{Highlights, Painter, Signs};

#[cfg(test)]
mod tests;
mod tray_layout;
mod tray_part;

pub(crate) use aim::Landing;
pub(crate) use card::{PlayingCard, pairs};
pub(crate) use edit::{Edit, EditOutcome, Objection};
pub(crate) use editor::{Mark, ProgramEditor};
pub(crate) use hand_rules::HandRules;
pub(crate) use rows::{CardId, Row, Rows, Spot};
pub(crate) use spoken::describe_edit;
pub(crate) use tray_layout::{TrayLayout, TrayPlace, TrayShape};
pub(crate) use tray_part::{TrayButton, TrayPart};
