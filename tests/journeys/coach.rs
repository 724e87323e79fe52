//! What is said, unasked, and what goes on while nobody plays.

use std::collections::BTreeSet;

use pawgram_app::{Event, Window};
use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use pawgram_packs::builtin::WORLDS;
use pawgram_rules::mice::Roll;

use crate::levels::{announcements, starter};
use crate::mice::about_to_roll;

const SECOND: u64 = 50;

fn on_board(json: &str) -> Device {
    let mut device = Device::on_board(window(360.0, 640.0), json, false);
    device.effects.clear();
    device
}

#[test]
fn every_level_opens_with_one_line_that_is_spoken_shown_and_first_for_a_screen_reader() {
    let mut device = Device::new(Window { reduced_motion: true, ..window(1280.0, 800.0) }, 1);
    device.as_grown_up("settings unlock back back trails");
    for world in WORLDS {
        for number in 1..=world.read().unwrap().levels.len() {
            device.effects.clear();
            device.tap(&format!("level-{number}"));
            let [line] = &device.speech()[..] else {
                panic!("{} {number} is not one line", world.id)
            };
            assert!(
                device.writing().contains(line) && device.nodes()[0].label.starts_with(line),
                "{line}"
            );
            device.tap("back");
        }
        device.tap("later");
    }
}

#[test]
fn the_first_stop_says_where_the_jewel_is_from_where_she_stands() {
    let mut device = on_board(r#"{"mode": "one-card", "rows": ["v..", "...", "...", "..*"]}"#);
    assert!(device.nodes()[0].label.ends_with("Facing down. The jewel is 3 ahead and 2 left."));
    device.lay("LL");
    assert!(device.nodes()[0].label.ends_with("Facing up. The jewel is 3 behind and 2 right."));
}

#[test]
fn home_greets_each_player_once_and_a_tapped_name_is_spoken() {
    let mut device = Device::phone();
    assert_eq!(device.speech(), ["Hello! Tap a picture to play."]);
    device.add_player("Ada");
    assert_eq!(device.speech(), ["Moon Turtle", "Hello, Ada! What shall we play?"]);
    device.tap("players back");
    assert!(device.speech().is_empty() && device.words().contains("Ada’s den"));
    device.choose_player("Ada");
    assert_eq!(device.speech(), ["Hello, Ada! What shall we play?"]);
}

#[test]
fn ten_still_seconds_bring_one_nudge_in_either_game_and_then_it_waits() {
    let mouse = about_to_roll(window(360.0, 640.0), Roll::Wall, "", false);
    for (mut device, words, next) in
        [(starter(7), "light bulb", "hand-laser"), (mouse, "Roll the die", "die")]
    {
        device.effects.clear();
        device.idle(9 * SECOND);
        assert!(device.speech().is_empty() && !device.has("hand-at"));
        device.idle(81 * SECOND);
        let speech = device.speech();
        assert!(
            speech.len() == 1 && speech[0].contains(words) && device.has("hand-at"),
            "{speech:?}"
        );
        device.tap(next);
        device.effects.clear();
        device.idle(11 * SECOND);
        assert_eq!(device.speech().len(), 1);
    }
}

#[test]
fn an_app_that_is_off_the_screen_or_under_its_menu_says_nothing() {
    let mut device = starter(7);
    device.send(Event::Suspended);
    assert_eq!(device.wake_after_millis, None);
    device.send(Event::Resumed { seconds_away: 5 });
    assert!(device.wake_after_millis.is_some());
    device.tap("menu");
    assert_eq!(device.wake_after_millis, None);
}

#[test]
fn bumping_or_spinning_brings_one_piece_of_help() {
    for (cards, words) in
        [("LFFFFFF", "Something is in the way"), ("LLLLLLLLLLLL", "Round and round")]
    {
        let mut device = on_board(r#"{"mode": "one-card", "rows": [">..*"]}"#);
        device.lay(cards);
        let speech = device.speech();
        assert!(speech.len() == 1 && speech[0].contains(words), "{speech:?}");
    }
}

#[test]
fn praise_names_what_she_did_and_varies() {
    let mut device = starter(7);
    device.lay("ZFFRFL");
    device.tap("run");
    assert!(device.speech().last().unwrap().contains("Press the bug"));
    device.tap("bug hand-forward run");
    let praise = device.speech().pop().unwrap();
    assert!(praise.contains("found the bug") || praise.contains("mended it"), "{praise}");

    let again = |_| {
        device.tap("again best run");
        device.speech().pop().unwrap()
    };
    let praises: BTreeSet<String> = (0..6).map(again).collect();
    assert!(praises.len() >= 4 && praises.contains("You melted the ice!"), "{praises:?}");
    assert!(praises.iter().all(|praise| !praise.contains("crate") && !praise.contains("frog")));
}

#[test]
fn a_refusal_and_a_button_that_is_off_say_why() {
    let mut device = on_board(r#"{"mode": "three-cards", "rows": [">....*"]}"#);
    for (taps, why) in [
        ("bug", "The bug takes things back. There is nothing to take back yet."),
        ("run", "Lay some cards first."),
        ("hand-left run", "Lay three cards first."),
        ("hand-left hand-left hand-left", "The row is full. Press run, or swap a card."),
    ] {
        device.tap(taps);
        assert!(device.writing().contains(why), "{}", device.writing());
        assert_eq!(announcements(&mut device).last().unwrap(), why);
    }
}

#[test]
fn an_idle_level_lives_in_a_fifth_of_its_frames_and_sleeps_after_a_minute() {
    let mut newcomer = Device::phone();
    newcomer.tap("trails");
    newcomer.press("level-1");
    for mut device in
        [newcomer, starter(7), about_to_roll(window(360.0, 640.0), Roll::Wall, "", false)]
    {
        let (mut drawn, mut has_blinked, mut sizes) = (0, false, BTreeSet::new());
        let animal = if device.shows(Art::TurtleTop1) { Art::TurtleTop1 } else { Art::MouseTop1 };
        for _ in 0..50 {
            drawn += device.idle(1);
            sizes.insert(device.showing(animal)[0].width as u32);
        }
        while device.wake_after_millis.is_some() || device.wants_frames {
            let frames =
                device.wake_after_millis.map_or(1, |millis| u64::from(millis).div_ceil(20));
            drawn += device.idle(frames);
            has_blinked |= !device.shows(Art::EffectSnooze)
                && (device.shows(Art::LidsTurtle1) || device.shows(Art::LidsMouse1));
            sizes.insert(device.showing(animal)[0].width as u32);
            assert!(drawn <= 60 * SECOND / 5, "{drawn} frames");
        }
        assert!(has_blinked && sizes.len() > 1 && device.shows(Art::EffectSnooze));
        assert!(device.millis < 70_000 && device.idle(60 * SECOND) == 0);
    }
}

#[test]
fn under_reduced_motion_an_idle_level_asks_for_no_frames_and_is_still_nudged() {
    let mut device = Device::new(Window { reduced_motion: true, ..window(360.0, 640.0) }, 1);
    device.tap("trails level-1");
    device.effects.clear();
    assert_eq!(device.idle(60 * SECOND), 1, "the wake-up for the nudge");
    assert_eq!(device.speech().len(), 1);
}

#[test]
fn the_animal_and_the_scenery_answer_a_poke_and_the_game_is_unchanged() {
    let mut device = Device::in_level(window(1280.0, 800.0), "starter", "taste-1");
    let before = device.words();
    for art in [Art::TurtleTop1, Art::BeachCritter] {
        let still = device.showing(art)[0].clone();
        device.effects.clear();
        device.touch_once((still.x, still.y));
        device.wait(300);
        assert!(*device.showing(art)[0] != still && !device.effects.is_empty(), "{art:?}");
        device.settle();
    }
    assert_eq!(device.words(), before);
}

#[test]
fn there_are_several_victory_dances() {
    let dance = |rows: &str| {
        let mut device = on_board(&format!(r#"{{"mode": "one-card", "rows": ["{rows}"]}}"#));
        let jewel = device.centre(device.square_with("jewel").unwrap());
        device.press("hand-forward");
        device.wait(1_000);
        let dancer = device.showing(Art::TurtleTop1)[0];
        (dancer.x == jewel.0, dancer.y == jewel.1, dancer.degrees == 90.0)
    };
    assert_eq!(
        [">*...", ".>*..", "..>*.", "...>*"].map(dance).into_iter().collect::<BTreeSet<_>>().len(),
        4
    );
}
