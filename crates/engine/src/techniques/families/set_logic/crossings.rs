//! Picks the crossings of rows and columns that are worth counting for a locked set.
//!
//! There are 336 choices of rows and as many of columns. This takes the rows one at a time, and
//! works out [`fewest_houses`](super::cover::fewest_houses) for all the choices of columns side by
//! side, in plain loops that run on vectors.

use std::array::from_fn;

use crate::board::{CLASSIC, CellSet, House, HouseKind, HouseSet, Position, combinations};

const FEWEST_LINES: usize = 3;
const MOST_LINES: usize = 5;

/// A number, or nine bits for columns, for each choice of columns.
type PerChoice = [u16; 336];

/// How the crossings with the rows so far stand.
#[derive(Clone)]
struct CrossingCounts {
    rows: HouseSet,
    cells: PerChoice,
    /// The places that have been picked. No two of one digit see each other, so each needs a link.
    links: PerChoice,
    /// For each digit, the columns in which none has been picked.
    free: [PerChoice; 9],
    /// The same, less the boxes of the latest band in which one has.
    free_in_band: [PerChoice; 9],
}

struct Sieve<'a> {
    position: &'a Position,
    choices: Vec<HouseSet>,
    sizes: PerChoice,
    /// For each row, how many of its open cells each choice has.
    open: [PerChoice; 9],
    fewest_cells: u16,
    spare_links: u16,
    kept: Vec<(HouseSet, HouseSet)>,
}

/// The open cells of each crossing that is mostly open, and may need no more than `spare_links`
/// links beyond one for each cell. Those with fewer rows come first.
pub fn promising(position: &Position, fewest_cells: usize, spare_links: usize) -> Vec<CellSet> {
    let sizes = FEWEST_LINES..=MOST_LINES;
    let choices = Vec::from_iter(sizes.flat_map(|it| combinations(HouseKind::Column.houses(), it)));
    let columns: PerChoice = from_fn(|at| choices[at].iter().map(|it| 1 << it.slot()).sum());
    let count = |bits: u16| columns.map(|it| (it & bits).count_ones() as u16);
    let mut sieve = Sieve {
        position,
        choices,
        sizes: count(u16::MAX),
        open: from_fn(|row| count(columns_of(position.open(), HouseKind::Row.house(row)))),
        fewest_cells: fewest_cells as u16,
        spare_links: spare_links as u16,
        kept: Vec::new(),
    };
    let free = [columns; 9];
    let zero = [0; _];
    sieve.extend(&CrossingCounts {
        rows: HouseSet::EMPTY,
        cells: zero,
        links: zero,
        free,
        free_in_band: free,
    });
    let with_rows = |size| sieve.kept.iter().filter(move |(rows, _)| rows.len() == size);
    let crossings = (FEWEST_LINES..=MOST_LINES).flat_map(with_rows);
    crossings
        .map(|(rows, columns)| rows.cells(&CLASSIC) & columns.cells(&CLASSIC) & position.open())
        .collect()
}

fn columns_of(cells: CellSet, row: House) -> u16 {
    (cells.bits() >> (9 * row.slot())) as u16 & 0x1ff
}

impl Sieve<'_> {
    fn extend(&mut self, before: &CrossingCounts) {
        let latest = before.rows.iter().last().map(House::slot);
        for slot in latest.map_or(0, |slot| slot + 1)..9 {
            let mut tally = before.clone();
            if latest.is_some_and(|latest| latest / 3 < slot / 3) {
                tally.free_in_band = tally.free;
            }
            self.add_row(&mut tally, HouseKind::Row.house(slot));
            if tally.rows.len() >= FEWEST_LINES {
                self.sift(&tally);
            }
            if tally.rows.len() < MOST_LINES {
                self.extend(&tally);
            }
        }
    }

    fn add_row(&self, tally: &mut CrossingCounts, row: House) {
        tally.rows.insert(row);
        tally.cells.iter_mut().zip(&self.open[row.slot()]).for_each(|(sum, more)| *sum += more);
        for digit in self.position.digits_in(row.cells(&CLASSIC)) {
            let places = columns_of(self.position.places(digit), row);
            let lanes =
                tally.free[digit.index()].iter_mut().zip(&mut tally.free_in_band[digit.index()]);
            for ((free, in_band), links) in lanes.zip(&mut tally.links) {
                let left = places & *in_band;
                let first = left & left.wrapping_neg();
                let its_box = ((first | first >> 1 | first >> 2) & 0b001_001_001) * 0b111;
                *free &= !first;
                *in_band &= !its_box;
                *links += u16::from(left != 0);
            }
        }
    }

    #[expect(clippy::needless_bitwise_bool, reason = "without branches the loop runs on vectors")]
    fn sift(&mut self, CrossingCounts { rows, cells, links, .. }: &CrossingCounts) {
        let height = rows.len() as u16;
        let passes: [bool; 336] = from_fn(|at| {
            // Each filled crossing makes the count less likely to add up.
            (cells[at] >= self.fewest_cells)
                & (3 * cells[at] >= 2 * height * self.sizes[at])
                & (links[at] <= cells[at] + self.spare_links)
        });
        let passing = self.choices.iter().zip(passes).filter(|&(_, passes)| passes);
        self.kept.extend(passing.map(|(&columns, _)| (*rows, columns)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Digit;
    use crate::techniques::families::set_logic::cover::fewest_houses;
    use crate::testing::puzzles;

    #[test]
    fn the_sieve_keeps_just_what_counting_each_crossing_by_itself_keeps() {
        let lines = |kind: HouseKind| (3..=5).flat_map(move |it| combinations(kind.houses(), it));
        for position in puzzles().take(3) {
            let mut expected = Vec::new();
            for rows in lines(HouseKind::Row) {
                for columns in lines(HouseKind::Column) {
                    let cells = rows.cells(&CLASSIC) & columns.cells(&CLASSIC) & position.open();
                    let links = Digit::all().map(|it| fewest_houses(position.places(it) & cells));
                    let is_dense =
                        cells.len() >= 8 && 3 * cells.len() >= 2 * rows.len() * columns.len();
                    if is_dense && links.sum::<usize>() <= cells.len() + 4 {
                        expected.push(cells);
                    }
                }
            }
            assert!(!expected.is_empty());
            assert_eq!(promising(&position, 8, 4), expected);
        }
    }
}
