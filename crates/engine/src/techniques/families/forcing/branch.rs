//! What a reader knows inside one branch of an argument, and the picture of it.

use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Position, Premise};
use crate::explain::{Link, LinkKind, Role, Scene};
use crate::proof::Effect;

/// Why a candidate is false.
#[derive(Clone, Copy)]
pub enum Loss {
    Supposed,
    /// An inner proof has shown it.
    Refuted,
    Clash(Candidate),
    /// The step's clue with this index has no filling with it.
    Clue(u8),
}

/// What the current beat is about.
#[derive(Clone, Default)]
struct Spotlight {
    premise: Option<Premise>,
    /// The cells of the clue that it is about.
    clue: CellSet,
    lost: CandidateSet,
    links: Vec<Link>,
    /// The links of the beat before. Older links are not drawn, which keeps the picture calm.
    earlier_links: Vec<Link>,
}

#[derive(Clone)]
pub struct Branch<'a> {
    position: &'a Position,
    supposed: Vec<Effect>,
    trues: CandidateSet,
    falses: Vec<(Candidate, Loss)>,
    spotlight: Spotlight,
}

impl<'a> Branch<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            supposed: Vec::new(),
            trues: CandidateSet::EMPTY,
            falses: Vec::new(),
            spotlight: Spotlight::default(),
        }
    }

    pub fn suppose(&mut self, effect: Effect) {
        match effect {
            Effect::Place(candidate) => self.trues.insert(candidate),
            Effect::Remove(candidate) => self.lose(candidate, Loss::Supposed),
        }
        self.supposed.push(effect);
        self.look_away();
    }

    pub fn refute(&mut self, candidate: Candidate) {
        self.lose(candidate, Loss::Refuted);
        let premise = Some(Premise::Cell(candidate.cell));
        self.spotlight = Spotlight { premise, lost: candidate.into(), ..Spotlight::default() };
    }

    pub fn rule_out(&mut self, gone: Candidate, by: Candidate) {
        self.lose(gone, Loss::Clash(by));
    }

    /// Notes that a clue with these cells rules the candidates out. Gives what was known of those
    /// cells: their true candidates, and the false ones of the others.
    pub fn narrow(
        &mut self,
        cells: CellSet,
        gone: CandidateSet,
        clue: u8,
    ) -> (CandidateSet, Vec<(Candidate, Loss)>) {
        let others = if gone.cells().has_several() { cells } else { cells - gone.cells() };
        let trues = self.trues & CandidateSet::of(others, DigitSet::ALL);
        let undecided = others - trues.cells();
        let losses =
            Vec::from_iter(self.falses.iter().copied().filter(|it| undecided.contains(it.0.cell)));
        self.look_at(None, &losses, None);
        for lost in gone.iter() {
            self.lose(lost, Loss::Clue(clue));
            // The others that it needs are in the clue, so one arrow is enough to keep the thread.
            let cause = losses
                .iter()
                .filter_map(|it| if let Loss::Clash(by) = it.1 { Some(by) } else { None });
            let link = trues
                .iter()
                .chain(cause)
                .find(|&by| by != lost)
                .map(|by| Link::new(by, lost, LinkKind::Weak));
            self.spotlight.links.extend(link.map(|link| Link { is_joint: true, ..link }));
        }
        self.spotlight.lost |= gone;
        self.spotlight.clue = cells;
        (trues, losses)
    }

    /// Makes the last option of a premise true, and gives the reasons against the others.
    pub fn force(&mut self, forced: Candidate, premise: Premise) -> Vec<(Candidate, Loss)> {
        let losses = self.losses(premise, Some(forced));
        self.trues.insert(forced);
        self.look_at(Some(premise), &losses, Some(forced));
        losses
    }

    /// Why each option of a premise but one is false.
    pub fn losses(&self, premise: Premise, but: Option<Candidate>) -> Vec<(Candidate, Loss)> {
        let others = self.position.options(premise).iter().filter(|&at| Some(at) != but);
        others.filter_map(|lost| Some((lost, self.loss(lost)?))).collect()
    }

    /// Turns to some false candidates, and the true one that they leave.
    pub fn look_at(
        &mut self,
        premise: Option<Premise>,
        losses: &[(Candidate, Loss)],
        forced: Option<Candidate>,
    ) {
        let mut links = Vec::new();
        for &(lost, loss) in losses {
            if let Loss::Clash(by) = loss {
                links.push(Link::new(by, lost, LinkKind::Weak));
            }
            if let Some(forced) = forced {
                let is_joint = losses.len() > 1;
                links.push(Link { is_joint, ..Link::new(lost, forced, LinkKind::Strong) });
            }
        }
        let lost = losses.iter().map(|&(lost, _)| lost).collect();
        let earlier_links = std::mem::take(&mut self.spotlight.links);
        self.spotlight = Spotlight { premise, clue: CellSet::EMPTY, lost, links, earlier_links };
    }

    pub fn look_away(&mut self) {
        self.spotlight = Spotlight::default();
    }

    pub fn latest_links(&self) -> &[Link] {
        &self.spotlight.links
    }

    pub fn picture(&self) -> Scene {
        let mut scene = Scene::default();
        let spotlight = &self.spotlight;
        let mut shown_false = spotlight.lost;
        scene.label(Role::Cause, "the supposition");
        scene.label(Role::Pattern, "look here");
        for &effect in &self.supposed {
            scene.shade_cells(effect.candidate().cell, Role::Cause);
            if let Effect::Remove(candidate) = effect {
                shown_false.insert(candidate);
            }
        }
        scene.shade_cells(spotlight.clue, Role::Pattern);
        match spotlight.premise {
            Some(Premise::Cell(cell)) => scene.shade_cells(cell, Role::Pattern),
            Some(Premise::Digit(_, house)) => scene.shade_houses(house, Role::Pattern),
            None => {}
        }
        for link in spotlight.earlier_links.iter().chain(&spotlight.links) {
            scene.add_link(*link);
            shown_false |= if link.kind == LinkKind::Weak { link.to } else { link.from }.into();
        }
        scene.mark(self.trues, Role::AssumedTrue);
        scene.mark(shown_false, Role::AssumedFalse);
        let mut gone: CandidateSet = self.falses.iter().map(|&(lost, _)| lost).collect();
        self.trues.iter().for_each(|truth| gone |= self.position.clashing_with(truth));
        scene.ruled_out = gone - self.trues - shown_false;
        scene
    }

    fn loss(&self, candidate: Candidate) -> Option<Loss> {
        self.falses.iter().find(|&&(lost, _)| lost == candidate).map(|&(_, loss)| loss)
    }

    fn lose(&mut self, candidate: Candidate, loss: Loss) {
        if self.loss(candidate).is_none() {
            self.falses.push((candidate, loss));
        }
    }
}
