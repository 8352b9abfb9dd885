//! The techniques: for each, a finder, its wording and its lesson, in one file with its family.

mod advance;
mod almost_locked;
mod als;
mod budget;
mod cases;
mod catalogue;
mod chains;
mod colouring;
mod counting;
mod exocets;
mod facts;
mod fish;
mod forcing;
mod guardians;
mod impossible;
mod intersections;
mod links;
mod locked;
mod one_digit;
pub mod own;
mod pattern;
mod rows;
pub mod scale;
pub mod scanner;
mod search;
mod set_logic;
mod singles;
mod spotting;
mod subsets;
mod technique;
mod templates;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;

pub use budget::{Control, Flow};
pub use catalogue::{
    catalogue, confirm_name, difficulty, explain, finest_name, in_full, in_notation, is_single,
    name_of, renamed, summary, technique, technique_of,
};
pub use facts::{Consequences, MAX_FACTS, consequences};
pub use forcing::what_if;
pub use search::{Changed, Findings, Goal, Search};
pub use singles::single_for;
pub use spotting::{ChainKind, Way};
pub use technique::{Cost, Difficulty, Family, Lesson, Technique};
pub use templates::StrandedPlaces;
