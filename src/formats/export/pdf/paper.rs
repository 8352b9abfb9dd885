//! The size of the paper, and how it is shared among boards.

use crate::explain::layout::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    #[cfg(feature = "gui")]
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    #[cfg(feature = "gui")]
    pub fn name(self) -> &'static str {
        ["A4", "Letter"][self as usize]
    }

    /// In points, of which 72 make an inch.
    pub(super) fn size(self) -> Point {
        [Point::new(595.276, 841.89), Point::new(612.0, 792.0)][self as usize]
    }
}

/// How many boards a page of exercises holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[default]
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

impl PerPage {
    #[cfg(feature = "gui")]
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub fn count(self) -> usize {
        [1, 2, 4, 6][self as usize]
    }

    pub(super) fn columns(self) -> usize {
        if self.count() > 2 { 2 } else { 1 }
    }

    pub(super) fn rows(self) -> usize {
        self.count() / self.columns()
    }
}
