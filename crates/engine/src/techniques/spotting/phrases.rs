//! What the searches for several figures say and show alike.

use std::cmp::Reverse;

use super::figure::Focus;
use crate::board::{
    CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position, Rules,
};
use crate::explain::words::{and, capital, number, plural};
use crate::explain::{Beat, Link, LinkKind, Phrase, Role, Scene, Text, text};
use crate::proof::Step;

/// All the places of one digit, as the focus of a search.
#[derive(Clone, Copy, PartialEq)]
pub struct PlacesOf(pub Digit);

impl Phrase for PlacesOf {
    fn append_to(&self, text: &mut Text) {
        text.push(text!("the {digit}s", digit = self.0));
    }
}

impl Focus for PlacesOf {
    /// Those with few places first, as they are the quickest to look through.
    fn in_turn(position: &Position) -> Vec<Self> {
        let mut digits = Vec::from_iter(Digit::all().map(Self));
        digits.sort_by_key(|it| (position.places(it.0).len() < 4, position.places(it.0).len()));
        digits
    }

    fn of(_: &Position, step: &Step) -> Option<Self> {
        step.premise_digits().first().map(Self)
    }
}

impl PlacesOf {
    pub fn scene(self, position: &Position) -> Scene {
        Scene::showing(position, position.among(CellSet::ALL, self.0))
    }

    pub fn look(self, position: &Position) -> Beat {
        let sentence = text!(
            "This pattern is made of one digit, so take the digits one at a time and ignore the \
             rest. Here are the places where {digit} can still go.",
            digit = self.0
        );
        Beat::new(sentence, self.scene(position))
    }
}

/// The focus of a search that takes in the whole board at once.
#[derive(Clone, Copy, PartialEq)]
pub struct WholeBoard;

impl Phrase for WholeBoard {
    fn append_to(&self, text: &mut Text) {
        text.push("the whole board");
    }
}

impl Focus for WholeBoard {
    fn in_turn(_: &Position) -> Vec<Self> {
        vec![Self]
    }

    fn of(_: &Position, _: &Step) -> Option<Self> {
        Some(Self)
    }
}

pub fn two_candidate_cells(position: &Position) -> Beat {
    let sentence = text!(
        "This pattern is built on cells with just two [candidates], so look at those and ignore \
         the rest for now."
    );
    Beat::new(sentence, only_cells(position, position.bivalue_cells()))
}

pub fn only_cells(position: &Position, cells: CellSet) -> Scene {
    Scene::showing(position, position.among(cells, DigitSet::ALL))
}

/// These cells as a pattern in these digits.
pub fn pattern(position: &Position, cells: CellSet, digits: impl Into<DigitSet>) -> Scene {
    Scene::default()
        .with_cells(cells, Role::Pattern)
        .with_marks(position.among(cells, digits.into()), Role::Pattern)
}

pub fn whole_cells(position: &Position, cells: CellSet) -> Scene {
    pattern(position, cells, DigitSet::ALL)
}

/// The candidates that spoil a pattern, in cells that are tinted unless they are its own.
pub fn spoiled(scene: Scene, spoilers: CandidateSet) -> Scene {
    let own: CellSet = scene.cells.iter().map(|&(cells, _)| cells).collect();
    scene.with_cells(spoilers.cells() - own, Role::Exception).with_marks(spoilers, Role::Exception)
}

/// An objection to the cells themselves, whatever they hold.
pub fn misplaced(cells: CellSet, sentence: impl Into<Text>) -> Beat {
    Beat::new(sentence.into(), Scene::default().with_cells(cells, Role::Exception))
}

pub fn wrong_count(cells: CellSet, count: usize) -> Option<Beat> {
    let wanted = number(count);
    let marked = number(cells.len());
    let noun = plural(count, "cell", "cells");
    let sentence =
        text!("This pattern has {wanted} {noun}, and you marked {marked}.", wanted, noun, marked);
    (cells.len() != count).then(|| misplaced(cells, sentence))
}

pub fn no_common_house(cells: CellSet, rules: &Rules) -> Option<Beat> {
    let sentence = "These cells do not all lie in one row, column or box.";
    cells.shared_houses(rules).is_empty().then(|| misplaced(cells, sentence))
}

/// The digits that are a candidate in every one of the cells.
pub fn common_digits(position: &Position, cells: CellSet) -> DigitSet {
    cells.iter().fold(position.digits_in(cells), |common, cell| common & position.digits(cell))
}

/// The `count` digits that the most of these cells hold.
pub fn commonest(position: &Position, cells: CellSet, count: usize) -> DigitSet {
    let mut digits = Vec::from_iter(position.digits_in(cells));
    digits.sort_by_key(|&digit| Reverse((position.places(digit) & cells).len()));
    digits.into_iter().take(count).collect()
}

pub fn no_common_digit(position: &Position, cells: CellSet) -> Option<Beat> {
    let digit = commonest(position, cells, 1).first()?;
    let lacking = cells - position.places(digit);
    if lacking.is_empty() {
        return None;
    }
    let sentence = text!(
        "This pattern is about one digit, and these cells have no [candidate] in common: \
         {lacking} {has} no {digit}.",
        lacking = and(lacking),
        has = plural(lacking.len(), "has", "have"),
        digit
    );
    Some(Beat::new(sentence, pattern(position, cells, digit).with_cells(lacking, Role::Exception)))
}

/// `the 5 in r1c2`, or `the 5 in r1c2 and the 7s in r1c3 and r1c4`.
pub fn named(candidates: CandidateSet) -> Text {
    let each = |digit| {
        let cells: CellSet = candidates[digit];
        if cells.has_several() {
            text!("the {digit}s in {cells}", digit, cells = and(cells))
        } else {
            text!("the {digit} in {cells}", digit, cells = and(cells))
        }
    };
    and(candidates.digits().iter().map(each))
}

/// `The 5 in r1c2 spoils it.`
pub fn spoils(candidates: CandidateSet) -> Text {
    let spoilers = capital(named(candidates));
    if candidates.len() == 1 {
        text!("{spoilers} spoils it.", spoilers)
    } else {
        text!("{spoilers} spoil it.", spoilers)
    }
}

/// Each house of these that has just two places for the digit, with those places.
pub fn two_place_houses(
    position: &Position,
    digit: Digit,
    houses: HouseSet,
) -> impl Iterator<Item = (House, [Cell; 2])> {
    houses.iter().filter_map(move |it| Some((it, position.places_in(digit, it).pair()?)))
}

/// Their strong links, with every other candidate set aside.
pub fn links_scene(position: &Position, digit: Digit, houses: HouseSet) -> Scene {
    let mut scene = PlacesOf(digit).scene(position);
    for (_, [a, b]) in two_place_houses(position, digit, houses) {
        scene.guide_by(&[Link::new(a.with(digit), b.with(digit), LinkKind::Strong)]);
    }
    scene
}

/// Of the houses that hold both cells, the one with the fewest other places for the digit, and
/// those places. There are none if the cells are a strong link.
pub fn other_places(position: &Position, digit: Digit, pair: CellSet) -> Option<(House, CellSet)> {
    let others = |house| (house, position.places_in(digit, house) - pair);
    pair.shared_houses(position.rules()).iter().map(others).min_by_key(|(_, others)| others.len())
}

/// Why two cells of a pattern are no strong link.
pub fn not_strong(scene: Scene, digit: Digit, house: House, others: CellSet) -> Beat {
    let sentence = text!(
        "{house} can also take {digit} in {others}. With more than two places it has no [strong \
         link]: ruling out one place would not force another.",
        house = capital(house),
        digit,
        others = and(others)
    );
    let scene = scene.with_houses(house, Role::Pattern);
    Beat::new(sentence, spoiled(scene, CandidateSet::of(others, digit)))
}

/// A lead's shape is right, but it has no target.
pub fn idle(scene: Scene, why: Text) -> Beat {
    Beat::new(text!("That is the right shape, but {why}, so it removes nothing.", why), scene)
}

/// What keeps some cells from being a pattern, when they are read in one way.
pub struct Flaw {
    /// The fewer there are, the likelier it is that this reading was meant.
    pub faults: usize,
    pub objection: Beat,
}

impl Flaw {
    pub fn new(faults: usize, objection: Beat) -> Self {
        Self { faults, objection }
    }
}

/// The objection of the reading that has the fewest faults. A sound reading has none.
pub fn mildest(readings: impl IntoIterator<Item = Option<Flaw>>) -> Option<Beat> {
    let faults = |reading: &Option<Flaw>| reading.as_ref().map(|flaw| flaw.faults);
    let flaw = readings.into_iter().min_by_key(faults)??;
    Some(flaw.objection)
}
