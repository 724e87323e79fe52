//! The packs that can be played or edited, and how a player is doing in them.

mod changed_board;
mod course;
mod drafts;
mod friends;
mod made_pack;
mod makers;
mod packs;
mod revision;
mod scorecard;
mod side_paths;
mod unlocking;
mod world;

pub(crate) use changed_board::{moved_to, winning_line};
pub(crate) use drafts::DraftBook;
pub(crate) use friends::{Friend, friends, is_finished, jewels};
pub(crate) use made_pack::{MadePack, is_childrens};
pub(crate) use packs::Library;
pub(crate) use revision::revised;
pub(crate) use scorecard::{Scorecard, checksum, checksum_of};
pub(crate) use unlocking::{challenge_from, is_challenges, open_levels};
pub(crate) use world::World;

pub(crate) use course::Course;
pub(crate) use makers::{Makers, Rival};
pub(crate) use side_paths::{SidePath, fork_of, side_paths};
