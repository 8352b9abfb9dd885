//! What the description of a pattern says that is false, though its conclusion follows.

use super::Judge;
use super::objection::to_deadly;
use crate::board::{CandidateSet, Premise};
use crate::explain::eureka::syntax::Mentions;
use crate::explain::words::{and, capital, houses};
use crate::explain::{Text, text};
use crate::proof::{ProofError, Step, verify_deadly};
use crate::techniques::{Family, technique_of};

impl Judge<'_> {
    pub(super) fn false_mentions(&self, mentions: &Mentions, step: &Step) -> Vec<Text> {
        let checks = [Self::false_deadly, Self::false_cover, Self::false_digits];
        checks.into_iter().filter_map(|check| check(self, mentions, step)).collect()
    }

    fn false_deadly(&self, mentions: &Mentions, step: &Step) -> Option<Text> {
        let named = mentions.deadly;
        let used: CandidateSet = step.deadly.iter().copied().collect();
        // A larger pattern is named by its cells and digits, though not each cell has each digit.
        if named.is_empty() || named == CandidateSet::of(used.cells(), used.digits()) {
            return None;
        }
        Some(match verify_deadly(named, self.position, self.unique).err()? {
            ProofError::NotUnique => {
                text!("A [deadly pattern] needs a puzzle that is known to have one solution.")
            }
            _ => text!("{objection}.", objection = to_deadly(named)),
        })
    }

    /// People leave out the fins of a fish, so a place outside its cover passes if it could be one.
    fn false_cover(&self, mentions: &Mentions, step: &Step) -> Option<Text> {
        let (base, cover) = mentions.fish?;
        let digit = mentions.digits.single()?;
        let rules = self.position.rules();
        let fins =
            self.position.places(digit) & (base.cells(rules) - cover.cells(rules) - mentions.cells);
        let targets = step.removed()[digit] & cover.cells(rules);
        if fins.is_empty() || targets.iter().any(|target| fins.is_subset(target.peers(rules))) {
            return None;
        }
        Some(text!(
            "{cover} do not cover the fish: it also has {digit} in {fins}.",
            cover = capital(houses(cover)),
            digit,
            fins = and(fins)
        ))
    }

    fn false_digits(&self, mentions: &Mentions, step: &Step) -> Option<Text> {
        let said = mentions.set?.digits();
        let cells = mentions.set?.cells();
        let is_subset = technique_of(step)?.family == Family::Subsets;
        let digits = self.position.digits_in(step.premise_cells()) | step.premise_digits();
        let is_the_one_named = is_subset && step.pattern_cells(self.position) == cells;
        (is_the_one_named && said.has_several() && said != digits).then(|| {
            text!(
                "The digits of {cells} are {digits}, not {said}.",
                cells = and(cells),
                digits = and(digits),
                said = and(said)
            )
        })
    }

    /// `cases` are the candidates with which the branches begin.
    pub(super) fn false_stem(&self, stem: Premise, cases: CandidateSet) -> Option<Text> {
        let options = self.position.options(stem);
        if !options.is_empty() && options.is_subset(&cases) {
            return None;
        }
        Some(match stem {
            Premise::Cell(cell) => text!("The branches are not the cases of {cell}.", cell),
            Premise::Digit(digit, house) => {
                text!("The branches are not the places for {digit} in {house}.", digit, house)
            }
        })
    }
}
