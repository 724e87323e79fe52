use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

const OLDEST: u32 = 17;
const ADVICE: &str = "Install a JDK, version 17 or later (on Debian or Ubuntu: \
    `apt install default-jdk`), and put it on the PATH or in JAVA_HOME.";

pub(crate) struct Java {
    pub(crate) home: PathBuf,
}

impl Java {
    pub(crate) fn find() -> Result<Self> {
        let java = env::var_os("JAVA_HOME")
            .map_or_else(|| "java".into(), |home| PathBuf::from(home).join("bin/java"));
        let output = Command::new(java).args(["-XshowSettings:properties", "-version"]).output();
        let report = output.map(|output| output.stderr).unwrap_or_default();
        let java = Self::from_report(&String::from_utf8_lossy(&report))?;
        let compiler = which::which(java.home.join("bin/javac"));
        ensure!(compiler.is_ok(), "this Java can run programs but not build them. {ADVICE}");
        Ok(java)
    }

    fn from_report(report: &str) -> Result<Self> {
        let property = |name: &str| {
            let value = |line| str::trim(line).strip_prefix(name)?.strip_prefix(" = ");
            report.lines().find_map(value).with_context(|| format!("Java was not found. {ADVICE}"))
        };
        let version = property("java.specification.version")?;
        ensure!(
            version.parse().is_ok_and(|version: u32| version >= OLDEST),
            "Java {version} is too old. {ADVICE}"
        );
        Ok(Self { home: property("java.home")?.into() })
    }

    /// Linux distributions also package a "headless" Java, which cannot open a window.
    pub(crate) fn require_windows(&self) -> Result<()> {
        ensure!(
            self.home.join("lib/libawt_xawt.so").exists(),
            "this Java is headless and cannot open a window. Install the full one \
             (on Debian or Ubuntu: `apt install default-jdk libgl1`)."
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complaint(report: &str) -> String {
        Java::from_report(report).err().unwrap().to_string()
    }

    #[test]
    fn a_missing_or_old_java_says_what_to_install() {
        assert!(complaint("").starts_with("Java was not found. Install a JDK"));
        let old = "  java.home = /jdk\n  java.specification.version = 1.8";
        assert!(complaint(old).starts_with("Java 1.8 is too old. Install a JDK"));
    }

    #[test]
    fn a_recent_java_is_taken() {
        let report = "  java.home = /my jdk\n  java.specification.version = 21";
        assert_eq!(Java::from_report(report).unwrap().home, PathBuf::from("/my jdk"));
    }
}
