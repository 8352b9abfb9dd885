//! The second half of a drill: once the pattern is found, what does it remove or place?

use std::ops::ControlFlow;

use super::exercise::{Answer, Reply, result_of};
use crate::board::{CLASSIC, Candidate, CandidateSet, CellSet, DigitSet, Position};
use crate::explain::words::{and, capital, number, the};
use crate::explain::{Beat, Link, Node, Role, Scene, Text, text};
use crate::proof::Step;
use crate::search::{Demands, satisfy};
use crate::techniques::own::SketchReport;
use crate::techniques::{name_of, technique_of};

/// The question about the result of a pattern that the learner has found.
pub struct FollowUp {
    pub reply: Reply,
    /// The question, with the pattern on the board.
    pub prompt: Beat,
    position: Position,
    found: Found,
}

/// A pattern as the learner showed it.
pub(super) struct Found {
    step: Step,
    /// It shows nothing of the result.
    scene: Scene,
    /// Further patterns in the same cells, whose results are as good an answer.
    twins: Vec<Step>,
    /// The two ends, if it was drawn as a chain that does not close.
    ends: Option<[Candidate; 2]>,
}

impl Found {
    pub fn in_cells(step: &Step, cells: CellSet, twins: Vec<Step>) -> Self {
        let scene = Scene::default().with_cells(cells, Role::Pattern);
        Self { step: step.clone(), scene, twins, ends: None }
    }

    pub fn as_chain(step: &Step, drawn: SketchReport) -> Self {
        let mut scene = drawn.bare_scene;
        let ends = if drawn.is_loop { None } else { ends_of(&scene.links) };
        if let Some([start, end]) = ends {
            scene.shade_cells(CellSet::of(start.cell).with(end.cell), Role::Pattern);
            scene.label(Role::Pattern, "end of the chain");
        }
        Self { step: step.clone(), scene, twins: Vec::new(), ends }
    }
}

/// There are none where an end is a group.
fn ends_of(links: &[Link]) -> Option<[Candidate; 2]> {
    let candidate = |node: Node| Some(node.cells.single()?.with(node.digit));
    Some([candidate(links.first()?.from)?, candidate(links.last()?.to)?])
}

#[derive(Debug)]
pub enum Verdict {
    Right(Box<Step>),
    /// Nothing that is marked is wrong, so this is no slip.
    Unfinished(Box<Beat>),
    Wrong(Box<Beat>),
}

impl FollowUp {
    pub(super) fn new(position: &Position, found: Found, is_bare: bool) -> Self {
        let step = &found.step;
        let (reply, asked) = match step.place.first() {
            Some(&Candidate { cell, .. }) if is_bare => {
                (Reply::Digits(cell), text!("Which digit goes in {cell}?", cell))
            }
            Some(_) => (Reply::Candidates, text!("Now mark the [candidate] that it places.")),
            None => (Reply::Candidates, text!("Now mark every [candidate] that it removes.")),
        };
        let sentence = text!("You have found it: {name}. {asked}", name = name_of(step), asked);
        let prompt = Beat::new(sentence, found.scene.clone());
        Self { reply, prompt, position: position.clone(), found }
    }

    /// The pattern that was found.
    pub fn step(&self) -> &Step {
        &self.found.step
    }

    /// The technique's rule, and the cells that it acts on here.
    pub fn hint(&self) -> Beat {
        let rule = technique_of(&self.found.step).map(|it| it.lesson.idea()).unwrap_or_default();
        let cells = result_of(&self.found.step).cells();
        let scene = self.prompt.scene.clone().with_cells(cells, Role::Cause);
        let sentence = text!("Look at {cells}. {rule}", cells = and(cells), rule);
        Beat::new(sentence, scene.with_label(Role::Cause, "look here"))
    }

    pub fn judge(&self, answer: &Answer) -> Verdict {
        let marked = match (answer, self.reply) {
            (&Answer::Digits(digits), Reply::Digits(cell)) => CandidateSet::of(cell, digits),
            (&Answer::Result(marked), _) => marked,
            _ => CandidateSet::EMPTY,
        };
        let scene = self.prompt.scene.clone().with_marks(marked, Role::Chosen);
        let steps = || std::iter::once(&self.found.step).chain(&self.found.twins);
        let results = steps().fold(CandidateSet::EMPTY, |all, step| all | result_of(step));
        let objection = (marked - results).iter().find_map(|stray| self.objection(stray, &scene));
        if let Some(objection) = objection {
            return Verdict::Wrong(objection.into());
        }
        let missing = |step: &&Step| (result_of(step) - marked).len();
        let begun = steps().filter(|step| !(result_of(step) & marked).is_empty());
        let nearest = begun.min_by_key(missing).unwrap_or(&self.found.step);
        match missing(&nearest) {
            0 => Verdict::Right(nearest.clone().into()),
            count => Verdict::Unfinished(Beat::new(still_missing(count), scene).into()),
        }
    }

    /// Why the pattern does not give this candidate. There is no reason if it does after all.
    fn objection(&self, stray: Candidate, scene: &Scene) -> Option<Beat> {
        let (why, filled) = if self.found.step.place.is_empty() {
            let filled = self.filled_beside(stray)?;
            (self.why_it_stays(stray, filled), filled)
        } else {
            (self.why_not_placed(stray), CandidateSet::EMPTY)
        };
        let shown = Scene { candidates: Vec::new(), ..scene.clone() }
            .with_marks(filled, Role::AssumedTrue)
            .with_marks(stray, Role::Exception)
            .with_label(Role::Exception, "does not follow");
        Some(Beat::new(why, shown))
    }

    /// One way to fill the pattern while this candidate is true.
    fn filled_beside(&self, stray: Candidate) -> Option<CandidateSet> {
        if !self.found.step.assumes_unique() {
            return self.filled_with(stray.into());
        }
        // A deadly pattern must be broken by one of the other candidates in its cells.
        let deadly: CandidateSet = self.found.step.deadly.iter().copied().collect();
        let ways_out = self.position.among(deadly.cells(), DigitSet::ALL) - deadly;
        let open = ways_out - self.position.clashing_with(stray);
        open.iter().find_map(|way_out| self.filled_with(CandidateSet::from(stray) | way_out.into()))
    }

    /// The true candidates of one way to meet the premises, where these are true to begin with.
    fn filled_with(&self, supposed: CandidateSet) -> Option<CandidateSet> {
        let premises = &self.found.step.premises;
        let mut grid = *self.position.grid();
        supposed.iter().for_each(|at| grid.choose(at, &CLASSIC));
        let mut filled = None;
        // Each choice settles a premise, and a pattern that people find has few.
        let mut unlimited = u64::MAX;
        let _ = satisfy(Demands::of(&self.position, premises), grid, &mut unlimited, &mut |left| {
            let chosen = premises.iter().filter_map(|premise| premise.first_option(left, &CLASSIC));
            filled = Some(supposed | chosen.collect());
            ControlFlow::Break(())
        });
        filled
    }

    fn why_it_stays(&self, stray: Candidate, filled: CandidateSet) -> Text {
        let Candidate { cell, digit } = stray;
        let holders: CellSet = filled[digit].without(cell);
        let is_inside = self.found.step.pattern_cells(&self.position).contains(cell);
        let mut ends = self.found.ends.into_iter().flatten();
        let reason = if let Some(end) =
            ends.find(|&end| end != stray && !end.clashes_with(stray, &CLASSIC))
        {
            text!(
                "One end of the chain is true, but that may be {end}, which does not [clash] with it.",
                end = the(end)
            )
        } else if is_inside {
            text!("It is part of the pattern, which can be filled with it, as the board shows.")
        } else if holders.is_empty() {
            text!("The pattern can be filled with no {digit} at all, as the board shows.", digit)
        } else {
            text!(
                "The pattern could put its {digit} in {holders}, which {cell} does not [see]. The \
                 board shows how.",
                digit,
                holders = and(holders),
                cell
            )
        };
        text!("{stray} stays. {reason}", stray = capital(the(stray)), reason)
    }

    fn why_not_placed(&self, stray: Candidate) -> Text {
        let Candidate { cell, digit } = stray;
        match (self.position.holders(digit) & cell.peers(&CLASSIC)).first() {
            Some(holder) => {
                text!("{cell} cannot be {digit}, because {holder} is.", cell, digit, holder)
            }
            None => text!(
                "Nothing in this pattern forces {stray}. Look for the digit that has no other choice.",
                stray = the(stray)
            ),
        }
    }
}

/// What is said of an answer that has nothing wrong in it, but lacks so many marks.
pub(super) fn still_missing(count: usize) -> Text {
    match count {
        1 => text!("So far so good, but there is one more."),
        _ => text!("So far so good, but there are {count} more.", count = number(count)),
    }
}
