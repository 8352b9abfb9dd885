//! One clue, and how it is written.

use std::fmt;

use super::{Cage, ClueKind, Mark};
use crate::board::{Cell, CellSet, Digit, Rule};

/// It prints as its kind, its number and its cells: `whisper 5 r1c1 r1c2`, or `arrow r1c1 / r1c2 r1c3`.
/// It may have any shape until [`Setup::faults`](crate::board::Setup::faults) has passed it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    pub(super) kind: ClueKind,
    pub(super) number: Option<u32>,
    /// Only an arrow and a region sum line have several.
    pub(super) parts: Vec<Vec<Cell>>,
    cells: CellSet,
}

impl Clue {
    pub fn of_parts(kind: ClueKind, number: Option<u32>, mut parts: Vec<Vec<Cell>>) -> Self {
        let is_unordered = matches!(
            kind,
            ClueKind::Cage
                | ClueKind::Marked(_)
                | ClueKind::Odd
                | ClueKind::Even
                | ClueKind::Quadruple
        );
        for part in &mut parts {
            if is_unordered {
                part.sort();
            }
        }
        let cells = parts.iter().flatten().copied().collect();
        Self { kind, number, parts, cells }
    }

    /// Of a kind that has no number.
    pub fn new(kind: ClueKind, path: impl IntoIterator<Item = Cell>) -> Self {
        Self::of_parts(kind, None, vec![path.into_iter().collect()])
    }

    pub fn numbered(kind: ClueKind, number: u32, path: impl IntoIterator<Item = Cell>) -> Self {
        Self { number: Some(number), ..Self::new(kind, path) }
    }

    pub fn arrow(circle: Vec<Cell>, shaft: Vec<Cell>) -> Self {
        Self::of_parts(ClueKind::Arrow, None, vec![circle, shaft])
    }

    /// The line along this path, cut wherever it leaves a region. A closed one has no cut at its ends.
    pub fn region_sum(path: &[Cell], regions: &[u8; 81]) -> Self {
        let region = |cell: &Cell| regions[cell.index()];
        let mut parts =
            Vec::from_iter(path.chunk_by(|a, b| region(a) == region(b)).map(<[_]>::to_vec));
        if parts.len() > 1 && path.first() == path.last() {
            let last = parts.pop().unwrap_or_default();
            parts[0].splice(..1, last);
        }
        for part in &mut parts {
            let mut seen = CellSet::EMPTY;
            part.retain(|&cell| {
                let is_new = !seen.contains(cell);
                seen.insert(cell);
                is_new
            });
        }
        Self::of_parts(ClueKind::RegionSum, None, parts)
    }

    pub fn kind(&self) -> ClueKind {
        self.kind
    }

    pub fn number(&self) -> Option<u32> {
        self.number
    }

    /// Its number, for a kind that always has one.
    pub fn value(&self) -> u32 {
        self.number.unwrap_or_default()
    }

    pub fn parts(&self) -> &[Vec<Cell>] {
        &self.parts
    }

    /// Its cells in order. Those of an arrow are its shaft.
    pub fn path(&self) -> &[Cell] {
        self.parts.last().map_or(&[], Vec::as_slice)
    }

    /// The cells of an arrow's circle or pill.
    pub fn circle(&self) -> &[Cell] {
        self.parts.first().map_or(&[], Vec::as_slice)
    }

    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The cell that a sentence finds it by, such as a bulb.
    pub fn first_cell(&self) -> Option<Cell> {
        self.parts.first()?.first().copied()
    }

    /// Those of its cells that it makes see each other.
    pub fn distinct_cells(&self) -> CellSet {
        if self.kind.is_distinct() { self.cells } else { CellSet::EMPTY }
    }

    /// What its cells add to, if it says.
    pub fn total(&self) -> Option<u32> {
        let is_sum = matches!(
            self.kind,
            ClueKind::Cage | ClueKind::LittleKiller | ClueKind::Marked(Mark::Sum)
        );
        if is_sum { self.number } else { None }
    }

    pub fn cage(&self) -> Option<Cage> {
        (self.kind == ClueKind::Cage).then_some(Cage { cells: self.cells, sum: self.number })
    }

    /// The digits of a quadruple.
    pub fn listed_digits(&self) -> Vec<Digit> {
        self.value().to_string().chars().filter_map(Digit::from_char).collect()
    }

    pub(in crate::board) fn moved(&self, moved: impl Fn(Cell) -> Cell) -> Self {
        let part = |cells: &Vec<Cell>| cells.iter().map(|&cell| moved(cell)).collect();
        Self::of_parts(self.kind, self.number, self.parts.iter().map(part).collect())
    }

    /// From the first word of what it prints as, and the rest.
    pub(in crate::board) fn parse(kind: &str, rest: &str) -> Option<Self> {
        let numbered = rest.split_once(' ').and_then(|(it, cells)| Some((it.parse().ok()?, cells)));
        let cells = numbered.map_or(rest, |(_, cells)| cells);
        let part = |names: &str| names.split_whitespace().map(|name| name.parse().ok()).collect();
        let parts = cells.split('/').map(part).collect::<Option<_>>()?;
        Some(Self::of_parts(ClueKind::of_word(kind)?, numbered.map(|(it, _)| it), parts))
    }
}

impl From<Clue> for Rule {
    fn from(clue: Clue) -> Self {
        Self::Clue(clue)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.word())?;
        if let Some(number) = self.number {
            write!(f, " {number}")?;
        }
        for (place, part) in self.parts.iter().enumerate() {
            f.write_str(if place > 0 { " /" } else { "" })?;
            part.iter().try_for_each(|cell| write!(f, " {cell}"))?;
        }
        Ok(())
    }
}
