//! Scanning a position for every pattern, solving it step by step, and telling what is wrong.

mod basics;
mod diagnosis;
mod goal;
mod help;
mod no_solution;
mod paths;
mod rating;
mod solver;
mod suspects;
mod toolkit;

pub use basics::{Routine, Routines, Unlock};
pub use diagnosis::{Clash, Diagnosis, diagnose, diagnose_from};
pub use goal::Goal;
pub use help::check_work::{Checked, check_work};
pub use help::hint::{Advice, whereabouts};
pub use help::why::Reason;
pub use help::why_wrong::Refutation;
pub use no_solution::{NoSolution, has_solution, require_solution};
pub use paths::key_steps::{KeyStep, Outline};
pub use paths::shortening::{Length, PathKind};
pub use rating::effort::Effort;
pub use rating::explainer_scale::{Level, Rating, level_up_to, rate};
pub use rating::guessing::{SearchCost, Turn, backtrack};
pub use rating::path_profile::{Method, PathPoint, ProfilePart, Usage, profile, tally};
pub use rating::puzzle_report::{
    Appraisal, DraftReport, MAX_COUNTED, appraise, appraise_draft, rate_in_full, rate_start,
};
pub use rating::setting::{SettersReport, report_to_setter};
pub use solver::{Outcome, Path, Solver, dead_end};
pub use suspects::Suspects;
pub use toolkit::Toolkit;
