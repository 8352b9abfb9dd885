//! Puzzles with thermometers, arrows, dots and lines, for the tests and the practice positions.

use super::Random;
use super::variants::{dug_from, random_grid};
use crate::board::{
    CandidateSet, Cell, CellSet, Clue, ClueKind, Mark, Negative, Position, Rule, Setup, Size,
};
use crate::techniques::Control;

/// How many shapes are tried before one is given up.
const TRIES: usize = 3_000;

/// A line of so many cells, whose steps are mostly straight.
fn walk(length: usize, may_slant: bool, size: Size, random: &mut Random) -> Option<Vec<Cell>> {
    let mut path = vec![random.member_of(size.cells().iter())?];
    while path.len() < length {
        let last = *path.last()?;
        let slanted =
            [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter_map(|(y, x)| last.moved(y, x));
        let is_slanted = may_slant && random.index(3) == 0;
        let next = if is_slanted { slanted.collect() } else { CellSet::of(last).neighbours() };
        path.push(
            random.member_of(((next & size.cells()) - path.iter().copied().collect()).iter())?,
        );
    }
    Some(path)
}

/// A clue of a usual shape, which the grid may or may not obey.
fn any_clue(
    grid: &CandidateSet,
    kind: ClueKind,
    setup: &Setup,
    random: &mut Random,
) -> Option<Clue> {
    let size = setup.size;
    let total = |cells: &[Cell]| cells.iter().map(|&cell| grid.at(cell).total()).sum::<u32>();
    let length = 3 + random.index(3);
    let line = walk(length, true, size, random)?;
    let pair = walk(2, false, size, random)?;
    let slot = random.index(size.side());
    Some(match kind {
        ClueKind::Cage => {
            let cells = walk(length - 1, false, size, random)?;
            Clue::numbered(kind, total(&cells), cells)
        }
        ClueKind::Arrow if length > 4 && line[0].moved(0, 1) == Some(line[1]) => {
            Clue::arrow(line[..2].to_vec(), line[2..].to_vec())
        }
        ClueKind::Arrow => Clue::arrow(line[..1].to_vec(), line[1..].to_vec()),
        ClueKind::Marked(mark) | ClueKind::Unmarked(mark) => {
            Clue::numbered(kind, [1, 2, [5, 10][random.index(2)]][mark as usize], pair)
        }
        ClueKind::Greater => Clue::new(kind, pair),
        ClueKind::Whisper => Clue::numbered(kind, size.whisper_gap(), line),
        ClueKind::RegionSum => {
            Some(Clue::region_sum(&line, &setup.regions)).filter(|it| it.parts().len() > 1)?
        }
        ClueKind::LittleKiller => {
            let cells = size.ray(Cell::at(0, slot), [1, [1, -1][random.index(2)]]);
            (cells.len() > 1).then(|| Clue::numbered(kind, total(&cells), cells))?
        }
        ClueKind::Sandwich => {
            let (start, step) =
                [(Cell::at(0, slot), [1, 0]), (Cell::at(slot, 0), [0, 1])][random.index(2)];
            Clue::numbered(kind, random.index(30) as u32, size.ray(start, step))
        }
        ClueKind::Odd | ClueKind::Even => Clue::new(kind, line.first().copied()),
        ClueKind::Quadruple => {
            let corner = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(y, x)| line[0].moved(y, x));
            let cells: Vec<Cell> = corner.into_iter().collect::<Option<_>>()?;
            let mut digits =
                Vec::from_iter(cells[..length - 1].iter().map(|&cell| grid.at(cell).total()));
            digits.sort();
            Clue::numbered(kind, digits.iter().fold(0, |all, digit| 10 * all + digit), cells)
        }
        ClueKind::Thermo | ClueKind::Renban | ClueKind::Palindrome | ClueKind::Between => {
            Clue::new(kind, line)
        }
    })
}

/// A clue of this kind that the grid obeys. Lines keep off each other, and so do marks.
pub fn clue_on(
    grid: &CandidateSet,
    kind: ClueKind,
    setup: &Setup,
    random: &mut Random,
) -> Option<Clue> {
    let is_line = |kind: ClueKind| {
        !kind.is_pair() && !matches!(kind, ClueKind::Sandwich | ClueKind::LittleKiller)
    };
    let fits = |clue: &Clue| {
        let is_in_the_way = |other: &Clue| {
            other.cells() == clue.cells()
                || is_line(kind) && is_line(other.kind()) && other.cells().intersects(clue.cells())
        };
        Rule::Clue(clue.clone()).fault(setup).is_none()
            && clue.holds(
                |cell| grid.at(cell).first().expect("the grid is full"),
                setup.size.highest(),
            )
            && !setup.clues().any(is_in_the_way)
    };
    (0..TRIES).find_map(|_| any_clue(grid, kind, setup, random).filter(fits))
}

/// A puzzle with up to so many clues of each kind, and no more givens than it needs. A missing mark
/// stands for the rule that all such marks are given.
pub fn puzzle(size: Size, kinds: &[(ClueKind, usize)], seed: u64) -> Position {
    let attempt = |index| {
        let random = &mut Random::new(seed, index);
        let mut setup = Setup::plain(size);
        let grid = random_grid(&Position::of_setup(setup.clone()).ok()?, random)?;
        for &(kind, count) in kinds {
            let ClueKind::Unmarked(mark) = kind else {
                for _ in 0..count {
                    setup.rules.extend(clue_on(&grid, kind, &setup, random).map(Rule::Clue));
                }
                continue;
            };
            while let Some(clue) = clue_on(&grid, ClueKind::Marked(mark), &setup, random) {
                setup.rules.push(clue.into());
            }
            let values: &[u32] = [&[1][..], &[2], &[5, 10]][mark as usize];
            let negatives = values
                .iter()
                .map(|&value| Rule::Negative(Negative::all_given(mark, value, &setup)));
            setup.rules.extend(Vec::from_iter(negatives));
        }
        dug_from(&Position::of_setup(setup).ok()?, grid, None, random, &Control::default())
    };
    (0..).find_map(attempt).expect("some attempt succeeds")
}

/// Mixtures that between them have every kind of clue.
pub const MIXTURES: [&[(ClueKind, usize)]; 12] = {
    use ClueKind::*;
    [
        &[(Thermo, 9)],
        &[(Arrow, 9)],
        &[(Marked(Mark::Difference), 14), (Marked(Mark::Ratio), 8)],
        &[(Whisper, 5), (Renban, 5)],
        &[(Palindrome, 4), (Between, 5)],
        &[(RegionSum, 7)],
        &[(Sandwich, 7), (Odd, 3), (Even, 3)],
        &[(LittleKiller, 7), (Cage, 4)],
        &[(Quadruple, 7), (Marked(Mark::Sum), 7)],
        &[(Greater, 45)],
        &[(Unmarked(Mark::Sum), 0)],
        &[(Unmarked(Mark::Difference), 0)],
    ]
};
