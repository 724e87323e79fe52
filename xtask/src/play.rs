use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::Run;
use crate::tools::{gradle::Gradle, sdk};
use crate::{android, host_core};

pub(crate) fn run(desktop_only: bool) -> Result<()> {
    match (!desktop_only).then(attached_device).flatten() {
        Some(device) => on_device(&device),
        None => in_window(),
    }
}

struct Device {
    adb: PathBuf,
    serial: String,
}

fn attached_device() -> Option<Device> {
    let in_sdk = || which::which(sdk::installed()?.join("platform-tools/adb")).ok();
    let adb = which::which("adb").ok().or_else(in_sdk)?;
    let listing = Command::new(&adb).arg("devices").read().ok()?;
    let serial = listing.lines().find_map(|line| line.trim_end().strip_suffix("\tdevice"))?;
    Some(Device { adb, serial: serial.to_owned() })
}

fn on_device(device: &Device) -> Result<()> {
    let adb = || {
        let mut adb = Command::new(&device.adb);
        adb.args(["-s", &device.serial]);
        adb
    };
    let property = |name| adb().args(["shell", "getprop", name]).read();
    android::require_support(
        &property("ro.product.cpu.abilist")?,
        property("ro.build.version.sdk")?.parse()?,
    )?;
    adb().args(["install", "-r"]).arg(android::apk()?).run()?;
    adb().args(["shell", "am", "start", "-n", "app.pawgram/.MainActivity"]).run()
}

fn in_window() -> Result<()> {
    let gradle = Gradle::find()?;
    if cfg!(target_os = "linux") {
        ensure!(
            env::var_os("DISPLAY").is_some(),
            "there is no Android device and no display. Attach a device with USB debugging on, \
             or run this in a desktop session. On a server, install xvfb and use `xvfb-run`."
        );
        gradle.java().require_windows()?;
    }
    host_core::prepare_for_gradle()?;
    gradle.in_folder("android").args([":desktop:run", "--console=plain", "--quiet"]).run()
}
