//! Tells the inferences that lead from an exocet to its removals.

use super::inference::{Branch, Inference, Supposition};
use super::plan::Planner;
use super::rules::Rule;
use super::setting::{Knowledge, Mirror, Setting};
use crate::board::{CandidateSet, CellSet};
use crate::explain::words::{action, and, houses, joined, or, removals};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::guardians::one_is_true;

/// A gist names no more kinds of inference than this.
const MAX_CLAUSES: usize = 3;

/// Tells inferences one after another.
pub struct Narrator<'a> {
    setting: &'a Setting<'a>,
    step: &'a Step,
    /// The mirrors that have been explained.
    shown: Vec<Mirror>,
}

impl<'a> Narrator<'a> {
    pub fn new(setting: &'a Setting<'a>, step: &'a Step) -> Self {
        Self { setting, step, shown: Vec::new() }
    }

    /// Tells every removal of the step, and gives the last sentence of the gist.
    pub fn tell_removals(&mut self, out: &mut ExplanationBuilder) -> Text {
        let Self { setting, step, .. } = *self;
        let plan = Planner::new(setting).plan(step.removed());
        let mut known = Knowledge::at_first(setting.position);
        for inference in &plan {
            self.introduce_mirrors(std::slice::from_ref(inference), out);
            known = self.tell(inference, known, out).unwrap_or(known);
        }
        self.close(&plan, known.live & step.removed(), out);
        in_brief(&plan)
    }

    /// Gives the last beat, unless a rule has just given it.
    fn close(&self, plan: &[Inference], unexplained: CandidateSet, out: &mut ExplanationBuilder) {
        let step = self.step;
        let sentence = match plan.last() {
            _ if step.is_idle() => text!("Here {action}.", action = action(step)),
            _ if !unexplained.is_empty() => self.by_exhaustion(unexplained),
            Some(Inference::By(_, gone)) if gone.is_subset(&step.removed()) => return,
            _ => "So every struck candidate is false, whichever digits a base takes.".into(),
        };
        out.conclude(step, sentence);
    }

    /// The reason of last resort, for removals that no short argument gives.
    fn by_exhaustion(&self, gone: CandidateSet) -> Text {
        let facts = Step::argument([], self.setting.premises.iter().copied());
        let digits = facts.premise_digits();
        text!(
            "No short argument gives the rest. Every way to fill {cells} and to place {digits} in \
             {houses} has been tried, and each takes {removals}.",
            cells = and(facts.premise_cells()),
            digits = and(digits),
            houses =
                houses(digits.iter().map(|it| self.setting.needy(it, CellSet::EMPTY)).collect()),
            removals = removals(gone)
        )
    }

    /// Explains each mirror that the inferences are the first to use.
    pub fn introduce_mirrors(&mut self, inferences: &[Inference], out: &mut ExplanationBuilder) {
        for rule in inferences.iter().flat_map(Inference::rules) {
            if let Rule::MirrorLacks(mirror)
            | Rule::MirrorCell(mirror)
            | Rule::MirrorLock(mirror, _) = rule
                && !self.shown.contains(&mirror)
            {
                self.shown.push(mirror);
                self.tell_mirror(mirror, out);
            }
        }
    }

    fn tell_mirror(&self, mirror: Mirror, out: &mut ExplanationBuilder) {
        let Mirror { target, cells, house } = mirror;
        let position = self.setting.position;
        let digits = position.digits(target) & self.setting.digits();
        mirror.draw(position, &mut out.scene);
        for digit in digits {
            out.claim_if(
                Proposition::is(target.with(digit)),
                Proposition::one_of(CandidateSet::of(cells, digit)),
            );
        }
        out.say(text!(
            "Whichever of {digits} is in {target}, {house} needs it too. It cannot be in line with \
             the base or with {target}, nor in the other target. That leaves {cells}, the [mirror] \
             of {target}.",
            digits = and(digits),
            target,
            house,
            cells = or(cells)
        ));
    }

    /// Gives what is known afterwards, or nothing after a contradiction.
    fn tell(
        &self,
        inference: &Inference,
        known: Knowledge,
        out: &mut ExplanationBuilder,
    ) -> Option<Knowledge> {
        let after = inference.after(self.setting, known);
        match *inference {
            _ if after == Some(known) => {}
            Inference::By(rule, _) => self.tell_rule(rule, known, after, out),
            Inference::Trial(gone, ref branch) => self.tell_trial(gone, branch, known, out),
            Inference::Cases(gone, rule, ref branches) => {
                self.tell_cases(gone, rule, branches, known, out)
            }
        }
        after
    }

    fn tell_rule(
        &self,
        rule: Rule,
        known: Knowledge,
        after: Option<Knowledge>,
        out: &mut ExplanationBuilder,
    ) {
        let gone = known.live - after.unwrap_or(known).live;
        let reason = self.setting.reason(rule, &known, gone, out);
        let Some(after) = after else {
            out.claim(Proposition::CONTRADICTION);
            return out.say(text!("{reason}: a contradiction.", reason));
        };
        if let Rule::Certain(index) | Rule::Indispensable(index, _) | Rule::LeftOver(index) = rule {
            let certain =
                self.setting.now_in_base(index, after.in_base[index] - known.in_base[index], out);
            return out.say(text!("{reason}. So {certain}.", reason, certain));
        }
        let is_removal = self.rule_out(gone, out);
        let removals = removals(gone);
        if !is_removal {
            return out.say(text!("{reason}. That takes {removals}.", reason, removals));
        }
        let sentence = text!("{reason}, so remove {removals}.", reason, removals);
        if (after.live & self.step.removed()).is_empty() {
            out.conclude(self.step, sentence);
        } else {
            out.say(sentence);
        }
    }

    /// Claims and marks that the candidates are false, and gives whether the step removes them.
    fn rule_out(&self, gone: CandidateSet, out: &mut ExplanationBuilder) -> bool {
        let is_removal = out.depth == 0 && gone.is_subset(&self.step.removed());
        out.claim(Proposition::none_of(gone));
        out.scene.mark(gone, if is_removal { Role::Removed } else { Role::AssumedFalse });
        is_removal
    }

    fn tell_trial(
        &self,
        gone: CandidateSet,
        branch: &Branch,
        known: Knowledge,
        out: &mut ExplanationBuilder,
    ) {
        let result = if self.rule_out(gone, out) { "remove" } else { "we can strike" };
        out.say(text!(
            "If {supposed}, a contradiction follows, so {result} {these}.",
            supposed = one_is_true(gone),
            result,
            these = if gone.len() == 1 { "that candidate" } else { "those candidates" }
        ));
        self.tell_branch(branch, known, out);
    }

    fn tell_cases(
        &self,
        gone: CandidateSet,
        rule: Rule,
        branches: &[Branch],
        known: Knowledge,
        out: &mut ExplanationBuilder,
    ) {
        let cases = self.setting.reason(rule, &known, gone, out);
        self.rule_out(gone, out);
        out.say(text!(
            "{cases}. Each case rules out the same candidates, so remove {removals}.",
            cases,
            removals = removals(gone)
        ));
        for branch in branches {
            self.tell_branch(branch, known, out);
        }
    }

    /// Tells it as an inner proof.
    pub fn tell_branch(&self, branch: &Branch, known: Knowledge, out: &mut ExplanationBuilder) {
        let outer = out.scene.clone();
        let start = branch.supposed.added_to(self.setting, known);
        let struck = known.live - start.live;
        out.depth += 1;
        out.scene.mark(struck, Role::AssumedFalse);
        let supposed = self.suppose(branch.supposed, &start, out);
        out.open(text!("If {supposed}", supposed));
        out.claim(Proposition::none_of(struck));
        out.say(text!(
            "Suppose that {supposed}, and strike out all that [clashes] with that.",
            supposed
        ));
        branch
            .inferences
            .iter()
            .try_fold(start, |known, inference| self.tell(inference, known, out));
        out.end_supposition();
        out.depth -= 1;
        out.scene = outer;
    }

    /// Begins and draws a supposition, and gives it as a clause.
    fn suppose(
        &self,
        supposed: Supposition,
        start: &Knowledge,
        out: &mut ExplanationBuilder,
    ) -> Text {
        match supposed {
            Supposition::OneOf(any) => {
                out.suppose(Proposition::one_of(any));
                out.scene
                    .mark(any, if any.len() == 1 { Role::AssumedTrue } else { Role::OneIsTrue });
                one_is_true(any)
            }
            Supposition::AllOf(all) => {
                out.suppose(Proposition::all_of(all.iter().map(Proposition::is)));
                out.scene.mark(all, Role::AssumedTrue);
                and(all.iter().map(|at| one_is_true(at.into())))
            }
            Supposition::Pair(index, pair) => {
                let own = start.among(self.setting.exocets[index].base, pair);
                out.suppose(Proposition::each_digit_of(own));
                out.scene.mark(own, Role::OneIsTrue);
                text!("{base} takes {pair}", base = self.setting.base(index), pair = and(pair))
            }
        }
    }
}

/// The last sentence or two of the gist.
fn in_brief(plan: &[Inference]) -> Text {
    let clause = |inference: &Inference| match inference {
        Inference::By(rule, _) => rule.in_brief(),
        Inference::Trial(..)
            if inference.rules().iter().any(|it| matches!(it, Rule::Indispensable(..))) =>
        {
            Some("a candidate is false if it takes from the base a digit that a target must supply")
        }
        Inference::Trial(..) | Inference::Cases(..) => {
            Some("a candidate is false if no way to fill the base and the targets leaves it room")
        }
    };
    let mut clauses = Vec::new();
    for clause in plan.iter().filter_map(clause) {
        if !clauses.contains(&clause) {
            clauses.push(clause);
        }
    }
    let rest =
        if clauses.len() > MAX_CLAUSES { " The other removals come from these." } else { "" };
    clauses.truncate(MAX_CLAUSES);
    if clauses.is_empty() {
        return "The struck candidates leave no way to do this.".into();
    }
    text!("It follows that {clauses}.{rest}", clauses = joined(clauses, "; "), rest)
}
