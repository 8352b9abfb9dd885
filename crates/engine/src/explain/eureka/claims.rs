//! Reads the conclusions of an argument.

use super::cursor::{Cursor, SyntaxError};
use super::syntax::{Conclusion, Verdict};
use crate::board::{CandidateSet, CellSet, DigitSet};

const IS_NOT: [&str; 4] = ["<>", "≠", "!=", "=/="];
/// How forums say what is left to do.
const TAILS: [&str; 6] = ["stte", "sste", "ste", "btte", "lclste", "basics"];

/// Whether a conclusion that could be nothing else comes next.
pub fn begin_at(mut cursor: Cursor) -> bool {
    cursor.skip_spaces().eat_any(&TAILS)
        || cursor.sees(|it| {
            sign_and_digits(it)?;
            it.skip_spaces().block()
        })
        || cursor.sees(|it| {
            it.cells()?;
            equation(it)?;
            it.skip_spaces().block().is_none().then_some(())
        })
}

/// `36`, `(36)`, `3/6` or `3,6`.
fn digit_list(cursor: &mut Cursor) -> Option<DigitSet> {
    let is_bracketed = cursor.skip_spaces().eat("(");
    let mut digits = DigitSet::from_iter(cursor.digits()?);
    while let Some(more) = cursor.attempt(|it| {
        it.eat_any(&["/", ",", "|"]).then_some(())?;
        let more = it.digits()?;
        (is_bracketed || !it.sees(Cursor::block)).then_some(more)
    }) {
        digits |= DigitSet::from_iter(more);
    }
    (!is_bracketed || cursor.eat(")")).then_some(digits)
}

/// What comes before its cells: `-4`, `+2`, `<7>` or `<>(7)`.
fn sign_and_digits(cursor: &mut Cursor) -> Option<(Verdict, DigitSet)> {
    let verdict = if cursor.eat("+") {
        Verdict::True
    } else {
        (cursor.eat_any(&IS_NOT) || cursor.eat_any(&["-", "<"])).then_some(Verdict::False)?
    };
    let digits = digit_list(cursor)?;
    cursor.eat(">");
    Some((verdict, digits))
}

/// What comes after its cells: `<>36`, `=9` or `-7`.
fn equation(cursor: &mut Cursor) -> Option<(Verdict, DigitSet)> {
    let is_dash = cursor.eat("-");
    if is_dash || cursor.skip_spaces().eat_any(&IS_NOT) {
        let digits = digit_list(cursor)?;
        // In `r1c1-7r2c2` the dash belongs to what follows.
        let leads_next = is_dash && cursor.sees(Cursor::block);
        return (!leads_next).then_some((Verdict::False, digits));
    }
    Some((Verdict::True, digit_list(cursor.expect("=")?)?))
}

/// Once there has been a word, whatever is not plainly a conclusion is taken for prose.
pub fn read(mut cursor: Cursor) -> Result<Vec<Conclusion>, SyntaxError> {
    let mut list = ClaimList::default();
    let mut is_prose = false;
    loop {
        cursor.skip_while(|next| next.is_whitespace() || ",;.&|:".contains(next));
        let mut before_cells = |read: fn(&mut Cursor) -> Option<(Verdict, DigitSet)>| {
            cursor.attempt(|it| Some((read(it)?, it.skip_spaces().block()?)))
        };
        let unsigned = |it: &mut Cursor| Some((Verdict::Either, digit_list(it)?));
        if let Some((said, cells)) = before_cells(sign_and_digits) {
            list.begin(said, cells);
        } else if !is_prose && let Some(((_, digits), cells)) = before_cells(unsigned) {
            let follows_removal = list.said.is_some_and(|(verdict, _)| verdict != Verdict::True);
            list.begin(
                (if follows_removal { Verdict::Either } else { Verdict::True }, digits),
                cells,
            );
        } else if let Some(cells) = cursor.block() {
            match cursor.attempt(equation) {
                Some(said) => list.end(said, cells),
                None if cursor.skip_spaces().eat_any(&IS_NOT) => {
                    return Err(cursor.skip_spaces().expected("the digits that go"));
                }
                None if is_prose => {}
                None => list.waiting |= cells,
            }
        } else if cursor.eat_any(&["and ", "=>"]) {
        } else if cursor.sees(|it| word(it)) {
            cursor.attempt(word);
            list.close();
            list.said = None;
            list.waiting = CellSet::EMPTY;
            is_prose = true;
        } else if cursor.peek().is_none() {
            list.close();
            return if list.waiting.is_empty() {
                Ok(list.claims)
            } else {
                Err(cursor.expected("<> and the digits that go, or = and a digit"))
            };
        } else if is_prose {
            cursor.at += 1;
        } else {
            return Err(cursor.expected("a conclusion, such as r2c8<>4 or -4 r2c8"));
        }
    }
}

/// Letters that are no misspelt cell, perhaps after a bracket.
fn word(cursor: &mut Cursor) -> Option<()> {
    cursor.eat("(");
    (cursor.skip_while(char::is_alphabetic) > 0 && !cursor.is_at("0123456789")).then_some(())
}

/// A list in which one digit may govern several cells, from either side.
#[derive(Default)]
struct ClaimList {
    claims: Vec<Conclusion>,
    /// What was last said of any cell.
    said: Option<(Verdict, DigitSet)>,
    /// The cells since then, of which nothing has been said.
    waiting: CellSet,
    /// Whether that came before its cells, and so also governs those that follow.
    leads: bool,
}

impl ClaimList {
    fn add(&mut self, (verdict, digits): (Verdict, DigitSet), cells: CellSet) {
        if !cells.is_empty() {
            self.claims.push(Conclusion { verdict, about: CandidateSet::of(cells, digits) });
        }
    }

    fn close(&mut self) {
        if let Some(said) = self.said {
            let cells = std::mem::take(&mut self.waiting);
            self.add(said, cells);
        }
    }

    fn begin(&mut self, said: (Verdict, DigitSet), cells: CellSet) {
        self.close();
        self.add(said, cells);
        self.said = Some(said);
        self.leads = true;
    }

    fn end(&mut self, said: (Verdict, DigitSet), cells: CellSet) {
        if self.leads {
            self.close();
        }
        let cells = cells | std::mem::take(&mut self.waiting);
        self.add(said, cells);
        self.said = Some(said);
        self.leads = false;
    }
}
