//! Why a link does not hold, in the words that someone who drew it needs.

use super::ground::{Clues, DeadlyTest};
use super::statement::Statement;
use crate::board::{
    CLASSIC, Candidate, CandidateSet, CellSet, DigitSet, HouseSet, Position, Rules,
};
use crate::explain::eureka::syntax::Basis;
use crate::explain::words::{and, houses, number, or};
use crate::explain::{Text, text};
use crate::proof::ProofError;

#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    /// It is worded to follow a colon.
    pub why: Text,
    /// The candidates that spoil the link.
    pub spoilers: Box<CandidateSet>,
}

impl From<Text> for Objection {
    fn from(why: Text) -> Self {
        Self { why, spoilers: Box::default() }
    }
}

impl From<&str> for Objection {
    fn from(why: &str) -> Self {
        Text::from(why).into()
    }
}

/// None of these is a candidate.
pub fn to_node(position: &Position, written: CandidateSet) -> Objection {
    let cells = written.cells();
    let digits = or(written.digits());
    match cells.single().map(|cell| (cell, position.digit(cell))) {
        Some((cell, Some(digit))) => text!("{cell} is already filled with {digit}", cell, digit),
        Some((cell, None)) => text!("{cell} has no {digits}", cell, digits),
        None => text!("there is no {digits} in {cells}", digits, cells = or(cells)),
    }
    .into()
}

/// All of these candidates could be false.
pub fn to_one_of(
    position: &Position,
    any: CandidateSet,
    Clues { set, basis }: Clues,
    is_deadly: DeadlyTest,
) -> Objection {
    let cells = any.cells();
    let is_pair = any.len() == 2;
    let (why, spoilers) = match (basis, cells.single(), any.digits().single()) {
        (Some(Basis::Rectangle(pattern)), ..) => {
            return to_rectangle(position, any, pattern, is_deadly);
        }
        (Some(Basis::Fish { base, cover }), _, Some(digit)) => {
            let fins = position
                .among(base.cells(position.rules()) - cover.cells(position.rules()), digit)
                - any;
            let base = houses(base);
            let why = if fins.is_empty() {
                text!("{base} could have their {digit} elsewhere", base, digit)
            } else {
                text!(
                    "{base} could have their {digit} in {cells}",
                    base,
                    digit,
                    cells = or(fins.cells())
                )
            };
            (why, fins)
        }
        (Some(Basis::Impossible(cells)), ..) => {
            return text!("{cells} could be filled without it", cells = and(cells)).into();
        }
        (Some(Basis::Unnamed), ..) => {
            return "it rests on a pattern, and none that gives it was found".into();
        }
        _ if set.has_several() => return to_set(position, any, set),
        (_, Some(cell), _) => {
            let others = position.among(cell, DigitSet::ALL) - any;
            (text!("{cell} could also be {digits}", cell, digits = or(others.digits())), others)
        }
        (_, _, Some(digit)) => {
            let others = |house| (house, position.places_in(digit, house) - cells);
            let closest = cells
                .shared_houses(position.rules())
                .iter()
                .map(others)
                .min_by_key(|it| it.1.len());
            let Some((house, others)) = closest else {
                return text!("{cells} do not share a row, a column or a box", cells = and(cells))
                    .into();
            };
            let why = match others.single() {
                Some(other) if is_pair => {
                    text!("{house} has a third {digit}, in {other}", house, digit, other)
                }
                _ => text!(
                    "{house} also has {digit} in {others}",
                    house,
                    digit,
                    others = and(others)
                ),
            };
            (why, CandidateSet::of(others, digit))
        }
        _ => {
            let why = "its ends differ in both digit and cell, and no [almost locked set] has just \
                       these places for the two digits";
            return Text::with_terms(why).into();
        }
    };
    Objection { why, spoilers: Box::new(spoilers) }
}

fn to_set(position: &Position, any: CandidateSet, set: CellSet) -> Objection {
    let cells = set & position.open();
    let digits = position.digits_in(set);
    if cells.shared_houses(position.rules()).is_empty() {
        return text!("{cells} do not lie in one row, column or box", cells = and(cells)).into();
    }
    let why = text!(
        "{cells} have {digit_count} digits ({digits}) for {cell_count} cells, so they could do \
         without {ends}",
        cells = and(cells),
        digit_count = number(digits.len()),
        digits = and(digits),
        cell_count = number(cells.len()),
        ends = and(any.digits())
    );
    Objection { why, spoilers: Box::new(position.among(cells, digits) - any) }
}

fn to_rectangle(
    position: &Position,
    any: CandidateSet,
    pattern: CandidateSet,
    is_deadly: DeadlyTest,
) -> Objection {
    let spoilers = position.among(pattern.cells(), DigitSet::ALL) - pattern - any;
    match is_deadly(pattern) {
        Err(ProofError::NotUnique) => "it needs a puzzle that is known to have one solution".into(),
        Err(_) => to_deadly(pattern).into(),
        Ok(()) if spoilers.is_empty() => "the rectangle does not give it".into(),
        Ok(()) => {
            let ways = or(spoilers.iter().map(in_cell));
            Objection {
                why: text!("the rectangle could also be broken by {ways}", ways),
                spoilers: spoilers.into(),
            }
        }
    }
}

/// The digits could not change places in these cells.
pub fn to_deadly(pattern: CandidateSet) -> Text {
    let cells = pattern.cells();
    let digits = and(pattern.digits());
    if cells.len() == 4
        && HouseSet::from_iter(cells.iter().map(|cell| cell.box_(&CLASSIC))).len() == 4
    {
        return text!(
            "{digits} in {cells} are no [deadly pattern], because these cells lie in four boxes",
            digits,
            cells = and(cells)
        );
    }
    text!("{digits} in {cells} are no [deadly pattern]", digits, cells = and(cells))
}

fn in_cell(at: Candidate) -> Text {
    text!("{digit} in {cell}", digit = at.digit, cell = at.cell)
}

/// The two could both be true.
pub fn to_exclusion(from: &Statement, to: &Statement, rules: &Rules) -> Objection {
    let Some((own, other)) = from.any_of().zip(to.any_of()) else {
        return "both of its ends could be true".into();
    };
    let mut pairs = own.iter().flat_map(|a| other.iter().map(move |b| (a, b)));
    let Some((a, b)) = pairs.find(|&(a, b)| !a.clashes_with(b, rules)) else {
        return "it is too large to check".into();
    };
    let why = if a == b {
        text!("{candidate} belongs to both of its ends", candidate = in_cell(a))
    } else if a.digit == b.digit {
        text!(
            "{one} does not [see] {other}, so both could be {digit}",
            one = a.cell,
            other = b.cell,
            digit = a.digit
        )
    } else {
        text!("{one} and {other} could both be true", one = in_cell(a), other = in_cell(b))
    };
    let is_among_others = own.len() + other.len() > 2;
    let spoilers =
        if is_among_others { CandidateSet::from_iter([a, b]) } else { CandidateSet::EMPTY };
    Objection { why, spoilers: Box::new(spoilers) }
}
