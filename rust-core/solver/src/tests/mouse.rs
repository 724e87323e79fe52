use pawgram_rules::mice::{
    Card, Game, HouseRules, Level, Move, Phase, Play, Roll, Setup, Start, Wall,
};
use pawgram_rules::{Direction, Size, Square};
use pawgram_solver::mouse::Skill::{self, Clever, Gentle};
use pawgram_solver::mouse::{Decision, decide};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// `0` and `1` are the mice, facing east; `c` is cheese and `o` a pad.
fn board(rows: &[&str], walls: &[Wall], house_rules: HouseRules) -> Game {
    let (size, marks) = (Size::new(rows[0].len(), rows.len()).unwrap(), rows.concat());
    let marked = |wanted| -> Vec<Square> {
        size.squares()
            .zip(marks.chars())
            .filter(|mark| mark.1 == wanted)
            .map(|mark| mark.0)
            .collect()
    };
    let players = "01".chars().flat_map(marked).map(|at| Start { at, facing: Direction::East });
    let (players, cheese, warps) = (players.collect(), marked('c'), marked('o'));
    let level = Level::new(Setup { size, players, cheese, warps, walls: walls.to_vec() });
    Game::without_placing(level.unwrap(), house_rules)
}

fn plain(rows: &[&str], walls: &[Wall]) -> Game {
    board(rows, walls, HouseRules::default())
}

fn wall(one: [u8; 2], other: [u8; 2]) -> Wall {
    Wall::new(one.into(), other.into()).unwrap()
}

/// The same game with another die.
fn reseeded(game: &Game, seed: u64) -> Game {
    let mut stored = serde_json::to_value(game).unwrap();
    stored["seed"] = seed.into();
    serde_json::from_value(stored).unwrap()
}

/// The game after the computer has answered `roll`, for each of twenty seeds.
fn answers(game: &Game, roll: Roll, skill: Skill) -> impl Iterator<Item = Game> {
    let mut dice = (0..1000).map(|seed| reseeded(game, seed));
    let game = dice.find_map(|mut game| (game.roll() == Ok(roll)).then_some(game)).unwrap();
    (0..20).map(move |seed| {
        let mut game = game.clone();
        decide(&game, skill, seed).unwrap().apply(&mut game).unwrap();
        game
    })
}

fn cheese(game: &Game) -> usize {
    game.position().mice()[0].cheese
}

/// Plays to the end, showing `watch` each decision before it is applied.
fn play_out(mut game: Game, skills: &[Skill], mut watch: impl FnMut(&Game, &Decision)) -> Game {
    while let Some(seat) = game.phase().seat() {
        assert!(game.turns().len() < 5000, "the game does not end: {:?}", game.position());
        let decision = decide(&game, skills[seat], 1).unwrap();
        watch(&game, &decision);
        decision.apply(&mut game).unwrap();
        game.start_next_turn();
    }
    game
}

fn standard(players: usize, seed: u64) -> Game {
    let level = Level::new(Setup::standard()).unwrap().for_players(players).unwrap();
    Game::new(level, HouseRules::default(), 0, seed).unwrap()
}

#[test]
fn a_decision_is_the_same_whatever_the_die_holds() {
    let skills = [Clever, Gentle, Clever, Gentle];
    for seed in 0..4 {
        play_out(standard(4, seed), &skills, |game, decision| {
            let skill = skills[game.phase().seat().unwrap()];
            assert_eq!(decide(&reseeded(game, seed + 100), skill, 1).as_ref(), Some(decision));
        });
    }
}

#[test]
fn every_decision_is_legal_and_every_game_ends_on_odd_boards() {
    for seed in 0..150 {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let size = Size::new(rng.random_range(3..=7), rng.random_range(1..=5)).unwrap();
        let mut squares: Vec<Square> = size.squares().collect();
        squares.shuffle(rng);
        let (homes, free) = squares.split_at(rng.random_range(2..squares.len().min(5)));
        let players = homes.iter().map(|&at| Start { at, facing: Direction::North }).collect();
        let cheese = free.iter().copied().take(rng.random_range(1..=6)).collect();
        let mut walls: Vec<Wall> = Wall::lines(size).collect();
        walls.shuffle(rng);
        walls.truncate(rng.random_range(0..=8));
        let level = Level::new(Setup { size, players, cheese, warps: Vec::new(), walls }).unwrap();
        let house_rules = HouseRules { nibble: rng.random(), no_traps: rng.random() };
        let skills = [(); 4].map(|()| if rng.random() { Clever } else { Gentle });
        let game = play_out(Game::new(level, house_rules, 0, seed).unwrap(), &skills, |_, _| {});
        assert!(!game.winners().is_empty());
    }
}

#[test]
fn computers_stop_and_count_when_no_cheese_can_be_reached_but_long_after_people_may() {
    // Every line is walled, so none can be moved, and one jump is not enough.
    let walls: Vec<_> = Wall::lines(Size::new(9, 1).unwrap()).collect();
    let game = play_out(plain(&["0...c...1"], &walls), &[Clever, Gentle], |_, _| {});
    assert_eq!((game.idle_rounds(), game.winners()), (40, vec![0, 1]));
}

#[test]
fn there_is_nothing_to_decide_once_the_turn_has_run() {
    let game = answers(&plain(&["0..c.1"], &[]), Roll::Number(1), Clever).next().unwrap();
    assert_eq!((game.phase(), decide(&game, Clever, 0)), (Phase::Ran(0), None));
}

#[test]
fn both_skills_free_cheese_that_is_walled_in() {
    let mut walls = vec![wall([4, 0], [5, 0]), wall([5, 0], [5, 1])];
    walls.extend([0, 1, 2].map(|column| wall([column, 2], [column, 3])));
    walls.extend([0, 1, 2].map(|column| wall([column, 3], [column, 4])));
    let game = plain(&["..0..c", "......", "......", "......", "1....."], &walls);
    for game in [Gentle, Clever].into_iter().flat_map(|skill| answers(&game, Roll::Wall, skill)) {
        assert!(walls[..2].iter().any(|wall| !game.position().walls().contains(wall)));
    }
}

#[test]
fn clever_warps_to_a_cheese() {
    let game = plain(&["0o.....oc", "1........"], &[]);
    assert!(answers(&game, Roll::Number(2), Clever).all(|game| cheese(&game) == 1));
}

#[test]
fn clever_jumps_for_a_cheese_but_keeps_the_jump_when_it_can_walk() {
    let game = plain(&["0c....", "......", "1....c"], &[wall([0, 0], [1, 0])]);
    assert!(answers(&game, Roll::Number(1), Clever).all(|game| cheese(&game) == 1));
    let game = plain(&["0.....", ".c....", "1....c"], &[wall([0, 0], [1, 0])]);
    for game in answers(&game, Roll::Number(4), Clever) {
        assert!(cheese(&game) == 1 && game.position().mice()[0].has_jump);
    }
}

#[test]
fn clever_spends_a_spare_card_on_facing_the_next_cheese() {
    let game = plain(&["0c.....", ".......", ".c....1"], &[]);
    for game in answers(&game, Roll::Number(2), Clever) {
        let facing = game.position().mice()[0].facing;
        assert!(cheese(&game) == 1 && matches!(facing, Direction::North | Direction::South));
    }
}

#[test]
fn clever_nibbles_all_that_it_can() {
    let game = board(&["0cc", "1.c"], &[], HouseRules { nibble: [true; 4], no_traps: false });
    assert!(answers(&game, Roll::Number(4), Clever).all(|game| cheese(&game) == 3));
}

#[test]
fn clever_puts_a_wall_between_a_rival_and_its_cheese() {
    let game = plain(&["0c.....", ".......", ".....1c"], &[]);
    for game in answers(&game, Roll::Wall, Clever) {
        assert_eq!(game.position().walls(), [wall([5, 2], [6, 2])]);
    }
}

#[test]
fn in_a_tie_gentle_shares_and_clever_races_home() {
    let mut game = plain(&["0..c", "1..c"], &[]);
    for _ in 0..2 {
        game.play_rolled(Roll::Number(3), &Play::Cards(vec![Move::Forward.into(); 3])).unwrap();
    }
    assert_eq!(decide(&game, Gentle, 0), Some(Decision::ShareWin));
    decide(&game, Clever, 0).unwrap().apply(&mut game).unwrap();
    for mut game in answers(&game, Roll::Number(3), Clever) {
        game.start_next_turn();
        assert_eq!((game.is_over(), game.winners()), (true, vec![0]));
    }
}

#[test]
fn gentle_heads_for_cheese_without_tricks() {
    let game = plain(&["0o....oc", "1......."], &[]);
    for game in answers(&game, Roll::Number(3), Gentle) {
        assert_eq!(game.turns()[0].play.cards(), Card::read_row("F F F").unwrap());
    }
}

#[test]
fn gentle_turns_to_face_a_cheese_that_it_could_as_well_back_up_to() {
    let game = plain(&["c....0", ".....1"], &[]);
    for game in answers(&game, Roll::Number(2), Gentle) {
        assert_eq!(game.position().mice()[0].facing, Direction::West);
    }
}

#[test]
fn gentle_takes_a_cheese_within_reach_only_now_and_then() {
    let game = plain(&["0.c...", "1....."], &[]);
    let taken: usize = answers(&game, Roll::Number(3), Gentle).map(|game| cheese(&game)).sum();
    assert!((1..=10).contains(&taken), "it took {taken} of 20");
}

#[test]
fn gentle_takes_a_cheese_under_its_nose_when_it_is_behind() {
    let game = board(&["0c...c", "1c..cc"], &[], HouseRules::default());
    let seed =
        (0..1000).find(|&seed| (0..2).all(|turn| Roll::on_turn(turn, seed) == Roll::Number(1)));
    let mut game = reseeded(&game, seed.unwrap());
    game.roll().unwrap();
    game.play(&Card::read_row("F").unwrap()).unwrap();
    game.start_next_turn();
    game.roll().unwrap();
    for seed in 0..20 {
        let mut game = game.clone();
        decide(&game, Gentle, seed).unwrap().apply(&mut game).unwrap();
        assert_eq!(game.position().mice()[1].cheese, 1, "{seed}");
    }
}

#[test]
fn gentle_does_not_dawdle_once_nobody_can_catch_the_leader() {
    let rules = HouseRules { nibble: [true; 4], no_traps: false };
    let game = board(&["0cc...", "1.c..."], &[], rules);
    let seed =
        (0..1000).find(|&seed| (0..2).all(|turn| Roll::on_turn(turn, seed) == Roll::Number(2)));
    let mut game = reseeded(&game, seed.unwrap());
    game.roll().unwrap();
    game.play(&Card::read_row("F F").unwrap()).unwrap();
    game.start_next_turn();
    game.roll().unwrap();
    for seed in 0..20 {
        let mut game = game.clone();
        decide(&game, Gentle, seed).unwrap().apply(&mut game).unwrap();
        assert!(game.position().cheese().is_empty(), "{seed}");
    }
}

#[test]
fn gentle_never_walls_anything_in() {
    for seed in 0..30 {
        let game = plain(&["0..c", "c..c", "c..c", "c..1"], &[]);
        play_out(reseeded(&game, seed), &[Gentle; 2], |game, _| {
            let position = game.position();
            assert!(position.walls().iter().all(|&wall| !position.would_trap(wall, Some(wall))));
        });
    }
}

#[test]
fn a_skill_is_stored_by_name() {
    assert_eq!(serde_json::to_string(&[Gentle, Clever]).unwrap(), r#"["gentle","clever"]"#);
}
