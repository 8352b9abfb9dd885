//! Proves the claims of an explanation, one after another. Like the checker of steps, it knows no
//! technique and never sees the solution: it assumes the opposite, and finds no way to fill the board.

use super::{Claim, Proposition, Unique, verify_deadly};
use crate::board::{
    CandidateGrid, CandidateSet, Cell, CellSet, Condition, DigitSet, DigitSets, Fillings, Narrowed,
    Position, Possible, Premise, Sum,
};

/// How many cases may be tried for one claim. A sentence that needs more is no single thought.
const MAX_CASES: u32 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClaimError {
    #[error("it does not follow from the facts that are named and the claims before it")]
    Unproved,
    #[error("its pattern is not deadly")]
    NotDeadly,
    #[error("its proof is too large to check")]
    TooLarge,
}

/// The claims that have been proved so far in one position.
pub struct ClaimChecker<'a> {
    position: &'a Position,
    unique: Option<&'a Unique>,
    proved: Vec<Formula>,
}

/// The rules that a sentence names.
#[derive(Default)]
pub struct Facts {
    pub premises: Vec<Premise>,
    pub clues: Vec<Condition>,
}

impl Facts {
    pub fn of(premises: &[Premise]) -> Self {
        Self { premises: premises.to_vec(), clues: Vec::new() }
    }
}

impl<'a> ClaimChecker<'a> {
    pub fn new(position: &'a Position, unique: Option<&'a Unique>) -> Self {
        Self { position, unique, proved: Vec::new() }
    }

    /// Proves the claim, and keeps it for those that follow.
    pub fn accept(&mut self, claim: &Claim, facts: &Facts) -> Result<(), ClaimError> {
        if let Proposition::Deadly(pattern) = claim.conclusion {
            verify_deadly(pattern, self.position, self.unique).or(Err(ClaimError::NotDeadly))?;
        } else {
            self.prove(claim, facts)?;
        }
        self.proved.push(self.implication(claim));
        Ok(())
    }

    /// Proves the claim from these facts, the earlier claims, and the rule that nothing clashes.
    pub fn prove(&self, claim: &Claim, facts: &Facts) -> Result<(), ClaimError> {
        let prove_part = |conclusion| {
            self.prove(&Claim { suppositions: claim.suppositions.clone(), conclusion }, facts)
        };
        // The opposite of one part at a time narrows the search from its start.
        match &claim.conclusion {
            Proposition::Balanced(tally) if tally.adds_up(self.position.rules()) => {
                prove_part(tally.needs())
            }
            Proposition::Balanced(_) => Err(ClaimError::Unproved),
            Proposition::Adds(derived, said) => {
                let worked_out =
                    derived.work_out(self.position.rules()).ok_or(ClaimError::Unproved)?;
                let agree = worked_out.among_open(self.position) == said.among_open(self.position);
                agree.then_some(()).ok_or(ClaimError::Unproved)
            }
            Proposition::Combination(cells, _)
                if !cells.all_see_each_other(self.position.rules()) =>
            {
                Err(ClaimError::Unproved)
            }
            Proposition::Combination(cells, sets) if self.is_left_by_a_sum(*cells, *sets) => Ok(()),
            Proposition::AllOf(parts) => parts.iter().cloned().try_for_each(prove_part),
            Proposition::NoneOf(any) if any.len() > 1 => {
                any.iter().map(Proposition::none_of).try_for_each(prove_part)
            }
            _ => self.refute_opposite(claim, facts),
        }
    }

    /// Whether the cells are a term of a sum that has been proved, whose other terms leave them no
    /// other sets of digits. Trying every filling would take too long.
    fn is_left_by_a_sum(&self, cells: CellSet, sets: DigitSets) -> bool {
        let possible = self.position.possible();
        let fitting = Fillings::new(cells, &possible).digit_sets();
        self.proved.iter().filter_map(Formula::sum).any(|sum| {
            let totals = Vec::from_iter(sum.terms.iter().map(|term| term.totals(&possible)));
            sum.terms.iter().zip(sum.usable(&totals)).any(|(term, usable)| {
                term.cells == cells
                    && ((fitting & DigitSets::adding_to_any(usable)) - sets).is_empty()
            })
        })
    }

    fn refute_opposite(&self, claim: &Claim, facts: &Facts) -> Result<(), ClaimError> {
        let grid = *self.position.grid();
        let unmet = facts.premises.iter().filter(|&&fact| !self.position.meets(fact));
        let mut wanted = vec![self.implication(claim).negated()];
        wanted.extend(unmet.map(|fact| Formula::OneOf(fact.options(&grid, self.position.rules()))));
        wanted.extend(facts.clues.iter().cloned().map(Demand::Condition).map(Formula::Meets));
        let has_exception = |earlier: Vec<&Formula>| {
            let formulas = Vec::from_iter(wanted.iter().chain(earlier));
            let to_fill = formulas.iter().map(|formula| formula.cells_to_fill()).collect();
            let filling = Filling {
                position: self.position,
                possible: grid,
                chosen: CandidateSet::EMPTY,
                to_fill,
            };
            filling.can_meet(&formulas, &mut { MAX_CASES })
        };
        // Claims about other cells multiply the cases, and so do sums, which have many cells to fill.
        // So they come in only if they are needed.
        let cells = self.formula(&claim.conclusion).cells();
        let is_near = |earlier: &&Formula| earlier.cells().intersects(cells);
        let small = self.proved.iter().filter(|earlier| earlier.sum().is_none());
        if has_exception(small.clone().filter(is_near).collect()) == Ok(false) {
            return Ok(());
        }
        let has_sums = small.clone().count() < self.proved.len();
        if has_sums && has_exception(small.collect()) == Ok(false) {
            return Ok(());
        }
        if has_exception(self.proved.iter().collect())? {
            return Err(ClaimError::Unproved);
        }
        Ok(())
    }

    fn implication(&self, Claim { suppositions, conclusion }: &Claim) -> Formula {
        let escapes = suppositions.iter().map(|supposed| self.formula(supposed).negated());
        Formula::AnyOf(escapes.chain([self.formula(conclusion)]).collect())
    }

    fn formula(&self, proposition: &Proposition) -> Formula {
        let filled = *self.position.filled_set();
        let each = |parts: &[Proposition]| parts.iter().map(|part| self.formula(part)).collect();
        match *proposition {
            Proposition::OneOf(any) if !(any & filled).is_empty() => Formula::constant(true),
            Proposition::OneOf(any) => Formula::OneOf(any),
            Proposition::NoneOf(any) => self.formula(&Proposition::OneOf(any)).negated(),
            Proposition::AllOf(ref parts) => Formula::AllOf(each(parts)),
            Proposition::AnyOf(ref parts) => Formula::AnyOf(each(parts)),
            Proposition::See(cells, others) => Formula::constant(
                cells
                    .iter()
                    .all(|cell| others.without(cell).is_subset(cell.peers(self.position.rules()))),
            ),
            Proposition::Combination(cells, sets) => {
                Formula::Meets(Demand::Combination(cells, sets))
            }
            Proposition::Adds(_, ref sum) => {
                Formula::Meets(Demand::Condition(Condition::Sum(sum.among_open(self.position))))
            }
            Proposition::Deadly(pattern) => {
                Formula::OneOf(self.position.among(pattern.cells(), DigitSet::ALL) - pattern)
            }
            Proposition::Balanced(ref tally) => self.formula(&tally.outcome()),
        }
    }
}

/// A proposition about the open cells alone.
enum Formula {
    OneOf(CandidateSet),
    NoneOf(CandidateSet),
    AllOf(Vec<Formula>),
    AnyOf(Vec<Formula>),
    Meets(Demand),
}

/// A demand on the digits of some cells, which all have to be filled.
enum Demand {
    Condition(Condition),
    Combination(CellSet, DigitSets),
}

impl Demand {
    fn cells(&self) -> CellSet {
        match self {
            Self::Condition(condition) => condition.cells(),
            Self::Combination(cells, _) => *cells,
        }
    }

    fn narrow(&self, possible: &mut Possible) -> Narrowed {
        match *self {
            Self::Condition(ref condition) => condition.narrow(possible),
            Self::Combination(cells, sets) => Fillings::new(cells, possible).narrow(sets, possible),
        }
    }
}

impl Formula {
    fn constant(is_true: bool) -> Self {
        if is_true { Self::AllOf(Vec::new()) } else { Self::AnyOf(Vec::new()) }
    }

    fn cells(&self) -> CellSet {
        match self {
            Self::OneOf(candidates) | Self::NoneOf(candidates) => candidates.cells(),
            Self::AllOf(parts) | Self::AnyOf(parts) => parts.iter().map(Self::cells).collect(),
            Self::Meets(demand) => demand.cells(),
        }
    }

    /// The cells of which it says outright that they take a digit.
    fn cells_to_fill(&self) -> CellSet {
        match self {
            Self::OneOf(any) => any.cells().single().into_iter().collect(),
            Self::AllOf(parts) => parts.iter().map(Self::cells_to_fill).collect(),
            Self::AnyOf(parts) if parts.len() == 1 => parts[0].cells_to_fill(),
            _ => CellSet::EMPTY,
        }
    }

    /// The sum that it states outright, if that is all it does.
    fn sum(&self) -> Option<&Sum> {
        match self {
            Self::Meets(Demand::Condition(Condition::Sum(sum))) => Some(sum),
            Self::AnyOf(parts) if parts.len() == 1 => parts[0].sum(),
            _ => None,
        }
    }

    fn negated(self) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(Self::negated).collect();
        match self {
            Self::OneOf(candidates) => Self::NoneOf(candidates),
            Self::NoneOf(candidates) => Self::OneOf(candidates),
            Self::AllOf(parts) => Self::AnyOf(each(parts)),
            Self::AnyOf(parts) => Self::AllOf(each(parts)),
            Self::Meets(Demand::Combination(cells, sets)) => {
                Self::Meets(Demand::Combination(cells, DigitSets::ALL - sets))
            }
            // A sum is proved by working it out, and is never supposed.
            Self::Meets(Demand::Condition(_)) => Self::constant(true),
        }
    }
}

/// Some candidates chosen, no two of which clash. All others count as false until they are chosen.
#[derive(Clone, Copy)]
struct Filling<'a> {
    position: &'a Position,
    /// What is chosen, or could still be.
    possible: CandidateGrid,
    chosen: CandidateSet,
    /// Cells that are known to need a digit.
    to_fill: CellSet,
}

impl Filling<'_> {
    /// Whether a house has more cells to fill than digits for them. Trying each way would show the
    /// same, but a large set has too many.
    fn is_overcrowded(&self) -> bool {
        let rules = self.position.rules();
        rules.houses().iter().map(|house| house.cells(rules) & self.to_fill).any(|cells| {
            let digits: DigitSet = cells.iter().map(|cell| self.possible.digits(cell)).collect();
            digits.len() < cells.len()
        })
    }

    /// The digits that the demand leaves, if it can be met.
    fn narrowed_by(&self, demand: &Demand) -> Option<Possible> {
        let mut possible = self.position.possible_among(&self.possible);
        demand.narrow(&mut possible).ok().map(|_| possible)
    }

    /// The demand's cell that has the fewest digits, among those that are yet to be chosen.
    fn next_cell(&self, demand: &Demand) -> Option<Cell> {
        let waiting = (demand.cells() & self.position.open()) - self.chosen.cells();
        waiting.iter().min_by_key(|&cell| self.possible.digits(cell).len())
    }

    fn meets(&self, formula: &Formula) -> bool {
        match formula {
            Formula::OneOf(any) => !(*any & self.chosen).is_empty(),
            Formula::NoneOf(any) => (*any & self.chosen).is_empty(),
            Formula::AllOf(parts) => parts.iter().all(|part| self.meets(part)),
            Formula::AnyOf(parts) => parts.iter().any(|part| self.meets(part)),
            Formula::Meets(demand) => {
                self.next_cell(demand).is_none() && self.narrowed_by(demand).is_some()
            }
        }
    }

    /// In about how many ways the formula could still be met. It is 0 only if there is none.
    fn ways(&self, formula: &Formula) -> usize {
        match formula {
            Formula::NoneOf(_) => self.meets(formula).into(),
            Formula::OneOf(_) if self.meets(formula) => 1,
            Formula::OneOf(any) => (*any & *self.possible.as_set()).len(),
            Formula::AllOf(parts) => parts.iter().map(|part| self.ways(part)).min().unwrap_or(1),
            Formula::AnyOf(parts) => parts.iter().map(|part| self.ways(part)).sum(),
            Formula::Meets(demand) => self.narrowed_by(demand).map_or(0, |possible| {
                self.next_cell(demand).map_or(1, |cell| possible[cell].len())
            }),
        }
    }

    /// Makes the choices that a formula leaves no way round.
    fn yield_to(&mut self, formula: &Formula) {
        match formula {
            Formula::NoneOf(any) => {
                for candidate in (*any - self.chosen).iter() {
                    self.possible.remove(candidate);
                }
            }
            Formula::OneOf(any) => {
                let options = *any & *self.possible.as_set();
                if let Some(only) = options.iter().next()
                    && options.len() == 1
                    && !self.meets(formula)
                {
                    self.possible.choose(only, self.position.rules());
                    self.chosen.insert(only);
                }
            }
            Formula::Meets(demand) => {
                let Some(left) = self.narrowed_by(demand) else { return };
                for cell in demand.cells() {
                    for digit in self.possible.digits(cell) - left[cell] {
                        self.possible.remove(cell.with(digit));
                    }
                }
            }
            Formula::AllOf(parts) => {
                for part in parts {
                    self.yield_to(part);
                }
            }
            Formula::AnyOf(parts) => {
                let mut open = parts.iter().filter(|part| self.ways(part) > 0);
                if let (Some(only), None) = (open.next(), open.next()) {
                    self.yield_to(only);
                }
            }
        }
    }

    /// Whether more choices could meet all the formulas. It only ever turns to one that is not met
    /// as things stand, so the claims that have no bearing cost little.
    fn can_meet(mut self, formulas: &[&Formula], cases: &mut u32) -> Result<bool, ClaimError> {
        for formula in formulas {
            self.yield_to(formula);
        }
        let unmet = formulas.iter().enumerate().filter(|(_, formula)| !self.meets(formula));
        let Some((index, &tightest)) = unmet.min_by_key(|(_, formula)| self.ways(formula)) else {
            return Ok(true);
        };
        if self.is_overcrowded() {
            return Ok(false);
        }
        *cases = cases.checked_sub(1).ok_or(ClaimError::TooLarge)?;
        let mut rest = formulas.to_vec();
        match tightest {
            Formula::NoneOf(_) => Ok(false),
            Formula::Meets(demand) => {
                let Some(cell) = self.narrowed_by(demand).and(self.next_cell(demand)) else {
                    return Ok(false);
                };
                self.can_meet_by(CandidateSet::of(cell, DigitSet::ALL), formulas, cases)
            }
            Formula::AllOf(parts) => {
                rest.splice(index..=index, parts);
                self.can_meet(&rest, cases)
            }
            Formula::AnyOf(parts) => {
                for part in parts.iter().filter(|part| self.ways(part) > 0) {
                    rest[index] = part;
                    if self.can_meet(&rest, cases)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
            Formula::OneOf(any) => self.can_meet_by(*any, formulas, cases),
        }
    }

    /// The same, with one of these candidates among the choices.
    fn can_meet_by(
        mut self,
        any: CandidateSet,
        formulas: &[&Formula],
        cases: &mut u32,
    ) -> Result<bool, ClaimError> {
        for option in (any & *self.possible.as_set()).iter() {
            let mut with_option = self;
            with_option.possible.choose(option, self.position.rules());
            with_option.chosen.insert(option);
            if with_option.can_meet(formulas, cases)? {
                return Ok(true);
            }
            self.possible.remove(option);
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use crate::board::CLASSIC;
    use proptest::prelude::*;

    use super::*;
    use crate::board::{Cell, Digit};
    use crate::testing::{JAGGED, candidates, cells, position, seeded};

    fn plainly(conclusion: Proposition) -> Claim {
        Claim { suppositions: Vec::new(), conclusion }
    }

    #[test]
    fn a_claim_needs_its_facts_or_an_earlier_claim_that_gave_them() {
        let position = position(JAGGED);
        let mut checker = ClaimChecker::new(&position, None);
        let triple = Vec::from_iter(cells("r4c4 r4c5 r4c6").iter().map(Premise::Cell));
        let removal = plainly(Proposition::none_of(candidates("4r4c2")));
        assert_eq!(checker.prove(&removal, &Facts::of(&triple[..2])), Err(ClaimError::Unproved));
        let has_a_four = plainly(Proposition::one_of(candidates("4r4c4 4r4c5 4r4c6")));
        assert_eq!(checker.accept(&has_a_four, &Facts::of(&triple)), Ok(()));
        assert_eq!(checker.prove(&removal, &Facts::default()), Ok(()));
    }

    #[test]
    fn sight_is_judged_by_the_board_and_a_deadly_pattern_needs_one_solution() {
        let mut checker = ClaimChecker::new(&Position::EMPTY, None);
        let mut judged = |proposition| checker.accept(&plainly(proposition), &Facts::default());
        assert_eq!(judged(Proposition::see(cells("r1c8 r7c6"), cells("r7c8"))), Ok(()));
        let all_three = Proposition::all_see_each_other(cells("r1c8 r7c6 r7c8"));
        assert_eq!(judged(all_three), Err(ClaimError::Unproved));
        let rectangle = CandidateSet::of(cells("r1c1 r1c2 r4c1 r4c2"), DigitSet::from_bits(3));
        assert_eq!(judged(Proposition::Deadly(rectangle)), Err(ClaimError::NotDeadly));
    }

    /// Eight candidates: 1 and 2 in r1c1, r1c2, r1c3 and r2c4.
    fn subset(bits: u8) -> CandidateSet {
        let candidate =
            |bit: usize| Cell::from_index([0, 1, 2, 12][bit / 2]).with(Digit::from_index(bit % 2));
        (0..8).filter(|bit| bits >> bit & 1 == 1).map(candidate).collect()
    }

    fn holds(proposition: &Proposition, truth: CandidateSet) -> bool {
        match proposition {
            Proposition::OneOf(any) => any.iter().any(|it| truth.contains(it)),
            Proposition::NoneOf(any) => any.iter().all(|it| !truth.contains(it)),
            Proposition::AllOf(parts) => parts.iter().all(|part| holds(part, truth)),
            Proposition::AnyOf(parts) => parts.iter().any(|part| holds(part, truth)),
            _ => unreachable!(),
        }
    }

    fn any_proposition() -> impl Strategy<Value = Proposition> {
        let few = (any::<u8>(), any::<u8>()).prop_map(|(a, b)| subset(a & b));
        let leaf = prop_oneof![
            few.clone().prop_map(Proposition::OneOf),
            few.prop_map(Proposition::NoneOf)
        ];
        leaf.prop_recursive(2, 8, 3, |inner| {
            let parts = prop::collection::vec(inner, 0..4);
            prop_oneof![
                parts.clone().prop_map(Proposition::AllOf),
                parts.prop_map(Proposition::AnyOf)
            ]
        })
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_claim_is_proved_just_when_trying_every_filling_finds_no_exception(
            suppositions in prop::collection::vec(any_proposition(), 0..4),
            conclusion in any_proposition(),
        ) {
            let is_legal = |truth: &CandidateSet| {
                truth.iter().all(|a| truth.iter().all(|b| !a.clashes_with(b, &CLASSIC)))
            };
            let expected = (0..=255).map(subset).filter(is_legal).all(|truth| {
                !suppositions.iter().all(|it| holds(it, truth)) || holds(&conclusion, truth)
            });
            let claim = Claim { suppositions, conclusion };
            let proof = ClaimChecker::new(&Position::EMPTY, None).prove(&claim, &Facts::default());
            prop_assert_eq!(proof.is_ok(), expected);
        }
    }
}
