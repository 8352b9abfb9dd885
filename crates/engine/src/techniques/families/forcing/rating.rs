//! Forcing as the Sudoku Explainer scale has it.

use super::net::Propagation;
use super::survey::{Proof, ProofStyle, Survey};
use super::{DYNAMIC, NISHIO, argument, nested};
use crate::techniques::scale::advance::Advance;
use crate::techniques::{Difficulty, Search};

/// How many literals an estimate draws in search of a shorter nested proof.
const WORK_FOR_A_SHORTER: u64 = 300_000;

/// The scale tries a house only from its first place, and only if that cell has three candidates
/// or more.
const STATIC: ProofStyle = ProofStyle {
    propagation: Propagation::Links,
    splits: |position, premise| {
        let first = premise.first_option(position.grid(), position.rules());
        first.is_some_and(|first| position.digits(first.cell).len() > 2)
    },
    ..DYNAMIC
};

const ROWS: [(ProofStyle, u8); 4] = [
    (NISHIO, 75),
    (STATIC, 80),
    (DYNAMIC, 85),
    (ProofStyle { propagation: Propagation::Patterns, ..DYNAMIC }, 90),
];

pub fn rate(search: &Search, reached: Difficulty) -> Option<Advance> {
    let exact = ROWS.into_iter().find_map(|(style, base)| {
        let difficulty = |size: u16| Difficulty(base + Difficulty::for_length(size.into()));
        let free = reached.0.checked_sub(base).map_or(0, Difficulty::longest_for);
        let free = u16::try_from(free).unwrap_or(u16::MAX);
        let style = ProofStyle { counts_sides_apart: true, ..style };
        let proofs = Survey::new(search, style, free).shortest().continue_value()?;
        let offer = |proof: &Proof| Advance::new(difficulty(proof.size), [proof.result.into()]);
        Advance::cheapest(proofs.iter().map(offer).collect(), reached)
    });
    exact.or_else(|| estimate(search, reached))
}

/// The scale has three rows for one level of inner proofs, by what kind they are. Ours are all of
/// one kind, and are rated as the middle row.
fn estimate(search: &Search, reached: Difficulty) -> Option<Advance> {
    let proofs = nested::shortest(search, Some(WORK_FOR_A_SHORTER));
    let offers = proofs.iter().map(|(result, lemma)| {
        let base = if argument::nesting(&lemma.parts) > 1 { 110 } else { 100 };
        let difficulty = Difficulty(base + Difficulty::for_length(argument::length(&lemma.parts)));
        Advance { estimated: true, ..Advance::new(difficulty, [(*result).into()]) }
    });
    Advance::cheapest(offers.collect(), reached)
}
