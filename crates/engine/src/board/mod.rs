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
    Addend, Area, Between, Cage, Citation, Clue, ClueId, ClueKind, Condition, Crossing, DerivedSum,
    DigitSets, Fillings, Holding, Mark, Narrowed, NoFilling, Partners, Possible, Sandwich, Slices,
    Sum, SumLimits, Term, Totals, common_totals, groups_in_sight,
};
pub use combinations::combinations;
pub use coords::{Candidate, Cell, Digit, NameError};
pub use house::{House, HouseKind};
pub use notes::{NoteStyle, Notes};
pub use numbered::{Literal, PremiseNumber, Slot};
pub use position::Position;
pub use premise::Premise;
pub use rules::{
    CLASSIC, Diagonal, Drawing, Ink, MAX_DRAWINGS, MAX_RULES, Negative, Rule, Rules, RulesFault,
    Setup, Sight, Size, Spot,
};
pub use sets::{BitSet, CellSet, DigitSet, HouseSet};
