//! Scanning a position for every pattern, solving it step by step, and telling what is wrong.

mod advice;
mod aim;
mod appraisal;
mod cascade;
mod checking;
mod diagnosis;
mod effort;
mod guessing;
mod no_solution;
mod outline;
mod planning;
mod profile;
mod proving;
mod rating;
mod refutation;
mod reuse;
mod routine;
mod solver;
mod toolkit;
mod trimming;
mod why;

pub use advice::{Advice, whereabouts};
pub use aim::Aim;
pub use appraisal::{
    Appraisal, DraftReport, MAX_COUNTED, appraise, appraise_draft, rate_in_full, rate_start,
};
pub use checking::{Checked, check_work};
pub use diagnosis::{Diagnosis, diagnose, diagnose_from};
pub use effort::Effort;
pub use guessing::{SearchCost, Turn, backtrack};
pub use no_solution::{NoSolution, has_solution, require_solution};
pub use outline::KeyStep;
pub use planning::{Length, PathKind};
pub use profile::{Method, PathPoint, ProfilePart, Usage, profile, tally};
pub use rating::{Level, Rating, rate};
pub use refutation::Refutation;
pub use routine::{Routine, Routines, Unlock};
pub use solver::{Outcome, Path, Solver, dead_end};
pub use toolkit::Toolkit;
pub use why::Reason;
