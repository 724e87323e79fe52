//! Turns the files under `svg/` into the `Art` enum, so that a missing picture does not compile.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=svg");
    let mut files = Vec::new();
    for folder in fs::read_dir("svg")?.flatten().filter(|entry| entry.path().is_dir()) {
        files.extend(fs::read_dir(folder.path())?.flatten().map(|entry| entry.path()));
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "svg"));
    files.sort();

    let (mut variants, mut table, mut names) = (String::new(), String::new(), String::new());
    for file in &files {
        let (name, path) = (variant_name(file), std::path::absolute(file)?);
        writeln!(variants, "{name},")?;
        writeln!(table, "include_str!({path:?}),")?;
        writeln!(names, "{name:?},")?;
    }
    let code = format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Art {{ {variants} }}
        pub(crate) static SVG_FILES: [&str; {}] = [{table}];
        static NAMES: &[&str] = &[{names}];",
        files.len()
    );
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("files.rs"), code)?;
    Ok(())
}

/// `svg/card/jump-slot.svg` is `CardJumpSlot`.
fn variant_name(file: &Path) -> String {
    let path = file.with_extension("").to_string_lossy().into_owned();
    let words = path.split(['/', '\\', '-']).skip(1);
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
