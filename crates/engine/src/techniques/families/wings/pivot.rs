//! Wings with a pivot: n cells with n digits, of which all but one can be used only once.
//!
//! A step's premises are its cells, the pivot first. It has no parts.

use std::ops::RangeInclusive;

use super::{conclude, removals};
use crate::board::{Cell, CellSet, Digit, DigitSet, Position, Premise, combinations};
use crate::explain::words::{and, clash_reason, digit_list, joined, number, or, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Scene, Text, text};
use crate::proof::Step;
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::{Findings, Flow, Search};

pub struct Wing {
    pivot: Cell,
    wings: CellSet,
    digits: DigitSet,
    /// The digit that one of the cells must hold.
    z: Digit,
}

impl Wing {
    fn new(position: &Position, pivot: Cell, wings: CellSet) -> Option<Self> {
        let cells = wings.with(pivot);
        let digits = position.digits_in(cells);
        if digits.len() != cells.len() || !wings.is_subset(pivot.peers()) {
            return None;
        }
        // The pivot sees every wing, so only wings that do not see each other can repeat a digit.
        let mut repeatable = DigitSet::EMPTY;
        let mut later = wings;
        for wing in wings {
            later.remove(wing);
            repeatable |= position.digits(wing) & position.digits_in(later - wing.peers());
        }
        Some(Self { pivot, wings, digits, z: repeatable.single()? })
    }

    pub fn read(
        position: &Position,
        step: &Step,
        size: usize,
        pivot_sizes: RangeInclusive<usize>,
    ) -> Recognised {
        let &Premise::Cell(pivot) = step.premises.first()? else { return None };
        let wing = Self::new(position, pivot, step.premise_cells().without(pivot))?;
        let fits = wing.cells().len() == size
            && pivot_sizes.contains(&position.digits(pivot).len())
            && wing.wings.iter().all(|cell| position.digits(cell).has_several())
            && !wing.is_padded(position);
        fits.then(|| Box::new(wing) as _)
    }

    fn cells(&self) -> CellSet {
        self.wings.with(self.pivot)
    }

    fn holders(&self, position: &Position) -> CellSet {
        self.cells() & position.places(self.z)
    }

    /// Whether fewer of the cells would run out of digits without Z.
    fn is_padded(&self, position: &Position) -> bool {
        let mut fewer = (1..self.cells().len()).flat_map(|size| combinations(self.cells(), size));
        fewer.any(|cells| position.digits_in(cells).without(self.z).len() < cells.len())
    }

    /// Of the cells that see all the others, the one with the fewest cases stands as the pivot.
    fn has_best_pivot(&self, position: &Position) -> bool {
        let cells = self.cells();
        let hinges = cells.filter(|cell| cells.without(cell).is_subset(cell.peers()));
        hinges.iter().min_by_key(|&cell| position.digits(cell).len()) == Some(self.pivot)
    }

    /// The wing that is Z as soon as the pivot takes `digit`.
    fn answer_to(&self, position: &Position, digit: Digit) -> Option<Cell> {
        self.wings.iter().find(|&wing| position.digits(wing) == DigitSet::of(digit).with(self.z))
    }
}

pub fn find(
    search: &Search,
    found: &mut Findings,
    size: usize,
    pivot_sizes: RangeInclusive<usize>,
) -> Flow {
    let position = search.position;
    let small = position.with_at_least(2) - position.with_at_least(size + 1);
    let is_new = |pivot: Cell| pivot.peers().with(pivot).intersects(small & search.changed.cells);
    for pivot in
        small.filter(|cell| is_new(cell) && pivot_sizes.contains(&position.digits(cell).len()))
    {
        let mut consider = |wings| {
            let Some(wing) = Wing::new(position, pivot, wings) else { return Flow::Continue(()) };
            let holders = wing.holders(position);
            let in_sight = holders.common_peers();
            if search.wants(in_sight.intersects(position.places(wing.z)))
                && !in_sight.is_empty()
                && wing.has_best_pivot(position)
                && !wing.is_padded(position)
            {
                found.add(wing.full_step(position))?;
            }
            Flow::Continue(())
        };
        let start = Partial { digits: position.digits(pivot), ..Partial::default() };
        start.complete(search, small & pivot.peers(), size - 1, size, &mut consider)?;
    }
    Flow::Continue(())
}

/// The wings chosen so far for one pivot.
#[derive(Clone, Copy, Default)]
struct Partial {
    wings: CellSet,
    /// The digits of the wings and of the pivot.
    digits: DigitSet,
    repeatable: DigitSet,
}

impl Partial {
    /// Visits each way to add `missing` cells of `pool` that keeps to `size` digits, of which just
    /// one can repeat.
    fn complete(
        self,
        search: &Search,
        mut pool: CellSet,
        missing: usize,
        size: usize,
        visit: &mut impl FnMut(CellSet) -> Flow,
    ) -> Flow {
        if missing == 0 {
            return if self.repeatable.is_empty() { Flow::Continue(()) } else { visit(self.wings) };
        }
        let position = search.position;
        search.spend(20)?;
        if self.digits.len() == size {
            pool -= (!self.digits).iter().map(|digit| position.places(digit)).collect();
        }
        while let Some(cell) = pool.first() {
            pool.remove(cell);
            let own = position.digits(cell);
            let digits = self.digits | own;
            if digits.len() > size {
                continue;
            }
            let repeatable =
                self.repeatable | (own & position.digits_in(self.wings - cell.peers()));
            if !repeatable.has_several() {
                let next = Self { wings: self.wings.with(cell), digits, repeatable };
                next.complete(search, pool, missing - 1, size, visit)?;
            }
        }
        Flow::Continue(())
    }
}

impl Pattern for Wing {
    fn full_step(&self, position: &Position) -> Step {
        let cells = [self.pivot].into_iter().chain(self.wings);
        Step::removing(removals(position, self.z, self.holders(position)), cells.map(Premise::Cell))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { pivot, wings, digits, z } = *self;
        out.headline(text!("{digits} with [pivot] {pivot}", digits = digit_list(digits), pivot));
        match chain(position, self) {
            Some(chain) => out.chains([chain]),
            None => out.notation(text!("({digits}){cells}", digits, cells = packed(self.cells()))),
        }
        out.scene.shade_cells(pivot, Role::Cause);
        out.scene.mark(position.among(pivot, digits), Role::Cause);
        out.say(text!(
            "Start at {pivot}, the [pivot]. It must be {digits}.",
            pivot,
            digits = or(position.digits(pivot))
        ));
        out.scene.shade_cells(wings, Role::Pattern);
        out.scene.mark(position.among(wings, digits), Role::Pattern);
        let can_be =
            |cell: Cell| text!("{cell} is {digits}", cell, digits = or(position.digits(cell)));
        let each = joined(wings.iter().map(can_be), "; ");
        out.say(text!("It [sees] {count} [wings]: {each}.", count = number(wings.len()), each));
        let mut plain = out.scene.clone();
        for digit in position.digits(pivot).without(z) {
            tell_case(position, self, digit, out);
            plain.links.append(&mut out.scene.links);
            out.scene = Scene { links: Vec::new(), ..plain.clone() };
        }
        if position.has(pivot.with(z)) {
            out.scene.mark(pivot.with(z), Role::AssumedTrue);
            out.say(text!("The only other case is that {pivot} is {z} itself.", pivot, z));
        }
        out.scene = plain;
        out.scene.mark(position.among(self.cells(), digits), Role::Cause);
        out.scene.mark(position.among(self.cells(), z), Role::Pattern);
        conclude(step, out, z, self.holders(position));
    }
}

fn tell_case(position: &Position, wing: &Wing, digit: Digit, out: &mut ExplanationBuilder) {
    let supposed = wing.pivot.with(digit);
    let z = wing.z;
    let answer = wing.answer_to(position, digit);
    let hit = answer.map_or(wing.wings & position.places(digit), CellSet::of);
    out.scene.mark(supposed, Role::AssumedTrue);
    for cell in hit {
        out.scene.mark(cell.with(digit), Role::AssumedFalse);
        out.scene.link(supposed, cell.with(digit), LinkKind::Weak);
    }
    let outcome = match answer {
        Some(cell) => {
            out.scene.mark(cell.with(z), Role::AssumedTrue);
            out.scene.link(cell.with(digit), cell.with(z), LinkKind::Strong);
            let reason = clash_reason(supposed, cell.with(digit));
            text!("{cell} is not, because {reason}. So {cell} is {z}", cell, reason, z)
        }
        None => text!(
            "no wing is. {others} can each fill only one wing, because any two wings that share \
             one of them [see] each other. So the third wing is {z}",
            others = and(wing.digits.without(digit).without(z)),
            z
        ),
    };
    out.say(text!("If {pivot} is {digit}, then {outcome}.", pivot = wing.pivot, digit, outcome));
}

/// The wing as a chain, if it is one.
fn chain(position: &Position, wing: &Wing) -> Option<Text> {
    let pivot = wing.pivot;
    let z = wing.z;
    let answered = |digit| Some((digit, wing.answer_to(position, digit)?));
    let cases: Vec<_> = position.digits(pivot).without(z).iter().filter_map(answered).collect();
    if position.digits(pivot).len() == 2
        && let [(x, a), (y, b)] = &cases[..]
    {
        return Some(text!("({z}={x}){a}-({x}={y}){pivot}-({y}={z}){b}", z, x, a, y, pivot, b));
    }
    cases.iter().find_map(|&(x, cell)| {
        let rest = wing.cells().without(cell);
        if rest.shared_houses().is_empty() {
            return None;
        }
        let others = position.digits_in(rest).without(x).without(z);
        Some(text!(
            "({z}={x}){cell}-({x}={others}{z}){rest}",
            z,
            x,
            cell,
            others,
            rest = packed(rest)
        ))
    })
}
