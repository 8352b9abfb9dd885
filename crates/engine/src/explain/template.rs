//! The `text!` macro. It reads its template while compiling, so a sentence costs only its copying.

use super::text::Value;
use super::{Phrase, Term, Text};

/// Like `format!`, but gives a [`Text`]: `text!("{} [sees] {}.", a, b)`.
///
/// Each `{}` takes the next argument, which is any [`Phrase`]. In the template, and never in an
/// argument, brackets mark a glossary term; `[[` and `]]` are the brackets themselves. A wrong
/// number of arguments or an unknown term does not compile.
#[macro_export]
macro_rules! fill_template {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::explain::template::fill(
            {
                const PIECES: [$crate::explain::template::Piece;
                    $crate::explain::template::count($template)] = $crate::explain::template::parse(
                    $template,
                    <[&str]>::len(&[$(stringify!($argument)),*]),
                );
                &PIECES
            },
            &[$(&&$argument),*],
        )
    };
}
pub use fill_template as text;

#[derive(Clone, Copy)]
pub enum Piece {
    Words(&'static str),
    Term(&'static str, Term),
    Argument,
    /// An unknown term, or a stray bracket or brace.
    Mistake(&'static str),
}

/// How many bytes come before the first bracket or brace.
const fn plain_length(template: &str) -> usize {
    let (bytes, mut length) = (template.as_bytes(), 0);
    while length < bytes.len() && !matches!(bytes[length], b'[' | b']' | b'{' | b'}') {
        length += 1;
    }
    length
}

/// The first piece of a template, and the rest.
const fn split_first(template: &'static str) -> Option<(Piece, &'static str)> {
    let (piece, length) = match template.as_bytes() {
        [] => return None,
        [b'{', b'}', ..] => (Piece::Argument, 2),
        [b'[', b'[', ..] | [b']', b']', ..] => (Piece::Words(template.split_at(1).0), 2),
        [b'[', ..] => {
            let inside = template.split_at(1).1;
            let (word, after) = inside.split_at(plain_length(inside));
            match (Term::of_word(word), after.as_bytes()) {
                (Some(term), [b']', ..]) => (Piece::Term(word, term), word.len() + 2),
                _ => (Piece::Mistake("["), 1),
            }
        }
        [b']' | b'{' | b'}', ..] => (Piece::Mistake(template.split_at(1).0), 1),
        _ => {
            let length = plain_length(template);
            (Piece::Words(template.split_at(length).0), length)
        }
    };
    Some((piece, template.split_at(length).1))
}

pub const fn count(mut template: &'static str) -> usize {
    let mut count = 0;
    while let Some((_, rest)) = split_first(template) {
        (template, count) = (rest, count + 1);
    }
    count
}

/// Runs in a constant, where a panic is a compile error.
pub const fn parse<const N: usize>(mut template: &'static str, arguments: usize) -> [Piece; N] {
    let (mut pieces, mut index, mut gaps) = ([Piece::Argument; N], 0, 0);
    while let Some((piece, rest)) = split_first(template) {
        match piece {
            Piece::Argument => gaps += 1,
            Piece::Mistake(_) => panic!("text! takes only empty braces and known glossary terms"),
            Piece::Words(_) | Piece::Term(..) => {}
        }
        pieces[index] = piece;
        (template, index) = (rest, index + 1);
    }
    assert!(gaps == arguments, "text! needs one argument for each pair of braces");
    pieces
}

pub fn fill(pieces: &[Piece], arguments: &[&dyn Phrase]) -> Text {
    /// Enough for most arguments, so that few sentences have to grow.
    const ROOM: usize = 24;
    let room = |piece: &Piece| match piece {
        Piece::Words(words) | Piece::Term(words, _) | Piece::Mistake(words) => words.len(),
        Piece::Argument => ROOM,
    };
    let (mut text, mut arguments) =
        (Text::with_capacity(pieces.iter().map(room).sum(), 2 * arguments.len()), arguments.iter());
    for &piece in pieces {
        match piece {
            Piece::Words(words) | Piece::Mistake(words) => text.push(words),
            Piece::Term(word, term) => text.push_value(Value::Term(term), |to| to.push_str(word)),
            Piece::Argument => arguments.next().into_iter().for_each(|next| text.push(next)),
        }
    }
    text
}

impl Text {
    /// Reads a template with no arguments at run time, for prose that is kept in constants.
    pub fn with_terms(template: &'static str) -> Self {
        let splits = std::iter::successors(split_first(template), |&(_, rest)| split_first(rest));
        fill(&Vec::from_iter(splits.map(|(piece, _)| piece)), &[])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_mark_terms_in_the_template_alone() {
        let text = text!("[Strong links] é [[{}]]{}", "[fin] {}", 7);
        assert_eq!(
            Vec::from_iter(text.runs()),
            [("Strong links", Some(Value::Term(Term::StrongLink))), (" é [[fin] {}]7", None)]
        );
        assert!(text!("").is_empty());
    }

    #[test]
    #[should_panic = "one argument for each"]
    fn an_argument_too_few_is_refused() {
        parse::<3>("{} in {}", 1);
    }

    #[test]
    #[should_panic = "known glossary terms"]
    fn an_unknown_term_is_refused() {
        parse::<3>("[gill]", 0);
    }
}
