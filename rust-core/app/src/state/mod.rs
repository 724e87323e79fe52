//! What outlasts a screen, and what a screen can do.

mod clock;
mod context;
mod controller;
mod effort;
pub(crate) mod gate;
mod ids;
mod importing;
mod jobs;
mod library;
mod lists;
mod mishaps;
pub(crate) mod outcome;
mod players;
mod restoring;
mod results;
mod route;
mod school;
mod services;
mod sharing;
mod shelf;
mod sitter;
mod solo_save;
mod table_obstacle;

pub(crate) use context::Context;
pub(crate) use controller::Controller;
pub(crate) use effort::Effort;
pub(crate) use ids::{GameId, LevelId, LevelRef, PackId};
pub(crate) use importing::{
    Batch, Candidate, FetchedCatalogue, Holding, Import, ImportSource, Imported, Kinship,
    ManagedInstaller, ManagedReport, PackSummary, Picker, address_of, catalogue_address, title_of,
};
pub(crate) use jobs::{Job, StoreJob};
pub(crate) use library::{
    Course, DraftBook, Friend, Library, MadePack, Makers, Rival, Scorecard, SidePath, World,
    challenge_from, checksum, fork_of, friends, is_challenges, is_childrens, is_finished, jewels,
    moved_to, open_levels, side_paths,
};
pub(crate) use lists::{and_list, comma_list};
pub(crate) use players::{Labelled, MOST_PLAYERS, Roster};
pub(crate) use restoring::{collect_restore, start_restore};
pub(crate) use results::{
    Collected, CollectedChange, DevicePlayers, HandOver, Scope, Sheet, SheetCell, SheetRow,
    attempt_mark, cards_in_letters, change_collected, device_name, read_results,
};
pub(crate) use route::{Dare, EditedLevel, ReturnedCards, Route};
pub(crate) use school::{
    ClassTable, LessonRoute, LessonTable, Shown, TableOpener, TeachingRoute, all_marks,
    collect_own, columns_of, export_mark_book, in_lesson, receive, stuck_pupils, tablet, teacher,
};
pub(crate) use services::Services;
pub(crate) use sharing::{Export, File, PlayHere, Poster, Printing, Way, Ways};
pub(crate) use shelf::shelve;
pub(crate) use sitter::{Sitter, names_of, remember_chair};
pub(crate) use solo_save::{replay_save, solo_save};
pub(crate) use table_obstacle::TableObstacle;
