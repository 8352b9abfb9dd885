//! Which digits to doubt in a grid that has no solution.

use super::has_solution;
use crate::board::{CellSet, Position, combinations};
use crate::explain::words::{and, number, or};
use crate::explain::{Text, text};
use crate::search::{Solutions, count_solutions};

/// Trying every set of four digits would take seconds.
const MOST_WRONG: usize = 3;
/// More choices than this are marked, and not named.
const MAX_NAMED: usize = 6;

/// The smallest sets of digits whose removal gives a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspects {
    /// All are of one size. There are none if more than a few digits are wrong.
    choices: Vec<CellSet>,
}

impl Suspects {
    /// `None` if the digits have a solution. Where the givens have one, only the player's digits
    /// are doubted.
    pub fn of(position: &Position) -> Option<Self> {
        let without = |cells: CellSet| {
            position.with_givens(position.filled().filter(|at| !cells.contains(at.cell)))
        };
        if has_solution(&without(CellSet::EMPTY)) {
            return None;
        }
        let is_players = has_solution(&position.puzzle());
        let doubted = if is_players { position.placed() } else { position.filled_cells() };
        let of_size = |size| {
            let mended = combinations(doubted, size).filter(|&cells| has_solution(&without(cells)));
            Vec::from_iter(mended)
        };
        let mut choices =
            (1..=MOST_WRONG).map(of_size).find(|it| !it.is_empty()).unwrap_or_default();
        // A printed puzzle has one solution, so a choice that leaves several is the less likely.
        let is_proper = |&cells: &CellSet| count_solutions(&without(cells)) == Solutions::One;
        if choices.iter().any(is_proper) {
            choices.retain(is_proper);
        }
        Some(Self { choices })
    }

    /// The cells to point at.
    pub fn cells(&self) -> CellSet {
        self.choices.iter().copied().collect()
    }

    pub fn text(&self) -> Text {
        let Some(&first) = self.choices.first() else {
            return text!("More than {most} digits must be wrong.", most = number(MOST_WRONG));
        };
        match (first.len(), self.choices.len()) {
            (1, 1) => text!("Removing the digit in {cell} gives a solution.", cell = and(first)),
            (_, 1) => text!("Removing the digits in {cells} gives a solution.", cells = and(first)),
            (1, ..=MAX_NAMED) => {
                text!("Removing the digit in {cells} gives a solution.", cells = or(self.cells()))
            }
            (1, _) => "Removing any one of the marked digits gives a solution.".into(),
            (size, _) => text!(
                "A solution takes removing {size} of the marked digits, such as those in {cells}.",
                size = number(size),
                cells = and(first)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{EASY, candidate, cells, position};

    #[test]
    fn the_one_wrong_digit_of_a_typed_page_is_found() {
        let page =
            "532070000600195000098000060800760003426853791700920006060000284000419635000080179";
        let suspects = Suspects::of(&position(page)).unwrap();
        assert_eq!(suspects.cells(), cells("r1c3"));
        assert_eq!(suspects.text().as_str(), "Removing the digit in r1c3 gives a solution.");
        assert_eq!(Suspects::of(&position(EASY)), None);
    }

    #[test]
    fn only_the_players_digits_are_doubted_where_the_givens_are_sound() {
        // The first row of the solution is 435269781.
        let mut game = position(EASY);
        for name in ["5r1c1", "4r1c2", "9r1c6"] {
            game.place(candidate(name));
        }
        assert_eq!(Suspects::of(&game).unwrap().cells(), cells("r1c1 r1c2"));
    }
}
