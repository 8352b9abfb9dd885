//! Looking for singles.

use super::figure::{FalseLead, Figure};
use super::phrases::{
    PlacesOf, WholeBoard, only_cells, pattern, spoiled, whole_cells, wrong_count,
};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, House, HouseSet};
use crate::board::{Position, Premise};
use crate::explain::words::{and, capital, number, or, plural};
use crate::explain::{Beat, Role, Scene, text};
use crate::proof::Step;

fn gaps(position: &Position, house: House) -> CellSet {
    house.cells(position.rules()) & position.open()
}

fn fullest_house(position: &Position, cell: Cell) -> House {
    cell.houses(position.rules()).min_by_key(|&it| gaps(position, it).len()).unwrap_or(cell.row())
}

/// A lone square.
pub struct LastGap;

impl Figure for LastGap {
    type Focus = WholeBoard;

    fn look(&self, position: &Position, _: WholeBoard) -> Beat {
        let sentence = "Look where the board is fullest, and count the gaps in each row, column \
                        and box. The digits do not matter yet.";
        Beat::new(sentence.into(), only_cells(position, CellSet::EMPTY))
    }

    fn sieve(&self, position: &Position, _: WholeBoard) -> Beat {
        let nearly_full = HouseSet::ALL.filter(|it| matches!(gaps(position, it).len(), 1 | 2));
        let sentence = if nearly_full.is_empty() {
            text!(
                "A [house] with three gaps or more can be passed at a glance. Here that leaves no \
                 gap to look at."
            )
        } else {
            text!(
                "A [house] with three gaps or more can be passed at a glance. That leaves these \
                 gaps."
            )
        };
        let left = nearly_full.cells(position.rules()) & position.open();
        Beat::new(sentence, only_cells(position, CellSet::EMPTY).with_cells(left, Role::Pattern))
    }

    fn lead(&self, position: &Position, _: WholeBoard) -> Option<FalseLead> {
        let count = |&cell: &Cell| gaps(position, fullest_house(position, cell)).len();
        let cell = position.open().iter().filter(|it| count(it) > 1).min_by_key(count)?;
        let scene = Scene::default().with_cells(cell, Role::Pattern);
        let tried = Beat::new(text!("Is {cell} the last gap of anything?", cell), scene);
        Some(FalseLead { tried, fails: self.objection(position, cell.into())? })
    }

    fn find(&self, position: &Position, step: &Step, _: WholeBoard) -> Vec<Beat> {
        let found = |&Candidate { cell, digit }: &Candidate| {
            let house = fullest_house(position, cell);
            let sentence = text!(
                "{house} has one gap, {cell}. Count from 1 to 9 to see what it lacks: {digit}.",
                house = capital(house),
                cell,
                digit
            );
            let scene = Scene::default().with_houses(house, Role::Pattern);
            Beat::new(sentence, scene.with_cells(cell, Role::Pattern))
        };
        step.place.iter().map(found).collect()
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let Some(cell) = cells.single() else { return wrong_count(cells, 1) };
        let house = fullest_house(position, cell);
        let others = gaps(position, house) - cells;
        if others.is_empty() {
            return None;
        }
        let sentence = text!(
            "{cell} is not the last gap of any [house]. The fullest of its three, {house}, also \
             has {others} empty.",
            cell,
            house,
            others = and(others)
        );
        let scene = Scene::default().with_houses(house, Role::Pattern);
        let scene = scene.with_cells(cell, Role::Pattern).with_cells(others, Role::Exception);
        Some(Beat::new(sentence, scene))
    }
}

/// A hidden single.
pub struct LastPlace;

impl Figure for LastPlace {
    type Focus = PlacesOf;

    fn look(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Beat {
        let holders = position.holders(digit);
        let sentence = text!(
            "Take one digit at a time. The more often it is on the board, the better the odds. \
             {digit} stands in {count} {cells} so far.",
            digit,
            count = number(holders.len()),
            cells = plural(holders.len(), "cell", "cells")
        );
        Beat::new(
            sentence,
            only_cells(position, CellSet::EMPTY)
                .with_cells(holders, Role::Cause)
                .with_label(Role::Cause, "has the digit"),
        )
    }

    fn sieve(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Beat {
        let sentence = text!(
            "Each {digit} closes its row, its column and its box to any other. Only the marked \
             cells can still take one.",
            digit
        );
        let scene = PlacesOf(digit)
            .scene(position)
            .with_cells(position.holders(digit), Role::Cause)
            .with_label(Role::Cause, "has the digit");
        Beat::new(sentence, scene.with_marks(position.among(CellSet::ALL, digit), Role::Pattern))
    }

    fn lead(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Option<FalseLead> {
        let count = |&house: &House| position.places_in(digit, house).len();
        let house = position.rules().boxes_first().filter(|it| count(it) > 1).min_by_key(count)?;
        let places = position.places_in(digit, house);
        let scene = Scene::default().with_houses(house, Role::Pattern);
        let asked = text!(
            "{house} still needs its {digit}. Where can it go?",
            house = capital(house),
            digit
        );
        let answer = text!(
            "In {places}. That is {count} places, and nothing yet says which, so leave it and go \
             on.",
            places = or(places),
            count = number(places.len())
        );
        let first = places.first()?;
        let shown = pattern(position, first.into(), digit).with_houses(house, Role::Pattern);
        let shown = spoiled(shown, CandidateSet::of(places.without(first), digit));
        Some(FalseLead { tried: Beat::new(asked, scene), fails: Beat::new(answer, shown) })
    }

    fn find(&self, position: &Position, step: &Step, PlacesOf(digit): PlacesOf) -> Vec<Beat> {
        let &[Premise::Digit(_, house)] = &step.premises[..] else { return Vec::new() };
        let place = position.places_in(digit, house);
        let sentence = text!(
            "{house} needs its {digit} too, and has one place: {place}.",
            house,
            digit,
            place = and(place)
        );
        let scene = pattern(position, place, digit).with_houses(house, Role::Pattern);
        vec![Beat::new(capital(sentence), scene)]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let Some(cell) = cells.single() else { return wrong_count(cells, 1) };
        let in_houses =
            |digit: Digit| cell.houses(position.rules()).map(move |house| (digit, house));
        let others = |(digit, house)| position.places_in(digit, house) - cells;
        let nearest @ (digit, house) =
            position.digits(cell).iter().flat_map(in_houses).min_by_key(|&it| others(it).len())?;
        let others = others(nearest);
        if others.is_empty() {
            return None;
        }
        let sentence = text!(
            "{cell} is not the only place for any digit. It comes nearest with {digit} in \
             {house}, but that can also go in {others}.",
            cell,
            digit,
            house,
            others = or(others)
        );
        let scene = pattern(position, cells, digit).with_houses(house, Role::Pattern);
        Some(Beat::new(sentence, spoiled(scene, CandidateSet::of(others, digit))))
    }
}

/// A lone single.
pub struct LastCandidate;

impl Figure for LastCandidate {
    type Focus = WholeBoard;

    fn look(&self, _: &Position, _: WholeBoard) -> Beat {
        let sentence = text!(
            "Go cell by cell this time, and not digit by digit. Look only at how many \
             [candidates] each cell has."
        );
        Beat::new(sentence, Scene::default())
    }

    fn sieve(&self, position: &Position, _: WholeBoard) -> Beat {
        let sentence = "Pass over every cell with three or more. The short lists are found where \
                        a well-filled row, column and box meet.";
        let short = position.open().filter(|cell| position.digits(cell).len() < 3);
        Beat::new(sentence.into(), only_cells(position, short))
    }

    fn lead(&self, position: &Position, _: WholeBoard) -> Option<FalseLead> {
        let cell = position.bivalue_cells().first()?;
        let tried = Beat::new(text!("Try {cell}.", cell), whole_cells(position, cell.into()));
        Some(FalseLead { tried, fails: self.objection(position, cell.into())? })
    }

    fn find(&self, position: &Position, step: &Step, _: WholeBoard) -> Vec<Beat> {
        let cell = step.premise_cells();
        let sentence = text!(
            "{cell} has one [candidate] left: {digits}.",
            cell = and(cell),
            digits = position.digits_in(cell)
        );
        vec![Beat::new(sentence, whole_cells(position, cell))]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let Some(cell) = cells.single() else { return wrong_count(cells, 1) };
        let digits = position.digits(cell);
        if !digits.has_several() {
            return None;
        }
        let sentence = text!(
            "{cell} still has {count} [candidates]: it could be {digits}.",
            cell,
            count = number(digits.len()),
            digits = or(digits)
        );
        let scene = Scene::default().with_cells(cell, Role::Pattern);
        Some(Beat::new(sentence, spoiled(scene, CandidateSet::of(cell, digits))))
    }
}
