//! Hints and the teaching hand.

use pawgram_app::Window;
use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use pawgram_packs::builtin::{Builtin, STARTER, WORLDS};
use pawgram_saves::{Key, PlayerId};

use crate::levels::{announcements, starter};

/// Wins the level in view by doing only what the hand shows.
pub fn follow_hints(device: &mut Device) {
    for _ in 0..400 {
        if device.has("finale") {
            return;
        }
        if device.has("hand-at") { device.follow_hand() } else { device.tap("hint") }
    }
    panic!("the hints do not win {}", device.title());
}

/// She has followed the hand through the levels before this one, behind a door of the home page.
pub fn newcomer_at(door: &str, level: usize) -> Device {
    let mut device = Device::phone();
    device.tap(&format!("{door} level-1"));
    for _ in 1..level {
        follow_hints(&mut device);
        device.go_on();
    }
    device
}

#[test]
fn the_whole_course_is_finished_by_following_hints_alone() {
    let mut device = Device::new(Window { reduced_motion: true, ..window(360.0, 640.0) }, 1);
    device.tap("trails");
    for world in WORLDS.iter().chain([&STARTER]) {
        if world.id == STARTER.id {
            device.tap("worlds world-starter");
        }
        device.tap("level-1");
        for _ in world.read().unwrap().levels {
            follow_hints(&mut device);
            assert!(device.label("finale").starts_with("3 stars"), "{}", device.title());
            device.go_on();
        }
    }
    let store = device.stored();
    let won = |world: &Builtin| {
        store.load(&Key::progress(PlayerId::GUEST, world.id)).unwrap().levels.len()
    };
    assert!(WORLDS.iter().map(won).sum::<usize>() >= 135 + 75);
}

#[test]
fn each_press_tells_a_little_more() {
    let mut device = starter(7);
    device.lay("ZFFLFLF");
    device.effects.clear();
    device.tap("hint");
    assert!(!device.words().contains("went wrong") && !device.has("hand-at"));
    device.tap("hint");
    assert!(device.words().contains("went wrong") && !device.has("hand-at"));
    device.tap("hint");
    assert!(device.has("hand-at"));
    assert!(announcements(&mut device)[0].starts_with("Head for Column"));
    follow_hints(&mut device);
    assert!(device.row("main").starts_with("ZF"), "it builds on the child's cards");
}

#[test]
fn a_wrong_card_in_the_frog_s_row_is_announced_as_the_frog_s() {
    let mut device = starter(10);
    device.lay("CCCC");
    device.tap("function");
    device.lay("FFFL");
    device.tap("hint hint hint");
    assert!(device.label("function-2").contains("went wrong"), "FRFL is one edit away");
    assert_eq!(announcements(&mut device).last().unwrap(), "The frog's card 2 goes wrong.");
}

#[test]
fn a_hint_that_comes_after_the_cards_have_changed_is_dropped() {
    let mut device = starter(7);
    device.press("hint");
    device.press("hand-laser");
    assert_eq!(device.row("main"), "Z", "a touch does not wait for the solver");
    device.effects.clear();
    device.settle();
    assert!(announcements(&mut device).is_empty());
}

#[test]
fn the_stretch_that_repeats_is_shown_before_any_card_is_named() {
    let mut device = starter(10);
    device.tap("hint");
    let before = device.sprites.len() - device.showing(Art::EffectSparkle).len();
    device.tap("hint");
    assert_eq!(
        device.sprites.len(),
        before + 4 * 3,
        "a frog and two squares for each of four calls"
    );
    assert!(
        device.speech().last().unwrap().contains("comes again and again") && !device.has("hand-at")
    );
    device.tap("hint");
    assert!(device.has("hand-at"));
}

#[test]
fn one_wrong_card_in_twenty_is_played_up_to_then_marked_then_swapped_in_one_edit() {
    let mut device = in_hills_16();
    device.lay("FFRZFFLZFFFLFFLFRZFF");
    device.tap("run");
    assert!(device.label("main-7").contains("went wrong"));
    device.effects.clear();
    device.tap("hint");
    let heard = announcements(&mut device);
    assert!(heard[0].contains("The ring shows") && device.shows(Art::BoardTarget), "{heard:?}");
    assert_eq!(
        heard.len(),
        1 + 6 + 1,
        "the six cards that are right, and a puzzled look: {heard:?}"
    );

    device.tap("hint hint");
    assert_eq!(device.speech().last().unwrap(), "Card 7 goes wrong. Swap it for Turn right.");
    device.follow_hand();
    device.tap("run");
    assert!(device.label("finale").starts_with("3 stars") && !device.has("own-work"));
}

pub fn in_hills_16() -> Device {
    let level = WORLDS[6].read().unwrap().levels.remove(15).unwrap().id;
    Device::in_level(window(360.0, 640.0), "hills", &level)
}

#[test]
fn a_win_with_no_hint_has_a_mark_that_later_hints_do_not_take_away() {
    let mut device = starter(7);
    follow_hints(&mut device);
    device.tap("map");
    assert!(
        device.label("level-7").starts_with("Level 7")
            && device.label("level-7").ends_with("3 stars")
    );
    device.tap("level-7 best run");
    assert!(device.has("own-work"));
    device.tap("again hint back");
    assert!(device.label("level-7").starts_with("With no hint") && device.shows(Art::BadgeOwnWork));
}

#[test]
fn three_failed_runs_or_the_last_hint_is_being_stuck_until_the_turtle_arrives() {
    let is_stuck = |device: &mut Device| {
        let progress = device.stored().load(&Key::progress(PlayerId::GUEST, "starter")).unwrap();
        (progress.levels["taste-7"].is_stuck(), device.has("stuck"))
    };
    let mut device = starter(7);
    device.lay("F");
    device.tap("run bug run bug");
    assert_eq!(is_stuck(&mut device), (false, false));
    device.tap("run bug");
    assert_eq!(is_stuck(&mut device), (true, true));
    device.send(pawgram_app::Event::Resumed { seconds_away: 0 });
    device.idle(720);
    assert!(device.writing().contains("Your paw is up"), "{}", device.writing());
    device.follow_hand();
    assert!(device.has("show-me"));

    let mut device = starter(7);
    device.tap("hint");
    assert_eq!(is_stuck(&mut device), (false, false));
    device.tap("hint");
    assert_eq!(is_stuck(&mut device), (true, true));
    follow_hints(&mut device);
    assert_eq!(is_stuck(&mut device), (false, false));
}

#[test]
fn a_raised_paw_has_its_sign_where_there_is_room() {
    let mut device = starter(7);
    device.resize(pawgram_journeys::window(1280.0, 800.0));
    device.tap("hint");
    assert!(!device.writing().contains("Help, please!"));
    device.tap("hint");
    assert!(device.writing().contains("Help, please!"), "{}", device.writing());
}

#[test]
fn a_raised_paw_tells_the_grown_up_of_the_slip_and_is_then_down_until_the_next_run() {
    let mut device =
        crate::side_paths::in_added(r#""rows": ["...", ">..", "..*"], "mode": "program""#);
    device.lay("FFLF");
    device.tap("run bug run bug run stuck");
    assert!(device.shows(Art::BadgeGrownUp) && device.writing().contains("Your paw is up"));
    device.tap("grown-up");
    assert!(device.writing().contains("just before card 3.\nTry this:"), "{}", device.writing());
    let numbers = |device: &Device| {
        device.writing().lines().filter(|line| line.parse::<u8>().is_ok()).count()
    };
    assert_eq!(numbers(&device), 4);
    assert!(!device.has("stuck") && device.writing().contains("Card 3 turns the wrong way."));
    assert!(device.writing().contains("animal stands just before card 3."));
    device.tap("back level-1");
    assert!(!device.has("stuck"), "she has not tried again");
    device.tap("run stuck show-me");
    assert!(device.has("hand-at") && numbers(&device) == 0);
}

#[test]
fn for_the_grown_up_the_ghost_stops_before_the_card_at_fault() {
    let turtle = r#""rows": ["...", ">..", "..*"], "mode": "program""#;
    let mouse = r#""game": "mice", "size": [3, 3], "players": [{"at": [0, 1], "facing": "east"}], "cheese": [[2, 2]]"#;
    for (level, animal) in [(turtle, Art::TurtleTop1), (mouse, Art::MouseTop1)] {
        let places = |taps: &str| {
            let mut device = crate::side_paths::in_added(level);
            device.tap(&format!("hand-forward hand-forward {taps}"));
            let square_of = |it: &&pawgram_app::Sprite| {
                let under = |node: &&pawgram_app::Node| {
                    let is_within = |at, from, length| (from..from + length).contains(&at);
                    is_within(it.x, node.left, node.width) && is_within(it.y, node.top, node.height)
                };
                let mut squares =
                    device.nodes().iter().filter(|node| node.id.starts_with("square-"));
                squares.find(under).map(|node| node.id.clone())
            };
            device
                .showing(animal)
                .iter()
                .filter_map(square_of)
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(places("").len(), 2);
        assert_eq!(places("hand-left hand-forward run bug run bug run stuck grown-up"), places(""));
    }
}

#[test]
fn once_her_paw_is_up_the_hand_that_she_asks_for_sees_her_all_the_way_there() {
    let turtle = |mode| format!(r#""rows": ["...", ">..", "..*"], "mode": "{mode}""#);
    let mouse = r#""game": "mice", "size": [4, 2], "players": [{"at": [0, 0], "facing": "east"}], "cheese": [[3, 1]]"#;
    let (by_card, whole) = (
        "hand-left hand-forward hand-forward hand-forward hand-forward",
        "hand-left hand-left hand-forward run bug run bug run",
    );
    let in_threes = format!(
        "hand-left hand-forward hand-forward run {}",
        "hand-forward hand-forward hand-forward run ".repeat(2)
    );
    let cases = [
        (turtle("one-card"), by_card),
        (turtle("three-cards"), &in_threes),
        (turtle("program"), whole),
        (mouse.to_owned(), whole),
    ];
    for (level, slips) in cases {
        let mut device = crate::side_paths::in_added(&level);
        device.tap(&format!("{slips} stuck"));
        assert!(
            device.has("restart")
                && device.shows(Art::BadgePointer)
                && !device.shows(Art::ButtonTick)
        );
        device.tap("show-me");
        let mut steps = 0..30;
        while !device.has("finale") {
            assert!(device.has("hand-at") && steps.next().is_some(), "{level}");
            device.follow_hand();
        }
    }
}

#[test]
fn the_red_face_is_on_her_wrong_turn_though_fewer_changes_would_lead_by_another_route() {
    let level = r#####""rows": [".....*", "..##..", ".####.", ">....."], "mode": "program""#####;
    let mut device = crate::side_paths::in_added(level);
    device.lay("FFFFFRFFFFFF");
    device.tap("run");
    assert!(device.label("main-6").contains("wrong"), "{}", device.words());
}

#[test]
fn advice_that_names_no_card_leads_to_the_hint_and_the_praise_is_for_keeping_on() {
    let mut device = crate::side_paths::in_added(r#""rows": [">.*"], "mode": "one-card""#);
    device.lay(&"L".repeat(16));
    device.tap("stuck grown-up");
    assert!(device.label("hand-at").contains(device.label("hint")));
    device.lay("FF");
    assert!(device.writing().contains("You kept trying"), "{}", device.writing());
}

#[test]
fn a_child_who_is_stuck_gets_the_hand_with_her_first_hint() {
    let mut device =
        crate::side_paths::in_added(r#""rows": ["...", ">..", "..*"], "mode": "one-card""#);
    device.lay("LFRFRFRFRFRFRFF");
    assert!(device.has("stuck"));
    device.tap("hint");
    assert!(device.writing().contains("The ring shows") && device.has("hand-at"));
}

#[test]
fn help_takes_her_bumps_back_for_her_once_she_is_stuck_or_asks_twice() {
    for (cards, plea) in [("LF", "hint hint"), ("LFFF", "hint"), ("LFFF", "stuck show-me")] {
        let mut device = crate::side_paths::in_added(r#""rows": [">.", "*."], "mode": "one-card""#);
        device.lay(cards);
        device.tap(plea);
        assert_eq!(device.row("played"), "", "{plea}");
    }
}

#[test]
fn card_by_card_a_grown_up_and_the_child_are_both_told_that_the_bug_leads_back() {
    let mut device =
        crate::side_paths::in_added(r#""rows": ["...", ">..", "..*"], "mode": "one-card""#);
    device.lay("FFLFFFF");
    device.tap("stuck grown-up");
    assert!(device.writing().contains("Press the bug button to go back there."));
    assert!(device.label("hand-at").contains("Bug"));
    assert_eq!(device.showing(Art::CardGlow).len(), 1);
    device.tap("played-3");
    assert!(device.writing().contains("The bug takes"));
    for _ in 0..2 {
        device.tap("bug");
        assert_eq!(device.row("played"), "FF");
        assert!(device.writing().contains("Try this"), "{}", device.writing());
        device.lay("L");
        assert!(
            device.writing().contains("Card 3 turns the wrong way. Press the bug"),
            "the same slip"
        );
        device.lay("F");
        assert!(device.writing().contains("Card 3 turns"), "though she plays on");
    }
    device.tap("bug");
    device.lay("L");
    device.tap("hint");
    assert!(!device.writing().contains("Card 3 turns"), "the hint has the word");
}

#[test]
fn three_cards_at_a_time_a_grown_up_s_bug_lays_out_the_turn_with_the_slip() {
    let mut device =
        crate::side_paths::in_added(r#""rows": ["...", ">..", "..*"], "mode": "three-cards""#);
    for cards in ["FFL", "FFF", "FFF", "FFF"] {
        device.lay(cards);
        device.tap("run");
    }
    device.lay("F");
    device.tap("stuck grown-up bug");
    assert_eq!((device.row("played").as_str(), device.row("main").as_str()), ("", "FFL"));
    assert!(device.writing().contains("Card 3 turns the wrong way."), "{}", device.writing());
}

#[test]
fn each_played_card_that_bumped_has_a_burst_until_the_bug_takes_it_back() {
    let mut device = crate::side_paths::in_added(r#""rows": [">.", "*."], "mode": "one-card""#);
    device.lay("FFF");
    let bursts = [(); 3].map(|()| {
        let top = device.node("bug").top;
        let bursts = device.showing(Art::EffectBump).iter().filter(|it| it.y > top).count();
        device.tap("bug");
        bursts
    });
    assert_eq!(bursts, [2, 1, 0]);
}

#[test]
fn the_hand_does_not_lead_her_on_towards_a_spin_and_then_send_her_back() {
    let mut device = newcomer_at("trails", 4);
    assert!(device.has("hand-at"));
    device.tap("hand-forward hand-right hand-right");
    let taken_back = device.row("played").len();
    device.follow_hand();
    assert_eq!(device.row("played").len(), taken_back - 1);
}

#[test]
fn after_a_long_wander_the_hint_leads_on_and_not_all_the_way_back() {
    let mut device = crate::side_paths::in_added(r#""rows": [">...*"], "mode": "one-card""#);
    device.tap(&"hand-left ".repeat(13));
    device.tap("hint");
    let mut taps = 0;
    while !device.has("onward") {
        if !device.has("hand-at") {
            device.tap("menu show-me");
        }
        device.follow_hand();
        taps += 1;
    }
    assert!(taps <= 7, "{taps}");
}

#[test]
fn the_hand_shows_an_idea_once_and_can_be_asked_to_again() {
    let mut device = Device::phone();
    device.tap("trails level-1");
    assert!(device.has("hand-at"));
    device.tap("hand-forward again");
    assert!(!device.has("hand-at"));
    device.tap("menu show-me");
    assert!(device.has("hand-at"));
}

#[test]
fn the_hand_does_not_show_through_the_menu() {
    let on_top =
        |device: &Device| device.sprites.values().map(|sprite| sprite.order).max().unwrap();
    let mut device = Device::phone();
    device.tap("trails level-1");
    let hand = on_top(&device);
    device.tap("menu");
    assert!(on_top(&device) < hand);
}

#[test]
fn the_bin_that_the_hand_points_to_takes_the_card_at_a_tap() {
    let mut device =
        Device::on_board(window(360.0, 640.0), r#"{"rows": [">.*"], "mode": "program"}"#, false);
    device.lay("FLF");
    for _ in 0..4 {
        if !device.has("hand-to") {
            device.tap("hint");
        }
    }
    device.tap("bin");
    assert_eq!(device.row("main"), "FF");
}

#[test]
fn card_by_card_a_hint_after_a_wrong_turn_points_at_the_bug() {
    let mut device = Device::on_board(
        window(360.0, 640.0),
        r#"{"mode": "one-card", "rows": ["....", ">..*"]}"#,
        false,
    );
    device.lay("FLL");
    for _ in 0..2 {
        device.tap("hint");
        assert!(device.writing().contains("There is a shorter way"), "{}", device.writing());
        device.follow_hand();
    }
    device.tap("hint");
    assert!(device.writing().contains("The ring shows"), "{}", device.writing());
    assert_eq!(device.showing(Art::EffectSparkle).len(), 2, "they lead to the ring");
}

#[test]
fn a_first_hint_leaves_the_hand_that_was_showing_the_way() {
    let mut device = Device::phone();
    device.tap("trails level-1");
    let shown = device.label("hand-at").to_owned();
    device.tap("hint");
    assert!(device.writing().contains("The ring shows"));
    assert_eq!(device.label("hand-at"), shown);
}

#[test]
fn a_tap_on_the_ring_leads_to_the_cards_and_counts_as_no_further_hint() {
    let mut device = starter(4);
    device.tap("hint");
    assert!(!device.has("hand-at"));
    let ring = device.showing(Art::BoardTarget)[0];
    device.touch_once((ring.x, ring.y));
    device.settle();
    assert!(device.has("hand-at") && device.writing().contains("Use cards to get to the ring."));
    let progress = device.stored().load(&Key::progress(PlayerId::GUEST, STARTER.id)).unwrap();
    assert_eq!(progress.levels.values().map(|result| result.hints).sum::<u32>(), 1);
}

#[test]
fn a_hint_that_sends_her_back_leads_on_until_she_is_on_the_way() {
    let mut device = Device::in_level(window(360.0, 640.0), "lib-first-steps", "well");
    device.lay("RF");
    device.tap("hint");
    for left in ["R", ""] {
        assert!(device.label("hand-at").contains("Bug"), "{}", device.label("hand-at"));
        device.follow_hand();
        assert_eq!(device.row("played"), left);
    }
}

#[test]
fn a_tap_on_the_ring_marks_a_wrong_card_of_hers() {
    let mut device = starter(7);
    device.lay("ZFFLFLF");
    device.tap("hint");
    let ring = device.showing(Art::BoardTarget)[0];
    device.touch_once((ring.x, ring.y));
    device.settle();
    assert!(device.words().contains("went wrong"));
}

#[test]
fn a_hint_goes_back_past_a_good_card_to_the_detour_before_it() {
    let mut device = Device::in_level(window(360.0, 640.0), "lib-first-steps", "doorstep");
    device.lay("LRF");
    follow_hints(&mut device);
    assert!(device.label("finale").starts_with("3 stars"), "{}", device.label("finale"));
}

#[test]
fn at_three_cards_a_hint_does_not_send_her_back_over_a_good_turn() {
    let json = r#"{"mode": "three-cards", "cards": "FLR", "rows": [">........*"]}"#;
    let mut device = Device::on_board(window(360.0, 640.0), json, false);
    for cards in ["LRF", "FFF"] {
        device.lay(cards);
        device.tap("run");
    }
    device.tap("hint");
    assert!(device.writing().contains("The ring shows"), "{}", device.writing());
}

#[test]
fn the_hand_does_not_show_a_turn_that_it_would_then_take_back() {
    let mut device = Device::prepared(window(360.0, 640.0), 1, |_| {});
    device.as_grown_up("settings unlock back back");
    device.tap("trails level-4");
    device.lay("RRF");
    let (hand, bug) = (device.centre("hand-at"), device.node("bug"));
    assert!(hand.1 < bug.top + bug.height, "it points at the bug, and not at a card");
}

#[test]
fn the_red_face_and_the_hint_name_the_same_wrong_turn() {
    let board = r##"{"rows": [".....*", "..##..", ".####.", ">....."], "mode": "program"}"##;
    let mut device = Device::on_board(window(360.0, 640.0), board, false);
    device.lay("FFFFFRFFFFFF");
    device.tap("run");
    assert!(device.label("main-6").contains("went wrong"));
    device.tap("bug menu show-me");
    assert!(device.writing().contains("Card 6"), "{}", device.writing());
    assert!(device.label("main-6").contains("went wrong"));
}

#[test]
fn a_tapped_card_takes_the_place_of_the_marked_one_if_only_that_arrives() {
    let row_after = |card: &str| {
        let board = r##"{"rows": ["..*", "...", ">.."], "mode": "program"}"##;
        let mut device = Device::on_board(window(360.0, 640.0), board, false);
        device.lay("FFRFF");
        device.tap("run bug");
        device.lay(card);
        device.row("main")
    };
    assert_eq!([row_after("L"), row_after("F")], ["FFLFF", "FFRFFF"]);
}

#[test]
fn the_card_that_a_grown_up_was_told_of_is_swapped_by_a_tap_even_in_a_mending_level() {
    let level =
        r#""rows": ["...", ">..", "..*"], "mode": "program", "task": "mend", "start": "FFLF""#;
    let mut device = crate::side_paths::in_added(level);
    device.tap("run bug run bug run stuck grown-up hand-right");
    assert_eq!(device.row("main"), "FFRF");
}

#[test]
fn a_run_that_walks_over_the_jewel_is_too_far_and_one_that_stops_short_is_not() {
    for (cards, words) in [("FFF", "Too far!"), ("F", "Not there yet!")] {
        let mut device = crate::side_paths::in_added(r#""rows": [">.*."], "mode": "program""#);
        device.lay(cards);
        device.tap("run");
        assert!(device.writing().contains(words), "{}", device.writing());
    }
}

#[test]
fn the_hand_leads_back_sooner_than_to_a_single_star() {
    let mut device = newcomer_at("trails", 4);
    device.lay("F");
    assert!(device.label("hand-at").contains("Bug"), "{}", device.label("hand-at"));
}

#[test]
fn before_a_run_the_hand_takes_a_bump_away_and_tapped_cards_still_go_to_the_end() {
    let mut device = Device::phone();
    device.as_grown_up("settings unlock back back");
    device.tap("trails worlds world-starter level-7");
    device.lay("F");
    assert_eq!(device.label("hand-at"), "The hand points at: Card 1: Forward");
    device.lay("LZ");
    assert_eq!(device.row("main"), "FLZ");
}

#[test]
fn card_by_card_the_paw_goes_up_again_after_three_more_bumps() {
    for bumps in ["FFF", "FFFF", "FFFFF"] {
        let mut device =
            crate::side_paths::in_added(r#""rows": ["^..", "..*"], "mode": "one-card""#);
        device.lay(bumps);
        device.tap("stuck grown-up");
        device.lay("FF");
        assert!(!device.has("stuck"), "{bumps}");
        device.lay("F");
        assert!(device.has("stuck"), "{bumps}");
    }
}
