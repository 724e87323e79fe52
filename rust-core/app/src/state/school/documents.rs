//! The classroom's documents in the store.

use pawgram_classroom::{ClassId, Document, JoinedClass, Marks, TaughtClass};
use pawgram_saves::{ClassRecord, Key, Store};

/// What a restore has left as two texts is saved as one.
fn load<T: Document>(key: &Key<ClassRecord>, store: &Store) -> Option<T> {
    let record = store.load(key)?;
    let document = T::from_texts(&record.texts)?;
    if record.texts.len() > 1 {
        save(key, &document, store);
    }
    Some(document)
}

/// No damaged copy is left, since it might hold a name that has been erased.
pub(super) fn save(key: &Key<ClassRecord>, document: &impl Document, store: &Store) {
    store.supplant(key, &document.to_text().into());
}

pub(super) fn taught_key(class: ClassId) -> Key<ClassRecord> {
    Key::taught(&class.to_string())
}

pub(super) fn joined_key(class: ClassId) -> Key<ClassRecord> {
    Key::joined(&class.to_string())
}

pub(super) fn marks_key(class: ClassId, tablet: u8) -> Key<ClassRecord> {
    Key::marks(&class.to_string(), &tablet.to_string())
}

pub(super) fn taught(class: ClassId, store: &Store) -> Option<TaughtClass> {
    load(&taught_key(class), store)
}

pub(super) fn all_taught(store: &Store) -> Vec<TaughtClass> {
    store.ids_for(Key::taught).iter().filter_map(|id| load(&Key::taught(id), store)).collect()
}

pub(super) fn has_taught(store: &Store) -> bool {
    store
        .ids_for(Key::taught)
        .iter()
        .any(|id| load::<TaughtClass>(&Key::taught(id), store).is_some())
}

pub(super) fn all_joined(store: &Store) -> Vec<JoinedClass> {
    store.ids_for(Key::joined).iter().filter_map(|id| load(&Key::joined(id), store)).collect()
}

pub(super) fn marks(class: ClassId, tablet: u8, store: &Store) -> Marks {
    load(&marks_key(class, tablet), store).unwrap_or_default()
}
