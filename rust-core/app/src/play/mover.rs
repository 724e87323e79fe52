//! Moving a piece by hand, card by card, as a person does with the boxed games.

use pawgram_rules::{Direction, Seat, Square};
use pawgram_words::Message;

use super::board::BoardView;
use super::program_editor::{CardId, TrayButton};
use crate::ui::{DragStep, Point, Pointable};

/// What a person can do to a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Push(Direction),
    SpinLeft,
    SpinRight,
    Zap,
}

impl Gesture {
    /// `None` for one that is made on the board.
    pub(super) fn button(self) -> Option<TrayButton> {
        match self {
            Self::Push(_) => None,
            Self::SpinLeft => Some(TrayButton::SpinLeft),
            Self::SpinRight => Some(TrayButton::SpinRight),
            Self::Zap => Some(TrayButton::Zap),
        }
    }
}

/// What the next card asks of whoever moves the piece.
pub(crate) struct Chore {
    pub(super) seat: Seat,
    pub(super) at: Square,
    pub(super) gesture: Gesture,
    pub(super) card: Message,
    pub(super) lit: [Option<CardId>; 2],
}

/// The piece that waits to be moved.
pub(super) struct WaitingPiece;

impl Pointable for WaitingPiece {
    fn id(&self) -> String {
        "piece".to_owned()
    }
}

#[derive(Default)]
pub(super) struct Mover {
    /// Where the finger took hold of the piece, and where it is now.
    grip: Option<(Point, Point)>,
    /// The hand shows the first card of a game, and any that goes wrong.
    pub(super) has_the_knack: bool,
}

impl Mover {
    /// How far the piece has been dragged.
    pub(super) fn pull(&self, board: BoardView) -> Option<Point> {
        let (from, to) = self.grip?;
        Some((to - from) * (board.side / from.distance(to).max(board.side)))
    }

    /// Gives the push, once the finger has dragged the piece or tapped beside it.
    pub(super) fn follow(
        &mut self,
        step: DragStep,
        at: Option<Square>,
        board: BoardView,
    ) -> Option<Gesture> {
        let (grip, at) = (self.grip.take(), at?);
        match step {
            DragStep::Start(finger) if board.square(at).contains(finger) => {
                self.grip = Some((finger, finger));
            }
            DragStep::Move(finger) => self.grip = grip.map(|(from, _)| (from, finger)),
            DragStep::Drop(finger) => {
                let from = grip.map_or(board.centre(at), |(from, _)| from);
                let gap = |way: &Direction| (from + board.step(*way)).distance(finger);
                let way = Direction::ALL.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
                return way.filter(|_| from.distance(finger) > board.side * 0.4).map(Gesture::Push);
            }
            DragStep::Start(_) | DragStep::Cancel => {}
        }
        None
    }
}
