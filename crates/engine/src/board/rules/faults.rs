//! What can be wrong with a puzzle's rules, whatever its givens are.

use super::{MAX_DRAWINGS, Rule, Setup, Size};
use crate::board::{Cell, CellSet, House};

/// The most rules in one puzzle, with each clue counted as one.
pub const MAX_RULES: usize = 250;
/// Each of these stands for up to 144 clues.
const MAX_NEGATIVES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesFault {
    #[error("the box at {} has {} cells, and needs {side}", first(*cells), cells.len())]
    RegionSize { cells: CellSet, side: usize },
    #[error("a rule names {0}, which is not on a {1} board")]
    OffBoard(Cell, Size),
    #[error("a clue or an extra region has no cells")]
    NoCells,
    #[error("the {name} at {} needs {lack}", first(*cells))]
    Misshapen { name: String, cells: CellSet, lack: &'static str },
    #[error(
        "the {kind} at {} has {} cells, and only {side} digits can differ",
        first(*cells), cells.len()
    )]
    TooManyCells { kind: &'static str, cells: CellSet, side: usize },
    #[error(
        "the cage at {} cannot add to {sum}: its {} from {least} to {most}",
        first(*cells),
        if cells.has_several() { format!("{} cells make", cells.len()) } else { "cell holds".into() }
    )]
    ImpossibleSum { cells: CellSet, sum: u32, least: u32, most: u32 },
    #[error("the cages cover the board and add to {total}, but its digits add to {wanted}")]
    WrongTotal { total: u32, wanted: u32 },
    #[error("a puzzle may have at most {MAX_RULES} clues and other rules")]
    TooManyRules,
    #[error("a puzzle may have at most {MAX_NEGATIVES} negative rules")]
    TooManyNegatives,
    #[error("a puzzle may have at most {MAX_DRAWINGS} drawings, and a line as many points")]
    TooManyDrawings,
    #[error("a puzzle may have at most {} extra regions", House::MAX_EXTRA_REGIONS)]
    TooManyRegions,
}

fn first(cells: CellSet) -> String {
    cells.first().map(|cell| cell.to_string()).unwrap_or_default()
}

impl RulesFault {
    /// The cells to point at.
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::RegionSize { cells, .. }
            | Self::TooManyCells { cells, .. }
            | Self::Misshapen { cells, .. }
            | Self::ImpossibleSum { cells, .. } => cells,
            _ => CellSet::EMPTY,
        }
    }
}

impl Setup {
    /// All that is wrong with it. Rules without a fault may still have no solution.
    pub fn faults(&self) -> Vec<RulesFault> {
        if self.rules.len() > MAX_RULES {
            return vec![RulesFault::TooManyRules];
        }
        let side = self.size.side();
        let misfits = self.region_cells().into_iter().filter(|cells| cells.len() != side);
        let mut faults =
            Vec::from_iter(misfits.map(|cells| RulesFault::RegionSize { cells, side }));
        faults.extend(self.rules.iter().filter_map(|rule| rule.fault(self)));
        if self.rules.iter().filter_map(Rule::negative).count() > MAX_NEGATIVES {
            faults.push(RulesFault::TooManyNegatives);
        }
        let mut lengths =
            self.drawings().map(|it| it.spots().len()).chain([self.drawings().count()]);
        if lengths.any(|length| length > MAX_DRAWINGS) {
            faults.push(RulesFault::TooManyDrawings);
        }
        let regions = self.rules.iter().filter(|rule| matches!(rule, Rule::ExtraRegion(_)));
        if regions.count() > House::MAX_EXTRA_REGIONS {
            faults.push(RulesFault::TooManyRegions);
        }
        faults.extend(self.wrong_total());
        faults
    }

    fn wrong_total(&self) -> Option<RulesFault> {
        let mut uncovered = self.size.cells();
        let mut total = 0_u32;
        for cage in self.cages() {
            if !cage.cells.is_subset(uncovered) {
                return None;
            }
            uncovered -= cage.cells;
            total = total.saturating_add(cage.sum?);
        }
        let wanted = self.size.house_total() * self.size.side() as u32;
        (uncovered.is_empty() && total != wanted)
            .then_some(RulesFault::WrongTotal { total, wanted })
    }
}

impl Rule {
    pub fn fault(&self, setup: &Setup) -> Option<RulesFault> {
        let size = setup.size;
        if let Some(outside) = (self.cells(size) - size.cells()).first() {
            return Some(RulesFault::OffBoard(outside, size));
        }
        match *self {
            Self::ExtraRegion(cells) => RulesFault::of_group("extra region", cells, size),
            Self::Clue(ref clue) => clue.fault(setup),
            _ => None,
        }
    }
}

impl RulesFault {
    /// The fault of some cells that are all to differ.
    pub(in crate::board) fn of_group(
        kind: &'static str,
        cells: CellSet,
        size: Size,
    ) -> Option<Self> {
        let side = size.side();
        match cells.len() {
            0 => Some(Self::NoCells),
            count => (count > side).then_some(Self::TooManyCells { kind, cells, side }),
        }
    }
}
