//! The stones that shut a turtle off from its jewel.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use pawgram_rules::turtles::{Start, Tile};
use pawgram_rules::{Direction, Size, Square};

use super::canvas::{Canvas, Paint, Tool};
use crate::play::{SquareOrLine, steps_between};

/// Without the `first` stone, and as many more as it takes for stones to shut nobody out.
pub(super) fn with_way_opened(canvas: &Canvas, first: Square) -> Canvas {
    let mut cleared = canvas.clone();
    cleared.apply(Tool::Eraser, SquareOrLine::Square(first));
    for _ in canvas.surface().size().squares() {
        let Some(&(Some(_), stone)) = ranked_stones(&cleared).first() else { break };
        cleared.apply(Tool::Eraser, SquareOrLine::Square(stone));
    }
    cleared
}

/// Those on a turtle's way through the fewest stones come first, and of those the ones on the straightest.
pub(super) fn stones_in_the_way(canvas: &Canvas) -> Vec<Square> {
    ranked_stones(canvas).into_iter().map(|(_, stone)| stone).collect()
}

/// The stones on the best way through one, and that way's steps.
type Way = (Option<usize>, usize);

/// Each with its way, the best first. None has a way unless stones shut somebody out.
fn ranked_stones(canvas: &Canvas) -> Vec<(Option<Way>, Square)> {
    let steps = |one, other| usize::from(steps_between(one, other));
    let (surface, players) = (canvas.surface(), &canvas.0.turtles.players);
    let is_stone = |&square: &Square| surface.paint_at(square) == Some(Paint::Tile(Tile::Stone));
    let stones: Vec<Square> = surface.size().squares().filter(is_stone).collect();
    let counted = |start: &Start| {
        [start.at, start.jewel].map(|from| stones_to_cross(from, surface.size(), &stones))
    };
    let shut_out: Vec<_> = players
        .iter()
        .map(|it| (it, counted(it)))
        .filter(|(it, [there, _])| there.get(&it.jewel) > Some(&0))
        .collect();
    let way_through = |stone: Square| {
        let ways = shut_out.iter().map(|(it, [there, back])| {
            (
                there.get(&stone).zip(back.get(&stone)).map(|(one, other)| one + other),
                steps(it.at, stone) + steps(stone, it.jewel),
            )
        });
        ways.min()
    };
    let mut ranked: Vec<_> = stones.iter().map(|&stone| (way_through(stone), stone)).collect();
    ranked.sort_by_key(|&(way, _)| way);
    ranked
}

/// For each square, the fewest on any way there, its own included.
fn stones_to_cross(from: Square, size: Size, stones: &[Square]) -> BTreeMap<Square, usize> {
    let (mut fewest, mut open) = (BTreeMap::new(), BTreeSet::from([(0, from)]));
    while let Some((count, square)) = open.pop_first() {
        if let Entry::Vacant(unseen) = fewest.entry(square) {
            unseen.insert(count);
            let around = Direction::ALL.into_iter().filter_map(|way| size.step(square, way));
            open.extend(around.map(|next| (count + usize::from(stones.contains(&next)), next)));
        }
    }
    fewest
}
