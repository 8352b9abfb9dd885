//! What a tally says about its sampler.

use super::inference::{
    Interval, MISS, binomial, binomial_test, fit_test, holm, normal_test, p_text, reach,
    share_interval,
};
use super::tally::Moments;
use super::{Source, Tally};
use crate::explain::words::{and, counted};

pub const GRIDS: u128 = 6_670_903_752_021_072_936_960;
/// Counted from the uniform sampler's tables by a test there.
pub const GRIDS_WITH_PURE_TOP_BAND: u128 = 239_832_890_061_603_471_360;
/// The exact chance that a given band or stack of a uniform grid is pure.
pub const PURE_SHARE: f64 = GRIDS_WITH_PURE_TOP_BAND as f64 / GRIDS as f64;
/// The exact chance that some row reads 1 to 9: each does in one grid of 9!, and no two at once.
pub const LINE_IN_ORDER: f64 = 1.0 / 40_320.0;

pub const CHUTES: [&str; 6] =
    ["top band", "middle band", "bottom band", "left stack", "middle stack", "right stack"];

/// A corrected p-value below this counts as a difference.
const SIGNIFICANCE: f64 = 0.01;
/// The tests of means lean on the normal curve, which takes about this many samples.
const FEWEST_SAMPLES: u64 = 100;

/// A mean over uniform grids that has no known exact value. Another program measured it.
struct Measured {
    mean: f64,
    /// The last decimal place given.
    rounded_to: f64,
}

const MEASURED_GRIDS: f64 = 400_000.0;
const ENTROPY: Measured = Measured { mean: 1.7331, rounded_to: 1e-4 };
const DIAGONAL: Measured = Measured { mean: 6.334, rounded_to: 1e-3 };

/// One statistic, tested against what a uniform sampler gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub statistic: String,
    pub estimate: f64,
    /// The ends of the 95% confidence interval.
    pub low: f64,
    pub high: f64,
    pub expected: f64,
    /// Whether `expected` is derived, not measured.
    pub is_exact: bool,
    pub p_value: f64,
    /// Corrected for all the tests made of the same tally.
    pub adjusted_p_value: f64,
    /// The decimal places worth showing.
    pub decimals: usize,
}

impl Finding {
    pub fn differs(&self) -> bool {
        self.adjusted_p_value < SIGNIFICANCE
    }

    /// The estimate and its interval, as `0.0357 (0.0349 to 0.0365)`.
    pub fn estimate_text(&self) -> String {
        let Self { estimate, low, high, decimals, .. } = *self;
        format!("{estimate:.decimals$} ({low:.decimals$} to {high:.decimals$})")
    }

    pub fn verdict(&self) -> String {
        let p = p_text(self.adjusted_p_value);
        if !self.differs() {
            format!("This is in keeping with uniform grids ({p}).")
        } else if self.estimate > self.expected {
            format!("This is too high for uniform grids ({p}).")
        } else {
            format!("This is too low for uniform grids ({p}).")
        }
    }
}

/// The likeliest binomial law for the number of distinct digits among the diagonal's nine cells.
#[derive(Clone, Debug, PartialEq)]
pub struct BinomialFit {
    /// The chance of success in each of the nine trials.
    pub chance: f64,
    /// The shares that the law gives to 0 to 9 distinct digits.
    pub shares: [f64; 10],
    /// This says nothing of the sampler, since uniform grids do not follow the law either.
    pub p_value: f64,
}

impl Tally {
    /// In order: entropy, diagonal, row and column reading 1 to 9, cell means, then the six
    /// [`CHUTES`]. Independent digits have only the first, and a tiny sample has none.
    pub fn findings(&self) -> Vec<Finding> {
        if self.count() < FEWEST_SAMPLES {
            return Vec::new();
        }
        let mut findings = vec![self.mean("Mean entropy", self.entropy_moments(), &ENTROPY)];
        if self.source() != Source::Digits {
            findings.push(self.mean(
                "Distinct on the diagonal",
                self.diagonal_moments(),
                &DIAGONAL,
            ));
            for (line, count) in ["row", "column"].into_iter().zip(self.lines_in_order()) {
                findings.push(self.share(
                    format!("A {line} reads 1 to 9"),
                    count,
                    LINE_IN_ORDER,
                    6,
                ));
            }
            findings.push(self.furthest_cell());
            // The chutes of one grid depend on each other, so each is tested alone, across grids.
            for (chute, count) in CHUTES.into_iter().zip(self.pure_counts()) {
                findings.push(self.share(format!("Pure {chute}"), count, PURE_SHARE, 4));
            }
        }
        let p_values: Vec<_> = findings.iter().map(|finding| finding.p_value).collect();
        for (finding, adjusted) in findings.iter_mut().zip(holm(&p_values)) {
            finding.adjusted_p_value = adjusted;
        }
        findings
    }

    /// The answer to "is it uniform?", in a sentence.
    pub fn verdict(&self) -> String {
        let findings = self.findings();
        let name = self.source().name().to_lowercase();
        let Some(least) = findings.iter().map(|found| found.adjusted_p_value).reduce(f64::min)
        else {
            return format!("It takes at least {FEWEST_SAMPLES} grids to judge.");
        };
        let p = p_text(least);
        let grids = counted(self.count() as usize, "grid");
        let differing = findings.iter().filter(|finding| finding.differs());
        let differing: Vec<_> = differing.map(|finding| finding.statistic.to_lowercase()).collect();
        match (self.source(), &differing[..]) {
            (Source::Digits, []) => {
                format!("Their entropy cannot be told from that of grids ({p}).")
            }
            (Source::Digits, _) => {
                format!("Independent digits differ from grids in entropy ({p}).")
            }
            (_, []) => format!("In {grids}, the {name} sampler shows no sign of bias ({p})."),
            _ => format!("The {name} sampler is not uniform ({p}): see {}.", and(differing)),
        }
    }

    pub fn binomial_fit(&self) -> BinomialFit {
        let chance = (self.diagonal_moments().mean / 9.0).min(1.0);
        let shares = std::array::from_fn(|count| binomial(9, chance, count as u64));
        let p_value = fit_test(&self.diagonal_shares(), &shares, self.count());
        BinomialFit { chance, shares, p_value }
    }

    fn diagonal_moments(&self) -> Moments {
        let shares = self.diagonal_shares();
        let moment =
            |power| (0..).zip(shares).map(|(k, share)| f64::from(k).powi(power) * share).sum();
        Moments { mean: moment(1), mean_square: moment(2) }
    }

    /// A two-sample test, since the measured mean has an error of its own.
    fn mean(&self, statistic: &str, moments: Moments, known: &Measured) -> Finding {
        let Moments { mean, mean_square } = moments;
        let n = self.count() as f64;
        let variance = (mean_square - mean * mean).max(0.0) * n / (n - 1.0);
        let of_known = variance / MEASURED_GRIDS + known.rounded_to.powi(2) / 12.0;
        let p_value = normal_test((mean - known.mean) / (variance / n + of_known).sqrt());
        let half = reach(MISS) * (variance / n).sqrt();
        let found =
            Finding::new(statistic, mean, Interval::around(mean, half), known.mean, p_value);
        Finding { is_exact: false, ..found }
    }

    fn share(&self, statistic: String, count: u64, expected: f64, decimals: usize) -> Finding {
        let n = self.count();
        let interval = share_interval(count, self.count());
        let p_value = binomial_test(count, n, expected);
        let found = Finding::new(&statistic, count as f64 / n as f64, interval, expected, p_value);
        Finding { decimals, ..found }
    }

    /// Being the worst of 81 is paid for in both the interval and the test.
    fn furthest_cell(&self) -> Finding {
        let further = |a: f64, b: f64| if (b - 5.0).abs() > (a - 5.0).abs() { b } else { a };
        let mean = self.cell_means().into_iter().fold(5.0, further);
        // A uniform digit has variance (9 x 9 - 1) / 12.
        let error = (80.0 / 12.0 / self.count() as f64).sqrt();
        let half = reach(MISS / 81.0) * error;
        let p_value = (81.0 * normal_test((mean - 5.0) / error)).min(1.0);
        Finding::new("Cell mean furthest from 5", mean, Interval::around(mean, half), 5.0, p_value)
    }
}

impl Finding {
    fn new(
        name: &str,
        estimate: f64,
        Interval { low, high }: Interval,
        expected: f64,
        p_value: f64,
    ) -> Self {
        Self {
            statistic: name.into(),
            estimate,
            low,
            high,
            expected,
            is_exact: true,
            p_value,
            adjusted_p_value: p_value,
            decimals: 4,
        }
    }
}
