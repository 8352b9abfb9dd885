//! Carries a game over to corrected givens, with every move that still holds.

use std::collections::HashMap;

use super::{Move, NodeId, Session, State, Timeline, solutions_within_limit};
use crate::board::{CandidateSet, Position};

/// A session whose givens have been changed.
pub struct Corrected {
    pub session: Session,
    /// How many moves no longer hold, in whole or in part.
    pub lost_moves: usize,
}

impl Session {
    /// Gives the game other digits to start from, among which may be some of the player's. Every
    /// step is proved again, so this belongs on a worker.
    pub fn with_givens(&self, givens: Position) -> Corrected {
        let old = &self.timeline;
        let mut timeline = Timeline::new(start_with(old.state(NodeId::START), givens));
        let mut lost_moves = 0;
        // A move that is lost leads to the same point as the move before it.
        let mut points = HashMap::new();
        for id in old.subtree(NodeId::START) {
            let mut point = NodeId::START;
            if let Some((parent, played)) = old.came_from(id) {
                let before = points[&parent];
                let trimmed = trimmed_to(&timeline.state(before).position, played);
                let is_whole = trimmed == *played;
                let made = timeline.play_at(before, trimmed);
                lost_moves += usize::from(made.is_err() || !is_whole);
                point = made.unwrap_or(before);
            }
            carry_writing(old, id, &mut timeline, point);
            points.insert(id, point);
        }
        timeline.follow(points[&old.tip()]);
        timeline.go_to(points[&old.cursor()]);
        let mut game = self.game.clone();
        let setup = timeline.state(NodeId::START).position.rules().setup();
        game.struck.retain(|&(cells, digits)| {
            setup.cages().any(|cage| cage.cells == cells && cage.sum == Some(digits.total()))
        });
        game.cursor = points[&old.last_kept(game.cursor)];
        game.tip = points[&old.last_kept(game.tip)];
        // A doubt about the reading is over once the user has made a proper puzzle of it.
        let solutions = solutions_within_limit(&timeline.state(NodeId::START).position.puzzle());
        let is_proper = solutions.is_ok_and(|found| found.len() == 1);
        let unsure = if is_proper { Vec::new() } else { self.unsure.clone() };
        Corrected {
            session: Self {
                prose: self.prose.clone(),
                unsure,
                title: self.title.clone(),
                timeline,
                game,
            },
            lost_moves,
        }
    }
}

/// The corrected digits, with the removals and notes that the puzzle came with.
fn start_with(old: &State, mut position: Position) -> State {
    for at in old.position.removed().iter() {
        position.remove(at);
    }
    let board = CandidateSet::of(position.rules().cells(), position.rules().digits());
    State::new(position, old.notes.among(board))
}

/// The move without what it does to cells that are now given, or to candidates that are gone.
fn trimmed_to(position: &Position, played: &Move) -> Move {
    let mut played = played.clone();
    match &mut played {
        Move::Hand(changes) => {
            changes.retain(|change| change.is_note() || !position.is_given(change.cell()));
        }
        Move::Step { step, .. } => {
            step.place.retain(|&at| position.has(at));
            step.remove.retain(|&at| position.has(at));
        }
        Move::Guess(_) => {}
    }
    played
}

/// Copies the note, the branch's name, the time and the colours. Notes that meet at one point are joined.
fn carry_writing(old: &Timeline, from: NodeId, new: &mut Timeline, to: NodeId) {
    if !old.note(from).is_empty() {
        let joined = match new.note(to) {
            "" => old.note(from).into(),
            earlier => format!("{earlier}\n{}", old.note(from)),
        };
        new.set_note(to, joined);
    }
    if new.branch_name(to).is_empty() {
        new.set_branch_name(to, old.branch_name(from).into());
    }
    if let Some(seconds) = old.seconds(from)
        && to != NodeId::START
    {
        new.stamp(to, seconds);
    }
    if let Some(colours) = old.own_colours(from) {
        new.set_colours(to, Some(colours.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proof::check;
    use crate::session::{Change, load, to_ron};
    use crate::solve::Solver;
    use crate::testing::{EASY, candidate, cells, position};

    #[test]
    fn only_the_move_in_a_cell_that_becomes_given_is_lost_and_its_note_stays() {
        let mut session = Session::new("", position(EASY).into());
        for name in ["3r1c2", "4r1c1", "5r1c3"] {
            let id = session.timeline.play(Change::Place(candidate(name)).into()).unwrap();
            session.timeline.set_note(id, name.into());
            session.game.advance_to(id);
        }
        let corrected = session.with_givens(position(&EASY.replacen('.', "4", 1)));
        let Session { timeline, game, .. } = &corrected.session;
        assert_eq!(corrected.lost_moves, 1);
        assert_eq!(timeline.state(game.cursor).position.placed(), cells("r1c2 r1c3"));
        assert_eq!(timeline.note(NodeId(1)), "3r1c2\n4r1c1");
    }

    #[test]
    fn steps_that_rested_on_a_given_that_is_taken_away_are_lost() {
        let start = position(EASY);
        let mut session = Session::new("", start.clone().into());
        for step in Solver::new(&start).solve(&start).steps {
            session.timeline.play(step.into()).unwrap();
        }
        let fewer = format!("{}{}", ".".repeat(27), &EASY[27..]);
        let Corrected { session: corrected, lost_moves } = session.with_givens(position(&fewer));
        let timeline = &corrected.timeline;
        assert!(lost_moves > 0 && timeline.move_count() > 0);
        assert_eq!(timeline.move_count() + lost_moves, session.timeline.move_count());
        for (&before, played) in timeline.line().iter().zip(timeline.line_moves()) {
            let position = &timeline.state(before).position;
            assert_eq!(check(played.step().unwrap(), position, None), Ok(()));
        }
        assert_eq!(load(&to_ron(&corrected)).unwrap(), corrected);
    }
}
