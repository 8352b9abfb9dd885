//! Samples grids and tests whether their sampler is uniform.

mod entropy;
mod findings;
mod inference;
mod tally;
#[cfg(test)]
mod tests;

pub use findings::{CHUTES, Finding, LINE_IN_ORDER, PURE_SHARE};
#[cfg(test)]
pub use findings::{GRIDS, GRIDS_WITH_PURE_TOP_BAND};
pub use inference::p_text;
pub use tally::{Source, Tally};

use crate::techniques::Control;

/// A growing sample from every source. Clone it to show it while it grows on another thread.
#[derive(Clone, Debug, PartialEq)]
pub struct Lab {
    seed: u64,
    tallies: [Tally; 3],
}

impl Lab {
    pub fn new(seed: u64) -> Self {
        Self { seed, tallies: Source::ALL.map(Tally::new) }
    }

    /// How many have been drawn from each source.
    pub fn count(&self) -> u64 {
        self.tallies[0].count()
    }

    pub fn tally(&self, source: impl Into<Source>) -> &Tally {
        &self.tallies[source.into() as usize]
    }

    /// Draws `batch` more from each source, on all cores. The result depends on the seed and the
    /// total alone. A batch that is cancelled adds nothing.
    pub fn grow(&mut self, batch: u64, control: &Control) {
        let indices = self.count()..self.count().saturating_add(batch);
        let more =
            Source::ALL.map(|source| Tally::sample(source, self.seed, indices.clone(), control));
        if !control.is_cancelled() {
            for (tally, more) in self.tallies.iter_mut().zip(&more) {
                tally.merge(more);
            }
        }
    }

    /// Every finding, then the data of the plots, as one table.
    pub fn csv(&self) -> String {
        let mut text = String::from(
            "source,samples,statistic,estimate,low,high,expected,p_value,adjusted_p_value,verdict\n",
        );
        for tally in &self.tallies {
            let lead = format!("{},{}", tally.source().name(), tally.count());
            for found in tally.findings() {
                let statistic = &found.statistic;
                let verdict = found.verdict();
                text += &format!(
                    "{lead},\"{statistic}\",{:.8},{:.8},{:.8},{:.8},{:.3e},{:.3e},\"{verdict}\"\n",
                    found.estimate,
                    found.low,
                    found.high,
                    found.expected,
                    found.p_value,
                    found.adjusted_p_value,
                );
            }
            for (name, value) in plotted(tally) {
                text += &format!("{lead},{name},{value:.8},,,,,,\n");
            }
        }
        text
    }
}

fn plotted(tally: &Tally) -> Vec<(String, f64)> {
    let bins = tally.entropy_histogram().filter(|&(_, share)| share > 0.0);
    let mut rows: Vec<_> = bins
        .map(|(middle, share)| (format!("Share with entropy near {middle:.3}"), share))
        .collect();
    if tally.source() != Source::Digits {
        let by_count =
            [("Share", tally.diagonal_shares()), ("Binomial fit", tally.binomial_fit().shares)];
        for (name, shares) in by_count {
            let named =
                |count| (format!("{name} with {count} distinct on the diagonal"), shares[count]);
            rows.extend((0..=9).map(named));
        }
        let cells = crate::board::Cell::all().zip(tally.cell_means());
        rows.extend(cells.map(|(cell, mean)| (format!("Mean digit in {cell}"), mean)));
    }
    rows
}
