//! The template technique: what all the templates of a digit agree on.
//!
//! A step's first part is its digit. Each further part is a *claim*: a group of one cell that
//! every template of that digit uses, once the earlier claims have been honoured.

mod wording;

use super::trimmed;
use crate::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Position, Premise};
use crate::proof::{Part, Step};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::finding::templates;
use crate::techniques::{Findings, Flow, Search};

/// What some templates of one digit agree on.
#[derive(Clone, Copy, PartialEq)]
struct Consensus {
    /// The cells that all of them use.
    always: CellSet,
    /// The cells that any of them uses.
    ever: CellSet,
}

impl Consensus {
    /// Only templates that keep clear of other digits' claims count. `None` if there are none.
    fn of(templates: &[CellSet], digit: Digit, claims: &[Candidate]) -> Option<Self> {
        let mut consensus = Self { always: CellSet::ALL, ever: CellSet::EMPTY };
        let taken = taken_from(digit, claims);
        let mut is_possible = false;
        for &template in templates.iter().filter(|template| !template.intersects(taken)) {
            consensus.always &= template;
            consensus.ever |= template;
            is_possible = true;
        }
        is_possible.then_some(consensus)
    }

    fn allows(self, template: CellSet) -> bool {
        self.always.is_subset(template) && template.is_subset(self.ever)
    }
}

fn taken_from(digit: Digit, claims: &[Candidate]) -> CellSet {
    claims.iter().filter(|claim| claim.digit != digit).map(|claim| claim.cell).collect()
}

/// The templates of each digit.
struct Overlay(Vec<Vec<CellSet>>);

impl Overlay {
    fn new(position: &Position) -> Self {
        Self(
            position.rules().digits().iter().map(|digit| templates::all(position, digit)).collect(),
        )
    }

    fn consensus(&self, digit: Digit, claims: &[Candidate]) -> Option<Consensus> {
        Consensus::of(&self.0[digit.index()], digit, claims)
    }

    /// Every claim that follows, each from those before it. `None` if a digit runs out.
    fn claims(&self) -> Option<Vec<Candidate>> {
        let mut claims = Vec::new();
        loop {
            let known = claims.len();
            for digit in Digit::all().take(self.0.len()) {
                for cell in self.consensus(digit, &claims[..known])?.always {
                    if !claims.contains(&cell.with(digit)) {
                        claims.push(cell.with(digit));
                    }
                }
            }
            if claims.len() == known {
                return Some(claims);
            }
        }
    }

    /// The claims that a consensus rests on, in their order.
    fn grounds(&self, digit: Digit, consensus: Consensus, claims: &[Candidate]) -> Vec<Candidate> {
        let mut needed = vec![false; claims.len()];
        let rule_out = |digit: Digit, consensus: Consensus, needed: &mut [bool]| {
            for &template in self.0[digit.index()].iter().filter(|&&it| !consensus.allows(it)) {
                let blocks = |&index: &usize| {
                    claims[index].digit != digit && template.contains(claims[index].cell)
                };
                let blockers = (0..needed.len()).filter(blocks);
                if let Some(index) = blockers.min_by_key(|&index| !needed[index]) {
                    needed[index] = true;
                }
            }
        };
        rule_out(digit, consensus, &mut needed);
        for (index, claim) in claims.iter().enumerate().rev() {
            if needed[index] {
                let uses_it = Consensus { always: claim.cell.into(), ever: CellSet::ALL };
                rule_out(claim.digit, uses_it, &mut needed[..index]);
            }
        }
        claims.iter().zip(needed).filter(|&(_, needed)| needed).map(|(&claim, _)| claim).collect()
    }
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let overlay = Overlay::new(search.position);
    let total: usize = overlay.0.iter().map(Vec::len).sum();
    let mut add =
        |digit, consensus, claims: &[Candidate]| match step(position, digit, consensus, claims) {
            step if step.is_idle() => Flow::Continue(()),
            step => found.add(trimmed(step, search)?),
        };
    for digit in position.rules().digits() {
        search.budget.progress(digit.index(), 18);
        search.spend(overlay.0[digit.index()].len())?;
        let Some(consensus) = overlay.consensus(digit, &[]) else { continue };
        add(digit, consensus, &[])?;
    }
    let claims = overlay.claims().unwrap_or_default();
    for digit in position.rules().digits() {
        search.budget.progress(9 + digit.index(), 18);
        search.spend(total * claims.len())?;
        let Some(consensus) = overlay.consensus(digit, &claims) else { continue };
        let grounds = overlay.grounds(digit, consensus, &claims);
        if !grounds.is_empty() {
            add(digit, consensus, &grounds)?;
        }
    }
    Flow::Continue(())
}

/// The step that a consensus gives, citing every house of its digits.
fn step(position: &Position, digit: Digit, consensus: Consensus, claims: &[Candidate]) -> Step {
    let gone =
        position.places(digit) - consensus.ever - consensus.always.any_peers(position.rules());
    let digits: DigitSet = claims.iter().map(|claim| claim.digit).collect();
    let in_houses =
        |digit| position.rules().houses().iter().map(move |house| Premise::Digit(digit, house));
    let premises = digits.with(digit).iter().flat_map(in_houses).filter(|&it| !position.meets(it));
    // Trimming starts from the end, so the tightest houses are the likeliest to stay.
    let mut premises: Vec<_> = premises.collect();
    premises.sort_by_cached_key(|premise| position.option_count(*premise));
    let claimed = claims.iter().map(|claim| Part::Group(claim.digit, claim.cell.into()));
    let step = Step {
        place: CandidateSet::of(consensus.always, digit).iter().collect(),
        ..Step::removing(CandidateSet::of(gone, digit), premises)
    };
    let parts = [Part::Digits(digit.into())].into_iter().chain(claimed);
    step.with_parts(parts)
}

/// What the templates of a digit agree on, once some claims are honoured.
pub struct Agreement {
    digit: Digit,
    claims: Vec<Candidate>,
    consensus: Consensus,
    /// One of the templates.
    sample: CellSet,
}

impl Agreement {
    /// It lists no templates, which keeps a long session quick to open.
    pub fn read(position: &Position, step: &Step) -> Recognised {
        let [Part::Digits(digits), claimed @ ..] = &step.parts[..] else { return None };
        let free = |digit, claims: &[Candidate]| position.places(digit) - taken_from(digit, claims);
        let is_needed = |Candidate { cell, digit }, claims: &[Candidate]| {
            let rows = templates::houses_in_need(position, digit);
            templates::one_way(rows, free(digit, claims).without(cell), position.rules()).is_none()
        };
        let mut claims = Vec::new();
        for part in claimed {
            let &Part::Group(digit, cells) = part else { return None };
            let claim = cells.single()?.with(digit);
            if !position.has(claim) || claims.contains(&claim) || !is_needed(claim, &claims) {
                return None;
            }
            claims.push(claim);
        }
        let digit = digits.single()?;
        let rows = templates::houses_in_need(position, digit);
        let places = free(digit, &claims);
        let sample = templates::one_way(rows, places, position.rules())?;
        let always = sample.filter(|cell| is_needed(cell.with(digit), &claims));
        let consensus =
            Consensus { always, ever: places - templates::unused(rows, places, position.rules()) };
        Some(Box::new(Self { digit, claims, consensus, sample }))
    }
}
