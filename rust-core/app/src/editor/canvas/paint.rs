//! What is painted on squares and lines, and rubbed out again.

use pawgram_rules::Square;
use pawgram_rules::mice::{PADS, WALLS, Wall};
use pawgram_rules::turtles::Tile;

use super::Canvas;

#[derive(Clone, Copy, PartialEq, Hash)]
pub(in crate::editor) enum Paint {
    Tile(Tile),
    Cheese,
    Pad,
}

impl Canvas {
    pub(in crate::editor) fn paint_at(&self, at: Square) -> Option<Paint> {
        match self.0.is_for_mice {
            true if self.0.mice.cheese.contains(&at) => Some(Paint::Cheese),
            true => self.0.mice.warps.contains(&at).then_some(Paint::Pad),
            false => Some(self.0.turtles.board.tile(at))
                .filter(|&tile| tile != Tile::Floor)
                .map(Paint::Tile),
        }
    }

    /// A brush passes round the animals and jewels.
    pub(in crate::editor) fn paint(&mut self, at: Square, paint: Paint) {
        if self.piece_at(at).is_some() || (paint == Paint::Pad && self.spare_pads() == 0) {
            return;
        }
        self.erase(at);
        match paint {
            Paint::Tile(tile) => self.0.turtles.board.set(at, tile),
            Paint::Cheese => insert_sorted(&mut self.0.mice.cheese, at),
            Paint::Pad => insert_sorted(&mut self.0.mice.warps, at),
        }
    }

    pub(in crate::editor) fn erase(&mut self, at: Square) {
        if self.0.is_for_mice {
            self.0.mice.cheese.retain(|&square| square != at);
            self.0.mice.warps.retain(|&square| square != at);
        } else {
            self.0.turtles.board.set(at, Tile::Floor);
        }
    }

    pub(in crate::editor) fn walls(&self) -> &[Wall] {
        if self.0.is_for_mice { &self.0.mice.walls } else { &[] }
    }

    pub(in crate::editor) fn build_wall(&mut self, line: Wall) {
        if self.spare_walls() > 0 {
            insert_sorted(&mut self.0.mice.walls, line);
        }
    }

    pub(in crate::editor) fn remove_wall(&mut self, line: Wall) {
        self.0.mice.walls.retain(|&wall| wall != line);
    }

    pub(in crate::editor) fn spare_pads(&self) -> usize {
        PADS.saturating_sub(self.0.mice.warps.len())
    }

    pub(in crate::editor) fn spare_walls(&self) -> usize {
        WALLS.saturating_sub(self.0.mice.walls.len())
    }
}

/// In a checked level's order, so that painting over the same paint is no change.
fn insert_sorted<T: Ord>(list: &mut Vec<T>, item: T) {
    if let Err(index) = list.binary_search(&item) {
        list.insert(index, item);
    }
}
