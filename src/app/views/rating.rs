//! How hard the puzzle is, where, and what techniques are worth in it.

use std::cmp::Reverse;

use egui::{Grid, RichText, Ui};
use egui_plot::{Bar, BarChart, Line};
use engine::explain::words::{counted, joined};
use engine::explain::{Text, text};
use engine::session::Move;
use engine::solve::{Method, PathPoint};
use engine::techniques::{name_of, technique};

use super::command::Command;
use super::context::View;
use super::palette::difficulty_colour;
use crate::app::document::{Document, Profile};
use crate::app::widgets::theme::{SMALL, tones};
use crate::app::widgets::{Button, ListRow, heading, page, quiet, still_plot, title};

pub const LEVEL_OF_A_VARIANT: &str = "A variant’s level goes by its hardest step. The ER rating and \
                                      the effort are for classic puzzles only.";

pub fn headline(document: &Document) -> String {
    match document.rating() {
        None => "Rating…".into(),
        Some(None) => "Not rated".into(),
        Some(Some(rating)) => rating.to_string(),
    }
}

fn jump_to(profile: &Profile, index: usize) -> Command {
    Command::ShowPath(profile.path.iter().map(|point| point.step.clone().into()).collect(), index)
}

pub fn show(ui: &mut Ui, view: &mut View) {
    let document = view.document;
    let profile = &view.document.profile;
    page(ui, "rating", |ui| {
        ui.label(heading(headline(document)));
        ui.label(quiet(match document.rating() {
Some(Some(rating)) if !rating.is_on_scale() => LEVEL_OF_A_VARIANT.into(),
            Some(Some(rating)) => format!(
                "On Sudoku Explainer's scale: hardest step {}, hardest up to the first placement {}, first step {}.",
                rating.hardest, rating.to_first_placement, rating.first
            ),
            Some(None) => "Only a puzzle with exactly one solution has a rating.".into(),
            None => String::new(),
        }));
        if let Some(effort) = document.rating().flatten().and_then(|rating| rating.effort) {
            ui.label(title(format!("Effort: {}", effort.words())));
            ui.label(quiet(format!(
                "The fewer moves there are to find at each turn, the longer a puzzle takes. This one's effort is {}.",
                effort.value()
            )));
        }
        ui.add_space(4.0);
        let steps = counted(profile.path.len(), "step");
        ui.label(title(if profile.methods.is_empty() {
            format!("With your techniques: {steps} so far")
        } else {
            format!("With your techniques: {steps}")
        }));
        let hardest =
            profile.path.iter().enumerate().rev().max_by_key(|(_, point)| point.difficulty);
        if let Some((index, PathPoint { step, difficulty, .. })) = hardest {
            let figure = if document.start().is_classic() {
                format!(" ({difficulty})")
            } else {
                String::new()
            };
            let label = text!(
                "Hardest: step {number}, {name}{figure}",
                number = index + 1,
                name = name_of(step),
                figure
            );
            let button = ui.add(Button::new(&view.words(&label)));
            if button.on_hover_text("Put this path on the timeline, and jump there").clicked() {
                view.send(jump_to(profile, index));
            }
            plots(ui, profile, view);
            ui.scope(|ui| usage(ui, profile, view));
        }
        ui.add_space(4.0);
        ui.label(title("What techniques are worth"));
        ui.label(quiet(
            "Each way applies its techniques until none makes progress, then guesses and goes on.",
        ));
        methods(ui, profile, view);
    });
}

fn plots(ui: &mut Ui, profile: &Profile, view: &mut View) {
    let points =
        || profile.path.iter().enumerate().map(|(index, point)| (point, index as f64 + 1.0));
    let plot = |ui: &Ui, name| {
        let plot = still_plot(ui, name).height(96.0).include_y(0.0);
        plot.include_x(0.0).include_x(profile.path.len() as f64 + 1.0)
    };
    let bar = |(point, x): (&PathPoint, f64)| {
        let bar = Bar::new(x, point.difficulty.value()).width(0.8);
        bar.name(view.words(&name_of(&point.step))).fill(difficulty_colour(ui, point.difficulty))
    };
    let is_on_scale = view.position.is_classic();
    let chart = BarChart::new("Difficulty", points().map(bar).collect()).element_formatter(
        Box::new(move |bar, _| {
            let figure = if is_on_scale { format!(" {:.1}", bar.value) } else { String::new() };
            format!("{}. {}{figure}", bar.argument, bar.name)
        }),
    );
    ui.label(quiet("Difficulty along the path. Click a bar to jump there."));
    let shown = plot(ui, "difficulty").show_axes([true, is_on_scale]).show_y(is_on_scale).show(
        ui,
        |plot| {
            plot.bar_chart(chart);
            plot.pointer_coordinate()
        },
    );
    if shown.response.clicked()
        && let Some(pointer) = shown.inner
    {
        let number = (pointer.x.round() as usize).clamp(1, profile.path.len());
        view.send(jump_to(profile, number - 1));
    }
    shown.response.accessible_name("Difficulty along the path");
    ui.label(quiet("Moves available at each point, no harder than the one taken."));
    let available: Vec<_> = points().map(|(point, x)| [x, point.available as f64]).collect();
    let line = Line::new("Moves available", available).color(tones(ui).accent).fill(0.0);
    plot(ui, "available")
        .show(ui, |plot| plot.line(line))
        .response
        .accessible_name("Moves available");
}

fn usage(ui: &mut Ui, profile: &Profile, view: &mut View) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut hardest_first = profile.usage.clone();
    hardest_first.sort_by_key(|usage| Reverse(usage.hardest));
    for usage in &hardest_first {
        let row = ListRow {
            text: &view.words(&Text::of(&usage.technique)),
            detail: &counted(usage.count, "time"),
            dot: Some(difficulty_colour(ui, usage.hardest)),
            ..ListRow::default()
        };
        if row.show(ui).clicked() {
            view.send(jump_to(profile, usage.first));
        }
    }
}

fn methods(ui: &mut Ui, profile: &Profile, view: &mut View) {
    let small = |text: String| RichText::new(text).size(SMALL + 1.0);
    Grid::new("methods").spacing([10.0, 2.0]).min_col_width(20.0).striped(true).show(ui, |ui| {
        for heading in ["", "Guesses", "Dead ends", ""] {
            ui.label(quiet(heading));
        }
        ui.end_row();
        for Method { name, cost, turns } in &profile.methods {
            ui.label(small(name.to_string()));
            let at_least = if cost.gave_up { "+" } else { "" };
            for count in [cost.guesses, cost.dead_ends] {
                ui.label(small(format!("{count}{at_least}")));
            }
            let label = format!("Show the path of {name}");
            if !turns.is_empty() && ui.small_button("Show").accessible_name(label).clicked() {
                let moves: Vec<_> = turns.iter().cloned().map(Move::from).collect();
                let first_guess = moves.iter().position(|played| played.step().is_none());
                view.send(Command::ShowPath(moves, first_guess.unwrap_or(0)));
            }
            ui.end_row();
        }
    });
    for Method { name, cost, .. } in &profile.methods {
        let uses = cost.uses.iter().filter_map(|(id, count)| {
            Some(text!("{technique} ({count})", technique = technique(id)?, count))
        });
        let techniques =
            if cost.uses.is_empty() { "no technique".into() } else { joined(uses, ", ") };
        let sentence = if cost.gave_up {
            text!("{name} used {techniques}. It stopped at its limit on work.", name, techniques)
        } else if cost.solved {
            text!("{name} used {techniques}.", name, techniques)
        } else {
            text!("{name} used {techniques}. It found no solution.", name, techniques)
        };
        ui.label(quiet(view.words(&sentence)));
    }
    if profile.is_working() {
        ui.label(quiet("Working…"));
    }
}
