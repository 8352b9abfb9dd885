//! Brute force: how many solutions a position has, and what they are.
//!
//! Nothing here explains anything. A finder may use [`satisfy`], which sees only the premises that
//! it is given, and never the functions that solve a whole position.

mod any_rules;
mod bands;
mod lanes;
mod satisfy;

pub use satisfy::{Demands, OutOfWork, satisfy};

use std::ops::ControlFlow;

use crate::board::{CandidateSet, Position};

/// How many ways there are to complete a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It cannot be completed.
    None,
    /// Exactly one.
    One,
    /// Two or more.
    Several,
}

/// Tells whether the position, with its candidates as they stand, has no solution, one or several.
pub fn count_solutions(position: &Position) -> Solutions {
    match first_solutions(position).len() {
        0 => Solutions::None,
        1 => Solutions::One,
        _ => Solutions::Several,
    }
}

/// Up to two solutions, each as its true candidates.
pub fn first_solutions(position: &Position) -> Vec<CandidateSet> {
    solutions_up_to(position, 2)
}

/// The number of solutions, or `limit` if there are more.
pub fn count_up_to(position: &Position, limit: usize) -> usize {
    if limit == 0 { 0 } else { solutions_up_to(position, limit).len() }
}

/// Up to `limit` solutions, unless that takes more guesses than `work`. Only a variant can.
pub fn solutions_within(
    position: &Position,
    limit: usize,
    work: &mut u64,
) -> Result<Vec<CandidateSet>, OutOfWork> {
    if !position.clashes().is_empty() {
        return Ok(Vec::new());
    }
    if !position.is_classic() {
        return any_rules::solutions(position, limit, work);
    }
    let possible = *position.filled_set() | *position.candidates();
    let found = lanes::run_fastest(bands::SolutionSearch { possible: &possible, limit });
    Ok(found.unwrap_or_else(|OutOfWork| stubborn_solutions(&possible, limit)))
}

fn solutions_up_to(position: &Position, limit: usize) -> Vec<CandidateSet> {
    solutions_within(position, limit, &mut { u64::MAX }).unwrap_or_default()
}

/// The solution, if there is exactly one.
pub fn solution(position: &Position) -> Option<CandidateSet> {
    match first_solutions(position)[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// For the rare sparse grid that hides a small contradiction where the fast search does not look.
/// This search is slower per guess, but learns where the trouble is.
fn stubborn_solutions(possible: &CandidateSet, limit: usize) -> Vec<CandidateSet> {
    let mut found = Vec::new();
    let mut unlimited = u64::MAX;
    let board = Position::EMPTY;
    let premises = Vec::from_iter(board.rules().premises());
    let _ =
        satisfy(Demands::of(&board, &premises), (*possible).into(), &mut unlimited, &mut |grid| {
            found.push(*grid.as_set());
            if found.len() >= limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    found
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::{Cell, Digit};
    use crate::testing::{EASY, position, seeded};

    /// Cell by cell, with nothing shared with the code under test.
    fn plain_count(grid: &mut [u8; 81], limit: usize) -> usize {
        let Some(at) = grid.iter().position(|&value| value == 0) else { return 1 };
        let sees = |i: usize| {
            i / 9 == at / 9 || i % 9 == at % 9 || (i / 27, i % 9 / 3) == (at / 27, at % 9 / 3)
        };
        let mut count = 0;
        for value in 1..=9 {
            if count < limit && (0..81).all(|i| !sees(i) || grid[i] != value) {
                grid[at] = value;
                count += plain_count(grid, limit - count);
                grid[at] = 0;
            }
        }
        count
    }

    #[test]
    fn finds_the_one_solution() {
        let solution = solution(&position(EASY)).unwrap();
        let first_row: String = solution.iter().take(9).map(|at| at.digit.to_char()).collect();
        assert_eq!(first_row, "435269781");
    }

    #[test]
    fn sparse_and_broken_grids_get_their_true_count() {
        let sparse =
            "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
        // Box 8 has two cells for 1, 5 and 6, and the rest of the grid is wide open.
        let cramped =
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
        assert_eq!(count_solutions(&position(sparse)), Solutions::Several);
        assert_eq!(count_solutions(&position(cramped)), Solutions::None);
        assert_eq!(count_solutions(&Position::EMPTY), Solutions::Several);
        assert_eq!(count_solutions(&position(&format!("11{}", ".".repeat(79)))), Solutions::None);
        let counts = [sparse, cramped].map(|line| count_up_to(&position(line), 1001));
        assert_eq!(counts, [1001, 0]);
        assert_eq!(
            [0, 1, 30_000].map(|limit| count_up_to(&Position::EMPTY, limit)),
            [0, 1, 30_000]
        );
    }

    proptest! {
           #![proptest_config(seeded(200))]

           #[test]
           fn all_searches_agree_with_plain_backtracking(
               blanks in prop::collection::vec(0..81usize, 50..90),
               stray in (0..81usize, 1..=9u8),
               limit in 2..40usize,
           ) {
               // Plain backtracking is too slow to count far in a sparse grid.
               let limit = if blanks.len() < 70 { limit } else { 2 };
               let mut values = [0; 81];
               for at in solution(&position(EASY)).unwrap().iter() {
                   values[at.cell.index()] = at.digit.value();
               }
               for &index in &blanks {
    values[index] = 0;
    }
               let mut puzzle = Position::from_givens(values.map(Digit::new));
               let extra = Cell::from_index(stray.0).with(Digit::new(stray.1).unwrap());
               if puzzle.has(extra) {
                   puzzle.place(extra);
                   values[stray.0] = stray.1;
               }
               let possible = puzzle.filled().collect::<CandidateSet>() | *puzzle.candidates();
               let expected = plain_count(&mut values, limit);
               prop_assert_eq!(first_solutions(&puzzle).len(), expected.min(2));
               prop_assert_eq!(count_up_to(&puzzle, limit), expected);
               prop_assert_eq!(stubborn_solutions(&possible, limit).len(), expected);
               let solve = || bands::SolutionSearch { possible: &possible, limit };
               let portable = lanes::Kernel::run::<lanes::Portable>(solve());
               prop_assert_eq!(portable, lanes::run_fastest(solve()));
           }

       }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn counting_ends_on_any_sparse_grid(
            givens in prop::collection::vec((0..81usize, 0..9usize), 0..36),
        ) {
            let mut draft = Position::EMPTY;
            for (cell, digit) in givens {
                let given = Cell::from_index(cell).with(Digit::from_index(digit));
                if draft.has(given) {
                    draft.place_given(given);
                }
            }
            prop_assert_eq!(count_up_to(&draft, 1001).min(2), first_solutions(&draft).len());
        }
    }
}
