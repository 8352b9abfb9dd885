//! Follows a supposition through the clues of a puzzle, and through its small derived sums.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::net::{Cause, Conflict, Net};
use crate::board::{
    Candidate, Cell, CellSet, Citation, Condition, DigitSet, Literal, NoFilling, Position,
    Possible, Premise, PremiseNumber, SumLimits,
};

/// The derived sums that an argument may use.
const SUMS: SumLimits = SumLimits { in_sight: 5, apart: 4 };
const TIGHT_SUMS: usize = 3;
/// A part names its clue by one byte.
const MOST_CLUES: usize = 256;
/// Narrowing a clue costs as much as drawing this many literals, for each of its open cells.
const WORK_PER_CELL: usize = 15;
/// The most outcomes that one clue keeps, which bounds the memory.
const MOST_KEPT: usize = 5_000;

pub struct NetClue {
    pub citation: Citation,
    condition: Condition,
    /// Its cells that the position has open.
    open: CellSet,
    /// What it came to for the digits that those cells had, packed. The same come up again and again.
    outcomes: HashMap<u128, Result<Outcome, NoFilling>>,
}

#[derive(Clone)]
struct Outcome {
    lost: Rc<[Candidate]>,
    /// The digits that it needs, and that no cell of it is down to.
    required: DigitSet,
}

impl NetClue {
    fn outcome(&mut self, left: &Possible, work: &mut usize) -> Result<Outcome, NoFilling> {
        let Self { ref condition, open, .. } = *self;
        let mut work_out = || {
            *work += WORK_PER_CELL * open.len();
            let mut narrowed = *left;
            let required = condition.narrow(&mut narrowed)?;
            let settled =
                left.digits_in(condition.cells().filter(|cell| !left[cell].has_several()));
            let lost = open
                .iter()
                .flat_map(|cell| (left[cell] - narrowed[cell]).iter().map(move |it| cell.with(it)));
            Ok(Outcome { lost: lost.collect(), required: required - settled })
        };
        if 9 * open.len() > u128::BITS as usize {
            return work_out();
        }
        if self.outcomes.len() >= MOST_KEPT {
            self.outcomes.clear();
        }
        let key = open.iter().fold(0, |key, cell| key << 9 | u128::from(left[cell].bits()));
        self.outcomes.entry(key).or_insert_with(work_out).clone()
    }
}

#[derive(Default)]
pub struct NetClues {
    pub all: Vec<NetClue>,
    /// The digits of the position itself.
    at_start: Option<Box<Possible>>,
}

impl NetClues {
    pub fn new(position: &Position) -> Self {
        // Missing marks come last, since there may be more of them than there is room for.
        let mut clues = Vec::from_iter(position.rules().clues().map(|(id, _)| id));
        clues.sort_by_key(|id| id.pair.is_some());
        let clues = clues.into_iter().map(Citation::Clue);
        let tight = position.rules().tight_sums().iter().take(TIGHT_SUMS).cloned();
        let citations =
            clues.chain(SUMS.sums_of(position).into_iter().chain(tight).map(Citation::Sum));
        let all = citations.filter_map(|citation| {
            let condition = citation.condition(position)?;
            let open = condition.cells() & position.open();
            (!open.is_empty()).then_some(NetClue {
                citation,
                condition,
                open,
                outcomes: HashMap::new(),
            })
        });
        Self { all: all.take(MOST_CLUES).collect(), at_start: Some(position.possible().into()) }
    }
}

impl Net<'_> {
    /// Narrows each clue that has lost a candidate in this stretch of the trail.
    pub(super) fn follow_clues(&mut self, wave: Range<usize>) -> Result<(), Conflict> {
        let Some(mut left) = self.clues.at_start.as_deref().copied() else { return Ok(()) };
        let changed: CellSet = self.trail()[wave].iter().map(|it| it.0.candidate().cell).collect();
        for cell in self.position.open() {
            left[cell] = DigitSet::from_bits(self.left(PremiseNumber::of(Premise::Cell(cell))));
        }
        for index in 0..self.clues.all.len() {
            if self.clues.all[index].open.intersects(changed) {
                self.narrow(index as u8, &left)?;
            }
        }
        Ok(())
    }

    fn narrow(&mut self, index: u8, left: &Possible) -> Result<(), Conflict> {
        let clue = &mut self.clues.all[usize::from(index)];
        let open = clue.open;
        let mut work = open.len();
        let outcome = clue.outcome(left, &mut work);
        self.charge(work);
        let Ok(Outcome { lost, required }) = outcome else {
            let Some(cell) = self.cell_to_blame(open, left) else { return Ok(()) };
            return self.deny(cell.into(), left[cell], index);
        };
        for &candidate in lost.iter() {
            self.add(Literal::truth(candidate).opposite(), Cause::Clue(index))?;
        }
        for digit in required {
            let seeing = left.places(digit, open).common_peers(self.rules);
            self.deny(seeing & self.position.places(digit), digit.into(), index)?;
        }
        Ok(())
    }

    fn deny(&mut self, cells: CellSet, digits: DigitSet, clue: u8) -> Result<(), Conflict> {
        let mut denied = cells.iter().flat_map(|cell| digits.iter().map(move |it| cell.with(it)));
        denied.try_for_each(|at| self.add(Literal::truth(at).opposite(), Cause::Clue(clue)))
    }

    /// A clue with no filling is told as a cell with no digit: the one that was decided last, or
    /// else the one with the fewest digits.
    fn cell_to_blame(&self, open: CellSet, left: &Possible) -> Option<Cell> {
        let decided_at = |cell| self.truth_in(cell, usize::MAX).and_then(|it| self.place_of(it));
        open.iter().max_by_key(|&cell| {
            (decided_at(cell).is_none_or(|place| place > 0), 9 - left[cell].len(), decided_at(cell))
        })
    }

    /// The cell's true candidate, if the trail has one before this place.
    fn truth_in(&self, cell: Cell, before: usize) -> Option<Literal> {
        let mut truths = self.position.digits(cell).iter().map(|it| Literal::truth(cell.with(it)));
        truths.find(|&truth| self.place_of(truth).is_some_and(|place| place < before))
    }

    /// All that was known of a clue's other cells when it ruled this literal's candidate out.
    pub(super) fn known_of_clue(
        &self,
        index: u8,
        denial: Literal,
    ) -> impl Iterator<Item = Literal> {
        let before = self.place_of(denial).unwrap_or(0);
        let cells = self.clues.all[usize::from(index)].open.without(denial.candidate().cell);
        cells.iter().flat_map(move |cell| {
            let truth = self.truth_in(cell, before);
            let digits = if truth.is_some() { DigitSet::EMPTY } else { self.position.digits(cell) };
            let denials = digits.iter().map(move |it| Literal::truth(cell.with(it)).opposite());
            let lost = denials.filter(move |&it| self.place_of(it).is_some_and(|at| at < before));
            truth.into_iter().chain(lost)
        })
    }

    /// As little of that as will do. What was learnt last is the dearest, and is dropped first.
    pub(super) fn needed_by_clue(&self, index: u8, denial: Literal) -> Vec<Literal> {
        let mut needed = Vec::from_iter(self.known_of_clue(index, denial));
        let Some(at_start) = self.clues.at_start.as_deref() else { return needed };
        needed.sort_by_key(|&literal| self.place_of(literal));
        let condition = &self.clues.all[usize::from(index)].condition;
        for place in (0..needed.len()).rev() {
            let dropped = needed.remove(place);
            let mut possible = *at_start;
            for literal in &needed {
                let at = literal.candidate();
                let own = DigitSet::of(at.digit);
                possible[at.cell] &= if literal.is_true() { own } else { !own };
            }
            if !condition.rules_out(denial.candidate(), possible, self.rules) {
                needed.insert(place, dropped);
            }
        }
        needed
    }
}
