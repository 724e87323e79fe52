//! The store: records in, records out, and a thread of its own for the writing.

mod files;
mod install;
mod queue;
mod reading;
mod state;
mod writer;

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::copies::Found;
use crate::disk::{DataFolder, Disk, NoDisk};
use crate::keys::player_kinds;
use crate::kind::parse;
use crate::slot::{Slot, TEMPORARY};
use crate::{Key, PlayerId, Record};
pub(crate) use install::Install;
pub(crate) use queue::Change;
pub use state::Health;
pub(crate) use state::Notices;
use state::State;

/// All that the app keeps, in one folder. Dropping it flushes it.
pub struct Store {
    shared: Arc<Shared>,
    writer: Option<JoinHandle<()>>,
}

/// Tells whether a record has been changed since it was loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(u64);

struct Shared {
    disk: Box<dyn Disk>,
    /// Never held during a file operation.
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and wakes whoever waits on it.
    fn update<R>(&self, change: impl FnOnce(&mut State) -> R) -> R {
        let result = change(&mut self.state());
        self.changed.notify_all();
        result
    }
}

impl Store {
    /// If the folder cannot be written, saves stay in memory and [`Store::health`] says so.
    pub fn open(folder: impl Into<PathBuf>) -> Self {
        Self::start(Box::new(DataFolder(folder.into())))
    }

    /// A store that keeps nothing, for an app that may not use its folder.
    pub fn detached() -> Self {
        Self::start(Box::new(NoDisk))
    }

    #[cfg(feature = "trials")]
    pub fn open_on(disk: impl Disk + 'static) -> Self {
        Self::start(Box::new(disk))
    }

    fn start(disk: Box<dyn Disk>) -> Self {
        let shared = Arc::new(Shared { disk, state: Mutex::default(), changed: Condvar::new() });
        let mut store = Self { shared: Arc::clone(&shared), writer: None };
        if let Some(untold) = store.load(&Key::notices()) {
            shared.state().recall(untold);
        }
        if shared.disk.create_folder(TEMPORARY).is_err() {
            shared.state().suspect_folder();
        }
        let builder = thread::Builder::new().name("pawgram-saves".into());
        store.writer = builder.spawn(move || writer::run(&shared)).ok();
        store
    }

    /// The latest value, written yet or not. `None` if there is none, or none that can be read.
    pub fn load<T: Record>(&self, key: &Key<T>) -> Option<T> {
        self.load_stamped(key).0
    }

    /// For a record that is held for a while, and then goes to [`Store::save_merging`].
    pub fn load_stamped<T: Record>(&self, key: &Key<T>) -> (Option<T>, Stamp) {
        let (found, stamp) = self.find(&key.slot);
        let record = match found {
            Found::Good(entry) | Found::Recovered(entry) => parse(&entry.json),
            Found::Unreadable => {
                self.shared.state().unseen.insert(key.slot.clone());
                None
            }
            Found::Nothing | Found::Lost | Found::Newer => None,
        };
        (record, Stamp(stamp))
    }

    /// Saves, after taking in whatever was stored since `stamp`, as by a restore.
    pub fn save_merging<T: Record>(&self, key: &Key<T>, record: &mut T, stamp: &mut Stamp) {
        while !self.save_if_unchanged(&key.slot, stamp.0, Change::put(key, record)) {
            let (stored, now) = self.load_stamped(key);
            if let Some(stored) = stored {
                record.absorb(stored);
            }
            *stamp = now;
        }
        stamp.0 += 1;
    }

    /// Returns at once. Changes reach the disk in the order in which they were made.
    pub fn save<T: Record>(&self, key: &Key<T>, record: &T) {
        let change = Change::put(key, record);
        self.shared.update(|state| state.change(&key.slot, change));
    }

    /// The same, for a record that is slow to write out and quick to hand over.
    pub fn save_owned<T: Record + Send + 'static>(&self, key: &Key<T>, record: T) {
        let change = Change::put_later(key, record);
        self.shared.update(|state| state.change(&key.slot, change));
    }

    pub fn remove<T: Record>(&self, key: &Key<T>) {
        self.shared.update(|state| state.change(&key.slot, Change::Remove));
    }

    /// Takes a record out of use, keeps its files, and counts it as lost.
    pub fn set_aside<T: Record>(&self, key: &Key<T>) {
        self.shared.update(|state| state.change(&key.slot, Change::SetAside));
    }

    /// Removes a record for good, with its spare copy and damaged files.
    pub fn erase<T: Record>(&self, key: &Key<T>) {
        self.shared.update(|state| state.change(&key.slot, Change::Erase(None)));
    }

    /// Saves, and removes the damaged files that may hold what the record no longer does.
    pub fn supplant<T: Record>(&self, key: &Key<T>, record: &T) {
        let change = Change::supplant(key, record);
        self.shared.update(|state| state.change(&key.slot, change));
    }

    /// Removes all of a player's records for good, with their spare copies and damaged files.
    pub fn erase_player(&self, player: PlayerId) {
        // Her profile goes last, so that she is still listed if the process dies half-way.
        for kind in player_kinds().into_iter().skip(1) {
            for slot in self.list(kind).slots.keys().filter(|slot| slot.is_of(player)) {
                self.shared.update(|state| state.change(slot, Change::Erase(Some(player))));
            }
        }
        self.shared
            .update(|state| state.change(&Key::profile(player).slot, Change::Erase(Some(player))));
    }

    /// Different on every device, and in every copy of a folder. It is drawn from `seed` when it is
    /// first asked for, and is never zero.
    pub fn device_id(&self, seed: u64) -> u64 {
        let (key, birthmark) = (Key::install(), self.shared.disk.birthmark());
        let known = self.load(&key).filter(|install| install.birthmark == birthmark);
        let install = known.unwrap_or_else(|| {
            let fresh = Install::new(seed, birthmark);
            self.save(&key, &fresh);
            fresh
        });
        install.id
    }

    /// Everybody who has a profile, hidden or not, in the order of their ids.
    pub fn players(&self) -> Vec<PlayerId> {
        let ids = self.first_ids(Key::profile(PlayerId::GUEST).slot.kind);
        let mut players: Vec<_> = ids.iter().flat_map(|id| id.parse().map(PlayerId)).collect();
        players.sort();
        players
    }

    /// The ids of the stored packs, sorted.
    pub fn packs(&self) -> Vec<String> {
        self.first_ids(Key::pack("").slot.kind).into_iter().collect()
    }

    /// The ids for which `key` names a stored record, sorted.
    pub fn ids_for<T>(&self, key: impl Fn(&str) -> Key<T>) -> Vec<String> {
        self.first_ids(key("").slot.kind).into_iter().collect()
    }

    /// Waits until every change so far is on the disk (`true`), or has been tried once more.
    pub fn flush(&self) -> bool {
        self.flush_within(Duration::MAX)
    }

    /// Like [`Store::flush`], but false once `patience` has run out. The writing goes on.
    pub fn flush_within(&self, patience: Duration) -> bool {
        if self.writer.is_none() {
            return false;
        }
        let mark = self.shared.update(|state| state.queue.hurry());
        let waiting = |state: &mut State| state.queue.outcome(mark).is_none();
        let state = self.shared.changed.wait_timeout_while(self.shared.state(), patience, waiting);
        let (state, _) = state.unwrap_or_else(PoisonError::into_inner);
        state.queue.outcome(mark) == Some(true) && state.memory_only.is_empty()
    }

    /// Touches no file.
    pub fn health(&self) -> Health {
        let health = self.shared.state().health();
        Health { failing: health.failing || self.writer.is_none(), ..health }
    }

    /// A grown-up has been told what was recovered and lost, so those counts start again.
    pub fn mark_told(&self) {
        self.shared.update(State::mark_told);
    }

    /// Saves, unless the record has changed since [`Store::find`] gave this `stamp`.
    pub(crate) fn save_if_unchanged(&self, slot: &Slot, stamp: u64, change: Change) -> bool {
        self.shared.update(|state| {
            let unchanged = state.stamp(slot) == stamp;
            if unchanged {
                state.change(slot, change);
            }
            unchanged
        })
    }

    /// Lets the writer catch up. `false` if it cannot.
    pub(crate) fn drain(&self) -> bool {
        self.flush() || (self.writer.is_some() && !self.shared.state().queue.is_failing())
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.shared.update(|state| {
            state.queue.hurry();
            state.closing = true;
        });
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
    }
}
