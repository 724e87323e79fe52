//! The mouse that a small child can beat.

use pawgram_rules::mice::{Card, Game, Move, Pose, Position, Wall};
use pawgram_rules::{Direction, Seat, Square};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::best;
use super::endings::{Ending, endings};
use super::reach::{Tricks, cards_to_goal, goals, stops};

/// How often it takes a cheese that the roll would reach.
const ALERTNESS: f64 = 0.1;
/// The same, when it is behind and beside one. To go on ignoring that looks stuck.
const ALERTNESS_BESIDE: f64 = 0.4;
/// So many cheeses behind, it takes whatever it can reach.
const FAR_BEHIND: usize = 3;
/// And after so many rounds in which nobody has taken a cheese.
const DULL_ROUNDS: usize = 8;
/// Or so many, if only the last cheese keeps the game going.
const DULL_ROUNDS_AT_END: usize = 3;

/// Takes a cheese now and then, and otherwise stops as near to one as it can.
/// It warps or jumps only when walls keep it from every cheese.
pub(super) fn cards(game: &Game, seat: Seat, count: u8, rng: &mut Pcg32) -> Option<Vec<Card>> {
    let (position, goals) = (game.position(), goals(game, seat));
    let start = position.mice()[seat].pose();
    let is_enough =
        |&tricks: &Tricks| stops(position, seat, start, tricks).any(|(at, _)| goals.contains(&at));
    let plainest = [Tricks::None, Tricks::Warps, Tricks::WarpsAndJump].into_iter().find(is_enough);
    let tricks = plainest.unwrap_or(Tricks::None);
    let rows = endings(game, seat, count, tricks);
    let poses: Vec<_> = rows.iter().map(|row| row.pose).collect();
    let distances = cards_to_goal(position, seat, &poses, tricks, &goals);
    // To turn away from a cheese under its nose looks broken.
    let ahead = position.pose_after(seat, start, Move::Forward.into());
    let is_under_nose = ahead.is_ok_and(|pose| position.cheese().contains(&pose.at));
    let enough = if is_under_nose { 1 } else { FAR_BEHIND };
    let patience = if position.cheese().len() == 1 { DULL_ROUNDS_AT_END } else { DULL_ROUNDS };
    let neighbours = Direction::ALL.map(|way| position.size().step(start.at, way));
    let is_tempted = is_behind(position, seat, 1)
        && neighbours.iter().flatten().any(|at| position.cheese().contains(at));
    let is_alert = rng.random_bool(if is_tempted { ALERTNESS_BESIDE } else { ALERTNESS })
        || is_behind(position, seat, enough)
        || is_decided(position)
        || game.idle_rounds() >= patience;
    let score = |(row, cards): &(Ending, Option<u16>)| match (row.taken.is_empty(), is_alert) {
        (false, true) => 0.0,
        (false, false) => f32::MIN,
        (true, _) => {
            -f32::from(cards.unwrap_or(u16::MAX))
                - fidgeting(row, start)
                - looking_away(row.pose, &goals)
        }
    };
    best(rows.into_iter().zip(distances).collect(), rng, score).map(|(row, _)| row.cards)
}

/// In cards from a cheese. A mouse that backs up, or ends where it began, looks broken.
fn fidgeting(row: &Ending, start: Pose) -> f32 {
    let backs = row.cards.iter().any(|card| card.step == Move::Back);
    let stays = row.cards.len() > 2 && row.pose.at == start.at;
    2.5 * f32::from(u8::from(backs) + u8::from(stays))
}

/// Of two places that are as near to a goal, it takes the one where it need not back up.
fn looking_away(Pose { at, facing, .. }: Pose, goals: &[Square]) -> f32 {
    let (across, down) = facing.offset();
    let is_ahead = |goal: &Square| {
        let gap = |to: u8, from: u8| i32::from(to) - i32::from(from);
        gap(goal.column, at.column) * i32::from(across) + gap(goal.row, at.row) * i32::from(down)
            > 0
    };
    if goals.iter().any(is_ahead) { 0.0 } else { 0.5 }
}

fn is_behind(position: &Position, seat: Seat, by: usize) -> bool {
    position.mice().iter().any(|other| other.cheese >= position.mice()[seat].cheese + by)
}

/// Nobody can catch the leader, so dawdling would only drag the game out.
fn is_decided(position: &Position) -> bool {
    let scores = || position.mice().iter().map(|mouse| mouse.cheese);
    let most = scores().max().unwrap_or(0);
    scores().filter(|score| score + position.cheese().len() >= most).count() == 1
}

pub(super) fn new_wall(game: &Game, rng: &mut Pcg32) -> Option<Wall> {
    out_of_the_way(game, None, rng)
}

/// Opens up whatever is walled in, and otherwise leaves the walls alone.
pub(super) fn moved_wall(game: &Game, rng: &mut Pcg32) -> Option<(Wall, Wall)> {
    let position = game.position();
    let mut traps = position.walls().iter().filter(|&&wall| position.would_trap(wall, Some(wall)));
    traps.find_map(|&from| {
        let to = out_of_the_way(game, Some(from), rng)?;
        (!position.would_trap(to, Some(from))).then_some((from, to))
    })
}

/// A line that touches no mouse and no cheese, and cuts nothing off, as far as the board allows.
fn out_of_the_way(game: &Game, moving: Option<Wall>, rng: &mut Pcg32) -> Option<Wall> {
    let position = game.position();
    let is_busy =
        |at| position.cheese().contains(&at) || position.mice().iter().any(|mouse| mouse.at == at);
    let lines = game.wall_places(moving);
    let nuisance = |&line: &Wall| {
        let touched = line.squares().into_iter().filter(|&at| is_busy(at)).count();
        touched + 3 * usize::from(position.would_trap(line, moving))
    };
    best(lines, rng, |line| -(nuisance(line) as f32))
}
