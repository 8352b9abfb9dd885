//! Intersections, pairs and X-Wings inside a supposition, which the rating scale has a row for.
//!
//! All are one idea: n premises whose options lie within n others use those others up.

use super::net::{Conflict, Lemma, Net};
use crate::board::{CLASSIC, Literal, Premise, PremiseNumber};

/// The kinds of premise, as indices into a candidate's slots.
const CELL: usize = 0;
const BOX: usize = 1;
const ROW: usize = 2;
const COLUMN: usize = 3;

/// For each technique in the scale's order: its size, and the kinds of its bases and its covers.
const TECHNIQUES: [(u32, &[(usize, usize)]); 4] = [
    (1, &[(BOX, COLUMN), (BOX, ROW), (COLUMN, BOX), (ROW, BOX)]),
    (2, &[(BOX, CELL), (COLUMN, CELL), (ROW, CELL)]),
    (2, &[(CELL, BOX), (CELL, COLUMN), (CELL, ROW)]),
    (2, &[(COLUMN, ROW), (ROW, COLUMN)]),
];

/// Where singles have run out, applies the simplest patterns and goes on, until none is left.
pub fn follow(net: &mut Net) -> Result<(), Conflict> {
    loop {
        let start = net.trail().len();
        let unmet = unmet(net);
        for (size, kinds) in TECHNIQUES {
            for &(base, cover) in kinds {
                match size {
                    1 => intersections(net, &unmet[base], cover)?,
                    _ => pairs(net, &unmet[base], cover)?,
                }
            }
            if net.trail().len() > start {
                break;
            }
        }
        if net.trail().len() == start {
            return Ok(());
        }
        net.follow_from(start)?;
    }
}

/// By kind, the premises with two or three options left.
fn unmet(net: &Net) -> [Vec<PremiseNumber>; 4] {
    let mut unmet: [Vec<PremiseNumber>; 4] = std::array::from_fn(|_| Vec::with_capacity(81));
    for premise_number in PremiseNumber::main()
        .filter(|&premise_number| matches!(net.left(premise_number).count_ones(), 2 | 3))
    {
        let kind = match premise_number.premise() {
            Premise::Cell(_) => CELL,
            Premise::Digit(_, house) => [ROW, COLUMN, BOX][house.kind() as usize],
        };
        unmet[kind].push(premise_number);
    }
    unmet
}

/// The premises of one kind that the options of `base` lie in.
fn covers(
    net: &Net,
    base: PremiseNumber,
    kind: usize,
) -> impl Iterator<Item = PremiseNumber> + use<> {
    base.options(net.left(base), &CLASSIC).map(move |option| option.slots(&CLASSIC)[kind].choice)
}

fn intersections(net: &mut Net, bases: &[PremiseNumber], kind: usize) -> Result<(), Conflict> {
    for &base in bases {
        let mut covers = covers(net, base, kind);
        if let Some(cover) = covers.next().filter(|&first| covers.all(|other| other == first)) {
            use_up(net, &[base], &[cover])?;
        }
    }
    Ok(())
}

fn pairs(net: &mut Net, bases: &[PremiseNumber], kind: usize) -> Result<(), Conflict> {
    let mut seen: Vec<(PremiseNumber, [PremiseNumber; 2])> = Vec::with_capacity(bases.len());
    for &base in bases {
        let mut covers = covers(net, base, kind);
        let Some(a) = covers.next() else { continue };
        let Some(b) = covers.next() else { continue };
        if covers.next().is_some() {
            continue;
        }
        if let Some(&(twin, _)) = seen.iter().find(|&&(_, other)| other == [a, b]) {
            use_up(net, &[twin, base], &[a, b])?;
        }
        seen.push((base, [a, b]));
    }
    Ok(())
}

/// Rules out the options of the covers that are in none of the bases.
fn use_up(
    net: &mut Net,
    bases: &[PremiseNumber],
    covers: &[PremiseNumber],
) -> Result<(), Conflict> {
    let is_outside =
        |option: &Literal| option.slots(&CLASSIC).iter().all(|at| !bases.contains(&at.choice));
    for &cover in covers {
        for gone in cover.options(net.left(cover), &CLASSIC).filter(is_outside) {
            if net.is_open(gone) {
                let lost = |&base: &PremiseNumber| {
                    base.options(net.at_start(base) & !net.left(base), &CLASSIC)
                };
                let needs = bases.iter().flat_map(lost).map(Literal::opposite).collect();
                let cause = net.cite(Lemma { needs, parts: Vec::new() });
                net.add(gone.opposite(), cause)?;
            }
        }
    }
    Ok(())
}
