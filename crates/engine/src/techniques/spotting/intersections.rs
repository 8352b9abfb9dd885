//! Looking for pointing and claiming.

use super::figure::{FalseLead, Figure};
use super::phrases::{Flaw, PlacesOf, common_digits, idle, mildest, misplaced};
use super::phrases::{no_common_digit, pattern, spoiled, spoils};
use crate::board::{CandidateSet, CellSet, Digit, House, HouseKind, HouseSet, Position, Premise};
use crate::explain::words::{and, number, or, plural};
use crate::explain::{Beat, Role, text};
use crate::proof::Step;

/// A digit that a house confines to where it meets another.
#[derive(Clone, Copy, PartialEq)]
pub enum Confined {
    InBox,
    InLine,
}

impl Confined {
    fn bases(self) -> HouseSet {
        let boxes = HouseKind::Box.houses();
        if self == Self::InBox { boxes } else { !boxes }
    }

    fn worth_a_look(self, position: &Position, digit: Digit) -> HouseSet {
        self.bases().filter(|it| matches!(position.places_in(digit, it).len(), 2 | 3))
    }

    fn flaw(position: &Position, digit: Digit, base: House, cover: House) -> Option<Flaw> {
        let places = position.places_in(digit, base);
        let outside = CandidateSet::of(places - cover.cells(position.rules()), digit);
        let scene = pattern(position, places & cover.cells(position.rules()), digit)
            .with_houses(base, Role::Pattern);
        // Of the digits that the cells share, one that would remove something is likeliest meant.
        let is_idle = position.places_in(digit, cover).is_subset(base.cells(position.rules()));
        let remoteness = 2 * outside.len() + 3 * usize::from(is_idle);
        if !outside.is_empty() {
            let sentence = text!(
                "{spoils} With {it}, {base} need not put its {digit} in {cover}.",
                spoils = spoils(outside),
                it = plural(outside.len(), "it", "them"),
                base,
                digit,
                cover
            );
            return Some(Flaw::new(remoteness, Beat::new(sentence, spoiled(scene, outside))));
        }
        let why = text!("the rest of {cover} has no {digit}", cover, digit);
        is_idle.then(|| {
            Flaw::new(
                remoteness,
                idle(
                    scene.with_houses(cover, Role::Cause).with_label(Role::Cause, "holds them all"),
                    why,
                ),
            )
        })
    }
}

impl Figure for Confined {
    type Focus = PlacesOf;

    fn look(&self, position: &Position, focus: PlacesOf) -> Beat {
        focus.look(position)
    }

    fn sieve(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Beat {
        let sentence = text!(
            "A box and a [line] share three cells, so only a {house} with two or three places for \
             {digit} can have them all there. Pass over the others.",
            house = if *self == Self::InBox { "box" } else { "line" },
            digit
        );
        let worth = self.worth_a_look(position, digit);
        let scene = match self {
            Self::InBox => PlacesOf(digit).scene(position).with_houses(worth, Role::Pattern),
            Self::InLine => (PlacesOf(digit).scene(position))
                .with_cells(worth.cells(position.rules()) & position.places(digit), Role::Pattern),
        };
        Beat::new(sentence, scene)
    }

    fn lead(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Option<FalseLead> {
        let lead = |base: House, cover: House| {
            let cells = position.places_in(digit, base) & cover.cells(position.rules());
            let Flaw { faults, objection: fails } = Self::flaw(position, digit, base, cover)?;
            let sentence = text!(
                "In {base}, {digit} fits {cells}, both in {cover}.",
                base,
                digit,
                cells = and(cells),
                cover
            );
            let scene = pattern(position, cells, digit).with_houses(base, Role::Pattern);
            (cells.len() == 2)
                .then(|| (faults, FalseLead { tried: Beat::new(sentence, scene), fails }))
        };
        let bases = self.worth_a_look(position, digit).iter();
        let leads =
            bases.flat_map(|base| (!self.bases()).iter().flat_map(move |it| lead(base, it)));
        leads.min_by_key(|(faults, _)| *faults).map(|(_, lead)| lead)
    }

    fn find(&self, position: &Position, step: &Step, PlacesOf(digit): PlacesOf) -> Vec<Beat> {
        let &[Premise::Digit(_, base)] = &step.premises[..] else { return Vec::new() };
        let cells = position.places_in(digit, base);
        let cover = cells.shared_houses(position.rules()).without(base);
        let scene = pattern(position, cells, digit).with_houses(base, Role::Pattern);
        let sentence = text!(
            "In {base}, {digit} has {count} places, and none is outside {cover}.",
            base,
            digit,
            count = number(cells.len()),
            cover = or(cover)
        );
        let onward = text!(
            "So look through the rest of {cover} for other {digit}s.",
            cover = or(cover),
            digit
        );
        vec![
            Beat::new(sentence, scene.clone()),
            Beat::new(
                onward,
                scene.with_houses(cover, Role::Cause).with_label(Role::Cause, "holds them all"),
            ),
        ]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let shared = cells.shared_houses(position.rules());
        let base_and_cover = (shared & self.bases()).first().zip((shared - self.bases()).first());
        let (base, cover) = match base_and_cover {
            Some(houses) if cells.has_several() => houses,
            _ => {
                let sentence =
                    "This pattern is two or three cells that share both a box and a line.";
                return Some(misplaced(cells, sentence));
            }
        };
        let flaws = common_digits(position, cells).iter();
        no_common_digit(position, cells)
            .or_else(|| mildest(flaws.map(|digit| Self::flaw(position, digit, base, cover))))
    }
}
