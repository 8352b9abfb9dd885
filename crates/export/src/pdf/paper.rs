//! The size of the paper, and how it is shared among boards.

use engine::explain::layout::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub fn name(self) -> &'static str {
        ["A4", "Letter"][self as usize]
    }

    /// In points, of which 72 make an inch.
    pub(super) fn size(self) -> Point {
        [Point::new(595.276, 841.89), Point::new(612.0, 792.0)][self as usize]
    }
}

/// How many boards a page of exercises holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PerPage {
    One,
    Two,
    #[default]
    Four,
    Six,
}

impl PerPage {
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
