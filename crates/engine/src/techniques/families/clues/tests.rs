//! Small boards whose deductions are known from the rules, and on which a technique must stay silent.

use crate::board::{CandidateSet, Position, Rule, Setup, Size};
use crate::solve::Solver;
use crate::techniques::Family;
use crate::testing::{beats, candidate, candidates, findings, results};

fn board(rules: &[&str]) -> Position {
    let rules = rules.iter().map(|rule| rule.parse::<Rule>().unwrap());
    Position::of_setup(Setup::plain(Size::Nine).with_rules(rules)).unwrap()
}

/// With all that each clue rules out by itself.
fn tidied(rules: &[&str]) -> Position {
    let position = board(rules);
    let mut solver = Solver::new(&position);
    solver.techniques.retain(|technique| technique.family == Family::OneClue);
    solver.solve(&position).end
}

/// The digits that these cells have left.
fn left(position: &Position, cells: &str) -> String {
    let digits = |name: &str| position.digits(name.parse().unwrap()).to_string();
    Vec::from_iter(cells.split(' ').map(digits)).join(" ")
}

fn removed_by(id: &str, position: &Position) -> CandidateSet {
    findings(id, position).iter().fold(CandidateSet::EMPTY, |all, step| all | step.removed())
}

fn told(id: &str, position: &Position) -> String {
    beats(position, &findings(id, position)[0]).join(" ")
}

#[test]
fn each_clue_leaves_the_digits_that_its_solvers_pencil_in() {
    for (rule, expected) in [
        ("thermo r1c1 r1c2 r1c3", "1234567 2345678 3456789"),
        ("arrow r1c1 / r1c2 r1c3 r1c4", "6789 123456 123456"),
        ("whisper 5 r1c1 r1c2 r1c3", "12346789 123789 12346789"),
        ("between r1c1 r1c2 r1c3", "123456789 2345678 123456789"),
        ("ratio 2 r1c1 r1c2", "123468 123468 123456789"),
        ("sum-pair 5 r1c1 r1c2", "1234 1234 123456789"),
        ("greater r1c1 r1c2", "23456789 12345678 123456789"),
        ("even r1c2", "123456789 2468 123456789"),
        ("quadruple 1259 r1c1 r1c2 r2c1 r2c2", "1259 1259 123456789"),
        ("region-sum r1c1 r1c2 r1c3 / r1c4", "123456 123456 123456"),
        ("little-killer 6 r1c3 r2c2 r3c1", "123456789 123456789 123"),
        ("sandwich 35 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9", "19 2345678 2345678"),
    ] {
        assert_eq!(left(&tidied(&[rule]), "r1c1 r1c2 r1c3"), expected, "{rule}");
    }
}

#[test]
fn the_routine_of_a_clue_is_one_step_with_the_reason_that_a_solver_gives() {
    let whisper = board(&["whisper 5 r1c1 r1c2 r1c3"]);
    assert_eq!(findings("whisper", &whisper).len(), 1);
    let whisper = told("whisper", &whisper);
    assert!(whisper.contains("no digit is that far from 5"), "{whisper}");
    let arrow = told("arrow", &board(&["arrow r1c1 / r1c2 r1c3 r1c4"]));
    assert!(arrow.contains("see each other") && arrow.contains("at least 6"), "{arrow}");
}

#[test]
fn digits_repeat_on_an_arrow_whose_cells_do_not_see_each_other() {
    assert_eq!(left(&tidied(&["arrow r3c2 / r3c3 r4c4"]), "r3c2"), "23456789");
    assert_eq!(left(&tidied(&["arrow r3c2 / r3c3 r3c4"]), "r3c2"), "3456789");
}

#[test]
fn a_whisper_with_a_gap_of_four_keeps_its_five() {
    assert_eq!(left(&tidied(&["whisper 4 r1c1 r1c2 r1c3"]), "r1c2"), "123456789");
}

#[test]
fn a_placed_digit_bars_its_partners_only_where_there_is_no_mark() {
    let mut position = board(&["non-consecutive"]);
    position.place(candidate("5r1c1"));
    assert_eq!(removed_by("missing-mark", &position), candidates("4r1c2 6r1c2 4r2c1 6r2c1"));
}

#[test]
fn a_renban_must_contain_only_what_every_run_has() {
    let five = tidied(&["renban r1c1 r1c2 r1c3 r1c4 r1c5"]);
    assert_eq!(results("must-contain", &five), ["r1c6789<>5"]);
    assert!(results("must-contain", &tidied(&["renban r1c1 r1c2 r1c3 r1c4"])).is_empty());
}

#[test]
fn black_dots_form_a_family_only_where_their_cells_see_each_other() {
    let straight = tidied(&["ratio 2 r3c2 r3c3", "ratio 2 r3c3 r3c4"]);
    assert!(
        candidates("1r3c3 3r3c3 6r3c3 8r3c3").is_subset(&removed_by("linked-clues", &straight))
    );
    let bent = tidied(&["ratio 2 r3c3 r4c3", "ratio 2 r3c3 r3c4"]);
    assert!(findings("linked-clues", &bent).is_empty());
}

#[test]
fn a_cell_above_three_that_see_each_other_is_at_least_four() {
    let signs = tidied(&["greater r2c2 r1c2", "greater r2c2 r2c1", "greater r2c2 r2c3"]);
    assert_eq!(removed_by("crowded-thermos", &signs), candidates("2r2c2 3r2c2"));
    let apart = tidied(&["greater r3c3 r4c3", "greater r3c3 r3c4"]);
    assert!(results("crowded-thermos", &apart).is_empty());
}

#[test]
fn four_white_dots_use_up_the_even_digits_of_a_row_and_three_do_not() {
    let dots =
        ["r1c1 r1c2", "r1c3 r1c4", "r1c5 r1c6", "r1c7 r1c8"].map(|it| format!("difference 1 {it}"));
    let dots = dots.each_ref().map(String::as_str);
    assert_eq!(removed_by("class-count", &board(&dots)), candidates("2r1c9 4r1c9 6r1c9 8r1c9"));
    assert!(findings("class-count", &board(&dots[..3])).is_empty());
}

#[test]
fn two_renbans_are_packed_only_where_they_share_a_house() {
    let beside = |other| tidied(&["renban r1c1 r1c2 r1c3 r1c4", other]);
    let packed = removed_by("packing", &beside("renban r1c5 r1c6 r1c7 r1c8"));
    assert!(candidates("2r1c9 3r1c9 4r1c9 6r1c9 7r1c9 8r1c9").is_subset(&packed));
    assert!(!packed.intersects(&candidates("1r1c9 5r1c9 9r1c9")));
    assert!(findings("packing", &beside("renban r4c5 r4c6 r4c7 r4c8")).is_empty());
}

#[test]
fn the_middle_cell_of_a_palindrome_counts_only_as_a_cited_cell() {
    let mut position = board(&["palindrome r1c3 r1c4 r2c5"]);
    for (cell, digits) in [("r1c3", "12"), ("r1c4", "12"), ("r2c5", "12"), ("r3c6", "123")] {
        position.keep_only(cell.parse().unwrap(), crate::board::DigitSet::parse(digits).unwrap());
    }
    let solver = Solver::new(&position);
    let steps = solver.scan(&position);
    assert!(steps.iter().any(|step| step.removed().contains(candidate("1r3c6"))));
    for step in steps {
        assert_eq!(solver.check(&position, &step), Ok(()), "{step:?}");
    }
}
