//! Tells why the targets of an exocet repeat its base, one digit at a time.

use super::shape::{Exocet, left_by};
use super::shortage::shortage;
use crate::board::{CLASSIC, CandidateSet, Digit, Position, Premise};
use crate::explain::words::{and, capital, houses, or, packed, plural};
use crate::explain::{ExplanationBuilder, Node, Role, Text, text};
use crate::proof::Proposition;
use crate::techniques::families::wording::mark_true;

impl Exocet {
    pub fn notation(&self) -> Text {
        text!(
            "({digits}){base}, targets {targets}",
            digits = self.digits(),
            base = packed(self.base),
            targets = self.targets_in_words()
        )
    }

    pub fn targets_in_words(&self) -> Text {
        and(self.targets.map(|target| packed(target.cells)))
    }

    pub fn tell_core(&self, position: &Position, out: &mut ExplanationBuilder) {
        out.scene.clear();
        self.draw_base_and_targets(position, &mut out.scene);
        out.claim(Proposition::each_cell_of(CandidateSet::of(self.base, self.digits())));
        out.say(text!(
            "The base, {base}, takes two of {digits}. Follow each of those digits to the targets, \
             {targets}.",
            base = and(self.base),
            digits = and(self.digits()),
            targets = self.targets_in_words()
        ));
        for target in self.targets {
            let Some(Premise::Digit(digit, house)) = target.lock else { continue };
            out.claim(Proposition::one_of(CandidateSet::of(target.cells, digit)));
            out.claim_with(|| {
                Proposition::at_most_one_of(position.among(target.cells, self.digits()))
            });
            out.say(text!(
                "{house} has its {digit} in {cells}, so those two cells have room for just one base \
                 digit, and count as one target.",
                house = capital(house),
                digit,
                cells = or(target.cells)
            ));
        }
        let plain = out.scene.clone();
        for digit in self.digits() {
            out.scene.candidates.clear();
            self.tell_digit(position, digit, out);
            out.scene = plain.clone();
        }
        self.claim_repetition(position, out);
        out.say("The base has two digits, and each needs a target. So the targets hold those two, one each.".into());
    }

    fn tell_digit(&self, position: &Position, digit: Digit, out: &mut ExplanationBuilder) {
        let counted = self.counted(digit);
        let holders = self.base & position.places(digit);
        let left = left_by(position, self.base, digit);
        let barred = position.among(counted.cells(&CLASSIC) - left, digit);
        let reached = self.reached(position, digit);
        out.suppose(Proposition::one_of(CandidateSet::of(holders, digit)));
        mark_true(Node { digit, cells: holders }, out);
        out.scene.mark(barred, Role::AssumedFalse);
        out.scene.shade_houses(counted, Role::Pattern);
        out.scene.label_houses(Role::Pattern, "needs the digit");
        out.claim(Proposition::none_of(barred));
        for house in counted {
            out.claim(Proposition::one_of(CandidateSet::of(left & house.cells(&CLASSIC), digit)));
        }
        let needs = text!(
            "{counted} {need} one",
            counted = houses(counted),
            need = plural(counted.len(), "still needs", "each still need")
        );
        out.say(if barred.is_empty() {
            text!("Suppose that {digit} is in the base. {needs}.", digit, needs = capital(needs))
        } else {
            text!(
                "Suppose that {digit} is in the base. That rules it out of {barred}, but {needs}.",
                digit,
                barred = and(barred.cells()),
                needs
            )
        });
        self.draw_count(position, digit, &mut out.scene);
        let shortage = shortage(digit, counted, left - self.target_cells());
        out.claim(Proposition::one_of(CandidateSet::of(reached, digit)));
        out.end_supposition();
        if reached.is_empty() {
            return out.say(text!("But {shortage}, and no target can help.", shortage));
        }
        mark_true(Node { digit, cells: reached }, out);
        out.say(text!(
            "Without the targets, {shortage}. So {reached} is {digit}.",
            shortage,
            reached = or(reached),
            digit
        ));
    }

    fn claim_repetition(&self, position: &Position, out: &mut ExplanationBuilder) {
        if !out.has_pictures() {
            return;
        }
        for target in self.targets {
            out.claim(Proposition::one_of(position.among(target.cells, self.digits())));
        }
        for digit in self.digits() {
            let in_targets = position.among(self.target_cells(), digit);
            let in_base = position.among(self.base, digit);
            out.claim_if(Proposition::one_of(in_targets), Proposition::one_of(in_base));
            out.claim(Proposition::at_most_one_of(in_targets));
        }
    }
}
