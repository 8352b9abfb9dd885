//! Fireworks: digits that leave a box for just one cell along a row, and one along a column.

use crate::board::{Cell, CellSet, DigitSet, Position, Premise, combinations};
use crate::techniques::arguments::counting::Count;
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
            count.links.push(Premise::Digit(digit, corner.box_()));
        }
    }
    count
}

pub fn fits(_: &Position, count: &Count) -> bool {
    let is_through = |truth: &Premise| {
        let Premise::Digit(_, line) = *truth else { return false };
        count.corners.iter().any(|corner| corner.row() == line || corner.column() == line)
    };
    matches!((count.corners.len(), count.truths.len()), (1, 6) | (2, 8))
        && count.truths.iter().all(is_through)
}

/// The digits that the corner's row and column both need, and have nowhere outside its box but in
/// the wings.
fn confined(position: &Position, corner: Cell, wings: CellSet) -> DigitSet {
    let row = corner.row().cells();
    let column = corner.column().cells();
    position.digits(corner) - position.digits_in((row | column) - corner.box_().cells() - wings)
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut counts = Vec::new();
    for corner in position.open() {
        search.spend(30)?;
        let arms = [corner.row(), corner.column()]
            .map(|line| (line.cells() & position.open()) - corner.box_().cells());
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
