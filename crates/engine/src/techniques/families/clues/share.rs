//! The cells that one piece has in a house, and the sets of digits that they can hold.

use super::joint::{Joint, Member};
use super::pieces::{self, is_cage};
use crate::board::{
    CandidateSet, CellSet, ClueId, Condition, DigitSet, DigitSets, House, Position, Possible,
    Premise,
};
use crate::proof::{Part, Step};
use crate::techniques::Search;

#[derive(Clone)]
pub struct Share {
    clues: Vec<ClueId>,
    pub cells: CellSet,
    pub sets: Vec<DigitSet>,
}

impl Share {
    fn of(piece: &Joint, cells: CellSet, possible: &Possible) -> Self {
        let clues = piece.members.iter().map(|it| it.id).collect();
        Self { clues, cells, sets: piece.digit_sets(cells, possible).iter().collect() }
    }

    /// The shares of two or more cells in the house, which may overlap, and the work of finding
    /// them. There are none where nothing has changed, or where the house has only cages.
    pub fn all(house: House, drawn: &[Joint], search: &Search) -> (Vec<Self>, usize) {
        let position = search.position;
        let open = house.cells(position.rules()) & position.open();
        let chains =
            pieces::chains(Member::all(position).filter(|it| it.cells.is_subset(open)), position);
        let own = drawn
            .iter()
            .chain(&chains)
            .filter(|it| (it.cells & open).has_several() && !open.is_subset(it.cells));
        let is_changed =
            own.clone().fold(open, |all, it| all | it.cells).intersects(search.changed.cells);
        if !is_changed || own.clone().all(|piece| piece.members.iter().all(is_cage)) {
            return (Vec::new(), 0);
        }
        let possible = position.possible();
        let shares =
            own.clone().map(|piece| Self::of(piece, piece.cells & open, &possible)).collect();
        (shares, own.map(Joint::take_work).sum())
    }

    /// Those that these parts of a step name, if they are apart and not all of cages.
    pub fn read(
        parts: &[Part],
        house: House,
        step: &Step,
        position: &Position,
    ) -> Option<Vec<Self>> {
        let members = Member::cited(step, position)?;
        let in_house = house.cells(position.rules());
        let share = |part: &Part| {
            let Part::Cells(cells) = *part else { return None };
            let own = members
                .iter()
                .filter(|it| it.cells.intersects(cells) && (it.cells & in_house).is_subset(cells));
            let piece = Joint::of(own.copied(), position);
            (!cells.is_empty() && piece.cells & in_house == cells)
                .then(|| Self::of(&piece, cells, &position.possible()))
        };
        let shares: Vec<Self> = parts.iter().map(share).collect::<Option<_>>()?;
        let are_apart =
            cells_of(&shares).len() == shares.iter().map(|it| it.cells.len()).sum::<usize>();
        (are_apart && has_line(&shares, position)).then_some(shares)
    }

    pub fn piece<'a>(&self, position: &'a Position) -> Joint<'a> {
        Joint::of(self.clues.iter().filter_map(|&id| Member::of(id, position)), position)
    }

    /// What goes from its piece if it has to hold one of these sets.
    pub fn unused(&self, allowed: DigitSets, position: &Position) -> CandidateSet {
        if self.sets.iter().all(|&digits| allowed.contains(digits)) {
            return CandidateSet::EMPTY;
        }
        let possible = position.possible();
        let condition = Condition::Sets(self.cells, allowed);
        let mut piece = self.piece(position);
        let anyway = piece.unused(&possible).unwrap_or_default();
        piece.members.push(Member { condition: &condition, cells: self.cells, ..piece.members[0] });
        piece.unused(&possible).unwrap_or_default() - anyway
    }
}

pub fn cells_of(shares: &[Share]) -> CellSet {
    shares.iter().map(|share| share.cells).collect()
}

/// Whether some clue of theirs is no cage. Cages alone have the killer techniques.
pub fn has_line(shares: &[Share], position: &Position) -> bool {
    shares.iter().any(|share| !share.piece(position).members.iter().all(is_cage))
}

/// A step that cites their clues and these further cells. Its parts go on with their cells.
pub fn step_of(
    shares: &[Share],
    cells: CellSet,
    opening: &[Part],
    gone: CandidateSet,
    position: &Position,
) -> Step {
    let members = shares.iter().flat_map(|share| share.piece(position).members);
    let joint = Joint::of(members, position).with_facts(cells.iter().map(Premise::Cell));
    let parts = shares.iter().map(|share| Part::Cells(share.cells));
    joint.removing(gone).with_parts(opening.iter().copied().chain(parts))
}
