//! All that is round the board: the buttons, the solver's verdict and the tray of tools.

use pawgram_art::{Art, palette};
use pawgram_rules::turtles::Task;
use pawgram_words::msg;

use super::action::{Action, Finish};
use super::board_view::{describe_board, draw_arrows, draw_board};
use super::editing::Editing;
use super::layout::EditorLayout;
use super::viewport::Viewport;
use crate::boundary::KeyboardKey;
use crate::screens::editor::canvas::{Canvas, Tool};
use crate::screens::editor::verdict::BoardVerdict;
use crate::ui::{Layer, Point, Rect, Scene, ViewContext};

/// Its place among the buttons.
const KEEP_BUTTON: usize = 4;
const SOUND_RIM: u32 = palette::PLAYERS[0];
const NO_WAY_RIM: u32 = palette::PLAYERS[1];

pub(super) fn editor_scene(
    editing: &Editing,
    layout: &EditorLayout,
    viewport: Viewport,
    cx: &ViewContext,
) -> Scene<Action> {
    let mut scene =
        Scene::new(cx.say(&msg::build_a_board()), editing.canvas.kit().scenery.backdrop, cx);
    scene.mark_moment("editor");

    draw_buttons(editing, layout, viewport, &mut scene, cx);
    if editing.level.is_behind_gate {
        draw_keep_word(layout.buttons[KEEP_BUTTON], &mut scene, cx);
    }
    draw_status(editing, layout.status, &mut scene, cx);
    draw_tray(editing, layout, &mut scene, cx);
    draw_arrows(viewport, &mut scene);
    draw_board(editing, viewport, &mut scene, cx);
    describe_board(editing, viewport, &mut scene);

    scene
}

/// A tool on its way from the tray to the board.
pub(super) fn draw_brought(
    editing: &Editing,
    finger: Point,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (art, side) = (editing.tool.art(editing.animal(editing.seat)), 72.0 * cx.scale());
    let height = if editing.tool == Tool::Wall { side * 0.27 } else { side };
    scene.picture("brought", Layer::Lifted, art, Rect::around(finger, side, height));
}

fn draw_buttons(
    editing: &Editing,
    layout: &EditorLayout,
    viewport: Viewport,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (zoom_art, zoom_name) = match viewport.is_zoomed() {
        true => (Art::ButtonZoomOut, msg::editor_zoom_out()),
        false => (Art::ButtonZoomIn, msg::editor_zoom_in()),
    };
    let undo = (!editing.history.is_empty()).then_some(Action::Undo);
    // To a child who cannot read, an arrow is the way on.
    let way_out = if editing.level.is_behind_gate { cx.back_arrow() } else { Art::ButtonClose };
    let buttons = [
        ("back", way_out, msg::back(), Some(Action::Back)),
        ("options", Art::ButtonMenu, msg::editor_options(), Some(Action::Options)),
        ("undo", Art::ButtonUndo, msg::editor_undo(), undo),
        ("zoom", zoom_art, zoom_name, Some(Action::Zoom)),
        ("keep", Art::ButtonSave, msg::editor_keep(), Some(Action::Finish(Finish::Keep))),
        ("try", Art::ButtonRun, msg::editor_try(), Some(Action::Finish(Finish::Try))),
    ];
    for ((id, art, label, action), &place) in buttons.into_iter().zip(&layout.buttons) {
        let shortcut = match action {
            Some(Action::Zoom) if !viewport.can_zoom => continue,
            Some(Action::Undo) => Some(KeyboardKey::Backspace),
            Some(Action::Finish(Finish::Try)) => Some(KeyboardKey::Enter),
            _ => None,
        };
        if action.is_none() {
            // Or the backdrop shows through the faded button.
            scene.plate(
                (id, "ground"),
                Layer::Tray,
                palette::CREAM,
                place.width,
                place.scaled(0.94),
            );
        }
        scene.button(id, art, label, place, action).shortcut(shortcut);
    }
}

fn draw_keep_word(button: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
    let place = Rect::around(button.at(0.5, 0.86), button.width * 1.06, button.height * 0.36);
    scene.plate("keep-rim", Layer::Control, palette::INK, 8.0, place).raised(1);
    scene.plate("keep-plate", Layer::Control, palette::CREAM, 7.0, place.inset(1.0)).raised(2);
    scene
        .text(
            "keep-word",
            Layer::Control,
            cx.say(&msg::word_save()),
            14.0 * cx.scale(),
            place.inset(1.0),
        )
        .raised(3);
}

fn draw_status(editing: &Editing, place: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
    let (art, words) = editing.check.news();
    let rim = match editing.check.shown() {
        Some(BoardVerdict::Sound { .. }) => SOUND_RIM,
        Some(_) => NO_WAY_RIM,
        None => palette::WOOD,
    };
    scene.panel("status", Layer::Tray, rim, 18.0, place);
    scene.target("status", words.clone(), place).on_tap(Some(Action::Read(words.clone())));
    let par = editing
        .check
        .shown()
        .and_then(BoardVerdict::par)
        .filter(|_| editing.canvas.task() != Some(Task::Predict));
    let (mut room, pictures) = (place.inset(6.0), 1 + usize::from(par.is_some()));
    let strip = match place.width > 2.0 * place.height {
        true => room.cut_left(room.height * (pictures as f32 + 0.3)),
        false => room.cut_top(room.height * 0.5),
    };
    let mut places = strip.spread(pictures, strip.height.min(strip.width / pictures as f32), 0.0);
    if let Some(place) = places.next() {
        scene.picture(("status", art), Layer::Card, art, place).pops();
    }
    if let Some((par, place)) = par.zip(places.next()) {
        draw_number("par", par, place.scaled(0.86), scene, cx);
    }
    scene.text("status-words", Layer::Card, cx.say(&words), 15.0 * cx.scale(), room.inset(2.0));
}

fn draw_tray(
    editing: &Editing,
    layout: &EditorLayout,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    scene.panel("tray", Layer::Tray, palette::WOOD, 20.0, layout.tray);
    let (tools, animal) = (editing.canvas.tools(), editing.animal(editing.seat));
    for (&tool, &place) in tools.iter().zip(&layout.tools) {
        let (id, is_chosen) = (tool.id(), tool == editing.tool);
        if is_chosen {
            for (level, color, inset) in [(0, palette::INK, 0.0), (1, palette::GOLD, 2.0)] {
                let (key, corner) = (("chosen", level), 14.0 - inset);
                scene
                    .plate(key, Layer::Slot, color, corner, place.inset(inset))
                    .raised(level)
                    .glides();
            }
        }
        let mut picture = place.scaled(0.8);
        if tool == Tool::Wall {
            picture = Rect::around(place.centre(), place.width * 0.95, place.width * 0.26);
        }
        let degrees = if tool == Tool::Wall { -40.0 } else { 0.0 };
        scene.button_picture(id, Layer::Card, tool.art(animal), picture).turned(degrees);
        let mut label = tool.name(animal);
        if let Some(spare) = editing.canvas.surface().spare(tool) {
            let corner = Rect::square(place.at(0.78, 0.78), place.width * 0.42);
            draw_number(id, spare, corner, scene, cx);
            label = msg::editor_spare().count(spare).tool(label);
        }
        scene
            .target(id, label, place)
            .on_tap(Some(Action::Choose(tool)))
            .on_drag(move |step| Action::Bring(tool, step))
            .selected(is_chosen);
    }
    if let Some(&place) = layout.tools.get(tools.len()) {
        match editing.canvas.board_count() {
            _ if editing.canvas.maze().is_some() => {}
            1 => draw_add_player(editing, place, scene),
            _ => draw_next_board(&editing.canvas, place, scene, cx),
        }
    }
}

fn draw_next_board(canvas: &Canvas, place: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
    let (number, count) = (canvas.board_in_view() + 1, canvas.board_count());
    let (label, next) = (
        msg::editor_next_board().count(count).number(number),
        canvas.showing_board(number % count),
    );
    scene.button_picture("next-board", Layer::Card, Art::ChoiceBoards, place.scaled(0.8));
    draw_number(
        "next-board",
        number,
        Rect::square(place.at(0.78, 0.78), place.width * 0.42),
        scene,
        cx,
    );
    scene.target("next-board", label, place).on_tap(Some(Action::Change(Box::new(next))));
}

fn draw_add_player(editing: &Editing, place: Rect, scene: &mut Scene<Action>) {
    let action = editing.canvas.with_another_player().map(|_| Action::AddPlayer);
    let (face, opacity) = (
        editing.animal(editing.canvas.surface().seats()).face(),
        if action.is_some() { 1.0 } else { 0.3 },
    );
    scene.button_picture("add-player", Layer::Card, face, place.scaled(0.8)).faded(opacity);
    let corner = Rect::square(place.at(0.76, 0.76), place.width * 0.44);
    scene.picture("plus", Layer::Control, Art::ButtonAdd, corner).faded(opacity);
    scene.target("add-player", msg::editor_add_player(), place).on_tap(action);
}

fn draw_number(key: &str, number: usize, place: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
    let (text, round) = (cx.say(&msg::count(number)), place.width);
    scene.plate((key, "rim"), Layer::Control, palette::INK, round, place);
    scene.plate((key, "disc"), Layer::Control, palette::GOLD, round, place.inset(1.5)).raised(1);
    scene.text((key, "number"), Layer::Control, text, place.height * 0.58, place.inset(1.5));
}
