//! What lies on any board for mice: pads, walls, cheese, the ghost, and the place that is being picked.

use pawgram_art::{Art, palette};
use pawgram_rules::mice::{Card, Cause, Event, Move, Position, Preview};
use pawgram_rules::{Direction, Square};

use super::beats::MouseBeat;
use super::picking::{Picking, Purpose};
use crate::play::{BoardView, Ghost, GhostSpot, SquareOrLine, draw_wall, draw_wall_slot};
use crate::ui::{Animal, Layer, Rect, Scene, ease};

/// Of a square: less than a cheese, and with room for a ring that keeps to its own square.
const PAD_SIZE: f32 = 0.76;

pub(super) fn draw_pads<A: Clone>(
    position: &Position,
    beat: Option<(MouseBeat, f32)>,
    liveliness: f32,
    board: BoardView,
    scene: &mut Scene<A>,
) {
    for &pad in position.pads() {
        let spin = match beat {
            Some((MouseBeat::Card(Event::Warped { from, to }), time))
                if pad == from || pad == to =>
            {
                -720.0 * ease::smooth(time)
            }
            _ => 0.0,
        };
        // A mouse would be lost in its swirl.
        let is_stood_on = position.mice().iter().any(|mouse| mouse.at == pad && !mouse.has_left);
        scene
            .picture(
                ("pad", pad),
                Layer::Ground,
                Art::BoardWarp,
                board.square(pad).scaled(PAD_SIZE),
            )
            .turned(spin * liveliness)
            .faded(if spin == 0.0 && is_stood_on { 0.45 } else { 1.0 });
    }
    if let Some((MouseBeat::Pad(at), time)) = beat {
        let pad = scene.picture(
            ("pad", at),
            Layer::Ground,
            Art::BoardWarp,
            board.square(at).scaled(PAD_SIZE),
        );
        pad.scaled(ease::pop(time)).turned(360.0 * ease::smooth(time) * liveliness);
    }
}

pub(super) fn draw_walls<A: Clone>(
    position: &Position,
    beat: Option<(MouseBeat, f32)>,
    picking: Option<&Picking>,
    board: BoardView,
    scene: &mut Scene<A>,
) {
    let lifted = match (beat, picking.map(|picking| picking.purpose)) {
        (Some((MouseBeat::Wall { from, .. }, _)), _) => from.map(|wall| (wall, 0.0)),
        (_, Some(Purpose::LineFor(wall))) => Some((wall, 0.3)),
        _ => None,
    };
    for &wall in position.walls() {
        let opacity =
            lifted.filter(|&(lifted, _)| lifted == wall).map_or(1.0, |(_, opacity)| opacity);
        draw_wall(("wall", wall), wall, SquareOrLine::Line(wall).centre(board), board, scene)
            .faded(opacity);
    }
    if let Some((MouseBeat::Wall { from, to }, time)) = beat {
        let start = SquareOrLine::Line(from.unwrap_or(to)).centre(board);
        let centre = start.towards(SquareOrLine::Line(to).centre(board), ease::smooth(time));
        draw_wall(("wall", to), to, centre, board, scene)
            .scaled(2.0 - ease::smooth(time))
            .faded(time * 3.0);
    }
}

/// It rises and fades while it is taken.
pub(super) fn draw_cheese<A: Clone>(
    at: Square,
    place: Rect,
    beat: Option<(MouseBeat, f32)>,
    board: BoardView,
    scene: &mut Scene<A>,
) {
    match beat {
        Some((MouseBeat::Card(Event::TookCheese { at: taken }), time)) if taken == at => {
            let place = Rect { y: place.y - board.side * 0.7 * ease::smooth(time), ..place };
            scene
                .picture(("cheese", at), Layer::Effect, Art::BoardCheese, place)
                .scaled(1.0 + 0.5 * time)
                .faded(2.0 - 2.0 * time)
        }
        _ => scene.picture(("cheese", at), Layer::Piece, Art::BoardCheese, place),
    };
}

/// The way that the laid cards lead, and where they go wrong.
pub(super) fn draw_ghost<A: Clone>(
    preview: &Preview,
    cards: &[Card],
    (facing, animal): (Direction, Animal),
    has_cheese: impl Fn(Square) -> bool,
    board: BoardView,
    scene: &mut Scene<A>,
) {
    let (seat, mut ghost) = (preview.trace.seat, Ghost::new(facing));
    for step in &preview.trace.steps {
        match step.event {
            Event::Turned { to, .. } => ghost.turn(to),
            Event::Stepped { from, .. }
            | Event::Backed { from, .. }
            | Event::Jumped { from, .. } => ghost.leave(from),
            Event::Warped { from, to } => ghost.warp(from, to),
            Event::TookCheese { at } if has_cheese(at) => ghost.take(at),
            Event::TookCheese { .. } => {}
        }
    }
    let end = preview.position.mice()[seat].at;
    let is_marked = preview.position.pads().contains(&end)
        || preview.position.mice().iter().any(|mouse| mouse.home == end && !has_cheese(end));
    let has_only_turned =
        preview.trace.steps.iter().all(|step| matches!(step.event, Event::Turned { .. }));
    let is_on_mouse = preview.position.has_other_mouse(seat, end);
    let spot = match is_marked {
        _ if has_only_turned && !preview.trace.steps.is_empty() => GhostSpot::Herself,
        _ if is_on_mouse && preview.fault.is_some() => GhostSpot::Crash,
        _ if is_on_mouse => GhostSpot::Animal,
        true => GhostSpot::Thing,
        false if has_cheese(end) && preview.fault.is_some() => {
            GhostSpot::MissedPrize(Art::BoardCheese)
        }
        false if has_cheese(end) => GhostSpot::Prize(Art::BoardCheese),
        false => GhostSpot::Floor,
    };
    ghost.draw(seat, animal, (end, spot), board, scene);
    if let Some(fault) = preview.fault {
        let way = way_of(cards.get(fault.card), ghost.facing);
        if matches!(fault.cause, Cause::Wall(_) | Cause::Edge | Cause::NoWallToJump) {
            board.draw_bump(end, way, scene).pops();
        } else {
            scene
                .picture("fault", Layer::Effect, Art::EffectBump, board.square(end).scaled(0.55))
                .pops();
        }
    }
}

pub(super) fn draw_preview<A: Clone>(picking: &Picking, board: BoardView, scene: &mut Scene<A>) {
    // Where there are only a few places, each is ringed.
    let has_rings = matches!(picking.purpose, Purpose::Warp(..) | Purpose::WallToMove);
    if has_rings {
        for &place in &picking.places {
            scene
                .plate(
                    ("ring", place),
                    Layer::Ground,
                    palette::GOLD,
                    board.side,
                    board.at(place.centre(board)).scaled(0.94),
                )
                .raised(-2)
                .pops();
        }
    }
    let Some(place) = picking.preview else {
        // Until one is chosen, faint marks show where a finger can go.
        for &place in picking.places.iter().filter(|_| !has_rings) {
            let centre = place.centre(board);
            match place {
                SquareOrLine::Line(line) => draw_wall_slot(line, centre, board, scene),
                SquareOrLine::Square(_) => {
                    let (dot, color) =
                        (Rect::square(centre, board.side * 0.2), palette::PLAYERS[2]);
                    scene.plate(("free", place), Layer::Trail, color, board.side, dot).faded(0.7);
                }
            }
        }
        return;
    };
    let spot = board.at(place.centre(board));
    if matches!(picking.purpose, Purpose::Warp(..)) {
        // The ghost stands there, and the next card needs the squares round it in view.
        scene
            .plate("preview-ring", Layer::Ground, palette::INK, board.side, spot.scaled(1.02))
            .raised(-3)
            .pops();
        return;
    }
    // On a small board with large squares it would hide the neighbours.
    let across = spot.width.min(48.0) * 1.3;
    // Round a wall, a disc would look like a hat on the mouse beside it.
    let (long, thin) = (board.side * 1.3, (board.side * 0.45).max(22.0));
    let halo = match place {
        SquareOrLine::Square(_) => Rect::square(spot.centre(), across),
        SquareOrLine::Line(line) if line.is_upright() => Rect::around(spot.centre(), thin, long),
        SquareOrLine::Line(_) => Rect::around(spot.centre(), long, thin),
    };
    let corner = halo.shorter_side() / 2.0;
    scene.plate("preview-halo", Layer::Trail, palette::GOLD, corner, halo).pops();
    scene
        .plate("preview-ring", Layer::Trail, palette::INK, corner + 2.0, halo.inset(-2.0))
        .raised(-1)
        .pops();
    match (picking.purpose, place) {
        (Purpose::Pad, _) => {
            scene.picture("preview", Layer::Piece, Art::BoardWarp, spot.scaled(PAD_SIZE)).pops()
        }
        (Purpose::NewWall | Purpose::LineFor(_), SquareOrLine::Line(line)) => {
            draw_wall("preview", line, spot.centre(), board, scene).pops()
        }
        _ => return,
    };
}

/// Where a card would take a mouse that is `facing` this way.
pub(super) fn way_of(card: Option<&Card>, facing: Direction) -> Direction {
    if card.is_some_and(|card| card.step == Move::Back) { facing.opposite() } else { facing }
}
