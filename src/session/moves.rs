//! Moves, and the one function that applies them.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::board::{Candidate, CandidateSet, Cell, Position};
use crate::explain::words::letter;
use crate::explain::{Explanation, Film, Role};
use crate::proof::Step;
use crate::solve::Turn;
use crate::techniques;

/// Any change to the board, whoever makes it.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Place(Candidate),
    Erase(Cell),
    Remove(Candidate),
    Restore(Candidate),
    /// A proved deduction.
    Step(Step),
    /// A digit that the solver tried when it had no deduction.
    Guess(Candidate),
    /// Adds or takes away one of the player's own notes.
    ToggleNote(Candidate),
    ColourCell(Cell, Option<u8>),
    ColourCandidate(Candidate, Option<u8>),
    ClearColours,
}

/// What the player wrote on the board for their own use. Nothing is deduced from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub notes: CandidateSet,
    pub cell_colours: BTreeMap<Cell, u8>,
    pub candidate_colours: BTreeMap<Candidate, u8>,
}

/// All that undo restores.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub position: Position,
    /// Shared between states, since few moves change them.
    pub marks: Arc<Marks>,
}

impl State {
    pub fn new(position: Position, notes: CandidateSet) -> Self {
        Self { position, marks: Arc::new(Marks { notes, ..Marks::default() }) }
    }

    /// The state after a move. A step's proof is the timeline's concern, not this function's.
    pub fn after(&self, played: &Move) -> Self {
        let Self { mut position, mut marks } = self.clone();
        match *played {
            Move::Place(candidate) | Move::Guess(candidate) => position.place(candidate),
            Move::Erase(cell) => position.erase(cell),
            Move::Remove(candidate) => position.remove(candidate),
            Move::Restore(candidate) => position.restore(candidate),
            Move::Step(ref step) => step.apply_to(&mut position),
            Move::ToggleNote(note) if marks.notes.contains(note) => {
                Arc::make_mut(&mut marks).notes.remove(note)
            }
            Move::ToggleNote(note) => Arc::make_mut(&mut marks).notes.insert(note),
            Move::ColourCell(cell, colour) => {
                paint(&mut Arc::make_mut(&mut marks).cell_colours, cell, colour)
            }
            Move::ColourCandidate(at, colour) => {
                paint(&mut Arc::make_mut(&mut marks).candidate_colours, at, colour)
            }
            Move::ClearColours => {
                marks = Arc::new(Marks { notes: marks.notes, ..Marks::default() })
            }
        }
        Self { position, marks }
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Step(step) => Self::Step(step),
            Turn::Guess(candidate) => Self::Guess(candidate),
        }
    }
}

impl From<Position> for State {
    fn from(position: Position) -> Self {
        Self::new(position, CandidateSet::EMPTY)
    }
}

fn paint<K: Ord>(colours: &mut BTreeMap<K, u8>, key: K, colour: Option<u8>) {
    match colour {
        Some(colour) => colours.insert(key, colour),
        None => colours.remove(&key),
    };
}

impl Move {
    pub fn step(&self) -> Option<&Step> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }

    /// The cell whose digit it would change, if it is the player's or a guess.
    pub(super) fn written_cell(&self) -> Option<Cell> {
        match *self {
            Self::Place(at) | Self::Guess(at) => Some(at.cell),
            Self::Erase(cell) => Some(cell),
            _ => None,
        }
    }

    /// Its beats in the position it is made in. A move that is no deduction has one.
    pub fn explain(&self, position: &Position) -> Explanation {
        let mut film = Film::new(true);
        match *self {
            Self::Step(ref step) => return techniques::explain(position, step, true),
            Self::Place(at) => film.scene.mark(at, Role::Placed),
            Self::Guess(at) => film.scene.mark(at, Role::AssumedTrue),
            Self::Remove(at) => film.scene.mark(at, Role::Removed),
            Self::Erase(cell) => film.scene.shade_cells(cell, Role::Removed),
            Self::Restore(at) => film.scene.shade_cells(at.cell, Role::Pattern),
            Self::ToggleNote(_)
            | Self::ColourCell(..)
            | Self::ColourCandidate(..)
            | Self::ClearColours => {}
        }
        let caveat = if matches!(self, Self::Guess(_)) {
            " No technique applied here, so this was tried, not deduced."
        } else {
            ""
        };
        film.say(format!("{}.{caveat}", self.describe()));
        film.finish()
    }

    /// Whether it only changes the player's notes or colours.
    pub fn is_marking(&self) -> bool {
        matches!(
            self,
            Self::ToggleNote(_)
                | Self::ColourCell(..)
                | Self::ColourCandidate(..)
                | Self::ClearColours
        )
    }

    /// What it does, in a few words.
    pub fn describe(&self) -> String {
        match self {
            Self::Place(at) => format!("Place {} in {}", at.digit, at.cell),
            Self::Erase(cell) => format!("Erase {cell}"),
            Self::Remove(at) => format!("Remove {} from {}", at.digit, at.cell),
            Self::Restore(at) => format!("Put {} back in {}", at.digit, at.cell),
            Self::Step(step) => techniques::name_of(step).into(),
            Self::Guess(at) => format!("Guess {} in {}", at.digit, at.cell),
            Self::ToggleNote(at) => format!("Note {} in {}", at.digit, at.cell),
            Self::ColourCell(cell, Some(colour)) => {
                format!("Give {cell} colour {}", letter(*colour))
            }
            Self::ColourCell(cell, None) => format!("Uncolour {cell}"),
            Self::ColourCandidate(at, Some(colour)) => {
                format!("Give {} in {} colour {}", at.digit, at.cell, letter(*colour))
            }
            Self::ColourCandidate(at, None) => format!("Uncolour {} in {}", at.digit, at.cell),
            Self::ClearColours => "Clear the colours".into(),
        }
    }
}
