//! The uniqueness family.

use super::Technique;

pub const TECHNIQUES: &[Technique] = &[];
