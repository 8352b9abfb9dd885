//! Tells an argument as its author wrote it, a link per beat, and as far as it holds.

use super::argument::{MAX_LINKS, WrittenArgument, link_count, plain_chains};
use super::ground::Ground;
use super::statement::{Statement, by_digit, clashing_with_all};
use super::trace::{BadLink, Justification, Trace};
use crate::board::{CandidateSet, Position, Premise};
use crate::explain::eureka;
use crate::explain::eureka::syntax::{Body, Chain};
use crate::explain::words::{action, and, capital, counted, houses, number, or, removals};
use crate::explain::{ExplanationBuilder, Link, LinkKind, Role, Scene, Text, text};
use crate::proof::{ProofError, Step};
use crate::techniques::families::chains::{is, is_not, weak_reason};

/// Tells a step by the chain that it stores, and gives whether that chain really is its argument.
pub fn tell_written(position: &Position, step: &Step, out: &mut ExplanationBuilder) -> bool {
    let read = step.written.as_deref().and_then(|text| eureka::read(text).ok());
    let Some(Body::Branches(branches)) = read.map(|written| written.body) else { return false };
    let is_short = |chains: &Vec<Chain>| chains.iter().map(link_count).sum::<usize>() <= MAX_LINKS;
    let Some(chains) = plain_chains(&branches).filter(is_short) else { return false };
    // The checker has verified the step's own deadly pattern.
    let deadly: CandidateSet = step.deadly.iter().copied().collect();
    let is_deadly = |pattern| if pattern == deadly { Ok(()) } else { Err(ProofError::NotDeadly) };
    let argument = WrittenArgument::follow(position, chains, &is_deadly);
    // An earlier release stored a false claim about a link as it was written. It is not repeated.
    let fits = argument.fault().is_none()
        && argument.false_links(position, &is_deadly).is_empty()
        && step.is_within(&argument.step(position, &Vec::from_iter(step.effects())));
    if fits {
        argument.tell(position, step.removed(), out);
        argument.conclude(position, step, out);
    }
    fits
}

fn holds(statement: &Statement) -> Text {
    let is_compact = statement.0.len() > 1 && statement.0.iter().all(|it| it.digits().len() == 1);
    let digits = statement.candidates().digits();
    if is_compact && digits.len() == statement.0.len() && statement.0.iter().any(|it| it.len() > 1)
    {
        return text!(
            "{digits} are all in {cells}",
            digits = and(digits),
            cells = and(statement.cells())
        );
    }
    let any_of = |&any: &CandidateSet| match any.cells().single() {
        Some(cell) => text!("{cell} is {digits}", cell, digits = or(any.digits())),
        None => or(by_digit(any).map(is)),
    };
    and(statement.0.iter().map(any_of))
}

fn fails(statement: &Statement) -> Text {
    match statement.any_of().map(|any| (any, any.cells().single())) {
        Some((any, Some(cell))) => text!("{cell} is not {digits}", cell, digits = or(any.digits())),
        Some((any, None)) => and(by_digit(any).map(is_not)),
        None => text!("it is not so that {statement}", statement = holds(statement)),
    }
}

/// Why one of a link's ends is true, to follow "because".
fn because(position: &Position, ground: &Ground) -> Text {
    match *ground {
        Ground::Premise(Premise::Cell(cell)) => text!("{cell} has no other [candidate]", cell),
        Ground::Premise(Premise::Digit(digit, house)) => {
            text!("{house} has no other place for {digit}", house, digit)
        }
        Ground::Set(cells) => text!(
            "the {count} cells {cells} have only {digits} between them",
            count = number(cells.len()),
            cells = and(cells),
            digits = and(position.digits_in(cells))
        ),
        Ground::Houses(digit, base) => {
            text!("otherwise {base} could not each have a {digit}", base = houses(base), digit)
        }
        Ground::Deadly(pattern, _) => text!(
            "otherwise {digits} in {cells} would be a [deadly pattern]",
            digits = and(pattern.digits()),
            cells = and(pattern.cells())
        ),
    }
}

fn show_ground(ground: &Ground, scene: &mut Scene) {
    match *ground {
        Ground::Premise(Premise::Cell(_)) => {}
        Ground::Premise(Premise::Digit(_, house)) => scene.shade_houses(house, Role::Cause),
        Ground::Houses(_, base) => scene.shade_houses(base, Role::Cause),
        Ground::Deadly(pattern, _) => scene.shade_cells(pattern.cells(), Role::Cause),
        Ground::Set(cells) if scene.outlines.iter().any(|&(known, _)| known == cells) => {}
        Ground::Set(cells) => scene.outline(cells, (scene.outlines.len() % 26) as u8),
    }
}

fn draw(scene: &mut Scene, from: CandidateSet, to: CandidateSet, kind: LinkKind) {
    for (from, to) in by_digit(from).flat_map(|from| by_digit(to).map(move |to| (from, to))) {
        // Of two mixed sets, only the like digits are joined.
        if kind == LinkKind::Strong || from.digit == to.digit || from.cells.intersects(to.cells) {
            scene.link(from, to, kind);
        }
    }
}

impl Trace {
    /// Why the link after this node holds, to follow "because".
    pub fn reason(&self, index: usize, position: &Position) -> Text {
        let ends = [index, index + 1].map(|end| Vec::from_iter(by_digit(self.key(end, position))));
        let is_simple = [index, index + 1].iter().all(|&end| self.nodes[end].0.len() == 1);
        match (&self.reasons[index], &ends[0][..], &ends[1][..]) {
            (Justification::Clash, &[a], &[b]) if is_simple || a.digit == b.digit => {
                weak_reason(a, b)
            }
            (Justification::Clash, ..) => text!("the two would [clash]"),
            (Justification::Memory(recalled), ..) => {
                text!("we also know that {statement}", statement = holds(recalled))
            }
            (Justification::Grounds(grounds), ..) => {
                and(grounds.iter().map(|it| because(position, it)))
            }
            (Justification::Inner(_), ..) => "the chain in brackets then holds".into(),
        }
    }

    fn mark(&self, index: usize, position: &Position, scene: &mut Scene) {
        if !self.is_true(index) {
            scene.mark(self.key(index, position), Role::AssumedFalse);
        } else if self.nodes[index].0.len() <= 2 {
            scene.mark(self.nodes[index].candidates(), Role::AssumedTrue);
        } else {
            // All the digits of a large set would hide the one that links it.
            scene.mark(self.key(index, position), Role::AssumedTrue);
        }
    }

    /// From its node at `first`, which is supposed, to its fault or its end.
    fn tell(&self, first: usize, position: &Position, out: &mut ExplanationBuilder) {
        if let Some(start) = self.nodes.get(first) {
            self.mark(first, position, &mut out.scene);
            let supposed = if self.is_true(first) { holds(start) } else { fails(start) };
            out.say(text!("Suppose that {supposed}, and follow what happens.", supposed));
        }
        for (index, reason) in self.reasons.iter().enumerate().skip(first) {
            let from = &self.nodes[index];
            let to = &self.nodes[index + 1];
            let why = self.reason(index, position);
            let kind = if self.is_true(index) { LinkKind::Weak } else { LinkKind::Strong };
            let own = self.key(index, position);
            let other = self.key(index + 1, position);
            match reason {
                Justification::Grounds(all) => {
                    for ground in all {
                        show_ground(ground, &mut out.scene);
                    }
                }
                Justification::Memory(recalled) => {
                    for &any in &recalled.0 {
                        draw(&mut out.scene, any, other, kind);
                    }
                }
                Justification::Clash | Justification::Inner(_) => {}
            }
            if !matches!(reason, Justification::Inner(_)) {
                draw(&mut out.scene, own, other, kind);
            }
            self.mark(index + 1, position, &mut out.scene);
            out.say(match kind {
                LinkKind::Weak => text!(
                    "If {cause}, then {effect}, because {why}.",
                    cause = holds(from),
                    effect = fails(to),
                    why
                ),
                LinkKind::Strong => {
                    text!(
                        "If {cause}, then {effect}, because {why}.",
                        cause = fails(from),
                        effect = holds(to),
                        why
                    )
                }
            });
            out.scene.houses.clear();
            if let Justification::Inner(inner) = reason {
                inner.tell_within(position, out);
            }
        }
    }

    /// Links each of these candidates to the latest true node that rules it out.
    fn tell_reach(&self, position: &Position, gone: CandidateSet, out: &mut ExplanationBuilder) {
        let mut reached = CandidateSet::EMPTY;
        for index in (0..self.nodes.len()).rev().filter(|&index| self.is_true(index)) {
            for &any in &self.nodes[index].0 {
                let hit = (gone & clashing_with_all(position, any)) - reached;
                hit.iter().for_each(|at| draw(&mut out.scene, any, at.into(), LinkKind::Weak));
                reached |= hit;
            }
        }
        if !reached.is_empty() {
            out.scene.mark(reached, Role::AssumedFalse);
            out.say(text!("That would take {removals}.", removals = removals(reached)));
        }
    }

    /// As an inner proof, in a picture of its own. Its links stay in the outer picture.
    fn tell_within(&self, position: &Position, out: &mut ExplanationBuilder) {
        let outer = std::mem::take(&mut out.scene);
        out.depth += 1;
        out.open("The chain in brackets".into());
        self.tell(0, position, out);
        out.depth -= 1;
        let inner = std::mem::replace(&mut out.scene, outer);
        inner.links.iter().for_each(|link| out.scene.link(link.from, link.to, link.kind));
    }

    fn show_fault(&self, bad: &BadLink, position: &Position, scene: &mut Scene) {
        let to = bad.to & *position.candidates();
        scene.mark(if to.is_empty() { bad.to } else { to }, Role::Unreached);
        scene.shade_cells(if to.is_empty() { bad.to.cells() } else { to.cells() }, Role::Unreached);
        scene.mark(*bad.objection.spoilers, Role::Exception);
    }
}

impl WrittenArgument {
    /// Its beats up to its conclusion, or up to and including its fault. Each branch of a Kraken
    /// ends on how it rules out the candidates that are `gone`.
    pub fn tell(&self, position: &Position, gone: CandidateSet, out: &mut ExplanationBuilder) {
        out.chains(self.chains.iter().map(Chain::written));
        let is_kraken = self.is_kraken;
        let links: usize = self.traces.iter().map(|trace| trace.reasons.len()).sum();
        out.headline(if is_kraken {
            text!("{count} cases", count = number(self.chains.len()))
        } else {
            text!("a chain of {links}", links = counted(links, "link"))
        });
        let cases = Statement::all(self.traces.iter().filter_map(|trace| trace.nodes.first()));
        if let Some(Ok(ground)) = &self.stem {
            show_ground(ground, &mut out.scene);
            out.scene.mark(cases.candidates(), Role::Pattern);
            let any = holds(&Statement(vec![cases.candidates()]));
            out.say(text!(
                "{cases}, because {reason}. Try each case.",
                cases = capital(any),
                reason = because(position, ground)
            ));
        }
        let Scene { outlines, cells, .. } = out.scene.clone();
        let backdrop = Scene { outlines, cells, ..Scene::default() };
        let mut whole = backdrop.clone();
        for (trace, case) in self.traces.iter().zip(0..) {
            if is_kraken {
                out.scene = backdrop.clone();
                let supposed = trace.nodes.first().map(holds).unwrap_or_default();
                out.open(text!("Case {case}: {supposed}", case = case + 1_usize, supposed));
            }
            let first = match trace.ends() {
                Some([first, _]) if !is_kraken => first,
                _ => 0,
            };
            trace.tell(first, position, out);
            if is_kraken {
                trace.tell_reach(position, gone, out);
            }
            add_case(&mut whole, &out.scene, (case % 26) as u8);
            if let Some(bad) = &trace.fault {
                trace.show_fault(bad, position, &mut out.scene);
            }
        }
        if is_kraken && self.bad_link().is_none() {
            out.scene = whole;
            out.scene.shade_cells(cases.cells(), Role::Cause);
            if let Some(Err(objection)) = &self.stem {
                out.scene.mark(*objection.spoilers, Role::Exception);
            }
        }
        if let Some(fault) = self.fault() {
            out.say(fault);
        }
    }

    pub fn conclude(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let outcome = self.outcome(position);
        let gone = step.removed();
        let work = &mut { u64::from(u32::MAX) };
        let lead = match &self.traces[..] {
            [trace] if trace.loop_links(position, work).is_some() => {
                let [first, last] = trace.ends().unwrap_or_default();
                draw(
                    &mut out.scene,
                    trace.key(last, position),
                    trace.key(first, position),
                    LinkKind::Weak,
                );
                out.say(text!(
                    "The two ends [clash], which closes a loop. So each link has exactly one true \
                     end."
                ));
                text!("Whatever [clashes] with both ends of a link is false")
            }
            [trace] => {
                let ends = trace.ends().unwrap_or_default();
                let [first, last] = ends.map(|index| holds(&trace.nodes[index]));
                for (end, target) in ends
                    .into_iter()
                    .flat_map(|end| (gone & outcome.gone).iter().map(move |it| (end, it)))
                {
                    draw(&mut out.scene, trace.key(end, position), target.into(), LinkKind::Weak);
                }
                if first == last {
                    text!(
                        "The supposition leads to its own opposite, so it was wrong: {first}",
                        first
                    )
                } else {
                    out.say(text!(
                        "So {first}, or else {last}: at least one end is true.",
                        first,
                        last
                    ));
                    text!("Whatever [clashes] with both ends is false")
                }
            }
            _ => "One of the cases is true, and they all agree".into(),
        };
        let mut sequel = Text::default();
        for &at in &step.place {
            let Some(premise) = outcome.leaves_single(position, at) else { continue };
            let others = premise.options(position.grid()) - at.into();
            out.scene.mark(others, Role::Removed);
            sequel.push(text!(
                " That takes {removals}, which leaves {digit} in {cell}.",
                removals = removals(others),
                digit = at.digit,
                cell = at.cell
            ));
        }
        let is_unexplained =
            |&at| !outcome.placed.contains(at) && outcome.leaves_single(position, at).is_none();
        if !gone.is_subset(&outcome.gone) || step.place.iter().any(is_unexplained) {
            sequel.push(" The rest follows because the links could not all hold otherwise.");
        }
        out.conclude(
            step,
            text!("{lead}.{sequel} So {action}.", lead, sequel, action = action(step)),
        );
    }
}

/// Adds one branch's picture to the picture of them all, in its own colour.
fn add_case(whole: &mut Scene, branch: &Scene, case: u8) {
    branch.outlines.iter().for_each(|&(cells, _)| show_ground(&Ground::Set(cells), whole));
    for &(at, role) in &branch.candidates {
        whole.mark(at, Role::InCase { case, is_true: role == Role::AssumedTrue });
    }
    whole.links.extend(branch.links.iter().map(|&link| Link { case: Some(case), ..link }));
}
