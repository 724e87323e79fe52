//! The settings that every game's menu holds.

use pawgram_saves::Speed;
use pawgram_words::Message;

use crate::art::Art;
use crate::context::Context;
use crate::stage::Choice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Sound,
    Speed,
}

impl Setting {
    pub(crate) fn choice<A>(self, action: A, cx: &Context) -> Choice<A> {
        let (id, art, label) = match (self, cx.device().muted, cx.device().speed) {
            (Self::Sound, false, _) => ("sound", Art::ButtonSoundOn, Message::new("sound-on")),
            (Self::Sound, true, _) => ("sound", Art::ButtonSoundOff, Message::new("sound-off")),
            (Self::Speed, _, Speed::Slow) => {
                ("speed", Art::ButtonSpeedSlow, Message::new("speed-slow"))
            }
            (Self::Speed, _, Speed::Normal) => {
                ("speed", Art::ButtonSpeedNormal, Message::new("speed-normal"))
            }
            (Self::Speed, _, Speed::Fast) => {
                ("speed", Art::ButtonSpeedFast, Message::new("speed-fast"))
            }
        };
        Choice::new(id, art, label, action)
    }

    pub(crate) fn change(self, cx: &mut Context) {
        cx.change_device(|device| match (self, device.speed) {
            (Self::Sound, _) => device.muted = !device.muted,
            (Self::Speed, Speed::Slow) => device.speed = Speed::Normal,
            (Self::Speed, Speed::Normal) => device.speed = Speed::Fast,
            (Self::Speed, Speed::Fast) => device.speed = Speed::Slow,
        });
    }
}

pub(crate) fn ghost_choice<A>(is_on: bool, action: A) -> Choice<A> {
    match is_on {
        true => Choice::new("ghost", Art::ButtonGhostOn, Message::new("ghost-on"), action),
        false => Choice::new("ghost", Art::ButtonGhostOff, Message::new("ghost-off"), action),
    }
}
