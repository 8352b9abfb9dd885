//! The last line of a recent game's file: a comment with what the window knew beyond the session.

use std::path::PathBuf;

use engine::board::{CellSet, Setup, Size};
use serde::{Deserialize, Serialize};

use crate::app::document::{Document, Draft, FileStamp, SavedFile, StoredSetup};
use crate::app::screens::RecentGame;

const PREFIX: &str = "// recovery: ";

/// It is stored under these names, so they must not change.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trailer {
    pub path: Option<String>,
    stamp: Option<FileStamp>,
    /// Whether it has no change of the user's that its file lacks.
    pub saved: bool,
    /// The givens of a new puzzle that was being typed. Only the first release wrote this.
    pub draft: Option<String>,
    pub correction: Option<Draft>,
    /// Whether the user has neither made nor chosen anything in it. Earlier releases could not
    /// tell, so their games all count as work.
    pub only_looked_at: bool,
    pub exploring: bool,
    // The rest spares a thumbnail from replaying the game.
    name: String,
    puzzle: String,
    #[serde(skip_serializing_if = "StoredSetup::is_classic")]
    setup: StoredSetup,
    filled: String,
    solved: bool,
    pub seconds: u32,
}

impl Trailer {
    pub fn of(document: &Document, exploring: bool) -> Self {
        // The card shows the player's own progress, and never the solver's.
        let reached = &document.timeline().state(document.session().game.cursor).position;
        let start = document.start();
        let given = |cell| match start.digit(cell) {
            Some(digit) if start.is_given(cell) => digit.to_char(),
            _ => '.',
        };
        Self {
            path: document.file.as_ref().and_then(|file| Some(file.path.to_str()?.into())),
            stamp: document.file.as_ref().and_then(|file| file.stamp),
            saved: !document.is_unsaved(),
            draft: None,
            correction: document.correction.clone(),
            only_looked_at: !document.has_own_work && document.correction.is_none(),
            exploring,
            name: document.name(),
            puzzle: start.rules().cells().iter().map(given).collect(),
            setup: start.rules().setup().into(),
            filled: reached.to_string(),
            solved: reached.is_solved(),
            seconds: document.session().game.seconds,
        }
    }

    pub fn read(game: &str) -> Option<Self> {
        serde_json::from_str(game.lines().last()?.strip_prefix(PREFIX)?).ok()
    }

    pub fn line(&self) -> String {
        format!("{PREFIX}{}\n", serde_json::json!(self))
    }

    pub fn file(&self) -> Option<SavedFile> {
        self.path.as_ref().map(|path| SavedFile { path: PathBuf::from(path), stamp: self.stamp })
    }

    /// Whether the user did nothing in it, and any file that it came from still holds it.
    pub fn is_expendable(&self) -> bool {
        self.only_looked_at && self.file().is_none_or(|file| file.is_intact())
    }

    pub fn has_same_source(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.setup == other.setup && self.path == other.path
    }

    pub fn into_recent(self, id: String) -> RecentGame {
        let setup = self.setup.read().unwrap_or(Setup::plain(Size::Nine));
        let cells = |line: &str| -> CellSet {
            setup
                .size
                .cells()
                .iter()
                .zip(line.chars())
                .filter(|&(_, c)| c != '.')
                .map(|(cell, _)| cell)
                .collect()
        };
        // A file that has been written over may hold another game by now.
        let file = self.file().filter(|file| !file.has_changed_on_disk());
        RecentGame {
            id,
            givens: cells(&self.puzzle),
            placed: cells(&self.filled) - cells(&self.puzzle),
            name: if self.name.is_empty() { "Untitled".into() } else { self.name },
            is_solved: self.solved,
            seconds: self.seconds,
            file: file.map(|file| file.name()),
            is_unsaved: !self.saved,
            is_damaged: false,
            setup,
        }
    }
}
