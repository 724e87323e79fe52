//! Where a board's squares are, and its floor.

use pawgram_art::{Art, palette};
use pawgram_rules::{Direction, Size, Square};

use crate::ui::{Layer, Point, Prop, Rect, Scene, Scenery};

/// The frame's width, in squares.
const RIM: f32 = 0.13;
const LARGEST_SQUARE: f32 = 170.0;

#[derive(Clone, Copy)]
pub(crate) struct BoardView {
    size: Size,
    area: Rect,
    /// The side of a square.
    pub(crate) side: f32,
}

impl BoardView {
    pub(crate) fn fitting_side(size: Size, room: Rect) -> f32 {
        let (columns, rows) = (f32::from(size.columns()), f32::from(size.rows()));
        (room.width / (columns + 2.0 * RIM)).min(room.height / (rows + 2.0 * RIM))
    }

    /// The width and height of a board with its frame.
    pub(crate) fn extent(size: Size, side: f32) -> Point {
        Point::new(f32::from(size.columns()) + 2.0 * RIM, f32::from(size.rows()) + 2.0 * RIM) * side
    }

    /// As large as fits in `room`. Squares lie on whole pixels, so that no seams show.
    pub(crate) fn new(size: Size, room: Rect, density: f32) -> Self {
        let (columns, rows) = (f32::from(size.columns()), f32::from(size.rows()));
        let snap = |length: f32| (length * density).floor() / density;
        let side = snap(Self::fitting_side(size, room).min(LARGEST_SQUARE)).max(1.0);
        let area = Rect::around(room.centre(), side * columns, side * rows);
        Self { size, area: Rect { x: snap(area.x), y: snap(area.y), ..area }, side }
    }

    pub(crate) fn area(self) -> Rect {
        self.area
    }

    pub(crate) fn centre(self, square: Square) -> Point {
        let offset = Point::new(f32::from(square.column) + 0.5, f32::from(square.row) + 0.5);
        self.area.at(0.0, 0.0) + offset * self.side
    }

    pub(crate) fn square(self, square: Square) -> Rect {
        self.at(self.centre(square))
    }

    /// A square's worth of room, anywhere.
    pub(crate) fn at(self, centre: Point) -> Rect {
        Rect::square(centre, self.side)
    }

    /// One square's length that way.
    pub(crate) fn step(self, direction: Direction) -> Point {
        let (across, down) = direction.offset();
        Point::new(across.into(), down.into()) * self.side
    }

    /// Moved in as far as it must be, since the frame may reach to the edge of the screen.
    pub(crate) fn within_frame(self, place: Rect) -> Rect {
        let room = self.area.inset(-self.side * RIM);
        let (x, y) =
            (place.x.min(room.right() - place.width), place.y.min(room.bottom() - place.height));
        Rect { x: x.max(room.x), y: y.max(room.y), ..place }
    }

    /// The burst that is left where an animal has run into something.
    pub(crate) fn draw_bump<A: Clone>(
        self,
        from: Square,
        way: Direction,
        scene: &mut Scene<A>,
    ) -> &mut Prop {
        // On the thing, and not on the animal's face.
        let place = self.at(self.centre(from) + self.step(way) * 0.72).scaled(0.5);
        let is_at_edge = !self.area.contains(place.centre());
        let place = if is_at_edge {
            let beside_nose = place.centre() + self.step(way.right()) * 0.28;
            self.within_frame(Rect::square(beside_nose, (self.side * 0.36).min(36.0)))
        } else {
            place
        };
        scene.picture("bump", Layer::Effect, Art::EffectBump, place)
    }

    pub(crate) fn draw_floor<A: Clone>(self, scenery: &Scenery, scene: &mut Scene<A>) {
        let rim = (self.side * RIM).min(14.0);
        scene.plate("board-edge", Layer::Board, palette::INK, rim * 1.6, self.area.inset(-rim));
        scene
            .plate(
                "board-rim",
                Layer::Board,
                scenery.frame,
                rim * 1.3,
                self.area.inset(-rim * 0.72),
            )
            .raised(1);
        scene.plate("board-well", Layer::Board, palette::INK, 2.0, self.area.inset(-1.0)).raised(2);
        if let Some(corner) = scenery.corner.filter(|_| !scene.is_high_contrast()) {
            let frame = self.area.inset(-rim * 0.3);
            for (across, down) in [(0_u8, 0_u8), (1, 0), (0, 1), (1, 1)] {
                let place = Rect::square(frame.at(across.into(), down.into()), rim * 3.4);
                scene.picture(("corner", across, down), Layer::Ground, corner, place).raised(-4);
            }
        }
        for square in self.size.squares() {
            let (key, place) = (("floor", square), self.square(square));
            if scene.is_high_contrast() {
                scene.plate(key, Layer::Floor, palette::WHITE, 0.0, place.inset(0.75));
            } else {
                scene.picture(key, Layer::Floor, floor_tile(scenery.floor, square), place);
            }
        }
    }
}

pub(crate) fn floor_tile(tiles: [Art; 2], square: Square) -> Art {
    tiles[usize::from(square.column + square.row) % 2]
}
