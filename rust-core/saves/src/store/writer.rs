//! The one thread that changes files. It looks at what is there before it replaces anything.

use std::io;
use std::sync::PoisonError;
use std::thread;
use std::time::Instant;

use super::Shared;
use super::files::Files;
use super::queue::{Change, Job};
use crate::copies::{Condition, copies};
use crate::envelope::Entry;
use crate::slot::{Location, Slot};

enum Outcome {
    Written,
    /// The change would destroy something, so it stays in memory.
    HeldBack,
    Newer,
}

pub(super) fn run(shared: &Shared) {
    give_way_to_touches();
    let mut writer = Writer { shared, files: Files::new(&*shared.disk) };
    while let Some(job) = wait_for_job(shared) {
        // Whatever its priority, Linux may let a thread that wakes go first.
        thread::yield_now();
        let outcome = writer.carry_out(&job);
        if outcome.is_err() {
            writer.files.forget_folders();
        }
        shared.update(|state| {
            state.queue.finish(outcome.is_ok());
            let Ok(outcome) = outcome else { return };
            state.set_unreadable(job.slot.path(Location::Main), false);
            match outcome {
                Outcome::Written => {
                    state.memory_only.remove(&job.slot);
                    state.newer.remove(&job.slot);
                    // A repair is no sign that the app has seen the record.
                    if !state.mending.remove(&job.slot) {
                        state.unseen.remove(&job.slot);
                    }
                }
                Outcome::HeldBack => drop(state.memory_only.insert(job.slot, job.change)),
                Outcome::Newer => {
                    state.newer.insert(job.slot.clone());
                    state.memory_only.insert(job.slot, job.change);
                }
            }
        });
    }
}

/// Or this thread, woken by a touch that saves, takes the processor from that very touch.
fn give_way_to_touches() {
    // Only here is a priority one thread's and not the whole process's. 10 is Android's "background".
    #[cfg(any(target_os = "android", target_os = "linux"))]
    let _ = rustix::process::nice(10);
}

/// `None` when the store has closed and nothing more can be done.
fn wait_for_job(shared: &Shared) -> Option<Job> {
    let mut state = shared.state();
    let resting_since = Instant::now();
    loop {
        if let Some(job) = state.queue.start_next() {
            return Some(job);
        }
        if state.closing {
            return None;
        }
        let Some(pause) = state.queue.end_round() else {
            state = shared.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
            continue;
        };
        shared.changed.notify_all();
        if let Some(left) = pause.checked_sub(resting_since.elapsed()) {
            state =
                shared.changed.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0;
        } else {
            state.queue.hurry();
        }
    }
}

struct Writer<'a> {
    shared: &'a Shared,
    files: Files<'a>,
}

impl Writer<'_> {
    fn carry_out(&mut self, Job { slot, change, .. }: &Job) -> io::Result<Outcome> {
        let outcome = self.change(slot, change)?;
        if let Change::Supplant(_) = change {
            self.files.erase_set_aside(slot, None)?;
        }
        Ok(outcome)
    }

    fn change(&mut self, slot: &Slot, change: &Change) -> io::Result<Outcome> {
        self.files.tidy_up(slot)?;
        let copies: Vec<_> = copies(&*self.shared.disk, slot).collect();
        if copies.iter().any(|(_, condition)| *condition == Condition::Newer) {
            return Ok(Outcome::Newer);
        }
        if let Change::Erase(player) = *change {
            self.files.erase_set_aside(slot, player)?;
            let mut present = copies.iter().rev().filter(|(_, state)| *state != Condition::Missing);
            present.try_for_each(|(location, _)| self.files.remove(slot, *location))?;
            return Ok(Outcome::Written);
        }
        let good = self.clear_away_bad_copies(slot, copies)?;
        let is_unseen = self.shared.state().unseen.contains(slot);
        let locations: Vec<Location> = good.iter().map(|(location, _)| *location).collect();
        match (change, good.first().filter(|_| is_unseen)) {
            (Change::Put(entry) | Change::Supplant(entry), None) => {
                return self.put(slot, entry, &locations);
            }
            (Change::Put(entry) | Change::Supplant(entry), Some((_, unseen))) => {
                let json = (slot.kind.merge)(Some(&unseen.json), &entry.json);
                let json = json.unwrap_or_else(|| unseen.json.clone());
                self.put(slot, &Entry { ids: entry.ids.clone(), json: json.clone() }, &locations)?;
                return Ok(if json == entry.json { Outcome::Written } else { Outcome::HeldBack });
            }
            (Change::Remove | Change::SetAside, Some(_)) => return Ok(Outcome::HeldBack),
            // The spare goes first, or a kill half-way would bring the record back as recovered.
            (Change::Remove, None) | (Change::Erase(_), _) => {
                locations
                    .iter()
                    .rev()
                    .try_for_each(|&location| self.files.remove(slot, location))?;
            }
            (Change::SetAside, None) => {
                if !locations.is_empty() {
                    self.shared.state().note_lost(slot);
                }
                for &location in locations.iter().rev() {
                    self.files.set_aside(slot, location, None)?;
                }
            }
        }
        Ok(Outcome::Written)
    }

    /// Sets damaged copies aside, and gives the good ones.
    fn clear_away_bad_copies(
        &mut self,
        slot: &Slot,
        copies: Vec<(Location, Condition)>,
    ) -> io::Result<Vec<(Location, Entry)>> {
        let (mut good, mut bad, mut any_unreadable) = (Vec::new(), Vec::new(), false);
        for (location, condition) in copies {
            any_unreadable |= condition == Condition::Unreadable;
            match condition {
                Condition::Good(entry) => good.push((location, entry)),
                Condition::Damaged | Condition::Unreadable => bad.push(location),
                Condition::Missing | Condition::Newer => {}
            }
        }
        let mut state = self.shared.state();
        // A file that stays unreadable while its twin reads well is on a bad patch of the disk.
        if any_unreadable && (good.is_empty() || !state.queue.is_out_of_patience()) {
            return Err(io::Error::other("a stored copy cannot be read"));
        }
        if !bad.is_empty() && state.mending.insert(slot.clone()) {
            if good.is_empty() { state.note_lost(slot) } else { state.note_recovered(slot) }
        }
        drop(state);
        let twin = good.first().map(|(_, entry)| entry);
        bad.into_iter().try_for_each(|location| self.files.set_aside(slot, location, twin))?;
        Ok(good)
    }

    fn put(&mut self, slot: &Slot, entry: &Entry, old: &[Location]) -> io::Result<Outcome> {
        // What cannot be read back must not replace what can.
        let Some(home) = (slot.kind.location_for)(&entry.json) else {
            return Ok(Outcome::HeldBack);
        };
        let bytes = entry.to_file(slot);
        self.files.write(slot, home, &bytes)?;
        for &former_home in
            old.iter().filter(|location| ![home, Location::Spare].contains(location))
        {
            self.files.remove(slot, former_home)?;
        }
        self.files.write(slot, Location::Spare, &bytes)?;
        Ok(Outcome::Written)
    }
}
