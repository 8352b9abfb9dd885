//! Play: the board with only what the player put there, and help that has to be asked for.

mod clock;
mod entry;
mod help;
mod panel;

use egui::Ui;
use engine::board::{CandidateSet, Notes, Position};
use engine::generate::Level;
use engine::session::{Colours, NodeId};
use engine::solve::{Diagnosis, Usage, tally};

use super::layout::card_beside_board;
use super::surroundings::Surroundings;
use crate::app::document::job::{Job, poll};
use crate::app::document::loading::PuzzleSource;
use crate::app::document::{Document, Revision};
use crate::app::views::board::{self, BoardContents};
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Command, ScreenName, Settings, Tab, View};
use clock::Clock;
use entry::DigitEntry;
use help::Help;

#[derive(Default)]
pub struct Play {
    entry: DigitEntry,
    help: Help,
    clock: Clock,
    /// The wrong digits that a check has shown. Each stays marked for as long as it stands.
    exposed: CandidateSet,
    /// The moment that `help` and `review` are about.
    seen: Option<(Revision, NodeId)>,
    /// What the player's own moves amounted to, once the puzzle is solved.
    review: Option<Vec<Usage>>,
    reviewing: Option<Job<Vec<Usage>>>,
}

impl Play {
    pub(super) fn update(&mut self, document: &mut Document, around: &mut Surroundings) {
        document.return_to_game();
        self.clock.tick(around.ctx, document.game_mut(), around.settings.show_timer);
        let now = Some((document.revision(), document.timeline().cursor()));
        if self.seen != now {
            self.seen = now;
            self.help = Help::Offered;
            self.review = None;
            self.reviewing = None;
            if document.position().is_solved() {
                self.clock = Clock::Waiting;
                self.entry = DigitEntry::default();
                self.reviewing = Some(document.ask(&Default::default(), |timeline, solver| {
                    tally(&timeline.steps_behind_own_moves(solver))
                }));
            }
        }
        if let Some(review) = poll(&mut self.reviewing) {
            self.review = Some(review);
        }
        self.help.update();
        if let Help::Hint(hint) = &self.help {
            document.game_mut().hinted.extend(hint.step().map(|step| step.technique().into()));
        }
        let wrong = self.help.wrong_digits();
        self.exposed |= document.position().filled().filter(|at| wrong.contains(at.cell)).collect();
    }

    pub(super) fn offers(&self, action: Action, document: &Document) -> bool {
        let position = document.position();
        let is_paused = self.clock == Clock::Paused;
        match action {
            Action::Pause | Action::Confirm | Action::Dismiss if is_paused => true,
            Action::ToggleTimer | Action::Dismiss => true,
            _ if is_paused => false,
            Action::Undo => document.can_undo(),
            Action::Redo => document.can_redo_in_game(),
            Action::Review | Action::Confirm if position.is_solved() => true,
            _ if position.is_solved() => false,
            Action::Pause | Action::NextMode | Action::ToggleDigitFirst | Action::CheckWork => true,
            Action::FillSingles | Action::ClearBasics => true,
            Action::Erase => !self.entry.selection.cells().is_empty(),
            Action::FillCandidates => !document.state().unnoted_candidates().is_empty(),
            Action::ClearColours => !document.colours().is_empty(),
            _ => self.help.offers(action),
        }
    }

    pub(super) fn execute(
        &mut self,
        command: Command,
        document: &mut Document,
        around: &mut Surroundings,
    ) {
        if self.clock == Clock::Paused && !matches!(command, Command::Do(Action::ToggleTimer)) {
            return self.clock.start();
        }
        let is_solved = document.position().is_solved();
        match command {
            Command::Board(_) if is_solved => {}
            Command::Board(input) => {
                self.clock.start();
                self.help.make_way();
                if !self.help.takes_the_board() {
                    self.entry.take(input, document, around);
                }
            }
            Command::Play(played) => around.play(document, played),
            Command::Apply(position, step) => around.apply(document, &position, step),
            Command::TurnTo(page) => self.help.turn_to(page),
            Command::Do(Action::Confirm) if is_solved => around.send(next_puzzle(document)),
            Command::Do(action) => self.perform(action, document, around),
            _ => {}
        }
    }

    fn perform(&mut self, action: Action, document: &mut Document, around: &mut Surroundings) {
        match action {
            Action::Pause => self.clock = Clock::Paused,
            Action::ToggleTimer => around.settings.show_timer = !around.settings.show_timer,
            Action::NextMode => self.entry.next_mode(),
            Action::ToggleDigitFirst => {
                around.settings.digit_first = !around.settings.digit_first;
                self.entry.put_down();
            }
            Action::Erase => self.entry.erase(document, around),
            Action::FillCandidates => {
                around.play(document, document.state().filling_in_candidates())
            }
            Action::FillSingles | Action::ClearBasics => {
                document.game_mut().hints = document.session().game.hints.saturating_add(1);
                around.do_routine(document, action);
            }
            Action::ClearColours => document.set_colours(Colours::default()),
            Action::Undo => until_it_shows(document, Document::can_undo, Document::undo),
            Action::Redo => until_it_shows(document, Document::can_redo_in_game, Document::redo),
            Action::Review => {
                around.send(Action::ShowExplore);
                around.send(Command::GoTo(NodeId::START));
                around.send(Command::ShowTab(Tab::Path));
            }
            Action::Dismiss if matches!(self.help, Help::Offered) => self.entry.put_down(),
            _ => self.help.perform(action, self.entry.selection.cursor(), document, around),
        }
    }

    pub(super) fn reader(&self) -> Option<&Reader> {
        self.help.reader()
    }

    pub(super) fn board<'a>(
        &'a self,
        document: &'a Document,
        settings: &Settings,
    ) -> BoardContents<'a> {
        const COVERED: &Position = &Position::EMPTY;
        if self.clock == Clock::Paused {
            return BoardContents::of(COVERED).with_notes(Notes::EMPTY);
        }
        let position = document.position();
        let notes = document.state().visible_notes();
        if let Some(contents) = self.help.explained_board(notes) {
            return contents;
        }
        let mut contents =
            BoardContents::of(position).with_notes(notes).with_colours(document.colours());
        let extras = &mut contents.extras;
        extras.unfaded = true;
        extras.faulty = (self.exposed & *position.filled_set()).cells();
        if settings.flag_mistakes
            && let Some(Diagnosis::Mistakes { placed, .. }) = document.fault()
        {
            extras.faulty |= *placed & position.placed();
        }
        self.entry.draw_on(position, extras);
        match &self.help {
            Help::Hint(hint) => {
                // The hint's own shading is the one to follow.
                extras.shaded = Default::default();
                extras.highlighted_digits = Default::default();
                contents.with_scene(&hint.scene)
            }
            _ => contents,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let has_legend = self.reader().is_some();
        let room = card_beside_board(ui, 330.0..=380.0, 0.0, |ui| self.panel(ui, view));
        let contents = self.board(view.document, view.settings);
        let placement = if has_legend {
            board::show_with_legend(ui, room, contents, view)
        } else {
            board::show(ui, room, contents, view)
        };
        if self.clock == Clock::Paused {
            panel::pause_cover(ui, placement.grid(), view);
        }
    }
}

/// Some moves, such as removing a candidate that was never noted, change nothing that Play shows.
fn until_it_shows(document: &mut Document, can: fn(&Document) -> bool, step: fn(&mut Document)) {
    let look = |it: &Document| {
        (it.position().to_string(), it.state().visible_notes(), it.colours().clone())
    };
    let before = look(document);
    while can(document) && look(document) == before {
        step(document);
        document.return_to_game();
    }
}

/// The next of the file, or else a new one that is about as hard.
fn next_puzzle(document: &Document) -> Command {
    let in_file = document.collection.as_ref().and_then(|(collection, index)| {
        Some(PuzzleSource::Record(collection.clone(), collection.after(*index)?))
    });
    let level = document.rating().flatten().map_or(Level::Medium, |rating| rating.level());
    Command::OpenIn(ScreenName::Play, in_file.unwrap_or(PuzzleSource::Level(level)))
}
