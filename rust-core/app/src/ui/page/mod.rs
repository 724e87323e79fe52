//! Describing a page in the small vocabulary that both shells render.

mod finished;
mod form;
mod halves;
mod layout;
mod pager;
mod parts;
mod picture_row;

pub(crate) use finished::FinishedPage;
pub(crate) use form::Form;
pub(crate) use pager::Pager;
pub(crate) use parts::{Control, Entry, Image};
pub(crate) use picture_row::{DIGITS, PictureRow, add_number};
