//! Looking for naked and hidden subsets.

use std::cmp::Reverse;

use super::figure::{FalseLead, Figure, Focus};
use super::phrases::{
    Flaw, commonest, idle, mildest, no_common_house, only_cells, pattern, spoiled, spoils,
    whole_cells, wrong_count,
};
use crate::board::{CellSet, DigitSet, House, Position, Premise, combinations};
use crate::explain::words::{and, capital, number, or, plural};
use crate::explain::{Beat, Role, Scene, text};
use crate::proof::Step;
use crate::techniques::finding::locked_sets::View;

pub struct SubsetFigure {
    pub view: View,
    pub size: usize,
}

impl SubsetFigure {
    fn short_cells(&self, position: &Position, house: House) -> CellSet {
        house
            .cells(position.rules())
            .filter(|cell| (2..=self.size).contains(&position.digits(cell).len()))
    }

    fn scarce_digits(&self, position: &Position, house: House) -> DigitSet {
        DigitSet::ALL.filter(|it| (2..=self.size).contains(&position.places_in(it, house).len()))
    }

    fn naked_flaw(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let digits = position.digits_in(cells);
        let size = number(self.size);
        let kept = commonest(position, cells, self.size);
        let scene = pattern(position, cells, kept);
        let extra = position.among(cells, digits - kept);
        if extra.is_empty() {
            let why = text!(
                "no other cell of {houses} has {digits}",
                houses = or(cells.shared_houses(position.rules())),
                digits = or(digits)
            );
            return View::Naked
                .removals(position, cells, digits)
                .is_empty()
                .then(|| idle(scene, why));
        }
        let sentence = text!(
            "These {size} cells hold {count} digits between them ({digits}), and it takes just \
             {size}. {spoils}",
            size,
            count = number(digits.len()),
            digits = and(digits),
            spoils = spoils(extra)
        );
        Some(Beat::new(sentence, spoiled(scene, extra)))
    }

    fn hidden_flaw(
        position: &Position,
        house: House,
        cells: CellSet,
        digits: DigitSet,
    ) -> Option<Flaw> {
        let outside = position.among(house.cells(position.rules()) - cells, digits);
        let scene = pattern(position, cells, digits).with_houses(house, Role::Pattern);
        if outside.is_empty() {
            let why = text!("these cells hold nothing but {digits}", digits = and(digits));
            return (position.digits_in(cells) == digits).then(|| Flaw::new(0, idle(scene, why)));
        }
        let sentence = text!(
            "{digits} would have to fit nowhere else in {house}. {spoils}",
            digits = and(digits),
            house,
            spoils = spoils(outside)
        );
        Some(Flaw::new(outside.len(), Beat::new(sentence, spoiled(scene, outside))))
    }
}

impl Focus for House {
    fn in_turn(position: &Position) -> Vec<House> {
        let mut houses = Vec::from_iter(position.rules().houses().iter());
        // A house with about six gaps has room for a subset, and is quick to look through.
        houses.sort_by_key(|house| {
            (house.cells(position.rules()) & position.open()).len().abs_diff(6)
        });
        houses
    }

    fn of(position: &Position, step: &Step) -> Option<House> {
        if let Some(&Premise::Digit(_, house)) = step.premises.first() {
            return Some(house);
        }
        let shared = step.pattern_cells(position).shared_houses(position.rules());
        shared.iter().find(|house| house.cells(position.rules()).intersects(step.removed().cells()))
    }
}

impl Figure for SubsetFigure {
    type Focus = House;

    fn look(&self, position: &Position, house: House) -> Beat {
        let count = (house.cells(position.rules()) & position.open()).len();
        let sentence = text!(
            "A [subset] lies in one [house], so take the houses one at a time. {house} has \
             {count} empty {cells}.",
            house = capital(house),
            count = number(count),
            cells = plural(count, "cell", "cells")
        );
        Beat::new(
            sentence,
            only_cells(position, house.cells(position.rules())).with_houses(house, Role::Pattern),
        )
    }

    fn sieve(&self, position: &Position, house: House) -> Beat {
        let size = number(self.size);
        let (rule, left, shown) = match self.view {
            View::Naked => {
                let cells = self.short_cells(position, house);
                let rule =
                    text!("A cell with more than {size} [candidates] cannot take part.", size);
                (rule, and(cells), position.among(cells, DigitSet::ALL))
            }
            View::Hidden => {
                let digits = self.scarce_digits(position, house);
                let rule = text!(
                    "Count the places of each digit. One with more than {size} cannot take part.",
                    size
                );
                (rule, and(digits), position.among(house.cells(position.rules()), digits))
            }
        };
        let left = if left.is_empty() { "nothing".into() } else { left };
        let mut scene = Scene::showing(position, shown).with_houses(house, Role::Pattern);
        scene.label_houses(Role::Pattern, "look here");
        Beat::new(text!("{rule} In {house}, that leaves {left}.", rule, house, left), scene)
    }

    fn lead(&self, position: &Position, house: House) -> Option<FalseLead> {
        let (sentence, scene, fails) = match self.view {
            View::Naked => {
                let cells = combinations(self.short_cells(position, house), self.size)
                    .find(|&cells| position.digits_in(cells).len() == self.size + 1)?;
                let sentence = text!(
                    "{cells} look promising. Count their digits together.",
                    cells = and(cells)
                );
                (sentence, whole_cells(position, cells), self.naked_flaw(position, cells)?)
            }
            View::Hidden => {
                let places = |digits| position.among(house.cells(position.rules()), digits);
                let digits = combinations(self.scarce_digits(position, house), self.size)
                    .find(|&digits| places(digits).cells().len() == self.size + 1)?;
                let mut cells = Vec::from_iter(places(digits).cells());
                cells.sort_by_key(|&cell| Reverse(places(digits).at(cell).len()));
                let cells = cells.into_iter().take(self.size).collect();
                let sentence = text!(
                    "Do {digits} fit only {cells}?",
                    digits = and(digits),
                    cells = and(cells)
                );
                let fails = Self::hidden_flaw(position, house, cells, digits)?.objection;
                (sentence, pattern(position, cells, digits), fails)
            }
        };
        Some(FalseLead {
            tried: Beat::new(sentence, scene.with_houses(house, Role::Pattern)),
            fails,
        })
    }

    fn find(&self, position: &Position, step: &Step, house: House) -> Vec<Beat> {
        let cells = step.pattern_cells(position);
        let size = number(self.size);
        let digits = match self.view {
            View::Naked => position.digits_in(cells),
            View::Hidden => step.premise_digits(),
        };
        let sentence = match self.view {
            View::Naked => text!(
                "{cells} hold only {digits} between them: {size} cells, {size} digits.",
                cells = and(cells),
                digits = and(digits),
                size
            ),
            View::Hidden => text!(
                "{digits} fit only {cells} between them: {size} digits, {size} cells.",
                digits = and(digits),
                cells = and(cells),
                size
            ),
        };
        let scene = pattern(position, cells, digits).with_houses(house, Role::Pattern);
        vec![Beat::new(sentence, scene)]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let in_house = |house: House| {
            let mut digits = Vec::from_iter(position.digits_in(cells));
            digits.sort_by_key(|&digit| (position.places_in(digit, house) - cells).len());
            Self::hidden_flaw(position, house, cells, digits.into_iter().take(self.size).collect())
        };
        wrong_count(cells, self.size).or_else(|| no_common_house(cells, position.rules())).or_else(
            || match self.view {
                View::Naked => self.naked_flaw(position, cells),
                View::Hidden => mildest(cells.shared_houses(position.rules()).iter().map(in_house)),
            },
        )
    }
}
