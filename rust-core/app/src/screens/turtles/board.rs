//! The board: obstacles, jewels and turtles, with the beat that is under way.

use pawgram_art::{Art, palette};
use pawgram_rules::turtles::{Event, Phase, Position, Thing, Turtle};
use pawgram_rules::{Seat, Square};
use pawgram_solver::Hint;

use super::action::{Action, TurtleAction};
use super::beats::{STEPS_LOOKED_AT, TurtleBeat};
use super::flashes::draw_effect;
use super::hints::{Hints, Strength};
use super::onlooker::draw_onlooker;
use super::pose::pose_of;
use super::turns::TurtlePlay;
use crate::play::{BoardView, Ghost, GhostSpot, draw_animal, ground_art, piece_art};
use crate::ui::{Layer, Point, Rect, Scene, Scenery, ViewContext, ease};

pub(super) fn draw_board(
    play: &TurtlePlay,
    hints: &Hints,
    scenery: &Scenery,
    board: BoardView,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (position, current) = (play.shown_position(), play.table.playback.current());

    draw_tiles(position, current.map(|(_, beat, time)| (beat, time)), scenery, board, scene);
    for (seat, &turtle) in
        position.turtles().iter().enumerate().filter(|(_, turtle)| !turtle.arrived)
    {
        let beat = current.filter(|&(mover, ..)| mover == seat).map(|(_, beat, time)| (beat, time));
        draw_turtle(play, seat, turtle, beat, board, scene, cx);
    }
    let has_arrived = |&seat: &Seat| !play.game.is_solo() && play.is_seen_to_have_arrived(seat);
    for seat in play.table.seats().filter(has_arrived) {
        draw_onlooker(play, seat, board, scene, cx);
    }
    // In a replay, what a ghost foresees would seem to have happened already.
    if !play.table.playback.is_busy() && !play.table.is_replay {
        draw_ghosts(play, scenery, board, scene, cx);
    }
    if let Some((hint, strength)) = hints.shown() {
        draw_hint(hint, *strength, board, scene);
        if let Some(seat) = hints.seat().filter(|_| *strength == Strength::Square) {
            draw_way_to_ring(play, seat, hint, board, scene);
            let show = Action::Own(TurtleAction::ShowWayToRing(seat));
            scene.surface("ring", board.square(hint.head_for)).on_tap(Some(show));
        }
    }
}

fn draw_turtle(
    play: &TurtlePlay,
    seat: Seat,
    turtle: Turtle,
    beat: Option<(TurtleBeat, f32)>,
    board: BoardView,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let animal = play.table.animal(seat);
    let pose = pose_of(turtle, beat, if cx.reduced_motion() { 0.0 } else { 1.0 }, board);
    let rise = match beat {
        Some((TurtleBeat::Arrive, time)) => ease::smooth(time * 3.0),
        _ => 0.0,
    };
    let (jewel, layer) = (
        board.centre(turtle.jewel) - Point::new(0.0, board.side * 0.6 * rise),
        if rise > 0.0 { Layer::Effect } else { Layer::Piece },
    );
    let goal = Some(turtle.jewel).filter(|&at| play.table.size.contains(at));
    if goal.is_some() {
        scene
            .picture(("jewel", seat), layer, animal.jewel(), board.at(jewel).scaled(0.78))
            .scaled(if rise > 0.0 { pose.size } else { 1.0 });
    }
    let centre = pose.centre;
    draw_animal(&play.table, seat, (pose, 0), goal, board, scene, cx);
    if let Some((beat, time)) = beat {
        draw_effect(turtle, beat, time, board, scene);
    } else if play.has_bump_to_take_back() && ends_in_bump(play) {
        board.draw_bump(turtle.at, turtle.facing, scene).pops();
    }
    // The frog rides along while it acts out its row.
    if beat.is_some_and(|(beat, _)| beat == TurtleBeat::Call)
        || (beat.is_some() && play.table.playback.lit()[1].is_some())
    {
        let hop = beat.map_or(0.0, |(_, time)| ease::arc(time)) * board.side * 0.12;
        let saddle = board.at(centre - Point::new(0.0, hop)).scaled(0.5);
        scene.picture("rider", Layer::Animal, Art::BadgeFrog, saddle).raised(3).pops();
    }
}

fn ends_in_bump(play: &TurtlePlay) -> bool {
    let last = play.bumped_turn().and_then(|turn| turn.steps().last());
    last.is_some_and(|step| matches!(step.event, Event::Bumped(_)))
}

/// The puddles that her cards would make, and where they would leave crates.
fn draw_changes_to_come(
    now: &Position,
    after: &Position,
    scenery: &Scenery,
    board: BoardView,
    scene: &mut Scene<Action>,
) {
    for square in now.board().size().squares() {
        let (art, opacity) = match (now.thing_at(square), after.thing_at(square)) {
            (was, Some(Thing::Crate)) if was != Some(Thing::Crate) => (scenery.obstacles[2], 0.5),
            (Some(Thing::Ice), left) if left != Some(Thing::Ice) => (Art::BoardPuddle, 0.9),
            _ => continue,
        };
        scene
            .picture(("to-come", square), Layer::Piece, art, board.square(square).scaled(0.8))
            .raised(2)
            .faded(opacity)
            .pops();
    }
}

fn draw_ghosts(
    play: &TurtlePlay,
    scenery: &Scenery,
    board: BoardView,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    for seat in play.table.seats().filter(|&seat| play.hand_rules(seat, cx).is_open) {
        let Some(mut run) = play.ghost_run(seat) else { continue };
        let mut ghost = Ghost::new(play.position().turtles()[seat].facing);
        let (mut at, mut bump) = (play.position().turtles()[seat].at, None);
        for step in run.by_ref().take(STEPS_LOOKED_AT) {
            if let Event::Bumped(_) = step.event {
                bump = bump.or(Some((at, ghost.facing)));
            }
            if let Event::Turned { to, .. } = step.event {
                ghost.turn(to);
            } else if let Some(square) = step.event.left_square() {
                ghost.leave(square);
                at = play.table.size.step(square, ghost.facing).unwrap_or(square);
            }
        }
        let after = run.finish();
        let end = after.turtles()[seat];
        if seat == play.table.focus() {
            draw_changes_to_come(play.position(), &after, scenery, board, scene);
        }
        while ghost.facing != end.facing {
            ghost.turn(ghost.facing.right());
        }
        let spot = match play.position().thing_at(end.at) {
            _ if end.at == end.jewel => GhostSpot::Prize(play.table.animal(seat).goal()),
            None | Some(Thing::Turtle(_)) => GhostSpot::Floor,
            Some(_) => GhostSpot::Thing,
        };
        ghost.draw(seat, play.table.animal(seat), (end.at, spot), board, scene);
        if let Some((at, way)) = bump.filter(|_| seat == play.table.focus()) {
            board.draw_bump(at, way, scene).faded(0.8).pops();
        }
    }
}

/// A ring alone says little to one who cannot hear the coach, least of all on her jewel.
fn draw_way_to_ring(
    play: &TurtlePlay,
    seat: Seat,
    hint: &Hint,
    board: BoardView,
    scene: &mut Scene<Action>,
) {
    if play.game.phase() != Phase::ToPlay(seat) || play.table.playback.is_busy() {
        return;
    }
    let steps = play
        .game
        .try_on(0, seat, &hint.program)
        .take(STEPS_LOOKED_AT)
        .filter(|step| step.event.is_deed());
    let squares = steps.skip(hint.goes_wrong_after).filter_map(|step| step.event.left_square());
    let way: Vec<_> = squares.take_while(|&square| square != hint.head_for).collect();
    let is_in_line =
        |square: &&Square| square.row == hint.head_for.row || square.column == hint.head_for.column;
    // Ice is only fired at, so the way may go on past the ring.
    for (index, &square) in way.iter().take_while(is_in_line).enumerate() {
        scene
            .picture(
                ("way", index),
                Layer::Trail,
                Art::EffectSparkle,
                board.square(square).scaled(0.45),
            )
            .raised(1)
            .pops();
    }
}

fn draw_hint(hint: &Hint, strength: Strength, board: BoardView, scene: &mut Scene<Action>) {
    scene
        .picture(
            "head-for",
            Layer::Effect,
            Art::BoardTarget,
            board.square(hint.head_for).scaled(1.08),
        )
        .pops();
    for (call, squares) in hint.repeats.iter().enumerate().filter(|_| strength >= Strength::Repeats)
    {
        let color = if call % 2 == 0 { palette::GOLD } else { palette::CREAM };
        for (index, &square) in squares.iter().enumerate().skip(1) {
            let place = board.square(square).scaled(0.86);
            scene
                .plate(("repeat", call, index), Layer::Ground, color, board.side * 0.2, place)
                .raised(1)
                .faded(0.8)
                .pops();
        }
        if let Some(&first) = squares.first() {
            let corner = Rect::square(board.square(first).at(0.25, 0.25), board.side * 0.45);
            let art = if hint.program.has_brackets() { Art::CardRepeat } else { Art::BadgeFrog };
            scene.picture(("repeat-frog", call), Layer::Effect, art, corner).raised(1).pops();
        }
    }
}

fn draw_tiles(
    position: &Position,
    beat: Option<(TurtleBeat, f32)>,
    scenery: &Scenery,
    board: BoardView,
    scene: &mut Scene<Action>,
) {
    for square in position.board().size().squares() {
        let tile = position.board().tile(square);
        let (mut centre, mut melted) = (board.centre(square), 0.0);
        match beat {
            Some((TurtleBeat::Card(Event::Pushed { to, crate_to, .. }), time)) if to == square => {
                centre = centre.towards(board.centre(crate_to), ease::smooth(time));
            }
            Some((TurtleBeat::Card(Event::Melted { at }), time)) if at == square => {
                melted = ease::smooth(ease::between(time, 0.35, 1.0))
            }
            _ => {}
        }
        if let Some(art) = ground_art(tile).or((melted > 0.0).then_some(Art::BoardPuddle)) {
            let spread = if melted > 0.0 { melted } else { 1.0 };
            scene
                .picture(("ground", square), Layer::Ground, art, board.square(square))
                .scaled(spread);
        }
        if let Some(art) = piece_art(tile, scenery) {
            let place = board.at(centre + Point::new(0.0, board.side * 0.2 * melted)).scaled(0.96);
            scene
                .picture(("piece", square), Layer::Piece, art, place)
                .stretched(1.0 - 0.3 * melted, 1.0 - 0.9 * melted)
                .faded(1.0 - melted * melted);
        }
    }
}
