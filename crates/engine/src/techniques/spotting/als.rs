//! Looking for two almost locked sets that are linked.

use super::figure::{FalseLead, Figure};
use super::phrases::{
    Flaw, WholeBoard, commonest, idle, mildest, misplaced, only_cells, spoiled, spoils,
};
use crate::board::{CellSet, Digit, DigitSet, Position, combinations};
use crate::explain::words::{and, number, or, plural};
use crate::explain::{Beat, Role, Scene, text};
use crate::proof::{Part, Step};

/// More marked cells than this are not tried in every split.
const MOST_CELLS: usize = 10;

pub struct TwoSets;

/// The sets of one, two and three cells, which are those that the eye finds.
fn small_sets(position: &Position) -> Vec<CellSet> {
    let in_house = |size| {
        position.rules().houses().iter().flat_map(move |house| {
            combinations(house.cells(position.rules()) & position.open(), size)
        })
    };
    let sets = (1..=3).flat_map(in_house);
    sets.filter(|&cells| position.digits_in(cells).len() == cells.len() + 1).collect()
}

fn scene_of(position: &Position, sets: [CellSet; 2]) -> Scene {
    let mut scene = Scene::default();
    for (cells, number) in sets.into_iter().zip(0..) {
        scene.outline(cells, number);
        scene.mark(position.among(cells, DigitSet::ALL), Role::Set(number));
    }
    scene
}

fn shared_digits(position: &Position, [a, b]: [CellSet; 2]) -> DigitSet {
    position.digits_in(a) & position.digits_in(b)
}

/// Whether only one of the sets can take the digit.
fn links(position: &Position, [a, b]: [CellSet; 2], digit: Digit) -> bool {
    let places = position.places(digit);
    (b & places).is_subset((a & places).common_peers(position.rules()))
}

fn introduce(position: &Position, sets @ [a, b]: [CellSet; 2]) -> Beat {
    let told = |cells| {
        text!("{cells} ({digits})", cells = and(cells), digits = or(position.digits_in(cells)))
    };
    let sentence = text!(
        "Take {first} as set A, and {second} as set B. They share {shared}.",
        first = told(a),
        second = told(b),
        shared = and(shared_digits(position, sets))
    );
    Beat::new(sentence, scene_of(position, sets))
}

fn flaw(position: &Position, sets @ [a, b]: [CellSet; 2]) -> Option<Flaw> {
    let extra =
        |cells: CellSet| position.among(cells, !commonest(position, cells, cells.len() + 1));
    let scene = scene_of(position, sets);
    let shared = shared_digits(position, sets);
    if let Some(cells) = sets.into_iter().find(|&it| !extra(it).is_empty()) {
        let sentence = text!(
            "{cells} {holds} {count} digits, and an [almost locked set] of that size has \
             {allowed}. {spoils}",
            cells = and(cells),
            holds = plural(cells.len(), "holds", "hold"),
            count = number(position.digits_in(cells).len()),
            allowed = number(cells.len() + 1),
            spoils = spoils(extra(cells))
        );
        let faults = 2 + (extra(a) | extra(b)).len();
        return Some(Flaw::new(faults, Beat::new(sentence, spoiled(scene, extra(cells)))));
    }
    let linking = shared.filter(|digit| links(position, sets, digit));
    if !shared.has_several() {
        let sentence = "The two sets must share two digits: one to link them, and one to remove.";
        return Some(Flaw::new(
            2,
            Beat::new(sentence.into(), scene.with_cells(a | b, Role::Exception)),
        ));
    }
    let Some(link) = linking.first() else {
        let digit = shared.first()?;
        let in_a = a & position.places(digit);
        let in_b = b & position.places(digit);
        let one = in_a.iter().find(|cell| !in_b.is_subset(cell.peers(position.rules())))?;
        let other = (in_b - one.peers(position.rules())).first()?;
        let sentence = text!(
            "No digit links these sets. Both could take {digit}, since {one} does not [see] \
             {other}, and the same goes for {others}.",
            digit,
            one,
            other,
            others = and(shared.without(digit))
        );
        let apart = position.among(CellSet::of(one).with(other), digit);
        return Some(Flaw::new(1, Beat::new(sentence, scene.with_marks(apart, Role::Exception))));
    };
    let has_target = |digit| {
        let places = position.places(digit);
        ((a | b) & places).common_peers(position.rules()).intersects(places)
    };
    let others = shared.without(link);
    let why = text!("no other {others} [sees] all of its places in both sets", others = or(others));
    (!linking.has_several() && !others.iter().any(has_target))
        .then(|| Flaw::new(0, idle(scene, why)))
}

impl Figure for TwoSets {
    type Focus = WholeBoard;

    fn look(&self, position: &Position, _: WholeBoard) -> Beat {
        let sentence = text!(
            "Begin with the smallest [almost locked sets], the cells with two [candidates]. Then \
             look near each for a few cells of one [house] that have both of its digits. If that \
             gives nothing, begin again from sets of two cells."
        );
        Beat::new(sentence, Scene::default().with_cells(position.bivalue_cells(), Role::Pattern))
    }

    fn sieve(&self, position: &Position, _: WholeBoard) -> Beat {
        let sentence = text!(
            "A cell with many [candidates] only fits a large set, so leave those with five or \
             more until last."
        );
        let short = position.open().filter(|cell| position.digits(cell).len() < 5);
        Beat::new(sentence, only_cells(position, short))
    }

    fn lead(&self, position: &Position, _: WholeBoard) -> Option<FalseLead> {
        let sets = small_sets(position);
        let pairs = (position.bivalue_cells().iter())
            .flat_map(|cell| sets.iter().map(move |&other| [cell.into(), other]));
        let is_near = |&[a, b]: &[CellSet; 2]| {
            b.has_several()
                && !a.intersects(b)
                && a.any_peers(position.rules()).intersects(b)
                && shared_digits(position, [a, b]).has_several()
        };
        let (sets, flaw) =
            pairs.filter(is_near).find_map(|sets| Some((sets, flaw(position, sets)?)))?;
        Some(FalseLead { tried: introduce(position, sets), fails: flaw.objection })
    }

    fn find(&self, position: &Position, step: &Step, _: WholeBoard) -> Vec<Beat> {
        let &[Part::Cells(a), Part::Cells(b)] = &step.parts[..] else { return Vec::new() };
        let linking = shared_digits(position, [a, b]).filter(|it| links(position, [a, b], it));
        let sentence = match linking.single() {
            Some(digit) => text!(
                "Every {digit} of set A [sees] every {digit} of set B, so one set goes without it \
                 and needs all its other digits. Look for a cell that sees all places of another \
                 shared digit.",
                digit
            ),
            None => text!(
                "{linking} each fit only one of the sets, so each set loses one and needs all its \
                 other digits. Look for those digits in the cells around.",
                linking = and(linking)
            ),
        };
        let scene = scene_of(position, [a, b])
            .with_marks(position.among(a | b, linking), Role::Cause)
            .with_label(Role::Cause, "linking digit");
        vec![introduce(position, [a, b]), Beat::new(sentence, scene)]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        if cells.len() > MOST_CELLS {
            return None;
        }
        let sizes = 1..=cells.len() / 2;
        let splits = sizes.flat_map(|size| combinations(cells, size)).map(|a| [a, cells - a]);
        let splits = splits
            .filter(|sets| sets.iter().all(|it| !it.shared_houses(position.rules()).is_empty()));
        let flaws = Vec::from_iter(splits.map(|sets| flaw(position, sets)));
        let sentence = "These cells cannot be split into two sets that each lie in one house.";
        if flaws.is_empty() { Some(misplaced(cells, sentence)) } else { mildest(flaws) }
    }
}
