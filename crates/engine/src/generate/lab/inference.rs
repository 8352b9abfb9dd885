//! Confidence intervals and tests. Nothing here knows Sudoku.

use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, Discrete, Normal};

/// The chance that an interval misses the true value.
pub const MISS: f64 = 0.05;

/// With fewer successes than this expected, the normal curve is too rough.
const FEW: f64 = 200.0;

/// The standard errors on each side of an interval that misses with this chance.
pub fn reach(miss: f64) -> f64 {
    Normal::standard().inverse_cdf(1.0 - miss / 2.0)
}

/// The chance of being this many standard errors out, or more, on either side.
pub fn normal_test(errors: f64) -> f64 {
    2.0 * Normal::standard().sf(errors.abs())
}

/// A confidence interval.
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub fn around(middle: f64, half_width: f64) -> Self {
        Self { low: middle - half_width, high: middle + half_width }
    }
}

/// Wilson's interval for a share, which stays sound when there are few successes or none.
pub fn share_interval(successes: u64, trials: u64) -> Interval {
    let k = successes as f64;
    let n = trials as f64;
    let z = reach(MISS);
    let middle = k + z * z / 2.0;
    let half = z * (k * (n - k) / n + z * z / 4.0).sqrt();
    let scale = n + z * z;
    Interval { low: ((middle - half) / scale).max(0.0), high: ((middle + half) / scale).min(1.0) }
}

pub fn binomial(trials: u64, chance: f64, successes: u64) -> f64 {
    Binomial::new(chance, trials).map_or(0.0, |law| law.pmf(successes))
}

/// Two-sided. It is exact, the chance of all counts no likelier than this one, when few are
/// expected.
pub fn binomial_test(successes: u64, trials: u64, chance: f64) -> f64 {
    let expected = trials as f64 * chance;
    if expected >= FEW {
        return normal_test((successes as f64 - expected) / (expected * (1.0 - chance)).sqrt());
    }
    let seen = binomial(trials, chance, successes) * (1.0 + 1e-6);
    // Counts beyond these have no chance to speak of.
    let chances = (0..=trials.min(4 * FEW as u64)).map(|count| binomial(trials, chance, count));
    chances.filter(|&other| other <= seen).sum::<f64>().min(1.0)
}

/// Pearson's test of shares against a law with one fitted parameter. Neighbouring classes are
/// pooled until each expects five samples.
pub fn fit_test(seen: &[f64], fitted: &[f64], samples: u64) -> f64 {
    struct Class {
        seen: f64,
        expected: f64,
    }

    let mut classes = Vec::<Class>::new();
    let n = samples as f64;
    let mut still_expected = n;
    for (seen, fitted) in seen.iter().zip(fitted) {
        match classes.last_mut() {
            Some(last) if last.expected < 5.0 || still_expected < 5.0 => {
                last.seen += n * seen;
                last.expected += n * fitted;
            }
            _ => classes.push(Class { seen: n * seen, expected: n * fitted }),
        }
        still_expected -= n * fitted;
    }
    let statistic =
        classes.iter().map(|Class { seen, expected }| (seen - expected).powi(2) / expected).sum();
    ChiSquared::new(classes.len() as f64 - 2.0).map_or(1.0, |law| law.sf(statistic))
}

/// Holm's correction for making several tests. It holds however they depend on each other.
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let scaled = |p: f64| p * p_values.iter().filter(|&&other| other >= p).count() as f64;
    let adjusted = |&p: &f64| {
        let up_to_this = p_values.iter().copied().filter(|&other| other <= p);
        up_to_this.map(scaled).fold(0.0, f64::max).min(1.0)
    };
    p_values.iter().map(adjusted).collect()
}

/// A p-value as people write it: `p = 0.32`.
pub fn p_text(p: f64) -> String {
    match p {
        ..1e-12 => "p < 1e-12".into(),
        ..0.001 => format!("p = {p:.0e}"),
        ..0.1 => format!("p = {p:.3}"),
        _ => format!("p = {p:.2}"),
    }
}
