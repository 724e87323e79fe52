//! What every game shares: one screen over the `Game` trait, and its parts.

mod action;
mod advice;
mod adviser;
mod animal;
mod badges;
mod board;
mod coach;
mod coach_layout;
mod critter;
mod ending;
mod finale;
mod flat_layout;
mod game;
mod life;
mod menu;
mod mover;
mod moving;
mod offers;
mod onward;
mod party;
mod pieces;
mod playback;
mod portraits;
mod program_editor;
mod raised_paw;
mod ribbon;
mod rival;
mod screen;
mod slide;
mod source;
mod table;
mod table_game;
mod table_layout;
mod taught;
mod teaching_hand;
mod too_small;
mod tray;
mod turn_marker;

pub(crate) use action::PlayAction;
pub(crate) use animal::draw_animal;
pub(crate) use board::{
    BoardView, Ghost, GhostSpot, Pose, SquareOrLine, animal_facing, degrees, describe_square,
    direction_name, line_name, square_id, square_name, squares_along, steps_between, turn_degrees,
};
pub(crate) use coach::{Prompt, after_news, and_then, titled};
pub(crate) use ending::{Ending, draw_crowned};
pub(crate) use flat_layout::sides_of;
pub(crate) use game::{Game, GameView, TableOf};
pub(crate) use menu::{new_game_choice, restart_choice, show_me_choice, table_choices};
pub(crate) use mover::Gesture;
pub(crate) use party::draw_confetti;
pub(crate) use pieces::{
    Answer, brackets_in_words, card_row, cheese_place, draw_label, draw_numbers, draw_wall,
    draw_wall_slot, ground_art, mode_art, mode_name, mode_number, mode_rule, mouse_thumbnail,
    numbered_rows, numbers_of, piece_art, program_rows, rule_picture, side_path_art, thing_name,
    thumbnail, thumbnail_for, thumbnail_of_run, tile_name, turtle_thumbnail, with_badge,
};
pub(crate) use playback::{Beat, Cue, pace};
pub(crate) use portraits::draw_portraits;
pub(crate) use program_editor::{
    CardId, Edit, EditOutcome, HandRules, Mark, Objection, PlayingCard, ProgramEditor, Row, Rows,
    Sign, Signs, Spot, TrayButton, TrayLayout,
};
pub(crate) use ribbon::ribbon_place;
pub(crate) use screen::{GameScreen, Helper};
pub(crate) use table::Table;
pub(crate) use table_game::{
    ChairChoice, Door, HouseRule, QuickStart, Rule, SeatStanding, Standings, TableGame,
};
pub(crate) use table_layout::{TableLayout, TrayNeeds, can_lie_flat};
pub(crate) use taught::Taught;
pub(crate) use teaching_hand::Pointing;
pub(crate) use tray::Tray;

pub(crate) use badges::{cards_of_par, count_of_par, draw_score};
pub(crate) use finale::{Finale, cards_against_par, draw_ways_on, play_again};
pub(crate) use offers::{offer_to_show, offers};
pub(crate) use onward::{endless_set_up, map_of};
pub(crate) use rival::{dare_in_words, dare_outcome, draw_rival};
pub(crate) use source::PlaySource;
pub(crate) use turn_marker::TurnMarker;
