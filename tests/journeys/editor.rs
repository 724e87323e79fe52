//! A child at the editor's stage: painting, pieces, the solver's findings, zoom and drafts.

use pawgram_app::{Effect, Key, TouchPhase};
use pawgram_art::Art;
use pawgram_journeys::{Device, window};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::layout::check_everywhere;

fn new_board() -> Device {
    let mut device = Device::prepared(window(360.0, 640.0), 1, Device::know_everything);
    device.tap("builder new");
    device
}

fn new_mouse_board() -> Device {
    let mut device = new_board();
    device.tap("options mice done");
    device
}

/// The squares in view as a screen reader hears them, written like a pack's rows and parted by
/// spaces. `*` is a jewel or a cheese, and `o` a pad.
pub fn rows(device: &Device) -> String {
    const MARKS: [(&str, char); 11] = [
        ("facing up", '^'),
        ("facing right", '>'),
        ("facing down", 'v'),
        ("facing left", '<'),
        ("jewel", '*'),
        ("cheese", '*'),
        ("stone", '#'),
        ("ice", 'I'),
        ("crate", 'C'),
        ("puddle", '~'),
        ("pad", 'o'),
    ];
    let (mut rows, mut top) = (String::new(), None);
    for node in device.nodes().iter().filter(|node| node.id.starts_with("square-")) {
        rows.extend(top.replace(node.top).filter(|&last| last != node.top).map(|_| ' '));
        rows.push(MARKS.iter().find(|(word, _)| node.label.contains(word)).map_or('.', |m| m.1));
    }
    rows
}

const BLANK: &str = "..... ..... >...* ..... .....";

#[test]
fn a_drag_paints_every_square_on_its_way_but_passes_round_the_pieces() {
    let mut device = new_board();
    assert_eq!(rows(&device), BLANK);
    // One report for the whole flick.
    device.touch(0, TouchPhase::Down, device.centre("square-0-0"));
    device.touch(0, TouchPhase::Up, device.centre("square-0-4"));
    for (tool, column) in [("ice", 1), ("crate", 2), ("puddle", 4)] {
        device.tap(tool);
        device.drag(&format!("square-{column}-0"), &format!("square-{column}-4"));
    }
    assert_eq!(rows(&device), "#IC.~ #IC.~ >IC.* #IC.~ #IC.~");
    device.tap("eraser");
    device.drag("square-0-1", "square-4-1");
    assert_eq!(rows(&device), "#IC.~ ..... >IC.* #IC.~ #IC.~");
    device.tap("undo undo undo undo");
    assert_eq!(rows(&device), "#.... #.... >...* #.... #....");
    device.tap("undo");
    assert!(rows(&device) == BLANK && !device.can("undo"));
}

#[test]
fn a_tool_is_dragged_to_a_square_as_a_card_would_be() {
    let mut device = new_board();
    device.drag("ice", "square-1-0");
    device.drag("crate", "undo");
    assert_eq!(rows(&device), ".I... ..... >...* ..... .....");
    device.tap("square-2-0");
    assert_eq!(rows(&device), ".IC.. ..... >...* ..... .....");
}

#[test]
fn a_cancelled_stroke_is_undone_and_a_second_finger_paints_nothing() {
    let mut device = new_board();
    let (from, to) = (device.centre("square-0-0"), device.centre("square-2-0"));
    device.carry(0, from, to);
    device.carry(1, device.centre("square-0-4"), device.centre("square-4-4"));
    assert_eq!(rows(&device), "###.. ..... >...* ..... .....");
    device.touch(0, TouchPhase::Cancelled, to);
    assert!(rows(&device) == BLANK && !device.can("undo"));

    device.carry(0, from, to);
    device.resize(window(640.0, 360.0));
    assert_eq!(rows(&device), BLANK);
}

#[test]
fn a_tap_turns_a_turtle_and_a_drag_carries_it_over_the_paint() {
    let mut device = new_board();
    device.tap("square-0-1 square-0-2");
    assert_eq!(rows(&device), "..... #.... v...* ..... .....");
    device.drag("square-0-2", "square-0-0");
    device.tap("jewel square-3-4");
    assert_eq!(rows(&device), "v.... #.... ..... ..... ...*.");
    device.drag("square-0-0", "square-3-4");
    assert_eq!(rows(&device).matches(['v', '*']).count(), 2, "pieces never share a square");
}

#[test]
fn there_are_one_to_four_turtles_each_with_its_jewel() {
    let mut device = new_board();
    device.tap("add-player square-1-0 add-player add-player");
    assert!(!device.can("add-player") && rows(&device).matches('*').count() == 4);
    assert_eq!(device.square_with("Heart Turtle facing"), Some("square-1-0"));
    device.tap("animal");
    assert_eq!(device.label("animal"), "Place or turn Leaf Turtle");
    device.tap("try");
    assert!(device.square_with("Star Turtle facing").is_some() && !device.has("keep"));
    device.back();

    device.tap("eraser");
    for _ in 0..4 {
        let turtle = device.square_with("Leaf Turtle facing").unwrap().to_owned();
        device.tap(&turtle);
    }
    assert_eq!(rows(&device).replace(['.', ' '], "").len(), 2);
}

#[test]
fn par_follows_the_paint_and_no_touch_waits_for_it() {
    let mut device = new_board();
    assert_eq!(device.label("status"), "4 cards can do it.");
    device.press("square-2-2");
    (0..5).for_each(|_| device.frame(100));
    assert_eq!(device.label("status"), "Looking for a way…");
    device.press("square-2-1");
    assert_eq!(rows(&device), "..... ..#.. >.#.* ..... .....");
    device.settle();
    assert_eq!(device.label("status"), "9 cards can do it.");

    device.carry(0, device.centre("square-2-0"), device.centre("square-2-4"));
    device.settle();
    assert_eq!(device.label("status"), "There is no way to the jewel.", "before the finger lifts");
}

#[test]
fn trying_a_board_that_is_walled_in_offers_the_eraser() {
    let mut device = new_board();
    device.drag("square-2-0", "square-2-4");
    let (ring, stone) = (device.showing(Art::BoardTarget)[0].clone(), device.centre("square-2-2"));
    assert!((ring.x - stone.0).hypot(ring.y - stone.1) < 1.0);
    device.tap("try rub-out");
    assert_eq!(device.label("status"), "4 cards can do it.");

    device.tap("undo");
    let badge = device
        .showing(Art::ButtonEraser)
        .into_iter()
        .min_by_key(|it| (it.x - stone.0).hypot(it.y - stone.1) as u32)
        .unwrap();
    device.touch_once((badge.x, badge.y));
    device.settle();
    assert_eq!(
        device.label("status"),
        "4 cards can do it.",
        "the badge rubs it out, whichever tool is in hand"
    );

    device.tap("undo");
    device.touch_once(stone);
    device.settle();
    assert_eq!(
        device.label("status"),
        "4 cards can do it.",
        "so does the ring, with a stone in hand"
    );
}

#[test]
fn the_eraser_gets_through_a_thick_wall_at_once() {
    let mut device = new_board();
    device.drag("square-2-0", "square-2-4");
    device.drag("square-3-0", "square-3-4");
    device.tap("square-1-2 try rub-out");
    assert!(device.label("status").ends_with("cards can do it."));
    assert!(
        device.label("square-1-2").to_lowercase().contains("stone"),
        "a loose one is left alone"
    );
}

#[test]
fn a_child_who_builds_first_is_neither_led_to_a_dare_nor_kept_from_the_trail() {
    let mut device = new_board();
    device.tap("try");
    device.lay("FFFF");
    assert!(
        device.has("dare")
            && (!device.has("hand-at") || device.label("hand-at") != device.label("dare"))
    );
    device.tap("dare player-0");
    device.go_home();
    device.tap("trails");
    assert_eq!(device.title(), "Sunny meadow");
}

#[test]
fn each_reason_for_no_way_is_named() {
    let mut device = new_board();
    device.tap("options limit most-less done");
    assert_eq!(device.label("status"), "The limit is too low. It takes 4 cards.");
    device.tap("options limit card-forward done");
    assert_eq!(device.label("status"), "A card that it takes is switched off.");

    let mut device = new_board();
    device.tap("options mode-3 rows-less rows-less rows-less rows-less done add-player");
    device.tap("square-3-0 animal square-1-0");
    device.drag("square-2-0", "square-0-0");
    assert_eq!(rows(&device), "*>.v*");
    assert_eq!(device.label("status"), "The turtles are in each other's way.");
}

#[test]
fn a_board_with_no_way_is_neither_kept_nor_tried_and_the_child_is_told_why() {
    let mut device = new_board();
    device.drag("square-2-0", "square-2-4");
    for button in ["keep", "try"] {
        device.tap(button);
        assert_eq!(device.label("news"), "There is no way to the jewel.");
        device.tap("close");
    }
    let is_spoken =
        |effect: &Effect| matches!(effect, Effect::Speak { text, .. } if text.contains("no way"));
    assert!(device.effects.iter().any(is_spoken));
    device.tap("back");
    assert!(device.words().contains("Board 1, not finished") && device.stored().packs().is_empty());
}

#[test]
fn keeping_waits_for_the_finding_on_the_very_board_in_view() {
    let mut device = new_board();
    device.carry(0, device.centre("square-2-0"), device.centre("square-2-4"));
    device.touch(0, TouchPhase::Up, device.centre("square-2-4"));
    device.press("keep");
    device.settle();
    assert!(device.has("news") && device.stored().packs().is_empty());
    device.tap("close");
    device.press("undo");
    device.press("keep");
    device.settle();
    assert!(device.has("board-1") && device.stored().packs().len() == 1);
}

#[test]
fn a_trial_comes_back_to_the_editor_with_undo_intact() {
    let mut device = new_board();
    device.tap("ice square-2-2 try");
    device.lay("ZFFFF");
    assert!(device.label("finale").starts_with("3 stars"));
    device.tap("onward");
    assert_eq!(rows(&device), "..... ..... >.I.* ..... .....");
    device.tap("undo");
    assert_eq!(rows(&device), BLANK);
}

#[test]
fn a_kept_board_is_on_the_map_with_its_par() {
    let mut device = new_board();
    device.tap("square-2-2 back");
    assert_eq!(device.ids(), ["back", "map", "new", "board-1"], "nothing shares or deletes");
    device.tap("map");
    assert!(device.words().contains("Our boards"));
    device.tap("level-1");
    device.lay("LRLFRFFFFRF");
    assert!(device.label("finale").contains("11 cards. Can you do it in 9?"));

    device.tap("map back builder board-1 square-0-0 keep map level-1");
    assert_eq!(rows(&device), "#.... ..... >.#.* ..... .....");
}

#[test]
fn a_draft_outlives_the_process_and_the_opening_of_other_boards() {
    let mut device = new_board();
    device.drag("square-2-0", "square-2-4");
    let mut device = device.restart();
    assert_eq!(rows(&device), "..#.. ..#.. >.#.* ..#.. ..#..");
    device.tap("back new crate square-1-1 try");

    let mut device = device.restart();
    assert_eq!(rows(&device), "..... .C... >...* ..... .....");
    device.tap("back board-2");
    assert_eq!(rows(&device), "..#.. ..#.. >.#.* ..#.. ..#..");
    device.tap("back new back");
    assert!(!device.has("board-3"), "a board that nobody touched is not kept");
}

#[test]
fn zoomed_in_every_square_can_be_reached_at_the_size_of_a_finger() {
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (412.0, 915.0), (600.0, 960.0)] {
        let mut device = new_board();
        device.resize(window(width, height));
        device.tap("options size-12 done zoom");
        for arrow in ["pan-right", "pan-down"] {
            while device.can(arrow) {
                device.tap(arrow);
            }
        }
        assert!(device.node("square-11-11").width >= 48.0, "at {width}x{height}");
        device.tap("square-11-11 square-10-11");
        while device.can("pan-left") {
            device.keys(&[Key::Left]);
        }
        device.tap("square-0-11 zoom");
        assert!(rows(&device).ends_with("............ #.........##") && !device.has("pan-left"));
    }
}

#[test]
fn a_smaller_board_moves_the_pieces_in_and_undo_brings_back_what_was_cut_off() {
    let mut device = new_board();
    device.tap("square-4-4 options columns-less columns-less rows-less done");
    assert_eq!(rows(&device), "... ... >.* ...");
    device.tap("undo undo undo");
    assert_eq!(rows(&device), "..... ..... >...* ..... ....#");
    device.tap("options");
    for button in ["rows-less", "columns-less"] {
        while device.can(button) {
            device.tap(button);
        }
    }
    device.tap("size-12");
    assert!(!device.can("columns-more") && !device.can("rows-more"));
}

#[test]
fn a_board_can_be_made_by_screen_reader_or_keyboard() {
    let mut device = new_board();
    for id in ["ice", "square-1-1", "square-0-2", "jewel", "square-4-4"] {
        device.activate(id);
    }
    assert_eq!(rows(&device), "..... .I... v.... ..... ....*");
    let before_squares = device.nodes().iter().take_while(|node| node.id != "square-0-0");
    let tabs = before_squares.filter(|node| node.is_enabled).count() + 1;
    device.keys(&[vec![Key::Tab; tabs], vec![Key::Space]].concat());
    assert_eq!(rows(&device), "*.... .I... v.... ..... .....");
    device.keys(&[Key::Backspace]);
    assert_eq!(rows(&device), "..... .I... v.... ..... ....*");

    let mut device = new_mouse_board();
    for id in ["wall", "line-1-1-east", "line-1-1-south", "eraser", "line-1-1-east"] {
        device.activate(id);
    }
    assert_eq!(device.label("square-1-1"), "Column 2, row 2, a wall going down");
}

#[test]
fn mice_get_no_more_pads_and_walls_than_the_box_holds() {
    let mut device = new_mouse_board();
    device.tap("pad");
    device.drag("square-0-1", "square-4-1");
    assert_eq!(rows(&device), "v.... oooo. ..*.. ..... ....^");
    device.tap("wall");
    device.drag("line-0-2-south", "line-4-2-south");
    assert_eq!(device.label("wall"), "Place a wall, 3 left");
    device.drag("line-0-3-south", "line-4-3-south");
    assert_eq!(device.label("wall"), "Place a wall, 0 left");
    let wall = device.centre("line-0-2-south");
    device.tap("eraser square-2-2");
    device.touch(0, TouchPhase::Down, wall);
    device.touch(0, TouchPhase::Up, wall);
    assert_eq!(device.label("wall"), "Place a wall, 1 left");
    assert_eq!(device.label("status"), "Put down some cheese.");
    device.tap("square-0-0 options turtles mice done");
    assert_eq!(rows(&device), "v.... oooo. ..... ..... ....^", "two mice always stay");
}

#[test]
fn cheese_behind_two_walls_is_out_of_reach() {
    let mut device = new_mouse_board();
    device.tap("options rows-less rows-less rows-less rows-less done");
    device.drag("square-4-0", "square-1-0");
    device.tap("square-4-0 wall line-2-0-east");
    assert_eq!(device.label("status"), "Ready to play!");
    device.tap("line-3-0-east");
    assert_eq!(device.label("status"), "No mouse can reach one of the cheeses.");
}

#[test]
fn trying_a_mouse_board_asks_before_it_replaces_a_game() {
    let mut device = new_mouse_board();
    device.tap("square-1-1 try start");
    assert_eq!(rows(&device), "v.... .*... ..*.. ..... ....^");
    device.tap("square-4-0 confirm");
    device.back();
    device.tap("builder board-1 square-3-3 try start");
    assert!(device.words().contains("A game is not finished yet"));
    device.tap("replace");
    assert_eq!(rows(&device), "v.... .*... ..*.. ...*. ....^");
}

#[test]
fn the_stage_fits_every_screen_in_every_state() {
    let mut device = new_board();
    for taps in [
        "",
        "square-3-2 square-4-1 square-4-3",
        "keep",
        "close options size-12 done add-player add-player add-player",
        "zoom",
        "options mice done wall",
        "options size-12 done",
        "options size-5 columns-more columns-more columns-more columns-more done eraser",
    ] {
        device.tap(taps);
        check_everywhere(&mut device);
    }
}

#[test]
fn after_any_scribbling_undo_leads_back_and_a_restart_finds_the_same_board() {
    let (leave, slow) = (["back", "keep", "try", "zoom"], ["size-8", "size-12", "mode-4"]);
    for seed in 0..4 {
        let (mut device, mut random) = (new_board(), Pcg64Mcg::seed_from_u64(seed));
        for _ in 0..100 {
            let mut ids = device.ids();
            ids.retain(|id| !leave.contains(&id.as_str()) && !slow.contains(&id.as_str()));
            let [from, to] = [(); 2].map(|()| ids.choose(&mut random).unwrap().clone());
            if device.page().is_none() && random.random_bool(0.4) {
                device.drag(&from, &to);
            } else {
                device.tap(&from);
            }
        }
        if device.page().is_some() {
            device.tap("done");
        }
        let scribbled = rows(&device);
        if seed % 2 == 0 {
            assert_eq!(rows(&device.restart()), scribbled, "seed {seed}");
        } else {
            while device.can("undo") {
                device.tap("undo");
            }
            assert_eq!(rows(&device), BLANK, "seed {seed}");
        }
    }
}
