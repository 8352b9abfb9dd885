//! A step read back as the pattern of a technique. `docs/step-layouts.md` lists what each stores.

use crate::board::{CellSet, Position};
use crate::explain::ExplanationBuilder;
use crate::proof::Step;

/// One instance of a technique in a position, with each of its pieces verified.
pub trait Pattern {
    /// The step that draws every conclusion of the pattern and cites every premise of it. A step
    /// that concludes or cites anything more is not an instance. Its parts play no role.
    fn full_step(&self, position: &Position) -> Step;

    /// What forums call this instance, where that says more than its technique's name.
    fn finer_name(&self) -> Option<String> {
        None
    }

    /// Where a person would begin to look, if that is narrower than the pattern as a whole.
    fn starting_cells(&self, _: &Position) -> Option<CellSet> {
        None
    }

    /// Tells a step that lies within the full one.
    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder);
}

/// The pattern that a step's premises and parts describe, if they describe one.
pub type Recognised = Option<Box<dyn Pattern>>;
