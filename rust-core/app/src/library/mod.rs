//! The packs that can be played, and how a player is doing in them.

mod scorecard;
mod unlocking;
mod world;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use pawgram_packs::builtin::{COURSE, STARTER};
use pawgram_saves::Store;
pub(crate) use scorecard::Scorecard;
pub(crate) use unlocking::open_levels;
pub(crate) use world::World;

/// More than the built-in packs, and far fewer than a school may add.
const MOST_KEPT: usize = 16;

/// Reads each pack when it is first wanted, so that starting does not cost more with more packs.
#[derive(Default)]
pub(crate) struct Library {
    read: Mutex<HashMap<String, Arc<World>>>,
}

impl Library {
    /// The worlds of the map, in order: the course, the starter pack, then the added packs.
    pub(crate) fn map_order(store: &Store) -> Vec<String> {
        let built_in = COURSE.iter().chain([&STARTER]).map(|pack| pack.id.to_owned());
        built_in.chain(store.packs().into_iter().filter(|id| !World::is_built_in(id))).collect()
    }

    /// Call it after storing or removing a pack.
    pub(crate) fn forget(&self, id: &str) {
        self.read.lock().unwrap_or_else(PoisonError::into_inner).remove(id);
    }

    pub(crate) fn world(&self, id: &str, store: &Store) -> Option<Arc<World>> {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        if !read.contains_key(id) {
            if read.len() >= MOST_KEPT {
                read.clear();
            }
            read.insert(id.to_owned(), Arc::new(World::read(id, store)?));
        }
        read.get(id).cloned()
    }
}
