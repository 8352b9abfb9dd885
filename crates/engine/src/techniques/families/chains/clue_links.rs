//! The links that a clue gives. A weak one joins two candidates that no filling has together. A
//! strong one joins two nodes of which every filling has one.

use crate::board::{
    Candidate, CandidateSet, CellSet, ClueId, Condition, DigitSet, HouseSet, Position, Possible,
    Rules,
};
use crate::explain::Node;

/// Puts the candidate in, and takes its digit from the cells that see it.
fn suppose(
    Candidate { cell, digit }: Candidate,
    cells: CellSet,
    possible: &mut Possible,
    rules: &Rules,
) {
    (cells & cell.peers(rules)).iter().for_each(|peer| possible[peer].remove(digit));
    possible[cell] &= digit.into();
}

/// The candidates, in a clue or around it, that none of its fillings with this one leaves room for.
pub fn rivals_in(
    clue: &Condition,
    candidate: Candidate,
    position: &Position,
    mut possible: Possible,
) -> CandidateSet {
    let cells = clue.cells() & position.open();
    suppose(candidate, cells, &mut possible, position.rules());
    let Ok(required) = clue.narrow(&mut possible) else { return CandidateSet::EMPTY };
    let others = cells.without(candidate.cell);
    let mut rivals = position.among(others, DigitSet::ALL) - possible.among(others);
    for digit in required - position.filled_set().digits_in(clue.cells()) {
        let places = possible.places(digit, cells);
        let settled = places.filter(|cell| !possible[cell].has_several());
        let seeing = places.common_peers(position.rules()) | settled.any_peers(position.rules());
        rivals[digit] |= (seeing - cells) & position.places(digit);
    }
    rivals - position.clashing_with(candidate)
}

/// The same for all the clues that a node of one cell lies in, each with its clue.
pub fn rivals_of(node: Node, position: &Position) -> impl Iterator<Item = (ClueId, CandidateSet)> {
    clues_with(node, node, position).filter_map(move |(id, clue)| {
        Some((
            id,
            rivals_in(clue, node.cells.single()?.with(node.digit), position, position.possible()),
        ))
    })
}

/// The strong links of a clue: each group of a digit's places, with each node that the clue needs
/// if that group is false.
pub fn strong_links(clue: &Condition, position: &Position, possible: &Possible) -> Vec<[Node; 2]> {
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

fn clues_with(a: Node, b: Node, position: &Position) -> impl Iterator<Item = (ClueId, &Condition)> {
    let all = position.rules().conditions();
    let own = all.filter(move |(_, clue, _)| (a.cells | b.cells).is_subset(clue.cells()));
    own.map(|(id, _, condition)| (id, condition))
}

/// A clue that makes a strong link of the two nodes.
pub fn needing_clue(position: &Position, a: Node, b: Node) -> Option<ClueId> {
    let mut without = position.possible();
    for Node { digit, cells } in [a, b] {
        let are_candidates = cells.is_subset(position.places(digit));
        are_candidates.then(|| cells.iter().for_each(|cell| without[cell].remove(digit)))?;
    }
    let needs_one = |clue: &Condition| clue.narrow(&mut { without }).is_err();
    clues_with(a, b, position).find(|(_, clue)| needs_one(clue)).map(|(id, _)| id)
}

/// A clue that makes a weak link of them. One of them may lie outside it.
pub fn parting_clue(position: &Position, a: Node, b: Node) -> Option<ClueId> {
    let parted = |[own, other]: [Node; 2]| {
        let other = other.cells.single()?.with(other.digit);
        rivals_of(own, position).find(|(_, rivals)| rivals.contains(other)).map(|(id, _)| id)
    };
    parted([a, b]).or_else(|| parted([b, a]))
}
