//! The players' faces, for a child to choose from.

use pawgram_art::Art;
use pawgram_saves::{PlayerId, Store};
use pawgram_sound::Noise;
use pawgram_words::msg;

use crate::state::{Context, Controller, Labelled, MOST_PLAYERS, Roster, Route, teacher};
use crate::ui::{Control, Form, Image, Portrait, Rect, View, ViewContext};

pub(crate) struct PlayerChooser {
    roster: Roster,
    /// A teacher looks for her pupils here.
    has_class: bool,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    Choose(PlayerId),
}

impl PlayerChooser {
    pub(crate) fn new(store: &Store) -> Self {
        Self { roster: Roster::load(store), has_class: teacher::has_class(store) }
    }
}

/// A child who has played as the guest looks for her own animal, so the paw is then only its badge.
fn picture_of(player: &Labelled) -> Image {
    let mut drawing = Portrait::of(player.profile).drawing();
    match (player.is_guest(), player.profile.met.is_empty()) {
        (true, true) => return Art::ChoiceGuest.into(),
        (true, false) => drawing.add(Art::ChoiceGuest, Rect::new(0.6, 0.6, 0.4, 0.4)),
        (false, _) => {}
    }
    drawing.into()
}

impl Controller for PlayerChooser {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::new("players", msg::who_is_playing(), Art::BackdropMeadow, cx);
        form.back(Action::Go(Route::Home));
        let edit = Action::Go(Route::PlayerEditor { is_new: false });
        form.trailing(Control::new("edit", msg::edit_player(), edit).picture(Art::ButtonEdit));
        let tile = |(index, player): (usize, Labelled)| {
            let art = picture_of(&player);
            let control =
                Control::new(format!("player-{index}"), player.label, Action::Choose(player.id));
            control.picture(art).captioned().selected(player.id == cx.player())
        };
        let add = Action::Go(Route::PlayerEditor { is_new: true });
        let add = Control::new("add", msg::new_player(), add).picture(Art::ButtonAdd).captioned();
        let players = self.roster.present(cx).enumerate().map(tile);
        let tiles = players.chain(self.roster.has_room_for(MOST_PLAYERS).then_some(add)).collect();
        form.tiles("roster", None, 84.0, tiles);
        if self.has_class {
            form.paragraph("pupils", msg::pupils_are_elsewhere());
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Go(route) => cx.go(route),
            Action::Choose(player) => {
                cx.change_device(|device| device.player = player);
                cx.play(Noise::Hop);
                // So that the home page says her name.
                cx.greeted = None;
                cx.go(Route::Home);
            }
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }
}
