//! Aligned pair and triple exclusion, with the limits that Sudoku Explainer's scale assumes.
//!
//! A way to fill the base cells is excluded if it repeats a digit in a house, or takes all the
//! candidates of a witness: a cell that sees the whole base and has no more candidates than the
//! base has cells. There must be two such cells. In a triple, one base cell has at most three
//! candidates and sees another.
//!
//! The parts are the `Cells` of the base and the `Cells` of the witnesses that are needed.

use super::smallest::Smallest;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position, Premise};
use crate::explain::words::{action, and, joined, or, packed, plural};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Part, Step};
use crate::techniques::pattern::{Pattern, Reading};
use crate::techniques::{Findings, Flow, Goal, Search};

/// For trying the ways to fill one base.
const WORK_PER_BASE: usize = 30;

pub fn find(search: &Search, found: &mut Findings, sizes: &[usize]) -> Flow {
    let position = search.position;
    let with_up_to =
        |most| position.open().filter(|c| (2..=most).contains(&position.digits(c).len()));
    let (cells, mut smallest) = (with_up_to(9), Smallest::new(search));
    let (bivalue, holding) = (search.links().bivalue, holders_of_any(position));
    let after = |cell: Cell| cells & CellSet::from_bits(u128::MAX << (cell.index() + 1));
    'sizes: for &size in sizes {
        let (small, mut is_fruitful) = (with_up_to(size), false);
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
            for b in after(a) {
                if search.spend(1).is_break() {
                    break 'sizes;
                }
                let (pair, witnesses) = (CellSet::of(a).with(b), small & a.peers() & b.peers());
                if !witnesses.has_several() {
                    continue;
                }
                if size == 2 {
                    consider(pair, witnesses);
                    continue;
                }
                let mut thirds = after(b) & seeing_two(witnesses);
                if !(pair | witnesses).intersects(search.changed.cells) {
                    thirds &= search.changed.cells;
                }
                // One cell of a triple has to be small and see another.
                if !(a.sees(b) && pair.intersects(small)) {
                    thirds &= (pair & small).any_peers() | (small & (a.peers() | b.peers()));
                }
                thirds.iter().for_each(|c| consider(pair.with(c), witnesses & c.peers()));
            }
        }
        if is_fruitful && search.goal == Goal::First {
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
fn seeing_two(cells: CellSet) -> CellSet {
    let tally = |(once, twice), cell: Cell| (once | cell.peers(), twice | (once & cell.peers()));
    cells.iter().fold((CellSet::EMPTY, CellSet::EMPTY), tally).1
}

/// The digits that the last base cell can take once the others are chosen.
#[inline]
fn options(position: &Position, chosen: &[Candidate], last: Cell, witnesses: CellSet) -> DigitSet {
    let (mut taken, mut options) = (DigitSet::EMPTY, position.digits(last));
    for choice in chosen {
        taken.insert(choice.digit);
        if choice.cell.sees(last) {
            options.remove(choice.digit);
        }
    }
    for left in witnesses.iter().map(|witness| position.digits(witness) - taken) {
        if !left.has_several() {
            options = if left.is_empty() { left } else { options - left };
        }
    }
    options
}

/// The candidates of the base that are in no allowed way to fill it.
fn excluded(position: &Position, base: CellSet, witnesses: CellSet) -> CandidateSet {
    let lost = base.iter().zip(lost_digits(position, base, witnesses));
    lost.flat_map(|(cell, digits)| digits.iter().map(move |digit| cell.with(digit))).collect()
}

/// The same, as the digits of each base cell in turn.
fn lost_digits(position: &Position, base: CellSet, witnesses: CellSet) -> [DigitSet; 3] {
    let mut cells = base.iter();
    let (Some(a), Some(b), c) = (cells.next(), cells.next(), cells.next()) else {
        return [DigitSet::EMPTY; 3];
    };
    let (last, mut possible) = (c.unwrap_or(b), [DigitSet::EMPTY; 3]);
    for first in position.digits(a) {
        let seconds = options(position, &[a.with(first)], b, witnesses);
        for second in seconds {
            let is_known = possible[0].contains(first) && possible[1].contains(second);
            if is_known && possible[2] == position.digits(last) {
                continue;
            }
            let thirds = match c {
                Some(c) => options(position, &[a.with(first), b.with(second)], c, witnesses),
                None => second.into(),
            };
            if !thirds.is_empty() {
                possible =
                    [possible[0].with(first), possible[1].with(second), possible[2] | thirds];
            }
        }
    }
    std::array::from_fn(|index| position.digits([a, b, last][index]) - possible[index])
}

pub struct Exclusion {
    base: CellSet,
    witnesses: CellSet,
}

impl Exclusion {
    pub fn read(position: &Position, step: &Step) -> Reading {
        let &[Part::Cells(base), Part::Cells(witnesses)] = &step.parts[..] else { return None };
        let fits = (2..=3).contains(&base.len())
            && witnesses.is_subset(base.common_peers())
            && (base | witnesses).iter().all(|cell| position.digits(cell).has_several());
        fits.then(|| Box::new(Self { base, witnesses }) as _)
    }
}

impl Pattern for Exclusion {
    fn full_step(&self, position: &Position) -> Step {
        let premises = (self.base | self.witnesses).iter().map(Premise::Cell);
        Step::removing(excluded(position, self.base, self.witnesses), premises)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { base, witnesses } = *self;
        let (kind, all) = if base.len() == 2 { ("Pair", "both") } else { ("Triple", "all three") };
        out.headline(text!("{} {}", kind, packed(base)));
        out.scene.shade_cells(base, Role::Pattern);
        out.scene.mark(position.among(base, DigitSet::ALL), Role::Pattern);
        out.say(text!("Look at the ways to fill {} together.", and(base)));
        if !witnesses.is_empty() {
            out.scene.shade_cells(witnesses, Role::Cause);
            out.scene.mark(position.among(witnesses, DigitSet::ALL), Role::Cause);
            let each =
                witnesses.iter().map(|cell| text!("{} ({})", cell, or(position.digits(cell))));
            let who = plural(witnesses.len(), "which", "each of which");
            out.say(text!("They must leave a digit for {}, {} [sees] {}.", and(each), who, all));
        }
        let backdrop = out.scene.clone();
        for target in step.removed().iter() {
            let mut others = base.without(target.cell).iter();
            let (Some(next), last) = (others.next(), others.next()) else { continue };
            let cases: Vec<_> = match last {
                None => vec![vec![target]],
                Some(_) => {
                    position.digits(next).iter().map(|d| vec![target, next.with(d)]).collect()
                }
            };
            for chosen in cases {
                chosen.iter().for_each(|&choice| out.scene.mark(choice, Role::AssumedTrue));
                let given = and(chosen.iter().map(|at| text!("{} is {}", at.cell, at.digit)));
                let last = last.unwrap_or(next);
                let text = match obstacle(position, &chosen, witnesses) {
                    Some(reason) => text!("If {}, that {}.", given, reason),
                    None => {
                        let why = |digit| {
                            let all = [&chosen[..], &[last.with(digit)]].concat();
                            Some(text!("{} {}", digit, obstacle(position, &all, witnesses)?))
                        };
                        let reasons = joined(position.digits(last).iter().filter_map(why), "; ");
                        out.scene.mark(position.among(last, DigitSet::ALL), Role::AssumedFalse);
                        text!("If {}, nothing fits {}: {}.", given, last, reasons)
                    }
                };
                out.say(text);
                out.scene = backdrop.clone();
            }
        }
        let it = plural(step.remove.len(), "that candidate", "those candidates");
        out.conclude(step, text!("No way to fill the cells uses {}, so {}.", it, action(step)));
    }
}

/// What is wrong with the last of these choices, given the others.
fn obstacle(position: &Position, chosen: &[Candidate], witnesses: CellSet) -> Option<Text> {
    let (&last, earlier) = chosen.split_last()?;
    if let Some(other) = earlier.iter().find(|other| other.clashes_with(last)) {
        let house = CellSet::of(last.cell).with(other.cell).shared_houses().first()?;
        return Some(text!("would repeat a digit in {}", house));
    }
    let taken: DigitSet = chosen.iter().map(|choice| choice.digit).collect();
    let emptied = witnesses.iter().find(|&witness| position.digits(witness).is_subset(taken))?;
    Some(text!("would leave nothing for {}", emptied))
}
