//! The `text!` macro. It reads its template while compiling, so a sentence costs only its copying.

use super::text::Value;
use super::{Phrase, Term, Text};

/// Like `format!`, but gives a [`Text`]: `text!("{cell} [sees] {others}.", cell, others = and(cells))`.
///
/// An argument is any [`Phrase`], and a variable is its own name. In the template, and never in an
/// argument, brackets mark a glossary term; `[[` and `]]` are the brackets themselves. A name
/// without an argument, an argument that is not used, or an unknown term does not compile.
#[macro_export]
macro_rules! fill_template {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::explain::template::fill(
            {
                const PIECES: [$crate::explain::template::Piece;
                    $crate::explain::template::count($template)] =
                    $crate::explain::template::parse($template, &[$(stringify!($name)),*]);
                &PIECES
            },
            &[$(&&$crate::fill_template!(@argument $name $(= $value)?)),*],
        )
    };
    (@argument $name:ident) => { $name };
    (@argument $name:ident = $value:expr) => { $value };
}
pub use fill_template as text;

#[derive(Clone, Copy)]
pub enum Piece {
    Words(&'static str),
    Term(&'static str, Term),
    /// The argument at this index.
    Argument(usize),
    /// An unknown term or name, or a stray bracket or brace.
    Mistake(&'static str),
}

/// How many bytes come before the first bracket or brace.
const fn plain_length(template: &str) -> usize {
    let bytes = template.as_bytes();
    let mut length = 0;
    while length < bytes.len() && !matches!(bytes[length], b'[' | b']' | b'{' | b'}') {
        length += 1;
    }
    length
}

/// The argument that has this name. `==` on strings cannot run in a constant.
const fn argument_named(name: &'static str, names: &[&str]) -> Piece {
    let mut index = 0;
    while index < names.len() {
        if names[index].eq_ignore_ascii_case(name) {
            return Piece::Argument(index);
        }
        index += 1;
    }
    Piece::Mistake(name)
}

/// The first piece of a template, and the rest.
const fn split_first(template: &'static str, names: &[&str]) -> Option<(Piece, &'static str)> {
    let (piece, length) = match template.as_bytes() {
        [] => return None,
        [b'{', ..] => {
            let inside = template.split_at(1).1;
            let (name, after) = inside.split_at(plain_length(inside));
            match after.as_bytes() {
                [b'}', ..] => (argument_named(name, names), name.len() + 2),
                _ => (Piece::Mistake("{"), 1),
            }
        }
        [b'[', b'[', ..] | [b']', b']', ..] => (Piece::Words(template.split_at(1).0), 2),
        [b'[', ..] => {
            let inside = template.split_at(1).1;
            let (word, after) = inside.split_at(plain_length(inside));
            match (Term::of_word(word), after.as_bytes()) {
                (Some(term), [b']', ..]) => (Piece::Term(word, term), word.len() + 2),
                _ => (Piece::Mistake("["), 1),
            }
        }
        [b']' | b'}', ..] => (Piece::Mistake(template.split_at(1).0), 1),
        _ => {
            let length = plain_length(template);
            (Piece::Words(template.split_at(length).0), length)
        }
    };
    Some((piece, template.split_at(length).1))
}

pub const fn count(mut template: &'static str) -> usize {
    let mut count = 0;
    while let Some((_, rest)) = split_first(template, &[]) {
        template = rest;
        count += 1;
    }
    count
}

/// Runs in a constant, where a panic is a compile error.
pub const fn parse<const N: usize>(mut template: &'static str, names: &[&str]) -> [Piece; N] {
    let mut pieces = [Piece::Words(""); N];
    let mut index = 0;
    // It has a bit for each argument.
    let mut used = 0_u64;
    while let Some((piece, rest)) = split_first(template, names) {
        match piece {
            Piece::Argument(argument) => used |= 1 << argument,
            Piece::Mistake(_) => panic!("text! takes only its arguments and known glossary terms"),
            Piece::Words(_) | Piece::Term(..) => {}
        }
        pieces[index] = piece;
        template = rest;
        index += 1;
    }
    assert!(used.count_ones() as usize == names.len(), "text! has an argument that is not used");
    pieces
}

pub fn fill(pieces: &[Piece], arguments: &[&dyn Phrase]) -> Text {
    /// Enough for most arguments, so that few sentences have to grow.
    const ROOM: usize = 24;
    let room = |piece: &Piece| match piece {
        Piece::Words(words) | Piece::Term(words, _) | Piece::Mistake(words) => words.len(),
        Piece::Argument(_) => ROOM,
    };
    let mut text = Text::with_capacity(pieces.iter().map(room).sum(), 2 * arguments.len());
    for &piece in pieces {
        match piece {
            Piece::Words(words) | Piece::Mistake(words) => text.push(words),
            Piece::Term(word, term) => text.push_value(Value::Term(term), |to| to.push_str(word)),
            Piece::Argument(index) => text.push(arguments[index]),
        }
    }
    text
}

impl Text {
    /// Reads a template with no arguments at run time, for prose that is kept in constants.
    pub fn with_terms(template: &'static str) -> Self {
        let split = |rest| split_first(rest, &[]);
        let splits = std::iter::successors(split(template), |&(_, rest)| split(rest));
        fill(&Vec::from_iter(splits.map(|(piece, _)| piece)), &[])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_mark_terms_in_the_template_alone() {
        let text = text!("[Strong links] é [[{words}]]{number}", words = "[fin] {}", number = 7);
        assert_eq!(
            Vec::from_iter(text.runs()),
            [("Strong links", Some(Value::Term(Term::StrongLink))), (" é [[fin] {}]7", None)]
        );
        assert!(text!("").is_empty());
    }

    #[test]
    fn an_argument_can_stand_anywhere_and_more_than_once() {
        let digit = 7;
        let text = text!("{house} needs {digit}, so {digit} goes here", digit, house = "Row 4");
        assert_eq!(text.as_str(), "Row 4 needs 7, so 7 goes here");
    }

    #[test]
    #[should_panic = "only its arguments"]
    fn a_name_without_an_argument_is_refused() {
        parse::<3>("{digit} in {house}", &["digit"]);
    }

    #[test]
    #[should_panic = "not used"]
    fn an_argument_that_is_not_used_is_refused() {
        parse::<1>("{digit}", &["digit", "house"]);
    }

    #[test]
    #[should_panic = "known glossary terms"]
    fn an_unknown_term_is_refused() {
        parse::<3>("[gill]", &[]);
    }
}
