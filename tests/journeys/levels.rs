//! One child, playing levels.

use pawgram_art::Art;
use std::collections::BTreeMap;

use pawgram_app::{Effect, Sprite};
use pawgram_journeys::{Device, window};
use pawgram_saves::{Key, PlayerId};

pub fn starter(number: usize) -> Device {
    Device::in_level(window(360.0, 640.0), "starter", &format!("taste-{number}"))
}

pub fn board(json: &str) -> Device {
    Device::on_board(window(360.0, 640.0), json, false)
}

pub fn sounds(device: &mut Device) -> Vec<u32> {
    let played = device.effects.drain(..).filter_map(|effect| match effect {
        Effect::Play { sound } => Some(sound),
        _ => None,
    });
    played.collect()
}

pub fn announcements(device: &mut Device) -> Vec<String> {
    let said = device.effects.drain(..).filter_map(|effect| match effect {
        Effect::Announce { text } => Some(text),
        _ => None,
    });
    said.collect()
}

#[test]
fn three_taps_from_the_first_launch_move_a_turtle_and_a_picture_shows_each() {
    let mut device = Device::phone();
    device.tap("trails");
    device.follow_hand();
    assert_eq!(device.centre("hand-at"), device.centre("hand-forward"));
    device.press("hand-at");

    let still = device.sprites.clone();
    device.wait(300);
    let moved = still
        .values()
        .filter(|sprite| device.sprites.get(&sprite.id).is_some_and(|now| now.y < sprite.y - 5.0));
    assert!(moved.count() >= 1);
    device.settle();
    assert_eq!(device.label("finale"), "3 stars! 1 card");
    assert!(device.writing().contains("1 card, with no hint!"));
    assert_eq!(device.centre("hand-at"), device.centre("onward"));
}

#[test]
fn a_level_is_won_in_each_mode() {
    let mut device = starter(1);
    device.lay("FF");
    assert!(device.label("finale").starts_with("3 stars"));

    let mut device = starter(4);
    for cards in ["FLF", "FRF"] {
        device.lay(cards);
        device.tap("run");
    }
    assert!(device.label("finale").starts_with("3 stars"));

    let mut device = starter(7);
    device.lay("ZFFRFLF");
    device.tap("run");
    assert!(device.label("finale").starts_with("3 stars"));

    let mut device = starter(10);
    device.lay("CCCC");
    device.tap("function");
    device.lay("FRFL");
    device.tap("run");
    assert_eq!(device.label("finale"), "3 stars! 8 cards");
}

#[test]
fn stars_are_counted_against_par_and_the_best_is_kept() {
    let mut device = starter(1);
    device.lay("LRFF");
    assert_eq!(device.label("finale"), "1 star! 4 cards. Can you do it in 2?");
    device.tap("again");
    device.lay("FF");
    device.tap("again");
    device.lay("LRFF");
    device.tap("map");
    assert!(device.label("level-1").ends_with("3 stars"));
    let progress = device.stored().load(&Key::progress(PlayerId::GUEST, "starter")).unwrap();
    let result = &progress.levels["taste-1"];
    assert_eq!((result.best.as_ref().unwrap().to_string(), result.tries), ("FF".to_owned(), 3));
}

#[test]
fn arriving_unlocks_the_next_two_levels_and_a_grown_up_unlocks_all() {
    let open = |device: &Device| {
        (1..=5).map(|level| device.can(&format!("level-{level}"))).collect::<Vec<_>>()
    };
    let mut device = Device::phone();
    device.tap("trails");
    assert_eq!(open(&device), [true, false, false, false, false]);
    device.tap("level-1 hand-forward map");
    assert_eq!(open(&device), [true, true, true, false, false]);
    device.tap("later");
    assert!(!device.can("level-1"));

    device.tap("back grown-ups");
    device.pass_gate();
    device.tap("settings unlock back back trails later");
    assert_eq!(open(&device), [true; 5]);
}

#[test]
fn a_failed_program_waits_for_the_bug_which_plays_it_backwards_and_keeps_the_cards() {
    let mut device = starter(7);
    device.lay("ZFFF");
    device.tap("run");
    assert_eq!(device.square_with("Turtle facing"), Some("square-2-0"));
    assert_eq!(device.square_with("puddle"), Some("square-1-0"));
    assert!(device.label("main-4").contains("went wrong"));
    assert!(!device.can("run"));

    sounds(&mut device);
    device.tap("bug");
    let backwards = sounds(&mut device).into_iter().filter(|sound| sound % 2 == 1);
    assert_eq!(backwards.count(), 4);
    assert_eq!(device.square_with("Turtle facing"), Some("square-0-0"));
    assert_eq!(device.square_with("ice"), Some("square-1-0"));
    assert_eq!(device.row("main"), "ZFFF");

    device.tap("bug");
    assert_eq!(device.row("main"), "ZFF");
}

#[test]
fn cards_that_only_stop_short_are_not_blamed() {
    let mut device = starter(7);
    device.lay("ZF");
    device.tap("run");
    assert!(!device.words().contains("went wrong"));
}

#[test]
fn alone_each_press_of_the_bug_takes_back_one_more_card_or_turn() {
    let mut device = starter(4);
    device.lay("FLF");
    device.tap("run");
    device.lay("F");
    let mut seen = Vec::new();
    while device.can("bug") {
        device.tap("bug");
        seen.push(format!("{}|{}", device.row("played"), device.row("main")));
    }
    assert_eq!(seen, ["FLF|", "|FLF", "|FL", "|F", "|"]);
    assert_eq!(device.square_with("Turtle facing right"), Some("square-0-2"));
}

#[test]
fn the_bug_takes_back_arriving_too() {
    let mut device = starter(1);
    device.lay("FF");
    device.tap("bug");
    assert_eq!(
        (device.row("played").as_str(), device.square_with("Turtle facing")),
        ("F", Some("square-1-1"))
    );
}

#[test]
fn quick_taps_queue_up_and_the_bug_cuts_them_short() {
    let mut device = board(r#"{"mode": "one-card", "rows": [">......*"]}"#);
    let at_start = device.sprites.clone();
    for id in ["hand-forward", "hand-forward", "hand-forward", "bug", "bug", "bug"] {
        device.press(id);
        device.wait(100);
    }
    device.settle();
    assert_eq!(device.square_with("Turtle facing"), Some("square-0-0"));
    let places = |sprites: &BTreeMap<u32, Sprite>| {
        let mut places: Vec<_> = sprites
            .values()
            .map(|sprite| (sprite.order, sprite.x as i32, sprite.y as i32))
            .collect();
        places.sort();
        places
    };
    assert_eq!(places(&device.sprites), places(&at_start));
}

#[test]
fn a_run_can_be_stepped_paused_and_resumed() {
    let mut device = starter(7);
    device.lay("ZFFRFLF");
    device.effects.clear();
    device.tap("step");
    assert_eq!(announcements(&mut device), ["The ice melts. Column 2, row 1."]);
    device.tap("step");
    assert_eq!(announcements(&mut device), ["Column 2, row 1."]);

    device.press("run");
    device.wait(300);
    assert_eq!(device.label("run"), "Pause");
    device.tap("run");
    assert_eq!(announcements(&mut device), ["Column 3, row 1."]);
    device.tap("run");
    assert!(device.has("finale"));
}

#[test]
fn too_few_cards_or_an_empty_function_do_not_run() {
    let mut device = starter(4);
    device.lay("FL");
    device.effects.clear();
    device.tap("run");
    assert_eq!(announcements(&mut device), ["Lay three cards first."]);
    device.lay("FF");
    assert_eq!(device.row("main"), "FLF");

    let mut device = starter(10);
    device.lay("C");
    device.effects.clear();
    device.tap("run");
    assert!(announcements(&mut device)[0].starts_with("The frog's row is empty"));
    assert!(device.label("main-1").contains("went wrong"));
    device.lay("FC");
    assert_eq!((device.row("main"), device.row("function")), ("CC".to_owned(), "F".to_owned()));
    assert!(!device.words().contains("went wrong"), "the frog now has something to play");
}

#[test]
fn a_card_limit_is_shown_and_kept() {
    let mut device = board(r#"{"rows": [">..*"], "max_cards": 3}"#);
    device.lay("LRFF");
    assert_eq!((device.row("main").as_str(), device.label("count")), ("LRF", "Cards used: 3 of 3"));
}

#[test]
fn a_jewel_out_of_reach_is_told_and_the_rewind_goes_back_just_far_enough() {
    let mut device = board(r###"{"mode": "one-card", "rows": ["#.###", ">C..*", "..###"]}"###);
    device.lay("LRF");
    assert_eq!(device.label("news"), "This jewel can't be reached any more.");
    device.tap("close hand-forward rewind");
    assert_eq!(
        (device.row("played").as_str(), device.square_with("crate")),
        ("LR", Some("square-1-1"))
    );
    assert!(!device.has("news"));
}

#[test]
fn endless_play_makes_fresh_levels_and_keeps_an_unfinished_one() {
    let mut device = Device::prepared(window(360.0, 640.0), 1, Device::know_everything);
    device.tap("trails endless mode-3 crates medium start");
    let first = device.words();
    assert!(device.square_with("crate").is_some() && device.square_with("ice").is_some());
    device.lay("L");
    device.tap("menu new-game start keep");
    assert_eq!(device.row("main"), "L");

    crate::hints::follow_hints(&mut device);
    device.tap("onward");
    assert_eq!(device.title(), "Endless trails");
    assert_ne!(device.words(), first);
}

#[test]
fn mute_silences_noises_and_calls() {
    let mut device = starter(7);
    device.tap("menu sound close");
    device.effects.clear();
    device.lay("ZF");
    device.tap("run bug");
    assert!(
        !device
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Play { .. } | Effect::Speak { .. }))
    );
    device.tap("menu sound close run");
    assert!(device.effects.contains(&Effect::Speak { text: "Run!".into(), language: "en".into() }));
}

#[test]
fn a_bump_that_spends_the_last_spare_card_loses_the_jewel() {
    let mut device = board(r#"{"mode": "one-card", "rows": ["^.*"], "max_cards": 3}"#);
    device.lay("F");
    device.tap("rewind");
    assert!(device.row("played").is_empty() && !device.has("news"));
}

#[test]
fn a_bump_stays_in_view_and_the_hand_points_at_the_bug_until_it_is_taken_back() {
    let mut device = Device::phone();
    device.put_pack(r#"{"id": "edge", "levels": [{"mode": "one-card", "rows": ["^.*"]}]}"#);
    device.tap("trails level-1");
    device.lay("F");
    assert!(device.shows(Art::EffectBump) && device.label("hand-at").contains("Bug!"));
    device.tap("bug");
    assert!(!device.shows(Art::EffectBump) && !device.label("hand-at").contains("Bug!"));
}

#[test]
fn a_level_is_named_in_its_menu_left_by_the_map_and_asks_for_no_card_once_it_is_won() {
    let mut device = Device::phone();
    device.tap("trails level-1");
    assert!(device.shows(Art::ButtonMap) && device.shows(Art::CardSlot));
    device.tap("menu");
    assert!(device.writing().contains(device.title()));
    device.tap("close hand-forward");
    assert!(device.has("onward") && !device.shows(Art::CardSlot));
}

/// The device tests and the trials of the phones' builds take these steps, but not in every test run.
#[test]
fn the_first_two_levels_are_won_as_the_device_tests_expect() {
    let mut device = Device::phone();
    device.tap("trails level-1");
    device.drag("hand-forward", "main-1");
    assert_eq!(device.label("finale"), "3 stars! 1 card");
    device.tap("onward");
    device.drag("hand-forward", "main-1");
    let mut device = device.restart();
    for played in ["played-1", "played-2"] {
        assert!(device.has(played));
        device.drag("hand-forward", "main-1");
    }
    assert_eq!(device.label("finale"), "3 stars! 3 cards");
}
