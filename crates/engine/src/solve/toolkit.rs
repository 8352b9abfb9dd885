//! The user's choice of techniques.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Solver;
use crate::proof::Unique;
use crate::techniques::{Technique, catalogue};

/// Which techniques are used, and in what order. Ids that this version lacks are kept and ignored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Toolkit {
    /// Empty for the catalogue's order. Techniques that it does not name come last.
    pub order: Vec<String>,
    pub switched_off: BTreeSet<String>,
    pub no_uniqueness: bool,
}

impl Toolkit {
    /// All techniques, on or off.
    pub fn ordered(&self) -> Vec<&'static Technique> {
        let mut all = catalogue().to_vec();
        all.sort_by_cached_key(|technique| {
            self.order.iter().position(|id| id == technique.id).unwrap_or(usize::MAX)
        });
        all
    }

    /// Takes over each choice that differs between `before` and `after`, and leaves the others.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        if before.order != after.order {
            self.order.clone_from(&after.order);
        }
        if before.no_uniqueness != after.no_uniqueness {
            self.no_uniqueness = after.no_uniqueness;
        }
        let switched_on = &before.switched_off - &after.switched_off;
        self.switched_off.retain(|id| !switched_on.contains(id));
        self.switched_off.extend(&after.switched_off - &before.switched_off);
    }

    pub fn solver(&self, unique: Option<&Unique>) -> Solver {
        let unique = if self.no_uniqueness { None } else { unique.cloned() };
        let mut solver = Solver::with_evidence(unique);
        solver.techniques = self.ordered();
        solver.techniques.retain(|technique| !self.switched_off.contains(technique.id));
        solver
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{EASY, position};

    #[test]
    fn a_stored_choice_orders_and_limits_the_solver() {
        let stored = r#"(order: ["unheard-of", "x-wing"], switched_off: ["lone-square"], no_uniqueness: true)"#;
        let toolkit: Toolkit = ron::from_str(stored).unwrap();
        let solver = toolkit.solver(Unique::establish(&position(EASY)).as_ref());
        let solver = solver.fitted_to(&position(EASY));
        assert_eq!([solver.techniques[0].id, solver.techniques[1].id], ["x-wing", "hidden-single"]);
        assert_eq!((toolkit.ordered().len(), solver.unique), (catalogue().len(), None));
    }
}
