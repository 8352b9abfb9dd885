//! The argument by guardians: a pattern cannot be, so one of its other candidates is true.

mod deduction;
mod link_wording;
mod rules;
mod subset_wording;
mod wording;

use crate::board::{CandidateSet, CellSet, DigitSet, Position, Premise};
use crate::explain::words::{joined, packed};
use crate::explain::{Role, Scene, Text, text};
use crate::proof::{Part, Step};
pub use deduction::{Banned, Deduction};
pub use rules::{Rule, roof_size, subset_size};
pub use wording::{guardians_in_brief, one_is_true, tell_guardians};

/// The rules that work for a pattern of any shape, whose guardians lie in its own cells.
pub const ANY_SHAPE: &[Rule] =
    &[Rule::OneCell, Rule::DigitInLine, Rule::DigitScattered, Rule::Subset];

/// A pattern that cannot be, and the candidates that can still prevent it.
pub struct Guarded {
    /// Some of these may be placed, or no longer candidates.
    pub pattern: CandidateSet,
    /// One of them is true.
    pub guardians: CandidateSet,
    /// The cells that have guardians.
    pub roof: CellSet,
    ban: Ban,
}

/// Why a pattern cannot be.
enum Ban {
    /// It would give a second solution.
    Deadly,
    /// It could not meet these premises. The parts lay it out.
    Impossible(Vec<Premise>, Vec<Part>),
}

impl Guarded {
    pub fn deadly(position: &Position, pattern: CandidateSet) -> Self {
        let guardians = position.among(pattern.cells(), DigitSet::ALL) - pattern;
        Self { pattern, guardians, roof: guardians.cells(), ban: Ban::Deadly }
    }

    pub fn impossible(
        position: &Position,
        pattern: CandidateSet,
        premises: Vec<Premise>,
        layout: Vec<Part>,
    ) -> Self {
        let options = premises.iter().map(|premise| position.options(*premise));
        let guardians = options.fold(CandidateSet::EMPTY, |all, more| all | more) - pattern;
        Self { pattern, guardians, roof: guardians.cells(), ban: Ban::Impossible(premises, layout) }
    }

    /// The pattern's own digits that are still candidates in these cells.
    pub fn own(&self, position: &Position, cells: impl Into<CellSet>) -> CandidateSet {
        position.among(cells, DigitSet::ALL) & self.pattern
    }

    /// What every step about it rests on and stores. It concludes nothing.
    pub fn basis(&self) -> Step {
        match &self.ban {
            Ban::Deadly => Step { deadly: self.pattern.iter().collect(), ..Step::default() },
            Ban::Impossible(premises, layout) => {
                Step { premises: premises.clone(), parts: layout.clone(), ..Step::default() }
            }
        }
    }

    /// `None` if nothing goes.
    fn step(
        &self,
        gone: CandidateSet,
        premises: impl IntoIterator<Item = Premise>,
    ) -> Option<Step> {
        if gone.is_empty() {
            return None;
        }
        let mut step = self.basis();
        step.remove = gone.iter().collect();
        step.cite(premises);
        step.parts.push(Part::Cells(self.roof));
        Some(step)
    }

    /// The step that places its only guardian.
    fn placing(&self) -> Option<Step> {
        let step = self.step(self.guardians, [])?;
        Some(Step { place: step.remove.clone(), remove: Vec::new(), ..step })
    }

    /// The guardians in notation, cell by cell.
    pub fn ways_out(&self) -> impl Iterator<Item = Text> {
        self.roof
            .iter()
            .map(|cell| text!("({digits}){cell}", digits = self.guardians.at(cell), cell))
    }

    /// The notation of a pattern that could not be filled.
    pub fn written_as_impossible(&self) -> Text {
        text!(
            "({digits}){cells}, so {ways_out}",
            digits = self.pattern.digits(),
            cells = packed(self.pattern.cells()),
            ways_out = joined(self.ways_out(), " or ")
        )
    }

    /// The notation of a deadly pattern, whose kind has this abbreviation.
    pub fn written_as_deadly(&self, kind: &str) -> Text {
        text!(
            "{kind}({digits}){cells}[[{ways_out}]]",
            kind,
            digits = self.pattern.digits(),
            cells = packed(self.pattern.cells()),
            ways_out = joined(self.ways_out(), "=")
        )
    }

    /// Marks the pattern, under this name in the legend.
    pub fn draw(&self, position: &Position, label: &'static str, scene: &mut Scene) {
        let cells = self.pattern.cells();
        scene.shade_cells(cells, Role::Pattern);
        scene.mark(self.own(position, cells), Role::Pattern);
        scene.label(Role::Pattern, label);
    }

    pub fn steps<'a>(
        &'a self,
        position: &'a Position,
        rules: &'a [Rule],
    ) -> impl Iterator<Item = Step> {
        rules.iter().flat_map(|rule| rule.steps(position, self))
    }
}
