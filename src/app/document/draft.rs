//! Digits that are being typed.

use engine::board::{Cell, CellSet, Position};
use serde::{Deserialize, Serialize};

/// It is stored under these names, so they must not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    /// Every digit, as a line of 81.
    pub givens: String,
    pub title: String,
    /// The cells whose digit is the player's and no given.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own: Vec<String>,
}

impl Draft {
    pub fn of(digits: &Position, title: &str) -> Self {
        let own = digits.placed().iter().map(|cell| cell.to_string()).collect();
        Self { givens: digits.to_string(), title: title.into(), own }
    }

    pub fn digits(&self) -> Option<Position> {
        let own = self.own.iter().filter_map(|name| name.parse::<Cell>().ok()).collect();
        Some(with_own_digits(&self.givens.parse().ok()?, own))
    }
}

/// Just the digits of a position. Those in these cells are the player's, and the rest are givens.
pub fn with_own_digits(position: &Position, own: CellSet) -> Position {
    let given = |cell| if own.contains(cell) { None } else { position.digit(cell) };
    let mut digits = Position::from_givens(std::array::from_fn(|at| given(Cell::from_index(at))));
    for at in position.filled().filter(|at| own.contains(at.cell)) {
        digits.place(at);
    }
    digits
}
