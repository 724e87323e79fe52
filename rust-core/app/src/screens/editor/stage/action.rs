use pawgram_rules::turtles::Task;
use pawgram_rules::{Direction, Square};
use pawgram_words::Message;

use crate::play::SquareOrLine;
use crate::screens::editor::canvas::{Canvas, Tool};
use crate::ui::DragStep;

#[derive(Clone)]
pub(crate) enum Action {
    Back,
    Stroke(DragStep),
    /// A tap on a square or a line, by screen reader, switch or keyboard.
    Dab(SquareOrLine),
    /// The stone that is in the way, whichever tool is in hand.
    RubOut(Square),
    /// Rubs out this stone, and any others that still shut the way.
    OpenWay(Square),
    Choose(Tool),
    /// A drag from the tray, as with a card.
    Bring(Tool, DragStep),
    AddPlayer,
    Change(Box<Canvas>),
    Undo,
    Zoom,
    Pan(Direction),
    Options,
    /// Goes to lay the cards that a level with this task starts with.
    LayStart(Task),
    /// Gives the square that is being labelled this text, and is done with it.
    Label(String),
    Finish(Finish),
    Read(Message),
}

/// What is done with a board once the solver has passed it.
#[derive(Clone, Copy)]
pub(crate) enum Finish {
    Keep,
    Try,
    /// Going back keeps the board if it can.
    Leave,
}
