//! Fish with fins or boxes, found from the candidate that they remove.
//!
//! Suppose a target is true, and strike out the places that it sees. A fish of size n removes it
//! just when n base houses then have no place in common, and n - 1 houses cover what they have
//! left. The last cover house passes through the target, and every fin is among the struck places.
//! Only a target that lies in no template can be removed, so there are few to try.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::shape::{Fish, FishKind, Pools};
use crate::board::{Cell, CellSet, Digit, HouseSet, Position, Rules, combinations};
use crate::techniques::finding::budget::Budget;
use crate::techniques::{Findings, Flow, Search};

/// The work of trying one more base or cover house.
const WORK_PER_HOUSE: usize = 2;
/// It is high, so that the bound on work is a bound on memory too.
const WORK_PER_FISH: usize = 100;

pub fn find(
    search: &Search,
    found: &mut Findings,
    kind: FishKind,
    sizes: RangeInclusive<usize>,
) -> Flow {
    let position = search.position;
    let rounds = 9 * sizes.clone().count();
    for (done, size) in sizes.enumerate() {
        let mut listed = Vec::new();
        for digit in Digit::all() {
            if search.thorough {
                search.budget.progress(9 * done + digit.index(), rounds);
            }
            let mut hunt =
                Hunt { position, digit, size, budget: &search.budget, caught: BTreeSet::new() };
            for target in search.stranded(digit) {
                for pools in kind.pools() {
                    hunt.aim_at(target, pools);
                }
            }
            let caught = hunt.caught.iter().map(|&(b, c)| Fish::new(position, digit, b, c));
            listed.extend(folded(caught.collect()).into_iter().filter(|fish| fish.kind == kind));
        }
        listed.sort_by_key(|fish| fish.fins.len());
        listed.iter().try_for_each(|fish| found.add(fish.step()))?;
        search.spend(0)?;
    }
    Flow::Continue(())
}

/// Fish on the same places are one pattern told with different houses. Of those, a fish is kept
/// unless another, of its kind or a simpler one, removes all that it does. Among equals the first
/// stays, so what is removed never depends on how the board is turned.
fn folded(mut all: Vec<Fish>) -> Vec<Fish> {
    all.sort_by_key(|fish| (fish.cells, fish.kind, 81 - fish.gone.len(), fish.fins.len()));
    let mut kept: Vec<Fish> = Vec::new();
    for fish in all {
        let mut alike = kept.iter().rev().take_while(|other| other.cells == fish.cells);
        if !alike.any(|other| fish.gone.is_subset(other.gone)) {
            kept.push(fish);
        }
    }
    kept
}

/// The search for the fish of one digit and size.
struct Hunt<'a> {
    position: &'a Position,
    digit: Digit,
    size: usize,
    budget: &'a Budget<'a>,
    /// The base and the cover of each fish found.
    caught: BTreeSet<(HouseSet, HouseSet)>,
}

/// One target, supposed true.
struct Supposition {
    target: Cell,
    /// The places that it leaves.
    left: CellSet,
    covers: HouseSet,
}

impl Hunt<'_> {
    fn aim_at(&mut self, target: Cell, Pools { bases, covers }: Pools) {
        let left =
            self.position.places(self.digit).without(target) - target.peers(self.position.rules());
        let pool = bases.filter(|house| house.cells(self.position.rules()).intersects(left));
        self.choose_base(
            &Supposition { target, left, covers },
            HouseSet::EMPTY,
            CellSet::EMPTY,
            pool,
        );
    }

    fn spend(&self) -> bool {
        self.budget.spend(WORK_PER_HOUSE).is_continue()
    }

    /// `cells` are the places left in `base`. No house of `pool` holds any of them.
    fn choose_base(
        &mut self,
        supposed: &Supposition,
        base: HouseSet,
        cells: CellSet,
        mut pool: HouseSet,
    ) {
        while let Some(house) = pool.first() {
            if base.len() + pool.len() < self.size || !self.spend() {
                return;
            }
            pool.remove(house);
            let base = base.with(house);
            let cells = cells | (house.cells(self.position.rules()) & supposed.left);
            if needs_more_houses(cells, self.size - 1, self.position.rules()) {
                continue;
            }
            if base.len() < self.size {
                let touched = (house.cells(self.position.rules()) & supposed.left)
                    .iter()
                    .map(|cell| cell.house_set(self.position.rules()))
                    .collect();
                self.choose_base(supposed, base, cells, pool - touched);
            } else {
                self.choose_cover(supposed, base, HouseSet::EMPTY, cells, supposed.covers - base);
            }
        }
    }

    fn choose_cover(
        &mut self,
        supposed: &Supposition,
        base: HouseSet,
        cover: HouseSet,
        uncovered: CellSet,
        mut pool: HouseSet,
    ) {
        let Some(cell) = uncovered.first() else { return self.land(supposed, base, cover) };
        if needs_more_houses(uncovered, self.size - 1 - cover.len(), self.position.rules())
            || !self.spend()
        {
            return;
        }
        for house in cell.house_set(self.position.rules()) & pool {
            pool.remove(house);
            self.choose_cover(
                supposed,
                base,
                cover.with(house),
                uncovered - house.cells(self.position.rules()),
                pool,
            );
        }
    }

    /// Adds the cover house through the target, unless the base is padded.
    fn land(&mut self, supposed: &Supposition, base: HouseSet, cover: HouseSet) {
        if cover.len() + 1 < self.size || self.is_padded(supposed, base) {
            return;
        }
        for last in self.last_covers(supposed, base) {
            self.budget.charge(WORK_PER_FISH);
            self.caught.insert((base, cover.with(last)));
        }
    }

    /// The cover houses through the target that hold a place of the base.
    fn last_covers(&self, supposed: &Supposition, base: HouseSet) -> HouseSet {
        let cells = self.position.places(self.digit) & base.cells(self.position.rules());
        (supposed.target.house_set(self.position.rules()) & supposed.covers)
            .filter(|last| last.cells(self.position.rules()).intersects(cells))
    }

    /// Whether part of the base makes a smaller fish, with the same kinds of cover house, that
    /// removes the target. That the part fails by some other argument is not enough.
    fn is_padded(&self, supposed: &Supposition, base: HouseSet) -> bool {
        let mut parts = (2..self.size).rev().flat_map(|size| combinations(base, size));
        parts.any(|part| {
            self.can_cover(
                part.cells(self.position.rules()) & supposed.left,
                part.len() - 1,
                supposed.covers - part,
            ) && !self.last_covers(supposed, part).is_empty()
        })
    }

    fn can_cover(&self, cells: CellSet, count: usize, pool: HouseSet) -> bool {
        let Some(cell) = cells.first() else { return true };
        self.budget.charge(WORK_PER_HOUSE);
        let through = cell.house_set(self.position.rules()) & pool;
        !needs_more_houses(cells, count, self.position.rules())
            && through.iter().any(|house| {
                self.can_cover(cells - house.cells(self.position.rules()), count - 1, pool)
            })
    }
}

/// A quick proof that `count` houses cannot cover the cells: more than that many share no house.
fn needs_more_houses(mut cells: CellSet, count: usize, rules: &Rules) -> bool {
    for _ in 0..count {
        let Some(cell) = cells.first() else { return false };
        cells = cells.without(cell) - cell.peers(rules);
    }
    !cells.is_empty()
}
