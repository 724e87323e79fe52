//! New levels, made by changing a board a little at a time until it fits a recipe.

mod draft;
mod judge;

use std::ops::RangeInclusive;

use pawgram_rules::MAX_PLAYERS;
use pawgram_rules::turtles::{Level, Mode, Tile};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::draft::Draft;
use crate::budget::Meter;

/// What kind of level to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub mode: Mode,
    pub ice: bool,
    pub stone: bool,
    pub crates: bool,
    /// The par of `mode`: function par in function mode.
    pub par: RangeInclusive<usize>,
    /// From 2 up, the level is a board for the table.
    pub players: usize,
}

impl Recipe {
    fn obstacles(&self) -> Vec<Tile> {
        let kinds = [(self.ice, Tile::Ice), (self.stone, Tile::Stone), (self.crates, Tile::Crate)];
        kinds.into_iter().filter_map(|(chosen, tile)| chosen.then_some(tile)).collect()
    }
}

/// All the work that one level may take: a few seconds, for a recipe that cannot be met.
const WORK: u64 = 40_000_000;
const DRAFTS: usize = 400;
/// Boards get larger and fuller with each attempt, and then start small again.
const ATTEMPTS_PER_ROUND: usize = 30;
const CHANGES_PER_CARD: usize = 25;
/// No par above this is aimed for while the recipe allows a lower one.
const HIGH_PAR: usize = 40;
const HIGHEST_PAR: usize = 150;

/// A solvable level in which each chosen obstacle matters, and in function mode the frog saves
/// cards. A seed gives the same level on every machine. `None` if none fits the recipe.
pub fn generate(recipe: &Recipe, seed: u64) -> Option<Level> {
    let (lowest, highest) = (*recipe.par.start().max(&1), *recipe.par.end());
    if !(1..=MAX_PLAYERS).contains(&recipe.players) || lowest > highest.min(HIGHEST_PAR) {
        return None;
    }
    let (random, meter) = (&mut Pcg32::seed_from_u64(seed), &mut Meter::of_work(WORK));
    let mut aim = random.random_range(lowest..=highest.min(HIGH_PAR.max(lowest)));
    if recipe.mode == Mode::Function {
        aim += aim / 2;
    }
    for attempt in 0..DRAFTS {
        meter.check().ok()?;
        let level = climb(recipe, aim, attempt % ATTEMPTS_PER_ROUND, random, meter);
        let par = level.as_ref().map(|level| judge::par_if_fit(level, recipe, meter));
        aim = match par {
            Some(Ok(par)) if recipe.par.contains(&par) => return level,
            Some(Ok(par)) if par < lowest => aim + 1,
            Some(Ok(_) | Err(judge::Unfit::TooHard)) => aim - 1,
            Some(Err(judge::Unfit::FrogIsIdle)) => aim + attempt % 2,
            Some(Err(judge::Unfit::Unfair)) => aim,
            None => random.random_range(lowest..=highest.min(HIGH_PAR.max(lowest)).max(aim)),
        }
        .clamp(lowest, HIGHEST_PAR);
    }
    None
}

/// A level whose obstacles all matter, with a plain par as near to `aim` as it would come.
fn climb(
    recipe: &Recipe,
    aim: usize,
    attempt: usize,
    random: &mut Pcg32,
    meter: &mut Meter,
) -> Option<Level> {
    let mut draft = Draft::new(recipe, aim, attempt, random)?;
    let mut best: Option<(judge::Faults, Level)> = None;
    for _ in 0..CHANGES_PER_CARD * aim.max(12) {
        meter.spend(20).ok()?;
        let changed = draft.changed(random);
        let Some(level) = changed.level() else { continue };
        let to_match = best.as_ref().map_or(usize::MAX, |(faults, _)| faults.weight());
        if let Some(faults) = judge::faults(&level, recipe, aim, to_match, meter) {
            (draft, best) = (changed, Some((faults, level)));
            if faults.weight() == 0 {
                break;
            }
        } else if best.is_none() {
            draft = Draft::new(recipe, aim, attempt, random)?;
        }
    }
    best.filter(|(faults, _)| faults.idle_obstacles == 0).map(|(_, level)| level)
}
