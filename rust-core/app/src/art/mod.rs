//! The pictures: SVG files, drawings put together from them, and their rasteriser.

mod cast;
mod drawing;
mod gallery;
pub(crate) mod palette;

pub(crate) use cast::{Animal, Species};
pub(crate) use drawing::Drawing;
pub(crate) use gallery::Gallery;

use crate::boundary::Picture;

include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// Bytes are copied several times on their way to a shell, so no picture is larger than this.
const MAX_PIXELS: u32 = 1280;

impl Art {
    /// The picture to show at this size in dp.
    pub(crate) fn picture(self, width: f32, height: f32, density: f32) -> Picture {
        sized(self as u32, width * density, height * density)
    }
}

/// Rounds up to one of a few sizes, so that a shell's cache holds few versions of each picture.
fn sized(id: u32, width: f32, height: f32) -> Picture {
    let longest = width.max(height).max(1.0);
    let wanted = (longest.ceil() as u32).clamp(16, MAX_PIXELS);
    let step = wanted.next_power_of_two() / 8;
    let scale = wanted.next_multiple_of(step).min(MAX_PIXELS) as f32 / longest;
    let pixels = |length: f32| ((length * scale).round() as u32).max(1);
    Picture { id, width: pixels(width), height: pixels(height) }
}
