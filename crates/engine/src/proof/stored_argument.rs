//! Replays the argument that a forcing step stores, which spares the checker a long search.
//!
//! The argument is not trusted. Each inference is verified against the step's own premises, and
//! whatever it fails to show is left to the search.

use super::{Effect, Part};
use crate::board::{CandidateGrid, Premise};
use crate::search::Demands;

/// Bounds the memory that a made-up argument can take.
const MAX_LEVELS: usize = 32;

/// What `parts` prove from the demands, by refuting the opposite.
pub fn proved(parts: &[Part], demands: Demands) -> Option<Effect> {
    let Demands { position, premises, conditions } = demands;
    if !matches!(parts.first(), Some(Part::Suppose(_))) {
        return None;
    }
    let rules = position.rules();
    let mut grid = *position.grid();
    let mut is_cited = [false; Premise::COUNT];
    for premise in premises {
        is_cited[premise.index()] = true;
    }
    // Each open supposition, with the candidates as they stood before it.
    let mut open: Vec<(Effect, CandidateGrid)> = Vec::new();
    for &part in parts {
        match part {
            Part::Suppose(supposed) if open.len() < MAX_LEVELS => {
                open.push((supposed, grid));
                supposed.impose_on(&mut grid, rules);
            }
            // Choosing its cause has removed it already.
            Part::RuledOut(..) => {}
            Part::Unfitting(gone, cited)
                if conditions.get(usize::from(cited))?.rules_out(
                    gone,
                    position.possible_among(&grid),
                    rules,
                ) =>
            {
                grid.remove(gone);
            }
            Part::Forced(forced, premise)
                if is_cited[premise.index()]
                    && premise.options(&grid, rules).is_subset(&forced.into()) =>
            {
                grid.choose(forced, rules);
            }
            Part::Impossible(premise)
                if is_cited[premise.index()] && premise.option_count(&grid, rules) == 0 =>
            {
                let (supposed, before) = open.pop()?;
                if open.is_empty() {
                    return Some(supposed.opposite());
                }
                grid = before;
                supposed.opposite().impose_on(&mut grid, rules);
            }
            _ => return None,
        }
    }
    None
}
