//! Looking for a variant's patterns. Each technique says where to look and what its near misses
//! are, and the search is told from those.

use super::figure::{FalseLead, Figure, Way};
use super::phrases::{WholeBoard, spoiled};
use crate::board::{CandidateSet, CellSet, Position};
use crate::explain::words::and;
use crate::explain::{Beat, Role, Scene, Text, text};
use crate::proof::Step;
use crate::techniques::explain;

/// Where to look, and what to pass over. Its words have glossary terms in brackets.
pub struct Sieve {
    pub look: &'static str,
    pub pass_over: &'static str,
    /// The cells that are still worth a look.
    pub kept: fn(&Position) -> CellSet,
}

/// Cells that look like a pattern, and are none.
pub struct NearMiss {
    pub cells: CellSet,
    /// What makes them look like one.
    pub tried: Text,
    pub fails: Text,
    pub spoilers: CandidateSet,
}

impl NearMiss {
    fn scene(&self) -> Scene {
        Scene::default().with_cells(self.cells, Role::Pattern)
    }
}

pub struct Lookalikes {
    pub sieve: Sieve,
    /// The most telling come first.
    pub near_misses: fn(&Position) -> Vec<NearMiss>,
}

impl Figure for Lookalikes {
    type Focus = WholeBoard;

    fn look(&self, _: &Position, _: WholeBoard) -> Beat {
        Beat::new(Text::with_terms(self.sieve.look), Scene::default())
    }

    fn sieve(&self, position: &Position, _: WholeBoard) -> Beat {
        let kept = (self.sieve.kept)(position);
        // The sieve is a rule of thumb, so it tints what it keeps and hides nothing.
        let scene = Scene::default()
            .with_cells(kept, Role::Pattern)
            .with_label(Role::Pattern, "worth a look");
        Beat::new(Text::with_terms(self.sieve.pass_over), scene)
    }

    fn lead(&self, position: &Position, _: WholeBoard) -> Option<FalseLead> {
        let miss = (self.near_misses)(position).into_iter().next()?;
        let fails = Beat::new(miss.fails.clone(), spoiled(miss.scene(), miss.spoilers));
        Some(FalseLead { tried: Beat::new(miss.tried.clone(), miss.scene()), fails })
    }

    fn find(&self, position: &Position, step: &Step, _: WholeBoard) -> Vec<Beat> {
        let cells = step.pattern_cells(position);
        let sentence = text!("Now try {cells}.", cells = and(cells));
        let mut told = explain(position, step, true).beats;
        told.pop();
        told.insert(0, Beat::new(sentence, Scene::default().with_cells(cells, Role::Pattern)));
        told.into_iter().map(|beat| Beat::new(beat.text, beat.scene)).collect()
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let miss = (self.near_misses)(position).into_iter().find(|miss| miss.cells == cells)?;
        let sentence = text!("{tried} {fails}", tried = miss.tried, fails = miss.fails);
        Some(Beat::new(sentence, spoiled(miss.scene(), miss.spoilers)))
    }

    fn way(&self) -> Way {
        Way::Result
    }
}
