//! The geometry that both games share.

use serde::{Deserialize, Serialize};

/// `[column, row]`, from `[0, 0]` at the top left. Sorts by column, then row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

impl Square {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }
}

impl From<[u8; 2]> for Square {
    fn from([column, row]: [u8; 2]) -> Self {
        Self { column, row }
    }
}

impl From<Square> for [u8; 2] {
    fn from(square: Square) -> Self {
        [square.column, square.row]
    }
}

/// North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[must_use]
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    #[must_use]
    pub fn opposite(self) -> Self {
        self.right().right()
    }

    #[must_use]
    pub fn left(self) -> Self {
        self.opposite().right()
    }

    /// The change of column and row in one step this way.
    pub fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }
}

/// The columns and rows of a board: from 1 to [`Size::MAX_SIDE`] each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[usize; 2]", into = "[usize; 2]")]
pub struct Size {
    columns: u8,
    rows: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board cannot be {columns}x{rows} squares")]
pub struct BadSize {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    pub const MAX_SIDE: usize = 12;
    /// The size of both games' standard boards.
    pub const STANDARD: Self = Self { columns: 8, rows: 8 };

    pub fn new(columns: usize, rows: usize) -> Result<Self, BadSize> {
        let sides = 1..=Self::MAX_SIDE;
        if sides.contains(&columns) && sides.contains(&rows) {
            Ok(Self { columns: columns as u8, rows: rows as u8 })
        } else {
            Err(BadSize { columns, rows })
        }
    }

    pub fn columns(self) -> u8 {
        self.columns
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn contains(self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows
    }

    /// The next square that way, or `None` beyond the edge.
    pub fn step(self, from: Square, direction: Direction) -> Option<Square> {
        let (across, down) = direction.offset();
        let column = from.column.checked_add_signed(across)?;
        let row = from.row.checked_add_signed(down)?;
        Some(Square { column, row }).filter(|&next| self.contains(next))
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |c| Square::new(c, row)))
    }
}

impl TryFrom<[usize; 2]> for Size {
    type Error = BadSize;

    fn try_from([columns, rows]: [usize; 2]) -> Result<Self, BadSize> {
        Self::new(columns, rows)
    }
}

impl From<Size> for [usize; 2] {
    fn from(size: Size) -> Self {
        [size.columns.into(), size.rows.into()]
    }
}
