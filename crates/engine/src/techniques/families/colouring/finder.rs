//! What follows from one cluster, or from two of the same digit.

use super::cluster::{Cluster, Colour, Link, Network, members};
use super::pattern::step;
use crate::board::{Candidate, CandidateSet, Cell, Digit};
use crate::techniques::families::one_digit::{promising_digits, trimmed};
use crate::techniques::{Findings, Flow, Search};

/// For comparing the colours of two clusters each way round.
const WORK_PER_PAIR: usize = 100;

struct Finding {
    gone: CandidateSet,
    links: Vec<Link>,
    /// The cell that a false colour would empty, if that is what makes it false.
    emptied: Option<Cell>,
}

impl Finding {
    fn new(gone: CandidateSet, links: Vec<Link>) -> Self {
        Self { gone, links, emptied: None }
    }
}

pub fn find_simple(search: &Search, found: &mut Findings) -> Flow {
    let network = Network { search, crosses_digits: false };
    let clusters = network.clusters(promising_digits(search));
    deliver(search, found, clusters.iter().flat_map(|it| within(&network, it)).collect())
}

pub fn find_medusa(search: &Search, found: &mut Findings) -> Flow {
    let network = Network { search, crosses_digits: true };
    let mut clusters = network.clusters(Digit::all());
    clusters.retain(|cluster| members(cluster).digits().has_several());
    deliver(search, found, clusters.iter().flat_map(|it| within(&network, it)).collect())
}

pub fn find_multi(search: &Search, found: &mut Findings) -> Flow {
    let network = Network { search, crosses_digits: false };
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

fn deliver(search: &Search, found: &mut Findings, mut findings: Vec<Finding>) -> Flow {
    findings.sort_by_key(|finding| finding.links.len());
    findings.into_iter().try_for_each(|Finding { gone, links, emptied }| {
        found.add(trimmed(step(search.position, gone, &links, emptied), search)?)
    })
}

fn both_ways([a, b]: &Cluster) -> [[&Colour; 2]; 2] {
    [[a, b], [b, a]]
}

fn within(network: &Network, cluster: &Cluster) -> impl Iterator<Item = Finding> + use<> {
    let [first, second] = both_ways(cluster).map(|colours| false_colour(network, colours));
    [first, second, trap(network, cluster)].into_iter().flatten()
}

/// The links that reach every member of a colour.
fn spanning(network: &Network, [colour, opposite]: [&Colour; 2]) -> Vec<Link> {
    let each = colour.members.iter().map(CandidateSet::from);
    network.tree([colour.members, opposite.members].into_iter().chain(each))
}

/// A colour that clashes with itself, or that leaves a cell with nothing.
fn false_colour(network: &Network, colours: [&Colour; 2]) -> Option<Finding> {
    let [colour, _] = colours;
    let mut emptied = None;
    if (colour.members & colour.sees).is_empty() {
        let cell = colour.emptied(network.search.position).first();
        emptied = Some(cell.filter(|_| network.crosses_digits)?);
    }
    Some(Finding { gone: colour.members, links: spanning(network, colours), emptied })
}

/// The candidates outside a cluster that clash with both its colours.
fn trap(network: &Network, cluster: &Cluster) -> Option<Finding> {
    let [a, b] = cluster;
    let position = network.search.position;
    let gone = (a.sees & b.sees) - members(cluster);
    // What clashes with both ends of one link goes by an intersection alone.
    let needs_colours = |&target: &Candidate| {
        let mut ends = a.witnesses(position, target).iter().flat_map(|it| network.neighbours(it));
        !ends.any(|end| end.clashes_with(target))
    };
    gone.iter().find(needs_colours)?;
    let needs = gone.iter().flat_map(|target| [a, b].map(|it| it.witnesses(position, target)));
    Some(Finding::new(gone, network.tree(needs)))
}

/// If A sees C, then B or D is true.
fn wing(network: &Network, [a, b]: [&Colour; 2], [c, d]: [&Colour; 2]) -> Option<Finding> {
    let position = network.search.position;
    let gone = (b.sees & d.sees) - a.members - b.members - c.members - d.members;
    // What sees both colours of one cluster goes by simple colouring.
    if (a.members & c.sees).is_empty() || (gone - a.sees - c.sees).is_empty() {
        return None;
    }
    let tree = |meeting: CandidateSet, far: &Colour| {
        let witnesses = gone.iter().map(|target| far.witnesses(position, target));
        network.tree([meeting].into_iter().chain(witnesses))
    };
    let mut links = tree(a.members & c.sees, b);
    let &[meeting, _] = links.first()?;
    links.extend(tree(c.witnesses(position, meeting), d));
    Some(Finding::new(gone, links))
}

/// A colour that sees both colours of another cluster.
fn caught_between(network: &Network, ours: [&Colour; 2], other: &Cluster) -> Option<Finding> {
    let seen = other.each_ref().map(|colour| colour.members & ours[0].sees);
    seen.iter().all(|members| !members.is_empty()).then(|| {
        Finding::new(ours[0].members, [spanning(network, ours), network.tree(seen)].concat())
    })
}
