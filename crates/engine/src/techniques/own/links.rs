//! The links of a marked pattern: the cells and houses in which its options exclude each other.

use crate::board::{CandidateSet, Position, Premise};

/// The search settles for the best so far after this many choices.
const MAX_CHOICES: u32 = 200_000;

/// As few links as were found that hold every option of the truths, and all that is `gone`.
pub fn links_for(position: &Position, truths: &[Premise], gone: CandidateSet) -> Vec<Premise> {
    let options = truths.iter().map(|truth| position.options(*truth));
    let uncovered = options.fold(gone, |all, more| all | more);
    let mut search =
        LinkSearch { position, truths, chosen: Vec::new(), best: None, choices_left: MAX_CHOICES };
    search.cover(uncovered);
    search.best.unwrap_or_default()
}

struct LinkSearch<'a> {
    position: &'a Position,
    truths: &'a [Premise],
    chosen: Vec<Premise>,
    best: Option<Vec<Premise>>,
    choices_left: u32,
}

impl LinkSearch<'_> {
    fn cover(&mut self, uncovered: CandidateSet) {
        let Some(next) = uncovered.iter().next() else {
            self.best = Some(self.chosen.clone());
            return;
        };
        let held = |link: &Premise| self.position.options(*link) & uncovered;
        let mut links = Vec::from_iter(Premise::met_by(next, self.position.rules()));
        // A truth says nothing new as a link, so it comes last.
        links.sort_by_key(|link| (self.truths.contains(link), usize::MAX - held(link).len()));
        let useful = links.iter().filter(|link| !self.truths.contains(link)).count().max(1);
        for link in links.into_iter().take(useful) {
            let is_hopeless =
                |best: &Vec<Premise>| self.chosen.len() + 1 >= best.len() || self.choices_left == 0;
            if self.best.as_ref().is_some_and(is_hopeless) {
                return;
            }
            self.choices_left = self.choices_left.saturating_sub(1);
            self.chosen.push(link);
            self.cover(uncovered - self.position.options(link));
            self.chosen.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::techniques::technique;
    use crate::testing::{findings, position};

    #[test]
    fn a_fish_and_a_loop_have_as_many_links_as_truths_and_a_wing_has_one_more() {
        for (id, rank) in [("x-wing", 0), ("swordfish", 0), ("sk-loop", 0), ("xy-wing", 1)] {
            let position = position(technique(id).unwrap().example);
            let step = &findings(id, &position)[0];
            let links = links_for(&position, &step.premises, step.removed());
            assert_eq!(links.len(), step.premises.len() + rank, "{id}: {links:?}");
        }
    }
}
