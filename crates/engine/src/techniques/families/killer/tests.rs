//! Small boards that are worked out by hand, and on which a technique must stay silent.

use crate::board::{Position, Rule, Setup, Size};
use crate::testing::{beats, candidate, findings, results};

fn board(cages: &[&str]) -> Position {
    let rules = cages.iter().map(|cage| format!("cage {cage}").parse::<Rule>().unwrap());
    Position::of_setup(Setup::plain(Size::Nine).with_rules(rules)).unwrap()
}

/// With each cage's combinations pencilled in.
fn tidied(cages: &[&str]) -> Position {
    let mut position = board(cages);
    for step in findings("cage-combinations", &position) {
        step.apply_to(&mut position);
    }
    position
}

#[test]
fn combinations_are_listed_and_struck_out_with_their_reasons() {
    let mut position = board(&["11 r1c1 r1c2"]);
    position.place(candidate("9r1c9"));
    position.place(candidate("5r9c1"));
    position.keep_only("r1c2".parse().unwrap(), crate::board::DigitSet::parse("4567").unwrap());
    assert_eq!(
        beats(&position, &findings("cage-combinations", &position)[0]),
        [
            "The 11 cage at r1c1 has two cells. The combinations of two digits for that are 2+9, 3+8, 4+7 and 5+6.",
            "Neither cell can be 9, which rules out 2+9.",
            "r1c2 can only be 4, 5, 6 or 7, which rules out 3+8.",
            "No combination that is left has 1, 2, 3 or 8, so remove 1, 2, 3 and 8 from r1c1.",
            "Putting 6 in r1c2 would leave 5 for r1c1, which it cannot take, so remove 6 from r1c2.",
        ]
    );
}

#[test]
fn a_sum_is_built_up_from_its_houses_and_cages() {
    let position = board(&["20 r1c1 r1c2 r1c3 r1c4", "18 r1c5 r1c6 r1c7 r1c8"]);
    assert_eq!(
        beats(&position, &findings("innies", &position)[0]),
        [
            "By the rule of 45, row 1 adds to 45.",
            "These two cages lie inside, and make 20 + 18 = 38.",
            "That leaves 45 − 38 for what is left inside, the innies: r1c9\u{a0}=\u{a0}7.",
            "So r1c9 is 7.",
        ]
    );
}

#[test]
fn outies_that_do_not_see_each_other_may_repeat_a_digit() {
    let apart = board(&["20 r5c1 r5c2 r5c3 r5c4 r4c1", "27 r5c5 r5c6 r5c7 r5c8 r5c9 r6c9"]);
    assert_eq!(results("outies", &apart), ["r4c1,r6c9<>23456789"]);
    let in_sight = board(&["20 r5c1 r5c2 r5c3 r5c4 r4c1", "29 r5c5 r5c6 r5c7 r5c8 r5c9 r4c9"]);
    assert_eq!(results("outies", &in_sight), ["r4c19<>2456789, r4c2345678<>13"]);
}

#[test]
fn a_digit_is_required_only_if_every_combination_has_it() {
    let removed = |cage| {
        findings("required-digit", &tidied(&[cage]))
            .first()
            .map(|it| it.removed().digits().to_string())
    };
    assert_eq!(
        [removed("8 r1c1 r1c2 r1c3"), removed("9 r1c1 r1c2 r1c3")],
        [Some("1".into()), None]
    );
}

#[test]
fn cages_clash_only_where_they_see_each_other() {
    assert!(
        results("clashing-combination", &tidied(&["5 r1c1 r1c2", "7 r1c5 r1c6"]))
            .contains(&"r1c56<>34".into())
    );
    assert!(results("clashing-combination", &tidied(&["5 r1c1 r1c2", "7 r2c5 r2c6"])).is_empty());
}

#[test]
fn a_killer_pair_needs_both_cages_to_need_one() {
    let pair = |other| results("killer-pair", &tidied(&["14 r1c1 r1c2", other]));
    assert!(pair("15 r1c5 r1c6").iter().any(|result| result.starts_with("r1c34789<>")));
    assert!(pair("12 r1c5 r1c6").is_empty());
}
