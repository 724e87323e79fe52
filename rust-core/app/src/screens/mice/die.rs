//! The die: tumbling, and then lying in the tray.

use pawgram_art::Art;
use pawgram_rules::mice::Roll;

use super::action::Action;
use super::beats::{MouseBeat, roll_name};
use super::turns::MousePlay;
use crate::play::TrayLayout;
use crate::ui::{Layer, Point, Rect, Scene, ViewContext, ease};

/// The roll is committed, but has not been seen to land.
pub(super) fn is_die_unrolled(play: &MousePlay) -> bool {
    play.table.playback.next_beat().is_some_and(|beat| matches!(beat, MouseBeat::Roll(_)))
}

pub(super) fn draw_die(play: &MousePlay, tray: &TrayLayout, scene: &mut Scene<Action>) {
    let last_roll = || Some(play.game.turns().last().filter(|_| play.game.can_bug())?.play.roll());
    if let Some(roll) = play.game.phase().rolled().or_else(last_roll) {
        let from = scene.on_stage(tray.body.inner_square());
        scene
            .picture("rolled", Layer::Control, die_art(roll), tray.bin.scaled(0.92))
            .lives_at(from);
        scene.keep_clear_if_room(tray.bin);
        scene.target("rolled", roll_name(roll), tray.bin);
    }
}

/// It tumbles through the faces, then rests on the one rolled.
pub(super) fn draw_rolling(
    roll: Roll,
    time: f32,
    tray: &TrayLayout,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let tumble = ease::between(time, 0.0, 0.62);
    let is_tumbling = tumble < 1.0 && !cx.reduced_motion();
    let face = if is_tumbling { Roll::ALL[(tumble.sqrt() * 11.0) as usize * 5 % 6] } else { roll };
    let rest = tray.body.inner_square().scaled(0.72);
    let (bounce, spin) = if is_tumbling {
        ((tumble * 9.4).sin().abs() * (1.0 - tumble), 540.0 * (1.0 - tumble).powi(2))
    } else {
        (0.0, 0.0)
    };
    let place = Rect::square(
        rest.centre() - Point::new(0.0, rest.height * 0.5 * bounce),
        rest.width.min(110.0),
    );
    scene.picture("rolling", Layer::Lifted, die_art(face), place).turned(spin);
}

fn die_art(roll: Roll) -> Art {
    match roll {
        Roll::Number(1) => Art::DiePips1,
        Roll::Number(2) => Art::DiePips2,
        Roll::Number(3) => Art::DiePips3,
        Roll::Number(4) => Art::DiePips4,
        Roll::Number(_) => Art::DiePips5,
        Roll::Wall => Art::DieWall,
    }
}
