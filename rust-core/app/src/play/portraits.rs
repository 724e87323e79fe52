//! The players' faces above the board.

use pawgram_art::{Art, palette};
use pawgram_rules::Seat;

use super::playback::Beat;
use super::program_editor::PlayingCard;
use super::table::Table;
use crate::ui::{Layer, Prop, Rect, Scene, Stand};

/// Each player's face on a disc of her colour, with at most `gap` between. Returns the id and place for each target.
pub(crate) fn draw_portraits<C: PlayingCard, B: Beat, A: Clone>(
    table: &Table<C, B>,
    is_lit: impl Fn(Seat) -> bool,
    is_away: impl Fn(Seat) -> bool,
    (banner, gap): (Rect, f32),
    scene: &mut Scene<A>,
) -> Vec<(String, Rect)> {
    let places = banner.spread(table.seats().len(), banner.height, gap).enumerate();
    let draw = |(seat, place): (Seat, Rect)| {
        let (disc, face, color) = match is_lit(seat) {
            true => (place, place.scaled(0.8), palette::GOLD),
            false => (place.scaled(0.84), place.scaled(0.64), palette::CREAM),
        };
        let (corner, rim) = (place.width, table.animal(seat).color());
        scene.plate(("disc-rim", seat), Layer::Tray, rim, corner, disc).glides();
        scene.plate(("disc", seat), Layer::Tray, color, corner, disc.inset(3.5)).raised(1).glides();
        let stand = Stand { level: -3, ..Stand::new(Layer::Control, face) };
        table.sitters[seat].face.draw_face(("portrait", seat), stand, scene, Prop::glides);

        if is_away(seat) {
            draw_absence(table, seat, place, scene);
        }
        (format!("portrait-{}", seat + 1), place)
    };
    places.map(draw).collect()
}

/// On the face of one who sits out, or who waits to join.
pub(super) fn draw_absence<C: PlayingCard, B: Beat, A: Clone>(
    table: &Table<C, B>,
    seat: Seat,
    face: Rect,
    scene: &mut Scene<A>,
) {
    let is_waiting = table.waits_to_join.contains(&seat);
    let art = if is_waiting { Art::BadgeClock } else { Art::EffectSnooze };
    scene.plate(("veil", seat), Layer::Control, palette::CREAM, face.width, face).faded(0.55);
    let corner = Rect::square(face.at(0.25, 0.25), face.width * 0.5);
    scene.picture(("away", seat), Layer::Control, art, corner).raised(3).pops();
}
