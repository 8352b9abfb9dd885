//! Wings with a pivot: n cells with n digits, of which all but one can be used only once.
//!
//! A step's premises are its cells, the pivot first. It has no parts.

mod wording;

use std::ops::RangeInclusive;

use crate::board::{Cell, CellSet, Digit, DigitSet, Position, Premise, combinations};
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
        if digits.len() != cells.len() || !wings.is_subset(pivot.peers(position.rules())) {
            return None;
        }
        // The pivot sees every wing, so only wings that do not see each other can repeat a digit.
        let mut repeatable = DigitSet::EMPTY;
        let mut later = wings;
        for wing in wings {
            later.remove(wing);
            repeatable |=
                position.digits(wing) & position.digits_in(later - wing.peers(position.rules()));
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
        let hinges =
            cells.filter(|cell| cells.without(cell).is_subset(cell.peers(position.rules())));
        hinges.iter().min_by_key(|&cell| position.digits(cell).len()) == Some(self.pivot)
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
    let is_new = |pivot: Cell| {
        pivot.peers(position.rules()).with(pivot).intersects(small & search.changed.cells)
    };
    for pivot in
        small.filter(|cell| is_new(cell) && pivot_sizes.contains(&position.digits(cell).len()))
    {
        let mut consider = |wings| {
            let Some(wing) = Wing::new(position, pivot, wings) else { return Flow::Continue(()) };
            let holders = wing.holders(position);
            let in_sight = holders.common_peers(position.rules());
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
        start.complete(
            search,
            small & pivot.peers(position.rules()),
            size - 1,
            size,
            &mut consider,
        )?;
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
            let repeatable = self.repeatable
                | (own & position.digits_in(self.wings - cell.peers(position.rules())));
            if !repeatable.has_several() {
                let next = Self { wings: self.wings.with(cell), digits, repeatable };
                next.complete(search, pool, missing - 1, size, visit)?;
            }
        }
        Flow::Continue(())
    }
}
