//! Tells what follows from a pattern's guardians.

use super::deduction::{Banned, Deduction};
use super::link_wording::{self, ConjugatePair};
use super::subset_wording::Subset;
use super::{Guarded, Rule};
use crate::board::{CandidateSet, Cell, Position};
use crate::explain::words::{action, and, joined, or, plural, sees};
use crate::explain::{ExplanationBuilder, Node, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::draw_sight;

/// How an argument ends, once a guardian is known to be true.
pub struct Ending {
    /// What stands before "so remove" in the last sentence.
    pub reason: Text,
    /// The last sentences of the gist.
    pub in_brief: Text,
}

impl Pattern for Deduction {
    fn full_step(&self, _: &Position) -> Step {
        self.full.clone()
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { guarded, banned, .. } = self;
        let pairs = ConjugatePair::all(position, &self.full.premises);
        let mut notation = banned.notation(guarded);
        out.headline(banned.headline(guarded));
        banned.tell(position, guarded, out);
        if self.rule == Rule::OneGuardian {
            out.notation(notation);
            return self.conclude_by_placing(step, out);
        }
        tell_guardians(guarded, out);
        let ending = match (self.rule, self.subset) {
            (_, Some((house, cells))) => {
                let subset = Subset { guarded, house, cells, hidden: self.full.premise_digits() };
                notation.push(subset.notation(position));
                subset.tell(position, out)
            }
            (Rule::OneCell, _) => in_one_cell(guarded, step),
            (Rule::DigitInLine | Rule::DigitScattered, _) => in_sight_of_all(guarded, step, out),
            (rule, _) => {
                notation.push(link_wording::notation(&pairs));
                link_wording::tell(rule, guarded, &pairs, step, out)
            }
        };
        out.notation(notation);
        out.gist(|| {
            text!(
                "{guardians} {ending}",
                guardians = guardians_in_brief(banned.as_ref(), guarded),
                ending = ending.in_brief
            )
        });
        let reason = ending.reason;
        out.conclude(step, text!("{reason}, so {action}.", reason, action = action(step)));
    }
}

impl Deduction {
    fn conclude_by_placing(&self, step: &Step, out: &mut ExplanationBuilder) {
        let only = text!(
            "The only [guardian] that can prevent this is in {cell}",
            cell = and(self.guarded.roof)
        );
        out.gist(|| {
            text!("{ban} {only}, so it is true.", ban = self.banned.in_brief(&self.guarded), only)
        });
        out.scene.label(Role::Placed, "only guardian, placed");
        out.conclude(step, text!("{only}, so {action}.", only, action = action(step)));
    }
}

/// `r4c1 or r4c2 is 3`, or `r4c1 is 3, or r4c2 is 4 or 5`.
pub fn one_is_true(candidates: CandidateSet) -> Text {
    if let Some(digit) = candidates.digits().single() {
        return text!("{cells} is {digit}", cells = or(candidates.cells()), digit);
    }
    let way = |cell: Cell| text!("{cell} is {digits}", cell, digits = or(candidates.at(cell)));
    joined(candidates.cells().iter().map(way), ", or ")
}

/// Why one guardian is true, to begin a gist.
pub fn guardians_in_brief(banned: &dyn Banned, guarded: &Guarded) -> Text {
    text!(
        "{ban} So a [guardian] is true: {ways}.",
        ban = banned.in_brief(guarded),
        ways = one_is_true(guarded.guardians)
    )
}

pub fn tell_guardians(guarded: &Guarded, out: &mut ExplanationBuilder) {
    out.scene.mark(guarded.guardians, Role::Exception);
    out.scene.label(Role::Exception, "guardian");
    out.claim(Proposition::one_of(guarded.guardians));
    out.say(text!(
        "Only a candidate outside the pattern, a [guardian], can prevent this. So {ways}.",
        ways = one_is_true(guarded.guardians)
    ));
}

fn in_one_cell(guarded: &Guarded, step: &Step) -> Ending {
    let cell = and(guarded.roof);
    Ending {
        reason: "That leaves the cell no room for a digit of the pattern".into(),
        in_brief: text!("Then {cell} is not {digits}.", cell, digits = or(step.removed().digits())),
    }
}

fn in_sight_of_all(guarded: &Guarded, step: &Step, out: &mut ExplanationBuilder) -> Ending {
    let gone = step.removed();
    // Further arrows would hide those of a ring.
    if out.scene.links.is_empty() {
        draw_sight(&Vec::from_iter(guarded.guardians.iter().map(Node::from)), gone, out);
    }
    let all = if guarded.roof.len() == 2 { "both" } else { "all of them" };
    let cells = and(gone.cells());
    let sees = sees(gone.len());
    out.claim(Proposition::see(gone.cells(), guarded.roof));
    Ending {
        reason: text!("A cell that [sees] {all} cannot be {digit}", all, digit = gone.digits()),
        in_brief: text!(
            "{cells} {sees} {all}, so {they} cannot be {digit}.",
            cells,
            sees,
            all,
            they = plural(gone.len(), "it", "they"),
            digit = gone.digits()
        ),
    }
}
