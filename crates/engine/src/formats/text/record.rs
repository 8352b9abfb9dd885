//! A whole puzzle on one line, among whatever other fields.

use super::near_miss::{self, DELIMITERS, fields, is_decoration};
use super::token::{Token, may_count_from_zero};
use crate::board::{Digit, DigitSet, Position, Setup, Size};
use crate::formats::marks::{self, CellEntries, CellEntry};
use crate::formats::symbols::{FEWEST_GIVENS, cell_value, digit_count, plain, run_of_81};
use crate::formats::unread::as_regions;
use crate::formats::{Fault, Puzzle, small};

/// A line that is 81 cells and nothing else: the common case, made quick.
pub fn bare(line: &str) -> Option<Puzzle> {
    let position = run_of_81(line)?;
    if is_decoration(line) { None } else { Some(position.into()) }
}

/// The puzzle, if the line holds all of one. `written` is the line before it was made plain.
pub fn whole(line: &str, written: &str) -> Option<Result<Puzzle, Fault>> {
    let mut full = None;
    for field in fields(line).filter(|field| !is_decoration(field)) {
        match run_of_81(field).map(Puzzle::from).or_else(|| sukaku(field)) {
            Some(puzzle) if puzzle.position.open().is_empty() => full = full.or(Some(puzzle)),
            Some(puzzle) => {
                let mut maps = fields(line).filter(|field| field.len() == 81);
                return Some(match maps.find_map(|field| Some((field, jigsaw_map(field)?))) {
                    Some((map, setup)) => {
                        puzzle.under(setup).map(|it| it.titled(&title_beside(line, &[map])))
                    }
                    None => Ok(puzzle.titled(&title(line, written))),
                });
            }
            None => {}
        }
    }
    let Some(full) = full else { return spread_out(line).map(Ok) };
    // A full grid beside a puzzle is its solution, even if that puzzle cannot be read.
    let rest = without_grids(line, "");
    let rest = rest.trim_matches(|c| " \"':|".contains(c));
    let bare_rest = rest.strip_suffix(DELIMITERS).or_else(|| rest.strip_prefix(DELIMITERS));
    if let Some(puzzle) = bare_rest.and_then(spread_out).or_else(|| spread_out(rest)) {
        return Some(Ok(puzzle));
    }
    let could_be_puzzle = digit_count(rest) >= FEWEST_GIVENS;
    Some(match near_miss::fault(rest) {
        Some(fault) if could_be_puzzle || rest.len() >= line.len() / 3 => Err(fault),
        _ if could_be_puzzle => Err(Fault::SolutionOnly),
        _ => Ok(full.titled(&title(line, written))),
    })
}

/// A small grid with or without a map of its regions, or any grid and its map as one word.
pub fn other_board(line: &str) -> Option<Result<Puzzle, Fault>> {
    let titled = |puzzle: Puzzle, words: &[&str]| puzzle.titled(&title_beside(line, words));
    for word in fields(line).filter(|word| word.len() >= 16) {
        if let Some((cells, map)) = word.split_at_checked(word.len() / 2)
            && let Some(puzzle) = jigsaw(cells, map)
        {
            return Some(puzzle.map(|it| titled(it, &[word])));
        }
    }
    let words = Vec::from_iter(fields(line).filter(|word| matches!(word.len(), 16 | 36)).take(3));
    let cells = words.iter().find(|word| jigsaw_map(word).is_none())?;
    if let Some(puzzle) = words.iter().find_map(|map| jigsaw(cells, map)) {
        return Some(puzzle.map(|it| titled(it, &words)));
    }
    Some(Ok(titled(small::if_plausible(&small::values(cells)?)?, &words)))
}

fn jigsaw(cells: &str, map: &str) -> Option<Result<Puzzle, Fault>> {
    let values = small::values(cells).filter(|values| values.len() == map.len())?;
    let setup = jigsaw_map(map)?;
    Some(small::of_values(&values).and_then(|puzzle| puzzle.under(setup)))
}

/// A letter or a digit for each cell's region. Unlike in a solution, the first touches its like.
pub fn jigsaw_map(field: &str) -> Option<Setup> {
    let labels = field.as_bytes();
    let below = Size::of_area(labels.len())?.side();
    if ![labels[1], labels[below]].contains(&labels[0]) {
        return None;
    }
    as_regions(labels).filter(Setup::is_jigsaw)
}

/// What the line says besides its grids and these words.
fn title_beside(line: &str, words: &[&str]) -> String {
    let rest = words.iter().fold(line.to_string(), |rest, word| rest.replace(word, "\t"));
    title(&rest, &rest)
}

/// The line with `gap` in place of each grid that is written as one word.
fn without_grids(line: &str, gap: &str) -> String {
    let is_grid = |field: &&str| run_of_81(field).is_some() || sukaku(field).is_some();
    let mut kept = String::new();
    let mut rest = line;
    for grid in fields(line).filter(is_grid) {
        let (before, after) = rest.split_once(grid).unwrap_or((rest, ""));
        kept += before;
        kept += gap;
        rest = after;
    }
    kept + rest
}

/// What the line says besides its grids, in its own characters where the grids allow.
fn title(line: &str, written: &str) -> String {
    let rest = without_grids(line, "\t");
    let as_written = without_grids(written, "\t");
    let rest = if plain(&as_written) == rest { as_written } else { rest };
    let mut is_in_comment = false;
    let parts = rest.split([',', ';', '\t', '|']).map(|part| {
        let is_syntax = |c: char| c.is_whitespace() || ":/=[]".contains(c);
        let part = unquoted(part.trim_matches(is_syntax)).trim_matches(is_syntax);
        // The first `#` begins a comment. Another is part of what it says.
        if !is_in_comment && let Some(comment) = part.strip_prefix('#') {
            is_in_comment = true;
            return comment.trim_start();
        }
        part.trim_start()
    });
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

/// Drops the quotes around a field, or the one left over from a quoted neighbour.
pub fn unquoted(mut text: &str) -> &str {
    for quote in ['"', '\'', '`'] {
        let inner = text.trim_matches(quote);
        if !inner.contains(quote) {
            text = inner;
        }
    }
    text
}

/// Nine characters for each cell, each its slot's digit or a blank.
fn sukaku(field: &str) -> Option<Puzzle> {
    let slots: &[u8; 729] = field.as_bytes().try_into().ok()?;
    let mut entries: CellEntries = [CellEntry::Empty; 81];
    for (entry, cell) in entries.iter_mut().zip(slots.chunks(9)) {
        let mut digits = DigitSet::EMPTY;
        for (digit, &byte) in Digit::all().zip(cell) {
            match cell_value(byte.into())? {
                Some(shown) if shown != digit => return None,
                shown => digits |= shown.into_iter().collect(),
            }
        }
        *entry = CellEntry::Marks(digits);
    }
    Some(marks::pencil_mark_grid(entries))
}

/// 81 cells with separators between them, or between their rows.
fn spread_out(line: &str) -> Option<Puzzle> {
    // The shortest is 80 delimiters, with nothing in the fields between them.
    if line.len() < 80 || !line.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let list = line.find("[[").zip(line.rfind(']')).and_then(|(start, end)| line.get(start..end));
    let list = list.unwrap_or(line).trim_matches(['[', ']', ' ']);
    let words: Vec<_> = fields(line).filter(|field| !field.is_empty()).collect();
    let by_delimiter = |delimiter| {
        let fields = list.split(delimiter).map(|field| field.trim_matches(['[', ']', ' ']));
        field_per_cell(fields)
    };
    let by_space =
        || if line.contains(DELIMITERS) { None } else { field_per_cell(words.iter().copied()) };
    (DELIMITERS.into_iter().find_map(by_delimiter))
        .or_else(|| even_groups(&words))
        .or_else(|| spaces_as_blanks(line, words.len()))
        .or_else(by_space)
        .or_else(|| word_per_cell(&words))
}

fn of_values(values: impl Iterator<Item = Option<Digit>>) -> Option<Puzzle> {
    let values = Vec::from_iter(values).try_into().ok()?;
    Some(Position::from_givens(values).into())
}

/// A field for each cell, and perhaps a name before them or a solution beside them.
fn field_per_cell<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Puzzle> {
    let tokens: Vec<_> = fields.map(Token::of_field).collect();
    let runs = tokens.split(|token| token.value().is_none());
    let run = runs.max_by_key(|run| run.len()).unwrap_or_default();
    let run = run.strip_suffix(&[Token::Unwritten]).filter(|it| it.len() % 81 == 0).unwrap_or(run);
    let is_open = |grid: &&[Token]| grid.iter().any(|token| token.value() == Some(None));
    let grid = match run.len() {
        81 => run,
        162 => run.chunks(81).find(is_open).unwrap_or(&run[..81]),
        _ => return None,
    };
    if may_count_from_zero(grid) {
        return None;
    }
    of_values(grid.iter().filter_map(Token::value))
}

/// Packed cells in groups of one length, such as nine rows with a slash between them.
fn even_groups(groups: &[&str]) -> Option<Puzzle> {
    let is_even = groups.iter().all(|group| group.len() == groups[0].len());
    if is_even { run_of_81(&groups.concat()).map(Puzzle::from) } else { None }
}

fn spaces_as_blanks(line: &str, words: usize) -> Option<Puzzle> {
    let only_digits = line.chars().all(|c| c == ' ' || Digit::from_char(c).is_some());
    // A frameless row of pencil marks can be this long too, and has nine words.
    let fits = only_digits && words != 9 && line.contains("  ");
    if fits { of_values(line.chars().map(Digit::from_char)) } else { None }
}

/// The candidates of each cell as a word, and perhaps a name before them.
fn word_per_cell(words: &[&str]) -> Option<Puzzle> {
    let marks = |word: &str| DigitSet::parse(word).filter(|set| set.len() == word.len());
    let run = words.split(|word| marks(word).is_none()).find(|run| run.len() == 81)?;
    let entries: Vec<_> = run.iter().filter_map(|word| marks(word)).map(CellEntry::Marks).collect();
    Some(marks::pencil_mark_grid(entries.try_into().ok()?))
}
