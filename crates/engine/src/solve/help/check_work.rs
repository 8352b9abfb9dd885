//! Checking a player's work against the solution.

use crate::board::{CandidateSet, CellSet, Position};
use crate::search::first_solutions;
use crate::solve::rating::puzzle_report::puzzle_of;
use crate::solve::{Diagnosis, diagnose};

#[derive(Clone, Debug, PartialEq)]
pub enum Checked {
    /// A solution can still be reached.
    Sound,
    Wrong {
        /// The cells whose digit differs from the solution.
        digits: CellSet,
        /// The true candidates that were removed, leaving out those that a wrong digit swept away.
        removals: CandidateSet,
    },
    /// No solution can be reached, and the puzzle does not have just one to compare with.
    Unjudgeable(Diagnosis),
}

/// Judges a position that was reached from `start`.
pub fn check_work(start: &Position, position: &Position) -> Checked {
    if position.rules().setup().is_partial() {
        return Checked::Unjudgeable(diagnose(position));
    }
    let puzzle = puzzle_of(start);
    match first_solutions(&puzzle)[..] {
        [] => Checked::Unjudgeable(diagnose(&puzzle)),
        [solution] => {
            let digits = (*position.filled_set() - solution).cells();
            let removals = solution & position.removed();
            if digits.is_empty() && removals.is_empty() {
                Checked::Sound
            } else {
                Checked::Wrong { digits, removals }
            }
        }
        _ if first_solutions(position).is_empty() => Checked::Unjudgeable(diagnose(position)),
        _ => Checked::Sound,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Clash;
    use crate::solve::rating::puzzle_report::tests::sukaku;
    use crate::testing::{EASY, candidate, candidates, cells, position};

    #[test]
    fn only_the_wrong_moves_are_named() {
        // The first row of the solution is 435269781.
        for start in [position(EASY), sukaku(&position(EASY))] {
            let mut played = start.clone();
            played.place(candidate("9r1c6"));
            played.remove(candidate("3r1c1"));
            assert_eq!(check_work(&start, &played), Checked::Sound);
            played.place(candidate("5r1c1"));
            played.remove(candidate("3r1c2"));
            played.place(candidate("8r1c8"));
            let wrong = Checked::Wrong { digits: cells("r1c1"), removals: candidates("3r1c2") };
            assert_eq!(check_work(&start, &played), wrong);
        }
    }

    #[test]
    fn without_one_solution_no_digit_is_blamed() {
        let mut played = Position::EMPTY;
        played.place(candidate("1r1c1"));
        assert_eq!(check_work(&Position::EMPTY, &played), Checked::Sound);
        played.place(candidate("1r1c2"));
        assert_eq!(Clash::of(&played).cells, cells("r1c1 r1c2"));
        let clash = Diagnosis::ClashingDigits(Clash::of(&played));
        assert_eq!(check_work(&Position::EMPTY, &played), Checked::Unjudgeable(clash));
        let broken = played.with_all_given();
        assert_eq!(Clash::of(&broken).cells, cells("r1c1 r1c2"));
        let clash = Diagnosis::ClashingGivens(Clash::of(&broken));
        assert_eq!(check_work(&broken, &broken), Checked::Unjudgeable(clash));
    }
}
