//! The family at the table: named players, who come and go, and how their games end.

use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use pawgram_rules::mice::Roll;
use pawgram_rules::turtles::Mode;
use pawgram_saves::{Key, PlayerId, Profile, Seating};

pub const PHONE: (f32, f32) = (360.0, 640.0);
pub const TABLET: (f32, f32) = (1280.0, 800.0);

/// Ada, Ben and Cem, who have been taught everything or nothing.
pub fn family((width, height): (f32, f32), seed: u64, are_taught: bool) -> Device {
    Device::prepared(window(width, height), seed, |store| {
        if are_taught {
            Device::know_everything(store);
        }
        let met = store.load(&Key::profile(PlayerId::GUEST)).unwrap_or_default().met;
        for (order, name) in (0..).zip(["Ada", "Ben", "Cem"]) {
            let (name, animal, met) = (name.to_owned(), order as u8, met.clone());
            store.save(
                &Key::profile(PlayerId(order + 1)),
                &Profile { name, animal, order, met, ..Profile::default() },
            );
        }
    })
}

fn started(size: (f32, f32), choices: &str) -> Device {
    let mut device = family(size, 1, true);
    device.tap(choices);
    device.tap("start");
    device
}

/// One card for each letter, each followed by the hand-over.
fn take_turns(device: &mut Device, letters: &str) {
    for letter in letters.chars() {
        device.tap(&Device::hand(letter));
        if device.has("next-turn") {
            device.tap("next-turn");
        }
    }
}

fn line(device: &Device) -> &str {
    device.label("summary")
}

#[test]
fn the_saved_players_are_seated_and_called_by_name() {
    let mut device = started(PHONE, "turtle-table youngest youngest-2");
    assert!(device.speech().last().unwrap().starts_with("Ben, it is your turn."));
    device.lay("F");
    assert!(device.speech().last().unwrap().starts_with("Cem, it is your turn."));
    assert_eq!(device.label("next-turn"), "Start the turn of Cem");
    assert!(device.node("portrait-3").is_selected && line(&device).contains("The turn of Cem"));
    assert_eq!(device.label("bug"), "Bug! Take back the turn of Ben");
    assert_eq!(device.showing(Art::BadgeTurnMarker).len(), 1);
}

#[test]
fn a_player_s_mode_and_help_follow_her_to_the_next_table() {
    let mut device =
        started(PHONE, "turtle-table chair-2 chair-2-mode-3 more help-2-hints player-2");
    device.tap("menu new-game player-2 start");
    let chair = device.stored().load(&Key::turtle_table()).unwrap().seating.chairs[1];
    assert_eq!((chair.mode, chair.no_hints), (Mode::Program, true));
}

#[test]
fn a_new_player_is_made_on_the_spot_and_takes_a_chair() {
    let mut device = family(PHONE, 1, true);
    device.tap("cheese-chase add");
    device.type_into("name", "Dina");
    device.tap("done start");
    assert_eq!(device.label("portrait-4"), "Dina: 0 cheeses");
    assert_eq!(device.stored().load(&Key::device()).unwrap().player, PlayerId::GUEST);
}

#[test]
fn new_players_take_the_guests_chairs_and_keep_their_own_colours() {
    let mut device = Device::phone();
    device.tap("turtle-table");
    for (name, animal) in [("Mia", "animal-2"), ("Tom", "animal-8")] {
        device.tap(&format!("add {animal}"));
        device.type_into("name", name);
        device.tap("done");
    }
    device.tap("start");
    let chairs = device.stored().load(&Key::turtle_table()).unwrap().seating.chairs;
    assert_eq!(
        chairs.iter().map(|it| (it.animal, it.player.is_some())).collect::<Vec<_>>(),
        [(1, true), (3, true)]
    );
}

#[test]
fn a_new_player_unseats_nobody_once_more_guests_have_been_asked_for() {
    let mut device = Device::phone();
    device.tap("turtle-table animal-3 add animal-4");
    device.type_into("name", "Mia");
    device.tap("done start");
    assert_eq!(device.stored().load(&Key::turtle_table()).unwrap().seating.chairs.len(), 4);
}

#[test]
fn one_who_joins_the_little_ones_nibbles_too_and_moves_nobody_from_her_side() {
    let mut device = family(TABLET, 1, false);
    device.tap("cheese-chase player-3 lay-flat little-ones");
    assert!(line(&device).contains("Run over cheese"));
    let before = device.centre("seat1-die");
    device.tap("menu players player-3 carry-on");
    assert!(device.centre("seat1-die") == before && device.square_with("Cem facing").is_some());
    assert!(device.stored().load(&Key::mouse_table()).unwrap().game.house_rules().nibbles(2));
}

#[test]
fn the_first_bump_teaches_the_bug() {
    let mut device = family(PHONE, 1, false);
    device.tap("turtle-table player-2 player-3 start hand-right hand-forward");
    assert!(
        line(&device).starts_with("Bump! Press the bug")
            && device.label("hand-at").contains("Bug!")
    );
}

#[test]
fn a_turtle_sits_out_comes_back_where_it_was_and_changes_its_mode() {
    let mut device = started(PHONE, "turtle-table");
    take_turns(&mut device, "FFF");
    device.tap("menu players player-1 carry-on");
    assert!(line(&device).starts_with("Ben") && device.square_with("Ada").is_none());
    assert_eq!(device.label("portrait-1"), "Ada is sitting out");

    let mut device = device.restart();
    take_turns(&mut device, "FF");
    device.tap("portrait-1 back menu new-game player-1 chair-1 chair-1-mode-2 carry-on");
    assert_eq!(device.square_with("Ada facing"), Some("square-0-1"));
    take_turns(&mut device, "FF");
    assert!(line(&device).starts_with("Ada, it is your turn. Lay three cards"));
}

#[test]
fn a_late_turtle_waits_until_its_corner_is_free() {
    let mut device = started(PHONE, "turtle-table");
    // Cem walks into the one corner that is left.
    take_turns(&mut device, &format!("LLL{}", "LLF".repeat(7)));
    device.tap("menu players animal-4 carry-on");
    assert!(line(&device).starts_with("Star Turtle joins when the starting squares are free"));
    take_turns(&mut device, "LLRLLF");
    assert_eq!(device.square_with("Star Turtle facing"), Some("square-0-7"));
    assert!(device.speech().contains(&"Star Turtle is in the game!".to_owned()));
}

#[test]
fn a_board_with_no_free_start_says_so_and_the_game_stays_as_it_was() {
    let json = r#"{"rows": ["...", "..."], "mode": "one-card", "players": [
        {"at": [0, 0], "facing": "east", "jewel": [2, 0]}, {"at": [0, 1], "facing": "east", "jewel": [2, 1]}]}"#;
    let mut device = Device::on_board(window(360.0, 640.0), json, false);
    device.tap("hand-forward menu players animal-3 carry-on");
    assert!(device.words().contains("The game has no free seat for Moon Turtle"));
    device.tap("understood carry-on");
    assert!(device.has("portrait-2") && !device.has("portrait-3"));

    // With only the newcomer chosen, those who were playing come back.
    device.tap("menu players animal-3 animal-1 animal-2 carry-on understood carry-on");
    assert!(device.has("portrait-2") && !device.has("portrait-3"));
}

#[test]
fn a_mouse_joins_among_the_pads_and_another_is_handed_to_the_computer() {
    let mut device = started(PHONE, "cheese-chase player-3");
    device.tap("square-3-3 confirm menu players player-3 carry-on");
    assert!(
        device.square_with("Cem facing").is_some() && device.label("square-3-3").contains("pad")
    );
    device.tap("square-4-4 confirm square-4-3 confirm square-3-4 confirm");
    device.tap("menu players chair-1 chair-1-gentle carry-on");
    assert!(line(&device).starts_with("Ben, it is your turn. Roll"), "{}", line(&device));
    assert_eq!(device.stored().load(&Key::mouse_table()).unwrap().game.turns().len(), 1);
}

#[test]
fn lying_flat_the_first_seat_is_at_the_near_edge_and_each_can_pick_a_side() {
    let mut device = started(TABLET, "turtle-table lay-flat");
    assert!(
        device.centre("seat1-hand-forward").1 > 700.0 && device.centre("seat2-owner").0 < 100.0
    );
    device.tap("menu players side-1 side-1-1 carry-on");
    assert!(
        device.centre("seat1-hand-forward").0 < 100.0 && device.centre("seat2-owner").1 > 700.0
    );
}

#[test]
fn lying_flat_a_move_starts_the_turn_and_planning_leaves_the_last_player_her_bug() {
    let mut device = started(TABLET, "turtle-table chair-3 chair-3-mode-2 lay-flat");
    device.tap("seat1-hand-forward seat2-hand-forward");
    assert!(device.can("seat2-bug") && !device.can("seat1-bug"));
    device.tap("seat3-hand-forward seat3-run");
    assert!(device.can("seat2-bug"), "one card of three is refused");
    device.tap("seat3-hand-forward seat3-hand-left seat3-run");
    assert!(!device.can("seat2-bug") && device.can("seat1-hand-forward"));
    assert_eq!(device.label("seat1-hand-forward"), "Ada: Forward");
}

#[test]
fn a_turn_that_the_bug_takes_back_is_explained_to_the_next_player() {
    let mut device = started(TABLET, "turtle-table lay-flat");
    device.tap("seat1-hand-forward seat1-bug");
    assert!(device.writing().contains("Ada takes that back"), "{}", device.writing());
}

#[test]
fn lying_flat_the_hand_shows_the_bug_of_one_who_has_turned_to_the_edge() {
    let mut device = family(TABLET, 1, false);
    device.tap("turtle-table lay-flat start seat1-hand-right");
    assert!(device.writing().contains("Wrong way?"), "{}", device.writing());
    assert_eq!(device.centre("hand-at"), device.centre("seat1-bug"));
}

#[test]
fn lying_flat_home_keeps_clear_of_a_side_tray() {
    let mut device = started(TABLET, "turtle-table animal-4 lay-flat");
    device.tap("seat1-hand-left seat2-hand-left");
    let (home, bug) = (device.node("back"), device.node("seat2-bug"));
    assert!(home.left - (bug.left + bug.width) >= 24.0, "{home:?} {bug:?}");
}

#[test]
fn lying_flat_the_board_keeps_its_size_and_idle_trays_leave_it_most_of_the_height() {
    let mut device = started(TABLET, "turtle-table animal-4 lay-flat");
    let side = device.node("square-3-3").width;
    assert!(8.0 * side >= 500.0, "{side}");
    for seat in 1..=4 {
        device.tap(&format!("seat{seat}-hand-left"));
        assert_eq!(device.node("square-3-3").width, side);
    }
}

#[test]
fn turtles_that_arrive_stay_in_view_and_the_results_and_the_shelf_follow() {
    let mut device = started(
        PHONE,
        "turtle-table player-3 chair-1 chair-1-mode-3 chair-2 chair-2-mode-3 youngest youngest-2",
    );
    device.lay("FFFLFFF");
    device.tap("run");
    assert!(
        line(&device).starts_with(
            "Ben found the jewel, and can tap the crown to cheer! Ada, it is your turn."
        )
    );
    assert_eq!(device.showing(Art::ChoiceCrown).len(), 1);
    device.tap("next-turn");
    let jewels = ["square-3-3", "square-4-4"].map(|id| device.centre(id).0);
    device.lay("FFFLFFF");
    device.tap("run");
    assert_eq!(device.speech().last().unwrap(), "Everybody wins! Well done, Ben and Ada!");
    assert!(device.has("finale"));
    let mut crowns: Vec<_> = device.showing(Art::ChoiceCrown).iter().map(|it| it.x).collect();
    crowns.sort_by(f32::total_cmp);
    for (crown, jewel) in crowns.into_iter().zip(jewels) {
        assert!((crown - jewel).abs() < 8.0, "each ends at her jewel");
    }
    device.press("routes");
    assert!(device.wants_frames && !device.has("finale"), "nothing lies over the routes");
    device.settle();
    device.tap("onward");
    let words = device.words();
    assert!(words.contains("Well done, Ada and Ben!"));
    assert!(words.find("Ada: 7").unwrap() < words.find("Ben: 7").unwrap(), "as they sit");

    let mut device = device.restart();
    device.tap("turtle-table shelf");
    assert!(device.words().contains("1 game played") && device.words().contains("played 1, won 1"));
    assert!(!device.words().contains("Cem"));
}

#[test]
fn the_pin_on_a_mouse_leans_away_from_the_cheese_and_goes_once_she_has_rolled() {
    let pin = |cheese: &str, roll| {
        let mut device = Device::with_mice(window(360.0, 640.0), roll, cheese, Seating::default());
        let (square, pin) = (device.centre("square-0-0"), device.showing(Art::BadgeTurnMarker)[0]);
        let leans_down = pin.y - square.1 > 2.0 * (pin.x - square.0).abs();
        device.tap("die");
        (leans_down, device.shows(Art::BadgeTurnMarker))
    };
    assert_eq!(pin(r#""cheese": [[1, 1]]"#, Roll::Number(2)), (true, false));
    assert!(!pin(r#""cheese": [[5, 1]]"#, Roll::Wall).1);
}

#[test]
fn a_player_in_another_colour_is_told_why_only_while_hers_is_taken() {
    let mut device = Device::phone();
    device.tap("turtle-table");
    for name in ["Mia", "Tom"] {
        device.tap("add animal-3");
        device.type_into("name", name);
        device.tap("done");
    }
    assert!(device.words().contains("so Tom takes"), "{}", device.words());
    pawgram_journeys::school::tap_label(&mut device, "Mia");
    assert!(!device.words().contains("colour of their own"));
}

#[test]
fn the_coach_asks_for_a_hand_over_when_a_flat_table_s_window_becomes_a_phone_s() {
    let mut device = started(TABLET, "turtle-table lay-flat");
    device.tap("seat1-hand-left");
    assert!(!device.label("summary").contains("Tap your picture"));
    device.resize(window(PHONE.0, PHONE.1));
    assert!(device.label("summary").contains("Tap your picture"), "{}", device.label("summary"));
}

#[test]
fn a_little_one_is_named_before_a_game_and_the_short_game_lets_only_her_nibble() {
    let mut device = family(PHONE, 1, true);
    device.tap("cheese-chase chair-2 chair-2-little");
    assert!(device.speech().last().unwrap().contains("every cheese that it runs over"));
    device.tap("little-ones");
    let game = device.stored().load(&Key::mouse_table()).unwrap().game;
    assert_eq!([0, 1].map(|seat| game.house_rules().nibbles(seat)), [false, true]);

    let mut device = family(PHONE, 1, true);
    device.tap("cheese-chase animal-4 little-ones");
    let mut save = device.stored().load(&Key::mouse_table()).unwrap();
    assert!(save.seating.chairs.iter().all(|chair| chair.nibble));
    for _ in 0..2_000 {
        if device.page().is_some() {
            break;
        }
        device.tap("menu show-me");
        device.follow_hand();
    }
    device.tap("new-game little-ones");
    save = device.stored().load(&Key::mouse_table()).unwrap();
    assert!(
        !save.game.is_over() && save.seating.chairs.iter().all(|chair| chair.nibble),
        "and in the next"
    );
}

#[test]
fn the_nudge_does_not_ask_her_to_run_the_cards_that_she_has_just_taken_back() {
    let json = r#"{"mode": "three-cards", "rows": [">....", ".....", "....*"]}"#;
    let mut device = Device::on_board(window(PHONE.0, PHONE.1), json, false);
    device.lay("FRF");
    device.tap("run bug");
    device.idle(12 * 60);
    assert!(device.label("hand-at").to_lowercase().contains("hint"), "{}", device.label("hand-at"));
}

#[test]
fn a_tablet_with_large_text_has_the_results_in_two_columns_and_a_low_footer() {
    let mut device = started(
        TABLET,
        "turtle-table player-3 chair-1 chair-1-mode-3 chair-2 chair-2-mode-3 youngest youngest-2",
    );
    device.resize(pawgram_app::Window { font_scale: 2.0, ..window(TABLET.0, TABLET.1) });
    device.lay("FFFLFFF");
    device.tap("run");
    assert!(line(&device).starts_with(
        "Ben found the jewel, and can tap the crown to cheer!\nAda, it is your turn."
    ));
    device.tap("next-turn");
    device.lay("FFFLFFF");
    device.tap("run onward");
    let page = device.page().unwrap();
    assert!(page.pairs.len() == 1 && page.footer.iter().all(|it| it.is_caption_beside));
    let place_of = |device: &Device, words| device.words().find(words).unwrap();
    assert!(place_of(&device, "Ben: 7 cards") < place_of(&device, "Ready for more?"));

    device.resize(window(PHONE.0, PHONE.1));
    assert!(device.page().unwrap().footer.iter().all(|it| !it.is_caption_beside));
    assert!(place_of(&device, "Ready for more?") < place_of(&device, "Ada: 7 cards"));
}

#[test]
fn a_turtle_who_has_arrived_stays_at_her_jewel_until_another_needs_the_square() {
    let mut device =
        started(PHONE, "turtle-table player-3 chair-2 chair-2-mode-3 youngest youngest-2");
    let gap_to = |device: &Device, (x, y): (f32, f32)| {
        let crown = device.showing(Art::ChoiceCrown)[0];
        (crown.x - x).hypot(crown.y - y)
    };
    let jewel = device.centre("square-4-4");
    device.lay("FFFLFFF");
    device.tap("run next-turn");
    device.lay("FFFFLFF");
    assert!(gap_to(&device, jewel) < 25.0);
    device.lay("F");
    assert!(gap_to(&device, jewel) > 80.0, "Ada faces her square");
}

#[test]
fn the_results_show_the_cards_of_a_turtle_who_sits_out() {
    let mut device = started(PHONE, "turtle-table player-3 youngest youngest-1");
    take_turns(&mut device, "RF");
    device.tap("menu players player-1 carry-on");
    take_turns(&mut device, "FFLFFF");
    device.tap("onward");
    assert!(device.words().contains("Ada is sitting out"));
    assert!(device.words().lines().any(|line| line == "Turn right"), "{}", device.words());
}

#[test]
fn on_a_tablet_the_mice_s_places_stand_beside_their_podium() {
    let window = pawgram_app::Window { font_scale: 2.0, ..window(TABLET.0, TABLET.1) };
    let mut device =
        Device::with_mice(window, Roll::Number(2), r#""cheese": [[0, 1]]"#, Seating::default());
    device.tap("die");
    assert!(device.writing().lines().any(|it| it == "Leaf Mouse"), "the coach names her");
    device.tap("hand-right hand-forward run next-turn onward");
    let pairs = &device.page().unwrap().pairs;
    assert_eq!(
        pairs.iter().map(|it| (it.start, it.middle, it.end)).collect::<Vec<_>>(),
        [(0, 1, 4)]
    );
}

#[test]
fn at_a_flat_tablet_an_arrival_is_short_news_since_her_tray_has_the_button_to_cheer() {
    let mut device = started(
        TABLET,
        "turtle-table player-3 chair-2 chair-2-mode-3 youngest youngest-2 lay-flat",
    );
    device.resize(pawgram_app::Window { font_scale: 2.0, ..window(TABLET.0, TABLET.1) });
    let tray = if device.has("seat1-run") { "seat1" } else { "seat2" };
    "FFFLFFF".chars().for_each(|card| device.tap(&format!("{tray}-{}", Device::hand(card))));
    device.tap(&format!("{tray}-run"));
    assert!(
        line(&device).starts_with("Ben found the jewel! Ada, it is your turn."),
        "{}",
        line(&device)
    );
    assert!(device.can(&format!("{tray}-cheer")));
}
