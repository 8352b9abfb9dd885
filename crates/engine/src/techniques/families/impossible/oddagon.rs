//! The bivalue oddagon: an odd ring of cells, which two digits cannot fill.
//!
//! Its layout is a `Group` for each cell in order, with the two digits in turn.

use super::{sides, stored_ring};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Position, Premise};
use crate::explain::words::{and, digit_list, joined, number, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Role, text};
use crate::proof::{Part, Step};
use crate::techniques::arguments::guardians::{ANY_SHAPE, Deduction, Guarded};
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
    let ring = stored_ring(&step.parts)?;
    let [Part::Group(a, _), Part::Group(b, _), ..] = step.parts[..] else { return None };
    let is_open = ring.iter().all(|&cell| position.open().contains(cell));
    if a == b || !is_open {
        return None;
    }
    let guarded = guarded(position, &ring, [a, b]);
    Deduction::read(position, step, guarded, ANY_SHAPE, move |at, it, out| {
        introduce(at, it, &ring, [a, b], out)
    })
}

fn introduce(
    position: &Position,
    guarded: &Guarded,
    ring: &[Cell],
    [a, b]: [Digit; 2],
    out: &mut ExplanationBuilder,
) {
    let cells = guarded.pattern.cells();
    let digits = guarded.pattern.digits();
    out.headline(text!(
        "{digits} in a ring of {count} cells",
        digits = digit_list(digits),
        count = ring.len()
    ));
    out.notation(text!(
        "({digits}){cells}, so {ways_out}",
        digits,
        cells = packed(cells),
        ways_out = joined(guarded.ways_out(), " or ")
    ));
    out.scene.shade_cells(cells, Role::Pattern);
    out.scene.mark(guarded.own(position, cells), Role::Pattern);
    out.say(text!(
        "Look at {a} and {b} in {ring}. Each of these cells [sees] the next, and the last sees \
         the first.",
        a,
        b,
        ring = and(ring)
    ));
    let plain = out.scene.clone();
    for ((from, to), digit) in sides(ring).zip([a, b].into_iter().cycle()) {
        out.scene.mark(from.with(digit), Role::AssumedTrue);
        out.scene.link(from.with(digit), to.with(digit), LinkKind::Weak);
    }
    out.say(text!(
        "If they held only {a} and {b}, the two digits would take turns. But {count} is an odd \
         number, so {last} and {first} would get the same digit.",
        a,
        b,
        count = number(ring.len()),
        last = ring[ring.len() - 1],
        first = ring[0]
    ));
    out.scene = plain;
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
        for next in free & last.peers() {
            let roof = roof | (CellSet::of(next) - self.clean);
            let extras = position.digits_in(roof) - DigitSet::from_iter(self.digits);
            let is_of_use = match extras.single() {
                Some(digit) if roof.has_several() => {
                    roof.common_peers().intersects(position.places(digit))
                }
                _ => roof.is_empty() || roof.len() <= 2 && !roof.shared_houses().is_empty(),
            };
            self.ring.push(next);
            let length = self.ring.len();
            if is_of_use && length > 2 && next.sees(first) {
                if length >= 5 && length % 2 == 1 && self.ring[1] < next {
                    self.search.budget.charge(300);
                    self.steps.extend(
                        guarded(position, &self.ring, self.digits).steps(position, ANY_SHAPE),
                    );
                }
            } else if is_of_use && length < LONGEST {
                let passed = if length > 2 { last.peers() } else { CellSet::EMPTY };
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
