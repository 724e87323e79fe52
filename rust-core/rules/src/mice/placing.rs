//! Putting down pads and walls.

use super::{Game, PADS, Phase, Play, Refusal, Trace, Turn, WALLS, Wall};
use crate::{Seat, Square};

impl Game {
    /// The squares that could take a pad: those with no pad, no cheese and no home in use.
    pub fn pad_places(&self) -> Vec<Square> {
        let position = &self.position;
        let is_free = |at: &Square| {
            !position.pads().contains(at)
                && !position.cheese().contains(at)
                && position.mice().iter().all(|mouse| mouse.home != *at)
        };
        position.size().squares().filter(is_free).collect()
    }

    pub fn place_pad(&mut self, at: Square) -> Result<(), Refusal> {
        let Phase::PlacePad(_) = self.phase else { return Err(Refusal::NotNow) };
        if !self.pad_places().contains(&at) {
            return Err(Refusal::BadPadPlace);
        }
        self.position.add_pad(at);
        self.placed_pads.get_or_insert_default().push(at);
        self.phase = self.phase_in_set_up();
        Ok(())
    }

    /// The walls that wait beside the board.
    pub fn walls_left(&self) -> usize {
        WALLS.saturating_sub(self.position.walls().len())
    }

    /// The lines that could take a new wall or, given `moving`, that standing wall.
    pub fn wall_places(&self, moving: Option<Wall>) -> Vec<Wall> {
        self.lines_for(moving).collect()
    }

    pub fn place_wall(&mut self, line: Wall) -> Result<(), Refusal> {
        let Phase::PlaceWall(seat) = self.phase else { return Err(Refusal::NotNow) };
        self.check_line(line, None)?;
        self.position.add_wall(line);
        self.commit_wall(seat, Play::PlaceWall(line));
        Ok(())
    }

    pub fn move_wall(&mut self, from: Wall, to: Wall) -> Result<(), Refusal> {
        let Phase::MoveWall(seat) = self.phase else { return Err(Refusal::NotNow) };
        self.check_line(to, Some(from))?;
        self.position.remove_wall(from);
        self.position.add_wall(to);
        self.commit_wall(seat, Play::MoveWall { from, to });
        Ok(())
    }

    pub fn leave_walls(&mut self) -> Result<(), Refusal> {
        let (Phase::MoveWall(seat) | Phase::LeaveWalls(seat)) = self.phase else {
            return Err(Refusal::NotNow);
        };
        self.commit_wall(seat, Play::LeaveWalls);
        Ok(())
    }

    /// Pads go down in turn order, until all stand or a small board has no room for more.
    pub(super) fn phase_in_set_up(&self) -> Phase {
        match &self.placed_pads {
            Some(placed) if self.position.pads().len() < PADS && !self.pad_places().is_empty() => {
                Phase::PlacePad((self.first + placed.len()) % self.position.mice().len())
            }
            _ => Phase::Roll(self.first),
        }
    }

    pub(super) fn phase_for_wall(&self, seat: Seat) -> Phase {
        let has_room = |moving| self.lines_for(moving).next().is_some();
        match self.walls_left() {
            1.. if has_room(None) => Phase::PlaceWall(seat),
            0 if self.position.walls().iter().copied().map(Some).any(has_room) => {
                Phase::MoveWall(seat)
            }
            _ => Phase::LeaveWalls(seat),
        }
    }

    fn lines_for(&self, moving: Option<Wall>) -> impl Iterator<Item = Wall> {
        Wall::lines(self.position.size()).filter(move |&line| self.check_line(line, moving).is_ok())
    }

    fn check_line(&self, line: Wall, moving: Option<Wall>) -> Result<(), Refusal> {
        let walls = self.position.walls();
        if moving.is_some_and(|wall| !walls.contains(&wall)) {
            Err(Refusal::NoSuchWall)
        } else if !line.is_within(self.position.size()) || walls.contains(&line) {
            Err(Refusal::LineNotFree)
        } else if self.house_rules().no_traps && self.position.would_trap(line, moving) {
            Err(Refusal::Trap)
        } else {
            Ok(())
        }
    }

    fn commit_wall(&mut self, seat: Seat, play: Play) {
        self.commit(Turn { play, trace: Trace { seat, steps: Vec::new() } });
    }
}
