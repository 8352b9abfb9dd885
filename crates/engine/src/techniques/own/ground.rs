//! Why one of some candidates must be true, which is what a strong link rests on.

use super::oddagon::oddagons;
use crate::board::{
    CLASSIC, CandidateGrid, CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, HouseSet,
    Position, Premise, combinations,
};
use crate::explain::eureka::syntax::Basis;
use crate::proof::{ProofError, can_be_met};
use crate::search::Demands;
use crate::techniques::finding::almost_locked::subsets;

#[derive(Clone, Debug, PartialEq)]
pub enum Ground {
    /// They are all its options.
    Premise(Premise),
    /// Without them these cells have too few digits.
    Set(CellSet),
    /// Without them these houses cannot each have the digit: a fish, or a firework.
    Houses(Digit, HouseSet),
    /// Without them, and given these premises, this deadly pattern would arise.
    Deadly(CandidateSet, Vec<Premise>),
}

impl Ground {
    pub fn premises(&self) -> Vec<Premise> {
        match *self {
            Self::Premise(premise) => vec![premise],
            Self::Set(cells) => cells.iter().map(Premise::Cell).collect(),
            Self::Houses(digit, houses) => {
                houses.iter().map(|house| Premise::Digit(digit, house)).collect()
            }
            Self::Deadly(_, ref premises) => premises.clone(),
        }
    }

    pub fn deadly(&self) -> Option<CandidateSet> {
        if let Self::Deadly(pattern, _) = *self { Some(pattern) } else { None }
    }
}

/// Tells whether a pattern is deadly in this puzzle.
pub type DeadlyTest<'a> = &'a dyn Fn(CandidateSet) -> Result<(), ProofError>;

/// What the writer of a link said that it rests on.
#[derive(Clone, Copy, Default)]
pub struct Clues {
    /// The cells that both ends were written with.
    pub set: CellSet,
    pub basis: Option<Basis>,
}

/// The search for the ground of one link.
pub struct Inquiry<'a> {
    position: &'a Position,
    any: CandidateSet,
    /// The candidates without those.
    rest: CandidateGrid,
    is_deadly: DeadlyTest<'a>,
    work: &'a mut u64,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        position: &'a Position,
        any: CandidateSet,
        is_deadly: DeadlyTest<'a>,
        work: &'a mut u64,
    ) -> Self {
        Self { position, any, rest: (*position.candidates() - any).into(), is_deadly, work }
    }

    /// Only the usual kinds of link are looked for. With all the rules at hand any true link could
    /// be proved, and a slip would pass as an argument.
    pub fn ground(&mut self, Clues { set, basis }: Clues) -> Option<Ground> {
        let set = if let Some(Basis::Impossible(cells)) = basis { cells } else { set };
        let written = set.has_several().then(|| Ground::Set(set & self.position.open()));
        let fish = match (basis, self.any.digits().single()) {
            (Some(Basis::Fish { base, .. }), Some(digit)) => Some(Ground::Houses(digit, base)),
            _ => None,
        };
        written
            .filter(|it| self.holds(it))
            .or_else(|| self.premise())
            .or_else(|| fish.filter(|it| self.holds(it)))
            .or_else(|| self.named_rectangle(basis))
            .or_else(|| self.set())
            .or_else(|| self.firework())
            .or_else(|| self.any_rectangle(basis))
            .or_else(|| self.grave())
            .or_else(|| self.oddagon(basis))
    }

    /// A BUG: without them, every open cell would have just two digits.
    fn grave(&mut self) -> Option<Ground> {
        let is_bivalue = |cell| self.rest.digits(cell).len() == 2;
        self.position.open().iter().all(is_bivalue).then_some(())?;
        self.rectangle(*self.position.candidates() - self.any, false)
    }

    fn oddagon(&mut self, basis: Option<Basis>) -> Option<Ground> {
        (basis == Some(Basis::Unnamed)).then_some(())?;
        *self.work = self.work.checked_sub(20_000)?;
        let rest = self.rest;
        oddagons(self.position, &rest).find(|ring| self.holds(ring))
    }

    /// Whether the pattern that the writer named gives the link by itself.
    pub fn rests_on(&mut self, basis: Basis) -> bool {
        match basis {
            Basis::Rectangle(pattern) => self.rectangle(pattern, true).is_some(),
            Basis::Impossible(cells) => self.holds(&Ground::Set(cells & self.position.open())),
            Basis::Fish { base, cover } => self.any.digits().single().is_some_and(|digit| {
                let fins = self.position.among(
                    base.cells(self.position.rules()) - cover.cells(self.position.rules()),
                    digit,
                );
                fins.is_subset(&self.any) && self.holds(&Ground::Houses(digit, base))
            }),
            Basis::Unnamed => true,
        }
    }

    fn holds(&mut self, ground: &Ground) -> bool {
        let guardians = ground
            .deadly()
            .map(|pattern| self.position.among(pattern.cells(), DigitSet::ALL) - pattern);
        let mut premises = ground.premises();
        premises.retain(|&premise| !self.position.meets(premise));
        can_be_met(Demands::of(self.position, &premises), self.rest, guardians.as_ref(), self.work)
            == Ok(false)
    }

    /// A line before a box, as the techniques have it.
    fn premise(&self) -> Option<Ground> {
        let mut near = Vec::from_iter(
            self.any.iter().flat_map(|at| Premise::met_by(at, self.position.rules())),
        );
        near.retain(|premise| premise.option_count(&self.rest, self.position.rules()) == 0);
        let fit = |premise: &&Premise| (self.any - self.position.options(**premise)).len();
        near.iter().min_by_key(|premise| (fit(premise), **premise)).copied().map(Ground::Premise)
    }

    /// The smallest almost locked set that has them as two of its digits.
    fn set(&mut self) -> Option<Ground> {
        if !self.any.digits().has_several() {
            return None;
        }
        let mut table = Vec::new();
        let mut found = Vec::new();
        for house in self.any.cells().shared_houses(self.position.rules()) {
            *self.work = self.work.checked_sub(512)?;
            subsets(self.position, house.cells(self.position.rules()), &mut table);
            let fits = |cells: CellSet| {
                let left: DigitSet = cells.iter().map(|cell| self.rest.digits(cell)).collect();
                self.any.cells().is_subset(cells) && left.len() < cells.len()
            };
            found.extend(table.iter().map(|subset| subset.cells).filter(|&cells| fits(cells)));
        }
        found.into_iter().min_by_key(|cells| cells.len()).map(Ground::Set)
    }

    /// Outside a cell's box, its row and its column have the digit only in these places.
    fn firework(&mut self) -> Option<Ground> {
        let digit = self.any.digits().single()?;
        let cells = self.any.cells();
        let corner = cells.iter().find(|&cell| {
            let arms = [cell.row(), cell.column()].map(|line| {
                (cells & line.cells(self.position.rules()))
                    - cell.box_(self.position.rules()).cells(self.position.rules())
            });
            cells.len() == 3 && arms.iter().all(|arm| arm.len() == 1)
        })?;
        let lines = Ground::Houses(digit, HouseSet::of(corner.row()).with(corner.column()));
        self.holds(&lines).then_some(lines)
    }

    fn named_rectangle(&mut self, basis: Option<Basis>) -> Option<Ground> {
        let Some(Basis::Rectangle(pattern)) = basis else { return None };
        self.rectangle(pattern, true)
    }

    /// Only a link that says that it rests on a pattern may use places outside the rectangle.
    fn any_rectangle(&mut self, basis: Option<Basis>) -> Option<Ground> {
        let position = self.position;
        let any = self.any;
        let is_marked = basis == Some(Basis::Unnamed);
        *self.work = self.work.checked_sub(2000)?;
        rectangles().filter(|cells| cells.is_subset(position.open())).find_map(|cells| {
            let is_near = is_marked || any.cells().is_subset(cells);
            if !is_near {
                return None;
            }
            let common = DigitSet::ALL.filter(|digit| cells.is_subset(position.places(digit)));
            let mut pairs = combinations(common, 2);
            pairs.find_map(|digits| self.rectangle(CandidateSet::of(cells, digits), is_marked))
        })
    }

    fn rectangle(&mut self, pattern: CandidateSet, looks_outside: bool) -> Option<Ground> {
        (self.is_deadly)(pattern).ok()?;
        let mut premises = if looks_outside { around(pattern) } else { Vec::new() };
        if !self.holds(&Ground::Deadly(pattern, premises.clone())) {
            return None;
        }
        for index in (0..premises.len()).rev() {
            let dropped = premises.remove(index);
            if !self.holds(&Ground::Deadly(pattern, premises.clone())) {
                premises.insert(index, dropped);
            }
        }
        Some(Ground::Deadly(pattern, premises))
    }
}

/// The digits of a deadly pattern, in each of its houses.
pub fn around(pattern: CandidateSet) -> Vec<Premise> {
    let houses: HouseSet = pattern.cells().iter().map(|cell| cell.house_set(&CLASSIC)).collect();
    let in_house = |house: House| pattern.digits().iter().map(move |it| Premise::Digit(it, house));
    houses.iter().flat_map(in_house).collect()
}

/// Four cells in two rows, two columns and two boxes.
pub fn rectangles() -> impl Iterator<Item = CellSet> {
    let pairs = |kind: HouseKind| combinations(kind.houses(), 2).map(|it| it.cells(&CLASSIC));
    let all = pairs(HouseKind::Row)
        .flat_map(move |rows| pairs(HouseKind::Column).map(move |columns| rows & columns));
    all.filter(|cells| HouseSet::from_iter(cells.iter().map(|cell| cell.box_(&CLASSIC))).len() == 2)
}
