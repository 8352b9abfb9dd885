//! The moves of an argument from an exocet, and how to pare a run of them down.

use super::rules::Rule;
use super::setting::{Knowledge, Setting, clashing_with_all};
use crate::board::{CandidateSet, CellSet, DigitSet};

#[derive(Clone, Copy)]
pub enum Supposition {
    OneOf(CandidateSet),
    AllOf(CandidateSet),
    /// The base of the exocet with this number takes these two digits.
    Pair(usize, DigitSet),
}

impl Supposition {
    pub fn added_to(self, setting: &Setting, mut known: Knowledge) -> Knowledge {
        match self {
            Self::OneOf(any) => known.without(clashing_with_all(any)),
            Self::AllOf(all) => {
                all.iter().fold(known, |known, at| known.without(clashing_with_all(at.into())))
            }
            Self::Pair(index, pair) => {
                known.in_base[index] = pair;
                known.without(CandidateSet::of(setting.exocets[index].base, !pair))
            }
        }
    }

    /// The cells that it fills.
    pub fn cells(self) -> CellSet {
        match self {
            Self::OneOf(any) if any.cells().has_several() => CellSet::EMPTY,
            Self::OneOf(own) | Self::AllOf(own) => own.cells(),
            Self::Pair(..) => CellSet::EMPTY,
        }
    }
}

/// A supposition, and what is drawn from it.
#[derive(Clone)]
pub struct Branch {
    pub supposed: Supposition,
    pub inferences: Vec<Inference>,
}

impl Branch {
    /// What is known at its end, or nothing if that is a contradiction.
    pub fn outcome(&self, setting: &Setting, known: Knowledge) -> Option<Knowledge> {
        replay(setting, &self.inferences, self.supposed.added_to(setting, known))
    }

    /// Keeps only what it takes to rule out these candidates, or to reach a contradiction.
    pub fn pared(mut self, setting: &Setting, known: Knowledge, goal: CandidateSet) -> Self {
        let start = self.supposed.added_to(setting, known);
        let reaches_goal = |run: &[Inference]| {
            replay(setting, run, start).is_none_or(|end| (end.live & goal).is_empty())
        };
        drop_spare(&mut self.inferences, reaches_goal);
        narrow(&mut self.inferences, reaches_goal);
        self
    }
}

#[derive(Clone)]
pub enum Inference {
    /// A rule, with those of its removals that are of use.
    By(Rule, CandidateSet),
    /// The candidates are false, since to suppose one of them ends in a contradiction.
    Trial(CandidateSet, Branch),
    /// The candidates are false in every branch. The rule is the one that lists the branches.
    Cases(CandidateSet, Rule, Vec<Branch>),
}

impl Inference {
    /// What is known after it, or nothing if it finds a contradiction.
    pub fn after(&self, setting: &Setting, known: Knowledge) -> Option<Knowledge> {
        match *self {
            Self::By(rule, useful) => {
                let after = setting.apply(rule, &known)?;
                Some(Knowledge { live: after.live | (known.live - useful), ..after })
            }
            Self::Trial(gone, ref branch) => Some(if branch.outcome(setting, known).is_none() {
                known.without(gone)
            } else {
                known
            }),
            Self::Cases(gone, rule, ref branches) => {
                if cases(setting, rule, &known).len() != branches.len() {
                    return Some(known);
                }
                let ends = branches.iter().filter_map(|branch| branch.outcome(setting, known));
                Some(known.without(ends.fold(gone, |gone, end| gone - end.live)))
            }
        }
    }

    /// Its rule, or those of its branches.
    pub fn rules(&self) -> Vec<Rule> {
        let branches = match self {
            Self::By(rule, _) => return vec![*rule],
            Self::Trial(_, branch) => std::slice::from_ref(branch),
            Self::Cases(_, _, branches) => branches,
        };
        branches.iter().flat_map(|branch| &branch.inferences).flat_map(Self::rules).collect()
    }
}

/// The suppositions of which one must hold: the options of a premise, or the pairs of a base.
pub fn cases(setting: &Setting, rule: Rule, known: &Knowledge) -> Vec<Supposition> {
    match rule {
        Rule::Need(premise) => {
            let options = setting.position.options(premise) & known.live;
            options.iter().map(|at| Supposition::OneOf(at.into())).collect()
        }
        Rule::Certain(index) => setting
            .pairs(index, known)
            .into_iter()
            .map(|pair| Supposition::Pair(index, pair))
            .collect(),
        _ => Vec::new(),
    }
}

pub fn replay(setting: &Setting, inferences: &[Inference], known: Knowledge) -> Option<Knowledge> {
    inferences.iter().try_fold(known, |known, inference| inference.after(setting, known))
}

/// Drops each inference that the goal can do without, the latest first.
fn drop_spare(inferences: &mut Vec<Inference>, reaches_goal: impl Fn(&[Inference]) -> bool) {
    for index in (0..inferences.len()).rev() {
        let dropped = inferences.remove(index);
        if !reaches_goal(inferences) {
            inferences.insert(index, dropped);
        }
    }
}

/// Drops each removal that the goal can do without.
fn narrow(inferences: &mut [Inference], reaches_goal: impl Fn(&[Inference]) -> bool) {
    for index in (0..inferences.len()).rev() {
        let Inference::By(rule, mut useful) = inferences[index] else { continue };
        for candidate in useful.iter() {
            inferences[index] = Inference::By(rule, useful - candidate.into());
            if reaches_goal(inferences) {
                useful.remove(candidate);
            }
        }
        inferences[index] = Inference::By(rule, useful);
    }
}

/// Drops from the main argument each inference that none of the wanted removals needs.
pub fn drop_idle(setting: &Setting, plan: &mut Vec<Inference>, wanted: CandidateSet) {
    let start = Knowledge::at_first(setting.position);
    let left = |plan: &[Inference]| replay(setting, plan, start).map(|end| end.live & wanted);
    let unexplained = left(plan);
    for index in (0..plan.len()).rev() {
        let (Inference::By(_, gone) | Inference::Trial(gone, _) | Inference::Cases(gone, ..)) =
            plan[index];
        if (gone & wanted).is_empty() {
            let dropped = plan.remove(index);
            if left(plan) != unexplained {
                plan.insert(index, dropped);
            }
        }
    }
}
