//! Lists a cage's combinations, strikes them out one by one, and draws the conclusions.

use super::caged::Caged;
use super::derivation::tell_derivation;
use crate::board::{
    CandidateSet, Cell, CellSet, Citation, Digit, DigitSet, DigitSets, Position, combinations,
};
use crate::explain::words::{and, capital, joined, number, or, packed, plural};
use crate::explain::{CardLine, ExplanationBuilder, Role, Text, text};
use crate::proof::Proposition;
use crate::techniques::families::wording::Removals;

/// The combinations of one cage as the reader has them.
pub struct Listing<'a> {
    pub cage: &'a Caged,
    position: &'a Position,
    all: Vec<DigitSet>,
    pub left: Vec<DigitSet>,
}

/// `1+5+9`, which cannot be taken for a number.
pub fn written(combination: DigitSet) -> Text {
    joined(combination, "+")
}

/// `1+5+9 or 2+4+9`.
pub fn any_of(combinations: &[DigitSet]) -> Text {
    or(combinations.iter().copied().map(written))
}

/// `1+5+9 and 2+4+9`.
pub fn each_of(combinations: &[DigitSet]) -> Text {
    and(combinations.iter().copied().map(written))
}

impl<'a> Listing<'a> {
    /// Begins with every combination that has the sum, and strikes out those that do not fit.
    /// A virtual cage's sum has been told already.
    pub fn in_full(cage: &'a Caged, position: &'a Position, out: &mut ExplanationBuilder) -> Self {
        let Some(total) = cage.total else {
            return Self::in_brief(cage, position, Role::Pattern, out);
        };
        let fits = |digits: &DigitSet| {
            digits.len() == cage.cells.len() && digits.is_subset(position.rules().digits())
        };
        let all = Vec::from_iter(DigitSets::adding_to(total).listed().into_iter().filter(fits));
        let mut listing = Self { cage, position, left: all.clone(), all };
        let opening = listing.opening(total, out);
        listing.show(out);
        let ways = any_of(&listing.all);
        let count = number(cage.cells.len());
        out.say(if listing.all.len() == 1 {
            text!(
                "{opening} The only [combination] of {count} digits for that is {ways}.",
                opening,
                count,
                ways
            )
        } else {
            text!(
                "{opening} The [combinations] of {count} digits for that are {ways}.",
                opening,
                count,
                ways = each_of(&listing.all)
            )
        });
        listing.strike_unfitting(out);
        listing
    }

    /// Says at once which combinations the candidates allow.
    pub fn in_brief(
        cage: &'a Caged,
        position: &'a Position,
        role: Role,
        out: &mut ExplanationBuilder,
    ) -> Self {
        if let Citation::Sum(derived) = &cage.citation {
            let shown = out.scene.clone();
            out.scene.clear();
            tell_derivation(derived, position, out);
            out.scene = shown;
        }
        let listing = Self { cage, position, all: cage.live.clone(), left: cage.live.clone() };
        out.scene.shade_cells(cage.cells, role);
        listing.show(out);
        out.say(text!(
            "By its [candidates], {name} can only be {ways}{rest}.",
            name = cage.name(position),
            ways = any_of(&cage.live),
            rest = if listing.placed().is_empty() { "" } else { " in its open cells" }
        ));
        listing
    }

    /// The digits that a real cage has already.
    fn placed(&self) -> CandidateSet {
        let cells = if self.cage.is_virtual() {
            CellSet::EMPTY
        } else {
            self.cage.citation.cells(self.position.rules())
        };
        *self.position.filled_set() & CandidateSet::of(cells, DigitSet::ALL)
    }

    /// The sentence that gives the total of the open cells.
    fn opening(&self, total: u32, out: &mut ExplanationBuilder) -> Text {
        let cells = self.cage.cells;
        let name = self.cage.name(self.position);
        if self.cage.is_virtual() {
            out.scene.clear();
            out.claim(Proposition::all_see_each_other(cells));
        }
        out.scene.label(
            Role::Pattern,
            if self.cage.is_virtual() { "cells of the sum" } else { "the cage" },
        );
        out.scene.shade_cells(cells, Role::Pattern);
        let placed = self.placed().digits();
        if self.cage.is_virtual() {
            text!("These cells [see] each other, so they make {total} as a [cage] would.", total)
        } else if placed.is_empty() {
            text!("{name} has {count} cells.", name = capital(name), count = number(cells.len()))
        } else {
            text!(
                "{name} has {placed} already, so {cells} must make {total}.",
                name = capital(name),
                placed = and(placed),
                cells = and(cells),
                total
            )
        }
    }

    /// Puts the list on the card, and claims that the cage has one of those that are left.
    pub fn show(&self, out: &mut ExplanationBuilder) {
        if out.has_pictures() {
            let line = |digits: &DigitSet| CardLine {
                // A long one cannot be taken for a number, and would make the card too wide.
                text: if digits.len() > 3 { digits.to_string() } else { written(*digits).into() },
                is_struck: !self.left.contains(digits),
            };
            out.scene.card = self.all.iter().map(line).collect();
            out.claim(Proposition::Combination(
                self.cage.cells,
                self.left.iter().copied().collect(),
            ));
        }
    }

    /// Strikes out the combinations that pass the test, and gives them. The caller says why.
    pub fn strike(
        &mut self,
        is_struck: impl Fn(DigitSet) -> bool,
        out: &mut ExplanationBuilder,
    ) -> Vec<DigitSet> {
        let struck = Vec::from_iter(self.left.extract_if(.., |digits| is_struck(*digits)));
        self.show(out);
        struck
    }

    fn strike_unfitting(&mut self, out: &mut ExplanationBuilder) {
        let position = self.position;
        let cells = self.cage.cells;
        let missing = !position.digits_in(cells);
        let lacked = self.left.iter().map(|&digits| digits & missing).collect::<DigitSet>();
        if !lacked.is_empty() {
            let struck = self.strike(|digits| digits.intersects(missing), out);
            out.say(text!(
                "{none} can be {lacked}, which rules out {struck}.",
                none = if cells.len() == 2 { "Neither cell" } else { "None of these cells" },
                lacked = or(lacked),
                struck = each_of(&struck)
            ));
        }
        while let Some(&unfitting) = self.left.iter().find(|it| !self.cage.live.contains(it)) {
            let is_short = |part: CellSet, digits: DigitSet| {
                (position.digits_in(part) & digits).len() < part.len()
            };
            let mut parts = (1..=cells.len()).flat_map(|size| combinations(cells, size));
            let part = parts.find(|&part| is_short(part, unfitting)).unwrap_or(cells);
            out.scene.mark(position.among(part, DigitSet::ALL), Role::Pattern);
            let struck = self.strike(|digits| digits == unfitting || is_short(part, digits), out);
            out.say(match part.single() {
                Some(cell) => text!(
                    "{cell} can only be {digits}, which rules out {struck}.",
                    cell,
                    digits = or(position.digits(cell)),
                    struck = each_of(&struck)
                ),
                None => text!(
                    "{part} cannot {all} take a digit of {struck}, which rules {that} out.",
                    part = and(part),
                    all = if part.len() == 2 { "both" } else { "all" },
                    that = plural(struck.len(), "it", "them"),
                    struck = any_of(&struck)
                ),
            });
            out.scene
                .candidates
                .retain(|(at, role)| *role != Role::Pattern || !part.contains(at.cell));
        }
    }

    /// Tells the removals that follow from the combinations that are left.
    pub fn conclude(&self, removals: &mut Removals, out: &mut ExplanationBuilder) {
        let outcome = self.cage.outcome(&self.left, self.position);
        let unused = !self.left.iter().copied().collect::<DigitSet>();
        removals.tell(
            outcome.inside & CandidateSet::of(self.cage.cells, unused),
            out,
            |gone, out| {
                self.show(out);
                match self.left[..] {
                    [only] => text!("These cells hold {only} in some order", only = and(only)),
                    _ => text!(
                        "No combination that is left has {digits}",
                        digits = or(gone.digits())
                    ),
                }
            },
        );
        for cell in outcome.inside.cells() {
            let own = CandidateSet::of(cell, outcome.inside.at(cell));
            removals.tell(own, out, |gone, _| self.why_not_there(cell, gone.digits()));
        }
        let used = self.cage.used_by(&self.left, self.position);
        for digit in outcome.outside.digits() {
            removals.tell(CandidateSet::of(outcome.outside[digit], digit), out, |gone, out| {
                self.why_required(digit, used[digit], gone.cells(), out)
            });
        }
    }

    fn why_not_there(&self, cell: Cell, digits: DigitSet) -> Text {
        let others = self.cage.cells.without(cell);
        let rests = |digit: Digit| {
            let with_it = self.left.iter().filter(move |it| it.contains(digit));
            with_it.map(move |it| it.without(digit))
        };
        text!(
            "Putting {digits} in {cell} would leave {rests} for {others}, which {they} cannot take",
            digits = or(digits),
            cell,
            rests = or(digits.iter().flat_map(rests).map(written)),
            others = and(others),
            they = plural(others.len(), "it", "they")
        )
    }

    fn why_required(
        &self,
        digit: Digit,
        places: CellSet,
        seeing: CellSet,
        out: &mut ExplanationBuilder,
    ) -> Text {
        out.scene.label(Role::OneIsTrue, "the cage needs one of these");
        out.scene.mark(CandidateSet::of(places, digit), Role::OneIsTrue);
        out.claim(Proposition::one_of(CandidateSet::of(places, digit)));
        out.claim(Proposition::see(seeing, places));
        text!(
            "{each} has a {digit}, which goes in {places}. A cell that [sees] {all} cannot have it",
            each = if self.left.len() == 1 {
                any_of(&self.left)
            } else {
                "Every combination that is left".into()
            },
            digit,
            places = or(places),
            all = ["it", "both", "all of them"][places.len().clamp(1, 3) - 1]
        )
    }

    /// `r1c123 = 159|168`, as experts write it.
    pub fn notation(&self) -> Text {
        let cells = packed(self.cage.cells);
        text!("{cells} = {ways}", cells, ways = joined(&self.left, "|"))
    }
}
