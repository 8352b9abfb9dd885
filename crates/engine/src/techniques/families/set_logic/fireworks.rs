//! Fireworks: digits that leave a box for just one cell along a row, and one along a column.

use super::fireworks_wording::Fireworks;
use crate::board::{CLASSIC, Cell, CellSet, DigitSet, Position, Premise, combinations};
use crate::proof::Step;
use crate::techniques::arguments::counting::{Count, digits_in};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Findings, Flow, Search};

/// The count for these digits at each of these corners, with the cells that they all escape to.
fn count(corners: &[(Cell, DigitSet)], wings: CellSet) -> Count {
    let mut count = Count { links: wings.iter().map(Premise::Cell).collect(), ..Count::default() };
    for &(corner, digits) in corners {
        count.corners.insert(corner);
        count.links.push(Premise::Cell(corner));
        for digit in digits {
            count
                .truths
                .extend([corner.row(), corner.column()].map(|line| Premise::Digit(digit, line)));
            count.links.push(Premise::Digit(digit, corner.box_(&CLASSIC)));
        }
    }
    count
}

fn fits(count: &Count) -> bool {
    let is_through = |truth: &Premise| {
        let Premise::Digit(_, line) = *truth else { return false };
        count.corners.iter().any(|corner| corner.row() == line || corner.column() == line)
    };
    matches!((count.corners.len(), count.truths.len()), (1, 6) | (2, 8))
        && count.truths.iter().all(is_through)
}

/// One with other links than the finder's is told as a plain count.
pub fn read(position: &Position, step: &Step) -> Recognised {
    let stored = Count::read(position, step).filter(fits)?;
    let with_digits = |corner: Cell| (corner, digits_in(&stored.links, corner.box_(&CLASSIC)));
    let corners = Vec::from_iter(stored.corners.iter().map(with_digits));
    let wings = stored.linked_cells() - stored.corners;
    let usual = count(&corners, wings);
    let is_usual = usual.truths.iter().all(|truth| stored.truths.contains(truth))
        && usual.links.iter().all(|link| stored.links.contains(link))
        && usual.truths.len() == stored.truths.len();
    Some(if is_usual {
        Box::new(Fireworks { count: stored, corners, wings })
    } else {
        Box::new(stored)
    })
}

/// The digits that the corner's row and column both need, and have nowhere outside its box but in
/// the wings.
fn confined(position: &Position, corner: Cell, wings: CellSet) -> DigitSet {
    let row = corner.row().cells(&CLASSIC);
    let column = corner.column().cells(&CLASSIC);
    position.digits(corner)
        - position.digits_in((row | column) - corner.box_(&CLASSIC).cells(&CLASSIC) - wings)
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut counts = Vec::new();
    for corner in position.open() {
        search.spend(30)?;
        let arms = [corner.row(), corner.column()].map(|line| {
            (line.cells(&CLASSIC) & position.open()) - corner.box_(&CLASSIC).cells(&CLASSIC)
        });
        let digits = position
            .digits(corner)
            .filter(|digit| arms.iter().all(|&arm| !(arm & position.places(digit)).has_several()));
        if !digits.has_several() {
            continue;
        }
        let [across, down] =
            arms.map(|arm| arm.filter(|cell| position.digits(cell).intersects(digits)));
        for (a, b) in across.iter().flat_map(|a| down.iter().map(move |b| (a, b))) {
            let wings = CellSet::of(a).with(b);
            let opposite = Cell::at(b.row().slot(), a.column().slot());
            let own = confined(position, corner, wings);
            counts.extend(combinations(own, 3).map(|triple| count(&[(corner, triple)], wings)));
            // A rectangle is found from the first of its two corners.
            if corner >= opposite {
                continue;
            }
            for pair in combinations(own, 2) {
                let others = combinations(confined(position, opposite, wings) - pair, 2);
                counts
                    .extend(others.map(|other| count(&[(corner, pair), (opposite, other)], wings)));
            }
        }
    }
    search.spend(200 * counts.len())?;
    found.add_smallest(position, counts.iter().map(|count| count.step(position)).collect())
}
