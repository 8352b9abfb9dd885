//! How cells are named in text.
//!
//! Everything is worded with `r4c4` and `column 4`. Text is renamed here on its way to the reader,
//! so one setting covers explanations, lists and error messages alike.

use serde::{Deserialize, Serialize};

use super::words;
use crate::board::{Cell, CellSet, Digit, DigitSet, HouseKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Naming {
    /// `r4c4`.
    #[default]
    RowColumn,
    /// `d4`: column letter, row number.
    Letters,
}

/// A run of text, with the cells that it names, if any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub cells: CellSet,
}

impl Naming {
    /// The label of a column, counted from 0.
    pub fn column(self, slot: usize) -> char {
        char::from(slot as u8 + if self == Self::Letters { b'a' } else { b'1' })
    }

    pub fn cell(self, cell: Cell) -> String {
        match self {
            Self::RowColumn => cell.to_string(),
            Self::Letters => {
                format!("{}{}", self.column(cell.column().slot()), cell.row().slot() + 1)
            }
        }
    }

    pub fn text(self, text: &str) -> String {
        self.spans(text).into_iter().map(|span| span.text).collect()
    }

    /// Splits text at the names of cells and houses, and renames them.
    pub fn spans(self, text: &str) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        let (mut rest, mut in_word) = (text, false);
        while let Some(first) = rest.chars().next() {
            let name =
                if in_word { None } else { self.cells_at(rest).or_else(|| self.houses_at(rest)) };
            if let Some((span, after)) = name {
                spans.push(span);
                rest = after;
                continue;
            }
            match spans.last_mut().filter(|span| span.cells.is_empty()) {
                Some(plain) => plain.text.push(first),
                None => spans.push(Span { text: first.into(), cells: CellSet::EMPTY }),
            }
            (rest, in_word) = (&rest[first.len_utf8()..], first.is_alphabetic());
        }
        spans
    }

    /// `r4c4` or `r4c456` at the start of the text, and what follows it.
    fn cells_at(self, text: &str) -> Option<(Span, &str)> {
        let (rows, rest) = leading_digits(text.strip_prefix('r')?)?;
        let (columns, rest) = leading_digits(rest.strip_prefix('c')?)?;
        let in_row =
            |row: Digit| columns.iter().map(move |column| Cell::at(row.index(), column.index()));
        let cells: CellSet = rows.iter().flat_map(in_row).collect();
        let text = match self {
            Self::RowColumn => text[..text.len() - rest.len()].into(),
            Self::Letters => words::joined(cells.iter().map(|cell| self.cell(cell)), ","),
        };
        Some((Span { text, cells }, rest))
    }

    /// `box 5` or `columns 2, 5 and 7` at the start of the text, and what follows it.
    fn houses_at(self, text: &str) -> Option<(Span, &str)> {
        let (word, mut rest) = text.split_once(' ')?;
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        let kind = HouseKind::ALL.into_iter().find(|kind| is(kind.word()) || is(kind.plural()))?;
        let mut span = Span { text: format!("{word} "), cells: CellSet::EMPTY };
        let mut list_goes_on = is(kind.plural());
        loop {
            let (number, after) = leading_digits(rest)?;
            let slot = number.single()?.index();
            let naming = if kind == HouseKind::Column { self } else { Self::RowColumn };
            span.text.push(naming.column(slot));
            span.cells |= kind.house(slot).cells();
            let continues =
                |joint: &&str| after.strip_prefix(joint).and_then(leading_digits).is_some();
            match [", ", " and ", " or "].into_iter().find(continues).filter(|_| list_goes_on) {
                Some(joint) => {
                    span.text.push_str(joint);
                    (rest, list_goes_on) = (&after[joint.len()..], joint == ", ");
                }
                None => return Some((span, after)),
            }
        }
    }
}

fn leading_digits(text: &str) -> Option<(DigitSet, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    let digits = DigitSet::parse(&text[..end]).filter(|digits| digits.len() == end && end > 0)?;
    Some((digits, &text[end..]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cells;

    #[test]
    fn letters_rename_cells_and_columns_and_nothing_else() {
        for (text, expected) in [
            ("r4c4, r4c5 and r4c6 hold 1", "d4, e4 and f4 hold 1"),
            ("(7)r4c456=(7)r12c9", "(7)d4,e4,f4=(7)i1,i2"),
            ("Column 4 and row 4", "Column d and row 4"),
            ("In columns 2, 5 and 7, 9 is stuck", "In columns b, e and g, 9 is stuck"),
            ("in column 3, 4 fits", "in column c, 4 fits"),
            ("four4c4 é column 12, r0c1", "four4c4 é column 12, r0c1"),
        ] {
            assert_eq!(Naming::Letters.text(text), expected);
            assert_eq!(Naming::RowColumn.text(text), text);
        }
    }

    #[test]
    fn names_carry_their_cells() {
        let spans = Naming::RowColumn.spans("See r4c45 in box 5.");
        let named: Vec<_> =
            spans.iter().map(|span| (span.text.as_str(), span.cells.len())).collect();
        assert_eq!(named, [("See ", 0), ("r4c45", 2), (" in ", 0), ("box 5", 9), (".", 0)]);
        assert_eq!(spans[1].cells, cells("r4c4 r4c5"));
    }
}
