//! The graph of inferences: which node being false makes which true, and the other way round.

use std::collections::HashMap;

use super::chain::{Chain, MOST_PREMISES, Reason, StrongLink};
use crate::board::{Candidate, CellSet, Digit, House, Position};
use crate::explain::Node;
use crate::techniques::Search;
use crate::techniques::als::Als;

/// Which links a technique may use. Weak links between places of one digit are always allowed.
#[derive(Clone, Copy)]
pub struct Rules {
    /// Strong links between the two places of a digit in a house.
    pub houses: bool,
    /// Such a place may be a group: several cells that share a box and a line.
    /// A chain then has to use a group or a set of several cells.
    pub groups: bool,
    /// Strong links in almost locked sets of up to this many cells.
    pub set_size: usize,
    /// Weak links between two digits of a cell.
    pub within_cells: bool,
    /// Weak links only between cells with the same candidates.
    pub twins_only: bool,
    /// In strong links. What a shorter chain concludes is left to a simpler technique.
    pub fewest_links: usize,
    pub most_links: usize,
}

impl Rules {
    pub const NONE: Self = Self {
        houses: false,
        groups: false,
        set_size: 0,
        within_cells: false,
        twins_only: false,
        fewest_links: 2,
        most_links: MOST_PREMISES,
    };

    pub(super) fn accept(&self, chain: &Chain) -> bool {
        let (links, premises) = chain.size();
        links >= self.fewest_links
            && premises <= MOST_PREMISES
            && (!self.groups || chain.is_grouped())
    }
}

/// A node, by its number in the graph, taken as true or as false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claim(u32);

impl Claim {
    pub fn new(node: usize, is_true: bool) -> Self {
        Self(2 * node as u32 + u32::from(is_true))
    }

    pub fn node(self) -> usize {
        self.index() / 2
    }

    pub fn is_true(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// For tables.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The numbers of the nodes in one word of a row of bits.
pub fn nodes_in(word_index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| 64 * word_index + word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

pub struct Graph<'a> {
    pub position: &'a Position,
    rules: Rules,
    /// Only those with a strong link. The plainest come first, so that they win ties.
    pub nodes: Vec<Node>,
    /// For each digit, its nodes, each with the cells that see all of it.
    by_digit: [Vec<(usize, CellSet)>; 9],
    /// For each candidate, its node.
    singles: Vec<Option<u32>>,
    /// The sets of several cells that links may use, smallest first.
    sets: &'a [Als],
    /// The length of a row.
    pub words: usize,
    /// For each claim, a row with a bit for every node that it decides.
    rows: Vec<u64>,
}

impl<'a> Graph<'a> {
    pub fn new(search: &'a Search, rules: Rules) -> Self {
        let sets = if rules.set_size > 1 { search.als().of_sizes(2, rules.set_size) } else { &[] };
        let mut graph = Self {
            position: search.position,
            rules,
            nodes: Vec::new(),
            by_digit: Default::default(),
            singles: vec![None; 729],
            sets,
            words: 0,
            rows: Vec::new(),
        };
        let strong = graph.gather_strong_links();
        graph.words = graph.nodes.len().div_ceil(64);
        graph.rows = vec![0; 2 * graph.nodes.len() * graph.words];
        for [a, b] in strong.into_iter().chain(graph.weak_links()) {
            for (from, to) in [(a, b.node()), (b, a.node())] {
                graph.rows[from.index() * graph.words + to / 64] |= 1 << (to % 64);
            }
        }
        graph
    }

    /// Numbers the nodes, and gives the pairs that cannot both be false.
    fn gather_strong_links(&mut self) -> Vec<[Claim; 2]> {
        let (position, rules) = (self.position, self.rules);
        let (mut links, mut groups, mut ends) = (Vec::new(), HashMap::new(), Vec::new());
        let mut link_all = |graph: &mut Self, nodes: &mut dyn Iterator<Item = Node>| {
            ends.clear();
            for node in nodes {
                let end = Claim::new(graph.number(node, &mut groups), false);
                links.extend(ends.iter().map(|&other| [other, end]));
                ends.push(end);
            }
        };
        for cell in position.bivalue_cells().filter(|_| rules.set_size > 0) {
            link_all(self, &mut position.digits(cell).iter().map(|d| cell.with(d).into()));
        }
        for (wanted, grouped) in [(rules.houses, false), (rules.groups, true)] {
            for digit in Digit::all().filter(|_| wanted) {
                for house in House::all() {
                    halves(house, position.places_in(digit, house), grouped, |halves| {
                        link_all(self, &mut halves.into_iter().map(|cells| Node { digit, cells }));
                    });
                }
            }
        }
        for set in self.sets {
            // A digit of the set that nothing sees can neither be entered nor lead on.
            let is_useful = |&digit: &Digit| {
                !set.sight[digit].is_empty()
                    || (rules.within_cells && !set.places[digit].has_several())
            };
            link_all(self, &mut set.digits.iter().filter(is_useful).map(|digit| set.node(digit)));
        }
        links
    }

    fn number(&mut self, node: Node, groups: &mut HashMap<Node, u32>) -> usize {
        let next = self.nodes.len();
        let number = match node.cells.single() {
            Some(cell) => self.singles[cell.with(node.digit).index()].get_or_insert(next as u32),
            None => groups.entry(node).or_insert(next as u32),
        };
        if *number as usize == next {
            self.nodes.push(node);
            self.by_digit[node.digit.index()].push((next, node.cells.common_peers()));
        }
        *number as usize
    }

    /// The pairs that cannot both be true.
    fn weak_links(&self) -> Vec<[Claim; 2]> {
        let mut links = Vec::new();
        let mut link = |a, b| links.push([Claim::new(a, true), Claim::new(b, true)]);
        let digits = |node: usize| self.position.digits_in(self.nodes[node].cells);
        for nodes in &self.by_digit {
            for (index, &(a, _)) in nodes.iter().enumerate() {
                let cells = self.nodes[a].cells;
                for &(b, _) in nodes[..index].iter().filter(|(_, sight)| cells.is_subset(*sight)) {
                    if !self.rules.twins_only || digits(a) == digits(b) {
                        link(a, b);
                    }
                }
                if let Some(cell) = cells.single() {
                    self.cell_mates(cell.with(self.nodes[a].digit)).for_each(|b| link(a, b));
                }
            }
        }
        links
    }

    fn cell_mates(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = usize> {
        let others = self.position.digits(cell).without(digit).iter();
        let linked = others.filter(|_| self.rules.within_cells);
        linked.filter_map(move |other| Some(self.singles[cell.with(other).index()]? as usize))
    }

    /// The nodes that are false if the candidate is true.
    pub fn against(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        let nodes = self.by_digit[candidate.digit.index()].iter();
        let seeing = nodes.filter(move |(_, sight)| sight.contains(candidate.cell));
        self.cell_mates(candidate).chain(seeing.map(|&(node, _)| node))
    }

    /// The nodes that a false claim makes true, or that a true claim makes false.
    pub fn row(&self, claim: Claim) -> &[u64] {
        &self.rows[claim.index() * self.words..][..self.words]
    }

    /// The claims that follow directly from this one.
    pub fn after(&self, claim: Claim) -> impl Iterator<Item = Claim> {
        let words = self.row(claim).iter().enumerate();
        let nodes = words.flat_map(|(index, &word)| nodes_in(index, word));
        nodes.map(move |node| Claim::new(node, !claim.is_true()))
    }

    /// The claims that lead directly to this one.
    pub fn before(&self, claim: Claim) -> impl Iterator<Item = Claim> {
        self.after(claim.opposite()).map(Claim::opposite)
    }

    /// The strong link between two claims, with its simplest reason.
    pub fn strong_link(&self, from: Claim, to: Claim) -> Option<StrongLink> {
        let (from, to) = (self.nodes[from.node()], self.nodes[to.node()]);
        if from.digit == to.digit {
            return StrongLink::in_house(self.position, from, to);
        }
        let both = from.cells | to.cells;
        let links_them = |set: &&Als| {
            both.is_subset(set.cells) && set.node(from.digit) == from && set.node(to.digit) == to
        };
        let cells = match both.single() {
            Some(cell) if self.position.digits(cell).len() == 2 => both,
            _ => self.sets.iter().find(links_them)?.cells,
        };
        Some(StrongLink { from, to, reason: Reason::Set(cells) })
    }

    /// The chain along a path that starts with a false claim and ends with a true one.
    pub fn chain(&self, path: &[Claim]) -> Option<Chain> {
        let links = path.chunks_exact(2).map(|pair| self.strong_link(pair[0], pair[1]));
        links.collect::<Option<_>>().map(Chain)
    }
}

/// Each way to split a digit's places in a house into two cells, or else into two groups.
fn halves(house: House, places: CellSet, grouped: bool, mut visit: impl FnMut([CellSet; 2])) {
    if let Some(pair) = places.pair().filter(|_| !grouped) {
        visit(pair.map(CellSet::of));
    }
    let Some(first) = places.first().filter(|_| grouped && places.len() > 2) else { return };
    let is_group = |cells: CellSet| cells.shared_houses().has_several();
    // One half holds the first place. It takes all of a crossing house, or what another leaves.
    for crossing in first.houses().into_iter().filter(|&crossing| crossing != house) {
        let half = places & crossing.cells();
        let rest = places - half;
        if is_group(half) && is_group(rest) {
            visit([half, rest]);
            let corner = half.filter(|cell| is_group(rest.with(cell)));
            if rest.has_several() && !corner.is_empty() && corner != half {
                visit([half - corner, rest | corner]);
            }
        }
    }
}
