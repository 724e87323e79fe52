//! Sending packs, results and backups out as files, links and codes.

mod export;
mod file;
mod poster;
mod printing;
mod ways;

pub(crate) use export::Export;
pub(crate) use file::File;
pub(crate) use poster::{PlayHere, Poster};
pub(crate) use printing::Printing;
pub(crate) use ways::{Way, Ways};
