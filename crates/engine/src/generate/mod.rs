//! Random grids, puzzles made to order, practice positions, and the statistics of the samplers.

mod cages;
mod ceiling;
mod dig;
mod grid;
mod harvest;
pub mod lab;
#[cfg(test)]
pub mod lines;
pub(crate) mod practice;
mod puzzles;
mod random;
mod request;
mod row_wise;
mod sampler;
mod shuffle;
mod symmetry;
#[cfg(test)]
mod tests;
mod uniform;
#[cfg(test)]
mod variant_harvest;
pub mod variants;

pub use crate::solve::Level;
pub use ceiling::{HardestStep, hardest_steps};
pub use harvest::harvest;
pub use practice::{practice_position, practice_positions};
pub use puzzles::generate;
pub use random::{Random, fresh_seed};
pub use request::{Ceiling, Minimal, RatingRange, Request, Unmet};
pub use sampler::Sampler;
pub use shuffle::shuffled;
pub use symmetry::Symmetry;
