//! The iOS app: its checks, and the core as Xcode wants it.

mod declarations;
mod native;
mod project;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::Run;
use crate::tools::swift::Swift;
use crate::{host_core, paths};

/// The oldest iOS that the app runs on.
const OLDEST_IOS: u32 = 15;
const PROJECT: &str = "ios/Pawgram.xcodeproj";
const SOURCES: [&str; 5] = [
    "ios/Pawgram",
    "ios/PawgramUITests",
    "ios/PawgramKit/Package.swift",
    "ios/PawgramKit/Sources",
    "ios/PawgramKit/Tests",
];

fn folder() -> PathBuf {
    paths::root().join("ios")
}

fn built() -> PathBuf {
    folder().join("build")
}

pub(crate) fn prepare_for_xcode() -> Result<()> {
    ensure!(
        cfg!(target_os = "macos"),
        "building for iOS needs a Mac with Xcode 26 or later; `cargo xtask test ios` works here"
    );
    Swift::find()?;
    generate_bindings()?;
    native::make_xcframework()?;
    println!("Open {PROJECT} and press Run.");
    Ok(())
}

/// `swift` is the outcome of [`Swift::find`].
pub(crate) fn test(swift: Result<Swift>) -> Result<()> {
    project::check()?;
    match swift {
        Ok(swift) => test_swift(&swift)?,
        Err(error) if env::var("CI").is_ok_and(|ci| ci == "true") => {
            return Err(error).context("the Swift checks cannot be skipped in CI");
        }
        Err(error) => {
            native::type_check()?;
            let rule = "!".repeat(78);
            eprintln!("\n{rule}\nSKIPPED: no Swift was linted, type-checked or tested.");
            eprintln!("{error:#}\n{rule}\n");
        }
    }
    Ok(())
}

/// The UI as Xcode compiles it, and the core as Xcode links it.
pub(crate) fn test_release() -> Result<()> {
    let swift = Swift::find()?;
    generate_bindings()?;
    test_package(&swift)?;
    declarations::compile_as_xcode_does(&swift)?;
    let header = folder().join("PawgramKit/Generated/PawgramCoreFFI.h");
    native::check_exports(&std::fs::read_to_string(header)?)
}

pub(crate) fn format() -> Result<()> {
    Swift::find()?
        .command("swift")
        .args(["format", "--in-place", "--recursive"])
        .args(SOURCES)
        .run()
}

fn test_swift(swift: &Swift) -> Result<()> {
    let mut lint = swift.command("swift");
    lint.args(["format", "lint", "--strict", "--recursive"]).args(SOURCES);
    lint.run().context("the Swift linter objects; `cargo xtask fmt` mends the layout")?;
    generate_bindings()?;
    test_package(swift)?;
    if cfg!(target_os = "macos") {
        native::make_xcframework()?;
        build_with_xcode()
    } else {
        declarations::type_check(swift)?;
        native::type_check()
    }
}

/// Files that have not changed are left alone, so that Swift does not compile them again.
fn generate_bindings() -> Result<()> {
    let fresh = built().join("bindings");
    host_core::generate_bindings("swift", &fresh)?;
    for name in ["PawgramCore.swift", "PawgramCoreFFI.h"] {
        let (from, to) = (fresh.join(name), folder().join("PawgramKit/Generated").join(name));
        if std::fs::read(&from).ok() != std::fs::read(&to).ok() {
            paths::copy(&from, &to)?;
            // Or else a test keeps the old layout of a record that has gained a field, and crashes.
            paths::fresh_folder(built().join("package"))?;
        }
    }
    Ok(())
}

fn test_package(swift: &Swift) -> Result<()> {
    let (library, host) = (host_core::library(), built().join("host"));
    paths::copy(&library, &host.join(library.file_name().context("the library has no name")?))?;
    let mut test = swift.command("swift");
    test.args(["test", "--package-path", "ios/PawgramKit", "--scratch-path", "ios/build/package"]);

    let host = host.display().to_string();
    for word in ["-L", &host, "-lpawgram", "-rpath", &host] {
        test.args(["-Xlinker", word]);
    }
    test.run().context("the Swift tests failed")
}

fn build_with_xcode() -> Result<()> {
    Command::new("xcodebuild")
        .current_dir(paths::root())
        .args(["-quiet", "-project", PROJECT, "-scheme", "Pawgram"])
        .args(["-destination", "generic/platform=iOS Simulator"])
        .args(["-derivedDataPath", "ios/build/xcode", "CODE_SIGNING_ALLOWED=NO", "build"])
        .run()
}
