//! The one list of techniques, and what it tells about any step.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::arguments::pattern::Recognised;
use super::own::tell_written;
use super::{Difficulty, Family, Technique};
use crate::board::{CellSet, Position};
use crate::explain::{
    Explanation, ExplanationBuilder, Notation, Text, explain_from_premises, text, words,
};
use crate::proof::{Step, Unique, check};

const FAMILIES: &[&[Technique]] = &[
    super::families::singles::TECHNIQUES,
    super::families::intersections::TECHNIQUES,
    super::families::subsets::TECHNIQUES,
    super::families::general_pointing::TECHNIQUES,
    super::families::killer::TECHNIQUES,
    super::families::clues::TECHNIQUES,
    super::families::clues::one_clue::TECHNIQUES,
    super::families::leftovers::TECHNIQUES,
    super::families::fish::TECHNIQUES,
    super::families::one_digit::TECHNIQUES,
    super::families::wings::TECHNIQUES,
    super::families::colouring::TECHNIQUES,
    super::families::uniqueness::TECHNIQUES,
    super::families::chains::TECHNIQUES,
    super::families::als::TECHNIQUES,
    super::families::impossible::TECHNIQUES,
    super::families::set_logic::TECHNIQUES,
    super::families::exocets::TECHNIQUES,
    super::families::forcing::TECHNIQUES,
];

static CATALOGUE: LazyLock<Vec<&'static Technique>> = LazyLock::new(|| {
    let mut all: Vec<_> = FAMILIES.iter().copied().flatten().collect();
    all.sort_by_key(|technique| technique.difficulty);
    all
});

/// Every technique, simplest first.
pub fn catalogue() -> &'static [&'static Technique] {
    &CATALOGUE
}

/// Every technique that applies to classic Sudoku, simplest first.
pub fn classic_catalogue() -> &'static [&'static Technique] {
    static CLASSIC: LazyLock<Vec<&'static Technique>> =
        LazyLock::new(|| catalogue().iter().copied().filter(|it| !it.needs.is_variant()).collect());
    &CLASSIC
}

/// The technique with this id.
pub fn technique(id: &str) -> Option<&'static Technique> {
    catalogue().iter().copied().find(|technique| technique.id == id)
}

/// The technique whose name a step bears. A plain argument has none.
pub fn technique_of(step: &Step) -> Option<&'static Technique> {
    technique(step.technique())
}

/// Lets a proved step keep the name of its technique only if that technique recognises it in
/// `position`. Otherwise it counts as a plain argument, and keeps all that it stores.
pub fn confirm_name(position: &Position, step: &mut Step) {
    let claimed = technique(&step.technique);
    step.is_plain = claimed.and_then(|claimed| claimed.recognise(position, step)).is_none();
}

/// A proved step under the name of its own technique if that recognises it in `position`, or else
/// of the simplest that does, or else as a plain argument.
pub fn renamed(position: &Position, step: Step) -> Step {
    let mut in_turn = technique_of(&step).into_iter().chain(catalogue().iter().copied());
    match in_turn.find(|technique| technique.recognise(position, &step).is_some()) {
        Some(technique) => technique.name_step(step),
        None => Step { is_plain: true, ..step },
    }
}

/// A step that was found in a later position, with all that its pattern removes in this one.
pub fn in_full(position: &Position, step: Step, unique: Option<&Unique>) -> Step {
    let view = view_for(position, &step);
    let remove = pattern_of(position, &step).map(|pattern| pattern.full_step(&view).remove);
    let fuller = remove.filter(|remove| step.place.is_empty() && remove.len() > step.remove.len());
    let fuller = fuller.map(|remove| Step { remove, ..step.clone() });
    fuller.filter(|fuller| check(fuller, position, unique).is_ok()).unwrap_or(step)
}

pub fn name_of(step: &Step) -> Text {
    match technique_of(step) {
        Some(known) => Text::of(&known),
        None if step.is_own => "Own argument".into(),
        None => "Plain argument".into(),
    }
}

pub fn is_single(step: &Step) -> bool {
    technique_of(step).is_some_and(|technique| technique.family == Family::Singles)
}

/// How hard a step is, unless it is a plain argument.
pub fn difficulty(step: &Step) -> Option<Difficulty> {
    Some(technique_of(step)?.difficulty_of(step))
}

fn pattern_of(position: &Position, step: &Step) -> Recognised {
    technique_of(step)?.recognise(position, step)
}

fn view_for<'a>(position: &'a Position, step: &Step) -> Cow<'a, Position> {
    let view = (!position.is_classic()).then(|| technique_of(step)?.view_of(position));
    view.flatten().unwrap_or(Cow::Borrowed(position))
}

fn name_as(pattern: &Recognised, step: &Step) -> Text {
    pattern.as_ref().and_then(|it| it.finer_name()).map_or_else(|| name_of(step), Text::from)
}

/// The finest usual name of a step that applies to `position`, such as M-Wing for a chain.
pub fn finest_name(position: &Position, step: &Step) -> Text {
    name_as(&pattern_of(position, step), step)
}

/// Where a person would begin to look for a large pattern, such as at the base of an exocet.
pub fn starting_cells(position: &Position, step: &Step) -> Option<CellSet> {
    pattern_of(position, step)?.starting_cells(position)
}

/// Tells a step that applies to `position`: as its technique's pattern, or else from its premises.
pub fn explain(position: &Position, step: &Step, with_pictures: bool) -> Explanation {
    let mut out = ExplanationBuilder::new(with_pictures);
    let pattern = pattern_of(position, step);
    match &pattern {
        Some(pattern) => pattern.tell(&view_for(position, step), step, &mut out),
        None if tell_written(position, step, &mut out) => {}
        None => explain_from_premises(position, step, &mut out),
    }
    Explanation { name: name_as(&pattern, step), ..out.finish() }
}

/// Notation longer than this gives way to the headline in a summary.
const MAX_SUMMARY: usize = 400;

/// A step in one line, as experts write it. Its cells stay packed in every wording.
pub fn summary(step: &Step, told: &Explanation) -> Text {
    let line = told.notation.as_ref().map(Notation::line);
    let argument = line.filter(|line| line.as_str().len() <= MAX_SUMMARY);
    written(step, told, argument.as_ref().unwrap_or(&told.headline), " ")
}

/// The paragraphs that let the last picture of a step stand alone: its notation and its gist.
pub fn caption(step: &Step, told: &Explanation) -> [Text; 2] {
    [summary(step, told), told.gist.clone()]
}

/// The summary with all of its notation, and a line for each branch if there are several.
pub fn in_notation(step: &Step, told: &Explanation) -> Text {
    match told.notation.as_ref().map(Notation::branches) {
        None => summary(step, told),
        Some([only]) => written(step, told, only, " "),
        Some(branches) => written(step, told, &words::joined(branches, "\n"), "\n"),
    }
}

fn written(step: &Step, told: &Explanation, argument: &Text, gap: &str) -> Text {
    let result = if step.is_idle() {
        Text::default()
    } else {
        text!("{gap}=> {result}", gap, result = words::result(step))
    };
    text!("{name}:{gap}{argument}{result}", name = told.name, gap, argument, result).kept_packed()
}
