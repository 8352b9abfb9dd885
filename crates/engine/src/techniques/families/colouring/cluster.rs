//! Networks of strong links in two colours, and the small part of one that a result needs.

use crate::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Position, Premise};
use crate::techniques::Search;
use crate::techniques::finding::strong_links::{conjugate_house, partners};

/// A coloured candidate, and one that takes the opposite colour from it.
pub type StrongPair = [Candidate; 2];

/// The premise that makes the two candidates a strong link, if they are one.
pub fn premise_of(position: &Position, [a, b]: StrongPair) -> Option<Premise> {
    if a == b {
        return None;
    }
    if a.digit == b.digit {
        let house = conjugate_house(position, a.digit, a.cell, b.cell)?;
        return Some(Premise::Digit(a.digit, house));
    }
    let is_pair = position.digits(a.cell) == DigitSet::of(a.digit).with(b.digit);
    (a.cell == b.cell && is_pair).then_some(Premise::Cell(a.cell))
}

/// Candidates that are all true or all false.
#[derive(Clone, Copy, Default)]
pub struct ColourClass {
    pub members: CandidateSet,
    /// The candidates that clash with a member.
    pub sees: CandidateSet,
}

impl ColourClass {
    pub fn add(&mut self, position: &Position, member: Candidate) {
        self.members.insert(member);
        self.sees |= position.clashing_with(member);
    }

    /// The members that clash with a candidate.
    pub fn witnesses(&self, position: &Position, candidate: Candidate) -> CandidateSet {
        self.members & position.clashing_with(candidate)
    }

    /// The cells that would have no candidate left if it were true.
    pub fn emptied(&self, position: &Position) -> CellSet {
        position.open() - (*position.candidates() - self.sees).cells()
    }
}

/// Two colours, of which exactly one is true.
pub type Cluster = [ColourClass; 2];

pub fn members(cluster: &Cluster) -> CandidateSet {
    cluster[0].members | cluster[1].members
}

/// The strong links that colours spread along.
pub struct LinkNetwork<'a> {
    pub search: &'a Search<'a>,
    /// Whether the two candidates of a cell count as a link.
    pub crosses_digits: bool,
}

impl LinkNetwork<'_> {
    pub fn neighbours(&self, from: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        let Candidate { cell, digit } = from;
        let position = self.search.position;
        let other = position.digits(cell).without(digit).single();
        let in_cell = if self.crosses_digits { other.map(|other| cell.with(other)) } else { None };
        partners(position, from).iter().map(move |partner| partner.with(digit)).chain(in_cell)
    }

    /// The clusters that hold a candidate of these digits.
    pub fn clusters(&self, digits: impl IntoIterator<Item = Digit>) -> Vec<Cluster> {
        let mut clusters = Vec::new();
        let mut coloured = CandidateSet::EMPTY;
        for digit in digits {
            for root in self.search.position.places(digit).iter().map(|cell| cell.with(digit)) {
                if !coloured.contains(root)
                    && self.neighbours(root).next().is_some()
                    && let Some(cluster) = self.spread_from(root)
                {
                    coloured |= members(&cluster);
                    clusters.push(cluster);
                }
            }
        }
        clusters
    }

    /// `None` if a candidate would get both colours, as only happens with no solution.
    fn spread_from(&self, root: Candidate) -> Option<Cluster> {
        let mut cluster = Cluster::default();
        let mut pending = vec![(root, 0)];
        while let Some((candidate, side)) = pending.pop() {
            if cluster[1 - side].members.contains(candidate) {
                return None;
            }
            if !cluster[side].members.contains(candidate) {
                cluster[side].add(self.search.position, candidate);
                pending.extend(self.neighbours(candidate).map(|next| (next, 1 - side)));
            }
        }
        Some(cluster)
    }

    /// A small tree of links that holds a member of each of `needs`, in an order to colour it by.
    /// The first two needs must be of opposite colours.
    pub fn tree(&self, needs: impl IntoIterator<Item = CandidateSet>) -> Vec<StrongPair> {
        let mut needs = needs.into_iter();
        let mut links = Vec::new();
        let mut reached = needs.next().unwrap_or_default();
        for need in needs {
            if (need & reached).is_empty() {
                links.extend(self.shortest_path(reached, need));
                reached = links.iter().flatten().copied().collect();
            }
        }
        links
    }

    fn shortest_path(&self, from: CandidateSet, to: CandidateSet) -> Vec<StrongPair> {
        let mut queue: Vec<(Candidate, Option<usize>)> = from.iter().map(|it| (it, None)).collect();
        let mut seen = from;
        let mut index = 0;
        let mut path = Vec::new();
        while let Some(&(here, _)) = queue.get(index).filter(|(here, _)| !to.contains(*here)) {
            for next in self.neighbours(here) {
                if !seen.contains(next) {
                    seen.insert(next);
                    queue.push((next, Some(index)));
                }
            }
            index += 1;
        }
        while let Some(&(here, Some(parent))) = queue.get(index) {
            path.push([queue[parent].0, here]);
            index = parent;
        }
        path.reverse();
        path
    }
}
