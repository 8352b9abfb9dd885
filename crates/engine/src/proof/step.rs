//! A deduction: what it concludes and what it rests on.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Part;
use crate::board::{
    Candidate, CandidateGrid, CandidateSet, CellSet, Citation, ClueId, Digit, DigitSet, HouseSet,
    Literal, NameError, Position, Premise, Rules,
};

/// A technique's stable name, such as `jagged-triple`. A session may hold one that this version
/// does not know.
pub type TechniqueId = Cow<'static, str>;

/// The id of a step that bears the name of no technique.
const PLAIN_ARGUMENT: &str = "own-argument";

/// One deduction, with everything needed to prove it and to explain it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The id that it was found or stored under. [`Self::technique`] gives the id that it goes by.
    pub technique: TechniqueId,
    /// Whether that technique is unknown or does not recognise it, which makes it a plain argument.
    pub(crate) is_plain: bool,
    pub place: Vec<Candidate>,
    /// Leaves out what the placements clear by themselves.
    pub remove: Vec<Candidate>,
    pub premises: Vec<Premise>,
    /// The clues and derived sums that it rests on too.
    pub(crate) clues: Vec<Citation>,
    /// For a uniqueness step, the digits of each cell of its deadly pattern. Otherwise empty.
    pub(crate) deadly: Vec<Candidate>,
    /// What the explanation needs beyond the premises. The checker takes none of it on trust.
    pub(crate) parts: Vec<Part>,
    /// Stored parts that this version cannot read, kept so that saving again loses nothing.
    pub(crate) unread_parts: Box<[String]>,
    /// Whether a person argued it, and no finder.
    pub is_own: bool,
    /// The chain of a plain argument in Eureka notation, by which it is told. The checker ignores it.
    pub(crate) written: Option<Arc<String>>,
}

impl Step {
    /// A plain argument: the claim that these conclusions follow from these premises.
    /// [`Solver::check`](root::Solver::check) tells whether they do.
    pub fn argument(
        conclusions: impl IntoIterator<Item = Effect>,
        premises: impl IntoIterator<Item = Premise>,
    ) -> Self {
        let technique = PLAIN_ARGUMENT.into();
        let premises = premises.into_iter().collect();
        let mut step = Self { technique, is_plain: true, premises, ..Self::default() };
        for conclusion in conclusions {
            match conclusion {
                Effect::Place(candidate) => step.place.push(candidate),
                Effect::Remove(candidate) => step.remove.push(candidate),
            }
        }
        step
    }

    /// The id of its technique, or `own-argument` if it is a plain argument from its premises.
    pub fn technique(&self) -> &str {
        if self.is_plain { PLAIN_ARGUMENT } else { &self.technique }
    }

    /// The digits it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.place
    }

    /// The candidates it removes, leaving out those that its placements clear.
    pub fn removals(&self) -> &[Candidate] {
        &self.remove
    }

    /// The facts it rests on.
    pub fn premises(&self) -> &[Premise] {
        &self.premises
    }

    /// The clues that it rests on, by their places among the puzzle's rules, from 0.
    pub fn clues(&self) -> Vec<usize> {
        let mut places = Vec::new();
        for cited in &self.clues {
            places.extend(cited.clues().into_iter().map(ClueId::index));
        }
        places.sort();
        places.dedup();
        places
    }

    /// Its premises, and the cells to which it applies a rule about all neighbours.
    pub fn facts(&self) -> Vec<Premise> {
        let mut step = Self { premises: self.premises.clone(), ..Self::default() };
        let pairs = self.clues.iter().flat_map(Citation::clues).filter_map(|id| id.pair);
        step.cite(pairs.flatten().map(Premise::Cell));
        step.premises
    }

    /// The houses that its derived sums count whole.
    pub fn whole_houses(&self) -> HouseSet {
        self.clues.iter().map(Citation::houses).collect()
    }

    /// How many things it rests on. A derived sum counts once for each of its houses, and once more.
    pub fn size(&self) -> usize {
        self.premises.len() + self.clues.iter().map(|it| 1 + it.houses().len()).sum::<usize>()
    }

    /// The cells of its clues and derived sums, filled or not.
    pub(crate) fn clue_cells(&self, rules: &Rules) -> CellSet {
        self.clues.iter().map(|cited| cited.cells(rules)).collect()
    }

    pub(crate) fn with_clues(self, clues: impl IntoIterator<Item = Citation>) -> Self {
        Self { clues: clues.into_iter().collect(), ..self }
    }

    /// Whether it holds only because the puzzle has one solution.
    pub fn assumes_unique(&self) -> bool {
        !self.deadly.is_empty()
    }

    /// Whether a person argued it, and no finder.
    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// Makes its placements and removals.
    pub fn apply_to(&self, position: &mut Position) {
        self.remove.iter().for_each(|&candidate| position.remove(candidate));
        self.place.iter().for_each(|&candidate| position.place(candidate));
    }

    /// A step that places one digit. The technique is filled in when the finder hands it over.
    pub(crate) fn placing(
        candidate: Candidate,
        premises: impl IntoIterator<Item = Premise>,
    ) -> Self {
        Self { place: vec![candidate], premises: premises.into_iter().collect(), ..Self::default() }
    }

    /// A step that removes candidates. The technique is filled in when the finder hands it over.
    pub(crate) fn removing(
        gone: CandidateSet,
        premises: impl IntoIterator<Item = Premise>,
    ) -> Self {
        let premises = premises.into_iter().collect();
        Self { remove: gone.iter().collect(), premises, ..Self::default() }
    }

    pub(crate) fn with_parts(self, parts: impl IntoIterator<Item = Part>) -> Self {
        Self { parts: parts.into_iter().collect(), ..self }
    }

    /// Adds those of the premises that it does not have.
    pub(crate) fn cite(&mut self, premises: impl IntoIterator<Item = Premise>) {
        for premise in premises {
            if !self.premises.contains(&premise) {
                self.premises.push(premise);
            }
        }
    }

    /// Whether it is a pattern that changes nothing.
    pub fn is_idle(&self) -> bool {
        self.place.is_empty() && self.remove.is_empty()
    }

    /// Whether it concludes and cites nothing that `full` does not, and assumes the same. It may
    /// conclude less, but not nothing.
    pub(crate) fn is_within(&self, full: &Self) -> bool {
        let set = |candidates: &[Candidate]| candidates.iter().copied().collect::<CandidateSet>();
        let mut is_allowed = [false; Premise::COUNT];
        full.premises.iter().for_each(|premise| is_allowed[premise.index()] = true);
        self.premises.iter().all(|premise| is_allowed[premise.index()])
            && self.clues.iter().all(|cited| full.clues.contains(cited))
            && self.place.iter().all(|placed| full.place.contains(placed))
            && (self.remove == full.remove || self.removed().is_subset(&full.removed()))
            && (self.deadly == full.deadly || set(&self.deadly) == set(&full.deadly))
            && self.is_idle() == full.is_idle()
    }

    pub(crate) fn effects(&self) -> impl Iterator<Item = Effect> + '_ {
        let placed = self.place.iter().copied().map(Effect::Place);
        placed.chain(self.remove.iter().copied().map(Effect::Remove))
    }

    pub fn removed(&self) -> CandidateSet {
        self.remove.iter().copied().collect()
    }

    /// Every candidate that is gone or placed after it, with those that its placements clear.
    pub fn settled(&self, position: &Position) -> CandidateSet {
        let cleared = |&placed| position.clashing_with(placed) | placed.into();
        self.place.iter().map(cleared).fold(self.removed(), |all, more| all | more)
    }

    /// The candidates that its argument is about, and those it settles.
    pub fn involved(&self, position: &Position) -> CandidateSet {
        let listed = self.place.iter().chain(&self.remove).chain(&self.deadly).copied();
        let in_clues = position.among(self.clue_cells(position.rules()), DigitSet::ALL);
        let listed = listed.collect::<CandidateSet>() | in_clues;
        self.premises.iter().fold(listed, |all, premise| all | position.options(*premise))
    }

    /// The cells of its pattern, apart from those that it only acts on.
    pub fn pattern_cells(&self, position: &Position) -> CellSet {
        let cited = self.premises.iter().map(|premise| position.options(*premise).cells());
        let cited = cited.chain([self.clue_cells(position.rules()) & position.open()]);
        cited.chain(self.deadly.iter().map(|candidate| candidate.cell.into())).collect()
    }

    /// The cells among its premises.
    pub(crate) fn premise_cells(&self) -> CellSet {
        let cell =
            |premise: &Premise| if let Premise::Cell(cell) = *premise { Some(cell) } else { None };
        self.premises.iter().filter_map(cell).collect()
    }

    /// The digits among its premises.
    pub fn premise_digits(&self) -> DigitSet {
        let digit = |premise: &Premise| match *premise {
            Premise::Digit(digit, _) => Some(digit),
            Premise::Cell(_) => None,
        };
        self.premises.iter().filter_map(digit).collect()
    }
}

/// One conclusion. It prints and parses as `r4c4=7` or `r4c1-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effect {
    /// The candidate is true.
    Place(Candidate),
    /// The candidate is false.
    Remove(Candidate),
}

impl Effect {
    /// The candidate that it is about.
    pub fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Remove(candidate)) = self;
        candidate
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Place(candidate) => Self::Remove(candidate),
            Self::Remove(candidate) => Self::Place(candidate),
        }
    }

    /// Removes the candidates that cannot be true if this holds.
    pub(crate) fn impose_on(self, grid: &mut CandidateGrid, rules: &Rules) {
        match self {
            Self::Place(candidate) => grid.choose(candidate, rules),
            Self::Remove(candidate) => grid.remove(candidate),
        }
    }
}

impl From<Effect> for Literal {
    fn from(effect: Effect) -> Self {
        match effect {
            Effect::Place(candidate) => Self::truth(candidate),
            Effect::Remove(candidate) => Self::truth(candidate).opposite(),
        }
    }
}

impl From<Literal> for Effect {
    fn from(literal: Literal) -> Self {
        let candidate = literal.candidate();
        if literal.is_true() { Self::Place(candidate) } else { Self::Remove(candidate) }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate();
        let sign = if matches!(self, Self::Place(_)) { "=" } else { "-" };
        f.write_str(cell.name())?;
        f.write_str(sign)?;
        fmt::Display::fmt(&digit, f)
    }
}

impl FromStr for Effect {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let parsed = text.split_at_checked(4).and_then(|(cell, rest)| {
            let &[sign, digit] = rest.as_bytes() else { return None };
            let candidate =
                Candidate { cell: cell.parse().ok()?, digit: Digit::from_char(digit.into())? };
            match sign {
                b'=' => Some(Self::Place(candidate)),
                b'-' => Some(Self::Remove(candidate)),
                _ => None,
            }
        });
        parsed.ok_or_else(|| NameError::new(text, "an effect, such as r4c4=7 or r4c1-7"))
    }
}
