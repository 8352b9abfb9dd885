//! Gathers a list of truths or links into the few groups in which a person would name them.

use crate::board::{CLASSIC, CellSet, Digit, DigitSet, House, HouseSet, Premise};

pub fn cells_of(premises: &[Premise]) -> CellSet {
    premises
        .iter()
        .filter(|it| matches!(it, Premise::Cell(_)))
        .map(|it| it.cells(&CLASSIC))
        .collect()
}

/// The digits that these premises have in one house.
pub fn digits_in(premises: &[Premise], house: House) -> DigitSet {
    DigitSet::ALL.filter(|digit| premises.contains(&Premise::Digit(digit, house)))
}

fn houses_of(premises: &[Premise], digit: Digit) -> HouseSet {
    let house = |premise: &Premise| match *premise {
        Premise::Digit(of, house) if of == digit => Some(house),
        _ => None,
    };
    premises.iter().filter_map(house).collect()
}

/// The digits that have the same houses, with those houses.
pub fn by_houses(premises: &[Premise]) -> Vec<(DigitSet, HouseSet)> {
    let mut groups: Vec<(DigitSet, HouseSet)> = Vec::new();
    for digit in Digit::all() {
        let own = houses_of(premises, digit);
        if let Some((digits, _)) = groups.iter_mut().find(|(_, houses)| *houses == own) {
            digits.insert(digit);
        } else if !own.is_empty() {
            groups.push((digit.into(), own));
        }
    }
    groups
}
