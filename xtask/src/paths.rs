//! Where things are, in the checkout and outside it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

pub(crate) fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_owned()
}

pub(crate) fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub(crate) fn dist() -> PathBuf {
    root().join("dist")
}

/// Where the Gradle projects expect the Rust libraries and their Kotlin bindings.
pub(crate) fn core_for_gradle() -> PathBuf {
    root().join("android/build/core")
}

/// The folder `name` in the tool cache, which `fill` makes the first time.
///
/// A marker is written last, so that an interrupted download is started again.
pub(crate) fn cached(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let cache = env::var_os("PAWGRAM_CACHE")
        .map(|folder| root().join(folder))
        .or_else(|| Some(dirs::cache_dir()?.join("pawgram")))
        .context("this account has no cache folder; set PAWGRAM_CACHE to one")?;
    let folder = cache.join(name);
    let marker = folder.join(".complete");
    if !marker.exists() {
        eprintln!("Fetching {name} into {}", cache.display());
        fs::create_dir_all(&cache)?;
        remove_folder(&folder)?;
        fill(&folder)?;
        fs::write(marker, "")?;
    }
    Ok(folder)
}

pub(crate) fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("removing {}", folder.display()))?;
    }
    Ok(())
}

pub(crate) fn fresh_folder(folder: PathBuf) -> Result<PathBuf> {
    remove_folder(&folder)?;
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Replaces `to` with a new file, since a running game may have the old one loaded.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().context("no folder to copy into")?)?;
    if to.exists() {
        fs::remove_file(to)?;
    }
    fs::copy(from, to).with_context(|| format!("copying {}", from.display()))?;
    Ok(())
}

pub(crate) fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for entry in fs::read_dir(from).with_context(|| format!("reading {}", from.display()))? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to)? } else { copy(&from, &to)? }
    }
    Ok(())
}
