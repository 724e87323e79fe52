//! What the boxed games have people do: moving the pieces, and counting the cards.

use pawgram_journeys::{Device, window};
use pawgram_rules::mice::Roll;
use pawgram_saves::Seating;

use crate::family::{PHONE, family};

#[test]
fn a_turtle_waits_to_be_moved_card_by_card_and_a_wrong_move_gets_a_bug() {
    let mut device = family(PHONE, 1, true);
    device.tap(
        "turtle-table youngest youngest-1 chair-1 chair-1-mode-2 who-moves move-yourself start",
    );
    device.lay("FLF");
    device.tap("run");
    assert!(
        device.writing().contains("Now move the animal yourself: Forward.")
            && device.has("hand-to")
    );

    device.drag("piece", "square-1-0");
    assert_eq!(device.speech().last().unwrap(), "Bug! The card says: Forward.");
    assert_eq!(device.centre("piece"), device.centre("square-0-0"));
    device.drag("piece", "square-0-1");
    assert!(!device.has("hand-at") && device.centre("piece") == device.centre("square-0-1"));

    device.tap("spin-right");
    assert_eq!(device.label("hand-at"), "The hand points at: Turn it to its left");
    device.tap("spin-left square-1-1");
    assert!(device.has("next-turn") && !device.has("piece"));
}

#[test]
fn a_screen_reader_moves_a_mouse_and_its_warp_follows_by_itself() {
    let seating = Seating { move_yourself: true, ..Seating::default() };
    let mut device =
        Device::with_mice(window(360.0, 640.0), Roll::Number(2), r#""cheese": [[5, 1]]"#, seating);
    device.tap("die hand-forward square-4-1 hand-back run");
    device.activate("piece/east");
    assert_eq!(device.centre("piece"), device.centre("square-4-1"));
    device.activate("piece/east");
    assert!(device.writing().contains("Bug! The card says: Backward."));
    device.activate("piece/west");
    assert!(device.has("next-turn"));
}

#[test]
fn the_players_count_their_cards_before_the_app_says_who_has_most() {
    let cheese = r#""cheese": [[0, 1]]"#;
    let mut device =
        Device::with_mice(window(360.0, 640.0), Roll::Number(4), cheese, Seating::default());
    device.tap("die");
    device.lay("RFLL");
    device.tap("run next-turn");
    assert_eq!(device.label("finale"), "Leaf Mouse wins!");
    device.tap("count-cards");
    assert_eq!(device.centre("hand-at"), device.centre("card-1"));
    device.speech();
    device.tap("card-3 card-1 card-1 card-4");
    assert_eq!(device.speech(), ["1", "2", "3"]);
    assert!(!device.words().contains("most"));
    device.tap("card-2");
    assert!(device.label("summary").starts_with("Leaf Mouse laid 4 cards."));
    device.follow_hand();
    assert_eq!(device.label("summary"), "The most cards: Leaf Mouse!");
    assert!(device.writing().lines().any(|line| line == "4"));
    device.tap("onward");
    assert!(device.words().contains("1. Leaf Mouse"));
    device.tap("shelf");
    assert!(!device.text_of("cups").is_empty(), "a guest's game leaves a cup too");
}
