use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pawgram_packs::{Pack, limits};
use pawgram_solver::Budget;
use pawgram_words::Message;

use crate::console::{Console, Stop, say};

/// A pack, and how long to think about each of its levels.
#[derive(clap::Args)]
pub(crate) struct PackOptions {
    #[arg(help = say(Message::new("help-pack")))]
    pack: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 2_000, help = say(Message::new("help-budget")))]
    budget_ms: u64,
}

impl PackOptions {
    /// Also tells of the pack's warnings.
    pub(crate) fn read(&self, console: &mut Console) -> Result<Pack, Stop> {
        let pack = pawgram_packs::read(&read_bytes(&self.pack, limits::PACK_BYTES)?)?;
        for warning in &pack.warnings {
            console.tell(Message::new("cli-warning").with("warning", warning.message()));
        }
        Ok(pack)
    }

    pub(crate) fn budget(&self) -> Budget {
        Budget::millis(self.budget_ms)
    }
}

/// Stops one byte past `limit`: enough for the file to be refused, however long it is.
pub(crate) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Stop> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| {
        Stop::Fault(
            Message::new("cli-cannot-read")
                .with("path", path.display().to_string())
                .with("cause", error.to_string()),
        )
    })
}
