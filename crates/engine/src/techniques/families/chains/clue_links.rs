//! The links that a clue gives: two candidates that no filling has together, and a digit that
//! every filling has.

use crate::board::{Candidate, CandidateSet, Clue, ClueId, Condition, Position, Possible};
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

/// The pairs of candidates of which every filling of the clue has one.
pub fn needed_pairs(clue: &Clue, position: &Position, mut possible: Possible) -> Vec<[Node; 2]> {
    let required = clue.narrow(&mut possible).unwrap_or_default();
    let unplaced = required - position.filled_set().digits_in(clue.cells());
    let pair = |digit| {
        Some((position.places(digit) & clue.cells()).pair()?.map(|it| it.with(digit).into()))
    };
    unplaced.iter().filter_map(pair).collect()
}

/// A clue that makes a strong link of the two nodes.
pub fn needing_clue(position: &Position, a: Node, b: Node) -> Option<ClueId> {
    let mut clues =
        position.rules().clues().filter(|(_, it)| (a.cells | b.cells).is_subset(it.cells()));
    let links = |clue| needed_pairs(clue, position, position.possible());
    clues
        .find(|(_, clue)| links(clue).iter().any(|&it| it == [a, b] || it == [b, a]))
        .map(|(id, _)| id)
}

/// A clue that makes a weak link of them.
pub fn parting_clue(position: &Position, a: Node, b: Node) -> Option<ClueId> {
    let supposed = a.cells.single()?.with(a.digit);
    let other = b.cells.single().filter(|&cell| cell != supposed.cell)?.with(b.digit);
    let mut possible = position.possible();
    possible[supposed.cell] = supposed.digit.into();
    let mut clues =
        position.rules().clues().filter(|(_, it)| (a.cells | b.cells).is_subset(it.cells()));
    let parts =
        |clue: &Clue| Condition::Clue(clue.clone()).rules_out(other, possible, position.rules());
    clues.find(|(_, clue)| parts(clue)).map(|(id, _)| id)
}
