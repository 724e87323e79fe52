//! Finds the three ringed squares in the corners of a QR code.

use std::cmp::Reverse;

use super::photo::Photo;

/// Any line through a mark's centre is dark, light, dark, light and dark for this many modules.
const STRIPES: [f32; 5] = [1.0, 1.0, 3.0, 1.0, 1.0];
/// A dense code shows a few look-alikes, which fewer rows cross.
const LIKELIEST: usize = 8;
/// Marks are found from the top down, so only the latest can be crossed again.
const RECENT: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) centre: [f32; 2],
    /// Pixels to a module, along the photo's rows and columns.
    pub(super) module: f32,
    crossings: usize,
}

/// Sets of the top left, top right and bottom left marks in a levelled photo, the likeliest first.
pub(super) fn find(photo: &Photo) -> Vec<[Mark; 3]> {
    let mut marks = all_marks(photo);
    marks.sort_by_key(|mark| Reverse(mark.crossings));
    marks.truncate(LIKELIEST);
    let mut sets = Vec::new();
    for &corner in &marks {
        for &right in &marks {
            sets.extend(marks.iter().map(|&below| [corner, right, below]).filter(is_square));
        }
    }
    sets.sort_by_key(|set| Reverse(set.iter().map(|mark| mark.crossings as u64).product::<u64>()));
    sets
}

/// Roughly, and clockwise.
fn is_square([corner, right, below]: &[Mark; 3]) -> bool {
    let ([ax, ay], [bx, by]) = (corner.way_to(right), corner.way_to(below));
    let (across, down) = (ax.hypot(ay), bx.hypot(by));
    let are_alike = |one: f32, other: f32| one.max(other) < 1.7 * one.min(other);
    ax * by - ay * bx > 0.85 * across * down
        && are_alike(across, down)
        && are_alike(corner.module, right.module)
        && are_alike(corner.module, below.module)
}

fn all_marks(photo: &Photo) -> Vec<Mark> {
    let (mut marks, mut edges) = (Vec::<Mark>::new(), Vec::new());
    for y in 0..photo.height {
        let is_dark = |x: usize| photo.is_dark(x, y);
        edges.clear();
        // Dark runs begin at the even edges.
        edges.extend((0..=photo.width).filter(|&x| is_dark(x) != is_dark(x.wrapping_sub(1))));
        for edges in edges.windows(6).step_by(2).filter(|edges| measure(edges).is_some()) {
            let x = (edges[2] + edges[3]) / 2;
            let Some(found) = Mark::at(photo, x, y, edges[5] - edges[0]) else { continue };
            match marks.iter_mut().rev().take(RECENT).find(|mark| mark.is_at(&found)) {
                Some(mark) => mark.take_in(&found),
                None => marks.push(found),
            }
        }
    }
    marks
}

/// The centre and module of the five stripes between `edges`, if they are those of a mark.
fn measure(edges: &[usize]) -> Option<(f32, f32)> {
    let &[a, b, _, _, e, f] = edges else { return None };
    // From the middle of the ring, which is the same however thickly it is printed.
    let module = (e + f - a - b) as f32 / 12.0;
    let mut stripes = edges.windows(2).map(|pair| (pair[1] - pair[0]) as f32).zip(STRIPES);
    stripes
        .all(|(found, wanted)| (found - wanted * module).abs() <= 0.5 * module + 0.5)
        .then_some(((a + b + e + f) as f32 / 4.0, module))
}

/// Measures the stripes on a line, outwards from its dark pixel `start`.
fn cross(start: usize, reach: usize, is_dark: impl Fn(usize) -> bool) -> Option<(f32, f32)> {
    let is_edge = |&at: &usize| is_dark(at) != is_dark(at.wrapping_sub(1));
    let mut before = (start.saturating_sub(reach)..=start).rev().filter(is_edge);
    let mut after = (start + 1..=start + reach).filter(is_edge);
    let (c, b, a) = (before.next()?, before.next()?, before.next()?);
    measure(&[a, b, c, after.next()?, after.next()?, after.next()?]).filter(|_| is_dark(start))
}

impl Mark {
    fn at(photo: &Photo, x: usize, y: usize, reach: usize) -> Option<Self> {
        let (y, down) = cross(y, reach, |y| photo.is_dark(x, y))?;
        let (x, across) = cross(x, reach, |x| photo.is_dark(x, y as usize))?;
        // Few look-alikes are striped on the slant as well.
        let slant = |at: usize| {
            let shifted = |from: f32| (from as usize).wrapping_add(at).wrapping_sub(reach);
            photo.is_dark(shifted(x), shifted(y))
        };
        let crossings = if cross(reach, reach, slant).is_some() { 4 } else { 1 };
        Some(Self { centre: [x, y], module: (across + down) / 2.0, crossings })
    }

    pub(super) fn way_to(&self, other: &Self) -> [f32; 2] {
        [other.centre[0] - self.centre[0], other.centre[1] - self.centre[1]]
    }

    fn is_at(&self, other: &Self) -> bool {
        self.way_to(other).iter().all(|distance| distance.abs() < 2.0 * self.module)
    }

    fn take_in(&mut self, again: &Self) {
        self.crossings += again.crossings;
        let share = again.crossings as f32 / self.crossings as f32;
        let [dx, dy] = self.way_to(again);
        self.centre = [self.centre[0] + dx * share, self.centre[1] + dy * share];
        self.module += (again.module - self.module) * share;
    }
}
