//! The questions about files that the window asks itself.

use std::path::PathBuf;

use egui::{Context, Key, Ui};
use engine::explain::words::{capital, counted};
use engine::session::Session;

use super::file_type::FileType;
use crate::app::document::Document;
use crate::app::shell::share::PendingExport;
use crate::app::shell::store::Opened;
use crate::app::widgets::{Button, button_row, focus_by_default, modal, quiet, text_field};

/// What a file is being chosen for.
#[derive(Clone)]
pub enum Purpose {
    Open,
    /// It holds the document's id and its session, in case another is open by the time of the answer.
    Save(String, Box<Session>),
    Export(PendingExport),
}

impl Purpose {
    pub fn saving(document: &Document) -> Self {
        Self::Save(document.id.clone(), document.session().clone().into())
    }

    pub fn extension(&self) -> &'static str {
        if let Self::Export(export) = self { export.extension } else { "ron" }
    }

    pub(super) fn file_type(&self) -> FileType {
        FileType::of(self.extension())
    }
}

/// What is to happen once any unsaved work has been dealt with.
pub enum Next {
    Open(Opened),
    Quit,
}

pub enum FileQuestion {
    Message {
        heading: String,
        text: String,
    },
    Path {
        purpose: Purpose,
        text: String,
    },
    Replace(Purpose, PathBuf),
    /// The flag says whether the game is being kept among the recent ones.
    Unsaved(Next, bool),
    ChangedOnDisk,
    Salvage {
        name: String,
        cause: String,
        document: Box<Document>,
    },
    Forget {
        id: String,
        name: String,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileAnswer {
    Yes,
    No,
    Overwrite,
    Cancel,
}

/// How a question is put.
struct Prompt {
    heading: String,
    text: String,
    /// The usual answer comes first.
    buttons: Vec<(&'static str, FileAnswer)>,
}

impl FileQuestion {
    pub fn complaint(heading: impl Into<String>, cause: &str) -> Self {
        // A cell's name keeps its small letter.
        let is_cell =
            cause.get(..4).is_some_and(|start| start.parse::<engine::board::Cell>().is_ok());
        let text = if is_cell { format!("{cause}.") } else { format!("{}.", capital(cause)) };
        Self::Message { heading: heading.into(), text }
    }

    fn prompt(&self, document: &Document) -> Prompt {
        let cancel = ("Cancel", FileAnswer::Cancel);
        let or_cancel = |yes| vec![(yes, FileAnswer::Yes), cancel];
        let file = document.file.as_ref().map_or("a file".into(), |file| file.name());
        match self {
            Self::Message { heading, text } => Prompt {
                heading: heading.clone(),
                text: text.clone(),
                buttons: vec![("OK", FileAnswer::Cancel)],
            },
            Self::Path { purpose: Purpose::Open, .. } => Prompt {
                heading: "Open a file".into(),
                text: "Type the path of a puzzle or a session.".into(),
                buttons: or_cancel("Open this file"),
            },
            Self::Path { .. } => Prompt {
                heading: "Save a file".into(),
                text: "Type the path to save to.".into(),
                buttons: or_cancel("Save here"),
            },
            Self::Replace(_, path) => Prompt {
                heading: "Replace the file?".into(),
                text: format!("{} already exists.", path.display()),
                buttons: or_cancel("Replace"),
            },
            Self::Unsaved(_, is_kept) => {
                let name = document.name();
                let warning = if *is_kept {
                    "Unless you save, they stay only among the recent games."
                } else {
                    "Autosave is not working, so they will be lost unless you save."
                };
                Prompt {
                    heading: "Save your changes?".into(),
                    text: format!("“{name}” has changes that are not saved to {file}. {warning}"),
                    buttons: vec![
                        ("Save first", FileAnswer::Yes),
                        ("Don't save", FileAnswer::No),
                        cancel,
                    ],
                }
            }
            Self::ChangedOnDisk => Prompt {
                heading: format!("{file} has changed on disk"),
                text: "Another window or program has written it since it was opened here. \
                    Overwriting it would lose that work. If you reload it, your own changes \
                    stay among the recent games."
                    .into(),
                buttons: vec![
                    ("Save a copy…", FileAnswer::Yes),
                    ("Reload", FileAnswer::No),
                    ("Overwrite", FileAnswer::Overwrite),
                    cancel,
                ],
            },
            Self::Salvage { name, cause, document } => {
                let cause = capital(cause);
                let moves = counted(document.timeline().move_count(), "move");
                Prompt {
                    heading: format!("{name} is damaged"),
                    text: format!(
                        "{cause}.\n\nThe puzzle and the {moves} before the damage can be opened. \
                         The file itself is left as it is."
                    ),
                    buttons: or_cancel("Open what comes before"),
                }
            }
            Self::Forget { name, .. } => Prompt {
                heading: "Forget this game?".into(),
                text: format!(
                    "“{name}” leaves the recent games, with any moves that are not in a file of \
                     yours."
                ),
                buttons: vec![("Keep it", FileAnswer::Cancel), ("Forget it", FileAnswer::Yes)],
            },
        }
    }

    pub fn ask(&mut self, ctx: &Context, document: &Document) -> Option<FileAnswer> {
        let Prompt { heading, text, buttons } = self.prompt(document);
        let mut answer = None;
        let dismissed = modal(ctx, &heading, 460.0, |ui| {
            ui.label(text);
            let mut is_ready = true;
            if let Self::Path { text, .. } = self {
                let entered = path_field(ui, text);
                is_ready = !text.trim().is_empty();
                answer = (entered && is_ready).then_some(FileAnswer::Yes);
            }
            button_row(ui, |ui| {
                for (index, &(label, meaning)) in buttons.iter().enumerate() {
                    let response = ui.add_enabled(
                        is_ready || index > 0,
                        Button::new(label).primary_if(index == 0),
                    );
                    if response.clicked() {
                        answer = Some(meaning);
                    }
                    if index == 0 {
                        focus_by_default(ui, &response);
                    }
                }
            });
        });
        answer.or(dismissed.then_some(FileAnswer::Cancel))
    }
}

/// Gives whether Enter was pressed in it.
fn path_field(ui: &mut Ui, text: &mut String) -> bool {
    let response = ui.add(text_field(text, "")).accessible_name("Path");
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    focus_by_default(ui, &response);
    if let Ok(folder) = std::env::current_dir() {
        ui.label(quiet(format!("A relative path starts from {}", folder.display())));
    }
    entered
}

/// Reads a path as a person types or pastes it: perhaps in quotes, perhaps from the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    let from_home = text.strip_prefix("~/").zip(std::env::home_dir());
    from_home.map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}
