//! What follows from the fact that one guardian of a pattern is true.
//!
//! After the pattern's own parts, a step has the cells that have guardians. A subset step has two
//! more: its house, and the cells that it takes in besides those.

use super::Guarded;
use crate::board::{CandidateSet, Cell, CellSet, Digit, House, Position, Premise, combinations};
use crate::proof::{Part, Step};
use crate::techniques::finding::strong_links::conjugate_house;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// There is just one guardian.
    OneGuardian,
    /// Type 1: the guardians are all in one cell.
    OneCell,
    /// Type 2: they are one digit, in two cells of a house.
    DigitInLine,
    /// Type 5: they are one digit, in any other cells.
    DigitScattered,
    /// Type 3: they share a house, and act as one cell of a subset there.
    Subset,
    /// Type 4: they are in two cells, one of which must take a digit of the pattern.
    Locked,
    /// Type 6: they are on a diagonal of a rectangle that is also an X-Wing.
    Crossed,
    /// A rectangle with two strong links at the corner opposite a clean one.
    Hidden,
}

impl Rule {
    pub fn steps(self, position: &Position, guarded: &Guarded) -> Vec<Step> {
        let roof = guarded.roof;
        let in_line = || roof.len() == 2 && !roof.shared_houses(position.rules()).is_empty();
        let is_rectangle = || guarded.pattern.len() == 8;
        match self {
            Self::OneGuardian if guarded.guardians.len() == 1 => {
                guarded.placing().into_iter().collect()
            }
            Self::OneCell if roof.len() == 1 => {
                guarded.step(guarded.own(position, roof), []).into_iter().collect()
            }
            _ if !roof.has_several() => Vec::new(),
            Self::DigitInLine if in_line() => one_digit(position, guarded).into_iter().collect(),
            Self::DigitScattered if !in_line() => {
                one_digit(position, guarded).into_iter().collect()
            }
            Self::Subset if guarded.guardians.digits().has_several() => subsets(position, guarded),
            Self::Locked if in_line() => locked(position, guarded),
            Self::Crossed if is_rectangle() && roof.len() == 2 && !in_line() => {
                crossed(position, guarded)
            }
            Self::Hidden if is_rectangle() => hidden(position, guarded),
            _ => Vec::new(),
        }
    }
}

fn one_digit(position: &Position, guarded: &Guarded) -> Option<Step> {
    let digit = guarded.guardians.digits().single()?;
    guarded.step(position.among(guarded.roof.common_peers(position.rules()), digit), [])
}

fn locked(position: &Position, guarded: &Guarded) -> Vec<Step> {
    let on_digit = |digit: Digit| {
        let [a, b] = (guarded.roof & guarded.pattern[digit]).pair()?;
        let house = conjugate_house(position, digit, a, b)?;
        let gone = guarded.own(position, guarded.roof) - CandidateSet::of(guarded.roof, digit);
        guarded.step(gone, [Premise::Digit(digit, house)])
    };
    guarded.pattern.digits().iter().filter_map(on_digit).collect()
}

/// The premises of these lines, if the digit's places in each are two corners of the rectangle.
fn sides(
    position: &Position,
    guarded: &Guarded,
    digit: Digit,
    lines: [House; 2],
) -> Option<[Premise; 2]> {
    let corners = guarded.pattern.cells();
    let is_side =
        |&line: &House| position.places_in(digit, line) == corners & line.cells(position.rules());
    lines.iter().all(is_side).then(|| lines.map(|line| Premise::Digit(digit, line)))
}

fn crossed(position: &Position, guarded: &Guarded) -> Vec<Step> {
    let on_digit = |digit: Digit| {
        let roof = guarded.roof.pair()?;
        let ways = [roof.map(Cell::row), roof.map(Cell::column)];
        let premises = ways.into_iter().find_map(|lines| sides(position, guarded, digit, lines))?;
        guarded.step(position.among(guarded.roof, digit), premises)
    };
    guarded.pattern.digits().iter().filter_map(on_digit).collect()
}

fn hidden(position: &Position, guarded: &Guarded) -> Vec<Step> {
    let corners = guarded.pattern.cells();
    let digits = guarded.pattern.digits();
    let at = |clean: Cell, digit: Digit| {
        let target = (corners
            - clean.row().cells(position.rules())
            - clean.column().cells(position.rules()))
        .single()?;
        let premises = sides(position, guarded, digit, [target.row(), target.column()])?;
        // A neighbour with no guardian has to follow the target anyway.
        let is_needed =
            |side: &Premise| side.cells(position.rules()).intersects(guarded.roof.without(target));
        let gone = position.among(target, digits.without(digit));
        guarded.step(gone, premises.into_iter().filter(is_needed))
    };
    let each_digit = |clean| digits.iter().filter_map(move |digit| at(clean, digit));
    (corners - guarded.roof).iter().flat_map(each_digit).collect()
}

/// Smallest first, leaving out those that add nothing to smaller ones.
fn subsets(position: &Position, guarded: &Guarded) -> Vec<Step> {
    let extras = guarded.guardians.digits();
    let mut steps = Vec::new();
    for house in guarded.roof.shared_houses(position.rules()) {
        let others = (house.cells(position.rules()) & position.open()) - guarded.roof;
        for count in extras.len() - 1..others.len() {
            let mut scanner = combinations(others, count);
            let few_enough = |cells| (extras | position.digits_in(cells)).len() <= count + 1;
            while let Some(cells) = scanner.next_viable(few_enough) {
                steps.extend(subset(position, guarded, house, cells));
            }
        }
    }
    steps.sort_by_cached_key(subset_size);
    let adds_something = |step: &&Step| {
        let smaller = steps.iter().take_while(|other| subset_size(other) < subset_size(step));
        !smaller.fold(step.removed(), |rest, other| rest - other.removed()).is_empty()
    };
    steps.iter().filter(adds_something).cloned().collect()
}

/// The naked subset of the guardians and `cells`, or the hidden one beside it if that is smaller.
fn subset(position: &Position, guarded: &Guarded, house: House, cells: CellSet) -> Option<Step> {
    let digits = guarded.guardians.digits() | position.digits_in(cells);
    let shared = (guarded.roof | cells).shared_houses(position.rules());
    if digits.len() != cells.len() + 1 || shared.first() != Some(house) {
        return None;
    }
    let rest = (shared.cells(position.rules()) & position.open()) - guarded.roof - cells;
    let gone = position.among(rest, digits);
    let unused = position.digits_in(house.cells(position.rules())) - digits;
    let is_hidden = guarded.pattern.digits().len() == 2
        && !shared.has_several()
        && unused.len() == rest.len() + guarded.roof.len() - 1
        && unused.len() < digits.len();
    let mut step = if is_hidden {
        guarded.step(gone, unused.iter().map(|digit| Premise::Digit(digit, house)))?
    } else {
        guarded.step(gone, cells.iter().map(Premise::Cell))?
    };
    step.parts.extend([Part::House(house), Part::Cells(if is_hidden { rest } else { cells })]);
    Some(step)
}

/// The house of a step's subset, and the cells that it takes in besides those with guardians.
pub fn stored_subset(step: &Step) -> Option<(House, CellSet)> {
    let [.., Part::House(house), Part::Cells(cells)] = step.parts[..] else { return None };
    Some((house, cells))
}

/// How many members a step's subset has, the guardians counting as one. 0 if it has no subset.
pub fn subset_size(step: &Step) -> u8 {
    stored_subset(step).map_or(0, |(_, cells)| cells.len() as u8 + 1)
}

/// How many cells of a step's pattern have guardians.
pub fn roof_size(step: &Step) -> usize {
    if let Some(Part::Cells(roof)) = step.parts.first() { roof.len() } else { 0 }
}
