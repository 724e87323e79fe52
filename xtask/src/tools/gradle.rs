use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::conda;
use super::java::Java;
use crate::paths;
use crate::process::Run;

/// The same as in android/gradle/wrapper.
const VERSION: &str = "9.3.1";

pub(crate) struct Gradle {
    program: PathBuf,
    java: Java,
}

impl Gradle {
    /// conda-forge's build on a machine that has a conda client; else the wrapper's download.
    pub(crate) fn find() -> Result<Self> {
        let java = Java::find()?;
        if let Some(program) = from_conda() {
            return Ok(Self { program, java });
        }
        let wrapper = if cfg!(windows) { "android/gradlew.bat" } else { "android/gradlew" };
        let gradle = Self { program: paths::root().join(wrapper), java };
        gradle.in_folder("android").arg("--version").read().with_context(|| {
            format!(
                "Gradle {VERSION} could not be downloaded. Check the network, or install \
                 micromamba so that it can come from conda-forge"
            )
        })?;
        Ok(gradle)
    }

    pub(crate) fn java(&self) -> &Java {
        &self.java
    }

    /// Gradle for the project in this folder of the checkout.
    pub(crate) fn in_folder(&self, folder: &str) -> Command {
        let mut gradle = Command::new(&self.program);
        gradle.current_dir(paths::root().join(folder)).env("JAVA_HOME", &self.java.home);
        gradle
    }
}

fn from_conda() -> Option<PathBuf> {
    conda::client()?;
    let name = format!("gradle-{VERSION}");
    let folder =
        paths::cached(&name, |folder| conda::install(&format!("gradle={VERSION}"), folder));
    let folder = folder.inspect_err(|error| eprintln!("{error:#}; trying the wrapper")).ok()?;
    which::which(folder.join("bin/gradle")).ok()
}
