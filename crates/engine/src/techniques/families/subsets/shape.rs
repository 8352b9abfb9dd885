//! One subset: which technique it belongs to, and how it is read from a step and written as one.

use super::{
    HIDDEN_PAIR, HIDDEN_QUAD, HIDDEN_TRIPLE, JAGGED_TRIPLE, NAKED_PAIR, NAKED_QUAD, NAKED_TRIPLE,
};
use crate::board::{CandidateSet, CellSet, DigitSet, House, Position, Premise};
use crate::proof::Step;
use crate::techniques::Technique;
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::finding::locked_sets::View;

/// Whether some cell lacks one of the digits that the cells have between them.
pub fn is_jagged(position: &Position, cells: CellSet) -> bool {
    let digits = position.digits_in(cells);
    cells.iter().any(|cell| position.digits(cell) != digits)
}

/// A hidden subset may be hidden in both a line and a box. It is listed from the first.
pub fn hiding_house(position: &Position, cells: CellSet, digits: DigitSet) -> Option<House> {
    cells
        .shared_houses(position.rules())
        .iter()
        .find(|&house| digits.iter().all(|digit| position.places_in(digit, house).is_subset(cells)))
}

/// What tells the techniques apart: the view and the size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SubsetKind {
    Naked(usize),
    /// A naked triple whose cells do not all look alike.
    Jagged,
    Hidden(usize),
}

impl SubsetKind {
    /// No technique goes beyond a quad.
    fn technique(self) -> Option<&'static Technique> {
        Some(match self {
            Self::Naked(2) => &NAKED_PAIR,
            Self::Naked(3) => &NAKED_TRIPLE,
            Self::Jagged => &JAGGED_TRIPLE,
            Self::Naked(4) => &NAKED_QUAD,
            Self::Hidden(2) => &HIDDEN_PAIR,
            Self::Hidden(3) => &HIDDEN_TRIPLE,
            Self::Hidden(4) => &HIDDEN_QUAD,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Subset {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The house that it is hidden in, unless it is naked.
    pub hidden_in: Option<House>,
}

impl Subset {
    pub fn read(position: &Position, step: &Step, kind: SubsetKind) -> Recognised {
        let (subset, has_no_single) = match *step.premises.first()? {
            Premise::Cell(_) => {
                let cells = step.premise_cells();
                let subset = Self { cells, digits: position.digits_in(cells), hidden_in: None };
                (subset, cells.iter().all(|cell| position.digits(cell).has_several()))
            }
            Premise::Digit(_, house) => {
                let digits = step.premise_digits();
                let cells = position.among(house.cells(position.rules()), digits).cells();
                let subset = Self { cells, digits, hidden_in: Some(house) };
                (subset, digits.iter().all(|digit| position.places_in(digit, house).has_several()))
            }
        };
        let holds = has_no_single
            && subset.cells.len() == subset.digits.len()
            && position.rules().sight_among(subset.cells).is_some()
            && subset.kind(position) == kind;
        holds.then(|| Box::new(subset) as _)
    }

    pub fn view(&self) -> View {
        if self.hidden_in.is_some() { View::Hidden } else { View::Naked }
    }

    fn kind(&self, position: &Position) -> SubsetKind {
        match (self.view(), self.cells.len()) {
            (View::Naked, 3) if is_jagged(position, self.cells) => SubsetKind::Jagged,
            (View::Naked, size) => SubsetKind::Naked(size),
            (View::Hidden, size) => SubsetKind::Hidden(size),
        }
    }

    pub fn step(&self, gone: CandidateSet) -> Step {
        match self.hidden_in {
            None => Step::removing(gone, self.cells.iter().map(Premise::Cell)),
            Some(house) => {
                Step::removing(gone, self.digits.iter().map(|it| Premise::Digit(it, house)))
            }
        }
    }
}

/// The technique that lists this subset, and the step that it lists.
pub fn listed_step(
    position: &Position,
    view: View,
    cells: CellSet,
    digits: DigitSet,
) -> Option<(&'static Technique, Step)> {
    let hidden_in = match view {
        View::Naked => None,
        View::Hidden => Some(hiding_house(position, cells, digits)?),
    };
    let subset = Subset { cells, digits, hidden_in };
    let technique = subset.kind(position).technique()?;
    Some((technique, technique.name_step(subset.full_step(position))))
}
