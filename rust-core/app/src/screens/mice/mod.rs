//! Cheese Chase, and the mazes that one mouse runs alone.

mod action;
mod beats;
mod board;
mod card_count;
mod company;
mod computer;
mod die;
mod example_row;
mod game;
mod ideas;
mod lesson;
mod maze;
mod picking;
mod pieces;
mod pointing;
mod pose;
mod prompts;
mod rule_book;
mod score;
mod spare_cards;
mod spoken_board;
mod table_game;
mod tie;
mod tray;
mod turns;
mod view;

pub(crate) use card_count::CardCountScreen;
pub(crate) use game::CheeseChase;
pub(crate) use table_game::MouseTable;

pub(crate) use maze::MazeGame;
