//! Multifish: three or four digits in some lines, covered by crossing lines and by cells.

use crate::board::{
    CellSet, DigitSet, House, HouseKind, HouseSet, Position, Premise, combinations,
};
use crate::techniques::counting::Count;
use crate::techniques::{Findings, Flow, Search};

pub fn fits(_: &Position, count: &Count) -> bool {
    let digit =
        |truth: &Premise| if let Premise::Digit(digit, _) = *truth { Some(digit) } else { None };
    let digits = count.truths.iter().map(digit).collect::<Option<DigitSet>>();
    count.corners.is_empty() && digits.is_some_and(|digits| digits.len() >= 3)
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let (position, mut steps) = (search.position, Vec::new());
    let families =
        Vec::from_iter((3..=4).flat_map(|size| combinations(DigitSet::ALL, size)).map(|digits| {
            (digits, digits.iter().map(|digit| position.places(digit)).collect::<CellSet>())
        }));
    for (kind, across) in [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
    {
        let bases = (3..=5).flat_map(|size| combinations(kind.houses(), size));
        for base in bases.take_while(|_| search.spend(20 * families.len()).is_continue()) {
            let missing = Vec::from_iter(base.iter().map(|line| position.digits_in(line.cells())));
            let crossing = |line: House| (line, line.cells() & base.cells());
            let crossings = Vec::from_iter(
                across
                    .houses()
                    .iter()
                    .map(crossing)
                    .map(|(line, cells)| (line, cells, position.digits_in(cells))),
            );
            for &(digits, places) in &families {
                let needs: usize = missing.iter().map(|&it| (it & digits).len()).sum();
                // A crossing line is covered by its cells or by its digits, whichever are fewer.
                let covers = crossings
                    .iter()
                    .map(|&(line, cells, own)| (line, cells & places, own & digits));
                let links: usize =
                    covers.clone().map(|(_, cells, own)| cells.len().min(own.len())).sum();
                // Where most of the digits are placed, what is left is some smaller pattern.
                if links == needs && 4 * needs >= 3 * base.len() * digits.len() {
                    search.budget.charge(200);
                    let count = count(position, base, digits, covers);
                    steps.extend(
                        fits(position, &count)
                            .then(|| count.step(position))
                            .filter(|it| !it.is_idle()),
                    );
                }
            }
        }
    }
    found.add_smallest(position, steps)
}

fn count(
    position: &Position,
    base: HouseSet,
    digits: DigitSet,
    covers: impl Iterator<Item = (House, CellSet, DigitSet)>,
) -> Count {
    let needs =
        digits.iter().flat_map(|digit| base.iter().map(move |line| Premise::Digit(digit, line)));
    let truths = needs.filter(|truth| truth.option_count(position.grid()) > 0).collect();
    let mut count = Count { truths, ..Count::default() };
    for (line, cells, own) in covers {
        let removals =
            (position.among(cells, !digits).len(), position.among(line.cells() - cells, own).len());
        match (cells.len(), removals.1) < (own.len(), removals.0) {
            true => count.links.extend(cells.iter().map(Premise::Cell)),
            false => count.links.extend(own.iter().map(|digit| Premise::Digit(digit, line))),
        }
    }
    count
}
