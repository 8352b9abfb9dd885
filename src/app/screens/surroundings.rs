//! What a screen may change besides itself and the document.

use egui::Context;
use engine::board::{CellSet, NoteStyle, Position};
use engine::explain::text;
use engine::learn::Record;
use engine::proof::Step;
use engine::session::{Change, Move, State};
use engine::solve::Routine;

use crate::app::document::Document;
use crate::app::views::{Action, Command, Settings};
use crate::app::widgets::Toast;

pub struct Surroundings<'a> {
    pub ctx: &'a Context,
    pub settings: &'a mut Settings,
    pub record: &'a mut Record,
    pub toast: &'a mut Toast,
    /// To be carried out next, by the shell or by the screen itself.
    pub commands: Vec<Command>,
}

impl Surroundings<'_> {
    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// Goes back to the puzzle, or to the start page if there is none.
    pub(super) fn leave(&mut self, document: &Document) {
        let action = if document.is_blank() {
            Action::ShowStart
        } else if self.settings.play_mode {
            Action::ShowPlay
        } else {
            Action::ShowExplore
        };
        self.send(action);
    }

    pub(super) fn play(&mut self, document: &mut Document, played: Move) {
        if let Err(error) = document.play(vec![played]) {
            self.toast.say(format!("That was not done: {error}."));
        }
    }

    /// Applies a step that was found in this position. What the player's notes had ruled out there
    /// goes on the timeline first, since the proof may rest on it.
    pub(super) fn apply(&mut self, document: &mut Document, found_in: &Position, step: Step) {
        let ruled_out = *document.position().candidates() - *found_in.candidates();
        let narrowing = Move::Hand(ruled_out.iter().map(Change::Remove).collect());
        let mut played = document.state().applying(step, self.settings.tidy_notes);
        let shows_notes = self.settings.play_mode && !self.settings.show_candidates;
        if shows_notes
            && found_in.rules().has_clues()
            && let Move::Step { step, tidying } = &mut played
        {
            tidying.extend(notes_to_show(step, found_in, document.state()));
        }
        document.play_once_proved(vec![narrowing, played]);
    }

    /// Carries out one of the two actions that do routine work.
    pub(super) fn do_routine(&mut self, document: &mut Document, action: Action) {
        let routine =
            if action == Action::FillSingles { Routine::Singles } else { Routine::Basics };
        document.do_routine(routine, &self.settings.toolkit, self.settings.tidy_notes);
    }

    /// Says so if the one cell is a given, and gives whether it is.
    pub(super) fn refuses_given(&mut self, position: &Position, cells: CellSet) -> bool {
        let given = cells.single().filter(|&cell| position.is_given(cell));
        if let Some(cell) = given {
            let sentence = text!("{cell} is a given, so it cannot be changed.", cell);
            self.toast.say(self.settings.wording().render(&sentence));
        }
        given.is_some()
    }
}

/// A killer opens with dozens of removals, of which a board without notes would show nothing. So
/// what is left in each cell that had no notes is written in.
fn notes_to_show(step: &Step, position: &Position, state: &State) -> Vec<Change> {
    let bare = step.removed().cells() - state.notes.all().cells();
    let mut after = position.clone();
    step.apply_to(&mut after);
    let left = after.among(bare, position.rules().digits());
    left.iter().map(|at| Change::AddNote(NoteStyle::Centre, at)).collect()
}
