//! Looking for simple colours.

use super::figure::{FalseLead, Figure, Way};
use super::one_digit::links_sieve;
use super::phrases::{
    Flaw, PlacesOf, common_digits, mildest, no_common_digit, not_strong, other_places,
};
use super::phrases::{pattern, spoiled, two_place_houses};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, HouseSet, Position};
use crate::explain::words::or;
use crate::explain::{Beat, LinkKind, Role, Scene, text};
use crate::proof::{Part, Step};

pub struct ColourFigure;

/// The places that strong links join to one, in their two colours.
struct ColouredPlaces {
    digit: Digit,
    colours: [CellSet; 2],
    scene: Scene,
}

impl ColouredPlaces {
    fn around(position: &Position, Candidate { cell, digit }: Candidate) -> Self {
        let mut colours = [CellSet::of(cell), CellSet::EMPTY];
        let mut scene = Scene::default();
        let mut waiting = vec![(cell, 0)];
        while let Some((from, colour)) = waiting.pop() {
            for (_, [a, b]) in two_place_houses(position, digit, from.house_set(position.rules())) {
                let to = if a == from { b } else { a };
                if !(colours[0] | colours[1]).contains(to) {
                    colours[1 - colour].insert(to);
                    scene.link(from.with(digit), to.with(digit), LinkKind::Strong);
                    waiting.push((to, 1 - colour));
                }
            }
        }
        for (cells, number) in colours.into_iter().zip(0..) {
            scene.mark(CandidateSet::of(cells, digit), Role::Set(number));
        }
        Self { digit, colours, scene }
    }

    fn is_idle(&self, position: &Position) -> bool {
        let [a, b] = self.colours.map(|it| it.any_peers(position.rules()));
        let trapped = (a & b & position.places(self.digit)) - self.colours[0] - self.colours[1];
        trapped.is_empty() && !a.intersects(self.colours[0]) && !b.intersects(self.colours[1])
    }

    fn coloured_from(&self, start: Cell) -> Beat {
        let sentence = text!(
            "Colour the {digit} in {start}, and give the other end of each [strong link] the \
             other colour, as far as the links go.",
            digit = self.digit,
            start
        );
        Beat::new(sentence, self.scene.clone())
    }
}

impl Figure for ColourFigure {
    type Focus = PlacesOf;

    fn look(&self, position: &Position, focus: PlacesOf) -> Beat {
        focus.look(position)
    }

    fn sieve(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Beat {
        links_sieve(position, digit, HouseSet::ALL)
    }

    fn lead(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Option<FalseLead> {
        let places = position.places(digit).iter();
        let (start, cluster) = places
            .map(|cell| (cell, ColouredPlaces::around(position, cell.with(digit))))
            .find(|(_, it)| it.scene.links.len() > 1 && it.is_idle(position))?;
        let why = text!(
            "No colour is twice in a [house], and no other {digit} [sees] both colours. So these \
             links give nothing.",
            digit
        );
        Some(FalseLead {
            tried: cluster.coloured_from(start),
            fails: Beat::new(why, cluster.scene),
        })
    }

    fn find(&self, position: &Position, step: &Step, PlacesOf(digit): PlacesOf) -> Vec<Beat> {
        let Some(&Part::Group(_, start)) = step.parts.first() else { return Vec::new() };
        let check = text!(
            "One of the two colours is true throughout. Look for a colour that is twice in a \
             [house], and for another {digit} that [sees] both colours.",
            digit
        );
        let told = |start: Cell| {
            let cluster = ColouredPlaces::around(position, start.with(digit));
            vec![cluster.coloured_from(start), Beat::new(check, cluster.scene)]
        };
        start.first().map(told).unwrap_or_default()
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let flaw = |digit: Digit| {
            let cluster = ColouredPlaces::around(position, cells.first()?.with(digit));
            let joined = cells & (cluster.colours[0] | cluster.colours[1]);
            let apart = (cells - joined).first()?;
            let scene = pattern(position, cells, digit);
            let across = |apart: Cell| {
                (apart.peers(position.rules()) & joined)
                    .iter()
                    .map(move |it| CellSet::of(apart).with(it))
            };
            let pairs = (cells - joined).iter().flat_map(across);
            let gaps = pairs.filter_map(|pair| other_places(position, digit, pair));
            let gap = gaps.min_by_key(|(_, others)| others.len());
            let why = match gap {
                Some((house, others)) => not_strong(scene, digit, house, others),
                None => {
                    let sentence = text!(
                        "No [strong link] of {digit} joins {apart} to {joined}.",
                        digit,
                        apart,
                        joined = or(joined)
                    );
                    Beat::new(sentence, spoiled(scene, apart.with(digit).into()))
                }
            };
            Some(Flaw::new((cells - joined).len(), why))
        };
        no_common_digit(position, cells)
            .or_else(|| mildest(common_digits(position, cells).iter().map(flaw)))
    }

    fn way(&self) -> Way {
        Way::Result
    }
}
