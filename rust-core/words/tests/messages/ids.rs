//! Each language has the messages that the source asks of it, and no others.

use pawgram_words::{Message, Words};

use crate::files::{Locale, Names, children, crates, locales, used_under};

/// The app no longer shows these released messages.
const KEPT_FOR_CALLERS: [&str; 3] = ["a-person", "how-to-play", "is-youngest"];

fn used_in_crates(except: Option<&str>) -> Names {
    let mut folders = children(crates());
    folders.retain(|folder| except.is_none_or(|name| !folder.ends_with(name)));
    let sources = folders.into_iter().map(|folder| folder.join("src"));
    sources.filter(|path| path.is_dir()).flat_map(|path| used_under(&path)).collect()
}

/// Everything but what only the terminal shows.
fn to_translate() -> Names {
    let english = Locale::read("en");
    let beyond_terminal = used_in_crates(Some("cli"));
    let mut ids = english.messages();
    ids.retain(|id| english.entries[id].0 != "cli.ftl" || beyond_terminal.contains(id));
    ids
}

#[test]
fn every_message_in_the_source_exists_in_english() {
    let missing = &used_in_crates(None) - &Locale::read("en").messages();
    assert!(missing.is_empty(), "not in locales/en: {missing:?}");
}

#[test]
fn every_english_message_is_used_or_was_released() {
    let unused = &Locale::read("en").messages() - &used_in_crates(None);
    assert_eq!(Vec::from_iter(unused), KEPT_FOR_CALLERS, "no source says these");
}

#[test]
fn no_translation_lacks_a_message() {
    let wanted = to_translate();
    for locale in Locale::translations() {
        let missing = &wanted - &locale.messages();
        assert!(missing.is_empty(), "not in locales/{}: {missing:?}", locale.tag);
    }
}

#[test]
fn no_translation_has_a_message_that_is_never_shown() {
    let wanted = to_translate();
    for locale in Locale::translations() {
        let extra = &locale.messages() - &wanted;
        assert!(extra.is_empty(), "not needed in locales/{}: {extra:?}", locale.tag);
    }
}

#[test]
fn every_term_is_used() {
    for locale in Locale::all() {
        let messages = locale.messages();
        let used: Names = messages.iter().flat_map(|id| locale.parts(id).references).collect();
        for id in locale.entries.keys().filter(|id| !messages.contains(*id)) {
            assert!(used.contains(id), "{} never uses {id}", locale.tag);
        }
    }
}

#[test]
fn every_folder_is_a_language() {
    for folder in children(&locales()) {
        let is_listed = Words::languages().any(|(tag, _)| folder.ends_with(tag));
        assert!(is_listed, "{} is not listed in words.rs", folder.display());
    }
}

#[test]
fn every_file_is_built_in() {
    for locale in Locale::all() {
        let words = Words::for_locale(locale.tag);
        for id in locale.messages() {
            let id = &*id.leak();
            let said = words.say(&Message::new(id));
            assert_ne!(said, id, "its file in {} is not listed in words.rs", locale.tag);
        }
    }
}
