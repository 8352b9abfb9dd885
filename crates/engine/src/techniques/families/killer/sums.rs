//! The rule of 45: a derived sum, and what it leaves for its cells.
//!
//! A step's one clue is the sum. It has no premises and no parts.

use std::collections::HashSet;

use super::caged::Caged;
use super::derivation::Reckoning;
use crate::board::{
    Candidate, CandidateSet, CellSet, Citation, DerivedSum, Digit, DigitSet, Position, Possible,
    Sum, SumLimits, Term, Totals,
};
use crate::explain::ExplanationBuilder;
use crate::proof::Step;
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::{Findings, Flow, Search};

/// The largest sums that any of these techniques takes.
const LARGEST: SumLimits = SumLimits { in_sight: 8, apart: 10 };
/// The most cells that innies, outies or a difference may have.
const FEW: usize = 3;
/// The most cells of a sum whose parts have all their totals listed.
const MOST_LISTED: usize = 7;

/// What tells the techniques apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SumKind {
    Innies,
    Outies,
    /// Outies that are the rest of one cage.
    Splitting,
    Difference,
    Overlap,
    /// Any of those with more cells.
    Long,
    /// Any sum of several terms, by their least and their most.
    Bounds,
    /// Any sum of several terms, by which are odd.
    Parity,
    /// A few arrows or other lines, added to each other or taken from a few houses.
    Joined,
    /// Any adding and subtracting of houses and clues, by the least and the most of its terms.
    Algebra,
}

/// A derived sum in a position.
#[derive(Clone)]
pub struct OpenSum {
    pub derived: DerivedSum,
    pub sum: Sum,
    /// What it is, whatever its size. It is one of the first five kinds, or else algebra.
    pub shape: SumKind,
    /// Whether it has few houses, and a clue that is no cage.
    is_joined: bool,
    /// What each term can make.
    pub totals: Vec<Totals>,
    /// Present if its cells are several and all see each other.
    pub cage: Option<Caged>,
}

impl OpenSum {
    /// Smallest first.
    pub fn all(position: &Position) -> Vec<Self> {
        Self::each_of(LARGEST.sums_of(position), position)
    }

    /// The tightest first.
    pub fn tight(position: &Position) -> Vec<Self> {
        Self::each_of(position.rules().tight_sums().to_vec(), position)
    }

    /// Those with a cell among these. The smallest come first.
    fn joined(position: &Position, changed: CellSet) -> Vec<Self> {
        let rules = position.rules();
        let mut seen = HashSet::new();
        let sums = rules.joined_sums().iter().filter(|(_, sum)| sum.cells().intersects(changed));
        let possible = position.possible();
        let open = sums.filter_map(|(derived, sum)| {
            let sum = sum.among_open(position);
            seen.insert(sum.clone()).then(|| Self::of(derived.clone(), sum, position, &possible))?
        });
        open.collect()
    }

    fn each_of(sums: Vec<DerivedSum>, position: &Position) -> Vec<Self> {
        let possible = position.possible();
        sums.into_iter().filter_map(|it| Self::new(it, position, &possible)).collect()
    }

    /// How far the total is from the nearer limit.
    pub fn slack(&self) -> i32 {
        let [least, most] = self.range();
        (self.sum.total - least).min(most - self.sum.total)
    }

    fn new(derived: DerivedSum, position: &Position, possible: &Possible) -> Option<Self> {
        let sum = derived.work_out(position.rules())?.among_open(position);
        Self::of(derived, sum, position, possible)
    }

    fn of(derived: DerivedSum, sum: Sum, position: &Position, possible: &Possible) -> Option<Self> {
        let rules = position.rules();
        let cells = sum.cells();
        let shape = match Reckoning::of(&derived, rules) {
            _ if cells.is_empty() => return None,
            Some(reckoning) if cells.len() <= LARGEST.apart => {
                shape_of(&reckoning, cells, position)
            }
            _ => SumKind::Algebra,
        };
        let totals = Vec::from_iter(sum.terms.iter().map(|term| term.totals(possible)));
        let cage = match sum.terms[..] {
            _ if totals.iter().any(|own| own.is_empty()) => return None,
            [Term { weight: 1, .. }] if cells.has_several() => {
                Some(Caged::of(Citation::Sum(derived.clone()), position, possible)?)
            }
            _ => None,
        };
        let has_line =
            derived.clues().any(|id| rules.clue(id).is_some_and(|it| it.cage().is_none()));
        let is_joined = has_line && derived.houses().len() <= FEW;
        Some(Self { derived, sum, shape, is_joined, totals, cage })
    }

    pub fn is_of_kind(&self, kind: SumKind) -> bool {
        let size = self.sum.cells().len();
        let few = match self.shape {
            SumKind::Splitting => FEW + 1,
            SumKind::Overlap => FEW + 2,
            _ => FEW,
        };
        match kind {
            SumKind::Joined => self.shape == SumKind::Algebra && self.is_joined,
            _ if self.shape == SumKind::Algebra => kind == SumKind::Algebra,
            SumKind::Long => size > few && (size <= MOST_LISTED || self.cage.is_some()),
            SumKind::Bounds | SumKind::Parity => self.sum.terms.len() > 1,
            _ => self.shape == kind && size <= few,
        }
    }

    /// The kind by whose reasoning it is told. A joined sum takes the plainest that narrows it.
    pub fn reasoning(&self, kind: SumKind) -> SumKind {
        if kind != SumKind::Joined {
            return kind;
        }
        let is_listable = self.sum.cells().len() <= MOST_LISTED;
        let mut kinds = [SumKind::Bounds, SumKind::Parity]
            .into_iter()
            .chain(is_listable.then_some(SumKind::Long));
        kinds.find(|&kind| self.usable(kind) != self.totals).unwrap_or(SumKind::Bounds)
    }

    /// Whether each total of the term at this place is odd, if all are alike in that.
    pub fn parity(&self, place: usize) -> Option<bool> {
        let is_odd = |total: u32| (self.sum.terms[place].weight * total as i32) % 2 != 0;
        let first = is_odd(self.totals[place].least());
        self.totals[place].iter().all(|total| is_odd(total) == first).then_some(first)
    }

    /// The least and the most that all the terms can bring.
    pub fn range(&self) -> [i32; 2] {
        let each = || self.sum.terms.iter().zip(&self.totals);
        [
            each().map(|(term, &own)| term.least(own)).sum(),
            each().map(|(term, &own)| term.most(own)).sum(),
        ]
    }

    /// Whether the total lies nearer to the least of those than to the most.
    pub fn is_near_least(&self) -> bool {
        let [least, most] = self.range();
        self.sum.total - least <= most - self.sum.total
    }

    /// The totals that are left to each term, by the reasoning of this kind.
    pub fn usable(&self, kind: SumKind) -> Vec<Totals> {
        let Sum { terms, total } = &self.sum;
        let places = 0..terms.len();
        let [least, most] = self.range();
        let within_bounds = |place: usize| {
            let term = terms[place];
            let own = self.totals[place];
            own.filter(|it| {
                let share = term.weight * it as i32;
                if self.is_near_least() {
                    share - term.least(own) <= total - least
                } else {
                    term.most(own) - share <= most - total
                }
            })
        };
        let of_parity = |place: usize| {
            let others = (0..terms.len()).filter(|&other| other != place).map(|it| self.parity(it));
            let Some(others) = others.collect::<Option<Vec<_>>>() else {
                return self.totals[place];
            };
            let odd_ones = others.into_iter().filter(|&is_odd| is_odd).count() as i32;
            self.totals[place]
                .filter(|it| (terms[place].weight * it as i32 + odd_ones - total) % 2 == 0)
        };
        match kind {
            SumKind::Bounds | SumKind::Algebra => places.map(within_bounds).collect(),
            SumKind::Parity => places.map(of_parity).collect(),
            _ => self.sum.usable(&self.totals),
        }
    }

    /// Its one cell, with the digit that is left for it.
    pub fn only_digit(&self) -> Option<Candidate> {
        let cell = self.sum.cells().single()?;
        let total = self.sum.usable(&self.totals).first()?.iter().next()?;
        Some(cell.with(Digit::new(total as u8)?))
    }
}

/// The kind of a usual sum that has these open cells.
fn shape_of(reckoning: &Reckoning, cells: CellSet, position: &Position) -> SumKind {
    let inside = reckoning.houses.cells(position.rules());
    let open_inside =
        |id| position.rules().clue(id).map(|it| it.cells() & inside & position.open());
    match reckoning.crossing[..] {
        _ if !reckoning.overlap.is_empty() => SumKind::Overlap,
        _ if cells.is_subset(inside) => SumKind::Innies,
        _ if cells.intersects(inside) => SumKind::Difference,
        [only] if cells.has_several() && open_inside(only).is_some_and(CellSet::has_several) => {
            SumKind::Splitting
        }
        _ => SumKind::Outies,
    }
}

/// The candidates that see every place for a digit which a term needs to make one of these totals.
pub fn pointed_at(term: Term, totals: Totals, position: &Position) -> CandidateSet {
    let mut possible = Possible([DigitSet::EMPTY; 81]);
    term.cells.iter().for_each(|cell| possible[cell] = position.digits(cell));
    let mut gone = CandidateSet::EMPTY;
    if term.cells.has_several() {
        for digit in term.narrow(totals, &mut possible).unwrap_or_default() {
            let seeing = possible.places(digit, term.cells).common_peers(position.rules());
            gone[digit] = (seeing - term.cells) & position.places(digit);
        }
    }
    gone
}

/// What goes from a term's cells if it must make one of these totals.
pub fn unusable(term: Term, totals: Totals, position: &Position) -> CandidateSet {
    let mut possible = Possible([DigitSet::EMPTY; 81]);
    term.cells.iter().for_each(|cell| possible[cell] = position.digits(cell));
    if term.narrow(totals, &mut possible).is_err() {
        return CandidateSet::EMPTY;
    }
    term.cells
        .iter()
        .fold(CandidateSet::EMPTY, |gone, cell| gone | position.among(cell, !possible[cell]))
}

pub struct SumPattern {
    pub open: OpenSum,
    pub kind: SumKind,
}

impl SumPattern {
    pub fn read(position: &Position, step: &Step, kind: SumKind) -> Recognised {
        let [Citation::Sum(derived)] = &step.clues[..] else { return None };
        let open = OpenSum::new(derived.clone(), position, &position.possible())?;
        open.is_of_kind(kind).then(|| Box::new(Self { open, kind }) as _)
    }
}

/// The step that a sum gives by the reasoning of this kind.
pub fn step_of(open: &OpenSum, kind: SumKind, position: &Position) -> Step {
    let step = if let Some(placed) = open.only_digit() {
        Step::placing(placed, [])
    } else if let Some(cage) = &open.cage {
        Step::removing(cage.outcome(&cage.live, position).all(), [])
    } else {
        let each = open.sum.terms.iter().zip(&open.totals).zip(open.usable(open.reasoning(kind)));
        let narrowed = each.filter(|((_, own), usable)| *own != usable);
        let gone = narrowed.map(|((&term, _), usable)| {
            unusable(term, usable, position) | pointed_at(term, usable, position)
        });
        Step::removing(gone.fold(CandidateSet::EMPTY, |all, more| all | more), [])
    };
    if step.is_idle() { step } else { step.with_clues([Citation::Sum(open.derived.clone())]) }
}

pub fn find(search: &Search, found: &mut Findings, kind: SumKind) -> Flow {
    let position = search.position;
    let sums = match kind {
        SumKind::Algebra => &OpenSum::tight(position),
        SumKind::Joined => &OpenSum::joined(position, search.changed.cells),
        SumKind::Overlap | SumKind::Long | SumKind::Bounds | SumKind::Parity => search.sums(),
        _ => search.small_sums(),
    };
    search.spend(1)?;
    for open in sums.iter().filter(|open| open.is_of_kind(kind)) {
        search.spend(100 * open.sum.cells().len())?;
        let step = step_of(open, kind, position);
        if !step.is_idle() {
            found.add(step)?;
        }
    }
    Flow::Continue(())
}

/// Those that the four simple kinds take.
pub fn small(position: &Position) -> Vec<OpenSum> {
    let limits = SumLimits { in_sight: FEW + 1, apart: FEW };
    OpenSum::each_of(limits.sums_of(position), position)
}

impl Pattern for SumPattern {
    fn full_step(&self, position: &Position) -> Step {
        step_of(&self.open, self.kind, position)
    }

    fn finer_name(&self) -> Option<String> {
        let name = match self.open.shape {
            _ if self.kind != SumKind::Long => return None,
            SumKind::Innies => "Long innies",
            SumKind::Difference => "Long innie-outie difference",
            SumKind::Overlap => "Long overlap",
            _ => "Long outies",
        };
        Some(name.into())
    }

    fn starting_cells(&self, position: &Position) -> Option<CellSet> {
        Some(self.open.derived.houses().cells(position.rules())).filter(|cells| !cells.is_empty())
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        super::sum_wording::tell(self, position, step, out);
    }
}
