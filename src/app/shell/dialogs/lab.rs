//! The lab: is this generator uniform? The two samplers side by side, as their samples grow.

use egui::{Color32, ScrollArea, Ui};
use egui_plot::{Bar, BarChart, HLine, Line, Plot, PlotUi};
use engine::explain::Role;
use engine::generate::fresh_seed;
use engine::generate::lab::{
    CHUTES, Finding, LINE_IN_ORDER, Lab, PURE_SHARE, Source, Tally, p_text,
};

use crate::app::document::job::{Job, poll};
use crate::app::views::palette::role_colour;
use crate::app::views::{Action, View};
use crate::app::widgets::{Button, focus_by_default, notice, quiet, still_plot, title};

const BATCH: u64 = 4_000;
/// It pauses at each multiple of this, so that a lab left open does not run for ever.
const ROUND: u64 = 1_000_000;

#[derive(Default)]
pub struct LabView {
    lab: Option<Lab>,
    /// The findings of each of the two samplers.
    findings: [Vec<Finding>; 2],
    pub(super) job: Option<Job<Lab>>,
}

struct LabSection {
    heading: &'static str,
    about: &'static str,
    /// Which of a tally's findings it is about.
    findings: std::ops::Range<usize>,
    plot: fn(&mut Ui, Plot, &Lab, &Tally, Inks),
}

#[derive(Clone, Copy)]
struct Inks {
    sample: Color32,
    reference: Color32,
}

const INTRODUCTION: &str = "A uniform sampler gives each of the 6.67 sextillion grids the same \
    chance. This draws grids from ours and from the row-wise generator of Newton and DeSalvo, and \
    tests both.";

const SAMPLERS: [Source; 2] = [Source::Uniform, Source::RowWise];

const SECTIONS: [LabSection; 5] = [
    LabSection {
        heading: "Pure bands and stacks",
        about: "A band is pure when its boxes use the same three row triples. The line is a uniform sampler's share. This is the test that tells the two apart.",
        findings: 5..11,
        plot: |ui, plot, _, tally, inks| {
            let shares = tally.pure_counts().map(|count| count as f64 / tally.count() as f64);
            draw(ui, named(plot, &CHUTES).include_y(0.11), |plot| {
                against(plot, &shares, PURE_SHARE, inks)
            });
        },
    },
    LabSection {
        heading: "Entropy of the singular values",
        about: "The bars are the sampler's grids. The line is matrices of independent random digits, which are less even.",
        findings: 0..1,
        plot: |ui, plot, lab, tally, inks| {
            let bars =
                tally.entropy_histogram().filter(|&(_, share)| share > 0.0).map(|(x, share)| {
                    Bar::new(x, share).width(Tally::ENTROPY_BIN_WIDTH).fill(inks.sample)
                });
            let random = lab
                .tally(Source::Digits)
                .entropy_histogram()
                .filter(|&(x, _)| (1.35..1.9).contains(&x))
                .map(|(x, share)| [x, share]);
            draw(ui, plot, |plot| {
                plot.bar_chart(BarChart::new("Grids", bars.collect()));
                plot.line(
                    Line::new("Random digits", random.collect::<Vec<_>>())
                        .color(inks.reference)
                        .width(2.0),
                );
            });
        },
    },
    LabSection {
        heading: "Distinct digits on the diagonal",
        about: "The line is the best binomial fit. Neither sampler follows that law, so the fit says nothing of uniformity.",
        findings: 1..2,
        plot: |ui, plot, _, tally, inks| {
            let fit: Vec<_> = tally
                .binomial_fit()
                .shares
                .into_iter()
                .zip(0u8..)
                .map(|(share, x)| [x.into(), share])
                .collect();
            draw(ui, named(plot, &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]), |plot| {
                plot.bar_chart(bars(&tally.diagonal_shares(), inks));
                plot.line(Line::new("Binomial fit", fit).color(inks.reference).width(2.0));
            });
        },
    },
    LabSection {
        heading: "A row or a column that reads 1 to 9",
        about: "In a million grids. The line is 1/8!, about 25.",
        findings: 2..4,
        plot: |ui, plot, _, tally, inks| {
            let rates =
                tally.lines_in_order().map(|count| 1e6 * count as f64 / tally.count() as f64);
            draw(ui, named(plot, &["Row", "Column"]), |plot| {
                against(plot, &rates, 1e6 * LINE_IN_ORDER, inks)
            });
        },
    },
    LabSection {
        heading: "Mean digit of each cell",
        about: "The 81 cells in reading order, as their distance from 5. It looks fine for both samplers, and so proves nothing.",
        findings: 4..5,
        plot: |ui, plot, _, tally, inks| {
            let offsets = tally.cell_means().map(|mean| mean - 5.0);
            draw(ui, plot.include_y(-0.1).include_y(0.1), |plot| {
                against(plot, &offsets, 0.0, inks)
            });
        },
    },
];

fn draw<'a>(ui: &mut Ui, plot: Plot<'a>, contents: impl FnOnce(&mut PlotUi<'a>) + 'a) {
    plot.show(ui, contents).response.accessible_name("Plot");
}

fn bars(values: &[f64], inks: Inks) -> BarChart {
    BarChart::new(
        "Sample",
        values
            .iter()
            .zip(0u8..)
            .map(|(&value, x)| Bar::new(x.into(), value).width(0.7).fill(inks.sample))
            .collect(),
    )
}

fn against(plot: &mut PlotUi, values: &[f64], expected: f64, inks: Inks) {
    plot.bar_chart(bars(values, inks));
    plot.hline(HLine::new("Uniform", expected).color(inks.reference).width(2.0));
}

/// Puts the first word of a name under each bar.
fn named<'a>(plot: Plot<'a>, names: &'static [&'static str]) -> Plot<'a> {
    let marks = |_| {
        (0..names.len())
            .map(|index| egui_plot::GridMark { value: index as f64, step_size: 100.0 })
            .collect()
    };
    plot.x_grid_spacer(marks).x_axis_formatter(|mark, _| {
        names
            .get(mark.value as usize)
            .map_or("", |name| name.split(' ').next().unwrap_or(name))
            .into()
    })
}

impl LabView {
    pub fn results(&self) -> Option<&Lab> {
        self.lab.as_ref().filter(|lab| lab.count() > 0)
    }

    fn start(&mut self, ctx: &egui::Context) {
        let mut lab = self.lab.clone().unwrap_or_else(|| Lab::new(fresh_seed()));
        self.job = Some(Job::spawn(ctx, move |worker| {
            let pause_at = (lab.count() / ROUND + 1) * ROUND;
            while lab.count() < pause_at && !worker.control.is_cancelled() {
                lab.grow(BATCH, &worker.control);
                worker.send(lab.clone());
            }
        }));
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        if let Some(lab) = std::iter::from_fn(|| poll(&mut self.job)).last() {
            self.findings = SAMPLERS.map(|source| lab.tally(source).findings());
            self.lab = Some(lab);
        }
        let count = self.lab.as_ref().map_or(0, Lab::count);
        ui.horizontal(|ui| {
            if self.job.is_some() {
                if ui.add(Button::new("Pause")).clicked() {
                    self.job = None;
                }
            } else {
                let label = if count == 0 { "Start sampling" } else { "Sample more" };
                let start = ui.add(Button::new(label).primary());
                focus_by_default(ui, &start);
                if start.clicked() {
                    self.start(ui.ctx());
                }
            }
            if ui.add_enabled(count > 0, Button::new("Start over")).clicked() {
                *self = Self::default();
            }
            view.action(ui, Action::SaveLabResults, |it| it);
            let about = format!(
                "{count} grids each. 95% intervals; p-values corrected for multiple tests."
            );
            ui.add(egui::Label::new(quiet(about)).truncate());
        });
        let height = ui.ctx().content_rect().height().max(260.0) - 200.0;
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        area.auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 12.0);
            match &self.lab {
                Some(lab) if count > 0 => self.sections(ui, lab),
                _ => {
                    ui.label(INTRODUCTION);
                }
            }
        });
    }

    fn sections(&self, ui: &mut Ui, lab: &Lab) {
        let ink = |role| role_colour(ui, role);
        let inks = Inks { sample: ink(Role::Pattern), reference: ink(Role::Cause) };
        let fine = ink(Role::Placed);
        let fault = ink(Role::Removed);
        ui.columns(2, |columns| {
            for ((ui, source), findings) in columns.iter_mut().zip(SAMPLERS).zip(&self.findings) {
                ui.label(title(format!("{} sampler", source.name())));
                let tint = if findings.iter().any(Finding::differs) { fault } else { fine };
                notice(ui, tint, |ui| {
                    ui.label(lab.tally(source).verdict());
                });
            }
        });
        for section in &SECTIONS {
            ui.add_space(10.0);
            ui.label(title(section.heading));
            ui.label(quiet(section.about));
            ui.columns(2, |columns| {
                for ((ui, source), findings) in columns.iter_mut().zip(SAMPLERS).zip(&self.findings)
                {
                    let plot = still_plot(ui, &format!("{} {}", section.heading, source.name()))
                        .height(130.0)
                        .include_y(0.0)
                        .y_axis_min_width(36.0);
                    (section.plot)(ui, plot, lab, lab.tally(source), inks);
                    ui.spacing_mut().item_spacing.y = 1.0;
                    for found in findings.get(section.findings.clone()).unwrap_or_default() {
                        let text = quiet(format!(
                            "{}: {}, {}",
                            found.statistic,
                            found.estimate_text(),
                            p_text(found.adjusted_p_value)
                        ))
                        .size(12.0);
                        ui.vertical(|ui| {
                            ui.label(if found.differs() { text.color(fault) } else { text })
                                .on_hover_text(found.verdict())
                        });
                    }
                }
            });
        }
    }
}
