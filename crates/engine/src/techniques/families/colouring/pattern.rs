//! A colouring as a step stores it, and what its colours show.
//!
//! A step's parts are its links in the order of colouring, each as two groups of one cell: a
//! candidate that has its colour, then one that takes the opposite. A link from a candidate with
//! no colour yet begins a new cluster. Only the links that must be strong are premises.

use super::cluster::{ColourClass, StrongPair, premise_of};
use crate::board::{Candidate, CandidateSet, Cell, DigitSet, Position, Premise};
use crate::proof::{Part, Step};
use crate::techniques::arguments::pattern::Recognised;

#[derive(Clone, Copy)]
pub enum ColouringKind {
    /// One cluster of one digit.
    Simple,
    /// Two clusters of one digit.
    Multi,
    /// One cluster of any digits.
    Medusa,
}

/// A link that hands a colour on.
#[derive(Clone, Copy, PartialEq)]
pub struct ColouredLink {
    pub ends: StrongPair,
    pub premise: Premise,
    /// The colour of its first end.
    pub colour: u8,
}

/// Two candidates that cannot both be true, each with its colour.
pub type Clash = [(Candidate, u8); 2];

/// What the colours show.
#[derive(Clone, Copy)]
pub enum ColourProof {
    /// The colour is false, because two of its members clash.
    SeesItself(u8, Clash),
    /// The colour is false, because it leaves the cell with no candidate.
    Empties(u8, Cell),
    /// The colour is false, because it clashes with both colours of the other cluster.
    SeesBoth(u8, [Clash; 2]),
    /// One of the two colours is true. If they are not opposites, their opposites clash.
    Trap([u8; 2], Option<Clash>),
}

/// Colours, numbered so that `colour ^ 1` is the opposite of `colour`.
#[derive(Default)]
pub struct ColourClasses(pub Vec<ColourClass>);

pub struct Colouring {
    pub links: Vec<ColouredLink>,
    pub colours: ColourClasses,
    pub proof: ColourProof,
}

/// `emptied` is the cell that a false colour would empty, if that is what makes it false.
pub fn step(
    position: &Position,
    gone: CandidateSet,
    links: &[StrongPair],
    emptied: Option<Cell>,
) -> Step {
    let premises = links.iter().filter_map(|&link| premise_of(position, link));
    let premises = emptied.map(Premise::Cell).into_iter().chain(premises);
    let parts = links.iter().flatten().map(|end| Part::Group(end.digit, end.cell.into()));
    Step::removing(gone, premises).with_parts(parts)
}

impl Colouring {
    pub fn read(position: &Position, step: &Step, kind: ColouringKind) -> Recognised {
        let end = |part: &Part| match *part {
            Part::Group(digit, cells) => Some(cells.single()?.with(digit)),
            _ => None,
        };
        let mut colours = ColourClasses::default();
        let mut links = Vec::new();
        for pair in step.parts.chunks(2) {
            links.push(colours.hand_on(position, [end(pair.first()?)?, end(pair.get(1)?)?])?);
        }
        let is_one_digit = !colours.digits().has_several();
        let fits = match kind {
            ColouringKind::Simple => colours.0.len() == 2 && is_one_digit,
            ColouringKind::Multi => colours.0.len() == 4 && is_one_digit,
            ColouringKind::Medusa => colours.0.len() == 2,
        };
        if !fits {
            return None;
        }
        let proof = colours.proof(position, step)?;
        let needs_medusa = matches!(proof, ColourProof::Empties(..));
        (!needs_medusa || matches!(kind, ColouringKind::Medusa))
            .then(|| Box::new(Self { links, colours, proof }) as _)
    }

    /// The step with all that the proof removes, and every link as a premise.
    pub fn step(&self, position: &Position) -> Step {
        let members = |colour| self.colours.get(colour).members;
        let (gone, emptied) = match self.proof {
            ColourProof::SeesItself(colour, _) | ColourProof::SeesBoth(colour, _) => {
                (members(colour), None)
            }
            ColourProof::Empties(colour, cell) => (members(colour), Some(cell)),
            ColourProof::Trap(pair, _) => (self.colours.seen_by_both(pair), None),
        };
        step(position, gone, &Vec::from_iter(self.links.iter().map(|link| link.ends)), emptied)
    }
}

impl ColourClasses {
    pub fn get(&self, colour: u8) -> &ColourClass {
        &self.0[usize::from(colour)]
    }

    pub fn digits(&self) -> DigitSet {
        self.0.iter().map(|colour| colour.members.digits()).collect()
    }

    /// A member of the colour that clashes with the candidate.
    pub fn witness(
        &self,
        position: &Position,
        colour: u8,
        candidate: Candidate,
    ) -> Option<Candidate> {
        self.get(colour).witnesses(position, candidate).iter().next()
    }

    fn holding(&self, candidates: CandidateSet) -> Option<u8> {
        (0..self.0.len() as u8).find(|&colour| candidates.is_subset(&self.get(colour).members))
    }

    fn seen_by_both(&self, [first, second]: [u8; 2]) -> CandidateSet {
        self.get(first).sees & self.get(second).sees
    }

    /// Colours the far end of a strong link, and the near end too if it begins a cluster.
    fn hand_on(
        &mut self,
        position: &Position,
        ends @ [from, to]: StrongPair,
    ) -> Option<ColouredLink> {
        if self.holding(to.into()).is_some() {
            return None;
        }
        let premise = premise_of(position, ends)?;
        let known = self.holding(from.into());
        let colour = known.unwrap_or(self.0.len() as u8);
        if known.is_none() {
            // No technique has more than two clusters.
            if colour >= 4 {
                return None;
            }
            self.0.extend([ColourClass::default(); 2]);
            self.0[usize::from(colour)].add(position, from);
        }
        self.0[usize::from(colour ^ 1)].add(position, to);
        Some(ColouredLink { ends, premise, colour })
    }

    fn clash(&self, position: &Position, first: u8, second: u8) -> Option<Clash> {
        let member = (self.get(first).members & self.get(second).sees).iter().next()?;
        Some([(member, first), (self.witness(position, second, member)?, second)])
    }

    /// The proof that would give the step's removals.
    fn proof(&self, position: &Position, step: &Step) -> Option<ColourProof> {
        let gone = step.removed();
        let clash = |first, second| self.clash(position, first, second);
        let is_one_cluster = self.0.len() <= 2;
        match self.holding(gone) {
            Some(colour) if is_one_cluster => {
                if let Some(clash) = clash(colour, colour) {
                    return Some(ColourProof::SeesItself(colour, clash));
                }
                let emptied = self.get(colour).emptied(position);
                let cell = (emptied & step.premise_cells()).first().or(emptied.first())?;
                Some(ColourProof::Empties(colour, cell))
            }
            Some(colour) => {
                // This is the first colour of the other cluster.
                let other = (colour ^ 2) & 2;
                Some(ColourProof::SeesBoth(
                    colour,
                    [clash(colour, other)?, clash(colour, other | 1)?],
                ))
            }
            None if is_one_cluster => Some(ColourProof::Trap([0, 1], None)),
            None => [[0, 2], [0, 3], [1, 2], [1, 3]]
                .into_iter()
                .filter(|&pair| gone.is_subset(&self.seen_by_both(pair)))
                .find_map(|[b, d]| Some(ColourProof::Trap([b, d], Some(clash(b ^ 1, d ^ 1)?)))),
        }
    }
}
