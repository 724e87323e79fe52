//! conda-forge, for machines that reach it but not the tools' own download sites.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::Run;

pub(crate) fn client() -> Option<PathBuf> {
    ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok())
}

/// Unpacks one package, without its dependencies, into a new `folder`.
pub(crate) fn install(package: &str, folder: &Path) -> Result<()> {
    Command::new(client().context("micromamba is not installed")?)
        .args(["create", "--yes", "--quiet", "--no-deps", "--channel", "conda-forge", "--prefix"])
        .arg(folder)
        .arg(package)
        .run()
}
