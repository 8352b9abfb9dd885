//! The board at one point of the timeline, and the moves that a player's gestures come to there.

use std::sync::Arc;

use super::{Change, Move};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet, NoteStyle, Notes, Position};
use crate::proof::Step;

/// All that a move can change.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub position: Position,
    /// Shared between states, since most of a solve leaves them alone.
    pub notes: Arc<Notes>,
}

impl From<Position> for State {
    fn from(position: Position) -> Self {
        Self::new(position, Notes::EMPTY)
    }
}

impl State {
    pub fn new(position: Position, notes: Notes) -> Self {
        Self { position, notes: Arc::new(notes) }
    }

    /// The state after a move. A step's proof is the timeline's concern, not this function's.
    pub fn after(&self, played: &Move) -> Self {
        let mut state = self.clone();
        state.play(played);
        state
    }

    pub fn play(&mut self, played: &Move) {
        let Self { position, notes } = self;
        match played {
            Move::Step { step, .. } => step.apply_to(position),
            Move::Guess(at) => position.place(*at),
            Move::Hand(_) => {}
        }
        for &change in played.changes() {
            match change {
                Change::Place(at) => position.place(at),
                Change::Erase(cell) => position.erase(cell),
                Change::Remove(at) => position.remove(at),
                Change::Restore(at) => position.restore(at),
                Change::AddNote(style, at) => Arc::make_mut(notes)[style].insert(at),
                Change::DropNote(style, at) => Arc::make_mut(notes)[style].remove(at),
            }
        }
    }

    /// The notes in sight. Those under a digit come back when it is erased.
    pub fn visible_notes(&self) -> Notes {
        self.notes.among(CandidateSet::of(self.position.open(), DigitSet::ALL))
    }

    /// Writes a digit in the cells that are not given. With `tidy`, the notes that it rules out go.
    pub fn placing(&self, cells: CellSet, digit: Digit, tidy: bool) -> Move {
        let cells = cells - self.position.givens() - self.position.holders(digit);
        let ruled_out = if tidy { cells.any_peers(self.position.rules()) } else { CellSet::EMPTY };
        let stale = self.notes.among(CandidateSet::of(ruled_out, digit));
        let placed = cells.iter().map(|cell| Change::Place(cell.with(digit)));
        Move::Hand(placed.chain(Change::dropping(stale)).collect())
    }

    /// Notes a digit in the open cells, or rubs it out if they all have it already.
    pub fn noting(&self, cells: CellSet, digit: Digit, style: NoteStyle) -> Move {
        let cells = cells & self.position.open();
        let noted = self.notes[style][digit];
        Move::Hand(if cells.is_subset(noted) {
            cells.iter().map(|cell| Change::DropNote(style, cell.with(digit))).collect()
        } else {
            (cells - noted).iter().map(|at| Change::AddNote(style, at.with(digit))).collect()
        })
    }

    /// Removes a candidate from the cells, or puts it back if none has it.
    pub fn toggling_candidate(&self, cells: CellSet, digit: Digit) -> Move {
        let holding = cells & self.position.places(digit);
        Move::Hand(if holding.is_empty() {
            cells.iter().map(|cell| Change::Restore(cell.with(digit))).collect()
        } else {
            holding.iter().map(|cell| Change::Remove(cell.with(digit))).collect()
        })
    }

    /// Erases the placed digits among the cells, or their notes if there is no such digit.
    pub fn erasing(&self, cells: CellSet) -> Move {
        let placed = cells & self.position.placed();
        let notes = self.visible_notes().among(CandidateSet::of(cells, DigitSet::ALL));
        Move::Hand(if placed.is_empty() {
            Change::dropping(notes).collect()
        } else {
            placed.iter().map(Change::Erase).collect()
        })
    }

    /// Takes back just these wrong digits and wrong removals.
    pub fn taking_back(&self, digits: CellSet, removals: CandidateSet) -> Move {
        let erased = digits.iter().map(Change::Erase);
        Move::Hand(erased.chain(removals.iter().map(Change::Restore)).collect())
    }

    /// Notes every candidate of the cells that lack one, each in the style of its cell, and rubs out
    /// the stale notes. Adding only the digit that matters would give a cell's answer away.
    pub fn mending_notes(&self, lacking: CellSet, stale: CandidateSet) -> Move {
        let missing = self.position.among(lacking, DigitSet::ALL) - self.notes.all();
        let add = |at: Candidate| {
            if self.notes.centre.at(at.cell).is_empty() {
                Change::AddNote(NoteStyle::Corner, at)
            } else {
                Change::AddNote(NoteStyle::Centre, at)
            }
        };
        let dropped = Change::dropping(self.notes.among(stale));
        Move::Hand(missing.iter().map(add).chain(dropped).collect())
    }

    /// Applies a step, and rubs out the notes that it removes. With `tidy`, so do those that its
    /// placements rule out.
    pub fn applying(&self, step: Step, tidy: bool) -> Move {
        let mut gone = step.removed();
        if tidy {
            for at in &step.place {
                gone |= CandidateSet::of(at.cell.peers(self.position.rules()), at.digit);
            }
        }
        Move::Step { step, tidying: Change::dropping(self.notes.among(gone)).collect() }
    }
}
