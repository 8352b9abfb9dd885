//! The rating tab: how hard the puzzle is, where, and what techniques are worth in it.

use std::collections::HashSet;

use egui::{Context, Grid, RichText, ScrollArea, Ui};
use egui_plot::{Bar, BarChart, Line};

use super::command::Command;
use super::desk::Desk;
use super::job::{Job, Worker, poll};
use super::settings::Toolkit;
use super::theme::{SMALL, bold, tones};
use super::widgets::{ListRow, Outlet, hint, still_plot, title};
use crate::board::Position;
use crate::explain::words::{counted, joined};
use crate::proof::Step;
use crate::session::Move;
use crate::solve::{Effort, Rating, Solver, backtrack, rate};
use crate::techniques::{Difficulty, Family, Technique, catalogue, difficulty, name_of, technique};

/// One step of the path.
struct Point {
    step: Step,
    difficulty: Difficulty,
    /// How many different results the patterns at most this hard offered.
    available: usize,
}

/// One way of solving with guesses.
struct Method {
    name: &'static str,
    effort: Effort,
    /// The moves that led to the solution. Plain backtracking keeps none.
    moves: Vec<Move>,
}

enum Finding {
    Point(Point),
    Method(Method),
}

#[derive(Default)]
pub struct Analysis {
    /// The inner `None` is for a puzzle that cannot be rated.
    rating: Option<Option<Rating>>,
    rating_job: Option<Job<Option<Rating>>>,
    /// The techniques that the path and the methods were begun with.
    made_with: Option<Toolkit>,
    job: Option<Job<Finding>>,
    path: Vec<Point>,
    methods: Vec<Method>,
}

fn analyse(start: &Position, mut solver: Solver, worker: &Worker<Finding>) {
    solver.control = worker.control.clone();
    let mut before = start.clone();
    solver.advance(&mut start.clone(), |step| {
        let hardness = difficulty(&step).unwrap_or_default();
        let mut rivals = solver.clone();
        rivals.techniques.retain(|technique| {
            technique.difficulty <= hardness || technique.family == Family::Singles
        });
        let results: HashSet<_> =
            rivals.scan(&before).into_iter().map(|other| (other.place, other.remove)).collect();
        step.apply_to(&mut before);
        worker.send(Finding::Point(Point {
            step,
            difficulty: hardness,
            available: results.len().max(1),
        }));
    });
    worker.send(Finding::Method(Method {
        name: "Backtracking",
        effort: backtrack(start, &worker.control),
        moves: Vec::new(),
    }));
    let set = |pairs: bool| {
        let wanted = |technique: &&Technique| {
            technique.family == Family::Singles
                || pairs && matches!(technique.id, "naked-pair" | "hidden-pair")
        };
        Solver {
            techniques: catalogue().iter().copied().filter(wanted).collect(),
            ..solver.clone()
        }
    };
    for (name, solver) in [
        ("Singles only", set(false)),
        ("Singles and pairs", set(true)),
        ("Your techniques", solver.clone()),
    ] {
        let (turns, effort) = solver.solve_guessing(start);
        worker.send(Finding::Method(Method {
            name,
            effort,
            moves: turns.into_iter().map(Move::from).collect(),
        }));
    }
}

impl Analysis {
    /// Rates at once, since the toolbar shows that. The rest waits until the tab is `in_view`.
    pub fn keep_up(&mut self, ctx: &Context, desk: &Desk, toolkit: &Toolkit, in_view: bool) {
        if self.rating.is_none() && self.rating_job.is_none() {
            let start = desk.start().clone();
            self.rating_job = Some(Job::once(ctx, move |control| {
                // A Sukaku is rated with its candidates; any other puzzle from its givens.
                rate(&start.puzzle(), control)
                    .or_else(|| start.placed().is_empty().then(|| rate(&start, control))?)
            }));
        }
        self.rating = poll(&mut self.rating_job).or(self.rating.take());
        if in_view && self.made_with.as_ref() != Some(toolkit) {
            let (start, solver) = (desk.start().clone(), toolkit.solver(desk.timeline().unique()));
            (self.path, self.methods, self.made_with) =
                (Vec::new(), Vec::new(), Some(toolkit.clone()));
            self.job = Some(Job::spawn(ctx, move |worker| analyse(&start, solver, worker)));
        }
        while let Some(finding) = poll(&mut self.job) {
            match finding {
                Finding::Point(point) => self.path.push(point),
                Finding::Method(method) => self.methods.push(method),
            }
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.rating_job.is_some() || self.job.is_some()
    }

    pub fn headline(&self) -> String {
        match &self.rating {
            None => "Rating…".into(),
            Some(None) => "Not rated".into(),
            Some(Some(rating)) => rating.to_string(),
        }
    }

    fn jump_to(&self, index: usize) -> Command {
        Command::ShowPath(
            self.path.iter().map(|point| Move::Step(point.step.clone())).collect(),
            index,
        )
    }

    pub fn show(&self, ui: &mut Ui, outlet: &mut Outlet) {
        ScrollArea::vertical().id_salt("analysis").auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 8.0);
            ui.label(RichText::new(self.headline()).font(bold(19.0)));
            ui.label(hint(match &self.rating {
                Some(Some(rating)) => format!(
                    "On Sudoku Explainer's scale: hardest step {}, hardest up to the first placement {}, first step {}.",
                    rating.hardest, rating.to_first_placement, rating.first
                ),
                Some(None) => "Only a puzzle with exactly one solution has a rating.".into(),
                None => String::new(),
            }));
            ui.add_space(4.0);
            ui.label(title(format!("With your techniques: {}{}", counted(self.path.len(), "step"), if self.methods.is_empty() { " so far" } else { "" })));
            if let Some((index, point)) = self.path.iter().enumerate().rev().max_by_key(|(_, point)| point.difficulty) {
                let label = format!("Hardest: step {}, {} ({})", index + 1, name_of(&point.step), point.difficulty);
                if ui.add(egui::Button::new(label).truncate()).on_hover_text("Put this path on the timeline, and jump there").clicked() {
                    outlet.commands.push(self.jump_to(index));
                }
                self.plots(ui, outlet);
                self.techniques_used(ui, outlet);
            }
            ui.add_space(4.0);
            ui.label(title("What techniques are worth"));
            ui.label(hint("Each way applies its techniques until none makes progress, then guesses and goes on."));
            self.methods(ui, outlet);
        });
    }

    fn plots(&self, ui: &mut Ui, outlet: &mut Outlet) {
        let (tones, points) = (tones(ui), || {
            self.path.iter().zip(1..).map(|(point, number): (_, u16)| (point, f64::from(number)))
        });
        let plot = |ui: &Ui, name| {
            still_plot(ui, name)
                .height(96.0)
                .include_y(0.0)
                .include_x(0.0)
                .include_x(self.path.len() as f64 + 1.0)
        };
        let bar = |(point, x): (&Point, f64)| {
            Bar::new(x, point.difficulty.value())
                .width(0.8)
                .name(name_of(&point.step))
                .fill(tones.difficulty(point.difficulty))
        };
        let chart = BarChart::new("Difficulty", points().map(bar).collect()).element_formatter(
            Box::new(|bar, _| format!("{}. {} {:.1}", bar.argument, bar.name, bar.value)),
        );
        ui.label(hint("Difficulty along the path. Click a bar to jump there."));
        let shown = plot(ui, "difficulty").show(ui, |plot| {
            plot.bar_chart(chart);
            plot.pointer_coordinate()
        });
        if let Some(pointer) = shown.inner.filter(|_| shown.response.clicked()) {
            outlet
                .commands
                .push(self.jump_to((pointer.x.round() as usize).clamp(1, self.path.len()) - 1));
        }
        shown.response.accessible_name("Difficulty along the path");
        ui.label(hint("Moves available at each point, no harder than the one taken."));
        let line = Line::new(
            "Moves available",
            points().map(|(point, x)| [x, point.available as f64]).collect::<Vec<_>>(),
        );
        plot(ui, "available")
            .show(ui, |plot| plot.line(line.color(tones.accent).fill(0.0)))
            .response
            .accessible_name("Moves available");
    }

    fn techniques_used(&self, ui: &mut Ui, outlet: &mut Outlet) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for technique in catalogue().iter().rev() {
                let uses: Vec<_> = (0..self.path.len())
                    .filter(|&index| self.path[index].step.technique == technique.id)
                    .collect();
                let Some(&first) = uses.first() else { continue };
                let row = ListRow {
                    text: technique.name,
                    detail: &counted(uses.len(), "time"),
                    dot: Some(tones(ui).difficulty(technique.difficulty)),
                    ..ListRow::default()
                };
                outlet.commands.extend(row.show(ui).clicked().then(|| self.jump_to(first)));
            }
        });
    }

    fn methods(&self, ui: &mut Ui, outlet: &mut Outlet) {
        let small = |text: String| RichText::new(text).size(SMALL + 1.0);
        Grid::new("methods").spacing([10.0, 2.0]).min_col_width(20.0).striped(true).show(
            ui,
            |ui| {
                ["", "Guesses", "Dead ends", ""]
                    .into_iter()
                    .for_each(|heading| drop(ui.label(hint(heading))));
                ui.end_row();
                for Method { name, effort, moves } in &self.methods {
                    ui.label(small(name.to_string()));
                    let at_least = if effort.gave_up { "+" } else { "" };
                    [effort.guesses, effort.dead_ends]
                        .into_iter()
                        .for_each(|count| drop(ui.label(small(format!("{count}{at_least}")))));
                    if !moves.is_empty()
                        && ui
                            .small_button("Show")
                            .accessible_name(format!("Show the path of {name}"))
                            .clicked()
                    {
                        outlet.commands.push(Command::ShowPath(
                            moves.clone(),
                            moves.iter().position(|played| played.step().is_none()).unwrap_or(0),
                        ));
                    }
                    ui.end_row();
                }
            },
        );
        for Method { name, effort, .. } in &self.methods {
            let uses = effort.uses.iter().map(|(id, count)| {
                format!("{} ({count})", technique(id).map_or(&**id, |known| known.name))
            });
            let ending = match (effort.gave_up, effort.solved) {
                (true, _) => " It stopped at its limit on work.",
                (false, false) => " It found no solution.",
                (false, true) => "",
            };
            let uses =
                if effort.uses.is_empty() { "no technique".into() } else { joined(uses, ", ") };
            ui.label(hint(format!("{name} used {uses}.{ending}")));
        }
        if self.job.is_some() {
            ui.label(hint("Working…"));
        }
    }
}
