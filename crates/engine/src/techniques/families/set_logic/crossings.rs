//! Picks the crossings of rows and columns that are worth counting for a locked set.
//!
//! There are 336 choices of rows and as many of columns. This takes the rows one at a time, and
//! works out [`fewest_houses`](super::cover::fewest_houses) for all the choices of columns side by
//! side, in plain loops that run on vectors.

use std::array::from_fn;

use crate::board::{CLASSIC, CellSet, Digit, House, HouseKind, HouseSet, Position, combinations};

const FEWEST_LINES: usize = 3;
const MOST_LINES: usize = 5;
const CHOICES: usize = 336;

/// A number, or nine bits for columns, for each choice of columns.
type PerChoice = [u16; CHOICES];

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
    let no_rows = CrossingCounts {
        rows: HouseSet::EMPTY,
        cells: zero,
        links: zero,
        free,
        free_in_band: free,
    };
    sieve.extend(&mut vec![no_rows; MOST_LINES + 1]);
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
    /// Adds each later row to the first of these counts. The others are room to work in.
    fn extend(&mut self, counts: &mut [CrossingCounts]) {
        let [before, after @ ..] = counts else { return };
        let latest = before.rows.iter().last().map(House::slot);
        for slot in latest.map_or(0, |slot| slot + 1)..9 {
            let Some(tally) = after.first_mut() else { return };
            let starts_band = latest.is_some_and(|latest| latest / 3 < slot / 3);
            self.add_row(before, HouseKind::Row.house(slot), starts_band, tally);
            if tally.rows.len() >= FEWEST_LINES {
                self.sift(tally);
            }
            self.extend(after);
        }
    }

    fn add_row(
        &self,
        before: &CrossingCounts,
        row: House,
        starts_band: bool,
        tally: &mut CrossingCounts,
    ) {
        tally.rows = before.rows.with(row);
        tally.cells = from_fn(|at| before.cells[at] + self.open[row.slot()][at]);
        tally.links = before.links;
        let free_in_band = if starts_band { &before.free } else { &before.free_in_band };
        // No row follows the last, so only its count matters.
        let is_last = tally.rows.len() == MOST_LINES || row.slot() == 8;
        for digit in Digit::all() {
            let places = columns_of(self.position.places(digit), row);
            let own = digit.index();
            for (links, in_band) in tally.links.iter_mut().zip(&free_in_band[own]) {
                *links += u16::from(places & in_band != 0);
            }
            if is_last {
                continue;
            }
            for (at, in_band) in free_in_band[own].iter().enumerate() {
                let left = places & in_band;
                let first = left & left.wrapping_neg();
                let its_box = ((first | first >> 1 | first >> 2) & 0b001_001_001) * 0b111;
                tally.free[own][at] = before.free[own][at] & !first;
                tally.free_in_band[own][at] = in_band & !its_box;
            }
        }
    }

    #[expect(clippy::needless_bitwise_bool, reason = "without branches the loop runs on vectors")]
    fn sift(&mut self, CrossingCounts { rows, cells, links, .. }: &CrossingCounts) {
        let height = rows.len() as u16;
        let passes: [bool; CHOICES] = from_fn(|at| {
            // Each filled crossing makes the count less likely to add up.
            (cells[at] >= self.fewest_cells)
                & (3 * cells[at] >= 2 * height * self.sizes[at])
                & (links[at] <= cells[at] + self.spare_links)
        });
        if !passes.contains(&true) {
            return;
        }
        let passing = self.choices.iter().zip(passes).filter(|&(_, passes)| passes);
        self.kept.extend(passing.map(|(&columns, _)| (*rows, columns)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
