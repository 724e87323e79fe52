//! The settings that only a grown-up may change.

use pawgram_art::Art;
use pawgram_saves::Device;
use pawgram_words::{Words, msg};

use crate::state::{Context, Controller, Route, TableObstacle};
use crate::ui::{Control, Form, View, ViewContext};

pub(crate) struct SettingsPage;

type Switch = fn(&mut Device) -> &mut bool;

#[derive(Clone)]
pub(crate) enum Action {
    Flip(Switch),
    FlipObstacle(TableObstacle),
    Language(Option<&'static str>),
    Back,
}

impl Controller for SettingsPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::plain("settings", msg::settings(), Action::Back, cx);
        let switch = |form: &mut Form<'_, Action>, id, art: Art, label, switch: Switch| {
            let is_on = *switch(&mut cx.device.clone());
            form.toggle(Control::new(id, label, Action::Flip(switch)).picture(art), is_on);
        };
        form.heading("table", msg::table_obstacles());
        for obstacle in TableObstacle::ALL {
            let control =
                Control::new(obstacle.id(), obstacle.name(), Action::FlipObstacle(obstacle));
            form.toggle(control.picture(obstacle.art()), obstacle.is_on(&cx.device));
        }
        form.heading("course", msg::turtle_trails());
        switch(&mut form, "unlock", Art::ChoiceUnlock, msg::unlock_all(), |device| {
            &mut device.unlock_all
        });
        form.heading("senses", msg::sight_and_sound());
        switch(&mut form, "mute", Art::ButtonSoundOff, msg::mute(), |device| &mut device.muted);
        switch(&mut form, "no-speech", Art::ButtonSpeak, msg::no_speech(), |device| {
            &mut device.no_speech
        });
        switch(&mut form, "contrast", Art::ChoiceContrast, msg::high_contrast(), |device| {
            &mut device.high_contrast
        });
        switch(&mut form, "still", Art::ChoiceStill, msg::reduced_motion(), |device| {
            &mut device.reduced_motion
        });

        form.heading("language", msg::language());
        let own = Control::new("language-system", msg::language_system(), Action::Language(None));
        let mut languages = vec![own.selected(cx.device.language.is_none())];
        for (tag, name) in Words::languages() {
            let control =
                Control::new(format!("language-{tag}"), name, Action::Language(Some(tag)));
            languages.push(control.selected(cx.device.language.as_deref() == Some(tag)));
        }
        form.choice("languages", languages);
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Flip(switch) => cx.change_device(|device| *switch(device) ^= true),
            Action::FlipObstacle(obstacle) => cx.change_device(|device| obstacle.flip(device)),
            Action::Language(tag) => {
                cx.change_device(|device| device.language = tag.map(str::to_owned))
            }
            Action::Back => cx.go(Route::GrownUps),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        self.act(Action::Back, cx);
    }
}
