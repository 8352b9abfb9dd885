//! Open cells that all see each other and have a few combinations: a cage, or a virtual one that
//! the rule of 45 gives.

use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Citation, Digit, DigitSet, DigitSets, Fillings,
    Position, Possible, Term,
};
use crate::explain::sums::name_of;
use crate::explain::words::and;
use crate::explain::{Text, text};

/// A cage without a sum is left alone until it has no more combinations than this.
const MOST_COMBINATIONS: usize = 12;

#[derive(Clone, Debug)]
pub struct Caged {
    pub citation: Citation,
    pub cells: CellSet,
    /// What they add to.
    pub total: Option<u32>,
    /// The combinations that their candidates allow.
    pub live: Vec<DigitSet>,
}

impl Caged {
    /// `None` if it is no such group of cells, or has no combination.
    pub fn of(citation: Citation, position: &Position, possible: &Possible) -> Option<Self> {
        let (cells, total) = match &citation {
            Citation::Clue(id) => {
                let cage = position.rules().clue(*id)?.cage()?;
                let placed = position.filled_set().digits_in(cage.cells).total();
                (cage.cells & position.open(), cage.sum.map(|sum| sum.saturating_sub(placed)))
            }
            Citation::Sum(derived) => {
                let sum = derived.work_out(position.rules())?.among_open(position);
                let [Term { cells, weight: 1 }] = sum.terms[..] else { return None };
                (cells, Some(u32::try_from(sum.total).ok()?))
            }
        };
        let allowed = total.map_or(DigitSets::ALL, DigitSets::adding_to);
        let live = (Fillings::new(cells, possible).digit_sets() & allowed).listed();
        let is_usable = !cells.is_empty() && (1..=MOST_COMBINATIONS).contains(&live.len());
        is_usable.then_some(Self { citation, cells, total, live })
    }

    /// The puzzle's own cages.
    pub fn real(position: &Position) -> Vec<Self> {
        let possible = position.possible();
        let open =
            position.rules().clues().filter(|(_, clue)| clue.cells().intersects(position.open()));
        open.filter_map(|(id, _)| Self::of(Citation::Clue(id), position, &possible)).collect()
    }

    /// Each of a step's clues, if all are such.
    pub fn cited(clues: &[Citation], position: &Position) -> Option<Vec<Self>> {
        let possible = position.possible();
        clues.iter().map(|cited| Self::of(cited.clone(), position, &possible)).collect()
    }

    /// `the 15 cage at r1c1`, or `the virtual cage at r2c4`.
    pub fn name(&self, position: &Position) -> Text {
        if self.is_virtual() {
            text!("the virtual cage at {first}", first = and(self.cells.first()))
        } else {
            name_of(&self.citation, position)
        }
    }

    pub fn is_virtual(&self) -> bool {
        matches!(self.citation, Citation::Sum(_))
    }

    /// The candidates that it has in some filling with one of these combinations.
    pub fn used_by(&self, combinations: &[DigitSet], position: &Position) -> CandidateSet {
        let mut possible = Possible([DigitSet::EMPTY; 81]);
        self.cells.iter().for_each(|cell| possible[cell] = position.digits(cell));
        let allowed = combinations.iter().copied().collect();
        if Fillings::new(self.cells, &possible).narrow(allowed, &mut possible).is_err() {
            return CandidateSet::EMPTY;
        }
        let own = |cell: Cell| possible[cell].iter().map(move |digit| cell.with(digit));
        self.cells.iter().flat_map(own).collect()
    }

    /// What goes if only these combinations are left.
    pub fn outcome(&self, left: &[DigitSet], position: &Position) -> Outcome {
        let used = self.used_by(left, position);
        let required = left.iter().fold(used.digits(), |all, &digits| all & digits);
        let mut outside = CandidateSet::EMPTY;
        for digit in required {
            let seeing = used[digit].common_peers(position.rules()) - self.cells;
            outside[digit] = seeing & position.places(digit);
        }
        Outcome { inside: position.among(self.cells, DigitSet::ALL) - used, outside }
    }

    /// Its one cell with the digit that is left for it.
    pub fn last_digit(&self) -> Option<Candidate> {
        let digit = Digit::new(u8::try_from(self.total?).ok()?)?;
        Some(self.cells.single()?.with(digit))
    }
}

/// The candidates that a cage's combinations rule out.
#[derive(Clone, Copy)]
pub struct Outcome {
    /// No filling uses these.
    pub inside: CandidateSet,
    /// These see every place for a digit that each combination has.
    pub outside: CandidateSet,
}

impl Outcome {
    pub fn all(self) -> CandidateSet {
        self.inside | self.outside
    }
}
