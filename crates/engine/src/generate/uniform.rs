//! Draws every grid with exactly the same chance.
//!
//! First it fixes which three digits each column holds within each band. The bands can then be
//! filled independently, in n1, n2 and n3 ways, so the choice is kept with a chance in proportion
//! to n1 x n2 x n3. Then each band takes one of its fillings, all equally likely.

use std::array::from_fn;
use std::sync::LazyLock;

use super::grid::Grid;
use super::random::Random;
use crate::board::{Cell, Digit, DigitSet, combinations};

/// The nine digits dealt into three triples, as three 9-bit sets: a box's rows, or its columns.
type Split = u32;

/// A split with the order of its triples forgotten, as its number below [`SHAPES`].
type SplitShape = u16;

const EVERY: Split = (1 << 27) - 1;
const SHAPES: usize = 280;
/// The splits that can follow a given one along a band or down a stack.
const FOLLOWERS: usize = 56;
/// The ways to order the digits within three columns.
const CROSSINGS: usize = 216;
/// The crossings that differ by more than the order of the rows.
const UNORDERED_CROSSINGS: usize = 36;
const MAX_FILLINGS: u64 = 1728;

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

static TABLES: LazyLock<BandTables> = LazyLock::new(BandTables::new);

pub fn draw(random: &mut Random) -> Grid {
    let tables = &*TABLES;
    let mut grid = [Digit::from_index(0); 81];
    let bands = tables.column_sets(random);
    // Shapes leave the order of each stack's columns open.
    let orders: [[usize; 3]; 3] = from_fn(|_| random.permutation());
    for (band, columns) in bands.into_iter().enumerate() {
        for (stack, rows) in tables.fill_band(columns, random).into_iter().enumerate() {
            for (row, column) in (0..9).map(|index| (index / 3, index % 3)) {
                let shared = triple(rows, row) & triple(columns[stack], orders[stack][column]);
                grid[Cell::at(3 * band + row, 3 * stack + column).index()] =
                    Digit::from_index(shared.bits().trailing_zeros() as usize);
            }
        }
    }
    grid
}

fn triple(split: Split, index: usize) -> DigitSet {
    DigitSet::from_bits((split >> (9 * index)) as u16)
}

fn pack(triples: [DigitSet; 3]) -> Split {
    triples.iter().rev().fold(0, |split, triple| split << 9 | Split::from(triple.bits()))
}

/// The third split of a band or a stack.
fn rest(first: Split, second: Split) -> Split {
    EVERY & !(first | second)
}

/// The split with each digit renamed to `names[digit]`.
fn renamed(split: Split, names: &[usize; 9]) -> Split {
    let moved = |(old, new): (usize, &usize)| (split >> old & 0o001_001_001) << new;
    names.iter().enumerate().map(moved).sum()
}

/// The rows of a box with these columns. The leading ones keep the first column in rising order.
fn crossings(columns: Split) -> [Split; CROSSINGS] {
    let ordered = |column: usize| {
        let digits: Vec<_> = triple(columns, column).iter().collect();
        ORDERS.map(|order| pack(order.map(|index| digits[index].into())))
    };
    let [first, second, third] = from_fn(ordered);
    from_fn(|index| first[index / 36] | second[index / 6 % 6] | third[index % 6])
}

struct BandTables {
    /// Indexed by a split's first two triples.
    shape_of: Vec<SplitShape>,
    /// The split that stands for each shape.
    splits: Vec<Split>,
    followers: Vec<Vec<Split>>,
    /// For each follower, its shape and that of the third split.
    shapes_below: Vec<[[SplitShape; 2]; FOLLOWERS]>,
    crossings: Vec<[Split; CROSSINGS]>,
    /// `relative[a][b]` is what shape b becomes when digits are renamed to make a into shape 0.
    relative: Vec<[SplitShape; SHAPES]>,
    /// `fillings[b][c]` counts the bands whose boxes have columns of the shapes 0, b and c.
    fillings: Vec<[u16; SHAPES]>,
}

impl BandTables {
    fn new() -> Self {
        let mut shape_of = vec![0; 1 << 18];
        let mut splits = Vec::new();
        let mut all = Vec::new();
        for first in combinations(DigitSet::ALL, 3) {
            for second in combinations(!first, 3) {
                let triples = [first, second, !(first | second)];
                if triples.is_sorted() {
                    for split in ORDERS.map(|order| pack(order.map(|index| triples[index]))) {
                        shape_of[split as usize % (1 << 18)] = splits.len() as SplitShape;
                        all.push(split);
                    }
                    splits.push(pack(triples));
                }
            }
        }
        let following = |split: &Split| all.iter().copied().filter(|n| n & split == 0).collect();
        let mut tables = Self {
            followers: splits.iter().map(following).collect(),
            crossings: splits.iter().copied().map(crossings).collect(),
            shape_of,
            splits,
            shapes_below: Vec::new(),
            relative: Vec::new(),
            fillings: Vec::new(),
        };
        tables.shapes_below = (0..SHAPES).map(|top| tables.shapes_below(top)).collect();
        tables.relative = tables.splits.iter().map(|&base| tables.relative_to(base)).collect();
        tables.fillings = tables.count_fillings(|_, _| true);
        tables
    }

    fn shape(&self, split: Split) -> SplitShape {
        self.shape_of[split as usize % (1 << 18)]
    }

    fn shapes_below(&self, top: usize) -> [[SplitShape; 2]; FOLLOWERS] {
        from_fn(|index| {
            let middle = self.followers[top][index];
            [middle, rest(self.splits[top], middle)].map(|split| self.shape(split))
        })
    }

    fn relative_to(&self, base: Split) -> [SplitShape; SHAPES] {
        let mut names = [0; 9];
        for (name, digit) in (0..3).flat_map(|index| triple(base, index)).enumerate() {
            names[digit.index()] = name;
        }
        from_fn(|shape| self.shape(renamed(self.splits[shape], &names)))
    }

    /// Goes through the bands by their rows, and counts those whose first two boxes' rows pass
    /// `counts`. The columns that cross given rows are found just as the rows that cross columns.
    fn count_fillings(&self, counts: impl Fn(Split, Split) -> bool) -> Vec<[u16; SHAPES]> {
        let crossing_shapes = |rows: Split| -> [usize; UNORDERED_CROSSINGS] {
            let crossings = &self.crossings[usize::from(self.shape(rows))];
            from_fn(|index| self.shape(crossings[index]).into())
        };
        let mut fillings = vec![[0; SHAPES]; SHAPES];
        for &rows in &self.crossings[0][..UNORDERED_CROSSINGS] {
            let shape = usize::from(self.shape(rows));
            let left = self.splits[shape];
            for &middle in self.followers[shape].iter().filter(|&&middle| counts(left, middle)) {
                let rights = crossing_shapes(rest(left, middle));
                for second in crossing_shapes(middle) {
                    // Each stands for the six orders of the band's rows.
                    for &third in &rights {
                        fillings[second][third] += 6;
                    }
                }
            }
        }
        fillings
    }

    /// The ways to fill a band whose boxes have columns of these shapes.
    fn weight(&self, shapes: [SplitShape; 3]) -> u64 {
        let [first, second, third] = shapes.map(usize::from);
        let relative = &self.relative[first];
        self.fillings[usize::from(relative[second])][usize::from(relative[third])].into()
    }

    /// The shapes of the middle band (`level` 0) or the bottom one (1).
    fn band_below(
        &self,
        top: [SplitShape; 3],
        followers: [usize; 3],
        level: usize,
    ) -> [SplitShape; 3] {
        from_fn(|stack| self.shapes_below[usize::from(top[stack])][followers[stack]][level])
    }

    /// The columns of each box, by band and stack, with weight n1 x n2 x n3.
    fn column_sets(&self, random: &mut Random) -> [[Split; 3]; 3] {
        let keeps = |band, random: &mut Random| random.below(MAX_FILLINGS) < self.weight(band);
        loop {
            // A refusal at any band starts all over: keeping the bands above would bias them.
            let top = from_fn(|_| random.index(SHAPES) as SplitShape);
            if !keeps(top, random) {
                continue;
            }
            let followers = from_fn(|_| random.index(FOLLOWERS));
            if (0..2).all(|level| keeps(self.band_below(top, followers, level), random)) {
                let middle = from_fn(|s| self.followers[usize::from(top[s])][followers[s]]);
                let top = top.map(|shape| self.splits[usize::from(shape)]);
                return [top, middle, from_fn(|stack| rest(top[stack], middle[stack]))];
            }
        }
    }

    /// The rows of each box. It draws two boxes until they leave rows that suit the third.
    fn fill_band(&self, columns: [Split; 3], random: &mut Random) -> [Split; 3] {
        let choices = [0, 1].map(|stack| &self.crossings[usize::from(self.shape(columns[stack]))]);
        loop {
            let [left, middle] = choices.map(|rows| rows[random.index(CROSSINGS)]);
            let right = rest(left, middle);
            let meets =
                |cell: usize| triple(right, cell / 3).intersects(triple(columns[2], cell % 3));
            if left & middle == 0 && (0..9).all(meets) {
                return [left, middle, right];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::lab::{GRIDS, GRIDS_WITH_PURE_TOP_BAND};

    /// The top bands that begin with shape 0, one for each set that renaming digits or swapping the
    /// other two boxes makes alike, with the size of that set.
    fn classes(tables: &BandTables) -> Vec<([SplitShape; 2], u128)> {
        const RENAMINGS: [[usize; 9]; 4] = [
            [1, 0, 2, 3, 4, 5, 6, 7, 8],
            [1, 2, 0, 3, 4, 5, 6, 7, 8],
            [3, 4, 5, 0, 1, 2, 6, 7, 8],
            [3, 4, 5, 6, 7, 8, 0, 1, 2],
        ];
        let mut seen = std::collections::HashSet::new();
        let mut classes = Vec::new();
        for start in (0..280).flat_map(|second| (0..280).map(move |third| [second, third])) {
            let mut waiting = vec![start];
            let mut size = 0;
            while let Some(pair) = waiting.pop() {
                if seen.insert(pair) {
                    size += 1;
                    let splits = pair.map(|shape: SplitShape| tables.splits[usize::from(shape)]);
                    waiting.push([pair[1], pair[0]]);
                    waiting
                        .extend(RENAMINGS.map(|to| splits.map(|s| tables.shape(renamed(s, &to)))));
                }
            }
            if size > 0 {
                classes.push((start, size));
            }
        }
        classes
    }

    #[test]
    fn the_weights_sum_to_the_number_of_grids() {
        let tables = &*TABLES;
        let pure = tables.count_fillings(|left, middle| tables.shape(left) == tables.shape(middle));
        let mut grids = 0;
        let mut pure_grids = 0;
        for ([second, third], size) in classes(tables) {
            let top = [0, second, third];
            let completions = (0..56 * 56 * 56).map(|index| {
                let followers = [index / (56 * 56), index / 56 % 56, index % 56];
                let weight = |level| tables.weight(tables.band_below(top, followers, level));
                weight(0) * weight(1)
            });
            // Any of 280 first shapes, and six orders of the columns in each stack.
            let each = u128::from(completions.sum::<u64>()) * size * 280 * 216;
            grids += each * u128::from(tables.weight(top));
            pure_grids += each * u128::from(pure[usize::from(second)][usize::from(third)]);
        }
        assert_eq!(grids, 6_670_903_752_021_072_936_960);
        assert_eq!((grids, pure_grids), (GRIDS, GRIDS_WITH_PURE_TOP_BAND));
    }

    #[test]
    fn the_fillings_sum_to_the_number_of_bands_and_keep_their_bound() {
        let counts = || TABLES.fillings.iter().flatten().map(|&count| u64::from(count));
        assert_eq!(counts().sum::<u64>() * 280 * 216, 948_109_639_680);
        assert_eq!(counts().max(), Some(MAX_FILLINGS));
    }
}
