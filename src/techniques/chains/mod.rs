//! The chains family.

use super::Technique;

pub const TECHNIQUES: &[Technique] = &[];
