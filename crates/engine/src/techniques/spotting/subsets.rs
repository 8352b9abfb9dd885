//! Looking for naked and hidden subsets.

use std::cmp::Reverse;

use super::figure::{Figure, Focus, Lead};
use super::phrases::{
    commonest, idle, mildest, no_common_house, only_cells, pattern, spoiled, spoils, whole_cells,
    wrong_count,
};
use crate::board::{CellSet, DigitSet, House, Position, Premise, combinations};
use crate::explain::words::{and, capital, number, or, plural};
use crate::explain::{Beat, Role, Scene, text};
use crate::proof::Step;
use crate::techniques::finding::locked_sets::View;

pub struct SubsetFigure(pub View, pub usize);

impl SubsetFigure {
    fn short_cells(&self, position: &Position, house: House) -> CellSet {
        house.cells().filter(|cell| (2..=self.1).contains(&position.digits(cell).len()))
    }

    fn scarce_digits(&self, position: &Position, house: House) -> DigitSet {
        DigitSet::ALL.filter(|it| (2..=self.1).contains(&position.places_in(it, house).len()))
    }

    fn naked_flaw(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let (digits, size) = (position.digits_in(cells), number(self.1));
        let kept = commonest(position, cells, self.1);
        let (scene, extra) = (pattern(position, cells, kept), position.among(cells, digits - kept));
        if extra.is_empty() {
            let why = text!("no other cell of {} has {}", or(cells.shared_houses()), or(digits));
            return View::Naked
                .removals(position, cells, digits)
                .is_empty()
                .then(|| idle(scene, why));
        }
        let sentence = text!(
            "These {} cells hold {} digits between them ({}), and it takes just {}. {}",
            size,
            number(digits.len()),
            and(digits),
            size,
            spoils(extra)
        );
        Some(Beat::new(sentence, spoiled(scene, extra)))
    }

    fn hidden_flaw(
        position: &Position,
        house: House,
        cells: CellSet,
        digits: DigitSet,
    ) -> Option<(usize, Beat)> {
        let outside = position.among(house.cells() - cells, digits);
        let scene = pattern(position, cells, digits).with_houses(house, Role::Pattern);
        if outside.is_empty() {
            let why = text!("these cells hold nothing but {}", and(digits));
            return (position.digits_in(cells) == digits).then(|| (0, idle(scene, why)));
        }
        let sentence = text!(
            "{} would have to fit nowhere else in {}. {}",
            and(digits),
            house,
            spoils(outside)
        );
        Some((outside.len(), Beat::new(sentence, spoiled(scene, outside))))
    }
}

impl Focus for House {
    fn in_turn(position: &Position) -> Vec<House> {
        let mut houses = Vec::from_iter(House::all());
        // A house with about six gaps has room for a subset, and is quick to look through.
        houses.sort_by_key(|house| (house.cells() & position.open()).len().abs_diff(6));
        houses
    }

    fn of(position: &Position, step: &Step) -> Option<House> {
        if let Some(&Premise::Digit(_, house)) = step.premises.first() {
            return Some(house);
        }
        let shared = step.pattern_cells(position).shared_houses();
        shared.iter().find(|house| house.cells().intersects(step.removed().cells()))
    }
}

impl Figure for SubsetFigure {
    type Focus = House;

    fn look(&self, position: &Position, house: House) -> Beat {
        let count = (house.cells() & position.open()).len();
        let sentence = text!(
            "A [subset] lies in one [house], so take the houses one at a time. {} has {} empty {}.",
            capital(house),
            number(count),
            plural(count, "cell", "cells")
        );
        Beat::new(sentence, only_cells(position, house.cells()).with_houses(house, Role::Pattern))
    }

    fn sieve(&self, position: &Position, house: House) -> Beat {
        let size = number(self.1);
        let (rule, left, shown) = match self.0 {
            View::Naked => {
                let cells = self.short_cells(position, house);
                let rule = text!("A cell with more than {} [candidates] cannot take part.", size);
                (rule, and(cells), position.among(cells, DigitSet::ALL))
            }
            View::Hidden => {
                let digits = self.scarce_digits(position, house);
                let rule = text!(
                    "Count the places of each digit. One with more than {} cannot take part.",
                    size
                );
                (rule, and(digits), position.among(house.cells(), digits))
            }
        };
        let left = if left.is_empty() { "nothing".into() } else { left };
        let scene = Scene::showing(position, shown).with_houses(house, Role::Pattern);
        Beat::new(text!("{} That leaves {}.", rule, left), scene)
    }

    fn lead(&self, position: &Position, house: House) -> Option<Lead> {
        let (sentence, scene, fails) = match self.0 {
            View::Naked => {
                let cells = combinations(self.short_cells(position, house), self.1)
                    .find(|&cells| position.digits_in(cells).len() == self.1 + 1)?;
                let sentence = text!("{} look alike. Count their digits together.", and(cells));
                (sentence, whole_cells(position, cells), self.naked_flaw(position, cells)?)
            }
            View::Hidden => {
                let places = |digits| position.among(house.cells(), digits);
                let digits = combinations(self.scarce_digits(position, house), self.1)
                    .find(|&digits| places(digits).cells().len() == self.1 + 1)?;
                let mut cells = Vec::from_iter(places(digits).cells());
                cells.sort_by_key(|&cell| Reverse(places(digits).at(cell).len()));
                let cells = cells.into_iter().take(self.1).collect();
                let sentence = text!("Do {} fit only {}?", and(digits), and(cells));
                let (_, fails) = Self::hidden_flaw(position, house, cells, digits)?;
                (sentence, pattern(position, cells, digits), fails)
            }
        };
        Some(Lead { tried: Beat::new(sentence, scene.with_houses(house, Role::Pattern)), fails })
    }

    fn find(&self, position: &Position, step: &Step, house: House) -> Vec<Beat> {
        let (cells, size) = (step.pattern_cells(position), number(self.1));
        let (digits, sentence) = match self.0 {
            View::Naked => {
                let digits = position.digits_in(cells);
                let held = text!("{} hold only {} between them", and(cells), and(digits));
                (digits, text!("{}: {} cells, {} digits.", held, size, size))
            }
            View::Hidden => {
                let digits = step.premise_digits();
                let held = text!("{} fit only {} between them", and(digits), and(cells));
                (digits, text!("{}: {} digits, {} cells.", held, size, size))
            }
        };
        let scene = pattern(position, cells, digits).with_houses(house, Role::Pattern);
        vec![Beat::new(sentence, scene)]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let in_house = |house: House| {
            let mut digits = Vec::from_iter(position.digits_in(cells));
            digits.sort_by_key(|&digit| (position.places_in(digit, house) - cells).len());
            Self::hidden_flaw(position, house, cells, digits.into_iter().take(self.1).collect())
        };
        wrong_count(cells, self.1).or_else(|| no_common_house(cells)).or_else(|| match self.0 {
            View::Naked => self.naked_flaw(position, cells),
            View::Hidden => mildest(cells.shared_houses().iter().map(in_house)),
        })
    }
}
