//! What a setter wants to know of a draft, beyond how many solutions it has.

use crate::board::{CandidateSet, Clue, Position, Rule, Setup};
use crate::search::solutions_within;
use crate::solve::Solver;
use crate::techniques::{Control, Cost, Family, Technique, technique_of};

/// The guesses that one question may take, and that all of one kind may.
const GUESSES_EACH: u64 = 5_000;
const GUESSES_IN_ALL: u64 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct SettersReport {
    /// The digits that each open cell takes in some solution, and those that could not be settled.
    pub digits: CandidateSet,
    /// In a proper puzzle, the clues that can each be taken out alone.
    pub spare_clues: Vec<Clue>,
    /// Whether a bound on work left some digit or clue unsettled.
    pub is_cut_short: bool,
    /// How many cells logic fills without forcing.
    pub filled_by_logic: usize,
    /// The techniques beyond singles that it takes, the hardest first.
    pub techniques: Vec<&'static Technique>,
}

/// Asks for solutions within the bounds.
struct Asker<'a> {
    guesses_left: u64,
    is_cut_short: bool,
    control: &'a Control,
}

impl Asker<'_> {
    /// `None` if that could not be settled.
    fn solutions(&mut self, position: &Position, limit: usize) -> Option<Vec<CandidateSet>> {
        let allowed =
            if self.control.is_cancelled() { 0 } else { self.guesses_left.min(GUESSES_EACH) };
        let mut left = allowed;
        let found =
            (allowed > 0).then(|| solutions_within(position, limit, &mut left).ok()).flatten();
        self.guesses_left -= allowed - left;
        self.is_cut_short |= found.is_none();
        found
    }

    fn digits(&mut self, draft: &Position) -> CandidateSet {
        let mut kept = CandidateSet::EMPTY;
        for candidate in draft.candidates().iter() {
            if kept.contains(candidate) {
                continue;
            }
            let mut trial = draft.clone();
            trial.place(candidate);
            let found =
                self.solutions(&trial, 1).map(|all| all.first().copied().unwrap_or_default());
            kept |= found.unwrap_or(candidate.into());
        }
        kept & *draft.candidates()
    }

    /// Without a mark, a negative rule would apply to its cells. That is another puzzle, not a barer one.
    fn can_go(&mut self, clue: &Clue, draft: &Position) -> bool {
        let setup = draft.rules().setup();
        let is_excuse = clue.mark().is_some()
            && setup.rules.iter().any(|rule| matches!(rule, Rule::Negative(_)));
        let rules = setup.rules.iter().filter(|rule| rule.clue() != Some(clue)).cloned().collect();
        let Ok(board) = Position::of_setup(Setup { rules, ..setup.clone() }) else { return false };
        !is_excuse
            && self
                .solutions(&board.with_givens(draft.filled()), 2)
                .is_some_and(|all| all.len() == 1)
    }
}

/// `solutions` is how many the draft has, which the caller has found within its own bound.
pub fn report_to_setter(draft: &Position, solutions: usize, control: &Control) -> SettersReport {
    let mut asker = Asker { guesses_left: GUESSES_IN_ALL, is_cut_short: false, control };
    let digits = match solutions {
        0 => CandidateSet::EMPTY,
        1 => crate::search::solution(draft).unwrap_or_default() & *draft.candidates(),
        _ => asker.digits(draft),
    };
    let clues = draft.rules().setup().clues().take(if solutions == 1 { usize::MAX } else { 0 });
    let spare_clues = clues.filter(|clue| asker.can_go(clue, draft)).cloned().collect();
    let mut solver = Solver { control: control.clone(), ..Solver::new(draft) };
    solver.techniques.retain(|technique| solutions > 0 && technique.cost != Cost::LastResort);
    let path = solver.solve(draft);
    let mut techniques = Vec::from_iter(
        path.steps.iter().filter_map(technique_of).filter(|it| it.family != Family::Singles),
    );
    techniques.sort_by_key(|technique| (std::cmp::Reverse(technique.difficulty), technique.id));
    techniques.dedup();
    let filled_by_logic = (draft.open() - path.end.open()).len();
    SettersReport {
        digits,
        spare_clues,
        is_cut_short: asker.is_cut_short,
        filled_by_logic,
        techniques,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;
    use crate::testing::{EASY, candidates, position};

    #[test]
    fn the_digits_are_those_of_all_the_solutions_together() {
        let full = position(EASY);
        let draft = full.with_givens(full.filled().skip(5));
        let all = solutions_within(&draft, 10_000, &mut 0).unwrap();
        assert!((2..10_000).contains(&all.len()));
        let report = report_to_setter(&draft, 2, &Control::default());
        let expected = all.into_iter().reduce(|a, b| a | b).unwrap() & *draft.candidates();
        assert!(
            report.digits == expected && expected != *draft.candidates() && !report.is_cut_short
        );
        assert!((1..draft.open().len()).contains(&report.filled_by_logic));
    }

    #[test]
    fn a_clue_that_another_implies_is_spare() {
        let rules = ["thermo r1c1 r1c2 r1c3 r1c4", "greater r1c2 r1c1"]
            .map(|it| it.parse::<Rule>().unwrap());
        let board = Position::of_setup(Setup::plain(Size::Four).with_rules(rules.clone())).unwrap();
        let draft = board.with_givens(candidates("3r2c1 1r2c3 2r3c1 4r3c3 3r4c2").iter());
        let report = report_to_setter(&draft, 1, &Control::default());
        assert_eq!(Vec::from_iter(report.spare_clues.into_iter().map(Rule::Clue)), rules[1..]);
        assert_eq!(report.filled_by_logic, 11);
    }
}
