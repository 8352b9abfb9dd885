//! Proves a pattern that is written without links, by naming its cells and houses.

use super::proving::{refused, stated};
use super::{Judge, ground};
use crate::board::{House, Premise};
use crate::explain::eureka::syntax::{Conclusion, Mentions};
use crate::explain::{Notation, Text, text};
use crate::proof::{ProofError, Step, check, check_within};
use crate::techniques::finding::consequences::{self, Consequences, consequences};
use crate::techniques::{Difficulty, Family, Flow, Search, Technique, Wanted, catalogue, explain};

/// Up to here, a labelled pattern is checked from the facts that it names before it is looked up.
const SIFTED: Difficulty = Difficulty(80);

impl Judge<'_> {
    /// A pattern that is given by its cells and houses, as in `X-Wing: (8)c69\r57 => r7c8<>8`.
    pub(super) fn pattern(
        &self,
        mentions: &Mentions,
        claims: &[Conclusion],
        hoped: &[&'static Technique],
    ) -> Result<Step, Text> {
        let position = self.position;
        let work = &mut { consequences::MAX_WORK };
        let facts = self.facts_of(mentions);
        let effects = self.effects(claims, *position.candidates())?;
        if facts.is_empty() && hoped.is_empty() {
            return Err("No chain or pattern was found in this. A chain looks like \
                        (7)r4c1 = r4c3 - (7=9)r8c3."
                .into());
        }
        if effects.is_empty() {
            return match consequences(position, &facts, self.control) {
                Consequences::Step(step) if !step.is_idle() => Ok(self.named(*step, &[], hoped)),
                _ => {
                    Err("Nothing was found to follow from the cells and houses that it names."
                        .into())
                }
            };
        }
        let step =
            Step { deadly: mentions.deadly.iter().collect(), ..Step::argument(effects, facts) };
        // A large pattern is found sooner than its facts are sifted.
        let large = Vec::from_iter(hoped.iter().copied().filter(|it| it.difficulty > SIFTED));
        if !large.is_empty()
            && let Some(found) = self.look_up(&step, mentions, &large)
        {
            return Ok(found);
        }
        let error = match check_within(&step, position, self.unique, work) {
            Ok(()) => {
                return Ok(self.named(
                    consequences::trimmed(step, 0, position, self.unique, work),
                    &[],
                    hoped,
                ));
            }
            Err(error) => error,
        };
        self.look_up(&step, mentions, hoped).ok_or_else(|| match error {
            ProofError::Unproved(effect) => {
                text!(
                    "{effect} does not follow from the cells and houses that it names.",
                    effect = stated(effect)
                )
            }
            error => refused(&error),
        })
    }

    fn facts_of(&self, mentions: &Mentions) -> Vec<Premise> {
        let Mentions { cells, digits, houses, premises, deadly, .. } = mentions;
        let confined = digits.iter().flat_map(|digit| {
            let is_named = move |house: &House| {
                if houses.is_empty() {
                    self.position.places_in(digit, *house).is_subset(*cells)
                } else {
                    houses.contains(*house)
                }
            };
            self.position
                .rules()
                .houses()
                .iter()
                .filter(is_named)
                .map(move |house| Premise::Digit(digit, house))
        });
        let all = premises.iter().copied().chain(cells.iter().map(Premise::Cell)).chain(confined);
        let mut facts = Vec::new();
        for fact in all.chain(ground::around(*deadly)) {
            if !facts.contains(&fact) && !self.position.meets(fact) {
                facts.push(fact);
            }
        }
        facts
    }

    /// Some patterns are written without all that they rest on. The technique that the label names
    /// must then find one that has the named cells and gives the conclusions.
    fn look_up(
        &self,
        claimed: &Step,
        mentions: &Mentions,
        hoped: &[&'static Technique],
    ) -> Option<Step> {
        let position = self.position;
        let search = Search::new(position, self.unique, Wanted::All, true, self.control);
        let by_rectangle = catalogue()
            .iter()
            .filter(|it| it.family == Family::Uniqueness && claimed.assumes_unique());
        let named_cells = mentions.cells | mentions.deadly.cells();
        let mut step = None;
        for technique in hoped.iter().chain(by_rectangle).filter(|it| it.family != Family::Forcing)
        {
            let _ = search.run(technique, &mut |found| {
                let place = claimed.place.clone();
                let remove = claimed.remove.clone();
                let narrowed = Step { place, remove, is_own: true, ..found.clone() };
                let cells = found.involved(position).cells() | position.filled_cells();
                let is_chain = || {
                    matches!(explain(position, &found, false).notation, Some(Notation::Chains(_)))
                };
                let fits = narrowed.is_within(&found)
                    && named_cells.is_subset(cells)
                    && !(named_cells.is_empty() && is_chain())
                    && check(&narrowed, position, self.unique).is_ok();
                if !fits {
                    return Flow::Continue(());
                }
                step = Some(narrowed);
                Flow::Break(())
            });
            if step.is_some() {
                break;
            }
        }
        step
    }
}
