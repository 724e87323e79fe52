//! The mouse alone: its course, its mats, and making and sharing each new kind of level.

use pawgram_app::Window;
use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use pawgram_packs::builtin::MAZE_WORLDS;
use pawgram_saves::{Key, PlayerId};

use crate::editor_packs::made_pack;
use crate::hints::{follow_hints, newcomer_at};
use crate::layout::check_everywhere;
use crate::side_paths::in_added;

fn maze(keys: &str) -> Device {
    in_added(&format!(
        r#""game": "mice", "size": [4, 2], "players": [{{"at": [0, 0], "facing": "east"}}], {keys}"#
    ))
}

#[test]
fn every_maze_and_mat_is_won_with_three_stars_by_hints_alone_and_leads_on_to_cheese_chase() {
    let mut device = Device::new(Window { reduced_motion: true, ..window(360.0, 640.0) }, 1);
    device.tap("mazes worlds");
    assert!(
        device.label("world-pawgram-attic").ends_with("locked")
            && !device.label("world-pawgram-playroom").ends_with("locked")
    );
    device.tap("back");
    for world in MAZE_WORLDS {
        device.tap("level-1");
        for _ in world.read().unwrap().levels {
            follow_hints(&mut device);
            assert!(device.label("finale").starts_with("3 stars"), "{}", device.title());
            device.go_on();
        }
    }
    assert_eq!(device.page_id(), "seating");
    assert_eq!(device.stored().load(&Key::profile(PlayerId::GUEST)).unwrap().gifts.len(), 3);
    device.go_home();
    device.tap("trails");
    assert_eq!(device.title(), "Sunny meadow");
    device.tap("back mazes");
    assert_eq!(device.title(), "The playroom");
}

#[test]
fn a_crash_is_marked_and_named_and_waits_for_the_bug_across_a_restart() {
    let mut device = maze(r#""cheese": [[2, 0]], "walls": [[[1, 0], [2, 0]]]"#);
    device.lay("FF");
    check_everywhere(&mut device);
    device.tap("run");
    let mut device = device.restart();
    assert!(
        device.writing().contains("A wall is in the way")
            && device.label("main-2").contains("went wrong")
    );
    assert_eq!(device.square_with("facing"), Some("square-1-0"));
    assert!(device.shows(Art::EffectBump));
    device.tap("main-2 bin");
    assert!(!device.shows(Art::EffectBump));
    device.lay("RFLFLFL");
    device.tap("run");
    assert!(device.label("finale").starts_with("2 stars"), "{}", device.label("finale"));
    check_everywhere(&mut device);
    device.tap("again");
    assert_eq!(device.row("main"), "FRFLFLFL");
}

#[test]
fn a_warp_is_picked_on_the_board_and_goes_when_the_cards_no_longer_lead_to_it() {
    let mut device = maze(r#""cheese": [[3, 1]], "warps": [[1, 0], [2, 1]]"#);
    device.lay("F");
    check_everywhere(&mut device);
    device.tap("square-2-1 hand-forward");
    assert!(device.label("main-1").contains("Column 3, row 2"));
    device.tap("main-1 hand-right");
    assert!(!device.words().contains("warp to"), "{}", device.words());
    follow_hints(&mut device);
}

#[test]
fn cheese_in_order_is_numbered_and_the_coach_says_which_comes_next() {
    let mut device = maze(r#""cheese": [[2, 0], [1, 0], [2, 0]], "in_order": true"#);
    assert!(device.label("square-2-0").ends_with("cheese 1, cheese 3"));
    device.tap("hand-forward hand-forward run");
    assert!(device.writing().contains("Cheese 2 comes next"));
    device.tap("hand-back hand-forward run");
    assert!(device.has("finale"));
}

#[test]
fn a_mat_speaks_its_task_writes_its_labels_as_text_and_gives_its_cheese_away_to_nobody() {
    let mut device = maze(
        r#""tip": "Drive to 3 + 4.", "cheese": [[2, 0]], "hide_cheese": true,
        "labels": [{"at": [2, 0], "text": "٧"}, {"at": [1, 0], "text": "{ $x }"}]"#,
    );
    assert_eq!(device.speech().last().unwrap(), "Drive to 3 + 4.");
    device.lay("FF");
    assert!(device.writing().contains("٧\n") && device.writing().contains("{ $x }\n"));
    assert!(!device.shows(Art::BoardCheese) && device.square_with("cheese").is_none());
    device.tap("run");
    assert!(device.has("finale"));
}

#[test]
fn endless_mazes_go_on_where_they_were() {
    let mut device = Device::phone();
    device.tap("mazes endless hard start hand-left");
    let mut device = device.restart();
    assert_eq!(device.row("main"), "L");
    for _ in 0..4 {
        follow_hints(&mut device);
        device.tap("onward");
    }
    device.tap("back");
    assert_eq!(device.title(), "The pantry");
    assert_eq!(device.stored().load(&Key::profile(PlayerId::GUEST)).unwrap().endless_solved, 4);
}

#[test]
fn each_kind_is_made_by_touch_shared_played_on_another_install_and_seen_in_its_results() {
    let mut teacher = Device::phone();
    teacher.as_grown_up("packs make");
    teacher.type_into("title", "Odd");
    teacher.tap("add options mend confirm");
    assert!(teacher.writing().contains("still win"));
    check_everywhere(&mut teacher);
    teacher.tap("main-4 bin confirm");
    assert_eq!(teacher.label("status"), "Fewest changes: 1");
    teacher.tap("keep add options predict hand-left hand-forward confirm");
    assert!(!teacher.has("jewel") && teacher.square_with("jewel").is_none());
    teacher.tap("keep add options maze done wall line-0-0-south cheese square-3-0 keep");
    teacher.tap("add options maze in-order hide-cheese done eraser square-2-2 cheese square-0-2 square-0-1 square-0-2");
    teacher.tap("label square-0-1 letter square-1-1 shape-4 square-0-2");
    teacher.type_into("text", "猫");
    teacher.tap("done");
    assert!(
        teacher.label("square-0-2").ends_with("marked 猫, cheese 1, cheese 3"),
        "{}",
        teacher.label("square-0-2")
    );
    check_everywhere(&mut teacher);
    teacher.tap("try hand-forward back keep");
    let pack = made_pack(&mut teacher).unwrap();
    teacher.errands();
    teacher.tap("share share-file");
    let (_, file) = teacher.file_given();

    let mut child = Device::prepared(window(360.0, 640.0), 2, Device::know_everything);
    child.put_pack(std::str::from_utf8(&file).unwrap());
    child.tap(&format!("trails worlds world-{} level-1", pack.id));
    for taps in [
        "hand-forward run",
        "square-4-1 run",
        "",
        "hand-forward hand-forward hand-back hand-forward run",
    ] {
        child.tap(taps);
        if taps.is_empty() {
            follow_hints(&mut child);
        }
        assert!(child.label("finale").starts_with("3 stars"), "{taps}");
        child.tap("onward");
    }
    child.go_home();

    teacher.open_file(child.results_file("Blue"));
    teacher.tap(&format!("by-device pack-{} player-1", pack.id));
    let words = teacher.words();
    assert!(
        words.contains("Mended with 1 change (fewest possible: 1)")
            && words.contains("Arrived with 4 cards (fewest possible: 4)"),
        "{words}"
    );
    teacher.tap("level-4-replay");
    assert_eq!(teacher.row("main"), "FFBF");
}

#[test]
fn a_win_still_counts_when_a_maze_changes_round_it() {
    let mut device = maze(r#""cheese": [[2, 0]]"#);
    device.tap("hand-forward hand-forward run");
    device.go_home();
    for (walls, stars) in [("[[[0, 0], [0, 1]]]", 3), ("[[[0, 0], [1, 0]]]", 0)] {
        device.put_pack(&format!(r#"{{"format": 2, "id": "odd", "title": "Odd", "levels": [{{"id": "one", "game": "mice",
            "size": [4, 2], "players": [{{"at": [0, 0], "facing": "east"}}], "cheese": [[2, 0]], "walls": {walls}}}]}}"#));
        assert_eq!(device.stars_in("Odd"), [stars]);
    }
}

#[test]
fn a_crash_keeps_its_red_face_until_the_last_card_too_many_is_gone() {
    let mut device = Device::phone();
    device.tap("mazes level-1");
    device.lay("FFFFFFF");
    device.tap("run");
    device.activate("main-7/remove");
    assert_eq!(device.row("main"), "FFFFFF");
    assert!(device.shows(Art::CardOops));
}

#[test]
fn after_a_crash_beyond_the_last_cheese_the_hand_takes_the_spare_card_to_the_bin() {
    let mut device = maze(r#""cheese": [[3, 0]]"#);
    device.lay("FFFFF");
    assert!(!device.has("hand-at"));
    device.tap("run bug");
    device.follow_hand();
    device.follow_hand();
    assert_eq!(device.row("main"), "FFF");
}

#[test]
fn if_she_taps_the_spare_card_instead_of_dragging_it_the_hand_taps_the_bin() {
    let mut device = maze(r#""cheese": [[3, 0]]"#);
    device.lay("FFFF");
    device.tap("run bug main-4");
    assert!(!device.has("hand-to"));
    device.follow_hand();
    assert_eq!(device.row("main"), "FFF");
}

#[test]
fn the_red_face_is_on_a_wrong_turn_and_not_on_the_step_that_crashes_after_it() {
    let mut device = maze(r#""cheese": [[2, 1]]"#);
    device.lay("FFLF");
    device.tap("run");
    assert!(device.label("main-3").contains("went wrong"));
}

#[test]
fn a_tapped_card_takes_the_selected_one_s_place_in_a_maze_if_that_wins() {
    let mut device = maze(r#""cheese": [[2, 1]]"#);
    device.lay("FFLF");
    device.tap("main-3 hand-right");
    assert_eq!(device.row("main"), "FFRF");
}

#[test]
fn cards_are_laid_in_the_order_of_the_taps_while_the_hand_teaches() {
    let mut device = newcomer_at("mazes", 4);
    assert!(device.has("hand-at"));
    device.tap("hand-right hand-forward hand-forward");
    assert_eq!(device.row("main"), "RFF");
}

#[test]
fn the_red_face_is_on_the_card_that_the_hand_takes_to_the_bin() {
    let mut device = newcomer_at("mazes", 3);
    device.lay("LFLF");
    device.tap("run bug");
    assert!(device.label("main-1").contains("went wrong"), "{}", device.words());
    device.follow_hand();
    assert_eq!(device.row("main"), "FLF");
}

#[test]
fn the_winner_is_on_her_panel_and_not_half_under_it() {
    let mut device = maze(r#""cheese": [[3, 0]]"#);
    assert!(device.shows(Art::MouseTop1));
    device.lay("FFF");
    device.tap("run");
    assert!(device.has("finale") && !device.shows(Art::MouseTop1));
}

#[test]
fn a_wrong_turn_is_named_and_swapped_though_a_card_too_many_follows_it() {
    let mut device = in_added(
        r#""game": "mice", "size": [3, 3], "cards": "FLR", "players": [{"at": [0, 0], "facing": "south"}], "cheese": [[2, 2]]"#,
    );
    device.lay("FFRFFF");
    device.tap("run bug run bug run");
    assert!(device.label("main-3").contains("wrong"), "{}", device.words());
    device.tap("stuck grown-up");
    assert!(device.writing().contains("Card 3 turns the wrong way."), "{}", device.writing());
    follow_hints(&mut device);
    assert_eq!(device.row("main"), "FFLFF");
}

#[test]
fn a_tapped_card_goes_where_the_hand_shows_whatever_she_has_touched_since() {
    for touched in
        ["hint hint", "hint hint run bug", "hint hint main-2 main-2", "hint hint main-1 main-1"]
    {
        let mut device = crate::hints::newcomer_at("mazes", 3);
        device.lay("FF");
        assert!(device.has("hand-at"), "her ghost bumps, so the hand stays");
        device.tap(touched);
        assert!(device.has("hand-at"), "{touched}");
        device.lay("L");
        assert_eq!(device.row("main"), "FLF", "{touched}");
    }
}

#[test]
fn a_card_too_many_is_not_swapped_for_an_idle_turn() {
    let mut device = crate::hints::newcomer_at("mazes", 3);
    device.lay("FLFFL");
    assert_eq!(device.row("main"), "FLFFL");
}

#[test]
fn a_paw_that_goes_up_does_not_take_the_hand_from_the_card_that_it_shows() {
    let mut device = crate::hints::newcomer_at("mazes", 3);
    device.lay("FF");
    device.tap("run bug hint hint");
    assert!(device.has("stuck"));
    device.idle(1_200);
    device.lay("L");
    assert_eq!(device.row("main"), "FLF");
}

#[test]
fn after_a_crash_the_red_face_is_on_the_card_that_a_hint_blames() {
    let mut device = maze(r#""cheese": [[3, 0]]"#);
    device.lay("FLFF");
    device.tap("run");
    assert!(device.label("main-2").contains("went wrong"), "{}", device.words());
    device.tap("hint hint");
    assert!(device.writing().contains("Card 2 goes wrong."), "{}", device.writing());
}

#[test]
fn turns_that_are_taken_for_steps_are_blamed_and_the_hand_stays_until_they_are_gone() {
    let mut device = maze(r#""cheese": [[3, 1]], "cards": "FLR""#);
    device.lay("FFFLL");
    device.tap("run");
    assert!(device.label("main-4").contains("went wrong"), "{}", device.words());
    device.tap("hint hint");
    (0..2).for_each(|_| device.follow_hand());
    assert_eq!(device.row("main"), "FFFRF");
}

#[test]
fn a_beginner_who_stops_short_is_shown_the_next_card_and_not_the_bug() {
    let mut device = Device::phone();
    device.tap("mazes level-1");
    while !device.label("hand-at").ends_with("Run") {
        device.follow_hand();
    }
    let whole = device.row("main");
    device.tap("bug run");
    assert!(device.writing().contains("Right so far!"), "{}", device.writing());
    device.follow_hand();
    assert_eq!(device.row("main"), whole);
}
