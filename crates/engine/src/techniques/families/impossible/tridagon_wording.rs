//! Tells why three digits cannot go round the four boxes of a tridagon.

use super::tridagon::{DIAGONALS, Tridagon};
use crate::board::{CLASSIC, CandidateSet, Cell, House, HouseKind, HouseSet, Position};
use crate::explain::words::{and, digit_list, houses, joined, packed};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::Proposition;
use crate::techniques::arguments::guardians::{Banned, Guarded};

/// The orders of three digits: those that run forwards, and those that run backwards.
fn directions() -> [&'static [[usize; 3]]; 2] {
    [&DIAGONALS[..3], &DIAGONALS[3..]]
}

/// A box's three cells, taken row by row or column by column.
#[derive(Clone, Copy)]
struct Reading {
    house: House,
    by: HouseKind,
}

impl Tridagon {
    fn all_boxes(&self) -> HouseSet {
        HouseSet::from_iter(self.boxes)
    }

    /// That the digits run forwards in this reading, and that they run backwards.
    fn runs(&self, Reading { house, by }: Reading) -> [Proposition; 2] {
        let digits = Vec::from_iter(self.digits);
        let own = self.cells & house.cells(&CLASSIC);
        let cells: Vec<Cell> =
            by.houses().iter().flat_map(|line| line.cells(&CLASSIC) & own).collect();
        let in_order = |order: &[usize; 3]| {
            let is = |(cell, &place): (&Cell, &usize)| Proposition::is(cell.with(digits[place]));
            Proposition::all_of(cells.iter().zip(order).map(is))
        };
        directions().map(|orders| Proposition::any_of(orders.iter().map(in_order)))
    }

    /// Claims that two readings run the same way, or else that they run opposite ways.
    fn claim_runs(&self, readings: [Reading; 2], are_alike: bool, out: &mut ExplanationBuilder) {
        if !out.has_pictures() {
            return;
        }
        let [first, mut second] = readings.map(|reading| self.runs(reading));
        if !are_alike {
            second.reverse();
        }
        let both = first.into_iter().zip(second).map(|(a, b)| Proposition::all_of([a, b]));
        out.claim(Proposition::any_of(both));
    }

    fn tell_directions(&self, out: &mut ExplanationBuilder) {
        let digits = Vec::from_iter(self.digits);
        let order = |places: &[usize; 3]| joined(places.map(|place| digits[place]), "");
        let [forwards, backwards] =
            directions().map(|orders| joined(orders.iter().map(order), ", "));
        if out.has_pictures() {
            for house in self.boxes {
                out.claim(Proposition::any_of(self.runs(Reading { house, by: HouseKind::Row })));
            }
        }
        out.say(text!(
            "Each box would have all three digits, running either forwards ({forwards}) or \
             backwards ({backwards}).",
            forwards,
            backwards
        ));
    }

    fn tell_neighbours(&self, out: &mut ExplanationBuilder) {
        let [top_left, top_right, bottom_right, bottom_left] = self.boxes;
        let in_bands = [[top_left, top_right], [bottom_left, bottom_right]];
        let in_stacks = [[top_left, bottom_left], [top_right, bottom_right]];
        out.scene.label_houses(Role::Cause, "run the same way");
        for (pairs, by, reading) in [
            (in_bands, HouseKind::Row, "from top to bottom"),
            (in_stacks, HouseKind::Column, "from left to right"),
        ] {
            for pair in pairs {
                self.claim_runs(pair.map(|house| Reading { house, by }), true, out);
            }
            let [first, second] = pairs.map(HouseSet::from_iter);
            out.scene.shade_houses(first, Role::Cause);
            out.say(text!(
                "Read {reading}, {first} would run the same way, since opposite ways put a digit \
                 twice in some {line}. So would {second}.",
                reading,
                first = houses(first),
                line = by.word(),
                second = houses(second)
            ));
            out.scene.houses.clear();
        }
    }

    fn tell_slopes(&self, out: &mut ExplanationBuilder) {
        let keeping = self.all_boxes() - self.reversing;
        let claim_slopes = |boxes: HouseSet, are_alike, out: &mut ExplanationBuilder| {
            for house in boxes {
                let readings = [HouseKind::Row, HouseKind::Column].map(|by| Reading { house, by });
                self.claim_runs(readings, are_alike, out);
            }
        };
        out.scene.shade_houses(keeping, Role::Pattern);
        out.scene.label_houses(Role::Pattern, "slopes down to the right");
        claim_slopes(keeping, true, out);
        out.say(text!(
            "In {boxes} the cells slope down to the right, wrapping round at the edge. There both \
             readings run the same way.",
            boxes = houses(keeping)
        ));
        out.scene.shade_houses(self.reversing, Role::Cause);
        out.scene.label_houses(Role::Cause, "slopes down to the left");
        claim_slopes(self.reversing, false, out);
        out.say(text!(
            "In {boxes} they slope down to the left, so there the two readings run opposite ways.",
            boxes = houses(self.reversing)
        ));
    }
}

impl Banned for Tridagon {
    fn headline(&self, _: &Guarded) -> Text {
        text!(
            "{digits} in {boxes}",
            digits = digit_list(self.digits),
            boxes = houses(self.all_boxes())
        )
    }

    fn notation(&self, guarded: &Guarded) -> Text {
        guarded.written_as_impossible()
    }

    fn in_brief(&self, _: &Guarded) -> Text {
        let odd = if self.reversing.has_several() {
            self.all_boxes() - self.reversing
        } else {
            self.reversing
        };
        text!(
            "The twelve cells cannot hold only {digits}: the order of these would pass from box to \
             box and come back reversed, because {odd} slopes the other way from the rest.",
            digits = and(self.digits),
            odd = houses(odd)
        )
    }

    fn tell(&self, position: &Position, guarded: &Guarded, out: &mut ExplanationBuilder) {
        guarded.draw(position, "tridagon", &mut out.scene);
        out.suppose(Proposition::none_of(guarded.guardians));
        out.claim(Proposition::each_cell_of(CandidateSet::of(self.cells, self.digits)));
        out.say(text!(
            "In each of {boxes}, three cells lie on different rows and columns: {cells}. Suppose \
             that all twelve held only {digits}.",
            boxes = houses(self.all_boxes()),
            cells = joined(
                self.all_boxes().iter().map(|it| packed(self.cells & it.cells(&CLASSIC))),
                "; "
            ),
            digits = and(self.digits)
        ));
        self.tell_directions(out);
        self.tell_neighbours(out);
        self.tell_slopes(out);
        out.claim(Proposition::CONTRADICTION);
        out.say(text!(
            "So on the way round the four boxes the direction would turn {turns}, and come back as \
             its own opposite. That cannot be.",
            turns = if self.reversing.has_several() { "three times" } else { "once" }
        ));
        out.end_supposition();
    }
}
