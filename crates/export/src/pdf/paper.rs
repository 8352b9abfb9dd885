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
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }

    /// The size is in points, of which 72 make an inch.
    pub(super) fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(595.276, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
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
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }

    pub(super) fn columns(self) -> usize {
        if self.count() > 2 { 2 } else { 1 }
    }

    pub(super) fn rows(self) -> usize {
        self.count() / self.columns()
    }
}
