//! Whether an argument is what its label calls it.
//!
//! Forums use names more loosely than the catalogue does, so a label is held only to what every
//! writer means by the name.

use super::Judge;
use super::argument::WrittenArgument;
use super::ground::Ground;
use super::naming::{names_of, plain};
use super::trace::Justification;
use crate::board::{DigitSet, HouseKind, HouseSet, Premise};
use crate::explain::eureka::syntax::Mentions;
use crate::explain::{Text, text};
use crate::proof::Step;
use crate::techniques::{
    Family, Flow, Search, Technique, Wanted, classic_catalogue, finest_name, technique,
    technique_of,
};

/// Techniques whose names people use for one another.
const KIN: [&[&str]; 5] = [
    &["finned-x-wing", "sashimi-x-wing"],
    &["finned-swordfish", "sashimi-swordfish"],
    &["finned-jellyfish", "sashimi-jellyfish"],
    &["turbot-fish", "empty-rectangle"],
    &["hidden-single", "lone-square"],
];
/// A turbot fish is also the family name of these.
const TURBOTS: [&str; 2] = ["skyscraper", "two-string-kite"];

/// An argument that has been proved, as a label is compared with it.
pub struct Labelled<'a> {
    pub step: &'a Step,
    /// Nothing for a forcing net, or for a pattern that has no links.
    pub argument: Option<&'a WrittenArgument>,
    /// What a pattern that has no links was written with.
    pub mentions: &'a Mentions,
}

impl Judge<'_> {
    /// Only a label that is just a technique's name is a claim. One with further words, such as
    /// `Almost X-Wing`, is the writer's own description.
    pub(super) fn false_label(&self, label: &str, labelled: &Labelled) -> Option<Text> {
        let said = label.split([':', '\n']).map(plain).rfind(|part| !part.is_empty())?;
        let mut meant = Vec::new();
        for &technique in classic_catalogue() {
            let name = names_of(technique).find(|name| is_just(&said, &plain(name)));
            meant.extend(name.map(|name| (name, technique)));
        }
        let &(name, _) = meant.first()?;
        if meant.iter().any(|&(name, technique)| self.fits(name, technique, labelled)) {
            return None;
        }
        Some(match technique_of(labelled.step) {
            Some(_) => {
                let found = finest_name(self.position, labelled.step);
                text!("The label “{name}” does not fit it, and “{found}” does.", name, found)
            }
            None => text!("The label “{name}” does not fit it.", name),
        })
    }

    fn fits(&self, name: &str, named: &'static Technique, labelled: &Labelled) -> bool {
        if let Some(argument) = labelled.argument
            && let Some(fits) = self.has_shape(name, named, argument, labelled.step)
        {
            return fits;
        }
        if let Some(fits) = self.is_such_a_fish(name, named, labelled) {
            return fits;
        }
        let found = technique_of(labelled.step);
        if named.family == Family::Forcing {
            return found.is_some_and(|it| it.family == Family::Forcing);
        }
        let kin = KIN.into_iter().filter(|kin| kin.contains(&named.id)).flatten().copied();
        let mut ids = Vec::from_iter([named.id].into_iter().chain(kin));
        if named.id == "turbot-fish" {
            ids.extend(TURBOTS);
        }
        ids.dedup();
        let mut allowed = ids.into_iter().filter_map(technique);
        allowed.clone().any(|it| found == Some(it)) || allowed.any(|it| self.is_found(it, labelled))
    }

    /// The answer for a name that tells the shape of a chain, and not a pattern to be found.
    fn has_shape(
        &self,
        name: &str,
        named: &Technique,
        argument: &WrittenArgument,
        step: &Step,
    ) -> Option<bool> {
        let grounds = Vec::from_iter(argument.grounds());
        let reasons = argument.traces.iter().flat_map(|trace| &trace.reasons);
        let strong_links = reasons.filter(|it| matches!(it, Justification::Grounds(_))).count();
        let is_in_cell = |ground: &&Ground| matches!(ground, Ground::Premise(Premise::Cell(_)));
        let is_in_set = |ground: &&Ground| is_in_cell(ground) || matches!(ground, Ground::Set(_));
        let nodes = argument.traces.iter().flat_map(|trace| &trace.nodes);
        let digits = DigitSet::from_iter(nodes.map(|it| it.candidates().digits()));
        let is_loop = || argument.is_loop(self.position);
        let cases = argument.cases();
        Some(match named.id {
            "aic" | "grouped-aic" if name.ends_with("-Wing") => {
                let found = finest_name(self.position, step);
                strong_links == 3 && are_alike_wings(name, found.as_str())
            }
            "aic" | "grouped-aic" => true,
            "aic-loop" if name == "XY-Ring" => is_loop() && grounds.iter().all(is_in_cell),
            "aic-loop" | "grouped-aic-loop" => is_loop(),
            "x-chain" => digits.len() == 1,
            "xy-chain" => grounds.iter().all(is_in_cell),
            "remote-pair" => grounds.iter().all(is_in_cell) && digits.len() == 2,
            "als-xz" => grounds.iter().all(is_in_set) && strong_links == 2,
            "als-xy-wing" => grounds.iter().all(is_in_set) && strong_links == 3,
            "als-chain" => grounds.iter().all(is_in_set),
            "ur-chain" => step.assumes_unique(),
            "kraken-fish" | "fireworks"
                if grounds.iter().any(|it| matches!(it, Ground::Houses(..))) =>
            {
                true
            }
            "kraken-fish" if argument.is_kraken || argument.has_brackets() => true,
            "cell-forcing" if argument.is_kraken => cases.cells().len() == 1,
            "house-forcing" if argument.is_kraken => cases.digits().len() == 1,
            _ if named.family == Family::Forcing => true,
            _ if named.family == Family::ImpossiblePatterns && argument.names_a_pattern() => true,
            _ => return None,
        })
    }

    /// The answer for a fish that is written by its base and cover, which the finder may not list.
    fn is_such_a_fish(&self, name: &str, named: &Technique, labelled: &Labelled) -> Option<bool> {
        let (base, cover) = labelled.mentions.fish?;
        let digit = labelled.step.removed().digits().single()?;
        if named.family != Family::Fish || named.id == "kraken-fish" {
            return None;
        }
        let name = plain(name);
        let mut sizes = ["xwing", "swordfish", "jellyfish"].into_iter().zip(2..);
        let has_size = sizes.all(|(word, size)| !name.contains(word) || base.len() == size);
        let are_parallel = |lines: HouseSet| {
            [HouseKind::Row, HouseKind::Column].iter().any(|kind| lines.is_subset(kind.houses()))
        };
        let is_basic = are_parallel(base) && are_parallel(cover);
        if matches!(named.id, "franken-fish" | "mutant-fish") {
            return Some(has_size && !is_basic);
        }
        let has_fins = self
            .position
            .places(digit)
            .intersects(base.cells(self.position.rules()) - cover.cells(self.position.rules()));
        let says_fins = name.starts_with("finned") || name.starts_with("sashimi");
        Some(has_size && is_basic && has_fins == says_fins)
    }

    /// Whether the technique has an instance that gives some of the conclusion. A small pattern
    /// must also lie in the argument's cells. Of a large one the finder lists only the smallest.
    fn is_found(&self, technique: &Technique, Labelled { step, mentions, .. }: &Labelled) -> bool {
        let position = self.position;
        let cells = mentions.cells | step.involved(position).cells();
        let settled = step.settled(position);
        let is_small = matches!(
            technique.family,
            Family::Singles
                | Family::Intersections
                | Family::Subsets
                | Family::Fish
                | Family::Wings
        ) || TURBOTS.contains(&technique.id);
        let search = Search::new(position, self.unique, Wanted::All, true, self.control);
        let flow = search.run(technique, &mut |found| {
            let agrees = !(found.settled(position) & settled).is_empty();
            if agrees && (!is_small || found.pattern_cells(position).is_subset(cells)) {
                return Flow::Break(());
            }
            Flow::Continue(())
        });
        flow.is_break() || search.was_cut_short()
    }
}

/// Whether a plain label is this plain name, apart from a step's number and a pattern's digits.
fn is_just(label: &str, name: &str) -> bool {
    let is_number = |text: &str| text.chars().all(|it| it.is_ascii_digit());
    let label = label.strip_prefix("step").unwrap_or(label);
    label.split_once(name).is_some_and(|(before, after)| is_number(before) && is_number(after))
}

/// Whether a chain that we call `found` may be called this wing. Writers differ on where the M-Wing
/// ends and the H-Wing begins, and a chain through a set has no letter of ours.
fn are_alike_wings(name: &str, found: &str) -> bool {
    let letter = |name: &str| name.trim_start_matches("Grouped ").replace("H-", "M-");
    !found.ends_with("-Wing") || letter(name) == letter(found)
}
