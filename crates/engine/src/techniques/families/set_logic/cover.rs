//! Covers the candidates of some cells with as few links as possible.

use crate::board::{
    CLASSIC, CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Position, Premise,
};
use crate::proof::Step;
use crate::techniques::arguments::counting::Count;
use crate::techniques::finding::budget::Budget;

/// No digit of a real pattern needs more houses.
const MAX_HOUSES: usize = 5;

/// Every smallest set of houses that holds all of these cells, if `most` houses are enough.
pub fn smallest_covers(cells: CellSet, most: usize, budget: &Budget) -> Vec<HouseSet> {
    fn extend(
        left: CellSet,
        chosen: HouseSet,
        room: usize,
        covers: &mut Vec<HouseSet>,
        budget: &Budget,
    ) {
        budget.charge(2);
        match left.first() {
            None if !covers.contains(&chosen) => covers.push(chosen),
            Some(cell) if room >= fewest_houses(left) => {
                for house in cell.main_houses(&CLASSIC) {
                    let rest = left - house.cells(&CLASSIC);
                    extend(rest, chosen.with(house), room - 1, covers, budget);
                }
            }
            _ => {}
        }
    }
    let mut covers = Vec::new();
    for size in fewest_houses(cells)..=most {
        if covers.is_empty() {
            extend(cells, HouseSet::EMPTY, size, &mut covers, budget);
        }
    }
    covers
}

fn can_cover(cells: CellSet, houses: usize) -> bool {
    let Some(cell) = cells.first() else { return true };
    let rest = |house: House| can_cover(cells - house.cells(&CLASSIC), houses - 1);
    houses >= fewest_houses(cells) && cell.main_houses(&CLASSIC).into_iter().any(rest)
}

/// A lower bound: cells that do not see each other need a house each.
pub fn fewest_houses(mut cells: CellSet) -> usize {
    let mut count = 0;
    while let Some(cell) = cells.first() {
        cells -= cell.peers(&CLASSIC).with(cell);
        count += 1;
    }
    count
}

/// Open cells, with every smallest cover of each digit.
pub struct Covered {
    cells: CellSet,
    covers: [Vec<HouseSet>; 9],
}

impl Covered {
    /// Nothing if they need more than `spare` links beyond one for each cell.
    pub fn new(position: &Position, cells: CellSet, spare: usize, budget: &Budget) -> Option<Self> {
        let places = |digit: Digit| position.places(digit) & cells;
        let least: usize = Digit::all().map(|digit| fewest_houses(places(digit))).sum();
        budget.charge(30);
        let mut slack = (cells.len() + spare).checked_sub(least)?;
        // Most crossings fail, so each cover's size is found before any cover is listed.
        let mut sizes = [0; 9];
        for digit in Digit::all() {
            let least = fewest_houses(places(digit));
            let mut allowed = least..=MAX_HOUSES.min(least + slack);
            sizes[digit.index()] = allowed.find(|&size| can_cover(places(digit), size))?;
            slack -= sizes[digit.index()] - least;
        }
        let covers = std::array::from_fn(|at| {
            smallest_covers(places(Digit::from_index(at)), sizes[at], budget)
        });
        Some(Self { cells, covers })
    }

    fn link_count(&self) -> usize {
        self.covers.iter().map(|covers| covers[0].len()).sum()
    }

    /// Takes in other cells that need no further link, until there are as many cells as links.
    /// Where that is not enough, it tries a link more for two cells that both lack just that one.
    pub fn fill_up(&mut self, position: &Position, budget: &Budget) {
        let mut lacking = CandidateSet::EMPTY;
        let mut rest = position.open() - self.cells;
        while !rest.is_empty() {
            let mut uncovered = CandidateSet::EMPTY;
            let [mut once, mut twice] = [CellSet::EMPTY; 2];
            for digit in Digit::all() {
                let houses: HouseSet = self.covers[digit.index()].iter().copied().collect();
                uncovered[digit] = position.places(digit) - houses.cells(&CLASSIC);
                twice |= once & uncovered[digit];
                once |= uncovered[digit];
            }
            // Taking in a cell narrows the covers, so the cells after it are judged again.
            let next = match (rest - once).first() {
                Some(cell) if self.cells.len() < self.link_count() => Some(cell),
                _ => None,
            };
            let later = next.map_or(CellSet::EMPTY, CellSet::after);
            lacking |= uncovered & CandidateSet::of(rest - later - twice, DigitSet::ALL);
            rest &= later;
            let Some(cell) = next else { break };
            self.cells.insert(cell);
            for digit in position.digits(cell) {
                self.covers[digit.index()]
                    .retain(|cover| cover.intersects(cell.house_set(&CLASSIC)));
            }
        }
        budget.charge(100);
        let excess = self.link_count().saturating_sub(self.cells.len());
        if excess == 0 {
            return;
        }
        let pairs = lacking.iter().map(|at| (lacking[at.digit] & at.cell.peers(&CLASSIC), at.cell));
        let pairs =
            pairs.filter_map(|(others, cell)| Some(CellSet::of(cell).with(others.first()?)));
        let mut larger =
            pairs.filter_map(|pair| Self::new(position, self.cells | pair, excess - 1, budget));
        if let Some(larger) = larger.next() {
            *self = larger;
            self.fill_up(position, budget);
        }
    }

    /// The step that removes most, and one for each other cover of a digit that removes more.
    pub fn steps(&self, position: &Position, corners: CellSet) -> Vec<Step> {
        if self.link_count() != self.cells.len() {
            return Vec::new();
        }
        let gone = |digit: Digit, cover: HouseSet| {
            let [rows, columns, boxes] =
                HouseKind::MAIN.map(|kind| (cover & kind.houses()).cells(&CLASSIC));
            let twice = (rows & columns) | ((rows | columns) & boxes);
            position.places(digit) & (((rows | columns | boxes) - self.cells) | twice)
        };
        let mut best = [HouseSet::EMPTY; 9];
        for digit in Digit::all() {
            let covers = self.covers[digit.index()].iter().copied();
            best[digit.index()] =
                covers.max_by_key(|&cover| gone(digit, cover).len()).unwrap_or_default();
        }
        let step = |chosen: [HouseSet; 9]| {
            let links = Digit::all().flat_map(|digit| {
                chosen[digit.index()].iter().map(move |it| Premise::Digit(digit, it))
            });
            let truths = self.cells.iter().map(Premise::Cell).collect();
            Count { corners, truths, links: links.collect() }.step(position)
        };
        let mut steps = Vec::new();
        let mut removed = CandidateSet::EMPTY;
        for digit in Digit::all() {
            for &cover in [&best[digit.index()]].into_iter().chain(&self.covers[digit.index()]) {
                if !gone(digit, cover).is_subset(removed[digit]) {
                    let mut chosen = best;
                    chosen[digit.index()] = cover;
                    let step = step(chosen);
                    removed |= step.removed();
                    steps.push(step);
                }
            }
        }
        steps
    }
}
