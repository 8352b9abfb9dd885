//! The als family.

use super::Technique;

pub const TECHNIQUES: &[Technique] = &[];
