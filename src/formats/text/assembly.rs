//! Joins what belongs to one puzzle: stacked grids, sections, moves, a title, a printed solution.

use std::collections::VecDeque;

use super::block::{Found, Grid};
use super::line::{Line, SimpleMove};
use super::row::Token;
use crate::board::{Cell, Position};
use crate::formats::marks::{self, Entries, Entry, MarksAre};
use crate::formats::{Fault, Puzzle, ReadError, Record};

/// A puzzle that what comes next may still add to.
struct Held {
    puzzle: Puzzle,
    /// Whether it was drawn as a grid, not written on one line.
    is_drawn: bool,
    /// A second grid with more digits. It is progress if pencil marks follow, and else a new puzzle.
    fuller: Option<Puzzle>,
}

#[derive(Default)]
pub struct Assembly {
    pub ready: VecDeque<Record>,
    held: Option<Held>,
    /// The last line of words since the last puzzle, and whether it was declared as a title.
    heading: Option<(String, bool)>,
    /// Within a sectioned `.sdk`, the current section.
    section: Option<String>,
    among_lines: bool,
    any_record: bool,
    /// What to say if the input turns out to hold no puzzle.
    best_guess: Option<ReadError>,
}

impl Assembly {
    pub fn finish(&mut self) {
        self.release();
        self.ready.extend(self.best_guess.take().filter(|_| !self.any_record).map(Err));
    }

    pub fn fail(&mut self, error: ReadError) {
        self.release();
        (self.heading, self.any_record) = (None, true);
        self.ready.push_back(Err(error));
    }

    /// The held puzzle cannot be read as it was meant, so it gives way to the error.
    fn spoil(&mut self, error: ReadError) {
        self.held = None;
        self.fail(error);
    }

    fn release(&mut self) {
        if let Some(Held { puzzle, fuller, .. }) = self.held.take() {
            self.ready.push_back(Ok(puzzle));
            self.ready.extend(fuller.map(Ok));
        }
    }

    fn with_heading(&mut self, puzzle: Puzzle) -> Puzzle {
        match self.heading.take() {
            Some((heading, _)) if puzzle.title.is_none() => puzzle.titled(&heading),
            _ => puzzle,
        }
    }

    fn hold(&mut self, puzzle: Puzzle, is_drawn: bool) {
        self.release();
        (self.among_lines, self.any_record) = (!is_drawn, true);
        self.held = Some(Held { puzzle: self.with_heading(puzzle), is_drawn, fuller: None });
    }

    pub fn line(&mut self, number: usize, line: Line) {
        match line {
            Line::Comment(text) => self.comment(&text),
            Line::Prose(text) if text.contains("://") => {
                self.best_guess.get_or_insert(Fault::NeedsServer.at(number));
            }
            Line::Prose(text) => self.offer_heading(&text, false),
            Line::Section(name) if name == "puzzle" => {
                self.release();
                self.section = Some(name);
            }
            Line::Section(name) => self.section = self.section.is_some().then_some(name),
            Line::Record(record) => match *record {
                Ok(puzzle) => self.record(puzzle),
                Err(fault) => self.fail(fault.at(number)),
            },
            Line::Move(played) => self.simple_move(number, played),
            Line::Blank | Line::Rule | Line::Row(_) => {}
        }
    }

    /// In `.sdk` headers one letter says what the line is, and D is the description.
    fn comment(&mut self, text: &str) {
        let mut chars = text.chars();
        match (chars.next(), chars.next()) {
            (Some('D'), second) if !second.is_some_and(char::is_lowercase) => {
                self.offer_heading(&text[1..], true)
            }
            (Some('A'..='Z'), second) if !second.is_some_and(char::is_lowercase) => {}
            _ => self.offer_heading(text, false),
        }
    }

    fn offer_heading(&mut self, text: &str, declared: bool) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || ",;:\"#".contains(c));
        // The names of a table's columns are no title.
        let is_header =
            text.contains([',', ';', '\t']) && !text.contains(", ") || text.starts_with("sep=");
        let outranked = !declared && matches!(self.heading, Some((_, true)));
        if !outranked && !text.is_empty() && (declared || !is_header) {
            self.heading = Some((text.into(), declared));
        }
    }

    /// Whether this is the solution of the puzzle just before it, and so no puzzle itself.
    fn absorbs_solution(&mut self, grid: &Position) -> bool {
        let last =
            self.held.as_ref().map(|held| &held.fuller.as_ref().unwrap_or(&held.puzzle).position);
        let solves = last
            .is_some_and(|last| !last.open().is_empty() && grid.is_solved() && extends(grid, last));
        if solves {
            self.release();
            self.heading = None;
        }
        solves
    }

    fn record(&mut self, puzzle: Puzzle) {
        self.section = None;
        if let Some(held) = self.held.as_mut().filter(|held| held.is_drawn && held.fuller.is_none())
            && [held.puzzle.position.puzzle(), held.puzzle.position.with_all_given().puzzle()]
                .contains(&puzzle.position)
        {
            held.puzzle.title = held.puzzle.title.take().or(puzzle.title);
            held.is_drawn = false;
        } else if !self.absorbs_solution(&puzzle.position) {
            self.hold(puzzle, false);
        }
    }

    fn simple_move(&mut self, number: usize, played: Result<SimpleMove, Fault>) {
        let Some(held) = self.held.as_mut().filter(|held| held.is_drawn) else { return };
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
                digits.iter().for_each(|digit| play(position, cell.with(digit)));
            }
            Err(fault) => self.spoil(fault.at(number)),
        }
    }

    pub fn block(&mut self, found: Found) {
        let section = self.section.clone();
        let taken = match (found, section.as_deref()) {
            (Found::Stray(error), _) if self.among_lines => Err(error),
            (Found::Stray(error), _) => {
                self.best_guess.get_or_insert(error);
                Ok(())
            }
            (Found::Grid(grid), None | Some("puzzle")) => self.grid(&grid),
            (Found::Broken(error), None | Some("puzzle")) => Err(error),
            (Found::Grid(grid), Some(name @ ("state" | "pencilmarks"))) => {
                return self
                    .progress(&grid, name == "state")
                    .unwrap_or_else(|error| self.spoil(error));
            }
            (Found::Broken(error), Some("state" | "pencilmarks")) => return self.spoil(error),
            // Colours and the like only look like grids.
            (_, Some(_)) => Ok(()),
        };
        taken.unwrap_or_else(|error| self.fail(error));
    }

    /// The `[State]` or `[PencilMarks]` of the held puzzle.
    fn progress(&mut self, grid: &Grid, is_state: bool) -> Result<(), ReadError> {
        let Some(Held { puzzle, .. }) = &mut self.held else { return Ok(()) };
        let mut entries = entries(grid)?;
        for cell in Cell::all() {
            let entry = &mut entries[cell.index()];
            *entry = match (known(&puzzle.position, cell), entry.shown().single()) {
                (Entry::Given(given), Some(other)) if is_state && other != given => {
                    return Err(Fault::Malformed(format!(
                        "{cell} is {other} here, but the given is {given}"
                    ))
                    .at(grid.lines[cell.row().slot()]));
                }
                (Entry::Empty, Some(digit)) if is_state => Entry::Placed(digit),
                (Entry::Empty, _) => *entry,
                (filled, _) => filled,
            };
        }
        *puzzle = Puzzle {
            title: puzzle.title.take(),
            ..marks::puzzle(&entries, MarksAre::CandidatesIfComplete)
        };
        Ok(())
    }

    fn grid(&mut self, grid: &Grid) -> Result<(), ReadError> {
        let mut entries = entries(grid)?;
        let Some(first_marks) =
            grid.tokens.iter().position(|token| matches!(token, Token::Candidates(_)))
        else {
            let filled = entries.map(|entry| {
                if let Entry::Marks(lone) = entry {
                    Entry::from_value(lone.single())
                } else {
                    entry
                }
            });
            self.plain_grid(marks::puzzle(&filled, MarksAre::Notes));
            return Ok(());
        };
        if entries.contains(&Entry::Empty) {
            let (cell, digits) = (Cell::from_index(first_marks), entries[first_marks].shown());
            let cause = format!(
                "{cell} holds several digits ({digits}), but this is no pencil-mark grid, since it has blank cells"
            );
            return Err(Fault::Malformed(cause).at(grid.lines[first_marks / 9]));
        }
        // Simple Sudoku stacks the givens, perhaps the progress, and then the pencil marks.
        let shows = |position: &Position| {
            position.filled().all(|at| entries[at.cell.index()].shown() == at.digit.into())
        };
        let fits = |held: &mut Held| {
            let above = &held.fuller.as_ref().unwrap_or(&held.puzzle).position;
            held.is_drawn && *above == above.puzzle() && !above.givens().is_empty() && shows(above)
        };
        let Some(Held { puzzle: givens, fuller, .. }) = self.held.take_if(fits) else {
            let givens_are_marked = entries.iter().any(|entry| matches!(entry, Entry::Given(_)));
            marks::fill_lone_digits(
                &mut entries,
                if givens_are_marked { Entry::Placed } else { Entry::Given },
            );
            self.hold(marks::puzzle(&entries, MarksAre::Candidates), true);
            return Ok(());
        };
        match &fuller {
            Some(progress) => progress
                .position
                .filled()
                .for_each(|at| entries[at.cell.index()] = Entry::Placed(at.digit)),
            None => marks::fill_lone_digits(&mut entries, Entry::Placed),
        }
        givens.position.filled().for_each(|at| entries[at.cell.index()] = Entry::Given(at.digit));
        self.hold(
            Puzzle { title: givens.title, ..marks::puzzle(&entries, MarksAre::Candidates) },
            true,
        );
        Ok(())
    }

    fn plain_grid(&mut self, puzzle: Puzzle) {
        if self.absorbs_solution(&puzzle.position) {
            return;
        }
        let puzzle = self.with_heading(puzzle);
        // Of three plain grids in a row, the first is a puzzle by itself.
        if let Some(held) = &mut self.held
            && let Some(second) = held.fuller.take()
        {
            self.ready.push_back(Ok(std::mem::replace(&mut held.puzzle, second)));
        }
        match &mut self.held {
            Some(held)
                if held.is_drawn
                    && self.section.is_none()
                    && extends(&puzzle.position, &held.puzzle.position) =>
            {
                held.fuller = Some(puzzle)
            }
            _ => self.hold(puzzle, true),
        }
    }
}

/// Whether `later` has every filled digit of `earlier`.
fn extends(later: &Position, earlier: &Position) -> bool {
    earlier.filled().all(|at| later.digit(at.cell) == Some(at.digit))
}

fn known(position: &Position, cell: Cell) -> Entry {
    let kind = if position.is_given(cell) { Entry::Given } else { Entry::Placed };
    position.digit(cell).map_or(Entry::Empty, kind)
}

/// The grid's cells, with a lone digit as one mark until it is known what it is.
fn entries(grid: &Grid) -> Result<Entries, ReadError> {
    let mut entries = [Entry::Empty; 81];
    for (cell, token) in Cell::all().zip(&grid.tokens) {
        entries[cell.index()] = match *token {
            Token::Unwritten | Token::Blank => Entry::Empty,
            Token::Lone(digit) => Entry::Marks(digit.into()),
            Token::Given(digit) => Entry::Given(digit),
            Token::Placed(digit) => Entry::Placed(digit),
            Token::Candidates(digits) => Entry::Marks(digits),
            Token::Other(ref text) => {
                let cause = format!(
                    "{cell} holds {text:?}, which is neither a digit from 1 to 9 nor a blank"
                );
                return Err(Fault::Malformed(cause).at(grid.lines[cell.row().slot()]));
            }
        };
    }
    Ok(entries)
}
