use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::{
    CLASSIC, Candidate, CandidateSet, Cell, CellSet, Digit, House, Position, Premise,
};
use crate::explain::{Naming, Notation, Wording, words};
use crate::proof::{Effect, Step, check};
use crate::search::solution;
use crate::solve::{PathKind, Solver};
use crate::techniques::tests::telling::assert_told_truly;
use crate::techniques::{
    Consequences, Control, consequences, explain, in_notation, summary, technique,
};
use crate::testing::{GOLDEN_NUGGET, beats, candidate, confined, findings, position, puzzles};

fn example(id: &str) -> Position {
    position(technique(id).unwrap().example)
}

fn prove(position: &Position, text: &str) -> Result<Step, ArgumentError> {
    Solver::new(position).prove(position, text)
}

/// Its technique and its result, or why it was refused.
fn verdict(position: &Position, text: &str) -> String {
    match prove(position, text) {
        Ok(step) => format!("{} {}", step.technique(), words::result(&step)),
        Err(error) => error.to_string(),
    }
}

fn assert_reads_back(solver: &Solver, position: &Position, step: &Step) {
    let told = explain(position, step, false);
    let effects = |it: &Step| BTreeSet::from_iter(it.effects());
    let is_chain = matches!(told.notation, Some(Notation::Chains(_)));
    let mut lines = vec![in_notation(step, &told).to_string()];
    if is_chain {
        lines.push(Wording::from(Naming::Letters).render(&in_notation(step, &told)));
    }
    let one_line = summary(step, &told).to_string();
    if one_line.contains("||") {
        lines.push(one_line);
    }
    for line in lines {
        let read =
            solver.prove(position, &line).unwrap_or_else(|why| panic!("{line}\n{why}{position:?}"));
        assert_eq!(effects(&read), effects(step), "{line}");
        assert!(read.is_own() && solver.check(position, &read).is_ok(), "{line}");
        assert_told_truly(&Step { is_plain: true, ..read }, position, solver.unique.as_ref());
    }
}

fn assert_path_reads_back(puzzle: &Position, kind: PathKind) {
    let solver = Solver::new(puzzle);
    let mut position = puzzle.clone();
    for step in solver.solve_by(puzzle, kind).steps {
        assert_reads_back(&solver, &position, &step);
        step.apply_to(&mut position);
    }
}

#[test]
fn the_line_of_every_technique_reads_back_to_its_conclusions() {
    for technique in crate::techniques::classic_catalogue() {
        let position = example(technique.id);
        let steps = findings(technique.id, &example(technique.id));
        let solver = Solver::new(&position);
        steps.iter().take(6).for_each(|step| assert_reads_back(&solver, &position, step));
    }
}

#[test]
fn every_line_of_real_paths_reads_back_to_its_conclusions() {
    for (index, puzzle) in puzzles().enumerate() {
        assert_path_reads_back(&puzzle, [PathKind::Simplest, PathKind::Short][index % 2]);
    }
    assert_path_reads_back(&position(GOLDEN_NUGGET), PathKind::Simplest);
}

#[test]
fn a_colouring_that_empties_a_cell_names_that_cell() {
    let links = "1r1 r1c1 r1c5, 2c5 r1c5 r5c5, 2r5 r5c5 r5c2, r1c5 12, r4c1 12";
    let position = confined(links);
    let steps = findings("3d-medusa", &position);
    let step = steps.iter().find(|it| beats(&position, it).concat().contains("with no")).unwrap();
    assert!(
        in_notation(step, &explain(&position, step, false)).to_string().contains("r4c1 emptied")
    );
    assert_reads_back(&Solver::new(&position), &position, step);
}

#[test]
#[ignore = "takes a file of puzzles in $SWEEP"]
fn sweep_of_written_lines() {
    for line in std::fs::read_to_string(std::env::var("SWEEP").unwrap()).unwrap().lines() {
        let Ok(puzzle) = line.parse::<Position>() else { continue };
        for kind in [PathKind::Simplest, PathKind::Short] {
            assert_path_reads_back(&puzzle, kind);
        }
    }
}

/// Whether a link between two candidates holds, worked out from the rules alone.
fn slow_link(position: &Position, is_strong: bool, a: Candidate, b: Candidate) -> bool {
    let shared = Vec::from_iter(
        CLASSIC
            .houses()
            .iter()
            .filter(|house| [a, b].iter().all(|end| house.members().any(|cell| cell == end.cell))),
    );
    if !is_strong {
        return a != b && (a.cell == b.cell || a.digit == b.digit && !shared.is_empty());
    }
    let is_left = |at: Candidate| position.has(at) && at != a && at != b;
    let digits = |cells: &[Cell]| {
        Digit::all().filter(|&it| cells.iter().any(|cell| is_left(cell.with(it)))).count()
    };
    let is_homeless = |end: Candidate| {
        let mut houses =
            CLASSIC.houses().iter().filter(|house| house.members().any(|cell| cell == end.cell));
        digits(&[end.cell]) == 0
            || houses.any(|house| !house.members().any(|cell| is_left(cell.with(end.digit))))
    };
    let is_short_of_digits = |house: &House| {
        (1..512).any(|bits: u32| {
            let cells = Vec::from_iter(
                house.members().zip(0..).filter(|it| bits >> it.1 & 1 == 1).map(|it| it.0),
            );
            [a, b].iter().all(|end| cells.contains(&end.cell))
                && cells.iter().all(|&cell| position.digit(cell).is_none())
                && digits(&cells) < cells.len()
        })
    };
    is_homeless(a) || is_homeless(b) || a.digit != b.digit && shared.iter().any(is_short_of_digits)
}

#[test]
fn a_chain_with_a_random_slip_is_refused_at_its_first_bad_link() {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(14);
    let mut refused = 0;
    let mut held = 0;
    for id in ["aic", "xy-chain", "x-chain", "aic-loop", "grouped-aic"] {
        let position = example(id);
        // Without uniqueness, so that no rectangle can mend a link.
        let solver = Solver::with_evidence(None);
        let all = Vec::from_iter(position.each_candidate());
        for step in findings("aic", &position).iter().take(12) {
            let nodes = Vec::from_iter(step.parts.iter().filter_map(|part| match *part {
                crate::proof::Part::Group(digit, cells) => Some(cells.single()?.with(digit)),
                _ => None,
            }));
            for _ in 0..25 {
                let mut nodes = nodes.clone();
                let slip = random.random_range(0..nodes.len());
                let near =
                    Vec::from_iter(all.iter().filter(|it| {
                        it.clashes_with(nodes[slip], &CLASSIC) || **it == nodes[slip]
                    }));
                nodes[slip] = *near[random.random_range(0..near.len())];
                let linked =
                    |index: usize| format!("{}{}", ["=", "-"][(index + 1) % 2], nodes[index]);
                let text =
                    format!("{}{}", nodes[0], String::from_iter((1..nodes.len()).map(linked)));
                let bad = (1..nodes.len())
                    .find(|&to| !slow_link(&position, to % 2 == 1, nodes[to - 1], nodes[to]));
                let named = solver.prove(&position, &text).err().and_then(|error| error.link());
                assert_eq!(named, bad, "{text}{position:?}");
                if bad.is_some() {
                    refused += 1;
                } else {
                    held += 1;
                }
            }
        }
    }
    assert!(refused > 500 && held > 10, "{refused} refused, {held} held");
}

#[test]
fn a_link_that_fails_says_why() {
    let position = confined("7r4 r4c1 r4c3 r4c9, r8c3 179, r1c1 12, r1c2 345, 2r9 r9c1 r9c5");
    for (chain, why) in [
        ("7r4c1 = r4c3", "Link 1, (7)r4c1=(7)r4c3, does not hold: row 4 has a third 7, in r4c9."),
        (
            "7r4c9 = r4c13 - (7=9)r8c3",
            "Link 2, (7)r4c13-(7)r8c3, does not hold: r4c1 does not see r8c3, so both could be 7.",
        ),
        ("7r4c19 = r4c3 - (7=9)r8c3", "Link 3, (7=9)r8c3, does not hold: r8c3 could also be 1."),
        (
            "(1=2)r1c1 - r9c1 - r9c5",
            "Link 3, (2)r9c1-(2)r9c5, does not hold: it follows a weak link, so it would have to be strong.",
        ),
        ("(1=2)r1c1 - r1c2 = r1c5", "Link 2, (2)r1c1-(2)r1c2, does not hold: r1c2 has no 2."),
        (
            "(1=5)r1c12",
            "Link 1, (1=5)r1c12, does not hold: r1c1 and r1c2 have five digits (1, 2, 3, 4 and 5) for two cells, so they could do without 1 and 5.",
        ),
        (
            "7r4c1 - r5c1; 7r4c3 - r5c1",
            "The branches do not cover every case: row 4 has a third 7, in r4c9.",
        ),
        (
            "1r5c5 = 2r5c6{UR:34r56c56}",
            "Link 1, (1)r5c5=(2)r5c6{UR:34b5p5689}, does not hold: it needs a puzzle that is known to have one solution.",
        ),
    ] {
        assert_eq!(verdict(&position, chain), why);
    }
}

#[test]
fn a_faulty_chain_is_told_up_to_its_bad_link() {
    let error = prove(&example("xy-chain"), "(4=7)r7c3-(7=2)r1c3-(2=3)r7c8").unwrap_err();
    let beats = error.told.clone().unwrap().beats;
    assert_eq!((error.link(), beats.len()), (Some(4), 5));
    assert_eq!((&beats[4].text, beats[4].scene.links.len()), (&error.sentence, 3));
}

#[test]
fn a_true_conclusion_that_does_not_follow_is_refused() {
    let position = example("xy-chain");
    let chain = "(4=7)r7c3-(7=2)r1c3-(2=3)r1c8-(3=4)r7c8";
    assert_eq!(verdict(&position, &format!("{chain} => -4r7c2")), "xy-chain r7c2<>4");
    assert!(!solution(&position).unwrap().contains(candidate("4r9c6")));
    assert_eq!(
        verdict(&position, &format!("{chain} => r7c2<>4, r9c6<>4")),
        "Every link holds, but r9c6≠4 does not follow. It shows r7c2≠4, r89c8≠3."
    );
}

#[test]
fn a_chain_takes_the_simplest_name_that_fits_it() {
    for (id, chain) in [
        ("pointing", "2r3c7 = r3c8"),
        ("x-wing", "8r5c6 = r7c6 - r7c9 = r5c9"),
        ("skyscraper", "2r8c2 = r8c6 - r5c6 = r5c3"),
        ("xy-wing", "(1=6)r8c6 - (6=2)r9c4 - (2=1)r9c2"),
        ("w-wing", "(5=4)r1c9 - r3c8 = r3c3 - (4=5)r2c1"),
        ("x-chain", "9r1c5 = r1c2 - r9c2 = r9c8 - r8c7 = r2c7"),
        ("als-xz", "(9=3)r57c2 - (3=9)r37c9"),
        ("unique-rectangle-2", "9r6c1 == r6c3"),
        ("death-blossom", "2r8c8-(2=1386)r4789c7; 3r8c8-(3=6)r1c8; 8r8c8-(8=6)r7c7"),
        ("cell-forcing", "2r2c2-r5c2=(2-5)r5c9=r9c9\n3r2c2-r9c2=r9c9\n9r2c2-r2c7=r9c7 => -9r9c9"),
    ] {
        assert_eq!(
            prove(&example(id), chain).map(|step| step.technique().to_string()),
            Ok(id.into())
        );
    }
}

#[test]
fn a_chain_that_no_technique_knows_is_told_as_written_and_reads_back() {
    let position = confined("r1c1 12, r1c5 23, r5c5 34, r5c1 245, r5c9 15");
    let step = prove(&position, "(1=2*)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4|*2=5)r5c1 - (5=1)r5c9");
    let step = step.unwrap();
    assert_told_truly(&step, &position, None);
    let told = beats(&position, &step);
    assert_eq!((step.technique(), words::result(&step).as_str()), ("own-argument", "r1c9<>1"));
    assert_eq!(
        told[6],
        "If r5c5 is 4, then r5c1 is not 2 or 4, because we also know that r1c1 is 2."
    );
    assert_reads_back(&Solver::new(&position), &position, &step);
    let forgetful = "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4|2=5)r5c1";
    assert_eq!(prove(&position, forgetful).unwrap_err().link(), Some(6));

    let edited = Step { written: Some("(1=2)r1c1-(2=3)r1c5".to_string().into()), ..step };
    assert!(beats(&position, &edited).last().unwrap().starts_with("These facts could not"));
}

#[test]
fn a_chain_in_brackets_holds_only_where_its_neighbour_is_false() {
    let position = confined("r1c1 125, r1c5 23, r5c5 13, 5r9 r9c1 r9c9, r5c9 15");
    let chain = "(1=5)r5c9 - r9c9 = r9c1 - 5r1c1 = [(1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5]";
    assert_eq!(verdict(&position, chain), "own-argument r5c1<>1");
    assert_reads_back(&Solver::new(&position), &position, &prove(&position, chain).unwrap());
    let other = prove(&position, "5r9c1 = [(1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5]").unwrap_err();
    assert!(other.to_string().ends_with("at (1=2)r1c1, r1c1 could also be 5."), "{other}");
}

#[test]
fn marked_facts_give_just_what_every_way_of_meeting_them_agrees_on() {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(14);
    let mut fruitful = 0;
    for technique in crate::techniques::classic_catalogue().iter().step_by(3) {
        let position = example(technique.id);
        let open = Vec::from_iter(CLASSIC.premises().filter(|&it| !position.meets(it)));
        let mut facts = findings(technique.id, &position).swap_remove(0).premises;
        facts.truncate(5);
        facts.extend((0..2).map(|_| open[random.random_range(0..open.len())]));
        // Every way to take an option of each fact with no two clashing.
        let ways = facts.iter().fold(vec![Vec::<Candidate>::new()], |ways, fact| {
            let options = position.options(*fact);
            let longer = ways.iter().flat_map(|way| options.iter().map(move |it| (way, it)));
            let longer = longer
                .filter(|(way, it)| way.iter().all(|other| !other.clashes_with(*it, &CLASSIC)));
            longer.map(|(way, it)| [&way[..], &[it]].concat()).collect()
        });
        let is_settled = |at: &Candidate| {
            ways.iter().all(|way| way.contains(at))
                || ways.iter().all(|way| way.iter().any(|it| it.clashes_with(*at, &CLASSIC)))
        };
        let Consequences::Step(step) = consequences(&position, &facts, &Control::default()) else {
            panic!()
        };
        assert_eq!(
            step.settled(&position),
            position.each_candidate().filter(is_settled).collect::<CandidateSet>()
        );
        if step.is_idle() {
            continue;
        }
        for index in 0..step.premises.len() {
            let mut fewer = (*step).clone();
            fewer.premises.remove(index);
            assert!(
                check(&step, &position, None).is_ok() && check(&fewer, &position, None).is_err()
            );
            fruitful += 1;
        }
    }
    assert!(fruitful > 30);
}

#[test]
fn marked_facts_are_named_and_a_nameless_pattern_reads_back() {
    let control = Control::default();
    let marked =
        |position: &Position, facts: &[Premise]| match consequences(position, facts, &control) {
            Consequences::Step(step) => Solver::new(position).judge(position).name_pattern(*step),
            other => panic!("{other:?}"),
        };
    for id in ["hidden-pair", "swordfish", "finned-x-wing", "xy-wing", "xyz-wing", "sue-de-coq"] {
        let mut facts = findings(id, &example(id)).swap_remove(0).premises;
        facts.reverse();
        assert_eq!(marked(&example(id), &facts).technique(), id);
    }
    let position = example("skyscraper");
    let two =
        ["skyscraper", "x-chain", "aic"].map(|id| findings(id, &position).pop().unwrap().premises);
    let step = marked(&position, &Vec::from_iter(BTreeSet::from_iter(two.concat())));
    assert!(step.is_own() && step.technique() == "own-argument");
    assert_reads_back(&Solver::new(&position), &position, &step);
}

#[test]
fn facts_that_cannot_all_hold_and_work_that_is_called_off_prove_nothing() {
    let position = confined("r1c1 12, r1c2 12, r1c3 12");
    let control = Control::default();
    let facts = ["r1c1", "r1c2", "r1c3"].map(|it| it.parse().unwrap());
    assert_eq!(consequences(&position, &facts, &control), Consequences::Contradictory);
    control.cancel();
    assert_eq!(consequences(&position, &facts[..2], &control), Consequences::TooLarge);
}

#[test]
fn every_way_on_that_is_offered_holds() {
    let position = example("grouped-aic");
    let solver = Solver::new(&position);
    let judge = solver.judge(&position);
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(14);
    let truth = solution(&position).unwrap();
    let mut steps = 0;
    for start in position.each_candidate().flat_map(|start| [start; 16]) {
        let mut sketch = Sketch::default();
        sketch.toggle(start);
        for links in 0..12 {
            let report = sketch.read(&judge);
            assert_eq!((report.links.len(), &report.fault), (links, &None), "{sketch:?}");
            for effect in report.step.iter().flat_map(Step::effects) {
                assert_eq!(truth.contains(effect.candidate()), matches!(effect, Effect::Place(_)));
                steps += 1;
            }
            if report.onward.is_empty() {
                break;
            }
            sketch.add(report.onward[random.random_range(0..report.onward.len())], &report);
        }
    }
    assert!(steps > 20, "{steps}");
}

#[test]
fn a_link_that_is_written_as_strong_must_be_strong_where_a_weak_one_would_do() {
    let position = confined("r1c1 12, r1c5 23, r5c5 13, 3c5 r1c5 r5c5, 2r1 r1c1 r1c5 r1c9");
    assert_eq!(verdict(&position, "(1=2)r1c1 - (2=3)r1c5 = (3=1)r5c5"), "xy-wing r5c1<>1");
    let error = prove(&position, "(1=2)r1c1 = (2=3)r1c5 = (3=1)r5c5").unwrap_err();
    assert_eq!(
        error.to_string(),
        "Link 2, (2)r1c1=(2)r1c5, is not as written: it is only a weak link, since row 1 has a third 2, in r1c9."
    );
    assert_eq!(error.link(), Some(2));
    assert_eq!(error.told.unwrap().beats.last().unwrap().text, error.sentence);
}

#[test]
fn each_false_link_is_named_in_a_chain_in_brackets_and_in_cases() {
    let position = confined("r1c1 125, r1c5 23, r5c5 13, 5r9 r9c1 r9c9, r5c9 15");
    let chain = "(1=5)r5c9 = r9c9 = r9c1 - 5r1c1 = [(1=2)r1c1 = (2=3)r1c5 - (3=1)r5c5]";
    let refusal = verdict(&position, chain);
    assert!(refusal.starts_with("Link 2, (5)r5c9=(5)r9c9, is not as written"), "{refusal}");
    assert!(refusal.contains("within the brackets, at (2)r1c1=(2)r1c5, it is only"), "{refusal}");

    let position = example("cell-forcing");
    let cases = "2r2c2-r5c2=(2-5)r5c9=r9c9\n3r2c2-r9c2=r9c9\n9r2c2-r2c7=r9c7";
    assert!(prove(&position, &format!("{cases} | r2c2 has no candidates => -9r9c9")).is_ok());
    assert_eq!(
        verdict(&position, &format!("{cases} | r5c2 has no candidates => -9r9c9")),
        "The branches are not the cases of r5c2."
    );
}

#[test]
fn no_sign_of_our_own_forcing_nets_can_be_changed_unnoticed() {
    let position = example("dynamic-forcing");
    let step = &findings("dynamic-forcing", &position)[0];
    let line = in_notation(step, &explain(&position, step, false)).to_string();
    let links = line.match_indices("=(").map(|(at, _)| at);
    let changed = Vec::from_iter(links.map(|at| format!("{}-{}", &line[..at], &line[at + 1..])));
    assert!(!changed.is_empty(), "{line}");
    for line in changed {
        assert!(prove(&position, &line).is_err(), "{line}");
    }
}

#[test]
fn a_pattern_that_a_link_names_must_give_that_link() {
    let position = example("xy-wing");
    let chain = |basis| format!("(1=6)r8c6{basis} - (6=2)r9c4 - (2=1)r9c2");
    assert!(prove(&position, &chain("")).is_ok());
    for (basis, why) in [
        ("{UR:16r18c16}", "are no deadly pattern, because these cells lie in four boxes."),
        ("{IP:r9c24}", "r9c2 and r9c4 could be filled without it."),
        ("(r18\\c16)", "is not as written"),
    ] {
        let error = prove(&position, &chain(basis)).unwrap_err();
        assert!(error.link() == Some(1) && error.to_string().contains(why), "{error}");
    }
}

#[test]
fn a_false_rectangle_is_named_though_another_gives_the_link() {
    let position = example("unique-rectangle-2");
    assert!(prove(&position, "9r6c1 == r6c3").is_ok());
    let refusal = verdict(&position, "9r6c1 = r6c3{UR:57r16c15}");
    assert!(refusal.ends_with("because these cells lie in four boxes."), "{refusal}");
}

#[test]
fn a_pattern_without_links_must_have_the_digits_and_the_cover_that_it_names() {
    let jagged = position(crate::testing::JAGGED);
    assert!(prove(&jagged, "(147)r4c456 => -4 r5c4").is_ok());
    assert_eq!(
        verdict(&jagged, "(148)r4c456 => -4 r5c4"),
        "The digits of r4c4, r4c5 and r4c6 are 1, 4 and 7, not 1, 4 and 8."
    );
    let fish = example("x-wing");
    assert!(prove(&fish, "(8)c69\\r57 => r7c8<>8").is_ok());
    let refusal = verdict(&fish, "Swordfish: (8)c69\\r57 => r7c8<>8");
    assert!(refusal.starts_with("The label “Swordfish” does not fit it"), "{refusal}");
    let refusal = verdict(&fish, "(8)c69\\r17 => r7c8<>8");
    assert!(
        refusal.ends_with("do not cover the fish: it also has 8 in r5c6 and r5c9."),
        "{refusal}"
    );
}

#[test]
fn a_chain_that_is_called_a_loop_must_close() {
    let chain = "(1=6)r8c6 - (6=2)r9c4 - (2=1)r9c2";
    for open in [format!("{chain} - loop"), "(1=6)r8c6 - (6=2)r9c4 - 2r9c2 - loop".into()] {
        assert!(prove(&example("xy-wing"), &open).unwrap_err().link().is_some(), "{open}");
    }
}

#[test]
fn a_label_that_is_a_techniques_name_must_fit() {
    let position = example("xy-wing");
    let labelled =
        |label| verdict(&position, &format!("{label} (1=6)r8c6 - (6=2)r9c4 - (2=1)r9c2"));
    for label in
        ["2. Y-wing:", "XY-Chain (126):", "AIC:", "ALS-XY-Wing:", "Almost X-Wing:", "My idea:"]
    {
        assert!(labelled(label).ends_with("r9c6<>1"), "{}", labelled(label));
    }
    assert_eq!(
        labelled("Step 3: X-Wing:"),
        "The label “X-Wing” does not fit it, and “XY-Wing” does."
    );
    for label in
        ["Skyscraper:", "W-Wing:", "X-Chain:", "AIC loop:", "ALS-XZ:", "Naked pair:", "UR chain:"]
    {
        assert!(labelled(label).starts_with("The label"), "{label} {}", labelled(label));
    }
}

#[test]
fn what_is_said_to_finish_the_puzzle_must_finish_it() {
    use crate::solve::{Routine, Routines, Unlock};
    let mut seen = BTreeSet::new();
    for start in puzzles() {
        let solver = Solver::new(&start);
        let stuck = solver.limited_to(Routine::Basics).solve(&start).end;
        for step in findings("xy-chain", &stuck).iter().take(3) {
            let line = in_notation(step, &explain(&stuck, step, false));
            let unlock = Routines::of(&solver).unlocked_by(step, &stuck);
            for (tail, holds) in
                [("stte", unlock == Unlock::SinglesToTheEnd), ("lclste", unlock.cracks())]
            {
                let proved = solver.prove(&stuck, &format!("{line}; {tail}"));
                assert_eq!(proved.is_ok(), holds, "{line}; {tail}");
                assert!(proved.err().is_none_or(|it| it.to_string().contains("to the end")));
                seen.insert((tail, holds));
            }
        }
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn a_false_claim_that_an_earlier_release_stored_is_kept_and_not_repeated() {
    let position = confined("r1c1 12, r1c5 23, r5c5 34, r5c1 245, r5c9 15");
    let chain = "(1=2*)r1c1-(2=3)r1c5-(3=4)r5c5-(4|2*=5)r5c1-(5=1)r5c9";
    let written = chain.replacen('-', "=", 1);
    let stored = Step { written: Some(written.clone().into()), ..prove(&position, chain).unwrap() };
    let mut session = crate::session::Session::new("", position.clone().into());
    session.timeline.play(stored.clone().into()).unwrap();
    let file = crate::session::to_ron(&session);
    assert!(file.contains(&written) && crate::session::load(&file).unwrap() == session);
    assert!(beats(&position, &stored).last().unwrap().starts_with("These facts could not"));
}

/// Proves an argument about a technique's example, which is made from the step that is found there.
fn prove_on_example(id: &str, argument: impl Fn(&Step, &Position) -> String) -> (Step, Step) {
    let position = position(technique(id).unwrap().example);
    let found = findings(id, &position).remove(0);
    let text = argument(&found, &position);
    let proved = Solver::new(&position).prove(&position, &text);
    (proved.unwrap_or_else(|error| panic!("{text}: {error}")), found)
}

#[test]
fn an_sk_loop_in_its_usual_form_is_read_as_one() {
    let (proved, found) = prove_on_example("sk-loop", |step, position| {
        let mut cells = step.premise_cells();
        let mut pairs = Vec::new();
        while let Some(first) = cells.first() {
            let rules = position.rules();
            let mate = cells
                .without(first)
                .iter()
                .find(|&it| (CellSet::of(it).with(first)).shared_houses(rules).len() == 2)
                .unwrap();
            let digits = position.digits_in(CellSet::of(first).with(mate)).to_string();
            pairs.push(format!("({}={}){first},{mate}", &digits[..2], &digits[2..]));
            cells = cells.without(first).without(mate);
        }
        format!("{} => -{}", pairs.join(" - "), step.remove[0])
    });
    assert_eq!(proved.remove, found.remove[..1]);
}

#[test]
fn a_link_may_rest_on_an_oddagon_that_only_the_label_names() {
    let position = confined("r1c1 12, r1c5 12, r5c5 123, r5c2 124, r2c2 12, r5c9 34");
    let prove = |label| {
        let chain = "(3)r5c5 = (4)r5c2 - (4=3)r5c9 => -3 r5c7";
        Solver::with_evidence(None).prove(&position, &format!("{label}{chain}"))
    };
    assert_eq!(prove("Oddagon guardians: ").unwrap().remove, ["3r5c7".parse().unwrap()]);
    assert_eq!(prove("").unwrap_err().link(), Some(1));
}

#[test]
fn the_branches_of_a_kraken_may_be_the_guardians_of_a_bug() {
    let (proved, found) = prove_on_example("bug", |step, position| {
        let guardians =
            *position.candidates() - CandidateSet::from_iter(step.deadly.iter().copied());
        let [only] = Vec::from_iter(guardians.iter())[..] else { panic!("{guardians:?}") };
        format!("BUG+1\n|({0}){1}\n|({0}){1}\n=> +{only}", only.digit, only.cell)
    });
    assert!(proved.assumes_unique() && proved.deadly.len() == found.deadly.len());
}
