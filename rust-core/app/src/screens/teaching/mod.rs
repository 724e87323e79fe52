//! A teacher's classes, and a tablet's place in one.

mod add_pupils;
mod choose_levels;
mod choose_pack;
mod claims;
mod class;
mod classes;
mod codes;
mod collect;
mod edit_pupil;
mod going_on;
mod helping;
mod join;
mod printed;
mod pupils;
mod table;
mod tablet;
mod year_end;

pub(crate) use add_pupils::AddPupilsPage;
pub(crate) use choose_levels::ChooseLevelsPage;
pub(crate) use choose_pack::ChoosePackPage;
pub(crate) use claims::ClaimsPage;
pub(crate) use class::ClassPage;
pub(crate) use classes::ClassesPage;
pub(crate) use collect::CollectPage;
pub(crate) use edit_pupil::EditPupilPage;
pub(crate) use join::JoinPage;
pub(crate) use pupils::PupilsPage;
pub(crate) use table::TablePage;
pub(crate) use tablet::TabletPage;
pub(crate) use year_end::YearEndPage;
