//! What a touch on a game's screen can mean.

use pawgram_rules::Seat;
use pawgram_words::Message;

use super::mover::Gesture;
use super::program_editor::{Edit, TrayButton};
use crate::state::Route;
use crate::ui::DragStep;

/// `C` is the game's card, and `Own` is whatever only that game has.
#[derive(Clone)]
pub(crate) enum PlayAction<C, Own> {
    Edit(Seat, Edit<C>),
    Run(Seat),
    /// Runs the first card only.
    Step(Seat),
    Bug(Seat),
    NextTurn,
    Cheer(Seat),
    /// A finger on the board, while a piece waits to be moved.
    DragPiece(DragStep),
    MovePiece(Gesture),
    ReplayRoutes,
    Poke(Seat),
    /// The coach says what a badge means.
    Explain(Box<Message>),
    OpenPaw,
    /// A grown-up has come.
    AnswerPaw,
    TapCritter,
    /// Reads the coach's line aloud.
    SayAgain,
    /// A tap on this button while it is switched off.
    AskWhy(Seat, TrayButton),
    /// To the end of whatever is playing.
    Skip,
    Adjust(Adjustment),
    ShowMe,
    HowToPlay,
    /// Closes whatever covers the board.
    Dismiss,
    /// Boxed, since a full stage holds hundreds of actions.
    Go(Box<Route>),
    Own(Own),
    /// It closes the menu first.
    FromMenu(Own),
}

impl<C, Own> PlayAction<C, Own> {
    pub(crate) fn go(route: Route) -> Self {
        Self::Go(Box::new(route))
    }

    /// Whether a grown-up's advice on the cards is out of date after it.
    pub(super) fn ends_advice(&self) -> bool {
        matches!(self, Self::ShowMe) || (self.is_move() && !matches!(self, Self::Bug(_)))
    }

    /// A hint or a fresh start, say, which the grown-up's advice must not talk over.
    pub(super) fn turns_to_other_help(&self) -> bool {
        matches!(self, Self::ShowMe | Self::Own(_) | Self::FromMenu(_))
    }

    /// Whether it moves the game on. Whether an edit does depends on what comes of it.
    pub(super) fn is_move(&self) -> bool {
        matches!(
            self,
            Self::Run(_)
                | Self::Step(_)
                | Self::Bug(_)
                | Self::NextTurn
                | Self::Own(_)
                | Self::FromMenu(_)
        )
    }
}

/// A change to how the game is shown, which leaves the game as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjustment {
    OpenMenu,
    CloseMenu,
    FlipSound,
    NextSpeed,
    FlipGhost(Seat),
    Pause,
    Resume,
    StepOn,
    StepBack,
}
