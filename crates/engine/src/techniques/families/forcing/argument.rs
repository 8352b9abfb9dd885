//! Writes down just the inferences that a result rests on, as the parts of a step.

use super::net::{Cause, Conflict, Lemma, Net};
use crate::board::{Literal, Premise};
use crate::proof::{Effect, Part, Step};

/// Walks back from a result. Each literal is written straight after the last of its causes, so the
/// argument keeps to one thread for as long as it can.
struct ProofWriter<'a> {
    net: &'a Net<'a>,
    /// Literals before this place in the trail belong to the enclosing argument.
    start: usize,
    seen: [bool; Literal::COUNT],
    lemma: Lemma,
}

impl<'a> ProofWriter<'a> {
    fn new(net: &'a Net<'a>, start: usize, opening: Part) -> Self {
        let lemma = Lemma { needs: Vec::new(), parts: vec![opening] };
        Self { net, start, seen: [false; Literal::COUNT], lemma }
    }

    fn derive(&mut self, literal: Literal) {
        let net = self.net;
        let Some(place) = net.place_of(literal) else { return };
        if std::mem::replace(&mut self.seen[literal.index()], true) {
            return;
        }
        if place < self.start {
            self.lemma.needs.push(literal);
            return;
        }
        match net.trail()[place] {
            (_, Cause::Clue(index)) => {
                net.needed_by_clue(index, literal).into_iter().for_each(|cause| self.derive(cause));
            }
            entry => net.for_each_cause(entry, |cause| self.derive(cause)),
        }
        write(net, net.trail()[place], &mut self.lemma.parts);
    }
}

/// Appends the parts that state one literal.
fn write(net: &Net, (literal, cause): (Literal, Cause), parts: &mut Vec<Part>) {
    match cause {
        Cause::Supposed => {}
        Cause::Clash(by) => parts.push(Part::RuledOut(literal.candidate(), by.candidate())),
        Cause::Last(premise_number) => {
            parts.push(Part::Forced(literal.candidate(), premise_number.premise()))
        }
        Cause::Clue(index) => parts.push(Part::Unfitting(literal.candidate(), index)),
        Cause::Lemma(index) => parts.extend(&net.lemma(index).parts),
    }
}

/// How the supposition at `start` in the trail leaves a premise with no option.
pub fn refutation(net: &Net, start: usize, Conflict(literal): Conflict) -> Option<Lemma> {
    let (_, Cause::Last(premise_number)) = net.trail()[net.place_of(literal)?] else { return None };
    let mut writer = ProofWriter::new(net, start, Part::Suppose(net.trail()[start].0.into()));
    premise_number
        .options(net.at_start(premise_number), net.rules)
        .for_each(|option| writer.derive(option.opposite()));
    writer.lemma.parts.push(Part::Impossible(premise_number.premise()));
    Some(writer.lemma)
}

/// How the supposition at the start of the trail leads to `result`, as one case of several.
pub fn case(net: &Net, result: Literal) -> Vec<Part> {
    let mut writer = ProofWriter::new(net, 0, Part::Case(net.trail()[0].0.into()));
    writer.derive(result);
    writer.lemma.parts
}

/// The step that concludes `result` by this argument, citing the premises and clues that it uses.
pub fn step(net: &Net, result: Literal, mut parts: Vec<Part>) -> Step {
    // The net's numbers for its clues give way to their places in the step.
    let mut used = Vec::new();
    for part in &mut parts {
        if let Part::Unfitting(_, index) = part {
            if !used.contains(index) {
                used.push(*index);
            }
            *index = used.iter().take_while(|it| *it != index).count() as u8;
        }
    }
    let clues =
        used.into_iter().map(|it| net.clues.all[usize::from(it)].citation.clone()).collect();
    let mut cited = [false; Premise::COUNT];
    let premises = parts.iter().filter_map(|part| match *part {
        Part::Forced(_, premise) | Part::Impossible(premise) | Part::Cases(premise) => {
            (!std::mem::replace(&mut cited[premise.index()], true)).then_some(premise)
        }
        _ => None,
    });
    let step = match result.into() {
        Effect::Place(candidate) => Step::placing(candidate, premises),
        Effect::Remove(candidate) => Step::removing(candidate.into(), premises),
    };
    Step { parts, clues, ..step }
}

/// The true and false candidates in an argument, over all its cases and inner proofs.
pub fn length(parts: &[Part]) -> usize {
    parts.iter().filter(|part| !matches!(part, Part::Cases(_))).count()
}

/// How many levels of inner proofs an argument has.
pub fn nesting(parts: &[Part]) -> usize {
    let mut open = 0_usize;
    let mut most = 0;
    for part in parts {
        match part {
            Part::Suppose(_) => open += 1,
            Part::Impossible(_) => open = open.saturating_sub(1),
            _ => {}
        }
        most = most.max(open);
    }
    most.saturating_sub(1)
}
