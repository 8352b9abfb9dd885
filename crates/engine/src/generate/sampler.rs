//! The choice of how to draw a random grid.

use super::grid::Grid;
use super::random::{Random, in_order};
use super::{row_wise, uniform};

/// A way to draw a random grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sampler {
    /// Every grid is exactly as likely as any other
    #[default]
    Uniform,
    /// Newton and DeSalvo's generator, which favours some grids
    RowWise,
}

impl Sampler {
    pub const ALL: [Self; 2] = [Self::Uniform, Self::RowWise];

    pub fn name(self) -> &'static str {
        ["Uniform", "Row-wise"][self as usize]
    }

    /// The endless run of grids that belongs to a seed.
    pub fn grids(self, seed: u64) -> impl Iterator<Item = Grid> {
        in_order(move |index| self.draw(&mut Random::new(seed, index)))
    }

    pub(super) fn draw(self, random: &mut Random) -> Grid {
        match self {
            Self::Uniform => uniform::draw(random),
            Self::RowWise => row_wise::draw(random),
        }
    }
}
