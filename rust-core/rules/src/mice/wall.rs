use serde::{Deserialize, Serialize};

use crate::{Direction, Size, Square};

/// The line between two neighbouring squares, or the wall on it. Sorts by its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[Square; 2]", into = "[Square; 2]")]
pub struct Wall([Square; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} and {1:?} are not neighbours")]
pub struct BadWall(pub Square, pub Square);

impl Wall {
    /// The squares may come in either order.
    pub fn new(one: Square, other: Square) -> Result<Self, BadWall> {
        match (one.column.abs_diff(other.column), one.row.abs_diff(other.row)) {
            (0, 1) | (1, 0) => Ok(Self([one.min(other), one.max(other)])),
            _ => Err(BadWall(one, other)),
        }
    }

    /// The square to the west or north, then the other.
    pub fn squares(self) -> [Square; 2] {
        self.0
    }

    /// Whether it runs from north to south, between two columns.
    pub fn is_upright(self) -> bool {
        self.0[0].row == self.0[1].row
    }

    pub fn is_within(self, size: Size) -> bool {
        size.contains(self.0[1])
    }

    /// Every line between two squares of a board.
    pub fn lines(size: Size) -> impl Iterator<Item = Self> {
        size.squares().flat_map(move |square| {
            [Direction::East, Direction::South]
                .into_iter()
                .filter_map(move |way| Some(Self([square, size.step(square, way)?])))
        })
    }

    pub(super) fn separates(self, one: Square, other: Square) -> bool {
        self.0 == [one, other] || self.0 == [other, one]
    }

    /// Whether it would close the last way between its two squares, with `others` standing.
    pub(super) fn cuts(self, size: Size, others: &[Self]) -> bool {
        let [start, goal] = self.0;
        let mut reached = vec![start];
        let mut visited = 0;
        while let Some(&from) = reached.get(visited) {
            visited += 1;
            for to in Direction::ALL.into_iter().filter_map(|way| size.step(from, way)) {
                if others.iter().chain([&self]).any(|wall| wall.separates(from, to)) {
                    continue;
                }
                if to == goal {
                    return false;
                }
                if !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        true
    }
}

impl TryFrom<[Square; 2]> for Wall {
    type Error = BadWall;

    fn try_from([one, other]: [Square; 2]) -> Result<Self, BadWall> {
        Self::new(one, other)
    }
}

impl From<Wall> for [Square; 2] {
    fn from(wall: Wall) -> Self {
        wall.0
    }
}
