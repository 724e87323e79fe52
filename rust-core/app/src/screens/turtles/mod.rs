//! Turtle Trails, for one child in a level or for a family round the table.

mod action;
mod attempt;
mod beats;
mod board;
mod company;
mod countdown;
mod crown;
mod dead_end;
mod detour;
mod finale;
mod flashes;
mod game;
mod hints;
mod lesson;
mod mistakes;
mod next_move;
mod onlooker;
mod opening;
mod pose;
mod predicting;
mod prompts;
mod refusals;
mod rule_book;
mod saving;
mod several_boards;
mod spoken_board;
mod start_layer;
mod table_game;
mod table_tips;
mod tray;
mod turns;
mod view;

pub(crate) use game::TurtleTrails;
pub(crate) use opening::SoloGame;
pub(crate) use start_layer::StartLayer;
pub(crate) use table_game::TurtleTable;
