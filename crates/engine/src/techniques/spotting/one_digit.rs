//! Looking for the patterns that are made of one digit's strong links.

use super::figure::{FalseLead, Figure};
use super::phrases::{
    Flaw, PlacesOf, common_digits, idle, links_scene, mildest, misplaced, no_common_digit,
};
use super::phrases::{not_strong, pattern, spoiled, spoils};
use super::phrases::{two_place_houses, wrong_count};
use crate::board::{CLASSIC, CandidateSet, Cell, CellSet, Digit, House, HouseKind, HouseSet};
use crate::board::{Position, Premise, combinations};
use crate::explain::words::{and, or};
use crate::explain::{Beat, LinkKind, Node, Role, Scene, text};
use crate::proof::{Part, Step};

const LINES: HouseSet =
    HouseSet::from_bits(HouseKind::Row.houses().bits() | HouseKind::Column.houses().bits());

pub fn links_sieve(position: &Position, digit: Digit, houses: HouseSet) -> Beat {
    let sentence = text!(
        "Keep only the {houses} with exactly two places for {digit}. Each is a [strong link], \
         drawn here as a line.",
        houses = if houses == LINES { "rows and columns" } else { "rows, columns and boxes" },
        digit
    );
    Beat::new(sentence, links_scene(position, digit, houses))
}

/// Two strong links whose near ends see each other, as `[far, near, near, far]`.
fn joined(position: &Position, digit: Digit, ends: [CellSet; 4]) -> Scene {
    let mut scene = pattern(position, ends.into_iter().collect(), digit);
    let nodes = ends.map(|cells| Node { digit, cells });
    for (pair, kind) in nodes.windows(2).zip([LinkKind::Strong, LinkKind::Weak, LinkKind::Strong]) {
        scene.link(pair[0], pair[1], kind);
    }
    scene
}

fn find_joined(position: &Position, step: &Step, digit: Digit) -> Vec<Beat> {
    let &[Premise::Digit(_, first), Premise::Digit(_, second)] = &step.premises[..] else {
        return Vec::new();
    };
    let &[a, b, c, d] = &step.parts[..] else { return Vec::new() };
    let cells = |part| if let Part::Group(_, cells) = part { cells } else { CellSet::EMPTY };
    let ends @ [a, b, c, d] = [a, b, c, d].map(cells);
    let scene = joined(position, digit, ends);
    let houses = HouseSet::of(first).with(second);
    let found = text!(
        "Take {first} and {second}. They meet: {first_near} and {second_near} share {joint}, so \
         only one of those ends can hold {digit}.",
        first,
        second,
        first_near = or(b),
        second_near = or(c),
        joint = or((b | c).shared_houses(position.rules()).first()),
        digit
    );
    let onward = text!(
        "That puts {digit} at one of the far ends, {far_ends}. Look for another {digit} that \
         [sees] both ends.",
        digit,
        far_ends = or(a | d)
    );
    vec![
        Beat::new(found, scene.clone().with_houses(houses, Role::Pattern)),
        Beat::new(onward, scene.with_cells(a | d, Role::Cause).with_label(Role::Cause, "far end")),
    ]
}

/// A skyscraper, a kite or another turbot fish.
#[derive(Clone, Copy, PartialEq)]
pub enum TwoLinks {
    Parallel,
    Crossing,
    Any,
}

impl TwoLinks {
    fn houses(self) -> HouseSet {
        if self == Self::Any { HouseSet::ALL } else { LINES }
    }

    fn suits(self, [first, joint, second]: [House; 3]) -> bool {
        let is_boxed = joint.kind() == HouseKind::Box;
        match self {
            Self::Parallel => first.kind() == second.kind() && !is_boxed,
            Self::Crossing => first.kind() != second.kind() && is_boxed,
            Self::Any => true,
        }
    }

    /// `None` if the ends do not lie as this figure's do, and `Some(None)` if they have no flaw.
    fn flaw(self, position: &Position, digit: Digit, ends: [Cell; 4]) -> Option<Option<Flaw>> {
        let sets @ [a, b, c, d] = ends.map(CellSet::of);
        // It gives the house that has the fewest other places, and those places.
        let arm = |cells: CellSet| {
            let houses = (cells.shared_houses(position.rules()) & self.houses()).iter();
            let with_others = houses.map(|it| (it, position.places_in(digit, it) - cells));
            with_others.min_by_key(|(_, others)| others.len())
        };
        let first @ (first_house, first_others) = arm(a | b)?;
        let second @ (second_house, second_others) = arm(c | d)?;
        let mut joints = (b | c).shared_houses(position.rules()).iter();
        let is_joined = joints.any(|joint| self.suits([first_house, joint, second_house]));
        if first_house == second_house || !is_joined {
            return None;
        }
        let cells = a | b | c | d;
        let faults = first_others.len() + second_others.len();
        if let Some((house, others)) =
            [first, second].into_iter().find(|(_, others)| !others.is_empty())
        {
            let why = not_strong(pattern(position, cells, digit), digit, house, others);
            return Some(Some(Flaw::new(faults, why)));
        }
        let why = text!(
            "no other {digit} [sees] both far ends, {far_ends}",
            digit,
            far_ends = and(a | d)
        );
        let targets = ((a | d).common_peers(position.rules()) & position.places(digit)) - cells;
        Some(targets.is_empty().then(|| Flaw::new(0, idle(joined(position, digit, sets), why))))
    }
}

impl Figure for TwoLinks {
    type Focus = PlacesOf;

    fn look(&self, position: &Position, focus: PlacesOf) -> Beat {
        focus.look(position)
    }

    fn sieve(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Beat {
        links_sieve(position, digit, self.houses())
    }

    fn lead(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Option<FalseLead> {
        let places = position.places(digit);
        let links = two_place_houses(position, digit, self.houses());
        let mut leads = Vec::new();
        for [a, b] in links.flat_map(|(_, [a, b])| [[a, b], [b, a]]) {
            for c in (places & b.peers(position.rules())).without(a) - a.peers(position.rules()) {
                for d in (places & c.peers(position.rules())).without(a).without(b)
                    - b.peers(position.rules())
                {
                    let flaw = self.flaw(position, digit, [a, b, c, d]).flatten();
                    leads.extend(flaw.map(|flaw| ([a, b, c, d], flaw)));
                }
            }
        }
        // One place too many is the mistake that people make most.
        let ([a, b, c, d], flaw) =
            leads.into_iter().min_by_key(|(_, flaw)| flaw.faults.abs_diff(1))?;
        let sentence = text!(
            "{a} and {b} are a [strong link], and {b} [sees] {c}. Do {c} and {d} complete the \
             pattern?",
            a,
            b,
            c,
            d
        );
        let mut scene = pattern(position, [a, b, c, d].into_iter().collect(), digit);
        scene.link(a.with(digit), b.with(digit), LinkKind::Strong);
        Some(FalseLead { tried: Beat::new(sentence, scene), fails: flaw.objection })
    }

    fn find(&self, position: &Position, step: &Step, PlacesOf(digit): PlacesOf) -> Vec<Beat> {
        find_joined(position, step, digit)
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        if let Some(objection) = wrong_count(cells, 4).or(no_common_digit(position, cells)) {
            return Some(objection);
        }
        let mut flaws = Vec::new();
        for near in combinations(cells, 2) {
            let [b, c] = near.pair()?;
            let [a, d] = (cells - near).pair()?;
            for digit in common_digits(position, cells) {
                let readings = [[a, b, c, d], [d, b, c, a]].into_iter();
                flaws.extend(readings.filter_map(|ends| self.flaw(position, digit, ends)));
            }
        }
        let shape = match self {
            Self::Parallel => "two rows or two columns, with one end of each level with the other",
            Self::Crossing => "a row and a column, with one end of each in the same box",
            Self::Any => "two houses, with one end of each in a third",
        };
        if flaws.is_empty() {
            Some(misplaced(cells, text!("These cells would have to lie in {shape}.", shape)))
        } else {
            mildest(flaws)
        }
    }
}

/// An empty rectangle.
pub struct BentBox;

impl BentBox {
    /// The fewest places of a box that lie off one of its rows and one of its columns.
    fn off_cross(position: &Position, digit: Digit, house: House) -> CellSet {
        let places = position.places_in(digit, house);
        let off = house.cells(position.rules()).iter().map(|it| {
            places - it.row().cells(position.rules()) - it.column().cells(position.rules())
        });
        off.min_by_key(|cells| cells.len()).unwrap_or_default()
    }

    fn is_bent(position: &Position, digit: Digit, house: House) -> bool {
        let places = position.places_in(digit, house);
        places.has_several()
            && !places.shared_houses(position.rules()).intersects(LINES)
            && Self::off_cross(position, digit, house).is_empty()
    }

    fn not_bent(position: &Position, digit: Digit, house: House) -> Option<Flaw> {
        let off = Self::off_cross(position, digit, house);
        if off.is_empty() {
            return None;
        }
        let spoilers = CandidateSet::of(off, digit);
        let sentence = text!(
            "The {digit}s of {house} would have to lie on one row and one column. {spoils}",
            digit,
            house,
            spoils = spoils(spoilers)
        );
        let scene = pattern(position, position.places_in(digit, house) - off, digit);
        let scene = spoiled(scene.with_houses(house, Role::Pattern), spoilers);
        Some(Flaw::new(off.len(), Beat::new(sentence, scene)))
    }

    fn flaw(position: &Position, digit: Digit, cells: CellSet, house: House) -> Option<Flaw> {
        let pair = cells - house.cells(position.rules());
        let scene = pattern(position, cells, digit);
        let lines = (pair.shared_houses(position.rules()) & LINES)
            .filter(|it| !it.cells(position.rules()).intersects(house.cells(position.rules())));
        let line = match lines.first() {
            Some(line) if pair.len() == 2 => line,
            _ => {
                let sentence = "Besides the places in its box, this pattern has the two places of \
                            one row or column that passes the box by.";
                return Some(Flaw::new(9, misplaced(cells, sentence)));
            }
        };
        let others = position.places_in(digit, line) - pair;
        Self::not_bent(position, digit, house).or_else(|| {
            (!others.is_empty())
                .then(|| Flaw::new(others.len(), not_strong(scene, digit, line, others)))
        })
    }
}

impl Figure for BentBox {
    type Focus = PlacesOf;

    fn look(&self, position: &Position, focus: PlacesOf) -> Beat {
        focus.look(position)
    }

    fn sieve(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Beat {
        let bent = HouseKind::Box.houses().filter(|it| Self::is_bent(position, digit, it));
        let sentence = text!(
            "Keep the boxes whose {digit}s lie on one row and one column, like an L, a T or a \
             cross. Keep also the [lines] with exactly two {digit}s, which are [strong links].",
            digit
        );
        Beat::new(sentence, links_scene(position, digit, LINES).with_houses(bent, Role::Pattern))
    }

    fn lead(&self, position: &Position, PlacesOf(digit): PlacesOf) -> Option<FalseLead> {
        let flawed = |house| Some((house, Self::not_bent(position, digit, house)?));
        let boxes = HouseKind::Box.houses().iter().filter_map(flawed);
        let (house, flaw) = boxes.min_by_key(|(_, flaw)| flaw.faults)?;
        let scene = pattern(position, position.places_in(digit, house), digit);
        let sentence = text!("Try {house}.", house);
        Some(FalseLead {
            tried: Beat::new(sentence, scene.with_houses(house, Role::Pattern)),
            fails: flaw.objection,
        })
    }

    fn find(&self, position: &Position, step: &Step, PlacesOf(digit): PlacesOf) -> Vec<Beat> {
        find_joined(position, step, digit)
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let boxes: HouseSet = cells.iter().map(|cell| cell.box_(&CLASSIC)).collect();
        let in_boxes = |digit| boxes.iter().map(move |it| Self::flaw(position, digit, cells, it));
        no_common_digit(position, cells)
            .or_else(|| mildest(common_digits(position, cells).iter().flat_map(in_boxes)))
    }
}
