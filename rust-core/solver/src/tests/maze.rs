//! Mazes: par beside a plain search over the real rules, hints from any row, and new ones.

use std::collections::HashSet;

use pawgram_rules::mice::{Card, Level, Maze, Move, Setup, Start, Wall};
use pawgram_rules::{Direction, Size, Square};
use pawgram_solver::Budget;
use pawgram_solver::maze::{Hint, Way, generate, hint, hint_at_slip, solve};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

fn ample() -> Budget {
    Budget::millis(600_000)
}

fn random_maze(side: usize, cheeses: usize, wall_odds: f64, random: &mut Pcg32) -> Level {
    let size = Size::new(side, side).unwrap();
    let mut squares: Vec<Square> = size.squares().collect();
    squares.shuffle(random);
    let mut maze = Maze::default();
    let hand = if side > 4 {
        "FBLRJ"
    } else {
        ["FBLR", "FLR", "FLRJ", "FBLRJ", "BR", "FLJ"].choose(random).unwrap()
    };
    maze.cards = hand.chars().filter_map(Move::from_letter).collect();
    maze.in_order = side <= 4 && random.random();
    let players =
        vec![Start { at: squares.pop().unwrap(), facing: *Direction::ALL.choose(random).unwrap() }];
    let mut cheese = squares.split_off(squares.len() - cheeses);
    cheese.extend(cheese.choose(random).copied().filter(|_| maze.in_order));
    squares.truncate(random.random_range(0..=3));
    let walls = Wall::lines(size).filter(|_| random.random_bool(wall_odds)).collect();
    Level::for_maze(Setup { size, players, cheese, warps: squares, walls }, maze).unwrap()
}

fn every_card(level: &Level) -> Vec<Card> {
    let warps = || level.setup().warps.iter().copied().map(Some).chain([None]);
    level
        .maze()
        .unwrap()
        .cards
        .iter()
        .flat_map(|&step| warps().map(move |warp| Card { step, warp }))
        .collect()
}

fn wins(level: &Level, cards: &[Card]) -> bool {
    level.run_maze(cards).is_ok_and(|run| run.is_won())
}

fn plain_par(level: &Level) -> Option<usize> {
    let (cards, mut seen, mut rows) = (every_card(level), HashSet::new(), vec![Vec::new()]);
    while !rows.iter().any(|row| wins(level, row)) {
        rows = rows
            .iter()
            .flat_map(|row| cards.iter().map(|&card| [&row[..], &[card]].concat()))
            .collect();
        rows.retain(|row| {
            level.run_maze(row).is_ok_and(|run| run.crash.is_none() && seen.insert(run.position))
        });
        rows.first()?;
    }
    Some(rows[0].len())
}

#[test]
fn par_is_that_of_a_plain_search() {
    let mut solved = 0;
    for seed in 0..400 {
        let random = &mut Pcg32::seed_from_u64(seed);
        let level =
            random_maze(random.random_range(3..=4), random.random_range(1..=3), 0.35, random);
        let way = solve(&level, &ample());
        assert_eq!(way.cards().map(<[_]>::len), plain_par(&level), "seed {seed}");
        assert!(
            matches!(&way, Way::Proved(cards) if wins(&level, cards)) || way == Way::Unsolvable,
            "seed {seed}"
        );
        solved += usize::from(way.cards().is_some());
    }
    assert!((200..380).contains(&solved), "{solved}");
}

#[test]
fn twelve_cheeses_are_proved_and_forty_are_not_claimed_to_be() {
    let random = &mut Pcg32::seed_from_u64(1);
    let (twelve, forty) = (random_maze(8, 12, 0.2, random), random_maze(8, 40, 0.1, random));
    assert!(matches!(solve(&twelve, &ample()), Way::Proved(cards) if wins(&twelve, &cards)));
    assert!(matches!(solve(&forty, &ample()), Way::BestFound(cards) if wins(&forty, &cards)));
}

/// Gives the cards that win, and how many hints that took.
fn follow_hints(level: &Level, laid: Vec<Card>) -> (Vec<Card>, usize) {
    follow(hint_at_slip, level, laid.clone());
    follow(hint, level, laid)
}

fn follow(
    hint: fn(&Level, &[Card], &Budget) -> Option<Hint>,
    level: &Level,
    mut laid: Vec<Card>,
) -> (Vec<Card>, usize) {
    for edits in 0..100 {
        let hint = hint(level, &laid, &ample()).unwrap();
        if !hint.is_wrong && hint.next_card.is_none() {
            assert!(wins(level, &laid));
            return (laid, edits);
        }
        laid.splice(hint.index..hint.index + usize::from(hint.is_wrong), hint.next_card);
    }
    panic!("the hints go round in circles at {} in {level:?}", Card::write_row(&laid));
}

#[test]
fn hints_lead_to_par_from_nothing_and_mend_slips_with_no_more_edits_than_made_them() {
    for seed in 0..150 {
        let random = &mut Pcg32::seed_from_u64(seed);
        let level = random_maze(4, 2, 0.3, random);
        let Way::Proved(mut cards) = solve(&level, &ample()) else { continue };
        assert_eq!(follow_hints(&level, Vec::new()).1, cards.len(), "seed {seed}");
        for slips in 1..=4 {
            let index = random.random_range(0..=cards.len());
            let card =
                every_card(&level).choose(random).copied().filter(|_| random.random_ratio(2, 3));
            cards.splice(index..cards.len().min(index + random.random_range(0..=1)), card);
            assert!(follow_hints(&level, cards.clone()).1 <= slips, "seed {seed}");
        }
    }
}

#[test]
fn new_mazes_follow_the_seed_and_grow_with_the_effort() {
    for (effort, seed) in (0..=8).flat_map(|effort| (0..20).map(move |seed| (effort, seed))) {
        let (level, par) = generate(effort, seed).unwrap();
        assert_eq!(solve(&level, &ample()).cards().unwrap().len(), par);
        assert!(par >= 4 + 2 * effort);
        assert_eq!(generate(effort, seed).unwrap().0, level);
    }
}
