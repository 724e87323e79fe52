//! `scenarios/mouse-journey.txt`: a whole game for four as ids to tap, which the shells play too.

use pawgram_journeys::{Device, window};
use pawgram_rules::mice::{Card, Game, Move, Phase, Wall};
use pawgram_saves::Key;
use pawgram_solver::mouse::{Decision, Skill, decide};

const SCRIPT: &str = include_str!("../scenarios/mouse-journey.txt");
const SEATING: &str = "cheese-chase animal-3 animal-4 start";

fn play(mut step: impl FnMut(&mut Device, &str)) {
    let mut device = Device::phone();
    let steps =
        SCRIPT.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    steps.for_each(|id| step(&mut device, id));
    let game = device.stored().load(&Key::mouse_table()).unwrap().game;
    assert!(has_everything(&game) && game.is_over());
    assert!(device.words().contains(" wins!") && device.words().contains("the most of all"));
}

#[test]
fn four_mice_play_a_whole_game_by_touch_with_a_wall_a_warp_a_jump_and_a_race_home() {
    play(Device::tap);
}

#[test]
fn the_same_game_is_played_through_accessibility_actions_alone() {
    play(Device::activate);
}

fn has_everything(game: &Game) -> bool {
    let cards = || game.turns().iter().flat_map(|turn| turn.play.cards());
    let is_a_real_race =
        game.is_race() && game.turns().last().is_some_and(|turn| turn.trace.cheese_taken() == 0);
    is_a_real_race
        && game.winners().len() == 1
        && !game.position().walls().is_empty()
        && cards().any(|card| card.warp.is_some())
        && cards().any(|card| card.step == Move::Jump)
}

/// Its square, and then its side.
fn line(wall: Wall) -> String {
    let [square, _] = wall.squares();
    format!(
        "square-{0}-{1} line-{0}-{1}-{2}",
        square.column,
        square.row,
        if wall.is_upright() { "east" } else { "south" }
    )
}

fn lay(game: &Game, cards: &[Card]) -> String {
    let mut taps = String::new();
    for (index, card) in cards.iter().enumerate() {
        taps += &format!("{} ", Device::hand(card.step.letter()));
        taps.extend(card.warp.map(|pad| format!("square-{}-{} ", pad.column, pad.row)));
        // To stay, she lays on. Only the last card needs the pad that it has entered to be touched.
        let seat = game.phase().seat().unwrap();
        let is_asked =
            index + 1 == cards.len() && !game.warp_choices(seat, cards, index).is_empty();
        if is_asked && card.warp.is_none() {
            let pad = game.preview(seat, cards).position.mice()[seat].at;
            taps += &format!("square-{}-{} ", pad.column, pad.row);
        }
    }
    taps + "run next-turn\n"
}

fn script_for(mut game: Game, seed: u64) -> Option<String> {
    let mut script = String::new();
    while !game.is_over() {
        let decision = if let Phase::Tie(_) = game.phase() {
            Decision::RaceHome
        } else {
            decide(&game, Skill::Clever, seed)?
        };
        script += &match &decision {
            Decision::PlacePad(at) => format!("square-{}-{} confirm\n", at.column, at.row),
            Decision::Roll => "die ".to_owned(),
            Decision::Cards(cards) => lay(&game, cards),
            Decision::PlaceWall(wall) => format!("{} confirm next-turn\n", line(*wall)),
            Decision::MoveWall { from, to } => {
                format!("{} confirm {} confirm next-turn\n", line(*from), line(*to))
            }
            Decision::LeaveWalls => "leave-walls next-turn\n".to_owned(),
            Decision::RaceHome => "race\n".to_owned(),
            Decision::ShareWin | Decision::StopAndCount => return None,
        };
        decision.apply(&mut game).unwrap();
        game.start_next_turn();
    }
    has_everything(&game).then_some(script)
}

#[test]
#[ignore = "rewrites the script; run it when the screens' ids or the use of the seed change"]
fn write_the_script() {
    let mut device = Device::new(window(360.0, 640.0), 1);
    device.tap(SEATING);
    let game = device.stored().load(&Key::mouse_table()).unwrap().game;
    let shortest =
        (0..400).filter_map(|seed| script_for(game.clone(), seed)).min_by_key(String::len).unwrap();
    let heading =
        "# Ids to tap, from the first launch with seed 1. Written by journeys/mouse_script.rs.";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios/mouse-journey.txt");
    std::fs::write(path, format!("{heading}\n{SEATING}\n{shortest}onward\n")).unwrap();
}

#[test]
fn a_tie_is_pictured_with_a_cheese_for_each_leader_until_it_is_settled() {
    let mut was_seen = false;
    play(|device, id| {
        assert_eq!(device.has("tie"), id == "race");
        if id == "race" {
            assert_eq!(
                device.showing(pawgram_art::Art::BoardCheese).len(),
                2 + 4,
                "and one by each score"
            );
            assert_eq!(
                device.centre("tie").1.round(),
                device.centre("bug").1.round(),
                "off the board"
            );
            was_seen = true;
        }
        device.activate(id);
    });
    assert!(was_seen);
}
