//! Scanning a position for every pattern, solving it step by step, and telling what is wrong.

mod diagnosis;
mod solver;

pub use diagnosis::{Diagnosis, diagnose, diagnose_from};
pub use solver::{Listing, Outcome, Path, Solver, dead_end};
