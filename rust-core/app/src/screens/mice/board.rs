//! The board: homes, pads, cheese, walls and mice, with the beat that is under way.

use pawgram_art::Art;
use pawgram_rules::Square;

use super::action::{Action, MouseAction};
use super::beats::MouseBeat;
use super::game::CheeseChase;
use super::pieces::{draw_cheese, draw_ghost, draw_pads, draw_preview, draw_walls};
use super::pose::pose_of;
use super::spare_cards::cards_to_foresee;
use crate::play::{BoardView, GameView, draw_animal, draw_crowned};
use crate::ui::{Layer, Point, Rect, Scene, Stand, ViewContext};

pub(super) fn draw_board(
    chase: &CheeseChase,
    board: BoardView,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (position, current) = (chase.play.shown_position(), chase.play.table.playback.current());
    let liveliness = if cx.reduced_motion() { 0.0 } else { 1.0 };

    let beat = current.map(|(_, beat, time)| (beat, time));
    draw_pads(position, beat, liveliness, board, scene);
    // The routes would cross walls that were built later.
    if !chase.is_finished() {
        draw_walls(position, beat, chase.picking.as_ref(), board, scene);
    }
    if chase.pads_answer() {
        for (index, &pad) in position.pads().iter().enumerate() {
            let ask = Some(Action::Own(MouseAction::TouchPad(pad)));
            scene.surface(&format!("pad-{index}"), board.square(pad)).on_tap(ask);
        }
        for (index, &at) in position.cheese().iter().enumerate() {
            let ask = Some(Action::Own(MouseAction::TouchCheese));
            scene.surface(&format!("cheese-{index}"), board.square(at)).on_tap(ask);
        }
    }
    for &at in position.cheese() {
        draw_cheese(at, board.square(at).scaled(0.82), beat, board, scene);
    }
    for (seat, &mouse) in position.mice().iter().enumerate().filter(|(_, mouse)| !mouse.has_left) {
        let event = match current {
            Some((mover, MouseBeat::Card(event), time)) if mover == seat => Some((event, time)),
            _ => None,
        };
        let (animal, pose) = (
            chase.play.table.animal(seat),
            pose_of(seat, mouse, event, position, liveliness, board),
        );
        let is_active = seat == chase.play.active_seat() && !chase.play.game.is_over();
        // She would be lost on a mat of her own colour.
        scene
            .picture(
                ("home", seat),
                Layer::Ground,
                animal.goal(),
                board.square(mouse.home).scaled(0.92),
            )
            .raised(-1)
            .faded(if mouse.at == mouse.home { 0.4 } else { 1.0 })
            .pops();
        if chase.play.game.is_race() && !chase.is_finished() {
            let home = board.square(mouse.home);
            // With a ring on every home, a child makes for the nearest.
            if seat == chase.seat_in_focus() {
                scene
                    .picture(("goal", seat), Layer::Trail, Art::BoardTarget, home.scaled(1.2))
                    .pops();
            }
            // The picture that began the race, above any other mouse that stands there.
            if mouse.at != mouse.home {
                let corner = Rect::square(home.at(0.88, 0.12), board.side * 0.42);
                scene.picture(("finish", seat), Layer::Effect, Art::ButtonRace, corner).pops();
            }
        }
        if chase.is_finished() && chase.play.game.winners().contains(&seat) {
            // She stands up, to wear her crown on her head.
            let place = board.at(board.centre(mouse.at) + Point::new(0.0, board.side * 0.1));
            let stand = Stand::new(Layer::Animal, place.scaled(0.85));
            draw_crowned(("winner", seat), chase.play.table.sitters[seat].piece, stand, scene);
            continue;
        }
        let nearest = |cheese: &Square| board.centre(*cheese).distance(pose.centre) as u32;
        let (goal, level) =
            (position.cheese().iter().copied().min_by_key(nearest), if is_active { 1 } else { -2 });
        draw_animal(&chase.play.table, seat, (pose, level), goal, board, scene, cx);
    }
    if let Some(picking) = &chase.picking {
        draw_preview(picking, board, scene);
    }
    let (play, seat) = (&chase.play, chase.play.active_seat());
    if chase.shows_ghost(seat) && !play.table.rows(seat).is_empty() {
        let cards = cards_to_foresee(play, seat);
        let (preview, start) = (play.game.preview(seat, &cards), play.game.position().mice()[seat]);
        let has_cheese = |square| position.cheese().contains(&square);
        draw_ghost(
            &preview,
            &cards,
            (start.facing, play.table.animal(seat)),
            has_cheese,
            board,
            scene,
        );
    }
}
