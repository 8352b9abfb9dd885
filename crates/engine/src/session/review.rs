//! Looks back along the timeline: where it went wrong, and what the player's moves amounted to.
//! These search, so the window calls them on a worker.

use super::{Change, Move, NodeId, State, Timeline};
use crate::board::Position;
use crate::proof::{Effect, Step};
use crate::search::{Solutions, count_solutions};
use crate::solve::Solver;

/// What a move of the player's amounts to.
#[derive(Clone, Debug, PartialEq)]
pub enum MoveVerdict {
    /// The simplest pattern that does all that it did.
    Follows(Step),
    Unexplained,
    /// It took away the last solution.
    Mistake,
}

fn is_lost(position: &Position) -> bool {
    count_solutions(position) == Solutions::None
}

pub fn judge_move(before: &State, played: &Move, solver: &Solver) -> MoveVerdict {
    let position = &before.position;
    if is_lost(&before.after(played).position) && !is_lost(position) {
        return MoveVerdict::Mistake;
    }
    let makes = |step: &Step, claim| match claim {
        Effect::Place(at) => step.place.contains(&at),
        Effect::Remove(at) => !step.place.contains(&at) && step.settled(position).contains(at),
    };
    let pattern = solver.find(position, |step| played.claims().all(|claim| makes(step, claim)));
    pattern.map_or(MoveVerdict::Unexplained, MoveVerdict::Follows)
}

impl Timeline {
    /// The point at which the position at the cursor lost its solution: just after the first bad
    /// move that was never put right, or the start if it came that way. `None` if nothing is wrong.
    pub fn first_mistake(&self) -> Option<NodeId> {
        let so_far = &self.line()[..=self.depth(self.cursor())];
        so_far.iter().rev().take_while(|&&id| is_lost(&self.state(id).position)).last().copied()
    }

    /// The placement or removal of this move that is wrong by itself.
    pub fn bad_claim(&self, id: NodeId) -> Option<Effect> {
        let (before, played) = self.came_from(id)?;
        let guess = if let Move::Guess(at) = played { Some(Effect::Place(*at)) } else { None };
        let after = |claim: Effect| self.state(before).after(&Change::from(claim).into());
        played.claims().chain(guess).find(|&claim| is_lost(&after(claim).position))
    }

    /// The steps from the start, as far as the cursor or the first move that is not a deduction.
    pub fn opening_steps(&self) -> Vec<Step> {
        let moves = self.moves_so_far().filter(|played| !played.is_marking());
        moves.map_while(Move::step).cloned().collect()
    }

    /// The steps that the player's own digits amounted to, in a puzzle that is solved at the cursor.
    /// Wrong digits are passed over, and what hints and the solver did is taken as known.
    pub fn steps_behind_own_moves(&self, solver: &Solver) -> Vec<Step> {
        let solution = *self.current().position.filled_set();
        let mut known = self.state(NodeId::START).position.clone();
        let mut steps = Vec::new();
        let wrong: Vec<_> = known.filled().filter(|&at| !solution.contains(at)).collect();
        for at in wrong {
            known.erase(at.cell);
        }
        for played in self.moves_so_far() {
            // A step taken while a wrong digit stood may be wrong too.
            for effect in played.step().into_iter().flat_map(Step::effects) {
                match effect {
                    Effect::Place(at) if solution.contains(at) => known.place(at),
                    Effect::Remove(at) if !solution.contains(at) => known.remove(at),
                    _ => {}
                }
            }
            for claim in played.claims() {
                let Effect::Place(at) = claim else { continue };
                if solution.contains(at) && known.has(at) {
                    let behind = solver.techniques_behind(&known, at);
                    // A digit that a leap passed over is not counted again when it is written.
                    for step in &behind {
                        step.apply_to(&mut known);
                    }
                    if known.has(at) {
                        known.place(at);
                    }
                    steps.extend(behind);
                }
            }
        }
        steps
    }

    pub(super) fn moves_so_far(&self) -> impl Iterator<Item = &Move> {
        self.line_moves().take(self.depth(self.cursor()))
    }
}

#[cfg(test)]
mod tests {
    use crate::generate::variants::{Variant, puzzle};
    use crate::session::{State, Timeline};
    use crate::solve::{Level, Solver};
    use crate::techniques::Control;

    #[test]
    fn digits_that_are_written_out_of_order_are_each_counted_once() {
        let start = puzzle(Variant::Killer, Some(Level::Easy), 2, &Control::default()).unwrap();
        let solver = Solver::new(&start);
        let solved = solver.solve(&start).end;
        let mut timeline = Timeline::new(State::from(start.clone()));
        for at in solved.filled() {
            timeline.play(timeline.current().placing(at.cell.into(), at.digit, false)).unwrap();
        }
        let behind = timeline.steps_behind_own_moves(&solver);
        assert_eq!(behind.iter().flat_map(|step| &step.place).count(), start.open().len());
    }
}
