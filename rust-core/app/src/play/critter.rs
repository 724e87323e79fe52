//! The piece of living scenery beside the board.

use pawgram_art::Art;

use super::action::PlayAction;
use crate::ui::{Layer, Point, Rect, Scene, ViewContext, ease};

const SMALLEST: f32 = 30.0;
const LARGEST: f32 = 68.0;

/// In whatever `room` is left round `board`. `hop` runs from 0 to 1 after a tap.
pub(super) fn draw_critter<C: Clone, Own: Clone>(
    critter: Art,
    hop: Option<f32>,
    board: Rect,
    room: Rect,
    scene: &mut Scene<PlayAction<C, Own>>,
    cx: &ViewContext,
) {
    let frame = board.inset(-8.0);
    let (beside, below) = (frame.x - room.x, room.bottom() - frame.bottom());
    let side = beside.max(below).min(LARGEST * cx.scale());
    if side < SMALLEST || cx.high_contrast() {
        return;
    }
    let away = if beside > below { Point::new(-0.5, -0.9) } else { Point::new(1.0, 0.5) };
    let place = Rect::square(frame.at(0.0, 1.0) + away * side, side);
    scene.surface("critter", place).on_tap(Some(PlayAction::TapCritter));
    let time = hop.filter(|_| !cx.reduced_motion()).unwrap_or(0.0);
    let lifted = Rect { y: place.y - side * 0.45 * ease::arc(time), ..place };
    scene.picture("critter", Layer::Piece, critter, lifted).turned(14.0 * ease::wiggle(time, 2.0));
    if hop.is_some() {
        let note = Rect::square(place.at(0.9, -0.7 * time), side * 0.5);
        scene.picture("critter-note", Layer::Effect, Art::EffectNote, note).faded(3.0 - 3.0 * time);
    }
}
