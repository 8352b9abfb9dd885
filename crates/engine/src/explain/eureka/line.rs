//! Splits a written argument into its label, its body and its conclusions.

use super::cursor::{Cursor, SyntaxError};
use super::syntax::{Body, Chain, Mentions, Node, Piece, Written};
use super::{MAX_LENGTH, chains, claims, ending, mentions, nice_loop};
use crate::board::{CandidateSet, CellSet, DigitSet, Premise};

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
    let nice_loop = nice_loop::start(argument)
        .and_then(|at| Some((at, nice_loop::read(Cursor { text: argument, at })?)));
    let start = Cursor {
        text: argument,
        at: nice_loop
            .as_ref()
            .map_or_else(|| end_of_label(argument), |(at, _)| end_of_name(&argument[..*at])),
    };
    let body = match nice_loop {
        // A remote pair is printed without the digits of its ends, since it holds for both.
        Some(_) if String::from_iter(&text[..start.at]).to_lowercase().contains("remote pair") => {
            Body::Pattern(mentions::read(start))
        }
        Some((_, chain)) => Body::Branches(vec![vec![Piece::Chain(chain)]]),
        None if is_chain(start) => {
            let branches = chains::read(start)?;
            sk_loop(&branches).map_or(Body::Branches(branches), Body::Pattern)
        }
        None => Body::Pattern(mentions::read(start)),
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

/// The same where `(5/3)r9c4 = …` may stand for one chain on 5 and another on 3.
pub fn read_each(text: &str) -> Result<Vec<Written>, SyntaxError> {
    let error = match read(text) {
        Ok(written) => return Ok(vec![written]),
        Err(error) => error,
    };
    let text = Vec::from_iter(text.chars());
    let choice = |it: &mut Cursor| {
        let first = it.expect("(")?.digit()?;
        let second = it.expect("/")?.digit()?;
        it.eat(")").then_some([first, second])
    };
    let digits = places(&text).find_map(|mut it| choice(&mut it)).ok_or(error)?;
    let on_side = |side: usize| {
        let mut own = text.clone();
        for (at, choice) in places(&text).filter_map(|mut it| Some((it.at, choice(&mut it)?))) {
            own[at + 1..at + 4].copy_from_slice(&[' ', choice[side].to_char(), ' ']);
        }
        let mut written = read(&String::from_iter(own))?;
        for claim in &mut written.claims {
            claim.about[digits[1 - side]] = CellSet::EMPTY;
        }
        written.claims.retain(|claim| !claim.about.is_empty());
        Ok(written)
    };
    (0..2).map(on_side).collect()
}

/// The cells of an SK loop in its usual form, `(27=38)r2c13 - (38=16)r2c79 - …`. Its signs count
/// digits, and are no links of a chain.
fn sk_loop(branches: &[Vec<Piece>]) -> Option<Mentions> {
    let [pieces] = branches else { return None };
    let [Piece::Chain(Chain { nodes, .. })] = &pieces[..] else { return None };
    let pairs = Vec::from_iter(nodes.chunks_exact(2).take(8));
    let digits = |node: &Node| node.all_of.iter().map(CandidateSet::digits).collect::<DigitSet>();
    let is_wide = |pair: &&[Node]| (digits(&pair[0]) | digits(&pair[1])).len() > 3;
    let cells: CellSet = nodes.iter().map(|node| node.cells).collect();
    let is_loop = pairs.len() == 8
        && cells.len() == 16
        && pairs.iter().all(|pair| pair[0].cells == pair[1].cells && pair[0].cells.len() == 2)
        && pairs.iter().any(is_wide);
    is_loop.then(|| Mentions { cells, ..Mentions::default() })
}

/// Where the name before a nice loop ends. The digits that may follow it are no part of it.
fn end_of_name(head: &[char]) -> usize {
    head.iter().rposition(|&it| it == ':' || it.is_alphabetic()).map_or(0, |last| last + 1)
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
    // Some draw a Kraken's stem as a bar before each branch. A row of a grid ends with one too.
    for line in text.split_mut(|&it| it == '\n') {
        let ends_with_bar = line.iter().rfind(|it| **it != ' ') == Some(&'|');
        let first = line.iter().position(|&it| it != ' ').unwrap_or(0);
        if line.get(first) == Some(&'|') && line.get(first + 1) != Some(&'|') && !ends_with_bar {
            line[first] = ' ';
        }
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
        // In `r9c123 - {47968}` the dash only leads to the digits of those cells.
        let is_list = |it: &mut Cursor| {
            it.skip_spaces().expect("{")?.digits()?;
            it.expect("}")?.skip_spaces().block().is_none().then_some(())
        };
        before.is_some_and(|&last| last.is_ascii_digit() || ")]}*#".contains(last))
            && !after.sees(is_list)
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
        // The branches of a Kraken may be too short to have a link.
        let begins_a_branch =
            |mut it: Cursor| it.eat("||") || it.eat("\n") && it.skip_spaces().is_at("(");
        return places(start.text).skip(start.at).any(begins_a_branch);
    };
    let is_deadly = { start }.skip_spaces().eat_any(&["UR", "AR", "UL"])
        && start.text.iter().rfind(|it| !it.is_whitespace()) == Some(&']');
    let is_cluster = start.is_at("[") && Cursor { at: link - 1, ..start }.eat("]=[");
    !is_deadly && !is_cluster
}
