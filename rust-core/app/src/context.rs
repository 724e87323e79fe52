//! What every screen can see and do.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use pawgram_packs::Text;
use pawgram_saves::{Device, Key, Place, PlayerId, Profile, Store};
use pawgram_solver::Budget;
use pawgram_words::{Argument, Message, Words};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::art::{Animal, Gallery};
use crate::boundary::{Effect, Errand, Window};
use crate::jobs::{Job, JobQueue, StoreJob};
use crate::library::Library;
use crate::route::Route;
use crate::sound::{Noise, Sound};
use crate::stage::Rect;
use crate::teacher::Office;

/// What other threads reach without the app's lock.
pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) gallery: Gallery,
    pub(crate) jobs: JobQueue,
}

impl Services {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, gallery: Gallery::default(), jobs: JobQueue::default() }
    }
}

pub(crate) struct Context {
    pub(crate) services: Arc<Services>,
    pub(crate) window: Window,
    pub(crate) words: Words,
    pub(crate) library: Library,
    pub(crate) office: Office,
    device: Device,
    profile: Profile,
    place: Place,
    random: Pcg64Mcg,
    /// Counts noises, so that each is a different take from the last.
    takes: u8,
    effects: Vec<Effect>,
    route: Option<Route>,
}

impl Context {
    pub(crate) fn new(services: Arc<Services>, seed: u64) -> Self {
        let (window, device) =
            (Window::default(), services.store.load(&Key::device()).unwrap_or_default());
        Self {
            words: Words::for_locale(device.language.as_ref().unwrap_or(&window.locale)),
            library: Library::default(),
            office: Office::default(),
            profile: services.store.load(&Key::profile(device.player)).unwrap_or_default(),
            place: services.store.load(&Key::place()).unwrap_or_default(),
            random: Pcg64Mcg::seed_from_u64(seed),
            takes: 0,
            effects: Vec::new(),
            route: None,
            services,
            window,
            device,
        }
    }

    /// Forgets everything in memory.
    pub(crate) fn reload(&mut self) {
        let window = self.window.clone();
        *self = Self::new(Arc::clone(&self.services), self.random());
        self.set_window(window);
    }

    /// Forgets only what was read from the store, as after a restore. Work in hand goes on.
    pub(crate) fn reread(&mut self) {
        let in_hand = (std::mem::take(&mut self.office), self.take_effects());
        self.reload();
        (self.office, self.effects) = in_hand;
    }

    pub(crate) fn store(&self) -> &Store {
        &self.services.store
    }

    pub(crate) fn random(&mut self) -> u64 {
        self.random.next_u64()
    }

    pub(crate) fn go(&mut self, route: Route) {
        self.route = Some(route);
    }

    /// Where to come back to if the process dies.
    pub(crate) fn remember_place(&mut self, place: Place) {
        if self.place != place {
            self.store().save(&Key::place(), &place);
            self.place = place;
        }
    }

    pub(crate) fn place(&self) -> &Place {
        &self.place
    }

    pub(crate) fn take_route(&mut self) -> Option<Route> {
        self.route.take()
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

/// The window.
impl Context {
    pub(crate) fn set_window(&mut self, window: Window) {
        let language_changed = window.locale != self.window.locale;
        self.window = window;
        if language_changed {
            self.load_words();
        }
    }

    pub(crate) fn whole_window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.window.width, self.window.height)
    }

    pub(crate) fn safe_area(&self) -> Rect {
        let Window { width, height, insets, .. } = self.window;
        Rect::new(
            insets.left,
            insets.top,
            width - insets.left - insets.right,
            height - insets.top - insets.bottom,
        )
    }

    /// How much larger than on a phone the controls are.
    pub(crate) fn scale(&self) -> f32 {
        (self.safe_area().shorter_side() / 480.0).clamp(1.0, 1.4)
    }

    pub(crate) fn reduced_motion(&self) -> bool {
        self.window.reduced_motion || self.device.reduced_motion
    }

    pub(crate) fn high_contrast(&self) -> bool {
        self.window.high_contrast || self.device.high_contrast
    }
}

/// The device's settings, and the player whose turn it is to use it.
impl Context {
    pub(crate) fn device(&self) -> &Device {
        &self.device
    }

    pub(crate) fn change_device(&mut self, change: impl FnOnce(&mut Device)) {
        let before = self.device.clone();
        change(&mut self.device);
        self.store().save(&Key::device(), &self.device);
        if self.device.language != before.language {
            self.load_words();
        }
        if self.device.player != before.player {
            self.profile = self.store().load(&Key::profile(self.player())).unwrap_or_default();
        }
    }

    pub(crate) fn player(&self) -> PlayerId {
        self.device.player
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    pub(crate) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        let before = self.profile.clone();
        change(&mut self.profile);
        if self.profile != before {
            self.store().save(&Key::profile(self.player()), &self.profile);
        }
    }

    pub(crate) fn portrait(&self) -> Animal {
        Animal::portrait(self.profile.animal)
    }

    pub(crate) fn voice(&self) -> u8 {
        self.profile.voice.unwrap_or(self.profile.animal)
    }
}

/// Words, sounds and other things for the shell to do.
impl Context {
    pub(crate) fn say(&self, message: &Message) -> String {
        self.words.say(message)
    }

    /// A pack's title or tip, in the reader's language if it has it.
    pub(crate) fn translate(&self, text: &Text) -> String {
        text.in_language(self.locale()).to_owned()
    }

    pub(crate) fn locale(&self) -> &str {
        self.device.language.as_ref().unwrap_or(&self.window.locale)
    }

    pub(crate) fn run(&mut self, errand: Errand) {
        self.ask_shell(Effect::Run { errand });
    }

    pub(crate) fn ask_shell(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn play(&mut self, noise: Noise) {
        self.play_as(noise, self.voice(), false);
    }

    pub(crate) fn play_as(&mut self, noise: Noise, voice: u8, backwards: bool) {
        // Not from `random`: muting must not change the dice.
        self.takes = self.takes.wrapping_add(1);
        if !self.device.muted {
            let sound = Sound { noise, voice, take: self.takes, backwards }.id();
            self.ask_shell(Effect::Play { sound });
        }
        if matches!(noise, Noise::Lift | Noise::Lay | Noise::Bump | Noise::Arrive | Noise::Wall) {
            self.ask_shell(Effect::Vibrate);
        }
    }

    /// Calls something out unasked, unless that is switched off.
    pub(crate) fn call_out(&mut self, words: impl Into<Argument>) {
        if !self.device.muted && !self.device.no_speech {
            self.read_aloud(self.words.text(&words.into()));
        }
    }

    pub(crate) fn read_aloud(&mut self, text: String) {
        self.ask_shell(Effect::Speak { text, language: self.words.language().to_owned() });
    }

    pub(crate) fn announce(&mut self, message: &Message) {
        self.ask_shell(Effect::Announce { text: self.say(message) });
    }

    /// The screen's `collect` is called when the answer is there.
    pub(crate) fn in_background<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Job<T> {
        self.ask_shell(Effect::Work);
        self.services.jobs.add(work)
    }

    /// Background work that reads the store.
    pub(crate) fn with_store<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store, Arc<AtomicBool>) -> Option<T> + Send + 'static,
    ) -> StoreJob<T> {
        // Weak, since the queue of jobs is itself one of the services.
        let services = Arc::downgrade(&self.services);
        self.in_background(move |cancelled| work(&services.upgrade()?.store, cancelled))
    }

    pub(crate) fn solve<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Job<T> {
        self.in_background(|cancelled| work(&Budget::default().cancelled_by(cancelled)))
    }

    fn load_words(&mut self) {
        self.words =
            Words::for_locale(self.device.language.as_ref().unwrap_or(&self.window.locale));
    }
}
