//! A player's animal, name, voice and help.

use pawgram_art::Art;
use pawgram_saves::{Key, PlayerId, Profile};
use pawgram_sound::Noise;
use pawgram_words::msg;

use crate::boundary::Keyboard;
use crate::state::{Context, Controller, Roster, Route};
use crate::ui::{Animal, Control, Form, Portrait, VOICE_PICTURES, View, ViewContext};

const LONGEST_NAME: usize = 30;

/// Changes to the present player are kept at once. A new one exists only once the tick is pressed.
pub(crate) struct PlayerEditor {
    newcomer: Option<Profile>,
    /// The present player as she was, so that a name which is typed and rubbed out changes nothing.
    before: Profile,
    /// The seating page that has asked for a newcomer.
    table: Option<Route>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Portrait(u8),
    Voice(u8),
    FlipGhost,
    FlipHints,
    ShowIdeasAgain,
    Done,
    Back,
}

impl PlayerEditor {
    pub(crate) fn new(is_new: bool, cx: &Context) -> Self {
        let newcomer = is_new.then(|| {
            let roster = Roster::load(cx.store());
            Profile {
                order: roster.next_order(),
                animal: roster.free_portrait(),
                ..Profile::default()
            }
        });
        Self { newcomer, before: cx.profile.clone(), table: None }
    }

    pub(crate) fn for_table(back: Route, cx: &Context) -> Self {
        Self { table: Some(back), ..Self::new(true, cx) }
    }

    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Profile)) {
        match &mut self.newcomer {
            Some(profile) => change(profile),
            None => cx.change_profile(change),
        }
    }

    /// For a change to what she is known by.
    fn rename(&mut self, cx: &mut Context, change: impl FnOnce(&mut Profile)) {
        if let Some(profile) = &mut self.newcomer {
            return change(profile);
        }
        let (player, device) = (cx.player(), cx.device_id());
        cx.change_profile(|profile| {
            change(profile);
            profile.follow_renaming(&self.before, player, device);
        });
    }

    fn join(&self, mut profile: Profile, cx: &mut Context) {
        let taken = cx.store().players();
        let mut ids = std::iter::repeat_with(|| PlayerId(cx.random() as u32));
        let player =
            ids.find(|id| *id != PlayerId::GUEST && !taken.contains(id)).unwrap_or_default();
        profile.begin_life(player, cx.device_id());
        cx.store().save(&Key::profile(player), &profile);
        match self.table {
            Some(_) => cx.newcomer = Some(profile.identity_as(player)),
            None => cx.change_device(|device| device.player = player),
        }
    }
}

impl Controller for PlayerEditor {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let profile = self.newcomer.as_ref().unwrap_or(&cx.profile);
        let title = if self.newcomer.is_some() { msg::new_player() } else { msg::edit_player() };
        let mut form = Form::new("player", title, Art::BackdropMeadow, cx);
        form.back(Action::Back);
        let tile = |id: String, number: u8| {
            let portrait = Portrait::numbered(number);
            Control::new(id, portrait.name(), Action::Portrait(number))
                .picture(portrait.drawing())
                .selected(profile.animal == number)
        };
        let (animal, trim) =
            (profile.animal % Animal::COUNT, profile.animal / Animal::COUNT % Portrait::TRIMS);
        let animals = (0..Animal::COUNT)
            .map(|it| tile(format!("animal-{}", it + 1), trim * Animal::COUNT + it));
        form.heading("which-animal", msg::which_animal());
        form.tiles("animals", None, 72.0, animals.collect());
        let trims =
            (0..Portrait::TRIMS).map(|it| tile(format!("trim-{it}"), it * Animal::COUNT + animal));
        form.heading("which-trim", msg::which_trim());
        form.tiles("trims", None, 56.0, trims.collect());
        form.field("name", msg::player_name(), &profile.name, Keyboard::Text, None);
        let voice = |(art, voice): (Art, u8)| {
            let control = Control::new(
                format!("voice-{}", voice + 1),
                msg::voice(usize::from(voice) + 1),
                Action::Voice(voice),
            );
            control.picture(art).selected(profile.voice.unwrap_or(profile.animal % 4) == voice)
        };
        form.heading("which-voice", msg::which_voice());
        form.tiles(
            "voices",
            Some(Art::ButtonSoundOn),
            56.0,
            VOICE_PICTURES.into_iter().zip(0..).map(voice).collect(),
        );
        form.toggle(
            Control::new("ghost", msg::use_ghost(), Action::FlipGhost).picture(Art::ButtonGhostOn),
            !profile.no_ghost,
        );
        form.toggle(
            Control::new("hints", msg::use_hints(), Action::FlipHints).picture(Art::ButtonHint),
            !profile.no_hints,
        );
        if !profile.met.is_empty() {
            form.buttons(
                "again",
                vec![Control::new("show-again", msg::show_ideas_again(), Action::ShowIdeasAgain)],
            );
        }
        form.footer(Control::new("done", msg::done(), Action::Done).picture(Art::ButtonTick));
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Portrait(number) => {
                self.rename(cx, |profile| profile.animal = number);
                cx.play_as(Noise::Hop, number, false);
                cx.call_out(Portrait::numbered(number).name());
            }
            Action::Voice(voice) => {
                self.change(cx, |profile| profile.voice = Some(voice));
                cx.play_as(Noise::Arrive, voice, false);
            }
            Action::FlipGhost => self.change(cx, |profile| profile.no_ghost ^= true),
            Action::FlipHints => self.change(cx, |profile| profile.no_hints ^= true),
            Action::ShowIdeasAgain => self.change(cx, |profile| profile.met.clear()),
            Action::Done => {
                if let Some(profile) = self.newcomer.take() {
                    self.join(profile, cx);
                }
                cx.go(self.table.clone().unwrap_or(Route::Home));
            }
            Action::Back => cx.go(self.table.clone().unwrap_or(Route::Players)),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        self.act(Action::Back, cx);
    }

    fn typed(&mut self, _field: &str, text: String, cx: &mut Context) {
        let name = text.chars().filter(|mark| !mark.is_control()).take(LONGEST_NAME).collect();
        self.rename(cx, |profile| profile.name = name);
    }
}
