use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A pack that a grown-up has added, or that was made here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPack {
    pub id: String,
    /// The pack in strict JSON, with its sound levels only.
    pub json: String,
    /// What the solver found, by level id.
    pub pars: BTreeMap<String, usize>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// It can be fetched again, so the system's backup leaves it out.
    Downloaded { address: String, version: String },
    /// From a file, a link or a code.
    Imported,
    /// In the editor.
    Made,
}
