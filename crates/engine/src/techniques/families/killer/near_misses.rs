//! What looks like each killer technique, and why it is not.

use super::caged::Caged;
use super::combinations::{any_of, written};
use super::sums::{OpenSum, SumKind, step_of};
use crate::board::{CandidateSet, Cell, CellSet, DigitSet, House, Position, combinations};
use crate::explain::sums::{equation, giver};
use crate::explain::words::{and, capital, or};
use crate::explain::{Text, text};
use crate::techniques::spotting::{NearMiss, Sieve};

/// The cells of more sums than this would tint the whole board.
const SUMS_SHOWN: usize = 6;

pub const NEARLY_FULL: Sieve = Sieve {
    look: "This pattern lies in one [cage], so take the cages one at a time.",
    pass_over: "Pass over the cages that have three empty cells or more.",
    kept: |position| cages_where(position, |cage| cage.cells.len() < 3),
};
pub const FEW_COMBINATIONS: Sieve = Sieve {
    look: NEARLY_FULL.look,
    pass_over: "A cage with many [combinations] seldom gives anything. Begin with those that have three at most.",
    kept: |position| cages_where(position, |cage| cage.live.len() <= 3),
};
pub const IN_ONE_HOUSE: Sieve = Sieve {
    look: "This pattern compares the [cages] of one [house], so take the houses one at a time.",
    pass_over: "Begin with the cages that lie within one house, and have from two to four [combinations].",
    kept: |position| {
        let is_in_a_house = |cage: &Caged| !cage.cells.shared_houses(position.rules()).is_empty();
        cages_where(position, |cage| is_in_a_house(cage) && (2..=4).contains(&cage.live.len()))
    },
};
pub const FEW_CROSSING: Sieve = Sieve {
    look: "This pattern comes from the [rule of 45], so follow the edges of the boxes, and of runs of rows or columns.",
    pass_over: "An edge that many [cages] cross leaves too many cells. Begin with the edges that leave fewest, such as those round the tinted cells.",
    kept: |position| {
        super::small_sums(position).iter().take(SUMS_SHOWN).map(|open| open.sum.cells()).collect()
    },
};

pub const EXTREME_SUMS: Sieve = Sieve {
    look: "This pattern takes in the whole board, so compare all the [cages] with each other.",
    pass_over: "A middling sum says little. Keep the cages whose digits are mostly high or mostly low.",
    kept: |position| {
        let is_extreme = |cage: &Caged| {
            cage.total.is_some_and(|it| it.abs_diff(5 * cage.cells.len() as u32) >= 3)
        };
        cages_where(position, is_extreme)
    },
};

fn cages_where(position: &Position, test: impl Fn(&Caged) -> bool) -> CellSet {
    Caged::real(position).iter().filter(|cage| test(cage)).map(|cage| cage.cells).collect()
}

/// `The 15 cage at r1c1 can be 69 or 78.`
fn introduced(cage: &Caged, position: &Position) -> Text {
    let name = capital(cage.name(position));
    text!("{name} can be {ways}.", name, ways = any_of(&cage.live))
}

/// The near misses of each cage that has a choice, given why each fails and what spoils it.
fn of_cages(
    position: &Position,
    flaw: impl Fn(&Caged) -> Option<(Text, CandidateSet)>,
) -> Vec<NearMiss> {
    let mut cages = Caged::real(position);
    cages.retain(|cage| cage.cells.has_several());
    cages.sort_by_key(|cage| cage.live.len());
    let near_miss = |cage: &Caged| {
        let (fails, spoilers) = flaw(cage)?;
        Some(NearMiss { cells: cage.cells, tried: introduced(cage, position), fails, spoilers })
    };
    cages.iter().filter_map(near_miss).collect()
}

pub fn two_cells_left(position: &Position) -> Vec<NearMiss> {
    of_cages(position, |cage| {
        let fails = text!(
            "Both {cells} are still empty, so the sum does not yet say which takes what.",
            cells = and(cage.cells.pair()?)
        );
        Some((fails, CandidateSet::EMPTY))
    })
}

pub fn all_used(position: &Position) -> Vec<NearMiss> {
    of_cages(position, |cage| {
        let fails =
            text!("But each of its [candidates] helps to make one of those, so nothing goes.");
        cage.outcome(&cage.live, position).inside.is_empty().then_some((fails, CandidateSet::EMPTY))
    })
}

/// The one combination of several that passes the test.
fn lone_exception(cage: &Caged, test: impl Fn(DigitSet) -> bool) -> Option<DigitSet> {
    let [only] = Vec::from_iter(cage.live.iter().copied().filter(|&it| test(it)))[..] else {
        return None;
    };
    (cage.live.len() > 1).then_some(only)
}

pub fn digit_in_most(position: &Position) -> Vec<NearMiss> {
    of_cages(position, |cage| {
        position.digits_in(cage.cells).iter().find_map(|digit| {
            let without = lone_exception(cage, |it| !it.contains(digit))?;
            let fails = text!("A {digit} is not required: {without} has none, and one such [combination] is enough.", digit, without = written(without));
            Some((fails, position.among(cage.cells, without)))
        })
    })
}

pub fn one_place_outside(position: &Position) -> Vec<NearMiss> {
    of_cages(position, |cage| {
        let flaw = |house: House, digit| {
            let places = position.places_in(digit, house);
            let outside = (places - cage.cells).single()?;
            let fails = text!(
                "Most places for the {digit} of {house} lie in it, but {outside} does not. So the cage may go without a {digit}.",
                digit,
                house,
                outside
            );
            (places.len() > 2 && cage.live.iter().any(|it| !it.contains(digit)))
                .then(|| (fails, outside.with(digit).into()))
        };
        let houses = position.rules().houses().iter();
        houses
            .flat_map(|house| position.digits_in(cage.cells).iter().map(move |it| (house, it)))
            .find_map(|(house, digit)| flaw(house, digit))
    })
}

pub fn one_digit_left(position: &Position) -> Vec<NearMiss> {
    of_cages(position, |cage| {
        cage.live.iter().find_map(|&digits| {
            let taken = cage.outcome(&[digits], position).outside;
            let left_in = |cell: Cell| Some(cell.with((position.digits(cell) - taken.at(cell)).single()?));
            let left = taken.cells().iter().find_map(left_in)?;
            let fails = text!(
                "{digits} would take {taken} from {cell}. But that could still be {digit}, so there is no clash.",
                digits = written(digits), taken = and(taken.at(left.cell)), cell = left.cell, digit = left.digit
            );
            Some((fails, left.into()))
        })
    })
}

/// The pairs of the cage's digits, the most extreme first.
fn pairs_of(cage: &Caged, position: &Position) -> Vec<DigitSet> {
    let mut pairs = Vec::from_iter(combinations(position.digits_in(cage.cells), 2));
    pairs.sort_by_key(|pair| std::cmp::Reverse(pair.total().abs_diff(10)));
    pairs
}

pub fn can_do_without(position: &Position) -> Vec<NearMiss> {
    of_cages(position, |cage| {
        pairs_of(cage, position).into_iter().find_map(|pair| {
            let without = lone_exception(cage, |it| !it.intersects(pair))?;
            let fails = text!("It might seem to need {pair}. But {without} has neither, so the cage is no half of that pair.", pair = or(pair), without = written(without));
            Some((fails, position.among(cage.cells, without)))
        })
    })
}

pub fn can_take_both(position: &Position) -> Vec<NearMiss> {
    of_cages(position, |cage| {
        pairs_of(cage, position).into_iter().find_map(|pair| {
            let both = lone_exception(cage, |it| pair.is_subset(it))?;
            let fails = text!(
                "With {both} it could take both {pair}, so no other cage is bound to take one.",
                both = written(both),
                pair = and(pair)
            );
            Some((fails, position.among(cage.cells, pair)))
        })
    })
}

pub fn no_link(position: &Position) -> Vec<NearMiss> {
    of_cages(position, |cage| {
        position.digits_in(cage.cells).iter().find_map(|digit| {
            let places = (cage.cells & position.places(digit)).pair()?;
            let without = cage.live.iter().find(|it| !it.contains(digit))?;
            let fails = text!(
                "It has just two places for {digit}, {places}. But with {without} it has no {digit} at all, so they are no [strong link].",
                digit, places = and(places), without = written(*without)
            );
            Some((fails, position.among(cage.cells, *without)))
        })
    })
}

fn of_sum(open: &OpenSum, fails: Text) -> NearMiss {
    let tried =
        text!("{giver} gives {sum}.", giver = giver(&open.derived), sum = equation(&open.sum));
    NearMiss { cells: open.sum.cells(), tried, fails, spoilers: CandidateSet::EMPTY }
}

pub fn idle_sums(position: &Position, kind: SumKind) -> Vec<NearMiss> {
    let near_miss = |open: &OpenSum| {
        let fails = match kind {
            _ if !open.is_of_kind(kind) => {
                let is_too_long = open.shape == kind;
                return is_too_long.then(|| {
                    of_sum(
                        open,
                        text!(
                            "But that is a long sum, whose many ways are seldom worth listing yet."
                        ),
                    )
                });
            }
            SumKind::Bounds | SumKind::Algebra => text!(
                "But its cells are as near to their limits as that total demands, so nothing goes yet."
            ),
            SumKind::Parity => text!(
                "But it does not tell whether any cell is odd or even that was not known before."
            ),
            _ => text!(
                "That is true, but each [candidate] there can help to make it, so nothing goes yet."
            ),
        };
        Some(of_sum(open, fails))
    };
    let sums =
        if kind == SumKind::Algebra { OpenSum::tight(position) } else { OpenSum::all(position) };
    let gives_a_step =
        |open: &&OpenSum| open.is_of_kind(kind) && !step_of(open, kind, position).is_idle();
    let fruitful = Vec::from_iter(sums.iter().filter(gives_a_step).map(|open| open.sum.cells()));
    sums.iter().filter(|open| !fruitful.contains(&open.sum.cells())).filter_map(near_miss).collect()
}

pub fn not_all_in_sight(position: &Position) -> Vec<NearMiss> {
    let near_miss = |open: &OpenSum| {
        let is_plain = open.sum.terms.iter().all(|term| term.weight == 1);
        let apart = combinations(open.sum.cells(), 2)
            .find(|pair| !pair.all_see_each_other(position.rules()))?;
        let fails = text!(
            "But {apart} do not [see] each other, so a digit may repeat. This sum is no [cage].",
            apart = and(apart)
        );
        is_plain.then(|| of_sum(open, fails))
    };
    OpenSum::all(position).iter().filter_map(near_miss).collect()
}
