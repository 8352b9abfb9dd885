//! The forcing family.

use super::Technique;

pub const TECHNIQUES: &[Technique] = &[];
