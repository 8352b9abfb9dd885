//! The sets of houses that the rule of 45 is tried on, each with the clues that it meets.

use std::collections::HashSet;

use super::{Addend, ClueId, DerivedSum};
use crate::board::{CellSet, HouseKind, HouseSet, Position, Rules, combinations};

/// A clue with a total that has cells both in an area and out of it.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub id: ClueId,
    pub inside: CellSet,
    pub outside: CellSet,
}

#[derive(Clone, Debug)]
pub struct Area {
    pub houses: HouseSet,
    /// The cells that lie in two of its houses.
    pub overlap: CellSet,
    /// The clues with a total that lie wholly in it. No two share a cell.
    pub within: Vec<ClueId>,
    pub crossing: Vec<Crossing>,
    /// Its cells that lie in none of those clues.
    pub bare: CellSet,
}

impl Area {
    /// Those of the fewest houses come first.
    pub(in crate::board) fn all(rules: &Rules) -> Vec<Self> {
        if Addend::of_clues(rules).is_empty() {
            return Vec::new();
        }
        let rows = runs_of(HouseKind::Row, rules);
        let columns = runs_of(HouseKind::Column, rules);
        let mut sets = [rows.clone(), columns.clone(), joined_boxes(rules)].concat();
        sets.extend(rules.extra_houses().iter().map(HouseSet::of));
        sets.extend(crossing_pairs(rules));
        let narrow =
            |runs: &[HouseSet]| Vec::from_iter(runs.iter().copied().filter(|it| it.len() <= 2));
        for rows in narrow(&rows) {
            sets.extend(narrow(&columns).into_iter().map(|columns| rows | columns));
        }
        sets.extend(rings(rules));
        sets.sort_by_key(|houses| (houses.len(), *houses));
        sets.dedup();
        let mut areas = Vec::from_iter(sets.into_iter().map(|houses| Self::new(houses, rules)));
        // Three rows are three boxes too.
        let mut seen = HashSet::new();
        areas.retain(|area| seen.insert((area.houses.cells(rules), area.overlap)));
        areas
    }

    fn new(houses: HouseSet, rules: &Rules) -> Self {
        let mut cells = CellSet::EMPTY;
        let mut overlap = CellSet::EMPTY;
        for house in houses {
            overlap |= cells & house.cells(rules);
            cells |= house.cells(rules);
        }
        let mut area =
            Self { houses, overlap, within: Vec::new(), crossing: Vec::new(), bare: cells };
        let mut counted = CellSet::EMPTY;
        for (id, clue) in rules.clues().filter(|(_, clue)| clue.total().is_some()) {
            let own = clue.cells();
            if !own.intersects(cells) || own.intersects(counted) {
                continue;
            }
            counted |= own;
            if own.is_subset(cells) {
                area.within.push(id);
            } else {
                area.crossing.push(Crossing { id, inside: own & cells, outside: own - cells });
            }
        }
        area.bare -= counted;
        area
    }

    /// The cells that are left of it once its inner clues and the chosen crossing ones are taken away.
    pub fn remainder(&self, is_counted: impl Fn(&Crossing) -> bool) -> CellSet {
        let part = |it: &Crossing| if is_counted(it) { it.outside } else { it.inside };
        self.bare | self.overlap | self.crossing.iter().map(part).collect()
    }

    /// The sum of those cells.
    pub fn derived(&self, is_counted: impl Fn(&Crossing) -> bool) -> DerivedSum {
        let counted = self.crossing.iter().filter(|it| is_counted(it)).map(|it| it.id);
        DerivedSum::of(self.houses, self.within.iter().copied().chain(counted))
    }
}

/// The most open cells in a derived sum that is to be used.
#[derive(Clone, Copy)]
pub struct SumLimits {
    /// Where they all see each other.
    pub in_sight: usize,
    pub apart: usize,
}

impl SumLimits {
    /// The innies, outies and differences of the position that keep to them, smallest first.
    /// None has the same open cells as another, or as a clue.
    pub fn sums_of(self, position: &Position) -> Vec<DerivedSum> {
        let rules = position.rules();
        let open = position.open();
        let with_total = rules.clues().filter(|(_, clue)| clue.total().is_some());
        let mut seen =
            HashSet::<CellSet>::from_iter(with_total.map(|(_, clue)| clue.cells() & open));
        let mut sums = Vec::new();
        for area in if seen.is_empty() { &[] } else { rules.areas() } {
            // A cage whose open cells are all on one side leaves nothing over.
            let innies = |it: &Crossing| it.inside.intersects(open) && !it.outside.intersects(open);
            let outies = |it: &Crossing| it.inside.intersects(open);
            let fewer_outside =
                |it: &Crossing| (it.outside & open).len() < (it.inside & open).len();
            let no_more_outside =
                |it: &Crossing| outies(it) && (it.outside & open).len() <= (it.inside & open).len();
            let choices: [&dyn Fn(&Crossing) -> bool; 4] =
                [&innies, &outies, &fewer_outside, &no_more_outside];
            for is_counted in choices {
                let cells = area.remainder(is_counted) & open;
                let fits = cells.len() <= self.apart
                    || cells.len() <= self.in_sight && cells.all_see_each_other(rules);
                if fits && !cells.is_empty() && seen.insert(cells) {
                    sums.push((cells.len(), area.derived(is_counted)));
                }
            }
        }
        sums.sort_by_key(|&(size, _)| size);
        sums.into_iter().map(|(_, sum)| sum).collect()
    }
}

/// Each run of neighbouring rows, or of columns, short of the whole board.
fn runs_of(kind: HouseKind, rules: &Rules) -> Vec<HouseSet> {
    let side = rules.size().side();
    let runs = (0..side).flat_map(|first| (first..side).map(move |last| first..=last));
    let runs = runs.map(|run| HouseSet::from_iter(run.map(|slot| kind.house(slot))));
    runs.filter(|run| run.len() < side).collect()
}

/// Each set of boxes that hangs together along their sides.
fn joined_boxes(rules: &Rules) -> Vec<HouseSet> {
    let boxes = rules.houses() & HouseKind::Box.houses();
    let mut sets = Vec::from_iter(boxes.iter().map(HouseSet::of));
    let mut next = 0;
    while let Some(&set) = sets.get(next) {
        let border = set.cells(rules).neighbours();
        for more in (boxes - set).filter(|house| house.cells(rules).intersects(border)) {
            if !sets.contains(&set.with(more)) {
                sets.push(set.with(more));
            }
        }
        next += 1;
    }
    sets
}

fn crossing_pairs(rules: &Rules) -> impl Iterator<Item = HouseSet> {
    let pairs = combinations(rules.houses(), 2);
    pairs.filter(|pair| pair.cells(rules).len() < 2 * rules.size().side())
}

/// Two rows and two columns that lie equally far from the edges.
fn rings(rules: &Rules) -> impl Iterator<Item = HouseSet> {
    let side = rules.size().side();
    (0..side / 2).map(move |depth| {
        let lines =
            |kind: HouseKind| HouseSet::of(kind.house(depth)).with(kind.house(side - 1 - depth));
        lines(HouseKind::Row) | lines(HouseKind::Column)
    })
}
