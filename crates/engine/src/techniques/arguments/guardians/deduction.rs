//! A step read back: its pattern, and the rule that uses the guardians.

use super::rules::stored_subset;
use super::{Guarded, Rule};
use crate::board::{CellSet, House, Position};
use crate::explain::{ExplanationBuilder, Text};
use crate::proof::Step;
use crate::techniques::arguments::pattern::Recognised;

/// How one kind of pattern is named, and why it cannot be.
pub trait Banned {
    fn headline(&self, guarded: &Guarded) -> Text;

    /// The pattern and its guardians.
    fn notation(&self, guarded: &Guarded) -> Text;

    /// Why it cannot be, in one sentence.
    fn in_brief(&self, guarded: &Guarded) -> Text;

    /// Draws it, and shows in full that its guardians cannot all be false.
    fn tell(&self, position: &Position, guarded: &Guarded, out: &mut ExplanationBuilder);
}

pub struct Deduction {
    pub(super) guarded: Guarded,
    pub(super) banned: Box<dyn Banned>,
    pub(super) rule: Rule,
    /// For [`Rule::Subset`], its house and the cells that it takes in.
    pub(super) subset: Option<(House, CellSet)>,
    /// All that the rule gives.
    pub(super) full: Step,
}

impl Deduction {
    pub fn read(
        position: &Position,
        step: &Step,
        guarded: Guarded,
        rules: &[Rule],
        banned: impl Banned + 'static,
    ) -> Recognised {
        let gives_it = |full: &Step| full.parts == step.parts && step.is_within(full);
        let (rule, full) = rules.iter().find_map(|&rule| {
            Some((rule, rule.steps(position, &guarded).into_iter().find(gives_it)?))
        })?;
        let subset = if rule == Rule::Subset { stored_subset(&full) } else { None };
        Some(Box::new(Self { guarded, banned: Box::new(banned), rule, subset, full }))
    }
}
