//! Deleting players, bringing them back, and erasing them for good.

use pawgram_art::Art;
use pawgram_saves::{Key, MOST_RESTORED_PLAYERS, PlayerId, Profile, Store};
use pawgram_words::{Message, msg};

use crate::state::{
    CollectedChange, Context, Controller, Labelled, MOST_PLAYERS, Roster, Route, change_collected,
};
use crate::ui::{Control, Entry, Form, Portrait, View, ViewContext};

pub(crate) struct ManagePlayersPage {
    roster: Roster,
    /// Who is to be erased, if the grown-up agrees.
    asking: Option<(PlayerId, String)>,
}

#[derive(Clone)]
pub(crate) enum Action {
    SetDeleted(PlayerId, bool),
    AskToErase(PlayerId, String),
    Erase(PlayerId),
    OpenClasses,
    Back,
}

impl ManagePlayersPage {
    pub(crate) fn new(store: &Store) -> Self {
        Self { roster: Roster::load(store), asking: None }
    }

    fn entry(&self, id: String, player: Labelled) -> Entry<Action> {
        let Labelled { id: who, profile, label } = player;
        let button = |name: &str, words: fn(String) -> Message, caption: Message, action| {
            Control::new(format!("{id}-{name}"), words(label.clone()), action).caption(caption)
        };
        let erase = button(
            "erase",
            msg::erase_player,
            msg::erase_it(),
            Action::AskToErase(who, label.clone()),
        );
        let flip = Action::SetDeleted(who, !profile.deleted);
        let entry = Entry::new(&id, label.as_str()).picture(Portrait::of(profile).drawing());
        match profile.deleted {
            // Somebody must be left to play, so the guest's place is only ever emptied.
            _ if who == PlayerId::GUEST => entry.button(erase),
            true => {
                let has_room = self.roster.has_room_for(MOST_RESTORED_PLAYERS);
                let undo =
                    button("undo", msg::bring_back, msg::word_undo(), flip).enabled(has_room);
                entry.detail(msg::deleted()).button(undo).button(erase)
            }
            false => entry.button(button("delete", msg::delete_player, msg::word_delete(), flip)),
        }
    }
}

fn set_deleted(player: PlayerId, deleted: bool, cx: &mut Context) {
    if cx.player() == player {
        cx.change_device(|device| device.player = PlayerId::GUEST);
    }
    let key = Key::profile(player);
    if let Some(profile) = cx.store().load(&key) {
        cx.store().save(&key, &Profile { deleted, ..profile });
    }
}

/// From this device's own results in its class, too.
fn erase(player: PlayerId, cx: &mut Context) {
    cx.store().erase_player(player);
    cx.reread();
    let change = CollectedChange::Erase { player, devices: [cx.device_id(), cx.device.id] };
    cx.jobs.with_store(move |store, _| Some(change_collected(&change, store))).detach();
}

impl Controller for ManagePlayersPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::plain("manage-players", msg::players(), Action::Back, cx);
        form.paragraph("about", msg::players_about(MOST_PLAYERS));
        for (index, player) in self.roster.everybody(cx).into_iter().enumerate() {
            if index > 0 || !player.is_guest() {
                form.entry(self.entry(format!("player-{index}"), player));
            }
        }
        let class = Entry::new("class", msg::class()).detail(msg::pupils_are_in_class());
        form.heading("teaching", msg::menu_teaching());
        form.entry(class.picture(Art::ChoiceGrownUps).on_tap(Action::OpenClasses));
        if let Some((player, label)) = &self.asking {
            let choices = vec![
                Control::new("confirm", msg::erase_it(), Action::Erase(*player)).destructive(),
                Control::new("keep", msg::keep_it(), Action::Back).primary(),
            ];
            form.dialog(Art::ButtonEraser, msg::erase_player_question(label.as_str()), choices);
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::SetDeleted(player, deleted) => set_deleted(player, deleted, cx),
            Action::Erase(player) => erase(player, cx),
            Action::AskToErase(player, label) => return self.asking = Some((player, label)),
            Action::OpenClasses => return cx.go(Route::Classes),
            Action::Back => return self.back(cx),
        }
        *self = Self::new(cx.store());
    }

    fn back(&mut self, cx: &mut Context) {
        if self.asking.take().is_none() {
            cx.go(Route::GrownUps);
        }
    }
}
