//! The sums that arrows, diagonals and region sum lines give where they meet in a house.

use std::collections::HashSet;

use super::{Addend, ClueKind, DerivedSum, Sum};
use crate::board::{CellSet, HouseSet, Rules};

/// The most houses that are added up along with the clues.
const MOST_HOUSES: usize = 3;
const MOST_CELLS: usize = 14;
const KEPT: usize = 400;

/// An addend, taken one way round.
#[derive(Clone, Copy)]
struct Facing {
    addend: Addend,
    is_turned: bool,
    /// The cells that it then adds, and those that it takes away.
    front: CellSet,
    back: CellSet,
}

fn sum_of<'a>(houses: HouseSet, clues: impl IntoIterator<Item = &'a Facing>) -> DerivedSum {
    let mut sum = DerivedSum::of(houses, []);
    for clue in clues {
        // Houses are added, and so the clues in them are taken away.
        let is_added = clue.is_turned != houses.is_empty();
        if is_added { &mut sum.added } else { &mut sum.subtracted }.push(clue.addend);
    }
    sum
}

/// Those of the fewest cells come first. A puzzle whose only sums are cages has none.
pub fn joined_sums(rules: &Rules) -> Vec<(DerivedSum, Sum)> {
    let is_line =
        |kind| matches!(kind, ClueKind::Arrow | ClueKind::RegionSum | ClueKind::LittleKiller);
    let has_line =
        |sum: &DerivedSum| sum.clues().filter_map(|id| rules.clue(id)).any(|it| is_line(it.kind()));
    if !rules.clues().any(|(_, clue)| is_line(clue.kind())) {
        return Vec::new();
    }
    let both_ways = |addend: Addend| {
        let [front, back] = addend.sides(rules);
        let facing = Facing { addend, is_turned: false, front, back };
        [facing, Facing { is_turned: true, front: back, back: front, ..facing }]
    };
    let mut facings = Vec::from_iter(Addend::of_clues(rules).into_iter().flat_map(both_ways));
    // Of the ways to trade the same cells, the one that brings in the fewest is taken.
    facings.sort_by_key(|it| (std::cmp::Reverse(it.front.len()), it.back.len()));
    let mut sums = Vec::new();
    for house in rules.houses() {
        sums.extend(sharing(house.cells(rules), &facings));
    }
    let areas =
        rules.areas().iter().filter(|it| it.houses.len() <= MOST_HOUSES && it.overlap.is_empty());
    for area in areas {
        let cells = area.houses.cells(rules);
        for gain in [1, 0, -1] {
            let is_worth = |it: &Facing| {
                let brought = (it.front - cells).len() + (it.back - cells).len();
                (it.front & cells).len() as i32 - brought as i32 >= gain
            };
            sums.push(sum_of(area.houses, apart(cells, facings.iter().filter(|it| is_worth(it)))));
        }
    }
    let mut seen = HashSet::new();
    let sized = sums.into_iter().filter(has_line).filter_map(|derived| {
        let sum = derived.work_out(rules)?;
        let size = sum.cells().len();
        ((1..=MOST_CELLS).contains(&size) && seen.insert(sum.clone())).then_some((derived, sum))
    });
    let mut sized = Vec::from_iter(sized);
    sized.sort_by_key(|(derived, sum)| sum.cells().len() + derived.addends().count());
    sized.truncate(KEPT);
    sized
}

/// The first of the clues that add some of these cells, with no cell added twice.
fn apart<'a>(cells: CellSet, clues: impl Iterator<Item = &'a Facing>) -> Vec<&'a Facing> {
    let mut chosen = Vec::<&Facing>::new();
    for clue in clues.filter(|it| it.front.intersects(cells)) {
        let is_apart = |other: &&Facing| {
            other.addend != clue.addend && !(other.front & cells).intersects(clue.front)
        };
        if chosen.iter().all(is_apart) {
            chosen.push(clue);
        }
    }
    chosen
}

/// Clues that all add cells of one house, whose digits must differ: any two or three, and all.
fn sharing(house: CellSet, facings: &[Facing]) -> Vec<DerivedSum> {
    let mut sums = Vec::new();
    // Shafts are added to shafts, and circles to circles.
    for is_long in [true, false] {
        let is_alike = |it: &&Facing| (it.front.len() >= it.back.len()) == is_long;
        let is_mostly_in = |it: &&Facing| 2 * (it.front & house).len() >= it.front.len();
        let clues = apart(house, facings.iter().filter(is_alike).filter(is_mostly_in));
        for chosen in 1..1_u32 << clues.len() {
            let count = chosen.count_ones() as usize;
            if count > 1 && (count <= 3 || count == clues.len()) {
                let own = clues.iter().zip(0..).filter(|(_, place)| chosen >> place & 1 == 1);
                sums.push(sum_of(HouseSet::EMPTY, own.map(|(clue, _)| *clue)));
            }
        }
    }
    sums
}
