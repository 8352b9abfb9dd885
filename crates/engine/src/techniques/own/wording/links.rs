//! Tells one written chain, a link per beat.

use super::phrases::{because, fails, holds};
use crate::board::{CandidateSet, DigitSet, Position, Premise, Rules};
use crate::explain::words::and;
use crate::explain::{ExplanationBuilder, Link, LinkKind, Role, Scene, Text, text};
use crate::proof::Proposition;
use crate::techniques::families::chains::weak_reason;
use crate::techniques::own::ground::Ground;
use crate::techniques::own::statement::{Statement, by_digit, clashing_with_all};
use crate::techniques::own::trace::{BadLink, Justification, Trace};

pub fn show_ground(ground: &Ground, scene: &mut Scene) {
    let houses = match *ground {
        Ground::Premise(Premise::Cell(_)) => return,
        Ground::Premise(Premise::Digit(_, house)) => house.into(),
        Ground::Houses(_, base) => base,
        Ground::Deadly(pattern, _) => {
            scene.label(Role::Cause, "deadly pattern");
            return scene.shade_cells(pattern.cells(), Role::Cause);
        }
        Ground::Set(cells) if scene.outlines.iter().any(|&(known, _)| known == cells) => return,
        Ground::Set(cells) => return scene.outline(cells, (scene.outlines.len() % 26) as u8),
    };
    // The houses of a pattern that the chain starts from would be lost among these.
    if scene.houses.is_empty() {
        scene.label_houses(Role::Cause, "house of the link");
        scene.shade_houses(houses, Role::Cause);
    }
}

/// Claims that one of the candidates is true, for the reasons that [`because`] gives.
pub fn claim_grounds(grounds: &[Ground], any: Proposition, out: &mut ExplanationBuilder) {
    for pattern in grounds.iter().filter_map(Ground::deadly) {
        out.claim(Proposition::Deadly(pattern));
    }
    out.claim(any);
}

/// Joins two sets, digit by digit. An arrow that does not hold by itself is drawn as a joint one.
pub fn draw(
    scene: &mut Scene,
    from: CandidateSet,
    to: CandidateSet,
    kind: LinkKind,
    rules: &Rules,
) {
    let is_split = from.digits().has_several() || to.digits().has_several();
    for (from, to) in by_digit(from).flat_map(|from| by_digit(to).map(move |to| (from, to))) {
        let is_joint = match kind {
            LinkKind::Strong => is_split,
            LinkKind::Weak => !all_clash(from.into(), to.into(), rules),
        };
        // Of two mixed sets, only the like digits are joined.
        if kind == LinkKind::Strong || from.digit == to.digit || from.cells.intersects(to.cells) {
            scene.add_link(Link { is_joint, ..Link::new(from, to, kind) });
        }
    }
}

fn all_clash(own: CandidateSet, others: CandidateSet, rules: &Rules) -> bool {
    own.iter().all(|at| others.iter().all(|other| at.clashes_with(other, rules)))
}

/// Why two sets cannot both have a true member, if that is a clash in one cell or of one digit.
fn plain_clash(own: CandidateSet, others: CandidateSet, rules: &Rules) -> Option<Text> {
    let [from, to] = [own, others].map(|set| Vec::from_iter(by_digit(set)));
    match (&from[..], &to[..]) {
        _ if !all_clash(own, others, rules) => None,
        (&[from], &[to]) => Some(weak_reason(from, to, rules)),
        (&[from, ..], &[to, ..]) if (own | others).cells().len() == 1 => {
            Some(weak_reason(from, to, rules))
        }
        _ => None,
    }
}

fn mark_one_true(any: CandidateSet, scene: &mut Scene) {
    scene.mark(any, if any.len() == 1 { Role::AssumedTrue } else { Role::OneIsTrue });
}

impl Trace {
    /// Why the link after this node holds, to follow "because".
    pub fn reason(&self, index: usize, position: &Position) -> Text {
        match &self.reasons[index] {
            Justification::Clash => {
                let clash = plain_clash(
                    self.key(index, position),
                    self.key(index + 1, position),
                    position.rules(),
                );
                clash.unwrap_or_else(|| text!("the two would [clash]"))
            }
            Justification::Memory(recalled) => {
                text!("we also know that {statement}", statement = holds(recalled))
            }
            Justification::Grounds(grounds) => and(grounds.iter().map(|it| because(position, it))),
            Justification::Inner(_) => "the chain in brackets then holds".into(),
        }
    }

    /// That a node is true or false, as the chain has it.
    fn assertion(&self, index: usize) -> Proposition {
        let node = &self.nodes[index];
        if self.is_true(index) { node.as_true() } else { node.as_false() }
    }

    fn in_words(&self, index: usize) -> Text {
        let node = &self.nodes[index];
        if self.is_true(index) { holds(node) } else { fails(node) }
    }

    fn mark(&self, index: usize, position: &Position, scene: &mut Scene) {
        let Statement(sets) = &self.nodes[index];
        if !self.is_true(index) {
            scene.mark(self.key(index, position), Role::AssumedFalse);
        } else if sets.len() <= 2 {
            for &any in sets {
                mark_one_true(any, scene);
            }
        } else {
            // All the digits of a large set would hide the one that links it.
            mark_one_true(self.key(index, position), scene);
        }
    }

    /// From its node at `first`, which is supposed, to its fault or its end.
    pub(super) fn tell(&self, first: usize, position: &Position, out: &mut ExplanationBuilder) {
        if first >= self.nodes.len() {
            return;
        }
        self.mark(first, position, &mut out.scene);
        out.claim_if(self.assertion(first), self.assertion(first));
        out.say(text!("Suppose that {supposed}.", supposed = self.in_words(first)));
        for (index, reason) in self.reasons.iter().enumerate().skip(first) {
            let houses = out.scene.houses.clone();
            let house_labels = out.scene.house_labels.clone();
            self.draw_link(index, position, &mut out.scene);
            if out.depth > 0 {
                // Within brackets, a strong link holds only while their neighbour is false.
                for link in &mut out.scene.links {
                    link.is_joint |= link.kind == LinkKind::Strong;
                }
            }
            if out.has_pictures() {
                self.claim_link(first, index, position, out);
            }
            out.say(text!(
                "If {cause}, then {effect}, because {why}.",
                cause = self.in_words(index),
                effect = self.in_words(index + 1),
                why = self.reason(index, position)
            ));
            out.scene.houses = houses;
            out.scene.house_labels = house_labels;
            if let Justification::Inner(inner) = reason {
                self.tell_brackets(index, inner, position, out);
            }
        }
    }

    fn draw_link(&self, index: usize, position: &Position, scene: &mut Scene) {
        let kind = if self.is_true(index) { LinkKind::Weak } else { LinkKind::Strong };
        let own = self.key(index, position);
        let other = self.key(index + 1, position);
        match &self.reasons[index] {
            Justification::Grounds(all) => {
                for ground in all {
                    show_ground(ground, scene);
                }
                draw(scene, own, other, kind, position.rules());
            }
            Justification::Memory(recalled) => {
                for &any in recalled.0.iter().chain([&own]) {
                    draw(scene, any, other, kind, position.rules());
                }
            }
            Justification::Clash => draw(scene, own, other, kind, position.rules()),
            Justification::Inner(_) => {}
        }
        self.mark(index + 1, position, scene);
    }

    /// Claims the link by itself, and then what it adds to the supposition at `first`.
    fn claim_link(
        &self,
        first: usize,
        index: usize,
        position: &Position,
        out: &mut ExplanationBuilder,
    ) {
        let own = self.key(index, position);
        let other = self.key(index + 1, position);
        match &self.reasons[index] {
            Justification::Grounds(grounds) => {
                claim_grounds(grounds, Proposition::one_of(own | other), out);
                out.claim_if(self.assertion(index), self.assertion(index + 1));
            }
            Justification::Memory(recalled) => {
                out.claim_if(self.assertion(first), recalled.as_true());
                let both = Proposition::all_of([self.assertion(index), recalled.as_true()]);
                out.claim_if(both, self.assertion(index + 1));
            }
            Justification::Clash | Justification::Inner(_) => {
                if self.is_true(index) && plain_clash(own, other, position.rules()).is_some() {
                    out.claim(Proposition::see(own.cells(), other.cells()));
                }
                out.claim_if(self.assertion(index), self.assertion(index + 1));
            }
        }
        out.claim_if(self.assertion(first), self.assertion(index + 1));
    }

    /// Tells the chain in brackets as an inner proof, in a picture of its own. Its links stay in
    /// the outer picture.
    fn tell_brackets(
        &self,
        index: usize,
        inner: &Trace,
        position: &Position,
        out: &mut ExplanationBuilder,
    ) {
        let outer = std::mem::take(&mut out.scene);
        out.depth += 1;
        out.open("The chain in brackets".into());
        // The link could fail only if both of its ends were false.
        out.suppose(Proposition::all_of([index, index + 1].map(|end| self.nodes[end].as_false())));
        inner.tell(0, position, out);
        out.end_supposition();
        out.depth -= 1;
        let inner = std::mem::replace(&mut out.scene, outer);
        for link in inner.links {
            out.scene.add_link(link);
        }
    }

    /// Tells how the latest true node that can do so rules out each of these candidates.
    pub(super) fn tell_reach(
        &self,
        position: &Position,
        gone: CandidateSet,
        out: &mut ExplanationBuilder,
    ) {
        let (trues, falses): (Vec<_>, Vec<_>) =
            (0..self.nodes.len()).partition(|&index| self.is_true(index));
        let told = falses.into_iter().filter_map(|index| self.nodes[index].any_of());
        let mut left = told.fold(gone, |left, any| left - any);
        for &any in trues.into_iter().rev().flat_map(|index| &self.nodes[index].0) {
            let reached = left & clashing_with_all(position, any);
            // What a cell loses to its own digit goes in one sentence.
            let in_cell = reached & position.among(any.cells(), DigitSet::ALL - any.digits());
            let elsewhere = by_digit(reached - in_cell).map(CandidateSet::from);
            for hit in elsewhere.chain([in_cell]).filter(|hit| !hit.is_empty()) {
                left = left - hit;
                draw(&mut out.scene, any, hit, LinkKind::Weak, position.rules());
                out.scene.mark(hit, Role::AssumedFalse);
                out.claim(Proposition::see(any.cells(), hit.cells()));
                out.claim_if(Proposition::one_of(any), Proposition::none_of(hit));
                out.say(text!(
                    "If {cause}, then {effect}, because {why}.",
                    cause = holds(&Statement(vec![any])),
                    effect = fails(&Statement(vec![hit])),
                    why = plain_clash(any, hit, position.rules())
                        .unwrap_or_else(|| text!("the two would [clash]"))
                ));
            }
        }
    }
}

pub fn show_fault(bad: &BadLink, position: &Position, scene: &mut Scene) {
    let to = bad.to & *position.candidates();
    scene.mark(if to.is_empty() { bad.to } else { to }, Role::Unreached);
    scene.shade_cells(if to.is_empty() { bad.to.cells() } else { to.cells() }, Role::Unreached);
    scene.mark(*bad.objection.spoilers, Role::Exception);
}
