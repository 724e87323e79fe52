//! Moving the pieces, adding and removing players, and changing the size.

use pawgram_rules::turtles::Board;
use pawgram_rules::{Direction, MAX_PLAYERS, Seat, Size, Square, mice, turtles};

use super::{Canvas, Piece};

impl Canvas {
    /// It takes the place of any paint, but never of another piece. Returns whether it is there.
    pub(in crate::editor) fn put(&mut self, piece: Piece, at: Square) -> bool {
        if let Some(other) = self.piece_at(at) {
            return other == piece;
        }
        let (turtles, mice) = (&mut self.0.turtles.players, &mut self.0.mice.players);
        let square = match piece {
            Piece::Animal(seat) if self.0.is_for_mice => mice.get_mut(seat).map(|one| &mut one.at),
            Piece::Animal(seat) => turtles.get_mut(seat).map(|one| &mut one.at),
            Piece::Jewel(seat) => turtles.get_mut(seat).map(|one| &mut one.jewel),
        };
        let Some(square) = square else { return false };
        *square = at;
        self.erase(at);
        true
    }

    pub(in crate::editor) fn turn(&mut self, seat: Seat) {
        let facing = match self.0.is_for_mice {
            true => self.0.mice.players.get_mut(seat).map(|start| &mut start.facing),
            false => self.0.turtles.players.get_mut(seat).map(|start| &mut start.facing),
        };
        if let Some(facing) = facing {
            *facing = facing.right();
        }
    }

    /// The newcomer starts in a free corner, with its jewel near the middle.
    pub(in crate::editor) fn with_another_player(&self) -> Option<Self> {
        let (right, bottom) = (self.size().columns() - 1, self.size().rows() - 1);
        let corners = [
            (Square::new(0, 0), Direction::South),
            (Square::new(right, 0), Direction::West),
            (Square::new(0, bottom), Direction::East),
            (Square::new(right, bottom), Direction::North),
        ];
        let free = corners.into_iter().find(|&(corner, _)| self.piece_at(corner).is_none());
        let (corner, facing) = free.unwrap_or(corners[0]);
        let at = self.room_near(corner).filter(|_| self.seats() < MAX_PLAYERS)?;
        let mut next = self.clone();
        next.erase(at);
        if self.0.is_for_mice {
            next.0.mice.players.push(mice::Start { at, facing });
        } else {
            next.0.turtles.players.push(turtles::Start { at, facing, jewel: at });
            let jewel = next.room_near(Square::new(right / 2, bottom / 2))?;
            next.put(Piece::Jewel(self.seats()), jewel);
        }
        Some(next)
    }

    /// One turtle, or two mice, always stay.
    pub(in crate::editor) fn remove_player(&mut self, seat: Seat) {
        match (self.0.is_for_mice, self.seats()) {
            (true, seats @ 3..) if seat < seats => drop(self.0.mice.players.remove(seat)),
            (false, seats @ 2..) if seat < seats => drop(self.0.turtles.players.remove(seat)),
            _ => {}
        }
    }

    /// Paint beyond the new edge is cut off, and pieces move in. `None` if they do not fit.
    pub(in crate::editor) fn resized(&self, columns: usize, rows: usize) -> Option<Self> {
        let (size, mut next) = (Size::new(columns, rows).ok()?, self.clone());
        if self.0.is_for_mice {
            let setup = &mut next.0.mice;
            setup.size = size;
            setup.cheese.retain(|&at| size.contains(at));
            setup.warps.retain(|&at| size.contains(at));
            setup.walls.retain(|wall| wall.is_within(size));
        } else {
            let (old, mut board) = (&self.0.turtles.board, Board::bare(size));
            old.size().squares().for_each(|at| board.set(at, old.tile(at)));
            next.0.turtles.board = board;
        }
        for (piece, at, _) in self.pieces().into_iter().filter(|&(_, at, _)| !size.contains(at)) {
            next.put(piece, next.room_near(at)?);
        }
        Some(next)
    }

    /// The nearest square without a piece; a painted one only if there is no other.
    fn room_near(&self, wanted: Square) -> Option<Square> {
        let distance = |at: Square| {
            u16::from(at.column.abs_diff(wanted.column)) + u16::from(at.row.abs_diff(wanted.row))
        };
        let free = self.size().squares().filter(|&at| self.piece_at(at).is_none());
        free.min_by_key(|&at| (self.paint_at(at).is_some(), distance(at)))
    }
}
