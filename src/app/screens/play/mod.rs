//! Play: the board with only what the player put there, and help that has to be asked for.

mod cages;
mod clock;
mod entry;
mod help;
mod panel;
mod summary;

use egui::Ui;
use engine::board::{CandidateSet, Notes, Setup};
use engine::formats::Puzzle;
use engine::generate::Level;
use engine::generate::variants::Variant;
use engine::session::{Colours, NodeId, Session};
use engine::solve::{Diagnosis, Suspects};

use super::layout::card_beside_board;
use super::surroundings::Surroundings;
use crate::app::document::loading::PuzzleSource;
use crate::app::document::{Document, Revision, board_for};
use crate::app::views::board::{self, BoardContents, LEGEND_HEIGHT};
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Command, ScreenName, Settings, View};
use clock::Clock;
use entry::DigitEntry;
use help::Help;
use summary::Summary;

#[derive(Default)]
pub struct Play {
    entry: DigitEntry,
    help: Help,
    clock: Clock,
    /// Whether the chosen cage's combinations are listed.
    shows_combinations: bool,
    /// The wrong digits that a check has shown. Each stays marked for as long as it stands.
    exposed: CandidateSet,
    /// The moment that `help` and `summary` are about.
    seen: Option<(Revision, NodeId)>,
    /// There is one once the puzzle is solved.
    summary: Option<Summary>,
}

impl Play {
    pub(super) fn update(&mut self, document: &mut Document, around: &mut Surroundings) {
        document.return_to_game();
        self.clock.tick(around.ctx, document.game_mut(), around.settings.show_timer);
        let now = Some((document.revision(), document.timeline().cursor()));
        if self.seen != now {
            let was_under_way = self.seen.is_some() && self.summary.is_none();
            self.seen = now;
            self.help = Help::Offered;
            self.summary = None;
            if document.position().is_solved() {
                self.clock = Clock::Waiting;
                self.entry = DigitEntry::default();
                self.summary = Some(Summary::new(document, was_under_way, around.record));
            }
        }
        if let Some(summary) = &mut self.summary {
            summary.update(document, around.record);
        }
        let had_hint = self.help.hinted_step().is_some();
        self.help.update();
        if !had_hint && let Some(step) = self.help.hinted_step() {
            document.game_mut().hinted.push(step.technique().into());
        }
        let wrong = self.help.wrong_digits();
        self.exposed |= document.position().filled().filter(|at| wrong.contains(at.cell)).collect();
    }

    /// Whether the game has yet to be entered in the record in full.
    pub(super) fn is_busy(&self) -> bool {
        self.summary.as_ref().is_some_and(Summary::is_busy)
    }

    /// The clock starts again at the next touch of the board.
    pub fn stop_the_clock(&mut self) {
        self.clock = Clock::Waiting;
    }

    pub(super) fn offers(&self, action: Action, document: &Document) -> bool {
        let position = document.position();
        let is_paused = self.clock == Clock::Paused;
        match action {
            Action::Pause | Action::Confirm | Action::Dismiss if is_paused => true,
            Action::ToggleTimer | Action::Dismiss | Action::Restart => true,
            _ if is_paused => false,
            Action::Undo => document.can_undo(),
            Action::Redo => document.can_redo_in_game(),
            Action::Review | Action::Confirm if position.is_solved() => true,
            _ if position.is_solved() => false,
            Action::Pause | Action::NextMode | Action::ToggleDigitFirst | Action::CheckWork => true,
            Action::FillSingles | Action::ClearBasics | Action::ToggleCandidates => true,
            Action::Erase => !self.entry.selection.cells().is_empty(),
            Action::ToggleCombinations => position.rules().setup().cages().next().is_some(),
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
        if self.clock == Clock::Paused
            && !matches!(command, Command::Do(Action::ToggleTimer | Action::Restart))
        {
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
            Command::Play(played) => around.play(document, *played),
            Command::Apply(position, step) => around.apply(document, &position, *step),
            Command::Strike(cage, digits) => document.toggle_strike(cage, digits),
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
            Action::ToggleCombinations => {
                // The list has the place of any help that is open.
                self.shows_combinations =
                    !self.shows_combinations || !matches!(self.help, Help::Offered);
                self.help = Help::Offered;
            }
            Action::ToggleDigitFirst => {
                around.settings.digit_first = !around.settings.digit_first;
                self.entry.put_down();
            }
            Action::Erase => self.entry.erase(document, around),
            Action::ToggleCandidates => {
                around.settings.show_candidates = !around.settings.show_candidates
            }
            Action::FillSingles | Action::ClearBasics => around.do_routine(document, action),
            Action::ClearColours => document.set_colours(Colours::default()),
            Action::Undo => {
                until_it_shows(document, around.settings, Document::can_undo, Document::undo)
            }
            Action::Redo => until_it_shows(
                document,
                around.settings,
                Document::can_redo_in_game,
                Document::redo,
            ),
            Action::Restart => restart(document, around),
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
        if self.clock == Clock::Paused {
            let covered = board_for(&Setup::plain(document.position().rules().size()));
            return BoardContents::of(&covered).with_notes(Notes::EMPTY).into_owned();
        }
        let position = document.position();
        let notes = notes_in_view(document, settings);
        if let Some(contents) = self.help.explained_board(notes) {
            return contents;
        }
        let mut contents = BoardContents::of(position).with_colours(document.colours());
        contents.extras.notes = notes;
        let extras = &mut contents.extras;
        extras.unfaded = true;
        extras.faulty = (self.exposed & *position.filled_set()).cells();
        extras.faulty |= document.suspects().map(Suspects::cells).unwrap_or_default();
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
                contents.with_scene(&hint.scene)
            }
            _ => contents,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let room = card_beside_board(ui, 330.0..=420.0, LEGEND_HEIGHT, |ui| self.panel(ui, view));
        let placement =
            board::show_with_legend(ui, room, self.board(view.document, view.settings), view);
        if self.clock == Clock::Paused {
            panel::pause_cover(ui, placement.grid(), view);
        }
    }
}

/// The player's notes, unless the candidates are shown in their place.
fn notes_in_view(document: &Document, settings: &Settings) -> Option<Notes> {
    (!settings.show_candidates).then(|| document.state().visible_notes())
}

/// Starts a new game of the same puzzle, so that nothing of this one is lost.
fn restart(document: &Document, around: &mut Surroundings) {
    let start = document.timeline().state(NodeId::START);
    let Session { title, prose, unsure, .. } = document.session();
    let puzzle = Puzzle {
        title: Some(title.clone()),
        prose: prose.clone(),
        unsure: unsure.clone(),
        notes: start.notes.all(),
        ..start.position.clone().into()
    };
    around.send(Command::OpenIn(ScreenName::Play, PuzzleSource::Puzzle(puzzle.into())));
    if document.has_own_work {
        around.toast.say("The game as it was is among the recent games.");
    }
}

/// Some moves, such as removing a candidate that was never noted, change nothing that Play shows.
fn until_it_shows(
    document: &mut Document,
    settings: &Settings,
    can: fn(&Document) -> bool,
    step: fn(&mut Document),
) {
    let look = |it: &Document| {
        let small_digits = notes_in_view(it, settings).ok_or(*it.position().candidates());
        (it.position().to_string(), small_digits, it.colours().clone())
    };
    let before = look(document);
    while can(document) && look(document) == before {
        step(document);
        document.return_to_game();
    }
}

/// The next of the file, or else a new one that is about as hard, and of its kind if we make that.
fn next_puzzle(document: &Document) -> Command {
    let in_file = document.collection.as_ref().and_then(|(collection, index)| {
        Some(PuzzleSource::Record(collection.clone(), collection.after(*index)?))
    });
    let level = document.rating().flatten().map_or(Level::Medium, |rating| rating.level());
    let new = match Variant::like(document.start().rules().setup()) {
        Some(variant) => {
            let nearest = variant.levels().iter().rfind(|it| it.lowest() <= level.lowest());
            PuzzleSource::Variant(variant, nearest.copied().unwrap_or(level))
        }
        None => PuzzleSource::Level(level),
    };
    Command::OpenIn(ScreenName::Play, in_file.unwrap_or(new))
}
