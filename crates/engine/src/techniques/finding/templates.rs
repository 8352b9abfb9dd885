//! Templates: the ways to place one digit in every house that still needs it.

use crate::board::{CellSet, Digit, HouseKind, HouseSet, Position, Rules};
use crate::techniques::Flow;

/// Visits each way to add one of the `free` cells per house to `chosen`, no two seeing each other.
fn visit_ways(
    houses: HouseSet,
    free: CellSet,
    chosen: CellSet,
    visit: &mut impl FnMut(CellSet) -> Flow,
    rules: &Rules,
) -> Flow {
    let options = houses.iter().map(|house| house.cells(rules) & free);
    // Most often some house has no choice, which spares the counting.
    let forced = options.clone().find(|cells| !cells.has_several());
    let Some(tightest) = forced.or_else(|| options.min_by_key(|cells| cells.len())) else {
        return visit(chosen);
    };
    tightest.iter().try_for_each(|cell| {
        visit_ways(
            houses - cell.house_set(rules),
            free - cell.peers(rules),
            chosen.with(cell),
            visit,
            rules,
        )
    })
}

/// Some way to give each house one of the `free` cells, no two seeing each other.
pub fn one_way(houses: HouseSet, free: CellSet, rules: &Rules) -> Option<CellSet> {
    let mut way = None;
    let _ = visit_ways(
        houses,
        free,
        CellSet::EMPTY,
        &mut |cells| {
            way = Some(cells);
            Flow::Break(())
        },
        rules,
    );
    way
}

/// The houses that a template has to serve. The columns and boxes then follow by themselves.
pub fn houses_in_need(position: &Position, digit: Digit) -> HouseSet {
    let rules = position.rules();
    let served: HouseSet =
        position.holders(digit).iter().map(|cell| cell.house_set(rules)).collect();
    (rules.houses() - served) - HouseKind::Column.houses() - HouseKind::Box.houses()
}

/// Every template of the digit, as its open cells. There are at most 46,656.
pub fn all(position: &Position, digit: Digit) -> Vec<CellSet> {
    first(position, digit, usize::MAX)
}

/// The same, up to this many.
pub fn first(position: &Position, digit: Digit, most: usize) -> Vec<CellSet> {
    let houses = houses_in_need(position, digit);
    let mut templates = Vec::new();
    let _ = visit_ways(
        houses,
        position.places(digit),
        CellSet::EMPTY,
        &mut |template| {
            templates.push(template);
            if templates.len() < most { Flow::Continue(()) } else { Flow::Break(()) }
        },
        position.rules(),
    );
    templates
}

/// The `places` that lie in no way to serve these houses, found without listing all the ways.
pub fn unused(houses: HouseSet, places: CellSet, rules: &Rules) -> CellSet {
    let mut unused = places;
    for cell in places {
        if unused.contains(cell)
            && let Some(rest) =
                one_way(houses - cell.house_set(rules), places - cell.peers(rules), rules)
        {
            unused -= rest.with(cell);
        }
    }
    unused
}

/// The places of each digit that lie in none of its templates.
///
/// It keeps each digit's latest question and answer. A step leaves most digits as they were, so a
/// solve shares one of these among all its positions.
#[derive(Default)]
pub struct StrandedPlaces([std::cell::Cell<LatestAnswer>; 9]);

/// The places of a digit that were `unused`, when it had these places and needed these houses.
#[derive(Clone, Copy, Default)]
struct LatestAnswer {
    houses: HouseSet,
    places: CellSet,
    unused: CellSet,
}

impl StrandedPlaces {
    pub(super) fn of(&self, position: &Position, digit: Digit) -> CellSet {
        let houses = houses_in_need(position, digit);
        let places = position.places(digit);
        let latest = &self.0[digit.index()];
        let mut answer = latest.get();
        if answer.houses != houses || answer.places != places {
            answer =
                LatestAnswer { houses, places, unused: unused(houses, places, position.rules()) };
            latest.set(answer);
        }
        answer.unused
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzles;

    #[test]
    fn an_empty_board_has_46656_templates_of_a_digit() {
        assert_eq!(all(&Position::EMPTY, Digit::from_index(0)).len(), 46_656);
    }

    #[test]
    fn the_stranded_places_are_those_that_the_full_list_leaves_out() {
        let stranded = StrandedPlaces::default();
        for position in puzzles() {
            for digit in Digit::all() {
                let used: CellSet = all(&position, digit).into_iter().collect();
                assert_eq!(stranded.of(&position, digit), position.places(digit) - used);
            }
        }
    }
}
