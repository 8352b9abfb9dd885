//! The links that a clue gives. A weak one joins two candidates that no filling has together. A
//! strong one joins two nodes of which every filling has one.

use crate::board::{
    Candidate, CandidateSet, CellSet, Clue, ClueId, Condition, HouseSet, Position, Possible,
};
use crate::explain::Node;

/// The candidates of a clue that no filling of it has together with this one.
pub fn rivals_in(
    clue: &Clue,
    candidate: Candidate,
    position: &Position,
    mut possible: Possible,
) -> CandidateSet {
    possible[candidate.cell] = candidate.digit.into();
    if clue.narrow(&mut possible).is_err() {
        return CandidateSet::EMPTY;
    }
    let others = clue.cells().without(candidate.cell).iter();
    others.fold(CandidateSet::EMPTY, |rivals, cell| rivals | position.among(cell, !possible[cell]))
}

/// The same for all the clues that a node of one cell lies in, each with its clue.
pub fn rivals_of(node: Node, position: &Position) -> impl Iterator<Item = (ClueId, CandidateSet)> {
    let own = position.rules().clues().filter(move |(_, clue)| node.cells.is_subset(clue.cells()));
    own.filter_map(move |(id, clue)| {
        Some((
            id,
            rivals_in(clue, node.cells.single()?.with(node.digit), position, position.possible()),
        ))
    })
}

/// The strong links of a clue: each group of a digit's places, with each node that the clue needs
/// if that group is false.
pub fn strong_links(clue: &Clue, position: &Position, possible: &Possible) -> Vec<[Node; 2]> {
    let placed = position.filled_set().digits_in(clue.cells());
    let mut links = Vec::new();
    for digit in position.digits_in(clue.cells()) {
        for cells in groups(position.places(digit) & clue.cells(), position) {
            let mut without = *possible;
            cells.iter().for_each(|cell| without[cell].remove(digit));
            for needed in clue.narrow(&mut without).unwrap_or_default() - placed {
                let to = Node { digit: needed, cells: without.places(needed, clue.cells()) };
                links.push([Node { digit, cells }, to]);
            }
        }
    }
    links
}

/// The sets of these places that another candidate may see: each alone, each house's, and all.
fn groups(places: CellSet, position: &Position) -> Vec<CellSet> {
    let rules = position.rules();
    let houses: HouseSet = places.iter().map(|cell| cell.house_set(rules)).collect();
    let mut groups = Vec::from_iter(places.iter().map(CellSet::of).chain([places]));
    groups.extend(houses.iter().map(|house| places & house.cells(rules)));
    groups.sort_by_key(|&cells| (cells.len(), cells));
    groups.dedup();
    groups
}

fn clues_with(a: Node, b: Node, position: &Position) -> impl Iterator<Item = (ClueId, &Clue)> {
    position.rules().clues().filter(move |(_, clue)| (a.cells | b.cells).is_subset(clue.cells()))
}

/// A clue that makes a strong link of the two nodes.
pub fn needing_clue(position: &Position, a: Node, b: Node) -> Option<ClueId> {
    let mut without = position.possible();
    for Node { digit, cells } in [a, b] {
        let are_candidates = cells.is_subset(position.places(digit));
        are_candidates.then(|| cells.iter().for_each(|cell| without[cell].remove(digit)))?;
    }
    let needs_one = |clue: &Clue| clue.narrow(&mut { without }).is_err();
    clues_with(a, b, position).find(|(_, clue)| needs_one(clue)).map(|(id, _)| id)
}

/// A clue that makes a weak link of them.
pub fn parting_clue(position: &Position, a: Node, b: Node) -> Option<ClueId> {
    let supposed = a.cells.single()?.with(a.digit);
    let other = b.cells.single().filter(|&cell| cell != supposed.cell)?.with(b.digit);
    let mut possible = position.possible();
    possible[supposed.cell] = supposed.digit.into();
    let parts =
        |clue: &Clue| Condition::Clue(clue.clone()).rules_out(other, possible, position.rules());
    clues_with(a, b, position).find(|(_, clue)| parts(clue)).map(|(id, _)| id)
}
