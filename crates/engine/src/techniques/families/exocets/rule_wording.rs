//! The words and claims for each rule of an exocet.

use super::grounds::Home;
use super::rules::Rule;
use super::setting::{Knowledge, Mirror, Setting};
use super::shortage::shortage;
use crate::board::{CLASSIC, Candidate, CandidateSet, CellSet, Digit, DigitSet, Premise};
use crate::explain::words::{and, capital, houses, joined, or, packed, plural};
use crate::explain::{ExplanationBuilder, Text, text};
use crate::proof::Proposition;

impl Setting<'_> {
    /// `the base`, with its cells if there are two.
    pub fn base(&self, index: usize) -> Text {
        match self.exocets {
            [_] => "the base".into(),
            both => text!("the base {cells}", cells = packed(both[index].base)),
        }
    }

    /// Claims the grounds of a rule, and gives them as a clause. `gone` is what it is used to remove.
    pub fn reason(
        &self,
        rule: Rule,
        known: &Knowledge,
        gone: CandidateSet,
        out: &mut ExplanationBuilder,
    ) -> Text {
        let lost = or(gone.digits());
        let claim_absent = |cells, out: &mut ExplanationBuilder| {
            out.claim(Proposition::none_of(CandidateSet::of(cells, gone.digits())));
        };
        match rule {
            Rule::Strangers(index) => {
                text!(
                    "The targets {targets} have no room for another digit",
                    targets = self.exocets[index].targets_in_words()
                )
            }
            Rule::NotInTargets(index) => {
                text!(
                    "No target is left to repeat the {lost} of {base}",
                    lost,
                    base = self.base(index)
                )
            }
            Rule::NotInBase(index) => {
                claim_absent(self.exocets[index].base, out);
                text!(
                    "{base} has no {lost} to give its targets",
                    base = capital(self.base(index)),
                    lost
                )
            }
            Rule::MirrorLacks(Mirror { target, cells, .. }) => {
                claim_absent(cells, out);
                text!("The [mirror] of {target} has no {lost}", target, lost)
            }
            Rule::Short(index, digit) => {
                let base = self.exocets[index].base;
                text!(
                    "With {digit} in {base}, {shortage}",
                    digit,
                    base = self.base(index),
                    shortage = shortage(digit, self.needy(digit, base), known.left_by(base, digit))
                )
            }
            Rule::Stuck(index, at) => self.why_stuck(index, at, known),
            Rule::TargetsDiffer(index) => {
                let own = self.settled_target(index, known).unwrap_or_default();
                out.claim(Proposition::one_of(own));
                text!(
                    "{cells} is {lost}, and the two targets differ",
                    cells = or(own.cells()),
                    lost
                )
            }
            Rule::MirrorCell(mirror) => {
                let own = known.live.at(mirror.target) & self.digits();
                let room = known.among(mirror.cells, own);
                out.claim(Proposition::one_of(room));
                text!(
                    "{target} is {own}, and in its [mirror] only {room} can repeat that",
                    target = mirror.target,
                    own = or(own),
                    room = and(room.cells())
                )
            }
            Rule::MirrorLock(mirror, lock) => {
                let own = known.live.at(mirror.target) & self.digits();
                let need = self.need(lock, known, out);
                out.claim(Proposition::one_of(CandidateSet::of(mirror.cells, own)));
                text!(
                    "{need}, and the other cell of that [mirror] takes the {own} of {target}",
                    need,
                    own = or(own),
                    target = mirror.target
                )
            }
            Rule::Certain(index) => self.pairs_in_words(index, known, out),
            Rule::Indispensable(index, digit) => {
                let (needy, places) = self.left_without(index, digit, known);
                text!(
                    "If {base} has no {digit}, neither have its targets, and then {shortage}",
                    base = self.base(index),
                    digit,
                    shortage = shortage(digit, needy, places)
                )
            }
            Rule::Taken(index) => {
                let other = self.exocets[1 - index].base;
                out.claim(Proposition::each_digit_of(CandidateSet::of(other, gone.digits())));
                text!(
                    "{other} has {taken}, and the bases share no digit",
                    other = capital(self.base(1 - index)),
                    taken = and(gone.digits())
                )
            }
            Rule::LeftOver(index) => {
                let other = self.exocets[1 - index].base;
                let absent = self.digits() - known.live.digits_in(other);
                out.claim(Proposition::none_of(CandidateSet::of(other, absent)));
                text!(
                    "{other} has no {absent}",
                    other = capital(self.base(1 - index)),
                    absent = or(absent)
                )
            }
            Rule::Seen(digit, home, cells) => {
                self.where_it_is(digit, home, known.among(cells, digit), out)
            }
            Rule::Covered(digit, home) => self.why_covered(digit, home, known, out),
            Rule::Need(premise) => self.need(premise, known, out),
            Rule::Hidden(house) => {
                let places = self.hidden_subset(house, known).unwrap_or_default();
                out.claim(Proposition::each_digit_of(places));
                text!(
                    "{house} can have {digits} only in {cells}, which they fill",
                    house = capital(house),
                    digits = and(places.digits()),
                    cells = and(places.cells())
                )
            }
            Rule::Agreement(index) => self.fillings_in_words(index, known, out),
        }
    }

    /// The clause that some digits are now known to be in a base.
    pub fn now_in_base(
        &self,
        index: usize,
        digits: DigitSet,
        out: &mut ExplanationBuilder,
    ) -> Text {
        out.claim(Proposition::each_digit_of(CandidateSet::of(self.exocets[index].base, digits)));
        text!(
            "{digits} {is} in {base}",
            digits = and(digits),
            is = plural(digits.len(), "is", "are"),
            base = self.base(index)
        )
    }

    fn why_stuck(&self, index: usize, at: Candidate, known: &Knowledge) -> Text {
        let Candidate { cell, digit } = at;
        let (needy, places) = self.left_with(index, at, known);
        let shortage = shortage(digit, needy, places);
        if self.exocets[index].base.contains(cell) {
            return text!("With {digit} in {cell}, {shortage}", digit, cell, shortage);
        }
        text!(
            "If {cell} is {digit}, then {base} has it too and the other target does not. Then {shortage}",
            cell,
            digit,
            base = self.base(index),
            shortage
        )
    }

    fn need(&self, premise: Premise, known: &Knowledge, out: &mut ExplanationBuilder) -> Text {
        let options = self.position.options(premise) & known.live;
        out.claim(Proposition::one_of(options));
        match premise {
            Premise::Cell(cell) if options.is_empty() => text!("No digit is left for {cell}", cell),
            Premise::Cell(cell) => {
                text!("{cell} can only be {digits}", cell, digits = or(options.digits()))
            }
            Premise::Digit(digit, house) if options.is_empty() => {
                text!("{house} has no place left for {digit}", house = capital(house), digit)
            }
            Premise::Digit(digit, house) => text!(
                "{house} can have its {digit} only in {cells}",
                house = capital(house),
                digit,
                cells = or(options.cells())
            ),
        }
    }

    fn pairs_in_words(
        &self,
        index: usize,
        known: &Knowledge,
        out: &mut ExplanationBuilder,
    ) -> Text {
        let pairs = self.pairs(index, known);
        let base = self.exocets[index].base;
        let takes = |&pair: &DigitSet| Proposition::each_digit_of(CandidateSet::of(base, pair));
        out.claim(Proposition::any_of(pairs.iter().map(takes)));
        if pairs.is_empty() {
            return text!(
                "No two digits are left that fit both {base} and its targets",
                base = self.base(index)
            );
        }
        text!(
            "{base} and its targets can agree only on {pairs}",
            base = capital(self.base(index)),
            pairs = joined(pairs.iter().map(|&pair| and(pair)), ", or on ")
        )
    }

    fn fillings_in_words(
        &self,
        index: usize,
        known: &Knowledge,
        out: &mut ExplanationBuilder,
    ) -> Text {
        let exocet = &self.exocets[index];
        let fillings = self.fillings(index, known);
        if fillings.is_empty() {
            return self.pairs_in_words(index, known, out);
        }
        let mut orders = Vec::from_iter(
            fillings.iter().map(|it| exocet.targets.map(|target| it.digits_in(target.cells))),
        );
        orders.sort_by_key(|order| order.map(DigitSet::bits));
        orders.dedup();
        let takes =
            |order: &[DigitSet; 2]| {
                let each = exocet.targets.iter().zip(order);
                Proposition::all_of(each.map(|(target, &digit)| {
                    Proposition::one_of(CandidateSet::of(target.cells, digit))
                }))
            };
        out.claim(Proposition::any_of(orders.iter().map(takes)));
        text!(
            "{targets} can repeat {base} only as {orders}",
            targets = and(exocet.targets.map(|it| packed(it.cells))),
            base = self.base(index),
            orders = joined(orders.iter().map(and), ", or as ")
        )
    }

    fn where_it_is(
        &self,
        digit: Digit,
        home: Home,
        holders: CandidateSet,
        out: &mut ExplanationBuilder,
    ) -> Text {
        let bases: CellSet = self.exocets_of(home).iter().map(|it| it.base).collect();
        let cells = or(holders.cells());
        out.claim(Proposition::one_of(holders));
        match home {
            Home::One(_) if holders.cells().is_subset(bases) => {
                text!("{cells} is {digit}", cells, digit)
            }
            Home::Either if holders.cells().is_subset(bases) => {
                text!("One base or the other has {digit}, in {cells}", digit, cells)
            }
            Home::One(index) => text!(
                "The {digit} of {base} is also in the target {cells}",
                digit,
                base = self.base(index),
                cells
            ),
            Home::Either => text!(
                "One base has {digit}, and so does one of its targets. That puts it in {cells}",
                digit,
                cells
            ),
        }
    }

    fn why_covered(
        &self,
        digit: Digit,
        home: Home,
        known: &Knowledge,
        out: &mut ExplanationBuilder,
    ) -> Text {
        let cover = self.best_cover(digit, home, known).unwrap_or_default();
        let places = self.other_places(digit, home, known);
        let mut counted = Vec::from_iter(self.exocets_of(home).iter().map(|it| it.counted(digit)));
        counted.dedup();
        for house in cover {
            out.claim(Proposition::one_of(CandidateSet::of(places & house.cells(&CLASSIC), digit)));
        }
        let lead = match home {
            Home::One(index) => text!("With {digit} in {base}", digit, base = self.base(index)),
            Home::Either => text!("Whichever base has {digit}", digit),
        };
        text!(
            "{lead}, its targets give {counted} only one {digit}. The rest must come from {cover}, \
             which {has} none to spare",
            lead,
            counted = joined(counted.into_iter().map(houses), ", or else "),
            digit,
            cover = houses(cover),
            has = plural(cover.len(), "has", "have")
        )
    }
}

impl Rule {
    /// What rules of its kind do, as a clause of the gist.
    pub fn in_brief(self) -> Option<&'static str> {
        Some(match self {
            Self::Strangers(_) => "the targets lose all other digits",
            Self::NotInTargets(_)
            | Self::NotInBase(_)
            | Self::TargetsDiffer(_)
            | Self::Agreement(_) => "base and targets keep only what they can agree on",
            Self::MirrorLacks(_) | Self::MirrorCell(_) | Self::MirrorLock(..) => {
                "a target's digit must fit in its mirror too"
            }
            Self::Short(..) | Self::Stuck(..) => {
                "a base digit is false wherever it would leave some house with no place for it"
            }
            Self::Indispensable(..) => {
                "a digit is sure to be in the base if those houses need it from a target"
            }
            Self::Seen(..) => {
                "a sure base digit goes from the cells that see the base or both targets"
            }
            Self::Covered(..) => "a sure base digit goes from the rest of its cover houses",
            Self::Certain(_)
            | Self::Taken(_)
            | Self::LeftOver(_)
            | Self::Need(_)
            | Self::Hidden(_) => return None,
        })
    }
}
