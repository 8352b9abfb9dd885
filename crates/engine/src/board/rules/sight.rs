//! Which cells see each other under some rules, and why.

use super::{Rule, Rules};
use crate::board::{Candidate, Cell, CellSet, Clue, House, HouseKind, HouseSet};

/// Why some cells must all differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight<'a> {
    House(House),
    Clue(&'a Clue),
    /// An extra region that is too small to be a house.
    Region(CellSet),
    Knight,
    King,
}

impl Rules {
    /// The plainest one reason why these cells, two or more, all differ.
    pub fn sight_among(&self, cells: CellSet) -> Option<Sight<'_>> {
        if let Some(house) = cells.shared_houses(self).first() {
            return Some(Sight::House(house));
        }
        let size = self.size();
        let is_reason = |rule: &&Rule| {
            cells.iter().all(|cell| cells.without(cell).is_subset(rule.sight_from(cell, size)))
        };
        Some(match self.setup.rules.iter().find(is_reason)? {
            Rule::AntiKnight => Sight::Knight,
            Rule::AntiKing => Sight::King,
            Rule::Clue(clue) => Sight::Clue(clue),
            region => Sight::Region(region.cells(size)),
        })
    }

    pub fn sight_between(&self, a: Cell, b: Cell) -> Option<Sight<'_>> {
        self.sight_among(CellSet::of(a).with(b))
    }
}

impl Cell {
    pub fn sees(self, other: Self, rules: &Rules) -> bool {
        self.peers(rules).contains(other)
    }
}

impl Candidate {
    /// Whether they share a cell, or are one digit in cells that see each other.
    pub fn clashes_with(self, other: Self, rules: &Rules) -> bool {
        if self.cell == other.cell {
            self.digit != other.digit
        } else {
            self.digit == other.digit && self.cell.sees(other.cell, rules)
        }
    }
}

impl CellSet {
    /// The cells that see every one of these.
    pub fn common_peers(self, rules: &Rules) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers(rules))
    }

    /// The cells that see at least one of these.
    pub fn any_peers(self, rules: &Rules) -> Self {
        self.iter().map(|cell| cell.peers(rules)).collect()
    }

    pub fn all_see_each_other(self, rules: &Rules) -> bool {
        self.iter().all(|cell| self.without(cell).is_subset(cell.peers(rules)))
    }

    /// The houses that hold all of these cells; none for the empty set.
    pub fn shared_houses(self, rules: &Rules) -> HouseSet {
        let Some(first) = self.first() else { return HouseSet::EMPTY };
        let holds_all = |house: House| self.is_subset(house.cells(rules));
        let [a, b, c] = first.main_houses(rules).map(|it| u64::from(holds_all(it)) << it.index());
        HouseSet::from_bits(a | b | c) | (first.house_set(rules) - HouseSet::MAIN).filter(holds_all)
    }
}

impl HouseSet {
    /// The cells that lie in any of these houses.
    pub fn cells(self, rules: &Rules) -> CellSet {
        let of_kind = |kind: HouseKind| kind.cells_of((self.bits() >> (9 * kind as usize)) as u32);
        if rules.has_classic_boxes() && self.is_subset(Self::MAIN) {
            return of_kind(HouseKind::Row) | of_kind(HouseKind::Column) | of_kind(HouseKind::Box);
        }
        self.iter().map(|house| house.cells(rules)).collect()
    }
}
