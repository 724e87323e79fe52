//! Cheese Chase.

use std::collections::BTreeSet;

use pawgram_app::TouchPhase::{Down, Up};
use pawgram_app::Window;
use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use pawgram_rules::mice::Roll;
use pawgram_saves::{Chair, Key, Seating};
use pawgram_solver::mouse::Skill;

use crate::levels::announcements;

const EIGHT_WALLS: &str = r#", "walls": [[[1,0],[1,1]], [[1,1],[1,2]], [[2,0],[2,1]], [[2,1],[2,2]],
    [[3,0],[3,1]], [[3,1],[3,2]], [[4,0],[4,1]], [[4,1],[4,2]]]"#;

/// Two mice on a small board, where the first is about to roll `roll`.
pub fn about_to_roll(window: Window, roll: Roll, more: &str, no_ghost: bool) -> Device {
    let seating =
        Seating { chairs: vec![Chair { no_ghost, ..Chair::default() }], ..Seating::default() };
    Device::with_mice(window, roll, &format!(r#""cheese": [[5, 1], [5, 2]] {more}"#), seating)
}

fn little_one() -> Seating {
    Seating { chairs: vec![Chair { nibble: true, ..Chair::default() }], ..Seating::default() }
}

fn rolled(roll: Roll, more: &str) -> Device {
    let mut device = about_to_roll(window(360.0, 640.0), roll, more, false);
    device.tap("die");
    device
}

#[test]
fn there_are_slots_for_exactly_the_number_rolled_and_one_for_the_jump() {
    let mut device = rolled(Roll::Number(3), "");
    assert!(device.has("main-4") && !device.has("main-5"));
    device.lay("LLLLJJ");
    assert_eq!(device.row("main"), "LLLJ");
}

#[test]
fn closing_the_app_never_gives_a_second_roll_and_keeps_the_laid_cards() {
    let mut device = about_to_roll(window(360.0, 640.0), Roll::Number(4), "", false);
    device.press("die");
    let mut device = device.restart();
    assert!(!device.has("die"));
    device.lay("RF");
    let device = device.restart();
    assert_eq!((device.label("rolled"), device.row("main").as_str()), ("Rolled 4.", "RF"));
}

#[test]
fn a_refused_row_is_shown_even_with_no_ghost_and_costs_nothing() {
    let mut device = about_to_roll(window(360.0, 640.0), Roll::Number(2), "", true);
    device.tap("die");
    device.lay("L");
    let with_one_card = device.sprites.len();
    device.lay("F");
    assert_eq!(device.sprites.len(), with_one_card, "a card in place of a slot");
    assert!(!device.shows(Art::BoardPaw) && !device.shows(Art::EffectBump), "no ghost");
    device.effects.clear();
    device.tap("run");
    assert_eq!(
        announcements(&mut device),
        ["Card 2: That leaves the board. Press the bug, or change the card."]
    );
    assert!(device.label("main-2").contains("went wrong"));
    assert_eq!(
        device.sprites.len(),
        with_one_card + 5,
        "the ghost on its disc, the bump, the mark and the hand"
    );
    device.tap("bug");
    device.lay("R");
    device.tap("run");
    assert!(device.has("next-turn"));
}

#[test]
fn in_a_full_row_a_tapped_card_takes_the_place_of_the_one_that_went_wrong() {
    let mut device = rolled(Roll::Number(2), "");
    device.lay("LF");
    assert!(device.label("main-2").contains("went wrong"));
    device.lay("R");
    assert_eq!(device.row("main"), "LR");
    device.lay("L");
    assert_eq!(device.row("main"), "LR", "nothing is wrong now");
}

#[test]
fn a_short_row_is_told_how_many_cards_it_lacks_and_of_the_jump_only_if_it_has_one() {
    let mut device = rolled(Roll::Number(3), "");
    device.lay("L");
    device.tap("run");
    assert!(device.writing().contains("Lay 2 more cards. To stay there, fill the row"));
}

#[test]
fn a_short_row_is_not_told_to_fill_up_with_turns_where_a_step_would_take_a_cheese() {
    let players = r#"[{"at": [0, 3], "facing": "north"}, {"at": [3, 0], "facing": "south"}]"#;
    let json = format!(
        r#"{{"game": "mice", "size": [4, 4], "players": {players}, "cheese": [[0, 1], [3, 3]], "warps": [[1, 1], [2, 2], [2, 1], [1, 2]]}}"#
    );
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), &json, Seating::default());
    device.tap("die");
    device.lay("F");
    device.press("run");
    assert!(device.writing().contains("Lay 1 more card.") && !device.writing().contains("fill"));
    device.settle();
    device.follow_hand();
    assert_eq!(device.row("main"), "FF");
}

#[test]
fn a_card_selected_in_a_full_row_asks_for_its_replacement() {
    let mut device = rolled(Roll::Number(2), "");
    device.lay("LL");
    device.tap("main-1");
    assert!(device.writing().contains("Tap the card that goes there instead."));
    device.lay("R");
    assert_eq!(device.row("main"), "RL");
}

#[test]
fn a_pad_is_chosen_while_laying_the_card_and_the_bug_undoes_the_run_but_not_the_roll() {
    let mut device = rolled(Roll::Number(2), "");
    device.lay("F");
    device.tap("square-3-1");
    assert_eq!(device.label("main-1"), "Card 1: Forward, then warp to Column 4, row 3");
    device.tap("main-1 square-4-1");
    device.lay("F");
    device.tap("run");
    assert_eq!(
        (device.square_with("Leaf Mouse facing"), device.label("portrait-1")),
        (Some("square-5-1"), "Leaf Mouse: 1 cheese")
    );

    device.tap("bug");
    assert_eq!(
        (device.label("portrait-1"), device.label("rolled")),
        ("Leaf Mouse: 0 cheeses", "Rolled 2.")
    );
    device.drag("main-2", "main-1");
    assert!(!device.words().contains("then warp"), "the card no longer enters a pad");
}

#[test]
fn a_wall_is_previewed_on_the_nearest_line_and_placed_by_the_tick() {
    let mut device = rolled(Roll::Wall, "");
    assert!(!device.can("confirm") && device.shows(Art::BoardWallSlot));
    let (x, y) = device.centre("square-2-1");
    device.touch(0, Down, (x + 9.0, y + 2.0));
    device.touch(0, Up, (x + 9.0, y + 2.0));
    assert!(device.node("line-2-1-east").is_selected && device.square_with("a wall").is_none());
    device.tap("confirm");
    assert_eq!(device.square_with("a wall going right"), Some("square-2-1"));
    device.tap("bug");
    assert!(device.square_with("a wall").is_none() && device.has("confirm"));
}

#[test]
fn with_eight_walls_standing_one_is_moved_or_they_are_left() {
    let mut device = rolled(Roll::Wall, EIGHT_WALLS);
    device
        .tap("line-1-0-south confirm bug line-4-1-south confirm square-0-0 line-0-0-east confirm");
    assert!(
        device.label("square-0-0").contains("a wall going right")
            && !device.label("square-4-2").contains("wall")
    );
    device.tap("bug leave-walls");
    assert!(device.has("next-turn") && device.label("square-4-2").contains("wall"));
}

#[test]
fn ten_rounds_with_no_cheese_bring_the_offer_to_stop_and_count() {
    let mut device = about_to_roll(window(360.0, 640.0), Roll::Number(1), EIGHT_WALLS, false);
    for _ in 0..20 {
        assert!(!device.has("stop"));
        device.tap("die");
        if device.has("leave-walls") {
            device.tap("leave-walls next-turn");
        } else {
            device.lay("LLLLL");
            device.tap("run next-turn");
        }
    }
    device.tap("stop onward");
    assert!(device.words().contains("Leaf Mouse and Heart Mouse win!"));
}

#[test]
fn the_hand_leads_a_lone_child_through_a_whole_game_against_the_computer() {
    let mut device = Device::phone();
    device.tap("cheese-chase animal-2 more chair-4 chair-4-clever start");
    assert_eq!(device.label("portrait-2"), "Star Mouse: 0 cheeses");
    for _ in 0..3_000 {
        match () {
            () if device.has("onward") => break,
            () if device.has("share") => device.tap("share"),
            () if device.has("hand-at") => device.follow_hand(),
            () => device.tap("menu show-me"),
        }
    }
    device.tap("onward");
    assert!(device.words().contains("1. Leaf Mouse: 6 cheeses"), "{}", device.words());
    device.tap("again");
    assert!(device.label("summary").contains("Where does the next warp pad go?"));
}

#[test]
fn lying_flat_the_hand_leads_from_the_last_cheese_to_the_count() {
    let seating = Seating { lay_flat: true, ..Seating::default() };
    let mut device =
        Device::with_mice(window(1280.0, 800.0), Roll::Number(2), r#""cheese": [[0, 1]]"#, seating);
    device.tap("seat1-die seat1-hand-right seat1-hand-forward seat1-run menu show-me");
    device.follow_hand();
    assert!(device.has("seat1-onward"));
}

#[test]
fn the_ghost_switched_off_during_the_computer_s_turn_is_the_child_s() {
    let mut device = Device::phone();
    device.tap("cheese-chase animal-2 more chair-4 chair-4-clever start");
    device.follow_hand();
    device.press("confirm");
    while !device.node("portrait-2").is_selected {
        device.wait(100);
    }
    device.wait(400);
    device.tap("menu");
    device.tap("ghost close menu");
    assert_eq!(device.label("ghost"), "Ghost off");
}

#[test]
fn a_row_that_ends_on_a_pad_runs_once_a_pad_is_touched_and_that_may_be_the_same_one() {
    for (pad, ends_at) in [
        ("square-3-2", "square-3-2"),
        ("square-1-0", "square-1-0"),
        ("square-3-2 square-1-0", "square-1-0"),
    ] {
        let mut device = rolled(Roll::Number(1), "");
        device.lay("F");
        assert!(!device.can("run") && !device.has("confirm"));
        for too_soon in ["run", "hand-left"] {
            device.press(too_soon);
            assert!(
                device.writing().contains("Tap a pad to pop out there, or the same one to stay.")
            );
        }
        device.tap(pad);
        assert!(device.writing().contains("Press run,"), "{}", device.writing());
        device.tap("run");
        assert_eq!(device.square_with("Leaf Mouse facing"), Some(ends_at));
    }
}

#[test]
fn laying_on_stays_on_a_pad_and_a_tap_on_its_card_asks_again_until_it_is_let_go() {
    let mut device = rolled(Roll::Number(2), "");
    device.lay("FF");
    assert!(device.can("run") && !device.words().contains("then warp"));
    device.tap("main-1");
    assert!(!device.can("run"));
    device.tap("main-1");
    assert!(device.can("run"));
}

#[test]
fn run_is_off_until_the_roll_is_laid_and_says_what_is_missing() {
    let mut device = rolled(Roll::Number(2), "");
    device.lay("L");
    assert!(!device.can("run"));
    device.press("run");
    assert!(device.writing().contains("Lay 1 more card. To stay there"));
    device.lay("L");
    assert!(device.can("run"));
}

#[test]
fn a_touch_on_a_pad_with_a_mouse_on_it_says_so_and_picks_no_other() {
    let json = r#"{"game": "mice", "size": [4, 2], "cheese": [[3, 1]], "warps": [[1, 0], [2, 0], [3, 0], [0, 1]],
        "players": [{"at": [0, 0], "facing": "east"}, {"at": [3, 0], "facing": "south"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(1), json, Seating::default());
    device.tap("die hand-forward");
    device.touch_once(device.centre("square-3-0"));
    assert!(device.writing().contains("A mouse is on that pad.") && !device.can("run"));
}

#[test]
fn a_pad_tells_its_rule_to_a_screen_reader_too() {
    let mut device = rolled(Roll::Number(2), "");
    assert!(device.can("square-4-1"));
    device.activate("square-4-1");
    assert!(device.writing().contains("can send you to another"));
}

#[test]
fn a_card_s_pad_can_be_changed_later_but_not_by_a_touch_far_from_any() {
    let mut device = rolled(Roll::Number(2), "");
    device.touch_once(device.centre("square-4-1"));
    assert!(device.writing().contains("can send you to another"));
    device.tap("hand-forward hand-left bug square-3-2");
    assert!(device.label("main-1").ends_with("warp to Column 4, row 3"));
    device.touch_once(device.centre("square-0-2"));
    assert!(device.label("main-1").ends_with("warp to Column 4, row 3"));
    device.lay("L");
    device.touch_once(device.centre("square-4-1"));
    assert!(device.label("main-1").ends_with("warp to Column 5, row 2"));
}

#[test]
fn a_row_that_is_at_its_cheese_early_is_told_how_to_fill_up_and_gets_no_red_face() {
    let json = r#"{"game": "mice", "size": [4, 2], "cheese": [[1, 0], [3, 1]], "warps": [[0, 1], [1, 1], [2, 1], [2, 0]],
        "players": [{"at": [0, 0], "facing": "east"}, {"at": [3, 0], "facing": "south"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(3), json, Seating::default());
    device.tap("die hand-forward");
    assert!(device.writing().contains("Lay 2 more cards. To stay there, fill the row"));
    device.press("run");
    assert!(
        !device.shows(Art::CardOops) && device.label("hand-at").to_lowercase().contains("left")
    );
    device.lay("BL");
    assert!(device.writing().contains("only take a cheese if you stop on it"));
    device.tap("run");
    assert!(
        device
            .writing()
            .contains("Leaf Mouse must stop on a cheese to take it. Heart Mouse, it is your turn."),
        "{}",
        device.writing()
    );
}

#[test]
fn the_hand_does_not_send_a_newcomer_to_run_past_a_cheese_that_she_could_have() {
    let json = r#"{"game": "mice", "size": [6, 3], "cheese": [[1, 0]], "warps": [[5, 0], [5, 1], [5, 2], [4, 2]],
        "players": [{"at": [0, 0], "facing": "east"}, {"at": [0, 2], "facing": "east"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), json, Seating::default());
    device.tap("die hand-forward");
    assert!(device.has("hand-at"), "spare cards are new to her");
    device.lay("F");
    assert!(device.writing().contains("Change a card, or press run."));
    device.follow_hand();
    assert_eq!(device.row("main"), "F");
}

#[test]
fn several_steps_into_a_wall_are_taken_back_with_the_bug() {
    let json = r#"{"game": "mice", "size": [3, 3], "cheese": [[1, 1]], "warps": [[0, 1], [2, 1], [1, 2], [2, 2]],
        "players": [{"at": [0, 0], "facing": "east"}, {"at": [0, 2], "facing": "north"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(5), json, Seating::default());
    device.tap("die");
    device.lay("FFFFF");
    device.tap("menu show-me");
    for _ in 0..3 {
        device.follow_hand();
    }
    assert_eq!(device.row("main"), "FF");
}

#[test]
fn a_row_that_cannot_get_off_another_mouse_is_told_the_way_back() {
    let json = r#"{"game": "mice", "size": [2, 4], "cheese": [[0, 1]], "warps": [[0, 2], [1, 2], [0, 3], [1, 3]],
        "players": [{"at": [0, 0], "facing": "east"}, {"at": [1, 0], "facing": "south"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(3), json, Seating::default());
    device.tap("die hand-forward");
    assert!(device.writing().contains("Press the bug"), "{}", device.writing());
}

#[test]
fn the_bulb_shows_a_row_for_the_roll_unless_her_hints_are_off() {
    let mut device = rolled(Roll::Number(3), "");
    assert!(!device.has("hand-at") && !device.can("step"));
    device.tap("hint");
    // Three cards, and the pad that the first one warps to.
    (0..4).for_each(|_| device.follow_hand());
    assert!(device.can("run") && device.can("step") && device.can("hint"), "{}", device.words());

    device.tap("bug menu players more help-1-hints carry-on");
    assert!(device.has("hand-forward") && !device.has("hint"));
}

#[test]
fn the_hand_never_points_at_a_bug_that_would_bring_a_binned_card_back() {
    let mut device = rolled(Roll::Number(3), "");
    device.lay("BBB");
    device.tap("hint");
    for left in ["BB", "B", ""] {
        device.follow_hand();
        assert_eq!(device.row("main"), left);
    }
}

#[test]
fn the_bulb_shows_a_fault_even_with_no_ghost_and_the_line_names_the_bug_only_where_it_would_help() {
    let mut device = about_to_roll(window(360.0, 640.0), Roll::Number(3), "", true);
    device.tap("die");
    device.lay("B");
    device.tap("hint");
    assert!(device.label("main-1").contains("went wrong") && device.has("hand-at"));
    assert!(!device.writing().contains("Follow the hand"));

    let mut device = rolled(Roll::Number(3), "");
    device.lay("BLL");
    device.drag("hand-back", "main-1");
    assert!(device.writing().contains("red face out of the row"), "{}", device.writing());
}

#[test]
fn the_bulb_warps_to_the_pad_that_leads_to_a_cheese() {
    for cheese in ["[5, 1]", "[4, 2]"] {
        let things = format!(r#""cheese": [{cheese}]"#);
        let mut device =
            Device::with_mice(window(360.0, 640.0), Roll::Number(2), &things, Seating::default());
        device.tap("die hint");
        (0..4).for_each(|_| device.follow_hand());
        assert_eq!(device.label("portrait-1"), "Leaf Mouse: 1 cheese", "{cheese}");
    }
}

#[test]
fn the_bulb_takes_back_a_card_that_has_put_the_cheese_out_of_reach() {
    let mut device = rolled(Roll::Number(2), "");
    device.lay("R");
    device.tap("hint");
    // The bug, two cards with a pad between them, and run.
    (0..5).for_each(|_| device.follow_hand());
    assert_eq!(device.label("portrait-1"), "Leaf Mouse: 1 cheese");
}

#[test]
fn the_last_cheese_brings_a_crown_to_tap_and_the_routes_then_give_way_to_the_verdict() {
    let window = window(360.0, 640.0);
    let mut device =
        Device::with_mice(window, Roll::Number(2), r#""cheese": [[0, 1]]"#, Seating::default());
    device.tap("die hand-right hand-forward run");
    assert!(device.writing().contains("That was the last cheese! Tap the crown"));
    assert!(device.shows(Art::ChoiceCrown) && device.has("hand-at") && device.can("bug"));
    device.press("next-turn");
    assert!(device.has("finale"), "she is crowned at once");
    device.wait(5_100);
    assert!(!device.has("finale"), "nothing lies over the routes");
    device.settle();
    assert_eq!(device.label("finale"), "Leaf Mouse wins!");
}

#[test]
fn with_no_cheese_in_reach_the_bulb_still_takes_back_a_card_that_wastes_the_roll() {
    let window = window(360.0, 640.0);
    let mut device =
        Device::with_mice(window, Roll::Number(2), r#""cheese": [[3, 0]]"#, Seating::default());
    device.tap("die hand-left hint");
    device.follow_hand();
    assert_eq!(device.row("main"), "");
}

#[test]
fn on_a_phone_the_next_player_s_roll_starts_her_turn_and_the_bug_waits_until_then() {
    let mut device = rolled(Roll::Number(1), "");
    device.lay("L");
    device.tap("run");
    crate::layout::check_everywhere(&mut device);
    assert!(device.can("next-turn") && device.can("bug") && !device.has("rolled"));
    device.tap("die");
    assert!(device.has("rolled") && !device.can("bug"));
    assert!(device.label("summary").contains("The turn of Heart Mouse."));
}

#[test]
fn a_little_one_who_is_on_her_cheese_may_run_and_has_her_row_filled_with_turns() {
    for nibble in [true, false] {
        let seating =
            Seating { chairs: vec![Chair { nibble, ..Chair::default() }], ..Seating::default() };
        let json = r#"{"game": "mice", "size": [4, 4], "cheese": [[1, 0], [2, 2]], "warps": [[0, 1], [0, 2], [0, 3], [1, 3]],
            "players": [{"at": [0, 0], "facing": "east"}, {"at": [3, 3], "facing": "west"}]}"#;
        let mut device =
            Device::on_mouse_board(window(360.0, 640.0), Roll::Number(3), json, seating);
        device.tap("die hand-forward");
        assert_eq!(device.can("run"), nibble);
        assert_eq!(
            device.showing(Art::CardLeft).len(),
            1 + usize::from(nibble),
            "a pale one in her row"
        );
        assert_eq!(device.has("hand-jump"), !nibble);
        if nibble {
            assert!(device.has("hand-at"), "she cannot read what the pale cards are for");
            device.tap("run");
            assert_eq!(device.label("portrait-1"), "Leaf Mouse: 1 cheese");
            device.tap("bug");
            assert_eq!(device.row("main"), "FRL");
        }
    }
}

#[test]
fn a_little_one_s_odd_spare_card_turns_her_towards_the_next_cheese() {
    for (next, row) in [("[1, 3]", "FR"), ("[1, 0]", "FL")] {
        let seating = little_one();
        let json = format!(
            r#"{{"game": "mice", "size": [4, 4], "cheese": [[1, 1], {next}], "warps": [[3, 0], [3, 1], [3, 2], [0, 3]],
            "players": [{{"at": [0, 1], "facing": "east"}}, {{"at": [3, 3], "facing": "west"}}]}}"#
        );
        let mut device =
            Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), &json, seating);
        device.tap("die hand-forward");

        device.tap("run bug");
        assert_eq!(device.row("main"), row);
    }
}

#[test]
fn a_little_one_has_the_jump_card_only_in_front_of_a_wall() {
    let seating = little_one();
    let board = r#""cheese": [[3, 0]], "walls": [[[1, 0], [2, 0]]]"#;
    let mut device = Device::with_mice(window(360.0, 640.0), Roll::Number(3), board, seating);
    device.tap("die");
    assert!(!device.has("hand-jump"));
    device.tap("hand-forward");
    assert!(device.has("hand-jump"));
    device.tap("hand-left");
    assert!(!device.has("hand-jump"), "she faces the edge");
    device.tap("bug hand-forward");
    assert!(device.has("hand-jump"), "she has run into the wall");
    device.tap("hand-forward");
    assert!(device.writing().contains("jump card"), "{}", device.writing());
    device.tap("bug");
    device.tap("bug hand-jump hand-forward");
    assert_eq!(device.row("main"), "FJF");
}

#[test]
fn the_hand_s_spare_turn_faces_the_cheese_that_is_left() {
    let json = r#"{"game": "mice", "size": [4, 4], "cheese": [[1, 1], [1, 3]], "warps": [[3, 0], [3, 1], [3, 2], [0, 3]],
        "players": [{"at": [0, 1], "facing": "east"}, {"at": [3, 3], "facing": "west"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), json, Seating::default());
    device.tap("die hand-forward hint");
    device.follow_hand();
    assert_eq!(device.row("main"), "FR");
}

#[test]
fn a_run_that_is_stepped_through_says_how_to_go_on() {
    let mut device = rolled(Roll::Number(2), "");
    device.lay("FF");
    device.tap("step");
    assert!(device.writing().contains("Press run to go on"), "{}", device.writing());
    device.tap("run");
    assert!(!device.writing().contains("Paused"));
}

#[test]
fn a_cheese_under_her_nose_is_pointed_out_and_one_tap_mends_the_row() {
    let json = r#"{"game": "mice", "size": [4, 4], "cheese": [[1, 1]], "warps": [[3, 0], [3, 1], [3, 2], [0, 3]],
        "players": [{"at": [0, 1], "facing": "east"}, {"at": [3, 3], "facing": "west"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(1), json, Seating::default());
    device.tap("die hand-right");
    assert!(device.writing().contains("right in front of your nose"), "{}", device.writing());
    device.tap("hand-forward");
    assert_eq!(device.row("main"), "F");
}

#[test]
fn pressing_run_on_a_crash_brings_the_hand_at_once() {
    let mut device = rolled(Roll::Number(2), "");
    device.lay("LF");
    assert!(!device.has("hand-at"));
    device.tap("run");
    assert_eq!(device.centre("hand-at"), device.centre("bug"));
}

#[test]
fn the_hand_takes_a_little_one_s_crash_back_and_then_the_turn_that_led_to_it() {
    let seating = little_one();
    let json = r#"{"game": "mice", "size": [4, 4], "cheese": [[2, 0]], "warps": [[3, 2], [2, 3], [1, 3], [0, 3]],
        "players": [{"at": [0, 0], "facing": "east"}, {"at": [3, 3], "facing": "west"}]}"#;
    let mut device = Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), json, seating);
    device.tap("die hand-left hand-forward");
    for row in ["L", "", "F", "FF"] {
        device.follow_hand();
        assert_eq!(device.row("main"), row);
    }
}

#[test]
fn the_ghost_stands_at_a_cheese_with_no_arrow_to_send_her_on() {
    let mut device = Device::with_mice(
        window(360.0, 640.0),
        Roll::Number(4),
        r#""cheese": [[0, 1]]"#,
        Seating::default(),
    );
    device.tap("die hand-right hand-forward");
    assert!(!device.shows(Art::BoardHeading));
    assert_eq!(device.showing(Art::MouseTop1).len(), 2);
}

#[test]
fn with_one_card_to_lay_the_hand_turns_her_towards_the_cheese() {
    let mut device = Device::with_mice(
        window(360.0, 640.0),
        Roll::Number(1),
        r#""cheese": [[0, 1]]"#,
        Seating::default(),
    );
    device.tap("die hint");
    device.follow_hand();
    assert_eq!(device.row("main"), "R");
}

#[test]
fn the_bulb_takes_a_crash_back_for_one_who_has_been_shown_the_bug() {
    let mut device = rolled(Roll::Number(4), "");
    device.lay("LFFF");
    device.tap("hint hint");
    assert_eq!(device.row("main"), "L");
}

#[test]
fn the_cards_of_the_hand_lie_in_the_same_places_with_and_without_the_jump() {
    let mut little = Device::phone();
    little.tap("cheese-chase play against-the-mouse die");
    let mut big = Device::with_mice(
        pawgram_app::Window::default(),
        Roll::Number(2),
        r#""cheese": [[3, 0]]"#,
        Seating::default(),
    );
    big.tap("die");
    assert!(!little.has("hand-jump") && big.has("hand-jump"));
    assert_eq!(little.centre("hand-right").0, big.centre("hand-right").0);
}

#[test]
fn the_hand_puts_a_wall_beside_the_other_mouse() {
    let mut device = rolled(Roll::Wall, "");
    device.tap("menu show-me");
    device.follow_hand();
    device.tap("confirm");
    let game = device.stored().load(&pawgram_saves::Key::mouse_table()).unwrap().game;
    let position = game.position();
    assert!(position.walls()[0].squares().contains(&position.mice()[1].at));
}

#[test]
fn a_cheese_that_is_touched_says_how_to_get_it() {
    let mut device = rolled(Roll::Number(2), "");
    device.touch_once(device.centre("square-5-1"));
    assert!(device.writing().contains("Your cards take your mouse to the cheese."));
}

#[test]
fn a_little_one_who_touches_a_cheese_is_shown_the_way() {
    let mut device = Device::with_mice(
        window(360.0, 640.0),
        Roll::Number(2),
        r#""cheese": [[5, 1]]"#,
        little_one(),
    );
    device.tap("die");
    assert!(!device.has("hand-at"));
    device.touch_once(device.centre("square-5-1"));
    device.follow_hand();
    assert_eq!(device.row("main"), "F");
}

#[test]
fn a_hint_takes_a_wrong_turn_back_where_she_would_have_to_back_up_after_it() {
    let json = r#"{"game": "mice", "size": [4, 4], "cheese": [[2, 1]], "warps": [[0, 3], [1, 3], [2, 3], [3, 0]],
        "players": [{"at": [1, 1], "facing": "south"}, {"at": [3, 3], "facing": "west"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), json, little_one());
    device.tap("die hand-right hint");
    (0..3).for_each(|_| device.follow_hand());
    assert_eq!(device.row("main"), "LF");
}

#[test]
fn after_a_little_one_s_crash_the_hand_goes_on_back_to_where_a_cheese_is_in_reach() {
    let json = r#"{"game": "mice", "size": [4, 4], "cheese": [[1, 1]], "warps": [[0, 3], [1, 3], [2, 3], [0, 2]],
        "players": [{"at": [1, 0], "facing": "east"}, {"at": [3, 3], "facing": "west"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(3), json, little_one());
    device.tap("die");
    device.lay("FFF");
    device.tap("bug");
    assert_eq!(device.row("main"), "FF");
    device.follow_hand();
    assert_eq!(device.row("main"), "F");
}

#[test]
fn after_two_taps_on_run_the_hand_shows_how_to_go_on() {
    let mut device = rolled(Roll::Number(2), "");
    device.tap("hand-left hand-right");
    device.press("run");
    device.frame(100);
    device.press("run");
    device.settle();
    assert_eq!(device.label("run"), "Go on");
    device.follow_hand();
    assert!(device.can("die"));
}

#[test]
fn one_press_of_the_bug_that_the_hand_shows_rids_a_little_one_of_her_crash() {
    for (nibble, left) in [(true, "L"), (false, "LFF")] {
        let seating =
            Seating { chairs: vec![Chair { nibble, ..Chair::default() }], ..Seating::default() };
        let mut device = Device::with_mice(
            window(360.0, 640.0),
            Roll::Number(4),
            r#""cheese": [[3, 0]]"#,
            seating,
        );
        device.tap("die hint");
        device.lay("LFFF");
        device.tap("bug");
        assert_eq!(device.row("main"), left);
    }
}

#[test]
fn a_little_one_can_lay_a_jump_onto_another_mouse_and_off_it() {
    for (wall, cards) in [("[[0, 0], [1, 0]]", "JF"), ("[[1, 0], [2, 0]]", "FJ")] {
        let seating = little_one();
        let json = format!(
            r#"{{"game": "mice", "size": [4, 4], "cheese": [[2, 0], [3, 3]], "walls": [{wall}],
            "warps": [[3, 2], [2, 3], [1, 3], [0, 3]],
            "players": [{{"at": [0, 0], "facing": "east"}}, {{"at": [1, 0], "facing": "south"}}]}}"#
        );
        let mut device =
            Device::on_mouse_board(window(360.0, 640.0), Roll::Number(1), &json, seating);
        device.tap("die");
        device.lay(cards);
        device.tap("run");
        assert!(device.writing().contains("Cheese for"), "{cards}: {}", device.writing());
    }
}

#[test]
fn the_hand_takes_a_backward_card_away_and_does_not_undo_it_with_a_forward() {
    let json = r#"{"game": "mice", "size": [5, 5], "cheese": [[4, 0]], "warps": [[3, 4], [2, 4], [1, 4], [0, 4]],
        "players": [{"at": [1, 0], "facing": "east"}, {"at": [4, 4], "facing": "north"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(3), json, little_one());
    // Her crash brings the hand, unasked.
    device.tap("die hand-left hand-forward bug bug hand-back");
    assert_eq!(device.row("main"), "B");
    device.follow_hand();
    assert_eq!(device.row("main"), "");
}

#[test]
fn a_tap_where_the_hand_carries_a_card_lays_it_and_a_tap_on_another_slot_does_not() {
    let board = r#""cheese": [[0, 1]]"#;
    let mut device =
        Device::with_mice(window(360.0, 640.0), Roll::Number(2), board, Seating::default());
    device.tap("die hint main-2");
    assert_eq!(device.row("main"), "");
    device.tap("main-1");
    assert_eq!(device.row("main"), "R");
}

#[test]
fn one_card_too_many_is_sent_to_the_bug_only_if_the_row_could_be_better() {
    for (cards, button) in [("FF", "run"), ("RF", "bug")] {
        let json = r#"{"game": "mice", "size": [4, 4], "cheese": [[3, 0]], "warps": [[3, 2], [2, 3], [1, 3], [0, 3]],
            "players": [{"at": [0, 0], "facing": "east"}, {"at": [3, 3], "facing": "west"}]}"#;
        let mut device =
            Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), json, Seating::default());
        device.tap("die");
        device.lay(&format!("{cards}F"));
        assert_eq!(device.centre("hand-at"), device.centre(button), "{cards}");
    }
}

#[test]
fn a_newcomer_s_first_words_are_about_the_card_that_the_hand_shows() {
    let mut told = BTreeSet::new();
    for seed in 0..12 {
        let mut device = Device::new(window(360.0, 640.0), seed);
        device.tap("cheese-chase start");
        for pad in ["4-4", "3-3", "4-3", "3-4"] {
            device.tap(&format!("square-{pad} confirm"));
        }
        device.tap("die");
        if !device.has("hand-forward") {
            continue;
        }
        let (words, card) = (device.writing(), device.label("hand-at").to_owned());
        let is_forward = words.contains("The green card");
        assert!(is_forward || words.contains("The pink and blue cards"), "{seed}: {words}");
        assert_eq!(is_forward, card.contains("Forward"), "{seed}: {card}: {words}");
        told.insert(is_forward);
    }
    assert_eq!(told.len(), 2);
}

#[test]
fn a_second_jump_is_not_told_that_the_row_is_full() {
    let mut device = rolled(Roll::Number(3), r#", "walls": [[[0, 0], [0, 1]]]"#);
    device.lay("RJJ");
    assert_eq!(device.row("main"), "RJ");
    assert!(device.writing().contains("one jump, once a game"), "{}", device.writing());
}

#[test]
fn a_cheese_is_cheered_even_where_the_next_player_has_her_rules_to_hear() {
    let mut device = crate::family::family((360.0, 640.0), 1, false);
    device.tap("cheese-chase little-ones");
    assert!(device.writing().contains("to take it. The most cheese wins!"));
    while !device.has("next-turn") {
        device.follow_hand();
    }
    let line = "Cheese for Ada! Ben, it is your turn. Roll the die. Run over cheese to take it.";
    assert_eq!(device.writing().lines().next(), Some(line));
}

#[test]
fn the_computer_s_turn_is_begun_by_an_arrow_and_the_last_cheese_is_announced() {
    let computer = Chair { animal: 1, computer: Some(Skill::Gentle), ..Chair::default() };
    let seating = Seating { chairs: vec![Chair::default(), computer], ..Seating::default() };
    let board = r#""cheese": [[0, 1], [5, 2]]"#;
    let mut device = Device::with_mice(window(360.0, 640.0), Roll::Number(2), board, seating);
    device.tap("die hand-right hand-forward run");
    let line = device.writing();
    assert!(line.contains("One cheese is left, and then the game ends. Tap the arrow"), "{line}");
    assert!(device.showing(Art::ButtonNext)[0].width > 64.0);
}

#[test]
fn the_hand_puts_the_pads_far_enough_apart_to_be_worth_a_warp() {
    let mut device = Device::phone();
    device.tap("cheese-chase start");
    while !device.has("die") {
        device.tap("menu show-me");
        device.follow_hand();
    }
    let game = device.stored().load(&Key::mouse_table()).unwrap().game;
    let pads = game.position().pads();
    assert_eq!(pads.len(), 4);
    for (index, one) in pads.iter().enumerate() {
        for other in &pads[..index] {
            assert!(one.column.abs_diff(other.column) + one.row.abs_diff(other.row) >= 4);
        }
    }
}

#[test]
fn the_jump_s_slot_is_drawn_only_once_a_wall_stands() {
    assert!(!rolled(Roll::Number(1), "").shows(Art::CardJumpSlot));
    assert!(rolled(Roll::Number(1), EIGHT_WALLS).shows(Art::CardJumpSlot));
}

#[test]
fn with_no_cheese_in_reach_the_hand_shows_a_step_where_a_turn_would_do_no_better() {
    let json = r#"{"game": "mice", "size": [5, 5], "cheese": [[4, 0], [0, 3]], "warps": [[2, 2], [3, 2], [2, 3], [3, 3]],
        "players": [{"at": [0, 0], "facing": "east"}, {"at": [4, 4], "facing": "west"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(1), json, Seating::default());
    device.tap("die hint");
    device.follow_hand();
    assert_eq!(device.row("main"), "F");
}

#[test]
fn one_who_sends_the_second_mouse_away_still_meets_a_picture_and_no_questions() {
    let mut device = Device::phone();
    device.tap("cheese-chase animal-2");
    assert!(device.has("invite"));
    device.tap("play");
    let chairs = device.stored().load(&Key::mouse_table()).unwrap().seating.chairs;
    assert!(device.has("die") && chairs.len() == 2 && chairs[1].computer.is_some());
}

#[test]
fn with_a_roll_of_one_another_card_takes_the_place_of_the_first_and_the_bug_brings_that_back() {
    let mut device = rolled(Roll::Number(1), "");
    device.lay("LR");
    assert_eq!(device.row("main"), "R");
    device.tap("bug");
    assert_eq!(device.row("main"), "L");
}

#[test]
fn the_hand_s_wall_shuts_nobody_in() {
    let json = r#"{"game": "mice", "size": [5, 5], "cheese": [[2, 0]], "warps": [[2, 2], [3, 2], [1, 2], [1, 3]],
        "walls": [[[4, 4], [4, 3]]], "players": [{"at": [0, 0], "facing": "east"}, {"at": [4, 4], "facing": "west"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Wall, json, Seating::default());
    device.tap("die menu show-me");
    device.follow_hand();
    device.tap("confirm");
    let game = device.stored().load(&Key::mouse_table()).unwrap().game;
    assert_eq!(game.position().walls().len(), 2);
    assert!(game.position().wall_between([4, 4].into(), [3, 4].into()).is_none());
}

#[test]
fn the_hand_shows_the_jump_where_nothing_else_reaches_a_cheese() {
    for seating in [Seating::default(), little_one()] {
        let json = r#"{"game": "mice", "size": [5, 5], "cheese": [[1, 0], [4, 2]], "warps": [[2, 2], [3, 2], [1, 2], [1, 3]],
            "walls": [[[0, 0], [1, 0]]], "players": [{"at": [0, 0], "facing": "east"}, {"at": [4, 4], "facing": "west"}]}"#;
        let mut device =
            Device::on_mouse_board(window(360.0, 640.0), Roll::Number(1), json, seating);
        device.tap("die hint");
        while !device.has("next-turn") {
            device.follow_hand();
        }
        assert!(device.label("portrait-1").ends_with("1 cheese"), "{}", device.label("portrait-1"));
    }
}

#[test]
fn a_little_one_s_ghost_faces_the_way_that_her_mouse_will_after_its_spare_turn() {
    let board = r#""cheese": [[0, 1], [5, 2]]"#;
    let mut device = Device::with_mice(window(360.0, 640.0), Roll::Number(3), board, little_one());
    device.tap("die hand-right hand-forward");
    let lowest = |device: &Device| {
        let mice = device.showing(Art::MouseTop1);
        mice.into_iter()
            .max_by(|one, other| one.y.total_cmp(&other.y))
            .unwrap()
            .degrees
            .round()
            .rem_euclid(360.0)
    };
    let ghost = lowest(&device);
    device.tap("run");
    assert_eq!((ghost, lowest(&device)), (90.0, 90.0));
}

#[test]
fn a_ghost_in_mid_hop_is_seen_over_the_other_mouse() {
    let json = r#"{"game": "mice", "size": [4, 3], "cheese": [[2, 0]], "warps": [[0, 2], [1, 2], [2, 2], [3, 2]],
        "players": [{"at": [0, 0], "facing": "east"}, {"at": [1, 0], "facing": "south"}]}"#;
    let mut device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), json, Seating::default());
    device.tap("die hand-forward");
    assert_eq!(device.showing(Art::MouseTop1).len(), 2);
    assert!(!device.shows(Art::BoardHeading));
    device.tap("hand-left");
    assert!(device.shows(Art::EffectBump) && device.showing(Art::MouseTop1).len() == 1);
}

#[test]
fn a_little_one_on_a_cheese_is_told_of_pale_cards_only_when_there_is_no_more_to_take() {
    let mut device = Device::with_mice(
        window(360.0, 640.0),
        Roll::Number(5),
        r#""cheese": [[0, 1], [1, 1], [5, 2]]"#,
        little_one(),
    );
    device.tap("die hand-right hand-forward");
    assert!(device.writing().contains("for more cheese"), "{}", device.writing());
    device.tap("hand-left hand-forward");
    assert!(device.writing().contains("The pale cards"), "{}", device.writing());
}
