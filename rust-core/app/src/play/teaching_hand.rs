//! The hand that shows a child what to tap or drag.

use pawgram_art::Art;
use pawgram_rules::{Direction, Seat, Square};

use super::board::{BoardView, SquareOrLine};
use super::mover::WaitingPiece;
use super::program_editor::{HandRules, PlayingCard, ProgramEditor, Spot, TrayButton, TrayPart};
use super::table_layout::TableLayout;
use crate::ui::{Pointable, PointingHand, Rect, Scene, ViewContext};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pointing<C> {
    Tap(Seat, TrayButton),
    TapSlot(Seat, Spot),
    TapCard(Seat, C),
    TapOnBoard(SquareOrLine),
    /// Drags the piece that waits on this square one step.
    Push(Square, Direction),
    /// Drags a card from the hand to a row.
    Lay(Seat, C, Spot),
    /// Drags a card from the hand onto one that it replaces.
    Replace(Seat, C, Spot),
    /// Drags a laid card to the bin.
    Remove(Seat, C, Spot),
    /// Drags a laid card along its row, to this index.
    Shift(Seat, C, Spot, usize),
}

struct InTray<'a, C>(Seat, TrayPart<C>, &'a TableLayout);

impl<C: PlayingCard> Pointable for InTray<'_, C> {
    fn id(&self) -> String {
        let Self(seat, part, layout) = *self;
        layout.id_prefix(seat) + &part.id()
    }
}

/// What it shows, and for how long it has.
pub(super) struct TeachingHand<C>(Option<(Pointing<C>, f32)>);

impl<C: PlayingCard> TeachingHand<C> {
    pub(super) fn new() -> Self {
        Self(None)
    }

    /// It starts again only if it has something new to show.
    pub(super) fn point(&mut self, pointing: Option<Pointing<C>>, cx: &ViewContext) {
        if self.shown() != pointing {
            self.point_for(PointingHand::MILLIS, pointing, cx);
        }
    }

    /// Moves once more, to whatever it shows already or else to `pointing`.
    pub(super) fn remind(&mut self, pointing: Option<Pointing<C>>, cx: &ViewContext) {
        self.point_for(PointingHand::ROUND_MILLIS, self.shown().or(pointing), cx);
    }

    pub(super) fn shown(&self) -> Option<Pointing<C>> {
        self.0.map(|(shown, _)| shown)
    }

    fn point_for(&mut self, millis: f32, pointing: Option<Pointing<C>>, cx: &ViewContext) {
        let age = PointingHand::MILLIS - if cx.reduced_motion() { 0.0 } else { millis };
        self.0 = pointing.map(|pointing| (pointing, age));
    }

    pub(super) fn is_moving(&self) -> bool {
        self.0.is_some_and(|(_, millis)| millis < PointingHand::MILLIS)
    }

    pub(super) fn advance(&mut self, millis: f32) {
        if let Some((_, age)) = &mut self.0 {
            *age += millis;
        }
    }

    pub(super) fn draw<A: Clone>(
        &self,
        editors: &[ProgramEditor<C>],
        rules: impl Fn(Seat) -> HandRules<C>,
        (layout, board): (&TableLayout, BoardView),
        scene: &mut Scene<A>,
        cx: &ViewContext,
    ) {
        let Some((pointing, millis)) = self.0 else { return };
        let in_tray = |seat, part| InTray(seat, part, layout);
        let hand = match pointing {
            _ if editors.iter().any(ProgramEditor::is_dragging) => None,
            // She has found a card to mend, which does as well.
            Pointing::Tap(seat, TrayButton::Bug) if editors[seat].selected().is_some() => None,
            Pointing::Tap(seat, button) => {
                Some(PointingHand::tap(&in_tray(seat, TrayPart::Button(button))))
            }
            Pointing::TapSlot(seat, spot) => {
                Some(PointingHand::tap(&in_tray(seat, TrayPart::Spot(spot))))
            }
            // The lit row never changes by itself, or her next tap would go astray.
            Pointing::Lay(seat, card, spot) if editors[seat].would_miss(spot.row, card) => {
                Some(PointingHand::tap(&in_tray(seat, TrayPart::Spot(spot))))
            }
            Pointing::TapCard(seat, card) => {
                Some(PointingHand::tap(&in_tray(seat, TrayPart::HandCard(card))))
            }
            Pointing::TapOnBoard(place) => Some(PointingHand::tap(&place)),
            Pointing::Push(at, way) => {
                let to = board.at(board.centre(at) + board.step(way));
                Some(
                    PointingHand::drag(&WaitingPiece, to, Art::BoardPaw)
                        .towards(Some(Art::BoardTarget)),
                )
            }
            Pointing::Lay(seat, card, spot) | Pointing::Replace(seat, card, spot) => {
                let to = editors[seat].place_of(spot, &rules(seat), &layout.tray(seat));
                let from = in_tray(seat, TrayPart::HandCard(card));
                let hand = to.map(|to| PointingHand::drag(&from, to, card.art()));
                if matches!(pointing, Pointing::Replace(..)) {
                    hand.map(PointingHand::covering)
                } else {
                    hand
                }
            }
            Pointing::Shift(seat, card, spot, index) => {
                let to = editors[seat].place_of(
                    Spot { index, ..spot },
                    &rules(seat),
                    &layout.tray(seat),
                );
                to.map(|to| {
                    PointingHand::drag(&in_tray(seat, TrayPart::Spot(spot)), to, card.art())
                })
            }
            // She took the drag for a tap, so the rest is a tap too.
            Pointing::Remove(seat, _, spot) if editors[seat].is_selected(spot) => {
                Some(PointingHand::tap(&in_tray(seat, TrayPart::Button(TrayButton::Bin))))
            }
            Pointing::Remove(seat, card, spot) => {
                let (from, bin) = (in_tray(seat, TrayPart::Spot(spot)), layout.tray(seat).bin);
                // It shrinks, and leaves the bin in view.
                let to = Rect::square(bin.at(0.75, 0.75), bin.width * 0.45);
                Some(PointingHand::drag(&from, to, card.art()).towards(None))
            }
        };
        if let Some(hand) = hand {
            hand.draw(scene, millis, cx);
        }
    }
}
