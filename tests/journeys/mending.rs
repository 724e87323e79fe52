//! Changing one's mind: undoing, swapping, stepping back, and the mark on a wrong card.

use pawgram_app::TouchPhase;
use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use pawgram_rules::mice::Roll;

use crate::editor::rows;
use crate::levels::{announcements, starter};
use crate::mice::about_to_roll;

fn with_cards(level: usize, cards: &str) -> Device {
    let mut device = starter(level);
    device.lay(cards);
    device.effects.clear();
    device
}

#[test]
fn the_bug_undoes_a_lost_card_a_move_and_a_swap_and_each_is_announced() {
    let mut device = with_cards(7, "ZFLR");
    device.drag_to("main-2", (180.0, 100.0));
    device.drag("main-1", "main-3");
    device.tap("main-1 swap hand-forward");
    assert_eq!(device.row("main"), "FRZ");
    let heard = announcements(&mut device);
    assert!(
        heard[0].starts_with(
            "Taken away. Now 3 cards. The ghost ends at Column 1, row 1, facing right."
        ),
        "{heard:?}"
    );
    assert!(
        heard[1].starts_with("Moved. Card 3: Laser.")
            && heard[3].starts_with("Swapped. Card 1: Forward.")
    );
    for cards in ["LRZ", "ZLR", "ZFLR", "ZFL"] {
        device.tap("bug");
        assert_eq!(device.row("main"), cards);
        assert!(announcements(&mut device)[0].starts_with("Undone."));
    }
    device.lay("F");
    assert!(announcements(&mut device)[0].starts_with("Added. Card 4: Forward. The ghost ends at"));
}

#[test]
fn the_bug_undoes_starting_again() {
    for (level, cards, row) in [(7, "ZFL", "main"), (2, "FL", "played")] {
        let mut device = with_cards(level, cards);
        let board = rows(&device);
        device.tap("menu restart");
        assert_eq!(device.row(row), "");
        device.tap("bug");
        assert_eq!((&*device.row(row), rows(&device)), (cards, board));
    }
}

#[test]
fn a_tap_on_the_count_of_cards_has_the_coach_say_what_it_means() {
    let mut device = with_cards(7, "LRZFFRFLF");
    device.tap("count");
    assert_eq!(device.speech().pop().unwrap(), "Cards used: 9. Three stars for 7.");
    assert!(device.writing().contains("Three stars for 7."));
}

#[test]
fn a_program_that_could_be_shorter_stays_and_a_won_level_offers_her_best() {
    let mut device = with_cards(7, "LRZFFRFLF");
    assert_eq!(device.label("count"), "Cards used: 9. Three stars for 7.");
    assert!(!device.writing().contains("9/7"), "par is no limit");
    device.tap("run again");
    assert_eq!(device.row("main"), "LRZFFRFLF");
    device.tap("main-1 bin main-1 bin run");
    assert_eq!(device.speech().pop().unwrap(), "You did it with fewer cards than before!");
    device.tap("map level-7 best");
    assert_eq!(device.row("main"), "ZFFRFLF");
    device.tap("bug");
    assert!(device.row("main").is_empty() && device.can("best"));
}

#[test]
fn a_dragged_card_replaces_one_that_is_marked_or_selected_or_in_a_full_row() {
    let mut device = with_cards(7, "ZFFLFLF");
    device.tap("run bug");
    device.drag("hand-right", "main-4");
    assert_eq!(device.row("main"), "ZFFRFLF");
    device.tap("main-1");
    device.drag("hand-left", "main-1");
    device.drag("hand-right", "main-1");
    assert_eq!(device.row("main"), "RLFFRFLF");

    let mut device = with_cards(4, "FFF");
    device.drag("hand-left", "main-2");
    assert_eq!(device.row("main"), "FLF");
}

#[test]
fn a_run_steps_back_and_skips_to_its_end() {
    let mut device = with_cards(7, "ZFFRFLF");
    let place =
        |device: &Device| device.showing(Art::TurtleTop1).iter().map(|it| (it.x, it.y)).next();
    device.tap("step step");
    let after_two = place(&device);
    device.tap("step");
    assert_ne!(place(&device), after_two);
    device.tap("step-back");
    assert_eq!(place(&device), after_two);
    device.tap("step-back step-back");
    assert!(device.shows(Art::BeachIce) && !device.can("step-back"));
    device.press("skip");
    assert!(device.has("finale"));
}

#[test]
fn a_run_at_either_table_can_be_skipped() {
    let mut turtles = Device::on_board(
        window(360.0, 640.0),
        r#"{"mode": "program", "rows": ["....", "...."], "players": [
            {"at": [0, 0], "facing": "east", "jewel": [3, 0]}, {"at": [0, 1], "facing": "east", "jewel": [3, 1]}]}"#,
        false,
    );
    turtles.lay("LRLRFFF");
    let mut mice = about_to_roll(window(360.0, 640.0), Roll::Number(3), "", false);
    mice.tap("die");
    mice.lay("LRL");
    for mut device in [turtles, mice] {
        device.press("run");
        device.press("skip");
        assert!(device.can("next-turn"));
    }
}

#[test]
fn the_mark_is_the_same_after_a_restart_and_the_hand_keeps_off_it() {
    let marked = |device: &Device| -> Vec<String> {
        device
            .nodes()
            .iter()
            .filter(|it| it.label.contains("went wrong"))
            .map(|it| it.id.clone())
            .collect()
    };
    for cards in ["LFFRFLF", "ZLFRFLF", "ZFFLFLF"] {
        let mut device = with_cards(7, cards);
        device.tap("run");
        let before = marked(&device);
        let hand = device.showing(Art::BadgePointer)[0];
        for id in [before[0].as_str(), "main-1", "main-2"] {
            let card = device.centre(id);
            assert!((hand.x - card.0).hypot(hand.y - card.1) > 50.0, "{cards} {id}");
        }
        assert!(device.showing(Art::CardOops)[0].order > hand.order);
        for taps in ["", "bug"] {
            device.tap(taps);
            device = device.restart();
            assert_eq!(marked(&device), before, "{cards}");
        }
        device.lay("F");
        assert!(marked(&device).is_empty() && marked(&device.restart()).is_empty());
    }
}

#[test]
fn the_hand_leaves_the_bug_while_a_card_is_selected() {
    let mut device = with_cards(7, "ZLFRFLF");
    device.tap("run");
    assert!(device.label("hand-at").contains("Bug"));
    device.tap("main-2");
    assert!(!device.has("hand-at"));
    device.tap("main-2");
    assert!(device.has("hand-at"));
}

#[test]
fn a_tap_anywhere_in_a_row_aims_at_it() {
    let mut device = starter(10);
    for (row, card) in [("function", "L"), ("main", "R")] {
        let at = (330.0, device.centre(&format!("{row}-1")).1);
        device.touch_once(at);
        device.lay(card);
        assert_eq!(device.row(row), card);
    }
}

#[test]
fn tapping_what_the_hand_points_at_wins_the_frogs_first_level() {
    let mut device = Device::phone();
    device.as_grown_up("settings unlock back back trails worlds world-pond level-1");
    for _ in 0..20 {
        if !device.has("finale") {
            device.tap("hand-at");
        }
    }
    assert!(device.label("finale").starts_with("3 stars") && !device.row("function").is_empty());
}

#[test]
fn a_finger_that_slips_and_rests_or_a_palm_on_the_editors_board_blocks_nothing() {
    let mut editor = Device::phone();
    editor.tap("builder new");
    for (mut device, id) in [(starter(7), "hand-left"), (editor, "square-1-1")] {
        let ((x, y), title) = (device.centre(id), device.title().to_owned());
        device.touch(7, TouchPhase::Down, (x, y));
        device.touch(7, TouchPhase::Moved, (x + 9.0, y));
        device.wait(500);
        device.tap("back");
        assert!(device.page().is_some() || device.title() != title, "{id}");
        assert!(!device.has("board-1"), "the palm painted nothing");
    }
}

#[test]
fn three_cards_that_bumped_come_back_with_the_culprit_marked() {
    let json = r#"{"mode": "three-cards", "rows": [">.#", "..*"]}"#;
    let mut device = Device::on_board(window(360.0, 640.0), json, false);
    device.lay("FFR");
    assert!(device.shows(Art::EffectBump), "the ghost shows it coming");
    device.tap("run bug");
    assert!(device.label("main-2").contains("wrong") && device.writing().contains("red face"));
    device.tap("main-2 hand-forward");
    assert!(device.writing().contains("the same card") && device.shows(Art::ButtonBin));
    device.tap("hand-right");
    assert_eq!((device.row("main").as_str(), device.shows(Art::EffectBump)), ("FRR", false));
}
