//! The phrases that sentences are made of, so that every technique says things the same way.

use std::fmt::{Display, Write};

use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, House, HouseKind, HouseSet};
use crate::proof::Step;

/// Room for most lists, which spares them from growing piece by piece.
const ROOM: usize = 48;

fn list(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    let (mut text, mut items) = (String::with_capacity(ROOM), items.into_iter().peekable());
    while let Some(item) = items.next() {
        if !text.is_empty() {
            text.push_str(if items.peek().is_some() { ", " } else { last_joint });
        }
        let _ = write!(text, "{item}");
    }
    text
}

/// `r4c4, r4c5 and r4c6`.
pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and ")
}

/// `1, 4 or 7`.
pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or ")
}

/// The items with `joint` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    let mut text = String::with_capacity(ROOM);
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { joint });
    }
    text
}

/// `rows 2 and 4`, or `row 4 and box 5`.
pub fn houses(houses: HouseSet) -> String {
    match HouseKind::ALL.into_iter().find(|kind| houses.is_subset(kind.houses())) {
        Some(kind) if houses.has_several() => {
            format!("{} {}", kind.plural(), and(houses.iter().map(|house| house.slot() + 1)))
        }
        _ => and(houses),
    }
}

/// `r4c456,r5c4`: cells as forums write them.
pub fn packed(cells: CellSet) -> String {
    let lines =
        |cells: CellSet, line: fn(Cell) -> House| cells.iter().map(line).collect::<HouseSet>();
    let (rows, columns) = (lines(cells, Cell::row), lines(cells, Cell::column));
    let number = |line: House| char::from(b'1' + line.slot() as u8);
    let mut text = String::with_capacity(ROOM);
    for line in if rows.len() <= columns.len() { rows } else { columns } {
        let slice = cells & line.cells();
        text.push_str(if text.is_empty() { "r" } else { ",r" });
        text.extend(lines(slice, Cell::row).iter().map(number));
        text.push('c');
        text.extend(lines(slice, Cell::column).iter().map(number));
    }
    text
}

/// A small number as a word.
pub fn number(count: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |word| word.to_string())
}

/// `one` for a count of 1, `many` otherwise.
pub fn plural<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// `1 move`, `12 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count, "", "s"))
}

/// With a capital first letter. Not for text that begins with a cell's name.
pub fn capital(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The letter of a set or colour: A for 0.
pub fn letter(number: u8) -> char {
    char::from(b'A' + number % 26)
}

/// Candidates gathered into as few "these digits in these cells" as is easy.
fn gathered(candidates: CandidateSet) -> Vec<(DigitSet, CellSet)> {
    let mut by_cell: Vec<(DigitSet, CellSet)> = Vec::new();
    for cell in candidates.cells() {
        let own = candidates.at(cell);
        match by_cell.iter_mut().find(|(digits, _)| *digits == own) {
            Some((_, cells)) => cells.insert(cell),
            None => by_cell.push((own, cell.into())),
        }
    }
    if by_cell.len() <= candidates.digits().len() {
        return by_cell;
    }
    candidates.digits().iter().map(|digit| (digit.into(), candidates[digit])).collect()
}

/// `4 and 7 from r4c2 and r4c3, and 4 from r5c4`.
pub fn removals(candidates: CandidateSet) -> String {
    let phrase = |(digits, cells)| format!("{} from {}", and(digits), and(cells));
    let phrases: Vec<_> = gathered(candidates).into_iter().map(phrase).collect();
    match &phrases[..] {
        [rest @ .., last] if rest.len() > 1 => format!("{}; and {last}", rest.join("; ")),
        _ => phrases.join(", and "),
    }
}

/// What to do about a step, to end a sentence: `remove 4 from r5c4`, or `place 7 in r4c4`.
pub fn action(step: &Step) -> String {
    let placed = and(step.place.iter().map(|at| format!("{} in {}", at.digit, at.cell)));
    match (placed.is_empty(), step.remove.is_empty()) {
        (true, true) => "there is nothing to remove".into(),
        (true, false) => format!("remove {}", removals(step.removed())),
        (false, true) => format!("place {placed}"),
        (false, false) => format!("place {placed}, and remove {}", removals(step.removed())),
    }
}

/// A step's result in Eureka notation: `r4c4=7`, or `r4c23<>47, r5c4<>4`.
pub fn result(step: &Step) -> String {
    let placed = step.place.iter().map(|at| format!("{}={}", at.cell, at.digit));
    let removed = gathered(step.removed()).into_iter();
    joined(
        placed.chain(removed.map(|(digits, cells)| format!("{}<>{digits}", packed(cells)))),
        ", ",
    )
}

/// The house that two cells share, a line before a box.
pub fn shared_house(a: Cell, b: Cell) -> Option<House> {
    CellSet::of(a).with(b).shared_houses().first()
}

/// Why two candidates cannot both be true, to follow "because".
pub fn clash_reason(a: Candidate, b: Candidate) -> String {
    match shared_house(a.cell, b.cell).filter(|_| a.cell != b.cell) {
        Some(house) => format!("{house} has only one {}", a.digit),
        None => "a cell holds only one digit".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{candidates, cells};

    #[test]
    fn lists_read_as_english() {
        assert_eq!(and(cells("r4c4")), "r4c4");
        assert_eq!(or(cells("r4c4 r4c5 r4c6")), "r4c4, r4c5 or r4c6");
        assert_eq!(houses(cells("r4c4 r4c5").shared_houses()), "row 4 and box 5");
        assert_eq!(houses(cells("r2c1 r4c1").iter().map(Cell::row).collect()), "rows 2 and 4");
        assert_eq!(
            removals(candidates("4r4c2 7r4c2 4r4c3 7r4c3 4r5c4")),
            "4 and 7 from r4c2 and r4c3, and 4 from r5c4"
        );
    }

    #[test]
    fn cells_pack_along_their_longer_side() {
        assert_eq!(packed(cells("r4c4 r4c5 r4c6 r5c4")), "r4c456,r5c4");
        assert_eq!(packed(cells("r1c2 r5c2 r7c2")), "r157c2");
    }
}
