//! What the drawings and the words of a setter's link are taken to mean.
//!
//! A link is taken apart into items, such as its green lines. Each has the meanings that it could
//! have. The setter's words and stored solution choose among them, and the user may choose again.

mod lines;
mod marks;
mod prose;
mod sketch;

pub use lines::without_repeats;
use prose::Prose;
pub use sketch::{Sketch, colour, spot};

use super::{Fault, Puzzle};
use crate::board::{
    CandidateSet, CellSet, Clue, ClueKind, Drawing, Mark, Negative, Position, Rule, Setup,
};
use crate::search::solutions_within;
use crate::session::{MAX_GUESSES, clean_line};

/// So many reasons for doubt are given.
const MOST_DOUBTS: usize = 6;

/// One thing that an item could mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Meaning {
    pub name: String,
    pub rules: Vec<Rule>,
}

impl Meaning {
    pub(super) fn of(clues: impl IntoIterator<Item = Clue>) -> Self {
        let mut rules = Vec::new();
        for rule in clues.into_iter().map(Rule::Clue) {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        Self::of_rules(rules)
    }

    pub(super) fn of_rules(rules: Vec<Rule>) -> Self {
        let name = match rules.first() {
            Some(Rule::Clue(clue)) if clue.kind() == ClueKind::Whisper => {
                format!("Whisper, gap {}", clue.value())
            }
            Some(Rule::Clue(clue)) => clue.kind().title().into(),
            Some(Rule::Diagonal(_)) => "No repeats along it".into(),
            _ => "No repeats in it".into(),
        };
        Self { name, rules }
    }
}

/// Some drawings that are alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Such as `3 green lines`.
    pub label: String,
    pub meanings: Vec<Meaning>,
    /// `None` if it is taken as a mere drawing.
    pub chosen: Option<usize>,
    /// Whether the link or the user has said what it means, so that this is no guess.
    pub is_stated: bool,
    drawings: Vec<Drawing>,
    /// What its colour is called, if that may tell which sentence is about it.
    colour: &'static [&'static str],
}

impl Item {
    pub(super) fn drawn(label: String, drawings: Vec<Drawing>, meanings: Vec<Meaning>) -> Self {
        Self { label, meanings, chosen: None, is_stated: false, drawings, colour: &[] }
    }

    /// For rules that a link names outright. They are drawn as ours are.
    pub(super) fn stated(label: String, rules: Vec<Rule>) -> Self {
        Self { chosen: Some(0), is_stated: true, ..Self::like(label, rules) }
    }

    /// For what is drawn like these rules, and may mean them.
    pub(super) fn like(label: String, rules: Vec<Rule>) -> Self {
        let drawings = rules.iter().map(|rule| Drawing::Like(rule.to_string())).collect();
        Self::drawn(label, drawings, vec![Meaning::of_rules(rules)])
    }

    pub(super) fn without_meanings(self) -> Self {
        Self { meanings: Vec::new(), ..self }
    }

    pub(super) fn is_drawn(&self) -> bool {
        !self.drawings.is_empty()
    }

    /// Whether it could mean regions that lie within these cells.
    pub(super) fn is_shading_of(&self, cells: CellSet) -> bool {
        let is_within =
            |rule: &Rule| matches!(rule, Rule::ExtraRegion(own) if own.is_subset(cells));
        self.meanings.first().is_some_and(|meaning| meaning.rules.iter().all(is_within))
    }

    /// The rules that it is taken to mean.
    pub fn rules(&self) -> &[Rule] {
        self.chosen.and_then(|place| self.meanings.get(place)).map_or(&[], |it| &it.rules)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The board, with the rules that the link states and nothing is drawn for.
    pub plain: Setup,
    pub items: Vec<Item>,
    /// The rules that are guessed from the setter's words alone.
    in_words: Vec<Rule>,
}

impl Reading {
    pub(super) fn new(plain: Setup, items: Vec<Item>) -> Self {
        Self { plain, items, in_words: Vec::new() }
    }

    /// The rules as they are read.
    pub fn setup(&self) -> Setup {
        self.with_items(|_| true).with_rules(self.in_words.iter().cloned()).with_marks_excused()
    }

    fn with_items(&self, is_kept: impl Fn(&Item) -> bool) -> Setup {
        let mut setup = self.plain.clone();
        for rule in self.items.iter().filter(|it| is_kept(it)).flat_map(Item::rules) {
            if !setup.rules.contains(rule) {
                setup.rules.push(rule.clone());
            }
        }
        setup
    }

    /// What is drawn, and is taken to mean nothing.
    pub fn unexplained(&self) -> Vec<Drawing> {
        self.items
            .iter()
            .filter(|it| it.chosen.is_none())
            .flat_map(|it| it.drawings.clone())
            .collect()
    }

    /// For a puzzle with a rule that we lack. Every guess is only drawn, and so is all else unless
    /// `trusts_stated`.
    pub fn partial(&self, trusts_stated: bool) -> Setup {
        let is_kept = |item: &Item| trusts_stated && item.is_stated && item.chosen.is_some();
        let drawings =
            self.items.iter().filter(|it| !is_kept(it)).flat_map(|it| it.drawings.clone());
        let mut setup = self.with_items(is_kept);
        // What we lack may be a mark that excuses a pair from a negative rule.
        setup.rules.retain(|rule| trusts_stated && rule.negative().is_none());
        setup.with_rules([Rule::Unknown(drawings.collect())])
    }
}

/// A link that has been taken apart, and has yet to be made sense of.
pub struct Source<'a> {
    pub reading: Reading,
    pub prose: &'a str,
    pub solution: Option<CandidateSet>,
    /// The rules that it names, and that we lack.
    pub lacking: Vec<String>,
    /// Whether nothing but its words gives the rules that are not drawn, such as a knight's.
    pub has_only_words: bool,
}

impl Source<'_> {
    fn obeys(&self, rules: &[Rule]) -> Option<bool> {
        let setup = Setup { rules: rules.to_vec(), ..self.reading.plain.clone() };
        let board = Position::of_setup(setup);
        match (board, self.solution) {
            (Err(_), _) => Some(false),
            (Ok(board), solution) => Some(board.with_givens(solution?.iter()).is_solved()),
        }
    }

    /// Gives each item the meaning that the words name best, among those that the solution obeys.
    fn choose_meanings(&mut self, prose: &Prose) {
        for place in 0..self.reading.items.len() {
            let item = &self.reading.items[place];
            let scored = item.meanings.iter().enumerate().filter_map(|(place, meaning)| {
                let score = prose.support(meaning.rules.first()?, item.colour);
                (score > 0 && self.obeys(&meaning.rules) != Some(false))
                    .then_some((std::cmp::Reverse(score), place))
            });
            let best = scored.min().map(|(_, place)| place);
            if !item.is_stated {
                self.reading.items[place].chosen = best;
            }
        }
    }

    fn add_rules_in_words(&mut self, prose: &Prose) {
        let drawn = self.reading.setup();
        let has = |mark| drawn.clues().any(|clue| clue.mark() == Some(mark));
        let all_given = |mark, value| Rule::Negative(Negative::all_given(mark, value, &drawn));
        let mut said = Vec::from_iter(prose.rules_of_sight(drawn.size));
        if prose.bans_consecutive() {
            said.push(vec![if has(Mark::Difference) {
                all_given(Mark::Difference, 1)
            } else {
                Rule::NonConsecutive
            }]);
        }
        for (mark, values) in
            [(Mark::Difference, &[1][..]), (Mark::Ratio, &[2]), (Mark::Sum, &[5, 10])]
        {
            if prose.gives_all(mark) && has(mark) {
                said.push(values.iter().map(|&value| all_given(mark, value)).collect());
            }
        }
        for rules in said {
            if self.obeys(&rules) != Some(false)
                && !self.reading.setup().has_all(rules.iter().cloned())
            {
                self.reading.in_words.extend(rules);
            }
        }
    }

    /// The puzzle under the best reading. `plain` has its digits, on a board with its regions.
    pub fn settle(mut self, plain: Puzzle) -> Result<Puzzle, Fault> {
        let prose = Prose::new(self.prose);
        self.choose_meanings(&prose);
        if self.has_only_words {
            self.add_rules_in_words(&prose);
        }
        let setup = self.reading.setup();
        let read = plain.clone().under(setup.clone())?.with_prose(self.prose);
        let count = solutions_within(&read.position, 2, &mut { MAX_GUESSES }).map(|all| all.len());
        let is_refuted = self.obeys(&setup.rules) == Some(false) && !read.position.is_classic();
        let mut doubts = Vec::from_iter(
            self.lacking.iter().map(|it| format!("it has a rule that is not supported ({it})")),
        );
        let loose = self.reading.items.iter().filter(|it| it.chosen.is_none());
        doubts.extend(loose.map(|item| format!("nothing explains its {}", item.label)));
        doubts.extend(
            is_refuted.then(|| "the setter's solution breaks the rules that were read".into()),
        );
        // A classic puzzle with one solution is whole, whatever its story says.
        let is_whole = setup.rules.is_empty() && count == Ok(1);
        let beyond = if is_whole { None } else { prose.rule_beyond(&setup) };
        doubts.extend(
            beyond.map(|word| {
                format!("the setter's rules say “{word:.30}”, and no such rule was read")
            }),
        );
        let has_guesses = self.reading.items.iter().any(|it| !it.is_stated)
            || self.has_only_words && !setup.rules.is_empty();
        // A player's slip or a setter's draft is no sign of another rule.
        let is_proper = count == Ok(1)
            || !read.position.placed().is_empty() && is_proper(&read.position.puzzle());
        let may_have_more = has_guesses || !doubts.is_empty() || !read.prose.is_empty();
        if may_have_more && !is_proper {
            let found = if count == Ok(0) { "no solution" } else { "several solutions" };
            doubts.push(if count.is_ok() {
                format!("as read it has {found}")
            } else {
                "its solutions could not be counted".into()
            });
        }
        let lacks_a_rule = !self.lacking.is_empty() || may_have_more && (!is_proper || is_refuted);
        let mut puzzle = if lacks_a_rule {
            plain.under(self.reading.partial(count != Ok(0) && !is_refuted))?.with_prose(self.prose)
        } else {
            read
        };
        puzzle.unsure = doubts.iter().take(MOST_DOUBTS).map(|doubt| clean_line(doubt)).collect();
        let is_worth_showing = has_guesses || !puzzle.unsure.is_empty() || !puzzle.prose.is_empty();
        puzzle.reading = is_worth_showing.then(|| self.reading.into());
        Ok(puzzle)
    }
}

fn is_proper(position: &Position) -> bool {
    solutions_within(position, 2, &mut { MAX_GUESSES }).is_ok_and(|all| all.len() == 1)
}
