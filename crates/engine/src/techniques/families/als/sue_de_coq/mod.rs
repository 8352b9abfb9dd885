//! Sue de Coq: cells where a line crosses a box, with more cells from each, that use up all their
//! digits.
//!
//! The parts are the line's `House` and the box's `House`, then the `Cells` of the crossing, of
//! the line and of the box.

mod wording;

use super::smallest::Smallest;
use crate::board::{CLASSIC, CandidateSet, CellSet, DigitSet, House, HouseKind, Position, Premise};
use crate::proof::{Part, Step};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::finding::almost_locked::{OpenCells, subsets};
use crate::techniques::{Findings, Flow, Search};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SueDeCoq {
    /// The line, then the box.
    houses: [House; 2],
    core: CellSet,
    /// The other cells in each house.
    wings: [CellSet; 2],
}

impl SueDeCoq {
    pub fn read(position: &Position, step: &Step) -> Recognised {
        use Part::{Cells, House};
        let &[House(line), House(box_), Cells(core), Cells(a), Cells(b)] = &step.parts[..] else {
            return None;
        };
        let pattern = Self { houses: [line, box_], core, wings: [a, b] };
        let has_shape = line.kind() != HouseKind::Box
            && box_.kind() == HouseKind::Box
            && core.has_several()
            && !a.is_empty()
            && !b.is_empty();
        (has_shape && pattern.holds(position)).then(|| Box::new(pattern) as _)
    }

    fn step(&self, gone: CandidateSet) -> Step {
        let cells = [self.core, self.wings[0], self.wings[1]].map(Part::Cells);
        Step::removing(gone, self.cells().iter().map(Premise::Cell))
            .with_parts(self.houses.map(Part::House).into_iter().chain(cells))
    }

    fn cells(&self) -> CellSet {
        self.core | self.wings[0] | self.wings[1]
    }

    /// For each house, the digits that the pattern must hold there.
    fn used(&self, position: &Position) -> [DigitSet; 2] {
        let core = position.digits_in(self.core);
        let [line, box_] = self.wings.map(|wing| position.digits_in(wing));
        [line | (core - box_), box_ | (core - line)]
    }

    fn removals(&self, position: &Position) -> [CandidateSet; 2] {
        let used = self.used(position);
        [0, 1].map(|i| {
            position.among(self.houses[i].cells(&CLASSIC) - self.core - self.wings[i], used[i])
        })
    }

    /// Whether it has just as many digits as cells. One that the crossing lacks counts once for
    /// each wing that has it, and any other may be in one wing only.
    fn holds(&self, position: &Position) -> bool {
        let core = position.digits_in(self.core);
        let [line, box_] = self.wings.map(|wing| position.digits_in(wing));
        let size = self.core.len() + self.wings[0].len() + self.wings[1].len();
        size == core.len() + (line - core).len() + (box_ - core).len()
            && size == (self.cells() & position.open()).len()
            && !core.intersects(line & box_)
            && (0..2).all(|i| (self.core | self.wings[i]).is_subset(self.houses[i].cells(&CLASSIC)))
    }
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut smallest = Smallest::new(search);
    let mut cores = Vec::new();
    let mut wings = [Vec::new(), Vec::new()];
    'boxes: for box_ in HouseKind::Box.houses() {
        for line in (!HouseKind::Box.houses())
            .filter(|line| line.cells(&CLASSIC).intersects(box_.cells(&CLASSIC)))
        {
            if !(line.cells(&CLASSIC) | box_.cells(&CLASSIC)).intersects(search.changed.cells) {
                continue;
            }
            let houses = [line, box_];
            subsets(position, line.cells(&CLASSIC) & box_.cells(&CLASSIC), &mut cores);
            for &OpenCells { cells: core, digits, size } in &cores {
                if size < 2 || digits.len() < size + 2 {
                    continue;
                }
                // A wing uses up some of the crossing's digits, and leaves two to the other.
                let uses =
                    |wing: &OpenCells| wing.size.saturating_sub((wing.digits - digits).len());
                let has_wings = houses.into_iter().zip(&mut wings).all(|(house, wings)| {
                    let leaves_two = |own: DigitSet| (digits - own).has_several();
                    let pool = (house.cells(&CLASSIC) - core) & position.open();
                    subsets(position, pool.filter(|cell| leaves_two(position.digits(cell))), wings);
                    wings.retain(|wing| leaves_two(wing.digits) && uses(wing) > 0);
                    !wings.is_empty()
                });
                if !has_wings {
                    continue;
                }
                for a in &wings[0] {
                    if search.spend(wings[1].len()).is_break() {
                        break 'boxes;
                    }
                    let completes = |b: &&OpenCells| {
                        !digits.intersects(a.digits & b.digits)
                            && size + uses(a) + uses(b) == digits.len()
                    };
                    for b in wings[1].iter().filter(completes) {
                        let pattern = SueDeCoq { houses, core, wings: [a.cells, b.cells] };
                        if pattern.holds(position) {
                            let [from_line, from_box] = pattern.removals(position);
                            smallest.offer(pattern.cells().len(), pattern, from_line | from_box);
                        }
                    }
                }
            }
        }
    }
    smallest.list(found, SueDeCoq::step)
}
