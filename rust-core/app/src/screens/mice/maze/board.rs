//! A maze, for the eye and for screen readers.

use pawgram_art::palette;
use pawgram_rules::Square;
use pawgram_rules::mice::{Event, MazeRun, Position, Preview};
use pawgram_words::{Message, msg};

use super::action::{Action, MazeAction};
use super::runs::MazePlay;
use crate::play::{
    BoardView, SquareOrLine, animal_facing, cheese_place, describe_square, draw_animal, draw_label,
    draw_numbers, numbers_of, square_id,
};
use crate::screens::mice::beats::MouseBeat;
use crate::screens::mice::picking::Picking;
use crate::screens::mice::pieces::{draw_cheese, draw_ghost, draw_pads, draw_preview, draw_walls};
use crate::screens::mice::pose::pose_of;
use crate::screens::mice::spoken_board::pad_and_walls;
use crate::ui::{Layer, Need, Scene, ViewContext, ease};

pub(super) fn draw_board(
    play: &MazePlay,
    picking: Option<&Picking>,
    board: BoardView,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (position, beat) =
        (play.shown_position(), play.table.playback.current().map(|(_, beat, time)| (beat, time)));
    let (mouse, liveliness) = (position.mice()[0], if cx.reduced_motion() { 0.0 } else { 1.0 });
    draw_pads(position, beat, liveliness, board, scene);
    draw_walls(position, beat, picking, board, scene);
    for label in &play.maze.labels {
        draw_label(label.at, &label.text, board.square(label.at), scene);
    }
    for at in position.size().squares() {
        draw_cheese_on(at, play, beat, board, scene, cx);
    }

    let event = match beat {
        Some((MouseBeat::Card(event), time)) => Some((event, time)),
        _ => None,
    };
    let mut pose = pose_of(0, mouse, event, position, liveliness, board);

    // It stays until the run is taken back, or a crash after the last cheese would look like a win.
    let ended = play.run.as_ref().filter(|_| !play.table.playback.is_busy());
    if let Some(way) = ended.and_then(|run| play.way_of_crash(run)) {
        board.draw_bump(mouse.at, way, scene);
    }
    if let Some((MouseBeat::Crash(way, _), time)) = beat {
        board.draw_bump(mouse.at, way, scene).scaled(1.0 + ease::arc(time)).faded(4.0 * time);
        pose.centre =
            pose.centre + board.step(way) * (0.2 * ease::arc(ease::between(time, 0.0, 0.5)));
    }
    let goal = position.cheese().first().copied().filter(|_| !play.maze.hide_cheese);
    draw_animal(&play.table, 0, (pose, 0), goal, board, scene, cx);

    if let Some(picking) = picking {
        draw_preview(picking, board, scene);
    }
    let (cards, has_ghost) =
        (play.table.ghost_cards(0), !play.table.chair(0).no_ghost || picking.is_some());
    if has_ghost && play.may_run() && !cards.is_empty() {
        let MazeRun { trace, position, crash, .. } = play.level.preview_maze(&cards);
        draw_ghost(
            &Preview { trace, position, fault: crash },
            &cards,
            (mouse.facing, play.table.animal(0)),
            |square| !play.maze.hide_cheese && play.position().cheese().contains(&square),
            board,
            scene,
        );
    }
}

/// Hidden cheese shows only while it is taken, and then leaves its square lit.
fn draw_cheese_on(
    at: Square,
    play: &MazePlay,
    beat: Option<(MouseBeat, f32)>,
    board: BoardView,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (position, square) = (play.shown_position(), board.square(at));
    let count = |cheese: &[Square]| cheese.iter().filter(|&&it| it == at).count();
    let is_being_taken =
        matches!(beat, Some((MouseBeat::Card(Event::TookCheese { at: taken }), _)) if taken == at);
    if position.cheese().contains(&at) && (!play.maze.hide_cheese || is_being_taken) {
        draw_cheese(
            at,
            cheese_place(square, play.maze.label_at(at).is_some() && !is_being_taken),
            beat,
            board,
            scene,
        );
    }
    if !play.maze.hide_cheese {
        draw_numbers(numbers_left(at, play, position), square, scene, cx);
    } else if count(position.cheese()) < count(&play.level.setup().cheese) {
        scene
            .plate(
                ("found", at),
                Layer::Ground,
                palette::GOLD,
                board.side * 0.2,
                square.scaled(0.88),
            )
            .pops();
    }
}

fn numbers_left<'a>(
    at: Square,
    play: &'a MazePlay,
    position: &Position,
) -> impl Iterator<Item = usize> + use<'a> {
    let taken = position.mice()[0].cheese;
    numbers_of(at, &play.level.setup().cheese)
        .filter(move |&number| play.maze.in_order && number > taken)
}

pub(super) fn describe_board(
    play: &MazePlay,
    picking: Option<&Picking>,
    board: BoardView,
    scene: &mut Scene<Action>,
) {
    for square in play.level.size().squares() {
        let (things, place) = (things_on(square, play), SquareOrLine::Square(square));
        let need = if things.is_empty() { Need::Spare } else { Need::Usual };
        let target =
            scene.target(&square_id(square), describe_square(square, things), board.square(square));
        match picking.filter(|picking| picking.places.contains(&place)) {
            Some(picking) => target
                .on_choose(Action::Own(MazeAction::Pick(place)))
                .selected(picking.preview == Some(place)),
            None => target.needed(need),
        };
    }
    if picking.is_some() {
        scene.surface("board", board.area()).on_drag(|step| Action::Own(MazeAction::Aim(step)));
    }
}

fn things_on(square: Square, play: &MazePlay) -> Vec<Message> {
    let (position, mouse) = (play.position(), play.position().mice()[0]);
    let mut things = Vec::new();
    things.extend((mouse.at == square).then(|| animal_facing(play.table.name(0), mouse.facing)));
    things.extend(play.maze.label_at(square).map(msg::thing_label));
    match (play.maze.hide_cheese, play.maze.in_order) {
        (true, _) => {}
        (false, true) => {
            things.extend(numbers_left(square, play, position).map(msg::thing_numbered_cheese))
        }
        (false, false) => {
            things.extend(position.cheese().contains(&square).then(msg::thing_cheese))
        }
    }
    things.extend(pad_and_walls(position, square));
    things
}
