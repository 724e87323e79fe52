//! Results to standard output; messages and progress to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish};
use once_cell::sync::Lazy;
use pawgram_packs::PackError;
use pawgram_words::{Message, Words};
use serde::Serialize;

pub(crate) static WORDS: Lazy<Words> = Lazy::new(Words::for_terminal);

pub(crate) fn say(message: Message) -> String {
    printable(&WORDS.say(&message))
}

/// A pack may come from anywhere, and must not be able to steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Why a command ended early.
pub(crate) enum Stop {
    Fault(Message),
    Output(io::Error),
}

impl From<PackError> for Stop {
    fn from(error: PackError) -> Self {
        Self::Fault(error.message())
    }
}

impl From<Message> for Stop {
    fn from(fault: Message) -> Self {
        Self::Fault(fault)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) struct Console {
    results: BufWriter<StdoutLock<'static>>,
    progress: ProgressBar,
    saw_fault: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        let results = BufWriter::new(io::stdout().lock());
        Self { results, progress: ProgressBar::hidden(), saw_fault: false }
    }

    pub(crate) fn print(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.results, "{line}")
    }

    pub(crate) fn print_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.results.write_all(bytes)
    }

    pub(crate) fn print_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.results, value)?;
        self.print("")
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.progress.suspend(|| self.results.flush())
    }

    pub(crate) fn tell(&mut self, message: Message) {
        // Results first, to keep the order on a terminal. If that fails, it will again when they end.
        self.flush().ok();
        // With standard error closed there is nobody left to tell.
        self.progress.suspend(|| writeln!(io::stderr(), "{}", say(message))).ok();
    }

    /// Tells of a fault in the input, which makes the exit code 1.
    pub(crate) fn fault(&mut self, message: Message) {
        self.saw_fault = true;
        self.tell(message);
    }

    /// The bar is drawn only on a terminal.
    pub(crate) fn start_progress(&mut self, steps: usize) {
        self.progress = ProgressBar::new(steps as u64).with_finish(ProgressFinish::AndClear);
    }

    /// Shows the results of a step that may have been slow, and moves the bar on.
    pub(crate) fn finish_step(&mut self) -> io::Result<()> {
        self.progress.inc(1);
        self.flush()
    }

    pub(crate) fn end_progress(&mut self) {
        self.progress = ProgressBar::hidden();
    }

    pub(crate) fn exit_code(&self) -> ExitCode {
        ExitCode::from(u8::from(self.saw_fault))
    }
}
