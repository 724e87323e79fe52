//! A player's animal on the board: from above, alive, and ready to be poked.

use pawgram_art::Art;
use pawgram_rules::{Seat, Square};

use super::action::PlayAction;
use super::board::Pose;
use super::{Beat, BoardView, PlayingCard, Table};
use crate::ui::{Layer, Rect, Scene, Stand, ViewContext};

/// It glances at `goal`.
pub(crate) fn draw_animal<C: PlayingCard, B: Beat, Own: Clone>(
    table: &Table<C, B>,
    seat: Seat,
    (pose, level): (Pose, i32),
    goal: Option<Square>,
    board: BoardView,
    scene: &mut Scene<PlayAction<C, Own>>,
    cx: &ViewContext,
) {
    let is_lively = !cx.reduced_motion();
    goal.into_iter().for_each(|goal| scene.keep_clear_if_room(board.square(goal).scaled(0.6)));
    let goal = goal.map(|goal| board.centre(goal));
    let Pose { centre, degrees, size } =
        if is_lively { table.life.enliven(seat, pose, goal) } else { pose };
    let pull = table.mover.pull(board).filter(|_| table.playback.seat() == Some(seat));
    let place = board.at(centre + pull.unwrap_or_default()).scaled(0.96);
    let stand = Stand { layer: Layer::Animal, level, place, degrees, size };
    table.sitters[seat].piece.draw_top(
        ("animal", seat),
        stand,
        table.life.has_eyes_shut(seat),
        scene,
    );
    scene.keep_clear_if_room(place.scaled(0.6));
    scene.surface(&format!("poke-{seat}"), place).on_tap(Some(PlayAction::Poke(seat)));
    if table.life.is_asleep() {
        let corner = Rect::square(place.at(0.9, 0.1), place.width * 0.55);
        scene.picture(("snooze", seat), Layer::Effect, Art::EffectSnooze, corner);
    }
}
