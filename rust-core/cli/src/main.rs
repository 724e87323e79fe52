//! `pawgram`, the command line for pack authors and teachers. `docs/cli.md` is its manual.

mod catalog;
mod check;
mod console;
mod generate;
mod input;
mod picture;
mod replay;
mod report;
mod sheet;
mod solve;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;
use pawgram_words::Message;

use crate::console::{Console, Stop, say};

#[derive(Parser)]
#[command(name = "pawgram", version, about = say(Message::new("help-pawgram")))]
enum Command {
    #[command(about = say(Message::new("help-check")))]
    Check(check::Options),
    #[command(about = say(Message::new("help-solve")))]
    Solve(solve::Options),
    #[command(about = say(Message::new("help-replay")))]
    Replay(replay::Options),
    #[command(about = say(Message::new("help-generate")))]
    Generate(generate::Options),
    #[command(about = say(Message::new("help-sheet")))]
    Sheet(sheet::Options),
    #[command(about = say(Message::new("help-catalog")), alias = "catalogue")]
    Catalog(catalog::Options),
    #[command(about = say(Message::new("help-report")))]
    Report(report::Options),
}

fn main() -> ExitCode {
    let mut console = Console::new();
    let ran = match Command::parse() {
        Command::Check(options) => check::run(&options, &mut console),
        Command::Solve(options) => solve::run(&options, &mut console),
        Command::Replay(options) => replay::run(&options, &mut console),
        Command::Generate(options) => generate::run(&options, &mut console),
        Command::Sheet(options) => sheet::run(&options, &mut console),
        Command::Catalog(options) => catalog::run(&options, &mut console),
        Command::Report(options) => report::run(&options, &mut console),
    };
    match ran.and_then(|()| Ok(console.flush()?)) {
        Ok(()) => {}
        // The reader, such as `head`, has seen enough.
        Err(Stop::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(Stop::Output(error)) => {
            console.fault(Message::new("cli-cannot-write").with("cause", error.to_string()));
        }
        Err(Stop::Fault(message)) => console.fault(message),
    }
    console.exit_code()
}
