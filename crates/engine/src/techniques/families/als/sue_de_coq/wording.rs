//! Tells a Sue de Coq by counting its cells and its digits.

use super::SueDeCoq;
use crate::board::{CLASSIC, CellSet, DigitSet, Position};
use crate::explain::words::{and, digit_list, joined, letter, number, packed};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::Removals;

const SET_LABELS: [&str; 2] = ["set A and its digits", "set B and its digits"];

impl Pattern for SueDeCoq {
    fn full_step(&self, position: &Position) -> Step {
        let [from_line, from_box] = self.removals(position);
        self.step(from_line | from_box)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { houses, core, wings: [a, b] } = *self;
        let digits = |cells| position.digits_in(cells);
        out.headline(text!(
            "{digits} in {core}",
            digits = digit_list(digits(core)),
            core = packed(core)
        ));
        let written = [core, a, b]
            .map(|cells| text!("({digits}){cells}", digits = digits(cells), cells = packed(cells)));
        out.notation(joined(written, ", "));
        out.gist(|| self.gist(position));
        self.introduce(position, out);
        self.tell_count(position, out);
        let mut removals = Removals::of(step);
        let used = self.used(position);
        for (side, seen) in self.removals(position).into_iter().enumerate() {
            removals.tell(seen, out, |_, out| {
                let held = position.among(core | self.wings[side], used[side]);
                out.claim_with(|| Proposition::each_digit_of(held));
                text!(
                    "In {house}, the crossing and set {name} hold {used}",
                    house = houses[side],
                    name = letter(side as u8),
                    used = and(used[side])
                )
            });
        }
        removals.finish(out);
    }
}

impl SueDeCoq {
    /// The digits that each set can use once, since the crossing lacks them.
    fn twice(&self, position: &Position) -> DigitSet {
        position.digits_in(self.wings[0]) & position.digits_in(self.wings[1])
    }

    fn introduce(&self, position: &Position, out: &mut ExplanationBuilder) {
        let Self { houses: [line, box_], core, .. } = *self;
        let contents = |cells: CellSet| position.among(cells, DigitSet::ALL);
        out.scene.label_houses(Role::Pattern, "line and box");
        out.scene.label(Role::Pattern, "crossing");
        out.scene.shade_cells(core, Role::Pattern);
        out.scene.mark(contents(core), Role::Pattern);
        out.claim_with(|| Proposition::each_cell_of(contents(core)));
        out.claim(Proposition::see(core, line.cells(&CLASSIC) | box_.cells(&CLASSIC)));
        out.say(text!(
            "Where {line} crosses {box_}, {core} have {digits} between them.",
            line,
            box_,
            core = and(core),
            digits = and(position.digits_in(core))
        ));
        for ((house, wing), index) in self.houses.into_iter().zip(self.wings).zip(0..) {
            let own = position.digits_in(wing);
            out.scene.shade_houses(house, Role::Pattern);
            out.scene.outline(wing, index);
            out.scene.label(Role::Set(index), SET_LABELS[usize::from(index)]);
            out.scene.mark(position.among(core | wing, own), Role::Set(index));
            out.claim_with(|| Proposition::each_cell_of(contents(wing)));
            out.claim(Proposition::see(wing, house.cells(&CLASSIC)));
            out.say(text!(
                "Add set {name} from {house}: {cells}, with only {own}.",
                name = letter(index),
                house,
                cells = and(wing),
                own = and(own)
            ));
        }
    }

    fn tell_count(&self, position: &Position, out: &mut ExplanationBuilder) {
        let [line, box_] = self.houses;
        let size = number(self.cells().len());
        let twice = self.twice(position);
        if out.has_pictures() {
            let once = position.among(self.cells(), !twice);
            for digit in once.digits() {
                out.claim(Proposition::all_see_each_other(once[digit]));
            }
            out.claim(Proposition::each_digit_of(once));
            for wing in self.wings {
                out.claim(Proposition::each_digit_of(position.among(wing, twice)));
            }
        }
        out.say(if twice.is_empty() {
            text!(
                "That makes {size} cells with {size} digits. No digit can be used twice, because \
                 its places all share {line} or {box_}. So every one of them is used.",
                size,
                line,
                box_
            )
        } else {
            text!(
                "That makes {size} cells with {count} digits. Each set can use {twice} once, and \
                 no other digit can be used twice, because its places all share {line} or {box_}. \
                 That is just enough for {size} cells, so all of them are used.",
                size,
                count = number(position.digits_in(self.cells()).len()),
                twice = and(twice),
                line,
                box_
            )
        });
    }

    fn gist(&self, position: &Position) -> Text {
        let [line, box_] = self.houses;
        let [in_line, in_box] = self.used(position).map(and);
        let twice = self.twice(position);
        let counting = if twice.is_empty() {
            Text::default()
        } else {
            text!(" (counting {twice} once for each set)", twice = and(twice))
        };
        text!(
            "The crossing and the two sets are {size} cells with {size} digits{counting}. None can \
             repeat, so all are used. That gives {line} its {in_line}, and {box_} its {in_box}, so \
             their other cells lose these.",
            size = number(self.cells().len()),
            counting,
            line,
            in_line,
            box_,
            in_box
        )
    }
}
