//! What a screen can do: change settings, make sounds, start work and go elsewhere.

use std::ops::Deref;
use std::sync::{Arc, Mutex};

use pawgram_art::Rasteriser;
use pawgram_classroom::{ClassId, JoinedClass};
use pawgram_packs::share::CodeSets;
use pawgram_saves::{
    Device, Identity, Key, Place, PlayerId, Profile, RestoreError, Restored, Stamp, Store,
};
use pawgram_sound::{Noise, Sound};
use pawgram_words::{Argument, Message, msg};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::clock::Clock;
use super::effort::Effort;
use super::ids::{LevelRef, PackId};
use super::importing::{FetchedCatalogue, ManagedReport};
use super::jobs::StoreJob;
use super::library::{Library, Scorecard, World};
use super::outcome;
use super::route::Route;
use super::school::joined::Joined;
use super::services::{Jobs, Services};
use crate::boundary::{Effect, Errand, Window};
use crate::ui::{Notice, ViewContext};

/// For acting. It derefs to the [`ViewContext`], which is all that drawing gets.
pub(crate) struct Context {
    pub(crate) library: Library,
    pub(crate) jobs: Jobs,
    /// As last fetched.
    pub(crate) catalogue: Option<Arc<FetchedCatalogue>>,
    pub(crate) managed: ManagedReport,
    /// It goes on whichever screen is in view.
    pub(crate) restoring: Option<StoreJob<Result<Restored, RestoreError>>>,
    /// Whom the home page has said hello to.
    pub(crate) greeted: Option<PlayerId>,
    /// The last raised paw that a grown-up came to: whose, where, and how she stood.
    pub(crate) helped: Option<((PlayerId, LevelRef), Effort)>,

    /// A player who has just been made, and is to take a chair.
    pub(crate) newcomer: Option<Identity>,
    pub(crate) joined: Joined,
    pub(crate) clock: Clock,
    /// The sets of codes that have been read in part.
    pub(super) code_sets: Arc<Mutex<CodeSets>>,
    services: Arc<Services>,
    view: ViewContext,
    profile_stamp: Stamp,
    seed: u64,
    place: Place,
    random: Pcg64Mcg,
    /// Counts noises, so that each is a different take from the last.
    takes: u8,
    effects: Vec<Effect>,
    route: Option<Route>,
    /// For the page that `route` leads to.
    next_notices: Vec<Notice>,
}

impl Deref for Context {
    type Target = ViewContext;

    fn deref(&self) -> &ViewContext {
        &self.view
    }
}

fn read_settings(window: Window, store: &Store) -> (ViewContext, Stamp) {
    let device = store.load(&Key::device()).unwrap_or_default();
    let (profile, stamp) = store.load_stamped(&Key::profile(device.player));
    (ViewContext::new(window, device, profile.unwrap_or_default()), stamp)
}

impl Context {
    pub(crate) fn new(services: Arc<Services>, window: Window, seed: u64) -> Self {
        let (view, profile_stamp) = read_settings(window, &services.store);
        Self {
            library: Library::default(),
            jobs: Jobs::new(Arc::clone(&services)),
            catalogue: None,
            managed: ManagedReport::default(),
            restoring: None,
            greeted: None,
            helped: None,

            newcomer: None,
            joined: Joined::load(&services.store),
            clock: Clock::default(),
            code_sets: Arc::default(),
            view,
            profile_stamp,
            seed,
            place: services.store.load(&Key::place()).unwrap_or_default(),
            random: Pcg64Mcg::seed_from_u64(seed),
            takes: 0,
            effects: Vec::new(),
            route: None,
            next_notices: Vec::new(),
            services,
        }
    }

    /// Forgets everything in memory, apart from a restore that is under way.
    pub(crate) fn reload(&mut self) {
        let restoring = self.restoring.take();
        *self = Self {
            restoring,
            clock: self.clock,
            ..Self::new(Arc::clone(&self.services), self.window.clone(), self.random())
        };
    }

    /// Forgets only what was read from the store, as after a restore. Work in hand goes on.
    pub(crate) fn reread(&mut self) {
        let (mut view, stamp) = read_settings(self.window.clone(), self.store());
        view.notices = std::mem::take(&mut self.view.notices);
        (self.view, self.profile_stamp) = (view, stamp);
        (self.library, self.joined) = (Library::default(), Joined::load(self.store()));
    }

    pub(crate) fn store(&self) -> &Store {
        &self.services.store
    }

    pub(super) fn joined_and_store(&mut self) -> (&mut Joined, &Store) {
        (&mut self.joined, &self.services.store)
    }

    /// Of a class that this tablet has joined.
    pub(crate) fn change_joined<T>(
        &mut self,
        class: ClassId,
        change: impl FnOnce(&mut JoinedClass) -> T,
    ) -> Option<T> {
        let mut changed = self.joined.get(class)?.clone();
        let answer = change(&mut changed);
        let (joined, store) = self.joined_and_store();
        joined.put(changed, store);
        Some(answer)
    }

    /// In seconds since 1970.
    pub(crate) fn now(&self) -> u64 {
        self.clock.now()
    }

    pub(crate) fn rasteriser(&self) -> &Rasteriser {
        &self.services.rasteriser
    }

    pub(crate) fn world(&self, pack: &PackId) -> Option<Arc<World>> {
        self.library.world(pack, self.store())
    }

    /// Of the player who is playing.
    pub(crate) fn scorecard(&self, pack: &PackId) -> Option<Scorecard> {
        Some(Scorecard::load(self.world(pack)?, self.player(), self.store()))
    }

    pub(crate) fn device_id(&self) -> u64 {
        self.store().device_id(self.seed)
    }

    pub(crate) fn random(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// Call it before drawing.
    pub(crate) fn check_health(&mut self) {
        self.view.health = self.store().health();
    }
}

/// Settings.
impl Context {
    pub(crate) fn set_window(&mut self, window: Window) {
        self.view.window = window;
        self.view.follow_languages();
    }

    pub(crate) fn change_device(&mut self, change: impl FnOnce(&mut Device)) {
        let before = self.device.clone();
        change(&mut self.view.device);
        self.store().save(&Key::device(), &self.device);
        self.view.follow_languages();
        if self.device.player != before.player {
            let (profile, stamp) = self.store().load_stamped(&Key::profile(self.player()));
            (self.view.profile, self.profile_stamp) = (profile.unwrap_or_default(), stamp);
        }
    }

    pub(crate) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        let before = self.profile.clone();
        change(&mut self.view.profile);
        if self.profile != before {
            let key = Key::profile(self.player());
            self.services.store.save_merging(&key, &mut self.view.profile, &mut self.profile_stamp);
        }
    }

    /// Of any player, whether or not the device is hers just now.
    pub(crate) fn profile_of(&self, player: PlayerId) -> Profile {
        match player == self.player() {
            true => self.profile.clone(),
            false => self.store().load(&Key::profile(player)).unwrap_or_default(),
        }
    }

    pub(crate) fn change_player(&mut self, player: PlayerId, change: impl FnOnce(&mut Profile)) {
        if player == self.player() {
            return self.change_profile(change);
        }
        let key = Key::profile(player);
        let (before, mut stamp) = self.store().load_stamped(&key);
        let before = before.unwrap_or_default();
        let mut profile = before.clone();
        change(&mut profile);
        if profile != before {
            self.store().save_merging(&key, &mut profile, &mut stamp);
        }
    }
}

/// Going from screen to screen.
impl Context {
    pub(crate) fn go(&mut self, route: Route) {
        self.route = Some(route);
    }

    pub(crate) fn go_with_notice(&mut self, route: Route, notice: Notice) {
        self.announce(notice.message());
        self.next_notices.push(notice);
        self.go(route);
    }

    pub(crate) fn take_route(&mut self) -> Option<Route> {
        let route = self.route.take()?;
        self.view.notices = std::mem::take(&mut self.next_notices);
        Some(route)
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
}

/// Notices, sounds, speech and errands.
impl Context {
    /// On the page in view.
    pub(crate) fn notify(&mut self, notice: Notice) {
        self.announce(notice.message());
        self.view.notices.push(notice);
    }

    /// What a job has made, once it has ended. If it failed, the page says so.
    pub(crate) fn answer_of<T: 'static>(&mut self, job: &mut Option<StoreJob<T>>) -> Option<T> {
        outcome::of_store_job(job)?.map_err(|problem| self.notify(Notice::Problem(problem))).ok()
    }

    /// In place of any before. The home page and the grown-ups' menu show it.
    pub(crate) fn leave_report(&mut self, report: Vec<Notice>) {
        report.iter().for_each(|notice| self.announce(notice.message()));
        self.view.report = report;
    }

    pub(crate) fn clear_notices(&mut self) {
        self.view.notices.clear();
    }

    pub(crate) fn run(&mut self, errand: Errand) {
        self.effects.push(Effect::Run { errand });
    }

    pub(crate) fn play(&mut self, noise: Noise) {
        self.play_as(noise, self.voice(), false);
    }

    pub(crate) fn play_as(&mut self, noise: Noise, voice: u8, backwards: bool) {
        // Not from `random`: muting must not change the dice.
        self.takes = self.takes.wrapping_add(1);
        if !self.device.muted {
            let sound = Sound { noise, voice, take: self.takes, backwards }.id();
            self.effects.push(Effect::Play { sound });
        }
        if matches!(noise, Noise::Lift | Noise::Lay | Noise::Bump | Noise::Arrive | Noise::Wall) {
            self.effects.push(Effect::Vibrate);
        }
    }

    /// Calls something out unasked, unless that is switched off.
    pub(crate) fn call_out(&mut self, words: impl Into<Argument>) {
        if !self.device.muted && !self.device.no_speech {
            self.read_aloud(words);
        }
    }

    /// Calls it out, and gives it to a screen reader.
    pub(crate) fn tell(&mut self, words: impl Into<Argument>) {
        let words = words.into();
        self.announce(&msg::news(words.clone()));
        self.call_out(words);
    }

    pub(crate) fn read_aloud(&mut self, words: impl Into<Argument>) {
        let (text, language) = self.words.speech(&words.into());
        self.effects.push(Effect::Speak { text, language });
    }

    /// For a screen reader.
    pub(crate) fn announce(&mut self, message: &Message) {
        self.effects.push(Effect::Announce { text: self.say(message) });
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.drain(..).chain(self.jobs.take_effects()).collect()
    }
}
