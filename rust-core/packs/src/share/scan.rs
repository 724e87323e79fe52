//! Reads a QR code in a photo.

use std::panic::catch_unwind;

use pawgram_words::Message;
use rqrr::PreparedImage;

use super::photo::Photo;
use crate::PackError;

/// The longest sides to try, the likeliest first.
const SIDES: [usize; 5] = [1_400, 2_100, 1_000, 700, 4_200];

/// The text of a QR code in `pixels`: 8-bit grey, in rows of `width`. This is slow work.
pub fn scan(pixels: &[u8], width: usize) -> Result<String, PackError> {
    let longest = width.max(pixels.len().checked_div(width).unwrap_or(0)).max(1);
    let mut steps = Vec::new();
    for step in SIDES.map(|side| longest.div_ceil(side)) {
        if !steps.contains(&step) {
            steps.push(step);
        }
    }
    let mut sizes = steps.into_iter().filter_map(|step| Photo::shrunk(pixels, width, step));
    sizes
        .find_map(|photo| {
            let is_small = longest <= SIDES[0] && photo.width == width;
            decode(&photo.smoothed())
                .or_else(|| decode(&photo))
                .or_else(|| is_small.then(|| decode(&photo.doubled())).flatten())
        })
        .ok_or_else(|| PackError(Message::new("code-not-found")))
}

/// Dark on light, and then light on dark.
fn decode(photo: &Photo) -> Option<String> {
    [0, u8::MAX].into_iter().find_map(|flip| {
        let attempt = || {
            let grey = |x, y| photo.at(x, y) ^ flip;
            let mut image = PreparedImage::prepare_from_greyscale(photo.width, photo.height, grey);
            image.detect_grids().iter().find_map(|grid| grid.decode().ok()).map(|(_, text)| text)
        };
        // rqrr asserts things of its geometry that a photo need not keep to.
        catch_unwind(attempt).ok().flatten()
    })
}
