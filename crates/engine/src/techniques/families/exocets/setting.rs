//! What an argument from one or two exocets has to work with, and what it has found so far.

use super::shape::{Exocet, left_by};
use crate::board::{
    CLASSIC, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position, Premise,
};

#[derive(Clone, Copy, PartialEq)]
pub struct Knowledge {
    /// The candidates that are not yet ruled out.
    pub live: CandidateSet,
    /// For each exocet, the digits that its base is known to take.
    pub in_base: [DigitSet; 2],
}

impl Knowledge {
    pub fn at_first(position: &Position) -> Self {
        Self { live: *position.candidates(), in_base: [DigitSet::EMPTY; 2] }
    }

    pub fn without(self, gone: CandidateSet) -> Self {
        Self { live: self.live - gone, ..self }
    }

    pub fn among(&self, cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> CandidateSet {
        self.live & CandidateSet::of(cells, digits)
    }

    /// The places that are left for a digit once it is in one of these cells.
    pub fn left_by(&self, cells: CellSet, digit: Digit) -> CellSet {
        self.live[digit] - (cells & self.live[digit]).common_peers(&CLASSIC) - cells
    }
}

/// What is false whichever of these is true.
pub fn clashing_with_all(any: CandidateSet) -> CandidateSet {
    let mut clashing = CandidateSet::EMPTY;
    if let Some(digit) = any.digits().single() {
        clashing[digit] = any.cells().common_peers(&CLASSIC);
    }
    if let Some(cell) = any.cells().single() {
        clashing |= CandidateSet::of(cell, !any.digits());
    }
    clashing
}

/// The cells beside one target, in which the digit of the other must go.
#[derive(Clone, Copy, PartialEq)]
pub struct Mirror {
    pub target: Cell,
    pub cells: CellSet,
    pub house: House,
}

pub struct Setting<'a> {
    pub position: &'a Position,
    pub exocets: &'a [Exocet],
    /// Whether there are two bases that are known to share no digit.
    pub are_apart: bool,
    pub premises: Vec<Premise>,
    pub mirrors: Vec<Mirror>,
}

impl<'a> Setting<'a> {
    pub fn new(position: &'a Position, exocets: &'a [Exocet]) -> Self {
        let mut premises = Vec::new();
        let mut mirrors = Vec::new();
        for exocet in exocets {
            for premise in exocet.core().into_iter().chain(exocet.extras(position)) {
                if !premises.contains(&premise) {
                    premises.push(premise);
                }
            }
            let mirror = |index: usize| {
                let cells = exocet.mirror(position, index)?;
                let target = exocet.targets[index].cells.single()?;
                Some(Mirror { target, cells, house: cells.first()?.box_(&CLASSIC) })
            };
            for mirror in [0, 1].into_iter().filter_map(mirror) {
                if !mirrors.contains(&mirror) {
                    mirrors.push(mirror);
                }
            }
        }
        Self { position, exocets, are_apart: false, premises, mirrors }
    }

    /// The base digits, which are the same for both of two exocets.
    pub fn digits(&self) -> DigitSet {
        self.exocets.iter().map(Exocet::digits).collect()
    }

    /// The houses among the premises that need the digit, and cannot get it from these cells.
    pub fn needy(&self, digit: Digit, apart_from: CellSet) -> HouseSet {
        let house = |premise: &Premise| match *premise {
            Premise::Digit(of, house) if of == digit => Some(house),
            _ => None,
        };
        self.premises
            .iter()
            .filter_map(house)
            .filter(|it| !it.cells(&CLASSIC).intersects(apart_from))
            .collect()
    }
}

impl Exocet {
    /// The houses that force the digit into a target.
    pub fn counted(&self, digit: Digit) -> HouseSet {
        self.proofs.iter().filter(|&&(of, _)| of == digit).map(|&(_, houses)| houses).collect()
    }

    pub fn all_counted(&self) -> HouseSet {
        self.proofs.iter().map(|&(_, houses)| houses).collect()
    }

    /// The target cells into which those houses force the digit.
    pub fn reached(&self, position: &Position, digit: Digit) -> CellSet {
        left_by(position, self.base, digit)
            & self.counted(digit).cells(&CLASSIC)
            & self.target_cells()
    }

    /// The other places that those houses have for the digit, once it is in the base.
    pub fn other_places(&self, known: &Knowledge, digit: Digit) -> CellSet {
        (known.left_by(self.base, digit) & self.counted(digit).cells(&CLASSIC))
            - self.target_cells()
    }
}
