//! What must hold for every technique in the catalogue.

mod bounds;
mod expert;
mod lessons;
mod recognition;
pub mod telling;
mod variants;

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::*;
use crate::board::{CLASSIC, Candidate, CandidateSet, Cell, Citation, Digit, Position};
use crate::explain::{Naming, TechniqueNames, Term, Text, Wording};
use crate::proof::{Effect, Step, Unique, check};
use crate::search::solution;
use crate::solve::Solver;
use crate::testing::{findings, position, puzzles, seeded};

/// Each technique with its example position and its first few findings there.
fn examples() -> impl Iterator<Item = (&'static Technique, Position, Vec<Step>)> {
    static EXAMPLES: std::sync::LazyLock<Vec<(&Technique, Position, Vec<Step>)>> =
        std::sync::LazyLock::new(|| {
            let example = |&technique: &&'static Technique| {
                let position = position(technique.example);
                let steps = findings(technique.id, &position).into_iter().take(8).collect();
                (technique, position, steps)
            };
            catalogue().iter().map(example).collect()
        });
    EXAMPLES.iter().cloned()
}

/// What a test asks of each step, given its position, the solution and the evidence of uniqueness.
type Assertion = fn(&Step, &Position, &CandidateSet, Option<&Unique>);

/// The step agrees with the solution and passes the checker.
fn assert_proved(
    step: &Step,
    position: &Position,
    solution: &CandidateSet,
    unique: Option<&Unique>,
) {
    for effect in step.effects() {
        let is_true = solution.contains(effect.candidate());
        assert_eq!(is_true, matches!(effect, Effect::Place(_)), "{step:?}{position:?}");
    }
    assert_eq!(check(step, position, unique), Ok(()), "{step:?}{position:?}");
}

/// The step is proved, and its technique recognises and tells it.
fn assert_sound(
    step: &Step,
    position: &Position,
    solution: &CandidateSet,
    unique: Option<&Unique>,
) {
    assert_proved(step, position, solution, unique);
    let pattern = technique_of(step).unwrap().recognise(position, step);
    assert!(pattern.is_some(), "not recognised: {step:?}{position:?}");
    telling::assert_told_truly(step, position, unique);
    let explanation = explain(position, step, true);
    assert!(!explanation.headline.is_empty() && explanation.beats.len() >= 2, "{step:?}");
    let last = &explanation.beats[explanation.beats.len() - 1].scene;
    assert!(step.effects().all(|effect| last.role_of(effect.candidate()).is_some()), "{step:?}");
}

#[test]
fn ids_are_distinct() {
    let ids: BTreeSet<_> = catalogue().iter().map(|technique| technique.id).collect();
    assert_eq!(ids.len(), catalogue().len());
}

#[test]
fn every_bracketed_word_of_a_lesson_is_a_glossary_term() {
    for Technique { id, lesson, .. } in catalogue() {
        for (source, text) in [(lesson.idea, lesson.idea()), (lesson.spotting, lesson.spotting())] {
            assert_eq!(text.as_str(), source.replace(['[', ']'], ""), "{id}");
            let spans = Wording::default().spans(&text, &CLASSIC);
            let terms = spans.iter().filter(|span| span.term.is_some());
            assert_eq!(terms.count(), source.matches('[').count(), "{id}");
        }
    }
    let spans = Wording::default().spans(&technique("xy-wing").unwrap().lesson.idea(), &CLASSIC);
    let terms: Vec<_> = spans.iter().filter_map(|span| span.term).collect();
    assert_eq!(terms, [Term::Pivot, Term::Sees, Term::Wing]);
}

#[test]
fn three_techniques_have_another_name_on_forums() {
    let names = |technique: &&Technique| {
        [TechniqueNames::Ours, TechniqueNames::Both, TechniqueNames::Forum].map(|techniques| {
            Wording { techniques, ..Wording::default() }.render(&Text::of(&technique))
        })
    };
    let differing = catalogue().iter().map(names).filter(|[a, b, c]| a != b || a != c);
    assert_eq!(
        differing.collect::<Vec<_>>(),
        [
            ["Lone square", "Lone square (full house)", "Full house"],
            ["Lone single", "Lone single (naked single)", "Naked single"],
            ["Jagged triple", "Jagged triple (naked triple with gaps)", "Naked triple with gaps"],
        ]
    );
}

/// A name that was formatted into a plain string would be neither renamed nor lit up.
#[test]
fn every_cell_and_house_in_an_explanation_is_a_value() {
    for (_, position, steps) in examples() {
        for step in &steps {
            let told = explain(&position, step, false);
            let beats = told.beats.iter().flat_map(|beat| beat.heading.iter().chain([&beat.text]));
            for text in beats.chain([&told.headline, &summary(step, &told)]) {
                let spans = Wording::default().spans(text, &CLASSIC);
                for plain in spans.iter().filter(|span| span.cells.is_empty()) {
                    let words = plain.text.to_lowercase();
                    let names = |start| (1..=9).any(|n| words.contains(&format!("{start}{n}")));
                    assert!(!["c", "row ", "column ", "box "].into_iter().any(names), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_headline_can_be_spelled_out_but_eureka_stays_packed() {
    let position = position(crate::testing::JAGGED);
    let steps = findings("jagged-triple", &position);
    let step = steps.iter().find(|step| step.premise_cells().contains(Cell::at(3, 3))).unwrap();
    let told = explain(&position, step, false);
    let wording = Wording { spelled_out: true, ..Naming::Letters.into() };
    assert_eq!(wording.render(&told.headline), "1, 4 and 7 in row 4");
    assert_eq!(wording.render(&told.notation.as_ref().unwrap().line()), "(147)d4,e4,f4");
    assert_eq!(
        wording.render(&summary(step, &told)),
        "Jagged triple: (147)d4,e4,f4 => b4,c4<>47, d5<>4"
    );
}

#[test]
fn every_example_shows_its_technique() {
    for (technique, position, steps) in examples() {
        assert!(!steps.is_empty(), "{technique:?}");
        let unique = Unique::establish(&position);
        for step in &steps {
            assert_sound(step, &position, &solution(&position).unwrap(), unique.as_ref());
        }
    }
}

/// Checks the path, and at each `stride`th position the whole scan and the expert patterns. Gives
/// how many steps that was.
fn assert_path_is_sound(mut position: Position, stride: usize, assertion: Assertion) -> usize {
    let solver = Solver::new(&position);
    let solution = solution(&position).unwrap();
    let mut checked = 0;
    for (index, taken) in solver.solve(&position).steps.into_iter().enumerate() {
        let mut steps = if index % stride == 0 { solver.scan(&position) } else { Vec::new() };
        if index % stride == 0 && !crate::solve::Routine::Basics.covers(&taken) {
            let is_unlisted = |it: &&Technique| steps.iter().all(|step| step.technique != it.id);
            let is_expert =
                |it: &&Technique| it.cost == Cost::LastResort && it.family != Family::Forcing;
            let expert =
                Vec::from_iter(catalogue().iter().copied().filter(is_expert).filter(is_unlisted));
            steps.extend(solver.clone().only(&expert).scan(&position));
        }
        // A scan that ends in forcing may list hundreds of long proofs. Only a sweep checks them all.
        if stride > 1
            && steps.first().and_then(technique_of).is_some_and(|it| it.family == Family::Forcing)
        {
            steps.truncate(20);
        }
        for step in steps.iter().chain([&taken]) {
            assertion(step, &position, &solution, solver.unique.as_ref());
        }
        let mut listed = HashSet::new();
        for step @ Step { technique, place, remove, premises, clues, deadly, parts, .. } in &steps {
            let is_new = listed.insert((technique, place, remove, premises, clues, deadly, parts));
            assert!(is_new, "listed twice: {step:?}{position:?}");
        }
        checked += steps.len() + 1;
        taken.apply_to(&mut position);
    }
    checked
}

#[test]
fn every_step_along_our_puzzles_is_sound_and_listed_once() {
    assert!(
        puzzles().map(|puzzle| assert_path_is_sound(puzzle, 8, assert_sound)).sum::<usize>()
            > 10_000
    );
}

/// The whole default scan at every position: `SWEEP=FILE cargo test --release sweep -- --ignored`.
/// Every step and every beat of its explanation is proved.
#[test]
#[ignore = "takes minutes, on a file of puzzles named by SWEEP"]
fn sweep_proves_every_step_along_a_file_of_puzzles() {
    use rayon::prelude::*;
    let file = std::fs::File::open(std::env::var("SWEEP").expect("SWEEP names a file")).unwrap();
    let puzzles: Vec<_> = crate::formats::read(file).map(|it| it.unwrap().position).collect();
    let checked: usize =
        puzzles.into_par_iter().map(|puzzle| assert_path_is_sound(puzzle, 1, assert_sound)).sum();
    println!("{checked} steps are sound");
}

#[test]
fn the_checker_rejects_an_altered_conclusion() {
    for (_, position, steps) in examples() {
        let solution = solution(&position).unwrap();
        let unique = Unique::establish(&position);
        let open_truths = solution & *position.candidates();
        for step in &steps[..1] {
            for truth in open_truths.iter().step_by(7) {
                let altered = Step { place: vec![], remove: vec![truth], ..step.clone() };
                assert!(check(&altered, &position, unique.as_ref()).is_err(), "{altered:?}");
            }
            for falsehood in (*position.candidates() - solution).iter().step_by(17) {
                let altered = Step { place: vec![falsehood], remove: vec![], ..step.clone() };
                assert!(check(&altered, &position, unique.as_ref()).is_err(), "{altered:?}");
            }
        }
    }
}

#[test]
fn the_checker_rejects_a_dropped_premise() {
    for (technique, position, steps) in examples() {
        let step = &steps[0];
        let unique = Unique::establish(&position);
        let holds_without = |index| {
            let mut weakened = step.clone();
            weakened.premises.remove(index);
            check(&weakened, &position, unique.as_ref()).is_ok()
        };
        let spare = (0..step.premises.len()).filter(|&index| holds_without(index)).count();
        // A large net may prove its result in more than one way; a pattern needs all it cites.
        let is_net = technique.family == Family::Forcing || technique.id == "template";
        // A pattern may cite the very cell that it acts on, which a proof can do without.
        let is_acted_on =
            |it: &&crate::board::Premise| it.cells(&CLASSIC) == step.removed().cells();
        // A chain cites each cell that gives it a link, though a clue brings its own cells.
        let is_on_a_clue = |it: &&crate::board::Premise| {
            let has_it =
                |cited: &Citation| it.cells(&CLASSIC).is_subset(cited.cells(position.rules()));
            technique.id == "clue-chain" && step.clues.iter().any(has_it)
        };
        // A double exocet cites both of its bases whole, though one may settle a cell of the other.
        let allowed = step.premises.iter().filter(|it| is_acted_on(it) || is_on_a_clue(it)).count()
            + usize::from(technique.id == "double-exocet");
        assert!(if is_net { spare < step.premises.len() } else { spare <= allowed }, "{step:?}");
        let without_pattern = Step { deadly: vec![], ..step.clone() };
        assert_eq!(
            check(&without_pattern, &position, None).is_err(),
            step.assumes_unique(),
            "{step:?}"
        );
    }
}

/// A session can hold a proved step under the wrong id, or with its parts edited.
#[test]
fn a_step_of_the_wrong_shape_is_still_explained() {
    for (_, position, steps) in examples() {
        let step = &steps[0];
        let mut variants: Vec<_> = catalogue()
            .iter()
            .map(|other| Step { technique: other.id.into(), ..step.clone() })
            .collect();
        for kept in 0..step.parts.len() {
            variants.push(Step { parts: step.parts[..kept].to_vec(), ..step.clone() });
            variants.push(Step {
                parts: step.parts[kept..].iter().rev().copied().collect(),
                ..step.clone()
            });
        }
        variants.push(Step { technique: "from-the-future".into(), ..step.clone() });
        for variant in variants {
            assert!(!explain(&position, &variant, true).beats.is_empty(), "{variant:?}");
        }
    }
}

/// A way to move cells and rename digits that keeps the rules.
#[derive(Clone, Debug)]
struct BoardMapping {
    digits: Vec<usize>,
    bands: Vec<usize>,
    transposed: bool,
}

impl BoardMapping {
    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let row = cell.row().slot();
        let column = cell.column().slot();
        let row = 3 * self.bands[row / 3] + row % 3;
        let cell = if self.transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        cell.with(Digit::from_index(self.digits[digit.index()]))
    }

    fn position(&self, position: &Position) -> Position {
        let mut mapped = Position::EMPTY;
        for at in position.filled() {
            if position.is_given(at.cell) {
                mapped.place_given(self.candidate(at))
            } else {
                mapped.place(self.candidate(at))
            }
        }
        position.removed().iter().for_each(|gone| mapped.remove(self.candidate(gone)));
        mapped
    }
}

/// For chains, forcing and the expert patterns, "every instance" means the smallest for each
/// conclusion, and ties may fall either way. So only what they conclude between them can be
/// compared.
fn lists_every_instance(technique: &Technique) -> bool {
    use Family::*;
    !matches!(technique.family, Chains | Forcing | ImpossiblePatterns | SetLogic | Exocets)
        && !["als-chain", "extended-rectangle", "ur-chain", "kraken-fish"].contains(&technique.id)
}

proptest! {
    #![proptest_config(seeded(3))]
    #[test]
    fn findings_follow_a_symmetry_of_the_board(
        digits in Just((0..9).collect::<Vec<_>>()).prop_shuffle(),
        bands in Just(vec![0, 1, 2]).prop_shuffle(),
    ) {
        for (index, technique) in catalogue().iter().enumerate().filter(|(_, t)| lists_every_instance(t) && !t.needs.is_variant()) {
            let transposed = (index + digits[0]) % 2 == 0;
            let symmetry = BoardMapping { digits: digits.clone(), bands: bands.clone(), transposed };
            let results = |position: &Position, map: &dyn Fn(Candidate) -> Candidate| {
                let mapped = |list: &[Candidate]| list.iter().map(|&at| map(at)).collect::<BTreeSet<_>>();
                let steps = findings(technique.id, position);
                let mut results: Vec<_> = steps.iter().map(|step| (mapped(&step.place), mapped(&step.remove))).collect();
                results.sort();
                results
            };
            let original = position(technique.example);
            let expected = results(&original, &|at| symmetry.candidate(at));
            prop_assert_eq!(results(&symmetry.position(&original), &|at| at), expected, "{}", technique.id);
        }
    }
}
