//! Judges a learner's attempt to find a technique in a position.

use super::course::taught;
use crate::board::{CandidateSet, Cell, CellSet, DigitSet, Position};
use crate::explain::words::{and, number, plural};
use crate::explain::{Beat, Role, Scene, Text, text};
use crate::proof::{Effect, Step};
use crate::search::solution;
use crate::solve::Solver;
use crate::techniques::own::Sketch;
use crate::techniques::{Family, Technique, Wanted, Way, name_of, technique_of};

/// A way to give an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Cells,
    Candidates,
    Chain,
    /// The digits that this cell could take.
    Digits(Cell),
}

/// What the learner marked.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The cells of the pattern.
    Cells(CellSet),
    /// Some or all of the candidates that it places or removes.
    Result(CandidateSet),
    Chain(Sketch),
    /// The candidates of a cell that was asked about.
    Digits(DigitSet),
}

/// What is wrong with an answer, in words and on the board.
pub(super) fn wrong(why: Text, scene: Scene) -> Box<Beat> {
    Beat::new(why, scene).into()
}

/// What a step places, or else what it removes.
pub(super) fn result_of(step: &Step) -> CandidateSet {
    if step.place.is_empty() { step.removed() } else { step.place.iter().copied().collect() }
}

/// A position, with every instance in it of the techniques that would be a right answer.
pub struct Exercise {
    pub technique: &'static Technique,
    pub position: Position,
    solver: Solver,
    /// Whether the learner has not been told the technique.
    pub is_mixed: bool,
    /// Never empty. The first is of `technique`, and changes something.
    instances: Vec<Step>,
    /// Patterns of the course that were not asked for.
    others: Vec<Step>,
}

impl Exercise {
    /// The techniques of `mixed` are right too. `None` if `technique` does nothing in the position.
    pub fn new(
        technique: &'static Technique,
        mixed: &[&'static Technique],
        position: Position,
    ) -> Option<Self> {
        let solver = Solver::new(&position);
        let list = |techniques: &[&'static Technique]| {
            let mut steps = Vec::new();
            let solver = solver.clone().only(techniques);
            solver.list(&position, Wanted::AllWithIdle, |listing| steps.extend(listing.steps));
            steps
        };
        let mut instances = list(&[technique]);
        instances.sort_by_key(Step::is_idle);
        if instances.first()?.is_idle() {
            return None;
        }
        let is_other = |it: &&Technique| {
            *it != technique && (mixed.contains(it) || it.family != Family::Chains)
        };
        let others = list(&Vec::from_iter(taught().iter().copied().filter(is_other)));
        let useful = others.into_iter().filter(|step| !step.is_idle());
        let is_right = |step: &Step| technique_of(step).is_some_and(|it| mixed.contains(&it));
        let (also_right, others): (Vec<_>, _) = useful.partition(is_right);
        instances.extend(also_right);
        Some(Self { technique, position, solver, is_mixed: !mixed.is_empty(), instances, others })
    }

    pub fn simplest(&self) -> &Step {
        &self.instances[0]
    }

    /// The other instances that lie in the same cells as this one, and change something.
    pub(super) fn twins_of(&self, step: &Step) -> Vec<Step> {
        let cells = step.pattern_cells(&self.position);
        let is_twin =
            |it: &&Step| *it != step && !it.is_idle() && it.pattern_cells(&self.position) == cells;
        self.instances.iter().filter(is_twin).cloned().collect()
    }

    /// The instance that the answer is, or what is wrong with it, marked on the board.
    pub fn judge(&self, answer: &Answer) -> Result<Step, Box<Beat>> {
        match answer {
            Answer::Cells(cells) => self.judge_cells(*cells).cloned(),
            Answer::Result(candidates) => self.judge_result(*candidates).cloned(),
            Answer::Chain(sketch) => self.judge_chain(sketch),
            Answer::Digits(_) => self.judge_cells(CellSet::EMPTY).cloned(),
        }
    }

    fn judge_cells(&self, cells: CellSet) -> Result<&Step, Box<Beat>> {
        let cells_of = |step: &Step| step.pattern_cells(&self.position);
        let nearest = self.instances.iter().min_by_key(|step| {
            let pattern = cells_of(step);
            (pattern != cells, step.is_idle(), !pattern.intersects(cells), (pattern ^ cells).len())
        });
        let step = nearest.unwrap_or(self.simplest());
        let pattern = cells_of(step);
        let marked = Scene::default().with_cells(cells, Role::Pattern);
        if pattern == cells && !step.is_idle() {
            return Ok(step);
        }
        if let Some(other) = self.others.iter().find(|other| cells_of(other) == cells) {
            let sentence = text!(
                "That is a real pattern, but of another technique: {name}. {advice}",
                name = name_of(other),
                advice = if self.is_mixed {
                    "Find one that you have learned."
                } else {
                    "Look for the one asked for."
                }
            );
            return Err(wrong(sentence, marked));
        }
        // What a near miss lacks would tell which technique a mixed drill is about.
        let is_near = 2 * (pattern & cells).len() >= pattern.len().max(cells.len());
        if (is_near || !self.is_mixed)
            && let Some(technique) = technique_of(step)
            && let Some(flaw) = self.flaw(technique, cells)
        {
            return Err(flaw.into());
        }
        if pattern == cells {
            return Err(wrong(
                "That is the right shape, but here it removes nothing.".into(),
                marked,
            ));
        }
        Err(wrong(distance(cells, pattern), marked.with_cells(cells - pattern, Role::Exception)))
    }

    /// What these cells lack to be this kind of pattern, where that can be said simply.
    fn flaw(&self, technique: &Technique, cells: CellSet) -> Option<Beat> {
        let figure = technique.figure?;
        let Some(filled) = (cells - self.position.open()).first() else {
            return figure.object(&self.position, cells);
        };
        let scene = Scene::default().with_cells(cells, Role::Pattern);
        let sentence = text!("{filled} is filled already, so it takes no part.", filled);
        Some(Beat::new(sentence, scene.with_cells(filled, Role::Exception)))
    }

    /// Any chain of the right kind that removes something is right, whether a finder lists it or
    /// not.
    fn judge_chain(&self, sketch: &Sketch) -> Result<Step, Box<Beat>> {
        let judge = self.solver.judge(&self.position);
        let report = sketch.read(&judge);
        let kind = match self.technique.figure.map(|figure| figure.answered_by()) {
            Some(Way::Drawing(kind)) if !self.is_mixed => Some(kind),
            _ => None,
        };
        let fault = match (report.fault, &report.step) {
            (Some(fault), _) => fault,
            (_, Some(step)) => {
                match kind.and_then(|it| it.objection_to(&self.position, step, report.is_loop)) {
                    Some(why) => {
                        text!("That chain is sound and removes something, but {why}.", why)
                    }
                    None => return Ok(sketch.named_step(&judge).unwrap_or_else(|| step.clone())),
                }
            }
            _ if report.links.len().is_multiple_of(2) => {
                text!("A chain must end with a [strong link]. Add one more.")
            }
            _ => text!(
                "Every link holds, so one of the two ends is true. But no other [candidate] \
                 [clashes] with both ends, so nothing is removed. Go further, or start elsewhere."
            ),
        };
        Err(wrong(fault, report.scene))
    }

    fn judge_result(&self, marked: CandidateSet) -> Result<&Step, Box<Beat>> {
        let result = |step: &Step| step.effects().map(Effect::candidate).collect::<CandidateSet>();
        if let Some(step) =
            self.instances.iter().find(|step| !marked.is_empty() && marked.is_subset(&result(step)))
        {
            return Ok(step);
        }
        let scene = Scene::default().with_marks(marked, Role::Pattern);
        let reached =
            self.instances.iter().fold(CandidateSet::EMPTY, |all, step| all | result(step));
        let Some(stray) = (marked - reached).iter().next() else {
            let sentence =
                "Each of these is a result, but not of the same pattern. Mark those of one.";
            return Err(wrong(sentence.into(), scene));
        };
        let digit = stray.digit;
        let cell = stray.cell;
        let places = !self.simplest().place.is_empty();
        let is_true = solution(&self.position).is_some_and(|solution| solution.contains(stray));
        let effect = if is_true { Effect::Place(stray) } else { Effect::Remove(stray) };
        let sentence = match self.solver.justify(&self.position, effect) {
            _ if is_true && !places => text!(
                "Nothing can remove {digit} from {cell}: it is the digit that belongs there.",
                digit,
                cell
            ),
            _ if !is_true && places => {
                text!("{cell} is not {digit}. Mark the candidate that gets placed.", cell, digit)
            }
            Some(other) => text!(
                "You are right about {digit} in {cell}, but it follows from another technique: \
                 {name}.",
                digit,
                cell,
                name = name_of(&other)
            ),
            None => text!(
                "You are right about {digit} in {cell}, but no pattern of this kind shows it.",
                digit,
                cell
            ),
        };
        Err(wrong(sentence, scene.with_marks(stray, Role::Exception)))
    }
}

/// How the marked cells differ from the nearest pattern, without giving that away.
fn distance(cells: CellSet, pattern: CellSet) -> Text {
    let stray = cells - pattern;
    let missing = (pattern - cells).len();
    let more = text!(
        "{missing} more {cells}",
        missing = number(missing),
        cells = plural(missing, "cell", "cells")
    );
    if stray == cells {
        "None of these cells is part of such a pattern. Hint tells where to look.".into()
    } else if stray.is_empty() {
        text!("These cells are all part of one, but it has {more}.", more)
    } else if missing > 0 {
        text!("Close: leave out {stray}, and find {more}.", stray = and(stray), more)
    } else if stray.has_several() {
        text!("The pattern is among these, but {stray} are not part of it.", stray = and(stray))
    } else {
        text!("The pattern is among these, but {stray} is not part of it.", stray = and(stray))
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
            Exercise::new(technique("jagged-triple").unwrap(), &[], position(JAGGED)).unwrap();
        assert!(exercise.judge(&Answer::Cells(cells("r4c4 r4c5 r4c6"))).is_ok());
        assert!(exercise.judge(&Answer::Result(candidates("4r5c4 7r4c2"))).is_ok());
        for (answer, reply) in [
            (
                Answer::Cells(cells("r4c4 r4c5 r5c4")),
                "These three cells hold five digits between them (1, 2, 4, 5 and 7), and it takes just three. The 5 in r5c4 and the 7 in r4c5 spoil it.",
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
            assert_eq!(exercise.judge(&answer).unwrap_err().text.as_str(), reply);
        }
    }
}
