//! The Fluent files and the source agree.
#![cfg(test)]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use pawgram_words::{Message, Words};

fn this_crate() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn children(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let (folders, mut files): (Vec<_>, Vec<_>) =
        children(folder).into_iter().partition(|path| path.is_dir());
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files.extend(folders.iter().flat_map(|folder| files_under(folder, extension)));
    files
}

/// The ids of a language's messages and, with their dash, its terms. Fails on a syntax error.
fn defined_in(language: &Path) -> Vec<String> {
    let ids_in = |file: PathBuf| {
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        resource.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            Entry::Term(term) => Some(format!("-{}", term.id.name)),
            _ => None,
        })
    };
    files_under(language, "ftl").into_iter().flat_map(ids_in).collect()
}

fn english_messages() -> BTreeSet<String> {
    let ids = defined_in(&this_crate().join("locales/en"));
    ids.into_iter().filter(|id| !id.starts_with('-')).collect()
}

/// The literal given to each `Message::new` in the crates' sources, outside comments.
fn used_in_source() -> BTreeSet<String> {
    let sources = children(this_crate().parent().unwrap()).into_iter().map(|path| path.join("src"));
    let mut used = BTreeSet::new();
    for file in sources.filter(|path| path.is_dir()).flat_map(|path| files_under(&path, "rs")) {
        let text = fs::read_to_string(file).unwrap();
        let code: String =
            text.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
        let calls = code.split("Message::new(\"").skip(1);
        used.extend(calls.map(|call| call.split('"').next().unwrap().to_owned()));
    }
    used
}

#[test]
fn every_language_parses_and_defines_no_id_twice() {
    let languages = children(&this_crate().join("locales"));
    assert!(!languages.is_empty());
    for language in languages {
        let mut seen = BTreeSet::new();
        let mut twice = defined_in(&language);
        twice.retain(|id| !seen.insert(id.clone()));
        assert!(!seen.is_empty(), "{} has no messages", language.display());
        assert!(twice.is_empty(), "{} defines twice: {twice:?}", language.display());
    }
}

#[test]
fn every_message_in_the_source_exists_in_english() {
    let missing = &used_in_source() - &english_messages();
    assert!(missing.is_empty(), "not in locales/en: {missing:?}");
}

#[test]
fn every_english_message_is_used() {
    let unused = &english_messages() - &used_in_source();
    assert!(unused.is_empty(), "no Message::new names: {unused:?}");
}

#[test]
fn every_english_file_is_built_in() {
    let words = Words::for_terminal();
    for id in english_messages() {
        let id = &*id.leak();
        assert_ne!(words.say(&Message::new(id)), id, "its file is not listed in words.rs");
    }
}
