use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};

use resvg::tiny_skia::{self, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::drawing::{Area, Drawing, Part};
use crate::files::SVG_FILES;
use crate::raster::{MAX_PIXELS, Raster};

/// Rasterises pictures, on any thread and without the lock that touches need.
#[derive(Default)]
pub struct Rasteriser {
    /// Those of the page in view, by picture id.
    drawings: Mutex<HashMap<u32, Arc<Drawing>>>,
}

impl Rasteriser {
    /// Forgets those that it had.
    pub fn set_drawings(&self, drawings: HashMap<u32, Arc<Drawing>>) {
        *self.drawings.lock().unwrap_or_else(PoisonError::into_inner) = drawings;
    }

    /// Premultiplied RGBA, row by row.
    pub fn rasterise(&self, picture: Raster) -> Option<Vec<u8>> {
        let Raster { id, width, height } = picture;
        if width.max(height) > MAX_PIXELS {
            return None;
        }
        let mut pixmap = Pixmap::new(width, height)?;
        if let Some(tree) = parse(id as usize) {
            let whole = Area { x: 0.0, y: 0.0, width: width as f32, height: height as f32 };
            render(&tree, whole, Transform::identity(), &mut pixmap);
        } else {
            let drawings = self.drawings.lock().unwrap_or_else(PoisonError::into_inner);
            let drawing = Arc::clone(drawings.get(&id)?);
            drop(drawings);
            paint(&drawing, &mut pixmap)?;
        }
        Some(pixmap.take())
    }
}

fn parse(file: usize) -> Option<Tree> {
    Tree::from_str(SVG_FILES.get(file)?, &Options::default(), &Resolvers::default()).ok()
}

fn render(tree: &Tree, place: Area, transform: Transform, pixmap: &mut Pixmap) {
    let (across, down) = (place.width / tree.size().width(), place.height / tree.size().height());
    let transform = transform.pre_translate(place.x, place.y).pre_scale(across, down);
    resvg::render(tree, transform, &mut pixmap.as_mut());
}

fn paint(drawing: &Drawing, pixmap: &mut Pixmap) -> Option<()> {
    let scale = Transform::from_scale(
        pixmap.width() as f32 / drawing.width,
        pixmap.height() as f32 / drawing.height,
    );
    let mut trees = HashMap::new();
    for part in &drawing.parts {
        match *part {
            Part::Art { art, place, degrees } => {
                let tree = match trees.entry(art) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(parse(art as usize)?),
                };
                let (x, y) = (place.x + place.width * 0.5, place.y + place.height * 0.5);
                render(tree, place, scale.pre_rotate_at(degrees, x, y), pixmap);
            }
            Part::Block { color, place } => {
                // Smoothed edges would leave seams between neighbouring blocks.
                let paint = Paint { anti_alias: false, ..solid(color) };
                let block =
                    tiny_skia::Rect::from_xywh(place.x, place.y, place.width, place.height)?;
                pixmap.fill_rect(block, &paint, scale, None);
            }
            Part::Pill { color, place } => {
                let (radius, mut line) = (place.width.min(place.height) / 2.0, PathBuilder::new());
                line.move_to(place.x + radius, place.y + radius);
                line.line_to(place.x + place.width - radius, place.y + place.height - radius);
                let stroke =
                    Stroke { width: 2.0 * radius, line_cap: LineCap::Round, ..Stroke::default() };
                pixmap.stroke_path(&line.finish()?, &solid(color), &stroke, scale, None);
            }
        }
    }
    Some(())
}

fn solid(color: u32) -> Paint<'static> {
    let ([alpha, red, green, blue], mut paint) = (color.to_be_bytes(), Paint::default());
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_draws_something_and_uses_nothing_slow_or_unsupported() {
        for (id, svg) in SVG_FILES.iter().enumerate() {
            let picture = Raster { id: id as u32, width: 32, height: 32 };
            let pixels = Rasteriser::default().rasterise(picture).expect(svg);
            assert!(pixels.iter().any(|&byte| byte > 0), "{svg}");
            for tag in ["<text", "<filter", "<image", "<mask"] {
                assert!(!svg.contains(tag), "{tag} in {svg}");
            }
        }
    }

    #[test]
    fn a_pill_keeps_to_its_place_whether_it_lies_or_stands() {
        for (width, height) in [(20.0, 8.0), (8.0, 20.0)] {
            let (mut drawing, mut pixmap) =
                (Drawing::new(20.0, 20.0), Pixmap::new(20, 20).unwrap());
            drawing.fill_pill(0xFF00_0000, Area { x: 0.0, y: 0.0, width, height });
            paint(&drawing, &mut pixmap).unwrap();
            let is_filled = |x, y| pixmap.pixel(x, y).unwrap().alpha() > 0;
            assert_eq!([is_filled(16, 4), is_filled(4, 16)], [width > height, height > width]);
        }
    }

    #[test]
    fn an_unknown_empty_or_huge_picture_is_refused() {
        for (id, width) in [(u32::MAX, 8), (0, 0), (0, 100_000)] {
            assert_eq!(Rasteriser::default().rasterise(Raster { id, width, height: 8 }), None);
        }
    }
}
