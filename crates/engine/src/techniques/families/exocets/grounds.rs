//! What the rules of an exocet look up, both to apply and to be told.

use super::setting::{Knowledge, Setting};
use super::shape::Exocet;
use super::shortage::{are_counted_once, covers};
use crate::board::{
    CLASSIC, Candidate, CandidateSet, CellSet, Digit, DigitSet, House, HouseSet, combinations,
};
use crate::techniques::arguments::counting::digits_in;

/// The base in which a digit is known to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    One(usize),
    Either,
}

impl Setting<'_> {
    /// The two groups of cells that each hold both digits of a base.
    pub fn holders(&self, index: usize) -> [CellSet; 2] {
        [self.exocets[index].base, self.exocets[index].target_cells()]
    }

    /// The houses that still need the digit once the candidate is true, and its places for them.
    pub fn left_with(&self, index: usize, at: Candidate, known: &Knowledge) -> (HouseSet, CellSet) {
        let exocet = &self.exocets[index];
        let own = CellSet::of(at.cell);
        if exocet.base.contains(at.cell) {
            return (self.needy(at.digit, own), known.left_by(own, at.digit));
        }
        let places =
            known.left_by(exocet.base, at.digit) - exocet.target_cells() - at.cell.peers(&CLASSIC);
        (self.needy(at.digit, exocet.base | own), places)
    }

    /// The same, once the digit is in neither the base nor a target.
    pub fn left_without(
        &self,
        index: usize,
        digit: Digit,
        known: &Knowledge,
    ) -> (HouseSet, CellSet) {
        let [base, targets] = self.holders(index);
        (self.needy(digit, CellSet::EMPTY), known.live[digit] - base - targets)
    }

    /// The places of some base digits that fill their cells in the house, if that rules anything out.
    pub fn hidden_subset(&self, house: House, known: &Knowledge) -> Option<CandidateSet> {
        let needed = digits_in(&self.premises, house) & known.live.digits_in(house.cells(&CLASSIC));
        let subsets = (2..=needed.len()).flat_map(|size| combinations(needed, size));
        subsets.map(|digits| known.among(house.cells(&CLASSIC), digits)).find(|places| {
            let cells = places.cells();
            cells.len() == places.digits().len() && known.live.digits_in(cells) != places.digits()
        })
    }

    /// The one base digit that a target has left, if the other target still has it too.
    pub fn settled_target(&self, index: usize, known: &Knowledge) -> Option<CandidateSet> {
        let [first, second] =
            self.exocets[index].targets.map(|it| known.among(it.cells, self.digits()));
        let settles = |&(own, other): &(CandidateSet, CandidateSet)| {
            own.digits().len() == 1 && own.digits().is_subset(other.digits())
        };
        [(first, second), (second, first)].into_iter().find(settles).map(|(own, _)| own)
    }

    /// Each way to put two digits in the base, and the same two in the targets.
    pub fn fillings(&self, index: usize, known: &Knowledge) -> Vec<CandidateSet> {
        let exocet = &self.exocets[index];
        let places = exocet.base.iter().map(CellSet::of).chain(exocet.targets.map(|it| it.cells));
        let mut all = Vec::new();
        for pair in combinations(self.digits(), 2).filter(|&it| known.in_base[index].is_subset(it))
        {
            let mut partial = vec![CandidateSet::EMPTY];
            for cells in places.clone() {
                let options = known.among(cells, pair);
                let extended = |&chosen: &CandidateSet| {
                    let fits = move |at: &Candidate| {
                        !chosen.iter().any(|it| it.clashes_with(*at, &CLASSIC))
                    };
                    options.iter().filter(fits).map(move |at| chosen | at.into())
                };
                partial = partial.iter().flat_map(extended).collect();
            }
            all.extend(
                partial.into_iter().filter(|it| it.digits_in(exocet.target_cells()) == pair),
            );
        }
        all
    }

    /// The pairs of digits on which the base and the targets can agree.
    pub fn pairs(&self, index: usize, known: &Knowledge) -> Vec<DigitSet> {
        let mut pairs =
            Vec::from_iter(self.fillings(index, known).iter().map(CandidateSet::digits));
        pairs.dedup();
        pairs
    }

    pub fn exocets_of(&self, home: Home) -> &[Exocet] {
        match home {
            Home::One(index) => &self.exocets[index..=index],
            Home::Either => self.exocets,
        }
    }

    /// The places of a digit in its counted houses, apart from the targets.
    pub fn other_places(&self, digit: Digit, home: Home, known: &Knowledge) -> CellSet {
        self.exocets_of(home).iter().map(|exocet| exocet.other_places(known, digit)).collect()
    }

    /// Houses that must each give the digit to a counted house, since the targets give only one.
    /// Of several such sets, it is the one that rules out most.
    pub fn best_cover(&self, digit: Digit, home: Home, known: &Knowledge) -> Option<HouseSet> {
        if !is_at_home(digit, home, known) {
            return None;
        }
        let own_covers = |exocet: &Exocet| {
            let counted = exocet.counted(digit);
            let mut own = covers(counted, exocet.other_places(known, digit));
            own.retain(|cover| {
                cover.len() + 1 == counted.len() && are_counted_once(counted, exocet.target_cells())
            });
            own
        };
        let shared = self.exocets_of(home).iter().map(own_covers).reduce(|mut shared, own| {
            shared.retain(|cover| own.contains(cover));
            shared
        })?;
        let outside = known.live[digit] - self.other_places(digit, home, known);
        shared.into_iter().max_by_key(|cover| (cover.cells(&CLASSIC) & outside).len())
    }
}

pub fn is_at_home(digit: Digit, home: Home, known: &Knowledge) -> bool {
    match home {
        Home::One(index) => known.in_base[index].contains(digit),
        Home::Either => true,
    }
}
