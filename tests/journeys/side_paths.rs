//! Mending and predicting, beside the course and in endless trails.

use pawgram_app::Window;
use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use pawgram_packs::builtin::SIDE_PATHS;
use pawgram_saves::{Key, PlayerId};

use crate::hints::follow_hints;
use crate::layout::check_everywhere;

fn on(id: &str) -> Device {
    Device::in_level(Window { reduced_motion: true, ..window(360.0, 640.0) }, SIDE_PATHS.id, id)
}

/// In the one level of an added pack.
pub fn in_added(level: &str) -> Device {
    let mut device = Device::prepared(window(360.0, 640.0), 1, Device::know_everything);
    device.put_pack(&format!(
        r#"{{"format": 2, "id": "odd", "title": "Odd", "levels": [{{"id": "one", {level}}}]}}"#
    ));
    device.tap("trails worlds world-odd level-1");
    device
}

const MEND: &str = r#""rows": [">..", "..*"], "task": "mend", "start": "FFLF""#;
const PREDICT: &str = r#""rows": [">..", "..."], "task": "predict", "start": "FRF""#;

#[test]
fn every_side_path_is_won_with_three_stars_by_hints_alone() {
    for level in SIDE_PATHS.read().unwrap().levels {
        let mut device = on(&level.unwrap().id);
        follow_hints(&mut device);
        assert!(device.label("finale").starts_with("3 stars"), "{}", device.title());
    }
}

#[test]
fn a_newcomer_is_offered_both_kinds_in_the_first_world_and_the_hand_sees_her_through() {
    let mut device = Device::phone();
    device.tap("trails");
    assert!(!device.can("side-1") && device.label("level-4").starts_with("Level 4"));
    device.tap("level-1");
    for (levels, kind) in [(3, "Where does it stop?"), (2, "Find the bug")] {
        for left in (0..levels).rev() {
            follow_hints(&mut device);
            assert_eq!(device.has("side-path"), left == 0);
            device.tap(if left == 0 { "" } else { "onward" });
        }
        assert!(device.label("side-path").ends_with(kind));
        assert!(device.node("side-path").left > 250.0, "clear of the card that she was tapping");
        device.tap("side-path");
        while !device.has("finale") {
            device.follow_hand();
        }
        assert!(device.has("own-work"));
        device.tap("onward");
    }
    device.tap("back");
    assert!(
        device.label("side-1").ends_with("stars: 3")
            && device.can("level-7")
            && !device.can("level-8")
    );
}

#[test]
fn stars_go_by_the_edits_from_the_start_whatever_was_tried_between() {
    let mut device = in_added(MEND);
    assert_eq!(device.row("main"), "FFLF");
    check_everywhere(&mut device);
    device.tap("run");
    assert!(device.writing().contains("see where it went wrong") && !device.shows(Art::CardOops));
    device.tap("hand-left main-5 bin main-3 hand-right");
    let mut device = device.restart();
    assert_eq!(device.label("count"), "Changes made: 1. Three stars for 1.");
    device.tap("run");
    assert_eq!(device.label("finale"), "3 stars! 1 change");
    for (taps, stars) in [
        ("main-3 hand-right hand-left", "2 stars"),
        ("main-3 hand-right hand-left hand-left", "1 star"),
    ] {
        device.tap(&format!("again {taps} run"));
        assert!(device.label("finale").starts_with(stars), "{}", device.label("finale"));
    }
    assert_eq!(
        device.stored().load(&Key::progress(PlayerId::GUEST, "odd")).unwrap().levels["one"].stars,
        3
    );
}

#[test]
fn a_card_tapped_in_a_program_to_mend_is_swapped_unless_she_turns_that_off() {
    let mut device = in_added(MEND);
    device.tap("main-3 hand-right");
    assert_eq!(device.row("main"), "FFRF");
    device.tap("main-1 swap hand-left");
    assert_eq!(device.row("main"), "LFFRF");
}

#[test]
fn a_start_over_the_limit_says_so_and_can_be_mended() {
    let mut device = in_added(r#""rows": [">.*"], "task": "mend", "start": "FFF", "max_cards": 2"#);
    device.tap("run");
    assert!(device.writing().contains("The limit here is 2"));
    follow_hints(&mut device);
}

#[test]
fn a_prediction_has_no_ghost_and_no_hand_and_a_wrong_flag_costs_a_star_even_across_a_restart() {
    let mut device = in_added(PREDICT);
    assert!(!device.can("run") && !device.has("hand-forward") && !device.shows(Art::BoardPaw));
    device.drag_to("main-1", (180.0, 100.0));
    assert_eq!(device.row("main"), "FRF");
    device.carry(1, (180.0, 595.0), device.centre("square-2-0"));
    device.touch(1, pawgram_app::TouchPhase::Up, device.centre("square-2-0"));
    device.settle();
    check_everywhere(&mut device);
    device.tap("run");
    assert!(device.writing().contains("not at your flag"));
    let mut device = device.restart();
    device.tap("bug menu restart");
    device.activate("square-1-1");
    assert_eq!(device.square_with("your flag"), Some("square-1-1"));
    device.tap("run");
    assert!(device.label("finale").starts_with("2 stars"));
    check_everywhere(&mut device);
    device.tap("again square-1-1 run");
    assert_eq!(device.label("finale"), "3 stars! Right the first time");
    assert!(device.writing().lines().any(|line| line == "Right the first time"));
}

#[test]
fn endless_trails_serve_programs_to_mend() {
    for choices in ["easy", "mode-4 medium", "repeat hard", "flowers hard"] {
        let mut device = Device::phone();
        device.tap(&format!("trails endless mending {choices} start"));
        for _ in 0..3 {
            assert!(device.label("count").starts_with("Changes made: 0"), "{choices}");
            follow_hints(&mut device);
            device.tap("onward");
        }
    }
}

#[test]
fn the_hand_lets_a_wrong_first_guess_run_and_then_shows_the_right_square() {
    let mut device = Device::phone();
    device.as_grown_up("settings unlock back back trails side-1");
    device.activate("square-1-2");
    device.follow_hand();
    assert!(device.writing().contains("not at your flag"));
    (0..3).for_each(|_| device.follow_hand());
    assert!(device.has("finale"));
}
