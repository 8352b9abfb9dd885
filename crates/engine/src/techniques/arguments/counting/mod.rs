//! The argument by counting: some things must be true, and just as many links have room for them.
//!
//! The truths are a step's premises. Each link is a `Link` among its parts.

mod drawing;
mod groups;
mod wording;

use crate::board::{CandidateSet, CellSet, Position, Premise};
use crate::proof::{Part, Step};
pub use drawing::draw_count;
use groups::cells_of;
pub use groups::digits_in;

#[derive(Clone, Debug, Default)]
pub struct Count {
    /// The cells that give the pattern its shape, where it has such.
    pub corners: CellSet,
    /// Each has a true option.
    pub truths: Vec<Premise>,
    /// Each has at most one true option.
    pub links: Vec<Premise>,
}

/// The candidates that are an option of at least one, two, three and four of the premises.
fn layers(position: &Position, premises: &[Premise]) -> [CandidateSet; 4] {
    let mut layers = [CandidateSet::EMPTY; 4];
    for premise in premises {
        let mut rising = position.options(*premise);
        for layer in &mut layers {
            let carried = *layer & rising;
            *layer |= rising;
            rising = carried;
        }
    }
    layers
}

impl Count {
    /// The count that a step stores, if it adds up.
    pub fn read(position: &Position, step: &Step) -> Option<Self> {
        let (corners, links) = match &step.parts[..] {
            [Part::Cells(corners), links @ ..] => (*corners, links),
            links => (CellSet::EMPTY, links),
        };
        let link = |part: &Part| if let Part::Link(link) = *part { Some(link) } else { None };
        let links = links.iter().map(link).collect::<Option<_>>()?;
        let count = Self { corners, truths: step.premises.clone(), links };
        count.removals(position).map(|_| count)
    }

    /// Nothing unless every candidate uses up at least as many links as it serves truths. The links
    /// then suffice only if no true candidate uses more.
    fn removals(&self, position: &Position) -> Option<CandidateSet> {
        let is_sound = |premises: &[Premise]| {
            let is_new = |(index, it): (usize, &Premise)| !premises[..index].contains(it);
            premises.len() <= Premise::COUNT && premises.iter().enumerate().all(is_new)
        };
        let holds = self.truths.len() == self.links.len()
            && is_sound(&self.truths)
            && is_sound(&self.links)
            && self.truths.iter().all(|&truth| position.option_count(truth) > 0);
        if !holds {
            return None;
        }
        let mut gone = CandidateSet::EMPTY;
        let truth_layers = layers(position, &self.truths);
        for (served, used) in truth_layers.into_iter().zip(layers(position, &self.links)) {
            if !served.is_subset(&used) {
                return None;
            }
            gone |= used - served;
        }
        Some(gone)
    }

    /// It is idle if the count does not add up.
    pub fn step(&self, position: &Position) -> Step {
        let corners = (!self.corners.is_empty()).then_some(Part::Cells(self.corners));
        Step::removing(self.removals(position).unwrap_or_default(), self.truths.iter().copied())
            .with_parts(corners.into_iter().chain(self.links.iter().copied().map(Part::Link)))
    }

    /// The cells among its truths.
    pub fn cells(&self) -> CellSet {
        cells_of(&self.truths)
    }

    /// The cells among its links.
    pub fn linked_cells(&self) -> CellSet {
        cells_of(&self.links)
    }

    /// The candidates that would meet a truth.
    pub fn options(&self, position: &Position) -> CandidateSet {
        layers(position, &self.truths)[0]
    }
}
