//! The player's games as charts, from the first to the latest.

use egui::Ui;
use egui_plot::{Bar, BarChart, Line, MarkerShape, Plot, Points};
use engine::explain::Role;
use engine::generate::Level;
use engine::learn::{GameResult, Games};

use crate::app::views::palette::role_colour;
use crate::app::widgets::{card, quiet, still_plot, title};

/// A shape for each level, so that colour is not the only cue.
const MARKERS: [MarkerShape; 5] = [
    MarkerShape::Circle,
    MarkerShape::Square,
    MarkerShape::Up,
    MarkerShape::Diamond,
    MarkerShape::Asterisk,
];

/// What a chart's title takes of its share of the height.
const TITLE_HEIGHT: f32 = 32.0;

pub fn show(ui: &mut Ui, games: &Games) {
    card(ui).show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        let games = games.in_order();
        if games.is_empty() {
            ui.centered_and_justified(|ui| {
                ui.label(quiet("Your times, mistakes and hints will be charted here."))
            });
            return;
        }
        let share = ui.available_height() / 7.0;
        times(ui, &games, 3.0 * share - TITLE_HEIGHT);
        let height = 2.0 * share - TITLE_HEIGHT;
        counts(ui, "Mistakes", &games, |game| game.mistakes as f64, Role::Removed, height);
        counts(ui, "Hints", &games, |game| game.hints.into(), Role::Cause, height);
    });
}

/// A game's place along the bottom is its number, which is labelled with its day.
fn plot<'a>(ui: &mut Ui, name: &str, games: &'a [&GameResult], height: f32) -> Plot<'a> {
    ui.label(title(name));
    let day = |mark: egui_plot::GridMark, _: &_| {
        let is_whole = mark.value.fract() == 0.0 && mark.value >= 0.0;
        let game = if is_whole { games.get(mark.value as usize) } else { None };
        game.map(|game| game.day.in_brief()).unwrap_or_default()
    };
    let plot =
        still_plot(ui, name).height(height).x_axis_formatter(day).show_x(false).show_y(false);
    // There is room for a legend to the right of the latest game.
    plot.include_x(-0.6).include_x(1.3 * games.len().max(4) as f64).include_y(0.0)
}

fn times(ui: &mut Ui, games: &[&GameResult], height: f32) {
    let has_variants = games.iter().any(|game| !game.variant.is_empty());
    let name = if has_variants { "Minutes a classic game" } else { "Minutes a game" };
    let of_level = |(level, marker): (Level, MarkerShape)| {
        let timed = (0..).zip(games).filter(|(_, game)| {
            game.level == Some(level) && game.variant.is_empty() && game.is_timed()
        });
        let point =
            |(place, game): (u32, &&GameResult)| [place.into(), f64::from(game.seconds) / 60.0];
        let points = Vec::from_iter(timed.map(point));
        (!points.is_empty()).then_some((level, marker, points))
    };
    let series = Vec::from_iter(Level::ALL.into_iter().zip(MARKERS).filter_map(of_level));
    if series.is_empty() {
        ui.label(quiet(
            "Times show here once you finish a classic game with no step made for you.",
        ));
        return;
    }
    let colours = Level::ALL.map(|level| role_colour(ui, Role::Set(level as u8)));
    let legend = egui_plot::Legend::default().follow_insertion_order(true);
    let shown = plot(ui, name, games, height).legend(legend).show(ui, |plot| {
        for (level, marker, points) in series {
            let colour = colours[level as usize];
            plot.line(Line::new(level.name(), points.clone()).color(colour));
            plot.points(Points::new(level.name(), points).color(colour).shape(marker).radius(4.0));
        }
    });
    shown.response.accessible_name(name);
}

fn counts(
    ui: &mut Ui,
    name: &str,
    games: &[&GameResult],
    count: fn(&GameResult) -> f64,
    role: Role,
    height: f32,
) {
    let bars = (0..).zip(games).map(|(place, game): (u32, _)| Bar::new(place.into(), count(game)));
    let chart = BarChart::new(name, bars.collect()).width(0.7).color(role_colour(ui, role));
    let shown = plot(ui, name, games, height).include_y(5.0).show(ui, |plot| plot.bar_chart(chart));
    shown.response.accessible_name(name);
}
