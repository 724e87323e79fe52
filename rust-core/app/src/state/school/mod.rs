//! Classes of pupils: those that are taught from this device, and those that it has joined.

mod columns;
mod documents;
pub(crate) mod in_lesson;
pub(super) mod joined;
mod mark_book;
mod marks;
mod receiving;
pub(super) mod routes;
mod table;
pub(crate) mod tablet;
pub(crate) mod teacher;

pub(crate) use columns::columns_of;
pub(crate) use mark_book::export_mark_book;
pub(crate) use marks::all_marks;
pub(crate) use receiving::{collect_own, receive};
pub(crate) use routes::{LessonRoute, LessonTable, Shown, TableOpener, TeachingRoute};
pub(crate) use table::{ClassTable, stuck_pupils};
