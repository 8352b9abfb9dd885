//! Tells how a pattern's guardians act as one cell of a subset.

use super::Guarded;
use super::wording::Ending;
use crate::board::{CandidateSet, CellSet, DigitSet, House, Position};
use crate::explain::words::{and, capital, houses, number, or, packed, plural};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::Proposition;

pub struct Subset<'a> {
    pub guarded: &'a Guarded,
    pub house: House,
    /// Those that it takes in, besides the cells with guardians.
    pub cells: CellSet,
    /// The digits of a hidden subset. A naked one has none.
    pub hidden: DigitSet,
}

impl Subset<'_> {
    /// What it adds to the notation of the pattern.
    pub fn notation(&self, position: &Position) -> Text {
        let (digits, cells) = if self.hidden.is_empty() {
            (position.digits_in(self.cells), self.cells)
        } else {
            (self.hidden, position.among(self.house.cells(position.rules()), self.hidden).cells())
        };
        text!(" with [[({digits}){cells}]]", digits, cells = packed(cells))
    }

    pub fn tell(&self, position: &Position, out: &mut ExplanationBuilder) -> Ending {
        out.scene.shade_houses(self.house, Role::Cause);
        out.scene.label_houses(Role::Cause, "house of the subset");
        if self.hidden.is_empty() {
            self.tell_naked(position, out)
        } else {
            self.tell_hidden(position, out)
        }
    }

    fn tell_naked(&self, position: &Position, out: &mut ExplanationBuilder) -> Ending {
        let Self { guarded, house, cells, .. } = *self;
        let partners = position.among(cells, DigitSet::ALL);
        let members = guarded.guardians | partners;
        let shared = members.cells().shared_houses(position.rules());
        out.claim(Proposition::one_of(guarded.guardians));
        out.claim(Proposition::see(guarded.roof, house.cells(position.rules())));
        out.say(text!(
            "These cells lie in {house}, so there the guardians act as one cell that is {extras}.",
            house,
            extras = or(guarded.guardians.digits())
        ));
        out.scene.shade_houses(shared, Role::Cause);
        out.scene.shade_cells(cells, Role::Cause);
        out.scene.mark(partners, Role::Cause);
        out.scene.label(Role::Cause, "rest of the naked subset");
        let subset = text!(
            "{cells}, that makes {count} cells with only {digits}",
            cells = and(cells),
            count = number(members.digits().len()),
            digits = and(members.digits())
        );
        out.claim(Proposition::each_cell_of(partners));
        out.say(text!("With {subset}: a naked [subset].", subset));
        out.claim(Proposition::each_digit_of(members));
        let reason = text!("They use up these digits in {houses}", houses = houses(shared));
        let in_brief = text!("With {subset}. {reason}.", subset, reason);
        Ending { reason, in_brief }
    }

    fn tell_hidden(&self, position: &Position, out: &mut ExplanationBuilder) -> Ending {
        let Self { guarded, house, cells, hidden } = *self;
        let places = position.among(house.cells(position.rules()), hidden);
        let kept = CandidateSet::of(cells, hidden);
        out.scene.shade_cells(cells, Role::Cause);
        out.scene.mark(places & kept, Role::Cause);
        out.scene.label(Role::Cause, "rest of the hidden subset");
        let confined = text!(
            "{house} can have {hidden} only in {places}",
            house = capital(house),
            hidden = and(hidden),
            places = and(places.cells())
        );
        out.claim(Proposition::each_digit_of(places));
        out.say(text!("{confined}.", confined));
        out.claim(Proposition::each_cell_of(kept));
        out.say(text!(
            "One of {roof} takes a guardian, which leaves just {count} cells for these {count} \
             digits. So {cells} must {take} one of them.",
            roof = and(guarded.roof),
            count = number(hidden.len()),
            cells = and(cells),
            take = plural(cells.len(), "take", "each take")
        ));
        Ending {
            reason: "That leaves no room for another digit".into(),
            in_brief: text!(
                "{confined}, and a guardian takes one of those cells. The others are all needed for \
                 these digits, so nothing else fits in {cells}.",
                confined,
                cells = or(cells)
            ),
        }
    }
}
