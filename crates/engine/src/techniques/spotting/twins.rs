//! Looking for W-Wings.

use super::figure::{FalseLead, Figure};
use super::phrases::{
    Flaw, WholeBoard, idle, mildest, misplaced, named, only_cells, spoiled, spoils,
};
use super::phrases::{two_candidate_cells, whole_cells};
use crate::board::{CandidateSet, Cell, CellSet, Digit, House, Position, Premise, combinations};
use crate::explain::words::{and, capital, or, sees};
use crate::explain::{Beat, Role, text};
use crate::proof::Step;

/// Two cells with the same two candidates, which cannot both take one of them.
pub struct Twins;

impl Twins {
    pub(super) fn among(position: &Position, cells: CellSet) -> impl Iterator<Item = CellSet> {
        combinations(cells & position.bivalue_cells(), 2).filter(|&it| {
            position.digits_in(it).len() == 2 && it.shared_houses(position.rules()).is_empty()
        })
    }

    /// Whether the house would have no place left for the digit if both twins took it.
    fn flaw(position: &Position, twins: CellSet, digit: Digit, house: House) -> Option<Flaw> {
        let places = position.places_in(digit, house);
        let escapes = CandidateSet::of(places - twins.any_peers(position.rules()), digit);
        let scene = (whole_cells(position, twins)
            .with_houses(house, Role::Cause)
            .with_label(Role::Cause, "needs the linking digit"))
        .with_marks(CandidateSet::of(places, digit), Role::Cause);
        if !escapes.is_empty() {
            let sentence = text!(
                "{escapes} {sees} neither of {twins}. So both could be {digit}, and {house} would \
                 still have a place for it.",
                escapes = capital(named(escapes)),
                sees = sees(escapes.len()),
                twins = and(twins),
                digit,
                house
            );
            return Some(Flaw::new(escapes.len(), Beat::new(sentence, spoiled(scene, escapes))));
        }
        let other = position.digits_in(twins).without(digit);
        let why =
            text!("no other {other} [sees] both {twins}", other = or(other), twins = and(twins));
        position
            .among(twins.common_peers(position.rules()), other)
            .is_empty()
            .then(|| Flaw::new(0, idle(scene, why)))
    }

    /// The objection to cells among which there are no twins.
    pub(super) fn none_among(position: &Position, cells: CellSet) -> Beat {
        let sentence = text!(
            "This pattern needs twins: two cells with the same two [candidates] that do not [see] \
             each other. There are none among these."
        );
        Self::unlike(position, cells).unwrap_or_else(|| misplaced(cells, sentence))
    }

    /// Two of the cells that would be twins, but for the extra candidates of one.
    fn unlike(position: &Position, cells: CellSet) -> Option<Beat> {
        let with_extras = |cell: Cell| {
            let digits = position.digits(cell);
            let others = (cells - cell.peers(position.rules())).without(cell).iter();
            let alike = others.filter(move |&other| digits.is_subset(position.digits(other)));
            alike.map(move |other| (CellSet::of(cell).with(other), position.among(other, !digits)))
        };
        let near = (cells & position.bivalue_cells()).iter().flat_map(with_extras);
        let (pair, extras) = near.min_by_key(|(_, extras)| extras.len())?;
        let sentence = text!(
            "{pair} would have to hold the same two digits. {spoils}",
            pair = and(pair),
            spoils = spoils(extras)
        );
        Some(Beat::new(sentence, spoiled(whole_cells(position, pair), extras)))
    }

    /// Each digit of the twins with each house that has it in places apart from them.
    fn bridges(position: &Position, twins: CellSet) -> impl Iterator<Item = (Digit, House)> {
        let digits = position.digits_in(twins).iter();
        digits
            .flat_map(|digit| position.rules().houses().iter().map(move |house| (digit, house)))
            .filter(move |&(digit, house)| {
                position.places_in(digit, house).has_several()
                    && !house.cells(position.rules()).intersects(twins)
            })
    }
}

impl Figure for Twins {
    type Focus = WholeBoard;

    fn look(&self, position: &Position, _: WholeBoard) -> Beat {
        two_candidate_cells(position)
    }

    fn sieve(&self, position: &Position, _: WholeBoard) -> Beat {
        let sentence = text!(
            "Keep only twins: cells with the same two [candidates] that do not [see] each other."
        );
        Beat::new(sentence, only_cells(position, Self::among(position, CellSet::ALL).collect()))
    }

    fn lead(&self, position: &Position, _: WholeBoard) -> Option<FalseLead> {
        let reaches_both = |twins: CellSet, (digit, house)| {
            twins
                .iter()
                .all(|it| it.peers(position.rules()).intersects(position.places_in(digit, house)))
        };
        let bridged = |twins| {
            let bridges = Self::bridges(position, twins).filter(move |&it| reaches_both(twins, it));
            bridges.filter_map(move |(digit, house)| {
                Some((twins, digit, house, Self::flaw(position, twins, digit, house)?))
            })
        };
        let leads = Self::among(position, CellSet::ALL).flat_map(bridged);
        let (twins, digit, house, flaw) = leads.min_by_key(|(.., flaw)| flaw.faults.abs_diff(1))?;
        let sentence = text!(
            "{twins} are twins. If both were {digit}, would that leave {house} without one?",
            twins = and(twins),
            digit,
            house
        );
        let scene = whole_cells(position, twins)
            .with_houses(house, Role::Cause)
            .with_label(Role::Cause, "needs the linking digit");
        Some(FalseLead { tried: Beat::new(sentence, scene), fails: flaw.objection })
    }

    fn find(&self, position: &Position, step: &Step, _: WholeBoard) -> Vec<Beat> {
        let twins = step.premise_cells();
        let found = text!(
            "Try {twins}, which are each {digits}.",
            twins = and(twins),
            digits = or(position.digits_in(twins))
        );
        let bridge = |premise: &Premise| {
            let &Premise::Digit(digit, house) = premise else { return None };
            let sentence = text!(
                "Every place for {digit} in {house} [sees] one of them, so they cannot both be \
                 {digit}. Look for a cell that sees both and has their other digit.",
                digit,
                house
            );
            let scene = whole_cells(position, twins)
                .with_houses(house, Role::Cause)
                .with_label(Role::Cause, "needs the linking digit");
            Some(Beat::new(
                sentence,
                scene.with_marks(position.among(house.cells(position.rules()), digit), Role::Cause),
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
        if !flaws.is_empty() {
            return mildest(flaws);
        }
        let Some(twins) = Self::among(position, cells).next() else {
            return Some(Self::none_among(position, cells));
        };
        let sentence = text!(
            "{twins} are twins. Mark with them the places for one of their digits in one [house].",
            twins = and(twins)
        );
        Some(misplaced(cells, sentence))
    }
}
