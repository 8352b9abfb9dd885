//! The wings family.

use super::Technique;

pub const TECHNIQUES: &[Technique] = &[];
