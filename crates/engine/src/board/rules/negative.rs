//! A rule about all the neighbours that have no mark between them.

use std::fmt;

use super::{Setup, Size};
use crate::board::{Cell, Clue, ClueKind, Mark};

/// No two cells that share a side fit the mark, apart from some pairs. It prints as
/// `negative sum-pair 10 r1c1 r1c2`, with the cells of those pairs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Negative {
    pub mark: Mark,
    pub value: u32,
    pub except: Vec<[Cell; 2]>,
}

impl Negative {
    pub const NON_CONSECUTIVE: Self = Self { mark: Mark::Difference, value: 1, except: Vec::new() };

    /// The rule that all such marks of the setup are given. Since 1 and 2 fit both dots, a dot of
    /// either colour excuses a pair.
    pub fn all_given(mark: Mark, value: u32, setup: &Setup) -> Self {
        let excuses = |other: Mark| (other == Mark::Sum) == (mark == Mark::Sum);
        let marked = setup.clues().filter(|clue| clue.mark().is_some_and(excuses));
        Self { mark, value, except: marked.filter_map(|it| it.path().try_into().ok()).collect() }
    }

    /// Its clue for each pair that it applies to.
    pub(super) fn clues(&self, size: Size) -> Vec<([Cell; 2], Clue)> {
        let sides = |cell: Cell| [cell.moved(0, 1), cell.moved(1, 0)].map(|it| Some([cell, it?]));
        let pairs = size.cells().iter().flat_map(sides).flatten();
        let applies = |&[a, b]: &[Cell; 2]| {
            size.cells().contains(b) && !self.except.iter().any(|it| *it == [a, b] || *it == [b, a])
        };
        let clue = |pair| (pair, Clue::numbered(ClueKind::Unmarked(self.mark), self.value, pair));
        pairs.filter(applies).map(clue).collect()
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let word = words.next()?;
        let mark = Mark::ALL.into_iter().find(|mark| mark.word() == word)?;
        let value = words.next()?.parse().ok()?;
        let cells: Vec<Cell> = words.map(|name| name.parse().ok()).collect::<Option<_>>()?;
        let (pairs, []) = cells.as_chunks() else { return None };
        Some(Self { mark, value, except: pairs.to_vec() })
    }
}

impl fmt::Display for Negative {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "negative {} {}", self.mark.word(), self.value)?;
        self.except.iter().flatten().try_for_each(|cell| write!(f, " {cell}"))
    }
}
