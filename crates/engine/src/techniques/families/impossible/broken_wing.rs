//! The broken wing: an odd ring of places for one digit, whose steps cannot all be strong links.
//!
//! Its layout is a `Group` for each cell in order. Its premises are the houses from each to the
//! next.

use super::{sides, stored_ring};
use crate::board::{CandidateSet, Cell, CellSet, Digit, House, HouseSet, Position, Premise};
use crate::explain::words::{and, number};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Scene, Text, text};
use crate::proof::{Effect, Part, Proposition, Step};
use crate::techniques::arguments::guardians::{Banned, Deduction, Guarded, Rule};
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
    let ring = stored_ring(&step.parts, position.rules())?;
    let digit = step.premise_digits().single()?;
    let cells = CellSet::from_iter(ring.iter().copied());
    let house = |((a, b), premise): ((Cell, Cell), &Premise)| match *premise {
        Premise::Digit(_, house)
            if house.cells(position.rules()) & cells == CellSet::of(a).with(b) =>
        {
            Some(house)
        }
        _ => None,
    };
    let houses = sides(&ring).zip(&step.premises).map(house).collect::<Option<Vec<_>>>()?;
    let is_whole = houses.len() == ring.len() && cells.is_subset(position.places(digit));
    if !is_whole {
        return None;
    }
    let guarded = guarded(position, digit, &ring, &houses);
    Deduction::read(position, step, guarded, RULES, BrokenWing { digit, ring, houses })
}

struct BrokenWing {
    digit: Digit,
    ring: Vec<Cell>,
    /// The house from each cell to the next.
    houses: Vec<House>,
}

impl BrokenWing {
    /// Only a step whose house has no guardian is a strong link.
    fn draw(&self, position: &Position, guarded: &Guarded, scene: &mut Scene) {
        guarded.draw(position, "odd ring", scene);
        scene.label_houses(Role::Cause, "house with a guardian");
        for ((from, to), &house) in sides(&self.ring).zip(&self.houses) {
            let is_guarded = house.cells(position.rules()).intersects(guarded.roof);
            if is_guarded {
                scene.shade_houses(house, Role::Cause);
            }
            let kind = if is_guarded { LinkKind::Weak } else { LinkKind::Strong };
            scene.link(from.with(self.digit), to.with(self.digit), kind);
        }
    }

    /// Supposes that the cells at every other place of the ring are true, from this index on.
    fn suppose_turns(&self, start: usize, out: &mut ExplanationBuilder) {
        for (index, cell) in self.ring.iter().enumerate() {
            let candidate = cell.with(self.digit);
            let (effect, role) = if index % 2 == start {
                (Effect::Place(candidate), Role::AssumedTrue)
            } else {
                (Effect::Remove(candidate), Role::AssumedFalse)
            };
            out.scene.mark(candidate, role);
            if index == 0 { out.suppose(effect) } else { out.claim(effect) }
        }
        out.claim(Proposition::CONTRADICTION);
        out.end_supposition();
    }
}

impl Banned for BrokenWing {
    fn headline(&self, _: &Guarded) -> Text {
        text!("{digit} in a ring of {count} cells", digit = self.digit, count = self.ring.len())
    }

    fn notation(&self, guarded: &Guarded) -> Text {
        guarded.written_as_impossible()
    }

    fn in_brief(&self, _: &Guarded) -> Text {
        text!(
            "If {houses} each had their {digit} on the ring, true and false would take turns round it, \
             which {count} cells do not allow.",
            houses = and(&self.houses),
            digit = self.digit,
            count = number(self.ring.len())
        )
    }

    fn tell(&self, position: &Position, guarded: &Guarded, out: &mut ExplanationBuilder) {
        let Self { digit, ref ring, ref houses } = *self;
        let ([first, .., last], Some(closing)) = (&ring[..], houses.last()) else { return };
        let every_other = |start| and(ring.iter().skip(start).step_by(2));
        self.draw(position, guarded, &mut out.scene);
        out.suppose(Proposition::none_of(guarded.guardians));
        for (from, to) in sides(ring) {
            out.claim(Proposition::one_of(CandidateSet::of(CellSet::of(from).with(to), digit)));
        }
        out.say(text!(
            "The {digit}s in {ring} form a ring of {count}, through {houses}. Suppose that each of \
             those [houses] had its {digit} on the ring.",
            digit,
            ring = and(ring),
            count = number(ring.len()),
            houses = and(houses)
        ));
        self.suppose_turns(0, out);
        out.say(text!(
            "True and false would take turns. If {first} were {digit}, so would {others} be, and \
             {closing} would have it twice.",
            first,
            digit,
            others = every_other(2),
            closing
        ));
        self.suppose_turns(1, out);
        out.say(text!(
            "If {first} were not {digit}, then {others} would be. {last} would not, and {closing} \
             would have none.",
            first,
            digit,
            others = every_other(1),
            last,
            closing
        ));
        out.end_supposition();
        out.scene.mark(guarded.pattern, Role::Pattern);
    }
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
        for house in
            last.house_set(position.rules()) - HouseSet::from_iter(self.houses.iter().copied())
        {
            let others = position.places_in(self.digit, house) - cells;
            let on_ring = cells & house.cells(position.rules());
            self.houses.push(house);
            if on_ring == CellSet::of(first).with(last) && length >= 5 && length % 2 == 1 {
                if self.ring[1] < last && targets.intersects(others.common_peers(position.rules()))
                {
                    self.search.budget.charge(200);
                    self.steps.extend(
                        guarded(position, self.digit, &self.ring, &self.houses)
                            .steps(position, RULES),
                    );
                }
            } else if on_ring.len() == 1 && length < LONGEST {
                for next in others & free {
                    let targets = targets & others.without(next).common_peers(position.rules());
                    if !targets.is_empty() {
                        self.ring.push(next);
                        self.extend(free - house.cells(position.rules()), targets)?;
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
