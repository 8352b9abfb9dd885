//! Paths that are shorter than the simplest one, and the ways to cut down and restate a path.

pub mod key_steps;
pub mod portable_step;
pub mod shortening;
pub mod trimming;
