//! Tells a count: its truths, its links, and what is left no room.

use super::groups::{by_houses, cells_of};
use super::{Count, draw_count, layers};
use crate::board::{
    CLASSIC, CandidateSet, CellSet, DigitSet, HouseKind, HouseSet, Position, Premise,
};
use crate::explain::words::{and, capital, codes, houses, joined, or, packed, plural};
use crate::explain::{ExplanationBuilder, Text, text};
use crate::proof::{Proposition, Step, Tally};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::Removals;

/// `r24+c9`. Without the sign, rows and columns would read as cells.
fn listed(houses: HouseSet) -> Text {
    let kinds = HouseKind::MAIN.map(|kind| houses & kind.houses());
    joined(kinds.into_iter().filter(|it| !it.is_empty()).map(codes), "+")
}

fn written(premises: &[Premise]) -> Text {
    let in_houses = |(digits, at)| text!("({digits}){houses}", digits, houses = listed(at));
    let mut pieces = Vec::from_iter(by_houses(premises).into_iter().map(in_houses));
    let cells = cells_of(premises);
    if !cells.is_empty() {
        pieces.push(packed(cells));
    }
    joined(pieces, " ")
}

impl Count {
    pub fn notation(&self) -> Text {
        text!(
            "{truths} covered by {links}",
            truths = written(&self.truths),
            links = written(&self.links)
        )
    }

    /// Claims that each truth has a true option.
    pub fn claim_truths(&self, position: &Position, out: &mut ExplanationBuilder) {
        for truth in &self.truths {
            out.claim(Proposition::one_of(position.options(*truth)));
        }
    }

    /// Claims that every link is used.
    pub fn claim_balance(&self, position: &Position, out: &mut ExplanationBuilder) {
        if out.has_pictures() {
            let options = |all: &[Premise]| all.iter().map(|it| position.options(*it)).collect();
            let tally = Tally { truths: options(&self.truths), links: options(&self.links) };
            out.claim(Proposition::Balanced(tally));
        }
    }

    fn tell_truths(&self, position: &Position, out: &mut ExplanationBuilder) {
        let count = self.truths.len();
        let cells = self.cells();
        let need =
            |(digits, at)| text!("{digits} in {houses}", digits = and(digits), houses = houses(at));
        let mut needs = Vec::from_iter(by_houses(&self.truths).into_iter().map(need));
        draw_count(position, &self.truths, &[], &mut out.scene);
        self.claim_truths(position, out);
        if needs.is_empty() {
            return out.say(text!(
                "Each of the cells {cells} must take a digit. That is {count} [truths].",
                cells = packed(cells),
                count
            ));
        }
        if !cells.is_empty() {
            needs.push(text!("a digit in each of {cells}", cells = packed(cells)));
        }
        out.say(text!(
            "These must all be placed: {needs}. That is {count} [truths].",
            needs = joined(needs, "; "),
            count
        ));
    }

    fn tell_links(&self, position: &Position, out: &mut ExplanationBuilder) {
        let [options, twice, ..] = layers(position, &self.truths);
        let cells = self.linked_cells();
        let mut counted = Vec::from_iter(cells.iter().map(Premise::Cell));
        if !cells.is_empty() {
            draw_count(position, &self.truths, &counted, &mut out.scene);
            out.say(text!(
                "Some of their candidates lie in {cells}. A cell has room for one digit, which \
                 makes {count} {links}.",
                cells = packed(cells),
                count = cells.len(),
                links = links(cells.len())
            ));
        }
        for (digits, at) in by_houses(&self.links) {
            let earlier = counted.len();
            for digit in digits {
                counted.extend(at.iter().map(|house| Premise::Digit(digit, house)));
            }
            let is_partial = cells.iter().any(|cell| options.at(cell).intersects(digits));
            let elsewhere = CandidateSet::of(CellSet::ALL - at.cells(&CLASSIC) - cells, digits);
            draw_count(position, &self.truths, &counted, &mut out.scene);
            out.claim(Proposition::none_of(options & elsewhere));
            let more = counted.len() - earlier;
            let which = text!(
                "{their} {digits} all lie in {houses}",
                their = if is_partial { "Their other" } else { "Their" },
                digits = and(digits.iter().map(|digit| text!("{digit}s", digit))),
                houses = houses(at)
            );
            out.say(if earlier == 0 {
                text!(
                    "{which}. A house has room for each digit once, which makes {more} {links}.",
                    which,
                    more,
                    links = links(more)
                )
            } else {
                text!(
                    "{which}: {more} more, which makes {total}.",
                    which,
                    more,
                    total = counted.len()
                )
            });
        }
        if !twice.is_empty() {
            out.say(text!(
                "A marked digit in {cells} can meet two truths at once, but it uses up two links too.",
                cells = or(twice.cells())
            ));
        }
    }

    /// The removals in linked cells, those in linked houses, and those that would use two links.
    fn sorted_by_cause(&self, position: &Position, gone: CandidateSet) -> [CandidateSet; 3] {
        let overused = gone & self.options(position);
        let in_cells = (gone - overused) & CandidateSet::of(self.linked_cells(), DigitSet::ALL);
        [in_cells, gone - overused - in_cells, overused]
    }

    /// Ends with what a balanced count removes, giving each kind of removal its own reason.
    pub fn conclude(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let [in_cells, in_houses, overused] = self.sorted_by_cause(position, step.removed());
        let reasons = [
            (in_cells, "Each linked cell takes one of the marked digits"),
            (in_houses, "Each linked house gets its digit inside the pattern"),
            (overused, "A candidate in two links would use up one too many"),
        ];
        let mut removals = Removals::of(step);
        for (part, why) in reasons {
            removals.tell(part, out, |_, _| why.into());
        }
        removals.finish(out);
    }

    /// The last sentence of a gist: what goes once every link is known to be used.
    pub fn upshot(&self, position: &Position, step: &Step) -> Text {
        let [in_cells, in_houses, overused] = self.sorted_by_cause(position, step.removed());
        let effects = [
            (in_houses, "a linked digit goes from the rest of its house"),
            (in_cells, "a linked cell loses its other digits"),
            (overused, "a candidate in two links is false"),
        ];
        let effects = effects.into_iter().filter(|(gone, _)| !gone.is_empty());
        text!(
            "So the truths use up every link: {effects}.",
            effects = and(effects.map(|(_, effect)| effect))
        )
    }

    fn gist(&self, position: &Position, step: &Step) -> Text {
        let count = self.truths.len();
        let needs = by_houses(&self.truths);
        let truths = if needs.is_empty() {
            text!("The {count} shaded cells each need a digit", count)
        } else {
            text!(
                "{houses} still need {digits}",
                houses = capital(houses(needs.iter().map(|&(_, at)| at).collect())),
                digits = and(DigitSet::from_iter(needs.iter().map(|&(digits, _)| digits)))
            )
        };
        text!(
            "{truths}: {count} [truths]. All their candidates lie in {count} [links], each with room \
             for one: {kinds}. {upshot}",
            truths,
            count,
            kinds = self.links_by_kind(),
            upshot = self.upshot(position, step)
        )
    }

    /// `8 in rows and 8 in columns`.
    fn links_by_kind(&self) -> Text {
        let in_kind = |kind: HouseKind| {
            let is_of_kind =
                |link: &&Premise| matches!(link, Premise::Digit(_, it) if it.kind() == kind);
            (self.links.iter().filter(is_of_kind).count(), kind.plural())
        };
        let counts = HouseKind::MAIN.map(in_kind).into_iter();
        let counts = counts.chain([(self.linked_cells().len(), "cells")]);
        and(counts
            .filter(|&(count, _)| count > 0)
            .map(|(count, kind)| text!("{count} in {kind}", count, kind)))
    }
}

fn links(count: usize) -> Text {
    Text::with_terms(plural(count, "[link]", "[links]"))
}

impl Pattern for Count {
    fn full_step(&self, position: &Position) -> Step {
        self.step(position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let count = self.truths.len();
        out.headline(text!("{count} truths, {count} links", count));
        out.notation(self.notation());
        out.gist(|| self.gist(position, step));
        self.tell_truths(position, out);
        self.tell_links(position, out);
        self.claim_balance(position, out);
        out.say(text!(
            "So {count} truths must be met from just {count} links, and every link is used.",
            count
        ));
        self.conclude(position, step, out);
    }
}
