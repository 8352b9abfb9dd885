//! The search for subsets slowed down, with every combination and its verdict, for people to watch.

mod sought;
mod sweep;
#[cfg(test)]
mod tests;
mod trial;
mod wording;

pub use sought::{CellOrDigit, Sought};
pub use sweep::{Find, HouseProgress, Sweep};
pub use trial::{SetVerdict, Trial};
