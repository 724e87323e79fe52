use pawgram_rules::Square;
use pawgram_rules::turtles::Card::{Forward, Laser, Right};
use pawgram_rules::turtles::{Game, Level, Mode};
use pawgram_solver::{Hint, Place, first_wrong_card, hint, hint_at_slip};

use super::boards::{ample, cards, level, limited};

const CORNER: &str = ">..#/##.#/##*#";
const STAIRS: &str = ">.###/#..##/##..#/###../####*";

fn main_row(index: usize) -> Place {
    Place { in_function: false, index }
}

fn function_row(index: usize) -> Place {
    Place { in_function: true, index }
}

fn hint_for(level: Level, laid: &str) -> Hint {
    hint(&Game::new(level), 0, &cards(laid), &ample()).unwrap()
}

fn blamed(rows: &str, mode: Mode, laid: &str) -> Option<Place> {
    let mut game = Game::new(level(rows, mode));
    game.play(&cards(laid)).unwrap();
    first_wrong_card(&game, 0, &cards(laid), &ample())
}

#[test]
fn the_waypoint_is_the_end_of_the_stretch_the_ice_or_the_jewel() {
    let head_for = |rows, laid| hint_for(level(rows, Mode::Program), laid).head_for;
    assert_eq!(head_for(CORNER, ""), Square::new(2, 0));
    assert_eq!(head_for(CORNER, "FF"), Square::new(2, 2));
    assert_eq!(head_for(CORNER, "FFRFF"), Square::new(2, 2));
    assert_eq!(head_for("^I.*", ""), Square::new(1, 0));
}

#[test]
fn a_bump_must_go_and_the_right_card_takes_its_place() {
    let hint = hint_for(level(CORNER, Mode::Program), "FFFFF");
    assert_eq!((hint.wrong_card, hint.next_card), (Some(main_row(2)), Some((main_row(2), Right))));
    assert!(hint.is_replacement);
}

#[test]
fn a_card_that_only_comes_too_soon_is_kept() {
    let hint = hint_for(level(CORNER, Mode::Program), "FFFL");
    assert_eq!((hint.wrong_card, hint.next_card), (None, Some((main_row(2), Right))));
    assert!(!hint.is_replacement);
}

#[test]
fn a_bump_must_go_even_if_the_turtle_arrives() {
    let hint = hint_for(level(CORNER, Mode::Program), "FFFRFF");
    assert_eq!((hint.wrong_card, hint.next_card), (Some(main_row(2)), None));
    assert_eq!(hint_for(level(">.#/#*#", Mode::ThreeCards), "FRF").wrong_card, None);
    assert_eq!(hint_for(level("^*", Mode::ThreeCards), "FRF").wrong_card, Some(main_row(0)));
}

#[test]
fn the_steps_that_are_still_right_are_counted_through_the_frogs() {
    let hint = hint_for(level(STAIRS, Mode::Function), "CCLCC:FRFL");
    assert_eq!((hint.wrong_card, hint.goes_wrong_after), (Some(main_row(2)), 8));
    assert_eq!(hint.head_for, Square::new(3, 2));
    assert_eq!(hint_for(level(STAIRS, Mode::Function), "CCCC:FRFL").goes_wrong_after, 16);
}

#[test]
fn edits_come_in_the_order_in_which_their_cards_run() {
    let wrong_card = |laid| hint_for(level(STAIRS, Mode::Function), laid).wrong_card;
    assert_eq!(wrong_card("LCCCC:FRFR"), Some(main_row(0)));
    assert_eq!(wrong_card("CCLCC:FRFR"), Some(function_row(3)));
}

#[test]
fn a_full_row_loses_a_card_before_it_gains_one() {
    let hint = hint_for(limited(">I../###*", Mode::Program, 6), "FFFRLF");
    assert_eq!((hint.wrong_card, hint.program), (Some(main_row(4)), cards("ZFFFRF")));
}

#[test]
fn a_turn_of_three_cards_is_mended_too() {
    let edit = |laid| {
        let hint = hint_for(level(">I../###*", Mode::ThreeCards), laid);
        (hint.wrong_card, hint.next_card)
    };
    assert_eq!(edit("FF"), (None, Some((main_row(0), Laser))));
    assert_eq!(edit("FFF"), (Some(main_row(0)), Some((main_row(0), Laser))));
    assert_eq!(edit("ZFF"), (None, None));
}

#[test]
fn an_overshoot_must_go_with_nothing_in_its_place() {
    let hint = hint_for(level(">*.", Mode::Program), "FF");
    assert_eq!((hint.wrong_card, hint.next_card), (Some(main_row(1)), None));
}

#[test]
fn a_push_that_loses_the_jewel_must_go() {
    assert_eq!(hint_for(level(">C.*/...#", Mode::OneCard), "F").wrong_card, Some(main_row(0)));
}

#[test]
fn a_detour_is_built_on_if_that_takes_fewer_edits_and_keeps_to_the_limit() {
    let hint = hint_for(level(CORNER, Mode::Program), "FLRFRF");
    assert_eq!((hint.wrong_card, hint.program), (None, cards("FLRFRFF")));
    assert_eq!(hint_for(level(CORNER, Mode::Program), "FLR").program, cards("FFRFF"));
    assert_eq!(hint_for(limited(CORNER, Mode::Program, 6), "FLR").wrong_card, Some(main_row(1)));
}

#[test]
fn a_forgotten_laser_is_inserted_and_the_rest_is_spared() {
    let hint = hint_for(level(">I./##*", Mode::Program), "FFRF");
    assert_eq!((hint.wrong_card, hint.next_card), (None, Some((main_row(0), Laser))));
}

#[test]
fn after_a_failed_run_the_hint_starts_from_before_it() {
    let mut game = Game::new(level(CORNER, Mode::Program));
    game.play(&cards("FFR")).unwrap();
    let hint = hint(&game, 0, &cards("FFR"), &ample()).unwrap();
    assert_eq!(hint.next_card, Some((main_row(3), Forward)));
}

#[test]
fn the_repeats_are_the_squares_of_each_call() {
    let hint = hint_for(level(STAIRS, Mode::Function), "");
    assert_eq!(hint.program, cards("CCCC:FRFL"));
    assert_eq!(hint.repeats.len(), 4);
    assert_eq!(hint.repeats[1], [[1, 1], [2, 1], [2, 2]].map(Square::from));
    assert!(hint_for(level(CORNER, Mode::Function), "").repeats.is_empty());
}

#[test]
fn a_frog_with_no_function_gets_one() {
    let hint = hint_for(level(STAIRS, Mode::Function), "CC");
    assert_eq!((hint.wrong_card, hint.next_card), (None, Some((function_row(0), Forward))));
}

#[test]
fn the_child_keeps_a_function_of_her_own() {
    let hint = hint_for(level(">........*", Mode::Function), "CC:FFFF");
    assert_eq!((hint.wrong_card, hint.program), (None, cards("CCF:FFFF")));
}

#[test]
fn a_bump_in_the_first_call_is_the_fault_of_the_function() {
    let hint = hint_for(level(STAIRS, Mode::Function), "C:FF");
    assert_eq!((hint.wrong_card, hint.next_card), (None, Some((function_row(1), Right))));
    assert_eq!(blamed(STAIRS, Mode::Function, "CC:FF"), Some(function_row(1)));
    assert_eq!(blamed(CORNER, Mode::Function, "CC:FF"), Some(main_row(1)));
}

#[test]
fn there_is_no_hint_without_a_way_or_a_turtle() {
    let game = Game::new(level(">#*", Mode::Program));
    assert_eq!([0, 1].map(|seat| hint(&game, seat, &cards(""), &ample())), [None, None]);
}

#[test]
fn a_teacher_points_at_the_wrong_turn_not_at_the_bump_that_follows() {
    assert_eq!(blamed(CORNER, Mode::Program, "FFLFF"), Some(main_row(2)));
    assert_eq!(blamed(CORNER, Mode::Program, "FFFRF"), Some(main_row(2)));
    assert_eq!(blamed(">*./...", Mode::Program, "FRF"), Some(main_row(2)));
    assert_eq!(blamed(">C.*/...#", Mode::Program, "FR"), Some(main_row(0)));
}

#[test]
fn cards_that_merely_stop_short_are_not_blamed() {
    assert_eq!(blamed(CORNER, Mode::Program, "FFR"), None);
    assert_eq!(blamed(CORNER, Mode::Program, "FLRFRF"), None);
    assert_eq!(blamed(STAIRS, Mode::Function, "CC:FRFL"), None);
    assert_eq!(blamed(CORNER, Mode::Program, "FFRFF"), None);
}

#[test]
fn the_hint_at_the_slip_keeps_to_her_route_where_the_fewest_edits_would_leave_it() {
    let game = Game::new(level(".....*/..##../.####./>.....", Mode::Program));
    let places = |laid: &str| {
        [hint, hint_at_slip]
            .map(|hint| hint(&game, 0, &cards(laid), &ample()).unwrap().place().unwrap().index)
    };
    let [fewest, at_slip] = places("FFFFFRFFFFFF");
    assert!(fewest != 5 && at_slip == 5, "{fewest} and {at_slip}");
    assert_eq!(places("FFFFFLFFFLFF")[1], 10, "the step that leaves the jewel");
}
