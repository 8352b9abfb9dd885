//! The broken wing: an odd ring of places for one digit, whose steps cannot all be strong links.
//!
//! Its layout is a `Group` for each cell in order. Its premises are the houses from each to the
//! next.

use super::{sides, stored_ring};
use crate::board::{CandidateSet, Cell, CellSet, Digit, House, HouseSet, Position, Premise};
use crate::explain::words::{and, joined, number, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Role, text};
use crate::proof::{Part, Step};
use crate::techniques::arguments::guardians::{Deduction, Guarded, Rule};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Findings, Flow, Search};

const RULES: &[Rule] = &[Rule::OneGuardian, Rule::DigitInLine, Rule::DigitScattered];
const LONGEST: usize = 7;

fn guarded(position: &Position, digit: Digit, ring: &[Cell], houses: &[House]) -> Guarded {
    let pattern = CandidateSet::of(CellSet::from_iter(ring.iter().copied()), digit);
    let premises = houses.iter().map(|&house| Premise::Digit(digit, house)).collect();
    Guarded::impossible(
        position,
        pattern,
        premises,
        ring.iter().map(|&it| Part::Group(digit, it.into())).collect(),
    )
}

pub fn read(position: &Position, step: &Step) -> Recognised {
    let ring = stored_ring(&step.parts)?;
    let digit = step.premise_digits().single()?;
    let cells = CellSet::from_iter(ring.iter().copied());
    let house = |((a, b), premise): ((Cell, Cell), &Premise)| match *premise {
        Premise::Digit(_, house) if house.cells() & cells == CellSet::of(a).with(b) => Some(house),
        _ => None,
    };
    let houses = sides(&ring).zip(&step.premises).map(house).collect::<Option<Vec<_>>>()?;
    let is_whole = houses.len() == ring.len() && cells.is_subset(position.places(digit));
    if !is_whole {
        return None;
    }
    let guarded = guarded(position, digit, &ring, &houses);
    Deduction::read(position, step, guarded, RULES, move |_, it, out| {
        introduce(it, digit, &ring, &houses, out)
    })
}

fn introduce(
    guarded: &Guarded,
    digit: Digit,
    ring: &[Cell],
    houses: &[House],
    out: &mut ExplanationBuilder,
) {
    let cells = guarded.pattern.cells();
    out.headline(text!("{digit} in a ring of {count} cells", digit, count = ring.len()));
    out.notation(text!(
        "({digit}){cells}, so {ways_out}",
        digit,
        cells = packed(cells),
        ways_out = joined(guarded.ways_out(), " or ")
    ));
    out.scene.shade_cells(cells, Role::Pattern);
    out.scene.mark(guarded.pattern, Role::Pattern);
    sides(ring).for_each(|(a, b)| out.scene.link(a.with(digit), b.with(digit), LinkKind::Strong));
    out.say(text!(
        "The {digit}s in {ring} form a ring, through {houses}.",
        digit,
        ring = and(ring),
        houses = and(houses)
    ));
    for (cell, role) in ring.iter().zip([Role::AssumedTrue, Role::AssumedFalse].into_iter().cycle())
    {
        out.scene.mark(cell.with(digit), role);
    }
    out.say(text!(
        "If each of those [houses] had its {digit} on the ring, true and false would take turns. \
         But {count} is an odd number, so {last} and {first} would be alike.",
        digit,
        count = number(ring.len()),
        last = ring[ring.len() - 1],
        first = ring[0]
    ));
    out.scene.mark(guarded.pattern, Role::Pattern);
}

struct BrokenWingSearch<'a> {
    search: &'a Search<'a>,
    digit: Digit,
    ring: Vec<Cell>,
    houses: Vec<House>,
    steps: Vec<Step>,
}

impl BrokenWingSearch<'_> {
    /// `targets` see every guardian so far, and `free` lies in none of the houses so far.
    fn extend(&mut self, free: CellSet, targets: CellSet) -> Flow {
        let position = self.search.position;
        let first = self.ring[0];
        let last = self.ring[self.ring.len() - 1];
        let length = self.ring.len();
        let cells = CellSet::from_iter(self.ring.iter().copied());
        self.search.spend(10)?;
        for house in last.house_set() - HouseSet::from_iter(self.houses.iter().copied()) {
            let others = position.places_in(self.digit, house) - cells;
            let on_ring = cells & house.cells();
            self.houses.push(house);
            if on_ring == CellSet::of(first).with(last) && length >= 5 && length % 2 == 1 {
                if self.ring[1] < last && targets.intersects(others.common_peers()) {
                    self.search.budget.charge(200);
                    self.steps.extend(
                        guarded(position, self.digit, &self.ring, &self.houses)
                            .steps(position, RULES),
                    );
                }
            } else if on_ring.len() == 1 && length < LONGEST {
                for next in others & free {
                    let targets = targets & others.without(next).common_peers();
                    if !targets.is_empty() {
                        self.ring.push(next);
                        self.extend(free - house.cells(), targets)?;
                        self.ring.pop();
                    }
                }
            }
            self.houses.pop();
        }
        Flow::Continue(())
    }
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut steps = Vec::new();
    search.spend(1)?;
    'digits: for digit in Digit::all().filter(|&digit| !search.stranded(digit).is_empty()) {
        // Each ring is found from the first of its cells.
        let mut later = position.places(digit);
        while let Some(start) = later.first() {
            later.remove(start);
            let mut walk =
                BrokenWingSearch { search, digit, ring: vec![start], houses: Vec::new(), steps };
            let flow = walk.extend(later, search.stranded(digit));
            steps = walk.steps;
            if flow.is_break() {
                break 'digits;
            }
        }
    }
    found.add_smallest(position, steps)
}
