//! Cells, digits, houses, their sets, the rules and the position. Nothing here knows a technique.

mod candidates;
mod clues;
mod combinations;
mod coords;
mod house;
mod notes;
mod numbered;
mod position;
mod premise;
mod rules;
mod sets;

pub use candidates::{CandidateGrid, CandidateSet};
pub use clues::{
    Addend, Area, Cage, Citation, Clue, ClueId, Condition, Crossing, DerivedSum, DigitSets,
    Fillings, Narrowed, NoFilling, Possible, Sum, SumLimits, Term, Totals,
};
pub use combinations::combinations;
pub use coords::{Candidate, Cell, Digit, NameError};
pub use house::{House, HouseKind};
pub use notes::{NoteStyle, Notes};
pub use numbered::{Literal, PremiseNumber, Slot};
pub use position::Position;
pub use premise::Premise;
pub use rules::{CLASSIC, Diagonal, MAX_RULES, Rule, Rules, RulesFault, Setup, Sight, Size};
pub use sets::{BitSet, CellSet, DigitSet, HouseSet};
