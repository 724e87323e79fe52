//! Checking a pack, and finding its place among those that are stored.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use pawgram_packs::limits::{PACK_BYTES, TITLE_CHARACTERS};
use pawgram_packs::web::Failure;
use pawgram_packs::{Checked, Pack, PackLevel, Text, Verdict, check};
use pawgram_saves::{KeptPack, Key, Origin, Store, StoredPack};
use pawgram_solver::Budget;
use pawgram_words::{Message, msg};

use super::losses::Losses;
use crate::state::ids::PackId;
use crate::state::library::World;

/// Comes between an id and the number of a second pack that has it.
const COPY_MARK: char = '~';
/// How the reader begins an id that it derives from the boards, and that changes with them.
const DERIVED_ID: &str = "pack-";

/// A pack that has been checked, and is ready to be stored.
#[derive(Clone)]
pub(crate) struct Candidate {
    /// With its faulty levels.
    pub(crate) pack: Pack,
    pub(crate) verdicts: Vec<Verdict>,
    /// Under an id that is free, or else why it cannot be stored.
    pub(crate) fresh: Result<StoredPack, Message>,
    pub(crate) claimant: Option<Claimant>,
    /// Its sound levels alone, under its own id.
    playable: Option<Pack>,
}

/// A stored pack that has a claim to the same place.
#[derive(Clone, PartialEq)]
pub(crate) struct Claimant {
    pub(crate) kinship: Kinship,
    pub(crate) title: Text,
    /// The candidate, under the claimant's id.
    pub(crate) replacement: StoredPack,
    pub(crate) losses: Losses,
}

/// The closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kinship {
    Same,
    OtherVersion,
    Stranger,
}

impl Candidate {
    /// Slow. `progress` is told how many levels are done. `None` if it was cancelled.
    pub(crate) fn check(
        pack: Pack,
        mut origin: Origin,
        store: &Store,
        cancelled: &Arc<AtomicBool>,
        progress: impl Fn(usize),
    ) -> Option<Self> {
        let Checked { verdicts, playable, pars } =
            check(&pack, &Budget::default(), cancelled, |index, _| progress(index + 1))?;
        if let Origin::Downloaded { version, .. } = &mut origin
            && version.is_empty()
        {
            *version = pack.version();
        }
        let fresh = match playable.as_ref().map(Pack::to_json) {
            None => Err(msg::no_sound_levels()),
            // Written out in full, a tightly packed file can grow beyond what can be read again.
            Some(json) if json.len() + TITLE_CHARACTERS > PACK_BYTES => {
                Err(Failure::TooBig.message())
            }
            Some(json) => Ok(StoredPack { id: pack.id.clone(), json, pars, origin }),
        };
        Some(Self { pack, verdicts, fresh, claimant: None, playable }.placed(store))
    }

    /// With its free id and its claimant as the store is now. Another pack may have come since the check.
    pub(crate) fn placed(mut self, store: &Store) -> Self {
        let (Some(playable), Ok(fresh)) = (&self.playable, &self.fresh) else { return self };
        let under = |id: String, origin: Origin| {
            let json = Pack { id: id.clone(), ..playable.clone() }.to_json();
            StoredPack { id, json, pars: fresh.pars.clone(), origin }
        };
        self.claimant = closest(playable, &fresh.origin, store).map(|(kinship, kept, title)| {
            // A pack of one's own that comes back can still be edited, and merged level by level.
            let stays_made = kinship != Kinship::Stranger && kept.pack().origin == Origin::Made;
            let origin = if stays_made { Origin::Made } else { fresh.origin.clone() };
            let replacement = under(kept.pack().id.clone(), origin);
            let losses = Losses::of_replacing(&kept, &replacement, store).unwrap_or_default();
            Claimant { kinship, title, replacement, losses }
        });
        self.fresh = Ok(under(free_id(&self.pack.id, &store.packs()), fresh.origin.clone()));
        self
    }

    /// Under the id by which a lesson names it. `None` if that is built in, or a pack that is made here.
    pub(crate) fn under(&self, id: &PackId, store: &Store) -> Option<StoredPack> {
        let is_made_here =
            store.load(&id.key()).is_some_and(|kept| kept.pack().origin == Origin::Made);
        let json = Pack { id: id.to_string(), ..self.playable.clone()? }.to_json();
        let stored = StoredPack { id: id.to_string(), json, ..self.fresh.clone().ok()? };
        (!is_made_here && !World::is_built_in(id)).then_some(stored)
    }

    pub(crate) fn faults(&self) -> impl Iterator<Item = &Message> {
        self.verdicts.iter().filter_map(|verdict| match verdict {
            Verdict::Faulty(fault) => Some(fault),
            _ => None,
        })
    }
}

pub(crate) fn title_of(pack: &Pack) -> Text {
    pack.title.clone().unwrap_or_else(|| pack.id.as_str().into())
}

pub(crate) fn address_of(origin: &Origin) -> Option<&str> {
    match origin {
        Origin::Downloaded { address, .. } => Some(address),
        Origin::Imported | Origin::Made => None,
    }
}

/// Whether `stored` is `id`, or the id that a second pack with it was given.
pub(super) fn is_in_family(stored: &str, id: &str) -> bool {
    stored == id || stored.rsplit_once(COPY_MARK).is_some_and(|(start, _)| start == stem(id))
}

fn stem(id: &str) -> String {
    id.chars().take(TITLE_CHARACTERS - 10).collect()
}

fn free_id(id: &str, taken: &[String]) -> String {
    let (mut free, mut copy) = (id.to_owned(), 1);
    while World::is_built_in(&PackId::new(&free)) || taken.contains(&free) {
        copy += 1;
        free = format!("{}{COPY_MARK}{copy}", stem(id));
    }
    free
}

fn closest(new: &Pack, origin: &Origin, store: &Store) -> Option<(Kinship, KeptPack, Text)> {
    let address = address_of(origin);
    let are_derived = |id: &str| id.starts_with(DERIVED_ID) && new.id.starts_with(DERIVED_ID);
    let rivals = store.packs().into_iter().filter_map(|id| {
        let is_family = is_in_family(&id, &new.id);
        let kept = (is_family || are_derived(&id)).then(|| store.load(&Key::kept_pack(&id)))??;
        let stored = kept.pack();
        let is_same_address = address.is_some() && address == address_of(&stored.origin);
        let old = (is_family || is_same_address)
            .then(|| pawgram_packs::read(stored.json.as_bytes()).ok())??;
        let kinship =
            if (&old.title, &old.author, &old.levels) == (&new.title, &new.author, &new.levels) {
                Kinship::Same
            } else if is_same_address || is_revision(&kept, &old, new) {
                Kinship::OtherVersion
            } else {
                Kinship::Stranger
            };
        Some((kinship, kept, title_of(&old)))
    });
    rivals.min_by_key(|(kinship, kept, _)| (*kinship, address_of(&kept.pack().origin) != address))
}

/// By the same author, and with at least half of the old levels unchanged.
///
/// The editor's ids are random, so one level in common is enough. But an earlier version of a pack
/// that is made here is no update: it would undo the work since.
fn is_revision(stored: &KeptPack, old: &Pack, new: &Pack) -> bool {
    if stored.pack().origin == Origin::Made {
        let is_shared = |old: &PackLevel| new.levels.iter().flatten().any(|new| new.id == old.id);
        return old.levels.iter().flatten().any(is_shared) && !stored.once_was(&new.to_json());
    }
    let kept = old.levels.iter().flatten().filter(|old| {
        new.levels.iter().flatten().any(|new| new.id == old.id && new.board == old.board)
    });
    old.author == new.author && 2 * kept.count() >= old.levels.len()
}
