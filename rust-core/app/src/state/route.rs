//! Every screen that there is, as plain data. `shell/router.rs` builds them.

use std::sync::Arc;

use pawgram_classroom::library::{Plan, Unit};
use pawgram_packs::AnyLevel;
use pawgram_packs::builtin::WORLDS;
use pawgram_rules::turtles::{Level, Program, Task};
use pawgram_saves::{MazeSave, Sketch, TurtleSave};

use super::ids::{GameId, LevelRef, PackId};
use super::importing::{Candidate, ImportSource};
use super::results::{HandOver, Scope, Sheet};
use super::school::routes::{LessonRoute, TeachingRoute};
use super::sharing::Poster;

#[derive(Clone)]
pub(crate) enum Route {
    Home,
    /// Another process has the data folder.
    AlreadyOpen,
    Players,
    PlayerEditor {
        is_new: bool,
    },
    /// With no pack: the world that the player was last in.
    Map {
        pack: Option<PackId>,
    },
    /// The map of the mazes, at the world that she was last in.
    Mazes,
    /// All the worlds at once.
    Worlds,
    MazeWorlds,
    /// The player's own place, where her jewels and friends gather.
    Den,
    /// Reaching the world's friend.
    Ending {
        world: PackId,
        then: Box<Route>,
    },
    CourseEnding,
    Level(LevelRef),
    /// A teacher opens it for a pupil, and will talk it over with her.
    LevelWithHelper(LevelRef),
    /// Choosing what endless play makes.
    EndlessSetUp {
        make_at_once: bool,
    },
    Endless,
    EndlessMazeSetUp {
        make_at_once: bool,
    },
    EndlessMaze,
    Seating {
        game: GameId,
        board: Option<LevelRef>,
    },
    Table(GameId),
    TableResults(GameId),
    /// Changing who plays in the game that is under way.
    Reseat(GameId),
    /// Making a player, who then takes a chair on the page that is gone `back` to.
    Newcomer {
        back: Box<Route>,
    },
    Rules(GameId),
    /// Counting the cards of the last game of Cheese Chase.
    CardCount,
    Shelf {
        back: Box<Route>,
    },
    /// A game that is not kept.
    Trial {
        save: Box<TurtleSave>,
        back: Box<Route>,
    },

    MazeTrial {
        save: Box<MazeSave>,
        back: Box<Route>,
    },
    /// Laying the cards that a level is to start with, for the editor or the dare that it goes `back` to.
    LayStart {
        level: Box<Level>,
        task: Task,
        cards: Program,
        back: Box<Route>,
    },
    /// Passing the device to somebody who is to match her score.
    Dare {
        dare: Box<Dare>,
        back: Box<Route>,
    },
    /// The children's own boards.
    OurBoards,
    NewBoard,
    /// `history` is what undo brings back, carried through a trial.
    BoardEditor {
        edited: EditedLevel,
        history: Vec<Sketch>,
        laid: Option<ReturnedCards>,
    },
    /// The levels of a pack that a grown-up makes. `None` starts a new one.
    PackEditor {
        pack: Option<PackId>,
    },

    /// Only a grown-up gets on to `beyond`. Anybody can go `back`.
    Gate {
        beyond: Box<Route>,
        back: Box<Route>,
    },
    /// The screen that an incoming link or file has put aside.
    Interrupted,
    GrownUps,
    Settings,
    ManagePlayers,
    Guide,
    Privacy,
    Backup,
    Restore(Arc<Vec<u8>>),

    Packs,
    /// One pack, stored or in the library: its levels, and all that can be done with it.
    Pack(PackId),
    /// One of its levels, to be played or shown with its answer.
    PackLevel {
        level: LevelRef,
        back: Box<Route>,
        shows_answer: bool,
    },
    Library,
    Plan {
        unit: &'static Unit,
        plan: &'static Plan,
        back: Box<Route>,
    },
    /// Makes a class, for a page that would start a lesson.
    NewClass {
        back: Box<Route>,
    },
    Certificates,
    AddPack {
        typed: String,
    },
    /// Adding a pack, after something that came from outside could not be read.
    ErrandFailed,
    /// With nothing typed, the field holds the address that is remembered.
    Catalogue {
        typed: Option<String>,
    },
    /// Finds out what `source` is. Cancelling, and any problem, leads back to `from`.
    Open {
        source: ImportSource,
        from: Box<Route>,
    },
    Preview {
        candidate: Arc<Candidate>,
        from: Box<Route>,
    },
    Code {
        poster: Arc<Poster>,
        back: Box<Route>,
    },

    /// How this device's players did.
    DeviceResults,
    /// With no pack: the results in all of them.
    HandOver {
        pack: Option<PackId>,
    },
    /// The classes that are taught from this device, and those that it has joined.
    Classes,
    /// That page, with more results by device.
    TakeIn(Arc<[HandOver]>),
    /// The results by device that have been taken in.
    ByDevice,
    Teaching(TeachingRoute),
    Lesson(LessonRoute),
    SetPin {
        back: Box<Route>,
    },
    Grid {
        scope: Scope,
        pack: PackId,
    },
    /// One row of a grid, turned to the `attempt` with this index.
    Pupil {
        sheet: Arc<Sheet>,
        row: usize,
        attempt: usize,
    },
}

/// Cards that come back to the editor, to become the level's own.
#[derive(Clone)]
pub(crate) enum ReturnedCards {
    Solution(Program),
    Start(Task, Program),
}

/// A level that the player has won, or has put a bug in.
#[derive(Clone)]
pub(crate) struct Dare {
    pub(crate) board: AnyLevel,
    pub(crate) score: usize,
    /// Her winning program, if a bug can be planted in it.
    pub(crate) program: Option<Program>,
    /// Its place among the children's boards, if it has one.
    pub(crate) id: Option<LevelRef>,
}

/// The level that is being made or changed, and by whom.
#[derive(Clone)]
pub(crate) struct EditedLevel {
    pub(crate) id: LevelRef,
    pub(crate) is_behind_gate: bool,
    /// If it is laid out for a table: the board to begin with, and the animal in each of its seats.
    pub(crate) table: Option<Arc<(AnyLevel, Vec<u8>)>>,
}

impl Route {
    pub(crate) fn gate(beyond: Self, back: Self) -> Self {
        Self::Gate { beyond: Box::new(beyond), back: Box::new(back) }
    }

    /// A board for several players leads to the seating.
    pub(crate) fn to_play(id: LevelRef, board: &AnyLevel) -> Self {
        match board {
            AnyLevel::Turtles(level) if level.players().len() == 1 => Self::Level(id),
            AnyLevel::Mice(level) if level.maze().is_some() => Self::Level(id),
            _ => Self::Seating { game: GameId::of(board), board: Some(id) },
        }
    }

    /// The last world's leads on to the ending of the whole course.
    pub(crate) fn ending(world: PackId, then: Self) -> Self {
        let is_last = WORLDS.last().is_some_and(|last| last.id == world.as_str());
        Self::Ending { world, then: Box::new(if is_last { Self::CourseEnding } else { then }) }
    }

    pub(crate) fn edit(edited: EditedLevel) -> Self {
        Self::BoardEditor { edited, history: Vec::new(), laid: None }
    }

    /// `None` unless this is the editor.
    pub(crate) fn with_laid(&self, laid: ReturnedCards) -> Option<Self> {
        let Self::BoardEditor { edited, history, .. } = self.clone() else { return None };
        Some(Self::BoardEditor { edited, history, laid: Some(laid) })
    }

    pub(crate) fn add_pack() -> Self {
        Self::AddPack { typed: String::new() }
    }

    pub(crate) fn catalogue() -> Self {
        Self::Catalogue { typed: None }
    }

    /// Opens `source`, and comes back here if nothing comes of it.
    pub(crate) fn opening(self, source: ImportSource) -> Self {
        match source {
            ImportSource::File(bytes) if pawgram_saves::is_backup(&bytes) => Self::Restore(bytes),
            source => Self::Open { source, from: Box::new(self) },
        }
    }

    #[deny(clippy::wildcard_enum_match_arm, reason = "each new route must say which it is")]
    pub(crate) fn is_behind_gate(&self) -> bool {
        match self {
            Self::Home
            | Self::AlreadyOpen
            | Self::Players
            | Self::PlayerEditor { .. }
            | Self::Map { .. }
            | Self::Worlds
            | Self::Mazes
            | Self::MazeWorlds
            | Self::EndlessMazeSetUp { .. }
            | Self::EndlessMaze
            | Self::Dare { .. }
            | Self::NewBoard
            | Self::Den
            | Self::Ending { .. }
            | Self::CourseEnding
            | Self::Level(_)
            | Self::LevelWithHelper(_)
            | Self::EndlessSetUp { .. }
            | Self::Endless
            | Self::Seating { .. }
            | Self::Table(_)
            | Self::TableResults(_)
            | Self::Reseat(_)
            | Self::Newcomer { .. }
            | Self::Rules(_)
            | Self::CardCount
            | Self::Shelf { .. }
            | Self::OurBoards
            | Self::Gate { .. }
            | Self::Lesson(_)
            | Self::Interrupted => false,
            Self::Trial { back, .. }
            | Self::MazeTrial { back, .. }
            | Self::LayStart { back, .. } => back.is_behind_gate(),
            Self::BoardEditor { edited, .. } => edited.is_behind_gate,
            Self::PackEditor { .. }
            | Self::GrownUps
            | Self::Settings
            | Self::ManagePlayers
            | Self::Guide
            | Self::Privacy
            | Self::Backup
            | Self::Restore(_)
            | Self::Packs
            | Self::Pack(_)
            | Self::PackLevel { .. }
            | Self::Library
            | Self::Plan { .. }
            | Self::NewClass { .. }
            | Self::Certificates
            | Self::AddPack { .. }
            | Self::ErrandFailed
            | Self::Catalogue { .. }
            | Self::Open { .. }
            | Self::Preview { .. }
            | Self::Code { .. }
            | Self::DeviceResults
            | Self::HandOver { .. }
            | Self::Classes
            | Self::TakeIn(_)
            | Self::ByDevice
            | Self::Teaching(_)
            | Self::SetPin { .. }
            | Self::Grid { .. }
            | Self::Pupil { .. } => true,
        }
    }
}
