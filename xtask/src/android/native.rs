//! The core as Android's shared libraries.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol};

use crate::process::{Run, rustc_print};
use crate::tools::qemu::{self, Processor};
use crate::tools::{rust_target, sdk};
use crate::{host_core, paths};

pub(super) const LIBRARY: &str = "libpawgram.so";
pub(super) const PAGE_SIZE: u64 = 16 * 1024;
/// Calls in place of repeated instructions make the core a little smaller, but it compresses worse.
const NO_OUTLINER: &str = "-Cllvm-args=-enable-machine-outliner=never";

pub(super) struct Abi {
    pub(super) name: &'static str,
    rust: &'static str,
    clang: &'static str,
    /// The Linux that can load its libraries.
    pub(super) processor: Processor,
}

pub(super) const ABIS: [Abi; 3] = [
    Abi {
        name: "arm64-v8a",
        rust: "aarch64-linux-android",
        clang: "aarch64-linux-android",
        processor: qemu::ARM64,
    },
    Abi {
        name: "armeabi-v7a",
        rust: "armv7-linux-androideabi",
        clang: "armv7a-linux-androideabi",
        processor: qemu::ARM32_SOFT,
    },
    Abi {
        name: "x86_64",
        rust: "x86_64-linux-android",
        clang: "x86_64-linux-android",
        processor: qemu::X86_64,
    },
];

/// How the cores were linked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cores {
    WithNdk,
    WithoutNdk,
}

impl Cores {
    pub(super) fn available() -> Self {
        if sdk::ndk_tools().is_some() { Self::WithNdk } else { Self::WithoutNdk }
    }

    /// Without the NDK's unwinder the core uses the system's, which came with API 30.
    pub(super) fn min_sdk(self) -> u32 {
        match self {
            Self::WithNdk => 26,
            Self::WithoutNdk => 30,
        }
    }
}

pub(super) fn build() -> Result<Cores> {
    let folder = paths::fresh_folder(paths::core_for_gradle().join("jniLibs"))?;
    let ndk = sdk::ndk_tools();
    let cores = Cores::available();
    for abi in &ABIS {
        let library = match &ndk {
            Some(tools) => link_with_ndk(abi, tools)?,
            None => link_without_ndk(abi)?,
        };
        paths::copy(&library, &folder.join(abi.name).join(LIBRARY))?;
    }
    Ok(cores)
}

/// The functions that the bindings call.
pub(super) fn entry_points() -> Result<Vec<String>> {
    let library = fs::read(host_core::library())?;
    let library = object::File::parse(&*library)?;
    let symbols = library
        .dynamic_symbols()
        .chain(library.symbols())
        .filter(|s| s.is_global() && s.is_definition());
    let names: BTreeSet<&str> = symbols.filter_map(|symbol| symbol.name().ok()).collect();
    // A Mac puts an underscore before each name.
    let names = names.iter().map(|name| name.trim_start_matches('_').to_owned());
    Ok(names.filter(|name| name.starts_with("uniffi_") || name.starts_with("ffi_")).collect())
}

fn link_with_ndk(abi: &Abi, tools: &Path) -> Result<PathBuf> {
    let (mut build, out) = rust_target::build_core(abi.rust, "cdylib", "mobile")?;
    let variable = rust_target::variable(abi.rust, "LINKER");
    let target = format!("-Clink-arg=--target={}{}", abi.clang, Cores::WithNdk.min_sdk());
    // Packed relocations are read from API 23.
    let flags = format!(
        "-Clink-arg=-Wl,--no-undefined,--icf=all,--pack-dyn-relocs=android,-s,-z,max-page-size={PAGE_SIZE}"
    );
    build
        .env(variable, which::which(tools.join("clang"))?)
        .args(["--", NO_OUTLINER, &target, &flags])
        .run()?;
    Ok(out.join(LIBRARY))
}

fn link_without_ndk(abi: &Abi) -> Result<PathBuf> {
    let (mut build, out) = rust_target::build_core(abi.rust, "staticlib", "mobile")?;
    build.args(["--", NO_OUTLINER]).run()?;
    let archive = out.join("libpawgram.a");
    let work = paths::fresh_folder(out.join("link"))?;

    // Android's own libraries are not here. Empty ones of the same names get them listed as needed.
    fs::write(work.join("filler.o"), filler_object(&archive)?)?;
    fs::write(work.join("nothing.map"), "{ local: *; };")?;
    let system = ["libc.so", "libdl.so", "libm.so"];
    for name in system {
        linker(&work, name, "nothing.map")?.arg("filler.o").run()?;
    }

    let entry_points = entry_points()?;
    fs::write(
        work.join("core.map"),
        format!("{{ global: {}; local: *; }};", entry_points.join("; ")),
    )?;
    linker(&work, LIBRARY, "core.map")?
        .args(entry_points.iter().map(|name| format!("--undefined={name}")))
        .args(["--eh-frame-hdr", "--hash-style=gnu", "--build-id", "--strip-all", "--icf=all"])
        // RELR, which is smaller still, is read from API 30.
        .arg("--pack-dyn-relocs=android+relr")
        // The NDK's clang adds this by itself, for the cores that many cheap tablets have.
        .args((abi.name == "arm64-v8a").then_some("--fix-cortex-a53-843419"))
        .args(["-znoexecstack", "-zrelro", "-znow", &format!("-zmax-page-size={PAGE_SIZE}")])
        .arg(archive)
        .args(system)
        .run()?;
    Ok(work.join(LIBRARY))
}

/// The linker that comes with Rust, set to make the shared library `name` in `folder`.
fn linker(folder: &Path, name: &str, exports: &str) -> Result<Command> {
    let host_tools = Path::new(&rustc_print("target-libdir")?).with_file_name("bin");
    let mut lld = Command::new(host_tools.join("rust-lld"));
    lld.current_dir(folder).args(["-flavor", "gnu", "--shared", "--gc-sections"]);
    lld.args(["--soname", name, "-o", name, "--version-script", exports]);
    Ok(lld)
}

/// Any object file for the right processor.
fn filler_object(archive: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(archive)?;
    let member = ArchiveFile::parse(&*bytes)?
        .members()
        .flatten()
        .find(|member| member.name().starts_with(b"compiler_builtins"))
        .context("the static library holds no compiler_builtins")?;
    Ok(member.data(&*bytes)?.to_vec())
}
