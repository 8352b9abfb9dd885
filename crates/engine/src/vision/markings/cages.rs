//! A killer's cages: which cells belong together, and the sum in the corner of the first.

use std::cell::LazyCell;

use super::borders::Borders;
use super::outlines::outlined;
use crate::board::{Cage, Cell, CellSet, Setup, Size};
use crate::vision::grid::Mesh;
use crate::vision::likeliest::{Choices, combinations};
use crate::vision::model::{Guess, SumChances, sum_chances};
use crate::vision::straighten::{Tile, straighten};
use crate::vision::{Pixels, quantile};

/// A cell is straightened to this many pixels, so that a tile shows only the corner with the sum.
const CORNER_SCALE: usize = 80;
/// A sum with this chance is clear.
const CLEAR: f32 = 0.9;
const HARDLY_SEEN: f32 = 0.01;
/// Sums with less chance than this are not tried against the board's total.
const UNLIKELY: f32 = 0.000_1;
/// In levels of one channel, the least change of colour between two cages.
const OTHER_COLOUR: f32 = 7.0;

#[derive(Default)]
pub struct Cages {
    pub cages: Vec<Cage>,
    /// The cells that have a sum in their corner.
    pub corners: CellSet,
    /// The corner of each cage whose sum is worth a second look.
    pub doubtful: CellSet,
    /// The cells of outlines that made no cage, or whose sum nothing bears out.
    pub unread: CellSet,
    /// For each cage, the chance that its corner holds just the sum that it seems to.
    pub legibility: Vec<f32>,
}

impl Cages {
    pub fn read(
        pixels: &Pixels,
        mesh: &Mesh,
        guesses: &[Guess; 81],
        borders: &Borders,
        boxes: &Setup,
    ) -> Self {
        let size = mesh.size;
        let straightened = LazyCell::new(|| straighten(pixels, mesh, CORNER_SCALE));
        let sum_at = |cell: Cell| sum_chances(&Tile::cut(&straightened, cell, CORNER_SCALE));
        let (outlined, unread) = outlined(guesses, borders, boxes);
        let cages = Self::of_groups(size, &outlined, sum_at);
        // A bevel or a cursor may look like an outline, but it keeps to one cell or has no sum.
        let sure =
            cages.cages.iter().filter(|it| it.sum.is_some() && it.cells.has_several()).count();
        if sure >= 2 && 4 * sure >= cages.cages.len() {
            // Setters cage the whole board or leave much of it free, so a small gap is a lost cage.
            let free = size.cells() - outlined.iter().copied().collect();
            let lost = if free.len() < size.side() { free } else { CellSet::EMPTY };
            return Self { unread: unread | lost | cages.unread, ..cages };
        }
        let weight = |share| quantile(borders.all.iter().map(|it| it.weight), share).unwrap_or(0.0);
        let bold = (weight(0.1) + weight(0.7)) / 2.0;
        let tilings = [
            borders.groups(|border| border.colour_change() > OTHER_COLOUR),
            borders.groups(|border| border.weight > bold),
        ];
        match tilings.iter().find(|groups| is_killers_tiling(size, groups, sum_at)) {
            Some(groups) => Self::of_groups(size, groups, sum_at),
            // The outlines of a killer that lies on its side have no sums in their corners.
            None if outlined.len() >= size.side() => {
                Self { legibility: cages.legibility, ..Self::default() }
            }
            None => Self::default(),
        }
    }

    fn of_groups(size: Size, groups: &[CellSet], sum_at: impl Fn(Cell) -> SumChances) -> Self {
        let (corners, choices): (Vec<_>, Vec<_>) =
            groups.iter().map(|&cells| sum_of(cells, size, &sum_at)).unzip();
        let is_covered = groups.iter().copied().collect::<CellSet>() == size.cells();
        let total = size.side() as u32 * size.house_total();
        let adds_up =
            |sums: &[Option<u32>]| sums.iter().copied().sum::<Option<u32>>() == Some(total);
        let readings = combinations(&choices);
        let borne_out =
            readings.iter().find(|it| is_covered && it.odds > UNLIKELY && adds_up(&it.chosen));
        let mut cages = Self::default();
        let sums = &borne_out.unwrap_or(&readings[0]).chosen;
        // Two wrong sums seldom make up for each other.
        let clear = if borne_out.is_some() { 0.5 } else { CLEAR };
        for (index, &sum) in sums.iter().enumerate() {
            let chance = choices[index].chance_of(sum);
            cages.cages.push(Cage { cells: groups[index], sum });
            cages.legibility.push(if sum.is_some() { chance } else { 0.0 });
            if sum.is_some() {
                cages.corners.insert(corners[index]);
            }
            if chance < clear {
                cages.doubtful.insert(corners[index]);
            }
            // The total can be met by a number that is not there, if a cage was parted wrongly.
            if chance < HARDLY_SEEN {
                cages.unread.insert(corners[index]);
            }
        }
        if borne_out.is_none() {
            // Sums that cover the board and miss its total are refused, so the weakest is left out.
            let legibility = |&index: &usize| cages.legibility[index];
            let weakest = (0..groups.len()).min_by(|a, b| legibility(a).total_cmp(&legibility(b)));
            if is_covered && let Some(weakest) = weakest {
                cages.cages[weakest].sum = None;
                cages.doubtful.insert(corners[weakest]);
            }
            cages.unread = cages.doubtful;
        }
        cages
    }
}

/// The cell that has a cage's sum, and what that may be. Nearly always it is the first.
fn sum_of(
    cells: CellSet,
    size: Size,
    sum_at: impl Fn(Cell) -> SumChances,
) -> (Cell, Choices<Option<u32>>) {
    let is_outside = |next: Option<Cell>| next.is_none_or(|next| !cells.contains(next));
    let corners =
        cells.filter(|cell| is_outside(cell.moved(-1, 0)) && is_outside(cell.moved(0, -1)));
    let seen = Vec::from_iter(corners.iter().map(|cell| (cell, sum_at(cell))));
    let (corner, chances) = seen.iter().find(|(_, chances)| chances[0] < 0.5).unwrap_or(&seen[0]);
    let sums = (0..).zip(*chances).map(|(sum, chance)| ((sum > 0).then_some(sum), chance));
    let possible = sums.filter(|&(sum, _)| Cage { cells, sum }.fault(size).is_none());
    (*corner, Choices::among(possible, UNLIKELY))
}

/// Whether the groups are as many and as small as cages, with a number in the first cell of each.
/// Pencil marks in a corner look like sums, but do not keep to first cells.
fn is_killers_tiling(size: Size, groups: &[CellSet], sum_at: impl Fn(Cell) -> SumChances) -> bool {
    let firsts: CellSet = groups.iter().filter_map(|cells| cells.first()).collect();
    let others = size.cells() - firsts;
    let numbered = |cells: CellSet| cells.filter(|cell| sum_at(cell)[0] < 0.5).len();
    groups.len() >= 3 * size.side() / 2
        && groups.iter().all(|cells| cells.len() <= size.side())
        && 10 * numbered(firsts) >= 8 * firsts.len()
        && 4 * numbered(others) < others.len()
}
