//! The board as targets: its squares in words, and the places that can be picked.

use pawgram_rules::mice::{Position, Wall};
use pawgram_rules::{Direction, Square};
use pawgram_words::{Message, msg};

use super::action::{Action, MouseAction};
use super::game::CheeseChase;
use super::picking::Picking;
use super::turns::MousePlay;
use crate::play::{
    BoardView, SquareOrLine, animal_facing, describe_square, direction_name, line_name, square_id,
};
use crate::ui::{Need, Pointable, Rect, Scene};

pub(super) fn describe_board(chase: &CheeseChase, board: BoardView, scene: &mut Scene<Action>) {
    let picking = chase.picking.as_ref();
    let (places, preview) =
        (picking.map_or(&[][..], |it| &it.places), picking.and_then(|it| it.preview));
    let lines = || {
        places.iter().filter_map(|&place| match place {
            SquareOrLine::Line(line) => Some(line),
            SquareOrLine::Square(_) => None,
        })
    };
    let is_by_square = picking.is_some_and(Picking::has_many_lines);
    let offer = |line: Wall, scene: &mut Scene<Action>| {
        let place = SquareOrLine::Line(line);
        let spot = Rect::square(place.centre(board), board.side * 0.45);
        scene
            .target(&place.id(), line_name(line), spot)
            .on_choose(Action::Own(MouseAction::Pick(place)))
            .selected(preview == Some(place));
    };
    let beside = picking.and_then(|it| it.beside);
    let is_beside = |line: &Wall| beside.is_some_and(|square| line.squares().contains(&square));
    for square in chase.play.game.position().size().squares() {
        let (things, place) = (things_on(&chase.play, square), SquareOrLine::Square(square));
        let need = if things.is_empty() { Need::Spare } else { Need::Usual };
        let target =
            scene.target(&square_id(square), describe_square(square, things), board.square(square));
        if places.contains(&place) {
            target
                .on_choose(Action::Own(MouseAction::Pick(place)))
                .selected(preview == Some(place));
        } else if is_by_square && lines().any(|line| line.squares().contains(&square)) {
            target
                .on_choose(Action::Own(MouseAction::PickBeside(square)))
                .selected(beside == Some(square));
        } else if chase.pads_answer() && chase.play.game.position().pads().contains(&square) {
            target.on_choose(Action::Own(MouseAction::TouchPad(square)));
        } else {
            target.needed(need);
        }
        if beside == Some(square) {
            lines().filter(is_beside).for_each(|line| offer(line, scene));
        }
    }
    let is_shown = |line: &Wall| {
        [preview, picking.and_then(Picking::example)].contains(&Some(SquareOrLine::Line(*line)))
    };
    lines()
        .filter(|line| !is_beside(line) && (!is_by_square || is_shown(line)))
        .for_each(|line| offer(line, scene));
    if picking.is_some() {
        scene.surface("board", board.area()).on_drag(|step| Action::Own(MouseAction::Aim(step)));
    }
}

fn things_on(play: &MousePlay, square: Square) -> Vec<Message> {
    let (position, mut things) = (play.game.position(), Vec::new());
    for (seat, mouse) in position.mice().iter().enumerate().filter(|(_, mouse)| !mouse.has_left) {
        if mouse.at == square {
            things.push(animal_facing(play.table.name(seat), mouse.facing));
        }
        if mouse.home == square {
            things.push(msg::home_of(play.table.name(seat)));
        }
    }
    things.extend(position.cheese().contains(&square).then(msg::thing_cheese));
    things.extend(pad_and_walls(position, square));
    things
}

pub(super) fn pad_and_walls(position: &Position, square: Square) -> Vec<Message> {
    let mut things: Vec<Message> =
        position.pads().contains(&square).then(msg::thing_pad).into_iter().collect();
    let is_walled = |way: &Direction| {
        position
            .size()
            .step(square, *way)
            .and_then(|next| position.wall_between(square, next))
            .is_some()
    };
    let walls = Direction::ALL.into_iter().filter(is_walled);
    things.extend(walls.map(|way| msg::wall_to(direction_name(way))));
    things
}
