//! The fast brute force. It keeps one word for each digit in each band of three rows, and narrows
//! all 27 words at once.
//!
//! Within a band a digit takes one minirow (three cells where a row meets a box) per row and per
//! box, and within a stack one column per band. Keeping only what some such arrangement uses
//! applies hidden singles, pointing and claiming together, with no branch.

use super::OutOfWork;
use super::lanes::{Kernel, Lanes};
use crate::board::{CandidateSet, Cell, CellSet, Digit};

/// A row takes ten bits: nine cells, and a spare that stops a borrow from crossing into the next.
const STRIDE: u32 = 10;
const COLUMN: u32 = 1 | 1 << STRIDE | 1 << (2 * STRIDE);
const ROW: u32 = 0o777;
const BAND: u32 = ROW * COLUMN;
const SPARES: u32 = COLUMN << 9;

/// The hardest known puzzles take a few thousand guesses. Far more means a wide-open grid with a
/// hidden contradiction, which this search is bad at.
const MAX_GUESSES: u32 = 20_000;

/// The search for up to `limit` solutions that use only the `possible` candidates.
pub struct SolutionSearch<'a> {
    pub possible: &'a CandidateSet,
    pub limit: usize,
}

impl Kernel for SolutionSearch<'_> {
    type Output = Result<Vec<CandidateSet>, OutOfWork>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let mut board = BandWords::<L>::new(self.possible);
        let mut found = Vec::new();
        let mut untried = Vec::new();
        for _ in 0..MAX_GUESSES {
            if let Some(counts) = board.settle() {
                if let Some((band, cell)) = counts.best_guess() {
                    untried.push(board.split(band, cell));
                    continue;
                }
                found.push(board.candidates());
            }
            match untried.pop() {
                Some(next) if found.len() < self.limit => board = next,
                _ => return Ok(found),
            }
        }
        Err(OutOfWork)
    }
}

/// Each half of a vector is one digit: its three bands and an unused lane. The tenth half is unused.
#[derive(Clone, Copy)]
struct BandWords<L>([L; 5]);

/// The lanes that stand for a band.
const BANDS: [u32; 8] = [BAND, BAND, BAND, 0, BAND, BAND, BAND, 0];
const FIRST_HALF: [u32; 8] = [BAND, BAND, BAND, 0, 0, 0, 0, 0];

/// The cells that occur in at least one, two and three of some digits' words.
#[derive(Clone, Copy)]
struct Counts<L>([L; 3]);

impl<L: Lanes> Counts<L> {
    #[inline(always)]
    fn of(words: &[L; 5]) -> Self {
        let [mut once, mut twice, mut thrice] = [L::splat(0); 3];
        for &word in words {
            thrice = thrice | twice & word;
            twice = twice | once & word;
            once = once | word;
        }
        let [one, two, three] =
            [once.halves_swapped(), twice.halves_swapped(), thrice.halves_swapped()];
        Self([once | one, twice | two | once & one, thrice | three | twice & one | once & two])
    }

    /// The band and the bit of the two-candidate cell that sees the most open cells, or else of any
    /// open cell. `None` if the grid is full.
    #[inline(always)]
    fn best_guess(self) -> Option<(usize, u32)> {
        let Self([_, open, many]) = self;
        let bivalue = open & !many;
        let pool = if bivalue.any() { bivalue } else { open }.words();
        let open = open.words();
        // The score, the band and the cell, packed so that the greatest wins.
        let mut best = 0;
        for band in 0..3 {
            let here = open[band];
            let mut cells = pool[band];
            let elsewhere = u64::from(open[(band + 1) % 3]) << 32 | u64::from(open[(band + 2) % 3]);
            while cells != 0 {
                let cell = cells.trailing_zeros();
                let (near, column) = SIGHT[cell as usize % 32];
                let seen = (here & near).count_ones() + (elsewhere & column).count_ones();
                best = best.max(seen << 8 | (band as u32) << 5 | cell);
                cells &= cells - 1;
            }
        }
        (best != 0).then_some(((best >> 5 & 3) as usize, 1 << (best & 31)))
    }
}

/// Every cell of the rows that are empty.
#[inline(always)]
fn empty_rows<L: Lanes>(cells: L) -> L {
    let spares = (L::splat(SPARES) - cells).masked(SPARES);
    spares - (spares >> 9)
}

/// Turns the rows of a band round. What is pushed past the band is left for a mask to clear.
#[inline(always)]
fn rows_turned<L: Lanes>(bits: L) -> L {
    bits >> STRIDE | bits << (2 * STRIDE)
}

/// Keeps the minirows that some arrangement of one per row and per box uses.
#[inline(always)]
fn narrowed_by_bands<L: Lanes>(places: L) -> L {
    let used = (places | places >> 1 | places >> 2).masked(0o111 * COLUMN);
    let next = (used >> 3).masked(0o011 * COLUMN) | (used << 6).masked(0o100 * COLUMN);
    let last = (used >> 6).masked(COLUMN) | (used << 3).masked(0o110 * COLUMN);
    // Where this row and the one after it can take the other two boxes, one way or the other.
    let completes = next & rows_turned(last) | last & rows_turned(next);
    let usable = used & rows_turned(completes);
    places & ((usable << 3) - usable)
}

/// Keeps the columns that some arrangement of one per band and per column of a stack uses.
#[inline(always)]
fn narrowed_by_stacks<L: Lanes>(places: L) -> L {
    let used = (places | places >> STRIDE | places >> (2 * STRIDE)).turned();
    let next = (used >> 1).masked(0o333) | (used << 2).masked(0o444);
    let last = (used >> 2).masked(0o111) | (used << 1).masked(0o666);
    let usable = next & last.turned() | last & next.turned();
    places & (usable | usable << STRIDE | usable << (2 * STRIDE))
}

impl<L: Lanes> BandWords<L> {
    #[inline(always)]
    fn new(possible: &CandidateSet) -> Self {
        let mut words = [[0; 8]; 5];
        for digit in Digit::all() {
            for band in 0..3 {
                words[digit.index() / 2][4 * (digit.index() % 2) + band] =
                    band_word(possible[digit], band);
            }
        }
        Self(words.map(L::from_words))
    }

    /// Applies all that follows without guessing. `None` on a contradiction.
    #[inline(always)]
    fn settle(&mut self) -> Option<Counts<L>> {
        loop {
            let before = self.0;
            let mut alone = [L::splat(0); 5];
            let mut fault = L::splat(0);
            for (index, places) in self.0.iter_mut().enumerate() {
                *places = narrowed_by_stacks(narrowed_by_bands(*places));
                fault = fault
                    | places.zeros() & L::from_words(if index < 4 { BANDS } else { FIRST_HALF });
                // Taking one from each row clears its lowest place, and empties a row with just one.
                alone[index] = *places & empty_rows(*places & (*places - L::splat(COLUMN)));
            }
            let Counts([taken, taken_twice, _]) = Counts::of(&alone);
            for (places, &alone) in self.0.iter_mut().zip(&alone) {
                *places = *places & !taken | alone;
            }
            let counts @ Counts([once, twice, _]) = Counts::of(&self.0);
            if (fault | taken_twice | L::from_words(BANDS) & !once).any() {
                return None;
            }
            let mut changed = L::splat(0);
            for (places, &before) in self.0.iter_mut().zip(&before) {
                // A cell with one candidate is that digit's only place in its row.
                let lone = *places & !twice;
                *places = lone | *places & empty_rows(lone);
                changed = changed | before & !*places;
            }
            if !changed.any() {
                return Some(counts);
            }
        }
    }

    /// Gives the cell its lowest candidate, and returns the board on which it has the others.
    #[inline(always)]
    fn split(&mut self, band: usize, cell: u32) -> Self {
        let mut other = *self;
        let mut passed = L::splat(0);
        let cell = L::from_words(BAND_LANES[band]).masked(cell);
        for (places, other) in self.0.iter_mut().zip(&mut other.0) {
            let here = *places & cell;
            let lowest = here & !(passed | (here & L::from_words(FIRST_HALF)).halves_swapped());
            passed = passed | here | here.halves_swapped();
            *other = *other & !lowest;
            *places = lowest | *places & !cell & empty_rows(lowest);
        }
        other
    }

    #[inline(always)]
    fn candidates(&self) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        for digit in Digit::all() {
            let words = self.0[digit.index() / 2].words();
            let row = |row: usize| {
                u128::from(
                    words[4 * (digit.index() % 2) + row / 3] >> (STRIDE * (row as u32 % 3)) & ROW,
                ) << (9 * row)
            };
            set[digit] = CellSet::from_bits((0..9).map(row).sum());
        }
        set
    }
}

const BAND_LANES: [[u32; 8]; 3] = [
    [BAND, 0, 0, 0, BAND, 0, 0, 0],
    [0, BAND, 0, 0, 0, BAND, 0, 0],
    [0, 0, BAND, 0, 0, 0, BAND, 0],
];

/// For each bit of a word, its row and box in the band, and its column in two other bands.
static SIGHT: [(u32, u64); 32] = {
    const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    let mut table = [(0, 0); 32];
    let mut index = 0;
    while index < 27 {
        let cell = Cell::from_index(index);
        let in_line = 0x1ff << (index / 9 * 9) | FIRST_COLUMN << (index % 9);
        let seen = CellSet::from_bits(in_line | 0o007_007_007 << (index % 9 / 3 * 3));
        let down = band_word(seen, 1) as u64;
        let bit = band_word(CellSet::of(cell), 0).trailing_zeros();
        table[bit as usize] = (band_word(seen, 0), down << 32 | down);
        index += 1;
    }
    table
};

/// The cells that lie in one band, as a word.
#[inline(always)]
const fn band_word(cells: CellSet, band: usize) -> u32 {
    let rows = (cells.bits() >> (27 * band)) as u32;
    rows & ROW | (rows >> 9 & ROW) << STRIDE | (rows >> 18 & ROW) << (2 * STRIDE)
}
