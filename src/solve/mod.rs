//! Scanning a position for every pattern, solving it step by step, and telling what is wrong.

mod diagnosis;
mod guessing;
mod practice;
mod rating;
mod solver;
mod why;

pub use diagnosis::{Diagnosis, diagnose, diagnose_from};
pub use guessing::{Effort, Turn, backtrack};
pub use practice::{Answer, Exercise};
pub use rating::{Level, Rating, rate};
pub use solver::{Outcome, Path, Solver, dead_end, singles_after};
pub use why::{Aim, Reason};
