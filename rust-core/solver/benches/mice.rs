//! Plays seeded games of Cheese Chase between computer mice, and checks how they compare.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use pawgram_rules::mice::{Card, Game, HouseRules, Level, Move, Phase, Setup};
use pawgram_solver::mouse::{Decision, Skill, decide};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const GAMES_A_PAIRING: u64 = 1000;
/// With fewer, luck alone would often put five points between two seats.
const GAMES_FOR_SEATS: u64 = 4000;
const CLEAR_WIN: f64 = 75.0;
const SEAT_SPREAD: f64 = 5.0;
const SHORT_GAME: usize = 20;
const ALL_FED: usize = 85;
const SLOWEST_DECISION: Duration = Duration::from_millis(5);
/// A game that is longer than this counts as one that does not end.
const TURN_LIMIT: usize = 5000;

#[derive(Clone, Copy, Debug)]
enum Player {
    Computer(Skill),
    /// The baseline: any legal action.
    Random,
    /// A stand-in for a small child: forward and turn cards only, the best of a few tries.
    Beginner,
}

const CLEVER: Player = Player::Computer(Skill::Clever);
const GENTLE: Player = Player::Computer(Skill::Gentle);

/// How games go for a table of beginners.
struct BeginnersGames {
    /// In the shortest tenth of games, the middle one, and the longest tenth.
    turns: [usize; 3],
    /// The percentage in which each of them gets some cheese.
    all_fed: usize,
}

#[derive(Default)]
struct Tally {
    games: usize,
    unfinished: usize,
    stopped: usize,
    longest: usize,
    slowest: Duration,
}

impl Tally {
    /// Each seat's part of the win.
    fn play(&mut self, players: &[Player], first: usize, seed: u64) -> Outcome<Vec<f64>> {
        let level = Level::new(Setup::standard())?.for_players(players.len())?;
        let game =
            self.finish(Game::new(level, HouseRules::default(), first, seed)?, players, seed)?;
        Ok((0..players.len()).map(|seat| share_of_win(&game, seat)).collect())
    }

    fn beginners(
        &mut self,
        count: usize,
        setup: Setup,
        rules: HouseRules,
    ) -> Outcome<BeginnersGames> {
        let (level, mut turns, mut all_fed) =
            (Level::new(setup)?.for_players(count)?, Vec::new(), 0);
        for seed in 0..GAMES_A_PAIRING {
            let game = Game::new(level.clone(), rules, seed as usize % count, seed)?;
            let game = self.finish(game, &vec![Player::Beginner; count], seed)?;
            turns.push(game.turns().len());
            all_fed += usize::from(game.position().mice().iter().all(|mouse| mouse.cheese > 0));
        }
        turns.sort_unstable();
        Ok(BeginnersGames {
            turns: [1, 5, 9].map(|tenths| turns[turns.len() * tenths / 10]),
            all_fed: 100 * all_fed / turns.len(),
        })
    }

    /// The percentage of games that a beginner wins against the gentle mouse. She starts, as in the app.
    fn duel(&mut self, setup: Setup, rules: HouseRules) -> Outcome<f64> {
        let (level, mut won) = (Level::new(setup)?.for_players(2)?, 0.0);
        for seed in 0..GAMES_A_PAIRING {
            let game = Game::new(level.clone(), rules, 0, seed)?;
            won += share_of_win(&self.finish(game, &[Player::Beginner, GENTLE], seed)?, 0);
        }
        Ok(100.0 * won / GAMES_A_PAIRING as f64)
    }

    fn finish(&mut self, mut game: Game, players: &[Player], seed: u64) -> Outcome<Game> {
        let mut rng = Pcg32::seed_from_u64(!seed);
        while let Some(seat) = game.phase().seat().filter(|_| game.turns().len() < TURN_LIMIT) {
            let decision = match players[seat] {
                Player::Computer(skill) => self.timed(|| decide(&game, skill, !seed)),
                Player::Random => by_chance(&game, &mut rng),
                Player::Beginner => as_beginner(&game, &mut rng),
            };
            let decision = decision.ok_or("no decision")?;
            self.stopped += usize::from(decision == Decision::StopAndCount);
            decision.apply(&mut game)?;
            game.start_next_turn();
        }
        self.games += 1;
        self.unfinished += usize::from(!game.is_over());
        self.longest = self.longest.max(game.turns().len());
        Ok(game)
    }

    /// A new record must hold three times, or it measures the machine's other work.
    fn timed<T>(&mut self, work: impl Fn() -> T) -> T {
        let run = || {
            let start = Instant::now();
            (work(), start.elapsed())
        };
        let (result, time) = run();
        if time > self.slowest {
            self.slowest = self.slowest.max(time.min(run().1).min(run().1));
        }
        result
    }

    /// The percentage of games that `one` wins. Each seed is played from both seats.
    fn share(&mut self, one: Player, other: Player) -> Outcome<f64> {
        let mut won = 0.0;
        for seed in 0..GAMES_A_PAIRING / 2 {
            won += self.play(&[one, other], 0, seed)?[0] + self.play(&[other, one], 0, seed)?[1];
        }
        Ok(100.0 * won / GAMES_A_PAIRING as f64)
    }

    /// The percentage of games that each of four clever mice wins, as the first turn rotates.
    fn seat_shares(&mut self) -> Outcome<[f64; 4]> {
        let mut shares = [0.0; 4];
        for seed in 0..GAMES_FOR_SEATS {
            let parts = self.play(&[CLEVER; 4], (seed % 4) as usize, seed)?;
            for (share, part) in shares.iter_mut().zip(parts) {
                *share += 100.0 * part / GAMES_FOR_SEATS as f64;
            }
        }
        Ok(shares)
    }
}

fn by_chance(game: &Game, rng: &mut Pcg32) -> Option<Decision> {
    Some(match game.phase() {
        Phase::PlacePad(_) => Decision::PlacePad(*game.pad_places().choose(rng)?),
        Phase::Roll(_) => Decision::Roll,
        Phase::LayCards { seat, count } => {
            let steps = [Move::Forward, Move::Back, Move::Left, Move::Right];
            Decision::Cards(legal_row(game, seat, count, &steps, rng))
        }
        Phase::PlaceWall(_) => Decision::PlaceWall(*game.wall_places(None).choose(rng)?),
        Phase::MoveWall(_) => {
            let from = *game.position().walls().choose(rng)?;
            Decision::MoveWall { from, to: *game.wall_places(Some(from)).choose(rng)? }
        }
        Phase::LeaveWalls(_) => Decision::LeaveWalls,
        Phase::Tie(_) => Decision::ShareWin,
        Phase::Ran(_) | Phase::Over => return None,
    })
}

/// Tries five rows with the ghost, and keeps the one that ends on a cheese or nearest to one.
fn as_beginner(game: &Game, rng: &mut Pcg32) -> Option<Decision> {
    let Phase::LayCards { seat, count } = game.phase() else { return by_chance(game, rng) };
    let squares_from_cheese = |cards: &Vec<Card>| {
        let at = game.preview(seat, cards).position.mice()[seat].at;
        let cheese = game.position().cheese().iter();
        cheese.map(|to| to.column.abs_diff(at.column) + to.row.abs_diff(at.row)).min()
    };
    let steps = [Move::Forward, Move::Forward, Move::Left, Move::Right];
    let tries = (0..5).map(|_| legal_row(game, seat, count, &steps, rng));
    tries.min_by_key(squares_from_cheese).map(Decision::Cards)
}

fn legal_row(game: &Game, seat: usize, count: u8, steps: &[Move], rng: &mut Pcg32) -> Vec<Card> {
    loop {
        let row: Vec<Card> =
            (0..count).map(|_| steps[rng.random_range(0..steps.len())].into()).collect();
        if game.preview(seat, &row).fault.is_none() {
            return row;
        }
    }
}

fn small_board(id: &str) -> Outcome<Setup> {
    let pack: Value = serde_json::from_str(include_str!("../../packs/builtin/mouse-tables.json"))?;
    let mut levels = pack["levels"].as_array().into_iter().flatten();
    let level = levels.find(|level| level["id"] == id).ok_or("no small board")?;
    Ok(serde_json::from_value(level.clone())?)
}

fn main() -> Outcome<ExitCode> {
    let mut tally = Tally::default();
    let mut all_hold = true;
    let mut report = |holds: bool, figure: String| {
        println!("{} {figure}", if holds { "ok    " } else { "FAILED" });
        all_hold &= holds;
    };
    for (name, one, other, target) in [
        ("clever against gentle", CLEVER, GENTLE, CLEAR_WIN),
        ("gentle against random play", GENTLE, Player::Random, CLEAR_WIN),
        ("a simulated beginner against gentle", Player::Beginner, GENTLE, 50.0),
    ] {
        let share = tally.share(one, other)?;
        report(share >= target, format!("{name}: wins {share:.1}% (at least {target}%)"));
    }
    for skill in [CLEVER, GENTLE] {
        tally.share(skill, skill)?;
    }
    let seats = tally.seat_shares()?;
    let spread = seats.into_iter().fold(0.0, f64::max) - seats.into_iter().fold(100.0, f64::min);
    report(
        spread <= SEAT_SPREAD,
        format!("four seats: win {seats:.1?}%, {spread:.1} points apart (at most {SEAT_SPREAD})"),
    );
    let standard = tally.beginners(3, Setup::standard(), HouseRules::default())?.turns;
    let easy = HouseRules { nibble: [true; 4], no_traps: true };
    let BeginnersGames { turns: short, all_fed } =
        tally.beginners(3, small_board("little-ones")?, easy)?;
    report(
        short[2] <= SHORT_GAME,
        format!(
            "three beginners, at the 10th, 50th and 90th percentile: {short:?} turns in the game for little ones (at most {SHORT_GAME}), {standard:?} in the standard one"
        ),
    );
    report(
        all_fed >= ALL_FED,
        format!("little ones all get cheese: {all_fed}% of games (at least {ALL_FED}%)"),
    );
    let share = tally.duel(small_board("little-feast")?, easy)?;
    report(
        share >= 50.0,
        format!(
            "a beginner against gentle, both nibbling on the small board: wins {share:.1}% (at least 50%)"
        ),
    );
    let BeginnersGames { turns, all_fed } =
        tally.beginners(4, small_board("little-feast")?, easy)?;
    report(
        turns[0] >= 3 * 4 && all_fed >= ALL_FED,
        format!(
            "four beginners in the game for little ones: {turns:?} turns (at least three each), and all get cheese in {all_fed}% of games (at least {ALL_FED}%)"
        ),
    );
    let Tally { games, unfinished, stopped, longest, slowest } = tally;
    report(
        unfinished == 0,
        format!(
            "{games} games: {unfinished} unfinished, {stopped} stopped to count, \
             the longest {longest} turns"
        ),
    );
    report(
        slowest <= SLOWEST_DECISION,
        format!("slowest decision: {slowest:.2?} (at most {SLOWEST_DECISION:?})"),
    );
    Ok(if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn share_of_win(game: &Game, seat: usize) -> f64 {
    let winners = game.winners();
    if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 }
}
