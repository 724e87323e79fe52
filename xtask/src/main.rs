//! `cargo xtask`: builds, checks and runs Pawgram, and fetches the tools that this takes.

mod android;
mod host_core;
mod paths;
mod play;
mod process;
mod test;
mod tools;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, checks and runs Pawgram")]
enum Task {
    /// Start the game: on an attached Android device, or else in a desktop window
    Play {
        /// Use the desktop window even if a device is attached
        #[arg(long)]
        desktop: bool,
    },
    /// Run the linters and tests, of every part unless one is named
    Test { part: Option<test::Part> },
    /// Build and check the minified, signed dist/pawgram.apk
    Apk,
    /// Draw every screen of the Android app into dist/shots
    Shots,
    /// Format the Rust and Kotlin source
    Fmt,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play { desktop } => play::run(desktop),
        Task::Test { part } => test::run(part),
        Task::Apk => android::apk().map(drop),
        Task::Shots => android::shots(),
        Task::Fmt => test::format(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
