//! Looking for wings.

use super::figure::{Figure, Lead};
use super::phrases::{Board, commonest, idle, mildest, misplaced, named, only_cells, pattern};
use super::phrases::{spoiled, spoils, whole_cells, wrong_count};
use crate::board::combinations;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position, Premise};
use crate::explain::words::{and, capital, joined, number, or, sees};
use crate::explain::{Beat, Role, Scene, Text, text};
use crate::proof::Step;

pub fn two_candidate_cells(position: &Position) -> Beat {
    let sentence = text!(
        "This pattern is built on cells with just two [candidates], so look at those and ignore \
         the rest for now."
    );
    Beat::new(sentence, only_cells(position, position.bivalue_cells()))
}

/// `r1c1 is 1 or 2; r1c5 is 2 or 3`.
fn contents(position: &Position, cells: CellSet) -> Text {
    joined(cells.iter().map(|cell| text!("{} is {}", cell, or(position.digits(cell)))), "; ")
}

/// A pivot with its wings.
pub struct Pivoted {
    /// As many as it has cells.
    pub digits: usize,
    /// The most candidates that its pivot has.
    pub in_pivot: usize,
}

impl Pivoted {
    /// The cells near enough to the pivot, in place and in digits, to be a wing.
    fn wings(&self, position: &Position, pivot: Cell) -> CellSet {
        let own = position.digits(pivot);
        (position.bivalue_cells() & pivot.peers()).filter(|wing| {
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
    }

    fn flaw(&self, position: &Position, pivot: Cell, wings: CellSet) -> Option<(usize, Beat)> {
        let (cells, scene) = (wings.with(pivot), Self::scene(position, pivot, wings));
        let blind = wings - pivot.peers();
        if !blind.is_empty() {
            let sentence = text!(
                "One cell, the [pivot], must [see] all the others. {} does not see {}.",
                pivot,
                or(blind)
            );
            return Some((
                20 + blind.len(),
                Beat::new(sentence, scene.with_cells(blind, Role::Exception)),
            ));
        }
        let (digits, kept) = (position.digits_in(cells), commonest(position, cells, self.digits));
        if digits != kept {
            let extra = position.among(cells, digits - kept);
            let sentence = text!(
                "These cells hold {} digits between them ({}), and it takes just {}. {}",
                number(digits.len()),
                and(digits),
                number(self.digits),
                spoils(extra)
            );
            return Some((10, Beat::new(sentence, spoiled(pattern(position, cells, kept), extra))));
        }
        // The wings of a larger pattern take too many forms to say more.
        if self.digits > 3 {
            return None;
        }
        let most = |cell| if cell == pivot { self.in_pivot } else { 2 };
        if let Some(cell) = cells.iter().find(|&it| position.digits(it).len() > most(it)) {
            let (count, own) = (number(position.digits(cell).len()), number(most(cell)));
            let sentence = text!("{} has {} [candidates], where it may have {}.", cell, count, own);
            return Some((5, Beat::new(sentence, spoiled(scene, position.among(cell, digits)))));
        }
        let shared = wings.iter().fold(digits, |all, wing| all & position.digits(wing));
        let Some(z) = shared.single() else {
            let sentence = text!(
                "The [wings] must have exactly one digit in common, but {}.",
                contents(position, wings)
            );
            return Some((3, Beat::new(sentence, spoiled(scene, position.among(wings, digits)))));
        };
        let holders = cells & position.places(z);
        let why = text!("no other {} [sees] all of {}", z, and(holders));
        (!holders.common_peers().intersects(position.places(z))).then(|| (0, idle(scene, why)))
    }
}

impl Figure for Pivoted {
    type Focus = Board;

    fn foci(&self, _: &Position) -> Vec<Board> {
        vec![Board]
    }

    fn focus_of(&self, _: &Position, _: &Step) -> Option<Board> {
        Some(Board)
    }

    fn look(&self, position: &Position, _: Board) -> Beat {
        two_candidate_cells(position)
    }

    fn sieve(&self, position: &Position, _: Board) -> Beat {
        let pivots = self.pivots(position);
        let sentence = text!(
            "A [pivot] has {} [candidates], and [sees] {} two-candidate cells that share {} with \
             it. Only the tinted cells could be one.",
            or((self.in_pivot.min(3)..=self.in_pivot).map(number)),
            number(self.digits - 1),
            if self.in_pivot == 2 { "one digit each" } else { "digits" }
        );
        let scene = only_cells(position, position.bivalue_cells() | pivots);
        Beat::new(sentence, scene.with_cells(pivots, Role::Cause))
    }

    fn lead(&self, position: &Position, _: Board) -> Option<Lead> {
        let around = |pivot| {
            let sets = combinations(self.wings(position, pivot), self.digits - 1);
            sets.map(move |wings| (pivot, wings))
        };
        let count = |cells| position.digits_in(cells).len();
        let (pivot, wings, (_, fails)) = (self.pivots(position).iter().flat_map(around))
            .filter(|&(pivot, wings)| wings.with(pivot).shared_houses().is_empty())
            .filter(|&(pivot, wings)| count(wings.with(pivot)) <= self.digits + 1)
            .filter_map(|(pivot, wings)| Some((pivot, wings, self.flaw(position, pivot, wings)?)))
            .max_by_key(|(.., (faults, _))| *faults)?;
        let sentence = text!("Try {} as the [pivot], with {} as its [wings].", pivot, and(wings));
        Some(Lead { tried: Beat::new(sentence, Self::scene(position, pivot, wings)), fails })
    }

    fn find(&self, position: &Position, step: &Step, _: Board) -> Vec<Beat> {
        let Some(&Premise::Cell(pivot)) = step.premises.first() else { return Vec::new() };
        let (wings, z) = (step.premise_cells().without(pivot), step.removed().digits());
        let holders = position.among(wings.with(pivot), z);
        let scene = Self::scene(position, pivot, wings);
        let found = text!(
            "Try {}, which is {}. It [sees] {}. That is just {} digits in all.",
            pivot,
            or(position.digits(pivot)),
            and(wings.iter().map(|it| text!("{} ({})", it, or(position.digits(it))))),
            number(position.digits_in(wings.with(pivot)).len())
        );
        let onward = text!(
            "The [wings] share {}, so look for another {} that [sees] {}.",
            and(z),
            or(z),
            and(holders.cells())
        );
        vec![Beat::new(found, scene.clone()), Beat::new(onward, scene)]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let flaws = cells.iter().map(|pivot| self.flaw(position, pivot, cells.without(pivot)));
        wrong_count(cells, self.digits).or_else(|| mildest(flaws))
    }
}

/// Two cells with the same two candidates, which cannot both take one of them.
pub struct Twins;

impl Twins {
    fn among(position: &Position, cells: CellSet) -> impl Iterator<Item = CellSet> {
        combinations(cells & position.bivalue_cells(), 2)
            .filter(|&it| position.digits_in(it).len() == 2 && it.shared_houses().is_empty())
    }

    /// Whether the house would have no place left for the digit if both twins took it.
    fn flaw(
        position: &Position,
        twins: CellSet,
        digit: Digit,
        house: House,
    ) -> Option<(usize, Beat)> {
        let places = position.places_in(digit, house);
        let escapes = CandidateSet::of(places - twins.any_peers(), digit);
        let scene = (whole_cells(position, twins).with_houses(house, Role::Cause))
            .with_marks(CandidateSet::of(places, digit), Role::Cause);
        if !escapes.is_empty() {
            let sentence = text!(
                "{} {} neither of {}. So both could be {}, and {} would still have a place for it.",
                capital(named(escapes)),
                sees(escapes.len()),
                and(twins),
                digit,
                house
            );
            return Some((escapes.len(), Beat::new(sentence, spoiled(scene, escapes))));
        }
        let other = position.digits_in(twins).without(digit);
        let why = text!("no other {} [sees] both {}", or(other), and(twins));
        position.among(twins.common_peers(), other).is_empty().then(|| (0, idle(scene, why)))
    }

    /// Two of the cells that would be twins, but for the extra candidates of one.
    fn unlike(position: &Position, cells: CellSet) -> Option<Beat> {
        let with_extras = |cell: Cell| {
            let digits = position.digits(cell);
            let others = (cells - cell.peers()).without(cell).iter();
            let alike = others.filter(move |&other| digits.is_subset(position.digits(other)));
            alike.map(move |other| (CellSet::of(cell).with(other), position.among(other, !digits)))
        };
        let near = (cells & position.bivalue_cells()).iter().flat_map(with_extras);
        let (pair, extras) = near.min_by_key(|(_, extras)| extras.len())?;
        let sentence =
            text!("{} would have to hold the same two digits. {}", and(pair), spoils(extras));
        Some(Beat::new(sentence, spoiled(whole_cells(position, pair), extras)))
    }

    /// Each digit of the twins with each house that has it in places apart from them.
    fn bridges(position: &Position, twins: CellSet) -> impl Iterator<Item = (Digit, House)> {
        let digits = position.digits_in(twins).iter();
        digits.flat_map(|digit| House::all().map(move |house| (digit, house))).filter(
            move |&(digit, house)| {
                position.places_in(digit, house).has_several() && !house.cells().intersects(twins)
            },
        )
    }
}

impl Figure for Twins {
    type Focus = Board;

    fn foci(&self, _: &Position) -> Vec<Board> {
        vec![Board]
    }

    fn focus_of(&self, _: &Position, _: &Step) -> Option<Board> {
        Some(Board)
    }

    fn look(&self, position: &Position, _: Board) -> Beat {
        two_candidate_cells(position)
    }

    fn sieve(&self, position: &Position, _: Board) -> Beat {
        let sentence = text!(
            "Keep only twins: cells with the same two [candidates] that do not [see] each other."
        );
        Beat::new(sentence, only_cells(position, Self::among(position, CellSet::ALL).collect()))
    }

    fn lead(&self, position: &Position, _: Board) -> Option<Lead> {
        let reaches_both = |twins: CellSet, (digit, house)| {
            twins.iter().all(|it| it.peers().intersects(position.places_in(digit, house)))
        };
        let bridged = |twins| {
            let bridges = Self::bridges(position, twins).filter(move |&it| reaches_both(twins, it));
            bridges.filter_map(move |(digit, house)| {
                Some((twins, digit, house, Self::flaw(position, twins, digit, house)?))
            })
        };
        let leads = Self::among(position, CellSet::ALL).flat_map(bridged);
        let (twins, digit, house, (_, fails)) = leads.min_by_key(|it| it.3.0.abs_diff(1))?;
        let sentence = text!(
            "{} are twins. If both were {}, would that leave {} without one?",
            and(twins),
            digit,
            house
        );
        let scene = whole_cells(position, twins).with_houses(house, Role::Cause);
        Some(Lead { tried: Beat::new(sentence, scene), fails })
    }

    fn find(&self, position: &Position, step: &Step, _: Board) -> Vec<Beat> {
        let twins = step.premise_cells();
        let found = text!("Try {}, which are both {}.", and(twins), or(position.digits_in(twins)));
        let bridge = |premise: &Premise| {
            let &Premise::Digit(digit, house) = premise else { return None };
            let sentence = text!(
                "Every place for {} in {} [sees] one of them, so they cannot both be {}. Look for \
                 a cell that sees both and has their other digit.",
                digit,
                house,
                digit
            );
            let scene = whole_cells(position, twins).with_houses(house, Role::Cause);
            Some(Beat::new(
                sentence,
                scene.with_marks(position.among(house.cells(), digit), Role::Cause),
            ))
        };
        let first = Beat::new(found, whole_cells(position, twins));
        [first].into_iter().chain(step.premises.iter().filter_map(bridge)).collect()
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let mut flaws = Vec::new();
        for twins in Self::among(position, cells) {
            let is_marked = |&(digit, house): &(Digit, House)| {
                cells != twins && (cells - twins).is_subset(position.places_in(digit, house))
            };
            let bridges = Self::bridges(position, twins).filter(is_marked);
            flaws.extend(bridges.map(|(digit, house)| Self::flaw(position, twins, digit, house)));
        }
        let sentence = match Self::among(position, cells).next() {
            _ if !flaws.is_empty() => return mildest(flaws),
            None if let Some(objection) = Self::unlike(position, cells) => return Some(objection),
            Some(twins) => text!(
                "{} are twins. Mark with them the places for one of their digits in one [house].",
                and(twins)
            ),
            None => text!(
                "This pattern needs twins: two cells with the same two [candidates] that do not \
                 [see] each other. There are none among these."
            ),
        };
        Some(misplaced(cells, sentence))
    }
}
