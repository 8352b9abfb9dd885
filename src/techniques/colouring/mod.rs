//! The colouring family.

use super::Technique;

pub const TECHNIQUES: &[Technique] = &[];
