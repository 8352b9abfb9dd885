//! The statistics, against cases worked by hand and values from tables.

use super::inference::*;
use super::*;
use crate::board::Digit;

#[track_caller]
fn assert_near(value: f64, expected: f64, within: f64) {
    assert!((value - expected).abs() <= within, "{value} is not {expected}");
}

fn tally_of(digit: impl Fn(usize, usize) -> usize) -> Tally {
    let mut tally = Tally::new(Source::Uniform);
    tally.add(&std::array::from_fn(|index| Digit::from_index(digit(index / 9, index % 9))));
    tally
}

#[test]
fn a_patterned_grid_is_counted_as_by_hand() {
    // Its rows are 123456789, 456789123, 789123456, 234567891 and so on.
    let tally = tally_of(|row, column| (3 * row + row / 3 + column) % 9);
    assert_eq!((tally.pure_counts(), tally.lines_in_order()), ([1; 6], [1, 0]));
    // The diagonal reads 159594948.
    assert_eq!(tally.diagonal_shares()[5], 1.0);
    assert_eq!(tally.cell_means()[9], 4.0);
}

#[test]
fn entropy_is_that_of_the_singular_values() {
    assert_near(tally_of(|_, _| 4).mean_entropy(), 0.0, 1e-6);
    // Ones, with twos on the diagonal: the singular values are 10 and eight times 1.
    let expected = 18f64.ln() - 10.0 / 18.0 * 10f64.ln();
    assert_near(tally_of(|row, column| usize::from(row == column)).mean_entropy(), expected, 1e-6);
}

#[test]
fn tests_and_intervals_give_the_textbook_values() {
    assert_near(normal_test(-1.959_964), 0.05, 1e-6);
    assert_near(binomial_test(9, 10, 0.5), 22.0 / 1024.0, 1e-9);
    assert_near(binomial_test(5100, 10_000, 0.5), 0.0455, 1e-4);
    assert_near(share_interval(0, 10).high, 0.2775, 1e-4);
    assert_near(share_interval(50, 100).low, 0.4038, 1e-4);
    // The statistic is 2 on one degree of freedom.
    assert_near(fit_test(&[0.3, 0.5, 0.2], &[0.25, 0.5, 0.25], 100), 0.1573, 1e-4);
    for (adjusted, expected) in holm(&[0.01, 0.04, 0.03]).into_iter().zip([0.03, 0.06, 0.06]) {
        assert_near(adjusted, expected, 1e-12);
    }
}

#[test]
fn batches_add_up_to_the_same_lab_and_a_cancelled_one_adds_nothing() {
    let mut whole = Lab::new(4);
    let mut parts = Lab::new(4);
    let control = Control::default();
    whole.grow(150, &control);
    for batch in [0, 1, 49, 100] {
        parts.grow(batch, &control);
        assert!(!parts.csv().contains("NaN"));
    }
    control.cancel();
    parts.grow(u64::MAX, &control);
    assert_eq!(whole, parts);
}

#[test]
fn the_bands_tell_the_samplers_apart_and_the_diagonal_does_not() {
    let mut lab = Lab::new(1);
    lab.grow(4000, &Control::default());
    let differing = |source: Source| {
        let findings = lab.tally(source).findings().into_iter();
        findings.filter(|found| found.differs()).map(|found| found.statistic).collect::<Vec<_>>()
    };
    assert!(differing(Source::Uniform).is_empty());
    assert_eq!(differing(Source::RowWise), ["Pure top band", "Pure middle band"]);
    assert!(
        lab.tally(Source::RowWise).verdict().starts_with("The row-wise sampler is not uniform")
    );
    assert_near(lab.tally(Source::Digits).mean_entropy(), 1.646, 0.005);
    assert_near(lab.tally(Source::RowWise).pure_counts()[0] as f64 / 4000.0, 0.100, 0.015);
}
