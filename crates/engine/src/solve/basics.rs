//! The routine work of a solve, and how far it goes after a step or a lucky digit.

use super::{Goal, Solver};
use crate::board::{CandidateSet, CellSet, Position};
use crate::explain::words::counted;
use crate::explain::{Explanation, ExplanationBuilder, Role, text};
use crate::proof::Step;
use crate::search::solution;
use crate::techniques::{Family, Technique, technique_of};

/// Steps that experienced players make without remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    Singles,
    /// Singles, intersections and subsets, and the tidying of single clues.
    Basics,
}

impl Routine {
    pub fn includes(self, technique: &Technique) -> bool {
        match technique.family {
            Family::Singles => true,
            Family::Intersections | Family::Subsets | Family::Cages | Family::OneClue => {
                self == Self::Basics
            }
            _ => false,
        }
    }

    pub fn covers(self, step: &Step) -> bool {
        technique_of(step).is_some_and(|technique| self.includes(technique))
    }
}

/// What a step opens up. More is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unlock {
    /// The cells that it fills, and that singles fill after it.
    Cells(usize),
    /// Basics solve the rest, which forums write as "btte".
    BasicsToTheEnd,
    /// Singles solve the rest, which forums write as "stte".
    SinglesToTheEnd,
}

impl Unlock {
    /// Whether only routine work is left after the step.
    pub fn cracks(self) -> bool {
        !matches!(self, Self::Cells(_))
    }

    pub fn words(self, is_packed: bool) -> String {
        match self {
            Self::SinglesToTheEnd if is_packed => "stte".into(),
            Self::SinglesToTheEnd => "singles to the end".into(),
            Self::BasicsToTheEnd if is_packed => "btte".into(),
            Self::BasicsToTheEnd => "basics to the end".into(),
            Self::Cells(0) => "fills no cell".into(),
            Self::Cells(count) => format!("fills {}", counted(count, "cell")),
        }
    }
}

/// The candidates that leave only routine work if they are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backdoors {
    pub to_singles: CandidateSet,
    /// Those after which singles are not enough, but basics are.
    pub to_basics: CandidateSet,
}

/// A solver's singles and its basics, ready to be run on many positions.
pub struct Routines {
    singles: Solver,
    basics: Solver,
}

impl Routines {
    pub fn of(solver: &Solver) -> Self {
        Self {
            singles: solver.limited_to(Routine::Singles),
            basics: solver.limited_to(Routine::Basics),
        }
    }

    pub fn unlocked_by(&self, step: &Step, position: &Position) -> Unlock {
        let mut after = position.clone();
        step.apply_to(&mut after);
        self.singles.pursue(&mut after, CellSet::ALL, Goal::Solved, drop);
        if after.is_solved() {
            return Unlock::SinglesToTheEnd;
        }
        let filled = position.open().len() - after.open().len();
        self.basics.pursue(&mut after, CellSet::ALL, Goal::Solved, drop);
        if after.is_solved() { Unlock::BasicsToTheEnd } else { Unlock::Cells(filled) }
    }

    /// There are none unless the position has one solution.
    pub fn backdoors(&self, position: &Position) -> Backdoors {
        let mut doors = Backdoors::default();
        for digit in (solution(position).unwrap_or_default() & *position.candidates()).iter() {
            match self.unlocked_by(&Step::placing(digit, []), position) {
                Unlock::SinglesToTheEnd => doors.to_singles.insert(digit),
                Unlock::BasicsToTheEnd => doors.to_basics.insert(digit),
                Unlock::Cells(_) => {}
            }
        }
        doors
    }

    pub fn explain_backdoors(&self, position: &Position) -> Explanation {
        let mut out = ExplanationBuilder::new(true);
        let Backdoors { to_singles, to_basics } = self.backdoors(position);
        out.say(
            "A backdoor is a digit that, if you could guess it, would leave only routine work."
                .into(),
        );
        if solution(position).is_none() {
            out.say("This position does not have exactly one solution, so it has none.".into());
        } else if (to_singles | to_basics).is_empty() {
            out.say("There is none here: after any one digit, basics still get stuck.".into());
        }
        if !to_singles.is_empty() {
            out.scene.mark(to_singles, Role::AssumedTrue);
            out.say(text!(
                "Singles solve the rest after any candidate that is marked as supposed true \
                 ({count} of them).",
                count = to_singles.len()
            ));
        }
        if !to_basics.is_empty() {
            out.scene.mark(to_basics, Role::Exception);
            out.say(text!(
                "It takes intersections or subsets too after one that is marked as an exception \
                 ({count} of them).",
                count = to_basics.len()
            ));
        }
        out.finish()
    }
}

impl Solver {
    /// The same solver with only its routine techniques.
    pub fn limited_to(&self, routine: Routine) -> Self {
        let mut limited = self.clone();
        limited.techniques.retain(|technique| routine.includes(technique));
        limited
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Outcome;
    use crate::techniques::catalogue;
    use crate::testing::{DEEP, position, puzzles};

    /// The position in which only the techniques of these families are stuck, or else solved.
    fn after(families: &[Family], start: &Position) -> Position {
        let mut kept = catalogue().to_vec();
        kept.retain(|technique| families.contains(&technique.family));
        Solver::new(start).only(&kept).solve(start).end
    }

    const BASICS: [Family; 3] = [Family::Singles, Family::Intersections, Family::Subsets];

    #[test]
    fn a_step_unlocks_what_a_solve_with_routine_techniques_then_reaches() {
        let mut seen = Vec::new();
        for stuck in puzzles().map(|start| after(&BASICS, &start)) {
            let solver = Solver::new(&stuck);
            for step in solver.scan(&stuck).iter().step_by(9) {
                let mut next = stuck.clone();
                step.apply_to(&mut next);
                let by_singles = after(&[Family::Singles], &next);
                let expected = if by_singles.is_solved() {
                    Unlock::SinglesToTheEnd
                } else if after(&BASICS, &next).is_solved() {
                    Unlock::BasicsToTheEnd
                } else {
                    Unlock::Cells(stuck.open().len() - by_singles.open().len())
                };
                assert_eq!(Routines::of(&solver).unlocked_by(step, &stuck), expected);
                seen.push(expected);
            }
        }
        let kinds = [Unlock::SinglesToTheEnd, Unlock::BasicsToTheEnd, Unlock::Cells(0)];
        assert!(kinds.iter().all(|kind| seen.contains(kind)));
    }

    #[test]
    fn backdoors_are_just_the_candidates_after_which_routine_work_solves() {
        let hard = puzzles().map(|start| after(&BASICS, &start)).filter(|it| !it.is_solved());
        for stuck in hard.take(3).chain([position(DEEP)]) {
            let solver = Solver::new(&stuck);
            let doors = Routines::of(&solver).backdoors(&stuck);
            for candidate in stuck.candidates().iter() {
                let mut lucky = stuck.clone();
                lucky.place(candidate);
                let solves = |by| solver.limited_to(by).solve(&lucky).outcome == Outcome::Solved;
                let singles = solves(Routine::Singles);
                let basics = solves(Routine::Basics);
                assert_eq!(doors.to_singles.contains(candidate), singles);
                assert_eq!(doors.to_basics.contains(candidate), basics && !singles);
            }
        }
    }
}
