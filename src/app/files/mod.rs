//! Opening and saving: the dialogs, the questions, and the work, all without blocking the window.

mod flow;
mod loading;
mod questions;
mod recovery;

pub use recovery::Recovery;

use std::path::{Path, PathBuf};

use egui::Context;

use super::browser::Browser;
use super::desk::{Desk, Revision};
use super::job::Job;
use super::share::Export;
use loading::Loaded;
use questions::Question;

/// What a file is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    Export(Export),
}

impl Purpose {
    fn extension(self) -> &'static str {
        match self {
            Self::Open | Self::Save => "ron",
            Self::Export(export) => export.extension(),
        }
    }
}

/// What is to happen once any unsaved work has been saved or given up.
pub enum Then {
    Adopt(Box<Desk>),
    /// The same, where the editor's draft is what is being kept.
    FinishEditing(Box<Desk>),
    /// Open this puzzle of a collection: a new one, or the one that is open.
    Browse(Box<Desk>, usize, Option<Box<Browser>>),
    Quit,
}

impl Then {
    pub fn adopt(desk: Desk) -> Self {
        Self::Adopt(desk.into())
    }
}

/// How a native dialog ended.
enum Chosen {
    Path(PathBuf),
    Cancelled,
    /// It came back too soon for a person to have seen it.
    NoDialog,
}

/// A finished write. For a session, with which one it was and at which revision.
struct Written {
    path: PathBuf,
    session: Option<(Revision, Revision)>,
    result: Result<(), String>,
}

#[derive(Default)]
pub struct Files {
    has_dialogs: bool,
    dialog: Option<Job<(Purpose, Chosen)>>,
    loading: Option<Job<Loaded>>,
    /// One at a time, so that an older write never lands after a newer one.
    writing: Option<Job<Written>>,
    queued: Vec<(Purpose, PathBuf)>,
    question: Option<Question>,
    /// Waits for the save that the user asked for first.
    after_saving: Option<Then>,
    may_close: bool,
}

impl Files {
    pub fn new(has_dialogs: bool) -> Self {
        Self { has_dialogs, ..Self::default() }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some() || !self.queued.is_empty()
    }

    /// Whether the user has agreed to close, or had nothing to lose by it.
    pub fn may_close(&self) -> bool {
        self.may_close
    }

    pub fn load_path(&mut self, ctx: &Context, path: PathBuf) {
        self.loading = Some(Job::once(ctx, move |control| loading::from_path(path, control)));
    }

    pub fn load_text(&mut self, ctx: &Context, text: String) {
        self.loading = Some(Job::once(ctx, move |control| loading::from_clipboard(&text, control)));
    }

    pub fn type_path(&mut self, purpose: Purpose, current: Option<&Path>) {
        let text =
            current.filter(|_| purpose == Purpose::Save).map(|path| path.display().to_string());
        self.question = Some(Question::Path { purpose, text: text.unwrap_or_default() });
    }
}
