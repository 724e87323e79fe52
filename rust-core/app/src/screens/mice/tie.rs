//! A tie as a picture: the leaders, each with her cheese, and an equals sign between them.

use pawgram_art::{Art, palette};

use super::action::Action;
use super::prompts::tie;
use super::score::draw_score;
use super::turns::MousePlay;
use crate::play::{BoardView, TableLayout, ribbon_place};
use crate::ui::{Layer, Prop, Rect, Scene, Stand, ViewContext};

/// Widths, in heights of the ribbon.
const LEADER: f32 = 1.5;
const SIGN: f32 = 0.6;
const MARGIN: f32 = 0.25;

pub(super) fn draw_tie(
    play: &MousePlay,
    board: BoardView,
    layout: &TableLayout,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (leaders, mice) = (play.game.leaders(), play.game.position().mice());
    let across = leaders.len() as f32 * (LEADER + SIGN) - SIGN + 2.0 * MARGIN;
    // Whether to race depends on how far each is from her home, so the board stays clear if it can.
    let in_tray = layout.tray(play.table.focus()).beside_bug();
    let room = in_tray.unwrap_or(layout.board);
    let height = (if in_tray.is_some() { 72.0 } else { 52.0 } * cx.scale())
        .min(room.width / across)
        .min(room.height);
    let homes = leaders.iter().map(|&seat| (mice[seat].home, 0.5));
    let things: Vec<_> = mice.iter().map(|mouse| (mouse.at, 1.0)).chain(homes).collect();
    let mut ribbon = match in_tray {
        Some(line) => Rect::around(line.centre(), across * height, height),
        None => ribbon_place((across * height, height), &things, (board, room)),
    };
    scene.panel("tie", Layer::Lifted, palette::GOLD, height * 0.3, ribbon);
    scene.target("tie", tie(play), ribbon);
    ribbon.cut_left(MARGIN * height);
    for (index, &seat) in leaders.iter().enumerate() {
        if index > 0 {
            let sign = ribbon.cut_left(SIGN * height);
            for (line, down) in [0.41, 0.59].into_iter().enumerate() {
                let bar = Rect::around(sign.at(0.5, down), sign.width * 0.6, height * 0.08);
                scene
                    .plate(("equals", seat, line), Layer::Lifted, palette::INK, bar.height, bar)
                    .raised(2);
            }
        }
        let place = ribbon.cut_left(LEADER * height);
        let face = Rect::square(place.at(0.28, 0.5), height * 0.8);
        let stand = Stand { level: 1, ..Stand::new(Layer::Lifted, face) };
        play.table.sitters[seat].piece.draw_face(("leader", seat), stand, scene, Prop::pops);
        let cheese = Rect::square(place.at(0.76, 0.42), height * 0.62);
        scene
            .picture(("leader-cheese", seat), Layer::Lifted, Art::BoardCheese, cheese)
            .raised(1)
            .pops();
        draw_score(
            play,
            seat,
            Layer::Lifted,
            Rect::square(cheese.at(0.6, 0.9), height * 0.4),
            scene,
            cx,
        );
    }
}
