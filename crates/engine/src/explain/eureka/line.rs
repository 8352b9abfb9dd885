//! Splits a written argument into its label, its body and its conclusions.

use super::cursor::{Cursor, SyntaxError};
use super::syntax::{Body, Written};
use super::{MAX_LENGTH, chains, claims, ending, mentions};
use crate::board::Premise;

/// The BBCode tags with which people pick out parts of a chain.
const TAGS: [&str; 8] = ["b", "i", "u", "code", "color", "colour", "size", "quote"];

pub fn read(text: &str) -> Result<Written, SyntaxError> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        let cause = format!("an argument may have at most {MAX_LENGTH} characters");
        return Err(SyntaxError { line: 1, column: MAX_LENGTH + 1, cause });
    }
    let text = cleaned(text);
    let Divide { end, conclusion } = end_of_argument(&text);
    let argument = without_stem_remark(&text[..end]);
    let start = Cursor { text: argument, at: end_of_label(argument) };
    let body = if is_chain(start) {
        Body::Branches(chains::read(start)?)
    } else {
        Body::Pattern(mentions::read(start))
    };
    let claims = claims::read(Cursor { text: &text, at: conclusion })?;
    let after_body = if conclusion < text.len() { conclusion } else { start.at };
    Ok(Written {
        label: String::from_iter(&text[..start.at]).trim().into(),
        body,
        claims,
        stem: stem(Cursor { text: &text[..end], at: argument.len() }),
        ending: ending::read(&String::from_iter(&text[after_body..])),
    })
}

/// Whether the text is meant as an argument, however faulty it is. A row of a marked grid is not.
pub fn is_argument(text: &str) -> bool {
    let text = cleaned(&String::from_iter(text.chars().take(MAX_LENGTH)));
    let is_node = |mut it: Cursor| {
        it.is_at("rR") && it.block().is_some() || it.sees(|it| it.expect("(")?.digits())
    };
    let has_link = first_link(Cursor { text: &text, at: 0 }).is_some();
    places(&text).any(|mut it| it.eat("=>") || has_link && is_node(it))
        || text.iter().find(|it| !it.is_whitespace()) == Some(&'(') && places(&text).any(is_node)
}

/// With one kind of dash and no markup. Each character stays in its place, for messages.
fn cleaned(text: &str) -> Vec<char> {
    let plain = |character: char| match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '＝' => '=',
        '\n' => '\n',
        '`' | '\u{200b}' | '\u{feff}' => ' ',
        other if other.is_control() || other.is_whitespace() => ' ',
        other => other,
    };
    let mut text = Vec::from_iter(text.chars().map(plain));
    for at in 0..text.len() {
        let length = Cursor { text: &text, at }.attempt(|it| {
            it.expect("[")?.eat("/");
            TAGS.iter().find(|tag| it.sees(|it| it.expect(tag)?.is_at("=]").then_some(())))?;
            Some(1 + text[at..].iter().take(40).position(|&next| next == ']')?)
        });
        text[at..at + length.unwrap_or(0)].fill(' ');
    }
    text
}

fn places(text: &[char]) -> impl DoubleEndedIterator<Item = Cursor<'_>> + Clone {
    (0..text.len()).map(move |at| Cursor { text, at })
}

/// The two sides of the sign, such as `=>`, between an argument and its conclusions.
struct Divide {
    /// Where the argument ends.
    end: usize,
    /// Where the conclusions begin.
    conclusion: usize,
}

fn end_of_argument(text: &[char]) -> Divide {
    let sign = |mut it: Cursor, signs: &[&str]| {
        let end = it.at;
        it.eat_any(signs).then_some(Divide { end, conclusion: it.at })
    };
    let arrow = places(text).find_map(|it| sign(it, &["==>", "=>", "⇒", "→", "-->", "->"]));
    let after_links = first_link(Cursor { text, at: 0 }).unwrap_or(0);
    let mut stops = places(text).skip(after_links).filter_map(|it| sign(it, &[";", ":"]));
    let stop = || stops.find(|it| claims::begin_at(Cursor { text, at: it.conclusion }));
    arrow.or_else(stop).unwrap_or(Divide { end: text.len(), conclusion: text.len() })
}

/// Without the `| r8c5 has no candidates` that some programs put after a Kraken's branches.
fn without_stem_remark(text: &[char]) -> &[char] {
    let remark = places(text).position(|mut it| it.eat("has no candidates"));
    let bar = remark.and_then(|at| text[..at].iter().rposition(|&it| it == '|'));
    &text[..bar.unwrap_or(text.len())]
}

/// The cell of `| r8c5 has no candidates`, or the digit and house of `| 9 has no candidates in c6`.
fn stem(mut remark: Cursor) -> Option<Premise> {
    remark.expect("|")?.skip_spaces();
    if let Some(cells) = remark.block() {
        return cells.single().map(Premise::Cell);
    }
    let digit = remark.digit()?;
    let houses = remark.skip_spaces().expect("has no candidates in ")?.houses()?;
    Some(Premise::Digit(digit, houses.single()?))
}

/// A sign that has the end of a node before it and the start of one after it.
fn first_link(from: Cursor) -> Option<usize> {
    let is_link = |it: &Cursor| {
        let before = it.text[..it.at].iter().rev().take(4).find(|it| !it.is_whitespace());
        let mut after = Cursor { at: it.at + 1, ..*it };
        before.is_some_and(|&last| last.is_ascii_digit() || ")]}*#".contains(last))
            && (after.skip_spaces().is_at("123456789([{*#") || after.block().is_some())
            || it.is_at("=") && !after.is_at(">") && before.is_some_and(char::is_ascii_digit)
    };
    places(from.text).skip(from.at).find(|it| it.is_at("=-") && is_link(it)).map(|it| it.at)
}

fn end_of_label(text: &[char]) -> usize {
    let head = &text[..first_link(Cursor { text, at: 0 }).unwrap_or(text.len())];
    let is_title = |line: usize| {
        let mut first = Cursor { text: &head[..line], at: 0 };
        first.skip_while(|it| !it.is_alphabetic());
        head.len() < text.len() && first.skip_while(char::is_alphabetic) > 2
    };
    let after_title = head.iter().position(|&it| it == '\n').filter(|&line| is_title(line));
    let colon = head.iter().rposition(|&it| it == ':').filter(|&colon| {
        let word = String::from_iter(&head[colon.saturating_sub(2)..colon]);
        !word.eq_ignore_ascii_case("UR") && word != "IP"
    });
    // In `(6): r3c9 = r3c2`, what stands before the colon is the chain's digit.
    let opening = colon.and_then(|colon| head[..colon].iter().rposition(|&it| it == '('));
    let digit = opening.filter(|&at| Cursor { text, at }.sees(chains::digit_throughout));
    let mut from = places(text).skip(digit.or(colon).max(after_title).unwrap_or(0));
    let is_word_start = |it: &Cursor| it.at == 0 || !text[it.at - 1].is_alphanumeric();
    let node = from.clone().take_while(|it| it.at <= head.len());
    let node = node.filter(is_word_start).find(|&it| chains::begins_at(it));
    // The digits of a pattern may stand by themselves.
    let has_no_link = head.len() == text.len();
    if let Some(colon) = colon
        && has_no_link
        && digit.is_none()
    {
        return colon + 1;
    }
    node.or_else(|| from.find(|it| !it.is_at(": \n"))).map_or(0, |it| it.at)
}

/// The ways out of a deadly pattern and the colours of a cluster have `=` in them, but are no chain.
fn is_chain(start: Cursor) -> bool {
    let Some(link) = first_link(start) else {
        return places(start.text).skip(start.at).any(|mut it| it.eat("||"));
    };
    let is_deadly = { start }.skip_spaces().eat_any(&["UR", "AR", "UL"])
        && start.text.iter().rfind(|it| !it.is_whitespace()) == Some(&']');
    let is_cluster = start.is_at("[") && Cursor { at: link - 1, ..start }.eat("]=[");
    !is_deadly && !is_cluster
}
