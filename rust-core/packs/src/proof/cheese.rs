use std::collections::HashSet;

use pawgram_rules::mice::{Level, Position};
use pawgram_rules::{Direction, Square};

/// The first cheese that no mouse can get to by walking, the level's own pads and its one jump.
/// Walls that are moved and pads that are placed in play are luck, and do not count.
pub(crate) fn cheese_out_of_reach(level: &Level) -> Option<Square> {
    let board = Position::at_start(level);
    // A square, and whether the jump is left. Other mice are no obstacle, since they move.
    let mut open: Vec<_> = level.players().iter().map(|start| (start.at, true)).collect();
    let mut seen: HashSet<_> = open.iter().copied().collect();
    while let Some((at, has_jump)) = open.pop() {
        for next in Direction::ALL.into_iter().filter_map(|way| board.size().step(at, way)) {
            let is_walled = board.wall_between(at, next).is_some();
            if is_walled && !has_jump {
                continue;
            }
            let landings = if board.pads().contains(&next) { board.pads() } else { &[next] };
            let states = landings.iter().map(|&to| (to, has_jump && !is_walled));
            open.extend(states.filter(|&state| seen.insert(state)));
        }
    }
    let is_reached = |at: Square| seen.contains(&(at, true)) || seen.contains(&(at, false));
    board.cheese().iter().copied().find(|&at| !is_reached(at))
}
