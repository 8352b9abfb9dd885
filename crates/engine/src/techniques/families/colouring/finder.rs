//! What follows from one cluster, or from two of the same digit.

use super::cluster::{Cluster, ColourClass, LinkNetwork, StrongPair, members};
use super::pattern::step;
use crate::board::{Candidate, CandidateSet, Cell, Digit};
use crate::techniques::families::one_digit::{promising_digits, trimmed};
use crate::techniques::{Findings, Flow, Search};

/// The work of comparing the colours of two clusters each way round.
const WORK_PER_PAIR: usize = 100;

struct ColourFinding {
    gone: CandidateSet,
    links: Vec<StrongPair>,
    /// The cell that a false colour would empty, if that is what makes it false.
    emptied: Option<Cell>,
}

impl ColourFinding {
    fn new(gone: CandidateSet, links: Vec<StrongPair>) -> Self {
        Self { gone, links, emptied: None }
    }
}

pub fn find_simple(search: &Search, found: &mut Findings) -> Flow {
    let network = LinkNetwork { search, crosses_digits: false };
    let clusters = network.clusters(promising_digits(search));
    deliver(search, found, clusters.iter().flat_map(|it| within(&network, it)).collect())
}

pub fn find_medusa(search: &Search, found: &mut Findings) -> Flow {
    let network = LinkNetwork { search, crosses_digits: true };
    let mut clusters = network.clusters(Digit::all());
    clusters.retain(|cluster| members(cluster).digits().has_several());
    deliver(search, found, clusters.iter().flat_map(|it| within(&network, it)).collect())
}

pub fn find_multi(search: &Search, found: &mut Findings) -> Flow {
    let network = LinkNetwork { search, crosses_digits: false };
    let mut findings = Vec::new();
    for digit in promising_digits(search) {
        let clusters = network.clusters([digit]);
        for (index, first) in clusters.iter().enumerate() {
            for second in &clusters[index + 1..] {
                search.spend(WORK_PER_PAIR)?;
                for ours in both_ways(first) {
                    findings
                        .extend(both_ways(second).iter().flat_map(|it| wing(&network, ours, *it)));
                    findings.extend(caught_between(&network, ours, second));
                }
                findings.extend(
                    both_ways(second).iter().flat_map(|it| caught_between(&network, *it, first)),
                );
            }
        }
    }
    deliver(search, found, findings)
}

fn deliver(search: &Search, found: &mut Findings, mut findings: Vec<ColourFinding>) -> Flow {
    findings.sort_by_key(|finding| finding.links.len());
    findings.into_iter().try_for_each(|ColourFinding { gone, links, emptied }| {
        found.add(trimmed(step(search.position, gone, &links, emptied), search)?)
    })
}

fn both_ways([a, b]: &Cluster) -> [[&ColourClass; 2]; 2] {
    [[a, b], [b, a]]
}

fn within(network: &LinkNetwork, cluster: &Cluster) -> impl Iterator<Item = ColourFinding> + use<> {
    let [first, second] = both_ways(cluster).map(|colours| false_colour(network, colours));
    [first, second, trap(network, cluster)].into_iter().flatten()
}

/// The links that reach every member of a colour.
fn spanning(network: &LinkNetwork, [colour, opposite]: [&ColourClass; 2]) -> Vec<StrongPair> {
    let each = colour.members.iter().map(CandidateSet::from);
    network.tree([colour.members, opposite.members].into_iter().chain(each))
}

/// A colour that clashes with itself, or that leaves a cell with nothing.
fn false_colour(network: &LinkNetwork, colours: [&ColourClass; 2]) -> Option<ColourFinding> {
    let [colour, _] = colours;
    let mut emptied = None;
    if (colour.members & colour.sees).is_empty() {
        // Only a colouring across digits may argue from an emptied cell.
        if !network.crosses_digits {
            return None;
        }
        emptied = Some(colour.emptied(network.search.position).first()?);
    }
    Some(ColourFinding { gone: colour.members, links: spanning(network, colours), emptied })
}

/// The candidates outside a cluster that clash with both its colours.
fn trap(network: &LinkNetwork, cluster: &Cluster) -> Option<ColourFinding> {
    let [a, b] = cluster;
    let position = network.search.position;
    let gone = (a.sees & b.sees) - members(cluster);
    // What clashes with both ends of one link goes by an intersection alone.
    let needs_colours = |target: Candidate| {
        let mut ends = a.witnesses(position, target).iter().flat_map(|it| network.neighbours(it));
        !ends.any(|end| end.clashes_with(target, position.rules()))
    };
    if !gone.iter().any(needs_colours) {
        return None;
    }
    let needs = gone.iter().flat_map(|target| [a, b].map(|it| it.witnesses(position, target)));
    Some(ColourFinding::new(gone, network.tree(needs)))
}

/// If A sees C, then B or D is true.
fn wing(
    network: &LinkNetwork,
    [a, b]: [&ColourClass; 2],
    [c, d]: [&ColourClass; 2],
) -> Option<ColourFinding> {
    let position = network.search.position;
    let gone = (b.sees & d.sees) - a.members - b.members - c.members - d.members;
    // What sees both colours of one cluster goes by simple colouring.
    if (a.members & c.sees).is_empty() || (gone - a.sees - c.sees).is_empty() {
        return None;
    }
    let tree = |meeting: CandidateSet, far: &ColourClass| {
        let witnesses = gone.iter().map(|target| far.witnesses(position, target));
        network.tree([meeting].into_iter().chain(witnesses))
    };
    let mut links = tree(a.members & c.sees, b);
    let &[meeting, _] = links.first()?;
    links.extend(tree(c.witnesses(position, meeting), d));
    Some(ColourFinding::new(gone, links))
}

/// A colour that sees both colours of another cluster.
fn caught_between(
    network: &LinkNetwork,
    ours: [&ColourClass; 2],
    other: &Cluster,
) -> Option<ColourFinding> {
    let seen = other.each_ref().map(|colour| colour.members & ours[0].sees);
    seen.iter().all(|members| !members.is_empty()).then(|| {
        ColourFinding::new(ours[0].members, [spanning(network, ours), network.tree(seen)].concat())
    })
}
