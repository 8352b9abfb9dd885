//! What each kind of pattern says about finding it, and the one order in which a search is told.

use super::ChainKind;
use crate::board::{CellSet, Position};
use crate::explain::words::outcome;
use crate::explain::{Beat, Explanation, Phrase, Scene, text};
use crate::proof::Step;
use crate::techniques::{Technique, explain};

/// How a learner shows a pattern that they have found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// They mark its cells.
    Cells,
    /// They mark what it places or removes, because its cells are many.
    Result,
    Drawing(ChainKind),
}

/// Something that looks like the pattern, and why it is not.
pub(super) struct FalseLead {
    pub tried: Beat,
    pub fails: Beat,
}

/// What a search takes one at a time, such as a digit or a house.
pub(super) trait Focus: Copy + PartialEq + Phrase {
    /// Most promising first, and never none.
    fn in_turn(position: &Position) -> Vec<Self>;

    /// The one under which a step is found.
    fn of(position: &Position, step: &Step) -> Option<Self>;
}

/// A pattern as the eye looks for it.
pub(super) trait Figure: Sync {
    type Focus: Focus;

    /// Whether the search for this figure takes that focus at all.
    fn takes(&self, _: Self::Focus) -> bool {
        true
    }

    /// Where to look first.
    fn look(&self, position: &Position, focus: Self::Focus) -> Beat;

    /// What can be passed over at a glance. What it sets aside stays so for the rest of the search.
    fn sieve(&self, position: &Position, focus: Self::Focus) -> Beat;

    fn lead(&self, position: &Position, focus: Self::Focus) -> Option<FalseLead>;

    /// How the eye comes upon this instance.
    fn find(&self, position: &Position, step: &Step, focus: Self::Focus) -> Vec<Beat>;

    /// Why these open cells are not the pattern, where that is simply said.
    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat>;

    fn way(&self) -> Way {
        Way::Cells
    }
}

/// What the catalogue holds of a [`Figure`].
pub trait Spotting: Sync {
    /// The search in any position. `found` is the technique's simplest step there, if it has one.
    fn search(&self, technique: &Technique, at: &Position, found: Option<&Step>) -> Explanation;

    /// Where to look for this step, and what to rule out on the way.
    fn guidance(&self, position: &Position, step: &Step) -> Option<[Beat; 2]>;

    /// Why these open cells are not the pattern, with what spoils it marked.
    fn object(&self, position: &Position, cells: CellSet) -> Option<Beat>;

    fn answered_by(&self) -> Way;
}

impl<F: Figure> Spotting for F {
    fn search(&self, technique: &Technique, at: &Position, found: Option<&Step>) -> Explanation {
        let found = found.and_then(|step| Some((step, F::Focus::of(at, step)?)));
        let others = F::Focus::in_turn(at).into_iter().filter(|&focus| self.takes(focus));
        let foci = Vec::from_iter(found.map(|(_, focus)| focus).into_iter().chain(others));
        // The search is shown on the first focus that has a false lead, if any has.
        let misleading = foci.iter().find_map(|&focus| Some((focus, self.lead(at, focus)?)));
        let focus = misleading.as_ref().map_or(foci[0], |&(focus, _)| focus);
        let mut told = Told::default();
        told.part("Where to look", [self.look(at, focus)]);
        told.sieve("What to rule out", self.sieve(at, focus));
        if let Some((_, FalseLead { tried, fails })) = misleading {
            told.part("A false lead", [tried, fails]);
        }
        match found {
            Some((step, own)) => {
                let mut heading = "The find";
                if own != focus {
                    let Beat { text, scene, .. } = self.sieve(at, own);
                    let again = text!("Now do the same with {own}. {text}", own, text);
                    told.sieve(std::mem::take(&mut heading), Beat::new(again, scene));
                }
                let result = explain(at, step, true).beats.pop().unwrap_or_default().scene;
                let end =
                    text!("{technique}: found. It {outcome}.", technique, outcome = outcome(step));
                let beats = self.find(at, step, own).into_iter().chain([Beat::new(end, result)]);
                told.part(heading, beats);
            }
            None => {
                let end = text!(
                    "The rest of the board goes the same way, so this technique ({technique}) has \
                     nothing to give here. Try another.",
                    technique
                );
                told.sieved = Scene::default();
                told.part("The end", [Beat::new(end, Scene::default())]);
            }
        }
        let name = text!("The search: {technique}", technique);
        Explanation { name, beats: told.beats, ..Explanation::default() }
    }

    fn guidance(&self, position: &Position, step: &Step) -> Option<[Beat; 2]> {
        let focus = F::Focus::of(position, step)?;
        Some([self.look(position, focus), self.sieve(position, focus)])
    }

    fn object(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        self.objection(position, cells)
    }

    fn answered_by(&self) -> Way {
        self.way()
    }
}

#[derive(Default)]
struct Told {
    beats: Vec<Beat>,
    /// What the last sieve set aside, and the links that it drew.
    sieved: Scene,
}

impl Told {
    /// With an empty heading, the beats carry on the part before.
    fn part(&mut self, heading: &str, beats: impl IntoIterator<Item = Beat>) {
        let mut heading = (!heading.is_empty()).then(|| heading.into());
        for mut beat in beats {
            beat.scene.set_aside |= self.sieved.set_aside;
            beat.scene.guide_by(&self.sieved.guides);
            self.beats.push(Beat { heading: heading.take(), ..beat });
        }
    }

    fn sieve(&mut self, heading: &str, beat: Beat) {
        self.sieved = beat.scene.clone();
        self.part(heading, [beat]);
    }
}
