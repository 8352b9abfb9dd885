//! The rules that a picture draws: regions, cages, diagonals and windows.

mod borders;
mod cages;
mod houses;
mod outlines;

pub use borders::Borders;
pub use cages::Cages;
pub use houses::{extra_houses, regions};
