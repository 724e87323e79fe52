//! A child who does just what each hint says always arrives.

use pawgram_rules::turtles::{Game, Level, Mode, Outcome, Phase, Program};
use std::collections::HashSet;

use pawgram_rules::Seat;
use pawgram_solver::{Budget, Hint, first_wrong_card, hint, hint_at_slip, solve};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::boards::{ample, any_row, any_setup, row_of};
use super::plain_search::PlainSearch;

/// The other players pass until it is the turn of seat 0.
fn come_round(game: &mut Game) {
    if matches!(game.phase(), Phase::Failed(_)) {
        game.bug();
    }
    while !game.position().turtles()[0].arrived
        && game.start_next_turn().is_some_and(|seat| seat != 0)
    {
        game.pass().unwrap();
    }
}

type Hinter = fn(&Game, Seat, &Program, &Budget) -> Option<Hint>;

/// Returns the cards played in all. A hasty child swaps a wrong card for the next in one go.
fn follow_hints(hint: Hinter, mut game: Game, mut laid: Program, is_hasty: bool) -> usize {
    let mut seen = HashSet::new();
    for _ in 0..100 {
        assert!(seen.insert((game.position().clone(), laid.clone())), "{laid} again in {game:?}");
        let hint = hint(&game, 0, &laid, &ample()).unwrap();
        if let Some(place) = hint.wrong_card {
            row_of(&mut laid, place).remove(place.index);
        }
        if let Some((place, card)) = hint.next_card
            && (hint.wrong_card.is_none() || is_hasty)
        {
            row_of(&mut laid, place).insert(place.index, card);
        }
        if hint.wrong_card.is_none() && hint.next_card.is_none() {
            come_round(&mut game);
            match game.play(&std::mem::take(&mut laid)).unwrap().outcome {
                Outcome::Arrived => return game.line(0).card_count(),
                outcome => assert_eq!(outcome, Outcome::Played, "{game:?}"),
            }
        }
    }
    panic!("the hints go on and on in {game:?}");
}

fn any_level(random: &mut Pcg32, seed: u64, side: usize) -> Level {
    let (players, mode) = (1 + usize::from(seed.is_multiple_of(5)), Mode::ALL[seed as usize % 4]);
    Level::new(any_setup(random, side, players, mode)).unwrap()
}

#[test]
fn from_empty_rows_hints_lead_to_par() {
    let mut followed = 0;
    for seed in 0..1_500 {
        let level = any_level(&mut Pcg32::seed_from_u64(seed), seed, 7);
        let par = solve(&level, 0, &ample()).par_for(level.mode());
        let game = Game::new(level);
        if let Some(par) = par {
            for hint in [hint, hint_at_slip] {
                assert_eq!(
                    follow_hints(hint, game.clone(), Program::default(), false),
                    par,
                    "{game:?}"
                );
            }
            followed += 1;
        } else {
            assert_eq!(hint(&game, 0, &Program::default(), &ample()), None, "{game:?}");
        }
    }
    assert!(followed > 800, "only {followed} levels had a way");
}

#[test]
fn from_whatever_a_child_has_done_hints_lead_to_the_jewel() {
    let mut followed = [0; 4];
    for seed in 0..4_000 {
        let random = &mut Pcg32::seed_from_u64(seed);
        let mut game = Game::new(any_level(random, seed, 5));
        let mode = game.level().mode();
        for _ in 0..random.random_range(0..12) {
            come_round(&mut game);
            // Many of these are refused, which changes nothing.
            game.play(&any_row(random, mode.cards_per_turn().unwrap_or(6)).into()).ok();
        }
        let longest_function = if mode == Mode::Function || seed % 3 == 0 { 4 } else { 0 };
        let laid =
            Program { main: any_row(random, 7), function: any_row(random, longest_function) };
        if let Some(place) = first_wrong_card(&game, 0, &laid, &ample()) {
            assert!(place.index < row_of(&mut laid.clone(), place).len());
        }
        if hint(&game, 0, &laid, &ample()).is_some() {
            follow_hints(hint, game.clone(), laid.clone(), random.random());
            follow_hints(hint_at_slip, game, laid, true);
            followed[mode as usize] += 1;
        } else if !game.position().turtles()[0].arrived {
            come_round(&mut game);
            let left = game.cards_left(0).unwrap_or(usize::MAX);
            let par = PlainSearch::new(game.position(), 0, &game.cards_for(0)).par(left);
            assert_eq!(par, None, "no hint for {laid} in {game:?}");
        }
    }
    assert!(followed.iter().all(|&games| games > 300), "{followed:?}");
}

#[test]
fn hints_at_the_slip_mend_any_slips_in_a_program() {
    let mut differ = 0;
    for seed in 0..4_000 {
        let random = &mut Pcg32::seed_from_u64(seed);
        let game = Game::new(Level::new(any_setup(random, 6, 1, Mode::Program)).unwrap());
        let Some(way) = hint(&game, 0, &Program::default(), &ample()) else { continue };
        let mut laid = way.program;
        for _ in 0..random.random_range(1..=3) {
            let index = random.random_range(0..=laid.main.len());
            let end = laid.main.len().min(index + random.random_range(0..=1));
            laid.main.splice(index..end, any_row(random, 2));
        }
        let [fewest, at_slip] = [hint, hint_at_slip].map(|hint| hint(&game, 0, &laid, &ample()));
        differ += usize::from(fewest.unwrap().place() != at_slip.unwrap().place());
        follow_hints(hint_at_slip, game, laid, true);
    }
    assert!(differ > 20, "only {differ} differed from the fewest edits");
}
