//! Finds a short run of rules, trials and cases that gives the removals of an exocet.
//!
//! The finder takes all that follows from the premises, with no reasons. This supplies them.

use super::inference::{Branch, Inference, Supposition, cases, drop_idle, replay};
use super::rules::Rule;
use super::setting::{Knowledge, Setting};
use crate::board::{CLASSIC, Candidate, CandidateSet, CellSet, DigitSet, Premise};

/// How many times a rule may be tried in all, which takes some tenths of a second.
const MAX_TRIES: usize = 1_500_000;
/// For fewer removals than this, a trial of each is shorter than cases.
const FEWEST_FOR_CASES: usize = 4;

/// Whether a branch may hold trials of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Nesting {
    Flat,
    Nested,
}

pub struct Planner<'a> {
    setting: &'a Setting<'a>,
    rules: Vec<Rule>,
    /// The candidates of the bases and targets. To settle one of them often settles much more.
    keys: CandidateSet,
    tries_left: usize,
}

impl<'a> Planner<'a> {
    pub fn new(setting: &'a Setting<'a>) -> Self {
        let cells: CellSet = setting.exocets.iter().map(|it| it.base | it.target_cells()).collect();
        let keys = setting.position.among(cells, DigitSet::ALL);
        Self { setting, rules: setting.rules(), keys, tries_left: MAX_TRIES }
    }

    /// Inferences that rule out as many of the candidates as it can find reasons for.
    pub fn plan(&mut self, wanted: CandidateSet) -> Vec<Inference> {
        let setting = self.setting;
        let start = Knowledge::at_first(setting.position);
        let mut plan = Vec::new();
        let mut known = start;
        while let Some(after) = self.follow_rules(known, CellSet::EMPTY, &mut plan)
            && let Some(next) = self.next_move(after, after.live & wanted)
        {
            known = next.after(setting, after).unwrap_or(after);
            plan.push(next);
        }
        // A position with no solution can end in a contradiction, which is no reason to give.
        while replay(setting, &plan, start).is_none() {
            plan.pop();
        }
        drop_idle(setting, &mut plan, wanted);
        plan
    }

    /// What to do when no rule applies. It rules out at least one of the suspects.
    fn next_move(&mut self, known: Knowledge, suspects: CandidateSet) -> Option<Inference> {
        if suspects.is_empty() {
            return None;
        }
        let keys = suspects & self.keys;
        let others = suspects - keys;
        self.first_trial(known, keys, Nesting::Flat)
            .or_else(|| self.best_cases(known, suspects, FEWEST_FOR_CASES))
            .or_else(|| self.first_trial(known, others, Nesting::Flat))
            .or_else(|| self.best_cases(known, suspects, 1))
            .or_else(|| self.first_trial(known, keys, Nesting::Nested))
            .or_else(|| self.first_trial(known, others, Nesting::Nested))
    }

    /// Applies the plainest rule that tells something new, until none does or one fails. The
    /// `supposed` cells must keep a digit too.
    fn follow_rules(
        &mut self,
        mut known: Knowledge,
        supposed: CellSet,
        taken: &mut Vec<Inference>,
    ) -> Option<Knowledge> {
        loop {
            let own = supposed.iter().map(|cell| Rule::Need(Premise::Cell(cell)));
            let rules = own.chain(self.rules.iter().copied());
            let rules = rules.inspect(|_| self.tries_left = self.tries_left.saturating_sub(1));
            let mut outcomes = rules.map(|rule| (rule, self.setting.apply(rule, &known)));
            let Some((rule, after)) = outcomes.find(|(_, after)| *after != Some(known)) else {
                return Some(known);
            };
            taken.push(Inference::By(rule, known.live - after.unwrap_or(known).live));
            known = after?;
        }
    }

    /// All that follows from a supposition, and what is then known unless that is a contradiction.
    fn follow(
        &mut self,
        known: Knowledge,
        supposed: Supposition,
        nesting: Nesting,
    ) -> (Branch, Option<Knowledge>) {
        let mut inferences = Vec::new();
        let start = supposed.added_to(self.setting, known);
        let mut end = self.follow_rules(start, supposed.cells(), &mut inferences);
        while let Some(known) = end
            && nesting == Nesting::Nested
            && let Some(trial) = self.inner_trial(known)
        {
            end = trial.after(self.setting, known);
            inferences.push(trial);
            end = end.and_then(|known| self.follow_rules(known, supposed.cells(), &mut inferences));
        }
        (Branch { supposed, inferences }, end)
    }

    /// A trial inside a branch. It may be of any candidate that the premises are about.
    fn inner_trial(&mut self, known: Knowledge) -> Option<Inference> {
        let grid = self.setting.position.grid();
        let options =
            self.setting.premises.iter().flat_map(|premise| premise.options(grid, &CLASSIC).iter());
        let others = CandidateSet::from_iter(options) - self.keys;
        [self.keys, others]
            .into_iter()
            .find_map(|it| self.first_trial(known, known.live & it, Nesting::Flat))
    }

    /// The way from a supposition to a contradiction, if it finds one.
    pub fn refute(
        &mut self,
        known: Knowledge,
        supposed: Supposition,
        nesting: Nesting,
    ) -> Option<Branch> {
        if self.tries_left == 0 {
            return None;
        }
        let (branch, end) = self.follow(known, supposed, nesting);
        end.is_none().then(|| branch.pared(self.setting, known, known.live))
    }

    /// The first suspect that fails, with the others that fail in just the same way.
    fn first_trial(
        &mut self,
        known: Knowledge,
        suspects: CandidateSet,
        nesting: Nesting,
    ) -> Option<Inference> {
        let refuted =
            |at: Candidate| Some((at, self.refute(known, Supposition::OneOf(at.into()), nesting)?));
        let (first, mut branch) = suspects.iter().find_map(refuted)?;
        let mut gone = CandidateSet::from(first);
        for other in suspects.iter().filter(|it| it.cell == first.cell || it.digit == first.digit) {
            let wider =
                Branch { supposed: Supposition::OneOf(gone | other.into()), ..branch.clone() };
            if wider.outcome(self.setting, known).is_none() {
                gone.insert(other);
                branch = wider;
            }
        }
        Some(Inference::Trial(gone, branch))
    }

    /// The cases that rule out the most suspects for their number, if that is enough.
    fn best_cases(
        &mut self,
        known: Knowledge,
        suspects: CandidateSet,
        fewest: usize,
    ) -> Option<Inference> {
        if suspects.len() < fewest || self.tries_left == 0 {
            return None;
        }
        let setting = self.setting;
        let by_cell = self.keys.cells().iter().map(|cell| Rule::Need(Premise::Cell(cell)));
        let splits = (0..setting.exocets.len()).map(Rule::Certain).chain(by_cell);
        let followed = splits.filter_map(|rule| {
            let mut gone = suspects;
            let mut branches = Vec::new();
            for supposed in cases(setting, rule, &known) {
                let (branch, end) = self.follow(known, supposed, Nesting::Flat);
                gone = end.map_or(gone, |end| gone - end.live);
                if gone.len() < fewest {
                    return None;
                }
                branches.push(branch);
            }
            (branches.len() > 1).then_some((gone, rule, branches))
        });
        let (gone, rule, branches) =
            followed.max_by_key(|(gone, _, branches)| 100 * gone.len() / branches.len())?;
        let pared = branches.into_iter().map(|branch| branch.pared(setting, known, gone));
        Some(Inference::Cases(gone, rule, pared.collect()))
    }
}
