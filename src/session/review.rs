//! Looks back along the timeline: which moves were deductions, and where it went wrong.

use super::{Move, NodeId, Timeline};
use crate::proof::{Effect, Step};
use crate::search::{Solutions, count_solutions};

impl Move {
    /// What the player claimed by it, if it is a placement or a removal of theirs.
    pub fn claim(&self) -> Option<Effect> {
        match *self {
            Self::Place(candidate) => Some(Effect::Place(candidate)),
            Self::Remove(candidate) => Some(Effect::Remove(candidate)),
            _ => None,
        }
    }
}

impl Timeline {
    /// The point at which the position at the cursor lost its solution: just after the first bad
    /// move that was never put right, or the start if it came that way. `None` if nothing is wrong.
    pub fn first_mistake(&self) -> Option<NodeId> {
        let so_far = &self.line()[..=self.depth(self.cursor())];
        so_far.iter().rev().take_while(|&&id| self.is_lost(id)).last().copied()
    }

    /// Whether this move took away the last solution.
    pub(crate) fn is_mistake(&self, id: NodeId) -> bool {
        self.is_lost(id) && self.came_from(id).is_some_and(|(before, _)| !self.is_lost(before))
    }

    fn is_lost(&self, id: NodeId) -> bool {
        count_solutions(&self.state(id).position) == Solutions::None
    }

    /// The steps from the start, as far as the cursor or the first move that is not a deduction.
    pub fn opening_steps(&self) -> Vec<Step> {
        let moves =
            self.line_moves().take(self.depth(self.cursor())).filter(|played| !played.is_marking());
        moves.map_while(Move::step).cloned().collect()
    }
}
