//! Finds exocets by their templates: every way to place a base digit through the base must also
//! pass through a target.

use super::shape::{Exocet, MAX_HOUSES, Target, base_line, chute, cross_lines, left_by, new_step};
use crate::board::{
    CLASSIC, CandidateSet, CellSet, Digit, DigitSet, HouseKind, HouseSet, Position, Premise,
    combinations,
};
use crate::techniques::finding::templates::{self, one_way};
use crate::techniques::{Findings, Flow, Search};

/// The most templates of one digit that are looked through. More are found only on boards that are
/// nearly empty.
const MAX_TEMPLATES: usize = 6000;
/// Beyond this many, the rest of a position's exocets are mostly the same ones in other guises.
const MAX_EXOCETS: usize = 12;

fn bases(position: &Position, most_digits: usize) -> impl Iterator<Item = CellSet> {
    let pairs = HouseKind::Box
        .houses()
        .iter()
        .flat_map(|house| combinations(house.cells(&CLASSIC) & position.open(), 2));
    pairs.filter(move |&base| {
        base_line(base).is_some() && (3..=most_digits).contains(&position.digits_in(base).len())
    })
}

/// The single cells, and then the pairs in which some other digit is locked.
fn targets(search: &Search, base: CellSet, within: CellSet) -> Vec<Target> {
    let position = search.position;
    let digits = search.position.digits_in(base);
    let usable = (within - base.common_peers(&CLASSIC) - base)
        .filter(|cell| position.digits(cell).intersects(digits));
    let mut targets =
        Vec::from_iter(usable.iter().map(|cell| Target { cells: cell.into(), lock: None }));
    for digit in !digits {
        for pair in search.links().pairs(digit) {
            let cells = CellSet::from_iter(pair.cells);
            if cells.is_subset(usable) && targets.iter().all(|it| it.cells != cells) {
                targets.push(Target { cells, lock: Some(Premise::Digit(digit, pair.house)) });
            }
        }
    }
    targets
}

/// The exocet, if each digit is forced into a target by a few of these houses.
fn proved(
    search: &Search,
    base: CellSet,
    targets: [Target; 2],
    houses: HouseSet,
) -> Option<Exocet> {
    let position = search.position;
    let cells = targets[0].cells | targets[1].cells;
    let proof = |digit: Digit| {
        let free = left_by(position, base, digit) - cells;
        let pool = houses.filter(|it| {
            !position.places_in(digit, it).is_empty() && !it.cells(&CLASSIC).intersects(base)
        });
        search.budget.charge(20);
        if one_way(pool, free, &CLASSIC).is_some() {
            return None;
        }
        let mut choices = (1..=MAX_HOUSES)
            .flat_map(|size| combinations(pool, size))
            .inspect(|_| search.budget.charge(10));
        Some((digit, choices.find(|&chosen| one_way(chosen, free, &CLASSIC).is_none())?))
    };
    let proofs = position.digits_in(base).iter().map(proof).collect::<Option<_>>()?;
    (!targets[0].cells.intersects(targets[1].cells)).then_some(Exocet { base, targets, proofs })
}

pub fn juniors(search: &Search) -> Vec<Exocet> {
    let mut found = Vec::new();
    for base in bases(search.position, 4).take_while(|_| search.spend(100).is_continue()) {
        let targets = targets(search, base, base_line(base).map_or(CellSet::EMPTY, chute));
        for (index, &first) in targets.iter().enumerate() {
            let pairs = targets[index + 1..].iter().map(|&second| [first, second]);
            found.extend(
                pairs.filter_map(|pair| proved(search, base, pair, cross_lines(base, pair)?)),
            );
        }
    }
    simplest(found)
}

fn seniors(search: &Search) -> Vec<Exocet> {
    let position = search.position;
    let mut found = Vec::new();
    let mut ways: [Option<Vec<CellSet>>; 9] = Default::default();
    for base in bases(position, 5).take_while(|_| search.spend(100).is_continue()) {
        let digits = position.digits_in(base);
        for digit in digits {
            ways[digit.index()].get_or_insert_with(|| {
                let all = templates::first(position, digit, MAX_TEMPLATES + 1);
                search.budget.charge(20 * all.len());
                all
            });
        }
        let own = || digits.iter().flat_map(|digit| &ways[digit.index()]);
        if own().any(|all| all.len() > MAX_TEMPLATES) {
            search.budget.cut_short();
            continue;
        }
        search.budget.charge(own().map(Vec::len).sum());
        let through = Vec::from_iter(own().flatten().copied().filter(|way| way.intersects(base)));
        for pair in meeting_all(search, &through, &targets(search, base, CellSet::ALL)) {
            if found.len() < 4 * MAX_EXOCETS && search.spend(1).is_continue() {
                found.extend(senior(search, base, digits, pair));
            }
        }
    }
    simplest(found)
}

/// Parallel lines make the plainest count, so they are tried first.
fn senior(
    search: &Search,
    base: CellSet,
    digits: DigitSet,
    targets: [Target; 2],
) -> Option<Exocet> {
    let line = base_line(base)?;
    let kind = if line.kind() == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
    let is_junior = digits.len() <= 4
        && cross_lines(base, targets).is_some_and(|it| proved(search, base, targets, it).is_some());
    if is_junior {
        return None;
    }
    let pools = [kind.houses(), CLASSIC.houses().iter().collect()];
    pools.into_iter().find_map(|houses| proved(search, base, targets, houses))
}

/// The pairs of targets that every one of the ways passes through, where neither is enough alone.
fn meeting_all(search: &Search, ways: &[CellSet], targets: &[Target]) -> Vec<[Target; 2]> {
    let mut pairs: Vec<[Target; 2]> = Vec::new();
    let on =
        |way: CellSet| targets.iter().copied().filter(move |target| target.cells.intersects(way));
    for first in ways.first().into_iter().flat_map(|&way| on(way)) {
        let rest = Vec::from_iter(ways.iter().copied().filter(|way| !way.intersects(first.cells)));
        search.budget.charge(ways.len());
        for second in rest.first().into_iter().flat_map(|&way| on(way)) {
            let meets = |ways: &[CellSet]| ways.iter().all(|way| way.intersects(second.cells));
            if meets(&rest) && !meets(ways) && !pairs.contains(&[second, first]) {
                pairs.push([first, second]);
            }
        }
    }
    pairs
}

/// Leaves out those whose targets only add cells to another's.
fn simplest(mut exocets: Vec<Exocet>) -> Vec<Exocet> {
    exocets.sort_by_cached_key(|exocet| (exocet.target_cells().len(), exocet.core().len()));
    let mut kept: Vec<Exocet> = Vec::new();
    for exocet in exocets {
        let is_padded = |other: &Exocet| {
            other.base == exocet.base && other.target_cells().is_subset(exocet.target_cells())
        };
        if kept.len() < MAX_EXOCETS && !kept.iter().any(is_padded) {
            kept.push(exocet);
        }
    }
    kept
}

pub fn singly(search: &Search, found: &mut Findings, is_junior: bool) -> Flow {
    let mut settled = CandidateSet::EMPTY;
    for exocet in if is_junior { juniors(search) } else { seniors(search) } {
        search.spend(1)?;
        if let Some(step) = new_step(search, &[&exocet], &mut settled) {
            found.add(step)?;
        }
    }
    Flow::Continue(())
}
