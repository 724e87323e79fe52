//! A table that has never read the rules, and one that cannot see the screen.

use std::collections::BTreeSet;

use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use pawgram_rules::mice::Roll;
use pawgram_saves::{Key, PlayerId, Seating};

use crate::family::{PHONE, TABLET, family};

/// Does only what the hand shows, and otherwise waits for the coach. Returns all that was spoken.
fn follow_the_coach(device: &mut Device) -> Vec<String> {
    for _ in 0..2_500 {
        if device.page().is_some() {
            return device.speech();
        }
        let (line, ids) = (device.label("summary").to_owned(), device.ids());
        let written = device.writing();
        assert!(
            written.lines().any(|text| text.len() > 8 && line.starts_with(text)),
            "{line:?} is not among {written:?}"
        );
        assert!(ids.len() < 90, "{} stops: {ids:?}", ids.len());
        if !device.has("hand-at") {
            device.idle(550);
            device.settle();
        }
        assert!(device.has("hand-at"), "no hand at {line:?}");
        device.follow_hand();
    }
    panic!("the game does not end: {}", device.words());
}

#[test]
fn whole_games_of_turtles_are_played_by_following_the_coach() {
    let tables = [
        (PHONE, "chair-2 chair-2-mode-2 chair-3 chair-3-mode-3"),
        (TABLET, "chair-1 chair-1-mode-4 chair-3 chair-3-mode-2 lay-flat"),
        (TABLET, "who-moves move-yourself chair-2 chair-2-mode-3 lay-flat"),
    ];
    for (seed, (size, choices)) in (1..).zip(tables) {
        let mut device = family(size, seed, false);
        device.tap(&format!("turtle-table {choices} start"));
        follow_the_coach(&mut device);
        assert_eq!(device.title(), "Everybody wins!");
        device.tap("next-step");
        follow_the_coach(&mut device);
    }
}

#[test]
fn whole_games_of_mice_are_played_by_following_the_coach() {
    let tables = [
        (PHONE, "start"),
        (TABLET, "animal-4 lay-flat start"),
        (PHONE, "who-moves move-yourself little-ones"),
        (TABLET, "against-the-mouse"),
    ];
    let mut taught = BTreeSet::new();
    for (seed, (size, choices)) in (1..).zip(tables) {
        let mut device = family(size, seed, false);
        device.tap(&format!("cheese-chase {choices}"));
        let speech = follow_the_coach(&mut device);
        assert!(speech.iter().any(|line| line.contains(" wins!") || line.contains(" win!")));
        taught.extend(device.stored().load(&Key::profile(PlayerId(1))).unwrap().met);
    }
    for idea in ["cheese-chase", "pad", "wall", "warp"] {
        assert!(taught.contains(idea), "{idea} of {taught:?}");
    }
}

/// The first of two mice has rolled, and has been taught only the first steps.
fn novice(roll: Roll, things: &str) -> Device {
    let device = Device::with_mice(window(360.0, 640.0), roll, things, Seating::default());
    let mut device = forgetting(device, |idea| idea != "cheese-chase");
    device.tap("die");
    device
}

fn forgetting(mut device: Device, is_forgotten: impl Fn(&str) -> bool) -> Device {
    let mut profile = device.stored().load(&Key::profile(PlayerId::GUEST)).unwrap();
    profile.met.retain(|idea| !is_forgotten(idea));
    let folder = device.shut_down();
    pawgram_saves::Store::open(folder.path()).save(&Key::profile(PlayerId::GUEST), &profile);
    Device::launch(folder, window(360.0, 640.0), 1)
}

const FAR_CHEESE: &str = r#""cheese": [[5, 1], [5, 2]]"#;

#[test]
fn the_game_opens_with_the_pads_and_not_the_die() {
    let mut device = family(PHONE, 1, false);
    device.tap("cheese-chase start");
    assert!(device.speech().last().unwrap().starts_with("Ada, it is your turn. Warp pads"));
    assert!(device.label("hand-at").contains("Column"));
}

#[test]
fn a_wall_is_taught_once_and_its_grey_tick_always_says_what_is_missing() {
    let mut device = novice(Roll::Wall, FAR_CHEESE);
    assert!(device.writing().contains("You rolled a wall!"));
    device.follow_hand();
    device.follow_hand();
    let mut device = device.restart();
    device.tap("bug");
    assert!(!device.writing().contains("You rolled a wall!") && !device.has("hand-at"));
    device.tap("confirm");
    assert!(device.label("hand-at").contains("The line"));
}

#[test]
fn at_a_warp_the_hand_points_at_another_pad() {
    let mut device = novice(Roll::Number(2), FAR_CHEESE);
    device.lay("F");
    assert!(device.writing().contains("A warp pad!"));
    assert!(
        device.label("hand-at").contains("warp pad")
            && !device.label("hand-at").contains("Column 2, row 1")
    );
}

#[test]
fn her_first_backward_card_is_explained_even_if_it_can_run() {
    let mut device = novice(Roll::Number(4), FAR_CHEESE);
    device.lay("LB");
    assert!(device.writing().contains("walks backwards"), "{}", device.writing());
}

#[test]
fn a_refusal_a_jump_and_a_hop_are_each_shown_when_they_come_up() {
    let mut device = novice(Roll::Number(3), FAR_CHEESE);
    device.lay("LF");
    assert!(device.writing().contains("That leaves the board. Press the bug to take a card back."));
    device.tap("bug bug");
    device.lay("RFF");
    assert!(device.writing().contains("Card 3: You can't stop"), "no card is left to hop with");
    device.tap("bug bug bug");
    device.lay("LF");
    assert!(device.writing().contains("Card 2: That leaves the board."));
    device.tap("bug bug");
    device.lay("B");
    assert!(device.writing().contains("That card walks backwards."));

    let mut device = novice(Roll::Number(4), FAR_CHEESE);
    device.lay("RFF");
    assert!(!device.writing().contains("Hop over it"), "beyond that mouse is the edge");

    let json = r#"{"game": "mice", "size": [4, 2], "cheese": [[3, 1]], "warps": [[0, 1], [1, 1], [2, 1], [3, 0]],
        "players": [{"at": [0, 0], "facing": "east"}, {"at": [1, 0], "facing": "south"}]}"#;
    let device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), json, Seating::default());
    let mut device = forgetting(device, |idea| idea == "hop");
    device.tap("die hand-forward");
    assert!(device.writing().contains("Hop over it"));

    let mut device =
        novice(Roll::Number(1), &format!(r#"{FAR_CHEESE}, "walls": [[[0, 0], [1, 0]]]"#));
    device.lay("F");
    assert!(device.writing().contains("use your extra jump card"));
    device.follow_hand();
    assert_eq!(device.row("main"), "J");
}

#[test]
fn a_tie_and_its_race_are_explained_and_their_buttons_have_words() {
    let mut device = novice(Roll::Number(2), r#""cheese": [[0, 1], [1, 2]]"#);
    device.lay("RF");
    device.tap("run next-turn");
    while !device.has("share") {
        if !device.has("hand-at") {
            device.tap("menu show-me");
        }
        device.follow_hand();
    }
    let writing = device.writing();
    assert!(
        [
            "It is a tie between Leaf Mouse and Heart Mouse! Win together",
            "Share the win",
            "Race home"
        ]
        .iter()
        .all(|it| writing.contains(it))
    );
    device.tap("race");
    assert!(device.writing().contains("The race is on!"));
    let rings = device.showing(Art::BoardTarget);
    assert_eq!(rings.len(), 1, "only the home of the mouse whose turn it is");
    assert_eq!(device.showing(Art::ButtonRace).len(), 2, "each home has the flag");
}

#[test]
fn all_the_rules_are_in_the_menu_and_are_read_aloud() {
    for (game, rule) in
        [("turtle-table", "The laser melts"), ("cheese-chase", "hop over another mouse")]
    {
        let mut device = family(PHONE, 1, true);
        device.tap(&format!("{game} start menu rules"));
        assert!(device.words().contains(rule));
        device.tap("rule-1");
        assert!(device.speech().last().unwrap().ends_with("The youngest starts."));
        device.tap("close");
        assert!(device.has("portrait-3"));
    }
}

#[test]
fn a_screen_reader_places_a_wall_by_square_and_then_side() {
    let mut device = family(PHONE, 1, true);
    device.tap("cheese-chase animal-4 start");
    while !device.label("summary").contains("wall") {
        device.tap("menu show-me");
        device.follow_hand();
    }
    let lines = |device: &Device| device.ids().iter().filter(|id| id.starts_with("line-")).count();
    assert_eq!(lines(&device), 1, "the one that the hand would show");
    device.activate("square-2-5");
    let ids = device.ids();
    let square = ids.iter().position(|id| id == "square-2-5").unwrap();
    assert!(ids.len() < 90 && ids[square + 1..][..4].iter().all(|id| id.starts_with("line-")));
    device.activate("line-2-5-south");
    device.activate("confirm");
    assert!(device.label("square-2-5").contains("a wall going down"));
}

#[test]
fn a_screen_reader_comes_to_the_hand_first_and_tells_the_seats_apart() {
    let mut device = family(TABLET, 1, true);
    device.tap("turtle-table animal-4 chair-1 chair-1-mode-4 chair-2 chair-2-mode-4 chair-3 chair-3-mode-4 chair-4 chair-4-mode-4 lay-flat youngest youngest-3 start");
    for seat in 1..=4 {
        (0..12).for_each(|_| device.tap(&format!("seat{seat}-hand-left")));
    }
    assert_eq!(device.ids()[..2], ["summary", "seat3-hand-forward"]);
    assert!(
        device.ids().len() < 90 && device.label("summary").starts_with("Cem, it is your turn.")
    );
    let buttons: Vec<_> =
        device.nodes().iter().filter(|node| node.id.starts_with("seat")).collect();
    assert_eq!(
        buttons.iter().map(|node| &node.label).collect::<BTreeSet<_>>().len(),
        buttons.len()
    );
}

/// Two turtles, who have been told of no obstacle. The first has `row` before her.
fn turtle_novices(mode: &str, cards: &str, row: &str) -> Device {
    let json = format!(
        r#"{{"mode": "{mode}", "cards": "{cards}", "rows": ["{row}", "......", "......"], "players": [
        {{"at": [0, 0], "facing": "east", "jewel": [5, 1]}}, {{"at": [0, 2], "facing": "east", "jewel": [5, 2]}}]}}"#
    );
    forgetting(Device::on_board(window(360.0, 640.0), &json, false), |idea| {
        idea.starts_with("tip-")
    })
}

#[test]
fn at_a_table_each_obstacle_is_explained_once_when_her_cards_bring_her_up_to_it() {
    for (cards, row, tip) in [
        ("FLRZ", "..I...", "laser card melts it"),
        ("FLR", "..I...", "Turn, and go round it"),
        ("FLR", "..#...", "Nothing gets through it"),
        ("FLR", "..C...", "Walk into it to push it"),
    ] {
        let mut device = turtle_novices("three-cards", cards, row);
        device.lay("F");
        assert!(device.speech().last().unwrap().contains(tip) && device.writing().contains(tip));
        device.tap("bug");
        device = device.restart();
        device.lay("F");
        assert!(!device.writing().contains(tip), "{tip}");
    }
}

#[test]
fn run_asks_for_a_frog_card_when_only_the_frog_s_row_has_cards() {
    let mut device = turtle_novices("function", "FLRC", "......");
    device.tap("function hand-forward");
    device.touch_once(device.centre("run"));
    assert!(device.writing().contains("row needs a frog card"), "{}", device.writing());
}

#[test]
fn at_a_table_the_frog_is_explained_and_the_line_says_when_cards_go_in_its_row() {
    let mut device = turtle_novices("function", "FLRC", "......");
    device.lay("F");
    assert!(
        device.writing().contains("Each frog card plays all of the frog's row."),
        "{}",
        device.writing()
    );
    device.tap("function hand-forward");
    assert!(device.writing().contains("A frog card plays all of this row."));
    device.tap("hand-frog");
    assert!(device.writing().contains("Cards go in the top row now."));
    device.tap("hand-left function");
    assert_eq!([device.row("main"), device.row("function")], ["FCL", "F"]);
    assert!(device.writing().contains("Cards go in the frog's row now."));
}

#[test]
fn cards_that_would_bump_the_edge_or_a_turtle_are_not_called_ready() {
    for (cards, why) in [("FLF", "bump into the edge"), ("RFF", "Another turtle is in the way")] {
        let mut device = turtle_novices("three-cards", "FLR", "......");
        device.lay(cards);
        assert!(device.writing().contains(why), "{}", device.writing());
    }
}

#[test]
fn the_flippers_are_explained_when_she_is_level_with_her_jewel_and_two_cards_may_be_enough() {
    let json = r#"{"mode": "three-cards", "rows": ["...", "...", "..."], "players": [
        {"at": [0, 0], "facing": "east", "jewel": [2, 1]}, {"at": [0, 2], "facing": "east", "jewel": [2, 2]}]}"#;
    let mut device = forgetting(Device::on_board(window(360.0, 640.0), json, false), |idea| {
        idea.starts_with("tip-")
    });
    device.lay("F");
    assert!(!device.writing().contains("flipper"));
    device.lay("F");
    assert!(device.writing().contains("turns to the pink flipper"));
    device.lay("R");
    device.tap("run next-turn");
    device.lay("FF");
    assert!(device.writing().contains("Your cards are ready."), "{}", device.writing());
}

#[test]
fn cards_that_only_turn_show_an_arrow_and_no_second_turtle() {
    let mut device = turtle_novices("program", "FLR", "......");
    let turtles = device.showing(Art::TurtleTop1).len();
    device.lay("R");
    assert_eq!(device.showing(Art::BoardHeading)[0].degrees.rem_euclid(360.0), 180.0);
    assert_eq!(device.showing(Art::TurtleTop1).len(), turtles);
}

#[test]
fn the_ghost_shows_the_ice_that_would_melt_and_where_a_crate_would_go() {
    let mut device = turtle_novices("program", "FLRZ", ".IC...");
    device.lay("ZFF");
    let is_at = |art, square| {
        device.showing(art).iter().any(|it| (it.x - device.centre(square).0).abs() < 1.0)
    };
    assert!(is_at(Art::BoardPuddle, "square-1-0") && is_at(Art::BoardCrate, "square-3-0"));
}

#[test]
fn at_a_table_an_obstacle_tells_its_rule_whenever_it_is_touched_or_her_cards_would_bump_it() {
    let mut device = turtle_novices("three-cards", "FLRZ", "..I.C.");
    device.touch_once(device.centre("square-4-0"));
    assert!(device.writing().contains("Walk into it to push it"));
    device.lay("FF");
    assert!(device.writing().contains("laser card melts it"));
    device.tap("bug hand-laser hand-forward");
    assert!(
        device.writing().to_lowercase().contains("run") && !device.writing().contains("Lay three")
    );
}

#[test]
fn one_obstacle_of_each_kind_tells_its_rule_to_a_screen_reader_too() {
    let mut device = turtle_novices("three-cards", "FLRZ", "..IIC#");
    let stops: Vec<String> =
        device.ids().into_iter().filter(|id| id.starts_with("square-") && device.can(id)).collect();
    assert_eq!(stops, ["square-2-0", "square-4-0", "square-5-0"]);
    device.activate("square-5-0");
    assert!(device.speech().last().unwrap().contains("Nothing gets through it"));
    device.touch_once(device.centre("square-3-0"));
    assert!(device.writing().contains("laser card melts it"));
}

#[test]
fn a_hand_that_rests_on_the_board_leaves_the_coach_s_tip() {
    let mut device = turtle_novices("three-cards", "FLRZ", "..I...");
    device.lay("F");
    device.carry(7, device.centre("square-3-1"), device.centre("square-4-1"));
    assert!(device.writing().contains("laser card melts it"));
}

#[test]
fn the_teaching_hand_does_not_take_taps_from_a_row_that_she_has_picked() {
    let mut device = family(PHONE, 1, false);
    device.tap("turtle-table youngest youngest-1 chair-1 chair-1-mode-4 start");
    assert!(device.has("hand-at"));
    device.tap("function hand-forward hand-forward main-1 hand-frog hand-left hand-frog hand-right hand-forward");
    assert_eq!((&*device.row("main"), &*device.row("function")), ("CLCRF", "FF"));
}

#[test]
fn a_first_bump_at_a_table_teaches_the_bug_and_the_way_past() {
    let mut device = forgetting(turtle_novices("one-card", "FLRZ", ".I...."), |idea| idea == "bug");
    device.lay("F");
    let line = device.speech().pop().unwrap();
    assert!(line.contains("can press the bug") && line.ends_with("laser card melts it."), "{line}");
}

#[test]
fn the_hand_asks_for_a_tap_on_the_other_row_and_never_lights_it_by_itself() {
    let mut device = family(PHONE, 1, false);
    device.tap("turtle-table board stone done youngest youngest-1 chair-1 chair-1-mode-4 start");
    assert!(!device.writing().contains("frog's row"), "the task comes first");
    let mut taps_on_rows = 0;
    loop {
        let before = (device.row("main"), device.row("function"));
        // A tap where the hand is does all that its drag would.
        device.tap("hand-at");
        if !device.has("run") {
            break;
        }
        taps_on_rows += usize::from(before == (device.row("main"), device.row("function")));
        assert!(taps_on_rows < 6);
    }
    assert!(taps_on_rows > 0);
    assert!(device.writing().contains("found the jewel"));

    let mut device = family(PHONE, 1, false);
    device.tap("turtle-table board stone done youngest youngest-1 chair-1 chair-1-mode-4 start");
    device.lay("FFF");
    assert_eq!((&*device.row("main"), &*device.row("function")), ("FFF", ""));
}

#[test]
fn a_newcomer_to_the_table_is_told_once_that_her_program_stops_short() {
    let mut device = family(PHONE, 1, false);
    device.tap("turtle-table youngest youngest-1 chair-1 chair-1-mode-3 start hand-forward run");
    assert!(device.writing().contains("do not reach the jewel yet") && device.can("run"));
    device.tap("run");
    assert!(device.writing().contains("Not there yet!"));
}

#[test]
fn cards_that_bump_nothing_hear_of_no_stuck_crate_and_those_that_arrive_of_no_stone() {
    let mut device = turtle_novices("three-cards", "FLR", "..CC..");
    device.lay("F");
    assert!(!device.writing().contains("no room behind it"));
    device.lay("F");
    assert!(device.writing().contains("no room behind it"));

    let json = r#"{"mode": "program", "rows": ["..#", "..."], "players": [
        {"at": [0, 0], "facing": "east", "jewel": [1, 0]}, {"at": [0, 1], "facing": "east", "jewel": [2, 1]}]}"#;
    let mut device = forgetting(Device::on_board(window(360.0, 640.0), json, false), |idea| {
        idea.starts_with("tip-")
    });
    device.lay("F");
    assert!(!device.writing().contains("Stone"));
}

#[test]
fn a_frog_with_an_empty_row_is_explained_for_as_long_as_it_is_empty() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table youngest youngest-1 chair-1 chair-1-mode-4 start hand-forward hand-frog hand-left");
    assert!(device.writing().contains("plays all of the frog's row"));
}

#[test]
fn a_turtle_that_has_walked_on_is_not_said_to_be_in_the_way() {
    let mut device = turtle_novices("one-card", "FLR", "......");
    for card in ["R", "L", "F", "R", "F", "L"] {
        device.lay(card);
        device.tap("next-turn");
    }
    assert!(device.writing().contains("Another turtle is in the way"), "{}", device.writing());
    for card in ["F", "R", "F", "F"] {
        device.lay(card);
        device.tap("next-turn");
    }
    assert!(!device.writing().contains("Another turtle"), "{}", device.writing());
}

#[test]
fn one_who_turns_to_face_the_edge_hears_once_that_the_bug_takes_it_back() {
    let mut device = family(PHONE, 1, false);
    device.tap("turtle-table start");
    for is_first in [true, false] {
        device.lay("R");
        assert_eq!(device.writing().contains("Wrong way? Ada can press the bug"), is_first);
        device.tap("bug");
    }
}

#[test]
fn three_cards_that_turn_into_the_edge_come_back_with_the_turn_marked() {
    let mut device = family(PHONE, 1, false);
    device.tap("turtle-table chair-1 chair-1-mode-2 youngest youngest-1 start");
    device.lay("RFF");
    device.tap("run bug");
    assert!(device.writing().contains("Is each turn card the one you want?"));
    device.lay("L");
    assert_eq!(device.row("main"), "LFF");
}

#[test]
fn one_who_runs_too_soon_hears_who_must_press_the_bug() {
    let mut device = family(TABLET, 1, false);
    device.tap("turtle-table chair-1 chair-1-mode-3 chair-2 chair-2-mode-2 youngest youngest-1 lay-flat start");
    device.tap("seat1-hand-forward seat1-run seat1-run seat2-hand-forward");
    device.press("seat2-run");
    assert!(device.writing().contains("Ada: Press the bug first."), "{}", device.writing());
}

#[test]
fn the_orange_card_is_explained_before_the_hand_lays_it_and_not_corrected_after() {
    let json = r#"{"game": "mice", "size": [4, 4], "cheese": [[1, 2], [3, 0]], "warps": [[0, 0], [0, 2], [0, 3], [1, 3]],
        "players": [{"at": [1, 1], "facing": "north"}, {"at": [3, 3], "facing": "north"}]}"#;
    let device =
        Device::on_mouse_board(window(360.0, 640.0), Roll::Number(1), json, Seating::default());
    let mut device = forgetting(device, |idea| idea == "maze-back");
    device.tap("die");
    assert!(device.writing().contains("The orange card takes one step backwards"));
    device.follow_hand();
    assert_eq!(device.row("main"), "B");
    assert!(!device.writing().contains("That card walks backwards"));
}

#[test]
fn a_backward_card_onto_a_pad_is_taken_back_unless_some_pad_makes_it_good() {
    for (last_pad, is_slip) in [("[3, 4]", true), ("[1, 1]", false)] {
        let json = format!(
            r#"{{"game": "mice", "size": [5, 5], "cheese": [[0, 1]], "warps": [[1, 0], [4, 4], [4, 3], {last_pad}],
            "players": [{{"at": [0, 0], "facing": "west"}}, {{"at": [2, 4], "facing": "north"}}]}}"#
        );
        let little = pawgram_saves::Chair { nibble: true, ..Default::default() };
        let seating = Seating { chairs: vec![little], ..Seating::default() };
        let device = Device::on_mouse_board(window(360.0, 640.0), Roll::Number(2), &json, seating);
        let mut device = forgetting(device, |idea| idea == "maze-back");
        device.tap("die");
        device.lay("B");
        assert_eq!(device.writing().contains("Press the bug"), is_slip, "{}", device.writing());
        assert_eq!(device.label("hand-at").contains("warp pad"), !is_slip);
    }
}
