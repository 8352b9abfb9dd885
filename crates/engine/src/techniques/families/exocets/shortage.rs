//! Why some houses cannot each have a digit, from the places that are left to it.

use crate::board::{CLASSIC, CellSet, Digit, House, HouseSet};
use crate::explain::words::{and, houses, number, or};
use crate::explain::{Text, text};
use crate::techniques::Control;
use crate::techniques::families::set_logic::smallest_covers;
use crate::techniques::finding::budget::{Budget, QUICK};
use crate::techniques::finding::templates::one_way;

pub fn fall_short(needy: HouseSet, places: CellSet) -> bool {
    one_way(needy, places, &CLASSIC).is_none()
}

/// Whether no place would serve two of the houses at once.
pub fn are_counted_once(needy: HouseSet, places: CellSet) -> bool {
    places.iter().all(|cell| !(cell.house_set(&CLASSIC) & needy).has_several())
}

/// The smallest sets of houses that hold all the places, if they are fewer than the needy ones.
pub fn covers(needy: HouseSet, places: CellSet) -> Vec<HouseSet> {
    let places = places & needy.cells(&CLASSIC);
    if needy.is_empty() || !are_counted_once(needy, places) {
        return Vec::new();
    }
    smallest_covers(places, needy.len() - 1, &Budget::new(&Control::default(), QUICK))
}

/// A clause that says why the houses fall short, naming no more of them than it takes.
pub fn shortage(digit: Digit, mut needy: HouseSet, places: CellSet) -> Text {
    for house in needy {
        if fall_short(needy.without(house), places) {
            needy.remove(house);
        }
    }
    if let Some(house) = needy.single() {
        return text!("{house} has no place for {digit}", house, digit);
    }
    if let Some(cover) = covers(needy, places).into_iter().min() {
        return text!(
            "{needy} need {count} {digit}s and can get only {fewer}, from {cover}",
            needy = houses(needy),
            count = number(needy.len()),
            digit,
            fewer = number(cover.len()),
            cover = houses(cover)
        );
    }
    let with_places = |house: House| {
        text!("{house} ({places})", house, places = or(places & house.cells(&CLASSIC)))
    };
    text!(
        "{needy} cannot each have a {digit} without a [clash]",
        needy = and(needy.iter().map(with_places)),
        digit
    )
}
