//! The one_digit family.

use super::Technique;

pub const TECHNIQUES: &[Technique] = &[];
