//! Tells a chute remote pair.

use super::Chute;
use crate::board::{CLASSIC, CandidateSet, Digit, Position, Premise};
use crate::explain::words::{action, and, capital, digit_list, houses, joined, or, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wings::introduce_twins;
use crate::techniques::families::wording::{conclude_by_sight, one_of_is, sight_gist};

impl Pattern for Chute {
    fn full_step(&self, position: &Position) -> Step {
        self.step(position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { third_box, missing, .. } = *self;
        let twins = self.cells();
        let digits = position.digits_in(twins);
        out.headline(text!(
            "{digits} in {twins}",
            digits = digit_list(digits),
            twins = packed(twins)
        ));
        let confined = missing
            .iter()
            .map(|digit| text!(" {premise}", premise = Premise::Digit(digit, third_box)));
        out.notation(text!(
            "({digits}){twins}{confined}",
            digits,
            twins = packed(twins),
            confined = joined(confined, "")
        ));
        introduce_twins(position, twins, out);
        self.tell_unseen(position, out);
        for digit in missing {
            for other in digits.without(digit) {
                self.tell_not_both(position, digit, other, out);
            }
        }
        let Some(other) = (digits - missing).single() else {
            return self.conclude_from_both(position, step, out);
        };
        out.gist(|| {
            text!(
                "Every place for {missing} in {third_box} [sees] one of the twins, so they cannot \
                 both be {missing}. {ending}",
                missing = or(missing),
                third_box,
                ending = sight_gist(other, twins)
            )
        });
        let holders = Node { digit: other, cells: twins };
        out.scene.label(Role::OneIsTrue, "at least one is true");
        out.scene.mark(holders, Role::OneIsTrue);
        conclude_by_sight(step, holders, out);
    }
}

impl Chute {
    fn tell_unseen(&self, position: &Position, out: &mut ExplanationBuilder) {
        let Self { third_box, unseen, missing, .. } = *self;
        out.scene.label_houses(Role::Cause, "third box");
        out.scene.shade_houses(third_box, Role::Cause);
        out.scene.label(Role::Exception, "sees neither twin");
        out.scene.shade_cells(unseen, Role::Exception);
        out.scene.mark(CandidateSet::of(unseen & position.open(), missing), Role::Exception);
        for (twin, line) in self.twins.into_iter().zip(self.lines) {
            out.claim(Proposition::see(twin, third_box.cells(&CLASSIC) & line.cells(&CLASSIC)));
        }
        out.claim(Proposition::none_of(CandidateSet::of(unseen, missing)));
        out.say(text!(
            "Every cell of {third_box} [sees] one of them, except for {unseen}. None of those \
             three can be {missing}.",
            third_box,
            unseen = and(unseen),
            missing = or(missing)
        ));
    }

    fn tell_not_both(
        &self,
        position: &Position,
        digit: Digit,
        other: Digit,
        out: &mut ExplanationBuilder,
    ) {
        let places = position.places_in(digit, self.third_box);
        let holders = Node { digit: other, cells: self.cells() };
        out.scene.label(Role::Cause, "place in the third box");
        out.scene.mark(CandidateSet::of(places, digit), Role::Cause);
        for (twin, line) in self.twins.into_iter().zip(self.lines) {
            let seen = Node { digit, cells: places & line.cells(&CLASSIC) };
            if !seen.cells.is_empty() {
                out.scene.link(twin.with(digit), seen, LinkKind::Weak);
            }
        }
        if out.has_pictures() {
            let both = Proposition::each_cell_of(CandidateSet::of(self.cells(), digit));
            out.claim_if(
                both,
                Proposition::none_of(CandidateSet::of(self.third_box.cells(&CLASSIC), digit)),
            );
            out.claim(Proposition::one_of(CandidateSet::of(places, digit)));
            out.claim(Proposition::one_of(holders));
        }
        out.say(text!(
            "If both were {digit}, they would leave {third_box} no place for its {digit}. So \
             {holders}.",
            digit,
            third_box = self.third_box,
            holders = one_of_is(holders)
        ));
    }

    /// The last beats where both digits are missing, so that the twins differ.
    fn conclude_from_both(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { third_box, missing, .. } = *self;
        let twins = self.cells();
        let seeing_both = step.removed().cells() & twins.common_peers(&CLASSIC);
        let lines = houses(self.lines.into_iter().collect());
        let is_by_sight = seeing_both == step.removed().cells();
        out.gist(|| {
            let reach = if is_by_sight {
                text!("So a cell that sees both can be neither.")
            } else {
                text!(
                    "Each twin's line gets the other digit in that box. So a cell that sees \
                     both, or lies elsewhere in {lines}, can be neither.",
                    lines
                )
            };
            text!(
                "Every place for {missing} in {third_box} [sees] one of the twins, so they cannot \
                 be alike, and hold one each. {reach}",
                missing = and(missing),
                third_box,
                reach
            )
        });
        let action = action(step);
        if is_by_sight {
            out.claim(Proposition::see(seeing_both, twins));
            let ending =
                text!("A cell that [sees] both can be neither digit, so {action}.", action);
            return out.conclude(step, ending);
        }
        for (twin, line) in self.twins.into_iter().zip(self.lines) {
            let cells = (line.cells(&CLASSIC) & third_box.cells(&CLASSIC)).with(twin);
            out.claim_with(|| Proposition::each_digit_of(position.among(cells, missing)));
        }
        out.say(text!(
            "{third_box} cannot have a twin's digit in line with that twin, and must have it in \
             line with the other. So {lines} each get both {missing} from a twin and that box.",
            third_box = capital(third_box),
            lines,
            missing = and(missing)
        ));
        out.claim(Proposition::see(seeing_both, twins));
        let ending = text!(
            "No other cell of those [lines] can be either digit, nor can one that [sees] both \
             twins, so {action}.",
            action
        );
        out.conclude(step, ending);
    }
}
