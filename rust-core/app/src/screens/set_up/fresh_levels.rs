//! Making a new level.

use std::ops::RangeInclusive;

use pawgram_rules::turtles::{Card, Level, Mode, Tile};
use pawgram_rules::{Direction, MAX_PLAYERS, Size, Square};
use pawgram_saves::{Difficulty, LevelRequest, MazeSave, Obstacles, TurtleSave};
use pawgram_solver::{
    Budget, Recipe, fewest_edits, generate, generate_pattern, generate_with_brackets, maze,
    model_answer, plant_slips,
};

use crate::state::solo_save;

const MOST_ICE: usize = 12;
const BOARDS_COMPARED: u64 = 6;

/// A solvable level as near to the request as can be made: a bare board has no long way round.
pub(super) fn make_table_level(request: LevelRequest, seed: u64) -> Option<Level> {
    let par = match request.difficulty {
        Difficulty::Easy => 8..=10,
        Difficulty::Medium => 11..=13,
        Difficulty::Hard => 14..=18,
    };
    let recipe = recipe(request, par, MAX_PLAYERS);
    let first = nearest_to(&recipe, seed)?;
    // What lines the edge is seldom in anybody's way.
    let others = (1..BOARDS_COMPARED).map_while(|more| generate(&recipe, seed.wrapping_add(more)));
    [first.clone()].into_iter().chain(others).find(has_things_inland).or(Some(first))
}

fn has_things_inland(level: &Level) -> bool {
    let (board, size) = (level.board(), level.board().size());
    size.squares().any(|at| is_inland(at, size) && board.tile(at) != Tile::Floor)
}

fn is_inland(at: Square, size: Size) -> bool {
    Direction::ALL.into_iter().all(|way| size.step(at, way).is_some())
}

/// For a table that has met ice but not the laser: the ice stands where stone would, so that there is
/// a way round it.
pub(super) fn make_icy_level(request: LevelRequest, has_frog: bool, seed: u64) -> Option<Level> {
    let obstacles = Obstacles { ice: false, stone: true, ..request.obstacles };
    let mut setup = make_table_level(LevelRequest { obstacles, ..request }, seed)?.setup().clone();
    let mut stones: Vec<Square> =
        setup.board.size().squares().filter(|&at| setup.board.tile(at) == Tile::Stone).collect();
    // Squares that the four sides see alike get the same tile, and those inland come first.
    let last = setup.board.size().columns() - 1;
    let ring = |at: Square| {
        let turned =
            |it: &Square| Some(Square { column: last.saturating_sub(it.row), row: it.column });
        std::iter::successors(Some(at), turned).take(MAX_PLAYERS).min()
    };
    stones.sort_by_cached_key(|&at| (!is_inland(at, setup.board.size()), ring(at)));
    for (index, at) in stones.into_iter().enumerate() {
        match request.obstacles.stone {
            true if index / MAX_PLAYERS % 2 == 1 => {}
            false if index >= MOST_ICE => setup.board.set(at, Tile::Floor),
            _ => setup.board.set(at, Tile::Ice),
        }
    }
    setup.cards = Some(
        [Card::Forward, Card::Left, Card::Right]
            .into_iter()
            .chain(has_frog.then_some(Card::Frog))
            .collect(),
    );
    Level::new(setup).ok()
}

/// An endless trail. Its par rises by one for every two that she has `climbed`, as far as levels go.
pub(super) fn make_trail(request: LevelRequest, climbed: u8, seed: u64) -> Option<Level> {
    if let Some(idea) = request.brackets {
        return generate_with_brackets(
            idea,
            request.difficulty as u8 + climbed / 6,
            request.obstacles.ice && seed.is_multiple_of(2),
            seed,
        );
    }
    let start = match request.difficulty {
        Difficulty::Easy => 4,
        Difficulty::Medium => 9,
        Difficulty::Hard => 14,
    };
    let least = (start + usize::from(climbed) / 2).min(17);
    let recipe = recipe(request, least..=least + 2, 1);
    let pattern = (request.mode == Mode::Function).then(|| generate_pattern(&recipe, seed));
    pattern.flatten().or_else(|| nearest_to(&recipe, seed))
}

/// A trail with one slip in its program, or two on a hard one.
pub(super) fn make_mending(
    request: LevelRequest,
    climbed: u8,
    seed: u64,
    budget: &Budget,
) -> Option<TurtleSave> {
    let mode = if request.mode.is_whole_program() { request.mode } else { Mode::Program };
    let trail = make_trail(LevelRequest { mode, ..request }, climbed, seed)?;
    let slips = if request.difficulty == Difficulty::Hard { 2 } else { 1 };
    let level = plant_slips(&trail, model_answer(&trail, budget).program()?, slips, seed)?;
    let par = fewest_edits(&level, budget).program().map(|mended| level.score(mended));
    Some(solo_save(level, par))
}

pub(super) fn make_maze(difficulty: Difficulty, climbed: u8, seed: u64) -> Option<MazeSave> {
    let (level, par) = maze::generate(3 * difficulty as usize + usize::from(climbed) / 3, seed)?;
    Some(MazeSave::new(level, Some(par)))
}

fn recipe(request: LevelRequest, par: RangeInclusive<usize>, players: usize) -> Recipe {
    let Obstacles { ice, stone, crates } = request.obstacles;
    Recipe { mode: request.mode, ice, stone, crates, par, players }
}

fn nearest_to(recipe: &Recipe, seed: u64) -> Option<Level> {
    generate(recipe, seed).or_else(|| generate(&Recipe { par: 4..=19, ..recipe.clone() }, seed))
}

#[cfg(test)]
mod tests {
    use pawgram_saves::Puzzle;

    use super::*;

    #[test]
    fn an_icy_table_is_the_same_from_every_side_and_has_ice_away_from_its_edge() {
        let obstacles = Obstacles { ice: true, ..Obstacles::default() };
        for (seed, difficulty) in (0..12).zip([Difficulty::Easy, Difficulty::Medium].iter().cycle())
        {
            let request = LevelRequest {
                mode: Mode::OneCard,
                obstacles,
                difficulty: *difficulty,
                brackets: None,
                puzzle: Puzzle::Trail,
            };
            let level = make_icy_level(request, false, seed * 100).unwrap();
            let board = level.board();
            let turned = |at: Square| Square { column: 7 - at.row, row: at.column };
            assert!(
                board.size().squares().all(|at| board.tile(at) == board.tile(turned(at))),
                "{seed}"
            );
            assert!(has_things_inland(&level), "{seed}");
        }
    }
}
