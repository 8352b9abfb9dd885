//! Finds the steps that a writer has left out before one that is written.

use crate::board::{CandidateSet, Position};
use crate::explain::eureka::syntax::{Verdict, Written};
use crate::proof::Step;
use crate::solve::{Path, Routine, Solver};
use crate::techniques::own::ArgumentError;
use crate::techniques::{Difficulty, Technique};

/// The most steps beyond the basics that are put in before one step.
const MOST_FILLED: usize = 12;
/// Nobody leaves out a harder step without naming it.
const HARDEST_UNNAMED: Difficulty = Difficulty(66);

pub struct Filler<'a> {
    pub solver: &'a Solver,
    pub written: &'a Written,
}

/// The candidates that an argument claims to be false.
fn removals(written: &Written, position: &Position) -> CandidateSet {
    let claims = written.claims.iter().filter(|claim| claim.verdict == Verdict::False);
    claims.fold(CandidateSet::EMPTY, |all, claim| all | claim.about) & *position.candidates()
}

pub fn basics(solver: &Solver, position: &Position) -> Path {
    solver.limited_to(Routine::Basics).solve(position)
}

impl Filler<'_> {
    /// The written step, last after those that it needs. The techniques that the writer has named
    /// are tried first. If it never holds, its fault is that after the basics alone.
    pub fn lead_up(
        &self,
        start: &Position,
        named: &[&'static Technique],
    ) -> Result<Vec<Step>, ArgumentError> {
        let fault = match self.after_basics(start) {
            Ok(steps) => return Ok(steps),
            Err(fault) => fault,
        };
        // Enough steps would make any `stte` true, so only named ones may serve for that.
        let unended = Written { ending: None, ..self.written.clone() };
        if named.is_empty() && (Filler { written: &unended, ..*self }).after_basics(start).is_ok() {
            return Err(fault);
        }
        let mut keys = Vec::new();
        let mut position = basics(self.solver, start).end;
        while keys.len() < MOST_FILLED
            && let Some(key) = self.next_key(&position, named)
        {
            key.apply_to(&mut position);
            keys.push(key);
            if self.after_basics(&position).is_ok() {
                return self.trimmed(start, keys, named).ok_or(fault);
            }
            position = basics(self.solver, &position).end;
        }
        Err(fault)
    }

    /// The simplest step that leaves the writer's own conclusion to the writer.
    fn next_key(&self, position: &Position, named: &[&'static Technique]) -> Option<Step> {
        let claimed = removals(self.written, position);
        let first = |solver: Solver| {
            solver
                .scan(position)
                .into_iter()
                .find(|step| !step.settled(position).intersects(&claimed))
        };
        let mut simple = self.solver.clone();
        simple.techniques.retain(|technique| technique.difficulty <= HARDEST_UNNAMED);
        let of_named =
            named.iter().find_map(|&technique| first(self.solver.clone().only(&[technique])));
        of_named.or_else(|| first(simple))
    }

    /// Without the steps that are neither named nor needed.
    fn trimmed(
        &self,
        start: &Position,
        mut keys: Vec<Step>,
        named: &[&'static Technique],
    ) -> Option<Vec<Step>> {
        for place in (0..keys.len()).rev() {
            let dropped = keys.remove(place);
            let is_named = named.iter().any(|technique| technique.id == dropped.technique());
            if is_named || self.through(start, &keys).is_none() {
                keys.insert(place, dropped);
            }
        }
        self.through(start, &keys)
    }

    /// These steps and then the written one, each after its basics, if they all hold.
    fn through(&self, start: &Position, keys: &[Step]) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        let mut position = start.clone();
        for key in keys {
            let routine = basics(self.solver, &position);
            position = routine.end;
            self.solver.check(&position, key).ok()?;
            key.apply_to(&mut position);
            steps.extend(routine.steps.into_iter().chain([key.clone()]));
        }
        steps.extend(self.after_basics(&position).ok()?);
        Some(steps)
    }

    /// With all the basics if it then holds, and else with the fewest after which it does.
    fn after_basics(&self, start: &Position) -> Result<Vec<Step>, ArgumentError> {
        let Path { mut steps, end, .. } = basics(self.solver, start);
        let prove = |position: &Position| self.solver.prove_written(position, self.written);
        let (count, step) = prove(&end).map(|step| (steps.len(), step)).or_else(|fault| {
            let mut position = start.clone();
            let holds_before = |(count, next): (usize, &Step)| {
                let proved = prove(&position);
                next.apply_to(&mut position);
                Some((count, proved.ok()?))
            };
            steps.iter().enumerate().find_map(holds_before).ok_or(fault)
        })?;
        steps.truncate(count);
        steps.push(step);
        Ok(steps)
    }
}
