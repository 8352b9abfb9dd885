//! ALS-XY-Wing and death blossom: a hub must use one of some digits, and each of those would lock
//! a set, its petal. The hub of a wing is a set with two petals. That of a blossom is one cell,
//! with a petal for every candidate.
//!
//! The parts are the `Cells` of the hub, then for each petal a `Digits` with the one digit that
//! links it, and its `Cells`.

mod wording;

use super::smallest::Smallest;
use super::wording::seen_by_all;
use crate::board::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Position, Premise, combinations,
};
use crate::explain::Node;
use crate::proof::{Part, Step};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::families::chains::MAX_PREMISES;
use crate::techniques::finding::almost_locked::Als;
use crate::techniques::{Findings, Flow, Search};

/// A fan as the search builds it, with its petals by number.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct NumberedFan {
    hub: CellSet,
    digits: DigitSet,
    /// By digit, the number of its petal.
    petals: [usize; 9],
}

struct Finder<'a> {
    search: &'a Search<'a>,
    sets: &'a [Als],
    smallest: Smallest<'a, NumberedFan>,
    /// By digit, the sets that the hub would lock with it, smallest first.
    choices: [Vec<usize>; 9],
    /// By digit, what any of those sets would then rule out.
    reach: [CandidateSet; 9],
    fan: NumberedFan,
}

impl<'a> Finder<'a> {
    fn new(search: &'a Search) -> Self {
        Self {
            search,
            sets: &search.als().sets,
            smallest: Smallest::new(search),
            choices: Default::default(),
            reach: Default::default(),
            fan: NumberedFan::default(),
        }
    }

    /// `rest` is the fewest cells that a fan has besides this petal.
    fn allow(&mut self, digit: Digit, petals: impl Iterator<Item = usize>, rest: usize) {
        let choices = &mut self.choices[digit.index()];
        let reach = &mut self.reach[digit.index()];
        choices.clear();
        *reach = CandidateSet::EMPTY;
        for petal in petals.take_while(|&set| self.sets[set].size + rest <= self.smallest.limit) {
            choices.push(petal);
            *reach |= self.sets[petal].sight;
        }
        reach[digit] = CellSet::EMPTY;
        self.search.budget.charge(choices.len());
    }

    /// Offers the smallest fans on this hub for each candidate that all these digits can reach.
    fn open(&mut self, hub: CellSet, digits: DigitSet) -> Flow {
        self.fan = NumberedFan { hub, digits, ..NumberedFan::default() };
        for target in !digits {
            let reach = |digit: Digit| self.reach[digit.index()][target];
            for cell in digits.iter().fold(CellSet::ALL, |cells, digit| cells & reach(digit)) {
                self.grow(cell.with(target), digits, hub.len())?;
            }
        }
        self.search.spend(9)
    }

    /// Tries each petal that rules out the target for the first of the digits that have none.
    fn grow(&mut self, target: Candidate, bare: DigitSet, size: usize) -> Flow {
        let sets = self.sets;
        let Some(digit) = bare.first() else {
            let fan = self.fan;
            let petals = || fan.digits.iter().map(|digit| &sets[fan.petals[digit.index()]]);
            // With the same set for every digit it would be an ALS-XZ.
            if petals().zip(petals().skip(1)).any(|(a, b)| a.cells != b.cells) {
                self.smallest.offer(size, fan, seen_by_all(petals(), fan.digits));
            }
            return Flow::Continue(());
        };
        for index in 0..self.choices[digit.index()].len() {
            let petal = self.choices[digit.index()][index];
            let least = size + sets[petal].size + bare.len() - 1;
            if least > self.smallest.bound(target).min(MAX_PREMISES) {
                break;
            }
            self.search.spend(1)?;
            if sets[petal].sight.contains(target) {
                self.fan.petals[digit.index()] = petal;
                self.grow(target, bare.without(digit), size + sets[petal].size)?;
            }
        }
        Flow::Continue(())
    }

    fn list(self, found: &mut Findings) -> Flow {
        self.smallest.list(found, |fan, gone| {
            let petal = |digit: Digit| (digit, self.sets[fan.petals[digit.index()]].cells);
            step(fan.hub, fan.digits.iter().map(petal), gone)
        })
    }
}

pub fn find_wings(search: &Search, found: &mut Findings) -> Flow {
    let index = search.als();
    let mut finder = Finder::new(search);
    for (number, hub) in index.sets.iter().enumerate() {
        search.budget.progress(number, index.sets.len());
        if hub.size + 2 > finder.smallest.limit {
            break;
        }
        for digit in hub.digits {
            finder.allow(digit, index.linked(hub, digit), hub.size + 1);
        }
        let digits = hub.digits.filter(|digit| !finder.choices[digit.index()].is_empty());
        if combinations(digits, 2).try_for_each(|pair| finder.open(hub.cells, pair)).is_break() {
            break;
        }
    }
    finder.list(found)
}

pub fn find_blossoms(search: &Search, found: &mut Findings) -> Flow {
    let index = search.als();
    let position = search.position;
    let mut finder = Finder::new(search);
    for stem in position.open().filter(|cell| position.digits(cell).has_several()) {
        search.budget.progress(stem.index(), 81);
        for digit in position.digits(stem) {
            finder.allow(digit, index.seen_from(stem.with(digit)), position.digits(stem).len());
        }
        if finder.open(stem.into(), position.digits(stem)).is_break() {
            break;
        }
    }
    finder.list(found)
}

fn step(hub: CellSet, petals: impl Iterator<Item = (Digit, CellSet)>, gone: CandidateSet) -> Step {
    let mut cells = hub;
    let mut parts = vec![Part::Cells(hub)];
    for (digit, petal) in petals {
        cells |= petal;
        parts.extend([Part::Digits(digit.into()), Part::Cells(petal)]);
    }
    Step::removing(gone, cells.iter().map(Premise::Cell)).with_parts(parts)
}

pub struct Fan {
    hub: CellSet,
    /// What the hub is called, if it is one cell.
    hub_name: &'static str,
    /// The digits that the hub must use one of.
    digits: DigitSet,
    /// Each petal comes with the claim about the hub that locks it.
    petals: Vec<(Node, Als)>,
}

impl Fan {
    fn of_step(position: &Position, step: &Step, hub_name: &'static str) -> Option<Self> {
        let (&Part::Cells(hub), rest) = step.parts.split_first()? else { return None };
        let mut fan = Self { hub, hub_name, digits: DigitSet::EMPTY, petals: Vec::new() };
        for parts in rest.chunks(2) {
            let &[Part::Digits(digit), Part::Cells(cells)] = parts else { return None };
            let digit = digit.single()?;
            let set = Als::new(position, cells)?;
            let cells = hub & position.places(digit);
            if cells.is_empty() || !cells.is_subset(set.sight[digit]) || fan.digits.contains(digit)
            {
                return None;
            }
            fan.digits.insert(digit);
            fan.petals.push((Node { digit, cells }, set));
        }
        Some(fan)
    }

    pub fn read_wing(position: &Position, step: &Step) -> Recognised {
        let fan = Self::of_step(position, step, "pivot")?;
        let fits = fan.petals.len() == 2 && Als::new(position, fan.hub).is_some();
        fits.then(|| Box::new(fan) as _)
    }

    pub fn read_blossom(position: &Position, step: &Step) -> Recognised {
        let fan = Self::of_step(position, step, "stem")?;
        let fits = fan.digits.has_several() && fan.digits == position.digits(fan.hub.single()?);
        fits.then(|| Box::new(fan) as _)
    }
}
