//! Builds a puzzle from what a format says of each cell.

use super::json_tree::Value;
use super::{Fault, Puzzle};
use crate::board::{CLASSIC, CandidateSet, Cell, Digit, DigitSet, Position, Rules, Setup};

/// What a file says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellEntry {
    Empty,
    Given(Digit),
    Placed(Digit),
    /// Small digits. What they mean depends on the format.
    Marks(DigitSet),
}

impl CellEntry {
    /// A given, or an empty cell.
    pub fn from_value(value: Option<Digit>) -> Self {
        value.map_or(Self::Empty, Self::Given)
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Placed(digit) => Some(digit),
            Self::Empty | Self::Marks(_) => None,
        }
    }

    /// The digits that the cell shows, large or small.
    pub fn shown(self) -> DigitSet {
        match self {
            Self::Marks(marks) => marks,
            _ => self.digit().into_iter().collect(),
        }
    }
}

/// What a format's small digits stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarksAre {
    /// Every candidate that is left.
    Candidates,
    /// Whatever the player chose to jot down.
    Notes,
    /// Candidates if every open cell has some, and otherwise notes.
    CandidatesIfComplete,
}

/// A small board takes the top left corner.
pub type CellEntries = [CellEntry; 81];

pub fn puzzle(entries: &CellEntries, meaning: MarksAre) -> Puzzle {
    puzzle_on(&Position::EMPTY, entries, meaning)
}

/// The same under any rules.
pub fn puzzle_under(
    setup: Setup,
    entries: &CellEntries,
    meaning: MarksAre,
) -> Result<Puzzle, Fault> {
    let size = setup.size;
    let board = Position::of_setup(setup)?;
    let mut filled = Cell::all().filter_map(|cell| Some(cell.with(entries[cell.index()].digit()?)));
    if let Some(stray) = filled.find(|&at| !board.rules().has_candidate(at)) {
        let cause = format!("a {size} board cannot have {} in {}", stray.digit, stray.cell);
        return Err(Fault::Malformed(cause));
    }
    Ok(puzzle_on(&board, entries, meaning))
}

/// The same on an empty board that has room for every entry.
pub fn puzzle_on(board: &Position, entries: &CellEntries, meaning: MarksAre) -> Puzzle {
    let given = |cell: Cell| match entries[cell.index()] {
        CellEntry::Given(digit) => Some(cell.with(digit)),
        _ => None,
    };
    let mut position = board.with_givens(Cell::all().filter_map(given));
    let mut marks = CandidateSet::EMPTY;
    let own_digits = position.rules().digits();
    for cell in position.rules().cells() {
        match entries[cell.index()] {
            CellEntry::Placed(digit) => position.place(cell.with(digit)),
            CellEntry::Marks(digits) => marks |= CandidateSet::of(cell, digits & own_digits),
            CellEntry::Empty | CellEntry::Given(_) => {}
        }
    }
    let complete = position.open().is_subset(marks.cells());
    if meaning == MarksAre::Notes || (meaning == MarksAre::CandidatesIfComplete && !complete) {
        return Puzzle { notes: marks, ..position.into() };
    }
    for cell in position.open().iter() {
        position.keep_only(cell, marks.at(cell));
    }
    position.into()
}

/// The digits of a list that may be absent. `None` if it holds anything else.
pub fn of_json_list(list: Option<Value>) -> Option<DigitSet> {
    list.into_iter().flat_map(Value::items).map(|it| Digit::new(it.as_integer()?)).collect()
}

/// Every cell's candidates. Lone digits are givens, unless the grid marks its givens as such.
pub fn pencil_mark_grid(mut entries: CellEntries) -> Puzzle {
    let givens_are_marked = entries.iter().any(|entry| matches!(entry, CellEntry::Given(_)));
    fill_lone_digits(
        &mut entries,
        &CLASSIC,
        if givens_are_marked { CellEntry::Placed } else { CellEntry::Given },
    );
    puzzle(&entries, MarksAre::Candidates)
}

/// In a pencil-mark grid a filled cell and a cell down to one candidate look alike. A lone digit
/// counts as filled, by `fill`, only if no cell that sees it still lists that digit.
pub fn fill_lone_digits(entries: &mut CellEntries, rules: &Rules, fill: fn(Digit) -> CellEntry) {
    let before = *entries;
    for cell in Cell::all() {
        let CellEntry::Marks(marks) = before[cell.index()] else { continue };
        let listed = |digit| {
            cell.peers(rules).iter().any(
                |peer| matches!(before[peer.index()], CellEntry::Marks(other) if other.contains(digit)),
            )
        };

        if let Some(digit) = marks.single().filter(|&digit| !listed(digit)) {
            entries[cell.index()] = fill(digit);
        }
    }
}
