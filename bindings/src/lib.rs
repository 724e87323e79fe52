//! The one native library that the shells load. `pawgram_app` declares what it exports.

pawgram_app::uniffi_reexport_scaffolding!();
