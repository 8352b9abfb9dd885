//! The last picture of an argument: every branch at once, each in its own colour.

use std::collections::{HashMap, HashSet};

use crate::board::Premise;
use crate::explain::{Link, LinkKind, Node, Role, Scene};
use crate::proof::Effect;

/// With more links than this in all, only the skeleton of each branch is drawn.
const MAX_LINKS: usize = 28;

/// Counted as the length of the way to something that does not follow from the supposition.
const DETOUR: usize = 1000;

/// A candidate, with whether it is true.
type NodeLiteral = (Node, bool);

fn ends(link: &Link) -> [NodeLiteral; 2] {
    let leads_to_truth = link.kind == LinkKind::Strong;
    [(link.from, !leads_to_truth), (link.to, leads_to_truth)]
}

/// One branch, without its inner proofs.
struct Strand {
    supposed: Effect,
    /// Each comes after those that it rests on.
    links: Vec<Link>,
    /// Where the links of its last beat begin.
    last_beat: usize,
}

impl Strand {
    fn start(&self) -> NodeLiteral {
        (self.supposed.candidate().into(), matches!(self.supposed, Effect::Place(_)))
    }

    /// The most direct way from the supposition to each thing that its last beat shows.
    fn skeleton(&self) -> Vec<Link> {
        // For each literal, the length of the shortest way there, and that way's last link.
        let mut ways: HashMap<NodeLiteral, (usize, Option<usize>)> =
            [(self.start(), (0, None))].into();
        for (index, link) in self.links.iter().enumerate() {
            let [from, to] = ends(link);
            let length = ways.get(&from).map_or(DETOUR, |&(length, _)| length) + 1;
            if ways.get(&to).is_none_or(|&(known, _)| length < known) {
                ways.insert(to, (length, Some(index)));
            }
        }
        let mut is_kept = vec![false; self.links.len()];
        for link in &self.links[self.last_beat..] {
            let mut literal = ends(link)[1];
            while let Some(&(_, Some(index))) = ways.get(&literal)
                && !std::mem::replace(&mut is_kept[index], true)
            {
                literal = ends(&self.links[index])[0];
            }
        }
        self.links.iter().zip(is_kept).filter_map(|(&link, kept)| kept.then_some(link)).collect()
    }
}

#[derive(Default)]
pub struct Overview {
    strands: Vec<Strand>,
    pub dead_end: Option<Premise>,
}

impl Overview {
    pub fn open(&mut self, supposed: Effect) {
        self.strands.push(Strand { supposed, links: Vec::new(), last_beat: 0 });
    }

    /// Takes in the links of a beat.
    pub fn add(&mut self, links: &[Link]) {
        if !links.is_empty()
            && let Some(strand) = self.strands.last_mut()
        {
            strand.last_beat = strand.links.len();
            strand.links.extend(links);
        }
    }

    /// The picture, and whether it leaves out any links.
    pub fn picture(&self) -> (Scene, bool) {
        let total: usize = self.strands.iter().map(|strand| strand.links.len()).sum();
        let mut scene = Scene::default();
        let mut drawn = 0;
        match self.dead_end {
            Some(Premise::Cell(cell)) => scene.shade_cells(cell, Role::Pattern),
            Some(Premise::Digit(_, house)) => scene.shade_houses(house, Role::Pattern),
            None => {}
        }
        scene.label(Role::Pattern, "left with no option");
        scene.label(Role::Exception, "false by an inner proof");
        scene.label(Role::Target, "a single already");
        for (strand, case) in self.strands.iter().zip(0..) {
            let links = if total > MAX_LINKS { strand.skeleton() } else { strand.links.clone() };
            drawn += links.len();
            let reached: HashSet<_> = links.iter().map(|link| ends(link)[1]).collect();
            for link in links {
                for literal @ (node, is_true) in ends(&link) {
                    // What no arrow reaches must say why it holds.
                    let role = match (reached.contains(&literal), is_true) {
                        (true, _) => Role::InCase { case, is_true },
                        (false, true) => Role::Target,
                        (false, false) => Role::Exception,
                    };
                    scene.mark(node, role);
                }
                scene.add_link(Link { case: Some(case), ..link });
            }
        }
        // Last, because another branch may pass through a start.
        for (strand, case) in self.strands.iter().zip(0..) {
            let (node, is_true) = strand.start();
            scene.mark(node, Role::InCase { case, is_true });
            scene.starts.push((strand.supposed.candidate(), case));
        }
        (scene, drawn < total)
    }
}
