//! Typed text: words that remember which of them stand for cells, houses, techniques and terms.

use std::fmt::{self, Write};
use std::ops::Range;

use super::{Term, text};
use crate::board::{
    CLASSIC, Candidate, Cell, CellSet, Clue, ClueKind, Digit, DigitSet, House, HouseKind, HouseSet,
    Premise,
};
use crate::proof::Effect;

/// What a range of a text stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// `r4c4`.
    Cell(Cell),
    /// `r4c456,r5c4`.
    Packed {
        cells: CellSet,
        may_spell_out: bool,
    },
    /// `1,4,7`.
    Digits(DigitSet),
    /// `row 4`, or the `4` of `rows 2 and 4`. That of a row or a column ends in its number.
    House(House),
    /// `c5`, or the `4` of `r24`.
    Code(House),
    /// `15 cage`, for the clue that has these cells.
    Clue(CellSet),
    /// Our name for a technique.
    Technique {
        forum_name: Option<&'static str>,
    },
    Term(Term),
}

/// Words for the reader, built with `text!`. It displays with names such as `r4c4`, and a
/// [`Wording`](super::Wording) renders it with others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    words: String,
    /// In order, never empty and never overlapping.
    values: Vec<(Range<usize>, Value)>,
}

impl Text {
    pub(super) fn with_capacity(bytes: usize, values: usize) -> Self {
        Self { words: String::with_capacity(bytes), values: Vec::with_capacity(values) }
    }

    /// A text of just this phrase.
    pub fn of(phrase: &(impl Phrase + ?Sized)) -> Self {
        let mut text = Self::default();
        text.push(phrase);
        text
    }

    pub fn as_str(&self) -> &str {
        &self.words
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn push(&mut self, phrase: impl Phrase) {
        phrase.append_to(self);
    }

    /// Appends plain words.
    pub fn push_display(&mut self, words: impl fmt::Display) {
        let _ = write!(self.words, "{words}");
    }

    /// Appends a technique's name. If that is in lower case, so is the name that replaces it.
    pub fn push_technique(&mut self, name: &str, forum_name: Option<&'static str>) {
        self.push_value(Value::Technique { forum_name }, |words| words.push_str(name));
    }

    /// Records that what `write` appends stands for the value.
    pub(super) fn push_value(&mut self, value: Value, write: impl FnOnce(&mut String)) {
        let start = self.words.len();
        write(&mut self.words);
        if self.words.len() > start {
            self.values.push((start..self.words.len(), value));
        }
    }

    /// The same words as one value.
    pub(super) fn standing_for(self, value: Value) -> Self {
        let whole = (!self.is_empty()).then_some((0..self.words.len(), value));
        Self { values: Vec::from_iter(whole), ..self }
    }

    /// For notation, which would be unreadable with its cells and digits spelled out. Cells are
    /// named by their places in a box where that is shorter.
    pub fn kept_packed(self) -> Self {
        let can_change = |(_, value): &(_, Value)| {
            matches!(value, Value::Digits(_) | Value::Packed { may_spell_out: true, .. })
        };
        if !self.values.iter().any(can_change) {
            return self;
        }
        let mut kept = Self::with_capacity(self.words.len(), self.values.len());
        for (words, value) in self.runs() {
            match value {
                Some(Value::Packed { cells, .. }) => {
                    let is_shorter = "b5p".len() + cells.len() < words.len();
                    let shorter = is_shorter.then(|| box_places(cells)).flatten();
                    let value = Value::Packed { cells, may_spell_out: false };
                    kept.push_value(value, |kept| {
                        kept.push_str(shorter.as_deref().unwrap_or(words))
                    });
                }
                Some(Value::Digits(_)) | None => kept.push(words),
                Some(value) => kept.push_value(value, |kept| kept.push_str(words)),
            }
        }
        kept
    }

    /// Each cell or group of cells that it names, in order.
    pub fn cell_groups(&self) -> impl Iterator<Item = CellSet> {
        self.values.iter().filter_map(|&(_, value)| match value {
            Value::Cell(cell) => Some(cell.into()),
            Value::Packed { cells, .. } | Value::Clue(cells) => Some(cells),
            _ => None,
        })
    }

    /// Each house that it names, in words or by its code.
    pub fn houses(&self) -> HouseSet {
        let house = |&(_, value): &(_, Value)| match value {
            Value::House(house) | Value::Code(house) => Some(house),
            _ => None,
        };
        self.values.iter().filter_map(house).collect()
    }

    pub(super) fn capitalised(mut self) -> Self {
        let starts_with_code = matches!(
            self.runs().next(),
            Some((_, Some(Value::Cell(_) | Value::Packed { .. } | Value::Code(_))))
        );
        if !starts_with_code && let Some(first) = self.words.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self
    }

    /// All of the words, split into values and the plain runs between them.
    pub(super) fn runs(&self) -> impl Iterator<Item = (&str, Option<Value>)> {
        let mut values = self.values.iter().peekable();
        let mut at = 0;
        std::iter::from_fn(move || {
            let (end, value) = match values.next_if(|(range, _)| range.start == at) {
                Some((range, value)) => (range.end, Some(*value)),
                None => (values.peek().map_or(self.words.len(), |(range, _)| range.start), None),
            };
            let run = &self.words[std::mem::replace(&mut at, end)..end];
            (!run.is_empty()).then_some((run, value))
        })
    }
}

/// `b5p357`, if the cells lie in one classic box.
fn box_places(cells: CellSet) -> Option<String> {
    let house = (cells.shared_houses(&CLASSIC) & HouseKind::Box.houses()).single()?;
    let places = house.cells(&CLASSIC).iter().zip('1'..).filter(|&(cell, _)| cells.contains(cell));
    Some(format!("{}p{}", house.code(), String::from_iter(places.map(|(_, place)| place))))
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words)
    }
}

/// Plain words, which are never renamed whatever they look like.
impl From<String> for Text {
    fn from(words: String) -> Self {
        Self { words, values: Vec::new() }
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        String::from(words).into()
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.words
    }
}

/// Something that can stand in a sentence.
pub trait Phrase {
    fn append_to(&self, text: &mut Text);
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn append_to(&self, text: &mut Text) {
        T::append_to(self, text);
    }
}

impl Phrase for Text {
    fn append_to(&self, text: &mut Text) {
        let offset = text.words.len();
        let moved = |(range, value): &(Range<usize>, Value)| {
            (range.start + offset..range.end + offset, *value)
        };
        text.values.extend(self.values.iter().map(moved));
        text.words.push_str(&self.words);
    }
}

impl Phrase for str {
    fn append_to(&self, text: &mut Text) {
        text.words.push_str(self);
    }
}

impl Phrase for String {
    fn append_to(&self, text: &mut Text) {
        text.words.push_str(self);
    }
}

impl Phrase for char {
    fn append_to(&self, text: &mut Text) {
        text.words.push(*self);
    }
}

macro_rules! integers_are_phrases {
    ($($integer:ty),*) => {$(
        impl Phrase for $integer {
            fn append_to(&self, text: &mut Text) {
                text.push_display(self);
            }
        }
    )*};
}
integers_are_phrases!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Phrase for Digit {
    fn append_to(&self, text: &mut Text) {
        // Eight is the one digit that takes "an", so a template can always say "a {digit}".
        let is_after_article = |words: &str| {
            matches!(words, "a " | "A ") || words.ends_with(" a ") || words.ends_with(". A ")
        };
        if self.to_char() == '8' && is_after_article(&text.words) {
            text.words.insert(text.words.len() - 1, 'n');
        }
        text.words.push(self.to_char());
    }
}

impl Phrase for DigitSet {
    fn append_to(&self, text: &mut Text) {
        text.words.extend(self.iter().map(Digit::to_char));
    }
}

pub(super) fn house_number(house: House) -> char {
    char::from(b'1' + house.slot() as u8)
}

impl Phrase for Cell {
    fn append_to(&self, text: &mut Text) {
        text.push_value(Value::Cell(*self), |words| words.push_str(self.name()));
    }
}

impl Phrase for House {
    fn append_to(&self, text: &mut Text) {
        text.push_value(Value::House(*self), |words| {
            if HouseSet::MAIN.contains(*self) {
                words.push_str(self.kind().word());
                words.push(' ');
                words.push(house_number(*self));
            } else {
                words.push_str(&self.to_string());
            }
        });
    }
}

/// A clue that has been pointed out already: `the 15 cage`.
pub struct Mention<'a>(pub &'a Clue);

impl Phrase for Mention<'_> {
    fn append_to(&self, text: &mut Text) {
        text.push("the ");
        text.push_value(Value::Clue(self.0.cells()), |words| words.push_str(&self.0.name()));
    }
}

/// `the 15 cage at r1c1`, or `the X between r1c1 and r1c2`.
impl Phrase for Clue {
    fn append_to(&self, text: &mut Text) {
        text.push(Mention(self));
        text.push(' ');
        text.push(whereabouts(self));
    }
}

/// `at r1c1`, `from r1c1 to r1c3` or `in row 1`.
pub fn whereabouts(clue: &Clue) -> Text {
    let Some(first) = clue.first_cell() else { return Text::default() };
    // Several of these may begin in one cell.
    let has_tip = matches!(clue.kind(), ClueKind::Arrow | ClueKind::Thermo | ClueKind::Whisper);
    let tip = has_tip.then(|| clue.strokes().concat().last().copied()).flatten();
    match *clue.path() {
        [a, b] if clue.kind().is_pair() => text!("between {a} and {b}", a, b),
        [a, b, ..] if clue.kind() == ClueKind::Sandwich => {
            text!("in {line}", line = if a.row() == b.row() { a.row() } else { a.column() })
        }
        _ if let Some(tip) = tip.filter(|&tip| tip != first) => {
            text!("from {first} to {tip}", first, tip)
        }
        _ => text!("at {first}", first),
    }
}

impl Phrase for Candidate {
    fn append_to(&self, text: &mut Text) {
        text.push(self.digit);
        text.push(self.cell);
    }
}

impl Phrase for Premise {
    fn append_to(&self, text: &mut Text) {
        match *self {
            Self::Cell(cell) => text.push(cell),
            Self::Digit(digit, house) => {
                text.push(digit);
                text.push_value(Value::Code(house), |words| words.push_str(house.code()));
            }
        }
    }
}

impl Phrase for Effect {
    fn append_to(&self, text: &mut Text) {
        text.push(self.candidate().cell);
        text.push(if matches!(self, Self::Place(_)) { '=' } else { '-' });
        text.push(self.candidate().digit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_reads_as_it_displays(phrase: impl Phrase + fmt::Display) {
        let mut text = Text::default();
        text.push(&phrase);
        assert_eq!(text.to_string(), phrase.to_string());
    }

    #[test]
    fn a_phrase_reads_as_it_displays() {
        CLASSIC.houses().iter().for_each(assert_reads_as_it_displays);
        CLASSIC.premises().for_each(assert_reads_as_it_displays);
        let candidate = crate::testing::candidate("7r4c1");
        assert_reads_as_it_displays(candidate);
        assert_reads_as_it_displays(Effect::Place(candidate));
        assert_reads_as_it_displays(Effect::Remove(candidate));
        assert_reads_as_it_displays(DigitSet::ALL);
        assert_reads_as_it_displays(-81);
    }

    #[test]
    fn it_is_an_eight_and_a_seven() {
        let [seven, eight] = [6, 7].map(Digit::from_index);
        let text = crate::explain::text!("A {eight} is a {eight}, not a {seven}.", seven, eight);
        assert_eq!(text.as_str(), "An 8 is an 8, not a 7.");
    }

    #[test]
    fn display_honours_width_and_precision() {
        assert_eq!(format!("{:>5.3}", Text::from("Pointing")), "  Poi");
    }
}
