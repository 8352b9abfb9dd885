//! Steps, and the checker that proves them from their premises.

mod check;
mod claim;
#[cfg(test)]
mod claim_check;
mod part;
mod step;
mod stored_argument;
#[cfg(test)]
mod tally_check;
mod unique;

pub use check::{
    MAX_WORK, ProofError, can_be_met, check, check_within, has_twin_lines, verify_deadly,
};
pub use claim::{Claim, Proposition, Tally};
#[cfg(test)]
pub use claim_check::{ClaimChecker, Facts};
pub use part::Part;
pub use step::{Effect, Step, TechniqueId};
pub use unique::Unique;
