use crate::testing::{candidates, confined, findings, results};

const SILENT: [&str; 0] = [];

/// Each technique with a pattern, a candidate that it removes, and a cell that spoils it when
/// given another digit.
const PATTERNS: [(&str, &str, &str, &str); 7] = [
    ("als-xz", "r1c1 12, r5c1 234, r5c5 13, r5c9 34", "1r1c5", "r5c9 34"),
    ("als-xy-wing", "r1c1 15, r1c2 25, r5c1 13, r9c2 24, r9c5 34", "3r5c5", "r1c2 25"),
    ("als-chain", "r1c1 12, r1c5 23, r5c5 35, r6c5 45, r6c9 14", "1r1c9", "r5c5 35"),
    ("death-blossom", "r5c5 123, r5c4 14, r1c5 24, r9c5 35, r2c5 45", "4r3c4", "r5c5 123"),
    ("sue-de-coq", "r1c1 1234, r1c2 1234, r1c7 12, r2c3 34", "1r1c9 3r3c1", "r1c7 12"),
    ("aligned-exclusion", "r1c1 123, r1c2 145, r1c7 14, r2c3 15", "1r1c1", "r1c7 14"),
    (
        "aligned-exclusion",
        "r1c1 18, r1c2 23, r1c3 45, r1c5 124, r1c8 125, r2c1 13",
        "1r1c1",
        "r1c8 125",
    ),
];

#[test]
fn each_pattern_is_found_but_not_with_one_digit_more() {
    for (id, limits, removed, spoiled) in PATTERNS {
        let removes = |limits: &str| {
            let steps = findings(id, &confined(limits));
            steps.iter().any(|step| candidates(removed).is_subset(&step.removed()))
        };
        assert!(removes(limits), "{id}");
        assert!(!removes(&limits.replace(spoiled, &format!("{spoiled}9"))), "{id}");
    }
}

#[test]
fn two_links_lock_both_sets() {
    let steps = findings("als-xz", &confined("r1c1 13, r1c5 23, r5c1 14, r5c5 24"));
    let removed = candidates("1r9c1 2r9c5 3r1c9 4r5c9");
    assert!(steps.iter().any(|step| removed.is_subset(&step.removed())));
}

#[test]
fn sets_that_are_not_linked_remove_nothing() {
    let apart = confined("r1c1 12, r5c4 13, r5c5 23, r9c9 12");
    for id in ["als-xz", "als-xy-wing", "als-chain", "death-blossom", "sue-de-coq"] {
        assert_eq!(results(id, &apart), SILENT, "{id}");
    }
}
