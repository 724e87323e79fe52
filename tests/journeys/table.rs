//! Turtle Trails round the table.

use pawgram_app::TouchPhase::Up;
use pawgram_app::{Event, Key};
use pawgram_art::Art;
use pawgram_journeys::{Device, window};

/// All four turtles, in the four modes, with the third the youngest.
pub const FOUR_MODES: &str = "turtle-table animal-3 animal-4 chair-2 chair-2-mode-2 chair-3 chair-3-mode-3 chair-4 chair-4-mode-4 youngest youngest-3";

fn seated(choices: &str) -> Device {
    let mut device = Device::prepared(window(1280.0, 800.0), 1, Device::know_everything);
    device.tap(choices);
    device.tap("start");
    device
}

fn whose_turn(device: &Device) -> &str {
    &device
        .nodes()
        .iter()
        .find(|node| node.id.starts_with("portrait-") && node.is_selected)
        .unwrap()
        .label
}

#[test]
fn four_players_in_four_modes_all_arrive_and_see_their_lines_of_cards() {
    let mut device = seated(FOUR_MODES);
    assert_eq!(whose_turn(&device), "Moon Turtle");
    device.lay("FFFLFFF");
    device.tap("run next-turn");
    device.lay("CLC");
    device.tap("function");
    device.lay("FFF");
    device.tap("run next-turn");
    for (one, three) in [("F", "FFF"), ("F", "LFF"), ("F", "F")] {
        device.lay(one);
        device.tap("next-turn");
        device.lay(three);
        device.tap("run next-turn");
    }
    assert!(device.label("portrait-2").contains("cheers"));
    for card in ["L", "F", "F"] {
        assert_eq!(whose_turn(&device), "Leaf Turtle");
        device.lay(card);
    }
    device.lay("F");
    assert_eq!(device.label("finale"), "Everybody wins!");

    device.tap("onward");
    let line = "Forward, Forward, Forward, Turn left, Forward, Forward, Forward";
    assert_eq!(device.words().matches(line).count(), 3);
    assert!(
        device.words().contains("Frog, Turn left, Frog\nThe frog's row, Forward, Forward, Forward")
    );
    device.tap("again");
    assert_eq!(whose_turn(&device), "Moon Turtle");
    assert!(device.has("run") && device.row("main").is_empty());
}

#[test]
fn the_bug_works_until_the_next_turn_starts_and_no_turn_passes_by_itself() {
    let mut device = seated("turtle-table");
    device.lay("F");
    device.wait(60_000);
    assert_eq!(device.label("next-turn"), "Start the turn of Heart Turtle");
    device.tap("bug");
    assert_eq!(device.square_with("Leaf Turtle facing"), Some("square-0-0"));
    device.lay("L");
    device.tap("next-turn");
    assert!(whose_turn(&device) == "Heart Turtle" && !device.can("bug"));
}

#[test]
fn a_failed_program_ends_the_turn_once_rewound_and_its_cards_are_kept() {
    let mut device = seated("turtle-table youngest youngest-1 chair-1 chair-1-mode-3");
    device.lay("FF");
    device.tap("run");
    assert!(!device.has("next-turn") && device.writing().contains("Mend your cards next turn"));
    device.tap("bug");
    assert!(!device.can("bug"));
    device.tap("next-turn menu pass next-turn");
    assert_eq!((whose_turn(&device), device.row("main").as_str()), ("Leaf Turtle", "FF"));
    assert!(device.writing().contains("at the red face") && device.shows(Art::CardOops));
}

#[test]
fn the_last_turtle_on_its_way_is_not_handed_the_tablet_after_each_card() {
    let mut device = Device::on_board(
        window(360.0, 640.0),
        r#"{"mode": "one-card", "players": [
        {"at": [0, 0], "facing": "east", "jewel": [1, 0]}, {"at": [0, 1], "facing": "east", "jewel": [3, 1]}],
        "rows": ["....", "...."]}"#,
        false,
    );
    device.lay("F");
    device.tap("next-turn");
    device.lay("F");
    assert!(!device.has("next-turn") && device.can("bug"));
    device.lay("FF");
    assert!(device.has("onward"));
}

#[test]
fn a_script_that_starts_each_turn_of_the_last_turtle_still_gets_her_there() {
    for (lay_flat, first, last) in [(false, "", ""), (true, "seat1-", "seat2-")] {
        let mut device = Device::on_board(
            window(1280.0, 800.0),
            r#"{"mode": "one-card", "players": [
            {"at": [0, 0], "facing": "east", "jewel": [1, 0]}, {"at": [0, 1], "facing": "east", "jewel": [3, 1]}],
            "rows": ["....", "...."]}"#,
            lay_flat,
        );
        device.tap(&format!("{first}hand-forward"));
        for id in ["next-turn", "hand-forward"].repeat(3) {
            device.send(Event::Activate { id: format!("{last}{id}") });
            device.settle();
        }
        assert!(device.writing().contains("Well done"), "{}", device.writing());
    }
}

#[test]
fn two_seats_drag_at_once_on_a_flat_tablet_and_only_one_may_run() {
    let mut device = seated(
        "turtle-table youngest youngest-1 chair-1 chair-1-mode-3 chair-2 chair-2-mode-3 lay-flat",
    );
    let slots = [device.centre("seat1-main-1"), device.centre("seat2-main-1")];
    device.carry(1, device.centre("seat1-hand-left"), slots[0]);
    device.carry(2, device.centre("seat2-hand-right"), slots[1]);
    device.touch(1, Up, slots[0]);
    device.touch(2, Up, slots[1]);
    assert_eq!((device.row("seat1-main").as_str(), device.row("seat2-main").as_str()), ("L", "R"));
    assert!(device.can("seat1-run") && !device.can("seat2-run"));
}

#[test]
fn a_turtle_in_the_way_is_told_apart_from_a_lost_jewel() {
    let json = r#"{"mode": "one-card", "rows": ["...."], "players": [
        {"at": [0, 0], "facing": "east", "jewel": [3, 0]}, {"at": [1, 0], "facing": "east", "jewel": [2, 0]}]}"#;
    let mut device = Device::on_board(window(360.0, 640.0), json, false);
    assert_eq!(device.label("news"), "Another turtle is in the way.");
    device.tap("pass next-turn hand-left next-turn");
    assert!(!device.has("news"), "once is enough");
    device
        .tap("menu pass next-turn hand-right next-turn menu pass next-turn hand-forward next-turn");
    // A restart forgets who has been told.
    let device = device.restart();
    assert!(device.has("hand-forward") && !device.has("news"));
}

#[test]
fn obstacles_come_only_when_they_are_switched_on() {
    let mut device = Device::prepared(window(360.0, 640.0), 1, Device::know_everything);
    device.tap("turtle-table animal-3");
    device.tap("board");
    assert!(!device.has("board-fresh"));
    device.tap("ice board-fresh done start");
    assert!(device.has("portrait-3"));
    assert!(device.square_with("ice").is_some() && device.square_with("stone").is_none());
}

#[test]
fn an_unfinished_game_is_resumed_and_never_silently_replaced() {
    let mut device = seated("turtle-table");
    device.lay("F");
    device.tap("back");
    let mut device = device.restart();
    device.tap("turtle-table");
    assert_eq!(device.square_with("Leaf Turtle facing"), Some("square-0-1"));
    device.tap("menu new-game start keep");
    assert_eq!(device.square_with("Leaf Turtle facing"), Some("square-0-1"));
    device.tap("menu new-game start replace");
    assert_eq!(device.square_with("Leaf Turtle facing"), Some("square-0-0"));
}

#[test]
fn starting_again_alone_at_the_table_keeps_the_seat_s_mode() {
    let mut device = seated("turtle-table animal-2 chair-1 chair-1-mode-4");
    device.lay("F");
    device.tap("menu restart");
    assert!(device.has("function") && device.row("main").is_empty());
}

#[test]
fn a_limit_that_counts_on_the_frog_holds_only_if_every_seat_has_one() {
    let pack = r#"{"id": "long", "levels": [{"id": "lanes", "mode": "function", "max_cards": 6,
        "rows": ["..........", ".........."],
        "players": [{"at": [0, 0], "facing": "east", "jewel": [9, 0]},
                    {"at": [0, 1], "facing": "east", "jewel": [9, 1]}]}]}"#;
    for (mode, limit) in [(4, Some(6)), (3, None), (1, None)] {
        let mut device = Device::prepared(window(1280.0, 800.0), 1, Device::know_everything);
        crate::packs_adding::import(&mut device, pack);
        device.tap("back back trails");
        while device.title() != "long" {
            device.tap("later");
        }
        device.tap(&format!("level-1 chair-1 chair-1-mode-4 chair-2 chair-2-mode-{mode} start"));
        let save = device.stored().load(&pawgram_saves::Key::turtle_table()).unwrap();
        assert_eq!(save.game.level().max_cards(), limit, "mode {mode}");
    }
}

#[test]
fn a_pass_can_be_taken_back_with_cards_in_the_row() {
    let mut device = seated("turtle-table youngest youngest-1 chair-1 chair-1-mode-2");
    device.lay("F");
    device.tap("menu pass bug");
    assert!(device.row("main") == "F" && device.can("run"));
}

#[test]
fn lying_flat_a_double_tap_keys_and_hints_keep_to_the_right_seat() {
    let mut device = seated(
        "turtle-table youngest youngest-1 chair-1 chair-1-mode-3 chair-2 chair-2-mode-3 lay-flat",
    );
    device.tap("seat2-hand-left menu pass");
    let portrait = device.centre("seat2-next-turn");
    device.touch_once(portrait);
    device.touch_once(portrait);
    device.settle();
    assert!(device.can("seat2-run"), "the second tap of a pair does not run the cards");

    device.keys(&[Key::Up]);
    assert_eq!((device.row("seat1-main").as_str(), device.row("seat2-main").as_str()), ("", "LF"));

    device.tap("seat2-hint seat2-hint seat2-hint seat1-hand-left");
    assert!(device.has("hand-at"));
}

#[test]
fn a_frog_s_row_that_nothing_calls_is_pointed_out_before_it_costs_a_turn() {
    let mut device = seated("turtle-table youngest youngest-1 chair-1 chair-1-mode-4");
    device.tap("hand-left function hand-forward run");
    assert!(device.writing().contains("row needs a frog card") && device.can("run"));
    device.tap("run");
    assert!(device.writing().contains("Not there yet"));
}

#[test]
fn when_it_is_too_late_for_the_bug_the_hand_shows_the_card_that_puts_it_right() {
    let mut device = seated("turtle-table");
    device.tap("hand-right next-turn hand-forward next-turn");
    assert!(!device.can("bug") && !device.has("hand-at"));
    device.touch_once(device.centre("bug"));
    device.settle();
    assert!(device.writing().contains("Those cards stay now."), "{}", device.writing());
    device.follow_hand();
    assert_eq!(device.square_with("Leaf Turtle facing down"), Some("square-0-0"));
}
