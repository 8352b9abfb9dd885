//! The proof checker. It knows no technique and never sees the solution.
//!
//! For each conclusion it assumes the opposite, and shows that the step's premises and clues cannot
//! all be met without two candidates clashing.

use std::ops::ControlFlow;

use super::{Effect, Step, Unique, stored_argument};
use crate::board::{
    CLASSIC, Candidate, CandidateGrid, CandidateSet, Cell, CellSet, Condition, DigitSet, House,
    HouseKind, HouseSet, Position, Premise,
};
use crate::search::{Demands, OutOfWork, satisfy};

/// Far more than any solve of ours needs. It bounds the time that a made-up one can take.
pub const MAX_WORK: u64 = 500_000_000;

/// The work that is counted for working out a clue or a derived sum.
const CITATION_WORK: usize = 1000;

/// Why a step is not proved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The step has no conclusion.
    #[error("it neither places nor removes anything")]
    Idle,
    /// It places or removes a candidate that the position lacks.
    #[error("{} is not a candidate of {}", .0.digit, .0.cell)]
    NotACandidate(Candidate),
    /// It cites a premise, a house or a clue that the puzzle's rules lack.
    #[error("it cites {0}, which is not among the rules of this puzzle")]
    NotARule(String),
    /// It rests on a deadly pattern, whose swap could break the further rules of a variant.
    #[error("it uses uniqueness, which holds only under the classic rules")]
    UniqueInVariant,
    /// The premises can all be met with this conclusion false.
    #[error("its premises do not prove {0}")]
    Unproved(Effect),
    /// It needs a puzzle with one solution, and the position is not known to belong to one.
    #[error("it assumes that the puzzle has exactly one solution, which is not so")]
    NotUnique,
    /// The pattern that it calls deadly could not be swapped.
    #[error("its deadly pattern would not give a second solution")]
    NotDeadly,
    /// The checker reached its bound on work, so the step is neither proved nor refuted.
    #[error("its proof is too large to check")]
    TooLarge,
}

/// Proves every conclusion of `step` in `position`.
pub fn check(step: &Step, position: &Position, unique: Option<&Unique>) -> Result<(), ProofError> {
    check_within(step, position, unique, &mut { MAX_WORK })
}

/// The same, drawing on an allowance of work that many steps can share.
pub fn check_within(
    step: &Step,
    position: &Position,
    unique: Option<&Unique>,
    work: &mut u64,
) -> Result<(), ProofError> {
    if step.is_idle() {
        return Err(ProofError::Idle);
    }
    let guardians =
        if step.assumes_unique() { Some(guardians(step, position, unique)?) } else { None };
    let conditions = conditions(step, position)?;
    let mut premises = step.premises.clone();
    premises.retain(|&premise| !position.meets(premise));
    *work = work
        .checked_sub((step.parts.len() + CITATION_WORK * conditions.len()) as u64)
        .ok_or(ProofError::TooLarge)?;
    let demands = Demands { position, premises: &premises, conditions: &conditions };
    let argued = stored_argument::proved(&step.parts, demands);
    for effect in step.effects() {
        if !position.has(effect.candidate()) {
            return Err(ProofError::NotACandidate(effect.candidate()));
        }
        if argued == Some(effect) {
            continue;
        }
        let mut grid = *position.grid();
        effect.opposite().impose_on(&mut grid, position.rules());
        match can_be_met(demands, grid, guardians.as_ref(), work) {
            Ok(false) => {}
            Ok(true) => return Err(ProofError::Unproved(effect)),
            Err(OutOfWork) => return Err(ProofError::TooLarge),
        }
    }
    Ok(())
}

/// What the step's clues demand, once all that it cites is known to be among the rules.
fn conditions(step: &Step, position: &Position) -> Result<Vec<Condition>, ProofError> {
    if let Some(lacking) = step.premises.iter().find(|&&it| !position.rules().has_premise(it)) {
        return Err(ProofError::NotARule(lacking.to_string()));
    }
    let worked_out = step.clues.iter().map(|cited| {
        cited.condition(position).ok_or_else(|| ProofError::NotARule(format!("{cited:.40}")))
    });
    worked_out.collect()
}

/// Whether the demands can all be met, along with one of the guardians if there is such a list.
pub fn can_be_met(
    demands: Demands,
    grid: CandidateGrid,
    guardians: Option<&CandidateSet>,
    work: &mut u64,
) -> Result<bool, OutOfWork> {
    let Some(guardians) = guardians else {
        return Ok(satisfy(demands, grid, work, &mut |_| ControlFlow::Break(()))?.is_break());
    };
    for guardian in (*guardians & *grid.as_set()).iter() {
        let mut guarded = grid;
        guarded.choose(guardian, demands.position.rules());
        if can_be_met(demands, guarded, None, work)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Verifies the step's deadly pattern, and gives the other candidates of its cells.
fn guardians(
    step: &Step,
    position: &Position,
    unique: Option<&Unique>,
) -> Result<CandidateSet, ProofError> {
    let pattern: CandidateSet = step.deadly.iter().copied().collect();
    verify_deadly(pattern, position, unique)?;
    Ok(position.among(pattern.cells(), DigitSet::ALL) - pattern)
}

/// If every cell of a deadly pattern took one of its digits, they could be moved about to give a
/// second solution. So a guardian is true.
pub fn verify_deadly(
    pattern: CandidateSet,
    position: &Position,
    unique: Option<&Unique>,
) -> Result<(), ProofError> {
    if !position.is_classic() {
        return Err(ProofError::UniqueInVariant);
    }
    let unique = unique.filter(|unique| unique.covers(position)).ok_or(ProofError::NotUnique)?;
    let cells = pattern.cells();
    let deadly = (has_twin_digits(pattern) || has_twin_lines(pattern))
        && pattern.is_subset(unique.swappable())
        && position.filled().all(|at| !cells.contains(at.cell) || pattern.contains(at));
    if deadly { Ok(()) } else { Err(ProofError::NotDeadly) }
}

/// It meets each premise twice or not at all, so each cell could take its other digit.
fn has_twin_digits(pattern: CandidateSet) -> bool {
    let mut met = [0u8; Premise::COUNT];
    for premise in pattern.iter().flat_map(|it| Premise::met_by(it, &CLASSIC)) {
        met[premise.index()] += 1;
    }
    met.iter().all(|&times| times == 0 || times == 2)
}

/// It lies in two parallel lines that must each hold all of its digits, and that could trade them
/// cell for cell without changing what any box holds.
pub fn has_twin_lines(pattern: CandidateSet) -> bool {
    let cells = pattern.cells();
    [Cell::row, Cell::column].into_iter().any(|line: fn(Cell) -> House| {
        let Some(lines) = HouseSet::from_iter(cells.iter().map(line)).pair() else { return false };
        let [first, second] = lines.map(|line| cells & line.cells(&CLASSIC));
        let is_in_a_box =
            |cells: CellSet| cells.shared_houses(&CLASSIC).intersects(HouseKind::Box.houses());
        let are_twins = |(a, b): (Cell, Cell)| {
            (a.row() == b.row() || a.column() == b.column())
                && pattern.at(a) == pattern.at(b)
                && (a.box_(&CLASSIC) == b.box_(&CLASSIC) || is_in_a_box(first))
        };
        [first.len(), second.len()] == [pattern.digits().len(); 2]
            && first.iter().zip(second).all(are_twins)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{JAGGED, candidate, position};

    fn step(effects: &str, premises: &str) -> Step {
        let effects = effects.split_whitespace().map(|effect| effect.parse().unwrap());
        Step::argument(effects, premises.split(' ').map(|name| name.parse().unwrap()))
    }

    fn verdict(effects: &str, premises: &str) -> Result<(), ProofError> {
        check(&step(effects, premises), &position(JAGGED), None)
    }

    #[test]
    fn accepts_what_the_premises_force() {
        assert_eq!(verdict("r4c2-4 r4c3-7 r5c4-4", "r4c4 r4c5 r4c6"), Ok(()));
    }

    #[test]
    fn rejects_a_missing_premise_even_though_the_conclusion_is_true() {
        let unproved = ProofError::Unproved("r4c2-4".parse().unwrap());
        assert_eq!(verdict("r4c2-4", "r4c4 r4c5"), Err(unproved));
    }

    #[test]
    fn rejects_conclusions_that_do_not_follow_or_say_nothing() {
        assert!(matches!(verdict("r4c2-3", "r4c4 r4c5 r4c6"), Err(ProofError::Unproved(_))));
        assert!(matches!(verdict("r4c4=4", "r4c4 r4c5 r4c6"), Err(ProofError::Unproved(_))));
        assert_eq!(verdict("r4c2-9", "r4c4"), Err(ProofError::NotACandidate(candidate("9r4c2"))));
        assert_eq!(verdict("", "r4c4"), Err(ProofError::Idle));
    }

    #[test]
    fn a_premise_that_a_filled_cell_meets_proves_nothing() {
        assert!(matches!(verdict("r4c2-3", "r1c1 8r4"), Err(ProofError::Unproved(_))));
    }
}
