//! Dragging and tapping, as small hands do it.

use pawgram_app::Event;
use pawgram_app::TouchPhase::{Cancelled, Down, Moved, Up};
use pawgram_journeys::{Device, window};

use crate::levels::{board, starter};

fn with_cards(letters: &str) -> Device {
    let mut device = starter(7);
    device.lay(letters);
    device
}

#[test]
fn a_card_is_dragged_to_any_place_in_the_row() {
    let mut device = starter(7);
    device.drag("hand-forward", "main-1");
    device.drag("hand-left", "main-2");
    device.drag("hand-laser", "main-1");
    assert_eq!(device.row("main"), "ZFL");
}

#[test]
fn the_row_opens_a_gap_where_the_card_will_land() {
    let mut device = with_cards("FL");
    let (first, second) = (device.centre("main-1"), device.centre("main-2"));
    device.carry(0, device.centre("hand-right"), first);
    assert_eq!(device.centre("main-1"), second);
}

#[test]
fn the_lifted_card_is_larger_and_rides_above_the_finger() {
    let mut device = starter(7);
    let (side, finger) = (device.node("hand-right").width, (200.0, 200.0));
    device.carry(0, device.centre("hand-right"), finger);
    device.settle();
    let top = device.sprites.values().max_by_key(|sprite| sprite.order).unwrap();
    assert!(top.x == finger.0 && top.y < finger.1 - side / 2.0 && top.width > side);
}

#[test]
fn dragging_within_the_row_reorders_and_dragging_out_removes() {
    let mut device = with_cards("FLRZ");
    device.drag("main-1", "main-3");
    assert_eq!(device.row("main"), "LRFZ");
    device.drag("main-4", "main-1");
    assert_eq!(device.row("main"), "ZLRF");
    device.drag("main-2", "square-0-0");
    assert_eq!(device.row("main"), "ZRF");
}

#[test]
fn a_drop_within_ten_millimetres_snaps_and_one_beyond_is_put_back() {
    let mut device = starter(7);
    let (x, top) = (device.centre("main-1").0 + 150.0, device.node("main-1").top);
    device.drag_to("hand-forward", (x, top - 62.0));
    device.drag_to("hand-left", (x, top - 64.0));
    assert_eq!(device.row("main"), "F");
}

#[test]
fn tapping_a_card_selects_it_shows_the_bin_and_the_next_card_goes_before_it() {
    let mut device = with_cards("FL");
    assert!(!device.has("bin"));
    device.tap("main-2");
    device.lay("RZ");
    assert_eq!(device.row("main"), "FRZL");
    device.tap("bin");
    assert_eq!(device.row("main"), "FRZ");
    assert!(!device.has("bin"));
}

#[test]
fn a_wobbly_or_slow_tap_is_still_a_tap_but_a_resting_palm_is_not() {
    let mut device = with_cards("FF");
    let (x, y) = device.centre("hand-left");
    device.carry(0, (x, y), (x - 20.0, y - 15.0));
    device.wait(4_900);
    device.touch(0, Up, (x - 20.0, y - 15.0));
    assert_eq!(device.row("main"), "FFL");

    device.touch(0, Down, (x, y));
    device.wait(5_100);
    device.touch(0, Up, (x, y));
    assert_eq!(device.row("main"), "FFL");
}

#[test]
fn a_second_finger_does_not_disturb_a_drag() {
    let mut device = with_cards("F");
    let slot = device.centre("main-2");
    device.carry(1, device.centre("hand-laser"), slot);
    for id in ["bug", "run", "back", "hand-left"] {
        device.press(id);
    }
    device.carry(2, device.centre("hand-right"), slot);
    device.touch(2, Up, slot);
    device.touch(1, Up, slot);
    assert_eq!(device.row("main"), "FZ");
}

#[test]
fn a_palm_that_was_resting_first_neither_blocks_a_drag_nor_taps() {
    let mut device = starter(7);
    let palm = device.centre("hand-left");
    device.touch(7, Down, palm);
    device.drag("hand-laser", "main-1");
    device.touch(7, Up, palm);
    assert_eq!(device.row("main"), "Z");
}

#[test]
fn a_cancelled_touch_a_rotation_or_a_phone_call_puts_the_card_back() {
    let interruptions: [fn(&mut Device); 3] = [
        |device| device.touch(0, Cancelled, (0.0, 0.0)),
        |device| device.resize(window(640.0, 360.0)),
        |device| device.send(Event::Suspended),
    ];
    for interrupt in interruptions {
        let mut device = with_cards("FLR");
        let away = device.centre("square-0-0");
        device.carry(0, device.centre("main-2"), away);
        assert_eq!(device.row("main"), "FR");
        interrupt(&mut device);
        device.touch(0, Moved, away);
        device.touch(0, Up, away);
        assert_eq!(device.row("main"), "FLR");
    }
}

#[test]
fn a_tap_just_after_the_screen_changes_is_ignored() {
    let mut device = Device::phone();
    device.press("trails");
    device.wait(300);
    device.press("level-1");
    assert!(device.has("level-1"));
    device.wait(200);
    device.press("level-1");
    assert!(device.has("hand-forward"));
}

#[test]
fn cards_move_between_the_rows_but_no_frog_gets_into_the_function() {
    let mut device = starter(10);
    device.drag("hand-forward", "function-1");
    device.drag("hand-frog", "function-2");
    device.drag("hand-left", "main-2");
    device.drag("main-2", "function-1");
    device.drag("main-1", "function-3");
    assert_eq!((device.row("main").as_str(), device.row("function").as_str()), ("C", "LF"));
}

#[test]
fn a_program_of_a_hundred_cards_pages_by_arrows_and_its_running_card_stays_in_view() {
    let mut device = board(r#"{"rows": [">*"]}"#);
    device.lay(&"LR".repeat(50));
    assert!(device.has("main-100") && !device.has("main-1") && !device.can("main-later"));
    while device.can("main-earlier") {
        device.tap("main-earlier");
    }
    device.drag("hand-forward", "main-1");
    assert!(device.row("main").starts_with("FLRL"));

    for card in 1..=101 {
        device.tap("step");
        assert!(device.has(&format!("main-{card}")), "card {card}");
    }
    assert!(device.has("finale"));
}

#[test]
fn a_card_held_over_an_arrow_turns_the_page() {
    let mut device = board(r#"{"rows": [">*"]}"#);
    device.lay(&"L".repeat(30));
    assert!(!device.has("main-1"));
    device.carry(0, device.centre("main-30"), device.centre("main-earlier"));
    assert!(device.has("main-1"));
}

#[test]
fn a_card_that_has_been_played_stays_and_says_why_when_it_is_tapped_or_pulled() {
    let alone = (
        "animal-2 start hand-left",
        "That card has been played. The bug takes cards back, one at a time.",
    );
    let in_company = (
        "start hand-left next-turn hand-left next-turn",
        "That card has been played already. Lay a new one.",
    );
    for (is_pulled, (taps, why)) in [(false, alone), (true, alone), (false, in_company)] {
        let mut device = Device::phone();
        device.tap(&format!("turtle-table {taps}"));
        device.speech();
        if is_pulled {
            device.drag("played-1", "bug")
        } else {
            device.tap("played-1")
        }
        assert_eq!(device.speech(), [why]);
        assert!(device.has("played-1"));
    }
}

#[test]
fn a_selected_card_says_where_the_next_one_goes_and_how_to_swap_it_instead() {
    let mut device = Device::phone();
    device.tap("turtle-table youngest youngest-1 chair-1 chair-1-mode-3 start hand-forward hand-right main-2");
    assert!(device.writing().contains("The next card goes in at the plus."));
    device.tap("main-2");
    assert!(!device.writing().contains("at the plus"));
}

#[test]
fn a_tapped_card_takes_the_selected_one_s_place_if_that_reaches_the_jewel() {
    let mut device = Device::phone();
    device.tap("turtle-table youngest youngest-1 chair-1 chair-1-mode-3 start");
    device.lay("FFFRFFF");

    device.tap("main-4 hand-left");
    assert_eq!(device.row("main"), "FFFLFFF");
    assert!(device.writing().contains("That card works best in place of the old one."));
}

#[test]
fn a_newcomer_s_row_that_would_bump_is_held_back_with_a_face_on_its_wrong_turn() {
    let mut device = Device::phone();
    device.tap("turtle-table youngest youngest-1 chair-1 chair-1-mode-3 start");
    device.lay("FFFRFFF");
    device.tap("run");
    assert!(device.writing().contains("These cards bump, and that costs your turn"));
    assert!(device.label("main-4").contains("wrong"), "{}", device.label("main-4"));
    device.tap("main-4 hand-left");
    assert_eq!(device.row("main"), "FFFLFFF");
}

#[test]
fn a_card_like_the_selected_one_goes_in_before_it_even_when_the_row_wins_already() {
    let mut device = Device::phone();
    device.tap("turtle-table youngest youngest-1 chair-1 chair-1-mode-3 start");
    device.lay("FFFLFFF");
    device.tap("main-2 hand-forward");
    assert_eq!(device.row("main"), "FFFFLFFF");
}

#[test]
fn a_tap_on_the_card_with_the_red_face_asks_for_the_one_to_take_its_place() {
    let mut device =
        crate::side_paths::in_added(r#""rows": ["...", ">..", "..*"], "mode": "program""#);
    device.lay("FFLF");
    device.tap("run bug main-3");
    assert!(
        device.writing().contains("Tap the card that goes there instead."),
        "{}",
        device.writing()
    );
}

#[test]
fn in_a_row_too_long_to_show_each_card_keeps_its_column() {
    let mut device = crate::side_paths::in_added(r#""rows": [">.*"], "mode": "one-card""#);
    device.lay(&"L".repeat(30));
    assert!(device.has("main-earlier"));
    for latest in 30..40 {
        let card = format!("played-{latest}");
        let column = device.centre(&card).0;
        device.lay("L");
        assert!((device.centre(&card).0 - column).abs() < 1.0, "{card}");
    }
}
