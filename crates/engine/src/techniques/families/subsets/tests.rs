use crate::testing::{JAGGED, beats, candidates, cells, confined, findings, position, results};

#[test]
fn a_triple_in_a_line_and_a_box_is_one_pattern_with_the_removals_of_both() {
    let position = position(JAGGED);
    let mut steps = findings("jagged-triple", &position);
    steps.retain(|step| step.premise_cells() == cells("r4c4 r4c5 r4c6"));
    assert_eq!(steps.len(), 1);
    assert_eq!(steps[0].removed(), candidates("4r4c2 7r4c2 4r4c3 7r4c3 4r5c4"));
    let beats = beats(&position, &steps[0]);
    assert!(beats[1].contains("r4c4 is 1 or 4; r4c5 is 4 or 7; r4c6 is 1 or 7"), "{beats:?}");
}

#[test]
fn equal_and_unequal_triples_are_told_apart() {
    let equal = confined("r1c1 123, r1c4 123, r1c7 123");
    let unequal = confined("r1c1 12, r1c4 123, r1c7 123");
    assert_eq!(results("naked-triple", &equal), ["r1c235689<>123"]);
    assert_eq!(results("jagged-triple", &unequal), ["r1c235689<>123"]);
    assert_eq!(results("jagged-triple", &equal), [""; 0]);
    assert_eq!(results("naked-triple", &unequal), [""; 0]);
}

#[test]
fn a_subset_that_contains_a_smaller_one_comes_last() {
    let position = confined("r1c1 12, r1c4 12, r1c7 123, r9c2 45, r9c5 56, r9c8 46");
    assert_eq!(results("jagged-triple", &position), ["r9c134679<>456", "r1c235689<>123"]);
}

#[test]
fn no_subset_is_found_with_one_option_too_many() {
    for (id, near_miss) in [
        ("naked-pair", "r1c1 12, r1c4 13"),
        ("jagged-triple", "r1c1 12, r1c4 23, r1c7 14"),
        ("naked-quad", "r1c1 12, r1c4 23, r1c7 34, r1c9 15"),
        ("hidden-pair", "1r1 r1c1 r1c4, 2r1 r1c1 r1c5"),
        ("hidden-triple", "1r1 r1c1 r1c4, 2r1 r1c4 r1c7, 3r1 r1c7 r1c2"),
        ("hidden-quad", "1r1 r1c1 r1c4, 2r1 r1c4 r1c7, 3r1 r1c7 r1c2, 4r1 r1c2 r1c9"),
    ] {
        assert_eq!(results(id, &confined(near_miss)), [""; 0], "{id}");
    }
}
