//! General pointing: a cell sees all of a digit's places in a house, though not all by one house.
//!
//! A step's one premise is the digit in that house. It has no parts.

use super::wording::{Removals, draw_sight};
use crate::board::{CandidateSet, Cell, CellSet, Digit, House, Position, Premise, Sight};
use crate::explain::words::{and, capital, joined, or, packed};
use crate::explain::{ExplanationBuilder, Node, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::spotting::{Lookalikes, NearMiss, Sieve};
use crate::techniques::{
    Cost, Difficulty, Family, Findings, Flow, Lesson, Needs, Search, Technique,
};

pub const TECHNIQUES: &[Technique] = &[Technique {
    id: "general-pointing",
    name: "General pointing",
    forum_name: None,
    other_names: &["Crossover", "Common peer elimination", "Generalised intersection"],
    family: Family::Intersections,
    needs: Needs::OtherSight,
    difficulty: Difficulty(29),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "A [house] must have each digit in one of its places, so a cell that [sees] them all \
               cannot have it. In a variant it may see each by another rule: one along a row, and \
               one along a diagonal, through a [cage] or by a knight's move.",
        spotting: "Highlight a digit, and take a house with two or three places for it. Follow \
                   every rule from each place, and see where they all meet.",
    },
    example: variant_practice!("general-pointing"),
    find,
    read: Pointing::read,
    figure: Some(&Lookalikes {
        sieve: Sieve {
            look: "This pattern is made of one digit in one [house], so take the digits one at a time.",
            pass_over: "Few cells see many others. Begin with the houses that have just two places for a digit.",
            kept: |position| {
                Pointing::all(position).map(|it| it.places).filter(|it| it.len() == 2).collect()
            },
        },
        near_misses,
    }),
}];

struct Pointing {
    digit: Digit,
    house: House,
    places: CellSet,
}

impl Pointing {
    fn new(position: &Position, digit: Digit, house: House) -> Option<Self> {
        let places = position.places_in(digit, house);
        places.has_several().then_some(Self { digit, house, places })
    }

    fn all(position: &Position) -> impl Iterator<Item = Self> {
        let houses = position.rules().boxes_first();
        houses.flat_map(move |house| {
            Digit::all().filter_map(move |digit| Self::new(position, digit, house))
        })
    }

    fn read(position: &Position, step: &Step) -> Recognised {
        let [Premise::Digit(digit, house)] = step.premises[..] else { return None };
        Some(Box::new(Self::new(position, digit, house)?))
    }

    /// Those that plain pointing and claiming do not reach.
    fn targets(&self, position: &Position) -> CellSet {
        let rules = position.rules();
        let seeing = self.places.common_peers(rules) & position.places(self.digit);
        if seeing.is_empty() {
            seeing
        } else {
            seeing - self.places.shared_houses(rules).cells(rules)
        }
    }

    /// `r1c1 in row 1, and r2c3 by a knight's move`.
    fn sights_from(&self, target: Cell, position: &Position) -> Text {
        let mut left = self.places;
        let mut ways = Vec::new();
        let sight = |cell| position.rules().sight_between(target, cell);
        while let Some(first) = left.first() {
            let cells = left.filter(|cell| sight(cell) == sight(first));
            left -= cells;
            let way = match sight(first) {
                Some(Sight::House(house)) => text!("in {house}", house),
                Some(Sight::Clue(clue)) => text!("in {clue}", clue),
                Some(Sight::Knight) => "by a knight's move".into(),
                Some(Sight::King) => "by a king's move".into(),
                Some(Sight::Region(_)) | None => "in their shaded region".into(),
            };
            ways.push(text!("{cells} {way}", cells = and(cells), way));
        }
        joined(ways, ", and ")
    }
}

fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    search.spend(Premise::COUNT)?;
    let mut patterns =
        Vec::from_iter(Pointing::all(position).filter(|it| !it.targets(position).is_empty()));
    patterns.sort_by_key(|it| it.places.len());
    patterns.iter().try_for_each(|it| found.add(it.full_step(position)))
}

fn near_misses(position: &Position) -> Vec<NearMiss> {
    let near_miss = |Pointing { digit, house, places }| {
        let rules = position.rules();
        let unseen = |cell: Cell| (places - cell.peers(rules)).single();
        let others = position.places(digit) - places;
        let (cell, unseen) = others.iter().find_map(|cell| Some((cell, unseen(cell)?)))?;
        let tried = text!(
            "{house} has its {digit} in {places}, and {cell} [sees] {seen}.",
            house = capital(house),
            digit,
            places = or(places),
            cell,
            seen = and(places.without(unseen))
        );
        let fails = text!("But it does not see {unseen}, so both could be {digit}.", unseen, digit);
        Some(NearMiss {
            cells: places.with(cell),
            tried,
            fails,
            spoilers: unseen.with(digit).into(),
        })
    };
    Pointing::all(position).filter(|it| it.places.len() <= 3).filter_map(near_miss).collect()
}

impl Pattern for Pointing {
    fn full_step(&self, position: &Position) -> Step {
        let gone = CandidateSet::of(self.targets(position), self.digit);
        Step::removing(gone, [Premise::Digit(self.digit, self.house)])
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { digit, house, places } = *self;
        let options = CandidateSet::of(places, digit);
        out.headline(text!(
            "{digit} in {house} is in {places}",
            digit,
            house,
            places = packed(places)
        ));
        out.gist(|| {
            text!(
                "{house} has its {digit} in {places}. A cell that [sees] each of these, by whatever rule, cannot be {digit}.",
                house = capital(house), digit, places = or(places)
            )
        });
        out.scene.label_houses(Role::Pattern, "needs the digit");
        out.scene.label(Role::Pattern, "its only places");
        out.scene.shade_houses(house, Role::Pattern);
        out.scene.mark(options, Role::Pattern);
        out.claim(Proposition::one_of(options));
        out.say(text!(
            "In {house}, {digit} can only go in {places}.",
            house,
            digit,
            places = or(places)
        ));
        let ends = Vec::from_iter(options.iter().map(Node::from));
        let mut removals = Removals::of(step);
        for target in step.removed().iter() {
            removals.tell(target.into(), out, |gone, out| {
                draw_sight(&ends, gone, out);
                out.claim(Proposition::see(target.cell, places));
                let sights = self.sights_from(target.cell, position);
                text!(
                    "{cell} [sees] {sights}. One of those is {digit}",
                    cell = target.cell,
                    sights,
                    digit
                )
            });
        }
        removals.finish(out);
    }
}
