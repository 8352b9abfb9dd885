//! One page of an idea as the course's file holds it: a sentence, and what the board shows.

use serde::Deserialize;

use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, House, HouseSet, Position};
use crate::explain::words::capital;
use crate::explain::{Beat, LinkKind, Role, Scene, Text};

/// Each list is of names with spaces between them.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Page {
    say: String,
    /// Houses and cells to look at.
    shade: String,
    /// Cells that are the reason for something.
    because: String,
    /// Candidates to look at.
    mark: String,
    /// Candidates that are supposed true, and false.
    on: String,
    off: String,
    /// Candidates that are in the way.
    spoil: String,
    /// Candidates that are removed.
    gone: String,
    /// Candidates joined by `=` for a strong link and `-` for a weak one.
    chain: String,
    /// The only digits whose candidates matter, written together.
    keep: Option<String>,
}

/// Prose with glossary terms in brackets, and cells and houses in braces.
pub fn prose(written: &'static str) -> Text {
    let mut text = Text::default();
    for (index, piece) in written.split(['{', '}']).enumerate() {
        let opens_sentence = text.is_empty() || text.as_str().ends_with(". ");
        let is_in_braces = index % 2 == 1;
        if is_in_braces && let Ok(cell) = piece.parse::<Cell>() {
            text.push(cell);
        } else if is_in_braces && let Some(house) = House::from_code(piece) {
            if opens_sentence {
                text.push(capital(house));
            } else {
                text.push(house);
            }
        } else {
            text.push(Text::with_terms(piece));
        }
    }
    text
}

fn named<T: std::str::FromStr, All: FromIterator<T>>(names: &str) -> All {
    names.split([' ', '=', '-']).filter_map(|name| name.parse().ok()).collect()
}

impl Page {
    pub fn beat(&'static self, position: &Position) -> Beat {
        let kept = self.keep.as_deref().map(|it| DigitSet::parse(it).unwrap_or_default());
        let houses: HouseSet = self.shade.split(' ').filter_map(House::from_code).collect();
        let mut scene =
            Scene::showing(position, position.among(CellSet::ALL, kept.unwrap_or(DigitSet::ALL)))
                .with_houses(houses, Role::Pattern);
        for (names, role) in [(&self.shade, Role::Pattern), (&self.because, Role::Cause)] {
            let cells = named::<Cell, CellSet>(names);
            if !cells.is_empty() {
                scene.shade_cells(cells, role);
            }
        }
        for (names, role) in [
            (&self.mark, Role::Pattern),
            (&self.on, Role::AssumedTrue),
            (&self.off, Role::AssumedFalse),
            (&self.spoil, Role::Exception),
            (&self.gone, Role::Removed),
        ] {
            scene.mark(named::<Candidate, CandidateSet>(names), role);
        }
        let nodes: Vec<Candidate> = named(&self.chain);
        for (ends, sign) in nodes.windows(2).zip(self.chain.matches(['=', '-'])) {
            let (kind, from, to) = match sign {
                "=" => (LinkKind::Strong, Role::AssumedFalse, Role::AssumedTrue),
                _ => (LinkKind::Weak, Role::AssumedTrue, Role::AssumedFalse),
            };
            scene.link(ends[0], ends[1], kind);
            scene = scene.with_marks(ends[0], from).with_marks(ends[1], to);
        }
        scene.label(Role::Pattern, "look here");
        scene.label(Role::Cause, "the reason");
        Beat::new(prose(&self.say), scene)
    }
}

#[cfg(test)]
impl Page {
    /// Panics if the page names anything that the board lacks, or draws a link that does not hold.
    pub(super) fn assert_fits(&'static self, position: &Position) {
        use crate::board::Premise;

        let Beat { text, scene, .. } = self.beat(position);
        assert!(!text.as_str().contains(['[', ']', '{', '}']), "{text}");
        let lists = [&self.mark, &self.on, &self.off, &self.spoil, &self.gone, &self.chain];
        for name in lists.iter().flat_map(|it| it.split([' ', '=', '-'])) {
            assert!(name.is_empty() || position.has(name.parse().unwrap()), "{name}: {text}");
        }
        for name in self.shade.split_whitespace().chain(self.because.split_whitespace()) {
            assert!(name.parse::<Cell>().is_ok() || House::from_code(name).is_some(), "{name}");
        }
        for link in scene.links {
            let ends = CandidateSet::from(link.from) | link.to.into();
            let holds = |premise: Premise| match link.kind {
                LinkKind::Strong => position.options(premise) == ends,
                LinkKind::Weak => ends.is_subset(&position.options(premise)),
            };
            assert!(crate::board::CLASSIC.premises().any(holds), "{link:?}: {text}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_and_houses_in_braces_become_names() {
        let text = prose("{r2} [sees] {r4c5}. {b6} and {c1}.");
        assert_eq!(text.as_str(), "Row 2 sees r4c5. Box 6 and column 1.");
        assert_eq!(text.cell_groups().count(), 1);
    }
}
