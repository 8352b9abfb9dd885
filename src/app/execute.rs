//! Carries out commands.

use super::command::{Command, Tab};
use super::desk::Desk;
use super::editor::Editor;
use super::files::{Purpose, Then};
use super::story::Story;
use super::{App, Sheet, examples};
use crate::board::Position;
use crate::session::{Move, NodeId, Session};

impl App {
    pub(super) fn execute(&mut self, command: Command) {
        if let Some(editor) = &mut self.editor {
            match command {
                Command::Undo => return editor.undo(),
                Command::Redo => return editor.redo(),
                Command::Apply => return self.execute(Command::FinishEditing),
                Command::Copy(format) => {
                    return self.ctx.copy_text(format.write(editor.draft(), ""));
                }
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
            Command::Export(format) => self.choose_file(Purpose::Export(format)),
            Command::Copy(format) => {
                self.ctx.copy_text(format.write(self.desk.position(), &self.desk.session().title));
                self.toast.say(format!("Copied: {}.", format.name()));
            }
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
            Command::SetNote(id, note) => self.desk.set_note(id, note),
            Command::TogglePlaying => self.toggle_playing(),
            Command::Solve => self.solve_from_here(),
            Command::StopSolving => self.transport.stop_solving(),

            Command::Explain(step) => {
                self.transport.pause();
                self.story = Some(Story::of_pattern(self.desk.position(), step));
            }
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
            Command::Apply => self
                .story
                .as_ref()
                .and_then(Story::to_apply)
                .into_iter()
                .for_each(|played| self.play(played)),
            Command::Dismiss => {
                if self.story.take().is_none() && !self.patterns.clear_question() {
                    self.board.clear();
                }
            }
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

            Command::ToggleHighlight(highlight) => self.board.toggle_highlight(highlight),
            Command::ToggleCandidateMode => self.board.types_candidates ^= true,
            Command::ShowTab(tab) => self.tab = tab,
            Command::ShowTechniques => self.sheet = Some(Sheet::Techniques),
            Command::ShowShortcuts => self.sheet = Some(Sheet::Shortcuts),
            Command::ShowAbout => self.sheet = Some(Sheet::About),
        }
    }

    /// Puts another session on the desk. Nothing of the old one's history or views carries over.
    pub(super) fn adopt(&mut self, desk: Desk) {
        self.desk = desk;
        (self.editor, self.transport, self.path) = Default::default();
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

    /// Goes somewhere at the user's wish, which ends any playback.
    fn browse_to(&mut self, id: NodeId) {
        self.transport.pause();
        self.arrive(id);
    }

    /// Moves the cursor, and shows the move that comes next there.
    pub(super) fn arrive(&mut self, id: NodeId) {
        self.desk.go_to(id);
        self.story = Story::of_next_move(self.desk.timeline());
        self.path.reveal_cursor();
    }

    fn turn_beat(&mut self, by: isize) {
        match &mut self.story {
            _ if self.tab == Tab::Scanner => self.scanner.turn(by),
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
                | ShowTechniques
                | ShowShortcuts
                | ShowAbout
        )
    }
}
