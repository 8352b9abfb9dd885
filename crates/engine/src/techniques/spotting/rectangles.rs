//! Looking for unique rectangles.

use super::figure::{FalseLead, Figure};
use super::phrases::two_candidate_cells;
use super::phrases::{Flaw, WholeBoard, commonest, idle, mildest, misplaced, only_cells};
use super::phrases::{pattern, spoiled, spoils};
use crate::board::{
    CLASSIC, CandidateSet, Cell, CellSet, DigitSet, House, HouseSet, Position, combinations,
};
use crate::explain::words::{and, or, plural};
use crate::explain::{Beat, Role, Text, text};
use crate::proof::Step;

/// What a rectangle's extra candidates must be like for its type to apply.
#[derive(Clone, Copy, PartialEq)]
pub enum Rectangle {
    OneCorner,
    OneExtraDigit,
    ExtrasInSubset,
    DigitLockedInRoof,
    DigitLockedAllRound,
    Hidden,
}

fn houses_of(cells: CellSet, house: fn(Cell) -> House) -> HouseSet {
    cells.iter().map(house).collect()
}

/// Whether the corners could take just these two digits, one on each diagonal. A corner may have
/// lost the digit that it would not take.
fn can_be_filled(position: &Position, cells: CellSet, digits: DigitSet) -> bool {
    let Some(corner) = cells.first() else { return false };
    let beside =
        (cells & (corner.row().cells(&CLASSIC) | corner.column().cells(&CLASSIC))).without(corner);
    let fits = |one, other| {
        beside.is_subset(position.places(one)) && (cells - beside).is_subset(position.places(other))
    };
    digits.pair().is_some_and(|[a, b]| fits(a, b) || fits(b, a))
}

/// Each rectangle of open cells that has only two digits in one corner, with those digits.
fn rectangles(position: &Position) -> Vec<(CellSet, DigitSet)> {
    let mut found = Vec::new();
    for corner in position.bivalue_cells() {
        let digits = position.digits(corner);
        for opposite in
            position.open() - corner.row().cells(&CLASSIC) - corner.column().cells(&CLASSIC)
        {
            let diagonal = CellSet::of(corner).with(opposite);
            let cells = houses_of(diagonal, Cell::row).cells(&CLASSIC)
                & houses_of(diagonal, Cell::column).cells(&CLASSIC);
            if cells.is_subset(position.open()) && !found.contains(&(cells, digits)) {
                found.push((cells, digits));
            }
        }
    }
    found
}

fn fillable_rectangles(position: &Position) -> impl Iterator<Item = (CellSet, DigitSet)> {
    rectangles(position)
        .into_iter()
        .filter(|&(cells, digits)| can_be_filled(position, cells, digits))
}

impl Rectangle {
    fn needs(self) -> Text {
        match self {
            Self::OneCorner => "only one corner may have extra candidates".into(),
            Self::OneExtraDigit => "the extra candidates must all be the same digit".into(),
            Self::ExtrasInSubset => text!(
                "only two neighbouring corners may have extras, and those must make a [subset] \
                 with other cells"
            ),
            Self::DigitLockedInRoof => text!(
                "only two neighbouring corners may have extras, and a [house] that they share \
                 must have no other place for one of the two digits"
            ),
            Self::DigitLockedAllRound => "only two opposite corners may have extras, and one of \
                the two digits must have no other place in the rectangle's rows or columns"
                .into(),
            Self::Hidden => "one corner must have no extras, and one of the two digits must have \
                no other place in the row and the column of the opposite corner"
                .into(),
        }
    }

    /// The candidates that keep this type from applying.
    fn spoilers(self, position: &Position, cells: CellSet, digits: DigitSet) -> CandidateSet {
        let extras = position.among(cells, !digits);
        let roof = extras.cells();
        let floor = cells - extras.cells();
        let fewest = |options: &mut dyn Iterator<Item = CandidateSet>| {
            options.min_by_key(CandidateSet::len).unwrap_or(extras)
        };
        let elsewhere = |houses: HouseSet| {
            digits.iter().map(move |digit| position.among(houses.cells(&CLASSIC) - cells, digit))
        };
        let is_side = roof.len() == 2 && !roof.shared_houses(&CLASSIC).is_empty();
        match self {
            Self::OneCorner => {
                fewest(&mut roof.iter().map(|it| position.among(cells.without(it), !digits)))
            }
            Self::OneExtraDigit => fewest(
                &mut extras.digits().iter().map(|it| position.among(cells, !digits.with(it))),
            ),
            Self::ExtrasInSubset if is_side => CandidateSet::EMPTY,
            Self::DigitLockedInRoof if is_side => {
                fewest(&mut roof.shared_houses(&CLASSIC).iter().flat_map(|it| elsewhere(it.into())))
            }
            Self::DigitLockedAllRound if roof.len() == 2 && !is_side => {
                let sides = [Cell::row, Cell::column].map(|line| houses_of(cells, line));
                fewest(&mut sides.into_iter().flat_map(elsewhere))
            }
            Self::Hidden => fewest(&mut floor.iter().flat_map(|corner| {
                let opposite =
                    cells - corner.row().cells(&CLASSIC) - corner.column().cells(&CLASSIC);
                elsewhere(houses_of(opposite, Cell::row) | houses_of(opposite, Cell::column))
            })),
            _ => extras,
        }
    }

    fn flaw(self, position: &Position, cells: CellSet, digits: DigitSet) -> Option<Flaw> {
        let scene = pattern(position, cells, digits);
        let boxes = houses_of(cells, |cell| cell.box_(&CLASSIC));
        if boxes.len() == 4 {
            let sentence = text!(
                "These corners lie in four boxes. Swapping {digits} would then change what each \
                 box holds, so the pattern is not [deadly]. It must lie in two.",
                digits = and(digits)
            );
            return Some(Flaw::new(
                2,
                Beat::new(sentence, scene.with_houses(boxes, Role::Exception)),
            ));
        }
        let spoilers = self.spoilers(position, cells, digits);
        let extras = position.among(cells, !digits);
        if !spoilers.is_empty() {
            let sentence = text!(
                "For this type, {needs}. {spoils}",
                needs = self.needs(),
                spoils = spoils(spoilers)
            );
            return Some(Flaw::new(spoilers.len(), Beat::new(sentence, spoiled(scene, spoilers))));
        }
        let targets = position.among(extras.cells().common_peers(&CLASSIC), extras.digits());
        let why = text!(
            "no other {digits} [sees] {cells}",
            digits = or(extras.digits()),
            cells = and(extras.cells())
        );
        (self == Self::OneExtraDigit && targets.is_empty()).then(|| Flaw::new(3, idle(scene, why)))
    }
}

impl Figure for Rectangle {
    type Focus = WholeBoard;

    fn look(&self, position: &Position, _: WholeBoard) -> Beat {
        let sentence = text!(
            "A rectangle shows itself by a corner with just two [candidates], and most often by \
             two such corners side by side. So begin with those cells."
        );
        Beat { text: sentence, ..two_candidate_cells(position) }
    }

    fn sieve(&self, position: &Position, _: WholeBoard) -> Beat {
        let sentence = "From each, look along its row and its column for the same two digits, and \
                        then at the fourth corner. Keep the rectangles whose four corners could \
                        be filled with just those two.";
        let corners = fillable_rectangles(position).map(|(cells, _)| cells).collect();
        Beat::new(sentence.into(), only_cells(position, corners))
    }

    fn lead(&self, position: &Position, _: WholeBoard) -> Option<FalseLead> {
        let flawed = |(cells, digits)| Some((cells, digits, self.flaw(position, cells, digits)?));
        let leads = fillable_rectangles(position).filter_map(flawed);
        let nearest = leads.min_by_key(|(.., flaw)| flaw.faults);
        let lacking = || {
            let objected =
                |(cells, digits)| Some((cells, digits, self.objection(position, cells)?));
            let is_near = |&(cells, digits): &(CellSet, DigitSet)| {
                let holders = cells.filter(|cell| digits.is_subset(position.digits(cell)));
                holders.len() == 3 && !can_be_filled(position, cells, digits)
            };
            rectangles(position).into_iter().filter(is_near).find_map(objected)
        };
        let nearest = nearest.map(|(cells, digits, flaw)| (cells, digits, flaw.objection));
        let (cells, digits, fails) = nearest.or_else(lacking)?;
        let sentence = text!("Try {digits} in {cells}.", digits = and(digits), cells = and(cells));
        Some(FalseLead { tried: Beat::new(sentence, pattern(position, cells, digits)), fails })
    }

    fn find(&self, position: &Position, step: &Step, _: WholeBoard) -> Vec<Beat> {
        let deadly: CandidateSet = step.deadly.iter().copied().collect();
        let cells = deadly.cells();
        let digits = deadly.digits();
        let scene = pattern(position, cells, digits);
        let extras = position.among(cells, !digits);
        let found = text!(
            "{cells} could be filled with just {digits}, and lie in two boxes. That would be \
             [deadly].",
            cells = and(cells),
            digits = and(digits)
        );
        let onward = text!(
            "Now look at the extras: {cells} {has} more. For this type, {needs}. That holds here.",
            cells = and(extras.cells()),
            has = plural(extras.cells().len(), "has", "have"),
            needs = self.needs()
        );
        let whole = scene.clone().with_marks(extras, Role::Exception);
        vec![Beat::new(found, scene), Beat::new(onward, whole)]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let sides = [Cell::row, Cell::column].map(|line| houses_of(cells, line).len());
        if cells.len() != 4 || sides != [2, 2] {
            let sentence = "A rectangle is four cells in two rows and two columns.";
            return (*self != Self::ExtrasInSubset).then(|| misplaced(cells, sentence));
        }
        let pairs = combinations(position.digits_in(cells), 2);
        let fillings = Vec::from_iter(pairs.filter(|&it| can_be_filled(position, cells, it)));
        if fillings.is_empty() {
            let digits = commonest(position, cells, 2);
            let lacking = cells.filter(|cell| !digits.is_subset(position.digits(cell)));
            let sentence = text!(
                "No two digits can fill all four corners: {lacking} {does} not have both {digits}.",
                lacking = and(lacking),
                does = plural(lacking.len(), "does", "do"),
                digits = and(digits)
            );
            let scene = pattern(position, cells, digits).with_cells(lacking, Role::Exception);
            return Some(Beat::new(sentence, scene));
        }
        mildest(fillings.into_iter().map(|digits| self.flaw(position, cells, digits)))
    }
}
