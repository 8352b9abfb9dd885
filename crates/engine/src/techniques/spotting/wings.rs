//! Looking for the wings that turn on a pivot.

use super::figure::{FalseLead, Figure};
use super::phrases::{
    Flaw, WholeBoard, commonest, idle, mildest, only_cells, pattern, spoiled, spoils,
};
use super::phrases::{two_candidate_cells, whole_cells, wrong_count};
use crate::board::{Cell, CellSet, DigitSet, Position, Premise, combinations};
use crate::explain::words::{and, number, or};
use crate::explain::{Beat, Role, Scene, text};
use crate::proof::Step;
use crate::techniques::families::wording::contents;

/// The faults of cells that have a digit too many, before those of its places are counted.
const EXTRA_DIGIT: usize = 10;

/// A pivot with its wings.
pub struct Pivoted {
    /// How many digits the pattern has, which is also how many cells.
    pub digits: usize,
    /// The most candidates that its pivot has.
    pub in_pivot: usize,
}

impl Pivoted {
    /// Whether its wings may have more than two candidates.
    fn is_large(&self) -> bool {
        self.digits > 3
    }

    /// The cells near enough to the pivot, in place and in digits, to be a wing.
    fn wings(&self, position: &Position, pivot: Cell) -> CellSet {
        let own = position.digits(pivot);
        (position.bivalue_cells() & pivot.peers(position.rules())).filter(|wing| {
            let shared = (position.digits(wing) & own).len();
            if own.len() == 2 { shared == 1 } else { shared > 0 }
        })
    }

    fn pivots(&self, position: &Position) -> CellSet {
        let sizes = self.in_pivot.min(3)..=self.in_pivot;
        position.open().filter(|cell| {
            sizes.contains(&position.digits(cell).len())
                && self.wings(position, cell).len() >= self.digits - 1
        })
    }

    fn scene(position: &Position, pivot: Cell, wings: CellSet) -> Scene {
        (whole_cells(position, wings).with_cells(pivot, Role::Cause))
            .with_marks(position.among(pivot, DigitSet::ALL), Role::Cause)
            .with_label(Role::Cause, "pivot")
            .with_label(Role::Pattern, "wing")
    }

    fn flaw(&self, position: &Position, pivot: Cell, wings: CellSet) -> Option<Flaw> {
        let cells = wings.with(pivot);
        let scene = Self::scene(position, pivot, wings);
        let blind = wings - pivot.peers(position.rules());
        if !blind.is_empty() {
            let sentence = text!(
                "One cell, the [pivot], must [see] all the others. {pivot} does not see {blind}.",
                pivot,
                blind = or(blind)
            );
            return Some(Flaw::new(
                3 * EXTRA_DIGIT + blind.len(),
                Beat::new(sentence, scene.with_cells(blind, Role::Exception)),
            ));
        }
        let digits = position.digits_in(cells);
        let kept = commonest(position, cells, self.digits);
        if digits != kept {
            let extra = position.among(cells, digits - kept);
            let sentence = text!(
                "These cells hold {count} digits between them ({digits}), and it takes just \
                 {allowed}. {spoils}",
                count = number(digits.len()),
                digits = and(digits),
                allowed = number(self.digits),
                spoils = spoils(extra)
            );
            return Some(Flaw::new(
                EXTRA_DIGIT + extra.len(),
                Beat::new(sentence, spoiled(pattern(position, cells, kept), extra)),
            ));
        }
        // The wings of a larger pattern take too many forms to say more.
        if self.is_large() {
            return None;
        }
        let most = |cell| if cell == pivot { self.in_pivot } else { 2 };
        if let Some(cell) = cells.iter().find(|&it| position.digits(it).len() > most(it)) {
            let count = number(position.digits(cell).len());
            let own = number(most(cell));
            let sentence = text!(
                "{cell} has {count} [candidates], where it may have {own}.",
                cell,
                count,
                own
            );
            return Some(Flaw::new(
                5,
                Beat::new(sentence, spoiled(scene, position.among(cell, digits))),
            ));
        }
        let shared = wings.iter().fold(digits, |all, wing| all & position.digits(wing));
        let Some(z) = shared.single() else {
            let sentence = text!(
                "The [wings] must have exactly one digit in common, but {contents}.",
                contents = contents(position, wings)
            );
            return Some(Flaw::new(
                3,
                Beat::new(sentence, spoiled(scene, position.among(wings, digits))),
            ));
        };
        let holders = cells & position.places(z);
        let why = text!("no other {z} [sees] all of {holders}", z, holders = and(holders));
        (!holders.common_peers(position.rules()).intersects(position.places(z)))
            .then(|| Flaw::new(0, idle(scene, why)))
    }
}

impl Figure for Pivoted {
    type Focus = WholeBoard;

    fn look(&self, position: &Position, _: WholeBoard) -> Beat {
        if !self.is_large() {
            return two_candidate_cells(position);
        }
        let sentence = text!(
            "This pattern is {count} cells with {count} digits between them, of which one [sees] \
             the others. Look where a box and a [line] have cells with few [candidates].",
            count = number(self.digits)
        );
        Beat::new(sentence, Scene::default())
    }

    fn sieve(&self, position: &Position, _: WholeBoard) -> Beat {
        if self.is_large() {
            let sentence = text!(
                "A cell with more than {count} [candidates] cannot take part. Of the rest, try as \
                 the [pivot] one that [sees] several with its digits.",
                count = number(self.digits)
            );
            let short = position.open() - position.with_at_least(self.digits + 1);
            return Beat::new(sentence, only_cells(position, short));
        }
        let pivots = self.pivots(position);
        let sentence = text!(
            "A [pivot] has {size} [candidates], and [sees] {wing_count} two-candidate cells that \
             share {shared} with it. Only the tinted cells could be one.",
            size = number(self.in_pivot),
            wing_count = number(self.digits - 1),
            shared = if self.in_pivot == 2 { "one digit each" } else { "digits" }
        );
        let scene = only_cells(position, position.bivalue_cells() | pivots);
        Beat::new(
            sentence,
            scene.with_cells(pivots, Role::Cause).with_label(Role::Cause, "could be a pivot"),
        )
    }

    fn lead(&self, position: &Position, _: WholeBoard) -> Option<FalseLead> {
        let around = |pivot| {
            let sets = combinations(self.wings(position, pivot), self.digits - 1);
            sets.map(move |wings| (pivot, wings))
        };
        let count = |cells| position.digits_in(cells).len();
        let is_near = |&(pivot, wings): &(Cell, CellSet)| {
            let cells = wings.with(pivot);
            cells.shared_houses(position.rules()).is_empty() && count(cells) <= self.digits + 1
        };
        let near = self.pivots(position).iter().flat_map(around).filter(is_near);
        let flawed = near
            .filter_map(|(pivot, wings)| Some((pivot, wings, self.flaw(position, pivot, wings)?)));
        // One candidate too many is the mistake that people make most.
        let (pivot, wings, flaw) =
            flawed.min_by_key(|(.., flaw)| flaw.faults.abs_diff(EXTRA_DIGIT + 1))?;
        let sentence = text!(
            "Try {pivot} as the [pivot], with {wings} as its [wings].",
            pivot,
            wings = and(wings)
        );
        Some(FalseLead {
            tried: Beat::new(sentence, Self::scene(position, pivot, wings)),
            fails: flaw.objection,
        })
    }

    fn find(&self, position: &Position, step: &Step, _: WholeBoard) -> Vec<Beat> {
        let Some(&Premise::Cell(pivot)) = step.premises.first() else { return Vec::new() };
        let wings = step.premise_cells().without(pivot);
        let z = step.removed().digits();
        let holders = position.among(wings.with(pivot), z);
        let scene = Self::scene(position, pivot, wings);
        let found = text!(
            "Try {pivot}, which is {digits}. It [sees] {wings}. That is just {count} digits in \
             all.",
            pivot,
            digits = or(position.digits(pivot)),
            wings = and(wings.iter().map(|wing| text!(
                "{wing} ({digits})",
                wing,
                digits = or(position.digits(wing))
            ))),
            count = number(position.digits_in(wings.with(pivot)).len())
        );
        let onward = text!(
            "Only {shared} could be used twice among them, so one of them is {shared}. Look for \
             another {shared} that [sees] {cells}.",
            shared = and(z),
            cells = and(holders.cells())
        );
        vec![Beat::new(found, scene.clone()), Beat::new(onward, scene)]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let flaws = cells.iter().map(|pivot| self.flaw(position, pivot, cells.without(pivot)));
        wrong_count(cells, self.digits).or_else(|| mildest(flaws))
    }
}
