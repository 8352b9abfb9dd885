use crate::board::{Position, Premise};
use crate::solve::Solver;
use crate::techniques::{Wanted, explain, technique};
use crate::testing::{beats, confined, findings, position, results};

fn premises(names: &str) -> Vec<Premise> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

/// Rows that have 1 only in the given columns: `1:14 5:14` is an X-Wing.
fn rows(lines: &str) -> Position {
    let limit = |line: &str| {
        let (row, columns) = line.split_once(':').unwrap();
        columns.chars().fold(format!("1r{row}"), |text, column| format!("{text} r{row}c{column}"))
    };
    confined(&lines.split(' ').map(limit).collect::<Vec<_>>().join(","))
}

#[test]
fn an_x_wing_clears_its_cover_lines() {
    let position = position(
        "79..36...56......3843.5..6.387......629573184154.8..3.475.2.316938167452216345978",
    );
    let on_nine = |result: &&String| result.ends_with("<>9");
    let found = results("x-wing", &position);
    assert!(found.iter().filter(on_nine).any(|result| result == "r2c46,r4c469<>9"), "{found:?}");
}

#[test]
fn each_size_and_kind_is_found_but_not_with_a_stray_place() {
    for (id, lines, result) in [
        ("x-wing", "1:14 5:14", "r2346789c1,r2346789c4<>1"),
        ("swordfish", "1:14 5:47 9:17", "r234678c1,r234678c4,r234678c7<>1"),
        ("jellyfish", "1:14 2:47 5:27 9:12", "r34678c1,r34678c2,r34678c4,r34678c7<>1"),
        ("finned-x-wing", "1:14 5:145", "r46c4<>1"),
        ("sashimi-x-wing", "1:14 5:156", "r46c4<>1"),
        ("finned-swordfish", "1:14 5:47 9:178", "r78c7<>1"),
        ("sashimi-swordfish", "1:14 5:47 9:189", "r78c7<>1"),
        ("finned-jellyfish", "1:14 2:47 5:12 9:278", "r78c7<>1"),
        ("sashimi-jellyfish", "1:14 2:47 5:12 9:289", "r78c7<>1"),
    ] {
        let fish = rows(lines);
        let spoiled = rows(&lines.replacen(":1", ":169", 1));
        let found = results(id, &fish);
        assert!(found.iter().any(|found| found == result), "{id} {found:?}");
        assert_eq!(results(id, &spoiled), [""; 0], "{id}");
    }
}

#[test]
fn a_fish_is_told_base_first_then_cover_then_fins() {
    let position = rows("1:14 5:145");
    let step = &findings("finned-x-wing", &position)[0];
    let beats = beats(&position, step);
    assert_eq!(beats[0], "Row 1 must have its 1 in r1c1 or r1c4.");
    assert_eq!(
        beats[2],
        "All these places lie in columns 1 and 4, apart from r5c5, which is a fin."
    );
    assert!(beats[3].starts_with("Suppose that the fin is not 1."), "{beats:?}");
    assert_eq!(
        explain(&position, step, false).notation.unwrap().line().as_str(),
        "(1)r15\\c14 fin r5c5"
    );
}

#[test]
fn an_x_wing_is_told_by_its_two_diagonals() {
    let position = rows("1:14 5:14");
    let beats = beats(&position, &findings("x-wing", &position)[0]);
    assert!(
        beats[3].starts_with("If r1c1 is 1, then r5c1, which sees it, is not, and so r5c4 is.")
    );
    assert!(beats[4].starts_with("Otherwise r1c4 is 1, and in the same way so is r5c1."));
}

#[test]
fn boxes_make_a_franken_fish_and_crossing_lines_a_mutant() {
    let franken = confined("1r1 r1c1 r1c4, 1r5 r5c2 r5c4, 1b7 r7c1 r8c1 r8c2 r9c2");
    let steps = findings("franken-fish", &franken);
    assert!(steps.iter().any(|step| step.premises == premises("1r1 1r5 1b7")));
    let kite = confined("1r1 r1c2 r1c7, 1c1 r2c1 r7c1");
    assert_eq!(findings("mutant-fish", &kite)[0].premises, premises("1r1 1c1"));
    for id in ["franken-fish", "mutant-fish"] {
        assert_eq!(results(id, &rows("1:14 5:27")), [""; 0], "{id}");
    }
}

#[test]
fn a_plain_fish_is_not_listed_again_as_a_fancier_one() {
    let plain = premises("1r1 1r5");
    assert_eq!(findings("x-wing", &rows("1:14 5:14"))[0].premises, plain);
    for id in ["finned-x-wing", "finned-swordfish", "franken-fish", "mutant-fish"] {
        for step in findings(id, &rows("1:14 5:14")) {
            assert!(!plain.iter().all(|row| step.premises.contains(row)), "{step:?}");
        }
    }
}

#[test]
fn a_fish_that_removes_nothing_is_listed_once_on_request() {
    let mut position = rows("1:14 5:14");
    findings("x-wing", &position)[0].apply_to(&mut position);
    let solver = Solver::new(&position).only(&[technique("x-wing").unwrap()]);
    solver.list(&position, Wanted::AllWithIdle, |listing| assert_eq!(listing.steps.len(), 1));
}
