//! The list of libraries that the app shows on its privacy page.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::paths;
use crate::process::{Run, cargo};

/// What the Android shell brings; the iOS shell uses no library but the system's.
const ON_ANDROID: [(&str, &str); 4] = [
    ("Apache-2.0", "AndroidX and Jetpack Compose (Android only)"),
    ("Apache-2.0", "Kotlin and kotlinx.coroutines (Android only)"),
    ("Apache-2.0", "JNA (Android only)"),
    ("MIT OR Apache-2.0", "the Rust standard library"),
];

fn file() -> PathBuf {
    paths::root().join("rust-core/app/notices.txt")
}

/// A paragraph for each licence, naming every crate that is linked into the library under it.
fn text() -> Result<String> {
    let tree = "tree --locked --package pawgram-bindings --target aarch64-linux-android --edges normal,no-proc-macro --prefix none --format {l}|{p}";
    let listing = cargo(tree).read()?;
    let crates = listing.lines().filter_map(|line| line.split_once('|'));
    let crates =
        crates.filter_map(|(licence, package)| Some((licence, package.split(' ').next()?)));
    let mut by_licence: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for (licence, name) in crates.filter(|(_, name)| !name.starts_with("pawgram")).chain(ON_ANDROID)
    {
        let licence = licence.replace('/', " OR ");
        let mut choices: Vec<&str> = licence.split(" OR ").map(str::trim).collect();
        if !licence.contains(" AND ") {
            choices.sort_unstable();
        }
        by_licence.entry(choices.join(" OR ")).or_default().insert(name);
    }
    let paragraph = |(licence, names): (String, BTreeSet<&str>)| {
        format!("{licence}\n{}\n", Vec::from_iter(names).join(", "))
    };
    Ok(by_licence.into_iter().map(paragraph).collect::<Vec<_>>().join("\n"))
}

pub(crate) fn write() -> Result<()> {
    Ok(fs::write(file(), text()?)?)
}

pub(crate) fn check() -> Result<()> {
    ensure!(
        fs::read_to_string(file())? == text()?,
        "the list of libraries is out of date; run `cargo xtask notices`"
    );
    Ok(())
}
