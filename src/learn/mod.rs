//! Exercises, and the learner's record.

mod exercise;
mod record;

pub use exercise::{Answer, Exercise};
pub use record::Record;
