//! The families of techniques. Each has its finders, its wording and its lessons in one file or
//! folder, and lists its members in `TECHNIQUES`.

pub mod als;
pub mod chains;
pub mod clues;
pub mod colouring;
pub mod exocets;
pub mod fish;
pub mod forcing;
pub mod general_pointing;
pub mod impossible;
pub mod intersections;
pub mod killer;
pub mod leftovers;
pub mod one_digit;
pub mod set_logic;
pub mod singles;
pub mod subsets;
pub mod uniqueness;
pub mod wings;
pub mod wording;
