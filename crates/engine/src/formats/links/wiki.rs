//! The boards of SudokuWiki's links.

use super::plain::plain_board;
use crate::board::{CandidateSet, Cell, Digit, DigitSet, Position, Rule, Rules, Setup, Size};
use crate::formats::marks::{self, CellEntries, CellEntry, MarksAre};
use crate::formats::unread::as_regions;
use crate::formats::{Fault, Puzzle, cages};
use crate::session::solutions_within_limit;

/// A word this long that has a board's header is one, however damaged. A plain puzzle is shorter.
const SHORTEST_BOARD: usize = 100;

/// The board of a link to one of the site's solvers. The older forms leave the rules to the name
/// of the page, and a jigsaw's regions to a map. An empty map stands for a layout on the server.
pub fn page(name: &str, board: &str, map: Option<&str>) -> Result<Puzzle, Fault> {
    if let Some(kind) = ["kenken", "kendoku"].into_iter().find(|kind| name.contains(kind)) {
        return Err(Fault::Variant(kind.into()));
    }
    let header = Header::of(board);
    if let Some(header) = header.filter(|header| header.kind != 'S') {
        return packed_board(header, header.setup()?, board);
    }
    let mut setup = match map {
        None if !name.contains("jigsaw") => {
            header.map_or(Ok(Setup::plain(Size::Nine)), Header::setup)?
        }
        None | Some("") => {
            return Err(malformed(
                "this jigsaw uses one of SudokuWiki's numbered layouts, which the link does not hold; open it in a browser and copy the packed link from there",
            ));
        }
        Some(map) => as_regions(map.as_bytes())
            .filter(|setup| setup.size == Size::Nine)
            .ok_or_else(|| malformed("the link's jigmap is not nine regions of nine cells"))?,
    };
    let kinds = [("sudokux", 'X'), ("windoku", 'W'), ("colour", 'C')];
    if let Some((_, kind)) = kinds.into_iter().find(|(page, _)| name.contains(page)) {
        setup.rules.extend(rules_of_kind(kind, setup.size));
    }
    match header {
        _ if name.contains("killer") => older_killer(setup, board),
        Some(header) => packed_board(header, setup, board),
        None if board.len() == 162 => older_board(setup, board.as_bytes()),
        None => {
            let puzzle = plain_board(board)?;
            match puzzle.position.rules().size() {
                size if size == setup.size => puzzle.under(setup),
                _ if setup == Setup::plain(Size::Nine) => Ok(puzzle),
                _ => Err(Fault::CellCount(board.len())),
            }
        }
    }
}

/// A board that was copied without its link.
pub fn bare_board(word: &str) -> Option<Result<Puzzle, Fault>> {
    let has_header = word.get(1..3).is_some_and(|header| header.eq_ignore_ascii_case("9B"));
    match word.len() {
        // Nothing marks the older form, so it must decode to count.
        162 if let Ok(puzzle) = older_board(Setup::plain(Size::Nine), word.as_bytes())
            && !puzzle.position.givens().is_empty() =>
        {
            Some(Ok(puzzle))
        }
        SHORTEST_BOARD.. if has_header => Some(page("", word, None)),
        _ => None,
    }
}

fn malformed(cause: impl Into<String>) -> Fault {
    Fault::Malformed(cause.into())
}

/// Two base-32 characters per cell: bit 0 marks a given, and bit n stands for the digit n.
fn older_board(setup: Setup, board: &[u8]) -> Result<Puzzle, Fault> {
    let mut entries = [CellEntry::Empty; 81];
    for (cell, pair) in Cell::all().zip(board.chunks(2)) {
        let wrong = |what| malformed(format!("the link's code for {cell} {what}"));
        let code = number(pair, 32).ok_or_else(|| wrong("is not in base 32"))?;
        let digits = DigitSet::from_bits(code as u16 >> 1);
        entries[cell.index()] = match (code % 2, digits.single()) {
            (0, _) if digits.is_empty() => CellEntry::Empty,
            (0, _) => CellEntry::Marks(digits),
            (_, Some(digit)) => CellEntry::Given(digit),
            (_, None) => return Err(wrong("marks a given that is not one digit")),
        };
    }
    marks::fill_lone_digits(&mut entries, &Rules::new(setup.clone())?, CellEntry::Placed);
    marks::puzzle_under(setup, &entries, MarksAre::CandidatesIfComplete)
}

/// 81 colours, a comma and 81 sums of two digits. With progress it is two base-32 characters for
/// each cell's sum and colour, and then the older board.
fn older_killer(setup: Setup, board: &str) -> Result<Puzzle, Fault> {
    let wrong = || malformed("this is not the 81 colours and 81 sums of a SudokuWiki killer");
    let numbers = |run: &[u8], base| -> Result<Vec<u32>, Fault> {
        run.chunks(2).map(|pair| number(pair, base).ok_or_else(wrong)).collect()
    };
    let figures = board.replacen(',', "", 1).into_bytes();
    let (colours, sums, cells): (Vec<u32>, _, &[u8]) = match figures.len() {
        243 => {
            (figures[..81].iter().map(|&it| it.into()).collect(), numbers(&figures[81..], 10)?, &[])
        }
        324 => {
            let codes = numbers(&figures[..162], 32)?;
            let sums = codes.iter().map(|code| code >> 3).collect();
            (codes.iter().map(|code| code & 7).collect(), sums, &figures[162..])
        }
        _ => return Err(wrong()),
    };
    let cages = cages::with_sums(Size::Nine, &cages::coloured(Size::Nine, &colours), &sums)?;
    older_board(setup.with_rules(cages), cells)
}

fn number(figures: &[u8], base: u32) -> Option<u32> {
    let add = |number, &byte| Some(base * number + char::from(byte).to_digit(base)?);
    figures.iter().try_fold(0, add)
}

/// The first three characters of a packed board, such as `S9B`.
#[derive(Clone, Copy)]
struct Header {
    kind: char,
    side: usize,
}

impl Header {
    fn of(board: &str) -> Option<Self> {
        let &[kind, side @ b'1'..=b'9', b'B' | b'b', ..] = board.as_bytes() else { return None };
        // The older forms may begin like a header.
        let is_older = matches!(board.len(), 162 | 324) && !board.starts_with("S9B");
        let kind = char::from(kind).to_ascii_uppercase();
        (kind.is_ascii_alphabetic() && !is_older)
            .then_some(Self { kind, side: (side - b'0').into() })
    }

    /// The rules that follow from the header alone.
    fn setup(self) -> Result<Setup, Fault> {
        if !"SXWCJLM".contains(self.kind) {
            return Err(Fault::Variant(format!("SudokuWiki type {}", self.kind)));
        }
        let size = Size::of_side(self.side).ok_or(Fault::OtherSize(self.side))?;
        Ok(Setup::plain(size).with_rules(rules_of_kind(self.kind, size)))
    }

    /// How many base-36 characters a cell takes.
    fn width(self) -> usize {
        match self.kind {
            'J' => 3,
            'L' => 4,
            'M' => 5,
            _ => 2,
        }
    }
}

fn rules_of_kind(kind: char, size: Size) -> Vec<Rule> {
    match kind {
        'X' => Rule::diagonals().into(),
        'W' => Rule::windows().into(),
        'C' => Rule::disjoint_groups(size),
        _ => Vec::new(),
    }
}

/// From its low end, a cell's code has 10 bits for its entry, a killer's 6 for the sum and 3 for the
/// colour of the cage, and a jigsaw's 4 for the colour of the region.
fn packed_board(header: Header, mut setup: Setup, board: &str) -> Result<Puzzle, Fault> {
    let size = setup.size;
    let (name, figures) = board.split_at(3);
    let name = name.to_ascii_uppercase();
    let length = header.width() * size.cells().len();
    if figures.len() != length {
        let found = figures.len();
        return Err(malformed(format!(
            "{name} is followed by {length} characters, and here by {found}"
        )));
    }
    let mut entries: CellEntries = [CellEntry::Empty; 81];
    let mut codes = Vec::new();
    for (cell, field) in size.cells().iter().zip(figures.as_bytes().chunks(header.width())) {
        let wrong = || malformed(format!("the {name} code for {cell} stands for nothing"));
        let code = number(field, 36).ok_or_else(wrong)?;
        let own = if header.width() == 2 { code } else { code % 1024 };
        entries[cell.index()] = entry(own as usize).ok_or_else(wrong)?;
        codes.push(code >> 10);
    }
    if matches!(header.kind, 'L' | 'M') {
        let sums = Vec::from_iter(codes.iter().map(|code| code % 64));
        let colours = Vec::from_iter(codes.iter().map(|code| (code >> 6) % 8));
        setup.rules.extend(cages::with_sums(size, &cages::coloured(size, &colours), &sums)?);
        codes = codes.iter().map(|code| code >> 9).collect();
    }
    if matches!(header.kind, 'J' | 'M') {
        // A region may be in pieces if it has a colour to itself.
        let touching = || cages::with_regions(size, &cages::coloured(size, &codes));
        setup.regions = as_regions(&codes).unwrap_or_else(touching).regions;
    }
    let puzzle = marks::puzzle_under(setup, &entries, MarksAre::CandidatesIfComplete)?;
    let has_every_mark = |cell: Cell| entries[cell.index()].shown() == size.digits();
    let is_unstarted = puzzle.position.open().iter().all(has_every_mark);
    if is_unstarted { without_stray_entries(puzzle) } else { Ok(puzzle) }
}

/// On a variant's board whose solving has not begun, entries that leave no solution were typed by
/// accident while it was set up. They are kept as notes.
fn without_stray_entries(puzzle: Puzzle) -> Result<Puzzle, Fault> {
    let position = &puzzle.position;
    if position.is_classic()
        || position.placed().is_empty()
        || !solutions_within_limit(position)?.is_empty()
    {
        return Ok(puzzle);
    }
    let notes = position.filled().filter(|at| !position.is_given(at.cell)).collect();
    Ok(Puzzle { notes, ..position.puzzle().into() })
}

fn entry(code: usize) -> Option<CellEntry> {
    Some(match code {
        0 => CellEntry::Empty,
        1..=9 => CellEntry::Given(Digit::from_index(code - 1)),
        10..=18 => CellEntry::Placed(Digit::from_index(code - 10)),
        19..=529 => CellEntry::Marks(DigitSet::from_bits(code as u16 - 18)),
        _ => return None,
    })
}

/// The marks are the player's notes if there are any, and otherwise the candidates.
pub fn link(position: &Position, notes: CandidateSet) -> String {
    let marks = if notes.is_empty() { *position.candidates() } else { notes };
    let mut link = String::from("https://www.sudokuwiki.org/sudoku.htm?bd=S9B");
    for cell in Cell::all() {
        let number = match position.digit(cell) {
            Some(digit) if position.is_given(cell) => u32::from(digit.value()),
            Some(digit) => u32::from(digit.value()) + 9,
            None if marks.at(cell).is_empty() => 0,
            None => u32::from(marks.at(cell).bits()) + 18,
        };
        link.extend(
            [number / 36, number % 36]
                .into_iter()
                .filter_map(|figure| char::from_digit(figure, 36)),
        );
    }
    link
}
