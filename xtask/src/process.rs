//! Running other programs.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::paths;

pub(crate) trait Run {
    /// Runs with its output shown, and fails if it fails.
    fn run(&mut self) -> Result<()>;
    /// Its standard output, or its complaint as the error.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("could not start {}", name(self)))?;
        ensure!(status.success(), "{} failed ({status})", name(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("could not start {}", name(self)))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {}", name(self), complaint.trim());
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn name(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args().take(4));
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}

/// `cargo` with these space-separated arguments, at the top of the checkout.
pub(crate) fn cargo(arguments: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(paths::root()).args(arguments.split(' '));
    // Cargo describes xtask's own package in these, and build scripts that watch them would rerun.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"]
            .iter()
            .any(|own| name.to_string_lossy().starts_with(own))
        {
            cargo.env_remove(name);
        }
    }
    cargo
}

pub(crate) fn rustc_print(what: &str) -> Result<String> {
    Command::new("rustc").args(["--print", what]).read()
}
