//! Carries out commands.

use super::command::{Command, Tab};
use super::desk::Desk;
use super::editor::Editor;
use super::files::{Purpose, Then};
use super::share::{Clip, Export};
use super::story::Story;
use super::study::Request;
use super::{App, examples};
use crate::board::Position;
use crate::session::{Move, NodeId, Session};
use crate::solve::Aim;

impl App {
    pub(super) fn execute(&mut self, command: Command) {
        if let Some(editor) = &mut self.editor {
            match command {
                Command::Undo => return editor.undo(),
                Command::Redo => return editor.redo(),
                Command::Apply => return self.execute(Command::FinishEditing),
                _ if !command.works_while_editing() => return,
                _ => {}
            }
        }
        match command {
            Command::Open => self.choose_file(Purpose::Open),
            Command::OpenByTyping => self.files.type_path(Purpose::Open, self.desk.path.as_deref()),
            Command::OpenPath(path) => self.files.load_path(&self.ctx, path),
            Command::OpenText(text) => self.files.load_text(&self.ctx, text),
            Command::OpenExample(index) => {
                self.guard(Then::adopt(Desk::new(examples::open(index), None)))
            }
            Command::OpenGenerated(position, title) => {
                self.guard(Then::adopt(Desk::new(Session::new(title, (*position).into()), None)))
            }
            Command::OpenRecord(index) => self.open_record(index),
            Command::NextPuzzle | Command::PreviousPuzzle => {
                let neighbour = self
                    .browser
                    .as_ref()
                    .and_then(|browser| browser.neighbour(command == Command::NextPuzzle));
                neighbour.into_iter().for_each(|index| self.open_record(index));
            }
            Command::Save => self.save(),
            Command::SaveAs => self.choose_file(Purpose::Save),
            Command::SaveByTyping => self.files.type_path(Purpose::Save, self.desk.path.as_deref()),
            Command::Export(export) => self.choose_file(Purpose::Export(export)),
            Command::Copy(clip) => self.copy(clip),
            Command::Paste => self.ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Command::Quit => self.guard(Then::Quit),

            Command::EnterPuzzle => self.edit(Position::EMPTY, String::new()),
            Command::EditPuzzle => {
                self.edit(self.desk.start().puzzle(), self.desk.session().title.clone())
            }
            Command::FinishEditing => {
                if let Some(editor) = &self.editor {
                    let session = Session::new(editor.title.trim(), editor.draft().clone().into());
                    self.guard(Then::FinishEditing(Desk::unsaved(session, None).into()));
                }
            }
            Command::CancelEditing => self.editor = None,

            Command::Play(played) => self.play(played),
            Command::Undo => self.browse_to(self.desk.timeline().along(-1)),
            Command::Redo => self.browse_to(self.desk.timeline().along(1)),
            Command::First => self.browse_to(NodeId::START),
            Command::Last => self.browse_to(self.desk.timeline().tip()),
            Command::GoTo(id) => self.browse_to(id),
            Command::ShowMove(id) => {
                self.desk.follow(id);
                self.browse_to(self.desk.timeline().came_from(id).map_or(id, |(before, _)| before));
            }
            Command::Resume(id) => {
                self.browse_to(id);
                self.story = None;
            }
            Command::ShowPath(moves, index) => self.show_path(moves, index),
            Command::Justify(id) => {
                if let Some((step, (before, _))) =
                    self.move_names.pattern(id).zip(self.desk.timeline().came_from(id))
                {
                    self.story = Some(Story::of_example(
                        &self.desk.timeline().state(before).position,
                        step.clone(),
                    ));
                }
            }
            Command::SetNote(id, note) => self.desk.set_note(id, note),
            Command::TogglePlaying => self.toggle_playing(),
            Command::Solve => self.solve_from_here(),
            Command::StopSolving => self.transport.stop_solving(),

            Command::Explain(step) => {
                self.transport.pause();
                (self.study, self.hint) = (None, None);
                self.story = Some(Story::of_pattern(self.desk.position(), step));
            }
            Command::NextPattern
            | Command::PreviousPattern
            | Command::WhatRemoves(_)
            | Command::SearchDeeper
                if !self.lists_patterns() => {}
            Command::NextPattern | Command::PreviousPattern => {
                let current = self.story.as_ref().and_then(Story::step);
                if let Some(step) =
                    self.patterns.neighbour(current, command == Command::NextPattern)
                {
                    self.tab = Tab::Patterns;
                    self.execute(Command::Explain(step));
                }
            }
            Command::NextBeat => self.turn_beat(1),
            Command::PreviousBeat => self.turn_beat(-1),
            Command::Apply => match self.story.as_ref().map(Story::action) {
                Some(action) => action.into_iter().for_each(|command| self.execute(command)),
                None if self.study.is_some() => self.study(Request::Check),
                None => {}
            },
            Command::Dismiss => self.dismiss(),
            Command::OpenInnerProof => self.story.iter_mut().for_each(Story::open_inner_proof),
            Command::Hint => self.give_hint(),
            Command::Why => match self.board.selected {
                Some(cell) => self.study(Request::Why(Aim::Filled(cell))),
                None => {
                    self.toast.say("Choose a cell first, or right-click a cell or a candidate.")
                }
            },
            Command::Study(request) => self.study(request),
            Command::WhatRemoves(candidate) => {
                if self.desk.position().has(candidate) {
                    self.tab = Tab::Patterns;
                    self.patterns.ask_what_removes(candidate);
                }
            }
            Command::SearchDeeper => {
                self.tab = Tab::Patterns;
                self.patterns.search_deeper(&self.ctx, &self.desk, &self.settings);
            }

            Command::Select(cell, digit) => {
                (self.board.selected, self.board.pointed_digit) = (Some(cell), digit);
                // A look back at an earlier move ends as soon as the player reaches for the board.
                self.story.take_if(|story| story.elsewhere.is_some() && self.study.is_none());
            }
            Command::TogglePlayMode => {
                self.settings.play_mode ^= true;
                (self.tab, self.story, self.study) = (Tab::Patterns, None, None);
            }
            Command::ToggleHighlight(highlight) => self.board.toggle_highlight(highlight),
            Command::ToggleCandidateMode => self.board.types_candidates ^= true,
            Command::ShowTab(tab) => {
                if self.study.take().is_some() {
                    self.story = None;
                }
                self.tab = tab;
            }
            Command::Show(sheet) => self.sheet = Some(sheet),
            Command::FocusMenus => self.focuses_menus = true,
        }
    }

    /// Whether a control for this command would do anything now.
    pub(super) fn offers(&self, command: &Command) -> bool {
        if self.editor.is_some() {
            return command.works_while_editing();
        }
        let timeline = self.desk.timeline();
        match command {
            Command::Undo => timeline.along(-1) != timeline.cursor(),
            Command::Redo => timeline.along(1) != timeline.cursor(),
            Command::NextPuzzle | Command::PreviousPuzzle => self.browser.is_some(),
            Command::Solve => !self.desk.position().open().is_empty(),
            Command::WhatRemoves(_) | Command::SearchDeeper => self.lists_patterns(),
            Command::Copy(Clip::ForumStep) => self.story.as_ref().and_then(Story::step).is_some(),
            Command::Copy(Clip::ForumPath) | Command::Export(Export::Walkthrough) => {
                timeline.line().len() > 1
            }
            _ => true,
        }
    }

    fn lists_patterns(&self) -> bool {
        !self.settings.play_mode && self.study.is_none()
    }

    /// Puts another session on the desk. Nothing of the old one's history or views carries over.
    pub(super) fn adopt(&mut self, desk: Desk) {
        self.desk = desk;
        (self.editor, self.transport, self.path, self.analysis, self.move_names) =
            Default::default();
        self.board.own_notes = !self.desk.state().marks.notes.is_empty()
            || self.board.own_notes && self.settings.play_mode;
        self.board.clear();
        self.arrive(self.desk.timeline().cursor());
    }

    fn edit(&mut self, givens: Position, title: String) {
        self.transport.pause();
        self.board.selected = crate::board::Cell::all().next();
        self.editor = Some(Editor::new(givens, title));
    }

    fn play(&mut self, played: Move) {
        match self.desk.play_at(self.desk.timeline().cursor(), played) {
            Ok(id) => self.browse_to(id),
            Err(error) => self.toast.say(self.settings.naming.text(&format!("{error}."))),
        }
    }

    fn show_path(&mut self, moves: Vec<Move>, index: usize) {
        let mut line = vec![NodeId::START];
        for played in moves {
            match self.desk.play_at(line[line.len() - 1], played) {
                Ok(id) => line.push(id),
                Err(error) => {
                    return self.toast.say(format!("The path could not be added: {error}."));
                }
            }
        }
        self.tab = Tab::Path;
        self.desk.follow(line[line.len() - 1]);
        self.browse_to(line[index.min(line.len() - 1)]);
    }

    /// Puts away one thing, the most recent first.
    fn dismiss(&mut self) {
        if self.study.is_some() {
            self.study(Request::Close);
        } else if self.board.brush.take().is_none()
            && self.hint.take().is_none()
            && self.story.take().is_none()
            && !self.patterns.clear_question()
        {
            self.board.clear();
        }
    }

    /// Goes somewhere at the user's wish, which ends any playback.
    fn browse_to(&mut self, id: NodeId) {
        self.transport.pause();
        self.arrive(id);
    }

    /// Moves the cursor, and shows the move that comes next there.
    pub(super) fn arrive(&mut self, id: NodeId) {
        self.desk.go_to(id);
        (self.study, self.hint) = (None, None);
        // Someone playing does not want the move they just took back drawn on the board.
        let is_wanted = !self.settings.play_mode || self.tab == Tab::Path;
        self.story = Story::of_next_move(self.desk.timeline()).filter(|_| is_wanted);
        self.path.reveal_cursor();
    }

    fn turn_beat(&mut self, by: isize) {
        match &mut self.story {
            _ if self.tab == Tab::Scanner && self.study.is_none() => self.scanner.turn(by),
            Some(story) => {
                self.transport.pause();
                story.turn(by);
            }
            None => {}
        }
    }
}

impl Command {
    /// Whether it makes sense while the board shows a draft in place of the session.
    pub(super) fn works_while_editing(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Open | OpenByTyping
                | OpenPath(_)
                | OpenText(_)
                | OpenExample(_)
                | Paste
                | Quit
                | FinishEditing
                | CancelEditing
                | Undo
                | Redo
                | Copy(_)
                | OpenGenerated(..)
                | Select(..)
                | Show(_)
                | FocusMenus
        )
    }
}
