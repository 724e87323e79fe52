//! Reads the QR codes in a photo.

use std::panic::catch_unwind;

use pawgram_words::msg;
use rxing::common::HybridBinarizer;
use rxing::multi::MultipleBarcodeReader;
use rxing::qrcode::cpp_port::QrReader;
use rxing::{BarcodeFormat, BinaryBitmap, DecodeHints, Luma8LuminanceSource};

use super::link::SCHEME;
use super::photo::Photo;
use crate::PackError;

/// A larger photo is shrunk to this.
const LONGEST_SIDE: usize = 3_000;
/// Up to this, smoothing costs little and doubling may help.
const SMALL_SIDE: usize = 1_500;
const SHORTEST_SIDE: usize = 300;

/// A code's text, and how far it lies from the photo's middle as a share of the width.
type Found = (String, f32);

/// The text of the likeliest QR code in `pixels`: 8-bit grey, in rows of `width`. This is slow work.
pub fn scan(pixels: &[u8], width: usize) -> Result<String, PackError> {
    scan_all(pixels, width).into_iter().next().ok_or_else(|| PackError::new(msg::code_not_found()))
}

/// The texts of all of them: ours before others, and each kind from the middle outwards.
pub fn scan_all(pixels: &[u8], width: usize) -> Vec<String> {
    let longest = width.max(pixels.len().checked_div(width).unwrap_or(0)).max(1);
    let least = longest.div_ceil(LONGEST_SIDE);
    let steps = [1, 2, 3].map(|times| least * times).into_iter();
    let sizes: Vec<Photo> = steps
        .filter(|&step| step == least || longest / step >= SHORTEST_SIDE)
        .filter_map(|step| Photo::shrunk(pixels, width, step))
        .collect();
    let is_small = |photo: &&Photo| photo.width.max(photo.height) <= SMALL_SIDE;

    // Near and far codes come out at different sizes, so every size is read.
    let mut found: Vec<Found> = sizes.iter().cloned().flat_map(read).collect();
    found.extend(sizes.iter().filter(is_small).map(Photo::smoothed).flat_map(read));
    let last_resorts: [&dyn Fn() -> Vec<Photo>; 3] = [
        &|| sizes.iter().filter(|it| !is_small(it)).map(Photo::smoothed).collect(),
        &|| sizes.first().filter(is_small).map(Photo::doubled).into_iter().collect(),
        &|| sizes.iter().map(|photo| photo.smoothed().inverted()).collect(),
    ];
    for photos in last_resorts {
        if !found.iter().any(|(text, _)| text.starts_with(SCHEME)) {
            found.extend(photos().into_iter().flat_map(read));
        }
    }

    found.sort_by(|one, other| one.1.total_cmp(&other.1));
    found.sort_by_cached_key(|(text, _)| usize::from(!text.starts_with(SCHEME)));
    let mut texts = Vec::new();
    for (text, _) in found {
        if !texts.contains(&text) {
            texts.push(text);
        }
    }
    texts
}

fn read(Photo { width, height, pixels }: Photo) -> Vec<Found> {
    let hints = || DecodeHints {
        TryHarder: Some(true),
        PossibleFormats: Some([BarcodeFormat::QR_CODE].into()),
        ..DecodeHints::default()
    };
    // The library indexes freely, and a photo can hold anything.
    let codes = catch_unwind(|| {
        let source = Luma8LuminanceSource::new(pixels, width as u32, height as u32).ok()?;
        let mut bitmap = BinaryBitmap::new(HybridBinarizer::new(source));
        QrReader.decode_multiple_with_hints(&mut bitmap, &hints()).ok()
    });
    let (width, height) = (width as f32, height as f32);
    let found = codes.into_iter().flatten().flatten().map(|code| {
        let corners = code.getPoints();
        let mean = |of: fn(&rxing::Point) -> f32| {
            corners.iter().map(of).sum::<f32>() / corners.len().max(1) as f32
        };
        let distance = (mean(|it| it.x) - width / 2.0).hypot(mean(|it| it.y) - height / 2.0);
        (code.getText().to_owned(), distance / width)
    });
    found.collect()
}
