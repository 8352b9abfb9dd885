//! The tridagon: a diagonal in each of four boxes, which three digits cannot fill.
//!
//! Its layout is the three digits and then the twelve cells.

use crate::board::{
    CLASSIC, CandidateSet, Cell, CellSet, DigitSet, House, HouseKind, HouseSet, Position, Premise,
    combinations,
};
use crate::explain::eureka::syntax::Basis;
use crate::proof::{Part, Step};
use crate::techniques::arguments::cases::{self, Cases, MAX_OPTIONS, Stem, StemSummary};
use crate::techniques::arguments::guardians::{
    ANY_SHAPE, Banned, Deduction, Guarded, guardians_in_brief, tell_guardians,
};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Findings, Flow, Search};

/// For each row of a box, the column of its cell. The first three slope down to the right, if the
/// box is imagined to wrap round, and the others down to the left.
pub const DIAGONALS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

/// Each diagonal of a box, with whether it slopes down to the left.
fn diagonals(house: House) -> impl Iterator<Item = (CellSet, bool)> {
    let top = house.slot() / 3 * 3;
    let left = house.slot() % 3 * 3;
    let cells = move |columns: [usize; 3]| {
        (0..3).map(|row| Cell::at(top + row, left + columns[row])).collect()
    };
    DIAGONALS.into_iter().zip(0..).map(move |(columns, index)| (cells(columns), index >= 3))
}

/// Four boxes in two bands and two stacks, in order round their rectangle.
fn rectangles() -> impl Iterator<Item = [House; 4]> {
    const PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];
    PAIRS.into_iter().flat_map(|(top, bottom)| {
        PAIRS.map(|(left, right)| {
            [(top, left), (top, right), (bottom, right), (bottom, left)]
                .map(|(band, stack)| HouseKind::Box.house(3 * band + stack))
        })
    })
}

#[derive(Clone, Copy)]
pub struct Tridagon {
    pub digits: DigitSet,
    pub cells: CellSet,
    pub boxes: [House; 4],
    /// The boxes whose diagonal slopes down to the left. There are one or three.
    pub reversing: HouseSet,
}

impl Tridagon {
    fn new(position: &Position, digits: DigitSet, cells: CellSet) -> Option<Self> {
        let boxes =
            rectangles().find(|it| cells.is_subset(HouseSet::from_iter(*it).cells(&CLASSIC)))?;
        let mut reversing = HouseSet::EMPTY;
        for house in boxes {
            let (_, reverses) =
                diagonals(house).find(|&(own, _)| own == cells & house.cells(&CLASSIC))?;
            if reverses {
                reversing.insert(house);
            }
        }
        let fits =
            digits.len() == 3 && reversing.len() % 2 == 1 && cells.is_subset(position.open());
        fits.then_some(Self { digits, cells, boxes, reversing })
    }

    fn stored(position: &Position, step: &Step) -> Option<Self> {
        let [Part::Digits(digits), Part::Cells(cells), ..] = step.parts[..] else { return None };
        Self::new(position, digits, cells)
    }

    fn guarded(&self, position: &Position) -> Guarded {
        let premises = self.cells.iter().map(Premise::Cell);
        let layout = [Part::Digits(self.digits), Part::Cells(self.cells)];
        Guarded::impossible(
            position,
            CandidateSet::of(self.cells, self.digits),
            premises.collect(),
            layout.into(),
        )
    }

    fn stem(&self, position: &Position) -> Stem {
        let guarded = self.guarded(position);
        Stem { options: guarded.guardians, basis: guarded.basis() }
    }
}

pub fn read(position: &Position, step: &Step) -> Recognised {
    let tridagon = Tridagon::stored(position, step)?;
    Deduction::read(position, step, tridagon.guarded(position), ANY_SHAPE, tridagon)
}

pub fn read_chains(position: &Position, step: &Step) -> Recognised {
    if cases::layout(step).len() != 2 {
        return None;
    }
    let tridagon = Tridagon::stored(position, step)?;
    Cases::read(
        position,
        step,
        tridagon.stem(position),
        Basis::Impossible(tridagon.cells),
        move |position, out| {
            let guarded = tridagon.guarded(position);
            tridagon.tell(position, &guarded, out);
            tell_guardians(&guarded, out);
            StemSummary {
                headline: tridagon.headline(&guarded),
                in_brief: guardians_in_brief(&tridagon, &guarded),
            }
        },
    )
}

/// The tridagons with few guardians, whose cells each have two of the digits at least.
fn all(search: &Search) -> Vec<Tridagon> {
    let position = search.position;
    let mut found = Vec::new();
    let missing = |house: House| position.digits_in(house.cells(&CLASSIC));
    for boxes in rectangles().take_while(|_| search.spend(20).is_continue()) {
        let common = boxes.into_iter().fold(DigitSet::ALL, |common, house| common & missing(house));
        for digits in combinations(common, 3).take_while(|_| search.spend(100).is_continue()) {
            let usable =
                position.open().filter(|cell| (position.digits(cell) & digits).has_several());
            let mut partial = vec![(CellSet::EMPTY, 0)];
            for house in boxes {
                let extras = |cells: CellSet| {
                    cells.iter().map(|it| (position.digits(it) - digits).len()).sum::<usize>()
                };
                let own = Vec::from_iter(
                    diagonals(house)
                        .filter(|(cells, _)| cells.is_subset(usable))
                        .map(|(cells, _)| (cells, extras(cells))),
                );
                let longer = partial.iter().flat_map(|&(cells, count)| {
                    own.iter().map(move |&(more, extra)| (cells | more, count + extra))
                });
                partial = longer.filter(|&(_, count)| count <= MAX_OPTIONS).collect();
            }
            search.budget.charge(100 * partial.len());
            found.extend(
                partial.into_iter().filter_map(|(cells, _)| Tridagon::new(position, digits, cells)),
            );
        }
    }
    found
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut steps = Vec::new();
    for tridagon in all(search).into_iter().take_while(|_| search.spend(300).is_continue()) {
        steps.extend(tridagon.guarded(position).steps(position, ANY_SHAPE));
    }
    found.add_smallest(position, steps)
}

pub fn find_chains(search: &Search, found: &mut Findings) -> Flow {
    let with_options = |tridagon: Tridagon| (tridagon.guarded(search.position).guardians, tridagon);
    let tridagons = all(search).into_iter().map(with_options).collect();
    cases::find(search, found, tridagons, |tridagon| tridagon.stem(search.position))
}
