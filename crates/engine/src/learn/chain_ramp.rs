//! The first drills of a chain, in which it is begun for the learner and its end is told.

use crate::board::Candidate;
use crate::explain::words::{number, the};
use crate::explain::{Text, text};
use crate::proof::Step;
use crate::techniques::ChainKind;

/// How much of a chain is given on one of the guided rungs.
pub struct HeadStart {
    /// The nodes that are drawn already.
    pub drawn: Vec<Candidate>,
    pub told: Text,
}

impl HeadStart {
    /// Rung 0 leaves the last two links to be drawn, rung 1 all but the first, and rung 2 all.
    pub fn on_rung(step: &Step, rung: u8) -> Option<Self> {
        let nodes = ChainKind::nodes(step);
        let end = the(*nodes.last()?);
        let strong = nodes.len() / 2;
        let (count, told) = match rung {
            0 => (
                nodes.len().saturating_sub(2),
                text!(
                    "This [chain] is nearly done. Add a [weak link] and then a [strong link], to \
                     end at {end}.",
                    end
                ),
            ),
            1 => (
                2,
                text!(
                    "The first of its {strong} [strong links] is drawn. Go on, to end at {end}.",
                    strong = number(strong),
                    end
                ),
            ),
            2 => (
                1,
                text!(
                    "It starts at {start}, and has {strong} [strong links].",
                    start = the(nodes[0]),
                    strong = number(strong)
                ),
            ),
            _ => return None,
        };
        Some(Self { drawn: nodes.get(..count)?.to_vec(), told })
    }
}
