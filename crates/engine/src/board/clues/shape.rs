//! The shape that each kind of clue must have, and the way that its line runs.

use super::{Clue, ClueKind, Mark};
use crate::board::{Cell, CellSet, Digit, RulesFault, Setup, Size};

/// The most cells that a clue may list, with repeats.
const LONGEST: usize = 100;
const LONGEST_PILL: usize = 3;
/// The most cells that are tried in looking for one stroke through a line whose order is lost.
const MOST_TRIES: usize = 2_000;

impl Clue {
    pub(in crate::board) fn fault(&self, setup: &Setup) -> Option<RulesFault> {
        let cells = self.cells();
        if cells.is_empty() {
            return Some(RulesFault::NoCells);
        }
        if let Some(lack) = self.lack_of_form().or_else(|| self.lack(setup)) {
            return Some(RulesFault::Misshapen { name: self.name(), cells, lack });
        }
        match self.cage() {
            Some(cage) => cage.fault(setup.size),
            None if self.kind.is_distinct() => {
                RulesFault::of_group(self.kind.word(), cells, setup.size)
            }
            None => None,
        }
    }

    /// What it needs in order to be of its kind at all.
    fn lack_of_form(&self) -> Option<&'static str> {
        let listed: usize = self.parts.iter().map(Vec::len).sum();
        let has_its_parts = match self.kind {
            ClueKind::Arrow => self.parts.len() == 2,
            ClueKind::RegionSum => true,
            _ => self.parts.len() == 1,
        };
        let has_repeats = match self.kind {
            ClueKind::Whisper | ClueKind::Palindrome => false,
            ClueKind::RegionSum => self.parts.iter().any(|it| set_of(it).len() < it.len()),
            _ => self.cells().len() < listed,
        };
        let is_numbered = self.kind.number_word().is_some();
        let lacks = [
            (listed > LONGEST, "at most 100 cells"),
            (!has_its_parts || self.parts.iter().any(Vec::is_empty), "cells in each of its parts"),
            (has_repeats, "each of its cells only once"),
            (self.number.is_some() && !is_numbered, "no number"),
            (self.number.is_none() && is_numbered && self.kind != ClueKind::Cage, "a number"),
            (self.kind.is_pair() && listed != 2, "two cells"),
        ];
        lacks.into_iter().find_map(|(applies, lack)| applies.then_some(lack))
    }

    /// What it needs in order to make sense on this board.
    fn lack(&self, setup: &Setup) -> Option<&'static str> {
        let digits = setup.size.digits();
        let side = setup.size.side() as u32;
        let number = self.value();
        let path = self.path();
        let count = path.len() as u32;
        let (is_sound, lack) = match self.kind {
            ClueKind::Arrow => {
                (self.circle().len() <= LONGEST_PILL, "a pill of at most three cells")
            }
            ClueKind::Marked(mark) => {
                let has_partner = |a: Digit| digits.iter().any(|b| mark.fits(number, a, b));
                (digits.iter().any(has_partner), "a number that two digits can fit")
            }
            ClueKind::Whisper => ((1..side).contains(&number), "a gap that two digits can have"),
            ClueKind::RegionSum => {
                let region = |cell: &Cell| setup.regions[cell.index()];
                let is_in_one =
                    |part: &Vec<Cell>| part.iter().all(|it| region(it) == region(&part[0]));
                (self.parts.iter().all(is_in_one), "each of its segments within one box")
            }
            ClueKind::LittleKiller if self.outside(setup.size).is_none() => {
                (false, "a whole diagonal")
            }
            ClueKind::LittleKiller => {
                ((count..=count * side).contains(&number), "a sum that its cells can make")
            }
            ClueKind::Sandwich if count != side || !is_straight(path) => {
                (false, "a whole row or column")
            }
            ClueKind::Sandwich => {
                (number < setup.size.house_total() - side, "a sum that its digits can make")
            }
            ClueKind::Quadruple => {
                let listed = self.listed_digits();
                let are_digits = listed.len() == number.to_string().len()
                    && listed.iter().all(|&digit| digits.contains(digit));
                let fits = listed.len() <= path.len() && path.len() <= 4;
                (
                    are_digits && fits,
                    "up to four cells, and at most one digit of the board for each",
                )
            }
            _ => return None,
        };
        (!is_sound).then_some(lack)
    }

    /// The strokes that draw its line. An arrow's first begins in its circle. Files need not keep
    /// the order of a line where it makes no difference, and then it is worked out again.
    pub fn strokes(&self) -> Vec<Vec<Cell>> {
        let (starts, along) = match self.kind {
            ClueKind::Arrow => (self.circle().to_vec(), self.path().to_vec()),
            ClueKind::Renban | ClueKind::RegionSum => (Vec::new(), self.parts.concat()),
            _ => return vec![self.path().to_vec()],
        };
        let nearest =
            along.first().and_then(|&first| starts.iter().min_by_key(|&&it| gap(it, first)));
        let as_given = Vec::from_iter(nearest.into_iter().chain(&along).copied());
        if as_given.windows(2).all(|pair| touch(pair[0], pair[1])) {
            return vec![as_given];
        }
        let cells = set_of(&along);
        let tries = &mut { MOST_TRIES };
        let beginnings = if starts.is_empty() { &along } else { &starts };
        let whole =
            beginnings.iter().find_map(|&it| self.stroke_from(vec![it], cells.without(it), tries));
        whole.map_or_else(|| branches(beginnings.first().copied(), cells), |stroke| vec![stroke])
    }

    /// The stroke carried on through all these cells, by straight steps where it can be.
    fn stroke_from(
        &self,
        stroke: Vec<Cell>,
        left: CellSet,
        tries: &mut usize,
    ) -> Option<Vec<Cell>> {
        *tries = tries.checked_sub(1)?;
        let last = *stroke.last()?;
        if left.is_empty() {
            return Some(stroke);
        }
        let own_part = self.parts.iter().map(|part| set_of(part)).find(|part| part.contains(last));
        let unfinished = own_part.map(|part| part & left).filter(|it| !it.is_empty());
        let mut next = Vec::from_iter(unfinished.unwrap_or(left).filter(|cell| touch(last, cell)));
        next.sort_by_key(|&cell| gap(last, cell));
        next.into_iter().find_map(|cell| {
            self.stroke_from([&stroke[..], &[cell]].concat(), left.without(cell), tries)
        })
    }

    /// For a sandwich or a little killer: the row and the column, from 0, of the place outside the
    /// grid where its number stands, and the step from there along its cells.
    pub fn outside(&self, size: Size) -> Option<([i32; 2], [i32; 2])> {
        let steps: &[[i32; 2]] = match self.kind {
            ClueKind::Sandwich => &[[0, 1], [1, 0]],
            ClueKind::LittleKiller => &[[1, 1], [1, -1], [-1, 1], [-1, -1]],
            _ => &[],
        };
        let ends =
            [self.path().first()?, self.path().last()?].into_iter().copied().chain(self.cells());
        let mut ways = ends.flat_map(|first| steps.iter().map(move |&step| (first, step)));
        let (first, step) = ways.find(|&(first, step)| {
            let is_at_edge =
                first.moved(-step[0], -step[1]).is_none_or(|it| !size.cells().contains(it));
            is_at_edge && set_of(&size.ray(first, step)) == self.cells()
        })?;
        Some(([first.row().slot() as i32 - step[0], first.column().slot() as i32 - step[1]], step))
    }

    /// Whether it is a dot, an X or a V.
    pub fn mark(&self) -> Option<Mark> {
        if let ClueKind::Marked(mark) = self.kind { Some(mark) } else { None }
    }
}

fn set_of(cells: &[Cell]) -> CellSet {
    cells.iter().copied().collect()
}

/// The square of the distance.
fn gap(a: Cell, b: Cell) -> usize {
    a.row().slot().abs_diff(b.row().slot()).pow(2)
        + a.column().slot().abs_diff(b.column().slot()).pow(2)
}

fn touch(a: Cell, b: Cell) -> bool {
    gap(a, b) <= 2
}

fn is_straight(path: &[Cell]) -> bool {
    let lies_in_one = |line: fn(Cell) -> _| path.iter().all(|&cell| line(cell) == line(path[0]));
    path.windows(2).all(|pair| gap(pair[0], pair[1]) == 1)
        && (lies_in_one(Cell::row) || lies_in_one(Cell::column))
}

/// Joins each cell to the nearest that is joined already.
fn branches(first: Option<Cell>, cells: CellSet) -> Vec<Vec<Cell>> {
    let mut joined = CellSet::from_iter(first);
    let mut strokes: Vec<Vec<Cell>> = Vec::new();
    loop {
        let steps =
            joined.iter().flat_map(|from| (cells - joined).iter().map(move |to| [from, to]));
        let Some([from, to]) = steps.min_by_key(|&[from, to]| gap(from, to)) else {
            return strokes;
        };
        joined.insert(to);
        match strokes.iter_mut().find(|stroke| stroke.last() == Some(&from)) {
            Some(stroke) => stroke.push(to),
            None => strokes.push(vec![from, to]),
        }
    }
}
