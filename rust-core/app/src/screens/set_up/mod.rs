//! Before and after a game: seats, boards, rules, endless levels, a table's results and the shelf.

mod board_choice;
mod boards;
mod carrying_over;
mod company;
mod difficulty;
mod endless;
mod fresh_levels;
mod game_starter;
mod next_step;
mod player_lines;
mod questions;
mod quick_starts;
mod reseating;
mod results;
mod rules;
mod seating;
mod seating_action;
mod shelf;
mod start_buttons;
mod starts;

pub(crate) use endless::EndlessPage;
pub(crate) use results::ResultsPage;
pub(crate) use rules::RulesPage;
pub(crate) use seating::SeatingPage;
pub(crate) use shelf::ShelfPage;
