//! A shell with no screen, for the journeys and the soak. It panics when something is amiss.

mod device;
mod page;
mod play;

pub use device::{Device, window};
pub use page::controls;
