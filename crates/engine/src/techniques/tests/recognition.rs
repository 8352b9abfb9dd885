//! A technique recognises its own steps, and nothing that is merely true.

use super::*;
use crate::board::{CLASSIC, Premise};

/// Pairs of a technique and another whose definition takes in some of its steps.
const ALSO_RECOGNISED_BY: &[(&str, &str)] = &[
    ("lone-square", "lone-single"),
    ("w-wing", "chute-remote-pair"),
    ("simple-colors", "3d-medusa"),
    ("skyscraper", "multi-colors x-chain aic"),
    ("two-string-kite", "multi-colors x-chain aic"),
    ("turbot-fish", "multi-colors x-chain aic"),
    ("empty-rectangle", "grouped-aic"),
    ("x-chain", "aic aic-loop"),
    ("aic", "x-chain xy-chain aic-loop als-chain"),
    ("grouped-aic", "grouped-aic-loop"),
    ("xy-chain", "aic aic-loop als-chain remote-pair"),
    ("remote-pair", "xy-chain aic als-chain"),
    ("als-chain", "xy-chain aic grouped-aic"),
    ("als-xy-wing", "death-blossom"),
    ("death-blossom", "als-xy-wing"),
    ("innies", "sum-bounds sum-parity"),
    ("outies", "sum-bounds sum-parity"),
    ("innie-outie-difference", "sum-bounds sum-parity"),
    ("overlap", "sum-bounds sum-parity"),
    ("long-sum", "sum-bounds sum-parity"),
    ("sum-bounds", "innies outies innie-outie-difference overlap long-sum sum-parity"),
    ("sum-parity", "innies outies innie-outie-difference overlap long-sum sum-bounds"),
    ("joined-sums", "sum-algebra"),
    ("greater-than", "clashing-clues"),
    ("missing-mark", "clashing-clues"),
    ("polarity-count", "clashing-clues small-forcing"),
    ("clashing-clues", "polarity-count"),
    ("odd-even", "small-forcing"),
    ("nishio-forcing", "dynamic-forcing"),
    ("cell-forcing", "dynamic-forcing"),
    ("house-forcing", "dynamic-forcing"),
    ("dynamic-forcing", "nishio-forcing cell-forcing house-forcing"),
];

/// These take any few facts, so one more makes a larger pattern of the same kind.
const OPEN_ENDED: [&str; 4] =
    ["claiming-clue", "clashing-clues", "polarity-count", "small-forcing"];

#[test]
fn a_step_under_the_id_of_another_technique_is_a_plain_argument() {
    let mut mistaken = BTreeSet::new();
    for (technique, position, steps) in examples() {
        let wider =
            ALSO_RECOGNISED_BY.iter().find(|(id, _)| *id == technique.id).map_or("", |it| it.1);
        let others = catalogue().iter().filter(|it| !wider.split(' ').any(|id| id == it.id));
        for (other, step) in others.flat_map(|other| steps.iter().map(move |step| (other, step))) {
            let mut stored = other.name_step(step.clone());
            confirm_name(&position, &mut stored);
            if technique_of(&stored) != Some(technique).filter(|own| own == other) {
                mistaken.insert((technique.id, other.id));
            }
        }
    }
    assert_eq!(mistaken, BTreeSet::new());
}

#[test]
fn a_step_that_cites_or_concludes_more_than_its_pattern_is_not_recognised() {
    for (technique, position, steps) in examples() {
        let full = technique.recognise(&position, &steps[0]).unwrap().full_step(&position);
        let uncited = CLASSIC.premises().filter(|premise| !full.premises.contains(premise));
        for premise in
            uncited.step_by(7).take(if OPEN_ENDED.contains(&technique.id) { 0 } else { 324 })
        {
            let mut padded = steps[0].clone();
            padded.premises.push(premise);
            assert!(technique.recognise(&position, &padded).is_none(), "{padded:?}");
        }
        let solution = solution(&position).unwrap();
        for other in (*position.candidates() - full.settled(&position)).iter().step_by(3) {
            let mut greedy = steps[0].clone();
            if solution.contains(other) {
                greedy.place.push(other)
            } else {
                greedy.remove.push(other)
            }
            assert!(technique.recognise(&position, &greedy).is_none(), "{greedy:?}");
        }
    }
}

#[test]
fn a_step_that_leaves_out_some_of_its_conclusions_is_still_recognised() {
    for (technique, position, steps) in examples() {
        for &kept in &steps[0].remove {
            let modest = Step { place: vec![], remove: vec![kept], ..steps[0].clone() };
            assert!(technique.recognise(&position, &modest).is_some(), "{modest:?}");
        }
    }
}

#[test]
fn a_plain_argument_takes_the_name_of_the_technique_that_recognises_it() {
    let position = position(crate::testing::JAGGED);
    let name = |premises: &str| {
        let premises = premises.split(' ').map(|premise| premise.parse().unwrap());
        name_of(&renamed(&position, Step::argument("r4c2-4".parse(), premises))).to_string()
    };
    assert_eq!(
        [name("r4c6 r4c4 r4c5"), name("r4c4 r4c5 r4c6 r9c1")],
        ["Jagged triple", "Plain argument"]
    );
}

#[test]
fn the_page_of_layouts_lists_every_technique() {
    let page = include_str!("../../../../../docs/step-layouts.md");
    let missing = catalogue().iter().filter(|it| !page.contains(&format!("`{}`", it.id)));
    assert_eq!(Vec::from_iter(missing.map(|it| it.id)), [""; 0]);
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The checker is the judge: it shares nothing with the readers.
    #[test]
    fn whatever_is_read_from_an_edited_step_or_another_position_is_true(
        [a, b, c] in any::<[prop::sample::Index; 3]>(),
        edit in 0..5u8,
    ) {
        for (_, mut position, steps) in examples() {
            let mut step = a.get(&steps).clone();
            let donor = b.get(&steps);
            let involved = Vec::from_iter(step.involved(&position).iter());
            let unique = Unique::establish(&position);
            match edit {
                0 if !step.parts.is_empty() => *b.get_mut(&mut step.parts) = *c.get(&donor.parts),
                1 if !step.parts.is_empty() => {
                    step.parts.remove(b.index(step.parts.len()));
                }
                2 if !step.premises.is_empty() => *b.get_mut(&mut step.premises) = Premise::met_by(*c.get(&involved), &CLASSIC).nth(a.index(4)).unwrap(),
                3 => position.remove(*c.get(&involved)),
                _ => position.restore(b.get(&involved).cell.with(Digit::from_index(c.index(9)))),
            }
            for pattern in catalogue().iter().filter_map(|it| it.view_of(&position).filter(|view| **view == position).and_then(|_| (it.read)(&position, &step))) {
                let full = Step { parts: step.parts.clone(), ..pattern.full_step(&position) };
                if full.effects().all(|effect| position.has(effect.candidate())) && !full.is_idle() {
                    prop_assert_eq!(check(&full, &position, unique.as_ref()), Ok(()), "{:?}{:?}", full, position);
                }
                pattern.tell(&position, &full, &mut crate::explain::ExplanationBuilder::new(true));
            }
        }
    }
}
