//! Joins what belongs to one puzzle: stacked grids, sections, moves, a title, a printed solution.

use std::collections::VecDeque;

use super::block::FoundBlock;
use super::grid::{DrawnGrid, TokenGrid};
use super::heading::Heading;
use super::line::{SimpleMove, TextLine};
use super::record::jigsaw_map;
use crate::board::{CLASSIC, CandidateSet, Cell, Position, Rules, Setup, Size};
use crate::formats::marks::{self, CellEntries, CellEntry, MarksAre};
use crate::formats::pairing::{extends, solves};
use crate::formats::symbols::{FEWEST_GIVENS, digit_count};
use crate::formats::unread::states_other_rules;
use crate::formats::{Fault, FileRecord, Puzzle, ReadError, Unread};
use crate::session::solutions_within_limit;

/// A puzzle that what comes next may still add to.
struct HeldPuzzle {
    puzzle: Puzzle,
    /// The line on which it begins.
    line: usize,
    /// Whether it was drawn as a grid, not written on one line.
    is_drawn: bool,
    /// A second grid with more digits. It is progress if pencil marks follow, and else a new puzzle.
    fuller: Option<Puzzle>,
    /// The line on which that begins.
    fuller_line: usize,
}

impl HeldPuzzle {
    fn latest(&self) -> &Position {
        &self.fuller.as_ref().unwrap_or(&self.puzzle).position
    }
}

/// What the last record was.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Nothing,
    OneLine,
    Grid,
    FullGrid,
    /// A grid that could not be read, and whose solution may come next.
    BrokenGrid,
}

#[derive(Default)]
pub struct Assembly {
    pub ready: VecDeque<FileRecord>,
    held: Option<HeldPuzzle>,
    pub heading: Heading,
    /// Within a sectioned `.sdk`, the current section.
    section: Option<String>,
    /// If a header has said that the pencil marks are notes, the candidates that are removed.
    removed_beside_notes: Option<CandidateSet>,
    last: Last,
    any_record: bool,
    /// The digits in the prose before the first record. Enough of them could be a puzzle.
    unread_digits: usize,
    /// The line on which they came to be enough.
    unread_line: Option<usize>,
    /// What to say if the input turns out to hold no puzzle.
    best_guess: Option<ReadError>,
    /// The line on which the latest puzzle or grid begins.
    start_line: usize,
    /// What the latest passage of prose says of rules. It holds for all puzzles up to the next.
    rules: Unread,
    /// Whether a puzzle has come since that passage.
    passage_has_ended: bool,
}

impl Assembly {
    pub fn finish(&mut self) {
        // What follows the last puzzle can only be about that one.
        if let Some(held) = &mut self.held {
            held.puzzle.unread.note_all(&self.rules);
        }
        self.release();
        if !self.any_record
            && let Some(error) = self.best_guess.take()
        {
            self.ready.push_back(Err(error));
        }
    }

    pub fn fail(&mut self, error: ReadError) {
        self.release();
        self.heading.clear();
        self.any_record = true;
        self.ready.push_back(Err(error));
    }

    /// The held puzzle cannot be read as it was meant, so it gives way to the error.
    fn spoil(&mut self, error: ReadError) {
        self.held = None;
        self.fail(error);
    }

    fn release(&mut self) {
        if let Some(HeldPuzzle { puzzle, line, fuller, fuller_line, .. }) = self.held.take() {
            self.ready.push_back(record(puzzle, line));
            self.ready.extend(fuller.map(|fuller| record(fuller, fuller_line)));
        }
    }

    fn note_prose(&mut self, text: &str) {
        if std::mem::take(&mut self.passage_has_ended) {
            self.rules = Unread::default();
        }
        self.rules.note_prose(text);
        // Rules are written under a grid as often as above it.
        if let Some(held) = &mut self.held
            && states_other_rules(text)
        {
            held.puzzle.unread.note_prose(text);
        }
    }

    /// The puzzle with the title and the rules that stand above it.
    fn headed(&mut self, mut puzzle: Puzzle) -> Puzzle {
        self.passage_has_ended = true;
        puzzle.unread.note_all(&self.rules);
        self.heading.apply(puzzle)
    }

    fn hold(&mut self, puzzle: Puzzle, is_drawn: bool) {
        if !self.any_record
            && let Some(line) = self.unread_line
            && puzzle.position.is_solved()
        {
            return self.fail(Fault::SolutionOnly.at(line));
        }
        self.release();
        self.any_record = true;
        self.last = if !is_drawn {
            Last::OneLine
        } else if puzzle.position.open().is_empty() {
            Last::FullGrid
        } else {
            Last::Grid
        };
        let puzzle = self.headed(puzzle);
        let line = self.start_line;
        self.held = Some(HeldPuzzle { puzzle, line, is_drawn, fuller: None, fuller_line: line });
    }

    pub fn line(&mut self, number: usize, line: TextLine) {
        self.start_line = number;
        if let TextLine::Comment(text) | TextLine::Prose(text) = &line {
            self.note_prose(text);
        }
        match line {
            TextLine::Comment(text) => self.heading.offer_comment(&text),
            TextLine::MarksAreNotes(removed) => self.removed_beside_notes = Some(*removed),
            TextLine::Prose(text) if text.contains("://") => {
                self.best_guess.get_or_insert(Fault::UnknownLink.at(number));
            }
            TextLine::Prose(text) if self.absorbs_regions(&text) => {}
            TextLine::Prose(text) => {
                self.unread_digits += digit_count(&text);
                if self.unread_digits >= FEWEST_GIVENS {
                    self.unread_line.get_or_insert(number);
                }
                self.heading.offer_prose(&text);
            }
            TextLine::Section(name) if name == "puzzle" => {
                self.release();
                self.section = Some(name);
            }
            // Other sections count only after a `[Puzzle]`.
            TextLine::Section(name) if self.section.is_some() => self.section = Some(name),
            TextLine::Section(_) => {}
            TextLine::Record(record) => match *record {
                Ok(puzzle) => self.record(puzzle),
                Err(fault) => self.fail(fault.at(number)),
            },
            TextLine::Move(played) => self.simple_move(number, played),
            TextLine::Blank | TextLine::Rule | TextLine::Row(_) => {}
        }
    }

    /// Whether this is a map of the regions of the puzzle just before it, which then takes them.
    fn absorbs_regions(&mut self, map: &str) -> bool {
        let Some(held) = self.held.as_mut().filter(|held| held.fuller.is_none()) else {
            return false;
        };
        let own = held.puzzle.position.rules().setup();
        let setup = jigsaw_map(map).filter(|it| *own == Setup::plain(it.size));
        let Some(Ok(jigsaw)) = setup.map(|setup| held.puzzle.clone().under(setup)) else {
            return false;
        };
        held.puzzle = jigsaw;
        true
    }

    /// Whether this full grid is a map of regions or a solution, and so no puzzle itself.
    fn absorbs(&mut self, grid: &Position) -> bool {
        grid.open().is_empty()
            && (self.absorbs_regions(&grid.to_string()) || self.absorbs_solution(grid))
    }

    /// Whether these pencil marks show the variant just before them on its way to a solution, as
    /// those of a post do. Read by themselves, they would lack its rules.
    fn illustrates_variant(&self, size: Size, entries: &CellEntries) -> bool {
        let Some(held) = &self.held else { return false };
        let mut position = held.puzzle.position.puzzle();
        if position.is_classic() || position.rules().size() != size {
            return false;
        }
        for cell in position.open() {
            position.keep_only(cell, entries[cell.index()].shown());
        }
        position.filled().all(|at| entries[at.cell.index()].shown() == at.digit.into())
            && solutions_within_limit(&position).is_ok_and(|found| !found.is_empty())
    }

    /// Whether this is the solution of the puzzle just before it, and so no puzzle itself.
    fn absorbs_solution(&mut self, grid: &Position) -> bool {
        let is_solution = match &self.held {
            Some(held) => solves(grid, held.latest()),
            None => self.last == Last::BrokenGrid && grid.is_solved(),
        };
        if is_solution {
            self.release();
            self.heading.clear();
            if self.last == Last::BrokenGrid {
                self.last = Last::Grid;
            }
        }
        is_solution
    }

    fn record(&mut self, puzzle: Puzzle) {
        self.section = None;
        if let Some(held) = self.held.as_mut().filter(|held| held.is_drawn && held.fuller.is_none())
            && [held.puzzle.position.puzzle(), held.puzzle.position.with_all_given().puzzle()]
                .contains(&puzzle.position)
        {
            held.puzzle.title = held.puzzle.title.take().or(puzzle.title);
            held.puzzle.unread.note_all(&puzzle.unread);
            held.is_drawn = false;
        } else if !self.absorbs(&puzzle.position) {
            self.hold(puzzle, false);
        }
    }

    fn simple_move(&mut self, number: usize, played: Result<SimpleMove, Fault>) {
        let takes_moves = |held: &&mut HeldPuzzle| held.is_drawn && held.latest().is_classic();
        let Some(held) = self.held.as_mut().filter(takes_moves) else { return };
        let position = &mut held.fuller.as_mut().unwrap_or(&mut held.puzzle).position;
        match played {
            Ok(SimpleMove { cell, places: true, .. }) if position.is_given(cell) => {
                self.spoil(
                    Fault::Malformed(format!("this move writes in {cell}, which is a given"))
                        .at(number),
                );
            }
            Ok(SimpleMove { cell, digits, places }) => {
                let play = if places { Position::place } else { Position::remove };
                for digit in digits.iter() {
                    play(position, cell.with(digit));
                }
            }
            Err(fault) => self.spoil(fault.at(number)),
        }
    }

    pub fn block(&mut self, found: FoundBlock) {
        let section = self.section.clone();
        let taken = match (found, section.as_deref()) {
            (FoundBlock::Stray(error), _) if self.last == Last::OneLine => Err(error),
            (FoundBlock::Stray(error), _) => {
                self.best_guess.get_or_insert(error);
                Ok(())
            }
            (FoundBlock::Grid(grid), None | Some("puzzle")) => self.grid(&grid),
            (FoundBlock::Broken(error), None | Some("puzzle")) => Err(error),
            (FoundBlock::Grid(grid), Some(name @ ("state" | "pencilmarks"))) => {
                if let Err(error) = self.progress(&grid, name == "state") {
                    self.spoil(error);
                }
                return;
            }
            (FoundBlock::Broken(error), Some("state" | "pencilmarks")) => return self.spoil(error),
            // Colours and the like only look like grids.
            (_, Some(_)) => Ok(()),
        };
        if let Err(error) = taken {
            self.fail(error);
            // In a collection of full grids, the next one is no solution.
            if matches!(self.last, Last::Nothing | Last::Grid) {
                self.last = Last::BrokenGrid;
            }
        }
    }

    /// The `[State]` or `[PencilMarks]` of the held puzzle.
    fn progress(&mut self, grid: &TokenGrid, is_state: bool) -> Result<(), ReadError> {
        let Some(HeldPuzzle { puzzle, .. }) = &mut self.held else { return Ok(()) };
        let mut entries = grid.entries()?;
        for cell in Cell::all() {
            let entry = &mut entries[cell.index()];
            *entry = match (known(&puzzle.position, cell), entry.shown().single()) {
                (CellEntry::Given(given), Some(other)) if is_state && other != given => {
                    return Err(
                        grid.fault(cell, &format!("is {other} here, but the given is {given}"))
                    );
                }
                (CellEntry::Empty, Some(digit)) if is_state => CellEntry::Placed(digit),
                (CellEntry::Empty, _) => *entry,
                (filled, _) => filled,
            };
        }
        let removed = if is_state { None } else { self.removed_beside_notes.take() };
        let meaning =
            if removed.is_some() { MarksAre::Notes } else { MarksAre::CandidatesIfComplete };
        let setup = puzzle.position.rules().setup().clone();
        let played = marks::puzzle_under(setup, &entries, meaning);
        let played = played.map_err(|fault| fault.at(grid.lines[0]))?;
        puzzle.position = played.position;
        puzzle.notes = played.notes;
        for at in removed.unwrap_or_default().iter() {
            puzzle.position.remove(at);
        }
        Ok(())
    }

    fn grid(&mut self, grid: &TokenGrid) -> Result<(), ReadError> {
        self.start_line = grid.lines[0];
        match grid.drawing()? {
            DrawnGrid::Plain(puzzle) => self.plain_grid(*puzzle),
            DrawnGrid::PencilMarks(entries) if self.illustrates_variant(grid.size, &entries) => {}
            DrawnGrid::PencilMarks(entries) if grid.size == Size::Nine => {
                self.pencil_marks(*entries)
            }
            DrawnGrid::PencilMarks(entries) => {
                let puzzle = small_pencil_marks(grid.size, *entries);
                self.hold(puzzle.map_err(|fault| fault.at(self.start_line))?, true);
            }
        }
        Ok(())
    }

    /// Simple Sudoku stacks the givens, perhaps the progress, and then the pencil marks.
    fn pencil_marks(&mut self, mut entries: CellEntries) {
        let shows = |position: &Position| {
            position.filled().all(|at| entries[at.cell.index()].shown() == at.digit.into())
        };
        let fits = |held: &mut HeldPuzzle| {
            let above = held.latest();
            let is_fresh = *above == above.puzzle() && !above.givens().is_empty();
            held.is_drawn && above.is_classic() && is_fresh && shows(above)
        };
        let Some(HeldPuzzle { puzzle: givens, fuller, .. }) = self.held.take_if(fits) else {
            return self.hold(marks::pencil_mark_grid(entries), true);
        };
        match &fuller {
            Some(progress) => {
                for at in progress.position.filled() {
                    entries[at.cell.index()] = CellEntry::Placed(at.digit);
                }
            }
            None => marks::fill_lone_digits(&mut entries, &CLASSIC, CellEntry::Placed),
        }
        for at in givens.position.filled() {
            entries[at.cell.index()] = CellEntry::Given(at.digit);
        }
        let puzzle = marks::puzzle(&entries, MarksAre::Candidates);
        self.hold(Puzzle { title: givens.title, unread: givens.unread, ..puzzle }, true);
    }

    fn plain_grid(&mut self, puzzle: Puzzle) {
        if self.absorbs(&puzzle.position) {
            return;
        }
        let puzzle = self.headed(puzzle);
        // Of three plain grids in a row, the first is a puzzle by itself.
        if let Some(held) = &mut self.held
            && let Some(second) = held.fuller.take()
        {
            let first = std::mem::replace(&mut held.puzzle, second);
            self.ready.push_back(record(first, held.line));
            held.line = held.fuller_line;
        }
        match &mut self.held {
            Some(held)
                if held.is_drawn
                    && self.section.is_none()
                    && extends(&puzzle.position, &held.puzzle.position) =>
            {
                held.fuller = Some(puzzle);
                held.fuller_line = self.start_line;
            }
            // The solution may be drawn first, or on the left.
            Some(held) if held.is_drawn && solves(&held.puzzle.position, &puzzle.position) => {
                self.held = None;
                self.hold(puzzle, true);
            }
            _ => self.hold(puzzle, true),
        }
    }
}

fn small_pencil_marks(size: Size, mut entries: CellEntries) -> Result<Puzzle, Fault> {
    marks::fill_lone_digits(&mut entries, &Rules::new(Setup::plain(size))?, CellEntry::Given);
    marks::puzzle_under(Setup::plain(size), &entries, MarksAre::Candidates)
}

fn record(puzzle: Puzzle, line: usize) -> FileRecord {
    puzzle.judged().map_err(|fault| fault.at(line))
}

fn known(position: &Position, cell: Cell) -> CellEntry {
    let kind = if position.is_given(cell) { CellEntry::Given } else { CellEntry::Placed };
    position.digit(cell).map_or(CellEntry::Empty, kind)
}
