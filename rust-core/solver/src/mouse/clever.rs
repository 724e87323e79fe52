//! The mouse that plays to win. Its scores are in cheeses.

use pawgram_rules::mice::{Card, Game, Position, Wall};
use pawgram_rules::{Seat, Square};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use super::best;
use super::endings::{Ending, endings};
use super::outlook::{chance_next_roll, outlook};
use super::reach::{Tricks, cards_to_goal, goals, stops};

/// What the jump card is worth while it is kept.
const JUMP: f32 = 0.12;
/// How much it matters that a rival could take a cheese first: to snatch it, or not to count on it.
const RIVALRY: f32 = 0.5;
/// A rival's loss counts for less than its own gain, so it frees cheese that nobody can reach.
const SPITE: f32 = 0.8;
/// How many rows it weighs with the jump kept, and again with it spent. This bounds the time.
const ROWS_IN_MIND: usize = 16;

/// Near its own mouse and far from the others.
pub(super) fn pad(game: &Game, seat: Seat, rng: &mut Pcg32) -> Option<Square> {
    let distances = |seat| reach(game.position(), seat).collect::<Vec<_>>();
    let own = distances(seat);
    let theirs: Vec<_> = rivals(game, seat).flat_map(distances).collect();
    let cards_to = |at: Square, distances: &[(Square, usize)]| {
        let found = distances.iter().filter(|(square, _)| *square == at);
        found.map(|&(_, cards)| cards as f32).fold(99.0, f32::min)
    };
    best(game.pad_places(), rng, |&at| cards_to(at, &theirs) - 2.0 * cards_to(at, &own))
}

/// Takes as much as the roll allows, and ends where the next roll is likeliest to take more.
pub(super) fn cards(game: &Game, seat: Seat, count: u8, rng: &mut Pcg32) -> Option<Vec<Card>> {
    let mut rows = endings(game, seat, count, Tricks::WarpsAndJump);
    let most = rows.iter().map(|row| row.taken.len()).max()?;
    rows.retain(|row| row.taken.len() == most);
    rows.shuffle(rng);
    let rows = shortlist(game, seat, rows);
    let threats = threats(game, seat);
    let score = |row: &Ending| {
        let (taken, mut left): (Vec<_>, Vec<_>) =
            threats.iter().partition(|(at, _)| row.taken.contains(at));
        left.iter_mut().for_each(|goal: &mut (Square, f32)| goal.1 = 1.0 - RIVALRY * goal.1);
        let snatched: f32 = taken.iter().map(|&(_, threat)| RIVALRY * threat).sum();
        let kept = if row.pose.has_jump { JUMP } else { 0.0 };
        snatched + kept + outlook(game.position(), seat, row.pose, &left)
    };
    best(rows, rng, score).map(|row| row.cards)
}

/// The rows that end nearest to a goal that this roll cannot take.
fn shortlist(game: &Game, seat: Seat, rows: Vec<Ending>) -> Vec<Ending> {
    let mut further = goals(game, seat);
    further.retain(|at| rows.iter().all(|row| !row.taken.contains(at)));
    let poses: Vec<_> = rows.iter().map(|row| row.pose).collect();
    let [by_foot, by_jump] = [Tricks::Warps, Tricks::WarpsAndJump]
        .map(|tricks| cards_to_goal(game.position(), seat, &poses, tricks, &further));
    let mut ranked: Vec<_> = by_foot.into_iter().zip(by_jump).zip(rows).collect();
    ranked.sort_by_key(|(cards, _)| (cards.0.unwrap_or(u16::MAX), cards.1.unwrap_or(u16::MAX)));
    let (kept, spent): (Vec<_>, Vec<_>) =
        ranked.into_iter().map(|(_, row)| row).partition(|row| row.pose.has_jump);
    [kept, spent].into_iter().flat_map(|rows| rows.into_iter().take(ROWS_IN_MIND)).collect()
}

pub(super) fn new_wall(game: &Game, seat: Seat, rng: &mut Pcg32) -> Option<Wall> {
    best_line(game, seat, None, rng)
}

/// Lifts the wall that helps it least, if putting that elsewhere beats leaving it.
pub(super) fn moved_wall(game: &Game, seat: Seat, rng: &mut Pcg32) -> Option<(Wall, Wall)> {
    let walls = game.position().walls().to_vec();
    let from = best(walls, rng, |&wall| lead(game, seat, Some(wall), None))?;
    let to = best_line(game, seat, Some(from), rng)?;
    (lead(game, seat, Some(from), Some(to)) > lead(game, seat, None, None)).then_some((from, to))
}

/// Weighs the lines around the two leading rivals and the goals nearest to them, and one more
/// line that may be harmless.
fn best_line(game: &Game, seat: Seat, moving: Option<Wall>, rng: &mut Pcg32) -> Option<Wall> {
    let mut rivals: Vec<_> = rivals(game, seat).collect();
    rivals.shuffle(rng);
    rivals.sort_by_cached_key(|&rival| game.position().mice()[rival].cheese);
    let mut targets = Vec::new();
    for rival in rivals.into_iter().rev().take(2) {
        let goals = goals(game, rival);
        targets.push(game.position().mice()[rival].at);
        targets
            .extend(reach(game.position(), rival).map(|(at, _)| at).find(|at| goals.contains(at)));
    }
    let mut lines = game.wall_places(moving);
    let any = *lines.choose(rng)?;
    lines.retain(|&line| line == any || line.squares().iter().any(|at| targets.contains(at)));
    best(lines, rng, |&line| lead(game, seat, moving, Some(line)))
}

/// Its own outlook less that of its rivals, with one wall `lifted` and another `placed`.
fn lead(game: &Game, seat: Seat, lifted: Option<Wall>, placed: Option<Wall>) -> f32 {
    let mut position = game.position().clone();
    if let Some(wall) = lifted {
        position.remove_wall(wall);
    }
    if let Some(wall) = placed {
        position.add_wall(wall);
    }
    let hope = |seat: Seat| {
        let goals: Vec<_> = goals(game, seat).into_iter().map(|at| (at, 1.0)).collect();
        outlook(&position, seat, position.mice()[seat].pose(), &goals)
    };
    let theirs: f32 = rivals(game, seat).map(hope).sum();
    hope(seat) - SPITE * theirs / rivals(game, seat).count().max(1) as f32
}

/// Each of its goals, with the best chance that a rival has of getting there with one roll.
fn threats(game: &Game, seat: Seat) -> Vec<(Square, f32)> {
    let mut threats: Vec<_> = goals(game, seat).into_iter().map(|at| (at, 0.0_f32)).collect();
    for rival in rivals(game, seat).filter(|_| !game.is_race()) {
        let chances =
            reach(game.position(), rival).map(|(at, cards)| (at, chance_next_roll(cards)));
        for (at, chance) in chances.take_while(|&(_, chance)| chance > 0.0) {
            if let Some((_, threat)) = threats.iter_mut().find(|goal| goal.0 == at) {
                *threat = threat.max(chance);
            }
        }
    }
    threats
}

fn reach(position: &Position, seat: Seat) -> impl Iterator<Item = (Square, usize)> {
    stops(position, seat, position.mice()[seat].pose(), Tricks::Warps)
}

fn rivals(game: &Game, seat: Seat) -> impl Iterator<Item = Seat> {
    let mice = game.position().mice();
    (0..mice.len()).filter(move |&other| other != seat && !mice[other].has_left)
}
