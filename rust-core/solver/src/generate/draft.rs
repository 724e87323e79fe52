//! A board in the making.

use pawgram_rules::turtles::{Board, Level, Setup, Start, Tile};
use pawgram_rules::{Direction, Size, Square};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::Recipe;

#[derive(Clone)]
pub(super) struct Draft {
    setup: Setup,
    players: usize,
    /// The chosen obstacles, and the most squares that each may cover.
    supply: Vec<(Tile, usize)>,
}

impl Draft {
    /// A board of a size that suits `par`, with a few obstacles. Later attempts get more room.
    pub(super) fn new(
        recipe: &Recipe,
        par: usize,
        attempt: usize,
        random: &mut Pcg32,
    ) -> Option<Self> {
        let setup = if recipe.players == 1 {
            let size = size_for(recipe, par, attempt, random)?;
            let (at, jewel) = (any_square(size, random), any_square(size, random));
            let start = Start { at, facing: any_direction(random), jewel };
            Setup::new(Board::bare(size), vec![start], recipe.mode)
        } else {
            Setup::standard(recipe.mode)
        };
        let squares = setup.board.size().squares().count();
        let most = |tile| match (recipe.players, tile) {
            (1, Tile::Stone) => squares * (38 + attempt.min(12)) / 100,
            (1, Tile::Ice) if recipe.stone => squares * (12 + attempt.min(20)) / 100 + 1,
            (1, Tile::Ice) => squares * (30 + 5 * attempt.min(14)) / 100,
            (1, _) if recipe.stone => squares / 30 + 1,
            (1, _) => squares * (12 + attempt.min(25)) / 100 + 1,
            (_, Tile::Stone) => 20,
            (_, Tile::Ice) => 12,
            (_, _) => 4,
        };
        let supply = recipe.obstacles().into_iter().map(|tile| (tile, most(tile))).collect();
        let mut draft = Self { setup, players: recipe.players, supply };
        for _ in 0..if recipe.players == 1 { squares / 10 } else { 2 } {
            draft.build(random);
        }
        Some(draft)
    }

    pub(super) fn level(&self) -> Option<Level> {
        if self.players > 1 && self.has_hooked_arms() {
            return None;
        }
        Level::new(self.setup.clone()).ok()?.for_players(self.players).ok()
    }

    pub(super) fn changed(&self, random: &mut Pcg32) -> Self {
        let mut draft = self.clone();
        let size = self.setup.board.size();
        let start = &mut draft.setup.players[0];
        match random.random_range(if self.players == 1 { 0..10 } else { 2..10 }) {
            0 => (start.at, start.facing) = (any_square(size, random), any_direction(random)),
            1 => start.jewel = any_square(size, random),
            2..5 => draft.clear(random),
            5..7 => {
                draft.clear(random);
                draft.build(random);
            }
            _ => draft.build(random),
        }
        draft
    }

    /// Four walls that run out from the centre and bend would look like a swastika.
    fn has_hooked_arms(&self) -> bool {
        let (board, centre) = (&self.setup.board, self.setup.players[0].jewel);
        let size = board.size();
        [Direction::North, Direction::West].into_iter().any(|way| {
            let outward = |at: &Square| size.step(*at, way);
            let Some(first) = outward(&centre).filter(|&at| !board.tile(at).is_bare()) else {
                return false;
            };
            let is_alike = |at: &Square| board.tile(*at) == board.tile(first);
            let arm = std::iter::successors(outward(&first), outward).take_while(is_alike);
            let mut sides =
                arm.flat_map(|at| [way.left(), way.right()].map(|to| size.step(at, to)));
            sides.any(|side| side.as_ref().is_some_and(is_alike))
        })
    }

    /// Adds a crate or a short wall: walls look built, where single squares look spilt.
    fn build(&mut self, random: &mut Pcg32) {
        let Some(&(tile, most)) = self.supply.choose(random) else { return };
        let size = self.setup.board.size();
        let length = if tile == Tile::Crate { 1 } else { random.random_range(1..=3) };
        let (first, way) = (any_square(size, random), any_direction(random));
        for at in std::iter::successors(Some(first), |&at| size.step(at, way)).take(length) {
            let is_taken = |start: &Start| start.at == at || start.jewel == at;
            if self.squares_with(|other| other == tile).len() < most
                && !self.setup.players.iter().any(is_taken)
            {
                self.set(at, tile);
            }
        }
    }

    fn clear(&mut self, random: &mut Pcg32) {
        if let Some(&at) = self.squares_with(|tile| !tile.is_bare()).choose(random) {
            self.set(at, Tile::Floor);
        }
    }

    fn squares_with(&self, is_wanted: impl Fn(Tile) -> bool) -> Vec<Square> {
        let board = &self.setup.board;
        board.size().squares().filter(|&at| is_wanted(board.tile(at))).collect()
    }

    /// A board for the table gets the tile four times, a quarter turn apart.
    fn set(&mut self, mut at: Square, tile: Tile) {
        self.setup.board.set(at, tile);
        for _ in 1..self.setup.players.len() {
            at = Square::new(Size::STANDARD.columns() - 1 - at.row, at.column);
            self.setup.board.set(at, tile);
        }
    }
}

fn size_for(recipe: &Recipe, par: usize, attempt: usize, random: &mut Pcg32) -> Option<Size> {
    // Only stone makes a route wind; without it, a longer one needs a wider board.
    let half_way_round = match (recipe.stone, recipe.ice || recipe.crates) {
        (true, _) => 7 + par / 4,
        (false, true) => 6 + par / 2,
        (false, false) => 4 + par,
    };
    let both = (half_way_round + random.random_range(0..=1) + attempt / 6).max(7);
    Size::new(both.div_ceil(2).min(Size::MAX_SIDE), (both / 2).min(Size::MAX_SIDE)).ok()
}

fn any_square(size: Size, random: &mut Pcg32) -> Square {
    Square::new(random.random_range(0..size.columns()), random.random_range(0..size.rows()))
}

fn any_direction(random: &mut Pcg32) -> Direction {
    Direction::ALL[random.random_range(0..Direction::ALL.len())]
}

#[cfg(test)]
mod tests {
    use pawgram_rules::turtles::Mode;

    use super::*;

    #[test]
    fn walls_from_the_centre_may_be_straight_but_not_hooked() {
        let mut draft = Draft { setup: Setup::standard(Mode::Program), players: 4, supply: vec![] };
        draft.set(Square::new(3, 2), Tile::Stone);
        draft.set(Square::new(3, 1), Tile::Stone);
        assert!(draft.level().is_some());
        draft.set(Square::new(4, 1), Tile::Stone);
        assert!(draft.level().is_none());
    }
}
