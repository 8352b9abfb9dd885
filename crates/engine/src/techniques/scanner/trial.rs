//! One set of cells or digits, and the verdict on it.

use super::sought::{CellOrDigit, Sought, empty_cells, missing_digits};
use crate::board::{CellSet, DigitSet, House, Position, combinations};
use crate::explain::{Role, Scene};
use crate::proof::Step;
use crate::techniques::families::subsets::listed_step;
use crate::techniques::finding::locked_sets::{View, union_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetVerdict {
    /// This member has no option at all, so the position has no solution.
    Stranded(CellOrDigit),
    /// This member has one option, so it is a single.
    Single(CellOrDigit),
    /// The members have more options than there are members.
    TooMany,
    /// The members have too few options, so the position has no solution.
    TooFew,
    /// A subset that removes nothing.
    Idle,
    /// A subset that removes something.
    Useful,
    /// A useful subset that also lies in this house, where it was found first.
    FoundBefore(House),
}

/// One combination that the scanner tries.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub house: House,
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    pub verdict: SetVerdict,
    /// For a subset that removes something, the step as its technique lists it.
    pub step: Option<Step>,
}

/// Every set that a house has, in the scanner's order.
pub(super) fn trials(position: &Position, house: House, sought: Sought) -> Vec<Trial> {
    let places = |digit| position.places_in(digit, house);
    match sought.view {
        View::Naked => combinations(empty_cells(position, house), sought.size)
            .map(|cells| judge(position, house, sought, cells, position.digits_in(cells)))
            .collect(),
        View::Hidden => combinations(missing_digits(position, house), sought.size)
            .map(|digits| judge(position, house, sought, union_of(digits, &places), digits))
            .collect(),
    }
}

fn judge(
    position: &Position,
    house: House,
    Sought { size, view }: Sought,
    cells: CellSet,
    digits: DigitSet,
) -> Trial {
    let with_options = |count| match view {
        View::Naked => {
            cells.iter().find(|&cell| position.digits(cell).len() == count).map(CellOrDigit::Cell)
        }
        View::Hidden => (digits.iter())
            .find(|&digit| position.places_in(digit, house).len() == count)
            .map(CellOrDigit::Digit),
    };
    let mut trial = Trial { house, cells, digits, verdict: SetVerdict::Idle, step: None };
    if let Some(member) = with_options(0) {
        trial.verdict = SetVerdict::Stranded(member);
    } else if let Some(member) = with_options(1) {
        trial.verdict = SetVerdict::Single(member);
    } else if trial.option_count(view) > size {
        trial.verdict = SetVerdict::TooMany;
    } else if trial.option_count(view) < size {
        trial.verdict = SetVerdict::TooFew;
    } else if let Some((_, step)) = listed_step(position, view, cells, digits)
        && !step.is_idle()
    {
        trial.verdict = SetVerdict::Useful;
        trial.step = Some(step);
    }
    trial
}

impl Trial {
    /// Whether this is one of its members, or an option of one.
    pub fn includes(&self, item: CellOrDigit) -> bool {
        match item {
            CellOrDigit::Cell(cell) => self.cells.contains(cell),
            CellOrDigit::Digit(digit) => self.digits.contains(digit),
        }
    }

    /// How many options its members have between them.
    pub(super) fn option_count(&self, view: View) -> usize {
        match view {
            View::Naked => self.digits.len(),
            View::Hidden => self.cells.len(),
        }
    }

    /// The part that it plays on the board.
    pub fn role(&self) -> Role {
        match self.verdict {
            SetVerdict::Idle | SetVerdict::Useful | SetVerdict::FoundBefore(_) => Role::Pattern,
            _ => Role::Cause,
        }
    }

    /// Adds its cells, its candidates and what it removes to a picture.
    pub(super) fn draw(&self, position: &Position, scene: &mut Scene) {
        scene.label(Role::Cause, "set being tried");
        scene.label(Role::Pattern, "subset");
        scene.shade_cells(self.cells, self.role());
        scene.mark(position.among(self.cells, self.digits), self.role());
        if let Some(step) = &self.step {
            scene.mark(step.removed(), Role::Removed);
        }
    }
}
