//! Renders typed text in the names that a reader has chosen.

use super::text::Value;
use super::words::{and, packing};
use super::{Naming, TechniqueNames, Term, Text};
use crate::board::{CLASSIC, CellSet, HouseKind, Rules};

/// How text is put to the reader. The default gives what a [`Text`] displays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    pub cells: Naming,
    pub techniques: TechniqueNames,
    /// `r4c4, r4c5 and r4c6` for `r4c456`, and `1, 4 and 7` for `1,4,7`.
    pub spelled_out: bool,
}

/// A run of text, with the cells that it names or the term that it is, if any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub cells: CellSet,
    pub term: Option<Term>,
}

impl From<Naming> for Wording {
    fn from(cells: Naming) -> Self {
        Self { cells, ..Self::default() }
    }
}

impl Wording {
    pub fn render(self, text: &Text) -> String {
        let mut rendered = String::with_capacity(text.as_str().len());
        self.walk(text, &CLASSIC, &mut |words, _, _| rendered.push_str(words));
        rendered
    }

    /// The rendered text, split at each cell, house and term.
    pub fn spans(self, text: &Text, rules: &Rules) -> Vec<Span> {
        let is_plain = |cells: CellSet, term: Option<Term>| cells.is_empty() && term.is_none();
        let mut spans: Vec<Span> = Vec::new();
        self.walk(text, rules, &mut |words, cells, term| match spans.last_mut() {
            Some(last) if is_plain(last.cells, last.term) && is_plain(cells, term) => {
                last.text.push_str(words);
            }
            _ => spans.push(Span { text: words.into(), cells, term }),
        });
        spans
    }

    fn walk(self, text: &Text, rules: &Rules, emit: &mut dyn FnMut(&str, CellSet, Option<Term>)) {
        let has_letters = self.cells == Naming::Letters;
        let none = CellSet::EMPTY;
        for (words, value) in text.runs() {
            match value {
                Some(Value::Cell(cell)) if has_letters => {
                    emit(&self.cells.cell(cell), cell.into(), None);
                }
                Some(Value::Cell(cell)) => emit(words, cell.into(), None),
                Some(Value::Packed { cells, may_spell_out: true }) if self.spelled_out => {
                    self.walk(&and(cells), rules, emit);
                }
                Some(Value::Packed { cells, .. }) if has_letters => {
                    let names = packing(cells).flatten().map(|cell| self.cells.cell(cell));
                    emit(&Vec::from_iter(names).join(","), cells, None);
                }
                Some(Value::Packed { cells, .. } | Value::Clue(cells)) => emit(words, cells, None),
                Some(Value::Digits(digits)) if self.spelled_out => {
                    self.walk(&and(digits), rules, emit)
                }
                Some(Value::House(house)) if has_letters && house.kind() == HouseKind::Column => {
                    let kind = words.trim_end_matches(|c: char| c.is_ascii_digit());
                    let letter = self.cells.column(house.slot());
                    emit(&format!("{kind}{letter}"), house.cells(rules), None);
                }
                // A code keeps its number: `cb` could not be told from the `c` and `b` around it.
                Some(Value::House(house) | Value::Code(house)) => {
                    emit(words, house.cells(rules), None)
                }
                Some(Value::Technique { forum_name: Some(forum) }) => {
                    emit(&self.technique(words, forum), none, None);
                }
                Some(Value::Term(term)) => emit(words, none, Some(term)),
                Some(Value::Digits(_) | Value::Technique { forum_name: None }) | None => {
                    emit(words, none, None);
                }
            }
        }
    }

    fn technique(self, ours: &str, forum: &str) -> String {
        match self.techniques {
            TechniqueNames::Ours => ours.into(),
            TechniqueNames::Both => format!("{ours} ({})", forum.to_lowercase()),
            TechniqueNames::Forum if ours.starts_with(char::is_lowercase) => forum.to_lowercase(),
            TechniqueNames::Forum => forum.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, DigitSet, House, HouseSet};
    use crate::explain::text;
    use crate::explain::words::{capital, codes, digit_list, houses, packed};
    use crate::testing::cells;

    fn named(codes: &str) -> HouseSet {
        codes.split(' ').map(|code| House::from_code(code).unwrap()).collect()
    }

    #[test]
    fn letters_rename_cells_and_columns_and_nothing_else() {
        let cell = Cell::at(3, 3);
        for (text, numbered, lettered) in [
            (and(cells("r4c4 r4c5")), "r4c4 and r4c5", "d4 and e4"),
            (packed(cells("r1c9 r2c9 r3c9 r2c1")), "r2c1,r123c9", "a2,i1,i2,i3"),
            (
                text!("{column} and {row}", column = capital(cell.column()), row = cell.row()),
                "Column 4 and row 4",
                "Column d and row 4",
            ),
            (
                text!("{columns}, 9 is", columns = houses(named("c2 c5 c7"))),
                "columns 2, 5 and 7, 9 is",
                "columns b, e and g, 9 is",
            ),
            ("my r4c4 in column 4".into(), "my r4c4 in column 4", "my r4c4 in column 4"),
        ] {
            assert_eq!(Wording::default().render(&text), numbered);
            assert_eq!(Wording::from(Naming::Letters).render(&text), lettered);
        }
    }

    #[test]
    fn the_houses_of_a_fish_are_not_taken_for_cells() {
        let fish = text!(
            "{base}\\{cover}",
            base = codes(named("r9 c8 b5")),
            cover = codes(named("r5 c5 b9"))
        );
        let letters = Wording::from(Naming::Letters);
        assert_eq!(letters.render(&fish), r"r9c8b5\r5c5b9");
        let column = &letters.spans(&fish, &CLASSIC)[1];
        assert_eq!((column.text.as_str(), column.cells), ("c8", named("c8").cells(&CLASSIC)));
    }

    #[test]
    fn packed_cells_and_digits_can_be_spelled_out() {
        let digits = digit_list(DigitSet::parse("147").unwrap());
        let text = text!("{digits} in {cells}", digits, cells = packed(cells("r4c4 r4c5 r4c6")));
        let spelled = Wording { spelled_out: true, ..Wording::default() };
        assert_eq!(spelled.render(&text), "1, 4 and 7 in r4c4, r4c5 and r4c6");
        assert_eq!(spelled.render(&text.kept_packed()), "1,4,7 in r4c456");
    }

    #[test]
    fn spans_carry_their_cells_and_terms() {
        let text = text!(
            "{cells} [see] {rows}.",
            cells = packed(cells("r4c4 r4c5")),
            rows = houses(named("r2 r4"))
        );
        let spans = Wording::default().spans(&text, &CLASSIC);
        let spans = spans.iter().map(|span| (span.text.as_str(), span.cells, span.term));
        let plain = |words| (words, CellSet::EMPTY, None);
        assert_eq!(
            Vec::from_iter(spans),
            [
                ("r4c45", cells("r4c4 r4c5"), None),
                plain(" "),
                ("see", CellSet::EMPTY, Some(Term::Sees)),
                plain(" rows "),
                ("2", named("r2").cells(&CLASSIC), None),
                plain(" and "),
                ("4", named("r4").cells(&CLASSIC), None),
                plain("."),
            ]
        );
    }
}
