//! Scanning a position for every pattern, solving it step by step, and telling what is wrong.

mod diagnosis;
mod rating;
mod solver;

pub use diagnosis::{Diagnosis, diagnose, diagnose_from};
pub use rating::{Level, Rating, rate};
pub use solver::{Outcome, Path, Solver, dead_end, singles_after};
