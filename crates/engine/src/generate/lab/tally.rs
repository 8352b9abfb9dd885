//! What is counted of each sample. All sums are whole numbers, so the order of adding is no matter.

use std::array::from_fn;
use std::ops::Range;

use rayon::prelude::*;

use super::entropy::entropy;
use crate::board::{Digit, DigitSet};
use crate::generate::Sampler;
use crate::generate::grid::Grid;
use crate::generate::random::Random;
use crate::techniques::Control;

/// So many bins reach ln 9, the most that the entropy can be.
const ENTROPY_BINS: usize = 220;
/// Entropies are summed in units of one over this.
const ENTROPY_SCALE: f64 = (1 << 24) as f64;

/// Where 9 x 9 matrices of digits come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Uniform,
    RowWise,
    /// Independent digits that keep no rule, to compare entropies with.
    Digits,
}

impl Source {
    pub const ALL: [Self; 3] = [Self::Uniform, Self::RowWise, Self::Digits];

    pub fn name(self) -> &'static str {
        self.sampler().map_or("Independent digits", Sampler::name)
    }

    fn sampler(self) -> Option<Sampler> {
        Sampler::ALL.into_iter().find(|&sampler| self == sampler.into())
    }

    fn draw(self, random: &mut Random) -> Grid {
        match self.sampler() {
            Some(sampler) => sampler.draw(random),
            None => from_fn(|_| Digit::from_index(random.index(9))),
        }
    }
}

impl From<Sampler> for Source {
    fn from(sampler: Sampler) -> Self {
        match sampler {
            Sampler::Uniform => Self::Uniform,
            Sampler::RowWise => Self::RowWise,
        }
    }
}

/// The first two moments of a statistic, which give its variance.
pub(super) struct Moments {
    pub mean: f64,
    pub mean_square: f64,
}

/// The statistics of any number of samples from one source, in constant memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    source: Source,
    count: u64,
    entropy_bins: [u64; ENTROPY_BINS],
    /// The sum of the entropies, and that of their squares.
    entropy_sums: [u128; 2],
    /// How many samples have each number of distinct digits on the diagonal.
    diagonals: [u64; 10],
    in_order: [u64; 2],
    digit_sums: [u64; 81],
    pure: [u64; 6],
}

impl Tally {
    pub const ENTROPY_BIN_WIDTH: f64 = 0.01;

    pub fn new(source: Source) -> Self {
        Self {
            source,
            count: 0,
            entropy_bins: [0; ENTROPY_BINS],
            entropy_sums: [0; 2],
            diagonals: [0; 10],
            in_order: [0; 2],
            digit_sums: [0; 81],
            pure: [0; 6],
        }
    }

    /// Tallies these samples of the run that belongs to the seed. It stops short if cancelled.
    pub fn sample(source: Source, seed: u64, indices: Range<u64>, control: &Control) -> Self {
        let draw =
            |index| (!control.is_cancelled()).then(|| source.draw(&mut Random::new(seed, index)));
        let add = |mut tally: Self, grid| {
            tally.add(&grid);
            tally
        };
        let merge = |mut tally: Self, other| {
            tally.merge(&other);
            tally
        };
        let empty = || Self::new(source);
        indices.into_par_iter().map(draw).while_some().fold(empty, add).reduce(empty, merge)
    }

    pub(super) fn add(&mut self, grid: &Grid) {
        self.count += 1;
        let entropy = entropy(grid);
        let bin = (entropy / Self::ENTROPY_BIN_WIDTH) as usize;
        self.entropy_bins[bin.min(ENTROPY_BINS - 1)] += 1;
        let units = (entropy * ENTROPY_SCALE).round() as u128;
        add_each(&mut self.entropy_sums, [units, units * units]);
        let diagonal: DigitSet = grid.iter().copied().step_by(10).collect();
        self.diagonals[diagonal.len()] += 1;
        add_each(&mut self.digit_sums, grid.map(|digit| digit.value().into()));
        let rows: [[Digit; 9]; 9] = from_fn(|row| from_fn(|column| grid[9 * row + column]));
        let columns = from_fn(|column| rows.map(|row| row[column]));
        for (side, lines) in [rows, columns].iter().enumerate() {
            self.in_order[side] += u64::from(lines.contains(&from_fn(Digit::from_index)));
            for (chute, lines) in lines.chunks(3).enumerate() {
                self.pure[3 * side + chute] += u64::from(is_pure(lines));
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.count += other.count;
        add_each(&mut self.entropy_bins, other.entropy_bins);
        add_each(&mut self.entropy_sums, other.entropy_sums);
        add_each(&mut self.diagonals, other.diagonals);
        add_each(&mut self.in_order, other.in_order);
        add_each(&mut self.digit_sums, other.digit_sums);
        add_each(&mut self.pure, other.pure);
    }

    pub fn source(&self) -> Source {
        self.source
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// The middle of each bin, and the share of samples in it.
    pub fn entropy_histogram(&self) -> impl Iterator<Item = (f64, f64)> + use<> {
        let middle = |bin: usize| (bin as f64 + 0.5) * Self::ENTROPY_BIN_WIDTH;
        (0..).map(middle).zip(self.per_sample(self.entropy_bins))
    }

    #[cfg(test)]
    pub fn mean_entropy(&self) -> f64 {
        self.entropy_moments().mean
    }

    pub(super) fn entropy_moments(&self) -> Moments {
        let [sum, squares] = self.entropy_sums.map(|sum| sum as f64 / self.count.max(1) as f64);
        Moments {
            mean: sum / ENTROPY_SCALE,
            mean_square: squares / (ENTROPY_SCALE * ENTROPY_SCALE),
        }
    }

    /// The share of samples with each number of distinct digits on the main diagonal, from 0 to 9.
    pub fn diagonal_shares(&self) -> [f64; 10] {
        self.per_sample(self.diagonals)
    }

    /// How many samples have a row that reads 1 to 9, and how many a column.
    pub fn lines_in_order(&self) -> [u64; 2] {
        self.in_order
    }

    /// The mean digit of each cell, in reading order.
    pub fn cell_means(&self) -> [f64; 81] {
        self.per_sample(self.digit_sums)
    }

    /// How often each band and stack is pure, in the order of [`super::CHUTES`].
    pub fn pure_counts(&self) -> [u64; 6] {
        self.pure
    }

    fn per_sample<const N: usize>(&self, sums: [u64; N]) -> [f64; N] {
        sums.map(|sum| sum as f64 / self.count.max(1) as f64)
    }
}

fn add_each<T: std::ops::AddAssign, const N: usize>(sums: &mut [T; N], more: [T; N]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

/// Whether the boxes of three lines use the same three triples. In a grid, one triple of the first
/// box that comes again in the second forces all the rest.
fn is_pure(lines: &[[Digit; 9]]) -> bool {
    let triple = |digits: &[Digit]| digits.iter().copied().collect::<DigitSet>();
    lines[1..].iter().any(|line| triple(&line[3..6]) == triple(&lines[0][..3]))
}
