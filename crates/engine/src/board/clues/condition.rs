//! What a clue demands of the digits, in one of a few forms that can be narrowed.

use super::{Between, Clue, ClueKind, DigitSets, Fillings, Holding, Narrowed, NoFilling, Partners};
use super::{Possible, Sandwich, Sum, Term, Totals};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// These cells all differ, and hold one of these sets of digits.
    Sets(CellSet, DigitSets),
    /// Each of these cells holds one of these digits.
    Only(CellSet, DigitSet),
    Pairs(Vec<Partners>),
    Sum(Sum),
    /// The cells of each group all differ, and all the groups have the same sum.
    EqualSums(Vec<Term>),
    Between(Between),
    Sandwich(Sandwich),
    Holding(Holding),
}

impl Condition {
    /// It may count on the sight of the rules, among which the clue has no fault.
    pub fn of(clue: &Clue, rules: &Rules) -> Self {
        let cells = clue.cells();
        let path = clue.path();
        let number = clue.value();
        let neighbours = |fit: &dyn Fn(Digit, Digit) -> bool| {
            let partners = |pair: &[Cell]| Partners::new([pair[0], pair[1]], fit, rules);
            Self::Pairs(path.windows(2).map(partners).collect())
        };
        match clue.kind() {
            ClueKind::Cage => {
                Self::Sets(cells, clue.number().map_or(DigitSets::ALL, DigitSets::adding_to))
            }
            ClueKind::Renban => Self::Sets(cells, DigitSets::runs_of(path.len())),
            ClueKind::Odd => Self::Only(cells, DigitSet::ODD),
            ClueKind::Even => Self::Only(cells, !DigitSet::ODD),
            ClueKind::Thermo => neighbours(&|a, b| a < b),
            ClueKind::Greater => neighbours(&|a, b| a > b),
            ClueKind::Marked(mark) => neighbours(&|a, b| mark.fits(number, a, b)),
            ClueKind::Unmarked(mark) => neighbours(&|a, b| !mark.fits(number, a, b)),
            ClueKind::Whisper => {
                neighbours(&|a, b| u32::from(a.value().abs_diff(b.value())) >= number)
            }
            ClueKind::Palindrome => {
                let mirrored = path.iter().zip(path.iter().rev()).take(path.len() / 2);
                Self::Pairs(
                    mirrored.map(|(&a, &b)| Partners::new([a, b], &|a, b| a == b, rules)).collect(),
                )
            }
            ClueKind::Arrow | ClueKind::LittleKiller => {
                let (weights, total) = clue.equation().unwrap_or(([0; 81], 0));
                Self::Sum(Sum::of_weights(&weights, total, rules))
            }
            ClueKind::RegionSum => {
                let term =
                    |part: &Vec<Cell>| Term { cells: part.iter().copied().collect(), weight: 1 };
                Self::EqualSums(clue.parts().iter().map(term).collect())
            }
            ClueKind::Between => {
                Between::new(path, rules).map_or(Self::Pairs(Vec::new()), Self::Between)
            }
            ClueKind::Sandwich => Self::Sandwich(Sandwich::new(path, number, rules.size())),
            ClueKind::Quadruple => Self::Holding(Holding { cells, digits: clue.listed_digits() }),
        }
    }

    /// The cells whose digits matter to it.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Sets(cells, _) | Self::Only(cells, _) | Self::Holding(Holding { cells, .. }) => {
                *cells
            }
            Self::Pairs(pairs) => pairs.iter().flat_map(|pair| pair.cells).collect(),
            Self::Sum(sum) => sum.cells(),
            Self::EqualSums(terms) => terms.iter().map(|term| term.cells).collect(),
            Self::Between(line) => line.cells(),
            Self::Sandwich(line) => line.path.iter().copied().collect(),
        }
    }

    /// Drops digits that no filling uses. It may keep some, but never those of a full clue.
    pub fn narrow(&self, possible: &mut Possible) -> Narrowed {
        match self {
            Self::Sets(cells, allowed) => {
                Fillings::new(*cells, possible).narrow(*allowed, possible)
            }
            Self::Only(cells, digits) => {
                cells.iter().try_for_each(|cell| possible.keep(cell, *digits))?;
                Ok(DigitSet::EMPTY)
            }
            Self::Pairs(pairs) => Partners::narrow_all(pairs, possible),
            Self::Sum(sum) => sum.narrow(possible),
            Self::EqualSums(terms) => narrow_equal_sums(terms, possible),
            Self::Between(line) => line.narrow(possible),
            Self::Sandwich(line) => line.narrow(possible),
            Self::Holding(quadruple) => quadruple.narrow(possible),
        }
    }

    /// Whether its narrowing keeps just the digits of the fillings in which nothing clashes.
    pub fn is_exact(&self) -> bool {
        match self {
            Self::Sets(..) | Self::Sandwich(_) => true,
            Self::Pairs(pairs) => pairs.len() == 1,
            _ => false,
        }
    }

    /// Whether it would have no filling if the candidate, which may lie outside it, were true.
    pub fn rules_out(&self, candidate: Candidate, mut possible: Possible, rules: &Rules) -> bool {
        let Candidate { cell, digit } = candidate;
        for peer in self.cells() & cell.peers(rules) {
            possible[peer].remove(digit);
        }
        possible[cell] = digit.into();
        self.narrow(&mut possible).is_err()
    }
}

/// The totals that all the terms can make.
pub fn common_totals(terms: &[Term], possible: &Possible) -> Totals {
    terms.iter().map(|term| term.totals(possible)).reduce(|a, b| a & b).unwrap_or_default()
}

fn narrow_equal_sums(terms: &[Term], possible: &mut Possible) -> Narrowed {
    let common = common_totals(terms, possible);
    if common.is_empty() {
        return Err(NoFilling);
    }
    terms.iter().try_fold(DigitSet::EMPTY, |all, term| Ok(all | term.narrow(common, possible)?))
}
