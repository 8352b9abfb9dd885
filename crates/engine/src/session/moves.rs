//! Moves, and what they are called.

use super::Change;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Position};
use crate::explain::words::{and, counted, removals};
use crate::explain::{Explanation, ExplanationBuilder, Role, Text, text};
use crate::proof::{Effect, Step};
use crate::solve::Turn;
use crate::techniques;

/// A move names this many cells at most, and counts them beyond that.
const MAX_NAMED: usize = 4;

/// Any change to the board, whoever makes it. One undo takes back one move.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// The player's own. Format version 1 stored colouring as moves, and those have no changes.
    Hand(Vec<Change>),
    /// A proved deduction, with the notes of the player's that it rubs out.
    Step { step: Step, tidying: Vec<Change> },
    /// A digit that the solver tried when it had no deduction.
    Guess(Candidate),
}

impl From<Change> for Move {
    fn from(change: Change) -> Self {
        Self::Hand(vec![change])
    }
}

impl From<Step> for Move {
    fn from(step: Step) -> Self {
        Self::Step { step, tidying: Vec::new() }
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Step(step) => step.into(),
            Turn::Guess(candidate) => Self::Guess(candidate),
        }
    }
}

impl Move {
    pub fn step(&self) -> Option<&Step> {
        if let Self::Step { step, .. } = self { Some(step) } else { None }
    }

    /// Whether the user made it, by hand or by an argument of their own.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::Hand(_)) || self.step().is_some_and(Step::is_own)
    }

    pub(super) fn changes(&self) -> &[Change] {
        match self {
            Self::Hand(changes) | Self::Step { tidying: changes, .. } => changes,
            Self::Guess(_) => &[],
        }
    }

    /// How many changes it takes to replay, which is at least one.
    pub(super) fn size(&self) -> usize {
        1 + self.changes().len() + self.step().map_or(0, |step| step.effects().count())
    }

    /// The placements and removals that the player made by it.
    pub fn claims(&self) -> impl Iterator<Item = Effect> {
        self.changes().iter().filter_map(|change| change.claim())
    }

    /// The cells whose digit it would change without a proof.
    pub(super) fn written_cells(&self) -> impl Iterator<Item = Cell> {
        let by_hand = self.changes().iter().filter_map(|change| match *change {
            Change::Place(at) => Some(at.cell),
            Change::Erase(cell) => Some(cell),
            _ => None,
        });
        by_hand.chain(if let Self::Guess(at) = self { Some(at.cell) } else { None })
    }

    /// The digits that it would write without a proof, large or small.
    pub(super) fn written(&self) -> impl Iterator<Item = Candidate> {
        let by_hand = self.changes().iter().filter_map(|change| match *change {
            Change::Place(at) | Change::AddNote(_, at) => Some(at),
            _ => None,
        });
        by_hand.chain(if let Self::Guess(at) = self { Some(*at) } else { None })
    }

    /// Whether it leaves the position alone, and changes only the player's notes.
    pub fn is_marking(&self) -> bool {
        matches!(self, Self::Hand(changes) if changes.iter().all(|change| change.is_note()))
    }

    /// Its beats in the position it is made in. A move that is no deduction has one.
    pub fn explain(&self, position: &Position) -> Explanation {
        let mut told = ExplanationBuilder::new(true);
        match *self {
            Self::Step { ref step, .. } => return techniques::explain(position, step, true),
            Self::Guess(at) => {
                told.scene.mark(at, Role::AssumedTrue);
                told.say(text!(
                    "Guess {digit} in {cell}. No technique applied here, so this was tried, not \
                     deduced.",
                    digit = at.digit,
                    cell = at.cell
                ));
                return told.finish();
            }
            Self::Hand(_) => {}
        }
        for &change in self.changes() {
            match change {
                Change::Place(at) => told.scene.mark(at, Role::Placed),
                Change::Remove(at) => told.scene.mark(at, Role::Removed),
                Change::Erase(cell) => told.scene.shade_cells(cell, Role::Removed),
                Change::Restore(at) => told.scene.shade_cells(at.cell, Role::Pattern),
                Change::AddNote(..) | Change::DropNote(..) => {}
            }
        }
        told.say(text!("{description}.", description = self.describe()));
        told.finish()
    }

    /// The same as [`Self::describe`], with the finest name that a step has in its position.
    pub fn describe_in(&self, position: &Position) -> Text {
        let Some(step) = self.step() else { return self.describe() };
        let is_named_own = step.is_own() && techniques::technique_of(step).is_some();
        text!(
            "{finest_name}{own}",
            finest_name = techniques::finest_name(position, step),
            own = if is_named_own { " (own)" } else { "" }
        )
    }

    /// What it does, in a few words.
    pub fn describe(&self) -> Text {
        match self {
            Self::Step { step, .. } => techniques::name_of(step),
            Self::Guess(at) => text!("Guess {digit} in {cell}", digit = at.digit, cell = at.cell),
            Self::Hand(changes) => describe_changes(changes),
        }
    }
}

/// By the first kind of change, which is what the player meant; the rest is tidying.
fn describe_changes(changes: &[Change]) -> Text {
    let Some(first) = changes.first() else { return "Change the colours".into() };
    let meant = changes
        .iter()
        .filter(|other| std::mem::discriminant(*other) == std::mem::discriminant(first));
    let cells: CellSet = meant.clone().map(|change| change.cell()).collect();
    let candidates: CandidateSet = meant
        .filter_map(|change| match *change {
            Change::Erase(_) => None,
            Change::Place(at)
            | Change::Remove(at)
            | Change::Restore(at)
            | Change::AddNote(_, at)
            | Change::DropNote(_, at) => Some(at),
        })
        .collect();
    let is_short = cells.len() <= MAX_NAMED;
    let places = if is_short { and(cells) } else { counted(cells.len(), "cell").into() };
    let digits = and(candidates.digits());
    let is_one_digit = candidates.digits().len() == 1;
    match first {
        Change::Place(_) => text!("Place {digits} in {places}", digits, places),
        Change::Erase(_) => text!("Erase {places}", places),
        Change::Remove(_) if is_short => {
            text!("Remove {removals}", removals = removals(candidates))
        }
        Change::Remove(_) => {
            text!("Remove {candidates}", candidates = counted(candidates.len(), "candidate"))
        }
        Change::Restore(_) => text!("Put {digits} back in {places}", digits, places),
        Change::AddNote(..) if is_one_digit => text!("Note {digits} in {places}", digits, places),
        Change::AddNote(..) => text!("Write notes in {places}", places),
        Change::DropNote(..) if is_one_digit => {
            text!("Rub out the note {digits} in {places}", digits, places)
        }
        Change::DropNote(..) => text!("Rub out notes in {places}", places),
    }
}
