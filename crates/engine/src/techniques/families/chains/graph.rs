//! The graph of inferences: which node being false makes which true, and the other way round.

use std::cell::OnceCell;
use std::rc::Rc;

use super::chain::{Chain, LinkReason, StrongLink};
use super::clue_links::{rivals_in, strong_links};
use super::link_rules::LinkRules;
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position, Rules,
};
use crate::explain::Node;
use crate::techniques::Search;
use crate::techniques::finding::almost_locked::{Als, AlsIndex};
use crate::techniques::finding::bit_table::{Rows, common, numbers_in};

/// Room for this many spares most graphs the copying that growth takes.
const USUAL_NODES: usize = 256;

/// A node, by its number in the graph, taken as true or as false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assertion(u32);

impl Assertion {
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

    /// Its place in a table of all claims.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Graph {
    pub position: Position,
    rules: LinkRules,
    /// Every node has a strong link. The plainest come first, so that they win ties.
    pub nodes: Vec<Node>,
    /// For each node, the places for its digit that see all of it.
    pub sights: Vec<CellSet>,
    /// For each candidate, the nodes of its digit that it sees all of.
    seen_from: Rows,
    /// For each candidate, those that a clue rules out with it. It is empty unless links use clues.
    clue_rivals: Vec<CandidateSet>,
    /// For each candidate, its node.
    singles: Vec<Option<u32>>,
    /// Present if links may use sets of several cells.
    index: Option<Rc<AlsIndex>>,
    /// For each node, the sets in which it is all the places for its digit.
    holders: Rows,
    /// For each claim, the nodes that it decides.
    rows: Rows,
    /// The same as lists, for false claims and for true ones.
    links: [OnceCell<Vec<[u32; 2]>>; 2],
}

/// Finds the number of a node of several cells, among those that begin with the same candidate.
struct Groups {
    /// For each candidate, the latest entry that begins with it.
    latest: Vec<Option<u32>>,
    /// A node's number, and the entry before it that begins the same way.
    entries: Vec<(usize, Option<u32>)>,
}

impl Groups {
    /// The node's place in `nodes`, or else the next place, which is then kept for it.
    fn number(&mut self, node: Node, first: Candidate, nodes: &[Node]) -> usize {
        let latest = &mut self.latest[first.index()];
        let entry = |index: Option<u32>| Some(self.entries[index? as usize]);
        let mut alike = std::iter::successors(entry(*latest), |&(_, earlier)| entry(earlier));
        if let Some((number, _)) = alike.find(|&(number, _)| nodes[number] == node) {
            return number;
        }
        let earlier = latest.replace(self.entries.len() as u32);
        self.entries.push((nodes.len(), earlier));
        nodes.len()
    }
}

impl Graph {
    /// Chains, loops and cases use the same few graphs, so the search keeps each.
    pub fn of(search: &Search, rules: LinkRules) -> Rc<Self> {
        // Asked even for a kept graph: it marks this finder as cut short if sets were left out.
        let index = (rules.set_size > 1).then(|| search.als().clone());
        let mut graphs = search.graphs.borrow_mut();
        let kept = graphs.iter().find(|graph| graph.rules == rules).cloned();
        kept.unwrap_or_else(|| graphs.push_mut(Rc::new(Self::new(search, index, rules))).clone())
    }

    fn new(search: &Search, index: Option<Rc<AlsIndex>>, rules: LinkRules) -> Self {
        let mut graph = Self {
            position: search.position.clone(),
            rules,
            nodes: Vec::with_capacity(USUAL_NODES),
            sights: Vec::with_capacity(USUAL_NODES),
            seen_from: Rows::default(),
            clue_rivals: Vec::new(),
            singles: vec![None; 729],
            index: index.clone(),
            holders: Rows::default(),
            rows: Rows::default(),
            links: Default::default(),
        };
        graph.add_strong_links(search, rules.sets(index.as_deref()));
        graph.add_weak_links();
        if rules.through_clues {
            graph.add_weak_links_of_clues();
        }
        graph
    }

    /// Numbers the nodes, and links those that cannot both be false.
    fn add_strong_links(&mut self, search: &Search, sets: &[Als]) {
        let position = search.position;
        let rules = self.rules;
        let mut groups = Groups { latest: vec![None; 729], entries: Vec::new() };
        // Each run of `ends` is linked all round. The sets have the last runs.
        let mut ends = Vec::with_capacity(USUAL_NODES + 4 * sets.len());
        let mut runs = Vec::with_capacity(USUAL_NODES + sets.len());
        let mut link_all = |graph: &mut Self, nodes: &[Node]| {
            let start = ends.len();
            for &node in nodes {
                ends.extend(graph.number(node, &mut groups));
            }
            runs.push(start..ends.len());
        };
        if rules.set_size > 0 {
            for cell in search.links().bivalue {
                if let Some(digits) = position.digits(cell).pair() {
                    link_all(self, &digits.map(|digit| cell.with(digit).into()));
                }
            }
        }
        if rules.within_houses {
            for digit in Digit::all() {
                for pair in search.links().pairs(digit) {
                    link_all(self, &pair.cells.map(|cell| cell.with(digit).into()));
                }
            }
        }
        if rules.groups {
            for digit in Digit::all() {
                for house in position.rules().houses() {
                    halves(
                        house,
                        position.places_in(digit, house),
                        |halves| {
                            link_all(self, &halves.map(|cells| Node { digit, cells }));
                        },
                        position.rules(),
                    );
                }
            }
        }
        if rules.through_clues {
            let possible = position.possible();
            for (_, _, clue) in position.rules().conditions() {
                for pair in strong_links(clue, position, &possible) {
                    link_all(self, &pair);
                }
            }
        }
        let mut useful = Vec::new();
        for set in sets {
            // A digit of the set that nothing sees can neither be entered nor lead on.
            let is_useful = |&digit: &Digit| {
                !set.sight[digit].is_empty()
                    || (rules.within_cells && !set.places[digit].has_several())
            };
            useful.clear();
            useful.extend(set.digits.iter().filter(is_useful).map(|digit| set.node(digit)));
            link_all(self, &useful);
        }
        let count = self.nodes.len();
        self.rows = Rows::new(2 * count, count);
        for run in runs.iter().map(|run| &ends[run.clone()]) {
            for (index, &a) in run.iter().enumerate() {
                for &b in &run[..index] {
                    self.rows.insert(Assertion::new(a, false).index(), b);
                    self.rows.insert(Assertion::new(b, false).index(), a);
                }
            }
        }
        self.holders = Rows::new(count, sets.len());
        for (set, run) in runs[runs.len() - sets.len()..].iter().enumerate() {
            ends[run.clone()].iter().for_each(|&node| self.holders.insert(node, set));
        }
    }

    #[inline]
    fn number(&mut self, node: Node, groups: &mut Groups) -> Option<usize> {
        let first = node.cells.first()?.with(node.digit);
        let next = self.nodes.len();
        let number = if node.cells.has_several() {
            groups.number(node, first, &self.nodes)
        } else {
            *self.singles[first.index()].get_or_insert(next as u32) as usize
        };
        if number == next {
            self.nodes.push(node);
            self.sights.push(
                node.cells.common_peers(self.position.rules()) & self.position.places(node.digit),
            );
        }
        Some(number)
    }

    /// Links the nodes that cannot both be true.
    fn add_weak_links(&mut self) {
        self.seen_from = Rows::new(729, self.nodes.len());
        for (number, (node, &sight)) in self.nodes.iter().zip(&self.sights).enumerate() {
            for cell in sight {
                self.seen_from.insert(cell.with(node.digit).index(), number);
            }
        }
        let mut rows = std::mem::take(&mut self.rows);
        let digits = |node: usize| self.position.digits_in(self.nodes[node].cells);
        for (a, node) in self.nodes.iter().enumerate() {
            let row = Assertion::new(a, true).index();
            rows.row_mut(row).fill(u64::MAX);
            for cell in node.cells {
                let seen = self.seen_from.row(cell.with(node.digit).index());
                rows.row_mut(row).iter_mut().zip(seen).for_each(|(word, seen)| *word &= seen);
            }
            let Some(single) = node.cells.single().map(|cell| cell.with(node.digit)) else {
                continue;
            };
            if self.rules.twins_only {
                let seen = self.seen_from.members(single.index());
                seen.filter(|&b| digits(a) != digits(b)).for_each(|b| rows.remove(row, b));
            }
            self.cell_mates(single).for_each(|b| rows.insert(row, b));
        }
        self.rows = rows;
    }

    fn add_weak_links_of_clues(&mut self) {
        let position = &self.position;
        let possible = position.possible();
        self.clue_rivals = vec![CandidateSet::EMPTY; 729];
        for (_, _, clue) in position.rules().conditions() {
            for candidate in position.among(clue.cells(), DigitSet::ALL).iter() {
                self.clue_rivals[candidate.index()] |=
                    rivals_in(clue, candidate, position, possible);
            }
        }
        for candidate in position.each_candidate() {
            let Some(own) = self.singles[candidate.index()] else { continue };
            for rival in Vec::from_iter(self.against_by_clues(candidate)) {
                self.rows.insert(Assertion::new(own as usize, true).index(), rival);
                self.rows.insert(Assertion::new(rival, true).index(), own as usize);
            }
        }
    }

    fn clue_rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        self.clue_rivals.get(candidate.index()).map(CandidateSet::iter).into_iter().flatten()
    }

    fn against_by_clues(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        self.clue_rivals(candidate).filter_map(|rival| Some(self.singles[rival.index()]? as usize))
    }

    /// The other digits of a cell, if weak links may join them to this one.
    fn rivals_in_cell(&self, cell: Cell, digit: Digit) -> DigitSet {
        if self.rules.within_cells {
            self.position.digits(cell).without(digit)
        } else {
            DigitSet::EMPTY
        }
    }

    fn cell_mates(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = usize> {
        let others = self.rivals_in_cell(cell, digit).iter();
        others.filter_map(move |other| Some(self.singles[cell.with(other).index()]? as usize))
    }

    /// The nodes that are false if the candidate is true.
    pub fn against(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        let by_sight = self.cell_mates(candidate).chain(self.seen_from.members(candidate.index()));
        by_sight.chain(self.against_by_clues(candidate))
    }

    /// Visits the candidates that have this node [`against`](Self::against) them.
    #[inline]
    pub fn for_each_ruled_out(&self, node: usize, mut visit: impl FnMut(Candidate)) {
        let Node { digit, cells } = self.nodes[node];
        if let Some(cell) = cells.single() {
            for rival in self.rivals_in_cell(cell, digit) {
                visit(cell.with(rival));
            }
        }
        for cell in self.sights[node] {
            visit(cell.with(digit));
        }
    }

    /// Those that have it against them by a clue alone.
    pub fn ruled_out_by_clues(&self, node: usize) -> impl Iterator<Item = Candidate> {
        let Node { digit, cells } = self.nodes[node];
        cells.single().into_iter().flat_map(move |cell| self.clue_rivals(cell.with(digit)))
    }

    pub fn has_clue_links(&self) -> bool {
        self.rules.through_clues
    }

    /// All that the nodes of these claims rule out between them, if links may be within cells.
    pub fn ruled_out_by_any(&self, claims: &[Assertion]) -> CandidateSet {
        let mut seen = CandidateSet::EMPTY;
        let mut placed = CandidateSet::EMPTY;
        for claim in claims {
            let Node { digit, cells } = self.nodes[claim.node()];
            seen[digit] |= self.sights[claim.node()];
            placed[digit] |= if cells.has_several() { CellSet::EMPTY } else { cells };
        }
        for digit in Digit::all() {
            let taken: CellSet = (!DigitSet::of(digit)).iter().map(|it| placed[it]).collect();
            seen[digit] |= taken & self.position.places(digit);
        }
        seen
    }

    /// The nodes that a false claim makes true, or that a true claim makes false.
    pub fn row(&self, claim: Assertion) -> &[u64] {
        self.rows.row(claim.index())
    }

    /// The claims that follow directly from this one.
    pub fn after(&self, claim: Assertion) -> impl Iterator<Item = Assertion> {
        let nodes = self.rows.members(claim.index());
        nodes.map(move |node| Assertion::new(node, !claim.is_true()))
    }

    /// Every link from a true claim, or from a false one, as the indices of its two claims. Going
    /// through them all is quicker this way than by rows, whose loops end at random.
    pub fn links_from(&self, is_true: bool) -> &[[u32; 2]] {
        self.links[usize::from(is_true)].get_or_init(|| {
            let claims = (0..self.nodes.len()).map(|node| Assertion::new(node, is_true));
            let words = claims.clone().flat_map(|from| self.row(from));
            let mut links = Vec::with_capacity(words.map(|it| it.count_ones() as usize).sum());
            for from in claims {
                for (word, &bits) in self.row(from).iter().enumerate() {
                    links.extend(
                        numbers_in(word, bits).map(|to| [from.0, Assertion::new(to, !is_true).0]),
                    );
                }
            }
            links
        })
    }

    /// The claims that lead directly to this one.
    pub fn before(&self, claim: Assertion) -> impl Iterator<Item = Assertion> {
        self.after(claim.opposite()).map(Assertion::opposite)
    }

    /// The smallest set of several cells that links two claims, unless one cell does.
    pub fn set_between(&self, from: Assertion, to: Assertion) -> Option<&Als> {
        let both = self.nodes[from.node()].cells | self.nodes[to.node()].cells;
        if both.single().is_some_and(|cell| self.position.digits(cell).len() == 2) {
            return None;
        }
        let set = common(self.holders.row(from.node()), self.holders.row(to.node())).next()?;
        Some(&self.rules.sets(self.index.as_deref())[set])
    }

    /// The strong link from a claim to one that follows from it, with its simplest reason.
    fn strong_link(&self, start: Assertion, end: Assertion) -> Option<StrongLink> {
        let from = self.nodes[start.node()];
        let to = self.nodes[end.node()];
        let position = &self.position;
        let in_clue = || StrongLink::in_clue(position, from, to);
        if from.digit == to.digit {
            return StrongLink::in_house(position, from, to).or_else(in_clue);
        }
        let is_one_cell =
            (from.cells | to.cells).single().is_some_and(|it| position.digits(it).len() == 2);
        let set =
            self.set_between(start, end).map(|set| set.cells).or(is_one_cell.then_some(from.cells));
        set.map(|cells| StrongLink::new(from, to, LinkReason::Set(cells))).or_else(in_clue)
    }

    /// The chain along a path that starts with a false claim and ends with a true one.
    pub fn chain(&self, path: &[Assertion]) -> Option<Chain> {
        let links = path.chunks_exact(2).map(|pair| self.strong_link(pair[0], pair[1]));
        let links = links.collect::<Option<_>>()?;
        if self.rules.through_clues {
            Chain::joined(&self.position, links)
        } else {
            Some(Chain(links))
        }
    }
}

/// Each way to split a digit's places in a house into two groups, if it has more than two.
fn halves(house: House, places: CellSet, mut visit: impl FnMut([CellSet; 2]), rules: &Rules) {
    let Some(first) = places.first().filter(|&first| places.without(first).has_several()) else {
        return;
    };
    let is_group = |cells: CellSet| {
        cells.first().is_some_and(|cell| {
            let [in_box, in_row, in_column] =
                cell.main_houses(rules).map(|it| cells.is_subset(it.cells(rules)));
            in_box && (in_row || in_column)
        })
    };
    // One half holds the first place. It takes all of a crossing house, or what another leaves.
    for crossing in first.main_houses(rules).into_iter().filter(|&crossing| crossing != house) {
        let half = places & crossing.cells(rules);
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
