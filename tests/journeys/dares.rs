//! One child challenges another, and then they swap.

use pawgram_art::Art;
use pawgram_journeys::Device;

use crate::layout::check_everywhere;

/// Ada has just won the board that she is building, with a detour.
fn after_her_trial() -> Device {
    let mut device = Device::phone();
    device.add_player("Ben");
    device.add_player("Ada");
    device.tap("builder new try");
    device.lay("LRFFFF");
    device
}

fn hand_to(name: &str, device: &mut Device) {
    let players = pawgram_journeys::controls(device.page().unwrap());
    device.tap(&players.iter().find(|(_, label)| label == name).unwrap().0);
}

#[test]
fn the_other_sees_her_face_and_score_and_not_her_way_and_then_builds_one_for_her() {
    let mut device = after_her_trial();
    device.tap("dare");
    assert!(device.words().contains("Ada did it with 6 cards"));
    hand_to("Ben", &mut device);
    let mut device = device.restart();
    assert_eq!(
        (device.title(), device.label("rival")),
        ("Ada’s board 1", "Ada did it with 6 cards. Can you?")
    );
    assert!(!device.shows(Art::BoardPaw) && device.row("played").is_empty());
    check_everywhere(&mut device);
    device.lay("FFFF");
    assert!(device.writing().contains("even better than Ada"));
    check_everywhere(&mut device);

    device.tap("trade try");
    device.lay("FFFF");
    device.tap("dare");
    hand_to("Ada", &mut device);
    assert_eq!(device.title(), "Ben’s board 2");
    device.go_home();
    assert!(device.words().contains("Ada"));
    device.tap("builder");
    assert!(device.has("board-1") && !device.has("board-2"), "she may edit only her own");
    device.tap("board-2-on-map");
    assert!(device.has("rival"));
}

#[test]
fn she_plants_a_bug_in_her_own_winning_cards() {
    let mut device = after_her_trial();
    device.tap("dare plant");
    assert_eq!(device.row("main"), "LRFFFF");
    while device.page().is_none() {
        device.follow_hand();
    }
    assert!(device.words().contains("Ada has hidden a bug") && !device.has("plant"));
    hand_to("Ben", &mut device);
    assert_eq!((device.title(), &*device.row("main")), ("Ada’s bug 1", "LRFFF"));
    device.tap("hand-forward run");
    assert!(
        device.label("finale").starts_with("3 stars")
            && device.writing().contains("just as well as Ada")
    );
}

#[test]
fn a_board_that_was_only_kept_is_played_by_others_and_edited_by_its_maker() {
    let mut device = after_her_trial();
    device.tap("onward square-2-2 keep");
    assert!(device.has("board-1") && !device.has("board-1-on-map"));
    device.go_home();
    device.choose_player("Ben");
    device.tap("builder board-1-on-map");
    assert_eq!(device.label("rival"), "Ada built this board.");
}

#[test]
fn from_right_to_left_a_child_leaves_by_a_cross_since_an_arrow_would_point_onward() {
    let mut device = after_her_trial();
    device.tap("dare");
    for (locale, art) in [("en", Art::ButtonBack), ("ar", Art::ButtonClose)] {
        device.resize(pawgram_app::Window { locale: locale.into(), ..device.window.clone() });
        let back = device.page().unwrap().leading[0].figure.unwrap();
        assert_eq!(back.picture.id, art.raster(back.width, back.height, device.window.density).id);
    }
}

#[test]
fn her_score_to_beat_outlasts_a_look_in_the_editor_but_not_a_change() {
    let mut device = after_her_trial();
    device.tap("dare");
    hand_to("Ben", &mut device);
    device.tap("back");
    assert_eq!(device.page_id(), "our-boards");
    device.go_home();
    device.tap("players");
    hand_to("Ada", &mut device);
    device.go_home();
    device.tap("builder board-1 keep");
    assert!(device.has("board-1-on-map"));
    device.tap("board-1 square-0-0 keep");
    assert!(!device.has("board-1-on-map"));
}
