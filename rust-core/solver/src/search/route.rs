//! The shortest program without the frog, by A*.

use std::collections::hash_map::Entry;

use pawgram_rules::turtles::{Card, Program};
use rustc_hash::FxHashMap;

use super::distance::cards_at_least;
use super::pushes::can_push_through;
use super::{Puzzle, State};
use crate::Answer;
use crate::budget::{GaveUp, Meter};

/// Keeps the search under 48 MB.
const MAX_NODES: usize = 225_000;
const WORK_PER_NODE: u64 = 16;
/// Enough for nearly every board that fits the box.
const QUICK_LOOK: u64 = 200_000;
/// How much a hasty search trusts the bound. It finds some route sooner, but proves nothing.
const HASTE: usize = 4;

/// The shortest route of at most `limit` cards.
pub(crate) fn shortest_route(puzzle: &Puzzle, limit: usize, meter: &mut Meter) -> Answer {
    let limit = limit.min(Program::ROW_LIMIT);
    let proved = |route: Option<Vec<Card>>| {
        route.map_or(Answer::Unsolvable, |cards| Answer::Proved(cards.into()))
    };
    if meter.share(25, |meter| can_push_through(puzzle, meter)) == Ok(false) {
        return Answer::Unsolvable;
    }
    if let Ok(route) = meter.at_most(QUICK_LOOK, |meter| search(puzzle, limit, 1, meter)) {
        return proved(route);
    }
    let hasty = match meter.share(30, |meter| search(puzzle, limit, HASTE, meter)) {
        Ok(None) => return Answer::Unsolvable,
        found => found.ok().flatten(),
    };
    match search(puzzle, hasty.as_ref().map_or(limit, |cards| cards.len() - 1), 1, meter) {
        Ok(route) => proved(route.or(hasty)),
        Err(GaveUp) => hasty.map_or(Answer::Unknown, |cards| Answer::BestFound(cards.into())),
    }
}

/// Whether any number of cards reaches the jewel.
pub(crate) fn can_arrive(puzzle: &Puzzle, meter: &mut Meter) -> Result<bool, GaveUp> {
    if puzzle.offers(Card::Forward)
        && puzzle.can_turn()
        && let Ok(answer) = meter.share(70, |meter| can_push_through(puzzle, meter))
    {
        return Ok(answer);
    }
    Ok(search(puzzle, usize::from(u16::MAX), HASTE, meter)?.is_some())
}

struct Node {
    state: State,
    parent: u32,
    cards: u16,
    card: Card,
}

fn search(
    puzzle: &Puzzle,
    limit: usize,
    haste: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Card>>, GaveUp> {
    let mut nodes = vec![Node { state: puzzle.start, parent: 0, cards: 0, card: Card::Forward }];
    let mut fewest = FxHashMap::from_iter([(puzzle.start, 0)]);
    // A stack for each estimate: of equals the newest, and so the deepest, goes first.
    let mut waiting = vec![vec![0]];
    let mut lowest = 0;
    while let Some(stack) = waiting.get_mut(lowest) {
        let Some(parent) = stack.pop() else {
            lowest += 1;
            continue;
        };
        let Node { state: from, cards: so_far, .. } = nodes[parent as usize];
        if puzzle.is_won(&from) {
            return Ok(Some(cards_to(&nodes, parent)));
        }
        if fewest.get(&from) != Some(&so_far) || usize::from(so_far) == limit {
            continue;
        }
        if nodes.len() > MAX_NODES || fewest.len() > MAX_NODES {
            return Err(GaveUp);
        }
        for &card in puzzle.cards.iter().rev() {
            let (mut state, cards) = (from, so_far + 1);
            if !puzzle.play(&mut state, card) {
                continue;
            }
            match fewest.entry(state) {
                Entry::Occupied(known) if *known.get() <= cards => continue,
                entry => entry.insert_entry(cards),
            };
            meter.spend(WORK_PER_NODE)?;
            let Some(to_go) = cards_at_least(puzzle, &state).map(usize::from) else { continue };
            if usize::from(cards) + to_go <= limit {
                let estimate = usize::from(cards) + to_go * haste;
                waiting.resize_with(waiting.len().max(estimate + 1), Vec::new);
                waiting[estimate].push(nodes.len() as u32);
                lowest = lowest.min(estimate);
                nodes.push(Node { state, parent, cards, card });
            }
        }
    }
    Ok(None)
}

fn cards_to(nodes: &[Node], last: u32) -> Vec<Card> {
    let back =
        std::iter::successors(nodes.get(last as usize), |node| nodes.get(node.parent as usize));
    let mut cards: Vec<_> = back.take_while(|node| node.cards > 0).map(|node| node.card).collect();
    cards.reverse();
    cards
}
