//! The fish family.

use super::Technique;

pub const TECHNIQUES: &[Technique] = &[];
