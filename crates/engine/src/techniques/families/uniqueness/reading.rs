//! Reads a stored step back as a deadly pattern of some shape.

use super::shape::DeadlyShape;
use crate::board::Position;
use crate::proof::Step;
use crate::techniques::arguments::guardians::{Deduction, Guarded, Rule};
use crate::techniques::arguments::pattern::Recognised;

impl DeadlyShape {
    pub fn read(self, position: &Position, step: &Step, rules: &[Rule]) -> Recognised {
        let pattern = step.deadly.iter().copied().collect();
        if !self.fits(position, pattern) {
            return None;
        }
        Deduction::read(position, step, Guarded::deadly(position, pattern), rules, self)
    }
}
