//! Usage: `pawgram-bindgen kotlin|swift LIBRARY OUT_DIR`

use anyhow::{Result, bail};
use uniffi_bindgen::bindings::{GenerateOptions, TargetLanguage, generate};

const SETTINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../uniffi.toml");

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [language, library, out_dir] = &arguments[..] else {
        bail!("usage: pawgram-bindgen kotlin|swift LIBRARY OUT_DIR");
    };
    let language = match language.as_str() {
        "kotlin" => TargetLanguage::Kotlin,
        "swift" => TargetLanguage::Swift,
        other => bail!("there are no bindings for {other}"),
    };
    generate(GenerateOptions {
        languages: vec![language],
        source: library.into(),
        out_dir: out_dir.into(),
        config_override: Some(SETTINGS.into()),
        ..GenerateOptions::default()
    })
}
