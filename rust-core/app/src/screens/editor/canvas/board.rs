//! The board that is being made. No two of its pieces share a square.

use super::maze_rules::{MazeCanvas, with_one_cheese_a_square};
use pawgram_art::{Art, Drawing};
use pawgram_packs::AnyLevel;
use pawgram_rules::mice::{self, WALLS, Wall};
use pawgram_rules::turtles::{self, Board, Mode};
use pawgram_rules::{Direction, MAX_PLAYERS, Seat, Size, Square};
use pawgram_saves::Sketch;

use super::parts::Piece;
use super::surface::{Kit, Surface};
use super::tool::Tool;
use crate::play::{SquareOrLine, steps_between, with_badge};
use crate::state::GameId;

/// Small enough for finger-sized squares on every phone.
const FIRST_SIDE: usize = 5;

#[derive(Clone, PartialEq)]
pub(crate) struct Canvas(pub(crate) Sketch);

impl Canvas {
    /// It can be won as it is, in either game.
    pub(crate) fn blank(mode: Mode) -> Self {
        let size = Size::new(FIRST_SIDE, FIRST_SIDE).unwrap_or(Size::STANDARD);
        let (at, jewel) = (Square::new(0, 2), Square::new(4, 2));
        let turtle = turtles::Start { at, facing: Direction::East, jewel };
        let mouse = |corner, facing| mice::Start { at: Square::new(corner, corner), facing };
        let players = vec![mouse(0, Direction::South), mouse(4, Direction::North)];
        let mice = mice::Setup {
            size,
            players,
            cheese: vec![Square::new(2, 2)],
            warps: Vec::new(),
            walls: Vec::new(),
        };
        Self(Sketch::new(turtles::Setup::new(Board::bare(size), vec![turtle], mode), mice))
    }

    pub(crate) fn of(level: &AnyLevel) -> Self {
        let blank = Self::blank(Mode::default()).0;
        Self(match level {
            AnyLevel::Turtles(level) => Sketch {
                turtles: level.setup().clone(),
                later_boards: level
                    .boards()
                    .skip(1)
                    .map(|it| (it.board().clone(), it.players()[0]))
                    .collect(),
                solution: level.solution().cloned(),
                task: level.task().zip(level.start().cloned()),
                ..blank
            },
            AnyLevel::Mice(level) => Sketch {
                is_for_mice: true,
                mice: level.setup().clone(),
                maze: level.maze().cloned().unwrap_or_default(),
                ..blank
            },
        })
    }

    /// The board of the game that is chosen.
    pub(crate) fn surface(&self) -> &dyn Surface {
        if self.0.is_for_mice { &self.0.mice } else { &self.0.turtles }
    }

    fn surface_mut(&mut self) -> &mut dyn Surface {
        if self.0.is_for_mice { &mut self.0.mice } else { &mut self.0.turtles }
    }

    pub(crate) fn kit(&self) -> &'static Kit {
        self.surface().kit()
    }

    /// A predicting level has no jewel to place.
    pub(crate) fn tools(&self) -> Vec<Tool> {
        let has_jewel = self.0.turtles.players.iter().all(turtles::Start::has_jewel);
        self.kit().tools.iter().copied().filter(|&tool| has_jewel || tool != Tool::Jewel).collect()
    }

    pub(crate) fn maze(&self) -> Option<MazeCanvas<'_>> {
        MazeCanvas::of(&self.0)
    }

    /// A maze that becomes a board of Cheese Chase gains a mouse, and keeps to the box's walls. `None` if
    /// there is no room for that mouse.
    pub(crate) fn with_game(&self, game: GameId) -> Option<Self> {
        let mut next = Self(Sketch { is_for_mice: game == GameId::CheeseChase, ..self.0.clone() });
        if next.maze().is_none() {
            return Some(next);
        }
        next.0.mice = with_one_cheese_a_square(&next.0.mice);
        next.0.mice.walls.truncate(WALLS);
        next.seating_another()
    }

    pub(crate) fn as_maze(&self) -> Self {
        let mut next = Self(Sketch { is_for_mice: true, ..self.0.clone() });
        next.0.mice.players.truncate(1);
        next
    }

    /// With a pencil in its corner, to show that it is not finished.
    pub(crate) fn draft_thumbnail(&self) -> Drawing {
        with_badge(self.surface().thumbnail(), Art::ButtonEdit, 0.42)
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        self.surface()
            .pieces()
            .into_iter()
            .find(|&(_, at, _)| at == square)
            .map(|(piece, ..)| piece)
    }

    /// A brush passes round the animals and jewels, and stops when the box is empty.
    pub(crate) fn apply(&mut self, tool: Tool, place: SquareOrLine) {
        match (tool, place) {
            _ if self.surface().spare(tool) == Some(0) => {}
            (Tool::Brush(paint), SquareOrLine::Square(at)) if self.piece_at(at).is_none() => {
                self.surface_mut().set_paint(at, Some(paint))
            }
            (Tool::Eraser, SquareOrLine::Square(at)) => {
                self.surface_mut().set_paint(at, None);
                if let Some(unlabelled) = self.maze().map(|maze| maze.with_label(at, "")) {
                    self.0 = unlabelled;
                }
            }
            (Tool::Wall | Tool::Eraser, SquareOrLine::Line(line)) => {
                self.surface_mut().set_wall(line, tool == Tool::Wall)
            }
            _ => {}
        }
    }

    pub(crate) fn has_wall(&self, line: Wall) -> bool {
        self.surface().walls().contains(&line)
    }

    /// It takes the place of any paint, but never of another piece. Returns whether it is there.
    pub(crate) fn put(&mut self, piece: Piece, at: Square) -> bool {
        if let Some(other) = self.piece_at(at) {
            return other == piece;
        }
        let Some(square) = self.surface_mut().square_of(piece) else { return false };
        *square = at;
        self.surface_mut().set_paint(at, None);
        true
    }

    pub(crate) fn turn(&mut self, seat: Seat) {
        if let Some(facing) = self.surface_mut().facing_of(seat) {
            *facing = facing.right();
        }
    }

    pub(crate) fn with_another_player(&self) -> Option<Self> {
        self.seating_another().filter(|_| !self.is_for_one() && self.maze().is_none())
    }

    /// The newcomer starts in a free corner, with any jewel near the middle.
    fn seating_another(&self) -> Option<Self> {
        let size = self.surface().size();
        let (right, bottom) = (size.columns() - 1, size.rows() - 1);
        let corners = [
            (Square::new(0, 0), Direction::South),
            (Square::new(right, 0), Direction::West),
            (Square::new(0, bottom), Direction::East),
            (Square::new(right, bottom), Direction::North),
        ];
        let free = corners.into_iter().find(|&(corner, _)| self.piece_at(corner).is_none());
        let (corner, facing) = free.unwrap_or(corners[0]);
        let at = self.room_near(corner).filter(|_| self.surface().seats() < MAX_PLAYERS)?;
        let mut next = self.clone();
        next.surface_mut().set_paint(at, None);
        if let Some(jewel) = next.surface_mut().add_player(at, facing) {
            next.put(jewel, next.room_near(Square::new(right / 2, bottom / 2))?);
        }
        Some(next)
    }

    pub(crate) fn remove_player(&mut self, seat: Seat) {
        self.surface_mut().remove_player(seat);
    }

    /// Paint beyond the new edge is cut off, and pieces move in. `None` if they do not fit.
    pub(crate) fn resized(&self, columns: usize, rows: usize) -> Option<Self> {
        let (size, mut next) = (Size::new(columns, rows).ok()?, self.clone());
        next.surface_mut().resize(size);
        for (piece, at, _) in
            self.surface().pieces().into_iter().filter(|&(_, at, _)| !size.contains(at))
        {
            next.put(piece, next.room_near(at)?);
        }
        Some(next)
    }

    /// The nearest square without a piece; a painted one only if there is no other.
    pub(super) fn room_near(&self, wanted: Square) -> Option<Square> {
        let distance = |at| steps_between(at, wanted);
        let free = self.surface().size().squares().filter(|&at| self.piece_at(at).is_none());
        free.min_by_key(|&at| (self.surface().paint_at(at).is_some(), distance(at)))
    }
}
