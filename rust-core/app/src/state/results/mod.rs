//! Results as a teacher sees them: this device's, and those that were handed in.

mod collected;
mod device_players;
mod hand_over;
mod reading;
mod scope;
mod sheet;

pub(crate) use collected::{Collected, CollectedChange, change_collected};
pub(crate) use device_players::{DevicePlayers, cards_in_letters};
pub(crate) use hand_over::{HandOver, device_name};
pub(crate) use reading::read_results;
pub(crate) use scope::Scope;
pub(crate) use sheet::{Sheet, SheetCell, SheetRow, attempt_mark};
