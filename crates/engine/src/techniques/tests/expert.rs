//! The expert patterns: each beside a near miss, and on the puzzles that are famous for them.

use super::*;
use crate::board::{CLASSIC, CellSet, DigitSet, HouseKind};
use crate::proof::{ProofError, has_twin_lines};
use crate::solve::{Length, PathKind, Routine};
use crate::testing::{
    DEEP, EASTER_MONSTER, GOLDEN_NUGGET, beats, candidates, cells, confined, results,
};

const TRIDAGON: &str = "r1c1 r2c2 r3c3 r1c4 r2c5 r3c6 r4c1 r5c2 r6c3";

fn all_with(names: &str, digits: &str) -> String {
    Vec::from_iter(names.split(' ').map(|cell| format!("{cell} {digits}"))).join(", ")
}

#[test]
fn each_pattern_is_found_and_its_near_miss_is_not() {
    let tridagon = |last: &str| format!("{}, {last}", all_with(TRIDAGON, "123"));
    let firework = |third: &str| {
        let arms = |digit| format!("{digit}r1 r1c1 r1c2 r1c3 r1c9, {digit}c1 r1c1 r2c1 r3c1 r9c1");
        format!("{}, {}, {third}", arms(1), arms(2))
    };
    for (id, pattern, result, near_miss) in [
        (
            "chute-remote-pair",
            "r1c1 12, r2c4 12, 1b3 r1c7 r1c8 r2c7 r2c8".into(),
            "r1c456,r2c123<>2",
            "r1c1 12, r2c4 12, 1b3 r1c7 r1c8 r2c7 r3c8".into(),
        ),
        (
            "bivalue-oddagon",
            all_with("r1c1 r1c5 r2c6 r5c6", "12") + ", r5c1 1234",
            "r5c1<>12",
            all_with("r1c1 r1c5 r5c6", "12") + ", r2c6 123, r5c1 1234",
        ),
        (
            "broken-wing",
            "1r1 r1c1 r1c5, 1b2 r1c5 r2c6, 1c6 r2c6 r5c6, 1r5 r5c6 r5c1, 1c1 r1c1 r5c1 r9c1".into(),
            "r9c1=1",
            "1r1 r1c1 r1c5, 1b2 r1c5 r2c6, 1c6 r2c6 r5c6 r8c6, 1r5 r5c6 r5c1 r5c9, 1c1 r1c1 r5c1 r9c1".into(),
        ),
        (
            "tridagon",
            tridagon("r4c6 123, r5c5 123, r6c4 12345"),
            "r6c4<>123",
            tridagon("r4c4 123, r5c5 123, r6c6 12345"),
        ),
        (
            "tridagon-chain",
            tridagon("r4c6 1234, r5c5 123, r6c4 1235, r4c9 46, r9c4 56"),
            "r4c4,r9c9<>6",
            tridagon("r4c6 1234, r5c5 1237, r6c4 1235, r4c9 46, r9c4 56"),
        ),
        (
            "fireworks",
            firework("3r1 r1c1 r1c2 r1c3 r1c9, 3c1 r1c1 r2c1 r3c1 r9c1"),
            "r1c19,r9c1<>456789, r2c23,r3c23<>123",
            firework("3r1 r1c1 r1c2 r1c3 r1c9, 3c1 r1c1 r2c1 r3c1 r8c1"),
        ),
        (
            "kraken-fish",
            "1r1 r1c1 r1c5, 1r5 r5c1 r5c5 r5c9, r8c9 12, r8c2 12".into(),
            "r789c1<>1",
            "1r1 r1c1 r1c5, 1r5 r5c1 r5c5 r5c9, r8c9 12, r8c2 123".into(),
        ),
    ] {
        let [pattern, near_miss]: [String; 2] = [pattern, near_miss];
        assert!(results(id, &confined(&pattern)).contains(&result.into()), "{id} {:?}", results(id, &confined(&pattern)));
        assert_eq!(results(id, &confined(&near_miss)), [""; 0], "{id}");
    }
}

/// The larger patterns need a whole puzzle. One candidate more in a fact that they cite spoils
/// them.
#[test]
fn one_candidate_more_spoils_each_large_pattern() {
    for id in [
        "sk-loop",
        "msls",
        "multifish",
        "exocet",
        "double-exocet",
        "senior-exocet",
        "ur-chain",
        "extended-rectangle",
    ] {
        let example = position(technique(id).unwrap().example);
        let step = &findings(id, &example)[0];
        let deadly: CandidateSet = step.deadly.iter().copied().collect();
        let cited =
            step.premises.iter().map(|it| it.options(&crate::board::CandidateGrid::FULL, &CLASSIC));
        let cited =
            cited.fold(CandidateSet::of(deadly.cells(), DigitSet::ALL), |all, more| all | more);
        let mut spoilt = 0;
        let absent = CandidateSet::of(example.open(), DigitSet::ALL) - *example.candidates();
        for extra in (cited & absent).iter() {
            // The candidate comes back with the filled cells that kept it out taken away.
            let mut near_miss = Position::EMPTY;
            for at in example.filled().filter(|at| !at.clashes_with(extra, &CLASSIC)) {
                near_miss.place_given(at);
            }
            let kept = *example.candidates() | example.filled().collect() | extra.into();
            (*near_miss.candidates() - kept).iter().for_each(|at| near_miss.remove(at));
            spoilt += usize::from(technique(id).unwrap().recognise(&near_miss, step).is_none());
            // The finder must not panic on such a position either.
            findings(id, &near_miss);
            if spoilt == 3 {
                break;
            }
        }
        assert_eq!(spoilt, 3, "{id}");
    }
}

/// Whether the cells can be filled with three digits, tried every way.
fn can_fill(cells: &[Cell], digits: &mut Vec<u8>) -> bool {
    let Some(&cell) = cells.get(digits.len()) else { return true };
    (0..3).any(|digit| {
        let fits = cells
            .iter()
            .zip(digits.iter())
            .all(|(other, &own)| own != digit || !other.sees(cell, &CLASSIC));
        digits.push(digit);
        let is_filled = fits && can_fill(cells, digits);
        digits.pop();
        is_filled
    })
}

#[test]
fn a_tridagon_is_recognised_in_just_the_layouts_that_cannot_be_filled() {
    let diagonals = |index| {
        let triples = crate::board::combinations(HouseKind::Box.house(index).cells(&CLASSIC), 3);
        Vec::from_iter(triples.filter(|cells| {
            [Cell::row, Cell::column]
                .iter()
                .all(|line| BTreeSet::from_iter(cells.iter().map(line)).len() == 3)
        }))
    };
    let layouts = [0, 2, 3, 5].map(diagonals).iter().fold(vec![CellSet::EMPTY], |layouts, own| {
        layouts.iter().flat_map(|&layout| own.iter().map(move |&more| layout | more)).collect()
    });
    let mut impossible = 0;
    for layout in layouts {
        let mut position = Position::EMPTY;
        layout
            .iter()
            .skip(1)
            .for_each(|cell| position.keep_only(cell, DigitSet::parse("123").unwrap()));
        let is_found = Solver::with_evidence(None)
            .only(&[technique("tridagon").unwrap()])
            .next_step(&position)
            .is_some();
        assert_eq!(is_found, !can_fill(&Vec::from_iter(layout), &mut Vec::new()), "{layout:?}");
        impossible += usize::from(is_found);
    }
    assert_eq!(impossible, 648);
}

#[test]
fn two_lines_are_twins_only_if_trading_their_cells_keeps_every_box() {
    for (names, digits, are_twins) in [
        ("r1c1 r1c4 r1c7 r2c1 r2c4 r2c7", "123", true),
        ("r1c1 r1c2 r1c3 r5c1 r5c2 r5c3", "123", true),
        ("r1c1 r1c4 r1c7 r5c1 r5c4 r5c7", "123", false),
        ("r1c1 r1c4 r1c7 r2c1 r2c4 r2c8", "123", false),
        ("r1c1 r1c4 r1c7 r2c1 r2c4 r2c7", "1234", false),
    ] {
        let pattern = CandidateSet::of(cells(names), DigitSet::parse(digits).unwrap());
        assert_eq!(has_twin_lines(pattern), are_twins, "{names}");
        assert!(!has_twin_lines(pattern - candidates("1r1c1")));
    }
    let example = position(technique("extended-rectangle").unwrap().example);
    assert_eq!(
        check(&findings("extended-rectangle", &example)[0], &example, None),
        Err(ProofError::NotUnique)
    );
}

fn after_basics(puzzle: &str) -> (Solver, Position) {
    let solver = Solver::new(&position(puzzle));
    let end = solver.limited_to(Routine::Basics).solve(&position(puzzle)).end;
    (solver, end)
}

#[test]
fn easter_monster_shows_its_sk_loop_and_counts_it() {
    let (solver, position) = after_basics(EASTER_MONSTER);
    let step = &solver.scan(&position)[0];
    assert_eq!((step.technique(), step.remove.len()), ("sk-loop", 13));
    assert!(beats(&position, step).iter().any(|beat| beat.contains("16 cells need 16 digits")));
}

#[test]
fn golden_nugget_shows_its_exocet_a_digit_at_a_time() {
    let (solver, position) = after_basics(GOLDEN_NUGGET);
    let step = &solver.scan(&position)[0];
    let told = beats(&position, step);
    assert_eq!(step.technique(), "exocet");
    assert_eq!(
        told.iter().filter(|beat| beat.contains(" is in the base. ")).count(),
        4,
        "{told:#?}"
    );
}

#[test]
fn an_exocet_gives_a_reason_for_each_removal_and_names_the_mirrors_it_uses() {
    let told = |id| {
        let example = position(technique(id).unwrap().example);
        beats(&example, &findings(id, &example)[0]).join(" ")
    };
    for id in ["exocet", "senior-exocet", "double-exocet"] {
        assert!(told(id).contains("That rules it out of"), "{id}");
        assert!(!told(id).contains("No short argument"), "{id}");
    }
    assert!(told("double-exocet").contains("r2c8 or r2c9, the mirror of r3c4"));
}

#[test]
fn a_step_cut_down_to_one_removal_is_still_told_truly() {
    for id in ["double-exocet", "senior-exocet", "fireworks", "multifish", "unique-rectangle-6"] {
        let example = position(technique(id).unwrap().example);
        let unique = Unique::establish(&example);
        let step = &findings(id, &example)[0];
        for &gone in step.remove.iter().step_by(3) {
            let narrowed = Step { remove: vec![gone], ..step.clone() };
            telling::assert_told_truly(&narrowed, &example, unique.as_ref());
        }
    }
}

#[test]
fn a_rectangle_writes_its_conjugate_pairs() {
    for (id, pairs) in
        [("unique-rectangle-4", "[(7)r3c26]"), ("unique-rectangle-6", "[(3)r7c67, (3)r9c67]")]
    {
        let example = position(technique(id).unwrap().example);
        let step = &findings(id, &example)[0];
        let line = summary(step, &explain(&example, step, false));
        assert!(line.as_str().contains(pairs), "{line}");
    }
}

#[test]
fn loki_has_a_short_path_through_its_tridagon() {
    let path = Solver::new(&position(DEEP)).solve_by(&position(DEEP), PathKind::Short);
    let uses = |id| path.steps.iter().any(|step| step.technique() == id);
    assert!(path.end.is_solved() && Length::of(&path.steps).steps <= 10);
    assert!(uses("tridagon") && !uses("nested-forcing"));
}

#[test]
fn every_step_along_the_famous_puzzles_is_sound() {
    for puzzle in [EASTER_MONSTER, GOLDEN_NUGGET, DEEP] {
        assert!(assert_path_is_sound(position(puzzle), 12, assert_sound) > 100);
    }
}
