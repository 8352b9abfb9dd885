//! Why a move is wrong, in as few steps as can be found.

use super::singles_only::Cascade;
use crate::board::{Cell, Position, Premise};
use crate::proof::Effect;
use crate::search::first_solutions;
use crate::solve::{Goal, PathKind, Reason, Solver};
use crate::techniques::{Cost, difficulty};

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there are only ever a few at a time")]
pub enum Refutation {
    /// This peer holds the same digit.
    Clash(Cell),
    /// Steps from before the move that show the opposite. There are none for a lost candidate.
    Direct(Vec<Reason>),
    /// Steps from after the move. They lead to `end`, in which `premise` has no option.
    Contradiction { reasons: Vec<Reason>, end: Position, premise: Premise },
}

/// How much there is to follow in a refutation. The fields are compared in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Burden {
    /// A step counts once for each premise, or else a forcing net would beat any two singles.
    premises: usize,
    steps: usize,
    /// The difficulties of the steps, added up.
    tenths: usize,
}

impl Refutation {
    fn contradiction(after: &Position, (reasons, premise): (Vec<Reason>, Premise)) -> Self {
        let mut end = after.clone();
        for reason in &reasons {
            reason.step.apply_to(&mut end);
        }
        Self::Contradiction { reasons, end, premise }
    }

    pub fn reasons(&self) -> &[Reason] {
        match self {
            Self::Clash(_) => &[],
            Self::Direct(reasons) | Self::Contradiction { reasons, .. } => reasons,
        }
    }

    fn burden(&self) -> Burden {
        let steps = || self.reasons().iter().map(|reason| &reason.step);
        let premises = steps().map(|step| step.size().max(1)).sum();
        let tenths = steps().filter_map(difficulty).map(|it| usize::from(it.0)).sum();
        Burden { premises, steps: steps().len(), tenths }
    }
}

impl Solver {
    /// The shortest argument found against a move. `None` if the move is not what loses the
    /// solution, or if the search is cancelled.
    pub fn refute(&self, before: &Position, bad: Effect) -> Option<Refutation> {
        let at = bad.candidate();
        let mut before = before.clone();
        let mut after = before.clone();
        match bad {
            Effect::Place(_) => {
                let holders = before.holders(at.digit);
                let rules = before.rules();
                let groups = at.cell.houses(rules).map(|house| house.cells(rules));
                let mut peers = groups.chain([at.cell.peers(rules)]).map(|cells| cells & holders);
                if let Some(peer) = peers.find_map(|cells| cells.without(at.cell).first()) {
                    return Some(Refutation::Clash(peer));
                }
                // A digit that is written over is no evidence against the new one.
                if !before.is_given(at.cell) {
                    before.erase(at.cell);
                }
                after.place(at);
            }
            Effect::Remove(_) => after.remove(at),
        }
        if first_solutions(&before).is_empty() || !first_solutions(&after).is_empty() {
            return None;
        }
        if !before.has(at) {
            return Some(Refutation::Direct(Vec::new()));
        }
        let contradiction = |found| Refutation::contradiction(&after, found);
        let mut found = Vec::from_iter(Cascade::new(&before).settle(at).map(Refutation::Direct));
        found.extend(Cascade::new(&after).dead_ends().map(contradiction));

        // Uniqueness says nothing of a position that has no solution.
        let onward = Self { control: self.control.clone(), ..Self::with_evidence(None) };
        found.extend(onward.contradiction(&after).map(contradiction));

        // No pattern has fewer than one premise, and a single with one was tried above.
        if found.iter().all(|refutation| refutation.burden().premises > 1) {
            found.extend(self.direct_arguments(&before, bad, found.is_empty()));
        }
        if self.control.is_cancelled() {
            return None;
        }
        found.into_iter().min_by_key(Refutation::burden)
    }

    /// One pattern that shows the opposite at once, and the solver's own way there.
    fn direct_arguments(
        &self,
        before: &Position,
        bad: Effect,
        with_last_resorts: bool,
    ) -> impl Iterator<Item = Refutation> {
        let mut solver = self.clone();
        solver.techniques.retain(|it| with_last_resorts || it.cost != Cost::LastResort);
        let at_once = solver
            .justify(before, bad.opposite())
            .map(|step| vec![Reason { position: before.clone(), step, rests_on: Vec::new() }]);
        let along_path =
            solver.why(before, &[], Goal::Settled(bad.candidate()), PathKind::Simplest).ok();
        at_once.into_iter().chain(along_path).map(Refutation::Direct)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proof::check;
    use crate::search::solution;
    use crate::testing::{EASY, JAGGED, candidate, position, puzzles};

    fn refute(before: &Position, bad: &str) -> Option<Refutation> {
        Solver::new(before).refute(before, bad.parse().unwrap())
    }

    /// Proves each step in turn, and gives the position that they lead to.
    fn follow(start: &Position, solver: &Solver, reasons: &[Reason]) -> Position {
        let mut position = start.clone();
        for (index, reason) in reasons.iter().enumerate() {
            assert!(reason.position == position && reason.rests_on.iter().all(|&at| at < index));
            assert_eq!(check(&reason.step, &position, solver.unique.as_ref()), Ok(()));
            reason.step.apply_to(&mut position);
        }
        position
    }

    #[test]
    fn every_refutation_is_proved_and_no_longer_than_the_solvers_first_dead_end() {
        let premises =
            |reasons: &[Reason]| -> usize { reasons.iter().map(|reason| reason.step.size()).sum() };
        let mut ours = 0;
        let mut firsts = 0;
        for (seed, before) in puzzles().step_by(3).chain([position(EASY)]).enumerate() {
            let solver = Solver::new(&before);
            let truth = solution(&before).unwrap();
            for at in before.candidates().iter().skip(seed).step_by(23) {
                let is_true = truth.contains(at);
                let mut after = before.clone();
                let bad = if is_true { Effect::Remove(at) } else { Effect::Place(at) };
                if is_true {
                    after.remove(at)
                } else {
                    after.place(at)
                }
                assert!(solver.refute(&before, bad.opposite()).is_none());
                let refutation = solver.refute(&before, bad).unwrap();
                match &refutation {
                    Refutation::Clash(_) => panic!("{bad} clashes with nothing"),
                    Refutation::Direct(reasons) => {
                        let end = follow(&before, &solver, reasons);
                        assert!(!end.has(at) && (end.digit(at.cell) == Some(at.digit)) == is_true);
                    }
                    Refutation::Contradiction { reasons, end, premise } => {
                        assert_eq!(follow(&after, &Solver::with_evidence(None), reasons), *end);
                        assert!(end.options(*premise).is_empty() && !end.meets(*premise));
                    }
                }
                let (first, _) = Solver::with_evidence(None).contradiction(&after).unwrap();
                assert!(premises(refutation.reasons()) <= premises(&first), "{bad}{before:?}");
                ours += refutation.reasons().len();
                firsts += first.len();
            }
        }
        assert!(ours < firsts, "{ours} steps against {firsts}");
    }

    #[test]
    fn a_clash_names_the_nearest_peer() {
        let Some(Refutation::Clash(peer)) = refute(&position(EASY), "r1c1=6") else { panic!() };
        assert_eq!(peer.to_string(), "r2c1");
    }

    #[test]
    fn one_pattern_is_enough_where_there_is_one() {
        let refutation = refute(&position(JAGGED), "r4c2=7").unwrap();
        assert!(refutation.burden().premises <= 3, "{refutation:?}");
    }

    #[test]
    fn what_was_on_the_board_before_is_allowed_for() {
        let mut before = position(EASY);
        before.remove(candidate("3r1c1"));
        assert!(matches!(refute(&before, "r1c1=3"), Some(Refutation::Direct(it)) if it.is_empty()));
        before.place(candidate("4r1c1"));
        let over = refute(&before, "r1c1=5").unwrap();
        assert!(!matches!(over, Refutation::Direct(reasons) if reasons.is_empty()));
        before.place(candidate("5r1c1"));
        assert!(refute(&before, "r1c6-9").is_none());
    }
}
