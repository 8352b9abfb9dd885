//! A weighted sum of cells, whose digits may repeat where the cells do not see each other.

use super::{DigitSets, Fillings, Narrowed, NoFilling, Possible};
use crate::board::{Cell, CellSet, Digit, DigitSet, HouseSet, Position, Rules};

/// A set of numbers from 0 to 45, such as what some cells can add to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals(u64);

impl Totals {
    pub fn iter(self) -> impl Iterator<Item = u32> + Clone {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(u64::trailing_zeros)
    }

    pub fn contains(self, total: u32) -> bool {
        self.0.unbounded_shr(total) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn least(self) -> u32 {
        self.0.trailing_zeros()
    }

    pub fn most(self) -> u32 {
        self.0.checked_ilog2().unwrap_or(0)
    }

    pub fn filter(self, test: impl Fn(u32) -> bool) -> Self {
        self.iter().filter(|&total| test(total)).collect()
    }
}

impl std::ops::BitAnd for Totals {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<u32> for Totals {
    fn from_iter<I: IntoIterator<Item = u32>>(totals: I) -> Self {
        Self(totals.into_iter().fold(0, |bits, total| bits | 1_u64.unbounded_shl(total)))
    }
}

/// Cells that all see each other, and that each count `weight` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term {
    pub cells: CellSet,
    pub weight: i32,
}

impl Term {
    /// What its digits can add to, before they are weighted.
    pub fn totals(self, possible: &Possible) -> Totals {
        let alone = |digits: DigitSet| u64::from(digits.bits()) << 1;
        if let Some(cell) = self.cells.single() {
            return Totals(alone(possible[cell]));
        }
        // Most terms are this short, and a search spends much of its time on them.
        if let Some([first, second]) = self.cells.pair() {
            let with = |digit: Digit| alone(possible[second].without(digit)) << digit.value();
            return Totals(possible[first].iter().map(with).fold(0, |all, more| all | more));
        }
        Fillings::new(self.cells, possible).digit_sets().totals()
    }

    /// Keeps the digits that serve to make one of these totals.
    pub fn narrow(self, totals: Totals, possible: &mut Possible) -> Narrowed {
        let Some(cell) = self.cells.single() else {
            let allowed = DigitSets::adding_to_any(totals);
            return Fillings::new(self.cells, possible).narrow(allowed, possible);
        };
        possible[cell] &= DigitSet::from_bits((totals.0 >> 1) as u16);
        match possible[cell].len() {
            0 => Err(NoFilling),
            1 => Ok(possible[cell]),
            _ => Ok(DigitSet::EMPTY),
        }
    }

    /// The least that it can bring to its sum, if its digits make one of these totals.
    pub fn least(self, totals: Totals) -> i32 {
        self.weight * (if self.weight > 0 { totals.least() } else { totals.most() }) as i32
    }

    /// The most that it can bring.
    pub fn most(self, totals: Totals) -> i32 {
        self.weight * (if self.weight > 0 { totals.most() } else { totals.least() }) as i32
    }
}

/// The terms, each times its weight, add to the total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sum {
    pub terms: Vec<Term>,
    pub total: i32,
}

impl Sum {
    /// The sum in which each cell counts as often as its weight says. A sum of nothing but
    /// negative weights is turned round.
    pub fn of_weights(weights: &[i32; 81], total: i32, rules: &Rules) -> Self {
        let sign = if weights.iter().any(|&weight| weight > 0) { 1 } else { -1 };
        let mut left = rules.cells().filter(|cell| weights[cell.index()] != 0);
        let mut terms = Vec::new();
        while let Some(first) = left.first() {
            let weight = weights[first.index()];
            let alike = left.filter(|cell| weights[cell.index()] == weight);
            let cells = largest_group(alike, rules);
            terms.push(Term { cells, weight: sign * weight });
            left -= cells;
        }
        terms.sort_by_key(|term| (term.weight < 0, term.cells.first()));
        Self { terms, total: sign * total }
    }

    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|term| term.cells).collect()
    }

    /// The same with the filled cells taken into its total.
    pub fn among_open(&self, position: &Position) -> Self {
        let mut weights = [0; 81];
        let mut total = self.total;
        for term in &self.terms {
            for cell in term.cells {
                match position.digit(cell) {
                    Some(digit) => total -= term.weight * i32::from(digit.value()),
                    None => weights[cell.index()] = term.weight,
                }
            }
        }
        Self::of_weights(&weights, total, position.rules())
    }

    /// Whether a full board obeys it.
    pub fn holds(&self, digit: impl Fn(Cell) -> Digit) -> bool {
        let value = |cell| i32::from(digit(cell).value());
        let share = |term: &Term| term.weight * term.cells.iter().map(value).sum::<i32>();
        self.terms.iter().map(share).sum::<i32>() == self.total
    }

    /// Of the totals that each term can make, those that the other terms can complete.
    pub fn usable(&self, totals: &[Totals]) -> Vec<Totals> {
        let each = || self.terms.iter().zip(totals);
        let least: i32 = each().map(|(term, &own)| term.least(own)).sum();
        // From here on a bit stands for how far some terms lie above their least.
        let slack = match u32::try_from(self.total - least) {
            Ok(slack) if slack < u128::BITS => slack,
            Ok(_) if self.total <= each().map(|(term, &own)| term.most(own)).sum() => {
                return totals.to_vec();
            }
            _ => return vec![Totals::default(); totals.len()],
        };
        let excess =
            |term: &Term, own, total: u32| (term.weight * total as i32 - term.least(own)) as u32;
        let mut reached = Vec::with_capacity(totals.len());
        each().fold(1_u128, |before, (term, &own)| {
            reached.push(before);
            own.iter().fold(0, |all, total| all | before.unbounded_shl(excess(term, own, total)))
        });
        let mut usable = totals.to_vec();
        let mut wanted = 1_u128 << slack;
        for ((term, own), before) in self.terms.iter().zip(&mut usable).zip(reached).rev() {
            let all = *own;
            let earlier = |total| wanted.unbounded_shr(excess(term, all, total)) & before;
            *own = all.filter(|total| earlier(total) != 0);
            wanted = own.iter().fold(0, |bits, total| bits | earlier(total));
        }
        usable
    }

    /// It pays no heed to cells of different terms that see each other.
    pub fn narrow(&self, possible: &mut Possible) -> Narrowed {
        match self.terms[..] {
            [] if self.total == 0 => return Ok(DigitSet::EMPTY),
            [] => return Err(NoFilling),
            [term @ Term { weight: 1, .. }] => {
                return term.narrow(Totals::from_iter(u32::try_from(self.total)), possible);
            }
            _ => {}
        }
        let totals = Vec::from_iter(self.terms.iter().map(|term| term.totals(possible)));
        if totals.iter().any(|own| own.is_empty()) {
            return Err(NoFilling);
        }
        let mut required = DigitSet::EMPTY;
        for ((term, own), usable) in self.terms.iter().zip(&totals).zip(self.usable(&totals)) {
            if usable != *own {
                required |= term.narrow(usable, possible)?;
            }
        }
        Ok(required)
    }
}

/// The cells in groups that all see each other, the largest first.
pub fn groups_in_sight(mut cells: CellSet, rules: &Rules) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while !cells.is_empty() {
        let group = largest_group(cells, rules);
        groups.push(group);
        cells -= group;
    }
    groups
}

/// Many of these cells that all see each other: those of one house or cage, and any that see them.
fn largest_group(cells: CellSet, rules: &Rules) -> CellSet {
    if cells.all_see_each_other(rules) {
        return cells;
    }
    let houses: HouseSet = cells.iter().map(|cell| cell.house_set(rules)).collect();
    let groups = houses.iter().map(|house| house.cells(rules));
    let groups = groups.chain(rules.groups());
    let largest = groups.map(|it| it & cells).min_by_key(|it| std::cmp::Reverse(it.len()));
    let mut group = largest.unwrap_or_default();
    while let Some(more) = (group.common_peers(rules) & cells).first() {
        group.insert(more);
    }
    group
}
