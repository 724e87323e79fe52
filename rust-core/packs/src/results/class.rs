//! Keeps the newest of everything, so that neither the order of merging nor a repeat matters.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{PackResults, Player, Results};

/// The results of many devices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub(super) devices: BTreeMap<u64, Device>,
}

/// Each pack is dated on its own, since a QR code may have room for only one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Device {
    pub(super) roster: Dated<Roster>,
    pub(super) packs: BTreeMap<String, Dated<PackResults>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Roster {
    pub(super) label: String,
    pub(super) players: Vec<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Dated<T> {
    made: u64,
    pub(super) value: T,
}

impl<T: Serialize> Dated<T> {
    /// Whether `other` took this one's place.
    fn update(&mut self, other: Self) -> bool {
        let is_better = other.rank() > self.rank();
        if is_better {
            *self = other;
        }
        is_better
    }

    /// Of two forms of one hand-over the fuller wins, and the text itself settles any tie.
    fn rank(&self) -> (u64, usize, String) {
        let text = serde_json::to_string(&self.value).unwrap_or_default();
        // A short program is written no longer than `null`.
        (self.made, text.len() - "null".len() * text.matches(":null").count(), text)
    }
}

impl Class {
    /// Takes in a hand-over. `false` if it held nothing new.
    pub fn merge(&mut self, results: Results) -> bool {
        let Results { device, label, made, players, packs } = results;
        let roster = Dated { made, value: Roster { label, players } };
        let mut is_changed = !self.devices.contains_key(&device);
        let device = (self.devices.entry(device))
            .or_insert_with(|| Device { roster: roster.clone(), packs: BTreeMap::new() });
        is_changed |= device.roster.update(roster);
        for pack in packs.into_iter().map(|value| Dated { made, value }) {
            is_changed |= match device.packs.get_mut(&pack.value.id) {
                Some(known) => known.update(pack),
                None => device.packs.insert(pack.value.id.clone(), pack).is_none(),
            };
        }
        is_changed
    }

    /// The id and label of each device that has handed over.
    pub fn devices(&self) -> impl ExactSizeIterator<Item = (u64, &str)> {
        self.devices.iter().map(|(&id, device)| (id, device.roster.value.label.as_str()))
    }

    pub fn forget(&mut self, device: u64) {
        self.devices.remove(&device);
    }

    /// The id and title of each pack, by title. An untitled pack goes by its id.
    pub fn packs(&self) -> Vec<(&str, &str)> {
        let ids: BTreeSet<_> = self.devices.values().flat_map(|it| it.packs.keys()).collect();
        let mut packs: Vec<_> =
            ids.into_iter().map(|id| (id.as_str(), self.title_of(id))).collect();
        packs.sort_by_cached_key(|(_, title)| title.to_lowercase());
        packs
    }

    pub(super) fn title_of<'a>(&'a self, pack: &'a str) -> &'a str {
        let mut titles = self.copies_of(pack).map(|copy| copy.title.as_str());
        titles.find(|title| !title.is_empty()).unwrap_or(pack)
    }

    /// Each device's results in `pack`, the latest first.
    pub(super) fn copies_of(&self, pack: &str) -> impl Iterator<Item = &PackResults> {
        let mut copies: Vec<_> =
            self.devices.values().filter_map(|it| it.packs.get(pack)).collect();
        copies.sort_by_key(|copy| Reverse(copy.made));
        copies.into_iter().map(|copy| &copy.value)
    }
}
