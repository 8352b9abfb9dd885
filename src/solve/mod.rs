//! Scanning a position for every pattern, solving it step by step, and telling what is wrong.

#[cfg(feature = "gui")]
mod advice;
mod aim;
mod appraisal;
#[cfg(feature = "gui")]
mod cascade;
#[cfg(feature = "gui")]
mod checking;
mod diagnosis;
mod effort;
mod guessing;
mod no_solution;
mod outline;
mod planning;
#[cfg(feature = "gui")]
mod profile;
mod proving;
mod rating;
#[cfg(feature = "gui")]
mod refutation;
mod reuse;
mod routine;
mod solver;
#[cfg(feature = "gui")]
mod toolkit;
mod trimming;
mod why;

#[cfg(feature = "gui")]
pub use advice::{Advice, whereabouts};
pub use aim::Aim;
#[cfg(feature = "gui")]
pub use appraisal::{Appraisal, DraftReport, MAX_COUNTED, appraise, appraise_draft};
pub use appraisal::{rate_in_full, rate_start};
#[cfg(feature = "gui")]
pub use checking::{Checked, check_work};
pub use diagnosis::{Diagnosis, diagnose, diagnose_from};
pub use effort::Effort;
#[cfg(feature = "gui")]
pub use guessing::backtrack;
pub use guessing::{SearchCost, Turn};
pub use no_solution::{NoSolution, has_solution, require_solution};
pub use outline::KeyStep;
#[cfg(feature = "gui")]
pub use planning::Length;
pub use planning::PathKind;
#[cfg(feature = "gui")]
pub use profile::{Method, PathPoint, ProfilePart, Usage, profile, tally};
pub use rating::{Level, Rating, rate};
#[cfg(feature = "gui")]
pub use refutation::Refutation;
pub use routine::{Routine, Routines, Unlock};
pub use solver::{Outcome, Path, Solver, dead_end};
#[cfg(feature = "gui")]
pub use toolkit::Toolkit;
#[cfg(feature = "gui")]
pub use why::Reason;
