//! Aligned pair and triple exclusion, with the limits that Sudoku Explainer's scale assumes.
//!
//! A way to fill the base cells is excluded if it repeats a digit in a house, or takes all the
//! candidates of a witness: a cell that sees the whole base and has no more candidates than the
//! base has cells. There must be two such cells. In a triple, one base cell has at most three
//! candidates and sees another.
//!
//! The parts are the `Cells` of the base and the `Cells` of the witnesses that are needed.

mod wording;

use super::fillings::{Fillings, USING_ALL};
use super::smallest::Smallest;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Position, Premise, Rules};
use crate::proof::{Part, Step};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Findings, Flow, Search, Wanted};

/// The work of trying the ways to fill one base.
const WORK_PER_BASE: usize = 30;

pub fn find(search: &Search, found: &mut Findings, sizes: &[usize]) -> Flow {
    let position = search.position;
    let cells = position.with_at_least(2);
    let mut smallest = Smallest::new(search);
    let bivalue = search.links().bivalue;
    let holding = holders_of_any(position);
    let after = |cell: Cell| cells & CellSet::after(cell);
    'sizes: for &size in sizes {
        let small = cells - position.with_at_least(size + 1);
        let mut is_fruitful = false;
        let mut consider = |base: CellSet, witnesses: CellSet| {
            if !(base | witnesses).intersects(search.changed.cells) {
                return;
            }
            // A witness with a digit that the base lacks can always take that one.
            let safe = holding[usize::from((!position.digits_in(base)).bits())];
            // With no witness, only two cells of two candidates can block each other.
            if witnesses.is_subset(safe) && !(base & bivalue).has_several() {
                return;
            }
            search.budget.charge(WORK_PER_BASE);
            if lost_digits(position, base, witnesses - safe) != [DigitSet::EMPTY; 3] {
                smallest.offer(size, [base, witnesses], excluded(position, base, witnesses));
                is_fruitful = true;
            }
        };
        for a in cells {
            if search.spend(after(a).len()).is_break() {
                break 'sizes;
            }
            for b in after(a) & seeing_two(small & a.peers(position.rules()), position.rules()) {
                let pair = CellSet::of(a).with(b);
                let witnesses = small & a.peers(position.rules()) & b.peers(position.rules());
                if size == 2 {
                    consider(pair, witnesses);
                    continue;
                }
                let mut thirds = after(b) & seeing_two(witnesses, position.rules());
                if !(pair | witnesses).intersects(search.changed.cells) {
                    thirds &= search.changed.cells;
                }
                // One cell of a triple has to be small and see another.
                if !(a.sees(b, position.rules()) && pair.intersects(small)) {
                    thirds &= (pair & small).any_peers(position.rules())
                        | (small & (a.peers(position.rules()) | b.peers(position.rules())));
                }
                thirds
                    .iter()
                    .for_each(|c| consider(pair.with(c), witnesses & c.peers(position.rules())));
            }
        }
        if is_fruitful && search.wanted == Wanted::First {
            break;
        }
    }
    smallest.list(found, |&[base, mut witnesses], gone| {
        for witness in witnesses {
            if excluded(position, base, witnesses.without(witness)) == gone {
                witnesses.remove(witness);
            }
        }
        // The removals from a base cell rest on the other cells only.
        let cited = base.filter(|cell| gone.cells() != cell.into()) | witnesses;
        Step::removing(gone, cited.iter().map(Premise::Cell))
            .with_parts([base, witnesses].map(Part::Cells))
    })
}

/// For each set of digits, by its bits, the cells that have any of them.
fn holders_of_any(position: &Position) -> Vec<CellSet> {
    let mut table = vec![CellSet::EMPTY];
    for digit in Digit::all() {
        let half = table.len();
        table.extend_from_within(..);
        table[half..].iter_mut().for_each(|cells| *cells |= position.places(digit));
    }
    table
}

/// The cells that see at least two of these.
fn seeing_two(cells: CellSet, rules: &Rules) -> CellSet {
    let mut once = CellSet::EMPTY;
    let mut twice = CellSet::EMPTY;
    for cell in cells {
        twice |= once & cell.peers(rules);
        once |= cell.peers(rules);
    }
    twice
}

/// The candidates of the base that are in no allowed way to fill it.
fn excluded(position: &Position, base: CellSet, witnesses: CellSet) -> CandidateSet {
    let lost = base.iter().zip(lost_digits(position, base, witnesses));
    lost.flat_map(|(cell, digits)| digits.iter().map(move |digit| cell.with(digit))).collect()
}

/// The same, as the digits of each base cell in turn.
fn lost_digits(position: &Position, base: CellSet, witnesses: CellSet) -> [DigitSet; 3] {
    let mut cells = base.iter();
    let (other, a, b) = match (cells.next(), cells.next(), cells.next()) {
        (Some(other), Some(a), Some(b)) => (Some(other), a, b),
        (Some(a), Some(b), None) => (None, a, b),
        _ => return [DigitSet::EMPTY; 3],
    };
    let using_all = &*USING_ALL;
    let [in_a, in_b] = [a, b].map(|cell| position.digits(cell));
    let repeats = if a.sees(b, position.rules()) { Fillings::REPEATS } else { Fillings::NONE };
    let all = Fillings::of(in_a, in_b) - repeats;
    let seen = other.map_or(CellSet::EMPTY, |other| other.peers(position.rules()));
    // The ways to fill the last two cells, once the other has taken this.
    let allowed = |taken: DigitSet| {
        let left = |cell: Cell| if seen.contains(cell) { !taken } else { DigitSet::ALL };
        let emptying = |witness| using_all[usize::from((position.digits(witness) - taken).bits())];
        let excluded = witnesses.iter().map(emptying).fold(Fillings::NONE, |all, more| all | more);
        (all & Fillings::of(left(a), left(b))) - excluded
    };
    let mut ways = if other.is_some() { Fillings::NONE } else { allowed(DigitSet::EMPTY) };
    let lost_by_other = other.map(|other| {
        position.digits(other).filter(|digit| {
            let own = allowed(digit.into());
            ways = ways | own;
            own.is_empty()
        })
    });
    let lost = |digits: DigitSet, with: fn(DigitSet) -> Fillings| {
        digits & DigitSet::ALL.filter(|digit| !ways.intersects(with(digit.into())))
    };
    let by_a = lost(in_a, Fillings::first_in);
    let by_b = lost(in_b, Fillings::second_in);
    lost_by_other.map_or([by_a, by_b, DigitSet::EMPTY], |by_other| [by_other, by_a, by_b])
}

pub struct Exclusion {
    base: CellSet,
    witnesses: CellSet,
}

impl Exclusion {
    pub fn read(position: &Position, step: &Step) -> Recognised {
        let &[Part::Cells(base), Part::Cells(witnesses)] = &step.parts[..] else { return None };
        let fits = (2..=3).contains(&base.len())
            && witnesses.is_subset(base.common_peers(position.rules()))
            && (base | witnesses).iter().all(|cell| position.digits(cell).has_several());
        fits.then(|| Box::new(Self { base, witnesses }) as _)
    }
}
