//! Links and state strings of Sudoku sites. They are decoded here; no server is ever asked.

pub mod coach;
mod packed;
mod plain;
mod wiki;

use percent_encoding::percent_decode_str;

use super::symbols::{FEWEST_GIVENS, cell_value, run_of_81};
use super::{Fault, Puzzle, fpuzzles, scl, solo};
use plain::plain_board;
pub use wiki::link as wiki_link;

/// SudokuPad's ids and short names are no longer than this, and its puzzles are longer.
const LONGEST_ID: usize = 60;

/// The puzzle of the first word that is a link or a state string, and claims to hold one.
pub fn find(line: &str) -> Option<Result<Puzzle, Fault>> {
    let found = first_in(line)?;
    Some(found.or_else(|fault| with_plus_signs(line).ok_or(fault)))
}

/// Packed JSON always begins alike, and its plus signs may have become spaces.
fn with_plus_signs(line: &str) -> Option<Puzzle> {
    let (address, data) = line.split_at(line.find("N4Ig").or_else(|| line.find("N4Sw"))?);
    first_in(&(address.to_string() + &data.trim_end().replace(' ', "+")))?.ok()
}

fn first_in(line: &str) -> Option<Result<Puzzle, Fault>> {
    let words = line.split(|c: char| c.is_whitespace() || "\"'`<>()[]".contains(c));
    // Cells alone, which most lines are, make no link.
    let words = words.filter(|word| word.contains(|c: char| c.is_ascii_alphabetic()));
    let mut found = words.map(|word| word.trim_end_matches([',', ';'])).find_map(|word| {
        let word = percent_decode_str(word).decode_utf8_lossy();
        state_string(&word).or_else(|| link(&word))
    })?;
    // The address, or a remark beside the link, may name a variant.
    if let Ok(puzzle) = &mut found {
        puzzle.unread.note_prose(line);
    }
    Some(found)
}

/// What sites show for copying, with or without an address before it.
fn state_string(word: &str) -> Option<Result<Puzzle, Fault>> {
    if let Some((_, state)) = word.split_once("SCv7_32_") {
        return Some(coach::state(state.split(|c: char| !c.is_ascii_alphanumeric()).next()?));
    }
    if word.starts_with("SCv") && word.contains("_32_") {
        return Some(Err(Fault::Malformed(
            "only version 7 of sudoku.coach's state strings can be read".into(),
        )));
    }
    let is_packed =
        ["fpuz", "sclN4", "ctcN4"].iter().any(|it| word.starts_with(it)) && word.len() > LONGEST_ID;
    (wiki::bare_board(word))
        .or_else(|| solo::game_id(word))
        .or_else(|| is_packed.then(|| sudokupad(word)))
        .or_else(|| packed::scf(word.strip_prefix("scf")?).ok().map(Ok))
}

fn link(word: &str) -> Option<Result<Puzzle, Fault>> {
    // A query may have been copied without its address.
    let (address, query) = word.split_once('?').unwrap_or((word, word));
    let field = |name: &str| {
        query.split(['&', '#']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    };
    let lower_case = address.to_ascii_lowercase();
    let page_of =
        |site: &str| Some(address[lower_case.find(site)? + site.len()..].trim_matches('/'));
    // SudokuWiki's jigsaws give their regions in these fields, whatever the page is called.
    if field("bd").is_some() && field("shape").or_else(|| field("jigmap")).is_some() {
        return Some(wiki::page(&lower_case, field("bd")?, field("jigmap").or(Some(""))));
    }
    let wikis = ["sudokuwiki.org/", "sudokuwiki.com/", "scanraid.com/"];
    if let Some(page) = wikis.into_iter().find_map(page_of) {
        return Some(wiki::page(&page.to_ascii_lowercase(), field("bd")?, None));
    }
    if page_of("sudokuexchange.com").is_some() {
        return Some(packed::exchange_board(field("s")?));
    }
    if let Some(page) = page_of("sudoku.coach/") {
        let last = page.rsplit('/').next()?;
        // The smallest grid, 4x4, has sixteen cells.
        if last.len() >= 16 && last.chars().all(|c| cell_value(c).is_some()) {
            return Some(plain_board(last));
        }
        return page.split('/').any(|part| part == "s").then_some(Err(Fault::NeedsServer));
    }
    if page_of("f-puzzles.com").is_some() {
        let by_id = || field("id").map(|_| Err(Fault::NeedsServer));
        return field("load").map(fpuzzles::unpack).or_else(by_id);
    }
    let pads = ["sudokupad.app", "sudokupad.svencodes.com", "crackingthecryptic.com/sudoku"];
    if let Some(page) = pads.into_iter().find_map(page_of) {
        let id = field("puzzleid").unwrap_or(page.strip_prefix("sudoku/").unwrap_or(page));
        return (!id.is_empty()).then(|| sudokupad(id));
    }
    solo::game_id(word.split_once('#').filter(|(page, _)| page.contains('/'))?.1)
}

/// What follows SudokuPad's address: a puzzle in one of its packings, or the id of one on its server.
fn sudokupad(id: &str) -> Result<Puzzle, Fault> {
    // An id may begin like a packing, but is too short to hold a puzzle's givens.
    let after = |prefix: &str| id.strip_prefix(prefix).filter(|rest| rest.len() >= FEWEST_GIVENS);
    if let Some(packed) = after("fpuzzles").or_else(|| after("fpuz")) {
        fpuzzles::unpack(packed)
    } else if let Some(packed) = after("scf") {
        packed::scf(packed)
    } else if let Some(position) = run_of_81(id) {
        Ok(position.into())
    } else if let Some(packed) =
        after("scl").or_else(|| after("ctc")).filter(|it| it.starts_with("N4"))
    {
        scl::unpack(packed)
    } else if id.len() > LONGEST_ID {
        Err(Fault::UnknownLink)
    } else {
        Err(Fault::NeedsServer)
    }
}
