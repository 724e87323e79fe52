//! The parts of a tray that the teaching hand can point at. They are drawn under these same ids.

use super::card::PlayingCard;
use super::rows::Spot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TrayButton {
    Bug,
    Bin,
    Run,
    Hint,
    NextTurn,
    Onward,
    Confirm,
    Die,
    LeaveWalls,
    Stop,
    Share,
    SpinLeft,
    SpinRight,
    Zap,
    /// The raised one, beside the board.
    Paw,
    /// One that a finale offers, by its id.
    Offer(&'static str),
}

impl TrayButton {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Bug => "bug",
            Self::Bin => "bin",
            Self::Run => "run",
            Self::Hint => "hint",
            Self::NextTurn => "next-turn",
            Self::Onward => "onward",
            Self::Confirm => "confirm",
            Self::Die => "die",
            Self::LeaveWalls => "leave-walls",
            Self::Stop => "stop",
            Self::Share => "share",
            Self::SpinLeft => "spin-left",
            Self::SpinRight => "spin-right",
            Self::Zap => "zap",
            Self::Paw => "stuck",
            Self::Offer(id) => id,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TrayPart<C> {
    Button(TrayButton),
    HandCard(C),
    /// The card or slot that is there.
    Spot(Spot),
}

impl<C: PlayingCard> TrayPart<C> {
    /// Within its tray.
    pub(crate) fn id(self) -> String {
        match self {
            Self::Button(button) => button.id().to_owned(),
            Self::HandCard(card) => format!("hand-{}", card.slug()),
            Self::Spot(spot) => format!("{}-{}", spot.row.slug(), spot.index + 1),
        }
    }
}
