//! How bands that lie inside each other are told apart, in a tray and on a page.

/// The share of a line's height that a band or a card has, by how many bands it lies in.
pub(crate) fn nested_height(depth: usize) -> f32 {
    [1.0, 0.84, 0.7, 0.58][depth.min(3)]
}

/// Every other band is paler, so that a loop shows against a loop of its own kind.
pub(crate) fn nested_color(color: u32, depth: usize) -> u32 {
    let paler = |part: u8| u8::MAX - (u8::MAX - part) / 3;
    if depth % 2 == 1 { u32::from_be_bytes(color.to_be_bytes().map(paler)) } else { color }
}
