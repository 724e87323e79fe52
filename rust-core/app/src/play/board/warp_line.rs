//! The dots that join a warp's two pads.

use std::hash::Hash;

use crate::ui::{Layer, Point, Rect, Scene};

/// The first `share` of the way, in dots of this colour and width.
pub(crate) fn draw_warp_line<A: Clone>(
    key: impl Hash + Copy,
    (from, to): (Point, Point),
    share: f32,
    (color, width): (u32, f32),
    scene: &mut Scene<A>,
) {
    let dots = (from.distance(to) / (2.5 * width)).ceil().max(1.0);
    for dot in 0..=(dots * share) as usize {
        let place = Rect::square(from.towards(to, dot as f32 / dots), width);
        scene.plate(("warp", key, dot), Layer::Trail, color, width / 2.0, place);
    }
}
