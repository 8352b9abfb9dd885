//! How a person finds a pattern: the search that is shown to a learner, and what is said about
//! cells that only look like the pattern.
//!
//! The two are one piece of knowledge, since a false lead is a near miss with its objection.
//! Nothing here makes a deduction: a search ends on a step that the technique's finder gave.

mod als;
mod chains;
mod chute;
mod colours;
mod figure;
mod fish;
mod intersections;
mod lookalikes;
mod one_digit;
mod phrases;
mod rectangles;
mod singles;
mod subsets;
#[cfg(test)]
mod tests;
mod twins;
mod wings;

pub(super) use als::TwoSets;
pub use chains::ChainKind;
pub(super) use chute::ChuteTwins;
pub(super) use colours::ColourFigure;
pub use figure::{Spotting, Way};
pub(super) use fish::FishFigure;
pub(super) use intersections::Confined;
pub(super) use lookalikes::{Lookalikes, NearMiss, Sieve};
pub(super) use one_digit::{BentBox, TwoLinks};
pub(super) use rectangles::Rectangle;
pub(super) use singles::{LastCandidate, LastGap, LastPlace};
pub(super) use subsets::SubsetFigure;
pub(super) use twins::Twins;
pub(super) use wings::Pivoted;
