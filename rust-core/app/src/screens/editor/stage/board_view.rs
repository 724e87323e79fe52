//! The board on the editor's stage, for the eye and for screen readers.

use std::collections::BTreeMap;

use pawgram_art::{Art, palette};
use pawgram_rules::mice::Wall;
use pawgram_rules::turtles::Tile;
use pawgram_rules::{Direction, Square};
use pawgram_words::{Message, msg};

use super::action::Action;
use super::editing::Editing;
use super::viewport::Viewport;
use crate::boundary::KeyboardKey;
use crate::play::{
    SquareOrLine, animal_facing, cheese_place, degrees, describe_square, direction_name,
    draw_label, draw_numbers, draw_wall, line_name, numbers_of, square_id,
};
use crate::screens::editor::canvas::{Paint, Piece, Tool};
use crate::screens::editor::verdict::BoardVerdict;
use crate::ui::{Layer, Pointable, Rect, Scene, ViewContext};

pub(super) fn draw_board(
    editing: &Editing,
    viewport: Viewport,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let label_at = |square| editing.canvas.maze().and_then(|maze| maze.rules().label_at(square));
    let mut scenery = *editing.canvas.kit().scenery;
    scenery.floor.rotate_left(usize::from(viewport.origin.column + viewport.origin.row) % 2);
    viewport.board.draw_floor(&scenery, scene);
    for square in viewport.squares() {
        let Some((paint, place)) =
            editing.canvas.surface().paint_at(square).zip(viewport.square(square))
        else {
            continue;
        };
        let (layer, place) = match paint {
            Paint::Tile(Tile::Puddle) | Paint::Pad => (Layer::Ground, place.scaled(0.94)),
            Paint::Tile(_) => (Layer::Piece, place.scaled(0.96)),
            Paint::Cheese => (Layer::Piece, cheese_place(place, label_at(square).is_some())),
        };
        let is_hidden = paint == Paint::Cheese
            && editing.canvas.maze().is_some_and(|maze| maze.rules().hide_cheese);
        scene
            .picture(("paint", paint, square), layer, paint.art(), place)
            .faded(if is_hidden { 0.6 } else { 1.0 })
            .pops();
    }
    for (square, place) in viewport.squares().filter_map(|at| Some((at, viewport.square(at)?))) {
        if let Some(text) = label_at(square) {
            draw_label(square, text, place, scene);
        }
        draw_numbers(
            numbers_of(square, editing.canvas.maze().map_or(&[], |maze| maze.order())),
            place,
            scene,
            cx,
        );
    }
    for &wall in editing.canvas.surface().walls() {
        if let Some(centre) = viewport.line_centre(wall) {
            draw_wall(("wall", wall), wall, centre, viewport.board, scene).pops();
        }
    }
    draw_pieces(editing, viewport, scene);
    draw_trail(editing, viewport, scene);
    if let Some(place) = editing.stone_in_the_way().and_then(|stone| viewport.square(stone)) {
        scene.picture("in-the-way", Layer::Effect, Art::BoardTarget, place.scaled(1.08)).pops();

        scene
            .picture("eraser-hint", Layer::Effect, Art::ButtonEraser, eraser_badge(place))
            .raised(1)
            .pops();
    }
}

fn eraser_badge(square: Rect) -> Rect {
    Rect::square(square.at(0.85, 0.15), square.width * 0.6)
}

fn draw_pieces(editing: &Editing, viewport: Viewport, scene: &mut Scene<Action>) {
    for (piece, at, facing) in editing.canvas.surface().pieces() {
        let Some(place) = viewport.square(at) else { continue };
        let (seat, animal) = (piece.seat(), editing.animal(piece.seat()));
        if editing.tool.piece(editing.seat) == Some(piece) {
            scene.plate("spot", Layer::Trail, palette::GOLD, place.width, place).pops();
        }
        match facing {
            // A new prop for each facing, since easing from 270 degrees to 0 spins backwards.
            Some(way) => scene
                .picture(("animal", animal, way), Layer::Animal, animal.top(), place.scaled(0.96))
                .turned(degrees(way)),
            None => scene.picture(("jewel", seat), Layer::Piece, animal.goal(), place.scaled(0.78)),
        }
        .pops();
    }
}

/// Paw prints show the chosen turtle's best way, which bends as the board is painted.
fn draw_trail(editing: &Editing, viewport: Viewport, scene: &mut Scene<Action>) {
    let Some(BoardVerdict::Sound { trails, .. }) = editing.check.shown() else { return };
    let prints: BTreeMap<Square, Direction> =
        trails.get(editing.seat).into_iter().flatten().copied().collect();
    for (square, facing) in prints {
        if let Some(place) =
            viewport.square(square).filter(|_| editing.canvas.piece_at(square).is_none())
        {
            scene
                .picture(("paw", square), Layer::Trail, Art::BoardPaw, place.scaled(0.85))
                .turned(degrees(facing))
                .pops();
        }
    }
}

pub(super) fn describe_board(editing: &Editing, viewport: Viewport, scene: &mut Scene<Action>) {
    for (square, place) in viewport.squares().filter_map(|at| Some((at, viewport.square(at)?))) {
        let target = scene.target(&square_id(square), describe(editing, square), place);
        if editing.tool != Tool::Wall {
            target.on_choose(Action::Dab(SquareOrLine::Square(square)));
        }
    }
    for (line, centre) in viewport.lines() {
        let has_wall = editing.canvas.has_wall(line);
        if editing.tool == Tool::Wall || (editing.tool == Tool::Eraser && has_wall) {
            let (place, spot) =
                (SquareOrLine::Line(line), Rect::square(centre, viewport.board.side * 0.45));
            let target = scene.target(&place.id(), line_name(line), spot);
            target.on_choose(Action::Dab(place)).selected(has_wall);
        }
    }
    scene.surface("board", viewport.board.area()).on_drag(Action::Stroke);
    // It wears an eraser, which looks like a button.
    if let Some(stone) = editing.stone_in_the_way()
        && let Some(place) = viewport.square(stone)
    {
        scene.surface("in-the-way", eraser_badge(place)).on_tap(Some(Action::RubOut(stone)));
        // So does its ring, and another stone there would change nothing.
        if editing.tool == Tool::Brush(Paint::Tile(Tile::Stone)) {
            scene.surface("ringed", place).on_tap(Some(Action::RubOut(stone)));
        }
    }
}

pub(super) fn describe(editing: &Editing, square: Square) -> Message {
    let name = |(piece, _, facing): (Piece, Square, Option<Direction>)| {
        let animal = editing.animal(piece.seat());
        match facing {
            Some(way) => animal_facing(animal.name(), way),
            None => msg::jewel_of(animal.name()),
        }
    };
    let is_walled = |way: &Direction| {
        let next = editing.canvas.surface().size().step(square, *way);
        let line = next.and_then(|next| Wall::new(square, next).ok());
        line.is_some_and(|line| editing.canvas.has_wall(line))
    };
    let pieces =
        editing.canvas.surface().pieces().into_iter().filter(|&(_, at, _)| at == square).map(name);
    let walls = Direction::ALL.into_iter().filter(is_walled);
    let walls = walls.map(|way| msg::wall_to(direction_name(way)));
    let paint = editing.canvas.surface().paint_at(square).map(Paint::name);
    let maze = editing.canvas.maze();
    let numbers: Vec<Message> = numbers_of(square, maze.map_or(&[], |maze| maze.order()))
        .map(msg::thing_numbered_cheese)
        .collect();
    let label = maze.and_then(|maze| maze.rules().label_at(square)).map(msg::thing_label);
    describe_square(
        square,
        pieces.chain(label).chain(paint.filter(|_| numbers.is_empty())).chain(numbers).chain(walls),
    )
}

pub(super) fn draw_arrows(viewport: Viewport, scene: &mut Scene<Action>) {
    for (way, id, art, key) in [
        (Direction::North, "pan-up", Art::ButtonUp, KeyboardKey::Up),
        (Direction::West, "pan-left", Art::ButtonPageBack, KeyboardKey::Left),
        (Direction::East, "pan-right", Art::ButtonPageNext, KeyboardKey::Right),
        (Direction::South, "pan-down", Art::ButtonDown, KeyboardKey::Down),
    ] {
        if let Some(place) = viewport.arrow(way) {
            let label = msg::editor_pan(direction_name(way));
            let action = viewport.panned(way).map(|_| Action::Pan(way));
            scene.button(id, art, label, place, action).shortcut(Some(key));
        }
    }
}
