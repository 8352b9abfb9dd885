//! One chain: its links, what follows from them, and how a step stores it.

use super::clue_links::{needing_clue, parting_clue};
use crate::board::{CandidateSet, CellSet, Citation, ClueId, House, Position, Premise};
use crate::explain::{Eureka, Node, Text};
use crate::proof::{Part, Step};
use crate::techniques::finding::almost_locked::Als;
use crate::techniques::{Difficulty, Findings, Flow};

/// No step may cite more.
pub const MAX_PREMISES: usize = 60;

/// Why one of two nodes is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkReason {
    /// Between them they are all the places for their digit in the house.
    House(House),
    /// Every filling of the clue has one of them.
    Clue(ClueId),
    /// They are two digits of an almost locked set. The smallest is a cell with two candidates.
    Set(CellSet),
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub from: Node,
    pub to: Node,
    pub reason: LinkReason,
    /// The clue that makes the weak link into `from`, if no sight does.
    pub entered_by: Option<ClueId>,
}

impl StrongLink {
    pub fn new(from: Node, to: Node, reason: LinkReason) -> Self {
        Self { from, to, reason, entered_by: None }
    }

    pub fn in_clue(position: &Position, from: Node, to: Node) -> Option<Self> {
        Some(Self::new(from, to, LinkReason::Clue(needing_clue(position, from, to)?)))
    }

    /// The link between two nodes of one digit, if they have a house to themselves.
    pub fn in_house(position: &Position, from: Node, to: Node) -> Option<Self> {
        let both = from.cells | to.cells;
        let mut houses = both.shared_houses(position.rules()).iter();
        let house = houses.find(|&house| position.places_in(from.digit, house) == both)?;
        (from.digit == to.digit).then_some(Self::new(from, to, LinkReason::House(house)))
    }

    fn in_set(position: &Position, from: Node, to: Node, cells: CellSet) -> Option<Self> {
        let set = Als::new(position, cells)?;
        let holds = from.digit != to.digit && [from, to].iter().all(|&n| set.node(n.digit) == n);
        holds.then_some(Self::new(from, to, LinkReason::Set(cells)))
    }

    /// The cells of its set; none for a link in a house.
    pub fn set(&self) -> CellSet {
        match self.reason {
            LinkReason::House(_) | LinkReason::Clue(_) => CellSet::EMPTY,
            LinkReason::Set(cells) => cells,
        }
    }

    /// What goes if only one end is true, as in a loop: its set then needs all its other digits.
    pub fn locked_out(&self, position: &Position) -> CandidateSet {
        let mut gone = Als::new(position, self.set()).map_or(CandidateSet::EMPTY, |set| set.sight);
        gone[self.from.digit] = CellSet::EMPTY;
        gone[self.to.digit] = CellSet::EMPTY;
        gone
    }
}

/// The candidates that are false if the node is true.
pub fn ruled_out(position: &Position, node: Node) -> CandidateSet {
    match node.cells.single() {
        Some(cell) => position.clashing_with(cell.with(node.digit)),
        None => position.among(node.cells.common_peers(position.rules()), node.digit),
    }
}

/// The candidates that are false if either node is true.
pub fn ruled_out_by_both(position: &Position, a: Node, b: Node) -> CandidateSet {
    ruled_out(position, a) & ruled_out(position, b)
}

/// Strong links, each joined to the next by a weak link. There is at least one.
///
/// As parts, each strong link is two `Group`s, its false end and then its true end. Where a set
/// links them, its `Cells` come between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(pub Vec<StrongLink>);

/// Of two chains, the one with the lower size is simpler. Links count before premises.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChainSize {
    /// Only strong links are counted.
    pub links: usize,
    /// A premise that is used twice counts twice.
    pub premises: usize,
}

impl Chain {
    /// The chain that a step stores, if each of its links holds.
    pub fn read(position: &Position, step: &Step) -> Option<Self> {
        Self::of_parts(position, &step.parts).filter(|chain| chain.0.len() >= 2)
    }

    /// The same from just its parts. It may have no links at all.
    pub fn of_parts(position: &Position, parts: &[Part]) -> Option<Self> {
        let node = |part: Part| match part {
            Part::Group(digit, cells) if !cells.is_empty() => Some(Node { digit, cells }),
            _ => None,
        };
        let mut links = Vec::new();
        let mut parts = parts.iter().copied();
        while let Some(first) = parts.next() {
            let from = node(first)?;
            links.push(match parts.next()? {
                Part::Cells(set) => StrongLink::in_set(position, from, node(parts.next()?)?, set)?,
                to => {
                    let to = node(to)?;
                    StrongLink::in_house(position, from, to)
                        .or_else(|| StrongLink::in_clue(position, from, to))?
                }
            });
        }
        Self::joined(position, links)
    }

    /// The chain of these strong links, if each has a weak link to the next.
    pub fn joined(position: &Position, mut links: Vec<StrongLink>) -> Option<Self> {
        for index in 1..links.len() {
            let before = links[index - 1].to;
            if !excludes(position, before, links[index].from) {
                links[index].entered_by = Some(parting_clue(position, before, links[index].from)?);
            }
        }
        Some(Self(links))
    }

    /// The clues that its links rest on, with repeats.
    pub fn clues(&self) -> impl Iterator<Item = ClueId> {
        self.0.iter().flat_map(|link| {
            let strong = if let LinkReason::Clue(id) = link.reason { Some(id) } else { None };
            link.entered_by.into_iter().chain(strong)
        })
    }

    pub fn ends(&self) -> [Node; 2] {
        [self.0[0].from, self.0[self.0.len() - 1].to]
    }

    /// The weak links, and last the one that would close the loop.
    pub fn weak_links(&self) -> impl Iterator<Item = [Node; 2]> {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(link, next)| [link.to, next.from])
    }

    /// Whether it passes through a group or through a set of several cells.
    pub fn is_grouped(&self) -> bool {
        let is_wide = |link: &StrongLink| {
            [link.from.cells, link.to.cells, link.set()].into_iter().any(CellSet::has_several)
        };
        self.0.iter().any(is_wide)
    }

    pub fn size(&self) -> ChainSize {
        let premises = self.0.iter().map(|link| link.set().len().max(1)).sum();
        ChainSize { links: self.0.len(), premises }
    }

    /// The step that follows because one of its ends is true.
    pub fn open_step(&self, position: &Position) -> Step {
        let [first, last] = self.ends();
        if first == last
            && let Some(cell) = first.cells.single()
        {
            return Step {
                place: vec![cell.with(first.digit)],
                ..self.removing(CandidateSet::EMPTY)
            };
        }
        self.removing(ruled_out_by_both(position, first, last))
    }

    /// The step that follows because its end cells hold their two digits between them.
    pub fn remote_pair_step(&self, position: &Position) -> Step {
        let ends: CellSet = self.ends().iter().map(|end| end.cells).collect();
        self.removing(position.among(ends.common_peers(position.rules()), position.digits_in(ends)))
    }

    /// What it removes, given that its ends cannot both be true.
    pub fn loop_removals(&self, position: &Position) -> CandidateSet {
        let weak = self.weak_links().map(|[a, b]| ruled_out_by_both(position, a, b));
        let strong = self.0.iter().map(|link| link.locked_out(position));
        weak.chain(strong).fold(CandidateSet::EMPTY, |all, more| all | more)
    }

    /// A step that rests on this chain and removes `gone`.
    pub fn removing(&self, gone: CandidateSet) -> Step {
        let mut premises = Vec::new();
        let mut parts = Vec::new();
        for link in &self.0 {
            parts.push(Part::Group(link.from.digit, link.from.cells));
            match link.reason {
                LinkReason::House(house) => premises.push(Premise::Digit(link.from.digit, house)),
                LinkReason::Clue(_) => {}
                LinkReason::Set(cells) => {
                    premises.extend(cells.iter().map(Premise::Cell));
                    parts.push(Part::Cells(cells));
                }
            }
            parts.push(Part::Group(link.to.digit, link.to.cells));
        }
        let is_new = |&(index, premise): &(usize, &Premise)| !premises[..index].contains(premise);
        let distinct = premises.iter().enumerate().filter(is_new).map(|(_, &premise)| premise);
        let mut clues = Vec::from_iter(self.clues().map(Citation::Clue));
        clues.sort();
        clues.dedup();
        Step::removing(gone, distinct).with_parts(parts).with_clues(clues)
    }

    /// In Eureka notation: `(2)r6c3=(2)r5c2-(2=7)r5c5`.
    pub fn notation(&self, position: &Position) -> Text {
        let mut chain = Eureka::default();
        for &StrongLink { from, to, reason, .. } in &self.0 {
            match reason {
                LinkReason::House(_) | LinkReason::Clue(_) => chain.places(from, to),
                LinkReason::Set(cells) => {
                    chain.set(from.digit, to.digit, (position.digits_in(cells), cells))
                }
            };
        }
        chain.finish()
    }
}

/// Whether there is a weak link: the nodes cannot both be true.
pub fn excludes(position: &Position, a: Node, b: Node) -> bool {
    b.cells.is_subset(ruled_out(position, a)[b.digit])
}

/// Hands over the chains, simplest first. Each comes with the candidates that it was found for,
/// and is left out if simpler chains have settled all of those.
pub fn list_shortest(
    position: &Position,
    mut chains: Vec<(Chain, CandidateSet)>,
    found: &mut Findings,
    step_of: impl Fn(&Chain) -> Step,
) -> Flow {
    chains.sort_by_cached_key(|(chain, _)| chain.size());
    let mut settled = CandidateSet::EMPTY;
    for (chain, targets) in &chains {
        if !targets.is_subset(&settled) {
            let step = step_of(chain);
            settled |= step.settled(position);
            found.add(step)?;
        }
    }
    Flow::Continue(())
}

/// How many nodes the chain of a step has.
pub fn node_count(step: &Step) -> usize {
    step.parts.iter().filter(|part| matches!(part, Part::Group(..))).count()
}

/// A tenth for each step of the Sudoku Explainer length scale that the chain's nodes exceed.
pub fn length_surcharge(step: &Step) -> u8 {
    // The candidate that it removes counts twice, as supposed true and as shown false.
    Difficulty::for_length(node_count(step) + 2)
}
