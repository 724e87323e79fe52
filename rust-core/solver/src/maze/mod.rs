//! Par, hints and new levels for a mouse alone in a maze.

mod generate;
mod graph;
mod hint;
mod slip;
mod tour;

use pawgram_rules::mice::Level;

pub use self::generate::generate;
use self::graph::Graph;
pub use self::hint::{Hint, hint};
pub use self::slip::{hint_at_slip, wrong_turn};
pub use self::tour::Way;
use self::tour::way_on;
use crate::Budget;

/// A level that is no maze is unsolvable.
pub fn solve(level: &Level, budget: &Budget) -> Way {
    Graph::new(level).map_or(Way::Unsolvable, |graph| way_on(&graph, &[], &mut budget.start()))
}
