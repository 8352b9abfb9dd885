//! Records an explanation beat by beat.

use super::{Notation, Role, Scene, Text};
use crate::proof::{Claim, Proposition, Step};

/// A beat is large, and room for this many spares most explanations the copying that growth takes.
const USUAL_BEATS: usize = 12;

/// One plain sentence and the picture that goes with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Beat {
    pub text: Text,
    pub scene: Scene,
    /// 0 in the main argument, and one more in each inner proof. An inner proof comes right after
    /// the beat that states its result, so a reader can skip all deeper beats and still follow.
    pub depth: u8,
    /// On the beat that opens a case or an inner proof, such as `Case 2: r4c5 is 7`.
    pub heading: Option<Text>,
    /// What the sentence asserts, in order. Like the scene, it is left out where only words are wanted.
    pub claims: Vec<Claim>,
}

impl Beat {
    /// A beat of the main argument.
    pub fn new(text: Text, scene: Scene) -> Self {
        Self { text, scene, depth: 0, heading: None, claims: Vec::new() }
    }
}

/// A step, told. The last beat shows the whole pattern with its result.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// The finest name that the step goes by.
    pub name: Text,
    /// The pattern in a few words, such as `1,4,7 in row 4`.
    pub headline: Text,
    /// The whole argument in a few sentences, to stand under the last picture with no other text.
    pub gist: Text,
    pub notation: Option<Notation>,
    pub beats: Vec<Beat>,
}

/// An explanation in the making. Add to [`Self::scene`], [`Self::claim`] what the next sentence
/// asserts, and then [`Self::say`] it.
pub struct ExplanationBuilder {
    /// Carries over from beat to beat, so each picture builds on the last.
    pub scene: Scene,
    /// The depth of the beats to come.
    pub depth: u8,
    heading: Option<Text>,
    /// The suppositions in force, outermost first.
    suppositions: Vec<Proposition>,
    /// Those of the beat to come.
    claims: Vec<Claim>,
    told: Explanation,
    with_pictures: bool,
}

impl ExplanationBuilder {
    /// Without pictures the beats' scenes stay empty, which is faster where only text is wanted.
    pub fn new(with_pictures: bool) -> Self {
        let scene = Scene { is_unseen: !with_pictures, ..Scene::default() };
        Self {
            scene,
            depth: 0,
            heading: None,
            suppositions: Vec::new(),
            claims: Vec::new(),
            told: Explanation { beats: Vec::with_capacity(USUAL_BEATS), ..Explanation::default() },
            with_pictures,
        }
    }

    pub fn has_pictures(&self) -> bool {
        self.with_pictures
    }

    /// Makes the next beat the first of a case or an inner proof.
    pub fn open(&mut self, heading: Text) {
        self.heading = Some(heading);
    }

    pub fn headline(&mut self, text: Text) {
        self.told.headline = text;
    }

    /// It is only ever shown with a picture, so without pictures it is not written.
    pub fn gist(&mut self, write: impl FnOnce() -> Text) {
        if self.with_pictures {
            self.told.gist = write();
        }
    }

    /// Every claim from here to [`Self::end_supposition`] is made on this condition.
    pub fn suppose(&mut self, supposed: impl Into<Proposition>) {
        if self.with_pictures {
            self.suppositions.push(supposed.into());
        }
    }

    /// Ends the latest supposition.
    pub fn end_supposition(&mut self) {
        self.suppositions.pop();
    }

    /// Notes that the next sentence asserts this, under the suppositions in force.
    pub fn claim(&mut self, conclusion: impl Into<Proposition>) {
        if self.with_pictures {
            let suppositions = self.suppositions.clone();
            self.claims.push(Claim { suppositions, conclusion: conclusion.into() });
        }
    }

    /// The same for a claim that is too costly to build where only words are wanted.
    pub fn claim_with(&mut self, build: impl FnOnce() -> Proposition) {
        if self.with_pictures {
            self.claim(build());
        }
    }

    /// Notes that the next sentence says "if this, then that".
    pub fn claim_if(&mut self, condition: impl Into<Proposition>, then: impl Into<Proposition>) {
        self.suppose(condition);
        self.claim(then);
        self.end_supposition();
    }

    pub fn notation(&mut self, text: Text) {
        self.told.notation = Some(Notation::Pattern(text.kept_packed()));
    }

    /// The notation of one chain, or of a chain for each case.
    pub fn chains(&mut self, branches: impl IntoIterator<Item = Text>) {
        let branches = branches.into_iter().map(Text::kept_packed).collect();
        self.told.notation = Some(Notation::Chains(branches));
    }

    /// Ends a beat.
    pub fn say(&mut self, text: Text) {
        let scene = if self.with_pictures { self.scene.clone() } else { Scene::default() };
        self.told.beats.push(Beat {
            text,
            scene,
            depth: self.depth,
            heading: self.heading.take(),
            claims: std::mem::take(&mut self.claims),
        });
    }

    /// Ends all suppositions, claims and marks what the step places and removes, and ends the last
    /// beat.
    pub fn conclude(&mut self, step: &Step, text: Text) {
        self.suppositions.clear();
        for effect in step.effects() {
            self.claim(effect);
        }
        for &placed in &step.place {
            self.scene.shade_cells(placed.cell, Role::Placed);
            self.scene.mark(placed, Role::Placed);
        }
        for &gone in &step.remove {
            let role = match self.scene.role_of(gone) {
                Some(Role::Set(number)) => Role::RemovedFromSet(number),
                _ => Role::Removed,
            };
            self.scene.mark(gone, role);
        }
        self.say(text);
    }

    pub fn finish(self) -> Explanation {
        self.told
    }
}
