//! The three ways in which a stored chain proves something.

use super::chain::{Chain, excludes};
use super::link_rules::LinkRules;
use crate::board::Position;
use crate::proof::Step;
use crate::techniques::arguments::pattern::Recognised;

/// One of the two ends is true.
pub struct OpenChain {
    pub chain: Chain,
    /// Sets of this many cells or more are outlined and lettered.
    pub smallest_set: usize,
}

/// The ends exclude each other too, so every second node is true.
pub struct Loop(pub Chain);

/// The end cells hold the two digits that all its cells have.
pub struct RemotePair(pub Chain);

fn allowed_chain(position: &Position, step: &Step, rules: LinkRules) -> Option<Chain> {
    Chain::read(position, step).filter(|chain| rules.allow(position, chain))
}

impl OpenChain {
    pub fn read(position: &Position, step: &Step, rules: LinkRules) -> Recognised {
        // In a chain of nothing but sets, even a single cell is told as one.
        let smallest_set = if rules.set_size > 1 && !rules.within_houses { 1 } else { 2 };
        Some(Box::new(Self { chain: allowed_chain(position, step, rules)?, smallest_set }))
    }
}

impl Loop {
    pub fn read(position: &Position, step: &Step, rules: LinkRules) -> Recognised {
        let chain = allowed_chain(position, step, rules)?;
        let [first, last] = chain.ends();
        let closes = excludes(position, last, first) && rules.allow_weak(position, last, first);
        closes.then(|| Box::new(Self(chain)) as _)
    }
}

impl RemotePair {
    pub fn read(position: &Position, step: &Step, rules: LinkRules) -> Recognised {
        let chain = allowed_chain(position, step, rules)?;
        chain.0.len().is_multiple_of(2).then(|| Box::new(Self(chain)) as _)
    }
}
