//! Gives a proved argument the name of the simplest technique that recognises it.

use std::collections::BTreeSet;

use super::Judge;
use crate::board::{CandidateGrid, Position};
use crate::explain::Notation;
use crate::proof::{Part, Step};
use crate::techniques::finding::budget;
use crate::techniques::{
    Cost, Difficulty, Family, Flow, Search, Technique, Wanted, catalogue, classic_catalogue,
    explain,
};

/// Up to here a pattern is better known than the chain that runs through it, as an X-Wing is.
const FAMILIAR: Difficulty = Difficulty(40);

/// A name without its capitals, spaces and signs, in which writers differ.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "")
}

pub fn names_of(technique: &Technique) -> impl Iterator<Item = &'static str> {
    let names = [technique.name].into_iter().chain(technique.forum_name);
    names.chain(technique.other_names.iter().copied())
}

/// The techniques that a label such as `2. Grouped Skyscraper:` may mean, the best fit first.
pub fn labelled(label: &str) -> Vec<&'static Technique> {
    let label = plain(label);
    let fit = |technique: &Technique| {
        let names = names_of(technique).map(plain);
        names.filter(|name| label.contains(name)).map(|name| name.len()).max()
    };
    let mut fitting =
        Vec::from_iter(classic_catalogue().iter().filter_map(|&it| Some((fit(it)?, it))));
    fitting.sort_by_key(|&(length, _)| std::cmp::Reverse(length));
    fitting.into_iter().map(|(_, technique)| technique).collect()
}

/// A board with nothing on it but what the step rests on. A finder then has no other pattern to
/// prefer to this one.
fn bare_board(position: &Position, step: &Step) -> Position {
    let mut bare = position.with_givens([]);
    for premise in &step.premises {
        let absent =
            premise.options(&CandidateGrid::FULL, position.rules()) - *position.candidates();
        absent.iter().for_each(|at| bare.remove(at));
    }
    bare
}

impl Judge<'_> {
    /// `layouts` are the parts that it would have as one technique or another, and `hoped` the
    /// techniques to try first. The step comes back marked as the user's own.
    pub(super) fn named(
        &self,
        step: Step,
        layouts: &[Vec<Part>],
        hoped: &[&'static Technique],
    ) -> Step {
        let position = self.position;
        let bare = bare_board(position, &step);
        let [on_bare, on_whole] = [&bare, position]
            .map(|board| Search::new(board, self.unique, Wanted::All, false, self.control));
        let premises = |step: &Step| BTreeSet::from_iter(step.premises.iter().copied());
        let as_instance = |technique: &Technique, parts: &[Part], like: &Step| {
            let parts = parts.to_vec();
            let premises = like.premises.clone();
            let named =
                technique.name_step(Step { parts, premises, written: None, ..step.clone() });
            technique.recognise(position, &named)?;
            let stays_a_chain =
                || matches!(explain(position, &named, false).notation, Some(Notation::Chains(_)));
            let is_welcome =
                step.written.is_none() || step.assumes_unique() || technique.difficulty <= FAMILIAR;
            (is_welcome || stays_a_chain()).then_some(named)
        };
        let by = |technique: &&Technique| {
            let mut given = [&[][..]].into_iter().chain(layouts.iter().map(|parts| &parts[..]));
            let mut named = given.find_map(|parts| as_instance(technique, parts, &step));
            // The costly searches are left out where they could hardly succeed.
            let is_worth_it = match technique.family {
                Family::Forcing => false,
                Family::Uniqueness => step.assumes_unique(),
                _ if hoped.contains(technique) => true,
                _ if technique.cost == Cost::LastResort => {
                    step.premises.len() > 8 && step.written.is_none()
                }
                _ => true,
            };
            // These patterns are made with the filled cells too.
            let needs_whole = step.assumes_unique()
                || matches!(technique.family, Family::SetLogic | Family::Exocets);
            let search = if needs_whole { &on_whole } else { &on_bare };
            if named.is_none() && is_worth_it {
                let _ = search.run_within(technique, budget::QUICK, &mut |found| {
                    if premises(&found) == premises(&step) {
                        named = as_instance(technique, &found.parts, &found);
                    }
                    if named.is_some() { Flow::Break(()) } else { Flow::Continue(()) }
                });
            }
            named
        };
        let named = hoped.iter().chain(catalogue()).find_map(by);
        Step { is_own: true, ..named.unwrap_or(step) }
    }

    /// A step that follows from marked facts, under its name if it has one.
    pub fn name_pattern(&self, step: Step) -> Step {
        self.named(step, &[], &[])
    }
}

pub fn names_an_oddagon(label: &str) -> bool {
    ["oddagon", "guardian", "brokenwing"].iter().any(|word| plain(label).contains(word))
}
