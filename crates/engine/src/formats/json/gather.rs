//! Finds the values that are records, and leaves out the solutions, masks and progress beside them.

use std::ops::Range;

use super::grid::{self, GridReading};
use super::rules;
use crate::board::Position;
use crate::formats::json_tree::{Id, Tree, Value};
use crate::formats::pairing::{extends, solves};
use crate::formats::symbols::{FEWEST_GIVENS, digit_count};
use crate::formats::{Fault, Puzzle};

/// The keys that say their value is a puzzle, or a list of them. What is wrong with such a value is
/// always reported, and under other keys only if the value looks like a grid.
pub const PUZZLE_KEYS: [&str; 12] = [
    "puzzle", "givens", "board", "grid", "sudoku", "quiz", "question", "rows", "puzzles", "grids",
    "value", "newboard",
];

/// An object with more grids than this is a collection, whose grids are not compared with each
/// other. One puzzle needs no more than its givens, progress, solution and a few masks.
const MAX_GRIDS_OF_A_PUZZLE: usize = 8;

/// The largest file has room for fewer puzzles, but for far more bad records.
const MAX_RECORDS: usize = 1_000_000;

/// What a record turned out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RecordKind {
    Puzzle,
    /// A grid that is full and right.
    Solved,
    /// A value that looks like a grid, but cannot be read.
    Damaged,
    /// A value that stands where a puzzle should, and is nothing like one.
    Stray,
    /// The same for an object or a list, with no grid anywhere in it.
    NoGridWithin,
    /// A solved grid beside what may be its puzzle, in an unknown form.
    SolutionOnly,
}

/// A record, as the places in the tree that it is read from. An absent place is `value` again,
/// which keeps this small.
#[derive(Clone, Copy)]
pub struct JsonRecord {
    pub value: Id,
    title: Id,
    /// Fields beside it, or beside what it lies in, that may be rules.
    rules: [Id; 2],
    kind: RecordKind,
}

impl JsonRecord {
    fn new(value: Value, kind: RecordKind) -> Self {
        let value = value.id();
        Self { value, title: value, rules: [value; 2], kind }
    }

    pub fn title(&self) -> Option<Id> {
        Some(self.title).filter(|&id| id != self.value)
    }

    pub fn rules(&self) -> impl Iterator<Item = Id> {
        self.rules.into_iter().filter(|&id| id != self.value)
    }

    /// Rules that stand nearer to the grid come first, and are the ones that are kept.
    fn add_rule(&mut self, field: Id) {
        if let Some(free) = self.rules.iter_mut().find(|id| **id == self.value) {
            *free = field;
        }
    }

    /// The grid alone, without its title or its rules.
    pub fn read(&self, tree: &Tree) -> Result<Puzzle, Fault> {
        let value = tree.at(self.value);
        if self.kind == RecordKind::SolutionOnly {
            return Err(Fault::SolutionOnly);
        }
        match grid::read(value) {
            Some(reading) => reading.puzzle,
            None if value.is_object() => {
                Err(Fault::Malformed("no value of this JSON object is a 9x9 grid".into()))
            }
            None => Err(Fault::Malformed(
                "no item of this JSON list is a 9x9 grid; write a grid as 81 digits, or nine lists of nine".into(),
            )),
        }
    }

    fn is_grid(&self) -> bool {
        matches!(self.kind, RecordKind::Puzzle | RecordKind::Solved)
    }

    fn is_stray(&self) -> bool {
        matches!(self.kind, RecordKind::Stray | RecordKind::NoGridWithin)
    }
}

/// The records of the whole tree, in the order of the file.
pub fn gather(tree: &Tree) -> Result<Vec<JsonRecord>, Fault> {
    let mut gathering = Gathering { tree, found: Vec::new() };
    gathering.value(tree.root(), true)?;
    Ok(gathering.found)
}

struct Gathering<'a> {
    tree: &'a Tree,
    found: Vec<JsonRecord>,
}

/// The records under one key of an object.
struct ObjectField {
    value: Id,
    is_claimed: bool,
    records: Range<usize>,
}

impl Gathering<'_> {
    /// `is_claimed` says that the value should hold a puzzle. Nesting is bounded by the parser.
    fn value(&mut self, value: Value, is_claimed: bool) -> Result<(), Fault> {
        let start = self.found.len();
        let kind = match grid::read(value) {
            Some(GridReading { puzzle: Ok(it), .. }) if it.position.is_solved() => {
                RecordKind::Solved
            }
            Some(GridReading { puzzle: Ok(_), .. }) => RecordKind::Puzzle,
            Some(GridReading { is_attempt: true, .. }) => RecordKind::Damaged,
            Some(_) if !is_claimed => return Ok(()),
            Some(GridReading { puzzle: Err(Fault::NoPuzzle), .. }) => RecordKind::Stray,
            Some(_) => RecordKind::Damaged,
            None if value.is_object() => {
                self.object(value)?;
                if self.found.len() > start || !is_claimed {
                    return Ok(());
                }
                RecordKind::NoGridWithin
            }
            None => {
                value.items().try_for_each(|item| self.value(item, is_claimed))?;
                let records = &self.found[start..];
                if records.len() < 2 || !records.iter().all(JsonRecord::is_stray) {
                    self.drop_solutions(start);
                    return Ok(());
                }
                // A list with nothing like a grid in it is one fault, and not one for each item.
                self.found.truncate(start);
                RecordKind::NoGridWithin
            }
        };
        if self.found.len() == MAX_RECORDS {
            let limit = format!("{MAX_RECORDS} records");
            return Err(Fault::OverLimit { what: "this JSON file", limit });
        }
        self.found.push(JsonRecord::new(value, kind));
        Ok(())
    }

    fn object(&mut self, object: Value) -> Result<(), Fault> {
        let start = self.found.len();
        let mut fields = Vec::new();
        for (key, value) in object.fields() {
            // A number under "rows" or "value" is a size or a score.
            let is_claimed = PUZZLE_KEYS.contains(&key) && !grid::is_cell(value);
            let first = self.found.len();
            self.value(value, is_claimed)?;
            if self.found.len() > first {
                let records = first..self.found.len();
                fields.push(ObjectField { value: value.id(), is_claimed, records });
            }
        }
        if fields.is_empty() {
            return Ok(());
        }
        self.drop_rule_maps(&mut fields);
        let has_no_records =
            |value: &Value| fields.binary_search_by_key(&value.id(), |field| field.value).is_err();
        let unread = object.fields().map(|(_, value)| value).filter(has_no_records);
        let is_lone_solution =
            matches!(self.found[start..], [JsonRecord { kind: RecordKind::Solved, .. }]);
        if is_lone_solution && unread.clone().any(could_be_puzzle) {
            self.found[start].kind = RecordKind::SolutionOnly;
        }
        let mut rules = rules::most_telling(unread);
        let masks = self.drop_side_data(&mut fields);
        rules.extend(rules::most_telling(masks.into_iter().map(|mask| self.tree.at(mask))));
        self.keep_only(start, &fields, &rules);
        self.drop_solutions(start);
        let mut titles = ["title", "name"].into_iter().filter_map(|key| object.get(key));
        let title = titles.find(|it| it.as_str().is_some_and(|it| !it.trim().is_empty()));
        if let ([only], Some(title)) = (&mut self.found[start..], title) {
            only.title = title.id();
        }
        Ok(())
    }

    /// Closes the gaps that dropped fields have left, and tells the other records of the rules.
    fn keep_only(&mut self, start: usize, fields: &[ObjectField], rules: &[Id]) {
        let mut end = start;
        for field in fields {
            // A list of puzzles may stand under the name of their variant.
            let is_named = rules::is_rule_key(self.tree.at(field.value).key());
            let own_rule = is_named.then_some(field.value);
            for index in field.records.clone() {
                let mut found = self.found[index];
                for &rule in own_rule.iter().chain(rules) {
                    found.add_rule(rule);
                }
                self.found[end] = found;
                end += 1;
            }
        }
        self.found.truncate(end);
    }

    fn position(&self, found: &JsonRecord) -> Option<Position> {
        if !found.is_grid() {
            return None;
        }
        found.read(self.tree).ok().map(|puzzle| puzzle.position)
    }

    fn records(&self, field: &ObjectField) -> &[JsonRecord] {
        &self.found[field.records.clone()]
    }

    fn all(&self, field: &ObjectField, test: impl Fn(&Position) -> bool) -> bool {
        self.records(field).iter().all(|it| self.position(it).is_some_and(|it| test(&it)))
    }

    /// Drops each full grid from `start` on that solves the puzzle just before it.
    fn drop_solutions(&mut self, start: usize) {
        let mut end = start;
        for index in start..self.found.len() {
            let next = self.found[index];
            let solves_previous = |previous: &JsonRecord| {
                let pair = self.position(&next).zip(self.position(previous));
                pair.is_some_and(|(solution, puzzle)| solves(&solution, &puzzle))
            };
            let previous = self.found[start..end].last().filter(|it| it.kind == RecordKind::Puzzle);
            if next.kind != RecordKind::Solved || !previous.is_some_and(solves_previous) {
                self.found[end] = next;
                end += 1;
            }
        }
        self.found.truncate(end);
    }

    /// Whether none of its records could be the digits of a Sudoku.
    fn is_mask(&self, field: &ObjectField) -> bool {
        let is_sound = |it| self.position(it).is_some_and(|it| it.clashes().is_empty());
        !self.records(field).iter().any(is_sound)
    }

    /// A map of regions or cages looks like a grid, or like a damaged one, but is a rule.
    fn drop_rule_maps(&self, fields: &mut Vec<ObjectField>) {
        let is_map = |field: &ObjectField| {
            rules::is_rule_key(self.tree.at(field.value).key()) && self.is_mask(field)
        };
        if !fields.iter().all(is_map) {
            fields.retain(|field| !is_map(field));
        }
    }

    /// Gives the masks among what it drops, since shading may be a rule.
    fn drop_side_data(&self, fields: &mut Vec<ObjectField>) -> Vec<Id> {
        // A name such as "sudoku" may also stand over a word, beside the real grid.
        let is_word = |it: &ObjectField| {
            matches!(self.records(it), [JsonRecord { kind: RecordKind::Stray, .. }])
        };
        if !fields.iter().all(is_word) {
            fields.retain(|field| !is_word(field));
        }
        let mut masks = Vec::new();
        if fields.len() > MAX_GRIDS_OF_A_PUZZLE {
            return masks;
        }
        // This starts from the last, so that of two fields that are each about the other, the first stays.
        for index in (0..fields.len()).rev() {
            let is_about = |other: usize| self.is_about(&fields[index], &fields[other]);
            if (0..fields.len()).any(|other| other != index && is_about(other)) {
                let dropped = fields.remove(index);
                if self.is_mask(&dropped) {
                    masks.push(dropped.value);
                }
            }
        }
        masks
    }

    /// Whether `own` only tells more about the puzzles of `other`: their solutions or their progress.
    fn is_about(&self, own: &ObjectField, other: &ObjectField) -> bool {
        if own.records.len() != other.records.len() {
            return false;
        }
        let pairs = || {
            let pairs = self.records(own).iter().zip(self.records(other));
            pairs.map(|(own, other)| (self.position(own), self.position(other)))
        };
        let adds_to = |pair| match pair {
            (Some(grid), Some(puzzle)) if grid == puzzle => {
                own.value > other.value && own.is_claimed
            }
            // Under keys that say nothing, such as "easy" and "hard", each open grid is a puzzle.
            (Some::<Position>(grid), Some::<Position>(puzzle)) => {
                (own.is_claimed || other.is_claimed || grid.open().is_empty())
                    && !puzzle.givens().is_empty()
                    && extends(&grid, &puzzle)
            }
            // A solution must not stand in for a puzzle that cannot be read.
            (Some(grid), None) => grid.is_solved(),
            (None, _) => false,
        };
        let is_puzzle = |it: &Position| {
            !it.open().is_empty() && !it.givens().is_empty() && it.clashes().is_empty()
        };
        // Beside a named puzzle, a mask, a table of notes or a wrong answer is no second puzzle.
        let is_side_data = || {
            other.is_claimed
                && !own.is_claimed
                && !self.all(other, |it| it.open().is_empty())
                && (!self.all(own, is_puzzle) || pairs().all(|(grid, puzzle)| grid == puzzle))
        };
        pairs().all(adds_to) || is_side_data()
    }
}

fn could_be_puzzle(value: Value) -> bool {
    value.leaves().map(|it| digit_count(&it.to_string())).sum::<usize>() >= FEWEST_GIVENS
}
