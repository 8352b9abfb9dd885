//! One exocet, what it rests on, and how a step stores it.
//!
//! Its parts are the `Cells` of the base, and of each target. A target of two cells is followed by
//! a `Link` for the other digit that is locked in them. Then each base digit comes as `Digits`,
//! followed by the `House`s that force it into a target.

use crate::board::{
    CLASSIC, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Position,
    Premise,
};
use crate::proof::{Part, Step};
use crate::search::Demands;
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::families::chains::MAX_PREMISES;
use crate::techniques::finding::consequences::{MAX_WORK, outcome, trimmed};
use crate::techniques::finding::templates::one_way;
use crate::techniques::{Control, Search};

/// The most houses that may be counted for one digit.
pub const MAX_HOUSES: usize = 4;

/// A cell, or two that have room for just one base digit because another digit is locked in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub cells: CellSet,
    pub lock: Option<Premise>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exocet {
    pub base: CellSet,
    pub targets: [Target; 2],
    /// For each base digit, the houses that cannot all have it, if the base does and no target.
    pub proofs: Vec<(Digit, HouseSet)>,
}

/// The places that are left for a digit once it is in the base.
pub fn left_by(position: &Position, base: CellSet, digit: Digit) -> CellSet {
    let holders = base & position.places(digit);
    position.places(digit) - holders.common_peers(&CLASSIC) - base
}

/// The line that the base lies in.
pub fn base_line(base: CellSet) -> Option<House> {
    let houses = base.shared_houses(&CLASSIC);
    if base.len() == 2 && houses.len() == 2 { houses.first() } else { None }
}

/// The band or stack that a line is in.
pub fn chute(line: House) -> CellSet {
    (0..3).map(|index| line.kind().house(line.slot() / 3 * 3 + index).cells(&CLASSIC)).collect()
}

fn across(line: House, cell: Cell) -> House {
    if line.kind() == HouseKind::Row { cell.column() } else { cell.row() }
}

/// The three cross-lines, if the targets lie as those of a junior exocet do.
pub fn cross_lines(base: CellSet, targets: [Target; 2]) -> Option<HouseSet> {
    let line = base_line(base)?;
    let own_box = base.first()?.box_(&CLASSIC).cells(&CLASSIC);
    let [a, b] = targets.map(|target| target.cells.first());
    let cells = targets[0].cells | targets[1].cells;
    let lines: HouseSet = (cells | ((line.cells(&CLASSIC) & own_box) - base))
        .iter()
        .map(|it| across(line, it))
        .collect();
    let is_in_band = cells.is_subset(chute(line) - line.cells(&CLASSIC) - own_box);
    (is_in_band && a?.box_(&CLASSIC) != b?.box_(&CLASSIC) && lines.len() == 3).then_some(lines)
}

impl Exocet {
    pub fn target_cells(&self) -> CellSet {
        self.targets[0].cells | self.targets[1].cells
    }

    pub fn digits(&self) -> DigitSet {
        self.proofs.iter().map(|&(digit, _)| digit).collect()
    }

    /// The candidates of the targets that are neither a base digit nor locked there.
    pub fn strangers(&self, position: &Position) -> CandidateSet {
        let locked = self
            .targets
            .iter()
            .filter_map(|target| Some(target.lock?.options(position.grid(), &CLASSIC)));
        locked.fold(position.among(self.target_cells(), !self.digits()), |rest, own| rest - own)
    }

    pub fn is_junior(&self) -> bool {
        let lines = cross_lines(self.base, self.targets);
        self.proofs.len() <= 4
            && lines
                .is_some_and(|lines| self.proofs.iter().all(|(_, houses)| houses.is_subset(lines)))
    }

    /// The cells in which a target's digit must go in the other target's box, if it has such.
    pub fn mirror(&self, position: &Position, target: usize) -> Option<CellSet> {
        let line = base_line(self.base)?;
        let lines = cross_lines(self.base, self.targets)?;
        let own = self.targets[target].cells.single()?;
        let other = self.targets[1 - target].cells;
        let house = other.first()?.box_(&CLASSIC);
        let room = house.cells(&CLASSIC) - line.cells(&CLASSIC) - own.peers(&CLASSIC) - other;
        let is_needed = |digit| !position.meets(Premise::Digit(digit, house));
        let is_clear = !position.digits_in(room & lines.cells(&CLASSIC)).intersects(self.digits());
        (is_clear && self.digits().iter().all(is_needed)).then_some(room - lines.cells(&CLASSIC))
    }

    /// Reads one from the front of the parts, and verifies it.
    pub fn take(position: &Position, parts: &mut &[Part]) -> Option<Self> {
        let &Part::Cells(base) = parts.split_off_first()? else { return None };
        let digits = position.digits_in(base);
        let mut target = || {
            let &Part::Cells(cells) = parts.split_off_first()? else { return None };
            if cells.len() == 1 {
                return cells.is_subset(position.open()).then_some(Target { cells, lock: None });
            }
            let &Part::Link(lock @ Premise::Digit(digit, house)) = parts.split_off_first()? else {
                return None;
            };
            let is_locked = cells.len() == 2
                && position.places_in(digit, house) == cells
                && !digits.contains(digit);
            is_locked.then_some(Target { cells, lock: Some(lock) })
        };
        let mut exocet = Self { base, targets: [target()?, target()?], proofs: Vec::new() };
        for digit in digits {
            if *parts.split_off_first()? != Part::Digits(digit.into()) {
                return None;
            }
            let mut houses = HouseSet::EMPTY;
            while let [Part::House(house), rest @ ..] = *parts {
                houses = houses.with(*house);
                *parts = rest;
            }
            let is_needed = |house| {
                !position.places_in(digit, house).is_empty()
                    && !house.cells(&CLASSIC).intersects(base)
            };
            let free = left_by(position, base, digit) - exocet.target_cells();
            let holds = houses.len() <= MAX_HOUSES
                && houses.iter().all(is_needed)
                && one_way(houses, free, &CLASSIC).is_none();
            if !holds {
                return None;
            }
            exocet.proofs.push((digit, houses));
        }
        let cells = exocet.target_cells();
        let is_apart =
            !cells.intersects(base) && !exocet.targets[0].cells.intersects(exocet.targets[1].cells);
        let is_base =
            base_line(base).is_some() && base.is_subset(position.open()) && digits.len() >= 3;
        (is_base && is_apart).then_some(exocet)
    }

    pub fn read(position: &Position, step: &Step, is_junior: bool) -> Recognised {
        let mut parts = &step.parts[..];
        let exocet = Self::take(position, &mut parts)
            .filter(|it| parts.is_empty() && it.is_junior() == is_junior)?;
        Some(Box::new(exocet))
    }

    pub fn parts(&self) -> Vec<Part> {
        let mut parts = vec![Part::Cells(self.base)];
        for target in self.targets {
            parts.push(Part::Cells(target.cells));
            parts.extend(target.lock.map(Part::Link));
        }
        for &(digit, houses) in &self.proofs {
            parts.push(Part::Digits(digit.into()));
            parts.extend(houses.iter().map(Part::House));
        }
        parts
    }

    /// What shows that the targets hold the base's digits.
    pub fn core(&self) -> Vec<Premise> {
        let houses = self
            .proofs
            .iter()
            .flat_map(|&(digit, houses)| houses.iter().map(move |it| Premise::Digit(digit, it)));
        self.base
            .iter()
            .map(Premise::Cell)
            .chain(self.targets.iter().filter_map(|it| it.lock))
            .chain(houses)
            .collect()
    }

    /// What the further rules may use: every base digit in the counted houses and in the other
    /// boxes of the band, which give the mirrors; and the other digits that the mirrors have to
    /// hold.
    pub fn extras(&self, position: &Position) -> Vec<Premise> {
        let band = base_line(self.base).map_or(CellSet::EMPTY, chute);
        let boxes = HouseSet::from_iter(band.iter().map(|cell| cell.box_(&CLASSIC)))
            - self.base.shared_houses(&CLASSIC);
        let counted: HouseSet = self.proofs.iter().map(|&(_, houses)| houses).collect();
        let boxes = boxes | counted;
        let mut extras = Vec::from_iter(
            self.digits()
                .iter()
                .flat_map(|digit| boxes.iter().map(move |it| Premise::Digit(digit, it))),
        );
        for mirror in [0, 1].into_iter().filter_map(|target| self.mirror(position, target)) {
            extras.extend(mirror.iter().map(Premise::Cell));
            for digit in position.digits_in(mirror) - self.digits() {
                let room = mirror | self.target_cells();
                let outside = |house: &House| (position.places_in(digit, *house) - room).len();
                let tightest = mirror
                    .shared_houses(&CLASSIC)
                    .iter()
                    .min_by_key(outside)
                    .filter(|it| outside(it) <= 1);
                extras.extend(tightest.map(|house| Premise::Digit(digit, house)));
            }
        }
        extras.retain(|&premise| !position.meets(premise));
        extras
    }
}

/// All that these exocets rule out between them. It cites their cores first.
pub fn full_step(position: &Position, exocets: &[&Exocet], work: &mut u64) -> Step {
    let mut step = Step::default().with_parts(exocets.iter().flat_map(|exocet| exocet.parts()));
    for exocet in exocets {
        step.cite(exocet.core());
    }
    for exocet in exocets {
        step.cite(exocet.extras(position));
    }
    step.premises.truncate(MAX_PREMISES);
    let found =
        outcome(Demands::of(position, &step.premises), &Control::default(), work).ok().flatten();
    Step { remove: found.map_or(CandidateSet::EMPTY, |it| it.gone).iter().collect(), ..step }
}

/// The same without the extras that it does not need, if it removes anything not yet `settled`.
pub fn new_step(search: &Search, exocets: &[&Exocet], settled: &mut CandidateSet) -> Option<Step> {
    let mut work = MAX_WORK;
    let full = full_step(search.position, exocets, &mut work);
    let is_new = !full.removed().is_subset(settled);
    let mut core = Step::default();
    for exocet in exocets {
        core.cite(exocet.core());
    }
    let step = is_new.then(|| trimmed(full, core.premises.len(), search.position, None, &mut work));
    search.budget.charge((MAX_WORK - work) as usize);
    let step = step?;
    *settled |= step.removed();
    Some(step)
}
