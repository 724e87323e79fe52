//! A finger on the board. A stroke is shown as it goes, and saved when the finger lifts.

use pawgram_rules::Square;

use super::EditorScreen;
use super::lens::Lens;
use super::tool::Tool;
use crate::context::Context;
use crate::editor::Canvas;
use crate::editor::canvas::Piece;
use crate::mice::{Place, line_name};
use crate::sound::Noise;
use crate::stage::{DragStep, Point};

/// A quick finger is reported seldom, so its way is filled in at steps of this many squares.
const STEP: f32 = 0.2;
const MOST_STEPS: usize = 200;
/// A passing finger must come this near a line's middle, in squares, or corners would sprout walls.
const LINE_REACH: f32 = 0.3;

pub(super) struct Stroke {
    before: Canvas,
    finger: Point,
    grip: Grip,
}

#[derive(Clone, Copy)]
enum Grip {
    Painting,
    /// An animal turns if it is let go where it was picked up, without having left.
    Carrying {
        piece: Piece,
        picked_up_at: Option<Square>,
    },
}

impl EditorScreen {
    pub(super) fn follow(&mut self, step: DragStep, cx: &mut Context) {
        let lens = self.lens(cx);
        match step {
            DragStep::Start(finger) => {
                let reach = if self.tool == Tool::Wall { 1.0 } else { LINE_REACH };
                if let Some(place) = self.place_under(finger, reach, lens) {
                    self.begin(place, finger, cx);
                }
            }
            DragStep::Move(finger) => self.carry_on(finger, lens, cx),
            DragStep::Drop(finger) => {
                self.carry_on(finger, lens, cx);
                self.finish(cx);
            }
            DragStep::Cancel => self.cancel_stroke(cx),
        }
    }

    pub(super) fn dab(&mut self, place: Place, cx: &mut Context) {
        self.begin(place, Point::default(), cx);
        self.finish(cx);
        cx.announce(&match place {
            Place::Square(square) => self.describe(square),
            Place::Line(line) => line_name(line),
        });
    }

    pub(super) fn cancel_stroke(&mut self, cx: &mut Context) {
        if let Some(stroke) = self.stroke.take() {
            self.show(stroke.before, cx);
        }
    }

    fn place_under(&self, finger: Point, line_reach: f32, lens: Lens) -> Option<Place> {
        let line = lens.line_near(finger, line_reach);
        match (self.tool, line) {
            (Tool::Wall, _) => line.map(Place::Line),
            (Tool::Eraser, Some(wall)) if self.canvas.walls().contains(&wall) => {
                Some(Place::Line(wall))
            }
            _ => lens.square_under(finger).map(Place::Square),
        }
    }

    /// Any tool but the eraser picks up the piece that it lands on.
    fn begin(&mut self, place: Place, finger: Point, cx: &mut Context) {
        let square = if let Place::Square(square) = place { Some(square) } else { None };
        let touched = square.and_then(|square| self.canvas.piece_at(square));
        let before = self.canvas.clone();
        let grip = match (touched, self.tool.piece(self.seat)) {
            (Some(piece), _) if self.tool == Tool::Eraser => {
                let mut canvas = before.clone();
                canvas.remove_player(piece.seat());
                self.show_with(canvas, Noise::Discard, cx);
                Grip::Painting
            }
            (Some(piece), _) => {
                self.seat = piece.seat();
                Grip::Carrying { piece, picked_up_at: square }
            }
            (None, Some(piece)) => Grip::Carrying { piece, picked_up_at: None },
            (None, None) => Grip::Painting,
        };
        self.stroke = Some(Stroke { before, finger, grip });
        self.reach(&[place], cx);
    }

    fn carry_on(&mut self, finger: Point, lens: Lens, cx: &mut Context) {
        let Some(stroke) = &mut self.stroke else { return };
        let last = std::mem::replace(&mut stroke.finger, finger);
        let steps = (last.distance(finger) / (lens.board.side * STEP)).ceil() as usize;
        let steps = steps.min(MOST_STEPS);
        let way = (1..=steps).map(|step| last.towards(finger, step as f32 / steps as f32));
        let places: Vec<Place> =
            way.filter_map(|point| self.place_under(point, LINE_REACH, lens)).collect();
        self.reach(&places, cx);
    }

    fn reach(&mut self, places: &[Place], cx: &mut Context) {
        let Some(stroke) = &mut self.stroke else { return };
        if let Grip::Carrying { piece, picked_up_at } = &mut stroke.grip {
            let Some(&Place::Square(at)) = places.last() else { return };
            *picked_up_at = picked_up_at.filter(|&start| start == at);
            // From the board as it was, so that what the piece passes over comes back.
            let mut canvas = stroke.before.clone();
            if canvas.put(*piece, at) {
                self.show_with(canvas, Noise::Hop, cx);
            }
            return;
        }
        let mut canvas = self.canvas.clone();
        for &place in places {
            match (self.tool, place) {
                (Tool::Brush(paint), Place::Square(at)) => canvas.paint(at, paint),
                (Tool::Wall, Place::Line(line)) => canvas.build_wall(line),
                (Tool::Eraser, Place::Square(at)) => canvas.erase(at),
                (Tool::Eraser, Place::Line(line)) => canvas.remove_wall(line),
                _ => {}
            }
        }
        let noise = if self.tool == Tool::Eraser { Noise::Discard } else { Noise::Wall };
        self.show_with(canvas, noise, cx);
    }

    fn finish(&mut self, cx: &mut Context) {
        let Some(Stroke { before, grip, .. }) = self.stroke.take() else { return };
        if let Grip::Carrying { piece: Piece::Animal(seat), picked_up_at: Some(_) } = grip {
            let mut canvas = self.canvas.clone();
            canvas.turn(seat);
            self.show_with(canvas, Noise::TurnRight, cx);
        }
        self.commit(before, cx);
    }

    fn show_with(&mut self, canvas: Canvas, noise: Noise, cx: &mut Context) {
        if self.show(canvas, cx) {
            cx.play(noise);
        }
    }
}
