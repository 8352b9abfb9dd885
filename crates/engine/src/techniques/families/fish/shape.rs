//! What a choice of base and cover houses amounts to.
//!
//! A step's premises are its base houses, and its parts are its cover houses.

use std::ops::RangeInclusive;

use crate::board::{CandidateSet, CellSet, Digit, HouseKind, HouseSet, Position, Premise, Rules};
use crate::proof::{Part, Step};
use crate::techniques::arguments::pattern::Recognised;

const ROWS: HouseSet = HouseKind::Row.houses();
const COLUMNS: HouseSet = HouseKind::Column.houses();

/// Simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FishKind {
    Basic,
    Finned,
    /// Finned, with a base line that has a single place apart from its fins.
    Sashimi,
    Franken,
    Mutant,
}

/// The houses that base and cover may be drawn from.
pub struct Pools {
    pub bases: HouseSet,
    pub covers: HouseSet,
}

impl FishKind {
    /// Its pools, for each way round.
    pub fn pools(self) -> impl Iterator<Item = Pools> {
        let (extra, ways) = match self {
            Self::Basic | Self::Finned | Self::Sashimi => (HouseSet::EMPTY, 2),
            Self::Franken => (HouseKind::Box.houses(), 2),
            Self::Mutant => (HouseSet::ALL, 1),
        };
        let by_rows = Pools { bases: ROWS | extra, covers: COLUMNS | extra };
        let by_columns = Pools { bases: COLUMNS | extra, covers: ROWS | extra };
        [by_rows, by_columns].into_iter().take(ways)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
    /// The digit's places in the base, fins included.
    pub cells: CellSet,
    /// The places that no cover house holds, and the endo fins.
    pub fins: CellSet,
    /// The places that lie in two base houses.
    pub endo_fins: CellSet,
    /// Where it removes the digit.
    pub gone: CellSet,
    pub kind: FishKind,
}

impl Fish {
    pub fn new(position: &Position, digit: Digit, base: HouseSet, cover: HouseSet) -> Self {
        let places = position.places(digit);
        let cells = places & base.cells(position.rules());
        let endo_fins = places & overlap(base, position.rules());
        let fins = (cells - cover.cells(position.rules())) | endo_fins;
        let gone = ((cover.cells(position.rules()) - cells) | overlap(cover, position.rules()))
            & places
            & fins.common_peers(position.rules());
        let fits = |kind: FishKind| {
            kind.pools().any(|it| base.is_subset(it.bases) && cover.is_subset(it.covers))
        };
        let kind = if !fits(FishKind::Basic) {
            if fits(FishKind::Franken) { FishKind::Franken } else { FishKind::Mutant }
        } else if fins.is_empty() {
            FishKind::Basic
        } else if base
            .iter()
            .all(|house| (house.cells(position.rules()) & (cells - fins)).has_several())
        {
            FishKind::Finned
        } else {
            FishKind::Sashimi
        };
        Self { digit, base, cover, cells, fins, endo_fins, gone, kind }
    }

    pub fn read(
        position: &Position,
        step: &Step,
        kind: FishKind,
        sizes: RangeInclusive<usize>,
    ) -> Recognised {
        let digit = step.premise_digits().single()?;
        let base = step.premises.iter().map(|premise| match *premise {
            Premise::Digit(_, house) if !position.places_in(digit, house).is_empty() => Some(house),
            _ => None,
        });
        let cover = step.parts.iter().map(|part| match *part {
            Part::House(house) => Some(house),
            _ => None,
        });
        let fish =
            Self::new(position, digit, base.collect::<Option<_>>()?, cover.collect::<Option<_>>()?);
        let holds = fish.base.len() == fish.cover.len()
            && !fish.base.intersects(fish.cover)
            && sizes.contains(&fish.base.len())
            && fish.kind == kind;
        holds.then(|| Box::new(fish) as _)
    }

    pub fn step(&self) -> Step {
        let premises = self.base.iter().map(|house| Premise::Digit(self.digit, house));
        Step::removing(CandidateSet::of(self.gone, self.digit), premises)
            .with_parts(self.cover.iter().map(Part::House))
    }
}

/// The cells that lie in two or more of the houses.
fn overlap(houses: HouseSet, rules: &Rules) -> CellSet {
    let mut once = CellSet::EMPTY;
    let mut twice = CellSet::EMPTY;
    for house in houses {
        twice |= once & house.cells(rules);
        once |= house.cells(rules);
    }
    twice
}
