//! Steps, and the checker that proves them from their premises.

mod check;
mod part;
mod step;
mod unique;

pub use check::{ProofError, check};
pub use part::Part;
pub use step::{Effect, Step, TechniqueId};
pub use unique::Unique;
