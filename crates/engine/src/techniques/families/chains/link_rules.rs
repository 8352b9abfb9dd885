//! Which links the chains of one technique may be made of.

use super::chain::{Chain, ChainSize, LinkReason, MAX_PREMISES, StrongLink};
use crate::board::Position;
use crate::explain::Node;
use crate::techniques::Search;
use crate::techniques::families::one_digit::promising_digits;
use crate::techniques::finding::almost_locked::{Als, AlsIndex};

/// Which links a technique may use. Weak links between places of one digit are always allowed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LinkRules {
    /// Strong links between the two places of a digit in a house.
    pub within_houses: bool,
    /// Such a place may be a group: several cells that share a box and a line.
    /// A chain then has to use a group or a set of several cells.
    pub groups: bool,
    /// Strong links in almost locked sets of up to this many cells.
    pub set_size: usize,
    /// Weak links between two digits of a cell.
    pub within_cells: bool,
    /// Weak links only between cells with the same candidates.
    pub twins_only: bool,
    /// Links that clues give.
    pub through_clues: bool,
    /// Only strong links count. What a shorter chain concludes is left to a simpler technique.
    pub fewest_links: usize,
    pub most_links: usize,
}

impl LinkRules {
    pub const NONE: Self = Self {
        within_houses: false,
        groups: false,
        set_size: 0,
        within_cells: false,
        twins_only: false,
        through_clues: false,
        fewest_links: 2,
        most_links: MAX_PREMISES,
    };

    /// The sets of several cells that links may use, smallest first.
    pub fn sets<'a>(&self, index: Option<&'a AlsIndex>) -> &'a [Als] {
        index.map_or(&[], |index| index.of_sizes(2, self.set_size))
    }

    /// A quick test, which spares building most graphs of the simplest kinds.
    pub fn may_remove_anything(&self, search: &Search) -> bool {
        let position = search.position;
        if self.twins_only {
            let bivalue = search.links().bivalue;
            let twins = |cell| bivalue.filter(|it| position.digits(it) == position.digits(cell));
            return bivalue.iter().any(|cell| twins(cell).len() >= self.fewest_links);
        }
        let keeps_to_one_digit = self.set_size == 0 && !self.within_cells && !self.through_clues;
        !keeps_to_one_digit || promising_digits(search).next().is_some()
    }

    /// Whether a chain from anywhere uses only links that these rules allow, and enough of them.
    pub fn allow(&self, position: &Position, chain: &Chain) -> bool {
        let is_strong = |link: &StrongLink| match link.reason {
            LinkReason::House(_) => {
                self.within_houses && (self.groups || (link.from.cells | link.to.cells).len() == 2)
            }
            LinkReason::Clue(_) => self.through_clues,
            LinkReason::Set(cells) => cells.len() <= self.set_size,
        };
        let mut joints = chain.0.windows(2).map(|pair| [pair[0].to, pair[1].from]);
        self.accept(chain)
            && chain.0.iter().all(is_strong)
            && joints.all(|[a, b]| self.allow_weak(position, a, b))
    }

    /// Whether two nodes that exclude each other may form a weak link.
    pub fn allow_weak(&self, position: &Position, a: Node, b: Node) -> bool {
        (self.within_cells || a.digit == b.digit)
            && (!self.twins_only || position.digits_in(a.cells) == position.digits_in(b.cells))
    }

    /// Whether a chain made of allowed links is of the size and kind to list.
    pub fn accept(&self, chain: &Chain) -> bool {
        let ChainSize { links, premises } = chain.size();
        links >= self.fewest_links
            && premises <= MAX_PREMISES
            && (self.through_clues
                || chain.clues().next().is_none() && (!self.groups || chain.is_grouped()))
    }
}
