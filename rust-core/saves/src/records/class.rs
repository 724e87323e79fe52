use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// The results that a teacher's device has taken in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassResults {
    /// Results files, whole. The class is what they merge into, in any order.
    pub hand_overs: BTreeSet<String>,
}
