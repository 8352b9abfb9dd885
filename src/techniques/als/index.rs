//! The almost locked sets of a position, worked out once for all the finders that use them.

use std::cell::OnceCell;

use crate::board::{CandidateSet, CellSet, Digit, DigitSet, House, Position};
use crate::explain::Node;

/// Several times what real puzzles have. It bounds the work on a made-up position.
const MOST_SETS: usize = 2000;

/// Open cells of one house that have one more digit than there are cells.
#[derive(Clone, Debug)]
pub struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The number of cells.
    pub size: usize,
    /// Its candidates.
    pub places: CandidateSet,
    /// For each of its digits, the candidates that see every place it has for that digit.
    pub sight: CandidateSet,
}

impl Als {
    /// The set that these cells form, if they form one.
    pub fn new(position: &Position, cells: CellSet) -> Option<Self> {
        let (digits, size) = (position.digits_in(cells), cells.len());
        if digits.len() != size + 1
            || cells.shared_houses().is_empty()
            || !cells.is_subset(position.open())
        {
            return None;
        }
        let (places, mut sight) = (position.among(cells, digits), CandidateSet::EMPTY);
        for digit in digits {
            sight[digit] = places[digit].common_peers() & position.places(digit);
        }
        Some(Self { cells, digits, size, places, sight })
    }

    /// The claim that the digit is somewhere in the set.
    pub fn node(&self, digit: Digit) -> Node {
        Node { digit, cells: self.places[digit] }
    }

    /// The digits that both sets have and only one can use: their restricted common candidates.
    pub fn links_to(&self, other: &Self) -> DigitSet {
        (self.digits & other.digits)
            .filter(|digit| other.places[digit].is_subset(self.sight[digit]))
    }
}

pub struct AlsIndex {
    /// Smallest first. A set's number is its place here.
    pub sets: Vec<Als>,
    /// Whether every set was kept.
    pub is_complete: bool,
    /// For each digit, the sets that have it in sight of something, with its places there.
    holders: [Vec<(usize, CellSet)>; 9],
    linked: OnceCell<Linked>,
}

/// For each set and digit, a run of the sets that the digit links it to.
struct Linked {
    starts: Vec<usize>,
    sets: Vec<usize>,
}

impl AlsIndex {
    pub fn new(position: &Position) -> Self {
        let (mut all, mut table) = (Vec::new(), Vec::new());
        for house in House::all() {
            subsets(position, house.cells(), &mut table);
            let size = |index: usize| index.count_ones() as usize;
            let locked: Vec<_> =
                (1..table.len()).filter(|&i| table[i].1.len() == size(i)).collect();
            for (index, &(cells, digits)) in table.iter().enumerate() {
                // A locked subset that shares no digit with the other cells only pads them.
                let pads = |&part: &usize| {
                    part & !index == 0 && !table[part].1.intersects(table[index & !part].1)
                };
                if digits.len() == size(index) + 1
                    && cells.shared_houses().first() == Some(house)
                    && !locked.iter().any(pads)
                {
                    all.push((size(index), cells));
                }
            }
        }
        all.sort_unstable();
        let kept = all.iter().take(MOST_SETS);
        let sets: Vec<_> = kept.filter_map(|&(_, cells)| Als::new(position, cells)).collect();
        let mut holders: [Vec<_>; 9] = Default::default();
        for (number, set) in sets.iter().enumerate() {
            for digit in set.sight.digits() {
                holders[digit.index()].push((number, set.places[digit]));
            }
        }
        Self { sets, is_complete: all.len() <= MOST_SETS, holders, linked: OnceCell::new() }
    }

    /// The sets with this many cells.
    pub fn of_sizes(&self, fewest: usize, most: usize) -> &[Als] {
        let below = |size| self.sets.partition_point(|set| set.size < size);
        &self.sets[below(fewest)..below(most + 1)]
    }

    /// The sets whose places for the digit all lie among these cells, smallest first.
    pub fn confined_to(&self, digit: Digit, cells: CellSet) -> impl Iterator<Item = usize> {
        let holders = if cells.is_empty() { &[][..] } else { &self.holders[digit.index()] };
        holders.iter().filter(move |(_, places)| places.is_subset(cells)).map(|&(set, _)| set)
    }

    /// The sets that the digit links this one to, smallest first.
    pub fn linked(&self, set: usize, digit: Digit) -> &[usize] {
        let linked = self.linked.get_or_init(|| {
            let mut linked = Linked { starts: vec![0], sets: Vec::new() };
            for set in &self.sets {
                for digit in Digit::all() {
                    linked.sets.extend(self.confined_to(digit, set.sight[digit]));
                    linked.starts.push(linked.sets.len());
                }
            }
            linked
        });
        let run = 9 * set + digit.index();
        &linked.sets[linked.starts[run]..linked.starts[run + 1]]
    }
}

/// Fills `table` with every subset of the open cells among `cells`, and the digits it has.
/// Bit n of a subset's index says whether it has the nth of those cells.
pub fn subsets(position: &Position, cells: CellSet, table: &mut Vec<(CellSet, DigitSet)>) {
    table.clear();
    table.push(Default::default());
    for cell in cells & position.open() {
        let more = position.digits(cell);
        for index in 0..table.len() {
            let (cells, digits) = table[index];
            table.push((cells.with(cell), digits | more));
        }
    }
}
