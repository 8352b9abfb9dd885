use super::*;
use crate::board::{CandidateSet, DigitSet, Position};
use crate::explain::words::result;
use crate::proof::{ProofError, Unique, check};
use crate::techniques::finding::budget::{Budget, QUICK};
use crate::techniques::{Control, difficulty};
use crate::testing::{cells, confined, findings, position, results};

/// The steps of one rule for the patterns of an open board, where anything may be swapped.
fn steps(patterns: PatternFinder, rule: Rule, limits: &str) -> Vec<Step> {
    let position = confined(limits);
    let control = Control::default();
    let found = patterns(&position, Position::EMPTY.candidates(), &Budget::new(&control, QUICK));
    found.iter().flat_map(|deadly| rule.steps(&position, deadly)).collect()
}

#[test]
fn each_rectangle_rule_applies_and_stays_silent_on_a_near_miss() {
    let side = "r1c1 12, r1c2 12";
    let diagonal = "r1c1 12, r4c2 12";
    for (rule, floor, rest, expected, near_miss) in [
        (Rule::OneCell, side, "r4c1 12", "r4c2<>12", "r4c1 123"),
        (Rule::OneCell, side, "r4c1 12, r4c2 13", "r4c2<>1", "r4c1 12, r4c2 34"),
        (
            Rule::DigitInLine,
            side,
            "r4c1 123, r4c2 123",
            "r4c3456789,r5c123,r6c123<>3",
            "r4c1 123, r4c2 124",
        ),
        (
            Rule::Subset,
            side,
            "r4c1 123, r4c2 124, r4c9 34",
            "r4c345678<>34",
            "r4c1 123, r4c2 124, r4c9 35",
        ),
        (Rule::Locked, side, "1r4 r4c1 r4c2", "r4c12<>2", "1r4 r4c1 r4c2 r4c9"),
        (Rule::DigitScattered, diagonal, "r1c2 123, r4c1 123", "r23c1,r56c2<>3", "r1c2 123"),
        (Rule::Crossed, diagonal, "1r1 r1c1 r1c2, 1r4 r4c1 r4c2", "r1c2,r4c1<>1", "1r1 r1c1 r1c2"),
        (
            Rule::Hidden,
            "r1c1 12",
            "1r4 r4c1 r4c2, 1c2 r1c2 r4c2",
            "r4c2<>2",
            "1r4 r4c1 r4c2, 2c2 r1c2 r4c2",
        ),
    ] {
        let found = |rest| steps(patterns::rectangles, rule, &format!("{floor}, {rest}"));
        assert_eq!(
            found(rest).iter().map(|step| result(step).to_string()).collect::<Vec<_>>(),
            [expected]
        );
        assert_eq!(found(near_miss), [], "{rule:?}");
    }
}

#[test]
fn a_rectangle_in_four_boxes_is_not_deadly() {
    assert_eq!(steps(patterns::rectangles, Rule::OneCell, "r1c1 12, r1c4 12, r4c1 12"), []);
}

#[test]
fn a_loop_must_close_in_every_house() {
    let five = "r1c1 12, r1c2 12, r4c2 12, r4c3 12, r7c3 12";
    let step = Step {
        technique: "unique-loop".into(),
        ..steps(patterns::loops, Rule::OneCell, five).remove(0)
    };
    assert_eq!(result(&step).as_str(), "r7c1<>12");
    assert_eq!(difficulty(&step), Some(Difficulty(46)));
    assert_eq!(steps(patterns::loops, Rule::OneCell, &five.replace("r7c3", "r7c4")), []);
}

#[test]
fn two_candidates_in_nearly_every_cell_do_not_always_make_a_grave() {
    let mut position = position(crate::techniques::technique("bug").unwrap().example);
    let step = &findings("bug", &position)[0];
    assert_eq!(difficulty(step), Some(Difficulty(56)));
    position.remove(step.remove[0]);
    assert_eq!(results("bug", &position), [""; 0]);
}

#[test]
fn nothing_is_offered_for_a_puzzle_with_several_solutions() {
    for technique in TECHNIQUES {
        // The same cells and candidates, but as a position of the empty puzzle.
        let example = position(technique.example);
        let mut open = Position::EMPTY;
        example.filled().for_each(|filled| open.place(filled));
        example.removed().iter().for_each(|gone| open.remove(gone));
        assert_eq!(results(technique.id, &open), [""; 0], "{technique:?}");
        let step = &findings(technique.id, &example)[0];
        assert_eq!(check(step, &open, None), Err(ProofError::NotUnique));
    }
}

#[test]
fn givens_make_no_avoidable_rectangle() {
    for technique in TECHNIQUES.iter().filter(|it| it.id.starts_with("avoidable")) {
        let example = position(technique.example);
        let step = &findings(technique.id, &example)[0];
        let given = example.with_all_given();
        assert_eq!(results(technique.id, &given), [""; 0]);
        let verdict = check(step, &given, Unique::establish(&given).as_ref());
        assert_eq!(verdict, Err(ProofError::NotDeadly));
    }
}

#[test]
fn the_checker_rejects_a_pattern_that_is_not_deadly() {
    let example = position(UNIQUE_RECTANGLE_1.example);
    let step = &findings(UNIQUE_RECTANGLE_1.id, &example)[0];
    let unique = Unique::establish(&example);
    let four_boxes = CandidateSet::of(cells("r1c1 r1c4 r4c1 r4c4"), DigitSet::from_bits(3));
    for deadly in
        [step.deadly[2..].to_vec(), step.deadly[1..].to_vec(), four_boxes.iter().collect()]
    {
        let altered = Step { deadly, ..step.clone() };
        assert_eq!(check(&altered, &example, unique.as_ref()), Err(ProofError::NotDeadly));
    }
}
