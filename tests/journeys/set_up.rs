//! Choosing a game for the table.

use pawgram_art::Art;
use pawgram_journeys::{Device, controls};
use pawgram_rules::Direction::{East, North, South, West};
use pawgram_rules::mice::{Move, Phase, Roll};
use pawgram_rules::turtles::{self, Card, Mode, Tile};
use pawgram_saves::Key;
use pawgram_solver::mouse::Skill;

use crate::family::{PHONE, TABLET, family};

fn turtles(device: &mut Device) -> turtles::Game {
    device.stored().load(&Key::turtle_table()).unwrap().game
}

fn label_on_page(device: &Device, id: &str) -> String {
    controls(device.page().unwrap()).into_iter().find(|control| control.0 == id).unwrap().1
}

#[test]
fn one_tap_starts_the_short_game_the_duel_or_the_same_again() {
    let mut device = family(PHONE, 1, true);
    device.tap("cheese-chase");
    assert_eq!(label_on_page(&device, "little-ones"), "Short game, about 5\u{a0}min");
    device.tap("little-ones");
    let game = device.stored().load(&Key::mouse_table()).unwrap().game;
    assert_eq!((game.phase(), game.level().size().rows()), (Phase::Roll(0), 4));
    assert!((0..3).all(|seat| game.house_rules().nibbles(seat)));

    device.tap("menu new-game youngest youngest-2 against-the-mouse");
    let chairs = device.stored().load(&Key::mouse_table()).unwrap().seating.chairs;
    assert_eq!(
        chairs.iter().map(|chair| chair.computer).collect::<Vec<_>>(),
        [None, Some(Skill::Gentle)]
    );
    assert_eq!(device.label("portrait-1"), "Ben: 0 cheeses");

    device.tap("menu new-game player-1 player-3 same-again");
    assert!(device.label("portrait-1").starts_with("Ben") && !device.has("portrait-3"));
}

#[test]
fn the_main_button_of_a_first_cheese_chase_starts_the_short_game_until_a_board_is_chosen() {
    let footer = |device: &Device| -> Vec<String> {
        device.page().unwrap().footer.iter().map(|button| button.id.clone()).collect()
    };
    let mut device = family(PHONE, 1, true);
    device.tap("cheese-chase");
    assert_eq!(footer(&device), ["start", "little-ones"]);
    assert_eq!(label_on_page(&device, "start"), "Full game, about 20\u{a0}min");
    let is_lit = |device: &Device| {
        let lines = device.page().unwrap().items.iter().filter_map(|item| match item {
            pawgram_app::Item::Tiles { id, tiles, .. } if id.starts_with("boards") => Some(tiles),
            _ => None,
        });
        lines.flatten().any(|tile| tile.is_selected == Some(true))
    };
    device.tap("board");
    assert!(!is_lit(&device));
    device.tap("board-0");
    assert_eq!(footer(&device), ["start"]);
    device.tap("board");
    assert!(is_lit(&device));

    device.tap("done back cheese-chase little-ones");
    let game = device.stored().load(&Key::mouse_table()).unwrap().game;
    assert_eq!((game.phase(), game.level().size().rows()), (Phase::Roll(0), 4));
    device.tap("menu new-game board board-0");
    assert_eq!(footer(&device), ["start", "carry-on"]);
}

#[test]
fn a_board_laid_out_for_this_table_has_its_animals_and_keeps_their_starts() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table player-1 board lay-out");
    assert_eq!(device.square_with("Heart Turtle facing"), Some("square-0-0"));
    assert!(
        device.square_with("Moon Turtle facing").is_some() && device.square_with("Leaf").is_none()
    );
    device.drag("square-0-0", "square-2-1");
    device.back();
    assert_eq!(device.title(), "Who is playing?");
    device.tap("start");
    assert_eq!(device.square_with("Ben facing"), Some("square-2-1"));

    device.tap("menu new-game board board-0 player-1 board board-1");
    assert!(device.words().contains("This board has 2 seats"));
}

#[test]
fn the_next_steps_come_in_the_book_s_order_and_each_changes_the_next_game() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table player-2 player-3 start");
    let has_laser = |game: &turtles::Game| game.cards_for(0).contains(&Card::Laser);
    let has = |game: &turtles::Game, tile| game.level().board().has(tile);
    let mut next = |name: &str| {
        while !device.has("onward") {
            device.tap(if device.can("bug") && !device.can("hand-forward") {
                "bug"
            } else {
                "menu show-me"
            });
            device.follow_hand();
        }
        device.tap("onward");
        assert!(
            label_on_page(&device, "next-step")
                .starts_with(&format!("Ready for more? Try: {name}")),
            "{name}: {}",
            device.words()
        );
        device.tap("next-step");
        turtles(&mut device)
    };
    let game = next("Ice");
    assert!(has(&game, Tile::Ice) && !has_laser(&game) && !has(&game, Tile::Stone));
    assert!(has_laser(&next("The laser")));
    assert!(has(&next("Stone"), Tile::Stone));
    assert!(has(&next("Crates"), Tile::Crate));
    assert_eq!(next("Three cards").modes(), [Mode::ThreeCards]);
    assert_eq!(next("Whole program").modes(), [Mode::Program]);
    assert_eq!(next("With the frog").modes(), [Mode::Function]);
}

#[test]
fn switching_an_obstacle_on_changes_the_next_board_by_itself() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table board stone done start");
    assert!(turtles(&mut device).level().board().has(Tile::Stone));
}

#[test]
fn every_little_one_starts_with_a_small_number_then_no_wall_and_four_get_more_cheese() {
    for seed in 1..=6 {
        let mut device = family(PHONE, seed, true);
        device.tap("cheese-chase animal-4 little-ones");
        let mut game = device.stored().load(&Key::mouse_table()).unwrap().game;
        assert_eq!(game.position().cheese().len(), 8);
        for turn in 0..8 {
            let Ok(Roll::Number(count)) = game.roll() else { panic!("seed {seed}") };
            assert!(count <= 3 || turn >= 4, "seed {seed}");
            game.play(&vec![Move::Left.into(); count.into()]).unwrap();
            game.start_next_turn();
        }
    }
}

#[test]
fn the_youngest_and_the_flat_tablet_carry_over_from_one_game_to_the_other() {
    let mut device = family(TABLET, 1, true);
    device.tap("cheese-chase youngest youngest-3 lay-flat start back turtle-table");
    device.tap("start");
    let seating = device.stored().load(&Key::turtle_table()).unwrap().seating;
    assert_eq!((seating.youngest, seating.lay_flat), (2, true));

    device.tap("menu new-game youngest youngest-2 pass-on start back");
    device.tap("cheese-chase menu new-game little-ones");
    let seating = device.stored().load(&Key::mouse_table()).unwrap().seating;
    assert_eq!((seating.youngest, seating.lay_flat), (1, false));
}

#[test]
fn on_a_flat_tablet_each_animal_starts_before_its_player_and_so_does_a_latecomer_s() {
    let starts = |choices: &str| {
        let mut device = family(TABLET, 1, true);
        device.tap(&format!("turtle-table lay-flat {choices}"));
        let game = turtles(&mut device);
        game.level()
            .players()
            .iter()
            .map(|it| (it.at.column, it.at.row, it.facing))
            .collect::<Vec<_>>()
    };
    let [bottom, left, top, right] = [(7, 7, North), (0, 7, East), (0, 0, South), (7, 0, West)];
    assert_eq!(starts("start"), [bottom, left, right]);
    assert_eq!(
        starts("side-1 side-1-2 side-3 side-3-0 start"),
        [bottom, left, top],
        "turns go clockwise"
    );
    assert_eq!(starts("player-3 start"), [left, right]);
    assert_eq!(starts("player-3 side-2 side-2-0 start"), [bottom, top], "two are still opposite");
    assert_eq!(starts("player-3 start menu players player-3 carry-on"), [left, right, bottom]);
}

#[test]
fn on_a_flat_tablet_the_board_and_the_menu_stay_put_while_three_take_turns() {
    let mut device = family(TABLET, 1, true);
    device.tap("turtle-table lay-flat start");
    let places = |device: &Device| ["back", "menu"].map(|id| device.centre(id));
    let corner = |device: &Device| device.showing(Art::TurtleJewel1)[0].y;
    let before = (places(&device), corner(&device));
    for seat in 1..=3 {
        device.tap(&format!("seat{seat}-hand-left"));
        assert_eq!((places(&device), corner(&device)), before);
    }
    assert_eq!(device.showing(Art::CardLeft).len(), 4, "those who wait still see their cards");
}

#[test]
fn whoever_has_joined_one_game_is_seated_at_the_next_unless_that_is_unfinished() {
    let mut device = family(PHONE, 1, true);
    device.tap("cheese-chase player-3 back turtle-table start menu players player-3 carry-on back cheese-chase start");
    let seated = |device: &mut Device| {
        device
            .stored()
            .load(&Key::mouse_table())
            .unwrap()
            .seating
            .chairs
            .iter()
            .filter(|chair| !chair.sits_out)
            .count()
    };
    assert_eq!(seated(&mut device), 3);
    device.tap(
        "back turtle-table menu players player-1 carry-on back cheese-chase menu new-game carry-on",
    );
    assert_eq!(seated(&mut device), 3);
}

#[test]
fn one_who_joins_the_next_game_takes_the_free_side_of_a_flat_tablet() {
    let mut device = family(TABLET, 1, true);
    device.tap("turtle-table lay-flat start back cheese-chase animal-4 little-ones");
    let chairs = device.stored().load(&Key::mouse_table()).unwrap().seating.chairs;
    let places: Vec<_> = chairs.iter().map(|it| (it.animal, it.side.unwrap())).collect();
    assert_eq!(places, [(0, 0), (1, 1), (3, 2), (2, 3)]);
}

#[test]
fn a_wide_window_has_each_player_s_way_to_play_beside_her_side() {
    let mut device = family(TABLET, 1, true);
    device.tap("turtle-table lay-flat");
    let page = device.page().unwrap();
    let row = |index: u32| match &page.items[index as usize] {
        pawgram_app::Item::Entry { id, .. } => id.as_str(),
        _ => "",
    };
    let halves = page.pairs.iter().filter(|pair| pair.end > pair.middle);
    let lines: Vec<_> = halves.map(|pair| [row(pair.start), row(pair.middle)]).collect();
    assert!(lines.contains(&["chair-2", "side-2"]), "{lines:?}");
    assert!(page.pairs.iter().all(|pair| 2.0 * pair.width < page.content_width));
    device.resize(pawgram_journeys::window(800.0, 1280.0));
    assert_eq!(device.page().unwrap().pairs, []);
}

#[test]
fn in_the_short_game_the_youngest_faces_up_the_screen_whoever_she_is() {
    for (guests, players) in [("player-3", 2), ("", 3), ("animal-4", 4)] {
        for youngest in 0..2 {
            let mut device = family(PHONE, 1, true);
            device.tap(&format!(
                "cheese-chase {guests} youngest youngest-{} little-ones",
                youngest + 1
            ));
            let game = device.stored().load(&Key::mouse_table()).unwrap().game;
            assert_eq!(
                (game.phase(), game.level().players().len()),
                (Phase::Roll(youngest), players)
            );
            assert_eq!(game.level().players()[youngest].facing, North);
        }
    }
}

#[test]
fn the_first_roll_teaches_the_cards_and_the_second_the_pads_that_the_app_has_placed() {
    let mut device = family(PHONE, 1, false);
    device.tap("cheese-chase little-ones");
    for turn in 0..3 {
        device.tap("die");
        assert!(
            device.writing().contains("where your nose points"),
            "{turn}: {}",
            device.writing()
        );
        while !device.can("run") {
            device.lay("L");
        }
        device.tap("run");
    }
    assert!(device.speech().concat().contains("The pink and blue cards only turn you."));
    device.tap("die");
    assert!(device.writing().contains("purple warp pad"), "{}", device.writing());
}

#[test]
fn a_whole_program_on_a_bare_board_is_offered_ice() {
    let mut device = family(PHONE, 1, false);
    device.tap("turtle-table");
    assert!(!device.has("bare"));
    device.tap("chair-2 chair-2-mode-3 bare done");
    assert!(!device.has("bare"));
    device.tap("start");
    assert!(turtles(&mut device).level().board().has(Tile::Ice));
}

#[test]
fn every_way_to_play_is_explained_and_the_chosen_one_is_on_its_player_s_row() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table chair-2");
    assert!(device.words().starts_with("Ben\nHow does Ben play?"));
    assert!(
        device.words().contains("Lay three cards")
            && device.words().contains("Put the cards that repeat")
    );
    device.tap("chair-2-mode-4");
    assert!(device.words().contains("How does Ben play?\nWith the frog"), "{}", device.words());
    device.tap("chair-1");
    device.back();
    device.tap("start");
    assert_eq!(turtles(&mut device).modes(), [Mode::OneCard, Mode::Function, Mode::OneCard]);
}

#[test]
fn the_seating_page_comes_back_to_the_row_that_was_opened() {
    let mut device = family(PHONE, 1, true);
    let rows = ["turtle-table", "chair-3 chair-3-mode-2", "board done"].map(|ids| {
        device.tap(ids);
        device.page().unwrap().opens_at.clone().unwrap_or_default()
    });
    assert_eq!(rows, ["", "chair-3", "board"]);
}

#[test]
fn a_little_one_meets_the_gentle_mouse_on_a_small_board_and_an_older_child_on_the_standard_one() {
    let rows = |choices: &str| {
        let mut device = family(PHONE, 1, true);
        device.tap(&format!("cheese-chase {choices} against-the-mouse"));
        let game = device.stored().load(&Key::mouse_table()).unwrap().game;
        (game.level().size().rows(), game.level().players().len(), game.level().players()[0].facing)
    };
    assert_eq!(rows(""), (5, 2, North));
    assert_eq!(rows("youngest youngest-1 chair-2 chair-2-little").0, 8);
}

#[test]
fn whoever_has_the_easiest_way_to_play_starts_unless_the_family_has_named_the_youngest() {
    let first = |choices: &str| {
        let mut device = Device::phone();
        device.tap(&format!("turtle-table animal-3 {choices} start"));
        device.stored().load(&Key::turtle_table()).unwrap().seating.youngest
    };
    assert_eq!(first("chair-1 chair-1-mode-3 chair-2 chair-2-mode-2"), 2);
    assert_eq!(first("chair-2 chair-2-mode-3"), 0);
    assert_eq!(first("youngest youngest-1 chair-1 chair-1-mode-3"), 0);
    let on_another_visit = "youngest youngest-1 back turtle-table chair-1 chair-1-mode-3";
    assert_eq!(first(on_another_visit), 0);

    let mut device = Device::phone();
    device.tap("turtle-table");
    device.activate("chair-1-mode-3");
    assert!(
        device.words().contains("Leaf Turtle goes first"),
        "a released tile changes nothing else"
    );
}

#[test]
fn a_player_whose_picture_is_a_turtle_is_all_mouse_in_cheese_chase() {
    let mut device = family(PHONE, 1, false);
    device.tap("cheese-chase little-ones");
    assert!(device.shows(Art::MouseFace1) && !device.shows(Art::TurtleFace1));
}

#[test]
fn where_only_some_are_little_ones_the_first_turn_says_that_the_rules_differ() {
    let first_words = |choices: &str| {
        let mut device = family(PHONE, 1, false);
        device.tap(&format!("cheese-chase {choices} little-ones"));
        device.writing()
    };
    assert!(first_words("chair-2 chair-2-little").contains("Little ones take all the cheese"));
    assert!(
        first_words("youngest youngest-1 chair-2 chair-2-little")
            .contains("Older players must stop")
    );
    assert!(first_words("").contains("Run over cheese to take it."));
}

#[test]
fn the_main_button_asks_a_child_who_seems_alone_whether_she_is() {
    let main_button = |device: &Device| device.page().unwrap().footer.last().unwrap().id.clone();
    let mut device = Device::phone();
    device.tap("cheese-chase");
    assert!(main_button(&device) == "play" && !device.has("against-the-mouse"));
    for (answer, computers) in [("against-the-mouse", 1), ("little-ones", 0)] {
        let mut device = Device::phone();
        device.tap(&format!("cheese-chase play {answer}"));
        let chairs = device.stored().load(&Key::mouse_table()).unwrap().seating.chairs;
        let clockwork = chairs.iter().filter(|chair| chair.computer.is_some());
        assert_eq!((chairs.len(), clockwork.count()), (2, computers));
    }
    device.tap("animal-3");
    assert!(main_button(&device) == "little-ones" && device.has("against-the-mouse"));
    device.tap("against-the-mouse");
    assert!(device.shows(Art::MouseRobotFace) && device.shows(Art::MouseRobotTop));
}

#[test]
fn those_with_the_easiest_way_at_the_turtles_table_are_little_ones_in_their_first_cheese_chase() {
    let little_ones = |ways: &str| {
        let mut device = family(PHONE, 1, true);
        device.tap(&format!("turtle-table {ways} start back cheese-chase start"));
        let chairs = device.stored().load(&Key::mouse_table()).unwrap().seating.chairs;
        chairs.iter().map(|chair| chair.nibble).collect::<Vec<_>>()
    };
    assert_eq!(
        little_ones("chair-1 chair-1-mode-2 chair-2 chair-2-mode-3 chair-3 chair-3-mode-4"),
        [true, false, false]
    );
    assert_eq!(
        little_ones("chair-1 chair-1-mode-1 chair-2 chair-2-mode-4 chair-3 chair-3-mode-2"),
        [true, false, false]
    );
    assert_eq!(little_ones(""), [false; 3]);
}

#[test]
fn the_seating_page_has_one_row_for_each_question() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table");
    let ids = device.ids();
    let rows: Vec<_> = ids.iter().skip_while(|id| *id != "add").skip(1).collect();
    assert_eq!(rows, ["chair-1", "chair-2", "chair-3", "youngest", "board", "who-moves", "more"]);
}

#[test]
fn a_program_written_for_the_released_page_still_finds_its_tiles_there() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table board stone done");
    for id in ["chair-2-mode-3", "youngest-3", "board-0", "board-fresh", "hard"] {
        let has_it = |item: &pawgram_app::Item| match item {
            pawgram_app::Item::Tiles { tiles, .. } => tiles.iter().any(|tile| tile.id == id),
            _ => false,
        };
        assert!(device.page().unwrap().items.iter().any(has_it) && !device.has(id), "{id}");
        device.send(pawgram_app::Event::Activate { id: id.to_owned() });
    }
    device.tap("start");
    let seating = device.stored().load(&Key::turtle_table()).unwrap().seating;
    assert_eq!(
        (seating.chairs[1].mode, seating.youngest, seating.fresh_board, seating.difficulty),
        (Mode::Program, 2, true, pawgram_saves::Difficulty::Hard)
    );
}

#[test]
fn a_player_whose_colour_is_taken_is_told_which_she_has() {
    let mut device = family(PHONE, 1, true);
    device.add_player("Dev");
    device.tap("turtle-table");
    assert!(device.text_of("colour-4").ends_with("takes the colour of Star Turtle."));
}

#[test]
fn a_small_board_stays_put_between_four_players() {
    let mut device = family(TABLET, 1, true);
    device.tap("cheese-chase lay-flat animal-4 little-ones");
    let corner = device.centre("square-0-0");
    let mut seats = std::collections::BTreeSet::new();
    while seats.len() < 3 {
        device.tap("menu show-me");
        device.follow_hand();
        seats.extend(device.ids().into_iter().filter(|id| id.ends_with("-die")));
        assert_eq!(device.centre("square-0-0"), corner);
    }
}

#[test]
fn boards_come_and_go_with_their_obstacles_on_the_same_page() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table board");
    assert!(!device.words().contains("Market day"));
    device.tap("laser stone crates");
    pawgram_journeys::school::tap_label(&mut device, "Market day");
    device.tap("board crates stone ice");
    assert!(!device.words().contains("Market day") && !device.has("board-fresh"));
    device.tap("done start");
    assert!(!turtles(&mut device).level().board().has(Tile::Crate));
}

#[test]
fn an_obstacle_chooses_the_first_board_and_a_look_into_the_editor_leaves_that_chosen() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table board stone");
    assert_eq!(
        device.ids().into_iter().find(|id| id.starts_with("board-")).unwrap(),
        "board-fresh"
    );
    device.tap("lay-out");
    device.back();
    device.tap("start");
    assert!(turtles(&mut device).level().board().has(Tile::Stone));
}

#[test]
fn a_bare_board_says_so_while_obstacles_are_lit() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table");
    let warnings = ["board board-0", "board stone done", "board board-0"].map(|ids| {
        device.tap(ids);
        device.words().contains("This board has no obstacles")
    });
    assert_eq!(warnings, [false, false, true]);
    assert!(device.page().unwrap().news.is_empty(), "news would scroll the page to its top");
}

#[test]
fn an_obstacle_is_said_to_need_a_new_game_which_asks_first_only_once_somebody_has_moved() {
    let mut device = family(PHONE, 1, true);
    device.tap("turtle-table start menu new-game board stone done");
    assert!(device.words().contains("The game in play keeps its board."));
    assert!(device.page().unwrap().news.is_empty(), "news would scroll the page to its top");
    device.tap("start");
    assert!(turtles(&mut device).level().board().has(Tile::Stone));
    device.tap("hand-left menu new-game start");
    assert!(device.has("replace"));
}

#[test]
fn a_second_short_game_with_a_guest_is_played_as_the_first_was() {
    let mut device = family(PHONE, 1, true);
    device.tap("cheese-chase animal-4 little-ones");
    for _ in 0..1_000 {
        match () {
            () if device.page().is_some() => break,
            () if device.has("hand-at") => device.follow_hand(),
            () => device.tap("menu show-me"),
        }
    }
    device.tap("new-game little-ones");
    let game = device.stored().load(&Key::mouse_table()).unwrap().game;
    assert_eq!((game.turns().len(), game.house_rules().nibble), (0, [true; 4]));
}

#[test]
fn on_an_icy_board_the_frog_is_only_for_her_who_has_chosen_it() {
    let mut device = family(TABLET, 1, false);
    device
        .tap("turtle-table chair-1 chair-1-mode-3 chair-2 chair-2-mode-4 bare done lay-flat start");
    let has_frog = |seat| device.has(&format!("seat{seat}-hand-frog"));
    assert!(device.has("seat1-hand-forward"), "{:?}", device.ids());
    assert_eq!([1, 2].map(has_frog), [false, true]);
}

#[test]
fn older_players_get_the_short_game_with_more_cheese() {
    for (choices, cheese) in [("", 4), ("chair-2 chair-2-little", 8)] {
        let mut device = family(PHONE, 1, false);
        device.tap(&format!("cheese-chase {choices} little-ones"));
        let game = device.stored().load(&Key::mouse_table()).unwrap().game;
        assert_eq!(game.position().cheese().len(), cheese);
    }
}

#[test]
fn a_child_who_seems_to_be_alone_meets_a_picture_and_the_questions_are_one_tap_away() {
    let mut device = Device::new(pawgram_journeys::window(1180.0, 820.0), 1);
    device.tap("cheese-chase");
    let page = device.page().unwrap();
    assert!(page.pairs.iter().all(|pair| pair.end <= page.items.len() as u32 - page.hidden_items));
    assert!(!device.words().contains("Who is youngest?"));
    device.tap("more");
    assert!(device.words().contains("Who is youngest?"));
    device.tap("more invite against-the-mouse");
    assert!(device.can("die"));
}

#[test]
fn the_board_stays_put_between_two_who_plan_ahead_at_the_short_sides() {
    let mut device = family((1180.0, 820.0), 1, true);
    device.tap("turtle-table chair-2 chair-2-mode-4 chair-3 chair-3-mode-2 lay-flat start");
    let jewel =
        |device: &Device| device.showing(Art::TurtleJewel1).iter().map(|it| (it.x, it.y)).next();
    let place = jewel(&device).unwrap();
    for turn in ["seat1-hand-left", "seat2-hand-left seat2-run seat2-bug"] {
        device.tap(turn);
        assert_eq!(jewel(&device), Some(place), "{turn}");
    }
    assert!(device.label("summary").contains("The turn of Cem"), "{}", device.label("summary"));
}

#[test]
fn those_who_were_the_big_mice_start_the_turtles_with_three_cards() {
    let mut device = family(PHONE, 1, true);
    device.tap("cheese-chase chair-1 chair-1-little back turtle-table start");
    assert_eq!(turtles(&mut device).modes(), [Mode::OneCard, Mode::ThreeCards, Mode::ThreeCards]);
}
