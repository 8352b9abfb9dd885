//! A place in the text, and the small things that all parts of the notation are made of.

use crate::board::{CLASSIC, Cell, CellSet, Digit, HouseKind, HouseSet};

/// Text that is not notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}column {column}: {cause}", if *line > 1 { format!("line {line}, ") } else { String::new() })]
pub struct SyntaxError {
    /// Both count from 1, in characters.
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// From the start of the whole text, to the end of the part being read.
    pub text: &'a [char],
    pub at: usize,
}

impl Cursor<'_> {
    pub fn peek(&self) -> Option<char> {
        self.ahead(0)
    }

    pub fn ahead(&self, by: usize) -> Option<char> {
        self.text.get(self.at + by).copied()
    }

    pub fn is_at(&self, any: &str) -> bool {
        self.peek().is_some_and(|next| any.contains(next))
    }

    /// Passes these characters, in either case, if they come next.
    pub fn eat(&mut self, wanted: &str) -> bool {
        let mut length = 0;
        let is_next = wanted.chars().all(|wanted| {
            length += 1;
            self.ahead(length - 1).is_some_and(|next| next.eq_ignore_ascii_case(&wanted))
        });
        self.at += if is_next { length } else { 0 };
        is_next
    }

    pub fn eat_any(&mut self, choices: &[&str]) -> bool {
        choices.iter().any(|wanted| self.eat(wanted))
    }

    /// Gives how many it passed.
    pub fn skip_while(&mut self, test: impl Fn(char) -> bool) -> usize {
        let length = self.text[self.at..].iter().take_while(|&&next| test(next)).count();
        self.at += length;
        length
    }

    pub fn skip_spaces(&mut self) -> &mut Self {
        self.skip_while(char::is_whitespace);
        self
    }

    /// Stays where it is unless `read` gives something.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut trial = *self;
        read(&mut trial).inspect(|_| *self = trial)
    }

    /// Whether `read` would give something here.
    pub fn sees<T>(mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        read(&mut self).is_some()
    }

    pub fn expect(&mut self, wanted: &str) -> Option<&mut Self> {
        self.eat(wanted).then_some(self)
    }

    pub fn digit(&mut self) -> Option<Digit> {
        Digit::from_char(self.peek()?).inspect(|_| self.at += 1)
    }

    /// One or more, in the order written and without repeats.
    pub fn digits(&mut self) -> Option<Vec<Digit>> {
        let mut digits = vec![self.digit()?];
        while let Some(digit) = self.digit() {
            if !digits.contains(&digit) {
                digits.push(digit);
            }
        }
        Some(digits)
    }

    /// `45`, or `4|5`, as houses of this kind.
    fn numbered(&mut self, kind: HouseKind) -> Option<HouseSet> {
        let mut numbers = self.digits()?;
        let more = |it: &mut Self| {
            let digits = it.expect("|")?.digits()?;
            let begins_a_node = it.is_at("rRbB");
            (!begins_a_node).then_some(digits)
        };
        while let Some(more) = self.attempt(more) {
            numbers.extend(more);
        }
        Some(numbers.into_iter().map(|number| kind.house(number.index())).collect())
    }

    /// `r45c6`, `b5p357`, or `d4` with the column as a letter.
    pub fn block(&mut self) -> Option<CellSet> {
        let by_lines = |it: &mut Self| {
            let rows = it.expect("r")?.numbered(HouseKind::Row)?;
            Some(
                rows.cells(&CLASSIC) & it.expect("c")?.numbered(HouseKind::Column)?.cells(&CLASSIC),
            )
        };
        let in_box = |it: &mut Self| {
            let house = HouseKind::Box.house(it.expect("b")?.digit()?.index());
            let places = it.expect("p")?.digits()?;
            places.into_iter().map(|place| house.members().nth(place.index())).collect()
        };
        let lettered = |it: &mut Self| {
            let column = it.column_letter()?;
            let cell = Cell::at(it.digit()?.index(), column);
            (!it.peek().is_some_and(char::is_alphanumeric)).then_some(cell.into())
        };
        self.attempt(by_lines).or_else(|| self.attempt(in_box)).or_else(|| self.attempt(lettered))
    }

    pub fn column_letter(&mut self) -> Option<usize> {
        "abcdefghi".find(self.peek()?).inspect(|_| self.at += 1)
    }

    /// Blocks with `,`, `|` or `+` between them.
    pub fn cells(&mut self) -> Option<CellSet> {
        let mut cells = self.block()?;
        while let Some(more) = self.attempt(|it| {
            it.skip_spaces().eat_any(&[",", "|", "+"]).then_some(())?;
            it.skip_while(|next| next == ' ');
            it.block()
        }) {
            cells |= more;
        }
        Some(cells)
    }

    /// `r35b2`.
    pub fn houses(&mut self) -> Option<HouseSet> {
        let of_kind = |it: &mut Self| {
            let kind = HouseKind::MAIN.into_iter().find(|kind| it.eat(&kind.word()[..1]))?;
            it.numbered(kind)
        };
        std::iter::from_fn(|| self.attempt(of_kind)).reduce(|all, more| all | more)
    }

    /// `r19\c79`: a fish's base and cover.
    pub fn fish(&mut self) -> Option<(HouseSet, HouseSet)> {
        self.attempt(|it| {
            let base = it.houses()?;
            it.skip_spaces().eat_any(&["\\", "/"]).then_some(())?;
            Some((base, it.skip_spaces().houses()?))
        })
    }

    pub fn error(&self, cause: String) -> SyntaxError {
        let before = &self.text[..self.at];
        let line = 1 + before.iter().filter(|&&it| it == '\n').count();
        let column = 1 + before.iter().rev().take_while(|&&it| it != '\n').count();
        SyntaxError { line, column, cause }
    }

    pub fn expected(&self, what: &str) -> SyntaxError {
        let word = self.text[self.at..].iter().take_while(|it| !it.is_whitespace()).take(12);
        self.error(match String::from_iter(word) {
            found if found.is_empty() => format!("expected {what}, but it ends here"),
            found => format!("expected {what}, but found “{found}”"),
        })
    }
}
