//! Puts readings to the rules, with a bound on the work, since a misread killer can be very hard.

use crate::board::{CandidateSet, Digit, Position};
use crate::search::{Solutions, solutions_within};

/// The guesses for all the readings of one grid.
const GUESSES: u64 = 150_000;

pub type Values = [Option<Digit>; 81];

pub struct Judge {
    /// The rules, with no digits.
    pub board: Position,
    guesses: u64,
}

impl Judge {
    pub fn new(board: Position) -> Self {
        Self { board, guesses: GUESSES }
    }

    pub fn with_givens(&self, values: &Values) -> Position {
        let cells = self.board.rules().cells().iter();
        self.board.with_givens(cells.filter_map(|cell| Some(cell.with(values[cell.index()]?))))
    }

    /// Once the guesses are used up, what is not plain counts as having several solutions.
    pub fn count(&mut self, values: &Values) -> Solutions {
        match self.search(values).map(|found| found.len()) {
            Some(0) => Solutions::None,
            Some(1) => Solutions::One,
            _ => Solutions::Several,
        }
    }

    pub fn solution(&mut self, values: &Values) -> Option<CandidateSet> {
        self.search(values).filter(|found| found.len() == 1)?.pop()
    }

    fn search(&mut self, values: &Values) -> Option<Vec<CandidateSet>> {
        solutions_within(&self.with_givens(values), 2, &mut self.guesses).ok()
    }
}
