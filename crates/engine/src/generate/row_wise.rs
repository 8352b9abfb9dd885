//! Newton and DeSalvo's generator: cell by cell in reading order, stepping back at a dead end.

use super::grid::Grid;
use super::random::Random;
use crate::board::{CLASSIC, Cell, Digit, DigitSet};

pub fn draw(random: &mut Random) -> Grid {
    let mut grid = [Digit::from_index(0); 81];
    // The digits in each house as each row begins, so that going back is free.
    let mut used_before = [[DigitSet::EMPTY; 27]; 10];
    let mut row = 0;
    while row < 9 {
        let mut used = used_before[row];
        let filled = (0..9).map(|column| Cell::at(row, column)).try_for_each(|cell| {
            let houses = cell.main_houses(&CLASSIC).map(|house| house.index());
            let allowed = !houses.iter().map(|&house| used[house]).collect::<DigitSet>();
            let digit = allowed.iter().nth(random.index(allowed.len().max(1)))?;
            for house in houses {
                used[house].insert(digit);
            }
            grid[cell.index()] = digit;
            Some(())
        });
        if filled.is_some() {
            row += 1;
            used_before[row] = used;
        } else {
            row -= rows_back(row, random);
        }
    }
    grid
}

/// A number k from 0 to `most`, with weight (k + 1)^-9.
fn rows_back(most: usize, random: &mut Random) -> usize {
    loop {
        let back = random.index(most + 1);
        if random.below((back as u64 + 1).pow(9)) == 0 {
            return back;
        }
    }
}
