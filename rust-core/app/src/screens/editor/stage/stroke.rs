//! A finger on the board. A stroke is shown as it goes, and saved when the finger lifts.

use pawgram_rules::Square;
use pawgram_sound::Noise;

use super::editing::Editing;
use super::viewport::Viewport;
use crate::play::SquareOrLine;
use crate::screens::editor::canvas::{Canvas, Paint, Piece, Tool};
use crate::state::Context;
use crate::ui::Point;

/// A quick finger is reported seldom, so its way is filled in at steps of this many squares.
const STEP: f32 = 0.2;
const MOST_STEPS: usize = 200;
/// A passing finger must come this near a line's middle, in squares, or corners would sprout walls.
const LINE_REACH: f32 = 0.3;

pub(super) struct Stroke {
    before: Canvas,
    finger: Point,
    gesture: Gesture,
}

#[derive(Clone, Copy)]
enum Gesture {
    Painting,
    /// With the label or the cheese, for as long as it stays on this square.
    Tapping(Square),
    /// An animal turns if it is let go where it was picked up, without having left.
    Carrying {
        piece: Piece,
        picked_up_at: Option<Square>,
    },
}

impl Stroke {
    /// `None` if there is nothing there for the tool.
    pub(super) fn under(
        finger: Point,
        viewport: Viewport,
        editing: &mut Editing,
        cx: &mut Context,
    ) -> Option<Self> {
        let reach = if editing.tool == Tool::Wall { 1.0 } else { LINE_REACH };
        Some(Self::begin(place_under(finger, reach, viewport, editing)?, finger, editing, cx))
    }

    /// Any tool but the eraser picks up the piece that it lands on.
    pub(super) fn begin(
        place: SquareOrLine,
        finger: Point,
        editing: &mut Editing,
        cx: &mut Context,
    ) -> Self {
        let square = if let SquareOrLine::Square(square) = place { Some(square) } else { None };
        let touched = square.and_then(|square| editing.canvas.piece_at(square));
        let before = editing.canvas.clone();
        let gesture = match (touched, editing.tool.piece(editing.seat)) {
            (Some(piece), _) if editing.tool == Tool::Eraser => {
                let mut canvas = before.clone();
                canvas.remove_player(piece.seat());
                show_with(canvas, Noise::Discard, editing, cx);
                Gesture::Painting
            }
            _ if editing.tool == Tool::Label => square.map_or(Gesture::Painting, Gesture::Tapping),
            (Some(piece), _) => {
                editing.seat = piece.seat();
                Gesture::Carrying { piece, picked_up_at: square }
            }
            (None, Some(piece)) => Gesture::Carrying { piece, picked_up_at: None },
            (None, None) => square
                .filter(|_| editing.tool == Tool::Brush(Paint::Cheese))
                .map_or(Gesture::Painting, Gesture::Tapping),
        };
        let mut stroke = Self { before, finger, gesture };
        stroke.reach(&[place], editing, cx);
        stroke
    }

    pub(super) fn carry_on(
        &mut self,
        finger: Point,
        viewport: Viewport,
        editing: &mut Editing,
        cx: &mut Context,
    ) {
        let last = std::mem::replace(&mut self.finger, finger);
        let steps = (last.distance(finger) / (viewport.board.side * STEP)).ceil() as usize;
        let steps = steps.min(MOST_STEPS);
        let way = (1..=steps).map(|step| last.towards(finger, step as f32 / steps as f32));
        let places: Vec<SquareOrLine> =
            way.filter_map(|point| place_under(point, LINE_REACH, viewport, editing)).collect();
        self.reach(&places, editing, cx);
    }

    pub(super) fn finish(self, editing: &mut Editing, cx: &mut Context) {
        if let Gesture::Carrying { piece: Piece::Animal(seat), picked_up_at: Some(_) } =
            self.gesture
        {
            let mut canvas = editing.canvas.clone();
            canvas.turn(seat);
            show_with(canvas, Noise::TurnRight, editing, cx);
        }
        if let (Gesture::Tapping(at), Some(maze)) = (self.gesture, editing.canvas.maze()) {
            if editing.tool == Tool::Label {
                editing.labelling =
                    Some((at, maze.rules().label_at(at).unwrap_or_default().to_owned()));
            } else if let Some(again) =
                maze.with_visit(at).filter(|_| editing.canvas == self.before)
            {
                show_with(Canvas(again), Noise::Wall, editing, cx);
            }
        }
        editing.commit(self.before, cx);
    }

    pub(super) fn cancel(self, editing: &mut Editing, cx: &mut Context) {
        editing.show(self.before, cx);
    }

    fn reach(&mut self, places: &[SquareOrLine], editing: &mut Editing, cx: &mut Context) {
        if let Gesture::Carrying { piece, picked_up_at } = &mut self.gesture {
            let Some(&SquareOrLine::Square(at)) = places.last() else { return };
            *picked_up_at = picked_up_at.filter(|&start| start == at);
            // From the board as it was, so that what the piece passes over comes back.
            let mut canvas = self.before.clone();
            if canvas.put(*piece, at) {
                show_with(canvas, Noise::Hop, editing, cx);
            }
            return;
        }
        if let Gesture::Tapping(at) = self.gesture
            && places.iter().any(|&place| place != SquareOrLine::Square(at))
        {
            self.gesture = Gesture::Painting;
        }
        let mut canvas = editing.canvas.clone();
        places.iter().for_each(|&place| canvas.apply(editing.tool, place));
        let noise = if editing.tool == Tool::Eraser { Noise::Discard } else { Noise::Wall };
        show_with(canvas, noise, editing, cx);
    }
}

fn place_under(
    finger: Point,
    line_reach: f32,
    viewport: Viewport,
    editing: &Editing,
) -> Option<SquareOrLine> {
    match (editing.tool, viewport.line_near(finger, line_reach)) {
        (Tool::Wall, line) => line.map(SquareOrLine::Line),
        (Tool::Eraser, Some(wall)) if editing.canvas.has_wall(wall) => {
            Some(SquareOrLine::Line(wall))
        }
        _ => viewport.square_under(finger).map(SquareOrLine::Square),
    }
}

fn show_with(canvas: Canvas, noise: Noise, editing: &mut Editing, cx: &mut Context) {
    if editing.show(canvas, cx) {
        cx.play(noise);
    }
}
