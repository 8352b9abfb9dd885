//! The bivalue oddagon: an odd ring of cells, which two digits cannot fill.
//!
//! Its layout is a `Group` for each cell in order, with the two digits in turn.

use super::{sides, stored_ring};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position, Premise};
use crate::explain::words::{and, digit_list, number, shared_house};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Text, text};
use crate::proof::{Effect, Part, Proposition, Step};
use crate::techniques::arguments::guardians::{ANY_SHAPE, Banned, Deduction, Guarded};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Findings, Flow, Search};

const LONGEST: usize = 9;

fn guarded(position: &Position, ring: &[Cell], digits: [Digit; 2]) -> Guarded {
    let pattern =
        CandidateSet::of(CellSet::from_iter(ring.iter().copied()), DigitSet::from_iter(digits));
    let layout = ring
        .iter()
        .zip(digits.iter().cycle())
        .map(|(&cell, &digit)| Part::Group(digit, cell.into()));
    Guarded::impossible(
        position,
        pattern,
        ring.iter().copied().map(Premise::Cell).collect(),
        layout.collect(),
    )
}

pub fn read(position: &Position, step: &Step) -> Recognised {
    let ring = stored_ring(&step.parts, position.rules())?;
    let [Part::Group(a, _), Part::Group(b, _), ..] = step.parts[..] else { return None };
    let is_open = ring.iter().all(|&cell| position.open().contains(cell));
    if a == b || !is_open {
        return None;
    }
    let guarded = guarded(position, &ring, [a, b]);
    Deduction::read(position, step, guarded, ANY_SHAPE, Oddagon { ring, digits: [a, b] })
}

struct Oddagon {
    ring: Vec<Cell>,
    digits: [Digit; 2],
}

impl Oddagon {
    /// Supposes that the ring begins with the first of these digits, and gives what follows.
    fn suppose_turns(&self, digits: [Digit; 2], out: &mut ExplanationBuilder) -> Vec<Candidate> {
        let turns = self.ring.iter().zip(digits.into_iter().cycle());
        let turns = Vec::from_iter(turns.map(|(cell, digit)| cell.with(digit)));
        for (index, &turn) in turns.iter().enumerate() {
            out.scene.mark(turn, Role::AssumedTrue);
            if index == 0 {
                out.suppose(Effect::Place(turn))
            } else {
                out.claim(Effect::Place(turn))
            }
        }
        out.claim(Proposition::CONTRADICTION);
        out.end_supposition();
        turns
    }
}

impl Banned for Oddagon {
    fn headline(&self, guarded: &Guarded) -> Text {
        let digits = digit_list(guarded.pattern.digits());
        text!("{digits} in a ring of {count} cells", digits, count = self.ring.len())
    }

    fn notation(&self, guarded: &Guarded) -> Text {
        guarded.written_as_impossible()
    }

    fn in_brief(&self, _: &Guarded) -> Text {
        text!(
            "If the ring held only {digits}, they would have to take turns round it, which {count} \
             cells do not allow.",
            digits = and(self.digits),
            count = number(self.ring.len())
        )
    }

    fn tell(&self, position: &Position, guarded: &Guarded, out: &mut ExplanationBuilder) {
        let [a, b] = self.digits;
        let [first, .., last] = self.ring[..] else { return };
        guarded.draw(position, "odd ring", &mut out.scene);
        for (from, to) in sides(&self.ring) {
            out.scene.link(from.with(a), to.with(a), LinkKind::Weak);
            out.claim(Proposition::see(from, to));
        }
        out.suppose(Proposition::none_of(guarded.guardians));
        out.claim(Proposition::each_cell_of(guarded.pattern));
        out.say(text!(
            "{ring} form a ring of {count}, in which each cell [sees] the next. Suppose that they \
             held only {a} and {b}.",
            ring = and(&self.ring),
            count = number(self.ring.len()),
            a,
            b
        ));
        let plain = out.scene.clone();
        let turns = self.suppose_turns([a, b], out);
        let is =
            |turn: &Candidate| text!("{cell} is {digit}", cell = turn.cell, digit = turn.digit);
        out.say(text!(
            "If {first} is {a}, then {turns}. That puts {a} twice in {house}.",
            first,
            a,
            turns = and(turns.iter().skip(1).map(is)),
            house = and(shared_house(first, last, position.rules()))
        ));
        out.scene = plain.clone();
        self.suppose_turns([b, a], out);
        out.say(text!(
            "If {first} is {b}, the digits take turns again, and {last} is {b} as well.",
            first,
            b,
            last
        ));
        out.end_supposition();
        out.scene = plain;
    }
}

struct OddagonSearch<'a> {
    search: &'a Search<'a>,
    digits: [Digit; 2],
    /// The cells that have just those digits.
    clean: CellSet,
    ring: Vec<Cell>,
    steps: Vec<Step>,
}

impl OddagonSearch<'_> {
    /// `free` has the cells that see none of the ring but its ends, so that it takes no short cut.
    fn extend(&mut self, free: CellSet, roof: CellSet) -> Flow {
        let position = self.search.position;
        let first = self.ring[0];
        let last = self.ring[self.ring.len() - 1];
        self.search.spend(8)?;
        for next in free & last.peers(position.rules()) {
            let roof = roof | (CellSet::of(next) - self.clean);
            let extras = position.digits_in(roof) - DigitSet::from_iter(self.digits);
            let is_of_use = match extras.single() {
                Some(digit) if roof.has_several() => {
                    roof.common_peers(position.rules()).intersects(position.places(digit))
                }
                _ => {
                    roof.is_empty()
                        || roof.len() <= 2 && !roof.shared_houses(position.rules()).is_empty()
                }
            };
            self.ring.push(next);
            let length = self.ring.len();
            if is_of_use && length > 2 && next.sees(first, position.rules()) {
                if length >= 5 && length % 2 == 1 && self.ring[1] < next {
                    self.search.budget.charge(300);
                    self.steps.extend(
                        guarded(position, &self.ring, self.digits).steps(position, ANY_SHAPE),
                    );
                }
            } else if is_of_use && length < LONGEST {
                let passed = if length > 2 { last.peers(position.rules()) } else { CellSet::EMPTY };
                self.extend(free.without(next) - passed, roof)?;
            }
            self.ring.pop();
        }
        Flow::Continue(())
    }
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let bivalue = search.links().bivalue;
    let mut steps = Vec::new();
    for start in bivalue {
        let Some(digits @ [a, b]) = position.digits(start).pair() else { continue };
        let both = position.places(a) & position.places(b);
        let mut walk =
            OddagonSearch { search, digits, clean: both & bivalue, ring: vec![start], steps };
        // Each ring is found from the first of its clean cells.
        let flow = walk.extend(both - walk.clean.filter(|it| it <= start), CellSet::EMPTY);
        steps = walk.steps;
        if flow.is_break() {
            break;
        }
    }
    found.add_smallest(position, steps)
}
