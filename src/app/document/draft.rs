//! A puzzle that is being typed.

use engine::board::{Cell, CellSet, Digit, Position, Setup, Size};
use serde::{Deserialize, Serialize};

/// It is stored under these names, so they must not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    /// Every digit, as a line with a character for each cell.
    pub givens: String,
    pub title: String,
    /// The cells whose digit is the player's and no given.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own: Vec<String>,
    #[serde(skip_serializing_if = "StoredSetup::is_classic")]
    pub setup: StoredSetup,
}

/// Rules as the data folder keeps them, whether or not they have a fault. The names must not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredSetup {
    /// The side of a small board.
    size: Option<usize>,
    /// The cells of each box of a jigsaw.
    boxes: Vec<String>,
    rules: Vec<String>,
}

impl From<&Setup> for StoredSetup {
    fn from(setup: &Setup) -> Self {
        let boxes = if setup.is_jigsaw() { setup.region_cells() } else { Vec::new() };
        Self {
            size: (setup.size != Size::Nine).then_some(setup.size.side()),
            boxes: boxes.iter().map(CellSet::to_string).collect(),
            rules: setup.rules.iter().map(ToString::to_string).collect(),
        }
    }
}

impl StoredSetup {
    pub fn is_classic(&self) -> bool {
        *self == Self::default()
    }

    /// `None` if any part of it cannot be read.
    pub fn read(&self) -> Option<Setup> {
        let mut setup = Setup::plain(self.size.map_or(Some(Size::Nine), Size::of_side)?);
        for (cells, label) in self.boxes.iter().zip(0..=u8::MAX) {
            for cell in CellSet::parse(cells)? {
                setup.regions[cell.index()] = label;
            }
        }
        setup.rules = self.rules.iter().map(|rule| rule.parse().ok()).collect::<Option<_>>()?;
        Some(setup)
    }
}

impl Draft {
    pub fn of(setup: &Setup, digits: &Position, title: &str) -> Self {
        let own = digits.placed().iter().map(|cell| cell.to_string()).collect();
        Self { givens: digits.to_string(), title: title.into(), own, setup: setup.into() }
    }

    /// Its rules, and its digits on [the board for them](board_for).
    pub fn read(&self) -> Option<(Setup, Position)> {
        let setup = self.setup.read()?;
        let cells = setup.size.cells();
        if self.givens.chars().count() != cells.len() {
            return None;
        }
        let given = |(cell, c): (Cell, char)| Some(cell.with(Digit::new(c.to_digit(10)? as u8)?));
        let digits =
            board_for(&setup).with_givens(cells.iter().zip(self.givens.chars()).filter_map(given));
        let own = self.own.iter().filter_map(|name| name.parse::<Cell>().ok()).collect();
        Some((setup, with_own_digits(&digits, own)))
    }

    /// Whether this puzzle has just its digits and its rules.
    pub fn became(&self, start: &Position) -> bool {
        self.givens == start.to_string() && self.setup == start.rules().setup().into()
    }
}

/// An empty board under these rules. While they have a fault, only its rows and columns count.
pub fn board_for(setup: &Setup) -> Position {
    let rows = Vec::from_iter(setup.size.cells().iter().map(Cell::row));
    let board = Position::of_setup(setup.clone())
        .or_else(|_| Position::of_setup(Setup::plain(setup.size).with_regions(&rows)));
    board.expect("rows make sound boxes")
}

/// Just the digits of a position. Those in these cells are the player's, and the rest are givens.
pub fn with_own_digits(position: &Position, own: CellSet) -> Position {
    let mut digits = position.with_givens(position.filled().filter(|at| !own.contains(at.cell)));
    for at in position.filled().filter(|at| own.contains(at.cell)) {
        digits.place(at);
    }
    digits
}
