//! Reads a stored step back as a deadly pattern of some shape.

use super::shape::Shape;
use super::wording::tell_pattern;
use crate::board::Position;
use crate::proof::Step;
use crate::techniques::arguments::guardians::{Deduction, Guarded, Rule};
use crate::techniques::arguments::pattern::Reading;

impl Shape {
    pub fn read(self, position: &Position, step: &Step, rules: &[Rule]) -> Reading {
        let pattern =
            Some(step.deadly.iter().copied().collect()).filter(|&it| self.fits(position, it))?;
        let introduce = move |at: &_, deadly: &_, out: &mut _| tell_pattern(at, deadly, self, out);
        Deduction::read(position, step, Guarded::deadly(position, pattern), rules, introduce)
    }
}
