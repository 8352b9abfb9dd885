//! The fast brute force. It keeps one 27-bit word for each digit in each band of three rows.
//!
//! Within a band a digit takes one minirow (three cells where a row meets a box) per row and per
//! box, so one table look-up applies singles, pointing and claiming to the whole band.

use super::OutOfWork;
use crate::board::{CandidateSet, CellSet, Digit};

const BAND: u32 = (1 << 27) - 1;
const ROW: u32 = 0o777;
const COLUMN: u32 = 0o001_001_001;

/// The hardest known puzzles take a few thousand guesses. Far more means a wide-open grid with a
/// hidden contradiction, which this search is bad at.
const MOST_GUESSES: u32 = 20_000;

/// Up to `limit` solutions that use only the `possible` candidates.
pub fn solutions(possible: &CandidateSet, limit: usize) -> Result<Vec<CandidateSet>, OutOfWork> {
    let mut board = Board { places: [[0; 9]; 3], seen: [[u32::MAX; 9]; 3], open: [BAND; 3] };
    for digit in Digit::all() {
        for band in 0..3 {
            board.places[band][digit.index()] =
                (possible[digit].bits() >> (27 * band)) as u32 & BAND;
        }
    }
    let mut search = Search { found: Vec::new(), limit, guesses_left: MOST_GUESSES };
    search.descend(board)?;
    Ok(search.found)
}

struct Search {
    found: Vec<CandidateSet>,
    limit: usize,
    guesses_left: u32,
}

impl Search {
    fn descend(&mut self, mut board: Board) -> Result<(), OutOfWork> {
        while self.found.len() < self.limit {
            let Some(bivalue) = board.settle() else { break };
            let Some((band, digit, cell)) = board.best_guess(bivalue) else {
                self.found.push(board.candidates());
                break;
            };
            self.guesses_left = self.guesses_left.checked_sub(1).ok_or(OutOfWork)?;
            let mut guessed = board;
            guessed.confine(band, digit, cell);
            self.descend(guessed)?;
            board.places[band][digit] &= !(1 << cell);
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Board {
    /// By band, then digit. A filled cell keeps the bit of its digit.
    places: [[u32; 9]; 3],
    /// Each word as it was when last narrowed, to tell which need another look.
    seen: [[u32; 9]; 3],
    open: [u32; 3],
}

impl Board {
    /// Applies all that follows without guessing. Gives the cells with two candidates, or `None`
    /// on a contradiction.
    fn settle(&mut self) -> Option<[u32; 3]> {
        loop {
            self.narrow_all()?;
            let (mut bivalue, mut progress) = ([0; 3], false);
            for (band, bivalue) in bivalue.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for places in self.places[band] {
                    thrice |= twice & places;
                    twice |= once & places;
                    once |= places;
                }
                if once != BAND {
                    return None;
                }
                *bivalue = twice & !thrice;
                let mut lone = self.open[band] & !twice;
                progress |= lone != 0;
                while lone != 0 {
                    let cell = lone.trailing_zeros() as usize;
                    lone &= lone - 1;
                    let digit = self.digit_at(band, cell)?;
                    self.confine(band, digit, cell);
                }
            }
            if !progress {
                return Some(bivalue);
            }
        }
    }

    fn narrow_all(&mut self) -> Option<()> {
        loop {
            let mut progress = false;
            for band in 0..3 {
                let changed = |digit: usize| self.places[band][digit] != self.seen[band][digit];
                let mut stale = (0..9).fold(0u32, |stale, d| stale | u32::from(changed(d)) << d);
                progress |= stale != 0;
                while stale != 0 {
                    self.narrow(band, stale.trailing_zeros() as usize)?;
                    stale &= stale - 1;
                }
            }
            if !progress {
                return Some(());
            }
        }
    }

    /// Applies the rules for one digit in one band, and passes on what follows.
    #[inline(always)]
    fn narrow(&mut self, band: usize, digit: usize) -> Option<()> {
        let row = |places: u32, row: u32| (places >> (9 * row) & ROW) as usize;
        let before = self.places[band][digit];
        let minirows =
            (0..3).fold(0, |all, r| all | usize::from(MINIROWS[row(before, r)]) << (3 * r));
        let places = before & USABLE[minirows & 0o777];
        if places == 0 {
            return None;
        }
        let claimed = CLAIMED_COLUMNS[row(places, 0) | row(places, 1) | row(places, 2)];
        self.places[(band + 1) % 3][digit] &= !claimed;
        self.places[(band + 2) % 3][digit] &= !claimed;

        // A minirow that its row must use and whose box has one column left is one cell.
        let filled = places & claimed & FORCED[minirows & 0o777];
        self.open[band] &= !filled;
        self.places[band].iter_mut().for_each(|other| *other &= !filled);
        self.places[band][digit] = places;
        self.seen[band][digit] = places;
        Some(())
    }

    /// Makes `cell` the digit's only place in its row, from which narrowing does the rest.
    fn confine(&mut self, band: usize, digit: usize, cell: usize) {
        self.places[band][digit] &= !(ROW << (cell / 9 * 9)) | 1 << cell;
    }

    fn digit_at(&self, band: usize, cell: usize) -> Option<usize> {
        self.places[band].iter().position(|places| places >> cell & 1 != 0)
    }

    /// The two-candidate cell that sees the most open cells, else any open cell.
    fn best_guess(&self, bivalue: [u32; 3]) -> Option<(usize, usize, usize)> {
        let pool = if bivalue == [0; 3] { self.open } else { bivalue };
        let open = join(self.open);
        let cell = join(pool).iter().max_by_key(|cell| (cell.peers() & open).len())?.index();
        let (band, cell) = (cell / 27, cell % 27);
        Some((band, self.digit_at(band, cell)?, cell))
    }

    fn candidates(&self) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        for digit in Digit::all() {
            set[digit] = join(self.places.map(|band| band[digit.index()]));
        }
        set
    }
}

fn join([top, middle, bottom]: [u32; 3]) -> CellSet {
    CellSet::from_bits(u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54)
}

macro_rules! table {
    (|$index:ident| $value:expr) => {{
        let mut table = [0; 512];
        let mut $index = 0;
        while $index < 512 {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}

/// For the places in a row, which of its three minirows have any.
static MINIROWS: [u8; 512] = table!(|row| (row & 0o7 != 0) as u8
    | ((row & 0o70 != 0) as u8) << 1
    | ((row & 0o700 != 0) as u8) << 2);

/// For the minirows that have a place, the cells of those that some arrangement uses.
static USABLE: [u32; 512] = table!(|minirows| arrangements(minirows).0);

/// For the minirows that have a place, the cells of those that every arrangement uses.
static FORCED: [u32; 512] = table!(|minirows| arrangements(minirows).1);

/// For the columns that have a place, the cells of those that are alone in their box.
static CLAIMED_COLUMNS: [u32; 512] = table!(|columns| {
    (alone(columns & 0o7) | alone(columns & 0o70) | alone(columns & 0o700)) * COLUMN
});

const fn alone(columns: usize) -> u32 {
    if columns.is_power_of_two() { columns as u32 } else { 0 }
}

/// The cells in any, and in all, of the ways to take one of these minirows per row and per box.
const fn arrangements(minirows: usize) -> (u32, u32) {
    const BOX_OF_EACH_ROW: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (mut any, mut all, mut index) = (0, BAND, 0);
    while index < 6 {
        let [a, b, c] = BOX_OF_EACH_ROW[index];
        let needed = 1 << a | 8 << b | 64 << c;
        if minirows & needed == needed {
            let cells = 0o7 << (3 * a) | 0o7 << (9 + 3 * b) | 0o7 << (18 + 3 * c);
            any |= cells;
            all &= cells;
        }
        index += 1;
    }
    (any, all)
}
