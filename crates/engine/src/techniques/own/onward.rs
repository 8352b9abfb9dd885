//! The links that are there to be drawn.

use super::statement::clashing_with_all;
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Position};
use crate::explain::{Link, LinkKind, Node};
use crate::techniques::finding::almost_locked::AlsIndex;

/// Larger sets are so many that they would hide the simple links.
const LARGEST_SET: usize = 3;

/// The strong links between two places of one of these digits, and with several digits those
/// within a cell too. With just one digit, groups count as places.
pub fn strong_links(position: &Position, digits: DigitSet) -> Vec<Link> {
    let mut ends = Vec::from_iter(digits.iter().flat_map(|digit| in_houses(position, digit)));
    if digits.has_several() {
        ends.retain(|[a, b]| (a.cells | b.cells).len() == 2);
        let in_cell =
            |cell| Some(position.digits(cell).pair()?.map(|it| Node::from(cell.with(it))));
        ends.extend(
            position
                .open()
                .iter()
                .filter_map(in_cell)
                .filter(|[a, b]| digits.contains(a.digit) && digits.contains(b.digit)),
        );
    }
    ends.into_iter().map(|[a, b]| Link::new(a, b, LinkKind::Strong)).collect()
}

/// Each way in which a house's places for the digit fall into two cells or groups.
fn in_houses(position: &Position, digit: Digit) -> Vec<[Node; 2]> {
    let is_node = |cells: CellSet| cells.shared_houses(position.rules()).has_several();
    let mut links = Vec::new();
    for house in position.rules().houses().iter() {
        let places = position.places_in(digit, house);
        // Places that all lie in one box and line are no link, unless there are just two.
        if places.len() != 2 && is_node(places) {
            continue;
        }
        let crossing =
            position.rules().houses().iter().map(|other| places & other.cells(position.rules()));
        let splits = crossing.filter(|&part| is_node(part) && is_node(places - part));
        for part in splits {
            let mut ends = [part, places - part].map(|cells| Node { digit, cells });
            ends.sort();
            if !links.contains(&ends) {
                links.push(ends);
            }
        }
    }
    links
}

/// Where a chain can go from its last node by a link of this kind, the simplest first. A weak link
/// counts only if a strong one can follow it.
pub fn onward(position: &Position, from: CandidateSet, kind: LinkKind) -> Vec<CandidateSet> {
    let mut links = Vec::from_iter(Digit::all().flat_map(|digit| in_houses(position, digit)));
    let index = AlsIndex::new(position);
    // A set is only offered as the way on from where the chain stands already.
    let largest = if kind == LinkKind::Strong { LARGEST_SET } else { 1 };
    for set in index.of_sizes(1, largest) {
        for (a, b) in set.digits.iter().flat_map(|a| set.digits.iter().map(move |b| (a, b))) {
            if a < b {
                links.push([set.node(a), set.node(b)]);
            }
        }
    }
    let both_ways = links.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
    let both_ways = both_ways.map(|ends| ends.map(CandidateSet::from));
    let ruled_out = clashing_with_all(position, from);
    let mut nodes = Vec::new();
    for [near, far] in both_ways {
        let next = match kind {
            LinkKind::Strong if near == from => far,
            LinkKind::Weak if near.is_subset(&ruled_out) && far != from => near,
            _ => continue,
        };
        if !nodes.contains(&next) {
            nodes.push(next);
        }
    }
    nodes.sort_by_key(CandidateSet::len);
    nodes
}
