//! Cells, digits, houses, their sets and the position. Nothing here knows a technique.

mod candidates;
mod combinations;
mod coords;
mod notes;
mod numbered;
mod position;
mod premise;
mod sets;

pub use candidates::{CandidateGrid, CandidateSet};
pub use combinations::combinations;
pub use coords::{Candidate, Cell, Digit, House, HouseKind, NameError};
pub use notes::{NoteStyle, Notes};
pub use numbered::{Literal, PremiseNumber, Slot};
pub use position::Position;
pub use premise::Premise;
pub use sets::{BitSet, CellSet, DigitSet, HouseSet};
