//! Everything the user can ask for, and the keys that ask for it.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers};

use super::share::{Clip, Export};
use super::study::Request;
use crate::board::{Candidate, Cell, Digit, Position};
use crate::proof::Step;
use crate::session::{Move, NodeId};

/// What the side panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Patterns,
    Scanner,
    Path,
    Rating,
    Puzzles,
}

/// A page that covers the window until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    NewPuzzle,
    Lab,
    Techniques,
    Shortcuts,
    About,
}

/// The cells that the board picks out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Digit(Digit),
    Bivalue,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open,
    OpenByTyping,
    OpenPath(PathBuf),
    OpenText(String),
    OpenExample(usize),
    /// With its title.
    OpenGenerated(Box<Position>, String),
    /// One puzzle of the open collection.
    OpenRecord(usize),
    NextPuzzle,
    PreviousPuzzle,
    Save,
    SaveAs,
    SaveByTyping,
    Export(Export),
    Copy(Clip),
    Paste,
    Quit,

    EnterPuzzle,
    EditPuzzle,
    FinishEditing,
    CancelEditing,

    Play(Move),
    Undo,
    Redo,
    First,
    Last,
    GoTo(NodeId),
    /// Follows the branch of this move, and stands just before it.
    ShowMove(NodeId),
    /// Goes there to play on, without showing the move that came next.
    Resume(NodeId),
    /// Puts these moves on the timeline from the start, and shows the one at this index.
    ShowPath(Vec<Move>, usize),
    /// Explains the pattern behind a move of the player's.
    Justify(NodeId),
    SetNote(NodeId, String),
    TogglePlaying,
    Solve,
    StopSolving,

    Explain(Step),
    NextPattern,
    PreviousPattern,
    NextBeat,
    PreviousBeat,
    Apply,
    /// Clears the explanation, or else the selection and the highlight.
    Dismiss,
    WhatRemoves(Candidate),
    SearchDeeper,
    OpenInnerProof,
    Hint,
    /// Asks why about the selected cell.
    Why,
    Study(Request),

    /// With the candidate's place that was pointed at.
    Select(Cell, Option<Digit>),
    TogglePlayMode,
    ToggleHighlight(Highlight),
    ToggleCandidateMode,
    ShowTab(Tab),
    Show(Sheet),
    FocusMenus,
}

/// A command with a key.
pub struct Binding {
    pub command: Command,
    pub keys: KeyboardShortcut,
    pub label: &'static str,
}

const fn bind(modifiers: Modifiers, key: Key, label: &'static str, command: Command) -> Binding {
    Binding { command, keys: KeyboardShortcut::new(modifiers, key), label }
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// By heading. The keyboard, the menus and the shortcuts sheet all read this one table.
pub static BINDINGS: [(&str, &[Binding]); 4] = [
    (
        "Patterns",
        &[
            bind(PLAIN, Key::N, "Next pattern", Command::NextPattern),
            bind(PLAIN, Key::P, "Previous pattern", Command::PreviousPattern),
            bind(PLAIN, Key::Period, "Next beat", Command::NextBeat),
            bind(PLAIN, Key::Comma, "Previous beat", Command::PreviousBeat),
            bind(PLAIN, Key::I, "Open an inner proof", Command::OpenInnerProof),
            bind(PLAIN, Key::Enter, "Apply", Command::Apply),
            bind(PLAIN, Key::Escape, "Clear the overlay", Command::Dismiss),
            bind(PLAIN, Key::D, "Search deeper", Command::SearchDeeper),
            bind(
                PLAIN,
                Key::B,
                "Highlight two-candidate cells",
                Command::ToggleHighlight(Highlight::Bivalue),
            ),
            bind(PLAIN, Key::C, "Type candidates or digits", Command::ToggleCandidateMode),
        ],
    ),
    (
        "Learn",
        &[
            bind(PLAIN, Key::H, "Hint", Command::Hint),
            bind(PLAIN, Key::W, "Why is this cell so?", Command::Why),
            bind(PLAIN, Key::M, "Where did I go wrong?", Command::Study(Request::WhereWrong)),
            bind(CTRL, Key::L, "Library of techniques", Command::Study(Request::Library(None))),
            bind(CTRL, Key::T, "Practice", Command::Study(Request::Practise(None))),
        ],
    ),
    (
        "Timeline",
        &[
            bind(CTRL, Key::Z, "Undo", Command::Undo),
            bind(CTRL, Key::Y, "Redo", Command::Redo),
            bind(CTRL_SHIFT, Key::Z, "Redo", Command::Redo),
            bind(PLAIN, Key::PageUp, "Back one move", Command::Undo),
            bind(PLAIN, Key::PageDown, "Forward one move", Command::Redo),
            bind(PLAIN, Key::Home, "First position", Command::First),
            bind(PLAIN, Key::End, "Last position", Command::Last),
            bind(PLAIN, Key::Space, "Play or pause", Command::TogglePlaying),
            bind(CTRL, Key::R, "Solve from here", Command::Solve),
        ],
    ),
    (
        "Files",
        &[
            bind(CTRL, Key::O, "Open…", Command::Open),
            bind(CTRL, Key::S, "Save", Command::Save),
            bind(CTRL_SHIFT, Key::S, "Save as…", Command::SaveAs),
            bind(CTRL, Key::G, "New puzzle…", Command::Show(Sheet::NewPuzzle)),
            bind(CTRL, Key::N, "Enter a puzzle", Command::EnterPuzzle),
            bind(CTRL, Key::E, "Edit the givens", Command::EditPuzzle),
            bind(CTRL, Key::PageDown, "Next puzzle of the file", Command::NextPuzzle),
            bind(CTRL, Key::PageUp, "Previous puzzle of the file", Command::PreviousPuzzle),
            bind(PLAIN, Key::F10, "Go to the menus", Command::FocusMenus),
            bind(PLAIN, Key::F1, "Keys and mouse", Command::Show(Sheet::Shortcuts)),
            bind(CTRL, Key::Q, "Quit", Command::Quit),
        ],
    ),
];

pub fn bindings() -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().flat_map(|(_, group)| group.iter())
}

impl Command {
    /// The keys for it as this platform writes them, or nothing.
    pub fn keys(&self, ctx: &egui::Context) -> String {
        bindings()
            .find(|binding| binding.command == *self)
            .map(|binding| binding.written(ctx))
            .unwrap_or_default()
    }
}

impl Binding {
    pub fn written(&self, ctx: &egui::Context) -> String {
        ctx.format_shortcut(&self.keys)
            .replace("Period", "Period (.)")
            .replace("Comma", "Comma (,)")
            .replace("Escape", "Esc")
    }
}
