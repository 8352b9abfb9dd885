//! Tells an argument as its author wrote it, a link per beat, and as far as it holds.

mod conclusion;
mod links;
mod phrases;

use super::argument::{MAX_LINKS, WrittenArgument, link_count, plain_chains};
use super::ground::Ground;
use super::statement::Statement;
use crate::board::{CandidateSet, Position};
use crate::explain::eureka;
use crate::explain::eureka::syntax::{Body, Chain};
use crate::explain::words::{capital, counted, number};
use crate::explain::{ExplanationBuilder, Link, Role, Scene, text};
use crate::proof::{ProofError, Proposition, Step};
use links::{claim_grounds, show_fault, show_ground};
use phrases::{because, holds};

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
            out.scene.label(Role::Pattern, "the cases");
            out.scene.mark(cases.candidates(), Role::Pattern);
            claim_grounds(
                std::slice::from_ref(ground),
                Proposition::one_of(cases.candidates()),
                out,
            );
            let any = holds(&Statement(vec![cases.candidates()]));
            out.say(text!(
                "{cases}, because {reason}. Try each case.",
                cases = capital(any),
                reason = because(position, ground)
            ));
        }
        let backdrop = Scene { candidates: Vec::new(), links: Vec::new(), ..out.scene.clone() };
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
            let colour = (case % 26) as u8;
            add_case(&mut whole, &out.scene, colour);
            let start = trace.nodes.first().map(Statement::candidates).unwrap_or_default();
            whole.starts.extend(start.iter().map(|at| (at, colour)));
            if let Some(bad) = &trace.fault {
                show_fault(bad, position, &mut out.scene);
            }
        }
        if is_kraken && self.bad_link().is_none() {
            out.scene = whole;
            if let Some(Err(objection)) = &self.stem {
                out.scene.mark(*objection.spoilers, Role::Exception);
            }
        }
        if let Some(fault) = self.fault() {
            out.say(fault);
        }
    }
}

/// Adds one branch's picture to the picture of them all, in its own colour.
fn add_case(whole: &mut Scene, branch: &Scene, case: u8) {
    for &(cells, _) in &branch.outlines {
        show_ground(&Ground::Set(cells), whole);
    }
    for &(at, role) in &branch.candidates {
        let role = match role {
            Role::AssumedTrue => Role::InCase { case, is_true: true },
            Role::AssumedFalse => Role::InCase { case, is_true: false },
            _ => role,
        };
        whole.mark(at, role);
    }
    whole.links.extend(branch.links.iter().map(|&link| Link { case: Some(case), ..link }));
}
