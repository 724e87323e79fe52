//! What the endings share: a clock with a sound track, and the way on.

use pawgram_art::Art;
use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use crate::boundary::KeyboardKey;
use crate::state::{Context, Route};
use crate::ui::{Rect, Scene, ViewContext, ease};

pub(super) struct Film {
    seconds: f32,
    length: f32,
    /// Each with the second at which it is heard.
    noises: &'static [(f32, Noise)],
}

impl Film {
    /// Under reduced motion it is only its last picture.
    pub(super) fn new(length: f32, noises: &'static [(f32, Noise)], cx: &mut Context) -> Self {
        if cx.reduced_motion() {
            cx.play(Noise::Fanfare);
        }
        Self { seconds: if cx.reduced_motion() { length } else { 0.0 }, length, noises }
    }

    pub(super) fn is_running(&self) -> bool {
        self.seconds < self.length
    }

    pub(super) fn advance(&mut self, millis: f32, cx: &mut Context) {
        let now = (self.seconds + millis / 1_000.0).min(self.length);
        let due = self.noises.iter().filter(|(second, _)| (self.seconds..now).contains(second));
        due.for_each(|&(_, noise)| cx.play(noise));
        self.seconds = now;
    }

    /// How far the stretch between these two seconds has got, from 0 to 1.
    pub(super) fn between(&self, start: f32, end: f32) -> f32 {
        ease::between(self.seconds, start, end)
    }

    /// Up and down this many times between these two seconds.
    pub(super) fn hops(&self, start: f32, end: f32, count: f32) -> f32 {
        ease::arc((self.between(start, end) * count).fract())
    }

    /// Returns the room that is left for the picture, which `told` puts into words.
    pub(super) fn draw_way_on(
        &self,
        told: Message,
        onward: Route,
        scene: &mut Scene<Route>,
        cx: &ViewContext,
    ) -> Rect {
        let (mut room, side) = (cx.safe_area().inset(16.0), 72.0 * cx.scale());
        let strip =
            if room.width > room.height { room.cut_right(side) } else { room.cut_bottom(side) };
        scene.target("story", told, room);
        // It is small while there is something to watch.
        let place = strip.inner_square().scaled(if self.is_running() { 0.68 } else { 1.0 });
        let art = if self.is_running() { Art::ButtonSkip } else { Art::ButtonNext };
        scene
            .button("onward", art, msg::onward(), place, Some(onward))
            .shortcut(Some(KeyboardKey::Enter));
        room
    }
}
