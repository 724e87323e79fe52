use pawgram_rules::turtles::{Mode, Program};
use pawgram_rules::{Square, mice, turtles};
use pawgram_solver::BracketIdea;
use pawgram_solver::mouse::Skill;
use serde::{Deserialize, Serialize};

/// One place at the table, and the help that it gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chair {
    /// Which of the four turtles or mice, from 0.
    pub animal: u8,
    pub mode: Mode,
    pub computer: Option<Skill>,
    pub no_ghost: bool,
    pub no_hints: bool,
    pub nibble: bool,
    /// `None` is the animal's own.
    pub voice: Option<u8>,
    /// The saved player who sits here. `None` is a guest, or the computer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<super::Identity>,
    pub sits_out: bool,
    /// Of a tablet that lies flat, in quarter turns clockwise from the bottom. `None` is the usual one.
    pub side: Option<u8>,
}

/// Who plays, and how: all that "play again" needs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seating {
    /// In the order of play.
    pub chairs: Vec<Chair>,
    /// The animal that starts.
    pub youngest: u8,
    /// Somebody has said so, and it is no guess.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_youngest_named: bool,
    pub lay_flat: bool,
    /// The pack and level of the board. `None` is the standard one.
    pub board: Option<(String, String)>,
    /// A new board each game, with the obstacles that are switched on.
    pub fresh_board: bool,
    pub difficulty: Difficulty,
    pub no_traps: bool,
    /// After Run, a person moves the piece card by card.
    pub move_yourself: bool,
    /// Tells one game from another on the shelf.
    pub serial: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

/// The kind of level that endless play makes for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRequest {
    pub mode: Mode,
    pub obstacles: super::Obstacles,
    pub difficulty: Difficulty,
    /// In place of the mode.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub brackets: Option<BracketIdea>,
    #[serde(default)]
    pub puzzle: Puzzle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Puzzle {
    /// Finding a way to the jewel.
    #[default]
    Trail,
    Mending,
    Maze,
}

/// Turtle Trails in play. It holds its level, so it outlives changes to a pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurtleSave {
    pub game: turtles::Game,
    /// Each seat's half-built rows.
    pub drafts: Vec<Program>,
    pub seating: Seating,
    /// The par of a level for one.
    #[serde(default)]
    pub par: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guess: Option<Guess>,
}

/// In a predicting level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub flag: Square,
    /// How often the cards have been run.
    pub tries: usize,
}

/// A maze in play. It holds its level too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MazeSave {
    pub level: mice::Level,
    pub cards: Vec<mice::Card>,
    /// Whether the mouse stands where the cards have led, and not at its start.
    pub has_run: bool,
    pub par: Option<usize>,
}

impl MazeSave {
    pub fn new(level: mice::Level, par: Option<usize>) -> Self {
        Self { level, cards: Vec::new(), has_run: false, par }
    }

    pub fn is_won(&self) -> bool {
        self.has_run && self.level.run_maze(&self.cards).is_ok_and(|run| run.is_won())
    }
}

/// The cards that are marked as wrong in the game that was last in view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WrongCards {
    /// The checksum of its level.
    pub board: u32,
    pub marks: Vec<WrongCard>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WrongCard {
    pub seat: usize,
    /// The mark holds only for these rows.
    pub rows: Program,
    pub in_function: bool,
    /// Beyond the row's end, if the cards were right but too few.
    pub index: usize,
}

/// Cheese Chase in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MouseSave {
    pub game: mice::Game,
    /// The half-built row of the seat that has rolled.
    pub draft: Vec<mice::Card>,
    pub seating: Seating,
}

/// The released name of [`LevelRequest`].
pub type Wish = LevelRequest;
