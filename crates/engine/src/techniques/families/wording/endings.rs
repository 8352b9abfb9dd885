//! The ways in which an argument comes to its removals.

use crate::board::{CandidateSet, CellSet, Digit};
use crate::explain::words::{action, capital, or, removals};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, Text, text};
use crate::proof::{Proposition, Step};

/// More lines than this to the removed candidates would hide the pattern.
const MAX_SIGHT_LINES: usize = 8;

/// Draws how each end rules out each of the candidates.
pub fn draw_sight(ends: &[Node], gone: CandidateSet, out: &mut ExplanationBuilder) {
    if !out.has_pictures() || ends.len() * gone.len() > MAX_SIGHT_LINES {
        return;
    }
    for target in gone.iter() {
        for &end in ends {
            out.scene.link(end, target, LinkKind::Weak);
        }
    }
}

/// `r1c1 or r5c5 is 7`.
pub fn one_of_is(Node { digit, cells }: Node) -> Text {
    text!("{cells} is {digit}", cells = or(cells), digit)
}

/// `both`, or `all of them`.
fn all_of(cells: CellSet) -> &'static str {
    if cells.len() == 2 { "both" } else { "all of them" }
}

/// The last beat, once one of the holders is known to be the digit.
pub fn conclude_by_sight(step: &Step, holders: Node, out: &mut ExplanationBuilder) {
    let digit = holders.digit;
    let all = all_of(holders.cells);
    let action = action(step);
    out.claim_with(|| Proposition::see(step.removed().cells(), holders.cells));
    let ending = if step.is_idle() {
        text!("No other {digit} [sees] {all}, so {action}.", digit, all, action)
    } else {
        text!("A cell that [sees] {all} cannot be {digit}, so {action}.", all, digit, action)
    };
    out.conclude(step, ending);
}

/// The same, as the last sentence of a gist.
pub fn sight_gist(digit: Digit, cells: CellSet) -> Text {
    text!(
        "So {holder}, and a cell that [sees] {all} cannot be {digit}.",
        holder = one_of_is(Node { digit, cells }),
        all = all_of(cells),
        digit
    )
}

/// Tells the removals of a step in parts, each after its own reason. The last part concludes, so
/// that none is listed twice.
pub struct Removals<'a> {
    step: &'a Step,
    untold: CandidateSet,
}

impl<'a> Removals<'a> {
    pub fn of(step: &'a Step) -> Self {
        Self { step, untold: step.removed() }
    }

    /// Tells those of the candidates that are still untold, if any are. `reason` is given them,
    /// makes its claims, and gives the clause that begins the sentence.
    pub fn tell(
        &mut self,
        candidates: CandidateSet,
        out: &mut ExplanationBuilder,
        reason: impl FnOnce(CandidateSet, &mut ExplanationBuilder) -> Text,
    ) {
        self.tell_whole(candidates, out, |gone, out| {
            text!("{reason}, so remove {gone}.", reason = reason(gone, out), gone = removals(gone))
        });
    }

    pub fn untold(&self) -> CandidateSet {
        self.untold
    }

    /// The same where `sentence` says what goes too.
    pub fn tell_whole(
        &mut self,
        candidates: CandidateSet,
        out: &mut ExplanationBuilder,
        sentence: impl FnOnce(CandidateSet, &mut ExplanationBuilder) -> Text,
    ) {
        let gone = candidates & self.untold;
        if gone.is_empty() {
            return;
        }
        self.untold = self.untold - gone;
        let sentence = sentence(gone, out);
        if self.untold.is_empty() {
            out.conclude(self.step, sentence);
        } else {
            out.scene.mark(gone, Role::Removed);
            out.claim(Proposition::none_of(gone));
            out.say(sentence);
        }
    }

    /// Concludes a step that no part has concluded, such as one that removes nothing.
    pub fn finish(self, out: &mut ExplanationBuilder) {
        if self.step.is_idle() || !self.untold.is_empty() {
            out.conclude(self.step, text!("{action}.", action = capital(action(self.step))));
        }
    }
}
