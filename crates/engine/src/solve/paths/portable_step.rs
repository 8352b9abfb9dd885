//! Using a step of one path in another, where fewer steps have been made before it.

use crate::board::{CandidateSet, CellSet, DigitSet, Position};
use crate::proof::Step;
use crate::techniques::{is_single, single_for};

/// A step, with what it takes for it to hold.
pub struct Reusable {
    pub step: Step,
    /// Candidates that were gone when it was found, and that its proof needs gone.
    needs: CandidateSet,
    is_single: bool,
}

impl Reusable {
    /// A step that holds in `position`, which was reached from `start`.
    pub fn new(start: &Position, position: &Position, step: Step) -> Self {
        Self { needs: needs(start, position, &step), is_single: is_single(&step), step }
    }

    /// The steps of a path from `start`.
    pub fn along(start: &Position, path: impl IntoIterator<Item = Step>) -> Vec<Self> {
        let mut position = start.clone();
        let reusable = |step: Step| {
            let reusable = Self::new(start, &position, step);
            reusable.step.apply_to(&mut position);
            reusable
        };
        path.into_iter().map(reusable).collect()
    }

    /// The step as it stands in this position, if it holds there. A single may hold through
    /// another house than the one it was found in.
    pub fn in_position(&self, position: &Position) -> Option<Step> {
        if self.is_single {
            return single_for(position, *self.step.place.first()?);
        }
        let holds = (self.needs & *position.candidates()).is_empty();
        if holds { self.left_in(position) } else { None }
    }

    /// What is left of the step's conclusions in this position, whether or not it holds there.
    pub fn left_in(&self, position: &Position) -> Option<Step> {
        let mut step = self.step.clone();
        step.remove.retain(|&candidate| position.has(candidate));
        step.place.retain(|&candidate| position.has(candidate));
        (!step.is_idle()).then_some(step)
    }
}

/// The candidates of `start` that must be gone for the step's proof to hold as it does in
/// `position`.
pub fn needs(start: &Position, position: &Position, step: &Step) -> CandidateSet {
    let deadly_cells = step.deadly.iter().map(|candidate| candidate.cell).collect::<CellSet>();
    let cited = step.premises.iter().map(|premise| start.options(*premise));
    cited.fold(
        start.among(deadly_cells | step.clue_cells(start.rules()), DigitSet::ALL),
        |all, options| all | options,
    ) - *position.candidates()
}
