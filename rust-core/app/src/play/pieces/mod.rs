//! How cards, tiles, walls and modes look and what they are called, on any screen.

mod answer;
mod card_row;
mod maze_marks;
mod modes;
mod mouse_cards;
mod rule_picture;
mod thumbnails;
mod tiles;
mod turtle_cards;
mod walls;

pub(crate) use answer::Answer;
pub(crate) use card_row::card_row;
pub(crate) use maze_marks::{cheese_place, draw_label, draw_numbers, numbers_of};
pub(crate) use modes::{mode_art, mode_name, mode_number, mode_rule, side_path_art};
pub(crate) use rule_picture::rule_picture;
pub(crate) use thumbnails::{
    mouse_thumbnail, thumbnail, thumbnail_for, thumbnail_of_run, turtle_thumbnail, with_badge,
};
pub(crate) use tiles::{ground_art, piece_art, thing_name, tile_name};
pub(crate) use turtle_cards::{brackets_in_words, numbered_rows, program_rows};
pub(crate) use walls::{draw_wall, draw_wall_slot};
