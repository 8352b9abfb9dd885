//! Two houses that each leave a digit two options, where one option of each sees the other.
//!
//! A step's premises are the two houses. Its parts are four groups, in the order of the chain:
//! the first house's far and near end, then the second house's near and far end.

mod wording;

use crate::board::{
    CandidateSet, Cell, CellSet, Digit, House, HouseKind, Position, Premise, Rules,
};
use crate::proof::{Part, Step};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::finding::strong_links::{ConjugatePair, conjugate_house};
use crate::techniques::{Findings, Flow, Search};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurbotShape {
    Skyscraper,
    Kite,
    Turbot,
}

/// A house whose places for the digit are split in two.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Arm {
    house: House,
    /// Sees the other arm's near end.
    near: CellSet,
    far: CellSet,
}

impl Arm {
    fn both_ways(&ConjugatePair { house, cells: [a, b] }: &ConjugatePair) -> [Self; 2] {
        [(a, b), (b, a)].map(|(near, far)| Self { house, near: near.into(), far: far.into() })
    }

    /// Whether it is two single places.
    fn is_pair(self) -> bool {
        self.near.len() == 1 && self.far.len() == 1 && self.near != self.far
    }

    fn cells(self) -> CellSet {
        self.near | self.far
    }
}

/// Whether the near ends see each other, and the arms are apart otherwise.
fn are_joined(a: Arm, b: Arm, rules: &Rules) -> bool {
    !a.cells().intersects(b.cells()) && rules.sight_among(a.near | b.near).is_some()
}

fn targets(position: &Position, digit: Digit, a: Arm, b: Arm) -> CellSet {
    ((a.far | b.far).common_peers(position.rules()) & position.places(digit)) - a.near - b.near
}

fn step(digit: Digit, a: Arm, b: Arm, gone: CellSet) -> Step {
    let premises = [a, b].map(|arm| Premise::Digit(digit, arm.house));
    Step::removing(CandidateSet::of(gone, digit), premises)
        .with_parts([a.far, a.near, b.near, b.far].map(|cells| Part::Group(digit, cells)))
}

/// `None` for arms that do not join, or that make an X-Wing.
fn shape_of(a: Arm, b: Arm, rules: &Rules) -> Option<TurbotShape> {
    use HouseKind::{Box, Column, Row};
    if !are_joined(a, b, rules) {
        return None;
    }
    let joint = (a.near | b.near).shared_houses(rules).first().map(House::kind);
    match (a.house.kind(), joint, b.house.kind()) {
        (Row, Some(joint @ Column), Row) | (Column, Some(joint @ Row), Column) => {
            let level = (a.far | b.far).shared_houses(rules).intersects(joint.houses());
            (!level).then_some(TurbotShape::Skyscraper)
        }
        (Row, Some(Box), Column) | (Column, Some(Box), Row) => Some(TurbotShape::Kite),
        _ => Some(TurbotShape::Turbot),
    }
}

/// The digits that a one-digit pattern could remove somewhere.
pub fn promising_digits(search: &Search) -> impl Iterator<Item = Digit> {
    Digit::all().filter(|&digit| !search.stranded(digit).is_empty())
}

pub fn find(search: &Search, found: &mut Findings, shape: TurbotShape) -> Flow {
    let position = search.position;
    for digit in promising_digits(search) {
        // Two cells that pair up in a line and a box are one link, taken from the line.
        let is_first = |pair: &&ConjugatePair| {
            conjugate_house(position, digit, pair.cells[0], pair.cells[1]) == Some(pair.house)
        };
        let pairs = search.links().pairs(digit).iter().filter(is_first);
        let arms: Vec<_> = pairs.flat_map(Arm::both_ways).collect();
        for (index, &a) in arms.iter().enumerate() {
            search.spend(arms.len() - index)?;
            let seen = a.near.common_peers(position.rules());
            for &b in arms[index + 1..].iter().filter(|b| b.near.is_subset(seen)) {
                let gone = targets(position, digit, a, b);
                // What sees both ends of one arm goes by an intersection alone.
                let needs_both = gone - seen - b.near.common_peers(position.rules());
                if !needs_both.is_empty() && shape_of(a, b, position.rules()) == Some(shape) {
                    found.add(step(digit, a, b, gone))?;
                }
            }
        }
    }
    Flow::Continue(())
}

pub fn find_empty_rectangles(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    for digit in promising_digits(search) {
        let is_line = |pair: &&ConjugatePair| pair.house.kind() != HouseKind::Box;
        for line in search.links().pairs(digit).iter().filter(is_line).flat_map(Arm::both_ways) {
            search.spend(9)?;
            for (corner, target) in corners(position, digit, line) {
                found.add(step(digit, corner, line, target.into()))?;
            }
        }
    }
    Flow::Continue(())
}

/// The boxes whose places lie on two crossing lines, one through the near end of `line`. The
/// other leads to the target, which is level with the far end.
fn corners(position: &Position, digit: Digit, line: Arm) -> impl Iterator<Item = (Arm, Cell)> {
    let [along, across] = match line.house.kind() {
        HouseKind::Row => [Cell::row, Cell::column],
        _ => [Cell::column, Cell::row],
    };
    let level_with = |end: CellSet| {
        end.iter().map(|cell| across(cell).cells(position.rules())).collect::<CellSet>()
    };
    let near_line = level_with(line.near);
    let far_line = level_with(line.far);
    ((far_line & position.places(digit)) - line.far).iter().filter_map(move |target| {
        let house =
            (along(target).cells(position.rules()) & near_line).first()?.box_(position.rules());
        let places = position.places_in(digit, house);
        let far = places & along(target).cells(position.rules());
        let near = places - far;
        let is_bent = !near.is_empty() && near.is_subset(near_line) && !far.is_subset(near_line);
        let is_apart = !target.house_set(position.rules()).contains(house)
            && !house.cells(position.rules()).intersects(line.cells());
        (is_bent && is_apart).then_some((Arm { house, near, far }, target))
    })
}

/// Two arms whose near ends meet.
pub struct Turbot {
    digit: Digit,
    arms: [Arm; 2],
}

impl Turbot {
    fn of_step(position: &Position, step: &Step) -> Option<Self> {
        let &[Premise::Digit(digit, first), Premise::Digit(_, second)] = &step.premises[..] else {
            return None;
        };
        let &[first_far, first_near, second_near, second_far] = &step.parts[..] else {
            return None;
        };
        let end = |part| match part {
            Part::Group(of, cells) if of == digit && !cells.is_empty() => Some(cells),
            _ => None,
        };
        let arm = |house, near, far| {
            let arm = Arm { house, near: end(near)?, far: end(far)? };
            (arm.cells() == position.places_in(digit, house)).then_some(arm)
        };
        let a = arm(first, first_near, first_far)?;
        let b = arm(second, second_near, second_far)?;
        are_joined(a, b, position.rules()).then_some(Self { digit, arms: [a, b] })
    }

    pub fn read(position: &Position, step: &Step, shape: TurbotShape) -> Recognised {
        let turbot @ Self { arms: [a, b], .. } = Self::of_step(position, step)?;
        let fits = a.is_pair() && b.is_pair() && shape_of(a, b, position.rules()) == Some(shape);
        fits.then(|| Box::new(turbot) as _)
    }

    pub fn read_empty_rectangle(position: &Position, step: &Step) -> Recognised {
        let turbot @ Self { digit, arms: [corner, line], .. } = Self::of_step(position, step)?;
        let fits = line.is_pair()
            && line.house.kind() != HouseKind::Box
            && corners(position, digit, line).any(|(known, _)| known == corner);
        fits.then(|| Box::new(turbot) as _)
    }
}
