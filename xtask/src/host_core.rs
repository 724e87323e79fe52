//! The core as built for this machine, and the bindings that are generated from it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::paths;
use crate::process::{Run, cargo};

fn library_name() -> String {
    format!("{DLL_PREFIX}pawgram{DLL_SUFFIX}")
}

pub(crate) fn library() -> PathBuf {
    paths::target().join("debug").join(library_name())
}

/// Builds the core and writes its bindings in `language`.
pub(crate) fn generate_bindings(language: &str, into: &Path) -> Result<()> {
    // With the examples, features resolve as they do for the tests, so nothing is compiled twice.
    cargo("build --locked --lib --examples --bin pawgram-bindgen").run()?;
    let generator = paths::target().join(format!("debug/pawgram-bindgen{EXE_SUFFIX}"));
    Command::new(generator).arg(language).arg(library()).arg(into).run()
}

/// Gives Gradle the bindings, and the library that the desktop window and Robolectric load.
pub(crate) fn prepare_for_gradle() -> Result<()> {
    let core = paths::core_for_gradle();
    generate_bindings("kotlin", &core.join("kotlin"))?;
    paths::copy(&library(), &core.join("host").join(library_name()))
}
