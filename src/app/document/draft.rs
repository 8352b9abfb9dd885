//! Givens that are being typed.

use serde::{Deserialize, Serialize};

/// It is stored under these names, so they must not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    pub givens: String,
    pub title: String,
}
