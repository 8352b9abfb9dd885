//! A chain that may pass through clues, and whose ends may rule out by clues too.

use super::chain::{Chain, ruled_out};
use super::clue_links::rivals_of;
use super::link_rules::LinkRules;
use super::wording::{follow, parted_by, tell_ends};
use crate::board::{Candidate, CandidateSet, Citation, ClueId, DigitSet, Position};
use crate::explain::words::{packed, the};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::{Removals, is, is_not, weak_reason};

pub struct ClueChain(pub Chain);

/// The clue by which an end rules the candidate out, if no sight does.
fn ruling_clue(end: Node, gone: Candidate, position: &Position) -> Option<ClueId> {
    if ruled_out(position, end).contains(gone) {
        return None;
    }
    rivals_of(end, position).find(|(_, rivals)| rivals.contains(gone)).map(|(id, _)| id)
}

impl ClueChain {
    pub fn read(position: &Position, step: &Step, rules: LinkRules) -> Recognised {
        let chain =
            Chain::of_parts(position, &step.parts).filter(|chain| rules.allow(position, chain))?;
        (!step.clues.is_empty()).then(|| Box::new(Self(chain)) as _)
    }

    /// With just the clues that it takes to remove these candidates.
    fn removing(&self, gone: CandidateSet, position: &Position) -> Step {
        let mut step = self.0.removing(gone);
        for (end, gone) in
            self.0.ends().into_iter().flat_map(|end| gone.iter().map(move |it| (end, it)))
        {
            let cited = ruling_clue(end, gone, position).map(Citation::Clue);
            step.clues.extend(cited.filter(|cited| !step.clues.contains(cited)));
        }
        step
    }

    /// `r1c1 is 5, and row 1 has room for only one 5`.
    fn why_against(
        end: Node,
        gone: Candidate,
        position: &Position,
        out: &mut ExplanationBuilder,
    ) -> Text {
        out.scene.link(end, gone, LinkKind::Weak);
        out.claim_if(Proposition::one_of(end), Proposition::none_of(gone));
        match ruling_clue(end, gone, position).and_then(|id| position.rules().clue(id)) {
            Some(clue) => parted_by(clue),
            None => {
                out.claim(Proposition::see(gone.cell, end.cells));
                weak_reason(end, gone.into(), position.rules())
            }
        }
    }
}

impl Pattern for ClueChain {
    fn full_step(&self, position: &Position) -> Step {
        let by = |end| {
            rivals_of(end, position).fold(ruled_out(position, end), |all, (_, more)| all | more)
        };
        let [first, last] = self.0.ends().map(by);
        self.removing(first & last, position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let ends @ [first, last] = self.0.ends();
        let [from, to] = ends
            .map(|end| text!("{digit} in {cells}", digit = end.digit, cells = packed(end.cells)));
        out.headline(text!("{from} or {to}", from, to));
        out.gist(|| {
            text!(
                "If {first}, the arrows show link by link that {last}. Some links \
                     hold because of how a clue can be filled. What both ends rule \
                     out is false.",
                first = is_not(first),
                last = is(last)
            )
        });
        follow(position, &self.0, 2, out);
        out.claim(Proposition::one_of(CandidateSet::from(first) | last.into()));
        tell_ends(first, last, out);
        let mut removals = Removals::of(step);
        if let Some(cell) = (first.cells | last.cells).single() {
            removals.tell(position.among(cell, DigitSet::ALL), out, |_, _| {
                text!("Either way {cell} is taken", cell)
            });
        }
        for gone in step.removed().iter() {
            removals.tell(gone.into(), out, |_, out| {
                let [one, other] = ends.map(|end| Self::why_against(end, gone, position, out));
                if one == other {
                    return text!(
                        "Either end rules out {gone}, because {one}",
                        gone = the(gone),
                        one
                    );
                }
                text!(
                    "The first end rules out {gone}, because {one}. The last does \
                     too, because {other}",
                    gone = the(gone),
                    one,
                    other
                )
            });
        }
        removals.finish(out);
    }
}
