//! Judges a learner's attempt to find a technique in a position.

use crate::board::{CandidateSet, CellSet, Position};
use crate::explain::words::{and, number, plural};
use crate::explain::{Text, text};
use crate::proof::{Effect, Step};
use crate::search::solution;
use crate::solve::Solver;
use crate::techniques::{Family, Goal, Technique, name_of};

/// What the learner marked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// The cells of the pattern.
    Cells(CellSet),
    /// Some or all of the candidates that it places or removes.
    Result(CandidateSet),
}

/// A position, with every instance of one technique in it.
pub struct Exercise {
    pub technique: &'static Technique,
    pub position: Position,
    /// Never empty. Those that change something come first.
    instances: Vec<Step>,
}

impl Exercise {
    /// `None` if the technique does nothing in the position.
    pub fn new(technique: &'static Technique, position: Position) -> Option<Self> {
        let mut instances = Vec::new();
        Solver::new(&position)
            .only(&[technique])
            .list(&position, Goal::AllWithIdle, |listing| instances = listing.steps);
        instances.sort_by_key(Step::is_idle);
        instances.first().is_some_and(|step| !step.is_idle()).then_some(Self {
            technique,
            position,
            instances,
        })
    }

    pub fn simplest(&self) -> &Step {
        &self.instances[0]
    }

    /// The instance that the answer is, or what is wrong with it.
    pub fn judge(&self, answer: Answer) -> Result<&Step, Text> {
        match answer {
            Answer::Cells(cells) => self.judge_cells(cells),
            Answer::Result(candidates) => self.judge_result(candidates),
        }
    }

    fn judge_cells(&self, cells: CellSet) -> Result<&Step, Text> {
        let patterns = self.instances.iter().map(|step| (step, step.pattern_cells(&self.position)));
        let nearest = patterns.min_by_key(|&(step, pattern)| {
            (pattern != cells, step.is_idle(), !pattern.intersects(cells), (pattern ^ cells).len())
        });
        let (step, pattern) = nearest.ok_or("There is nothing to find here.")?;
        match (pattern == cells, step.is_idle()) {
            (true, false) => Ok(step),
            (true, true) => {
                Err("That is the right shape, but here it removes nothing. Look for another."
                    .into())
            }
            _ => Err(self.flaw(cells).unwrap_or_else(|| distance(cells, pattern))),
        }
    }

    /// What these cells lack to be this kind of pattern, where that can be said simply.
    fn flaw(&self, cells: CellSet) -> Option<Text> {
        match (cells - self.position.open()).first() {
            // A deadly pattern may run through placed digits.
            Some(_) if self.technique.family == Family::Uniqueness => None,
            Some(filled) => Some(text!("{} is filled already, so it takes no part.", filled)),
            None => (self.technique.objection)(&self.position, cells),
        }
    }

    fn judge_result(&self, marked: CandidateSet) -> Result<&Step, Text> {
        let result = |step: &Step| step.effects().map(Effect::candidate).collect::<CandidateSet>();
        if let Some(step) =
            self.instances.iter().find(|step| !marked.is_empty() && marked.is_subset(&result(step)))
        {
            return Ok(step);
        }
        let reached =
            self.instances.iter().fold(CandidateSet::EMPTY, |all, step| all | result(step));
        let Some(stray) = (marked - reached).iter().next() else {
            return Err("Each of these is a result of this technique, but not of the same pattern. Mark those of one.".into());
        };
        let (digit, cell, places) = (stray.digit, stray.cell, !self.simplest().place.is_empty());
        let is_true = solution(&self.position).is_some_and(|solution| solution.contains(stray));
        let effect = if is_true { Effect::Place(stray) } else { Effect::Remove(stray) };
        Err(match (is_true, Solver::new(&self.position).justify(&self.position, effect)) {
            (true, _) if !places => text!(
                "Nothing can remove {} from {}: it is the digit that belongs there.",
                digit,
                cell
            ),
            (false, _) if places => {
                text!("{} is not {}. Mark the candidate that gets placed.", cell, digit)
            }
            (_, Some(other)) => text!(
                "You are right about {} in {}, but it follows from another technique: {}.",
                digit,
                cell,
                name_of(&other)
            ),
            (_, None) => text!(
                "You are right about {} in {}, but no pattern of this kind shows it.",
                digit,
                cell
            ),
        })
    }
}

/// How the marked cells differ from the nearest pattern, without giving that away.
fn distance(cells: CellSet, pattern: CellSet) -> Text {
    let (stray, missing) = (cells - pattern, (pattern - cells).len());
    let more = text!("{} more {}", number(missing), plural(missing, "cell", "cells"));
    match (stray == cells, stray.is_empty(), missing) {
        (true, ..) => "None of these cells is part of such a pattern. Look elsewhere.".into(),
        (_, true, _) => text!("These cells are all part of one, but it has {}.", more),
        (.., 0) => text!(
            "The pattern is among these, but {} {} not part of it.",
            and(stray),
            plural(stray.len(), "is", "are")
        ),
        _ => text!("Close: leave out {}, and find {}.", and(stray), more),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::techniques::technique;
    use crate::testing::{JAGGED, candidates, cells, position};

    #[test]
    fn the_pattern_or_any_of_its_result_is_right_and_a_wrong_answer_is_told_why() {
        let exercise =
            Exercise::new(technique("jagged-triple").unwrap(), position(JAGGED)).unwrap();
        assert!(exercise.judge(Answer::Cells(cells("r4c4 r4c5 r4c6"))).is_ok());
        assert!(exercise.judge(Answer::Result(candidates("4r5c4 7r4c2"))).is_ok());
        for (answer, reply) in [
            (
                Answer::Cells(cells("r4c4 r4c5 r5c4")),
                "These three cells hold five digits: 1, 2, 4, 5 and 7.",
            ),
            (
                Answer::Cells(cells("r4c4 r4c5")),
                "This pattern has three cells, and you marked two.",
            ),
            (
                Answer::Cells(cells("r4c4 r4c5 r1c2")),
                "These cells do not all lie in one row, column or box.",
            ),
            (
                Answer::Result(candidates("7r1c2")),
                "Nothing can remove 7 from r1c2: it is the digit that belongs there.",
            ),
            (
                Answer::Result(candidates("5r8c4")),
                "You are right about 5 in r8c4, but it follows from another technique: Pointing.",
            ),
        ] {
            assert_eq!(exercise.judge(answer).unwrap_err().as_str(), reply);
        }
    }
}
