//! Lays a grid over a code, moves its corners until the fixed patterns line up, and decodes it.

use std::panic::catch_unwind;

use qrcode::canvas::{Canvas, Module};
use qrcode::{Color, EcLevel, Version};
use rqrr::{Grid, SimpleGrid};

use super::marks::Mark;
use super::photo::Photo;

/// The centres of the corner marks in pixels, clockwise from the top left. The third has no mark.
type Corners = [[f32; 2]; 4];

/// From a code's edge to the centre of a corner mark, in modules.
const INSET: f32 = 3.5;
/// How far the unmarked corner is looked for, in modules.
const REACH: i16 = 10;

/// The text of the code that has these marks.
pub(super) fn read(photo: &Photo, [corner, right, below]: [Mark; 3]) -> Option<String> {
    // A mark that looks smaller is further away, which shows where the unmarked corner is.
    let depth = |mark: Mark| mark.module.powf(-2.0 / 3.0);
    let unmarked = [0, 1].map(|axis| {
        let weighed = |mark: Mark| depth(mark) * mark.centre[axis];
        (weighed(right) + weighed(below) - weighed(corner))
            / (depth(right) + depth(below) - depth(corner))
    });
    let corners = [corner.centre, right.centre, unmarked, below.centre];
    let modules_to = |mark: Mark| {
        // A turned mark looks wider along a row than it is.
        let [x, y] = corner.way_to(&mark);
        (x * x + y * y) / x.abs().max(y.abs()) / (corner.module * mark.module).sqrt()
    };
    let side = (modules_to(right) + modules_to(below)) / 2.0 + 2.0 * INSET;
    let likeliest = ((side - 17.0) / 4.0).round() as i16;
    let versions = [0, -1, 1, -2, 2].map(|off| likeliest.saturating_add(off));
    let mut versions = versions.into_iter().filter(|version| (1..=40).contains(version));
    versions.find_map(|version| Fitting::new(photo, version).read(corners))
}

struct Fitting<'a> {
    photo: &'a Photo,
    side: usize,
    /// The modules that are the same in every code of this size, and whether each is dark.
    fixed: Vec<(usize, usize, bool)>,
}

impl<'a> Fitting<'a> {
    fn new(photo: &'a Photo, version: i16) -> Self {
        let version = Version::Normal(version);
        let mut canvas = Canvas::new(version, EcLevel::M);
        canvas.draw_all_functional_patterns();
        let side = version.width();
        let modules = (0..side).flat_map(|row| (0..side).map(move |column| (column, row)));
        let fixed = modules.filter_map(|(column, row)| match canvas.get(column, row) {
            Module::Masked(colour) => Some((column as usize, row as usize, colour == Color::Dark)),
            _ => None,
        });
        Self { photo, side: side as usize, fixed: fixed.collect() }
    }

    fn read(&self, rough: Corners) -> Option<String> {
        let [[left, top], [right, bottom], ..] = rough;
        let module = (right - left).hypot(bottom - top) / self.side as f32;
        let mut corners = self.best_near(rough, 2, REACH * 3 / 2, module / 1.5);
        for step in [0.4, 0.3, 0.2, 0.1] {
            for corner in 0..4 {
                corners = self.best_near(corners, corner, 2, module * step);
            }
        }
        let projection = Projection::onto(corners);
        let grid = SimpleGrid::from_func(self.side, |column, row| {
            self.grey(&projection, column, row) < Photo::MIDDLE
        });
        // rqrr asserts things that a made-up code need not keep to.
        catch_unwind(|| Grid::new(grid).decode().ok()).ok().flatten().map(|(_, text)| text)
    }

    /// Tries one corner at up to `reach` steps each way.
    fn best_near(&self, corners: Corners, corner: usize, reach: i16, step: f32) -> Corners {
        let offsets = || (-reach..=reach).map(|steps| f32::from(steps) * step);
        let moved = |dx, dy| {
            let mut moved = corners;
            moved[corner] = [corners[corner][0] + dx, corners[corner][1] + dy];
            moved
        };
        let tried = offsets().flat_map(|dx| offsets().map(move |dy| moved(dx, dy)));
        tried.max_by_key(|&corners| self.likeness(corners)).unwrap_or(corners)
    }

    fn likeness(&self, corners: Corners) -> u32 {
        let projection = Projection::onto(corners);
        let agreement = |&(column, row, is_dark): &(usize, usize, bool)| {
            let grey = self.grey(&projection, column, row);
            u32::from(if is_dark { !grey } else { grey })
        };
        self.fixed.iter().map(agreement).sum()
    }

    fn grey(&self, projection: &Projection, column: usize, row: usize) -> u8 {
        let share = |index: usize| (index as f32 + 0.5 - INSET) / (self.side as f32 - 2.0 * INSET);
        let [x, y] = projection.map([share(column), share(row)]);
        self.photo.at(x as usize, y as usize)
    }
}

/// How the unit square looks in perspective.
struct Projection {
    origin: [f32; 2],
    across: [f32; 2],
    down: [f32; 2],
    depth: [f32; 2],
}

impl Projection {
    fn onto([origin, right, far, below]: Corners) -> Self {
        let minus = |one: [f32; 2], other: [f32; 2]| [one[0] - other[0], one[1] - other[1]];
        let cross = |one: [f32; 2], other: [f32; 2]| one[0] * other[1] - one[1] * other[0];
        let (to_right, to_below) = (minus(right, far), minus(below, far));
        let (skew, area) = (minus(minus(origin, right), to_below), cross(to_right, to_below));
        let depth = [cross(skew, to_below) / area, cross(to_right, skew) / area];
        let towards = |end: [f32; 2], depth: f32| minus(end.map(|it| it * (1.0 + depth)), origin);
        Self { origin, across: towards(right, depth[0]), down: towards(below, depth[1]), depth }
    }

    fn map(&self, [u, v]: [f32; 2]) -> [f32; 2] {
        let depth = 1.0 + self.depth[0] * u + self.depth[1] * v;
        let along = |axis: usize| self.origin[axis] + self.across[axis] * u + self.down[axis] * v;
        [along(0) / depth, along(1) / depth]
    }
}
