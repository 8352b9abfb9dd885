//! What a source says beyond its grid, and so whether the grid is the whole puzzle.
//!
//! A reader that knows the rules to be other than classic refuses the puzzle itself. Otherwise it
//! notes here what it passed over that may be a rule, and `Puzzle::unless_variant` decides.

use super::{Fault, Puzzle};
use crate::search::{Solutions, count_solutions};
use crate::session::clean_line;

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
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "knight",
    "antiknight",
    "antiking",
    "consecutive",
    "nonconsecutive",
    "whisper",
    "renban",
    "palindrom",
    "disjoint",
    "shaded",
    "inequalit",
    "futoshiki",
    "kenken",
    "variant",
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

pub fn names_a_variant(text: &str) -> bool {
    let mut previous = "";
    words(text).any(|word| {
        let begins_with =
            |stem: &&str| word.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem));
        let before = std::mem::replace(&mut previous, word);
        let ends_pair = |[first, second]: &[&str; 2]| {
            before.eq_ignore_ascii_case(first) && word.eq_ignore_ascii_case(second)
        };
        VARIANT_STEMS.iter().any(begins_with) || VARIANT_PAIRS.iter().any(ends_pair)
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

/// Whether these labels, one for each cell, part the grid into nine sets of nine.
pub fn are_regions<Label: PartialEq>(labels: &[Label]) -> bool {
    let has_nine_cells = |label| labels.iter().filter(|&other| other == label).count() == 9;
    labels.len() == 81 && labels.iter().all(has_nine_cells)
}

/// Whether these labels, one for each cell in reading order, part the grid into its usual boxes.
pub fn are_boxes<Label: PartialEq>(labels: &[Label]) -> bool {
    let box_of = |index: usize| index / 27 * 3 + index % 9 / 3;
    let agree = |a: usize, b: usize| (labels[a] == labels[b]) == (box_of(a) == box_of(b));
    labels.len() == 81 && (0..81).all(|a| (0..a).all(|b| agree(a, b)))
}

impl Puzzle {
    /// Refuses a puzzle whose source may state more rules, if it is no proper puzzle without them.
    /// Every reader passes its puzzles through here, at the point where it can still name the place.
    pub(super) fn unless_variant(mut self) -> Result<Self, Fault> {
        self.unread.note_prose(self.title.as_deref().unwrap_or_default());
        if self.unread.remarks.is_empty() {
            return Ok(self);
        }
        // Until a digit is placed, the candidates may be part of the puzzle.
        let is_untouched = self.position.placed().is_empty();
        if is_untouched && count_solutions(&self.position) == Solutions::One {
            return Ok(self);
        }
        let classic = match count_solutions(&self.position.puzzle()) {
            Solutions::One => return Ok(self),
            Solutions::None => "no solution",
            Solutions::Several => "several solutions",
        };
        Err(Fault::UnreadRules { remarks: self.unread.remarks.join("; "), classic })
    }
}
