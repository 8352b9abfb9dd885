use crate::techniques::{Difficulty, difficulty};
use crate::testing::{beats, confined, findings, results};

const SILENT: [&str; 0] = [];

fn assert_finds(id: &str, limits: &str, result: &str) {
    let results = results(id, &confined(limits));
    assert!(results.iter().any(|found| found == result), "{id}: {results:?}");
}

#[test]
fn a_remote_pair_needs_an_even_number_of_twins() {
    let four = confined("r1c1 12, r1c5 12, r3c6 12, r7c6 12");
    assert_eq!(results("remote-pair", &four), ["r1c6,r7c1<>12"]);
    assert_eq!(results("remote-pair", &confined("r1c1 12, r1c5 12, r5c5 12")), SILENT);
    assert_eq!(results("remote-pair", &confined("r1c1 12, r1c5 12, r5c5 23, r5c9 13")), SILENT);
}

#[test]
fn an_x_chain_is_told_one_inference_at_a_time() {
    let position = confined("1r1 r1c1 r1c4, 1r4 r4c4 r4c7, 1r7 r7c7 r7c2");
    let steps = findings("x-chain", &position);
    assert_eq!(results("x-chain", &position), ["r89c1,r23c2<>1"]);
    assert_eq!(difficulty(&steps[0]), Some(Difficulty(66)));
    let beats = beats(&position, &steps[0]);
    assert_eq!(beats.len(), 8);
    assert_eq!(beats[3], "Then r4c7 is 1, because row 4 has no other place for it.");
}

#[test]
fn an_xy_chain_must_end_on_the_digit_it_started_with() {
    let chain = confined("r1c1 12, r1c5 23, r5c5 34, r5c9 14");
    assert_eq!(results("xy-chain", &chain), ["r1c9,r5c1<>1"]);
    assert_eq!(results("xy-chain", &confined("r1c1 12, r1c5 23, r5c5 34, r5c9 45")), SILENT);
}

#[test]
fn an_aic_may_end_on_another_digit_or_where_it_started() {
    assert_finds("aic", "1c1 r1c1 r5c1, r5c5 12, 2r9 r9c5 r9c9, 3c9 r9c9 r1c9", "r1c1<>3, r1c9<>1");
    assert_finds("aic", "1r1 r1c1 r1c5, 2c5 r1c5 r5c5, 3r5 r5c5 r5c1, 1c1 r1c1 r5c1", "r1c1=1");
}

#[test]
fn a_loop_removes_along_each_weak_link() {
    let closed = "1r1 r1c1 r1c5, 2c5 r1c5 r5c5, r5c1 12";
    assert_eq!(findings("aic-loop", &confined(closed)).len(), 1);
    let gone = findings("aic-loop", &confined(closed))[0].removed();
    assert_eq!((gone.len(), gone.digits().len()), (21, 9));
}

#[test]
fn a_group_or_a_set_can_be_a_node() {
    assert_finds("grouped-aic", "1r1 r1c1 r1c2 r1c5, 1r5 r5c5 r5c3", "r23c3<>1");
    assert_finds("grouped-aic", "r1c1 13, r1c2 23, 2r5 r5c2 r5c5, r9c5 12", "r1c5,r9c1<>1");
    let ring = confined("1r1 r1c1 r1c2 r1c5, 1c3 r2c3 r5c3, 1b5 r5c4 r4c5");
    assert_eq!(findings("grouped-aic-loop", &ring).len(), 1);
}

#[test]
fn no_chain_is_found_where_a_strong_link_has_a_third_option() {
    for (id, near_miss) in [
        ("x-chain", "1r1 r1c1 r1c4, 1r4 r4c4 r4c7 r4c9, 1r7 r7c7 r7c2"),
        ("aic", "1r1 r1c1 r1c5, 2c5 r1c5 r5c5, r5c1 123"),
        ("aic-loop", "1r1 r1c1 r1c5, 2c5 r1c5 r5c5, r5c1 123"),
        ("grouped-aic", "1r1 r1c1 r1c2 r1c5 r1c9, 1r5 r5c5 r5c3"),
        ("grouped-aic-loop", "1r1 r1c1 r1c2 r1c5 r1c9, 1c3 r2c3 r5c3, 1b5 r5c4 r4c5"),
    ] {
        assert_eq!(results(id, &confined(near_miss)), SILENT, "{id}");
    }
}

#[test]
fn a_plain_chain_is_not_called_grouped() {
    let plain = confined("1r1 r1c1 r1c5, 2c5 r1c5 r5c5, r5c1 12");
    assert_eq!(results("grouped-aic", &plain), SILENT);
    assert_eq!(results("grouped-aic-loop", &plain), SILENT);
}
