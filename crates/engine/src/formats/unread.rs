//! What a source says beyond its grid, and so whether the grid is the whole puzzle.
//!
//! A reader refuses a rule that it knows and that we lack. Otherwise it notes here what it passed
//! over that may be a rule, and `Puzzle::judged` decides.

use super::{Fault, Puzzle};
use crate::board::{Setup, Size};
use crate::search::{Solutions, count_solutions};
use crate::session::{clean_line, solutions_within_limit};

/// A refusal quotes this many remarks, each cut to this many characters.
const MAX_REMARKS: usize = 3;
const LONGEST_REMARK: usize = 200;

/// How the words begin that name a variant or one of its rules.
const VARIANT_STEMS: [&str; 29] = [
    "killer",
    "cage",
    "jigsaw",
    "irregular",
    "squiggly",
    "nonomino",
    "diagonal",
    "windoku",
    "hypersudoku",
    "sudokux",
    "xsudoku",
    "knight",
    "antiknight",
    "antiking",
    "disjoint",
    "shaded",
    "variant",
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "consecutive",
    "nonconsecutive",
    "whisper",
    "renban",
    "palindrom",
    "inequalit",
    "futoshiki",
    "kenken",
];

/// Names whose words are harmless by themselves.
const VARIANT_PAIRS: [[&str; 2]; 8] = [
    ["sudoku", "x"],
    ["x", "sudoku"],
    ["hyper", "sudoku"],
    ["anti", "king"],
    ["odd", "even"],
    ["even", "odd"],
    ["greater", "than"],
    ["extra", "regions"],
];

/// The words that it takes to state the classic rules, with a space between each two.
const CLASSIC_WORDS: &str = "normal standard classic classical regular usual plain vanilla \
    sudoku puzzle rule rules apply applies place put fill enter contain contains appear appears \
    digit digits number numbers 1 9 3 3x3 9x9 to from through in into the a of with so that such \
    must and each every all row rows column columns box boxes block blocks region regions grid \
    cell cells empty once exactly only none";

/// What a reader passed over that may be a rule, in the source's own words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unread {
    remarks: Vec<String>,
}

impl Unread {
    /// Notes something that the reader cannot read, such as shaded cells. It is kept as inert text.
    pub fn note(&mut self, remark: &str) {
        if self.remarks.len() == MAX_REMARKS {
            return;
        }
        let mut chars = remark.trim().chars();
        let mut remark = clean_line(&String::from_iter(chars.by_ref().take(LONGEST_REMARK)));
        if chars.next().is_some() {
            remark.push('…');
        }
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// Notes a statement of the rules, unless it states only the classic ones.
    pub fn note_rules(&mut self, rules: &str) {
        if !is_classic(rules) {
            self.quote(rules);
        }
    }

    /// Notes a title, an address or a remark, if it speaks of other rules.
    pub fn note_prose(&mut self, prose: &str) {
        if names_a_variant(prose) || states_other_rules(prose) {
            self.quote(prose);
        }
    }

    pub fn note_all(&mut self, other: &Self) {
        for remark in other.remarks.iter() {
            self.note(remark);
        }
    }

    fn quote(&mut self, text: &str) {
        self.note(&format!("“{:.LONGEST_REMARK$}”", text.trim()));
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn has_stem(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| word.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem)))
}

pub fn names_a_variant(text: &str) -> bool {
    let mut previous = "";
    words(text).any(|word| {
        let before = std::mem::replace(&mut previous, word);
        let ends_pair = |[first, second]: &[&str; 2]| {
            before.eq_ignore_ascii_case(first) && word.eq_ignore_ascii_case(second)
        };
        has_stem(word, &VARIANT_STEMS) || VARIANT_PAIRS.iter().any(ends_pair)
    })
}

/// Whether the text is like "Rules: no two neighbours add up to 5".
pub fn states_other_rules(text: &str) -> bool {
    words(text).take(3).any(|word| word.eq_ignore_ascii_case("rules")) && !is_classic(text)
}

/// Whether a statement of the rules, or the name of a kind of puzzle, has only classic words.
pub fn is_classic(rules: &str) -> bool {
    words(rules).all(|word| CLASSIC_WORDS.split(' ').any(|it| word.eq_ignore_ascii_case(it)))
}

/// The board that these labels, one for each cell, part into regions of the right size.
pub fn as_regions<Label: PartialEq>(labels: &[Label]) -> Option<Setup> {
    let size = Size::of_area(labels.len())?;
    let is_whole = |label| labels.iter().filter(|&other| other == label).count() == size.side();
    labels.iter().all(is_whole).then(|| Setup::plain(size).with_regions(labels))
}

impl Puzzle {
    /// Settles whether this is the whole puzzle. If its source may state more rules and it is no
    /// proper puzzle without them, a classic reading is refused and a variant is unsure.
    /// Every reader passes its puzzles through here, at the point where it can still name the place.
    pub(super) fn judged(mut self) -> Result<Self, Fault> {
        let title = self.title.as_deref().unwrap_or_default();
        if self.position.is_classic() {
            self.unread.note_prose(title);
            return match self.shortfall() {
                None => Ok(self),
                Some(classic) => {
                    Err(Fault::UnreadRules { remarks: self.unread.remarks.join("; "), classic })
                }
            };
        }
        if self.position.rules().setup().is_partial() {
            return Ok(self);
        }
        self.solutions = Some(match solutions_within_limit(&self.position)?.len() {
            0 => Solutions::None,
            1 => Solutions::One,
            _ => Solutions::Several,
        });
        // A title that names the kind that was read is no sign of another rule.
        let kind = self.position.rules().setup().kind();
        if !title.to_lowercase().contains(&kind.to_lowercase()) {
            self.unread.note_prose(title);
        }
        if self.unsure.is_empty()
            && let Some(solutions) = self.shortfall()
        {
            let remarks = self.unread.remarks.join("; ");
            self.unsure.push(format!("as read it has {solutions}, and it comes with {remarks}"));
        }
        Ok(self)
    }

    /// What it has in place of one solution, if something was passed over that may be a rule.
    fn shortfall(&self) -> Option<&'static str> {
        if self.unread.remarks.is_empty() {
            return None;
        }
        // Until a digit is placed, the candidates may be part of the puzzle.
        let is_untouched = self.position.placed().is_empty();
        if is_untouched && self.count_solutions() == Solutions::One {
            return None;
        }
        match count_solutions(&self.position.puzzle()) {
            Solutions::One => None,
            Solutions::None => Some("no solution"),
            Solutions::Several => Some("several solutions"),
        }
    }

    /// The solutions of the position, without a second search if the reader has made one.
    pub fn count_solutions(&self) -> Solutions {
        self.solutions.unwrap_or_else(|| count_solutions(&self.position))
    }
}
