//! The almost locked sets of a position, worked out once for all the finders that use them.

use super::bit_table::{BLOCK_BITS, Block, insert, numbers, shared, union};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Position};
use crate::explain::Node;

/// Several times what real puzzles have. It bounds the work on a made-up position.
const MAX_SETS: usize = 2000;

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
        let digits = position.digits_in(cells);
        let size = cells.len();
        if digits.len() != size + 1
            || cells.shared_houses(position.rules()).is_empty()
            || !cells.is_subset(position.open())
        {
            return None;
        }
        Some(Self::of(position, OpenCells { cells, digits, size }))
    }

    fn of(position: &Position, OpenCells { cells, digits, size }: OpenCells) -> Self {
        let mut set =
            Self { cells, digits, size, places: CandidateSet::EMPTY, sight: CandidateSet::EMPTY };
        for digit in digits {
            set.places[digit] = cells & position.places(digit);
            set.sight[digit] =
                set.places[digit].common_peers(position.rules()) & position.places(digit);
        }
        set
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
    /// For each size up to nine, how many sets are smaller.
    below: [usize; 10],
    /// For each block of sets and each candidate, those that have it in sight.
    seen_from: Vec<Block>,
}

impl AlsIndex {
    pub fn new(position: &Position) -> Self {
        let mut all = Vec::new();
        let mut table = Vec::new();
        let mut locked = Vec::new();
        for house in position.rules().houses().iter() {
            subsets(position, house.cells(position.rules()), &mut table);
            locked.clear();
            locked.extend((1..table.len()).filter(|&i| table[i].digits.len() == table[i].size));
            for (index, &OpenCells { cells, digits, size }) in table.iter().enumerate() {
                // A locked subset that shares no digit with the other cells only pads them.
                let pads = |&part: &usize| {
                    part & !index == 0
                        && !table[part].digits.intersects(table[index & !part].digits)
                };
                if digits.len() == size + 1
                    && cells.shared_houses(position.rules()).first() == Some(house)
                    && !locked.iter().any(pads)
                {
                    all.push(table[index]);
                }
            }
        }
        all.sort_unstable_by_key(|subset| (subset.size, subset.cells));
        let kept = all.iter().take(MAX_SETS);
        let sets: Vec<_> = kept.map(|&subset| Als::of(position, subset)).collect();
        let mut seen_from = vec![Block::default(); 729 * sets.len().div_ceil(BLOCK_BITS)];
        for (number, set) in sets.iter().enumerate() {
            let table = &mut seen_from[729 * (number / BLOCK_BITS)..];
            let bit = number % BLOCK_BITS;
            for digit in set.digits {
                for cell in set.sight[digit] {
                    insert(&mut table[cell.with(digit).index()], bit);
                }
            }
        }
        let below = std::array::from_fn(|size| sets.partition_point(|set| set.size < size));
        Self { sets, is_complete: all.len() <= MAX_SETS, below, seen_from }
    }

    /// The sets with this many cells.
    pub fn of_sizes(&self, fewest: usize, most: usize) -> &[Als] {
        &self.sets[self.below[fewest]..self.below[most + 1]]
    }

    /// The sets in which the candidate sees every place for its digit, smallest first.
    pub fn seen_from(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        numbers(self.seen_from.chunks_exact(729).flat_map(move |table| table[candidate.index()]))
    }

    /// The earlier sets that one digit links this one to, where a second digit links them too or
    /// is in sight of both at some place. Smallest first.
    pub fn partners(&self, number: usize) -> impl Iterator<Item = usize> {
        let set = &self.sets[number];
        let partners_in = move |table: &[Block]| {
            let [mut linked, mut once, mut twice] = [Block::default(); 3];
            for digit in set.digits.iter().filter(|&digit| !set.sight[digit].is_empty()) {
                let links = seen_by_each(table, set.places[digit], digit);
                let in_sight = set.sight[digit].iter().map(|cell| table[cell.with(digit).index()]);
                let counts = in_sight.fold(links, union);
                linked = union(linked, links);
                twice = union(twice, shared(once, counts));
                once = union(once, counts);
            }
            shared(linked, twice)
        };
        let tables = &self.seen_from[..729 * number.div_ceil(BLOCK_BITS)];
        numbers(tables.chunks_exact(729).flat_map(partners_in))
            .take_while(move |&other| other < number)
    }

    /// The sets that one of its digits links this one to, smallest first.
    pub fn linked(&self, set: &Als, digit: Digit) -> impl Iterator<Item = usize> {
        let tables = if set.sight[digit].is_empty() { &[] } else { &self.seen_from[..] };
        numbers(
            tables
                .chunks_exact(729)
                .flat_map(move |table| seen_by_each(table, set.places[digit], digit)),
        )
    }
}

/// The sets of one block that have the digit in sight in all of these cells.
fn seen_by_each(table: &[Block], cells: CellSet, digit: Digit) -> Block {
    cells.iter().map(|cell| table[cell.with(digit).index()]).fold([u64::MAX; _], shared)
}

/// Some open cells, with the digits that they have.
#[derive(Clone, Copy, Default)]
pub struct OpenCells {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The number of cells, which is slow to count.
    pub size: usize,
}

/// Fills `table` with every subset of the open cells among `cells`.
/// Bit n of a subset's index says whether it has the nth of those cells.
pub fn subsets(position: &Position, cells: CellSet, table: &mut Vec<OpenCells>) {
    table.clear();
    table.push(OpenCells::default());
    for cell in cells & position.open() {
        let half = table.len();
        let more = position.digits(cell);
        table.extend_from_within(..);
        for subset in &mut table[half..] {
            subset.cells.insert(cell);
            subset.digits |= more;
            subset.size += 1;
        }
    }
}
