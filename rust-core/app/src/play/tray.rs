//! A seat's tray: its frame, and the buttons that every game has in it.

use pawgram_art::{Art, palette};
use pawgram_rules::Seat;
use pawgram_words::{Message, msg};

use super::action::{Adjustment, PlayAction};
use super::mover::Gesture;
use super::playback::Beat;
use super::portraits::draw_absence;
use super::program_editor::{
    HandRules, Highlights, Mark, Painter, PlayingCard, TrayButton, TrayLayout, TrayShape,
};
use super::table::Table;
use super::table_layout::TableLayout;
use crate::boundary::KeyboardKey;
use crate::ui::{Choice, Layer, Need, Point, Prop, Rect, Scene, Stand, ViewContext, caption_size};

pub(crate) struct Tray<'a, C, B: Beat> {
    pub(crate) seat: Seat,
    pub(crate) layout: TrayLayout,
    /// Whether the other seats' trays are in view too.
    pub(crate) is_flat: bool,
    table: &'a Table<C, B>,
}

/// Draws the trays that are in view: all of them on a flat tablet, or else the one in focus.
pub(super) fn draw_trays<C: PlayingCard, B: Beat, A: Clone>(
    table: &Table<C, B>,
    layout: &TableLayout,
    scene: &mut Scene<A>,
    mut fill: impl FnMut(&Tray<C, B>, &mut Scene<A>),
) {
    let in_focus = table.focus();
    let others = table.seats().filter(|&seat| layout.is_flat && seat != in_focus);
    for seat in [in_focus].into_iter().chain(others) {
        let tray = Tray { seat, layout: layout.tray(seat), is_flat: layout.is_flat, table };
        scene.within(tray.layout.place.frame, seat, &layout.id_prefix(seat), |scene| {
            let is_alone = table.seats().len() == 1;
            let rim = if is_alone { palette::WOOD } else { table.animal(seat).color() };
            let whole = tray.layout.whole();
            scene.panel("tray", Layer::Tray, rim, 20.0, whole);
            if layout.is_flat && seat == in_focus {
                scene.plate("halo-edge", Layer::Board, rim, 24.0, whole.inset(-4.0)).raised(-2);
                scene
                    .plate("halo", Layer::Tray, palette::SUNLIGHT, 15.0, whole.inset(4.5))
                    .raised(-1);
            }
            if layout.is_flat {
                scene.name_owner(table.name(seat));
            }
            fill(&tray, scene);
        });
    }
    scene.give_turn_to(in_focus);
}

impl<C: PlayingCard, B: Beat> Tray<'_, C, B> {
    /// For the seat's hand, rows and bin.
    pub(crate) fn painter<'a, Own>(
        &'a self,
        rules: &'a HandRules<C>,
        wrong: Option<Mark>,
    ) -> Painter<'a, C, PlayAction<C, Own>> {
        let (seat, playback) = (self.seat, &self.table.playback);
        let lit = self.table.chore().map_or(playback.lit(), |chore| chore.lit);
        let lit = if playback.seat() == Some(seat) { lit } else { [None; 2] };
        let (editor, highlights) = (
            &self.table.editors[seat],
            Highlights {
                lit,
                signs: playback.signs(),
                wrong,
                unwanted: self.table.unwanted_card(seat),
                at_fault: self.table.card_at_fault(),
                is_numbered: self.table.is_replay || self.table.card_at_fault().is_some(),
            },
        );
        Painter { editor, rules, layout: &self.layout, highlights, seat, wrap: PlayAction::Edit }
    }

    pub(crate) fn draw_owner<A: Clone>(&self, place: Rect, label: Message, scene: &mut Scene<A>) {
        self.draw_portrait(place, label, None, scene);
    }

    /// A tap on her starts her turn.
    pub(crate) fn draw_owner_to_tap<Own: Clone>(&self, scene: &mut Scene<PlayAction<C, Own>>) {
        let label = msg::start_turn(self.table.name(self.seat));
        self.draw_portrait(self.layout.owner, label, Some(PlayAction::NextTurn), scene);
    }

    fn draw_portrait<A: Clone>(
        &self,
        place: Rect,
        label: Message,
        action: Option<A>,
        scene: &mut Scene<A>,
    ) {
        let seat = self.seat;
        if place.width < 32.0 {
            return;
        }
        let stand = Stand { level: -3, ..Stand::new(Layer::Control, place) };
        self.table.sitters[seat].face.draw_face("owner", stand, scene, Prop::pops);
        let absence = self.table.absence(seat);
        if absence.is_some() {
            draw_absence(self.table, seat, place, scene);
        }
        let id = if action.is_some() { TrayButton::NextTurn.id() } else { "owner" };
        let label = absence.unwrap_or(label);
        let target = scene.target(id, label.clone(), place).labelled(label);
        if action.is_some() {
            target.on_tap(action);
        }
    }

    pub(crate) fn is_slim(&self) -> bool {
        self.layout.place.shape == TrayShape::Slim
    }

    /// In a slim tray. Returns the room that is left beside it.
    pub(crate) fn draw_name<A: Clone>(&self, scene: &mut Scene<A>, cx: &ViewContext) -> Rect {
        let (mut room, name) = (self.layout.body, cx.words.text(&self.table.name(self.seat)));
        room.cut_left(6.0);
        scene.text("name", Layer::Control, name, 20.0, room.cut_left(room.width.min(400.0) * 0.42));
        room
    }

    /// Returns whether they are shown, in place of the hand: while a person moves the piece.
    pub(crate) fn draw_handles<Own: Clone>(
        &self,
        has_laser: bool,
        scene: &mut Scene<PlayAction<C, Own>>,
    ) -> bool {
        let is_shown = self.table.seating.move_yourself
            && self.is_playing()
            && self.table.playback.is_paused();
        if is_shown {
            draw_handles(has_laser, &self.layout, scene);
        }
        is_shown
    }

    /// It is the bug of `seat`: while a tablet is being passed on, that of the last player.
    pub(crate) fn draw_bug<Own: Clone>(
        &self,
        seat: Seat,
        is_on: bool,
        scene: &mut Scene<PlayAction<C, Own>>,
    ) {
        let (action, place) = (is_on.then_some(PlayAction::Bug(seat)), self.layout.bug);
        let label = if seat == self.seat { msg::bug() } else { msg::bug_of(self.table.name(seat)) };
        scene
            .button(TrayButton::Bug.id(), Art::ButtonBug, label, place, action)
            .when_off(PlayAction::AskWhy(seat, TrayButton::Bug))
            .shortcut(Some(KeyboardKey::Backspace));
        if seat != self.seat && is_on {
            let corner = Rect::square(place.at(0.88, 0.82), place.width * 0.45);
            let stand = Stand { level: 1, ..Stand::new(Layer::Control, corner) };
            self.table.sitters[seat].face.draw_face("bug-of", stand, scene, Prop::pops);
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.table.playback.seat() == Some(self.seat) && !self.table.playback.is_rewinding()
    }

    /// In the places of the bin and the hint, while the seat's cards play.
    pub(crate) fn draw_back_and_skip<Own: Clone>(&self, scene: &mut Scene<PlayAction<C, Own>>) {
        let back =
            self.table.playback.can_step_back().then_some(PlayAction::Adjust(Adjustment::StepBack));
        scene.button("step-back", Art::ButtonStepBack, msg::step_back(), self.layout.bin, back);
        scene.button(
            "skip",
            Art::ButtonSkip,
            msg::skip(),
            self.layout.hint,
            Some(PlayAction::Skip),
        );
    }

    /// While the seat's cards play, these pause, resume and step through them.
    pub(crate) fn draw_run_buttons<Own: Clone>(
        &self,
        may_run: bool,
        has_step: bool,
        scene: &mut Scene<PlayAction<C, Own>>,
    ) {
        let (seat, playback) = (self.seat, &self.table.playback);
        let is_playing = self.is_playing();
        let adjust = |adjustment| Some(PlayAction::Adjust(adjustment));
        let (art, label, run) = match (is_playing, playback.is_paused()) {
            (true, false) => (Art::ButtonPause, msg::pause(), adjust(Adjustment::Pause)),
            (true, true) => (Art::ButtonRun, msg::resume(), adjust(Adjustment::Resume)),
            (false, _) => (Art::ButtonRun, msg::run(), may_run.then_some(PlayAction::Run(seat))),
        };
        let step = match is_playing {
            true => adjust(Adjustment::StepOn),
            false => may_run.then_some(PlayAction::Step(seat)),
        };
        if has_step {
            // Beside Run, a triangle would look like a second Run.
            let art = if is_playing { Art::ButtonStep } else { Art::ButtonFootsteps };
            scene
                .button("step", art, msg::step(), self.layout.step, step)
                .shortcut(Some(KeyboardKey::Space));
        }
        scene
            .button(TrayButton::Run.id(), art, label, self.layout.run, run)
            .when_off(PlayAction::AskWhy(seat, TrayButton::Run))
            .shortcut(Some(KeyboardKey::Enter));
    }

    /// Big buttons with their words, in place of the rows. The last is the main one, and of three the
    /// largest. With no action, a button is switched off.
    pub(crate) fn draw_prompt<Own: Clone>(
        &self,
        choices: Vec<Choice<Option<PlayAction<C, Own>>>>,
        scene: &mut Scene<PlayAction<C, Own>>,
        cx: &ViewContext,
    ) {
        self.draw_prompt_in(self.layout.body, choices, scene, cx);
    }

    pub(crate) fn draw_prompt_in<Own: Clone>(
        &self,
        mut body: Rect,
        choices: Vec<Choice<Option<PlayAction<C, Own>>>>,
        scene: &mut Scene<PlayAction<C, Own>>,
        cx: &ViewContext,
    ) {
        let (count, scale) = (choices.len(), self.layout.place.scale);
        // Above, since the teaching hand comes from below. Large words would squeeze a lone button.
        let is_beside = count == 1 && cx.has_large_text() && body.width > 2.0 * body.height;
        // Three abreast, large words need a third line.
        let lines = if count > 2 && cx.has_large_text() { 3.0 } else { 2.0 };
        let caption_height = lines * 16.0 * scale * cx.window.font_scale.max(1.0);
        let captions = match is_beside {
            true => body.cut_left(body.width * 0.55),
            false => body.cut_top((body.height - 64.0 * scale).clamp(0.0, caption_height)),
        };
        let width = (body.width / count as f32).min(170.0 * scale * cx.window.font_scale.max(1.0));
        let side = body.height.min(width * 0.9).min(150.0 * scale);
        let cells = Rect::around(body.centre(), width * count as f32, side);
        // With a gap, or large captions read as one.
        let room = if count == 1 { captions.width } else { width * 0.88 };
        let labels = choices.iter().map(|it| &it.label);
        let size = caption_size(labels, Point::new(room, captions.height), 14.0 * scale, cx);
        for (index, Choice { id, art, label, action }) in choices.into_iter().enumerate() {
            let (is_main, middle) =
                (index + 1 == count, cells.at((index as f32 + 0.5) / count as f32, 0.5));
            let place = Rect::square(
                middle,
                if is_main || count == 2 { side } else { (side * 0.8).max(64.0).min(side) },
            );
            let opacity = if action.is_some() { 1.0 } else { 0.35 };
            scene.button_picture(id, Layer::Control, art, place).faded(opacity).pops();
            if captions.height >= 16.0 {
                let above = Rect::new(
                    middle.x - room / 2.0,
                    cells.y - captions.height,
                    room,
                    captions.height,
                );
                let caption = if is_beside { captions } else { above };
                scene.text(("caption", id), Layer::Control, cx.say(&label), size, caption);
            }
            scene
                .target(id, label, place)
                .needed(Need::First)
                .on_tap(action)
                .when_off(PlayAction::AskWhy(self.seat, TrayButton::Confirm))
                .shortcut(is_main.then_some(KeyboardKey::Enter));
        }
    }

    /// The player whose turn is next, with a small arrow to invite a tap.
    pub(crate) fn draw_next_player<Own: Clone>(
        &self,
        next: Seat,
        scene: &mut Scene<PlayAction<C, Own>>,
    ) {
        let place = self.place_of_next();
        self.draw_on_disc(next, place, scene);
        let corner = Rect::square(place.at(0.88, 0.2), place.width * 0.34);
        scene.picture("next-go", Layer::Control, Art::ButtonNext, corner).raised(3).pops();
    }

    /// A large arrow with its small face. A child would take a large face for the one that she now plays.
    pub(crate) fn draw_next_computer<Own: Clone>(
        &self,
        next: Seat,
        scene: &mut Scene<PlayAction<C, Own>>,
    ) {
        let (place, label) =
            (self.place_of_next().scaled(0.9), msg::start_turn(self.table.name(next)));
        scene.mark_moment("next player");
        scene
            .button(
                TrayButton::NextTurn.id(),
                Art::ButtonNext,
                label,
                place,
                Some(PlayAction::NextTurn),
            )
            .needed(Need::First)
            .shortcut(Some(KeyboardKey::Enter));
        let corner = Rect::square(place.at(0.95, 0.15), place.width * 0.45);
        let stand = Stand { level: 1, ..Stand::new(Layer::Control, corner) };
        self.table.sitters[next].face.draw_face("next", stand, scene, Prop::pops);
    }

    fn place_of_next(&self) -> Rect {
        let room = self.layout.body.inner_square();
        Rect::square(room.centre(), room.width.min(200.0))
    }

    /// Large, on gold. A tap on her starts her turn.
    pub(crate) fn draw_on_disc<Own: Clone>(
        &self,
        next: Seat,
        place: Rect,
        scene: &mut Scene<PlayAction<C, Own>>,
    ) {
        let (id, animal) = (TrayButton::NextTurn.id(), self.table.animal(next));
        scene.mark_moment("next player");

        scene
            .plate("next-rim", Layer::Control, animal.color(), place.width, place)
            .raised(-2)
            .pops();
        scene
            .plate("next-disc", Layer::Control, palette::GOLD, place.width, place.scaled(0.93))
            .raised(-1)
            .pops();
        let stand = Stand::new(Layer::Control, place.scaled(0.76));
        self.table.sitters[next].face.draw_face("next", stand, scene, Prop::pops);
        let label = msg::start_turn(self.table.name(next));
        scene
            .target(id, label.clone(), place)
            .labelled(label)
            .needed(Need::First)
            .on_tap(Some(PlayAction::NextTurn))
            .shortcut(Some(KeyboardKey::Enter));
    }
}

/// In place of the hand.
fn draw_handles<C: Clone, Own: Clone>(
    has_laser: bool,
    tray: &TrayLayout,
    scene: &mut Scene<PlayAction<C, Own>>,
) {
    let handles = [
        (Gesture::SpinLeft, Art::ButtonSpinLeft, msg::spin_left(), KeyboardKey::Left),
        (Gesture::SpinRight, Art::ButtonSpinRight, msg::spin_right(), KeyboardKey::Right),
        (Gesture::Zap, Art::ButtonZap, msg::zap(), KeyboardKey::Down),
    ];
    let places = tray.hand_places(2 + usize::from(has_laser));
    for ((gesture, art, label, key), place) in handles.into_iter().zip(places) {
        let id = gesture.button().map_or("", TrayButton::id);
        let button = scene.button(id, art, label, place, Some(PlayAction::MovePiece(gesture)));
        button.needed(Need::First).shortcut(Some(key));
    }
}
