//! Parts the lines of a post into its steps and its prose.

use super::{BASICS, FIRST_GRID, LATER_GRID};
use crate::explain::eureka;
use crate::explain::eureka::syntax::Body;
use crate::techniques::own::{labelled, names_an_oddagon};

/// A longer word is a link or a puzzle.
const LONGEST_WORD: usize = 40;
/// A line that is a label without a colon, such as `BUG+3`, has no more words than this.
const WORDS_IN_A_NAME: usize = 3;

pub struct WrittenStep {
    /// What the writer says before it.
    pub prose: String,
    pub text: String,
}

pub struct Parted {
    /// The line on which the first step begins.
    pub first_line: usize,
    /// Never empty.
    pub steps: Vec<WrittenStep>,
    /// What the writer says after the last.
    pub closing: String,
}

impl Parted {
    pub fn of(lines: &[&str]) -> Option<Self> {
        let mut steps = Vec::new();
        let mut first_line = None;
        let mut told = 0;
        let mut at = 0;
        while let Some(start) = (at..lines.len()).find(|&line| eureka::is_argument(lines[line])) {
            let end = last_line(lines, start);
            let label = start.checked_sub(1).filter(|&line| line >= at && is_label(lines[line]));
            let from = label.unwrap_or(start);
            let text = lines[from..=end].join("\n");
            if is_step(&text) {
                first_line = first_line.or(Some(start));
                steps.push(WrittenStep { prose: prose(&lines[told..from]), text });
                told = end + 1;
            }
            at = end + 1;
        }
        Some(Self { first_line: first_line?, steps, closing: prose(&lines[told..]) })
    }
}

/// A Kraken has a line for each branch, and a long chain may be wrapped.
fn last_line(lines: &[&str], start: usize) -> usize {
    let goes_on = |&line: &usize| {
        let next = lines.get(line + 1).map_or("", |next| next.trim_start());
        let is_numbered =
            next.trim_start_matches(|it: char| it.is_ascii_digit()).starts_with(['.', '\\']);
        let is_named = next.split([' ', ':']).next().is_some_and(has_word)
            || next
                .split_once(": ")
                .is_some_and(|(name, _)| has_word(name) || !labelled(name).is_empty());
        let continues =
            (eureka::is_argument(next) && !is_numbered && !is_named) || next.starts_with("||");
        continues && !concludes(lines[line])
    };
    let end = (start..).find(|line| !goes_on(line)).unwrap_or(start);
    let has_ending = lines.get(end + 1).is_some_and(|next| eureka::is_ending(next));
    end + usize::from(has_ending && concludes(lines[end]))
}

fn is_label(line: &str) -> bool {
    line.trim_end_matches(['`', ' ']).ends_with(':')
        || names_an_oddagon(line) && line.split_whitespace().count() <= WORDS_IN_A_NAME
}

fn concludes(line: &str) -> bool {
    line.contains("=>") || eureka::read(line).is_ok_and(|written| !written.claims.is_empty())
}

/// A remark such as `now r4c5=7` looks like the start of a chain, and prose may have an arrow.
fn is_step(text: &str) -> bool {
    match eureka::read_each(text).as_deref() {
        Ok([written, ..]) if matches!(written.body, Body::Branches(_)) => true,
        Ok([written, ..]) if written.claims.is_empty() => {
            text.contains("=>") && text.trim_start().starts_with('(')
        }
        _ => text.contains("=>"),
    }
}

fn has_word(text: &str) -> bool {
    text.split(|it: char| !it.is_alphabetic()).any(|word| word.chars().count() > 3)
}

/// Whether the line only introduces a grid or lists basics, as those of our own posts do.
fn is_signpost(line: &str) -> bool {
    [FIRST_GRID, LATER_GRID].contains(&line) || line.starts_with(BASICS)
}

/// These lines without those of grids, links and bare markup.
fn prose(lines: &[&str]) -> String {
    let is_prose = |line: &&str| {
        let is_markup = line.starts_with('[') && line.ends_with(']') && !line.contains(' ');
        has_word(line)
            && !is_markup
            && !is_signpost(line)
            && line.split_whitespace().all(|word| word.len() <= LONGEST_WORD)
    };
    Vec::from_iter(lines.iter().map(|line| line.trim()).filter(is_prose)).join("\n")
}
