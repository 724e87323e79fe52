//! Which of a board's starts each player takes.

use pawgram_packs::AnyLevel;
use pawgram_rules::{Direction, MAX_PLAYERS, Seat, Size, Square, mice, turtles};
use pawgram_saves::Seating;

use crate::play::{can_lie_flat, sides_of};
use crate::ui::ViewContext;

/// Where each chair is, if the tablet lies flat.
pub(super) fn flat_sides(seating: &Seating, cx: &ViewContext) -> Option<Vec<u8>> {
    let lies_flat = seating.lay_flat && seating.chairs.len() > 1 && can_lie_flat(cx);
    lies_flat.then(|| sides_of(&seating.chairs, cx))
}

/// With only these of its starts, in this order.
pub(super) fn with_starts(board: &AnyLevel, chosen: &[usize]) -> Option<AnyLevel> {
    fn pick<T: Copy>(all: &[T], chosen: &[usize]) -> Option<Vec<T>> {
        chosen.iter().map(|&index| all.get(index).copied()).collect()
    }
    match board {
        AnyLevel::Turtles(level) => {
            let players = pick(level.players(), chosen)?;
            let setup = turtles::Setup { players, ..level.setup().clone() };
            turtles::Level::new(setup).ok().map(AnyLevel::Turtles)
        }
        AnyLevel::Mice(level) => {
            let players = pick(level.players(), chosen)?;
            let setup = mice::Setup { players, ..level.setup().clone() };
            mice::Level::new(setup).ok().map(AnyLevel::Mice)
        }
    }
}

/// Each animal starts before its player and, if it can, faces the way that she does, so that its
/// left is her left. Two players still sit opposite.
pub(super) fn facing_players(board: AnyLevel, sides: Option<&[u8]>) -> AnyLevel {
    let best = sides.and_then(|sides| {
        let is_fair = |chosen: &Vec<usize>| chosen.len() != 2 || chosen[0].abs_diff(chosen[1]) == 2;
        let total = |chosen: &Vec<usize>| -> u32 {
            chosen.iter().zip(sides).map(|(&start, &side)| awkwardness(&board, start, side)).sum()
        };
        arrangements(sides.len()).into_iter().filter(is_fair).min_by_key(total)
    });
    let has_all_starts = starts(&board).1.len() == MAX_PLAYERS;
    best.filter(|_| has_all_starts).and_then(|best| with_starts(&board, &best)).unwrap_or(board)
}

/// With a start for each chair, taken round so that the youngest's forward card points the way that
/// her animal goes.
pub(super) fn youngest_facing_up(board: &AnyLevel, seating: &Seating) -> Option<AnyLevel> {
    let (all, count) = (starts(board).1, seating.chairs.len());
    let upwards = all.iter().position(|&(_, facing)| facing == Direction::North)?;
    // Two players sit opposite.
    let stride = if count == 2 { all.len() / 2 } else { 1 };
    let first = upwards + all.len() * stride - youngest_seat(seating) * stride;
    let chosen: Vec<usize> = (0..count).map(|seat| (first + seat * stride) % all.len()).collect();
    with_starts(board, &chosen)
}

pub(super) fn youngest_seat(seating: &Seating) -> Seat {
    seating.chairs.iter().position(|chair| chair.animal == seating.youngest).unwrap_or(0)
}

/// With all its starts, those that suit `side` first.
pub(super) fn nearest_first(board: AnyLevel, side: u8) -> AnyLevel {
    let mut order: Vec<usize> = (0..starts(&board).1.len()).collect();
    order.sort_by_cached_key(|&start| awkwardness(&board, start, side) as usize);
    with_starts(&board, &order).unwrap_or(board)
}

fn starts(board: &AnyLevel) -> (Size, Vec<(Square, Direction)>) {
    match board {
        AnyLevel::Turtles(level) => {
            (level.board().size(), level.players().iter().map(|it| (it.at, it.facing)).collect())
        }
        AnyLevel::Mice(level) => {
            (level.size(), level.players().iter().map(|it| (it.at, it.facing)).collect())
        }
    }
}

/// Being near counts for more than facing away.
fn awkwardness(board: &AnyLevel, start: usize, side: u8) -> u32 {
    let (size, starts) = starts(board);
    let Some(&(at, facing)) = starts.get(start) else { return 0 };
    let (distance, away) = match side {
        0 => (size.rows() - 1 - at.row, Direction::North),
        1 => (at.column, Direction::East),
        2 => (at.row, Direction::South),
        _ => (size.columns() - 1 - at.column, Direction::West),
    };
    3 * u32::from(distance) + u32::from(facing != away) + u32::from(facing == away.opposite())
}

/// Every way to give `count` players a start each.
fn arrangements(count: usize) -> Vec<Vec<usize>> {
    let longer = |taken: &Vec<usize>| -> Vec<Vec<usize>> {
        let free = (0..MAX_PLAYERS).filter(|start| !taken.contains(start));
        free.map(|start| [&taken[..], &[start]].concat()).collect()
    };
    (0..count).fold(vec![Vec::new()], |all, _| all.iter().flat_map(longer).collect())
}
