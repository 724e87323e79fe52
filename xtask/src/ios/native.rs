//! The core as static libraries for iOS.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::{OLDEST_IOS, built};
use crate::paths;
use crate::process::Run;
use crate::tools::rust_target;

pub(super) const XCFRAMEWORK: &str = "PawgramCore.xcframework";
const LIBRARY: &str = "libpawgram.a";
const DEVICE: &str = "aarch64-apple-ios";
const SIMULATORS: [&str; 2] = ["aarch64-apple-ios-sim", "x86_64-apple-ios"];
/// The quickest profile to build. `dev` optimises the solver and the rasteriser.
const UNOPTIMISED: [&str; 4] =
    ["inherits='release'", "opt-level=0", "lto='off'", "codegen-units=4"];

/// It holds no headers: the Swift package has those, the same on a Mac as on Linux.
pub(super) fn make_xcframework() -> Result<()> {
    let simulator = paths::fresh_folder(built().join("simulator"))?.join(LIBRARY);
    let mut lipo = Command::new("lipo");
    for triple in SIMULATORS {
        lipo.arg(build(triple, "mobile")?);
    }
    lipo.args(["-create", "-output"]).arg(&simulator).run()?;

    let framework = built().join(XCFRAMEWORK);
    paths::remove_folder(&framework)?;
    let mut xcodebuild = Command::new("xcodebuild");
    xcodebuild.arg("-create-xcframework");
    for library in [build(DEVICE, "mobile")?, simulator] {
        xcodebuild.arg("-library").arg(library);
    }
    xcodebuild.arg("-output").arg(framework).run()
}

pub(super) fn prove_it_builds() -> Result<()> {
    build(DEVICE, "unoptimised").map(drop)
}

fn build(triple: &str, profile: &str) -> Result<PathBuf> {
    let (mut build, out) = rust_target::build_core(triple, "staticlib", profile)?;
    build.args(UNOPTIMISED.map(|setting| format!("--config=profile.unoptimised.{setting}")));
    build.env("IPHONEOS_DEPLOYMENT_TARGET", format!("{OLDEST_IOS}.0")).run()?;
    Ok(out.join(LIBRARY))
}
