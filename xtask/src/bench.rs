//! Every benchmark. Each prints its own figures, and fails if one misses its budget.

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::process::{Run, cargo};
use crate::tools::gradle::Gradle;
use crate::{android, host_core, paths};

const APK_BUDGET_MEGABYTES: f64 = 10.0;
const DOWNLOAD_BUDGET_MEGABYTES: f64 = 5.0;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Part {
    /// Touches, frames, starting and memory, from Kotlin across uniffi
    App,
    Apk,
    /// A touch in a very long game, and on a very long program
    Growth,
    Solver,
    /// The search with brackets, beside a plain one
    Brackets,
    Mice,
    Packs,
    Saves,
}

pub(crate) fn run(only: Option<Part>) -> Result<()> {
    let mut missed = Vec::new();
    for &part in only.as_ref().map_or(Part::value_variants(), std::slice::from_ref) {
        println!("\n== {part:?} ==");
        let result = match part {
            Part::App => app(),
            Part::Apk => apk(),
            Part::Growth => cargo("run --locked --quiet --profile mobile --example growth").run(),
            Part::Solver => cargo("bench --locked --quiet --bench solver").run(),
            Part::Brackets => cargo("bench --locked --quiet --bench brackets").run(),
            Part::Mice => cargo("bench --locked --quiet --bench mice").run(),
            Part::Packs => cargo("bench --locked --quiet --bench check --bench scan").run(),
            Part::Saves => cargo("bench --locked --quiet --bench saving").run(),
        };
        missed.extend(result.err().map(|error| format!("{part:?}: {error:#}")));
    }
    ensure!(missed.is_empty(), "{}", missed.join("\n"));
    Ok(())
}

/// With the profile that the phones get, built for this machine.
fn app() -> Result<()> {
    let gradle = Gradle::find()?;
    host_core::prepare_for_gradle()?;
    cargo("build --locked --profile mobile --lib --example footprint").run()?;
    let (built, folder) =
        (paths::target().join("mobile"), paths::fresh_folder(paths::target().join("bench"))?);
    std::process::Command::new(built.join("examples/footprint")).arg(&folder).run()?;
    let properties = [("library", built), ("folder", folder)]
        .map(|(name, path)| format!("-Ppawgram.{name}={}", path.display()));
    gradle
        .in_folder("android")
        .args([":desktop:bench", "--quiet", "--console=plain"])
        .args(properties)
        .run()
}

fn apk() -> Result<()> {
    let size = android::size_for_one_abi(&android::apk()?)?;
    let [stored, compressed] = [size.stored, size.compressed].map(|bytes| bytes as f64 / 1e6);
    println!("APK for one ABI: {stored:.2} MB (budget {APK_BUDGET_MEGABYTES} MB)");
    println!("Compressed: {compressed:.3} MB (budget {DOWNLOAD_BUDGET_MEGABYTES} MB)");
    ensure!(
        stored <= APK_BUDGET_MEGABYTES && compressed <= DOWNLOAD_BUDGET_MEGABYTES,
        "the APK is over its budget"
    );
    Ok(())
}
