//! The hand-overs that this device has taken in. All of this is slow work.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pawgram_packs::results::{Class, Provenance};
use pawgram_packs::share::{self, Incoming};
use pawgram_saves::{ClassResults, Key, PlayerId, Store};
use pawgram_words::{Message, msg};

use super::hand_over::{HandOver, device_name};
use crate::state::ids::PackId;
use crate::ui::Notice;

pub(crate) enum CollectedChange {
    None,
    Add(Arc<[HandOver]>),
    /// One device, or all of them.
    Forget(Option<u64>),
    /// One player of the device that has had these ids.
    Erase {
        player: PlayerId,
        devices: [u64; 2],
    },
}

/// The latest first, each with the file that it is stored as.
pub(crate) struct Collected(Vec<(String, HandOver)>);

/// Gives what there is to say of it. Each device has a record of its own, so adding one device's
/// results costs the same however many others there are.
pub(crate) fn change_collected(change: &CollectedChange, store: &Store) -> Vec<Notice> {
    let _turn = take_turn(store);
    let rewrite = |devices: &[u64], change: &dyn Fn(&mut Collected) -> Result<bool, Message>| {
        let mut collected =
            Collected::of_records(devices.iter().filter_map(|it| store.load(&key(*it))));
        let is_changed = change(&mut collected)?;
        if is_changed {
            collected.save(devices, store);
        }
        Ok(is_changed)
    };
    match change {
        CollectedChange::None => Vec::new(),
        CollectedChange::Add(hand_overs) => {
            let add = |new: &HandOver| {
                let devices: Vec<u64> = [new.results.device]
                    .into_iter()
                    .chain(new.provenance.former_device())
                    .collect();
                let name = device_name(new.results.device, &new.results.label, false);
                match rewrite(&devices, &|collected| collected.add(new)) {
                    Ok(true) => Notice::Done(msg::results_taken(name)),
                    Ok(false) => Notice::Done(msg::results_known(name)),
                    Err(problem) => Notice::Problem(problem),
                }
            };
            hand_overs.iter().map(add).collect()
        }
        CollectedChange::Forget(device) => {
            let devices =
                device.map_or_else(|| store.ids_for(Key::hand_overs), |it| vec![it.to_string()]);
            devices.iter().for_each(|device| store.erase(&Key::hand_overs(device)));
            Vec::new()
        }
        CollectedChange::Erase { player, devices } => {
            store.erase(&Key::class());
            rewrite(devices, &|collected| collected.erase(*player, devices))
                .err()
                .map(Notice::Problem)
                .into_iter()
                .collect()
        }
    }
}

fn key(device: u64) -> Key<ClassResults> {
    Key::hand_overs(&device.to_string())
}

/// Two hand-overs may arrive close together, and be merged on different threads. Whoever has the
/// turn first parts format 1's one record by device.
fn take_turn(store: &Store) -> MutexGuard<'static, ()> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(of_all) = store.load(&Key::class()) {
        for (file, hand_over) in Collected::of_records([of_all]).0 {
            let key = key(hand_over.results.device);
            let mut own = store.load(&key).unwrap_or_default();
            own.hand_overs.insert(file);
            store.save(&key, &own);
        }
        store.remove(&Key::class());
    }
    turn
}

impl Collected {
    pub(crate) fn load(store: &Store) -> Self {
        let _turn = take_turn(store);
        Self::of_records(
            store.ids_for(Key::hand_overs).iter().filter_map(|id| store.load(&Key::hand_overs(id))),
        )
    }

    /// Without the hand-overs that later ones have made needless.
    fn save(&self, devices: &[u64], store: &Store) {
        let needed = self.merged().1;
        for &device in devices {
            let own = self
                .0
                .iter()
                .filter(|(file, it)| it.results.device == device && needed.contains(file));
            let record = ClassResults { hand_overs: own.map(|(file, _)| file.clone()).collect() };
            if record.hand_overs.is_empty() {
                store.erase(&key(device))
            } else {
                store.supplant(&key(device), &record)
            }
        }
    }

    /// When the device last handed over, by its own clock.
    pub(crate) fn made(&self, device: u64) -> u64 {
        self.hand_overs().find(|it| it.results.device == device).map_or(0, |it| it.results.made)
    }

    pub(super) fn of(hand_over: HandOver) -> Self {
        Self(vec![(String::new(), hand_over)])
    }

    fn of_records(records: impl IntoIterator<Item = ClassResults>) -> Self {
        let files: BTreeSet<String> =
            records.into_iter().flat_map(|record| record.hand_overs).collect();
        let read = |file: String| match share::open(file.as_bytes()) {
            Ok(Incoming::Results(results)) => {
                Some((HandOver::read(results, file.as_bytes()), file))
            }
            _ => None,
        };
        let mut all: Vec<_> =
            files.into_iter().filter_map(read).map(|(it, file)| (file, it)).collect();
        all.sort_by_key(|(_, it)| Reverse(it.results.made));
        Self(all)
    }

    pub(crate) fn class(&self) -> Class {
        self.merged().0
    }

    /// Of the results that the class has from this device in this pack.
    pub(super) fn provenance(&self, device: u64, pack: &PackId) -> Option<&Provenance> {
        let has_pack = |it: &&HandOver| it.results.packs.iter().any(|it| it.id == pack.as_str());
        let mut own = self.hand_overs().filter(|it| it.results.device == device);
        own.find(has_pack).map(|it| &it.provenance)
    }

    fn hand_overs(&self) -> impl Iterator<Item = &HandOver> {
        self.0.iter().map(|(_, hand_over)| hand_over)
    }

    /// Whether it held anything new.
    fn add(&mut self, new: &HandOver) -> Result<bool, Message> {
        let file = new.to_json()?;
        let mut known = Class::default();
        for earlier in self.hand_overs().filter(|it| it.results.device == new.results.device) {
            known.merge(earlier.results.clone());
        }
        let is_new = known.merge(new.results.clone());
        if is_new {
            let index = self.0.partition_point(|(_, it)| it.results.made > new.results.made);
            self.0.insert(index, (file, new.clone()));
        }
        Ok(is_new)
    }

    /// Whether she was in any.
    fn erase(&mut self, PlayerId(player): PlayerId, devices: &[u64]) -> Result<bool, Message> {
        let mut was_there = false;
        for (file, hand_over) in
            self.0.iter_mut().filter(|(_, it)| devices.contains(&it.results.device))
        {
            let results = &mut hand_over.results;
            was_there |= results.players.iter().any(|it| it.id == player);
            results.players.retain(|it| it.id != player);
            let levels = results.packs.iter_mut().flat_map(|pack| &mut pack.levels);
            levels.for_each(|level| drop(level.attempts.remove(&player)));
            *file = hand_over.to_json()?;
        }
        Ok(was_there)
    }

    /// The class, and the files of the hand-overs that later ones have not made needless.
    fn merged(&self) -> (Class, BTreeSet<String>) {
        let (mut class, mut needed) = (Class::default(), BTreeSet::new());
        for (file, HandOver { results, .. }) in &self.0 {
            let has_moved = |pack| self.hand_overs().any(|later| later.succeeds(results, pack));
            let is_succeeded = !results.packs.is_empty() && results.packs.iter().all(has_moved);
            if !is_succeeded && class.merge(results.clone()) {
                needed.insert(file.clone());
            }
        }
        (class, needed)
    }
}
