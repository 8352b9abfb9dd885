//! The guard against passing off deductions from a position that has no solution.
//!
//! Every step from such a position is soundly proved, and yet the digits that it gives are false.

use super::diagnose;
use crate::board::{Candidate, CandidateSet, Position};
use crate::explain::words::{and, removals};
use crate::explain::{Text, text};
use crate::search::{Solutions, count_solutions, first_solutions};

/// More wrong digits or removals than this are counted, not named.
const MAX_NAMED: usize = 8;

/// Why a position has no solution, in whole sentences.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct NoSolution(pub Text);

pub fn has_solution(position: &Position) -> bool {
    count_solutions(position) != Solutions::None
}

/// Passes a position that has at least one solution.
pub fn require_solution(position: &Position) -> Result<(), NoSolution> {
    if has_solution(position) {
        return Ok(());
    }
    Err(NoSolution::between(&position.puzzle(), position))
}

impl NoSolution {
    /// Names each change since `earlier` that is enough by itself to leave `lost` no solution.
    pub fn between(earlier: &Position, lost: &Position) -> Self {
        let Some(&solution) = first_solutions(earlier).first() else {
            return Self(diagnose(lost).text());
        };
        let is_fatal = |change: fn(&mut Position, Candidate), at: Candidate| {
            let mut changed = earlier.clone();
            change(&mut changed, at);
            !has_solution(&changed)
        };
        let placed = *lost.filled_set() - solution;
        let placed = placed.iter().filter(|&at| is_fatal(Position::place, at)).collect();
        let removed = lost.removed() & solution;
        let removed = removed.iter().filter(|&at| is_fatal(Position::remove, at)).collect();
        let faults =
            Vec::from_iter(wrong_digits(placed).into_iter().chain(wrong_removals(removed)));
        if faults.is_empty() {
            return Self(diagnose(lost).text());
        }
        Self(text!("There is no solution, because {faults}.", faults = and(faults)))
    }
}

fn wrong_digits(placed: CandidateSet) -> Option<Text> {
    let each =
        placed.iter().map(|at| text!("the {digit} in {cell}", digit = at.digit, cell = at.cell));
    match placed.len() {
        0 => None,
        1 => Some(text!("{digit} is wrong", digit = and(each))),
        2..=MAX_NAMED => Some(text!("{digits} are wrong", digits = and(each))),
        count => Some(text!(
            "{count} digits are wrong, among them {examples}",
            count,
            examples = and(each.take(MAX_NAMED))
        )),
    }
}

fn wrong_removals(removed: CandidateSet) -> Option<Text> {
    match removed.len() {
        0 => None,
        1..=MAX_NAMED => Some(text!("removing {removals} was wrong", removals = removals(removed))),
        count => Some(text!("{count} candidates were wrongly removed", count)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::techniques::catalogue;
    use crate::testing::{EASY, candidate, position};

    fn refusal(position: &Position) -> String {
        require_solution(position).unwrap_err().to_string()
    }

    #[test]
    fn the_wrong_digit_and_the_wrong_removal_are_named_and_the_right_ones_are_not() {
        let mut played = position(EASY);
        played.place(candidate("5r1c3"));
        played.remove(candidate("3r1c1"));
        assert_eq!(require_solution(&played), Ok(()));
        played.place(candidate("3r1c1"));
        assert_eq!(refusal(&played), "There is no solution, because the 3 in r1c1 is wrong.");
        played.remove(candidate("1r9c9"));
        played.remove(candidate("9r9c9"));
        assert!(refusal(&played).ends_with("r1c1 is wrong and removing 9 from r9c9 was wrong."));
    }

    #[test]
    fn givens_that_cannot_be_completed_are_refused_and_too_few_givens_are_not() {
        assert!(refusal(&position(&EASY.replacen('.', "7", 1))).starts_with("The givens in r1c1"));
        assert!(
            refusal(&position(&EASY.replacen('.', "5", 1))).starts_with("There is no solution")
        );
        assert_eq!(require_solution(&Position::EMPTY), Ok(()));
    }

    #[test]
    fn the_example_of_every_technique_passes() {
        for technique in catalogue() {
            assert_eq!(require_solution(&position(technique.example)), Ok(()), "{technique:?}");
        }
    }
}
