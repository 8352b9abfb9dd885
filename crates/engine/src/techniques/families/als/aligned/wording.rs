//! Tells an aligned exclusion, by trying each way to fill the base that uses a removed candidate.

use super::{Exclusion, excluded};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Position, Premise};
use crate::explain::words::{action, and, joined, or, packed, plural, shared_house};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::is;

impl Pattern for Exclusion {
    fn full_step(&self, position: &Position) -> Step {
        let premises = (self.base | self.witnesses).iter().map(Premise::Cell);
        Step::removing(excluded(position, self.base, self.witnesses), premises)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let base = self.base;
        out.headline(if base.len() == 2 {
            text!("Pair {base}", base = packed(base))
        } else {
            text!("Triple {base}", base = packed(base))
        });
        out.gist(|| self.gist(position, step));
        self.introduce(position, out);
        for target in step.removed().iter() {
            let others = base.without(target.cell);
            if let Some(last) = others.single() {
                self.refute(position, &[target], last, out);
            } else if let Some([next, last]) = others.pair() {
                self.refute_in_triple(position, target, [next, last], out);
            }
        }
        let ending = text!(
            "No way to fill the cells uses {those}, so {action}.",
            those = plural(step.remove.len(), "that candidate", "those candidates"),
            action = action(step)
        );
        out.conclude(step, ending);
    }
}

/// `r1c1 (1 or 2) and r1c5 (2 or 3)`.
fn with_digits(position: &Position, cells: CellSet) -> Text {
    and(cells
        .iter()
        .map(|cell| text!("{cell} ({digits})", cell, digits = or(position.digits(cell)))))
}

impl Exclusion {
    fn whole_base(&self) -> &'static str {
        if self.base.len() == 2 { "both" } else { "all three" }
    }

    fn gist(&self, position: &Position, step: &Step) -> Text {
        let digits_of =
            |cell| text!("the {digits} of {cell}", digits = and(position.digits(cell)), cell);
        let emptying = if self.witnesses.is_empty() {
            Text::default()
        } else {
            text!(
                ", or uses up all the digits of a cell that [sees] {all}: {digits}",
                all = self.whole_base(),
                digits = joined(self.witnesses.iter().map(digits_of), ", or ")
            )
        };
        text!(
            "Every way to fill {base} that uses {removed} removed [candidate] repeats a digit in a \
             [house]{emptying}. So no such way is possible.",
            base = and(self.base),
            removed = plural(step.remove.len(), "the", "a"),
            emptying
        )
    }

    fn introduce(&self, position: &Position, out: &mut ExplanationBuilder) {
        let Self { base, witnesses } = *self;
        let contents = |cells: CellSet| position.among(cells, DigitSet::ALL);
        out.scene.label(Role::Pattern, "filled together");
        out.scene.shade_cells(base, Role::Pattern);
        out.scene.mark(contents(base), Role::Pattern);
        out.claim_with(|| Proposition::each_cell_of(contents(base)));
        out.say(text!(
            "Look at the ways to fill {base} together.",
            base = with_digits(position, base)
        ));
        if witnesses.is_empty() {
            return;
        }
        out.scene.label(Role::Cause, "sees them all, and needs a digit");
        out.scene.shade_cells(witnesses, Role::Cause);
        out.scene.mark(contents(witnesses), Role::Cause);
        out.claim_with(|| Proposition::each_cell_of(contents(witnesses)));
        out.claim(Proposition::see(witnesses, base));
        out.say(text!(
            "They must leave a digit for {witnesses}, {which} [sees] {all}.",
            witnesses = with_digits(position, witnesses),
            which = plural(witnesses.len(), "which", "each of which"),
            all = self.whole_base()
        ));
    }

    /// Tells in one beat the digits of the next cell that fail at once, and then each other digit.
    fn refute_in_triple(
        &self,
        position: &Position,
        target: Candidate,
        [next, last]: [Cell; 2],
        out: &mut ExplanationBuilder,
    ) {
        let (failing, reasons) = self.obstacles(position, &[target], next);
        if failing == position.digits(next) {
            return self.refute(position, &[target], next, out);
        }
        if !failing.is_empty() {
            let sentence = text!(
                "If {target}, then {next} is not {failing}: {reasons}.",
                target = is(target.into()),
                next,
                failing = or(failing),
                reasons
            );
            say_ruled_out(&[target], position.among(next, failing), sentence, out);
        }
        for digit in position.digits(next) - failing {
            self.refute(position, &[target, next.with(digit)], last, out);
        }
    }

    /// Tells why these choices leave nothing for the cell.
    fn refute(
        &self,
        position: &Position,
        chosen: &[Candidate],
        cell: Cell,
        out: &mut ExplanationBuilder,
    ) {
        let given = and(chosen.iter().map(|&choice| is(choice.into())));
        let (_, reasons) = self.obstacles(position, chosen, cell);
        let sentence = text!("If {given}, nothing fits {cell}: {reasons}.", given, cell, reasons);
        say_ruled_out(chosen, position.among(cell, DigitSet::ALL), sentence, out);
    }

    /// The digits of the cell that cannot join these choices, and why.
    fn obstacles(&self, position: &Position, chosen: &[Candidate], cell: Cell) -> (DigitSet, Text) {
        let mut failing = DigitSet::EMPTY;
        let mut reasons = Vec::new();
        for digit in position.digits(cell) {
            if let Some(obstacle) = self.obstacle(position, chosen, cell.with(digit)) {
                failing.insert(digit);
                reasons.push(text!("{digit} would {obstacle}", digit, obstacle));
            }
        }
        (failing, joined(reasons, "; "))
    }

    fn obstacle(&self, position: &Position, chosen: &[Candidate], next: Candidate) -> Option<Text> {
        if let Some(other) = chosen.iter().find(|other| other.clashes_with(next, position.rules()))
        {
            return Some(text!(
                "repeat in {house}",
                house = shared_house(next.cell, other.cell, position.rules())?
            ));
        }
        let taken: DigitSet = chosen.iter().chain([&next]).map(|choice| choice.digit).collect();
        let emptied = self.witnesses.iter().find(|&cell| position.digits(cell).is_subset(taken))?;
        Some(text!("leave nothing for {emptied}", emptied))
    }
}

/// Says that the choices make these candidates false, in a picture that does not carry over.
fn say_ruled_out(
    chosen: &[Candidate],
    ruled_out: CandidateSet,
    sentence: Text,
    out: &mut ExplanationBuilder,
) {
    let marks = out.scene.candidates.clone();
    for &choice in chosen {
        out.scene.mark(choice, Role::AssumedTrue);
        out.suppose(Proposition::is(choice));
    }
    out.scene.mark(ruled_out, Role::AssumedFalse);
    out.claim(Proposition::none_of(ruled_out));
    for _ in chosen {
        out.end_supposition();
    }
    out.say(sentence);
    out.scene.candidates = marks;
}
