//! The dialogs that the window draws itself.

use std::path::PathBuf;

use egui::{Key, Ui};

use super::{Purpose, Then};
use crate::app::App;
use crate::app::desk::Desk;
use crate::app::widgets::{button_row, hint, modal, primary};
use crate::explain::words::{capital, counted};
use crate::session::Session;

pub enum Question {
    Message { heading: String, text: String },
    Path { purpose: Purpose, text: String },
    Replace(Purpose, PathBuf),
    Unsaved(Then),
    DropDraft(Then),
    Salvage { name: String, cause: String, session: Box<Session> },
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Yes,
    No,
    Cancel,
}

impl Question {
    /// The heading, the text, and the buttons with the usual one first.
    fn wording(&self, session_name: &str) -> (String, String, Vec<(&'static str, Answer)>) {
        let or_cancel = |yes| vec![(yes, Answer::Yes), ("Cancel", Answer::Cancel)];
        match self {
            Self::Message { heading, text } => {
                (heading.clone(), text.clone(), vec![("OK", Answer::Cancel)])
            }
            Self::Path { purpose: Purpose::Open, .. } => (
                "Open a file".into(),
                "Type the path of a puzzle or a session.".into(),
                or_cancel("Open this file"),
            ),
            Self::Path { .. } => {
                ("Save a file".into(), "Type the path to save to.".into(), or_cancel("Save here"))
            }
            Self::Replace(_, path) => (
                "Replace the file?".into(),
                format!("{} already exists.", path.display()),
                or_cancel("Replace"),
            ),
            Self::Unsaved(_) => (
                "Save your work?".into(),
                format!("“{session_name}” has changes that are not saved."),
                vec![
                    ("Save first", Answer::Yes),
                    ("Discard", Answer::No),
                    ("Cancel", Answer::Cancel),
                ],
            ),
            Self::DropDraft(_) => (
                "Discard the puzzle you are typing?".into(),
                "To keep it, go back and press Done.".into(),
                vec![("Go back", Answer::Cancel), ("Discard", Answer::Yes)],
            ),
            Self::Salvage { name, cause, session } => {
                let moves = counted(session.timeline.ids().len() - 1, "move");
                let text = format!(
                    "{}.\n\nThe puzzle and the {moves} before the damage can be opened. The file itself is left as it is.",
                    capital(cause)
                );
                (format!("{name} is damaged"), text, or_cancel("Open what comes before"))
            }
        }
    }
}

fn path_field(ui: &mut Ui, text: &mut String) -> bool {
    let field =
        egui::TextEdit::singleline(text).desired_width(f32::INFINITY).margin(egui::vec2(8.0, 5.0));
    let response = ui.add(field).accessible_name("Path");
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused()).is_none() {
        response.request_focus();
    }
    if let Ok(folder) = std::env::current_dir() {
        ui.label(hint(format!("A relative path starts from {}", folder.display())));
    }
    entered
}

/// As a person types or pastes it: perhaps in quotes, perhaps from the home folder.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    text.strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}

impl App {
    pub(in crate::app) fn ask_question(&mut self) {
        let Some(mut question) = self.files.question.take() else { return };
        let ((heading, text, buttons), mut answer) = (question.wording(&self.desk.name()), None);
        let dismissed = modal(&self.ctx, &heading, 460.0, |ui| {
            ui.label(text);
            let mut ready = true;
            if let Question::Path { text, .. } = &mut question {
                answer = path_field(ui, text).then_some(Answer::Yes);
                ready = !text.trim().is_empty();
                answer = answer.filter(|_| ready);
            }
            button_row(ui, |ui| {
                for (index, &(label, meaning)) in buttons.iter().enumerate() {
                    let response =
                        if index == 0 { primary(ui, label, ready) } else { ui.button(label) };
                    answer = response.clicked().then_some(meaning).or(answer);
                    // Not while Enter is down, or the press that opened the dialog would answer it.
                    let idle = ui
                        .memory(|memory| memory.focused())
                        .is_none_or(|id| id == crate::app::board::id());
                    if index == 0
                        && ready
                        && idle
                        && !ui.input(|input| input.key_pressed(Key::Enter))
                    {
                        response.request_focus();
                    }
                }
            });
        });
        match answer.or(dismissed.then_some(Answer::Cancel)) {
            Some(answer) => self.answer(question, answer),
            None => self.files.question = Some(question),
        }
    }

    fn answer(&mut self, question: Question, answer: Answer) {
        self.ctx.request_repaint();
        match (question, answer) {
            (Question::Message { .. }, _) => {}
            (_, Answer::Cancel) => self.files.after_saving = None,
            (Question::Path { purpose, text }, _) => {
                self.use_path(purpose, typed_path(&text), false)
            }
            (Question::Replace(purpose, path), _) => self.use_path(purpose, path, true),
            (Question::Unsaved(then), Answer::No) => self.proceed(then),
            (Question::Unsaved(then), _) => {
                self.files.after_saving = Some(then);
                self.save();
            }
            (Question::DropDraft(then), _) => {
                self.editor = None;
                self.guard(then);
            }
            // With no path, so that Save cannot write over what may yet be mended by hand.
            (Question::Salvage { session, .. }, _) => {
                self.guard(Then::adopt(Desk::unsaved(*session, None)))
            }
        }
    }
}
