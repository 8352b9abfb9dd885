//! What a view or a key can ask for.

use std::sync::Arc;

use engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, Position};
use engine::formats::Format;
use engine::generate::Level;
use engine::learn::{Unit, unit_of};
use engine::proof::{Effect, Step};
use engine::session::{Move, NodeId};
use engine::solve::Goal;
use engine::techniques::Technique;
use engine::techniques::scanner::Sweep;
use export::{Markup, PostStyle, Worksheet};

use super::action::Action;
use super::settings::{ScreenName, Settings};
use crate::app::document::Collection;
use crate::app::document::loading::PuzzleSource;
use crate::app::document::picture::PictureToTrace;

/// What Explore's side panel lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Patterns,
    Scanner,
    Path,
    Rating,
    Puzzles,
}

/// The modifier that was held with a click or a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Nothing,
    /// With a digit, its key's other character, whichever of the two needs Shift on this layout.
    Shift,
    /// Ctrl, or Cmd on macOS.
    Command,
    Alt,
}

/// What the user did to the board. The screen decides what that means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// A click, at the candidate's place that the pointer was nearest to.
    Click(Candidate, Held),
    DoubleClick(Candidate),
    RightClick(Candidate),
    DragFrom(Candidate, Held),
    DragOver(Cell),
    /// The end of a drag, with its place if that is on the board.
    DragEnd(Option<Candidate>),
    Arrow {
        rows: isize,
        columns: isize,
        extend: bool,
    },
    /// A digit from the keyboard.
    Digit(Digit, Held),
    /// A digit from the number pad on the screen.
    Pad(Digit),
    /// A 0.
    Blank,
}

impl BoardInput {
    /// Whether any digit that it types is one of this board's.
    pub fn fits(self, position: &Position) -> bool {
        match self {
            Self::Digit(digit, _) | Self::Pad(digit) => position.rules().digits().contains(digit),
            _ => true,
        }
    }
}

/// Something that can be copied or saved for other people.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exported {
    /// It is copied as pixels too.
    Png,
    Svg,
    /// The puzzle on a page of its own, and its solution on another.
    Pdf,
    Position(Format),
    ForumStep,
    Post(Markup, PostStyle),
    /// A post in sentences with its pictures, in one archive.
    IllustratedPost,
    Walkthrough,
    Quiz,
}

#[derive(Clone)]
pub enum Command {
    Do(Action),
    Board(BoardInput),
    ChangeSettings(Box<Settings>),

    /// Opens a puzzle on the screen that suits both it and where the user is.
    Open(PuzzleSource),
    OpenIn(ScreenName, PuzzleSource),
    /// One of the recent games, by its id.
    OpenGame(String),
    /// It is asked about first, unless `is_sure`.
    ForgetGame {
        id: String,
        name: String,
        is_sure: bool,
    },
    /// Today's puzzle of this level, where it was left if it has been begun.
    OpenDaily(Level),
    /// Plays the link that is being checked by its drawings and words alone.
    PlayAsDrawn,
    /// Opens the editor over a picture.
    Trace(Box<PictureToTrace>),
    Copy(Exported),
    Export(Exported),
    SavePuzzles(Arc<Collection>),
    SaveWorksheet(Arc<Worksheet>),

    Play(Box<Move>),
    /// Applies a step that was found in this position, which the player's notes may have narrowed.
    Apply(Box<Position>, Box<Step>),
    /// Strikes out a combination of the cage that has these cells, or brings it back.
    Strike(CellSet, DigitSet),
    GoTo(NodeId),
    /// Follows the branch of this move, and stands just before it.
    ShowMove(NodeId),
    /// Goes there to play on, without showing the move that came next.
    Resume(NodeId),
    /// Puts these moves on the timeline from the start, and shows the one at this index.
    ShowPath(Vec<Move>, usize),
    SetNote(NodeId, String),
    NameBranch(NodeId, String),
    DeleteBranch(NodeId),

    ShowTab(Tab),
    /// Opens the scanner at this point of a sweep.
    ShowSweep(Box<Sweep>),
    Explain(Box<Step>),
    /// Explains the pattern behind a move of the player's.
    Justify(NodeId),
    WhatRemoves(Candidate),
    WhatIf(Effect),
    /// Checks this text as an argument about the position.
    Prove(String),
    Why(Goal),
    /// Shows this page of the argument.
    TurnTo(usize),
    /// Shows the moment of a review that has this index.
    ShowMoment(usize),
    /// Shows how a person would look for the technique in this position.
    ShowSearch(&'static Technique),

    /// Takes the learner's word for whether they know these units.
    SetKnown {
        units: &'static [Unit],
        is_known: bool,
    },
    Study(&'static Unit),
    /// Takes a unit in the middle of a game, with a way back to the same move.
    Detour(&'static Unit),
    Practise(&'static Technique),
    /// Goes on to the next drill, or the next stage of a unit.
    NextStage,
}

impl Command {
    /// Opens the technique's unit, or else its drills.
    pub fn learn(technique: &'static Technique) -> Self {
        unit_of(technique).map_or(Self::Practise(technique), Self::Study)
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

impl From<BoardInput> for Command {
    fn from(input: BoardInput) -> Self {
        Self::Board(input)
    }
}
