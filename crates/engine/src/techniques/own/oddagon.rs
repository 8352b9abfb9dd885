//! Looks for the ring of an odd number of cells that a link is said to rest on.

use super::ground::Ground;
use crate::board::{
    CandidateGrid, Cell, CellSet, Digit, DigitSet, HouseSet, Position, combinations,
};

/// The oddagons that these candidates would leave: rings whose cells have the same two digits, and
/// rings of houses that each have two places for one digit.
pub fn oddagons<'a>(
    position: &'a Position,
    left: &'a CandidateGrid,
) -> impl Iterator<Item = Ground> + 'a {
    let rules = position.rules();
    let of_two = combinations(DigitSet::ALL, 2).filter_map(move |digits| {
        let cells = position.open().filter(|cell| left.digits(cell).is_subset(digits));
        let ring = odd_ring(cells, |cell| cell.peers(rules))?;
        Some(Ground::Set(ring.into_iter().collect()))
    });
    let of_one = Digit::all().filter_map(move |digit| {
        let places = position.places(digit).filter(|cell| left.digits(cell).contains(digit));
        let pairs: HouseSet =
            rules.houses().filter(|house| (house.cells(rules) & places).len() == 2);
        let ring =
            odd_ring(places, |cell| (cell.house_set(rules) & pairs).cells(rules).without(cell))?;
        let next = ring.iter().cycle().skip(1);
        let side =
            |(a, b): (&Cell, &Cell)| (a.house_set(rules) & b.house_set(rules) & pairs).first();
        Some(Ground::Houses(digit, ring.iter().zip(next).filter_map(side).collect()))
    });
    of_two.chain(of_one)
}

/// The shortest such ring among the cells, in order.
fn odd_ring(cells: CellSet, neighbours: impl Fn(Cell) -> CellSet) -> Option<Vec<Cell>> {
    let from = |start: Cell| {
        let mut ways = vec![vec![start]];
        let mut seen = CellSet::of(start);
        // Two ways of one length whose ends are neighbours close a ring of odd length.
        while !ways.is_empty() {
            let mut longer = Vec::new();
            for way in &ways {
                let around = neighbours(*way.last()?) & cells;
                if let Some(other) =
                    ways.iter().find(|it| it.last().is_some_and(|&end| around.contains(end)))
                {
                    return Some(Vec::from_iter(
                        way.iter().chain(other[1..].iter().rev()).copied(),
                    ));
                }
                longer.extend((around - seen).iter().map(|next| [&way[..], &[next]].concat()));
                seen |= around;
            }
            ways = longer;
        }
        None
    };
    cells.iter().filter_map(from).min_by_key(Vec::len)
}
