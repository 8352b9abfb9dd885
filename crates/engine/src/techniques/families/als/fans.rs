//! ALS-XY-Wing and death blossom: a hub must use one of some digits, and each of those would lock
//! a set, its petal. The hub of a wing is a set with two petals. That of a blossom is one cell,
//! with a petal for every candidate.
//!
//! The parts are the `Cells` of the hub, then for each petal a `Digits` with the one digit that
//! links it, and its `Cells`.

use super::smallest::Smallest;
use super::wording::{conclude_from, eureka, seen_by_all};
use crate::board::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Position, Premise, combinations,
};
use crate::explain::words::{and, digit_list, letter, number, or, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, Text, text};
use crate::proof::{Part, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::chains::MAX_PREMISES;
use crate::techniques::families::wording::introduce_set;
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
    /// The digits that the hub must use one of.
    digits: DigitSet,
    /// Each petal comes with the claim about the hub that locks it.
    petals: Vec<(Node, Als)>,
}

impl Fan {
    fn of_step(position: &Position, step: &Step) -> Option<Self> {
        let (&Part::Cells(hub), rest) = step.parts.split_first()? else { return None };
        let mut fan = Self { hub, digits: DigitSet::EMPTY, petals: Vec::new() };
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
        let fan = Self::of_step(position, step)?;
        let fits = fan.petals.len() == 2 && Als::new(position, fan.hub).is_some();
        fits.then(|| Box::new(fan) as _)
    }

    pub fn read_blossom(position: &Position, step: &Step) -> Recognised {
        let fan = Self::of_step(position, step)?;
        let fits = fan.digits.has_several() && fan.digits == position.digits(fan.hub.single()?);
        fits.then(|| Box::new(fan) as _)
    }
}

impl Pattern for Fan {
    fn full_step(&self, _: &Position) -> Step {
        let gone = seen_by_all(self.petals.iter().map(|(_, set)| set), self.digits);
        step(self.hub, self.petals.iter().map(|(node, set)| (node.digit, set.cells)), gone)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let &Self { hub, digits, ref petals } = self;
        let shared = step.removed().digits();
        let sets: Vec<_> = petals.iter().map(|(_, set)| set).collect();
        out.headline(text!(
            "{digits} in {hub}, {count} [petals]",
            digits = digit_list(digits),
            hub = packed(hub),
            count = number(sets.len())
        ));
        out.chains(notation(position, hub, petals, shared));
        let mut lettered = Vec::new();
        if hub.has_several()
            && let Some(set) = Als::new(position, hub)
        {
            introduce_set(&set, 0, out);
            lettered.push(hub);
            out.scene.mark(position.among(hub, digits), Role::Cause);
            out.say(text!(
                "Set A can spare only one digit, so it has {digits}.",
                digits = or(digits)
            ));
        } else {
            out.scene.shade_cells(hub, Role::Cause);
            out.scene.mark(position.among(hub, digits), Role::Cause);
            out.say(text!(
                "Start from {hub}, which is {digits}.",
                hub = and(hub),
                digits = or(digits)
            ));
        }
        for &(node, ref set) in petals {
            let known = lettered.iter().position(|&cells| cells == set.cells);
            let index = known.unwrap_or(lettered.len()) as u8;
            if known.is_none() {
                introduce_set(set, index, out);
                lettered.push(set.cells);
            }
            let digit = node.digit;
            let name = letter(index);
            out.scene.link(node, set.node(digit), LinkKind::Weak);
            out.scene.mark(node, Role::AssumedTrue);
            out.scene.mark(set.node(digit), Role::AssumedFalse);
            for other in shared {
                out.scene.link(set.node(digit), set.node(other), LinkKind::Strong);
                out.scene.mark(set.node(other), Role::AssumedTrue);
            }
            out.say(text!(
                "If {digit} goes in {cells}, it [sees] every {digit} in set {name}. The set loses \
                 that digit, and so has to hold {shared}.",
                digit,
                cells = or(node.cells),
                name,
                shared = and(shared)
            ));
            // The cases exclude each other, so one's supposition must not linger into the next.
            out.scene.mark(set.places, Role::Set(index));
            out.scene.mark(CandidateSet::from(node) | set.node(digit).into(), Role::Cause);
        }
        conclude_from(out, step, &sets);
    }
}

/// With two petals it is a chain. With more, each of the stem's candidates starts a branch.
fn notation(
    position: &Position,
    hub: CellSet,
    petals: &[(Node, Als)],
    shared: DigitSet,
) -> Vec<Text> {
    if let ([(x, a), (y, b)], Some(hub)) = (petals, Als::new(position, hub)) {
        let x = x.digit.into();
        let y = y.digit.into();
        return vec![eureka([(shared, a, x), (x, &hub, y), (y, b, shared)])];
    }
    let branch = |(node, set): &(Node, Als)| {
        text!(
            "({digit}){hub}-{petal}",
            digit = node.digit,
            hub = packed(hub),
            petal = eureka([(node.digit.into(), set, shared)])
        )
    };
    petals.iter().map(branch).collect()
}
