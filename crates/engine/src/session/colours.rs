//! The colours that the player has put on a position. Nothing is deduced from them.

use std::collections::BTreeMap;

use crate::board::{Candidate, Cell};

/// Each colour is a number, with 0 for A.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Colours {
    pub cells: BTreeMap<Cell, u8>,
    pub candidates: BTreeMap<Candidate, u8>,
}

impl Colours {
    pub const NONE: &Self = &Self { cells: BTreeMap::new(), candidates: BTreeMap::new() };

    pub fn is_empty(&self) -> bool {
        self == Self::NONE
    }

    /// With these cells in this colour, or in none if they all have it already.
    pub fn toggling_cells(&self, cells: impl IntoIterator<Item = Cell>, colour: u8) -> Self {
        Self { cells: toggled(&self.cells, cells, colour), ..self.clone() }
    }

    /// The same for candidates.
    pub fn toggling_candidates(
        &self,
        candidates: impl IntoIterator<Item = Candidate>,
        colour: u8,
    ) -> Self {
        Self { candidates: toggled(&self.candidates, candidates, colour), ..self.clone() }
    }
}

fn toggled<K: Ord + Copy>(
    colours: &BTreeMap<K, u8>,
    keys: impl IntoIterator<Item = K>,
    colour: u8,
) -> BTreeMap<K, u8> {
    let mut colours = colours.clone();
    let keys = Vec::from_iter(keys);
    if keys.iter().all(|key| colours.get(key) == Some(&colour)) {
        colours.retain(|key, _| !keys.contains(key));
    } else {
        colours.extend(keys.into_iter().map(|key| (key, colour)));
    }
    colours
}
