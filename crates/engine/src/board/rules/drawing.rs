//! What a setter has drawn for a rule that we lack. It is shown, and means nothing to us.

use serde::{Deserialize, Serialize};

use super::Rule;

/// The most drawings in one puzzle, and the most points in one line.
pub const MAX_DRAWINGS: usize = 2_000;

/// How far down and how far across, in hundredths of a cell from the top left corner of the grid.
pub type Spot = [i16; 2];

/// Red, green, blue and alpha.
pub type Ink = [u8; 4];

/// Lengths are in hundredths of a cell. Files hold these names, so they must not change.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Drawing {
    Line {
        points: Vec<Spot>,
        width: u8,
        ink: Ink,
        has_head: bool,
    },
    Shape {
        centre: Spot,
        height: u16,
        width: u16,
        is_round: bool,
        edge: Ink,
        fill: Ink,
    },
    Text {
        centre: Spot,
        text: String,
        size: u8,
    },
    /// It looks like this rule, as a session writes it.
    Like(String),
}

impl Drawing {
    /// The rule that it looks like.
    pub fn likeness(&self) -> Option<Rule> {
        let Self::Like(rule) = self else { return None };
        rule.parse()
            .ok()
            .filter(|rule| matches!(rule, Rule::Clue(_) | Rule::Diagonal(_) | Rule::ExtraRegion(_)))
    }

    /// The places that it reaches.
    pub fn spots(&self) -> &[Spot] {
        match self {
            Self::Line { points, .. } => points,
            Self::Shape { centre, .. } | Self::Text { centre, .. } => std::slice::from_ref(centre),
            Self::Like(_) => &[],
        }
    }
}
