//! Scanning a position for every pattern, and solving it step by step.

mod solver;

pub use solver::{Outcome, Path, Solver};
