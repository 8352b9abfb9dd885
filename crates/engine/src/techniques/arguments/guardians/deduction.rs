//! A step read back: its pattern, and the rule that uses the guardians.

use super::rules::stored_subset;
use super::{Guarded, Rule};
use crate::board::{CellSet, House, Position};
use crate::explain::ExplanationBuilder;
use crate::proof::Step;
use crate::techniques::arguments::pattern::Recognised;

/// Tells why the pattern cannot be, and gives the step its headline and notation.
type BanIntroduction = dyn Fn(&Position, &Guarded, &mut ExplanationBuilder);

pub struct Deduction {
    pub(super) guarded: Guarded,
    pub(super) introduce: Box<BanIntroduction>,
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
        introduce: impl Fn(&Position, &Guarded, &mut ExplanationBuilder) + 'static,
    ) -> Recognised {
        let gives_it = |full: &Step| full.parts == step.parts && step.is_within(full);
        let (rule, full) = rules.iter().find_map(|&rule| {
            Some((rule, rule.steps(position, &guarded).into_iter().find(gives_it)?))
        })?;
        let subset = if rule == Rule::Subset { stored_subset(&full) } else { None };
        Some(Box::new(Self { guarded, introduce: Box::new(introduce), rule, subset, full }))
    }
}
